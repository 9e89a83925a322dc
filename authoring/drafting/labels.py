"""The headings and labels of a vignette, such as `Examination` on a line of its own, or `PMH:` before one."""

from dataclasses import dataclass

from authoring.drafting.cues import any_of
from authoring.drafting.naming import (
    GENERAL,
    OTHER_TESTS,
    PAST_HISTORY,
    PRESENT_ILLNESS,
    PRESENTING_COMPLAINT,
    Place,
)
from authoring.drafting.sentences import Span, stripped

_AFTER_VISIT = any_of(r"""
    (?:final |working )?diagnosis|dx|impression|assessment(?: and plan)?|answer|plan|discussion|conclusions?
    (?:treatment|management|outcome|follow-up)(?: and [\w-]+)?|(?:hospital|clinical) course
""")
_PLACES = (
    (any_of(r"cc|pc|(?:chief|presenting|main) complaints?"), Place("history", PRESENTING_COMPLAINT)),
    (any_of(r"pmhx?|(?:past |medical |surgical )+history|background"), Place("history", PAST_HISTORY)),
    (any_of(r"meds|dhx?|(?:current |home )?medications?|drug history"), Place("history", "Medications")),
    (any_of(r"allergies"), Place("history", "Allergies")),
    (any_of(r"fhx?|family history"), Place("history", "Family history")),
    (any_of(r"shx?|social(?: history)?"), Place("history", "Social history")),
    (any_of(r"ros|review of systems"), Place("history", "Review of systems")),
    (
        any_of(
            r"hpi|hpc|history(?: of [\w ]+)?|(?:case|clinical) (?:history|presentation)|presentation|case"
        ),
        Place("history", PRESENT_ILLNESS),
    ),
    (any_of(r"o/e|(?:on |physical |clinical )?exam(?:ination)?(?: findings)?"), Place("exam", GENERAL)),
    (
        any_of(r"investigations?|tests|results|imaging|labs?|laboratory(?: \w+)?|bloods|work-?up"),
        Place("test", OTHER_TESTS),
    ),
)


@dataclass(frozen=True, slots=True)
class Label:
    place: Place | None
    """None for a part that comes after the visit."""
    rest: Span
    """What follows it in the sentence, which is empty for a heading."""


def read_label(text: str, sentence: Span) -> Label | None:
    words = sentence.of(text).partition(":")[0]
    rest = stripped(text, Span(sentence.start + len(words), sentence.end), " :")
    if _AFTER_VISIT.fullmatch(words.strip()):
        return Label(None, rest)
    return next((Label(place, rest) for cue, place in _PLACES if cue.fullmatch(words.strip())), None)
