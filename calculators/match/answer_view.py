"""The HTML of what the fights have come to so far. It is painted apart from the inputs, many times a run."""

from collections.abc import Sequence

from calculators.common.buttons import tap_button
from calculators.common.drawings import note
from calculators.common.html import Html, flag, html
from calculators.match.fairness_view import fairness_view
from calculators.match.inputs import Inputs
from calculators.match.runs import Runs
from calculators.match.setup import Setup
from calculators.match.shares import beside, hooked, margin, share
from rulespy.match.playing import MAX_ROUNDS
from rulespy.match.tally import Tally
from rulespy.odds import Chance, decimal
from rulespy.words import counted


def answer_parts(inputs: Inputs, runs: Runs, stopped: bool, undoable: bool) -> dict[str, Html]:
    """Each part by its name."""
    undo = tap_button("↶", "undo", name="Undo") if undoable else None
    return {
        "verdict": _verdict(inputs.setup.refusal(), runs, stopped, undo),
        "figures": _figures(runs.main, inputs.setup) if runs.main else html(""),
        "compared": _compared(inputs, runs.main, runs.compared) if inputs.comparison.job else html(""),
        "fairness": fairness_view(inputs, runs.against, runs.searching),
    }


def verdict(
    headline: object, detail: object, *, tone: str = "plain", busy: bool = False, button: object = None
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


def _verdict(refusal: str, runs: Runs, stopped: bool, undo: Html | None) -> Html:
    if refusal:
        return verdict("No answer", refusal, tone="warn", button=undo)
    tally, left = runs.main, not runs.finished
    button = (tap_button("Go on", "go-on") if stopped else tap_button("Stop", "stop")) if left else None
    headline: object = "Stopped" if stopped else "Playing…"
    if tally:
        rest = tally.fights - tally.won - tally.lost
        label, count = ("Undecided", rest) if 2 * rest > tally.fights else ("Party wins", tally.won)
        headline = html("{} {} <small>{}</small>", label, share(tally, count), beside(tally, count))
    detail = _fear(tally) if tally else "No fight has ended yet."
    return html(
        '{}{}<progress max="{}" value="{}" aria-label="Fights played"{}></progress>',
        verdict(headline, detail, busy=left and not stopped, button=[undo, button]),
        _split(tally),
        runs.wanted,
        runs.played,
        flag('class="rs-finished"', not left),
    )


def _fear(tally: Tally) -> Html:
    """The worst that befalls the party often enough to matter, and whom it befalls most."""
    deadly = 100 * tally.any_death >= tally.fights
    anyone, counts = (tally.any_death, tally.deaths) if deadly else (tally.any_down, tally.downs)
    what, most = "dead or dying" if deadly else "goes down", max(counts)
    name = tally.names[counts.index(most)]
    several = len(counts) > 1
    return html(
        '<b class="rs-fear{}">{} {} {}</b>{}',
        " rs-bad" if deadly else "",
        "Someone" if several else name,
        what,
        share(tally, anyone),
        f"Most often {name}: {share(tally, most)}" if several and most else None,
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
    shown = html("<b>{}</b> <small>{}</small>", share(tally, count), beside(tally, count))
    return html("<td>{}</td>", hooked(key, Chance(count, tally.fights), shown) if key else shown)


def _table(head: Sequence[str], rows: Sequence[tuple[object, object]]) -> Html:
    return html(
        '<table class="rs-chances"><thead><tr>{}</tr></thead><tbody>{}</tbody></table>',
        [html('<th scope="col">{}</th>', each) if each else html("<td></td>") for each in head],
        [html('<tr><th scope="row">{}</th>{}</tr>', label, cells) for label, cells in rows],
    )


def _rounds(tally: Tally) -> str:
    return decimal(tally.rounds.scaled(10) * 10)


def _figures(tally: Tally, setup: Setup) -> Html:
    round_word, columns = setup.screen.rules.round_word.lower(), 1 + setup.plan.tells_death
    rest = tally.fights - tally.won - tally.lost
    people = [
        (name, [_cell(tally, tally.downs[at]), _cell(tally, tally.deaths[at])][:columns])
        for at, name in enumerate(tally.names)
    ]
    if len(people) > 1:
        anyone = [_cell(tally, tally.any_down, "any_down"), _cell(tally, tally.any_death, "any_death")]
        people.append(("Anyone", anyone[:columns]))
    return html(
        '{}<p class="rs-hint">Estimated from {}, of {} {}s on average. The party wins {} {}, the enemies'
        " {}, and {} are undecided: nobody stands or can hurt anybody, or {} {}s pass. 19 times in 20, the"
        " true chance is within the margin.</p>",
        _table(("", "Goes down", "Dead or dying")[: 1 + columns], people),
        hooked("fights", tally.fights, counted(tally.fights, "fight")),
        hooked("rounds", tally.rounds, _rounds(tally)),
        round_word,
        hooked("a_wins", tally.a_wins, share(tally, tally.won)),
        hooked("margin", tally.margin, f"({margin(tally, tally.won)})"),
        hooked("b_wins", tally.b_wins, share(tally, tally.lost)),
        hooked("undecided", tally.undecided, share(tally, rest)),
        MAX_ROUNDS,
        round_word,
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
