"""The pictures of the Red Markets pages, from the resolvers' own data. Build time only."""

from calculators.common.drawings import body
from calculators.common.html import Html, html
from calculators.red_markets.parts.drawings import wounded_part
from calculators.site.pictures import Look, arrow, box, captioned, die, hit_locations, order, picture, text
from rulespy.red_markets.initiative import Force, Taker, order_initiative
from rulespy.red_markets.locations import LOCATIONS, hit_location
from rulespy.red_markets.skill_checks import read_dice, success_chance
from rulespy.red_markets.wounds import Wound
from rulespy.words import label_of

_FACES = range(1, 11)
_BONUS = 2
# Each outcome's look and mark.
_CELLS: dict[str, tuple[Look, str]] = {
    "critical-success": ("solid", "★"),
    "success": ("tint", "✓"),
    "failure": ("paper", ""),
    "critical-failure": ("black", "✕"),
}


def _every_roll() -> Html:
    left, top, wide, tall = 68, 50, 27, 21
    shapes = [text(left + 5 * wide, 8, "Red", "bold"), text(0, top + 5 * tall, "Black", "bold", "start")]
    for face in _FACES:
        shapes += [
            die(left + face * wide - wide // 2 - 1, 33, face, "red", size=26),
            text(left - 8, top + face * tall - tall // 2 - 1, face, "bold", "end"),
        ]
        for red in _FACES:
            look, mark = _CELLS[read_dice(_BONUS, face, red)]
            shapes.append(
                box(
                    left + (red - 1) * wide,
                    top + (face - 1) * tall,
                    wide - 3,
                    tall - 3,
                    look,
                    mark,
                    round_by=3,
                )
            )
    return picture(
        f"Every roll with a skill of {_BONUS}. ✓ succeeds, ★ is a critical success and ✕ a critical failure: "
        f"{success_chance(_BONUS)} succeed in all.",
        f"A grid of Black against Red. It succeeds where Black + {_BONUS} beats Red. "
        "Even pairs are critical successes, and odd pairs critical failures.",
        top + 10 * tall,
        shapes,
    )


def _one_roll() -> Html:
    black, red = 6, 7
    place = label_of(hit_location(red).name)
    return picture(
        "One roll says whether you hit, how hard and where.",
        f"Black {black} plus skill {_BONUS} is {black + _BONUS}, which beats Red {red}. "
        f"Black is {black} damage, and Red is the {place.lower()}.",
        138,
        [text(52, 8, "Black", "bold"), text(288, 8, "Red", "bold")],
        [die(52, 46, black, "black", size=52), die(288, 46, red, "red", size=52)],
        [text(170, 36, f"+ skill {_BONUS} = {black + _BONUS}"), text(170, 56, f"beats {red}: a hit", "bold")],
        [arrow((x, 77), (x, 98)) for x in (52, 288)],
        [box(2, 102, 100, 34, "solid", f"{black} damage"), box(238, 102, 100, 34, "solid", place)],
    )


def _wounds() -> Html:
    hurt = {"torso": (6, 0), "left-arm": (2, 5)}
    parts = [wounded_part(Wound(place.name, *hurt.get(place.name, (0, 0)))) for place in LOCATIONS]
    said = "6 Kill in the torso, and 2 Kill and 5 Stun in the left arm"
    drawn = html('<div role="img" aria-label="{}">{}</div>', said, body("", parts))
    return captioned(f"A Taker with {said}. A cross is Kill, and a slash is Stun.", drawn)


def _round() -> Html:
    takers, red = [Taker("Scout", 3, 8), Taker("Medic", 2, 6)], 10
    turns: list[tuple[str, str, Look]] = []
    for slot in order_initiative(takers, [Force("Raider"), Force("A mob", mob=True)], [red]).slots or ():
        if slot.side == "taker":
            taker = takers[slot.index]
            turns.append((slot.name, f"Black {taker.black} + SPD {taker.spd} = {slot.score}", "solid"))
        else:
            turns.append((slot.name, f"Red {slot.score}" if slot.score else "no die: after the rest", "red"))
    return order(
        "Tactics go in this order. A twitch or a freebie can cut in anywhere.",
        turns,
        "Next round: the same order",
    )


PICTURES = {
    "wounds": _wounds(),
    "every-roll": _every_roll(),
    "one-roll": _one_roll(),
    "body": hit_locations(
        "The faces of the Red die. The target is facing you.",
        [(place.name, place.lowest_red, place.highest_red) for place in LOCATIONS],
    ),
    "round": _round(),
}
