"""The tables of the Rustpnk pages, printed from the resolvers."""

from calculators.common.drawings import tracks
from calculators.common.table import Table
from calculators.rustpnk.parts.drawings import harm_ladder, tally_rows
from calculators.rustpnk.parts.outcomes import dealing
from rulespy.rustpnk.actions import ACTIONS
from rulespy.rustpnk.features import THREATS, Threat
from rulespy.rustpnk.harm import CONDITIONS, HARM_NAMES, SHORT_HARM
from rulespy.rustpnk.npc import WOUND_TALLIES, harm_npc
from rulespy.rustpnk.results import RESULTS, Outcome, read_result
from rulespy.words import label_of


def _actions(title: str, *, reaction: bool) -> Table:
    rows = [
        [f"**{each.name}**", f"{each.purpose}. {each.check}"] for each in ACTIONS if each.reaction == reaction
    ]
    return Table([title, "What for"], rows)


def _outcomes(action: str) -> list[tuple[str, Outcome]]:
    return [
        (label_of(result), choice) for result in RESULTS for choice in read_result(action, result).choices
    ]


def _toughness_row(toughness: int) -> list[object]:
    maximum = harm_npc(toughness).maximum_wounds
    flees = [count for count in range(maximum) if harm_npc(toughness, tallies=count).may_flee]
    return [toughness, flees[0] if flees else "–", maximum, harm_npc(toughness, elite=True).maximum_wounds]


def _features(threat: Threat) -> str:
    if threat.features is None:
        return "Not known to us"
    return "; ".join(f"{each.name} ({each.uses or 'no limit'})" for each in threat.features) or "None"


TABLES = {
    "actions": _actions("Action", reaction=False),
    "reactions": _actions("Reaction", reaction=True),
    "attack": Table(
        ["Result", "You deal", "Momentum"],
        [
            [result, dealing(each) or "Nothing", label_of(each.momentum)]
            for result, each in _outcomes("attack")
        ],
    ),
    "defend": Table(
        ["Result", "You take", "Momentum"],
        [
            [result, SHORT_HARM[each.harm_taken], label_of(each.momentum)]
            for result, each in _outcomes("defend")
        ],
    ),
    # Both choices of a result take the same harm, so one row a result is enough.
    "counter": Table(
        ["Result", "You take"],
        [[result, HARM_NAMES[each.harm_taken]] for result, each in dict(_outcomes("counter")).items()],
    ),
    "ladder": harm_ladder(),
    "conditions": Table(
        ["Condition", "Hinders"],
        [[f"**{each.name}**", f"{each.hinders}. {each.note}"] for each in CONDITIONS],
    ),
    "tallies": Table(["Harm", "Tallies"], [[HARM_NAMES[wound], count] for wound, count in WOUND_TALLIES]),
    "toughness": Table(
        ["Base Toughness", "May flee at", "Falls at", "Elite falls at"], [_toughness_row(n) for n in range(7)]
    ),
    "elite-track": tracks(
        "An elite of Toughness 3 with 7 tallies", tally_rows(3, harm_npc(3, elite=True, tallies=7))
    ),
    "threats": Table(
        ["Threat", "Features (uses)"],
        [[f"**{each.name}**<br>Toughness {each.toughness}", _features(each)] for each in THREATS],
    ),
}
