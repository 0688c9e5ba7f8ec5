"""Steps that browser tests share."""

import json


def ready(page, name):
    """The calculator, tracker or match of this name, unfolded, once Python is answering."""
    widget = page.locator(f':is(rules-calculator, rules-fight, rules-match)[name="{name}"]').first
    widget.evaluate("widget => widget.closest('details')?.setAttribute('open', '')")
    page.locator(f'[name="{name}"][data-state="ready"]').first.wait_for()
    return widget


def visit(page, name, query=""):
    """Opens a calculator's own page."""
    settled(page)
    page.goto(f"calculators/{name}/{'?' + query if query else ''}")
    return ready(page, name)


def follow_link(page, address, calculator=None):
    """Taps a link as a rules page would hold it, so that the page stays loaded and Python keeps running."""
    page.evaluate(
        """([href, calculator]) => {
            const link = Object.assign(document.createElement("a"), { href });
            if (calculator) link.dataset.try = calculator;
            document.body.append(link);
            link.click();
            link.remove();
        }""",
        [address, calculator],
    )


def settled(page):
    """Waits until Python has answered every tap so far."""
    page.wait_for_function("!document.querySelector('[data-state=busy]')")


def stopped(page):
    """The page's match, stopped as soon as it has an answer."""
    page.wait_for_function(
        "document.querySelector('[data-result=a_wins]') && !document.querySelector('[data-do=stop]')?.click()"
    )
    page.locator("rules-match[data-state=ready]").wait_for()
    return page.locator("rules-match")


def results(widget):
    settled(widget.page)
    found = widget.locator("[data-result]").evaluate_all(
        "all => all.map(e => [e.dataset.result, e.dataset.value])"
    )
    return {key: json.loads(value) for key, value in found}


def go_offline(page, host):
    """Waits for the offline copy, then takes away the server and the browser's own cache."""
    page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
    page.wait_for_function("navigator.serviceWorker.controller")
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


def small_targets(widget):
    """The visible controls that are under 44 px either way."""
    return widget.locator("button, input, select, summary, [role=button]").evaluate_all(
        """all => all.filter(e => e.checkVisibility()).filter(e => {
            const box = e.getBoundingClientRect();
            return box.width < 43.5 || box.height < 43.5;
        }).map(e => e.outerHTML.slice(0, 120))"""
    )
