"""A case being edited, as plain data, and how to read it however unfinished it is."""

import json
from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel

from authoring.format.base import slug
from authoring.format.case import Case
from authoring.format.diagnostic import KeyPath
from authoring.format.fields import inner_model
from authoring.format.policy import Policy
from authoring.storage.casefiles import CaseFiles

File = Literal["case", "policy"]
Item = dict[str, Any]
Span = tuple[int, int]
MODELS: dict[File, type[BaseModel]] = {"case": Case, "policy": Policy}


@dataclass(frozen=True)
class Draft:
    """The data of case.yaml and policy.json. Edits make a new Draft and never change one in place."""

    case: Item
    policy: Item

    @classmethod
    def of(cls, files: CaseFiles) -> "Draft":
        return cls(files.case.data if files.case else {}, files.policy.data if files.policy else {})

    def get(self, file: File, *path: str | int) -> Any:
        """The value at `path`, or None."""
        data: Any = getattr(self, file)
        try:
            for key in path:
                data = None if isinstance(data, str) else data[key]
        except (KeyError, IndexError, TypeError):
            return None
        return data

    @property
    def findings(self) -> list[Item]:
        return items(self.case, "findings")

    @property
    def evidence(self) -> list[Item]:
        return items(self.policy, "necessary_evidence")

    @property
    def red_flags(self) -> list[Item]:
        return items(self.policy, "red_flags")

    @property
    def decision_point(self) -> int | None:
        point = self.get("case", "source", "decision_point")
        return point if isinstance(point, int) else None

    def index_of(self, finding_id: str) -> int | None:
        return next((at for at, one in enumerate(self.findings) if one.get("id") == finding_id), None)

    def names(self, ids: list[str]) -> str:
        """Such as "CT pulmonary angiogram or Ventilation-perfusion scan"."""
        known = {finding.get("id"): name_of(finding) for finding in self.findings}
        return " or ".join(known.get(one, f"{one} (no such finding)") for one in ids) or "(no finding chosen)"


def items(data: Item, key: str) -> list[Any]:
    """The list under `key`, which a draft may lack."""
    value = data.get(key)
    return value if isinstance(value, list) else []


def name_of(item: Item) -> str:
    return str(item.get("name") or "(no name yet)")


def spans_of(finding: Item) -> list[Span]:
    pairs = (span for span in items(finding, "spans") if isinstance(span, list) and len(span) == 2)
    return [(start, end) for start, end in pairs if isinstance(start, int) and isinstance(end, int)]


def well_shaped(draft: Draft) -> Draft:
    """With a list, a section or a text wherever the format has one, and an id on every item that needs one.

    A file written by hand may hold anything anywhere. Its words are kept, and the edits need not check.
    """
    shaped = Draft(_section(Case, draft.case), _section(Policy, draft.policy))
    for listed, fallback in (
        (shaped.findings, "finding"),
        (shaped.evidence, "item"),
        (shaped.red_flags, "flag"),
    ):
        taken = {item["id"] for item in listed if item.get("id")}
        for item in listed:
            if not item.get("id"):
                basis = item.get("name") or next(iter(items(item, "any_of")), "")
                item["id"] = slug(basis, taken, fallback)
                taken.add(item["id"])
    return shaped


def description(file: File, path: KeyPath) -> str:
    """What the format says of the field at `path`."""
    model: type[BaseModel] | None = MODELS[file]
    found = ""
    for key in path:
        if isinstance(key, str) and model and key in model.model_fields:
            found, model = model.model_fields[key].description or "", inner_model(model, key)
    return found


def _section(model: type[BaseModel], data: Any) -> Item:
    fields = model.model_fields
    if not isinstance(data, dict):
        data = {"name" if "name" in fields else next(iter(fields)): data}
    return {
        key: _value(fields[key].annotation, inner_model(model, key), value)
        if key in fields and value is not None
        else value
        for key, value in data.items()
    }


def _value(annotation: Any, model: type[BaseModel] | None, value: Any) -> Any:
    if get_origin(annotation) is list:
        listed = value if isinstance(value, list) else [value]
        return [_value(get_args(annotation)[0], model, item) for item in listed if item is not None]
    if model:
        return _section(model, value)
    return (
        json.dumps(value, ensure_ascii=False)
        if _is_text(annotation) and not isinstance(value, str)
        else value
    )


def _is_text(annotation: Any) -> bool:
    parts = get_args(annotation)
    if get_origin(annotation) is Literal:
        return isinstance(parts[0], str)
    return annotation is str or any(
        map(_is_text, parts[:1] if get_origin(annotation) is Annotated else parts)
    )
