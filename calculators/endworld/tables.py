"""The tables and diagrams of EndWorld's pages."""

from calculators.common.html import Html, html
from calculators.common.table import Table
from rulespy.endworld.damage import MECH_ARMOR, PERSONAL_ARMOR, SHIELDS
from rulespy.endworld.defense import DEFLECTORS
from rulespy.endworld.malfunctions import MALFUNCTIONS, Malfunction
from rulespy.endworld.repair import REPAIR_MINUTES, REPAIR_OUTCOMES, REPAIR_THRESHOLDS
from rulespy.endworld.rounds import action_penalty
from rulespy.endworld.stress import STATUSES, STRESS_THRESHOLDS
from rulespy.endworld.weapons import MECH_WEAPONS, PERSONAL_WEAPONS, Weapon
from rulespy.words import counted, label_of, listed

_FAILURES = {"wears": "Wears", "blocks": "Block", "burns-out": "Block, is lost"}
_BREAKDOWNS = [label_of(status) for status in STATUSES[1:]]


def _weapon_row(weapon: Weapon) -> list[object]:
    traits = [
        ("Armor Piercing", weapon.armor_piercing),
        ("Rapid Fire", weapon.rapid_fire),
        (f"Blast {weapon.blast}", weapon.blast),
        ("Melee", weapon.melee),
        ("10s repeat", weapon.tens_repeat),
    ]
    name = weapon.name + "".join(f" (*{trait}*)" for trait, has in traits if has)
    return [name, weapon.damage, f"{weapon.minimum}/{weapon.optimum}/{weapon.drop}", weapon.heat]


def _effect(malfunction: Malfunction) -> str:
    if malfunction.unit == "penalty dice":
        return counted(malfunction.amount, "penalty die", "penalty dice")
    return f"{malfunction.amount} {malfunction.unit}".replace(" percent", "%")


def _threshold_bars() -> Html:
    """Each tech level's thresholds on one scale, so that the fragile ones are seen to be short."""
    longest = max(levels[-1] for _, levels in STRESS_THRESHOLDS)
    rows = []
    for tech, levels in STRESS_THRESHOLDS:
        spans = zip(STATUSES, (0, *levels), levels)
        bands = [
            html(
                '<i class="endworld-{}" style="width:{}%">{}</i>', status, (end - start) * 100 // longest, end
            )
            for status, start, end in spans
        ]
        rows.append(html("<span>{}</span><div>{}</div>", label_of(tech), bands))
    said = "; ".join(f"{label_of(tech)}: {listed(levels)}" for tech, levels in STRESS_THRESHOLDS)
    return html('<div class="endworld-bands" role="img" aria-label="Thresholds. {}">{}</div>', said, rows)


TABLES: dict[str, Table | Html] = {
    "actions": Table(
        ["Actions", "Penalty dice on each"], [[count, action_penalty(count)] for count in range(1, 5)]
    ),
    "mech-weapons": Table(
        ["Mech weapon", "Dmg", "Range, m", "Heat"], [_weapon_row(each) for each in MECH_WEAPONS]
    ),
    "personal-weapons": Table(
        ["Personal weapon", "Dmg", "Range, m"], [_weapon_row(each)[:3] for each in PERSONAL_WEAPONS]
    ),
    "deflectors": Table(["Deflector", "Defense"], [[name, f"+{value}"] for name, value in DEFLECTORS]),
    "shields": Table(
        ["Shield", "Protection", "Reboot"],
        [
            [
                name + (" (*Block*)" if shield.shield_blocks else ""),
                shield.shield,
                counted(rounds, "round") if rounds else "At once",
            ]
            for name, shield, rounds in SHIELDS
        ],
    ),
    "mech-armor": Table(
        ["Mech armor", "Protection", "On failing"],
        [[name, armor.protection, _FAILURES[armor.failure]] for name, armor in MECH_ARMOR],
    ),
    "personal-armor": Table(
        ["Personal armor", "Protection", "Structure"],
        [[name, armor.protection, armor.structure] for name, armor in PERSONAL_ARMOR],
    ),
    "thresholds": Table(
        ["Tech", listed(_BREAKDOWNS)],
        [[label_of(tech), listed(levels)] for tech, levels in STRESS_THRESHOLDS],
    ),
    "threshold-bars": _threshold_bars(),
    "malfunctions": Table(
        ["Malfunction", "Effect", "On"],
        [[each.name, _effect(each), each.applies_to] for each in MALFUNCTIONS],
    ),
    "repair-times": Table(
        ["Minutes", "Penalty dice"], [[minutes, dice] for dice, minutes in enumerate(REPAIR_MINUTES)]
    ),
    "repair-thresholds": Table(
        ["Tech", "Repair thresholds"],
        [[label_of(tech), listed(levels)] for tech, levels in REPAIR_THRESHOLDS],
    ),
    "repair-outcomes": Table(["Degrees", "The system"], list(enumerate(REPAIR_OUTCOMES))),
}
