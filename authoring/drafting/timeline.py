"""Finds a prose record's decision point: where the work-up ends and the treatment begins."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from authoring.drafting import cues
from authoring.drafting.candidates import is_stated
from authoring.drafting.labels import read_label
from authoring.drafting.sentences import Span
from authoring.language.negation import is_negated

_BIOPSY = re.compile(r"\bbiops(?:y|ies|ied)\b", re.IGNORECASE)
_FOR_A_TEST = cues.any_of(r"contrast|gadolinium|(?:radio)?tracer")
_CONCLUDES = cues.any_of(r"diagnos(?:is|ed)")
_LOOK_AHEAD, _SAME_WORK_UP = 4, 10
MONTHS_LATER = re.compile(r"\b(?:weeks?|months?|years?) (?:later|after)\b", re.IGNORECASE)
_NEXT_STEP = re.compile(
    r"[,;]? (?:and|so|but|hence|therefore|thus|for which|after which|following which)\b|[,;]"
)


@dataclass(frozen=True, slots=True)
class Cut:
    offset: int
    stated: int | None
    """Where the record states the diagnosis, which may be after the cut."""
    operation: bool = False
    """The cut is at an operation, and so before whatever that showed."""


def find_cut(text: str, sentences: list[Span], mentions: list[Span]) -> Cut:
    """`mentions` are the places where the text names the diagnosis."""
    if labelled := _labelled_end(text, sentences):
        return Cut(sentences[labelled - 1].end, sentences[labelled].start)
    work_up = next((number for number, span in enumerate(sentences) if _is_work_up(span.of(text))), 0)
    statement = _statement(text, sentences, mentions, work_up)
    stated = sentences[statement].start if statement is not None else None
    last = len(sentences) if statement is None else statement + 1
    for number in range(work_up + 1, last):
        sentence = sentences[number].of(text)
        act = operation_in(sentence) or cues.ENDED.search(sentence)
        if act and not cues.EARLIER.search(sentence):
            between = sentences[number + 1 : number + _LOOK_AHEAD if statement is None else last]
            if not _falls_ill(text, between):
                offset = _before(text, sentences, number, act.start())
                return Cut(offset, stated, operation=act.re is cues.OPERATION)
    if statement is None:
        return Cut(_end_of_work_up(text, sentences, work_up), None)
    return Cut(_end_of_results(text, sentences, statement), stated)


def find_arrival(text: str, sentences: list[Span]) -> int:
    """Where the patient last comes to a doctor before the work-up. Any treatment until then is history."""
    story = takewhile(lambda span: not _is_work_up(span.of(text)), sentences)
    return max((span.start for span in story if cues.PRESENTS.search(text, *span)), default=0)


def _falls_ill(text: str, sentences: list[Span]) -> bool:
    """An illness that follows a treatment or a first visit has those in its history."""
    return any(cues.NEW_ILLNESS.search(text, *span) for span in sentences)


def _labelled_end(text: str, sentences: list[Span]) -> int | None:
    """The first line such as `Diagnosis:` or `Management` that no part of the visit follows."""
    end = None
    for number, span in enumerate(sentences):
        if number and text[span.start - 1] == "\n" and (label := read_label(text, span)):
            end = None if label.place else end or number
    return end


def operation_in(sentence: str) -> re.Match[str] | None:
    """The words that tell of an operation. Taking a biopsy is a test."""
    if _BIOPSY.search(sentence):
        return None
    others = [Span(*match.span()) for match in cues.NOT_AN_OPERATION.finditer(sentence)]
    matches = cues.OPERATION.finditer(sentence)
    return next((match for match in matches if not any(map(Span(*match.span()).overlaps, others))), None)


def _treatment_in(sentence: str) -> re.Match[str] | None:
    return None if _FOR_A_TEST.search(sentence) else cues.TREATED.search(sentence)


@lru_cache(maxsize=1024)
def is_management(sentence: str) -> bool:
    """Whether the words tell of treatment or of how things turned out."""
    return bool(_treatment_in(sentence) or cues.OUTCOME.search(sentence) or operation_in(sentence))


def _is_result(sentence: str) -> bool:
    return bool(cues.TESTED.search(sentence) and cues.REPORTS.search(sentence))


def _is_work_up(sentence: str) -> bool:
    looked = cues.EXAMINED.search(sentence) or _is_result(sentence)
    return bool(looked) and not cues.EARLIER.search(sentence) and not cues.PRESENTS.search(sentence[:90])


def _statement(text: str, sentences: list[Span], mentions: list[Span], work_up: int) -> int | None:
    """The sentence that makes the diagnosis: the first to affirm it, or else the last to suspect it."""
    suspected = None
    for number in range(work_up, len(sentences)):
        sentence = sentences[number]
        for mention in mentions:
            if not sentence.overlaps(mention) or is_negated(text, *mention):
                continue
            if is_stated(text, sentence, mention):
                return number
            if cues.HEDGED.search(sentence.of(text)):
                suspected = number if suspected is None else suspected
            elif not cues.EARLIER.search(sentence.of(text)):
                # `He was treated for X` does not make a diagnosis that was suspected before.
                return suspected if suspected is not None and is_management(sentence.of(text)) else number
    return suspected


def _end_of_results(text: str, sentences: list[Span], statement: int) -> int:
    """A result that shows the diagnosis is followed by the rest of the same work-up."""
    last = min(len(sentences), statement + _SAME_WORK_UP)
    for number in range(statement, last):
        sentence = sentences[number].of(text)
        if number > statement and MONTHS_LATER.search(sentence):
            return sentences[number - 1].end
        act = _treatment_in(sentence) or operation_in(sentence) or cues.OUTCOME.search(sentence)
        if act and (number == statement or not cues.EARLIER.search(sentence)):
            return _before(text, sentences, number, act.start())
        if _CONCLUDES.search(sentence) and not (number == statement and _is_result(sentence)):
            return sentences[number].end
    return sentences[last - 1].end


def _end_of_work_up(text: str, sentences: list[Span], work_up: int) -> int:
    """With no statement of the diagnosis, it ends at an outcome, or at a treatment that no result follows."""
    results = [_is_result(span.of(text)) for span in sentences]
    for number in range(work_up, len(sentences)):
        sentence = sentences[number].of(text)
        final = not any(results[number + 1 : number + 1 + _LOOK_AHEAD])
        act = cues.OUTCOME.search(sentence) or (_treatment_in(sentence) if final else None)
        goes_on = _falls_ill(text, sentences[number + 1 : number + _LOOK_AHEAD])
        if act and any(results[work_up:number]) and not goes_on and not cues.EARLIER.search(sentence):
            return _before(text, sentences, number, act.start())
    return sentences[-1].end


def _before(text: str, sentences: list[Span], number: int, act: int) -> int:
    """The end of what is found before the act, which is `act` characters into a sentence."""
    lead = sentences[number].of(text)[:act]
    result = cues.REPORTS.search(lead) if cues.TESTED.search(lead) else cues.NEW_ILLNESS.search(lead)
    steps = list(_NEXT_STEP.finditer(lead, result.end())) if result else []
    if steps:
        return sentences[number].start + steps[-1].start()
    return sentences[number - 1].end if number else sentences[0].end
