"""Makes the canonical text of a record.

Saved cases hold offsets into this text and its hash, so what these functions return must never change.
"""

import re
import unicodedata
from functools import lru_cache

_PLAIN_ASCII = bytes(range(0x20, 0x7F))
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPED_BREAK = re.compile(r"\\(?:r\\)?n")
# Wrapping may break a line after a hyphen, so a space there cannot be told from none.
_BROKEN_WORD = re.compile(r"- (?<=[^\W\d]- )(?=[^\W\d])")
_SHARED_ENDING = re.compile(r"-(?<=[^\W\d]-)(?=(?:and|or|to|nor)[ /])")
_EITHER_HYPHEN = re.compile(r"-(?<=[^\W\d]-)(?: [^\W\d]|(?:and|or|to|nor)[ /])")
_POWER = re.compile(
    r"10(?:(?:(?<=[×x*]10)|(?<=[×x*] 10))([2-9]|1[0-2])"
    r"(?= ?(?:/|[µμu][lL]\b|(?:cells?|copies|per|CFU|cfu|IU|white|platelets)\b))"
    r"|(?<![\d.^]10)(9|12)(?=/[lL]\b))"
)

# A pattern that starts with one fixed character is several times quicker, so these two are kept apart.
_ROUND = re.compile(r"\([^()\[\]]{0,150}+\)")
_SQUARE = re.compile(r"\[[^()\[\]]{0,150}+\]")
_FIGURE = r"(?:fig(?:ure)?s?|tables?|videos?|movies?|images?|additional files?|appendix|panels?)"
_NAMES_FIGURE = re.compile(rf"\b{_FIGURE}\b", re.I)
_POINTER_WORD = re.compile(
    rf"\b(?:{_FIGURE}|see|also|and|as|shown|given|in|on|to|supplement(?:a[lr]y?)?|online|arrow(?:head)?s?"
    r"|asterisks?|black|white|red|yellow|open|upper|lower|top|bottom|left|right|row|s?\d{1,2}[a-z]?|[a-z])\b",
    re.I,
)
_NOTHING_LEFT = re.compile(r"(?:[ ,;:.&–—-]|and|see|also)*")
_TRAILING_POINTER = re.compile(rf"[,;] ?(?:see )?{_FIGURE}\b(?:[ ,.&–-]|\b(?:and|[a-h])\b)*$", re.I)
_POINTS_AT_FIGURE = re.compile(rf"\D*\b(?:in|on) {_FIGURE}\b(?:[ ,.&–-]|\b(?:and|[a-h])\b)*", re.I)
_NESTED_POINTER = re.compile(
    r"\(Fig(?:ure)?s?\b(?:[ ,.&–-]|and){0,12}(?:\([A-Za-z]\)(?:[ ,–-]|and){0,6}){1,6}\)"
)
_SHOWN = tuple(
    "shown seen depicted illustrated demonstrated highlighted presented summarised summarized listed".split()  # noqa: SIM905
)
_AS_SHOWN = re.compile(
    rf" as (?:{'|'.join(_SHOWN)}) in"
    r"(?: (?:Fig(?:ure)?s?\.?|Tables?|Video)(?: and| -)?)? (?=[.,])"
)
_LEADING_POINTER = re.compile(rf"{_FIGURE}\b(?:[ ,.&–-]|\b(?:and|[a-h])\b)*; ?", re.I)
_WORD = re.compile(r"[^\W_]")
_GAP = "\0"
_SQUARE_GAP = "[\1]"


def clean_line(text: str) -> str:
    """Any text as one line, with single spaces and nothing invisible."""
    line = text.replace("\n", " ").strip()
    if not _is_printable(line):
        line = " ".join(_SURROGATE.sub("\ufffd", _INVISIBLE.sub("", line)).split())
    elif "  " in line:
        line = " ".join(line.split())
    return line if line.isascii() else unicodedata.normalize("NFC", line)


def clean_lines(text: str) -> str:
    """Like `clean_line`, but line breaks are kept."""
    return "\n".join(filter(None, map(clean_line, _ESCAPED_BREAK.sub("\n", text).splitlines())))


def clean_prose(text: str) -> str:
    """A published summary as one line: a hard-wrapped copy has lost its paragraphs, so no copy keeps them."""
    line = clean_line(_ESCAPED_BREAK.sub(" ", text))
    if _EITHER_HYPHEN.search(line):
        line = _SHARED_ENDING.sub("- ", _BROKEN_WORD.sub("-", line))
    line = _NESTED_POINTER.sub(_GAP, line)
    if any(piece.startswith(_SHOWN, 1) for piece in line.split(" as")):
        line = _AS_SHOWN.sub(_GAP, line)
    line = _without_pointers(line)
    if _GAP in line:
        line = _close_gaps(line)
    return _POWER.sub(lambda found: f"10^{found[1] or found[2]}", line)


def _is_printable(line: str) -> bool:
    """For a long line, it is quicker to take the plain characters out first."""
    if len(line) > 300:
        line = (
            line.encode(errors="surrogatepass").translate(None, _PLAIN_ASCII).decode(errors="surrogatepass")
        )
    return line.isprintable()


def _without_pointers(line: str) -> str:
    """Only innermost brackets are read, so square ones stay in place until the round ones are done."""
    if "[" not in line:
        return _ROUND.sub(lambda found: _without_pointer(found[0]), line)
    line = _SQUARE.sub(
        lambda found: _SQUARE_GAP if (kept := _without_pointer(found[0])) == _GAP else kept, line
    )
    return _ROUND.sub(lambda found: _without_pointer(found[0]), line).replace(_SQUARE_GAP, _GAP)


@lru_cache(maxsize=256)
def _without_pointer(whole: str) -> str:
    """Drop what is left of a reference to a figure, a table or a paper."""
    inside = whole[1:-1].strip()
    if whole[0] == "(" and inside and not inside.strip("-–—"):
        return whole  # a negative result
    if _NOTHING_LEFT.fullmatch(inside):
        return _GAP
    if not _NAMES_FIGURE.search(inside):
        return whole
    if not _WORD.search(_POINTER_WORD.sub("", inside)) or _POINTS_AT_FIGURE.fullmatch(inside):
        return _GAP
    if leading := _LEADING_POINTER.match(inside):
        inside = inside[leading.end() :]
    return whole[0] + _TRAILING_POINTER.sub("", inside) + whole[-1]


def _close_gaps(line: str) -> str:
    first, *pieces = line.split(_GAP)
    kept = [first.rstrip()]
    for piece in filter(None, map(str.strip, pieces)):
        if piece[0] in ".,;:)":
            kept[-1] = kept[-1].removesuffix(",")
            kept.append(piece[1:] if piece[0] == "." and kept[-1].endswith(".") else piece)
        else:
            kept.append(f" {piece}")
    return "".join(kept).strip()
