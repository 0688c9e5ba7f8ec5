"""The pictures of EndWorld's pages, from the resolvers' own data. Build time only."""

from calculators.common.html import Html
from calculators.endworld.parts.sector_map import draw_map
from calculators.site.pictures import Look, arrow, box, captioned, die, line, odds, order, picture, text
from rulespy.endworld.counting import SIDES
from rulespy.endworld.maps import HUMANOID, MECH
from rulespy.endworld.rounds import Declaration, order_actions
from rulespy.endworld.selectors import keep_dice, make_check, read_dice, reading
from rulespy.endworld.targeting import DEFENDER_TOP
from rulespy.endworld.weapons import WEAPONS, range_modifier
from rulespy.words import listed, number, signed


def _reading() -> Html:
    rolled, selectors = [9, 3, 5, 8, 3], {2: "Skill", 4: "Attribute"}
    kept = keep_dice(rolled, 0).kept
    result = read_dice(list(selectors), rolled, 0)
    shapes = [text(0, 22, "Roll", "bold", "start"), text(0, 104, "Sort", "bold", "start")]
    for place, (face, lined_up) in enumerate(zip(rolled, kept), 1):
        x = 20 + place * 58
        shapes += [
            die(x, 22, face),
            text(x, 73, place, "bold" if place in selectors else "soft"),
            die(x, 104, lined_up, "solid" if place in selectors else "paper"),
        ]
        if place in selectors:
            shapes += [arrow((x, 146), (x, 129)), text(x, 158, f"{selectors[place]} {place}")]
    read = " + ".join(str(reading(selector, kept)) for selector in selectors)
    return picture(
        "Each selector points at one die, counting from the lowest. Higher selectors read higher dice.",
        f"The dice {listed(rolled)} are sorted to {listed(kept)}. "
        f"Selectors {listed(selectors)} read {read} = {result}.",
        210,
        shapes,
        arrow((194, 46), (194, 61)),
        text(0, 192, "Add", "bold", "start"),
        box(134, 176, 120, 32, "solid", f"{read} = {result}"),
    )


def _bonus() -> Html:
    selectors, target = [3, 2], 10
    return odds(
        f"The chance that selectors 3 and 2 reach {target}.",
        "Penalty (−) and bonus (+) dice",
        [
            (signed(net) if net else 0, make_check(selectors, bonus=net).distribution.at_least(target))
            for net in range(-3, 4)
        ],
        0,
    )


def _resonance() -> Html:
    faces, pitch = range(1, SIDES + 1), 34
    split = DEFENDER_TOP * pitch
    rolled = [2, 2, 2, 7, 7]
    roll = keep_dice(rolled, 0)
    low, high = roll.amplitude(1, DEFENDER_TOP), roll.amplitude(DEFENDER_TOP + 1, SIDES)

    def look(face: int) -> Look:
        return "tint" if face <= DEFENDER_TOP else "solid"

    return picture(
        "Low matches move the hit for the defender, and high ones for the attacker.",
        f"Faces 1 to {DEFENDER_TOP} are the defender's, and the rest the attacker's. "
        f"The dice {listed(rolled)} give the defender {low} shifts and the attacker {high}.",
        148,
        [
            text(split // 2, 8, "Defender's faces", "bold"),
            text((split + 340) // 2, 8, "Attacker's faces", "bold"),
        ],
        [die(face * pitch - pitch // 2, 38, face, look(face), size=30) for face in faces],
        line((0, 64), (340, 64)),
        [die(x, 96, face, look(face)) for x, face in zip((40, 85, 130, 232, 277), rolled)],
        [text(85, 134, f"Three alike: {low} shifts"), text(255, 134, f"A pair: {high} shift")],
    )


def _range() -> Html:
    weapon = next(each for each in WEAPONS if each.name == "Rocket Pod")
    edges = [0, weapon.minimum, *(weapon.optimum + drops * weapon.drop for drops in range(4))]
    shapes, said = [], []
    for near, far in zip(edges, edges[1:]):
        found = range_modifier(
            (near + far) // 2, optimum=weapon.optimum, drop=weapon.drop, minimum=weapon.minimum
        )
        left, right = [2 + each * 320 // edges[-1] for each in (near, far)]
        effect = f"{found.penalty_dice} penalty die" if found.penalty_dice else number(found.modifier)
        top = 52 if found.penalty_dice else 30 - found.modifier * 14
        best = not (found.penalty_dice or found.modifier)
        words = "" if found.penalty_dice else "No modifier" if best else effect
        shapes += [
            box(left + 1, top, right - left - 2, 100 - top, "solid" if best else "tint", words),
            text(right, 113, far, "small"),
        ]
        if found.penalty_dice:
            shapes += [text(0, 9, f"Too close: {effect}", "small", "start"), arrow((16, 21), (16, 48))]
        said.append(f"{near} to {far} m: {effect}")
    return picture(
        f"A {weapon.name} has minimum {weapon.minimum}, optimum {weapon.optimum} and drop {weapon.drop}.",
        "; ".join(said),
        140,
        shapes,
        text(170, 131, "Metres to the target", "soft"),
    )


def _round() -> Html:
    declared = [
        Declaration("Lancer attacks", True, 11),
        Declaration("Tank attacks", True, 15),
        Declaration("Scout dodges", False, 4),
    ]
    turns: list[tuple[str, str, Look]] = [("All choose", "before anything resolves", "paper")]
    for each in [turn.declaration for turn in order_actions(declared).turns]:
        why = f"Result {each.result}" + ", not offensive" * (not each.offensive)
        turns.append((each.name, why, "solid" if each.offensive else "tint"))
    return order(
        "One round for three mechs. The Scout's low roll does not matter, as a dodge is not offensive.",
        turns,
        "Next round: choose again",
    )


PICTURES = {
    "reading": _reading(),
    "bonus": _bonus(),
    "resonance": _resonance(),
    "range": _range(),
    "round": _round(),
    "mech": captioned("Aim at a facing sector. Each line is one shift.", draw_map(MECH)),
    "humanoid": captioned("A person's zones. Each line is one shift.", draw_map(HUMANOID)),
}
