"""The HTML of what the fights have come to so far. It is painted apart from the inputs, many times a run."""

from collections.abc import Sequence

from calculators.common.buttons import tap_button
from calculators.common.drawings import note
from calculators.common.html import Html, flag, html
from calculators.engine.answer import figure, result
from calculators.match.inputs import Inputs
from calculators.match.setup import Setup
from rulespy.match.playing import MAX_ROUNDS
from rulespy.match.tally import Tally
from rulespy.odds import Chance, Ratio, decimal
from rulespy.words import counted


def share(tally: Tally, count: int) -> str:
    """How often something happened, to the whole percent. An estimate never reads as 0% or 100%."""
    percent = Ratio(count, tally.fights).scaled(100)
    if 0 < percent < 100:
        return f"{percent}%"
    # For what never happened, the interval runs from 0 to twice the margin.
    bound = 1 if 0 < count < tally.fights else -(-tally.margin_of(0).scaled(10000) // 50)
    return f">{100 - bound}%" if percent else f"<{bound}%"


def margin(tally: Tally, count: int) -> str:
    """Its margin in points, rounded up to a tenth."""
    return "±" + decimal(-(-tally.margin_of(count).scaled(10000) // 10) * 10)


def _beside(tally: Tally, count: int) -> str:
    """The margin to print beside a share. A bound such as <1% already holds its own."""
    return margin(tally, count) if 0 < count < tally.fights else ""


def answer_parts(
    inputs: Inputs, tallies: Sequence[Tally | None], wanted: int, stopped: bool, undoable: bool
) -> dict[str, Html]:
    """Each part by its name, from a tally for each job. `wanted` is all the fights that the jobs ask for."""
    main = tallies[0] if tallies else None
    first_rung = len(tallies) - len(inputs.ladder.jobs)
    undo = tap_button("↶", "undo", name="Undo") if undoable else None
    played = sum([each.fights for each in tallies if each])
    return {
        "verdict": _verdict(inputs.setup.refusal(), main, played, wanted, stopped, undo),
        "figures": _figures(main, inputs.setup) if main else html(""),
        "compared": _compared(inputs, main, tallies[1]) if inputs.comparison.job else html(""),
        "ladder": _ladder(inputs.ladder.name, tallies[first_rung:]),
    }


def verdict(
    headline: str, detail: object, *, tone: str = "plain", busy: bool = False, button: object = None
) -> Html:
    """The sentence. While it is `busy` changing, a screen reader waits."""
    return html(
        '<div class="rs-verdict rs-{}"><div role="status"{}><strong>{}</strong><span>{}</span></div>{}</div>',
        tone,
        flag('aria-busy="true"', busy),
        headline,
        detail,
        button,
    )


def _verdict(
    refusal: str, tally: Tally | None, played: int, wanted: int, stopped: bool, undo: Html | None
) -> Html:
    if refusal:
        return verdict("No answer", refusal, tone="warn", button=undo)
    left = played < wanted
    button = (tap_button("Go on", "go-on") if stopped else tap_button("Stop", "stop")) if left else None
    headline, detail = "Stopped" if stopped else "Playing…", "No fight has ended yet."
    if tally:
        rest = tally.fights - tally.won - tally.lost
        count = rest if 2 * rest > tally.fights else tally.won
        headline = f"{'Undecided' if count != tally.won else 'Party wins'} {share(tally, count)}"
        detail = f"Estimate {margin(tally, count)}, {counted(tally.fights, 'fight')}"
    return html(
        '{}{}<progress max="{}" value="{}" aria-label="Fights played"{}></progress>',
        verdict(headline, detail, busy=left and not stopped, button=[undo, button]),
        _split(tally),
        wanted,
        played,
        flag('class="rs-finished"', not left),
    )


def _split(tally: Tally | None) -> Html:
    """One bar: the party's wins from the left, the enemies' from the right, and a bracket for the margin."""
    if not tally:
        return html('<div class="rs-split"></div>')
    won, half = tally.a_wins.scaled(10000), tally.margin.scaled(10000)
    return html(
        '<div class="rs-split" role="img" aria-label="Party {}, enemies {}"><b style="width:{}%">{}</b>'
        '<b style="width:{}%">{}</b><i style="left:{}%;right:{}%"></i></div>',
        share(tally, tally.won),
        share(tally, tally.lost),
        decimal(won),
        "Party" if 4 * tally.won > tally.fights else None,
        decimal(tally.b_wins.scaled(10000)),
        "Enemies" if 4 * tally.lost > tally.fights else None,
        decimal(max(0, won - half)),
        decimal(max(0, 10000 - won - half)),
    )


def _cell(tally: Tally | None, count: int, key: str = "") -> Html:
    if not tally:
        return html("<td>…</td>")
    shown = html("<b>{}</b> <small>{}</small>", share(tally, count), _beside(tally, count))
    return html("<td>{}</td>", result(key, Chance(count, tally.fights) if key else None, shown))


def _table(head: Sequence[str], rows: Sequence[tuple[object, object]]) -> Html:
    return html(
        '<table class="rs-chances"><thead><tr>{}</tr></thead><tbody>{}</tbody></table>',
        [html('<th scope="col">{}</th>', each) if each else html("<td></td>") for each in head],
        [html('<tr><th scope="row">{}</th>{}</tr>', label, cells) for label, cells in rows],
    )


def _rounds(tally: Tally) -> str:
    return decimal(tally.rounds.scaled(10) * 10)


def _figures(tally: Tally, setup: Setup) -> Html:
    round_word, columns = setup.screen.rules.round_word, 1 + setup.plan.tells_death
    rest = tally.fights - tally.won - tally.lost
    tiles = [
        figure(key, f"{label} {_beside(tally, count)}", Chance(count, tally.fights), share(tally, count))
        for key, label, count in (
            ("a_wins", "Party wins", tally.won),
            ("b_wins", "Enemies win", tally.lost),
            ("undecided", "Undecided", rest),
        )
    ]
    people = [
        (name, [_cell(tally, tally.downs[at]), _cell(tally, tally.deaths[at])][:columns])
        for at, name in enumerate(tally.names)
    ]
    return html(
        '<div class="rs-parts">{}{}{}{}{}{}</div>',
        tiles,
        figure("rounds", round_word + "s, on average", tally.rounds, _rounds(tally)),
        figure("fights", "Fights played", tally.fights),
        figure("margin", "Margin, in points", tally.margin, margin(tally, tally.won)),
        _table(("", "Goes down", "Dead or dying")[: 1 + columns], people),
        note(
            "These are estimates: 19 times in 20, the true chance is within the margin. A fight is undecided"
            f" if nobody is left standing or can hurt anybody, or after {MAX_ROUNDS} {round_word.lower()}s."
        ),
    )


def _compared(inputs: Inputs, before: Tally | None, after: Tally | None) -> Html:
    both = before, after
    rows: list[tuple[object, object]] = [
        (
            "Party wins",
            [_cell(each, each.won if each else 0, key) for each, key in zip(both, ("", "compared_a_wins"))],
        ),
        ("Enemies win", [_cell(each, each.lost if each else 0) for each in both]),
        (
            inputs.setup.screen.rules.round_word + "s",
            [html("<td><b>{}</b></td>", _rounds(each) if each else "…") for each in both],
        ),
    ]
    for name in before.names if before else ():
        cells = [
            _cell(each, each.downs[each.names.index(name)]) if each and name in each.names else _cell(None, 0)
            for each in both
        ]
        rows.append((name + " goes down", cells))
    said = _difference(before, after) if before and after else "Playing…"
    return html("{}{}", note(f"{inputs.comparison.label}. {said}"), _table(("", "As it is", "Changed"), rows))


def _difference(before: Tally, after: Tally) -> str:
    change = after.a_wins.scaled(10000) - before.a_wins.scaled(10000)
    if change**2 <= before.margin.scaled(10000) ** 2 + after.margin.scaled(10000) ** 2:
        return "Any change to the party's chance is too small to tell from luck."
    points = counted(max(1, (abs(change) + 50) // 100), "point")
    return f"The party's chance {'rises' if change > 0 else 'falls'} by about {points}."


def _ladder(name: str, tallies: Sequence[Tally | None]) -> Html:
    if not tallies:
        return html("")
    rows = [
        (
            f"{at + 1} ×",
            [
                html('<td class="rs-rung">{}</td>', _split(each)),
                _cell(each, each.won if each else 0, f"against_{at + 1}"),
            ],
        )
        for at, each in enumerate(tallies)
    ]
    said = "Playing…"
    if all(tallies):
        beaten = ([bool(each and 2 * each.won > each.fights) for each in tallies] + [False]).index(False)
        reach = "even against" if beaten == len(tallies) else "against up to"
        said = f"The party wins more often than not {reach} {beaten} × {name}."
        if not beaten:
            said = f"The party wins no more than half its fights against even one {name}."
    return html("{}{}", note(said), _table(("", "", "Party wins"), rows))
