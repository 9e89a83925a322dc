"""A case's folder: reading it, whatever state it is in, and saving it."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from authoring.errors import AuthoringError, os_reason
from authoring.format.case import Case
from authoring.format.policy import Policy
from authoring.format.review import Review
from authoring.storage.documents import Document, FileProblem, M, decode_file, read_bytes
from authoring.storage.writing import create_folder, write_files

CASE_FILE, POLICY_FILE, REVIEW_FILE, SOURCE_FILE = "case.yaml", "policy.json", "review.json", "source.txt"


@dataclass(frozen=True)
class CaseFiles:
    """A document is None when its file is absent or cannot be parsed; `problems` then says why."""

    folder: Path
    case: Document[Case] | None
    policy: Document[Policy] | None
    review: Document[Review] | None = None
    problems: tuple[FileProblem, ...] = ()
    on_disk: dict[Path, bytes | None] = field(default_factory=dict, repr=False)
    """What the files held when they were read, so that a save can notice someone else's edit."""

    @classmethod
    def read(cls, folder: Path) -> "CaseFiles":
        problems: list[FileProblem] = []
        on_disk: dict[Path, bytes | None] = {}

        def document(name: str, schema: type[M]) -> Document[M] | None:
            path = folder / name
            on_disk[path] = None
            try:
                if not os.path.lexists(path):
                    if name == REVIEW_FILE:
                        return None
                    raise _missing(path)
                on_disk[path] = content = read_bytes(path)
                return Document.parse(path, schema, decode_file(path, content))
            except FileProblem as problem:
                problems.append(problem)
                return None

        if folder.is_symlink() and not folder.is_dir():
            cause = "This symbolic link leads nowhere, or round in a loop."
            problem = FileProblem(
                "unreadable-file", folder, cause, "Delete it, or link it to a case's folder."
            )
            return cls(folder, None, None, problems=(problem,))
        documents = document(CASE_FILE, Case), document(POLICY_FILE, Policy), document(REVIEW_FILE, Review)
        return cls(folder, *documents, tuple(problems), on_disk)

    @classmethod
    def of(cls, folder: Path, case: dict[str, Any], policy: dict[str, Any], header: str = "") -> "CaseFiles":
        """A case that is not on disk yet. `header` is comment lines for the top of case.yaml."""
        return cls(
            folder,
            Document.of(folder / CASE_FILE, Case, case, header),
            Document.of(folder / POLICY_FILE, Policy, policy),
        )

    def with_data(
        self, case: dict[str, Any] | None = None, policy: dict[str, Any] | None = None
    ) -> "CaseFiles":
        """The same files holding new data, comments kept. Nothing is written until `save`."""
        return replace(
            self,
            case=_holding(self.case, self.folder / CASE_FILE, Case, case),
            policy=_holding(self.policy, self.folder / POLICY_FILE, Policy, policy),
        )

    def require(self) -> tuple[Case, Policy]:
        """The two models, or `FileProblem` for the first thing that is wrong."""
        if self.case is None or self.policy is None:
            raise self.problems[0]
        return self.case.require(), self.policy.require()

    def source_text(self) -> str | None:
        """The record's text, which a draft keeps beside it for the editor."""
        path = self.folder / SOURCE_FILE
        return decode_file(path, read_bytes(path)) if path.is_file() else None

    def save(self, *, overwrite: bool = False) -> "CaseFiles":
        """Write the files that were edited, valid or not, and return the folder as it then is.

        Raises `ChangedOnDiskError` if either file has changed since it was read, unless `overwrite`.
        """
        texts = {document.path: document.text for document in (self.case, self.policy) if document}
        if overwrite:
            write_files(texts)
        else:
            expected = {path: self.on_disk.get(path) for path in texts}
            edited = {
                path: texts[path]
                for path, before in expected.items()
                if before is None or decode_file(path, before) != texts[path]
            }
            write_files(edited, expected)
        return self.read(self.folder)

    def save_as(self, folder: Path, source_text: str | None = None) -> "CaseFiles":
        """Write the two files to a new folder, all at once."""
        files = {document.path.name: document.text for document in (self.case, self.policy) if document}
        create_folder(folder, files if source_text is None else {**files, SOURCE_FILE: source_text})
        return self.read(folder)


def create_case(
    folder: Path,
    case: dict[str, Any],
    policy: dict[str, Any],
    source_text: str | None = None,
    header: str = "",
) -> CaseFiles:
    """Write a new case or draft, all at once. Raises `AlreadyExistsError` rather than overwrite one."""
    return CaseFiles.of(folder, case, policy, header).save_as(folder, source_text)


def load_case(path: str | os.PathLike[str]) -> Case:
    """Read a case from its folder or its case.yaml. Raises `AuthoringError` for an unfinished one."""
    return _load(Path(path), CASE_FILE, Case)


def load_policy(path: str | os.PathLike[str]) -> Policy:
    """Read a policy from its case's folder or its policy.json."""
    return _load(Path(path), POLICY_FILE, Policy)


def _load(path: Path, name: str, schema: type[M]) -> M:
    if path.is_dir():
        path /= name
    elif path.name in (CASE_FILE, POLICY_FILE):
        path = path.with_name(name)
    elif not os.path.lexists(path):
        raise AuthoringError(f"{path} does not exist.", "Give a case's folder.")
    if path.name == name and not os.path.lexists(path):
        raise _missing(path)
    return Document.parse(path, schema, decode_file(path, read_bytes(path))).require()


def _holding(
    old: Document[M] | None, path: Path, schema: type[M], data: dict[str, Any] | None
) -> Document[M] | None:
    if data is None:
        return old
    return old.with_data(data) if old else Document.of(path, schema, data)


def is_misnamed(name: str, right: str) -> bool:
    """Such as case.yml, Case.yaml or policy.json.txt."""
    stem = right.partition(".")[0]
    return name != right and name.lower().removesuffix(".txt") in (
        f"{stem}.yaml",
        f"{stem}.yml",
        f"{stem}.json",
    )


def _missing(path: Path) -> FileProblem:
    fix = f"A case needs both {CASE_FILE} and {POLICY_FILE}: add it, or restore it."
    try:
        others = sorted(entry.name for entry in path.parent.iterdir() if is_misnamed(entry.name, path.name))
    except OSError as error:
        cause = f"The folder cannot be read: {os_reason(error)}."
        return FileProblem("unreadable-file", path, cause, "Check its path and its permissions.")
    if others:
        fix = f"Rename {others[0]} to {path.name}."
    return FileProblem("missing-file", path, f"{path.name} is missing from {path.parent.name}.", fix)
