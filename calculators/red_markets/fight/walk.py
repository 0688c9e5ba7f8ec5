"""How the first fight draws a fighter's harm."""

from calculators.common.drawings import body
from calculators.common.html import Html
from calculators.red_markets.parts.drawings import wounded_part
from rulespy.red_markets.fight.harm import health_of
from rulespy.red_markets.fight.state import Fight, Fighter


def harm_view(_fight: Fight, _was: Fighter, now: Fighter) -> Html:
    """The body, with each location's boxes."""
    return body("Wounds", [wounded_part(each) for each in health_of(now).wounds])
