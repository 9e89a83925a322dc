"""Reads any dataset file as records. The format and the dataset are told from the content."""

from collections.abc import Callable, Collection, Iterator
from itertools import chain, islice
from pathlib import Path

from authoring.errors import AuthoringError
from authoring.sources import agentclinic, medchain, pmc
from authoring.sources.files import DatasetFile, open_dataset
from authoring.sources.items import Item, Layout, UnreadableError, column_key
from authoring.sources.json_items import is_json, json_items
from authoring.sources.mapping import Mapping, load_mapping
from authoring.sources.record import BadRecord, Record
from authoring.sources.table_items import NoHeaderError, csv_items, workbook_items
from authoring.sources.vignette import MAX_CHARS, record_from_text
from authoring.text import shorten

__all__ = ["read_records", "record_from_text"]

_LAYOUTS = (agentclinic.LAYOUT, medchain.LAYOUT, pmc.LAYOUT)
_SAMPLE = 100
_DATA_SUFFIXES = (".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".xlsx", ".xls", ".ods")


def read_records(
    path: Path,
    mapping: Path | None = None,
    progress: Callable[[int], None] | None = None,
    seeking: frozenset[str] = frozenset(),
) -> Iterator[Record | BadRecord]:
    """Stream a file's records. `progress` is told how many of the file's bytes have been read.

    A fault of the whole file raises `AuthoringError`. A cut-off file first gives the records that it has.
    `seeking` holds ids of records or cases: after the first record, those plainly not sought are left out.
    """
    mapped = load_mapping(mapping) if mapping else None
    layouts = (mapped.layout,) if mapped else _LAYOUTS

    def has_columns(keys: Collection[str]) -> bool:
        return any(layout.has_columns(keys) for layout in layouts)

    with open_dataset(path) as file:
        try:
            if file.is_workbook:
                items = workbook_items(file, has_columns, mapped.sheet if mapped else None)
            else:
                items = json_items(file, has_columns) if is_json(file) else csv_items(file, has_columns)
        except NoHeaderError as error:
            if file.suffix.startswith(".json") and not error.columns:
                raise AuthoringError(
                    f"{path}: is not JSON: it starts with '{shorten(file.head[:200], 30)}'.",
                    "Remove anything before the first [ or {, or download the file again.",
                ) from None
            if mapped or not _is_vignette(file, error.columns):
                raise _unknown_layout(path, error.columns, mapped) from None
            yield record_from_text(file.head)
            return
        layout, items = _detect(path, items, layouts, mapped)
        for at, item in enumerate(items):
            ids = layout.plain_ids(item) if seeking and at and isinstance(item, Item) else ()
            if not ids or not seeking.isdisjoint(ids):
                yield _record(layout, item)
            if progress:
                progress(file.bytes_read())


def _is_vignette(file: DatasetFile, columns: list[str]) -> bool:
    if file.is_workbook or len(file.head) > MAX_CHARS or file.suffix in _DATA_SUFFIXES:
        return False
    return not columns or file.suffix in (".md", ".markdown")


def _record(layout: Layout, item: Item | BadRecord) -> Record | BadRecord:
    if isinstance(item, BadRecord):
        return item
    try:
        return layout.record(item)
    except UnreadableError as error:
        return BadRecord(item.row, str(error))


def _detect(
    path: Path, items: Iterator[Item | BadRecord], layouts: tuple[Layout, ...], mapped: Mapping | None
) -> tuple[Layout, Iterator[Item | BadRecord]]:
    """The layout that first makes a record of an item, and all the items again."""
    seen: list[Item | BadRecord] = []
    keys: dict[str, None] = {}
    refusals = set()
    for item in islice(items, _SAMPLE):
        seen.append(item)
        if isinstance(item, BadRecord):
            continue
        keys.update(dict.fromkeys(item.fields))
        for layout in layouts:
            if layout.has_columns(keys):
                result = _record(layout, item)
                if isinstance(result, Record):
                    # Objects before a wrapped list, such as {"about": {...}, "data": [...]}, are no records.
                    kept = [s for s in seen if item.key or isinstance(s, BadRecord) or s.key is None]
                    return layout, chain(kept, items)
                refusals.add(result.reason)
    if not seen:
        raise AuthoringError(f"{path}: holds no records.", "Check that it was saved or downloaded in full.")
    if not keys:
        raise AuthoringError(
            f"{path}: no record can be read: {seen[0]}.", "Mend the file, or download it again."
        )
    if pmc.NO_TEXT in refusals and not mapped:
        raise AuthoringError(
            f"{path}: this copy of PMC-Patients has no patient text.",
            "Download one with a `patient` or `text` column, or name the column in a --mapping file.",
        )
    if mapped and refusals:
        raise AuthoringError(
            f"{path}: no record can be read: each {min(refusals)}.",
            f"Check the columns named in {mapped.path}.",
        )
    raise _unknown_layout(path, [key for key in keys if key], mapped)


def _unknown_layout(path: Path, columns: list[str], mapped: Mapping | None) -> AuthoringError:
    found = f" Its columns are: {shorten(', '.join(columns), 300)}." if columns else ""
    if mapped:
        missing = ", ".join(f"'{name}'" for name in mapped.missing({column_key(name) for name in columns}))
        return AuthoringError(
            f"{path}: has no column {missing}.{found}", f"Correct the names in {mapped.path}."
        )
    return AuthoringError(
        f"{path}: unknown layout: this is not PMC-Patients, MedChain, AgentClinic or one vignette.{found}",
        "Write a mapping file with the lines `dataset: NAME` and `text: COLUMN`, and pass it with --mapping.",
    )
