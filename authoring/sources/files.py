"""Opens a dataset file, gzipped or not, and names the things that only look like one."""

import gzip
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, cast

from authoring.errors import AuthoringError
from authoring.text import sniff_encoding

HEAD_BYTES = 1 << 20
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_KINDS = {
    b"PAR1": ("a Parquet file", "Download the CSV or JSON form of the dataset."),
    b"ARROW1": ("an Arrow file", "Download the CSV or JSON form of the dataset."),
    b"%PDF": ("a PDF", "Copy the case's text into a plain text file."),
    b"{\\rtf": ("a rich text file", "Save it as plain text."),
    b"BZh91": ("a bzip2 archive", "Unpack it first."),
    b"\xfd7zXZ": ("an xz archive", "Unpack it first."),
    b"7z\xbc\xaf": ("a 7-Zip archive", "Unpack it first."),
    b"\x28\xb5\x2f\xfd": ("a Zstandard archive", "Unpack it first."),
    b"Rar!": ("a RAR archive", "Unpack it first."),
}
_WEB_PAGE = re.compile(r"\s*<(?:!doctype|html|\?xml|head)", re.I)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")


def cut_off(path: Path, where: str) -> AuthoringError:
    return AuthoringError(
        f"{path}: the file is cut off {where}, as after an interrupted download.", "Download it again."
    )


@dataclass(frozen=True)
class DatasetFile:
    path: Path
    data: BinaryIO  # unpacked, at its start
    head: str  # the first megabyte as text; empty for a workbook
    encoding: str
    _raw: BinaryIO

    @property
    def is_workbook(self) -> bool:
        return not self.head

    @property
    def suffix(self) -> str:
        return Path(self.path.name.lower().removesuffix(".gz")).suffix

    def text(self) -> io.TextIOWrapper:
        """A damaged byte becomes U+FFFD, which is then reported on its record alone."""
        return io.TextIOWrapper(self.data, self.encoding, errors="replace", newline="")

    def bytes_read(self) -> int:
        """How far reading has come in the file as stored."""
        return self.path.stat().st_size if self._raw.closed else self._raw.tell()


@contextmanager
def open_dataset(path: Path) -> Iterator[DatasetFile]:
    require_file(path)
    try:
        with path.open("rb") as raw:
            packed = raw.read(2) == b"\x1f\x8b"
            raw.seek(0)
            data = cast(BinaryIO, gzip.GzipFile(fileobj=raw)) if packed else raw
            head = data.read(HEAD_BYTES)
            data.seek(0)
            encoding = sniff_encoding(head)
            text = "" if head.startswith(_WORKBOOKS) else _checked_text(path, head, encoding)
            yield DatasetFile(path, data, text, encoding, raw)
    except EOFError as error:
        raise cut_off(path, "inside its gzip data") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise AuthoringError(f"{path}: the gzip data is damaged.", "Download it again.") from error
    except PermissionError as error:
        raise AuthoringError(f"{path}: you may not read this file.", "Check its permissions.") from error


def require_file(path: Path) -> None:
    if path.is_dir():
        raise AuthoringError(f"{path}: is a folder.", "Name one file inside it.")
    if not path.exists():
        raise AuthoringError(f"{path}: there is no such file.", "Check the path.")
    if not path.is_file():
        raise AuthoringError(f"{path}: is not an ordinary file.", "Save the records to a file first.")


def _checked_text(path: Path, head: bytes, encoding: str) -> str:
    for magic, (kind, fix) in _OTHER_KINDS.items():
        if head.startswith(magic):
            raise AuthoringError(f"{path}: is {kind}, which cannot be read here.", fix)
    if head[257:262] == b"ustar":
        raise AuthoringError(f"{path}: is a tar archive.", "Unpack it, and name one file inside it.")
    text = head.decode(encoding, "replace")
    if not text.strip():
        raise AuthoringError(f"{path}: the file is empty.", "Check that it was saved or downloaded in full.")
    if text.startswith("version https://git-lfs"):
        raise AuthoringError(
            f"{path}: is a Git LFS pointer, not the dataset itself.",
            "Run `git lfs pull` in its repository, or use the download button on the dataset's page.",
        )
    if _WEB_PAGE.match(text):
        raise AuthoringError(
            f"{path}: is a web page or XML, not a dataset.",
            "Download the file itself, not the page about it.",
        )
    start = text[:4096]
    if len(_CONTROL.findall(start)) * 50 > len(start):
        raise AuthoringError(
            f"{path}: is not text, a table or JSON.", "Use a CSV, workbook, JSON, JSON Lines or text file."
        )
    return text
