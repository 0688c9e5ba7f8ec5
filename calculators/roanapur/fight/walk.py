"""How the first fight draws a fighter's harm."""

from calculators.common.html import Html
from calculators.roanapur.parts.drawings import health_boxes
from rulespy.roanapur.fight.state import Fight, Fighter


def harm_view(_fight: Fight, _was: Fighter, now: Fighter) -> Html:
    """The health track."""
    return health_boxes(now["bashing"], now["lethal"])
