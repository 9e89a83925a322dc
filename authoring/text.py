"""Turning bytes into text, and making any text safe to show."""

import codecs
import re

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_STRAY_HAN = re.compile("(?<![\u4e00-\u9fff])[\u4e00-\u9fff](?![\u4e00-\u9fff])|[\ue000-\uf8ff]")
_NON_ASCII = re.compile("[^\x00-\x7f]")


def sniff_encoding(head: bytes) -> str:
    """Name the encoding of a file from its first bytes, which may end inside a character."""
    for bom, name in _BOMS:
        if head.startswith(bom):
            return name
    even, odd = head[0:512:2].count(0), head[1:512:2].count(0)
    if max(even, odd) > min(len(head), 512) // 8 and min(even, odd) * 4 <= max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    if _decoded(head, "utf-8") is not None:
        return "utf-8"
    lenient = head.decode("utf-8", "replace")
    if len(_NON_ASCII.findall(lenient)) > 4 * lenient.count("\ufffd"):
        return "utf-8"  # with a damaged byte, which the reader should report rather than misread
    # An accented letter and its neighbour also decode as GB18030, but as a lone Chinese character or an
    # unassigned one. True GB18030 has runs of Chinese or, when its text is English, signs such as ° and ×.
    chinese = _decoded(head, "gb18030") or ""
    if 2 * len(_STRAY_HAN.findall(chinese)) < len(_NON_ASCII.findall(chinese)):
        return "gb18030"
    return "cp1252"


def _decoded(head: bytes, encoding: str) -> str | None:
    try:
        return codecs.getincrementaldecoder(encoding)().decode(head)
    except UnicodeDecodeError:
        return None


def decode(data: bytes) -> str:
    """Decode a whole file, with `\\n` line endings. Raises `UnicodeDecodeError`."""
    return data.decode(sniff_encoding(data)).replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """Spell out escape codes and other control characters, so that a terminal shows them as text."""
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def shorten(text: str, width: int = 60) -> str:
    """One line of at most `width` characters."""
    line = " ".join(text.split())
    return line if len(line) <= width else line[: width - 1] + "…"
