"""The dice tray: it names the roll that it waits for, and takes its faces or a number called out."""

from collections.abc import Iterable, Sequence

from calculators.common.html import Html, flag, html
from rulespy.dice import Throw
from rulespy.words import counted

# As many keys as fit a phone beside "Other", and as many faces as fit beside "12 more dice".
_LIKELY_TOTALS = 6
_FACES_SHOWN = 10


def tray_view(
    throw: Throw,
    faces: Sequence[int],
    prefix: str,
    *,
    note: str = "",
    roll: str = "Roll",
    erasable: bool = False,
) -> Html:
    """The tray for one throw. It sends the taps `face`, `erase`, `roll` and `call`.

    Put it at the foot of the screen. Its keys are its last two rows, so they stay in one place.

    Args:
        throw: The dice that are wanted.
        faces: Those entered so far.
        prefix: Keeps its ids apart from others on the page.
        note: Stands in place of the count of dice that are due.
        roll: The label of the key that rolls.
        erasable: Erase has something to take back even with no faces, such as a die of the throw before.
    """
    # One die's face is its total.
    called = "" if throw.called == "total" and throw.count == 1 else throw.called
    return html(
        '<div class="rs-tray" id="{}-tray" role="group" aria-label="Dice tray"><div aria-live="polite">'
        '<p class="rs-tray-name"><b>{}:</b> {}d{}{}</p><p class="rs-tray-due">{}<span>{}</span></p></div>{}'
        '<div class="rs-tray-keys">{}<button type="button" class="rs-button" data-do="erase"'
        ' aria-label="Erase the last die"{}>⌫</button>'
        '<button type="button" class="rs-button rs-primary" data-do="roll">{}</button></div></div>',
        prefix,
        throw.label,
        throw.count,
        throw.sides,
        ", " + throw.goal if throw.goal else "",
        _faces_view(faces),
        note or _due(throw, faces, called),
        _calls_view(throw, prefix, bool(faces)) if called else None,
        _keys(
            html(
                '<button type="button" data-do="face" data-text="@">'
                '<span class="rs-die rs-d{} rs-{}">@</span></button>',
                throw.sides,
                throw.colour or "plain",
            ),
            range(1, throw.sides + 1),
        ),
        flag("disabled", not (faces or erasable)),
        roll,
    )


def _due(throw: Throw, faces: Sequence[int], called: str) -> str:
    missing = throw.missing(faces)
    if faces:
        return counted(missing, "more die", "more dice") if missing > 0 else ""
    if called == "successes":
        return "How many successes? Or tap each die."
    if called == "reading":
        return "The reading, before any + or −? Or each die."
    if called:
        return "Sum of the dice, before any + or −? Or each die."
    return "Tap the die, or Roll." if missing == 1 else f"Tap {missing} dice, or Roll."


def _faces_view(faces: Sequence[int]) -> Html:
    shown = " ".join([str(face) for face in faces[-_FACES_SHOWN:]])
    return html("<b>{}{}</b> ", "… " if len(faces) > _FACES_SHOWN else "", shown)


def _calls_view(throw: Throw, prefix: str, begun: bool) -> Html:
    """A key for each number that may be called. Once faces are going in, a slip must not replace them."""
    key = '<button type="button" class="rs-button" data-do="call" data-text="@" aria-label="{}"{}>@</button>'
    off = flag("disabled", begun)
    if throw.called == "successes":
        most = 2 * throw.count + (4 if throw.explodes else 0)
        return html(
            '<div class="rs-tray-calls">{}</div>', _keys(html(key, "@ successes", off), range(most + 1))
        )
    totals = throw.totals
    what = "Reading" if throw.called == "reading" else "Sum"
    first = (totals[0] + totals[-1] - _LIKELY_TOTALS) // 2 + 1
    close = html(' popovertarget="{}-totals" popovertargetaction="hide"', prefix)
    return html(
        '<div class="rs-tray-calls rs-tray-likely">{0}'
        '<button type="button" class="rs-button" popovertarget="{1}-totals"{2}>Other</button></div>'
        '<div class="rs-tray-totals" id="{1}-totals" popover><p><b>{6} of the {3} dice, before any + or −</b>'
        '<button type="button" class="rs-button"{4}>Close</button></p><div>{5}</div></div>',
        _keys(html(key, what + " of @", off), range(first, first + _LIKELY_TOTALS)),
        prefix,
        off,
        throw.count,
        close,
        _keys(html(key, what + " of @", close), totals),
        what,
    )


def _keys(key: Html, numbers: Iterable[int]) -> Html:
    # Filled by replacing, as a template for each key is slow on a phone.
    return Html("".join([key.text.replace("@", str(number)) for number in numbers]))
