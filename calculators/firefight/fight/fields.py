"""The choices made before a roll, for the actions whose plain fields would not do."""

from collections.abc import Sequence
from typing import TypeAlias

from calculators.engine.fields import Field
from calculators.sheet import action_fields
from calculators.sheet.action_fields import Fields, Fold, Forms, Item, named
from rulespy.checks import RulesError
from rulespy.fight.state import find, standing
from rulespy.firefight.bonus import ACTION_PENALTY
from rulespy.firefight.fight import attacks, gear, harm, melee, other_actions, zones
from rulespy.firefight.fight.actions import actions_counted, must_declare
from rulespy.firefight.fight.attacks import usual_mode, usual_rounds
from rulespy.firefight.fight.other_actions import needs_stabilizing
from rulespy.firefight.fight.state import PLACES, RANGES, SIGHTS, WEAPON, Fight, Fighter, Weapon, is_gun
from rulespy.firefight.fight.zones import zones_around
from rulespy.firefight.modes import BURST_ROUNDS, MODES
from rulespy.firefight.moves import MOVES
from rulespy.firefight.ranges import SITUATIONS
from rulespy.firefight.turn import movement_limit
from rulespy.words import signed

Ask: TypeAlias = action_fields.Ask[Fight, Fighter]

_SITUATIONS = [
    (each.slug, f"{each.name} {signed(each.modifier)}")
    for each in SITUATIONS
    if each.slug not in SIGHTS + ("called",)
]
_PLACES: list[tuple[str | None, str]] = [(None, "Roll for it")]
_PLACES += PLACES


def _actions(ask: Ask) -> Field | None:
    """The declaration, which is asked with a fighter's first action."""
    owed = ask.actor["owed"]
    hint = f"{owed} spent ahead counts too" if owed else f"−{ACTION_PENALTY} on all for each extra"
    return ask.field("actions", 1, hint=hint) if must_declare(ask.fight, ask.actor) else None


def _weapons(who: Fighter, places: Sequence[int] | None = None) -> list[tuple[int, str]]:
    return [(at, each["name"]) for at, each in enumerate(who["weapons"]) if places is None or at in places]


def _weapon(ask: Ask, *, guns: bool = True) -> Field | None:
    """Which gun or melee weapon. It is not asked of a fighter who has only one."""
    places = gear.carried(ask.actor, guns=guns)
    return ask.pick("weapon", _weapons(ask.actor, places), places[0]) if places[1:] else None


def _gun(who: Fighter, place: int | None) -> Weapon | None:
    places = gear.carried(who, guns=True)
    return who["weapons"][place if place is not None and place in places else places[0]] if places else None


def _zones(fight: Fight) -> list[tuple[int | None, str]]:
    return [(place, zone["name"]) for place, zone in enumerate(fight["zones"])]


def _attack(ask: Ask, given: attacks.Attack) -> Fields:
    who, another = ask.actor, given["next_target"]
    gun = _gun(who, given["weapon"])
    firing: list[Item | Fold] = []
    if gun and gun["rof"] >= BURST_ROUNDS and not another:
        mode = usual_mode(who, gun)
        firing = [ask.pick("mode", MODES, mode)]
        if (given["mode"] or mode) == "full-auto":
            firing += [ask.field("rounds", usual_rounds(who, gun)), "targets"]
    rest: Fields = [
        ask.pick("range", RANGES, who["last_range"]) if given["distance"] is None else None,
        _actions,
        None if another else _weapon,
        "target",
        "past_cover" if find(ask.fight, given["target"])["cover"] else None,
        Fold(
            "Situation, called shot, metres",
            "modifier",
            "called",
            "distance",
            ask.pick("situations", _SITUATIONS),
        ),
    ]
    return firing + list(rest)


def _melee(ask: Ask, given: melee.Melee) -> Fields:
    armed, victim = gear.carried(ask.actor, guns=False), find(ask.fight, given["target"])
    held = [place for place, each in enumerate(victim["weapons"]) if each["in_hand"]]
    return [
        ask.pick("move", [(each.slug, each.name) for each in MOVES if armed or each.slug != "weapon"]),
        _actions,
        _weapon(ask, guns=False) if given["move"] == "weapon" else None,
        ask.pick("disarmed", _weapons(victim, held)) if given["move"] == "disarm" and held[1:] else None,
        "target",
        Fold("Modifiers", "modifier", "defender_modifier"),
    ]


def _declare(ask: Ask, _: object) -> Fields:
    return [ask.field("actions", ask.actor["declared"] or 2)]


def _initiative(ask: Ask, _: object) -> Fields:
    fighters = standing(ask.fight)
    drawing = [each["id"] for each in fighters if each["fast_draw"]]
    return [Fold("Fast draw", ask.pick("fast_draw", named(fighters), drawing, label="Who"))]


def _move(ask: Ask, given: other_actions.Move) -> Fields:
    who = ask.actor
    limit = movement_limit(move=who["move"], actions=actions_counted(who, given["actions"]))
    return [
        ask.field("metres", hint=f"Under {max(0, limit - who['metres'])}"),
        _actions,
        "cover",
        ask.pick("zones", _zones(ask.fight)),
    ]


def _suppress(ask: Ask, given: zones.Suppress) -> Fields:
    who, old = ask.actor, _zones(ask.fight)
    gun, new = _gun(who, given["weapon"]), given["zone"] is None
    return [
        _weapon,
        ask.pick("zone", old + [(None, "New zone")]) if old else None,
        ask.field("rounds", max(1, gear.most_rounds(who, gun)) if gun else 1),
        "width" if new else None,
        _actions,
        ask.pick("caught", named([each for each in standing(ask.fight) if each is not who])),
        "name" if new else None,
    ]


def _mark_zone(ask: Ask, given: zones.MarkZone) -> Fields:
    return [
        ask.pick("caught", named(standing(ask.fight)), zone["caught"])
        for zone in ask.fight["zones"][given["zone"] : given["zone"] + 1]
    ]


def _settle_zone(ask: Ask, _: object) -> Fields:
    fire = [gun for zone in zones_around(ask.fight, ask.actor)[:1] for gun in zone["fire"]]
    guns: list[tuple[int | None, str]] = [(None, "The gun that fired most")]
    guns += [(place, f"{gun['name']}, {gun['damage']}") for place, gun in enumerate(fire)]
    cover = "past_cover" if ask.actor["cover"] else None
    return [Fold("Modifier, cover, gun", "modifier", cover, ask.pick("gun", guns) if fire[1:] else None)]


def _aid(ask: Ask, given: other_actions.Aid) -> Fields:
    rolls = needs_stabilizing(find(ask.fight, given["target"]))
    return [
        ask.pick("target", named(ask.fight["fighters"]), label="Patient"),
        _actions,
        Fold("Care, modifier", "care", "modifier") if rolls else None,
    ]


def _change_weapon(ask: Ask, _: object) -> Fields:
    held = [place for place, each in enumerate(ask.actor["weapons"]) if each["in_hand"]]
    return [ask.pick("in_hand", _weapons(ask.actor), held, label="In hand afterwards"), _actions]


def _task(ask: Ask, given: other_actions.Task) -> Fields:
    return ("difficulty", _actions) + ("stat", "skill", "modifier") * (given["difficulty"] is not None)


def _damage(ask: Ask, given: harm.Damage) -> Fields:
    located = given["source"] != "choke"
    cover = "behind_cover" if located and ask.actor["cover"] else None
    return ["damage", "source", ask.pick("location", _PLACES) if located else None, "ap", cover]


def _add_weapon(ask: Ask, given: gear.NewWeapon) -> Fields:
    try:
        start = gear.weapon_of_line(given["line"])
    except RulesError:
        # The action itself says what is wrong with the line.
        start = WEAPON.blank()

    def listed(*keys: str) -> tuple[Item, ...]:
        return tuple([ask.field(key, dict(start)[key]) for key in keys])

    main = ("line",) + listed("name", "kind", "damage") + ("skill",)
    if not is_gun(given):
        return main + ("in_hand",)
    rest = listed("accuracy", "range", "reliability") + ("ap", "sights", "in_hand")
    return main + listed("rof", "shots") + (Fold("Accuracy, range, sights", *rest),)


FORMS: Forms = {
    "initiative": _initiative,
    "declare": _declare,
    "attack": _attack,
    "melee": _melee,
    "suppress": _suppress,
    "mark-zone": _mark_zone,
    "settle-zone": _settle_zone,
    "move": _move,
    "aid": _aid,
    "repair": ["difficulty", _actions, "modifier"],
    "task": _task,
    "damage": _damage,
    "reload": [_weapon, _actions],
    "change-weapon": _change_weapon,
    "add-weapon": _add_weapon,
    "remove-weapon": [lambda ask: ask.pick("weapon", _weapons(ask.actor))],
    "delay": [_actions],
    "dodge": [_actions],
    "aim": [_actions],
    "vehicle": [_actions],
}
