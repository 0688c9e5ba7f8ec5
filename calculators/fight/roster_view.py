"""The HTML of the roster: a row for each fighter, with the chance to hit on each foe's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.html import Html, flag, html
from calculators.fight.hand import action_button, edit_button
from rulespy.fight.state import SIDES, foes

if TYPE_CHECKING:
    from calculators.fight.screen import AnyScreen, Fight, Fighter


def roster_view(screen: AnyScreen, fight: Fight, prefix: str) -> Html:
    """Those who stand, in order, and a fold for those who are out."""
    up = screen.rules.up(fight)
    against = [each["id"] for each in foes(fight, up)] if up and not up["out"] else []
    rows: list[Html] = []
    folded: list[Html] = []
    for fighter in fight["fighters"]:
        chip = _attack_chip(screen, fight, up, fighter) if up and fighter["id"] in against else None
        row = _row(screen, fight, fighter, prefix, fighter is up, chip)
        (folded if fighter["out"] and fighter is not up else rows).append(row)
    fold = html(
        '<details class="rs-fold" id="{}-out"><summary>Out of the fight: {}</summary>'
        '<ol class="rs-roster">{}</ol></details>',
        prefix,
        len(folded),
        folded,
    )
    return html('<ol class="rs-roster" id="{}-roster">{}</ol>{}', prefix, rows, fold if folded else None)


def _attack_chip(screen: AnyScreen, fight: Fight, up: Fighter, foe: Fighter) -> Html | None:
    attack = screen.rules.attack_on(fight, up, foe)
    if attack is None:
        return None
    chance, allowed = screen.rules.chance(fight, attack)
    return html(
        '<button type="button" class="rs-button rs-chance{}" data-attack data-do="attack" data-key="{}"'
        ' aria-label="Attack {}{}{}">{}</button>',
        "" if allowed else " rs-refused",
        foe["id"],
        foe["name"],
        f", {chance} to hit" if chance else "",
        "" if allowed else ", if the GM allows it",
        chance or "Attack",
    )


def _row(
    screen: AnyScreen, fight: Fight, fighter: Fighter, prefix: str, is_up: bool, chip: Html | None
) -> Html:
    row, ident, side = screen.row(fight, fighter), fighter["id"], fighter["side"]
    marked, boxes = row.harm
    marked = max(0, min(marked, boxes))
    if side == "none":
        buttons = [edit_button(fighter, label, {"side": code}, "rs-offer") for code, label in SIDES[:2]]
    else:
        buttons = [
            action_button(
                f"{move.label}, {fighter['name']}",
                dict(move.action, actor=ident),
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
        "</button>{10}{11}</li>",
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
        chip,
    )
