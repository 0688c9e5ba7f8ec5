"""The Shoot form."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer, figure
from calculators.engine.drawings import note
from calculators.engine.fields import Checklist, Choice, Die, Group, Number, Switch
from calculators.fight.screen import Move, others, pick_fighter
from calculators.firefight.fields import check_die, other_modifier
from calculators.firefight.fight import parts
from calculators.firefight.rulings import FULL_AUTO, HEAD, WEAR
from rulespy.checks import MAX_AMOUNT
from rulespy.fight.play import find
from rulespy.firefight.fight.harm import volley_on
from rulespy.firefight.fight.shape import PLACES, SIGHTS
from rulespy.firefight.fight.shooting import gun_place, shot_of
from rulespy.firefight.fight.weapons import fumble_of, pick, rof_left
from rulespy.firefight.modes import BURST_ROUNDS, MAX_ROUNDS, MODES
from rulespy.firefight.ranges import BANDS, SITUATIONS
from rulespy.firefight.shot import MAX_TARGETS
from rulespy.words import counted, number, signed

if TYPE_CHECKING:
    from calculators.engine.fields import Field, Layout, Values
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.firefight.fight.shape import Weapon
    from rulespy.firefight.fumbles import Fumble

_SITUATIONS = [
    (each.slug, f"{each.name} {signed(each.modifier)}")
    for each in SITUATIONS
    if each.slug not in SIGHTS + ("called",)
]


def most_rounds(shooter: Fighter) -> int:
    """What the gun most to hand could still fire this turn, or 1."""
    gun = shooter["weapons"][pick(shooter, None, guns=True)]
    return int(max(1, min(gun["rof"], gun["loaded"], rof_left(shooter))))


def _gun(shooter: Fighter, values: Values) -> Weapon:
    gun: Weapon = shooter["weapons"][gun_place(shooter, values)]
    return gun


def _fumble(shooter: Fighter, values: Values) -> Fumble:
    return fumble_of(
        _gun(shooter, values), values["fumble_die"], values["reliability_die"], values["jam_die"]
    )


def _choices(fight: Fight, shooter: Fighter, following: bool) -> list[Field]:
    def has_modes(values: Values) -> bool:
        return not following and _gun(shooter, values)["rof"] >= BURST_ROUNDS

    def full_auto(values: Values) -> bool:
        return bool(values["mode"] == "full-auto")

    last = shooter["last_target"]
    targets = others(fight, shooter)
    if following:
        targets = [each for each in targets if each["id"] != last] + [e for e in targets if e["id"] == last]
    weapon = parts.weapon_field(shooter, guns=True)
    return [
        parts.unasked(Switch("next_target", "Next target", default=following)),
        pick_fighter("target", "Target", targets, None if following else last),
        parts.unasked(weapon) if following else weapon,
        _Mode(shooter["last_mode"]).when(has_modes),
        Number("rounds", "Rounds", 1, MAX_ROUNDS, default=most_rounds(shooter)).when(full_auto),
        Number("targets", "Targets", 1, MAX_TARGETS, default=1).when(full_auto),
        Choice("range", "Range", [(band.slug, band.name) for band in BANDS], default=shooter["last_range"]),
        parts.actions_field(fight, shooter),
    ]


class _Mode(Choice):
    """Starts at the last mode used, but hidden it is a single shot."""

    def __init__(self, last: str) -> None:
        super().__init__("mode", "Fire mode", MODES)
        self._last = last
        self.default = None

    def read(self, text: str) -> str:
        return self.option(text) if text.strip() else self._last

    def write(self, value: str | None) -> str:
        return value or self._last


def _asked(values: Values) -> Values:
    return dict(parts.with_faces(values), mode=values["mode"] or "single")


def _fields(fight: Fight, shooter: Fighter, following: bool) -> Layout:
    def landed(values: Values) -> tuple[Weapon, int, bool]:
        shot = shot_of(fight, shooter, _asked(values))
        return _gun(shooter, values), shot.hits or 0, shot.maximum_damage

    def burst(values: Values) -> int:
        return int(values["mode"] == "burst" and bool(shot_of(fight, shooter, _asked(values)).hit))

    def table(values: Values) -> int:
        return int(values["dice"][0] == 1 and _gun(shooter, values)["kind"] != "automatic")

    def reliability(values: Values) -> int:
        return int(values["dice"][0] == 1 and _fumble(shooter, values).tests_reliability)

    def jam(values: Values) -> int:
        return int(_fumble(shooter, values).mishap == "jammed")

    covered = [each["id"] for each in fight["fighters"] if each["cover"]]
    rare = [
        other_modifier(),
        Number("distance", "Exact range, m", 0, MAX_AMOUNT, optional=True, hint="Overrides the band"),
        parts.Optional("called", "Called location", [("none", "None")] + PLACES),
        Checklist("situations", "Situation", _SITUATIONS),
    ]
    layout: list[Field | Group] = list(_choices(fight, shooter, following))
    layout += [
        Switch("past_cover", "Past their cover").when(lambda values: values["target"] in covered),
        Group("Situation, called shot, metres", rare, folded=True),
        check_die("dice", "To hit d10"),
        Die("burst_die", "Burst d6", burst, sides=6, after="dice"),
        Die("fumble_die", "Fumble d10", table, after="dice"),
        Die("reliability_die", "Reliability d10", reliability, after="dice"),
        Die("jam_die", "Jam d6", jam, sides=6, after="reliability_die"),
    ]
    return layout + parts.volley_fields(landed, "dice")


def _preview(fight: Fight, shooter: Fighter, values: Values) -> Answer:
    shot, gun = shot_of(fight, shooter, _asked(values)), _gun(shooter, values)
    victim = find(fight, values["target"])
    if shot.fumbled:
        return parts.fumble_answer(gun, _fumble(shooter, values))
    against = f"{number(shot.total or 0)} against {shot.difficulty}"
    if shot.hit is False:
        return Answer("Miss", detail=against, tone="bad")
    volley = volley_on(
        fight,
        victim,
        gun,
        shot.hits or 1,
        called=values["called"],
        point_blank=shot.maximum_damage,
        **(parts.volley_dice(values) if shot.hits else {"past_cover": values["past_cover"]}),
    )
    if shot.total is None:
        return Answer(
            f"{shot.hit_chance} to hit",
            figure("mean_hits", "Expected hits", shot.mean_hits) if shot.rounds_at_target > 1 else None,
            figure("wound_chance", "A hit wounds", volley.wound_chance),
            note(f"{gun['name']}: {gun['damage']}, {gun['loaded']} loaded."),
            detail=f"d10 {signed(shot.bonus)} against {shot.difficulty}: needs {shot.needed}",
            working=shot.working,
        )
    if shot.hits and volley.complete:
        return parts.harm_answer(victim, volley.hits, f"{against}: {counted(shot.hits, 'hit')}")
    headline = counted(shot.hits, "round hits", "rounds hit") if shot.hits else "Hit: roll the d6"
    return Answer(headline, detail=f"{against}. Damage {gun['damage']}", tone="good", working=shot.working)


SHOOT = Move(
    "shoot",
    "Shoot",
    fields=lambda fight, who: _fields(fight, who, False),
    preview=_preview,
    action=lambda _, __, values: _asked(values),
    offered=parts.has_gun,
    rulings=[FULL_AUTO, HEAD, WEAR],
)
NEXT_TARGET = Move(
    "next-target",
    "Full auto: next target",
    fields=lambda fight, who: _fields(fight, who, True),
    preview=_preview,
    action=lambda _, __, values: dict(_asked(values), do="shoot"),
    offered=lambda fight, who: who["targets_left"] and parts.has_gun(fight, who),
    rulings=[FULL_AUTO, HEAD, WEAR],
    fold=parts.MORE,
)
