"""Puts pydantic's errors into plain words, with a suggestion and, where it is safe, a repair."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from authoring.format.base import FORMAT, slug
from authoring.format.diagnostic import Edit, KeyPath
from authoring.format.fields import fields_at
from authoring.text import shorten

BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_TO_ADD = {
    "format": f"Add format with the value {FORMAT}.",
    "specialty": "Add the specialty that the case belongs to, such as cardiology.",
    "setting": "Add where the patient is seen, such as emergency department.",
    "age": "Add the age as a number and a unit, such as 28 years.",
    "opening": "Add the first thing that the patient says, in their own words and without the diagnosis.",
    "findings": "Add what a doctor can find out: each finding has an id, a kind, a name and a result.",
    "result": "Add the result: what was said, seen or measured, without naming the diagnosis.",
    "necessary_evidence": "List what a doctor must find out, each with an id and any_of (finding ids).",
    "any_of": "List the ids of the findings that meet this item.",
    "red_flags": "List the danger signs, each with an id, a name and shown_by (finding ids), or write [].",
    "shown_by": "List the ids of the findings that show this danger sign.",
    "accepted_diagnoses": "List the names of the one right diagnosis, the best first.",
    "accepted_treatments": "List at least one right treatment, each with a name.",
    "closure_threshold": "Add the share of the evidence needed before committing, such as 0.75 for 3 of 4.",
}
_SAME_KEY = {"licence": "license", "gender": "sex", "speciality": "specialty", "alias": "aliases"}
_SAME_VALUE = {
    **dict.fromkeys(("f", "woman", "girl"), "female"),
    **dict.fromkeys(("m", "man", "boy"), "male"),
    **dict.fromkeys(("examination", "physical exam", "physical examination"), "exam"),
    **dict.fromkeys(("tests", "investigation", "lab", "imaging"), "test"),
    **dict.fromkeys(("mother", "father"), "parent"),
    "caregiver": "carer",
}
_EXPECTED = {
    "string_type": ("text", "Write it as one piece of text, in double quotes."),
    "string_unicode": ("well-formed text", "Type it again."),
    "list_type": ("a list", "Put the items in square brackets, separated by commas."),
    "model_type": ("a section with keys of its own", "Compare it with a starter case."),
    "bool_type": ("true or false", "Write true or false, without quotes."),
    "int_type": ("a whole number", "Write digits only, without quotes."),
    "float_type": ("a number", "Write a share with a decimal point and no quotes, such as 0.75."),
}


@dataclass(frozen=True, slots=True)
class Fault:
    rule: str
    path: KeyPath
    message: str
    help: str
    fix: tuple[Edit, ...] = ()
    at_key: bool = False
    """The fault is in the key rather than in its value."""


def did_you_mean(word: str, choices: Iterable[str]) -> str | None:
    close = difflib.get_close_matches(word[:100].lower(), list(choices), 1, 0.7)
    return close[0] if close else None


def explain_errors(model: type[BaseModel], data: dict[str, Any], error: ValidationError) -> list[Fault]:
    errors = error.errors(include_url=False)
    misspelt = {
        (*item["loc"][:-1], _meant_key(model, data, item["loc"]))
        for item in errors
        if item["type"] == "extra_forbidden"
    }
    return [
        _explain(model, data, item)
        for item in errors
        if not (item["type"] == "missing" and item["loc"] in misspelt)
    ]


def _explain(model: type[BaseModel], data: dict[str, Any], error: ErrorDetails) -> Fault:
    path, kind, value, context = error["loc"], error["type"], error["input"], error.get("ctx", {})
    key = next((part for part in reversed(path) if isinstance(part, str)), "")
    item = "An item of " if path and isinstance(path[-1], int) else ""
    subject = f"{item}'{key}'{_owner(data, path)}"
    shown = f"'{shorten(str(value), 40)}'"

    if kind == "extra_forbidden":
        return _unknown_key(model, data, path)
    if kind == "missing":
        return Fault("missing-key", path, f"{subject} is missing.", _how_to_fill(model, path, key))
    if key == "spans":
        fix = "Write spans as pairs of whole numbers from 0 up, such as [[120, 185]]."
        return Fault("invalid-value", path, f"{subject} is not a [start, end] pair.", fix)
    if value is None or kind == "too_short" or (isinstance(value, str) and not value.strip()):
        return Fault("empty-value", path, f"{subject} is empty.", _how_to_fill(model, path, key))
    if kind in ("too_long", "string_too_long"):
        unit = "items" if kind == "too_long" else "characters"
        message = f"{subject} has {len(value):,} {unit}, over the limit of {context['max_length']:,}."
        return Fault("over-limit", path, message, "Shorten it to what a doctor needs.")
    if isinstance(value, str) and (key, value) == ("format", str(FORMAT)):
        return Fault(
            "invalid-value", path, f"{subject} is in quotes.", "Delete the quotes.", _set(path, FORMAT)
        )
    if kind == "literal_error":
        return _bad_choice(path, subject, value, context["expected"])
    if key == "closure_threshold":
        return _bad_threshold(path, subject, value)
    if kind == "model_type" and key.endswith("_treatments") and isinstance(value, str):
        message = f"The treatment {shown} is not written in full."
        advice = f'Write it as {{"name": "{shorten(value, 40)}"}}.'
        return Fault("invalid-value", path, message, advice, _set(path, {"name": value}))
    if kind in _EXPECTED:
        expected, fix = _EXPECTED[kind]
        return Fault(
            "invalid-value", path, f"{subject} should be {expected}.", fix, _retyped(path, kind, value)
        )
    if kind == "string_pattern_mismatch" and key in ("id", "case", "any_of", "shown_by"):
        fix = f"Use lower-case letters, digits and hyphens, such as '{slug(value)}'."
        return Fault("invalid-value", path, f"{subject} is {shown}, which is not a valid id.", fix)
    fix = f"Correct it: {_description(model, path, key)}"
    return Fault("invalid-value", path, f"{subject} cannot be {shown}.", fix)


def _at(data: Any, path: KeyPath) -> Any:
    for part in path:
        data = data[part]
    return data


def _owner(data: dict[str, Any], path: KeyPath) -> str:
    """Such as " of 'Chest X-ray'", so that a message makes sense away from its line."""
    if len(path) > 2 and isinstance(path[1], int):
        item = _at(data, path[:2])
        label = (item.get("name") or item.get("id")) if isinstance(item, dict) else None
        named = isinstance(label, str) and label.strip()
        return f" of '{shorten(str(label), 40)}'" if named else f" of item {path[1] + 1} in {path[0]}"
    return f" of the {path[0]}" if len(path) > 1 and isinstance(path[1], str) else ""


def _description(model: type[BaseModel], path: KeyPath, key: str) -> str:
    field = fields_at(model, path[: path.index(key)]).get(key) if key in path else None
    text = (field and field.description) or "see docs/format.md."
    return text[0].lower() + text[1:]


def _how_to_fill(model: type[BaseModel], path: KeyPath, key: str) -> str:
    if isinstance(path[-1], int):
        return "Fill this item in, or delete it."
    return _TO_ADD.get(key) or f"Add {key}: {_description(model, path, key)}"


def _plain_key(key: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\s-]+", "_", key.strip("“”‘’ ")).lower()
    return _SAME_KEY.get(words, words)


def _meant_key(model: type[BaseModel], data: dict[str, Any], path: KeyPath) -> str | None:
    present = _at(data, path[:-1])
    return did_you_mean(
        _plain_key(str(path[-1])), (k for k in fields_at(model, path[:-1]) if k not in present)
    )


def _unknown_key(model: type[BaseModel], data: dict[str, Any], path: KeyPath) -> Fault:
    key, meant = str(path[-1]), _meant_key(model, data, path)
    allowed = ", ".join(fields_at(model, path[:-1]))
    advice = f"Did you mean '{meant}'?" if meant else f"Remove it; the keys allowed here are {allowed}."
    fix = (Edit("rename", path, meant),) if meant == _plain_key(key) else ()
    return Fault("unknown-key", path, f"'{shorten(key, 40)}' is not a known key.", advice, fix, at_key=True)


def _bad_choice(path: KeyPath, subject: str, value: Any, expected: str) -> Fault:
    choices: dict[str, Any] = {word: word for word in re.findall(r"'(\w+)'", expected)}
    choices = choices or {expected: int(expected), f"{expected}.0": int(expected)}
    typed = unicodedata.normalize("NFKC", str(value)).strip("“”‘’'\" .").lower()
    same = choices.get(typed) or choices.get(_SAME_VALUE.get(typed, ""))
    meant = same or did_you_mean(typed, choices)
    advice = f"Did you mean {meant!r}?" if isinstance(meant, str) else f"Write {expected}, without quotes."
    message = f"{subject} is '{shorten(str(value), 40)}', but must be {expected}."
    return Fault("invalid-value", path, message, advice, _set(path, same))


def _bad_threshold(path: KeyPath, subject: str, value: Any) -> Fault:
    if share := _share(value):
        message = f"{subject} is the text '{shorten(str(value), 40)}', but must be a number."
        return Fault("invalid-value", path, message, f"Write {share:g}, without quotes.", _set(path, share))
    percent = _share(f"{value}%") if isinstance(value, int | float) and value >= 10 else None
    advice = f"Did you mean {percent:g}?" if percent else _EXPECTED["float_type"][1]
    message = f"{subject} is '{shorten(str(value), 40)}', which is not a share above 0 and at most 1."
    return Fault("invalid-value", path, message, advice)


def _set(path: KeyPath, value: Any) -> tuple[Edit, ...]:
    return () if value is None else (Edit("set", path, value),)


def _share(value: Any) -> float | None:
    """Read `"75%"`, `"0,75"` or `"3/4"`. A bare 75 or 3 could mean several things."""
    text = str(value).strip().replace(",", ".")
    found = re.fullmatch(r"([0-9]*\.?[0-9]+)\s*(?:(%)|(?:/|of)\s*([1-9][0-9]*))?", text[:20])
    share = float(found[1]) / (100 if found[2] else int(found[3] or 1)) if found else 0
    return round(share, 4) if 0 < share <= 1 else None


def _retyped(path: KeyPath, kind: str, value: Any) -> tuple[Edit, ...]:
    if not isinstance(value, str):
        return ()
    if kind == "bool_type":
        return _set(path, BOOLEANS.get(value.lower()))
    names = (
        "aliases",
        "any_of",
        "shown_by",
        "accepted_diagnoses",
        "rejected_diagnoses",
        "coexisting_diagnoses",
    )
    return (
        _set(path, [value])
        if kind == "list_type" and path[-1] in names and not re.search("[,;]", value)
        else ()
    )
