"""How the first fight draws a fighter's harm."""

from dataclasses import replace

from calculators.common.drawings import note
from calculators.common.html import Html, html
from calculators.endworld.parts.sectors import system_meter
from rulespy.endworld.fight import bodies
from rulespy.endworld.fight.state import Fight, Fighter
from rulespy.endworld.stress import sector_stress


def harm_view(_fight: Fight, _was: Fighter, now: Fighter) -> Html:
    """Each system in a sector that has stress, against its thresholds."""
    meters = [
        system_meter(replace(system, name=f"{sector['name']}, {system.name}"))
        for sector in now["sectors"]
        if bodies.stress_of(sector) > 0
        for system in sector_stress(bodies.as_sector(sector)).systems
    ]
    return html("{}", meters or note("No stress"))
