"""A fighter at a glance, and their open card."""

from collections.abc import Sequence

from calculators.common.buttons import chips
from calculators.common.drawings import Tone, grid, note
from calculators.common.html import Html
from calculators.endworld.parts.sectors import TONES, system_meter
from calculators.sheet import buttons
from calculators.sheet.screen import Row
from rulespy.endworld.fight import bodies
from rulespy.endworld.fight.order import attack_result
from rulespy.endworld.fight.state import FAULTS, STRESS_KINDS, Fight, Fighter, Part, is_mech
from rulespy.endworld.stress import sector_stress
from rulespy.endworld.tactical import AVERAGED
from rulespy.fight.state import find
from rulespy.order import highest_first
from rulespy.words import counted, label_of, listed, number

_BOXES = 5
_FULL_STRESS = 25  # It Disables any system of the listed tech levels.
_MOST_METERS = 6
_MOST_NAMED = 12
# These have tags of their own, which say more.
_TAGGED = ("Attack", "Dodge", "Cover", "Snipe")


def row(fight: Fight, who: Fighter) -> Row:
    """What is declared, what protects them, and the worst harm: one sector's stress, or all wounds."""
    if is_mech(who):
        harm, where = max([(bodies.stress_of(each), each["name"]) for each in who["sectors"]] + [(0, "")])
    else:
        harm, where = sum([sum(zone["wounds"]) for zone in who["zones"]]), "Wounds"
    full = _FULL_STRESS if is_mech(who) else bodies.BEATING_WOUNDS
    boxes = max(int(harm > 0), harm * _BOXES // full), _BOXES
    if who["out"]:
        return Row(boxes, [("Out", "bad")])
    tags: list[tuple[str, Tone]] = [("Beaten", "bad")] if bodies.is_beaten(who) else []
    for attack in who["attacks"]:
        said = f"{number(attack_result(attack))} at {find(fight, attack['target'])['name']}"
        tags.append((said, "warn" if attack["due"] else "plain"))
    tags += [(what, "plain") for what in who["declared"] if what not in _TAGGED]
    left, cover = who["actions"] - len(who["declared"]), who["cover"] + who["full_cover"]
    broken = [each for each in bodies.systems(who) if each["triggered"] != "none"]
    states: list[tuple[object, str, Tone]] = [
        (who["passed"] and not who["declared"], "Does nothing", "plain"),
        (who["declared"] and left > 0 and not who["passed"], counted(left, "action") + " left", "warn"),
        (who["dodge"], f"Dodge {who['dodge']}", "good"),
        (cover, f"Cover {cover}", "good"),
        (who["sniping"], f"Sniping +{who['sniping']}", "good"),
        (harm, f"{where} {harm}", "warn"),
        (len(broken) > 2, f"{len(broken)} systems hurt", "bad"),
    ]
    for each in broken if len(broken) <= 2 else ():
        states.append((True, f"{each['name']} {label_of(each['triggered'])}", TONES[each["triggered"]]))
    states += [
        (who["penalty"], counted(who["penalty"], "penalty die", "penalty dice"), "bad"),
        (any(part["shield_down"] for part in bodies.parts(who)), "Shield down", "warn"),
    ]
    return Row(boxes, tags + [(text, tone) for applies, text, tone in states if applies])


def card(fight: Fight, who: Fighter) -> list[Html | None]:
    """Each sector's shield, armor and harm, the defenses, what is breaking, and the last rolls."""
    if is_mech(who):
        head = ["Stress", "Shield", "Armor"]
        harms = [
            (str(max(0, bodies.stress_of(each))), [f"sectors.{at}.{kind}" for kind in STRESS_KINDS])
            for at, each in enumerate(who["sectors"])
        ]
    else:
        head = ["Wounds", "Shield", "Armor"]
        harms = [
            (listed(each["wounds"]) or "none", [f"zones.{at}.wounds"]) for at, each in enumerate(who["zones"])
        ]
    rows = [
        [buttons.amount(who, part["name"], harm, *paths), _shield(part), _armor(part)]
        for part, (harm, paths) in zip(bodies.parts(who), harms)
    ]
    weapons = listed([f"{each['name']} {each['damage']}" for each in who["weapons"]])
    lines = [
        _rolls("Attack", who["rolls"]["attack"], who["banked"]["attack"]),
        _rolls("Dodge", who["rolls"]["dodge"], 0),
        _rolls(who["task"]["what"] or "Other", who["rolls"]["other"], who["banked"]["other"]),
        note(f"Sniping at {find(fight, who['target'])['name']}")
        if who["sniping"] and who["target"]
        else None,
        note("Weapons: " + (weapons or "none")),
    ]
    amounts = chips(
        buttons.amount(who, "Dodge", who["dodge"], "dodge"),
        buttons.amount(who, "Cover", who["cover"] + who["full_cover"], "cover", "full_cover"),
        buttons.amount(who, "Penalty dice", who["penalty"], "penalty"),
    )
    table: list[Html | None] = [grid("", head, rows), amounts]
    return table + _systems(fight, who) + lines


def _shield(part: Part) -> str:
    if part["shield_down"]:
        return f"Up in {part['rebooting']}" if part["rebooting"] else "Down"
    return str(part["shield"] or "–")


def _armor(part: Part) -> str:
    layers = [(bodies.protection_left(each), each["structure"]) for each in bodies.armor_layers(part)]
    return listed(["Lost" if left is None else f"P{left} S{structure}" for left, structure in layers]) or "–"


def _systems(fight: Fight, who: Fighter) -> list[Html | None]:
    """A bar for the first few systems under the most stress, and a line for whatever else is wrong."""
    drawn: list[Html | None] = []
    metered: list[int] = []
    for sector in highest_first(bodies.sectors(who), lambda each: (bodies.stress_of(each),)):
        if bodies.stress_of(sector) > 0 and len(drawn) < _MOST_METERS:
            some = sector.copy()
            some["systems"] = sector["systems"][: _MOST_METERS - len(drawn)]
            stress = sector_stress(bodies.as_sector(some), stress_floor=fight["rulings"]["stress_floor"])
            drawn += [system_meter(state) for state in stress.systems]
            metered += [id(each) for each in some["systems"]]
    hurt = [
        each
        for each in bodies.systems(who)
        if each["malfunctions"] or (each["triggered"] != "none" and id(each) not in metered)
    ]
    for each in hurt[:_MOST_NAMED]:
        wrong = [label_of(each["triggered"])] * (each["triggered"] != "none")
        drawn.append(
            note(
                f"{each['name']}: " + listed(wrong + [dict(FAULTS)[key] for key in each["malfunctions"]]),
                "bad",
            )
        )
    more = len(hurt) - _MOST_NAMED
    return drawn + [note(f"{more} more are listed under Repair a system.") if more > 0 else None]


def _rolls(label: str, rolls: Sequence[int], banked: int) -> Html | None:
    average = f". Average {number(sum(rolls) // AVERAGED)}" * (len(rolls) == AVERAGED)
    said = f"{label} rolls: {listed([number(each) for each in rolls])}{average}"
    return note(said + f". Carried over {banked}" * (banked > 0)) if rolls else None
