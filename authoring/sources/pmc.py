"""PMC-Patients: summaries cut from case reports in PubMed Central."""

import re
from collections.abc import Collection
from typing import Any

from authoring.sources import demographics
from authoring.sources.cleaning import clean_prose
from authoring.sources.items import Item, Layout, UnreadableError, cell, whole_number
from authoring.sources.record import PMC_PATIENTS, Record
from authoring.sources.specialty import infer_specialty

LICENSE = "CC BY-NC-SA 4.0"
NO_TEXT = "has no patient text"
_UID = re.compile(r"\d{4,9}-\d{1,3}", re.A)


def _has_columns(keys: Collection[str]) -> bool:
    return "patientuid" in keys or ("id" in keys and ("text" in keys or "patient" in keys))


def _record(item: Item) -> Record:
    fields = item.fields
    uid = cell(fields.get("patientuid"))
    if not uid:
        # `id` and `text` could be any dataset's columns: only the shape of the id says that it is this one.
        uid = cell(fields.get("id", item.key))
        if not _UID.fullmatch(uid):
            raise UnreadableError("has no patient_uid, such as 8700756-1")
    text = _text(fields.get("patient")) or _text(fields.get("text"))
    if not text:
        raise UnreadableError(NO_TEXT)
    age, sex = fields.get("age"), fields.get("gender", fields.get("sex"))
    return Record(
        PMC_PATIENTS,
        uid,
        text=lambda _: clean_prose(text),
        title=cell(fields.get("title")),
        age=demographics.checked_age,
        sex=demographics.checked_sex,
        specialty=infer_specialty,
        pmid=whole_number(fields.get("pmid")) or None,
        license=LICENSE,
        row=item.row,
        listed_age=lambda _: demographics.read_age(age),
        listed_sex=lambda _: demographics.read_sex(sex),
    )


def _text(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(paragraph, str) for paragraph in value):
        value = "\n".join(value)
    return value if isinstance(value, str) and cell(value[:200]) else ""


def _plain_ids(item: Item) -> tuple[str, ...]:
    uid = item.fields.get("patientuid")
    return (uid, f"pmc-{uid}") if isinstance(uid, str) and _UID.fullmatch(uid) else ()


LAYOUT = Layout(_has_columns, _record, _plain_ids)
