"""The pictures of Rustpnk's pages, from the resolvers' own data. Build time only."""

from calculators.common.html import Html
from calculators.site.pictures import Look, arrow, box, die, line, picture, text
from rulespy.rustpnk.harm import HARM_NAMES, HARMS
from rulespy.rustpnk.momentum import SEIZE_COST
from rulespy.rustpnk.npc import harm_npc
from rulespy.rustpnk.results import RESULTS, read_result
from rulespy.words import counted, label_of, listed


def _results(action: str, holder: str) -> str:
    """The results of an action that always leave Momentum with this side."""
    sure = [r for r in RESULTS if all(each.momentum == holder for each in read_result(action, r).choices)]
    return " or ".join(label_of(result) for result in sure)


def _momentum() -> Html:
    lost, won = _results("attack", "enemies"), _results("defend", "players")
    seize = f"or Seize: {counted(SEIZE_COST, 'Action Point')}"
    return picture(
        "Momentum passes back and forth. The GM calls each swing, and these results are our suggestion.",
        f"While the players hold Momentum, one acts. {lost} passes it to the enemies. "
        f"Then one of them acts, and a player reacts. {won} wins it back, {seize}.",
        166,
        [
            box(2, 48, 138, 58, "solid"),
            text(71, 66, "Players", "big solid"),
            text(71, 88, "one of you acts", "solid"),
        ],
        [box(200, 48, 138, 58), text(269, 66, "Enemies", "big"), text(269, 88, "their target reacts")],
        [arrow((71, 46), (71, 24), (269, 24), (269, 44)), text(170, 10, lost, "bold")],
        [
            arrow((269, 108), (269, 124), (71, 124), (71, 110)),
            text(170, 139, won, "bold"),
            text(170, 157, seize),
        ],
    )


def _pools() -> Html:
    pools: list[tuple[str, str, Look, list[tuple[str, int]]]] = [
        ("PLUS", "+", "solid", [("Skill 2", 2), ("Weapon", 1), ("Cover", 1)]),
        ("MINUS", "−", "paper", [("Toughness 2", 2), ("Haste", 1)]),
    ]
    shapes = []
    for row, (name, sign, look, causes) in enumerate(pools):
        x, y = 84, 20 + row * 74
        shapes.append(text(0, y, f"{sum(count for _, count in causes)} {name}", "bold", "start"))
        for cause, count in causes:
            wide = count * 40 - 4
            shapes += [die(x + 18 + each * 40, y, sign, look, sides=6, size=36) for each in range(count)]
            shapes += [line((x, y + 25), (x + wide, y + 25)), text(x + wide // 2, y + 37, cause, "small")]
            x += wide + 40
    said = [
        f"{name}: {listed(f'{count} for {cause}' for cause, count in causes)}" for name, _, _, causes in pools
    ]
    return picture(
        "Everything that helps or hinders is a die. Roll both pools together.", ". ".join(said), 142, shapes
    )


def _ladder() -> Html:
    shapes = []
    for step, harm in enumerate(HARMS):
        x, y = 2 + step * 40, 2 + step * 38
        look: Look = "solid" if not step else "faint" if harm == HARMS[-1] else "tint"
        shapes.append(box(x, y, 150, 30, look, HARM_NAMES[harm]))
        if step:
            shapes += [arrow((x - 22, y - 6), (x - 22, y + 15), (x - 3, y + 15))]
    return picture(
        "Each box of Armour that you mark takes the hit one step down.",
        f"From worst to least: {listed(HARM_NAMES[harm] for harm in HARMS)}.",
        len(HARMS) * 38 - 4,
        shapes,
        text(2, 152, "Each arrow\nis one box", "soft", "start"),
    )


def _tallies() -> Html:
    base = 3
    states = [harm_npc(base, tallies=count) for count in range(harm_npc(base).maximum_wounds + 1)]
    pitch, shapes, said = 264 // len(states), [], []
    for count, npc in enumerate(states):
        x = 76 + count * pitch
        look: Look = "solid" if npc.defeated else "tint" if npc.may_flee else "paper"
        shapes.append(box(x + 2, 2, pitch - 4, 32, look, count))
        shapes.append(text(x + pitch // 2, 52, "–" if npc.defeated else npc.current_toughness, "big"))
        state = (
            "defeated" if npc.defeated else f"Toughness {npc.current_toughness}" + ", may flee" * npc.may_flee
        )
        said.append(f"{count} tallies: {state}")
    flees = next(count for count, npc in enumerate(states) if npc.may_flee)
    flee_x, end_x = [76 + count * pitch + pitch // 2 for count in (flees, len(states) - 1)]
    return picture(
        f"An ordinary enemy of Toughness {base}, from unhurt to defeated.",
        "; ".join(said),
        108,
        [text(0, 18, "Tallies", "small", "start"), text(0, 52, "Toughness", "small", "start"), shapes],
        [arrow((flee_x, 86), (flee_x, 68)), text(flee_x + 14, 98, "May flee", "bold", "end")],
        [arrow((end_x, 86), (end_x, 68)), text(340, 98, "Defeated", "bold", "end")],
    )


PICTURES = {"momentum": _momentum(), "pools": _pools(), "ladder": _ladder(), "tallies": _tallies()}
