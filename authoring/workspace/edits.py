"""The author's operations on a draft. Each returns a new Draft, with the policy kept in step."""

import copy
import re
from collections.abc import Mapping, Sequence
from typing import Any

from authoring.drafting.wording import tidy
from authoring.errors import AuthoringError
from authoring.format.base import FORMAT, slug
from authoring.format.diagnostic import Edit, KeyPath
from authoring.format.fields import apply_edits
from authoring.workspace.draft import Draft, File, Item, items, spans_of, well_shaped

REFERENCES = (("necessary_evidence", "any_of"), ("red_flags", "shown_by"))


def blank(case_id: str) -> Draft:
    case = {"format": FORMAT, "id": case_id, "authored_by": "clinician"}
    return Draft(case, {"format": FORMAT, "case": case_id, "red_flags": []})


def edited(draft: Draft, file: File, edits: Sequence[Edit]) -> Draft:
    """Make edits, such as a diagnostic's safe fix."""
    if file == "case":
        return well_shaped(Draft(apply_edits(draft.case, edits), draft.policy))
    return well_shaped(Draft(draft.case, apply_edits(draft.policy, edits)))


def set_values(draft: Draft, file: File, values: Mapping[KeyPath, Any]) -> Draft:
    """Set any fields. One place past the end of a list adds to it, and a changed id is followed everywhere.

    An empty value removes its key: a draft has keys missing, never placeholders.
    """
    draft = copy.deepcopy(draft)
    for path, value in values.items():
        if path[::2] == ("findings", "name") and value and not draft.get(file, *path):
            _id_from_first_name(draft, path[1], value)
        if path[-1] == "id" and value:
            value = _renamed(draft, file, path, slug(value))
        if value is None or value is False or value in ("", []):
            if path[-1] != "id":
                _remove(getattr(draft, file), path)
        else:
            _put(getattr(draft, file), path, copy.deepcopy(value))
    return well_shaped(draft)


def remove(draft: Draft, file: File, path: KeyPath) -> Draft:
    """Take away an item or a key. Evidence items and red flags that only a finding met go with it."""
    draft = copy.deepcopy(draft)
    gone = draft.get(file, *path)
    _remove(getattr(draft, file), path)
    if file == "case" and path[0] == "findings" and len(path) == 2 and draft.index_of(gone["id"]) is None:
        _repoint(draft, gone["id"], None)
    return draft


def append(draft: Draft, file: File, path: KeyPath, value: Any) -> Draft:
    """Add to a list, such as `accepted_diagnoses` or a finding's aliases, unless it is there already."""
    present = draft.get(file, *path) or []
    return draft if value in present else set_values(draft, file, {path: [*present, value]})


def move(draft: Draft, file: File, key: str, index: int, to: int) -> Draft:
    """Reorder a top-level list."""
    draft = copy.deepcopy(draft)
    listed = getattr(draft, file)[key]
    listed.insert(max(to, 0), listed.pop(index))
    return draft


def add_finding(draft: Draft, finding: Item, at: int | None = None) -> Draft:
    """Insert a finding, with an id made from its name."""
    findings = list(draft.findings)
    findings.insert(
        len(findings) if at is None else at, {key: value for key, value in finding.items() if value}
    )
    return set_values(draft, "case", {("findings",): findings})


def split_finding(draft: Draft, index: int, offset: int, name: str, source: str = "") -> Draft:
    """Move the result from `offset` on into a new finding called `name`.

    Where the source has the second part word for word, the spans are divided too. Otherwise both keep them.
    """
    finding = draft.findings[index]
    result = finding.get("result") or ""
    head, tail = re.sub(r"(?:[,;，；]? +and|[,;，；])$", "", result[:offset].strip()), result[offset:].strip()
    if not (head and tail):
        raise AuthoringError("One of the two parts would be empty.", "Split inside the result.")
    first = second = spans = spans_of(finding)
    places = (source.casefold().find(tail[:20].casefold(), start, end) for start, end in spans)
    if (cut := next((place for place in places if place >= 0), None)) and cut > min(spans)[0]:
        first = [(start, min(end, cut)) for start, end in spans if start < cut]
        second = [(max(start, cut), end) for start, end in spans if end > cut]
    kept: dict[KeyPath, Any] = {
        ("findings", index, "result"): tidy(head),
        ("findings", index, "spans"): [list(span) for span in first],
    }
    new: Item = {"name": name, "result": tidy(tail)}
    new |= {
        "kind": finding.get("kind"),
        "spans": [list(span) for span in second],
        "added": finding.get("added"),
    }
    return add_finding(set_values(draft, "case", kept), new, index + 1)


def merge_findings(draft: Draft, index: int, other: int) -> Draft:
    """Fold finding `other` into finding `index`, which takes over its names and its place in the policy."""
    draft = copy.deepcopy(draft)
    kept, gone = draft.findings[index], draft.findings.pop(other)
    names = [*items(kept, "aliases"), gone.get("name"), *items(gone, "aliases")]
    merged = {
        "result": " ".join(part for part in (kept.get("result"), gone.get("result")) if part),
        "aliases": [name for name in dict.fromkeys(names) if name and name != kept.get("name")],
        "spans": [list(span) for span in sorted({*spans_of(kept), *spans_of(gone)})],
        "added": kept.get("added") or gone.get("added"),
    }
    kept.update({key: value for key, value in merged.items() if value})
    _repoint(draft, gone["id"], kept["id"])
    return draft


def replace_reference(policy: Item, key: str, field: str, old: str, new: str | None) -> None:
    """In place. An item that is left with no finding is dropped."""
    for item in list(items(policy, key)):
        if old in items(item, field):
            ids = (new if one == old else one for one in item[field])
            item[field] = [one for one in dict.fromkeys(ids) if one]
            if not item[field]:
                policy[key] = [other for other in policy[key] if other is not item]


def _repoint(draft: Draft, old: str, new: str | None) -> None:
    for key, field in REFERENCES:
        replace_reference(draft.policy, key, field, old, new)


def _renamed(draft: Draft, file: File, path: KeyPath, new: str) -> str:
    """Point what refers to an id at its new value, in place."""
    if path == ("id",):
        draft.policy["case"] = new
        return new
    ids = [item.get("id") for item in draft.get(file, path[0]) or []]
    old = draft.get(file, *path)
    if new != old and new in ids:
        raise AuthoringError(f"Another item already has the short name {new}.", "Choose a different one.")
    if file == "case" and ids.count(old) == 1:
        _repoint(draft, old, new)
    return new


def _id_from_first_name(draft: Draft, index: str | int, name: str) -> None:
    """A finding that was made without a name has a stand-in for an id."""
    finding = draft.get("case", "findings", index) or {}
    if re.fullmatch(r"finding(-[0-9]+)?", finding.get("id", "")):
        new = slug(name, {other.get("id", "") for other in draft.findings}, "finding")
        _repoint(draft, finding["id"], new)
        finding["id"] = new


def _put(data: Any, path: KeyPath, value: Any) -> None:
    key, *rest = path
    if isinstance(key, int) and key == len(data):
        data.append(None)
    if not rest:
        data[key] = value
        return
    if (data[key] if isinstance(key, int) else data.get(key)) is None:
        data[key] = [] if isinstance(rest[0], int) else {}
    _put(data[key], tuple(rest), value)


def _remove(data: Any, path: KeyPath) -> None:
    key, *rest = path
    if not isinstance(data, dict | list) or key not in (data if isinstance(data, dict) else range(len(data))):
        return
    inside: Any = data
    if rest:
        _remove(inside[key], tuple(rest))
    # No red flags is an answer, so that empty list stays.
    if not rest or (isinstance(data, dict) and inside[key] in ({}, []) and key != "red_flags"):
        del inside[key]
