"""Looks the models' fields up by path, for code that works on a draft's plain data."""

import copy
from collections.abc import Iterable
from functools import cache
from typing import Any, get_args

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from authoring.format.diagnostic import Edit, KeyPath


@cache
def inner_model(model: type[BaseModel], key: str) -> type[BaseModel] | None:
    """The model of the section or the list items under `key`, if it has one."""
    annotation = model.model_fields[key].annotation if key in model.model_fields else None
    parts = (annotation, *get_args(annotation))
    return next((part for part in parts if isinstance(part, type) and issubclass(part, BaseModel)), None)


def fields_at(model: type[BaseModel], path: KeyPath) -> dict[str, FieldInfo]:
    """The keys allowed in the section at `path`."""
    for key in path:
        if isinstance(key, str):
            inner = inner_model(model, key)
            if inner is None:
                return {}
            model = inner
    return model.model_fields


def in_model_order(model: type[BaseModel] | None, data: Any) -> Any:
    """A copy with the keys in the order of the format. Unknown keys come last."""
    if isinstance(data, list | tuple):
        return [in_model_order(model, item) for item in data]
    if model is None or not isinstance(data, dict):
        return copy.deepcopy(data)
    keys = [key for key in model.model_fields if key in data]
    keys += [key for key in data if key not in model.model_fields]
    return {key: in_model_order(inner_model(model, key), data[key]) for key in keys}


def apply_edits(data: dict[str, Any], edits: Iterable[Edit]) -> dict[str, Any]:
    """A copy of `data` with the edits made in order. Setting a key makes the sections above it."""
    result = copy.deepcopy(data)
    for edit in edits:
        *above, key = edit.path
        parent: Any = result
        for step in above:
            parent = parent.setdefault(step, {}) if isinstance(parent, dict) else parent[step]
        if edit.op == "set":
            parent[key] = copy.deepcopy(edit.value)
        elif edit.op == "rename":
            parent[edit.value] = parent.pop(key)
        else:
            del parent[key]
    return result
