"""Every resolver refuses what the rules cannot use, and names the argument."""

import pytest

from rulespy import RulesError
from rulespy import endworld as ew

GUN = ew.Weapon("Gun", 5, 0, 100, 0)
PAIR = [3, 3, 5, 8, 9]
LINK = [("A", "B")]


@pytest.mark.parametrize(
    ("field", "row", "call"),
    [
        ("selectors", None, lambda: ew.make_check([])),
        ("selectors", None, lambda: ew.make_check([11])),
        ("selectors", None, lambda: ew.make_check([1] * 5)),
        ("bonus", None, lambda: ew.make_check([1], bonus=9999)),
        ("dice", None, lambda: ew.make_check([1], PAIR, bonus=1)),
        ("dice", None, lambda: ew.make_check([1], [1, 2, 3, 4, 11])),
        ("actions", None, lambda: ew.make_check([1], actions=0)),
        ("name", 1, lambda: ew.order_actions([ew.Declaration("Tank"), ew.Declaration(" ")])),
        ("offensive", 0, lambda: ew.order_actions([ew.Declaration("Tank", "no")])),
        ("distance", None, lambda: ew.resolve_attack([1], GUN, distance=101)),
        ("minimum", None, lambda: ew.range_modifier(5, minimum=9, optimum=8, drop=1)),
        ("weapon", None, lambda: ew.resolve_attack([1], "Railgun")),
        ("second_shot", None, lambda: ew.resolve_attack([1], GUN, second_shot=True)),
        ("called", None, lambda: ew.resolve_attack([1], GUN, called=6)),
        ("armor_dice", None, lambda: ew.resolve_attack([1], GUN, armor_dice=[1])),
        ("dodge", None, lambda: ew.total_defense(dodge=-1)),
        ("damage", None, lambda: ew.take_damage(1.5)),
        ("protection", None, lambda: ew.take_damage(1, ew.Layers(protection=11))),
        ("heat", None, lambda: ew.sector_stress(ew.Sector(heat=-1))),
        ("tech", 0, lambda: ew.sector_stress(ew.Sector(systems=[ew.System("Radar", "alien")]))),
        (
            "thresholds",
            0,
            lambda: ew.sector_stress(ew.Sector(systems=[ew.System("Radar", thresholds=[9, 9, 20])])),
        ),
        ("malfunctions", None, lambda: ew.stack_malfunctions(["rust"])),
        ("haste", None, lambda: ew.repair_system([1], "base", haste=6)),
        ("aim", None, lambda: ew.place_hit(aim="Head")),
        ("called", None, lambda: ew.place_hit(called=["Head"])),
        ("called", None, lambda: ew.place_hit(called=["Limbs", "outward"])),
        ("defender", None, lambda: ew.place_hit(defender=["Limbs"])),
        ("defender", None, lambda: ew.place_hit(PAIR, defender=["outward"])),
        ("attacker", None, lambda: ew.place_hit(PAIR, attacker=["Limbs"])),
        ("sectors", None, lambda: ew.place_hit(body=ew.SectorMap(["A", "a"], [], ["A"]))),
        ("links", None, lambda: ew.place_hit(body=ew.SectorMap(["A", "B", "C"], LINK, ["A"]))),
        ("facing", None, lambda: ew.place_hit(body=ew.SectorMap(["A", "B"], LINK, ["C"]))),
        ("roll", None, lambda: ew.snipe(5, optimum=9, drop=1, selectors=[1], dice=PAIR, roll=4)),
        ("selectors", None, lambda: ew.snipe(5, optimum=9, drop=1, dice=PAIR)),
        ("rolls", None, lambda: ew.tactical_interval([4, 5])),
        ("share", None, lambda: ew.tactical_interval([4, 5, 6], share=101)),
    ],
)
def test_is_refused(field, row, call):
    with pytest.raises(RulesError) as refused:
        call()
    assert (refused.value.field, refused.value.row) == (field, row)
