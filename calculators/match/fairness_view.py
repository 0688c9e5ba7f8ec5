"""The HTML of the search for a fair fight: its answer, and both risks for each number that was tried."""

from collections.abc import Mapping

from calculators.common.buttons import chips, tap_button
from calculators.common.html import Html, flag, html
from calculators.match.inputs import Inputs
from calculators.match.shares import beside, hooked, share
from rulespy.match.fairness import Search
from rulespy.match.tally import Tally
from rulespy.odds import Chance, decimal


def fairness_view(inputs: Inputs, tallies: Mapping[int, Tally], searching: bool) -> Html:
    """Empty while there is no search."""
    search = inputs.fairness.search
    if not search:
        return html("")
    answer = None if searching else search.answer(tallies)
    feared = "A death" if inputs.setup.plan.tells_death else "Someone down"
    rows = [
        html(
            '<tr{}><th scope="row">{} ×</th>{}{}</tr>',
            flag('class="rs-found"', count == answer),
            count,
            _bar(tallies[count], tallies[count].won, search.wins, "good", f"against_{count}"),
            _bar(tallies[count], search.feared(tallies[count]), search.deaths, "bad", f"risk_{count}"),
        )
        for count in sorted(tallies)
    ]
    changes = answer and inputs.fairness.lines(answer) != inputs.setup.sides["b"].lines
    drops = len(inputs.setup.sides["b"].lines) > 1 and not inputs.fairness.form.values["others"]
    use = tap_button(f"Use {'only ' * drops}{answer} × {search.name}", "use-count", "b", answer)
    return html(
        '<p role="status">{}</p>{}<table class="rs-chances rs-risks"><thead><tr><td></td>'
        '<th scope="col">Party wins</th><th scope="col">{}</th></tr></thead><tbody>{}</tbody></table>'
        '<p class="rs-hint">The marks are your limits. Most fights go to the numbers near the answer.</p>',
        "Searching…" if answer is None else hooked("fair", answer, _said(search, answer, tallies, feared)),
        chips(use) if changes else None,
        feared,
        rows,
    )


def _said(search: Search, answer: int, tallies: Mapping[int, Tally], feared: str) -> Html:
    headline = f"{answer} × {search.name} is fair." if answer else f"Even one {search.name} is too dangerous."
    more, why = tallies.get(answer + 1), "No more were tried."
    if more and 100 * more.won < search.wins * more.fights:
        why = f"Against {answer + 1}, the party wins {share(more, more.won)}."
    elif more:
        why = f"Against {answer + 1}, {share(more, search.feared(more))} of fights end with {feared.lower()}."
    return html("<b>{}</b> {}", headline, why)


def _bar(tally: Tally, count: int, limit: int, tone: str, key: str) -> Html:
    chance = Chance(count, tally.fights)
    return html(
        '<td>{}<div class="rs-risk rs-{}"><b style="width:{}%"></b><i style="left:{}%"></i></div></td>',
        hooked(key, chance, html("<b>{}</b> <small>{}</small>", share(tally, count), beside(tally, count))),
        tone,
        decimal(chance.scaled(10000)),
        limit,
    )
