"""The choices made before a Check, and the fields of other actions whose plain ones would not do."""

from typing import TypeAlias

from calculators.engine.fields import Field
from calculators.rustpnk.fight.cards import feature_label
from calculators.sheet import action_fields
from calculators.sheet.action_fields import Fields, Fold, Forms, named
from rulespy.checks import MAX_TRAIT
from rulespy.fight.state import find, foes, standing
from rulespy.rustpnk.features import THREATS
from rulespy.rustpnk.fight.attacks import Act, Attack, React
from rulespy.rustpnk.fight.checks import Check
from rulespy.rustpnk.fight.gear import Use, gang_feature, only_gangs_up
from rulespy.rustpnk.fight.harm import HARM_OPTIONS, USUAL_CONDITIONS, Damage, usual_condition
from rulespy.rustpnk.fight.state import HOLDERS, Fight, Fighter, is_npc, is_player
from rulespy.rustpnk.harm import CONDITIONS

Ask: TypeAlias = action_fields.Ask[Fight, Fighter]

_CONDITIONS = list(USUAL_CONDITIONS) + [each.name for each in CONDITIONS]
SUGGESTED: list[tuple[object, str]] = [(None, "As suggested")]
REACTIONS = [("defend", "Defend"), ("counter", "Counter"), ("gear-reaction", "Gear"), ("resist", "Resist")]
_THREATS = [(each.name, f"{each.name}, Toughness {each.toughness}") for each in THREATS]
_SHIFTS = [(0, "No change"), (1, "Worsens"), (-1, "Steps in")]
_CALLS = "Condition, GM's calls"


def attack(ask: Ask, given: Attack) -> Fields:
    """A player's attack, or the reaction to an NPC's."""
    actor, target = ask.actor, find(ask.fight, given["target"])
    if actor["kind"] == target["kind"]:
        return ["target", Fold(_CALLS, condition(ask, "condition", target), _momentum)]
    if is_npc(actor):
        reaction = _reaction(ask, Check(target, given["reaction"]), actor)
        return ("target", ask.pick("reaction", REACTIONS)) + reaction
    calls = Fold(_CALLS, condition(ask, "condition", target), "devastating", _momentum)
    return ["target", pools(ask, Check(actor, "attack", target)), calls]


def act(ask: Ask, given: Act) -> Fields:
    """Any other action with Momentum."""
    action, npcs = given["action"], [each for each in foes(ask.fight, ask.actor) if is_npc(each)]
    npc = find(ask.fight, given["target"]) if given["target"] else None
    if action == "recover":
        first = ask.pick(
            "condition", [(each, each) for each in ask.actor["conditions"]], label="Recover from"
        )
    elif action in ("disarm", "talk"):
        first = ask.pick("target", named(npcs), ask.actor["target"])
    else:
        first = ask.pick("target", [(None, "Nobody")] + named(npcs), label="Against")
    dealt = condition(ask, "condition", npc) if npc and action == "talk" else None
    return [first, pools(ask, Check(ask.actor, action, npc)), Fold("GM's calls", dealt, _momentum)]


def react(ask: Ask, given: React) -> Fields:
    """A reaction, begun from the player's side."""
    npcs = [each for each in foes(ask.fight, ask.actor) if is_npc(each)]
    opening = ask.pick("attacker", named(npcs), ask.fight["turn"]), ask.pick("action", REACTIONS)
    if not given["attacker"]:
        return opening
    return opening + _reaction(ask, Check(ask.actor, given["action"]), find(ask.fight, given["attacker"]))


def _reaction(ask: Ask, check: Check, npc: Fighter) -> tuple[Fold, ...]:
    check.npc = npc
    others = [each for each in standing(ask.fight) if is_npc(each) and each["side"] == npc["side"]]
    gang = ask.pick("gang", named([each for each in others if each is not npc]))
    usable: list[tuple[object, str]] = [
        (place, feature_label(each))
        for place, each in enumerate(npc["features"])
        if not only_gangs_up(each) and each["wound_shift"] >= 0
    ]
    none: list[tuple[object, str]] = [(None, "None")]
    feature, ganging = ask.pick("feature", none + usable) if usable else None, gang_feature(npc)
    if gang and ganging:
        gang.label = feature_label(ganging)
    calls = Fold(
        _CALLS,
        condition(ask, "suffered", check.player),
        condition(ask, "condition", npc) if check.action == "counter" else None,
        ask.pick("harm", SUGGESTED + list(HARM_OPTIONS)),
        _momentum,
        None if ganging else gang,
    )
    return Fold("Features", feature, gang if ganging else None), pools(ask, check), calls


def assist(ask: Ask, _: object) -> Fields:
    """Help for another player."""
    allies = [each for each in standing(ask.fight) if is_player(each) and each is not ask.actor]
    return [ask.pick("ally", named(allies), ask.fight["turn"]), pools(ask, Check(ask.actor, "scene"))]


def pools(ask: Ask, check: Check) -> Fold:
    """The causes of a Check's dice, the Skill first."""
    player, npc = check.player, check.npc
    return Fold(
        "Skill, PLUS and MINUS",
        ask.number("skill", 0, MAX_TRAIT, player[check.skill]),
        ask.number("gear", 0, MAX_TRAIT, check.weapon),
        _counted(ask, "exploited", npc) if npc else None,
        _counted(ask, "conditions", player),
        ask.number("advantages", 0, MAX_TRAIT, player["position"]),
        "disadvantages",
        "expertise",
        "useful_conditions",
        ask.field("assisted", player["assisted"]),
        "drive",
    )


def _counted(ask: Ask, key: str, who: Fighter) -> Field | None:
    """How many of someone's Conditions count. By default all do."""
    count = min(MAX_TRAIT, len(who["conditions"]))
    return ask.number(key, 0, count, count) if count else None


def condition(ask: Ask, key: str, victim: Fighter) -> Field | None:
    """The common Conditions, and any that the table has made up in this fight."""
    names = set(_CONDITIONS + [name for each in ask.fight["fighters"] for name in each["conditions"]])
    return ask.pick(key, [(name, name) for name in sorted(names)], usual_condition(victim))


def _momentum(ask: Ask) -> Field | None:
    return ask.pick("momentum", SUGGESTED + list(HOLDERS))


def _damage(ask: Ask, given: Damage) -> Fields:
    may_leave_one = given["harm"] == "condition" or (is_player(ask.actor) and ask.actor["armour_track"])
    return [
        ask.pick("harm", HARM_OPTIONS[:-1], "level-one"),
        condition(ask, "condition", ask.actor) if may_leave_one else None,
    ]


def _use_feature(ask: Ask, given: Use) -> Fields:
    players = [each for each in standing(ask.fight) if is_player(each)]
    inflicts = [each["inflicts"] for each in ask.actor["features"][given["feature"] :][:1]]
    return [ask.pick("target", named(players), ask.actor["target"]) if any(inflicts) else None]


def _add_feature(ask: Ask, _: object) -> Fields:
    shift = ask.pick("wound_shift", _SHIFTS, label="On a Wound")
    effects = Fold("What it does", "inflicts", shift, "heals", "gangs_up")
    return ["name", ask.field("uses", hint="Blank for no limit"), effects]


def _feature(ask: Ask) -> Field | None:
    return ask.pick("feature", [(place, each["name"]) for place, each in enumerate(ask.actor["features"])])


FORMS: Forms = {
    "attack": attack,
    "act": act,
    "react": react,
    "assist": assist,
    "seize": [],
    "damage": _damage,
    "use-feature": _use_feature,
    "add-feature": _add_feature,
    "remove-feature": [_feature],
    "make-threat": [lambda ask: ask.pick("threat", _THREATS)],
}
