"""Proposes a case's accepted treatments from what its record says was given."""

from authoring.drafting import cues
from authoring.drafting.draft import Data
from authoring.drafting.labels import read_label
from authoring.drafting.sentences import Span
from authoring.drafting.timeline import is_management
from authoring.language.treatments import TreatmentMatcher
from authoring.language.vocabulary import Vocabulary
from authoring.sources.record import Record

_NO_TREATMENT = cues.any_of(r"""
    referral|admission|discharge home|intensive care|follow-up|iodinated contrast|biopsy|lumbar puncture
    \w*scopy(?<!laparoscopy)|offending drug|oral intake|coronary angiography|vaginal examination|alcohol
    sedation|propofol|smoking|exercise|salt|weight bearing
""")
_SENTENCES_OF_TREATMENT, _MOST_TREATMENTS = 8, 4


def propose_treatments(record: Record, after: list[Span], vocabulary: Vocabulary) -> list[Data]:
    """What was given in the first few sentences `after` the decision point."""
    matcher, text = vocabulary.index(TreatmentMatcher), record.text
    names = list(record.treatments)
    listed = False  # under a heading such as `Management`, a name alone is an order
    for sentence in after[:_SENTENCES_OF_TREATMENT] if not names else ():
        told = sentence.of(text)
        if names and cues.OUTCOME.search(told):
            break
        listed = listed or read_label(text, sentence) is not None
        treated = listed or is_management(told) or cues.ORDERED.search(told)
        given = (found.name for found in matcher.find_all(told) if treated and not found.negated)
        names += (name for name in given if not _NO_TREATMENT.search(name))
        if cues.ENDED.search(told):
            break
    distinct = list(dict.fromkeys(names))
    if any(name != "surgery" and matcher.match(["surgery"], name) for name in distinct):
        distinct = [name for name in distinct if name != "surgery"]
    # `Thrombolysis with alteplase` is one treatment, and the wider name lets a doctor choose the drug.
    widest = [
        name
        for name in distinct
        if not any(other != name and matcher.match([other], name) for other in distinct)
    ]
    return [{"name": name[0].upper() + name[1:]} for name in (widest or distinct)[:_MOST_TREATMENTS]]
