"""Proposes a case's accepted treatments from what its record says was given."""

import re
from collections.abc import Iterator

from authoring.drafting import cues
from authoring.drafting.draft import Data
from authoring.drafting.labels import read_label
from authoring.drafting.sentences import Span
from authoring.drafting.timeline import is_management, operation_in
from authoring.language.treatments import TreatmentMatcher
from authoring.language.vocabulary import Vocabulary
from authoring.sources.record import Record

_NO_TREATMENT = cues.any_of(r"""
    referral|admission|discharge home|intensive care|follow-up|iodinated contrast|biopsy|lumbar puncture
    \w*scopy(?<!laparoscopy)|offending drug|oral intake|coronary angiography|vaginal examination|alcohol
    sedation|propofol|smoking|exercise|salt|weight bearing|weight reduction|multidisciplinary review|education
    local an(?:a)?esthetic|vagal manoeuvres
""")
_MEASURED = re.compile(r"(?: of| was|,|:)? [\d.]+ ?\w+/d?[lL]\b")
_ANY_OPERATION = ("surgery", "laparoscopy", "laparotomy", "thoracotomy", "surgical exploration", "aspiration")
_SENT_HOME_ON = cues.any_of(r"discharged (?:\w+ ){0,4}(?:on|with)")
_SENTENCES_OF_TREATMENT, _MOST_TREATMENTS = 8, 4


def propose_treatments(
    record: Record, after: list[Span], vocabulary: Vocabulary, culprits: list[str]
) -> list[Data]:
    """What was given in the first few sentences `after` the cut, but for the drugs to blame."""
    matcher, text = vocabulary.index(TreatmentMatcher), record.text
    names = list(record.treatments)
    if not names:
        sent_home = [span for span in after if _SENT_HOME_ON.search(text, *span)][:1]
        for sentence in [*_first_treatment(text, after), *sent_home]:
            told = sentence.of(text)
            given = (
                found.name
                for found in matcher.find_all(told)
                if not found.negated and not _MEASURED.match(told, found.end)
            )
            names += (
                name for name in given if not _NO_TREATMENT.search(name) and name.lower() not in culprits
            )
    distinct = list(dict.fromkeys(names))
    if any(name not in _ANY_OPERATION and matcher.match(["surgery"], name) for name in distinct):
        distinct = [name for name in distinct if name not in _ANY_OPERATION]
    # `Thrombolysis with alteplase` is one treatment, and the wider name lets a doctor choose the drug.
    widest = [
        name
        for name in distinct
        if not any(other != name and matcher.match([other], name) for other in distinct)
    ]
    return [{"name": name[0].upper() + name[1:]} for name in (widest or distinct)[:_MOST_TREATMENTS]]


def _first_treatment(text: str, after: list[Span]) -> Iterator[Span]:
    """The sentences that give a treatment, up to the first that tells how it turned out."""
    begun = listed = False
    for sentence in after[:_SENTENCES_OF_TREATMENT]:
        told = sentence.of(text)
        if begun and cues.OUTCOME.search(told):
            return
        # Under a heading such as `Management`, a name alone is an order.
        listed = listed or read_label(text, sentence) is not None
        if listed or is_management(told) or cues.ORDERED.search(told):
            begun = begun or bool(cues.TREATED.search(told) or operation_in(told))
            yield sentence
        if cues.ENDED.search(told):
            return
