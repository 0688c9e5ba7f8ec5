"""How the first fight draws a fighter's harm."""

from calculators.common.drawings import note
from calculators.common.html import Html
from calculators.red_markets.parts.drawings import wound_tracks
from rulespy.red_markets.fight.harm import health_of
from rulespy.red_markets.fight.state import Fight, Fighter


def harm_view(_fight: Fight, _was: Fighter, now: Fighter) -> Html:
    """The boxes of each location that is hurt."""
    wounds = [each for each in health_of(now).wounds if each.kill or each.stun]
    return wound_tracks("", wounds) if wounds else note("Unhurt")
