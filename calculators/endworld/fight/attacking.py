"""The moves that declare an attack or snipe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.endworld.fight.forms import Following, actions_field, weapon_field
from calculators.endworld.rolling import bonus_field, sorted_dice
from calculators.engine.answer import Answer, figure
from calculators.engine.drawings import note
from calculators.engine.fields import Dice, Group, Number, Switch, amount, modifier
from calculators.fight.screen import Move, others, pick_fighter
from rulespy.checks import MAX_MODIFIER, RulesError
from rulespy.endworld.attack import resolve_attack
from rulespy.endworld.fight.acting import averaged_with
from rulespy.endworld.fight.aiming import Aim
from rulespy.endworld.fight.bodies import as_layers, as_map, defenses, part_of, weapon_at
from rulespy.endworld.fight.order import declaring
from rulespy.endworld.fight.resolving import result_to_hit
from rulespy.endworld.selectors import MAX_SELECTOR, pool_size
from rulespy.endworld.sniping import SNIPING_THRESHOLD
from rulespy.endworld.tactical import tactical_interval
from rulespy.endworld.targeting import MAX_CALLED
from rulespy.endworld.weapons import MAX_DISTANCE
from rulespy.fight.play import find
from rulespy.words import number
from rulespy.working import Working

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from calculators.engine.fields import Field, Layout, Options, Values
    from rulespy.fight.shapes import Fight, Fighter


def _can_aim(fight: Fight, fighter: Fighter) -> bool:
    return bool(fighter["weapons"]) and len(fight["fighters"]) > 1


def _aim_fields(fight: Fight, fighter: Fighter, second: bool = False) -> list[Field]:
    distance = Number(
        "distance", "Distance, m", 0, MAX_DISTANCE, optional=True, step=50, hint="Blank: in range"
    )
    fields = [
        pick_fighter("target", "Target", others(fight, fighter), fighter["target"]),
        weapon_field(fighter).when(lambda _: len(fighter["weapons"]) > 1 and not second),
        distance.when(lambda values: not weapon_at(fighter, values["weapon"])["melee"]),
        actions_field(fighter),
    ]
    distance.default = fighter["distance"]
    return fields


def _distance(fighter: Fighter, values: Values) -> int | None:
    return None if weapon_at(fighter, values["weapon"])["melee"] else values["distance"]


def _aim(fight: Fight, fighter: Fighter, values: Values) -> Aim:
    return Aim(fight, fighter, values["target"], values["weapon"], _distance(fighter, values))


def _named(code: str) -> str | None:
    """The sector behind an option's code. The mark keeps a sector's name apart from `usual`."""
    return None if code == "usual" else code[1:]


def _sectors(fight: Fight, values: Values, called: bool) -> Options:
    try:
        body = as_map(find(fight, values["target"]))
    except RulesError:
        return [("usual", "")]  # The dice count says what is wrong.
    if not called:
        return [("usual", body.facing[0])] + [("@" + name, name) for name in body.facing[1:]]
    rings = body.rings(_named(values["facing"]) or body.facing[0])[1 : MAX_CALLED + 1]
    return [("usual", "None")] + [
        ("@" + name, f"{name} −{at + 1}") for at, ring in enumerate(rings) for name in ring
    ]


def _attack_move(name: str, label: str, second: bool) -> Move:
    def net(aim: Aim, values: Values, working: Working) -> int:
        _, shifts = aim.sector(_named(values["facing"]), _named(values["called"]))
        return aim.attack_dice(working, values["bonus"], values["actions"], shifts, second)

    def fields(fight: Fight, fighter: Fighter) -> Layout:
        def covered(values: Values) -> bool:
            target = find(fight, values["target"])
            return bool(target["cover"] or target["full_cover"])

        rare = [
            Following("facing", "Facing sector", lambda values: _sectors(fight, values, False)),
            Following("called", "Called shot, in dice", lambda values: _sectors(fight, values, True)),
            bonus_field(),
            modifier("modifier", "Modifier"),
            Number("third", "Third selector", 0, MAX_SELECTOR, default=fighter["third"]),
            amount("overcharge", "Overcharge"),
        ]
        layout: list[Field | Group] = list(_aim_fields(fight, fighter, second))
        return layout + [
            Switch("flanking", "Flanks the cover").when(covered),
            Group("Called shot, facing, bonuses", rare, folded=True),
            Dice("dice", "Attack dice", lambda v: pool_size(net(_aim(fight, fighter, v), v, Working()))),
        ]

    def preview(fight: Fight, fighter: Fighter, values: Values) -> Answer:
        aim, working = _aim(fight, fighter, values), Working()
        return _attack_odds(fight, aim, values, net(aim, values, working), working)

    def action(fight: Fight, fighter: Fighter, values: Values) -> dict[str, Any]:
        sectors = {key: _named(values[key]) for key in ("facing", "called")}
        return dict(values, do="attack", second_shot=second, distance=_distance(fighter, values), **sectors)

    def offered(fight: Fight, fighter: Fighter) -> bool:
        return _can_aim(fight, fighter) and (not second or fighter["second_shot"])

    return Move(name, label, fields=fields, preview=preview, action=action, offered=offered)


def _attack_odds(fight: Fight, aim: Aim, values: Values, net: int, working: Working) -> Answer:
    fighter, target = aim.fighter, aim.target
    sector, _ = aim.sector(_named(values["facing"]), _named(values["called"]))
    selectors = aim.selectors(values["third"])
    attack = resolve_attack(
        selectors,
        aim.weapon,
        values["dice"],
        distance=aim.distance,
        close_penalty=0,
        bonus=net,
        modifier=values["modifier"],
        carried=aim.carried,
        overcharge=values["overcharge"],
        flanked=values["flanking"],
        layers=as_layers(fight, target, part_of(target, sector), aim.stored["kinetic"]),
        **defenses(target),
    )
    needed = result_to_hit(aim, values["flanking"])
    earlier = averaged_with(fight, fighter, "attack")
    banked = fighter["banked"]["attack"] if earlier and fighter["target"] == target["id"] else 0
    chance, through, result = attack.hit_chance, attack.through_chance, attack.result
    if earlier:
        # The bonuses ride on the last earlier roll, as only the sum of the three matters.
        rolls = [0, earlier[0], earlier[1] + values["modifier"] + aim.carried]
        interval = tactical_interval(
            rolls, selectors=selectors, dice=values["dice"], bonus=net, threshold=needed, carried=banked
        )
        chance = interval.chance or chance
        result = None if result is None else interval.average
    open_yet = declaring(fight) and not target["out"] and len(target["declared"]) < target["actions"]
    parts = [
        figure("hit_chance", "To hit", chance),
        figure("through_chance", f"To get through {sector}", None if earlier else through),
        figure("defense", "Defense now", attack.defense.value),
        figure("sniping", "Sniping bonus", aim.carried or None),
        figure("banked", "Carried over", banked or None),
        sorted_dice("Attack dice, lowest first", attack.roll, selectors),
        note(f"{target['name']} may still dodge or take cover.") if open_yet else None,
    ]
    reach = aim.reach.working if aim.distance is not None else ()
    steps = reach + attack.defense.working + working.steps
    if result is None:
        detail = f"{aim.weapon.name}. Roll {attack.pool} dice for {needed} or more"
        return Answer(f"{chance} to hit", *parts, detail=detail, working=steps)
    hits = result + banked >= needed
    return Answer(
        f"{'Average' if earlier else 'Result'} {number(result)}",
        *parts,
        detail=f"{'Hits' if hits else 'No hit'} as things stand: {needed} needed",
        tone="good" if hits else "warn",
    )


def _sniping_net(aim: Aim, values: Values, working: Working) -> int:
    return aim.sniping_dice(working, values["bonus"], values["actions"])


def _snipe_fields(fight: Fight, fighter: Fighter) -> Layout:
    rare: Sequence[Field] = [
        bonus_field(),
        modifier("modifier", "Modifier", "Target evades or is still"),
        Number("threshold", "Threshold", 1, MAX_MODIFIER, default=SNIPING_THRESHOLD),
    ]
    layout: list[Field | Group] = list(_aim_fields(fight, fighter))
    return layout + [
        Group("Conditions", rare, folded=True),
        Dice("dice", "Dice", lambda v: pool_size(_sniping_net(_aim(fight, fighter, v), v, Working()))),
    ]


def _snipe_preview(fight: Fight, fighter: Fighter, values: Values) -> Answer:
    aim, working = _aim(fight, fighter, values), Working()
    net = _sniping_net(aim, values, working)
    sniping = aim.snipe(net, values["dice"], values["modifier"], values["threshold"])
    if sniping.result is None:
        return Answer(
            f"{sniping.chance} for a bonus", detail=f"Roll {sniping.pool} dice", working=working.steps
        )
    return Answer(
        f"Bonus +{sniping.carried}" if sniping.carried else "No bonus",
        detail=f"Result {number(sniping.result)}",
        tone="good" if sniping.carried else "bad",
    )


ATTACK = _attack_move("attack", "Attack", False)
SECOND_SHOT = _attack_move("second-shot", "Second shot", True)
SNIPE = Move(
    "snipe",
    "Snipe",
    fields=_snipe_fields,
    preview=_snipe_preview,
    action=lambda _, fighter, values: dict(values, distance=_distance(fighter, values)),
    offered=_can_aim,
)
