"""Fields that several forms ask for. Each is named as the resolvers' argument is."""

from collections.abc import Callable, Sequence

from calculators.engine.fields import Dice, Die, Field, Number, Switch, Values, amount, modifier, trait
from rulespy.firefight.bonus import MAX_ACTIONS
from rulespy.firefight.saves import Save
from rulespy.words import number

TURN = " actions fast_draw modifier"
BURDEN = " wounds encumbrance"
EDGES = " aim dodging swept_target was_swept"


def turn_fields(prefix: str = "") -> list[Field]:
    """What was declared for the turn."""
    return [
        Number(prefix + "actions", "Actions this turn", 1, MAX_ACTIONS, default=1),
        Switch(prefix + "fast_draw", "Fast draw"),
    ]


def other_modifier(prefix: str = "") -> Field:
    """The referee's own bonus or penalty."""
    return modifier(prefix + "modifier", "Other modifier")


def burden_fields(prefix: str = "") -> list[Field]:
    """What lowers REF."""
    return [amount(prefix + "wounds", "Damage taken"), trait(prefix + "encumbrance", "Encumbrance")]


def aim_field() -> Field:
    """Turns of aiming."""
    return Number("aim", "Turns aimed", 0, 99, default=0)


def edge_fields() -> list[Field]:
    """What earlier actions leave on an attack."""
    return [
        aim_field(),
        Switch("dodging", "Target dodges"),
        Switch("swept_target", "After my sweep"),
        Switch("was_swept", "I was swept"),
    ]


def body_field(label: str = "BODY") -> Field:
    """BODY, which is average unless given."""
    return Number("body", label, 0, 30, default=6)


def check_die(name: str = "dice", label: str = "d10", about: Sequence[str] = ()) -> Dice:
    """The exploding d10."""
    return Dice(name, label, explodes=True, about=about)


def save_dice(saves: Callable[[Values], tuple[Save | None, Save | None]], about: Sequence[str]) -> list[Die]:
    """The stun and death dice. `saves` gives those two saves, or None for one that is not due."""

    def die(which: int, name: str, label: str) -> Die:
        def goal(values: Values) -> str:
            save = saves(values)[which]
            return f"{number(save.target)} or under" if save else ""

        return Die(name, label, lambda values: int(saves(values)[which] is not None), about=about, goal=goal)

    return [die(0, "stun_die", "Stun save"), die(1, "death_die", "Death save")]
