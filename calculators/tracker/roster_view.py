"""The HTML of the roster: a row for each fighter, with the chance to hit on each foe's."""

from calculators.common.html import Html, flag, html
from calculators.sheet.action_dialog_view import whole_percent
from calculators.sheet.buttons import action_button, edit_button
from calculators.sheet.screen import AnyScreen, Fight, Fighter
from rulespy.fight.state import SIDES, foes

# A scene or an unfinished dialog may stand above the first row.
_SPARE_ROWS = 3


class Roster:
    """The rows of one state of a fight. Each chance is worked out once, when its row is first in sight."""

    def __init__(self, screen: AnyScreen, fight: Fight, prefix: str) -> None:
        self._rules, self._fight, self._prefix = screen.rules, fight, prefix
        self._up = up = screen.rules.up(fight)
        self._rows = [(each, _row(screen, fight, each, prefix, each is up)) for each in fight["fighters"]]
        against = foes(fight, up) if up and not up["out"] else []
        self._attacks = {each["id"]: screen.rules.attack_on(fight, up, each) for each in against if up}
        self._chips: dict[str, Html] = {}

    def view(self, first: int, last: int) -> Html:
        """Those who stand, in order, and a fold for the rest. Rows `first` to `last` are in sight."""
        rows: list[Html] = []
        folded: list[Html] = []
        for fighter, row in self._rows:
            chip = self._chip(fighter, first - _SPARE_ROWS <= len(rows) <= last)
            (folded if fighter["out"] and fighter is not self._up else rows).append(
                html("{}{}</li>", row, chip)
            )
        fold = html(
            '<details class="rs-fold" id="{}-out"><summary>Out of the fight: {}</summary>'
            '<ol class="rs-roster">{}</ol></details>',
            self._prefix,
            len(folded),
            folded,
        )
        return html(
            '<ol class="rs-roster" id="{}-roster">{}</ol>{}', self._prefix, rows, fold if folded else None
        )

    def _chip(self, foe: Fighter, in_sight: bool) -> Html | None:
        ident, attack = foe["id"], self._attacks.get(foe["id"])
        if attack is None or ident in self._chips:
            return self._chips.get(ident)
        chance, allowed = self._rules.chance(self._fight, attack) if in_sight else (None, True)
        percent = whole_percent(chance) if chance else ""
        chip = html(
            '<button type="button" class="rs-button rs-chance{}" data-attack data-do="attack" data-key="{}"'
            ' aria-label="Attack {}{}{}"{}>{}</button>',
            "" if allowed else " rs-refused",
            ident,
            foe["name"],
            f", {percent} to hit" if chance else "",
            "" if allowed else ", if the GM allows it",
            flag("data-later", not in_sight),
            percent or "Attack",
        )
        if in_sight:
            self._chips[ident] = chip
        return chip


def _row(screen: AnyScreen, fight: Fight, fighter: Fighter, prefix: str, is_up: bool) -> Html:
    """All of a row before its chance."""
    row, ident, side = screen.row(fight, fighter), fighter["id"], fighter["side"]
    marked, boxes = row.harm
    marked = max(0, min(marked, boxes))
    if side == "none":
        buttons = [edit_button(fighter, label, {"side": code}, "rs-offer") for code, label in SIDES[:2]]
    else:
        buttons = [
            action_button(
                f"{move.label}, {fighter['name']}",
                move.offered_to(fighter),
                "rs-offer",
                shown=move.label,
            )
            for move in screen.offers(fight, fighter)[:1]
        ]
    done = not is_up and ident in fight["acted"] and not fighter["out"]
    return html(
        '<li id="{0}-{1}-row" data-fighter="{1}" data-side="{2}"{3}{4}>'
        '<button type="button" class="rs-fighter" data-do="show" data-text="{1}">'
        '<span class="rs-side" role="img" aria-label="{5}"></span><b>{6}</b>'
        '<span class="rs-harm" role="img" aria-label="{7}">{8}</span><span class="rs-tags">{9}</span>'
        "</button>{10}",
        prefix,
        ident,
        side,
        flag('aria-current="true"', is_up),
        flag('class="rs-done"', done),
        dict(SIDES)[side] + ", has acted" * done,
        fighter["name"],
        f"harm {marked} of {boxes}" if marked else "unhurt",
        Html('<i class="rs-full"></i>' * marked + "<i></i>" * (boxes - marked)),
        [html('<i class="rs-{}">{}</i> ', tone, text) for text, tone in row.tags],
        buttons,
    )
