"""The choices made before a Check, and the fields of other actions whose plain ones would not do."""

from collections.abc import Callable
from typing import TypeAlias

from calculators.engine.fields import Field, Group
from calculators.rustpnk.fight.cards import feature_label
from calculators.sheet import action_fields
from calculators.sheet.screen import Fields
from rulespy.fight.state import find, foes, standing
from rulespy.rustpnk.features import THREATS
from rulespy.rustpnk.fight.attacks import Act, Attack, React
from rulespy.rustpnk.fight.checks import Check
from rulespy.rustpnk.fight.gear import Use, gang_feature, only_gangs_up
from rulespy.rustpnk.fight.harm import HARM_OPTIONS, USUAL_CONDITIONS, Damage, usual_condition
from rulespy.rustpnk.fight.state import HOLDERS, Fight, Fighter, is_npc, is_player
from rulespy.rustpnk.harm import CONDITIONS
from rulespy.validate import MAX_TRAIT

Ask: TypeAlias = action_fields.Ask[Fight, Fighter]

_CONDITIONS = list(USUAL_CONDITIONS) + [each.name for each in CONDITIONS]
_SUGGESTED: list[tuple[object, str]] = [(None, "As suggested")]
_REACTIONS = [("defend", "Defend"), ("counter", "Counter"), ("gear-reaction", "Gear"), ("resist", "Resist")]
_CALLS = "Condition, GM's calls"


def _attack(ask: Ask, given: Attack) -> Fields:
    actor, target = ask.actor, find(ask.fight, given["target"])
    if actor["kind"] == target["kind"]:
        return [
            ask.target(),
            ask.fold(_CALLS, _condition(ask, "condition", target), _momentum(ask)),
        ]
    if is_npc(actor):
        return [ask.target(), ask.pick("reaction", _REACTIONS)] + _reaction(
            ask, Check(target, given["reaction"]), actor
        )
    calls = ask.fold(_CALLS, _condition(ask, "condition", target), "devastating", _momentum(ask))
    return [ask.target(), _pools(ask, Check(actor, "attack", target)), calls]


def _act(ask: Ask, given: Act) -> Fields:
    action, npcs = (
        given["action"],
        [each for each in foes(ask.fight, ask.actor) if is_npc(each)],
    )
    npc = find(ask.fight, given["target"]) if given["target"] else None
    if action == "recover":
        first = ask.pick(
            "condition", [(each, each) for each in ask.actor["conditions"]], label="Recover from"
        )
    elif action in ("disarm", "talk"):
        first = ask.fighter("target", npcs, ask.actor["target"])
    else:
        nobody: list[tuple[object, str]] = [(None, "Nobody")]
        first = ask.pick("target", nobody + [(each["id"], each["name"]) for each in npcs], label="Against")
    dealt = _condition(ask, "condition", npc) if npc and action == "talk" else None
    return [
        first,
        _pools(ask, Check(ask.actor, action, npc)),
        ask.fold("GM's calls", dealt, _momentum(ask)),
    ]


def _react(ask: Ask, given: React) -> Fields:
    npcs = [each for each in foes(ask.fight, ask.actor) if is_npc(each)]
    opening = [
        ask.fighter("attacker", npcs, ask.fight["turn"]),
        ask.pick("action", _REACTIONS),
    ]
    if not given["attacker"]:
        return opening
    return opening + _reaction(ask, Check(ask.actor, given["action"]), find(ask.fight, given["attacker"]))


def _reaction(ask: Ask, check: Check, npc: Fighter) -> list[Field | Group | None]:
    check.npc = npc
    others = [each for each in standing(ask.fight) if is_npc(each) and each["side"] == npc["side"]]
    gang = ask.picks("gang", [(each["id"], each["name"]) for each in others if each is not npc])
    usable: list[tuple[object, str]] = [
        (place, feature_label(each))
        for place, each in enumerate(npc["features"])
        if not only_gangs_up(each) and each["wound_shift"] >= 0
    ]
    none: list[tuple[object, str]] = [(None, "None")]
    feature, ganging = ask.pick("feature", none + usable) if usable else None, gang_feature(npc)
    if gang and ganging:
        gang.label = feature_label(ganging)
    calls = ask.fold(
        _CALLS,
        _condition(ask, "suffered", check.player),
        _condition(ask, "condition", npc) if check.action == "counter" else None,
        ask.pick("harm", _SUGGESTED + list(HARM_OPTIONS)),
        _momentum(ask),
        None if ganging else gang,
    )
    features = ask.fold("Features", feature, gang if ganging else None)
    return [features if features.fields else None, _pools(ask, check), calls]


def _assist(ask: Ask, _: object) -> Fields:
    allies = [each for each in standing(ask.fight) if is_player(each) and each is not ask.actor]
    return [
        ask.fighter("ally", allies, ask.fight["turn"]),
        _pools(ask, Check(ask.actor, "scene")),
    ]


def _pools(ask: Ask, check: Check) -> Group:
    player, npc = check.player, check.npc
    return ask.fold(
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


def _condition(ask: Ask, key: str, victim: Fighter) -> Field | None:
    """The common Conditions, and any that the table has made up in this fight."""
    names = set(_CONDITIONS + [name for each in ask.fight["fighters"] for name in each["conditions"]])
    return ask.pick(key, [(name, name) for name in sorted(names)], usual_condition(victim))


def _momentum(ask: Ask) -> Field | None:
    return ask.pick("momentum", _SUGGESTED + list(HOLDERS))


def _damage(ask: Ask, given: Damage) -> Fields:
    may_leave_one = given["harm"] == "condition" or (is_player(ask.actor) and ask.actor["armour_track"])
    return [
        ask.pick("harm", HARM_OPTIONS[:-1], "level-one"),
        _condition(ask, "condition", ask.actor) if may_leave_one else None,
    ]


def _use_feature(ask: Ask, given: Use) -> Fields:
    players = [each for each in standing(ask.fight) if is_player(each)]
    inflicts = [each["inflicts"] for each in ask.actor["features"][given["feature"] :][:1]]
    return [ask.fighter("target", players, ask.actor["target"]) if any(inflicts) else None]


def _add_feature(ask: Ask, _: object) -> Fields:
    shifts = [(0, "No change"), (1, "Worsens"), (-1, "Steps in")]
    effects = ask.fold(
        "What it does",
        "inflicts",
        ask.pick("wound_shift", shifts, label="On a Wound"),
        "heals",
        "gangs_up",
    )
    return [ask.field("name"), ask.field("uses", hint="Blank for no limit"), effects]


def _remove_feature(ask: Ask, _: object) -> Fields:
    return [ask.pick("feature", [(place, each["name"]) for place, each in enumerate(ask.actor["features"])])]


def _make_threat(ask: Ask, _: object) -> Fields:
    return [ask.pick("threat", [(each.name, f"{each.name}, Toughness {each.toughness}") for each in THREATS])]


FORMS: dict[str, Callable[..., Fields]] = {
    "attack": _attack,
    "act": _act,
    "react": _react,
    "assist": _assist,
    "seize": lambda *_: [],
    "damage": _damage,
    "use-feature": _use_feature,
    "add-feature": _add_feature,
    "remove-feature": _remove_feature,
    "make-threat": _make_threat,
}
