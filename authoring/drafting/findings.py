"""Reads prose a sentence at a time, and sorts it into history, examination and tests."""

import re
from collections.abc import Iterator, Sequence

from authoring.drafting import cues
from authoring.drafting.draft import Piece
from authoring.drafting.history import is_history, split_history, split_presentation
from authoring.drafting.labels import read_label
from authoring.drafting.naming import (
    GENERAL,
    OTHER_TESTS,
    PRESENT_ILLNESS,
    PRESENTING_COMPLAINT,
    VITAL_SIGNS,
    Namer,
    Place,
)
from authoring.drafting.sentences import Span, split_sentences
from authoring.drafting.timeline import is_management
from authoring.drafting.wording import Giveaways, before_giveaway, tidy, values_after, without_verdict
from authoring.drafting.workup import split_work_up
from authoring.format.case import Kind
from authoring.language.negation import is_negated
from authoring.language.vocabulary import Vocabulary, load_vocabulary

_ONLY_WHO = re.compile(
    r"(?:[\w ]{0,25} (?:is|was|of|present) )?an? [\w .,-]{0,45}"
    r"\b(?:(?:fe)?male|(?:wo)?man|boy|girl|lady|patient|child)\W*",
    re.IGNORECASE,
)
_PAST_TEST = cues.any_of(r"history of|years? (?:ago|earlier|before|prior|previously)")
_SURELY_EXAMINED = cues.any_of(r"exam\w*|vitals?|palpation|auscultation")
_VERDICT = cues.any_of(r"(?:not |\w+ly )?(?:positive|negative)")
_CLEARED = re.compile(r"\b(?:was|were) (?:all )?(?:negative|normal)\W*$")
_THESE_FINDINGS = re.compile(
    r"(?:Overall, |Based on )?(?:[Tt]h(?:is|ese)|[Tt]he (?:\w+ )?(?:findings|features))\b"
)
_ONLY_A_LEAD = re.compile(r"(?:after|before|during|because|due to|given|despite)\b[^,]*[^,.]", re.IGNORECASE)
_LABELLED = re.compile(r"[\w /-]{2,30}(?=: )")
_OF_THIS_PATIENT = cues.any_of(r"s?he|his|her|my|(?-i:I)|was|were|had|showed|revealed")
_SHOWED = cues.any_of(r"showed|revealed|demonstrated")
_SEEN = cues.any_of(r"noted|observed|seen|found|revealed|showed|measur\w+|present")


class Reader:
    """Keeps what the last sentence was about, since the next one often goes on with it."""

    def __init__(
        self,
        text: str,
        vocabulary: Vocabulary,
        giveaways: Giveaways | None = None,
        rivals: Sequence[Span] = (),
        arrival: int = 0,
    ) -> None:
        """`rivals` are the mentions of other diseases that may be the diagnosis. `arrival` is an offset."""
        self.withheld: list[Place] = []
        """The findings from which words that name the diagnosis were left out."""
        self.deciding: list[str] = []
        """The names of the last test from which the record concludes the diagnosis."""
        self._text = text
        self._namer = vocabulary.index(Namer)
        self._giveaways = giveaways
        self._rivals = rivals
        self._arrival = arrival
        self._reports: list[Place] = []
        self._previous: Place | None = None
        self._section: Place | None = None
        self._presented = False

    def read(self, sentence: Span) -> Iterator[Piece]:
        label = read_label(self._text, sentence)
        if label and label.place:
            self._previous, self._section, sentence = label.place, label.place, label.rest
        section = self._section
        if section and section.kind == "history" and section.name != PRESENT_ILLNESS:
            # A label covers its own line, and a heading all that is under it.
            self._section = (
                Place("history", PRESENT_ILLNESS) if label and sentence.of(self._text) else section
            )
            yield from self._pieces(section, sentence)
            return
        words = sentence.of(self._text)
        if not words or (cues.TEACHES.search(words) and not _OF_THIS_PATIENT.search(words)):
            return
        if _ONLY_WHO.fullmatch(words) and not cues.PRESENTS.search(words) and " with " not in words:
            return
        kind = self._kind(words)
        concludes = _THESE_FINDINGS.match(words) and self._giveaways and self._giveaways.find(words)
        if concludes and self._previous and self._previous.kind == "test":
            self.deciding = [self._previous.name]
        if kind != "history":
            for place, span in split_work_up(self._text, sentence, kind, self._namer, self._previous):
                self._previous = self._as_before(place)
                yield from self._pieces(self._previous, span) if span else ()
            return
        presentation = [] if self._presented else split_presentation(self._text, sentence, self._namer)
        self._presented = self._presented or any(name == PRESENTING_COMPLAINT for name, _, _ in presentation)
        previous = self._previous.name if self._previous and self._previous.kind == "history" else None
        parts = presentation or [
            (*part, "") for part in split_history(self._text, sentence, self._namer, previous)
        ]
        for name, span, lead in parts:
            if not name and span.end <= self._arrival and is_management(span.of(self._text)):
                name = "Treatment so far"
            if name:
                name = PRESENT_ILLNESS if self._giveaways and self._giveaways.find(name) else name
                yield from self._pieces(Place("history", name), span, lead)
        if last := max((part for part in parts if part[0]), key=lambda part: part[1], default=None):
            self._previous = Place("history", str(last[0]))

    def read_section(self, kind: Kind, section: Span) -> list[Piece]:
        """Sentences that are known to be all examination, or all tests."""
        self._previous = self._section = Place(kind, GENERAL if kind == "exam" else OTHER_TESTS)
        return [piece for sentence in split_sentences(self._text, section) for piece in self.read(sentence)]

    def read_report(self, report: Sequence[tuple[Place, Span]]) -> list[Piece]:
        """A report on which the diagnosis rests, whose parts are already named."""
        pieces = [piece for place, span in report for piece in self._pieces(place, span)]
        # What follows `Histology confirmed X` describes it, and can stand without it.
        pieces = [piece for piece in pieces if piece.text] or pieces[:1]
        self.deciding = [piece.name for piece in pieces] or self.deciding
        return pieces

    def _as_before(self, place: Place) -> Place:
        """A later `the MRI` or `the scan` is the one that was named in full."""
        if place.is_report:
            vague = place.name.startswith("Imaging")
            wanted = place.name.lower().replace("microscopy", "biopsy")
            named = (
                each
                for each in reversed(self._reports)
                if vague or wanted in each.name.lower().split(" of ")[0]
            )
            place = next(named, place)
            self._reports.append(place)
        return place

    def _kind(self, words: str) -> Kind:
        previous = self._previous.kind if self._previous else "history"
        if (
            previous == "history" and not self._presented and cues.PRESENTS.search(words)
        ) or _PAST_TEST.search(words):
            return "history"
        test, examined, told = self._namer.test(words), cues.EXAMINED.search(words), is_history(words)
        tested = cues.TESTED.search(words)
        labelled = _LABELLED.match(words)
        if labelled and self._namer.test(labelled[0], listed=False):
            return "test"
        if labelled and self._namer.examination(labelled[0]):
            return "exam"
        section = self._section.kind if self._section else None
        if section == previous == "history" and not (_SURELY_EXAMINED.search(words) or (test and tested)):
            return "history"
        recalled = previous == "history" and (cues.EARLIER.search(words) or cues.PRESENTS.search(words))
        if recalled and not (_SURELY_EXAMINED.search(words) or tested or (test and test.is_report)):
            return "history"
        measured = cues.REPORTS.search(words) or cues.ORDERED.search(words) or re.search(r"\d", words)
        if test and measured and (test.is_report or tested or not (told or examined)):
            return (
                "exam"
                if examined and not test.is_report and examined.start() < (tested or examined).end()
                else "test"
            )
        if examined and not (told and previous == "history" and not _SURELY_EXAMINED.search(words)):
            return "test" if tested and tested.start() <= examined.start() else "exam"
        if section == previous != "history":
            return previous
        if (told or cues.NEW_ILLNESS.search(words)) and not (tested and _SHOWED.search(words, tested.end())):
            return "history"
        if tested and measured:
            return "test"
        if previous != "exam" and not (self._previous and self._previous.is_report):
            sign = self._namer.examination(words)
            if sign and (previous == "test" or sign.name == VITAL_SIGNS or _SEEN.search(words)):
                return "exam"
        return previous

    def _pieces(self, place: Place, span: Span, lead: str = "") -> Iterator[Piece]:
        giveaways = self._giveaways.find(span.of(self._text)) if self._giveaways else []
        kept: Span | None = span
        if giveaways:
            self.withheld.append(place)
            first = Span(span.start + giveaways[0].start, span.start + giveaways[0].end)
            if (
                place.kind == "test"
                and not is_negated(self._text, *first)
                and not _CLEARED.search(self._text, *span)
            ):
                self.deciding = [place.name]
            kept = before_giveaway(self._text, span, first, reported=place.kind != "history")
            if not kept and place.kind == "test" and not place.is_report:
                kept = values_after(self._text, Span(span.start + giveaways[-1].end, span.end))
        if (
            kept
            and _ONLY_A_LEAD.fullmatch(self._text, *kept)
            and not re.search(r"\d|show", kept.of(self._text))
        ):
            kept = None
        if kept and place.kind != "history":
            kept = without_verdict(self._text, kept, self._rivals)
        if kept and (told := tidy(lead + kept.of(self._text))):
            yield Piece(place.kind, place.name, told, kept)
        elif giveaways and place.kind == "test" and not place.is_report:
            # A test for the disease itself is named by it: `tested positive for dengue`.
            if verdict := _VERDICT.search(self._text, *span):
                yield Piece(place.kind, place.name, tidy(verdict[0]), span)
            elif cues.TESTED.search(self._text, *span) or re.search(r"\d", span.of(self._text)):
                yield Piece(place.kind, place.name, "", span)
        elif giveaways and place.kind != "history":
            yield Piece(place.kind, place.name, "", span)


def propose_finding(text: str, span: Span, vocabulary: Vocabulary | None = None) -> tuple[Kind, str]:
    """The kind and name for a stretch of a record that an author has selected."""
    reader = Reader(text, vocabulary or load_vocabulary())
    for sentence in split_sentences(text, Span(0, span.start)):
        list(reader.read(sentence))
    pieces = [piece for sentence in split_sentences(text, span) for piece in reader.read(sentence)]
    if not pieces:
        return "history", PRESENT_ILLNESS
    longest = max(pieces, key=lambda piece: len(piece.text))
    return longest.kind, longest.name
