"""The parts that every check shares: REF, the turn's penalties, aim, and the die on top."""

from __future__ import annotations

from collections.abc import Sequence

from rulespy.checks import check_flag, check_modifier, check_trait, check_whole
from rulespy.firefight.track import check_wounds, current_ref, wound_state
from rulespy.words import counted
from rulespy.working import Working

MAX_ACTIONS = 20
ACTION_PENALTY = 3
FAST_DRAW = 3
MAX_AIM = 3
DODGE = 2
SWEEP = 2


def action_penalty(actions: int) -> int:
    """The modifier on every action of a turn: 0 for one action, −3 for two, −6 for three, and so on."""
    return -ACTION_PENALTY * (check_whole("actions", actions, 1, MAX_ACTIONS) - 1)


def start_with_ref(working: Working, ref: int, wounds: int, encumbrance: int) -> None:
    """Begin a sum with REF, less what encumbrance and then wounds take from it."""
    laden = current_ref(ref, encumbrance=encumbrance)
    hurt = current_ref(ref, wounds=check_wounds("wounds", wounds), encumbrance=encumbrance)
    working.start("REF", ref, "firefight#checks")
    working.add("Encumbrance", laden - ref, "firefight#reduced-ref")
    working.add(f"Wounds: {wound_state(wounds).name}", hurt - laden, "firefight#reduced-ref")


def add_skill(working: Working, field: str, label: str, skill: int) -> None:
    """Add the skill, refusing it under its own name."""
    working.add(label, check_trait(field, skill), "firefight#checks")


def add_turn(working: Working, actions: int, fast_draw: bool, modifier: int) -> None:
    """Add what the turn's declarations cost, and the referee's own modifier."""
    penalty = action_penalty(actions)
    working.add(counted(actions, "action"), penalty, "firefight#several-actions")
    working.add("Fast draw", -FAST_DRAW * check_flag("fast_draw", fast_draw), "firefight#fast-draw")
    working.add("Other modifier", check_modifier("modifier", modifier), "firefight#checks")


def add_attack(working: Working, aim: int, dodging: bool, swept_target: bool, was_swept: bool) -> None:
    """Add what earlier actions leave on any attack. Turns of aiming past the third add nothing."""
    working.add("Aim", min(check_whole("aim", aim, 0, 99), MAX_AIM), "firefight#aim")
    working.add("Target dodges", -DODGE * check_flag("dodging", dodging), "firefight#dodge")
    working.add("After your sweep", SWEEP * check_flag("swept_target", swept_target), "firefight#sweep")
    working.add("After being swept", -SWEEP * check_flag("was_swept", was_swept), "firefight#sweep")


def add_die(working: Working, faces: Sequence[int] | None, label: str = "Total") -> int | None:
    """Finish a sum with the exploding die, if it has been rolled."""
    if faces is None:
        return None
    shown = "d10" if len(faces) == 1 else "d10: " + " + ".join([str(face) for face in faces])
    working.add(shown, sum(faces), "firefight#exploding-tens")
    total = working.total(label, "firefight#checks")
    if faces[0] == 1:
        working.note("A first roll of 1", "Fails", "firefight#fumbles")
    return total
