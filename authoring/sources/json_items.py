"""Streams the objects of a JSON array, a JSON object of records or a JSON Lines file."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from typing import Any

from authoring.errors import AuthoringError
from authoring.sources.files import DatasetFile, cut_off
from authoring.sources.items import Item, column_key, keyed
from authoring.sources.record import BadRecord

_CHUNK = 1 << 20
_RECORD_CHARS = 1 << 25
# Decimals stay as typed, so that 5.10 is not shown as 5.1.
_DECODER = json.JSONDecoder(strict=False, parse_float=str, parse_constant=lambda name: None)
_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[{\[\]"]|null|\d+\s*,|$))')
_SECOND_LINE = re.compile(r'\s*\S[^\r\n]*[\r\n]\s*?(?<=[\r\n])\{\s*"')
_NEXT = re.compile(r"[^\s,\ufeff\x1a]")
_KEY = re.compile(r'"([^"]{1,80})"\s*:')
_FIRST_KEY = re.compile(r'\{\s*("[^"]{1,80}")\s*:')


def is_json(file: DatasetFile) -> bool:
    return bool(_START.match(file.head) or _SECOND_LINE.match(file.head))


def json_items(file: DatasetFile, is_record: Callable[[Collection[str]], bool]) -> Iterator[Item | BadRecord]:
    """`is_record` tells a file that is one record from an object that holds records."""
    start = file.head.lstrip()
    if start[0] != "[" and _SECOND_LINE.match(start) and start.splitlines()[0].strip()[-1] not in "{[":
        return _lines(file)
    scanner = _Scanner(file)
    if start[0] == "[":
        return scanner.everything()
    try:
        first, end = _DECODER.raw_decode(start)
    except (ValueError, RecursionError):
        # Too long to decode here: a large object of records, or a first record with a very long value.
        own_keys = _KEY.findall(start[1:].partition("{")[0])
        return scanner.everything() if is_record(set(map(column_key, own_keys))) else scanner.members()
    one_record = is_record(keyed(first)) or not any(isinstance(v, dict | list) for v in first.values())
    return scanner.everything() if one_record or _NEXT.search(start, end) else scanner.members()


def _item(row: int, number: int, value: Any, key: str | None = None) -> Item | BadRecord:
    if isinstance(value, dict):
        return Item(row, number, keyed(value), key)
    return BadRecord(row, "is not a record: a JSON object was expected")


def _ran_out(error: Exception) -> bool:
    """Whether more text might mend the error."""
    return isinstance(error, json.JSONDecodeError) and (
        error.msg.startswith("Unterminated") or len(error.doc) - error.pos < 8
    )


def _not_json(row: int, error: Exception) -> BadRecord:
    cause = (
        error.msg.removesuffix(" at") if isinstance(error, json.JSONDecodeError) else "too deep or too long"
    )
    return BadRecord(row, f"is not valid JSON ({cause[0].lower()}{cause[1:]})")


def _lines(file: DatasetFile) -> Iterator[Item | BadRecord]:
    number = 0
    for row, line in enumerate(file.text(), 1):
        if not (text := line.strip(" \t\r\n,\ufeff\x1a")):
            continue
        number += 1
        try:
            yield _item(row, number, _DECODER.decode(text))
        except (ValueError, RecursionError) as error:
            if text[0] == "{" and _ran_out(error) and line[-1] not in "\r\n":
                raise cut_off(file.path, f"in row {row:,}") from error
            yield _not_json(row, error)


class _Scanner:
    """Decodes one record at a time. A streaming parser would stop for good at the first broken one."""

    def __init__(self, file: DatasetFile) -> None:
        self._path = file.path
        self._stream = file.text()
        self._buffer = ""
        self._at = 0
        self._count = 0
        self._first_key: str | None = None

    def everything(self) -> Iterator[Item | BadRecord]:
        """Arrays of records, or bare records, one after another."""
        while mark := self._peek():
            if mark == "[":
                yield from self._elements()
            elif mark == "{":
                yield self._record()
            else:
                yield BadRecord(self._count + 1, "is text after the end of the JSON")
                return

    def members(self) -> Iterator[Item | BadRecord]:
        """`{"id": {record}, ...}`, or records wrapped as in `{"data": [...]}`."""
        wrapped = False
        self._peek()
        self._at += 1
        while self._expect() != "}":
            try:
                key = str(self._value())
                if self._expect() == ":":
                    self._at += 1
                if self._expect() == "[" and self._holds_objects():
                    self._count, self._first_key = self._count if wrapped else 0, None
                    wrapped = True
                    yield from self._elements()
                elif wrapped or (not self._count and self._peek() != "{"):
                    self._value()
                else:
                    yield self._record(key)
            except (ValueError, RecursionError) as error:
                raise self._broken(error) from error

    def _holds_objects(self) -> bool:
        if len(self._buffer) - self._at < 1000:
            self._fill()
        return self._buffer[self._at + 1 : self._at + 1000].lstrip().startswith("{")

    def _elements(self) -> Iterator[Item | BadRecord]:
        self._at += 1
        while self._expect() != "]":
            yield self._record()
        self._at += 1

    def _record(self, key: str | None = None) -> Item | BadRecord:
        if self._first_key is None and (opening := _FIRST_KEY.match(self._buffer, self._at)):
            self._first_key = opening[1]
        try:
            value = self._value()
        except (ValueError, RecursionError) as error:
            if not self._skip_to_next_record(after_key=key is not None):
                raise self._broken(error) from error
            self._count += 1
            return _not_json(self._count, error)
        self._count += 1
        return _item(self._count, self._count, value, key)

    def _value(self) -> Any:
        while True:
            try:
                value, self._at = _DECODER.raw_decode(self._buffer, self._at)
            except json.JSONDecodeError as error:
                if not _ran_out(error):
                    raise
                if len(self._buffer) - self._at > _RECORD_CHARS:
                    raise ValueError from error
                if not self._fill():
                    raise self._cut_off() from error
            else:
                return value

    def _skip_to_next_record(self, after_key: bool) -> bool:
        """Records start with the same key, so the next one can be found without parsing the broken one."""
        if self._first_key is None:
            return False
        label = r'"[^"\n]{1,300}"\s*:\s*' if after_key else ""
        start = re.compile(rf"{label}\{{\s*{re.escape(self._first_key)}\s*:")
        while not (found := start.search(self._buffer, self._at + 1)):
            self._at = max(self._at, len(self._buffer) - 1000)
            if not self._fill():
                last = self._buffer.rstrip()
                self._at = len(last) - 1
                return last.endswith("}" if after_key else "]")
        self._at = found.start()
        return True

    def _peek(self) -> str:
        """The next character that is not a space or a comma. Empty at the end of the file."""
        while not (found := _NEXT.search(self._buffer, self._at)):
            self._at = len(self._buffer)
            if not self._fill():
                return ""
        self._at = found.start()
        return found[0]

    def _expect(self) -> str:
        if mark := self._peek():
            return mark
        raise self._cut_off()

    def _fill(self) -> bool:
        more = self._stream.read(max(_CHUNK, len(self._buffer) - self._at))
        self._buffer, self._at = self._buffer[self._at :] + more, 0
        return bool(more)

    def _cut_off(self) -> AuthoringError:
        return cut_off(self._path, f"after record {self._count:,}" if self._count else "in its first record")

    def _broken(self, error: Exception) -> AuthoringError:
        bad = _not_json(self._count + 1, error)
        return AuthoringError(
            f"{self._path}: record {bad.row:,} {bad.reason}.", "Mend it, or download it again."
        )
