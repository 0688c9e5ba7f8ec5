"""A Check: its pools, from what the fight knows, and its result, which the player is asked for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Annotated, Literal, TypedDict

from rulespy.checks import MAX_TRAIT, RulesError, check_whole
from rulespy.fight.asking import Question
from rulespy.fight.shapes import FighterId, Flag, OneOf, SomeOf, Whole
from rulespy.fight.state import STAND_IN
from rulespy.rustpnk.actions import find_action
from rulespy.rustpnk.check import CheckPools, build_check
from rulespy.rustpnk.fight.state import Fight, Fighter, Play, find_kind, rank, tally_of
from rulespy.rustpnk.results import RESULT_NAMES, RESULTS, Outcome, read_result
from rulespy.words import label_of

NO_CHECK = "no-check"
"""In place of a result, for an action that the GM lets work without a roll."""

_CHECK_OPTIONAL = ("reposition", "gear", "scene", "recover", "gear-reaction", "resist")
_SECOND = "-2"
_ANSWERS = list(RESULTS) + ["major" + _SECOND, "minor" + _SECOND, NO_CHECK]
SkillKey = Literal["attack_skill", "reaction_skill", "other_skill"]


class Causes(TypedDict):
    """Arguments of `build_check`. One that is left out comes from the fight."""

    skill: Annotated[int | None, rank("Skill rank").optional()]
    gear: Annotated[int | None, rank("Weapon and Gear").optional()]
    exploited: Annotated[int | None, rank("Conditions exploited").optional()]
    conditions: Annotated[int | None, rank("Conditions that hinder").optional()]
    advantages: Annotated[int | None, rank("Position, cover").optional()]
    assisted: Annotated[bool | None, Flag("Assisted").optional()]
    drive: Annotated[bool, Flag("Following Drive")]
    expertise: Annotated[int, rank("Expertise")]
    useful_conditions: Annotated[int, rank("Conditions that help")]
    disadvantages: Annotated[int, rank("Other MINUS")]


class Rolled(Causes):
    """A Check. Its causes stand beside its result, or else all together under `causes`."""

    result: Annotated[str | None, OneOf("Result", [(code, label_of(code)) for code in _ANSWERS]).optional()]
    choice: Annotated[int, Whole("Outcome", 0, 1)]
    causes: Annotated[Causes | None, SomeOf("PLUS and MINUS", Causes).optional()]


class Assist(Rolled):
    ally: Annotated[str, FighterId("Help").required()]


class Check:
    """A player's Check for one of the `ACTIONS`, against an NPC and its gang or against nobody."""

    has_outcomes = True

    def __init__(
        self, player: Fighter, action: str, npc: Fighter | None = None, gang: Sequence[Fighter] = ()
    ) -> None:
        self.player = player
        self.action = action
        self.npc = npc
        self.gang = gang
        self.skill: SkillKey = "attack_skill" if action == "attack" else "other_skill"
        self.weapon = player["weapon_plus"] if action == "attack" else 0
        if find_action(action).reaction:
            self.skill = "reaction_skill"

    def pools(self, fight: Fight, causes: Causes) -> CheckPools:
        """Its PLUS and MINUS. Every Condition on either side counts, unless `causes` says not."""
        player, npc = self.player, self.npc
        return build_check(
            self.action,
            skill=_either(causes["skill"], player[self.skill]),
            expertise=causes["expertise"],
            gear=_either(causes["gear"], self.weapon),
            advantages=_either(causes["advantages"], player["position"]),
            exploited=_either(causes["exploited"], len(npc["conditions"]) if npc else 0),
            useful_conditions=causes["useful_conditions"],
            armour=player["armour_plus"] if self.action == "defend" else 0,
            assisted=player["assisted"] if causes["assisted"] is None else causes["assisted"],
            drive=causes["drive"],
            toughness=npc["toughness"] if npc else 0,
            tallies=tally_of(fight, npc).tallies if npc else 0,
            gang=[tally_of(fight, each).current_toughness for each in self.gang],
            disadvantages=causes["disadvantages"],
            conditions=_either(causes["conditions"], len(player["conditions"])),
        )

    def roll(self, play: Play, given: Rolled, describe: Callable[[str, Outcome], str]) -> tuple[str, Outcome]:
        """The result and its outcome. It remembers the player's Skill and weapon, and uses up any help.

        `describe` says what a result and outcome would lead to. Two that read alike are one option.
        """
        player, causes, answer = self.player, given["causes"] or given, given["result"]
        if answer != NO_CHECK:
            pools = self.pools(play.fight, causes)
            play.working.extend(pools.working)
            answer = answer or self._ask(play, pools, describe)
        if answer == NO_CHECK and self.action in _CHECK_OPTIONAL:
            play.working.note("No Check is needed", "", "rustpnk#acting")
            return NO_CHECK, read_result(self.action, RESULTS[0]).choices[0]
        if answer is None or answer == NO_CHECK:
            raise RulesError("result", "Roll, then pick the result.")
        result, second = answer.replace(_SECOND, ""), answer.endswith(_SECOND)
        read = read_result(self.action, result, seized=play.fight["seized"])
        place = check_whole("choice", 1 if second else given["choice"], 0, len(read.choices) - 1)
        if self.has_outcomes:
            play.working.extend(read.working)
        player[self.skill] = _either(causes["skill"], player[self.skill])
        if self.action == "attack":
            player["weapon_plus"] = _either(causes["gear"], player["weapon_plus"])
        player["assisted"] = False
        return result, read.choices[place]

    def _ask(self, play: Play, pools: CheckPools, describe: Callable[[str, Outcome], str]) -> str | None:
        options: list[tuple[str | None, str]] = []
        for result in RESULTS:
            choices = read_result(self.action, result, seized=play.fight["seized"]).choices
            for place, outcome in enumerate(choices):
                label = f"{label_of(result)}: {describe(result, outcome)}"
                if not place or label != options[-1][1]:
                    options.append((result + _SECOND * place, label))
        if self.action in _CHECK_OPTIONAL:
            works = read_result(self.action, RESULTS[0]).choices[0]
            options.append((NO_CHECK, f"No Check: {describe(NO_CHECK, works)}"))
        label = f"{self.player['name']} rolls {pools.plus} PLUS, {pools.minus} MINUS"
        label += "" if pools.plus else ". With no PLUS, the GM decides"
        # We cannot read the dice, so a fight that nobody plays goes on by Minor Successes.
        return play.choose("result", self.player, None, Question(label, options, None, "minor"))


def assist(play: Play, given: Assist) -> str:
    """Help the player `ally` out of turn. Any success, or `no-check`, is 1 PLUS on their next Check."""
    helper = find_kind(play.fight, "player", play.actor["id"], "actor")
    helped = play.other(given["ally"], "ally")
    # On a sheet, the stand-in stands for a player who keeps their own.
    known = helped["id"] != STAND_IN
    name = find_kind(play.fight, "player", helped["id"], "ally")["name"] if known else "an ally"
    play.require_standing(helper, helped)
    check = Check(helper, "scene")
    # Any success helps, so the scale of outcomes does not belong in the working.
    check.has_outcomes = False
    result, _ = check.roll(
        play, given, lambda result, _: "no help" if result == "failure" else f"1 PLUS for {name}"
    )
    if result != NO_CHECK:
        play.working.note("Helping", RESULT_NAMES[result], "rustpnk#ruling-assisting")
    if result == "failure":
        return f"{helper['name']} fails to help {name}"
    helped["assisted"] = known
    return f"{helper['name']} assists {name}" + ("" if known else ": 1 PLUS on their next Check")


def _either(given: int | None, known: int) -> int:
    return min(MAX_TRAIT, known) if given is None else given
