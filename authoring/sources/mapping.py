"""Any other table or JSON file, read through a small file that says which column holds what."""

import difflib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from authoring.errors import AuthoringError
from authoring.sources import demographics
from authoring.sources.cleaning import clean_line, clean_prose
from authoring.sources.files import require_file
from authoring.sources.items import Item, Layout, UnreadableError, cell, column_key, keyed, whole_number
from authoring.sources.outline import Leaf, lay_out, values
from authoring.sources.record import VISIT_ROLES, Record, Role, Section
from authoring.sources.specialty import infer_specialty, named_specialty
from authoring.text import decode, shorten

FORMAT = 1
_MAX_BYTES = 64 * 1024
_SETTINGS = ("format", "dataset", "license", "sheet")
_SECTIONS: tuple[Role, ...] = (*VISIT_ROLES, "diagnosis", "course", "discussion")
_ONE_COLUMN = ("id", "title", "age", "sex", "specialty", "pmid")
_KEYS = (*_SETTINGS, *_ONE_COLUMN, "text", "treatments", *_SECTIONS)
_EXAMPLE = "Write one `key: column` to a line, such as `dataset: Ward cases` and `text: Summary`."


@dataclass(frozen=True)
class Mapping:
    path: Path
    dataset: str
    license: str | None
    sheet: str | None
    columns: dict[str, list[str]]

    @property
    def layout(self) -> Layout:
        return Layout(lambda keys: not self.missing(keys), self._record)

    def missing(self, keys: Collection[str]) -> list[str]:
        """The mapped columns that are not among `keys`."""
        return [
            name
            for names in self.columns.values()
            for name in names
            if column_key(name) not in keys and column_key(name.split(".")[0]) not in keys
        ]

    def _record(self, item: Item) -> Record:
        def one(key: str) -> Any:
            return _lookup(item.fields, self.columns[key][0]) if key in self.columns else None

        def parts(key: str) -> list[tuple[tuple[str, ...], str]]:
            found = (values(_lookup(item.fields, name), (name,)) for name in self.columns.get(key, ()))
            return [part for column in found for part in column if part[1].lower() not in ("nan", "null")]

        def listed(key: str) -> tuple[str, ...]:
            lines = (line for _, text in parts(key) for line in text.replace(";", "\n").split("\n"))
            return tuple(filter(None, map(cell, lines)))

        sections: tuple[Section, ...] = ()
        if "text" in self.columns:
            text = clean_prose("\n".join(text for _, text in parts("text")))
        else:
            text, sections = lay_out(
                Leaf(path, role, path[-1].replace("_", " "), text)
                for role in _SECTIONS
                for path, text in parts(role)
            )
        if not text:
            raise UnreadableError("has no patient text")
        record_id = whole_number(one("id")) if "id" in self.columns else cell(item.key) or str(item.number)
        if not record_id:
            raise UnreadableError(f"has nothing under '{self.columns['id'][0]}'")
        return Record(
            self.dataset,
            record_id,
            text=text,
            title=cell(one("title")),
            age=demographics.checked_age,
            sex=demographics.checked_sex,
            specialty=named_specialty(cell(one("specialty")))
            or cell(one("specialty")).lower()
            or infer_specialty,
            pmid=whole_number(one("pmid")) or None,
            license=self.license,
            diagnoses=listed("diagnosis"),
            treatments=listed("treatments"),
            sections=sections,
            row=item.row,
            listed_age=demographics.read_age(one("age")),
            listed_sex=demographics.read_sex(one("sex")),
        )


def _lookup(fields: dict[str, Any], name: str) -> Any:
    """A column's value. `visit.notes` reaches into nested JSON."""
    if column_key(name) in fields:
        return fields[column_key(name)]
    first, _, rest = name.partition(".")
    inner = fields.get(column_key(first))
    return _lookup(keyed(inner), rest) if rest and isinstance(inner, dict) else None


def load_mapping(path: Path) -> Mapping:
    entries = _entries(path)
    settings = {key: entries.pop(key)[0] for key in _SETTINGS if key in entries}
    if "dataset" not in settings:
        raise AuthoringError(
            f"{path}: does not name the dataset.", "Add a line such as `dataset: Ward cases`."
        )
    by_section = [key for key in entries if key in _SECTIONS and key != "diagnosis"]
    if "text" in entries and by_section:
        raise AuthoringError(
            f"{path}: has both `text` and `{by_section[0]}`.",
            "Use `text` for a record in prose, or a key for each part of it, but not both.",
        )
    if "text" not in entries and not set(by_section) & set(VISIT_ROLES):
        raise AuthoringError(
            f"{path}: does not say which column holds the record.",
            "Add `text: COLUMN`, or `history`, `exam` and `test`.",
        )
    return Mapping(path, settings["dataset"], settings.get("license"), settings.get("sheet"), entries)


def _entries(path: Path) -> dict[str, list[str]]:
    require_file(path)
    if path.stat().st_size > _MAX_BYTES:
        raise AuthoringError(f"{path}: is too large to be a mapping file.", _EXAMPLE)
    try:
        root = yaml.compose(
            decode(path.read_bytes()).replace("\t", " ").replace("\xa0", " "), yaml.BaseLoader
        )
    except (yaml.YAMLError, UnicodeDecodeError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise AuthoringError(
            f"{path}{f':{mark.line + 1}' if mark else ''}: is not valid YAML.", _EXAMPLE
        ) from error
    if not isinstance(root, yaml.MappingNode):
        raise AuthoringError(f"{path}: is not a mapping file.", _EXAMPLE)
    for name, value in root.value:
        if name.value == "format" and value.value != str(FORMAT):
            version = shorten(value.value, 10) if isinstance(value, yaml.ScalarNode) else "unknown"
            raise AuthoringError(
                f"{path}: is in format {version}, and this version reads format {FORMAT}.",
                "Upgrade carebench-author.",
            )
    entries: dict[str, list[str]] = {}
    for name, value in root.value:
        place = f"{path}:{name.start_mark.line + 1}"
        key = (
            column_key(name.value).replace("licence", "license") if isinstance(name, yaml.ScalarNode) else ""
        )
        if key not in _KEYS:
            close = difflib.get_close_matches(key, _KEYS, 1)
            fix = f"Did you mean `{close[0]}`?" if close else f"Use one of: {', '.join(_KEYS)}."
            raise AuthoringError(f"{place}: `{key}` is not a key of a mapping file.", fix)
        if key in entries:
            raise AuthoringError(f"{place}: `{key}` is given twice.", f"List columns as `{key}: [one, two]`.")
        several = isinstance(value, yaml.SequenceNode) and key not in (*_SETTINGS, *_ONE_COLUMN)
        nodes = value.value if several else [value]
        if not nodes or not all(isinstance(node, yaml.ScalarNode) and node.value.strip() for node in nodes):
            raise AuthoringError(f"{place}: `{key}` needs one name after it.", _EXAMPLE)
        entries[key] = [clean_line(node.value) for node in nodes]
    return entries
