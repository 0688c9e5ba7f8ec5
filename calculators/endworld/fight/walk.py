"""How the first fight draws a fighter's harm."""

from calculators.common.drawings import note
from calculators.common.html import Html, html
from calculators.endworld.parts.sectors import system_meter
from rulespy.endworld.fight import bodies
from rulespy.endworld.fight.state import Fight, Fighter
from rulespy.endworld.stress import sector_stress


def harm_view(_fight: Fight, _was: Fighter, now: Fighter) -> Html:
    """Each system in a sector that has stress, against its thresholds."""
    stressed = [
        sector_stress(bodies.as_sector(each)) for each in now["sectors"] if bodies.stress_of(each) > 0
    ]
    return html(
        "{}", [system_meter(system) for each in stressed for system in each.systems] or note("No stress")
    )
