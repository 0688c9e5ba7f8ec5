"""Every public function refuses a value of the wrong type with a `RulesError` that names the argument."""

import inspect
from dataclasses import fields, is_dataclass, replace

import pytest

import rulespy
from rulespy import Chance, Distribution, Ratio, RulesError, match, rustpnk
from rulespy import endworld as ew
from rulespy import firefight as ff
from rulespy import red_markets as rm
from rulespy import roanapur as rq

GUN = ew.Weapon("Gun", 5, 0, 100, 10)
SECTOR = ew.Sector(systems=[ew.System("Radar", thresholds=[5, 9, 20])])
SIDES = {"attacker": rq.Attacker(), "target": rq.Target()}
SPREAD = Distribution([(1, 1), (2, 3)])
DAMAGE = ff.read_damage("2d6")

# What a function needs besides a 3 for each whole number that has no default.
GOOD = {
    Chance: {},
    Distribution: {"weights": {1: 1}.items()},
    Ratio: {},
    Ratio(1, 2).scaled: {},
    SPREAD.at_least: {},
    SPREAD.exactly: {},
    SPREAD.chance: {"wanted": bool},
    SPREAD.map: {"change": abs},
    DAMAGE.from_sums: {"sums": [7]},
    DAMAGE.total: {"faces": [3, 4]},
    DAMAGE.totals: {"faces": [3, 4]},
    ff.Armor().at: {"location": "head"},
    ew.MECH.neighbours: {"sector": "Head"},
    ew.MECH.rings: {"start": "Head"},
    ew.make_check([1], [1, 2, 3, 4, 5]).roll.amplitude: {},
    ew.hit_chance_after_shifts: {"selectors": [3], "attack": ew.resolve_attack([3], GUN), "body": ew.MECH},
    ew.make_check: {"selectors": [3]},
    ew.order_actions: {"declarations": [ew.Declaration("Tank")]},
    ew.repair_sector: {"selectors": [3]},
    ew.repair_system: {"selectors": [3], "tech": "base"},
    ew.resolve_attack: {"selectors": [3], "weapon": GUN, "sector": SECTOR},
    ew.sector_stress: {"sector": SECTOR},
    ew.shifts_from: {"body": ew.MECH, "spot": ew.Spot("Head")},
    ew.stack_malfunctions: {"malfunctions": []},
    ew.tactical_interval: {"rolls": [4, 5, 6]},
    ff.combined_sp: {"armor": [10]},
    ff.full_auto_odds: {"range": "close", "rounds": [3]},
    ff.order_initiative: {"fighters": [ff.Fighter("Solo", 5)]},
    ff.plan_turn: {"plans": [ff.Plan("move")]},
    ff.read_damage: {"text": "2d6"},
    ff.read_weapon: {"text": "2d6"},
    ff.resolve_melee: {"move": "kick", "defender": ff.Defender(5, 5)},
    ff.resolve_shot: {"range": "close"},
    ff.resolve_stabilize: {"wounds": 15},
    ff.resolve_volley: {"damage": "2d6", "armor": ff.Armor()},
    match.play_match: {"game": "roanapur", "a": ["Boxer"], "b": ["Thug"], "fights": 1},
    rm.advance_mob: {"mob": rm.Mob(5, 4)},
    rm.advance_task: {"task": rm.Task(rounds=2)},
    rm.apply_damage: {"location": "head"},
    rm.assess_health: {"wounds": [rm.Wound("head")], "hit": rm.Hit(3, "head")},
    rm.gather_mob: {"dice": [3, 3]},
    rm.lure_mob: {"mob": rm.Mob(5, 4)},
    rm.order_initiative: {"takers": [rm.Taker("Scout")], "forces": [rm.Force("Raider")]},
    rm.peel_mob: {"mob": rm.Mob(5, 4)},
    rm.refresh_actions: {"actions": rm.Actions()},
    rm.spend_action: {"actions": rm.Actions(), "action": "tactic"},
    rq.attack: {"move": "punch", **SIDES},
    rq.compare_moves: SIDES,
    rq.grapple_control: {"holder": rq.Grappler(2, 2, 2), "target": rq.Grappler(2, 2, 2)},
    rq.grapple_move: {"move": rq.GRAPPLE_MOVES[0][0]},
    rq.initiative: {"fighters": [rq.Fighter("Boxer", 2, 2)]},
    rq.weapon_attack: {"weapon": rq.Weapon(), **SIDES},
    rustpnk.move_momentum: {"holder": "enemies", "event": "seize", "action_points": 1},
    rustpnk.read_result: {"action": "attack", "result": "minor"},
    rustpnk.share_spotlight: {"players": [rustpnk.Player("Vex")]},
    rustpnk.spend_armour: {"harm": "trauma"},
    rustpnk.use_feature: {"feature": rustpnk.Feature("Smoke")},
}
# A field of a record goes by its own name, or by both as in `defender_ref`, or by its name in links.
RENAMED = {("systems", "name"): "system", ("forces", "name"): "force"}
PUBLIC = [
    getattr(package, name)
    for package in (rulespy, ew, ff, rm, rq, rustpnk, match)
    for name in package.__all__
]
FUNCTIONS = dict.fromkeys([*filter(inspect.isfunction, PUBLIC), *GOOD])


def mistyped(annotation, good):
    """Wrong values to put in place of a good one, each with the names of the fields that it lies within."""
    kinds = annotation.split(" | ")
    wrong = [1.5, {"a": 1}, object(), [None], [1.5], [{}], [[1.5]], [(1.5, 1)], [(1, 1.5)]]
    wrong += [] if annotation.startswith("Mapping") else [{}]
    wrong += [] if "None" in kinds else [None]
    wrong += [] if "bool" in kinds else [True, False]
    wrong += [] if "int" in kinds else [0, 1]
    wrong += [] if "str" in kinds or isinstance(good, str) else ["", "3"]
    yield from [(value, ()) for value in wrong]
    if is_dataclass(good) and not isinstance(good, ew.Attack):
        for field in fields(good):
            for value, within in mistyped(field.type, getattr(good, field.name)):
                yield replace(good, **{field.name: value}), (field.name, *within)
    elif isinstance(good, list | tuple) and good:
        for value, within in mistyped(type(good[0]).__name__, good[0]):
            yield [value, *good[1:]], within


def fault(function, arguments, names):
    try:
        function(**arguments)
    except RulesError as error:
        return None if error.field.partition(".")[0] in names else f"blames {error.field}"
    except Exception as error:
        return type(error).__name__
    return "accepted"


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda each: f"{each.__module__}.{each.__qualname__}")
def test_a_mistyped_value_is_refused_by_name(function):
    parameters = inspect.signature(function).parameters.values()
    good = {each.name: 3 if each.default is each.empty else each.default for each in parameters}
    good |= GOOD.get(function, {})
    function(**good)
    faults = {}
    for parameter in [each for each in parameters if each.name != "field"]:
        for value, within in mistyped(parameter.annotation, good[parameter.name]):
            names = (parameter.name, *within)
            # A reader is told which field to name.
            blamed = (
                [good["field"]] if "field" in good else [*names, "_".join(names), RENAMED.get(names[-2:])]
            )
            if found := fault(function, good | {parameter.name: value}, blamed):
                faults.setdefault((".".join(names), found), value)
    assert not faults, faults
