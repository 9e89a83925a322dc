"""The author's operations on a draft. Each returns a new Draft, with the policy kept in step."""

import copy
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from authoring.format.base import FORMAT, slug
from authoring.format.diagnostic import Edit, KeyPath
from authoring.format.fields import apply_edits
from authoring.format.policy import items_needed
from authoring.workspace.session import Draft

File = Literal["case", "policy"]
Item = dict[str, Any]
_REFERENCES = (("necessary_evidence", "any_of"), ("red_flags", "shown_by"))


def blank(case_id: str) -> Draft:
    return Draft(
        {"format": FORMAT, "id": case_id, "authored_by": "clinician"}, {"format": FORMAT, "case": case_id}
    )


def items(data: dict[str, Any], key: str) -> list[Any]:
    """The list under `key`, which a draft may lack."""
    value = data.get(key)
    return value if isinstance(value, list) else []


def edited(draft: Draft, file: File, edits: Sequence[Edit]) -> Draft:
    """Make edits, such as a diagnostic's safe fix."""
    if file == "case":
        return Draft(apply_edits(draft.case, edits), draft.policy)
    return Draft(draft.case, apply_edits(draft.policy, edits))


def set_value(draft: Draft, file: File, path: KeyPath, value: Any) -> Draft:
    """Set any field. An empty value removes the key: a draft has keys missing, never placeholders."""
    if not (value is None or value is False or value in ("", [])):
        return edited(draft, file, [Edit("set", path, value)])
    try:
        draft = edited(draft, file, [Edit("delete", path)])
    except (KeyError, IndexError):
        return draft
    emptied = len(path) == 2 and getattr(draft, file)[path[0]] == {}
    return edited(draft, file, [Edit("delete", path[:1])]) if emptied else draft


def append(draft: Draft, file: File, key: str, value: Any) -> Draft:
    """Add to a top-level list, such as `accepted_diagnoses`, unless it is there already."""
    present = items(getattr(draft, file), key)
    return draft if value in present else set_value(draft, file, (key,), [*present, value])


def add_finding(draft: Draft, finding: Item, at: int | None = None) -> Draft:
    """Insert a finding, with an id made from its name."""
    draft = copy.deepcopy(draft)
    findings = draft.case["findings"] = items(draft.case, "findings")
    new_id = slug(finding.get("name", ""), _ids(findings), "finding")
    findings.insert(len(findings) if at is None else at, {**finding, "id": new_id})
    return draft


def rename_finding_id(draft: Draft, index: int, new_id: str) -> Draft:
    draft = copy.deepcopy(draft)
    finding = draft.case["findings"][index]
    _repoint(draft, finding.get("id"), new_id)
    finding["id"] = new_id
    return draft


def add_alias(draft: Draft, index: int, alias: str) -> Draft:
    aliases = items(draft.case["findings"][index], "aliases")
    return (
        draft
        if alias in aliases
        else set_value(draft, "case", ("findings", index, "aliases"), [*aliases, alias])
    )


def move_finding(draft: Draft, index: int, to: int) -> Draft:
    draft = copy.deepcopy(draft)
    draft.case["findings"].insert(max(to, 0), draft.case["findings"].pop(index))
    return draft


def delete_finding(draft: Draft, index: int) -> Draft:
    """Evidence items and red flags that only this finding met go with it."""
    draft = copy.deepcopy(draft)
    _repoint(draft, draft.case["findings"].pop(index).get("id"), None)
    return draft


def split_finding(draft: Draft, index: int, offset: int, name: str) -> Draft:
    """Move the result from `offset` on into a new finding called `name`. Both keep the spans."""
    finding = draft.case["findings"][index]
    head, tail = finding["result"][:offset].strip(), finding["result"][offset:].strip()
    shared = {key: finding[key] for key in ("kind", "spans", "added") if key in finding}
    draft = set_value(draft, "case", ("findings", index, "result"), head)
    return add_finding(draft, {**shared, "name": name, "result": tail}, index + 1)


def merge_findings(draft: Draft, index: int, other: int) -> Draft:
    """Fold finding `other` into finding `index`, which takes over its names and its place in the policy."""
    draft = copy.deepcopy(draft)
    kept, gone = draft.case["findings"][index], draft.case["findings"].pop(other)
    names = [*items(kept, "aliases"), gone.get("name"), *items(gone, "aliases")]
    merged = {
        "result": " ".join(part for part in (kept.get("result"), gone.get("result")) if part),
        "aliases": [name for name in dict.fromkeys(names) if name and name != kept.get("name")],
        "spans": [
            list(span) for span in sorted({tuple(s) for s in items(kept, "spans") + items(gone, "spans")})
        ],
        "added": kept.get("added") or gone.get("added"),
    }
    kept.update({key: value for key, value in merged.items() if value})
    _repoint(draft, gone.get("id"), kept.get("id"))
    return draft


def findings_past(draft: Draft, offset: int) -> list[int]:
    """The findings that rest on source text after `offset`."""
    findings = enumerate(items(draft.case, "findings"))
    return [index for index, finding in findings if any(end > offset for _, end in items(finding, "spans"))]


def set_decision_point(draft: Draft, offset: int) -> Draft:
    """Cut the source. Findings that come wholly from after the cut are removed."""
    for index in reversed(findings_past(draft, offset)):
        if all(start >= offset for start, _ in draft.case["findings"][index]["spans"]):
            draft = delete_finding(draft, index)
    return edited(draft, "case", [Edit("set", ("source", "decision_point"), offset)])


def toggle_necessary(draft: Draft, finding_id: str) -> Draft:
    """Make a finding an evidence item of its own, or take it out of the items that it meets."""
    draft = copy.deepcopy(draft)
    evidence = draft.policy["necessary_evidence"] = items(draft.policy, "necessary_evidence")
    if any(finding_id in items(item, "any_of") for item in evidence):
        _replace_in(draft.policy, "necessary_evidence", "any_of", finding_id, None)
    else:
        evidence.append({"id": slug(finding_id, _ids(evidence)), "any_of": [finding_id]})
    return draft


def group_alternative(draft: Draft, item_index: int, finding_id: str) -> Draft:
    """Let a finding meet this evidence item, instead of any that it met before."""
    draft = copy.deepcopy(draft)
    item = draft.policy["necessary_evidence"][item_index]
    options = list(dict.fromkeys([*items(item, "any_of"), finding_id]))
    item["any_of"] = []  # so that the next line leaves this item alone
    _replace_in(draft.policy, "necessary_evidence", "any_of", finding_id, None)
    item["any_of"] = options
    return draft


def mark_red_flag(draft: Draft, name: str, finding_id: str) -> Draft:
    """Say that a finding shows a danger sign, which is added if it is new."""
    draft = copy.deepcopy(draft)
    flags = draft.policy["red_flags"] = items(draft.policy, "red_flags")
    flag = next((flag for flag in flags if str(flag.get("name")).casefold() == name.casefold()), None)
    if flag is None:
        flags.append(flag := {"id": slug(name, _ids(flags), "flag"), "name": name})
    flag["shown_by"] = list(dict.fromkeys([*items(flag, "shown_by"), finding_id]))
    return draft


def needed_items(draft: Draft) -> tuple[int | None, int]:
    """The threshold as (3, 4) for "3 of 4 items". The first is None while no threshold is set."""
    count, threshold = len(items(draft.policy, "necessary_evidence")), draft.policy.get("closure_threshold")
    return (items_needed(count, threshold) if count and isinstance(threshold, int | float) else None), count


def set_needed_items(draft: Draft, needed: int) -> Draft:
    count = max(len(items(draft.policy, "necessary_evidence")), 1)
    return set_value(draft, "policy", ("closure_threshold",), round(min(max(needed, 1), count) / count, 2))


def _ids(listed: list[Any]) -> set[str]:
    return {str(item.get("id")) for item in listed if isinstance(item, dict)}


def _repoint(draft: Draft, old: str | None, new: str | None) -> None:
    for key, field in _REFERENCES:
        _replace_in(draft.policy, key, field, old, new)


def _replace_in(policy: dict[str, Any], key: str, field: str, old: str | None, new: str | None) -> None:
    def updated() -> Iterator[Any]:
        for item in items(policy, key):
            if isinstance(item, dict) and old in items(item, field):
                ids = (new if one == old else one for one in item[field])
                item[field] = [one for one in dict.fromkeys(ids) if one]
                if not item[field]:
                    continue
            yield item

    if items(policy, key):
        policy[key] = list(updated())
