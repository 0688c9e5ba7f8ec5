"""Prints the requests and replies of `calculators/routes.py` as TypeScript, for `tsc` to check against."""

from __future__ import annotations

import inspect
import json
import types
import typing
from collections import abc
from importlib import import_module
from typing import Annotated, Any, Literal, NotRequired, Required, TypeVar, Union, get_args, get_origin

from calculators.routes import ROUTES

_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    type(None): "null",
    object: "unknown",
    Any: "any",
}
# Each TypedDict's body, by the name that JavaScript knows it under, such as `py.tracker.View`.
_records: dict[str, tuple[type, str]] = {}


def typescript(kind: object) -> str:
    """A Python type as a TypeScript one."""
    origin, parts = get_origin(kind), get_args(kind)
    if isinstance(kind, TypeVar):
        return typescript(kind.__bound__ or object)
    if typing.is_typeddict(origin or kind):
        return _record(typing.cast(type, origin or kind))
    if origin in (Annotated, NotRequired, Required):
        return typescript(parts[0])
    if origin is Literal:
        return " | ".join(json.dumps(each) for each in parts)
    if origin in (Union, types.UnionType):
        return " | ".join(typescript(each) for each in parts)
    if origin in (list, abc.Sequence) or (origin is tuple and parts[-1] is ...):
        return f"Array<{typescript(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(typescript(each) for each in parts)}]"
    if origin in (dict, abc.Mapping):
        return f"Record<string, {typescript(parts[1])}>"
    return _PLAIN[kind]


def _body(keys: abc.Mapping[str, object], optional: abc.Container[str]) -> str:
    lines = [f"{json.dumps(key)}{'?' * (key in optional)}: {typescript(keys[key])}" for key in keys]
    return "{ " + "; ".join(lines) + " }" if lines else "Record<string, never>"


def _record(record: type) -> str:
    name = f"py.{record.__module__.split('.')[1]}.{record.__name__}"
    if name not in _records:
        _records[name] = record, ""
        # Scripts that serve several widgets name the part that their requests share.
        for base in vars(record).get("__orig_bases__", ()):
            if typing.is_typeddict(base):
                _record(base)
        keys = typing.get_type_hints(record, include_extras=True)
        optional = [key for key in keys if get_origin(keys[key]) is NotRequired]
        _records[name] = record, _body(keys, [*optional, *vars(record)["__optional_keys__"]])
    elif _records[name][0] is not record:
        raise SystemExit(f"Two types would both be {name}. Rename the one in {record.__module__}.")
    return name


def _route(path: str, function: str) -> str:
    handler = getattr(import_module("calculators." + path.replace("/", ".")), function)
    hints = typing.get_type_hints(handler)
    _, *values = inspect.signature(handler).parameters.values()
    optional = [each.name for each in values if each.default is not each.empty]
    request = _body({each.name: hints[each.name] for each in values}, optional)
    return f"{{ request: {request}; reply: {typescript(hints['return'])} }}"


def main() -> None:
    routes = [f'  "{kind}": {_route(path, function)};' for kind, (path, function, _) in ROUTES.items()]
    print("declare namespace py { interface Routes {", *routes, "} }", sep="\n")
    for name, (_, body) in _records.items():
        space, _, short = name.rpartition(".")
        print(f"declare namespace {space} {{ type {short} = {body}; }}")


if __name__ == "__main__":
    main()
