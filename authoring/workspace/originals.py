"""Finds the records that cases were written from, in the dataset files that a person gives."""

from collections.abc import Sequence
from pathlib import Path

from authoring.sources.reading import read_records
from authoring.sources.record import Record
from authoring.storage.casefiles import CaseFiles
from authoring.validation.subject import Section


def source_texts(folders: Sequence[Path], datasets: Sequence[Path], mapping: Path | None) -> dict[Path, str]:
    """The text of each case's record. The files are streamed, and only the wanted records are kept."""
    wanted: dict[str, list[tuple[Path, str, str]]] = {}
    for folder in folders:
        document = CaseFiles.read(folder).case
        source = Section("case", (), document.data if document else {}).section("source")
        wanted.setdefault(source.get("record"), []).append(
            (folder, source.get("dataset").casefold(), source.get("sha256"))
        )
    texts: dict[Path, str] = {}
    for dataset in datasets:
        for record in read_records(dataset, mapping):
            if not isinstance(record, Record):
                continue
            for folder, name, sha256 in wanted.get(record.id, ()):
                # Two datasets may use one id, and two versions of one dataset may both be given.
                if sha256 == record.sha256 or (name == record.dataset.casefold() and folder not in texts):
                    texts[folder] = record.text
    return texts
