"""Tidies a stretch of source text into a result, and keeps the diagnosis out of it."""

import re
from collections.abc import Iterable

from authoring.drafting import cues
from authoring.drafting.phrases import find_phrases
from authoring.drafting.sentences import Span, asides, outside_asides
from authoring.language.diagnosis import DiagnosisMatcher

_MONTH = "January|February|March|April|May|June|July|August|September|October|November|December"
_NOT_TOLD = re.compile(
    rf"\b[Oo]n (?:the )?(?:(?:{_MONTH}) \d\d?(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th)? (?:{_MONTH}))\b"
    r"(?:,? \d{4})?,?|\((?:\w+ )?(?:arrow|arrowhead|asterisk)s?\)"
)
_LEADING = re.compile(
    r"^(?:(?:and|but|however|moreover|furthermore|in addition(?! to)|additionally|also|besides|thus|therefore"
    r"|whereas|while|although|nevertheless|then|subsequently|finally|overall|notably|interestingly|of note"
    r"|as well as|along with|including|with|hence|meanwhile)\b[\s,]*|[\s,;:.•*#>-]+(?!\d))+",
    re.IGNORECASE,
)
_TRAILING = re.compile(
    r"(?:[\s,;:.]|\b(?:and|but|which|that|was|were|is|are|with|of|(?-i:an?)|the|to|be|for|as|thus|findings?"
    r"|features?|appearances?|highly|strongly|most|more|very|all|these|this|who|in|by|being|both|further|also)\b)+$",
    re.IGNORECASE,
)
_NEAR = 70
_CLAUSE = re.compile(r"[;,]\s+|\s+(?=(?:but|which|while|whereas)\b)")
_BACKED_BY = re.compile(r",? (?:with|as evidenced by) |: ")
_SAYS_NOTHING = re.compile(r"(?:\s+\w+ly|\s+(?:an?|the|presence|evidence|signs?|findings?|features?|of))*\W*")


def tidy(text: str) -> str:
    """A part of a sentence as a sentence of its own, without full dates and pointers into pictures."""
    text = _LEADING.sub("", " ".join(_NOT_TOLD.sub("", text).split())).rstrip(" ,;:，；：")
    text = re.sub(r" (?=[,;.](?!\d))|,? and\W*$", "", text)
    if not any(map(str.isalnum, text)):
        return ""
    if re.match(r"[a-z]+\b(?![A-Z])", text):
        text = text[0].upper() + text[1:]
    if text.rstrip('”"')[-1] in ".?!。？！":
        return text
    return f"{text}。" if "\u4e00" <= text[-1] <= "\u9fff" else f"{text}."


class Giveaways:
    """The words that would give one diagnosis away: `appendicitis` does `acute appendicitis`."""

    def __init__(
        self, matcher: DiagnosisMatcher, names: Iterable[str], abbreviations: Iterable[str] = ()
    ) -> None:
        self._matcher = matcher
        given = list(names)
        cores = (phrase.core for name in given[:1] for phrase in find_phrases(name, matcher))
        self._names = list({name.lower(): name for name in reversed([*given, *cores])}.values())[::-1]
        spelt = [re.escape(name) for name in self._names]
        spelt += (f"(?-i:{re.escape(short)})" for short in sorted(abbreviations))
        self._spelt = re.compile(
            rf"(?<![a-z])(?:{'|'.join(spelt) or '(?!)'})(?:e?s)?(?![a-z])", re.IGNORECASE
        )

    def find(self, text: str) -> list[Span]:
        found = {Span(*match.span()) for match in self._spelt.finditer(text)}
        for name in self._names:
            found.update(Span(mention.start, mention.end) for mention in self._matcher.mentions(name, text))
        return sorted(found)


def before_giveaway(text: str, span: Span, giveaway: Span, *, reported: bool) -> Span | None:
    """What a statement says before it turns to the diagnosis: `a lytic lesion[, suggestive of X]`.

    None when the diagnosis is all that it says. A `reported` statement needs more than `the scan showed`.
    """
    lead = Span(span.start, giveaway.start)
    bracket = next((aside.start for aside in asides(text, span) if aside.overlaps(giveaway)), None)
    interpretations = [match.start() for match in cues.INTERPRETS.finditer(text, *lead)]
    near = [start for start in interpretations if giveaway.start - start < _NEAR][:1]
    clauses = [match.start() for match in outside_asides(_CLAUSE, text, lead)][-1:]
    for cut in [bracket] if bracket is not None else near + clauses:
        kept = _TRAILING.sub("", text[span.start : cut])
        report = cues.REPORTS.search(kept)
        found = (report and not _SAYS_NOTHING.fullmatch(kept, report.end())) or re.search(
            r"(?<![\w-])\d", kept
        )
        # In `showed an ill-defined, lytic osteosarcoma`, what is before the comma is only half a phrase.
        if report and cut in clauses and len(kept[report.end() :].split()) < 3:
            continue
        if found if reported else len(kept.split()) > 3 and cut in clauses:
            return Span(span.start, span.start + len(kept))
    return None


def without_verdict(text: str, span: Span, diseases: Iterable[Span]) -> Span:
    """`a lytic lesion[, suggestive of X]`: a result is what was seen, and the doctor draws the conclusion."""
    for disease in filter(span.overlaps, diseases):
        concluded = cues.INTERPRETS.search(text, max(span.start, disease.start - _NEAR), disease.start)
        if concluded and (kept := before_giveaway(text, span, disease, reported=True)):
            return kept
    return span


def values_after(text: str, rest: Span) -> Span | None:
    """The figures that back a diagnosis up: `[hypothyroidism] with a TSH of 96`."""
    joint = _BACKED_BY.match(text, *rest)
    return Span(joint.end(), rest.end) if joint and re.search(r"\d", rest.of(text)) else None
