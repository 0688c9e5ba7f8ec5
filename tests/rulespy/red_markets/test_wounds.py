import random

import pytest

from rulespy.red_markets import LOCATIONS, Hit, Wound, apply_damage, assess_health


@pytest.mark.parametrize(
    ("damage", "kind", "before", "after", "status"),
    [
        (4, "kill", (1, 2), (5, 2), None),
        (4, "stun", (1, 2), (1, 6), None),
        (7, "stun", (1, 2), (1, 9), "winged"),
        (6, "stun", (2, 5), (5, 5), "winged"),
        (6, "kill", (2, 5), (8, 2), "winged"),
        (14, "kill", (0, 0), (10, 0), "maimed"),
        (14, "stun", (0, 0), (4, 6), "winged"),
        (25, "stun", (0, 0), (10, 0), "maimed"),
    ],
)
def test_boxes_fill_and_overflow(damage, kind, before, after, status):
    injury = apply_damage(damage, "left-arm", kind=kind, kill=before[0], stun=before[1])
    assert (injury.wound, injury.status) == (Wound("left-arm", *after), status)


@pytest.mark.parametrize(
    ("location", "damage", "kind", "status", "down"),
    [
        ("head", 10, "stun", "unconscious", True),
        ("head", 10, "kill", "dead", True),
        ("torso", 19, "kill", None, False),
        ("torso", 20, "stun", "gassed", False),
        ("torso", 20, "kill", "dead", True),
        ("left-leg", 10, "stun", "hobbled", False),
        ("right-leg", 10, "kill", "lamed", False),
    ],
)
def test_a_full_location_has_a_status(location, damage, kind, status, down):
    injury = apply_damage(damage, location, kind=kind)
    assert (injury.status, injury.down) == (status, down)


@pytest.mark.parametrize(
    ("kind", "armor", "grade", "after", "spent"),
    [
        ("kill", 1, "taker", (0, 6), 1),
        ("kill", 3, "taker", (0, 4), 3),
        ("stun", 3, "taker", (0, 3), 3),
        ("kill", 10, "taker", (0, 0), 7),
        ("kill", 3, "full-time", (0, 0), 1),
    ],
)
def test_armor_spends_no_more_than_it_needs(kind, armor, grade, after, spent):
    injury = apply_damage(6, "torso", kind=kind, armor=armor, grade=grade)
    assert (injury.wound, injury.armor_spent) == (Wound("torso", *after), spent)


@pytest.mark.parametrize(
    ("grade", "wounds", "hit", "down"),
    [
        ("part-time", [Wound("head", 2, 3)], Hit(4, "torso"), False),
        ("part-time", [Wound("head", 2, 3)], Hit(5, "torso"), True),
        ("full-time", [Wound("head", 9)], Hit(9, "torso"), False),
        ("full-time", [Wound("torso", 0, 5)], Hit(5, "torso"), True),
        ("management", [Wound("left-leg", 10)], Hit(19, "torso"), False),
        ("management", [Wound("torso", 15)], Hit(5, "torso", "stun"), True),
        ("vector", [Wound("head", 10)], Hit(1, "left-arm"), True),
    ],
)
def test_npcs_drop_by_grade(grade, wounds, hit, down):
    assert assess_health(wounds, hit, grade=grade).down is down


def test_a_body_lists_its_statuses_in_table_order():
    health = assess_health([Wound("head", 10), Wound("right-leg", 3, 7)])
    assert health.statuses == (("right-leg", "hobbled"), ("head", "dead"))
    assert health.dead


def test_a_run_of_hits_matches_marking_one_box_at_a_time():
    rng = random.Random(1)
    for _ in range(60):
        sheet = {place.name: ["empty"] * place.boxes for place in LOCATIONS}
        wounds = ()
        for _ in range(12):
            hit = Hit(rng.randint(0, 14), rng.choice(LOCATIONS).name, rng.choice(["kill", "stun"]))
            boxes = sheet[hit.location]
            for _ in range(hit.damage):
                if "empty" in boxes:
                    boxes[boxes.index("empty")] = hit.kind
                elif "stun" in boxes:
                    boxes[boxes.index("stun")] = "kill"
            wounds = assess_health(wounds, hit).wounds
            assert wounds == tuple(
                Wound(name, row.count("kill"), row.count("stun")) for name, row in sheet.items()
            )


def test_more_armor_never_means_a_worse_wound():
    rng = random.Random(2)
    for _ in range(300):
        options = {"kind": rng.choice(["kill", "stun"]), "kill": rng.randint(0, 5), "stun": rng.randint(0, 5)}
        damage, armor = rng.randint(0, 22), rng.randint(0, 9)
        less, more = (apply_damage(damage, "head", armor=armor + n, **options).wound for n in (0, 1))
        assert more.kill <= less.kill
        assert more.kill + more.stun <= less.kill + less.stun
