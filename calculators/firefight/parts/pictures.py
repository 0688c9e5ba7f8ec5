"""The pictures of Firefight's pages, from the resolvers' own data. Build time only."""

from calculators.common.html import Html
from calculators.site.pictures import arrow, box, die, hit_locations, line, odds, picture, shares, text
from rulespy.firefight.armor import LOCATIONS
from rulespy.firefight.damage import resolve_hit
from rulespy.firefight.ranges import BANDS, WEAPON_RANGES, band_reach
from rulespy.firefight.shot import resolve_shot

_REF, _SKILL = 8, 5


def _bands() -> Html:
    weapon, metres = WEAPON_RANGES[0]
    floor, wide = 118, 340 // len(BANDS)
    tallest = max(band.difficulty for band in BANDS)
    shapes, said = [], []
    for at, (band, reach) in enumerate(band_reach(metres)):
        x, height = at * wide, band.difficulty * 100 // tallest
        shapes += [
            box(x + 2, floor - height, wide - 4, height, "tint"),
            text(x + wide // 2, floor - height + 16, band.difficulty, "big"),
            text(x + wide // 2, floor + 20, band.name.replace(" ", "\n"), "small"),
            text(x + wide - 3, floor + 63, f"{reach} m", "bold", "end"),
            line((x + wide - 2, floor + 42), (x + wide - 2, floor + 52)),
        ]
        said.append(f"{band.name}, up to {reach} m, needs {band.difficulty}")
    return picture(
        f"The farther the target, the higher you must roll. The distances are for a {weapon.lower()}.",
        "; ".join(said),
        floor + 72,
        text(2, 24, "Number to hit", "soft", "start"),
        shapes,
        line((2, floor + 47), (338, floor + 47)),
    )


def _check() -> Html:
    first, second = 10, 4
    total = resolve_shot(ref=_REF, skill=_SKILL, range="long", dice=[first, second]).total
    return picture(
        "A 10 earns another die, and both count.",
        f"A {first}, then a {second}, plus REF {_REF} and skill {_SKILL}, make {total}.",
        92,
        [die(26, 48, first, "solid"), die(98, 48, second), arrow((30, 24), (40, 17), (84, 17), (93, 25))],
        [text(62, 6, "roll again", "soft"), [text(x, 48, "+", "big") for x in (62, 133, 203)]],
        [
            box(147, 29, 42, 38, "paper", _REF),
            box(217, 29, 42, 38, "paper", _SKILL),
            text(274, 48, "=", "big"),
        ],
        box(290, 29, 46, 38, "solid", total),
        [
            text(x, 82, label)
            for x, label in ((26, "d10"), (98, "d10"), (168, "REF"), (238, "Skill"), (313, "Total"))
        ],
    )


def _haste() -> Html:
    band = BANDS[1]
    return odds(
        f"Each shot's chance to hit at {band.name} range, with REF {_REF} and skill {_SKILL}.",
        "Actions declared",
        [
            (count, resolve_shot(ref=_REF, skill=_SKILL, range=band.slug, actions=count).hit_chance)
            for count in range(1, 6)
        ],
        1,
    )


def _hit() -> Html:
    damage, sp, body = 18, 10, 8
    wound = resolve_hit(damage=damage, location="torso", armor=[sp], body=body).wound
    return shares(
        f"A hit on the torso of somebody with BODY {body}. Only the last part is marked on the track.",
        f"{damage} damage",
        [(f"Armour\nSP {sp}", sp), ("BTM", damage - sp - wound), ("Wound", wound)],
    )


PICTURES = {
    "bands": _bands(),
    "check": _check(),
    "haste": _haste(),
    "hit": _hit(),
    "body": hit_locations("The faces of the d10. The target is facing you.", LOCATIONS),
}
