"""What players may know of a fight. Their view and the default copied log are drawn from this alone."""

from collections.abc import Sequence
from typing import TypedDict

from calculators.sheet.screen import AnyScreen, Fight, Fighter, Tags
from calculators.sheet.words import as_sentence, lines_of, with_figures, words_of
from rulespy.fight.save_file import Entry
from rulespy.fight.state import is_hidden

# While a text is searched, each name in it is one character of Unicode's private area.
_FIRST_MARK = 0xE000
# The GM typed the numbers in these, or they give nothing away.
_OPEN_ACTIONS = ("note", "reorder")
_CLAUSES = (": ", " (", ", ", " for ", " with ")


class Seen(TypedDict):
    """A fighter as the players see them. Of anybody outside the party, only words are given."""

    id: str
    name: str
    party: bool
    up: bool
    acted: bool
    out: bool
    state: str
    harm: tuple[int, int] | None
    tags: Tags


class Known(TypedDict):
    """`coming` names who acts next, in order. In the `log`, an entry that is all secret is None."""

    stage: str
    fighters: list[Seen]
    coming: list[str]
    log: list[Entry | None]


def known_to_players(screen: AnyScreen, fight: Fight, log: Sequence[Entry]) -> Known:
    """A fight and any part of its log, without hidden fighters and without the numbers of enemies."""
    names, up = _Names(fight), screen.rules.up(fight)
    shown = [each for each in fight["fighters"] if not is_hidden(each)]
    return {
        "stage": screen.stage(fight),
        "fighters": [_seen(screen, fight, each, each is up, names) for each in shown],
        "coming": [each["name"] for each in screen.coming(fight) if each is not up and not is_hidden(each)],
        "log": [_public(entry, names, words_of(fight["game"]).private) for entry in log],
    }


class _Names:
    """Everyone whom a log can name. Whoever has left the fight counts as an enemy."""

    def __init__(self, fight: Fight) -> None:
        kinds = {each["name"]: "hidden" if each["hidden"] else "enemy" for each in fight["former_names"]}
        for each in fight["fighters"]:
            kinds[each["name"]] = (
                "party" if each["side"] == "party" else "hidden" if each["hidden"] else "enemy"
            )
        # The longest first, so that Ganger is not found in Ganger 2.
        names = sorted(kinds, key=lambda name: (-len(name), name))
        self._marks = [(chr(_FIRST_MARK + at), name, kinds[name]) for at, name in enumerate(names)]

    def masked(self, text: str) -> str:
        for mark, name, _ in self._marks:
            if name in text:
                parts = text.split(name)
                text = parts[0]
                for part in parts[1:]:
                    within_a_word = any(end.isalpha() or end.isdigit() for end in (text[-1:], part[:1]))
                    text += (name if within_a_word else mark) + part
        return text

    def kinds_in(self, masked: str) -> list[str]:
        return [kind for mark, _, kind in self._marks if mark in masked]

    def unmasked(self, masked: str) -> str:
        for mark, name, kind in self._marks:
            if mark in masked:
                unseen = "Someone unseen" if masked.startswith(mark) else "someone unseen"
                masked = masked.replace(mark, unseen if kind == "hidden" else name)
        return masked

    def hides(self, text: str) -> bool:
        return "hidden" in self.kinds_in(self.masked(text))


def _seen(screen: AnyScreen, fight: Fight, fighter: Fighter, up: bool, names: _Names) -> Seen:
    words, row, party = words_of(fight["game"]), screen.row(fight, fighter), fighter["side"] == "party"
    marked, boxes = row.harm
    hurt = "unhurt" if marked <= 0 else "hurt" if 2 * marked < boxes else "badly hurt"
    tags = [tag for tag in row.tags if (not names.hides(tag[0]) if party else tag[0] in words.visible)]
    return {
        "id": fighter["id"],
        "name": fighter["name"],
        "party": party,
        "up": up,
        "acted": fighter["id"] in fight["acted"] and not up,
        "out": fighter["out"],
        "state": "down" if fighter["out"] else words.looks(fight, fighter) or hurt,
        "harm": row.harm if party else None,
        "tags": with_figures(tags, words.figures(fight, fighter)) if party and not fighter["out"] else tags,
    }


def _public(entry: Entry, names: _Names, private: Sequence[str]) -> Entry | None:
    """An entry as players may read it. One of an earlier release says less of itself, and so loses more."""
    do, title = entry.get("do"), names.masked(entry["title"])
    working = names.masked("\n".join([f"{step[0]}\n{step[1]}" for step in entry["working"]]))
    secret = entry.get("enemy") or any(kind != "party" for kind in names.kinds_in(title + working))
    if "order" in entry:
        shown = entry.copy()
        shown["order"] = [name for name in entry["order"] if not names.hides(name)]
        said = lines_of(shown)
    elif "said" in entry and (secret or do != "edit"):
        said = entry["said"]
    elif secret and (do == "edit" or do in private):
        said = []
    else:
        said = [_without_numbers(title) if secret and do not in _OPEN_ACTIONS else title]
    kept = []
    for masked in [names.masked(each) for each in said]:
        kinds = names.kinds_in(masked)
        # Whatever passes between a player and a hidden fighter is told, but without the name.
        if "hidden" not in kinds or ("party" in kinds and do != "next"):
            kept.append(as_sentence(names.unmasked(masked)))
    if not kept:
        return None
    return {
        "round": entry["round"],
        "title": " ".join(kept),
        "dice": entry.get("party_dice", "") if secret else entry.get("dice", ""),
        "passing": entry.get("passing", False),
        "working": [] if secret else entry["working"],
    }


def _without_numbers(masked: str) -> str:
    """A title up to the clause that holds its first number. A name such as AK-47 is no number."""
    words = masked.split(" ")
    for at, word in enumerate(words):
        if word.replace("−", "-").lstrip("(+-")[:1].isdigit():
            start = " ".join(words[:at]) + " " + "(" * word.startswith("(")
            end = max([start.rfind(mark) for mark in _CLAUSES])
            return start[:end] if end > 0 and start[:end] != "GM's call" else start + "…"
    return masked
