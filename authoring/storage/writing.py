"""The one safe way to write: stage beside the target, flush to disk, then rename."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from authoring.errors import AuthoringError, os_reason

Content = str | bytes


class WriteError(AuthoringError):
    """The disk refused. The files that were there are as they were."""


class AlreadyExistsError(WriteError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} already exists.", "Choose another place, or move it away first.")


class ChangedOnDiskError(WriteError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} changed on disk after it was opened.", "Open it again, then redo the edit.")


def write_text(path: Path, content: Content) -> None:
    """Create or replace one file. A reader sees the old file or the new one, never a part."""
    write_files({path: content})


def write_files(files: Mapping[Path, Content], expected: Mapping[Path, bytes | None] | None = None) -> None:
    """Stage all the files, then replace them.

    `expected` gives the bytes that a file held when it was read, or None if it did not exist. If one now
    holds anything else, nothing is written.
    """
    staged: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            with _explained(path):
                target = Path(os.path.realpath(path))
                target.parent.mkdir(parents=True, exist_ok=True)
                if target.exists() and not os.access(target, os.W_OK):
                    raise PermissionError(errno.EACCES, "The file is read-only")
                staged[target] = _staging_name(target)
                _write_through(staged[target], content)
                with suppress(FileNotFoundError):
                    shutil.copymode(target, staged[target])
        for path, before in (expected or {}).items():
            with _explained(path):
                now = path.read_bytes() if path.is_file() else None
            if now != before and not (path in files and now == _encoded(files[path])):
                raise ChangedOnDiskError(path)
        for target, temporary in staged.items():
            with _explained(target):
                temporary.replace(target)
        _flush_folders({target.parent for target in staged})
    finally:
        for temporary in staged.values():
            with suppress(OSError):
                temporary.unlink()


def create_folder(folder: Path, files: Mapping[str, Content]) -> None:
    """Make a folder that holds `files`, all at once. It may exist already only if it is empty."""
    with _explained(folder):
        if os.path.lexists(folder) and not (folder.is_dir() and not any(folder.iterdir())):
            raise AlreadyExistsError(folder)
        if folder.is_dir():
            # Replacing it would strand a shell whose working directory it is.
            placed = {folder / name: content for name, content in files.items()}
            write_files(placed, expected=dict.fromkeys(placed))
            return
        staging = _staging_name(folder)
        try:
            staging.mkdir(parents=True)
            for name, content in files.items():
                (staging / name).parent.mkdir(parents=True, exist_ok=True)
                _write_through(staging / name, content)
            move_folder(staging, folder)
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def move_folder(source: Path, target: Path) -> None:
    """Rename a folder, never onto anything that exists."""
    with _explained(target):
        if os.path.lexists(target):
            raise AlreadyExistsError(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            source.rename(target)
        except OSError as error:
            if error.errno in (errno.ENOTEMPTY, errno.EEXIST):
                raise AlreadyExistsError(target) from error
            raise
    _flush_folders([target.parent])


def _staging_name(target: Path) -> Path:
    return target.with_name(f".{target.name[:100]}.{secrets.token_hex(4)}.tmp")


def _encoded(content: Content) -> bytes:
    return content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content


def _write_through(path: Path, content: Content) -> None:
    with path.open("xb") as file:
        file.write(_encoded(content))
        file.flush()
        os.fsync(file.fileno())


def _flush_folders(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):  # Windows cannot open a folder
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        fix = "Free some space on the disk" if full else "Check that this is a folder that you may write to"
        message = f"Cannot write {path}: {os_reason(error)}."
        raise WriteError(message, f"{fix}, or choose another place.") from error
