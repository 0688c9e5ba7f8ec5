"""The manual's API pages, as Markdown made from the library's docstrings and its fights' shapes."""

from __future__ import annotations

import inspect
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from typing import Any

from rulespy.fight import shapes
from rulespy.fight.rules import SHARED_ACTIONS, Rule
from rulespy.games import MATCH_GAMES
from rulespy.match.playing import plan_of
from rulespy.words import number
from sitegen.games import Game


def reference(subject: str, games: Iterable[Game]) -> str:
    """For `::: api`: links to the `games`, their `tactics`, the shared `actions`, or a package by name."""
    if subject == "games":
        return "\n".join(f"- [{game.name}](api-{game.slug}.md): `rulespy.{game.package}`" for game in games)
    if subject == "tactics":
        return "\n\n".join(tactics_reference(game) for game in games if game.slug in MATCH_GAMES)
    return action_reference(SHARED_ACTIONS) if subject == "actions" else package_reference(subject)


def package_reference(name: str) -> str:
    """Everything in a package's `__all__`."""
    package = import_module(name)
    exported = [(each, getattr(package, each)) for each in package.__all__]
    entries = [_entry(each, value) for each, value in exported if inspect.isroutine(value)]
    entries += [_entry(each, value) + _members(value) for each, value in exported if inspect.isclass(value)]
    if data := [f"`{each}`" for each, value in exported if not callable(value)]:
        entries.append("Tables and constants: " + ", ".join(data) + ".")
    return "\n\n".join(entries)


def action_reference(actions: Mapping[str, Rule]) -> str:
    """Each action of a fight, with its values and its dice."""
    entries = []
    for name, rule in actions.items():
        values = [f"- `{key}`: {_value(shape)}" for key, shape in rule.takes.entries]
        values += ["- Dice: " + ", ".join(f"`{key}`" for key in rule.rolls)] * bool(rule.rolls)
        entries.append(f"**`{name}`** {_prose(rule.run)}\n\n" + "\n".join(values))
    return "\n\n".join(entries)


def tactics_reference(game: Game) -> str:
    """A game's tactics for a match, what they leave out, and what else a match can be given."""
    plan = plan_of(game.slug)
    rows = ["| Code | What the side does |", "|---|---|"]
    for habit in plan.habits:
        rows.append(f"| **{habit.label}** | |")
        rows += [f"| `{code}` | {says} |" for code, _, says in habit.options]
    parts = [f"### {game.name} {{#{game.slug}}}", "\n".join(rows), *plan.notes]
    for name, record in (("opening", plan.opening), ("rulings", plan.rules.rulings)):
        values = [f"- `{key}`: {_value(shape)}" for key, shape in record.entries]
        parts += [f"Its {name}:", "\n".join(values)] if values else []
    return "\n\n".join(parts)


def game_page(game: Game) -> str:
    """A game's resolvers, and its fight's actions and data."""
    package = f"rulespy.{game.package}"
    parts = [f"# {game.name} API", f"## `{package}`", package_reference(package)]
    if game.has_tracker:
        rules = game.screen.rules
        own = {
            name: rule
            for name, rule in rules.actions.items()
            if name != "add" and rule is not SHARED_ACTIONS.get(name)
        }
        parts += [
            "## Fight actions {#actions}",
            f"For `advance` of `{package}.fight`, beside the [shared actions](api.md#actions).",
            action_reference(own),
            "## Fight data {#data}",
            "Every key of `fight` in a [saved file](saves.md). `[]` stands for each entry of a list.",
            "\n".join(["| Key | Holds |", "|---|---|", *_keys(rules.shape, "")]),
        ]
    return "\n\n".join([*parts, game.notice])


def _entry(name: str, value: Any) -> str:
    try:
        signature = _plain(str(inspect.signature(value)))
    except ValueError:
        signature = ""
    if inspect.isclass(value):
        signature = signature.removesuffix(" -> None")
    return f"### {name}\n\n`{name}{signature}`\n\n{_prose(value)}"


def _members(kind: type) -> str:
    lines = []
    for name, member in vars(kind).items():
        if not name.startswith("_") and (inspect.isfunction(member) or isinstance(member, property)):
            called = _plain(str(inspect.signature(member))) if inspect.isfunction(member) else ""
            called = re.sub(r"^\(self(, )?", "(", called)
            lines.append(f"- `.{name}{called}`: {' '.join((inspect.getdoc(member) or '').split())}")
    return "\n\n" + "\n".join(lines)


def _plain(signature: str) -> str:
    """Without the quotes that postponed annotations wear."""
    return re.sub(r"""(: |-> )(['"])(.*?)\2""", r"\1\3", signature)


def _prose(documented: Any) -> str:
    """A Google-style docstring as Markdown: its sections become lists."""
    lines = []
    for line in (inspect.getdoc(documented) or "").splitlines():
        if re.fullmatch(r"[A-Z][a-z]+:", line):
            lines += ["", f"*{line[:-1]}*", ""]
        elif entry := re.fullmatch(r" {4}([\w*, ]+): (.*)", line):
            lines.append(f"- `{entry[1]}`: {entry[2]}")
        else:
            lines.append(line.strip())
    return "\n".join(lines)


def _keys(shape: shapes.Shape, path: str) -> Iterator[str]:
    if isinstance(shape, shapes.Record):
        for key, inner in shape.entries:
            yield from _keys(inner, f"{path}.{key}" if path else key)
        return
    since = f" (since format {shape.version})" if shape.version > 1 else ""
    yield f"| `{path}` | {shape.label}: {_holds(shape)}{since} |"
    if isinstance(shape, shapes.ListOf) and isinstance(shape.item, shapes.Record):
        yield from _keys(shape.item, path + "[]")


def _value(shape: shapes.Shape) -> str:
    usual = "Required" if shape.needed else f"By default `{json.dumps(shape.blank())}`"
    return f"{shape.label}: {_holds(shape)}. {usual}."


def _holds(shape: shapes.Shape) -> str:
    return _kind(shape) + ", or null" * shape.nullable


def _kind(shape: shapes.Shape) -> str:
    match shape:
        case shapes.Whole():
            return f"{number(shape.low)} to {shape.high}"
        case shapes.OneOf():
            return ", ".join(f"`{code}`" for code, _ in shape.options)
        case shapes.Words():
            return f"text of up to {shape.longest} characters"
        case shapes.ListOf():
            return f"a list of {shape.least} to {shape.most}, each {_holds(shape.item)}"
        case shapes.FighterId():
            return "a fighter's id"
    return "true or false" if isinstance(shape, shapes.Flag) else "named values"
