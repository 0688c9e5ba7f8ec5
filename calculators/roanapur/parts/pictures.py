"""The pictures of Roanapur's pages, from the resolvers' own data. Build time only."""

from calculators.common.html import Html
from calculators.site.pictures import arrow, box, die, odds, picture, shares, text
from rulespy.roanapur.defending import LOWEST_DV, pool_dv
from rulespy.roanapur.moves import find_move
from rulespy.roanapur.pools import count_successes, roll_pool
from rulespy.roanapur.soaking import soak_damage
from rulespy.words import listed


def _successes() -> Html:
    rolled = [10, 8, 6, 3, 1]
    worth = [count_successes("dice", 1, [face], "double") for face in rolled]
    shapes = []
    for at, (face, successes) in enumerate(zip(rolled, worth)):
        x = 24 + at * 50
        shapes += [
            die(x, 24, face, "solid" if successes else "paper", size=44),
            text(x, 64, "✓" * successes or "–", "big"),
        ]
    return picture(
        "Count the successes. The faces are never added up.",
        f"The dice {listed(rolled)} are worth {listed(worth)}: {sum(worth)} successes.",
        78,
        shapes,
        [
            arrow((252, 24), (274, 24)),
            box(282, 3, 46, 42, "tint", sum(worth)),
            text(340, 62, "successes", "small", "end"),
        ],
    )


def _pools() -> Html:
    dv = 2
    return odds(
        f"The chance to hit DV {dv}, which takes {dv + 1} successes.",
        "Dice in the attack pool",
        [(pool, roll_pool(pool, needed=dv + 1).chance) for pool in range(3, 11)],
    )


def _guard() -> Html:
    full, punch, kick = 6, find_move("punch"), find_move("kick")
    lowest = full - punch.dv_cost - kick.dv_cost
    moments = [
        ("Your\nturn", full),
        (f"{punch.label}\n−{punch.dv_cost}", full - punch.dv_cost),
        (f"{kick.label}\n−{kick.dv_cost}", lowest),
        ("They\nattack", lowest),
        ("Your next\nturn", full),
    ]
    shapes, said = [], []
    for at, (what, pool) in enumerate(moments):
        x, dv = 34 + at * 68, max(LOWEST_DV, pool_dv(pool, False))
        shapes += [
            box(x - 19, 108 - each * 16, 38, 13, "solid" if each < pool else "faint", round_by=3)
            for each in range(full)
        ]
        shapes += [text(x, 11, f"DV {dv}", "big"), text(x, 155, what, "small")]
        said.append(f"{' '.join(what.split())}: pool {pool}, DV {dv}")
    return picture(
        "Each block is a defense die. What you spend on your turn is still missing when they hit back.",
        "; ".join(said),
        174,
        shapes,
        arrow((4, 131), (336, 131)),
    )


def _soak() -> Html:
    damage, stamina, armor = 6, 2, 1
    left = soak_damage(damage, "bashing", stamina=stamina, armor_bashing=armor).damage
    return shares(
        "Against lethal damage, Stamina would take off nothing.",
        f"{damage} bashing",
        [("Stamina", stamina), ("Armor", armor), ("Marked on\nthe track", left)],
    )


PICTURES = {"successes": _successes(), "pools": _pools(), "guard": _guard(), "soak": _soak()}
