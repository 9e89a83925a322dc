"""Exports cases, if none of them has an error."""

from collections.abc import Sequence
from pathlib import Path

from authoring.errors import AuthoringError
from authoring.exports.bundle import Target, bundle
from authoring.storage.casefiles import CaseFiles
from authoring.storage.discovery import find_cases
from authoring.storage.writing import create_folder
from authoring.validation.report import Report
from authoring.workspace.checking import validate
from authoring.workspace.settings import vocabulary_for


def export(target: Target, paths: Sequence[Path], out: Path) -> Report:
    """Writes `out` only if the report has passed."""
    folders = find_cases(paths)
    vocabularies = {vocabulary_for(folder) for folder in folders}
    if len(vocabularies) > 1:
        raise AuthoringError(
            "The cases use different workspaces' vocabularies.", "Export each workspace alone."
        )
    report = validate(folders, workers=None)
    if report.passed():
        cases = sorted(map(CaseFiles.read, folders), key=lambda files: files.require()[0].id)
        if len({files.require()[0].id for files in cases}) < len(cases):
            raise AuthoringError("Two of the cases have the same id.", "Give one of them another.")
        create_folder(out, bundle(target, cases, vocabularies.pop()))
    return report
