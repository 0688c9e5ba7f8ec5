"""The tables and drawings of the rules pages, from the resolvers' own data. Build time only."""

from calculators.common.table import Table
from calculators.firefight.parts.drawings import wound_track
from calculators.firefight.parts.flowchart import flowchart
from rulespy.firefight.actions import ACTIONS
from rulespy.firefight.armor import LAYER_BONUSES, LOCATIONS
from rulespy.firefight.bonus import FAST_DRAW, action_penalty
from rulespy.firefight.fumbles import FUMBLES, MISHAPS, RELIABILITIES, TESTS_RELIABILITY
from rulespy.firefight.moves import MOVES
from rulespy.firefight.ranges import BANDS, POINT_BLANK_METRES, SITUATIONS, WEAPON_RANGES, band_reach
from rulespy.firefight.shot import resolve_shot
from rulespy.firefight.tasks import CARE
from rulespy.firefight.track import BODY_TYPES, WOUND_STATES, WoundState
from rulespy.firefight.turn import movement_limit
from rulespy.words import label_of, number, signed

_REACH = {0: f"{POINT_BLANK_METRES} m", 1: "¼ range", 2: "½ range", 4: "Range", 8: "2 × range"}
_PER_ROUND = "[[switch:per_ten_rounds a round // for every full ten rounds]]"


def _link(text: str, rule: str) -> str:
    return f"[{text}](rule:{rule})"


def _span(lowest: int, highest: int) -> str:
    return str(lowest) if lowest == highest else f"{lowest}–{highest}"


def _spans(lowest: list[int]) -> list[str]:
    return [_span(low, above - 1) for low, above in zip(lowest, lowest[1:])] + [f"{lowest[-1]}+"]


def _mishap(slug: str) -> str:
    return MISHAPS[slug] + (" if it fails a reliability roll" if slug in TESTS_RELIABILITY else "")


def _state(span: str, state: WoundState) -> list[str]:
    if state.slug == "dead":
        return [f"{state.name}: {span}", "", "", ""]
    stats = {1: "", 2: "½", 3: "⅓"}[state.stat_divisor] or (
        f"REF −{state.ref_penalty}" if state.ref_penalty else ""
    )
    death = "" if state.death_penalty is None else number(-state.death_penalty)
    return [f"{state.name}: {span}", number(-state.stun_penalty), death or "–", stats or "–"]


def _situations() -> Table:
    sizes = sorted({each.modifier for each in SITUATIONS}, reverse=True)
    rows = [[signed(size), "; ".join(s.name for s in SITUATIONS if s.modifier == size)] for size in sizes]
    return Table(["Roll", "Situation"], rows)


def _full_auto(label: str, *, per_ten_rounds: bool) -> list[object]:
    close, medium = [
        resolve_shot(ref=8, skill=6, mode="full-auto", range=band, rounds=30, per_ten_rounds=per_ten_rounds)
        for band in ("close", "medium")
    ]
    return [label, close.mean_hits, medium.hit_chance]


TABLES = {
    "flowchart": flowchart(),
    "actions": Table(
        ["Action", "Effect"],
        [[_link(each.name, each.rule), each.summary.replace("a round", _PER_ROUND)] for each in ACTIONS],
    ),
    "penalties": Table(
        ["Actions", "Each roll", "With fast draw", "MOVE 6: under"],
        [
            [
                count,
                number(action_penalty(count)),
                number(action_penalty(count) - FAST_DRAW),
                f"{movement_limit(move=6, actions=count)} m",
            ]
            for count in range(1, 5)
        ],
    ),
    "bands": Table(["Band", "Up to", "Number"], [[b.name, _REACH[b.quarters], b.difficulty] for b in BANDS]),
    "reach": Table(
        ["Up to"] + [name for name, _ in WEAPON_RANGES],
        [
            [band.name] + [f"{band_reach(metres)[index][1]}\u00a0m" for _, metres in WEAPON_RANGES]
            for index, band in enumerate(BANDS)
        ],
    ),
    "full-auto": Table(
        ["Modifier", "Close: expected hits", "Medium: chance to hit"],
        [_full_auto("Per round", per_ten_rounds=False), _full_auto("Per ten rounds", per_ten_rounds=True)],
    ),
    "situations": _situations(),
    "fumbles": Table(
        ["d10", "Gun", "Melee"],
        [[_span(low, high), _mishap(gun), _mishap(melee)] for low, high, gun, melee in FUMBLES],
    ),
    "reliability": Table(["Gun", "Fails on"], [[name, _span(1, high)] for _, name, high in RELIABILITIES]),
    "moves": Table(
        ["Move", "Skill", "Damage"],
        [[_link(m.name, m.rule), m.skill, m.damage or ("The weapon's" if m.blow else "–")] for m in MOVES],
    ),
    "locations": Table(
        ["d10", "Location"], [[_span(low, high), label_of(slug)] for slug, low, high in LOCATIONS]
    ),
    "layers": Table(
        ["SP difference", "Bonus"],
        [
            [span, signed(bonus)]
            for span, (_, bonus) in zip(_spans([least for least, _ in LAYER_BONUSES]), LAYER_BONUSES)
        ],
    ),
    "body": Table(
        ["BODY", "BTM", "Melee damage"],
        [
            [span, number(-band.btm), signed(band.damage_bonus)]
            for span, band in zip(_spans([band.lowest for band in BODY_TYPES]), BODY_TYPES)
        ],
    ),
    "states": Table(
        ["Damage", "Stun", "Death", "Stats"],
        [_state(*pair) for pair in zip(_spans([s.lowest for s in WOUND_STATES]), WOUND_STATES)][1:],
    ),
    "track": wound_track(0, 0, whole=True),
    "care": Table(["Care", "Roll"], [[name, signed(bonus)] for _, name, bonus in CARE]),
}
