"""The tables of the rules pages, printed from the resolvers' own numbers."""

from calculators.common.table import Table
from calculators.roanapur.parts.drawings import health_boxes
from rulespy.roanapur.attacking import AIM_DICE, CALLED_SHOT_DICE
from rulespy.roanapur.defending import COVER_DICE
from rulespy.roanapur.grappling import GRAPPLE_MOVES
from rulespy.roanapur.moves import MOVES, Move, effect_rule
from rulespy.roanapur.pools import MAX_STUNT, roll_pool
from rulespy.roanapur.turns import NON_ATTACKS
from rulespy.words import signed

_PAGES = {"rise": "conditions", "distraction": "surprise", "grapple": "grappling"}
_DOES = {
    "dash": "Move Dexterity + Athletics meters",
    "defend": "Guard, once a turn [[ruling:defend-aim]]",
    "aim": f"Whole turn; {signed(AIM_DICE)} dice on one attack next round [[ruling:defend-aim]]",
    "shield": "Step in front of someone",
    "take-cover": "Get behind cover; ends the turn",
    "rise": "Stand; a success leaves one action [[ruling:rise]]",
    "distraction": "Contest for a surprise attack",
}


def _dice(count: int) -> str:
    return signed(count) if count else "0"


def _damage(move: Move) -> str:
    if move.damage is None:
        return "None"
    terms = [{"full": "Str", "half": "Str/2", "none": ""}[move.strength], str(move.damage or "")]
    return "+".join(filter(None, terms)) + "\u00a0" + move.kind[0].upper()


def _name(move: Move) -> str:
    extras = ["Unsoakable"] * move.unsoakable + ["Prone target only"] * move.needs_prone
    for effect in move.effects:
        label, rule = effect_rule(effect)
        heading = rule.partition("#")[2]
        extras.append(f"[{label}]({_PAGES.get(heading, 'conditions')}.md#{heading})")
    aside = f' <span class="roanapur-aside">{"; ".join(extras)}</span>' if extras else ""
    return f"**{move.label}**{aside}"


def _moves(*groups: str) -> Table:
    rows = [[_name(m), _dice(m.accuracy), _damage(m), _dice(-m.dv_cost)] for m in MOVES if m.group in groups]
    return Table(["Move", "Acc.", "Damage", "DV dice"], rows)


_DEFEND = next(action.dv_dice for action in NON_ATTACKS if action.name == "defend")
_STUNT = ["[Stunt](attacks.md#stunts)", f"+1 to +{MAX_STUNT} [[ruling:stunts]]"]
_WOUNDS = ["[Wounds](damage.md#wound-penalties)", "− the wound penalty"]

TABLES = {
    "basic-moves": _moves("basic"),
    "advanced-moves": _moves("advanced"),
    "dirty-moves": _moves("dirty"),
    "moves": _moves("basic", "advanced", "dirty"),
    "actions": Table(
        ["Action", "Does", "DV dice"],
        [
            [f"[{a.label}]({_PAGES.get(a.name, 'turns')}.md#{a.name})", _DOES[a.name], _dice(a.dv_dice)]
            for a in NON_ATTACKS
        ],
    ),
    "attack-modifiers": Table(
        ["Attack pool", "Dice"],
        [
            ["[Each earlier attack this round](attacks.md#repeat-attacks)", signed(-1)],
            ["[Aimed last round](turns.md#aim)", signed(AIM_DICE)],
            ["[Called shot](attacks.md#called-shot)", signed(-CALLED_SHOT_DICE)],
            _STUNT,
            _WOUNDS,
            ["[Style](attacks.md#styles)", "Up to the Ability [[ruling:styles]]"],
        ],
    ),
    "defense-modifiers": Table(
        ["Defense pool", "Dice"],
        [
            ["[Cover](defense.md#cover)", signed(COVER_DICE)],
            ["[Defend](turns.md#defend)", signed(_DEFEND)],
            _STUNT,
            ["[Merits](defense.md#merits)", "As the Merit says"],
            _WOUNDS,
            ["[Your own actions](defense.md#refresh)", "− their DV dice"],
        ],
    ),
    "grapple-moves": Table(
        ["Move", "Does", "Grapple"],
        [
            [f"[{label}](grappling.md#{name})", does, "Ends" if ends else "Goes on"]
            for name, label, does, ends, _ in GRAPPLE_MOVES
        ],
    ),
    "odds": Table(
        ["Dice", "1+", "2+", "3+", "4+"],
        [
            [pool] + [f"{roll_pool(pool, needed=needed).chance.scaled(100)}%" for needed in range(1, 5)]
            for pool in range(2, 11)
        ],
    ),
    "health": health_boxes(0, 0),
    "health-marked": health_boxes(2, 2),
}
