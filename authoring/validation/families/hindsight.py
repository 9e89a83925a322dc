"""Leaks from after the decision point: the treatment that was given, and how it turned out."""

import re
from collections.abc import Iterator

from authoring.language.negation import is_negated
from authoring.language.treatments import TreatmentMatcher
from authoring.validation.people import of_someone_else
from authoring.validation.subject import Check, Passage, Problem, Subject, holding, quoted, word_list

_GIVEN_WORDS = word_list(
    "started commenced given gave treated administered prescribed initiated received underwent performed put "
    "began begun managed placed"
)
_GIVEN = re.compile(
    rf"\b(?:{'|'.join(sorted(_GIVEN_WORDS))}|symptoms (?:\w+ )?(?:resolved|improved))\b", re.IGNORECASE
)
_OUTCOME_WORDS = word_list(
    "discharged discharge recovery recovered follow autopsy necropsy mortem postmortem died expired passed "
    "recurrence postoperative postoperatively operative intraoperative intraoperatively resected laparotomy "
    "treatment therapy surgery uneventful symptoms home later"
)
_OUTCOME = re.compile(
    r"\b(?:(?:was|were|been|got) (?:\w+ly |then |later )?discharged|discharged (?:home|on day|in good)"
    r"|(?:went|sent) home on (?:\w+ )?day"
    r"|(?:at|on|before|after) discharge|(?:full|complete|good|uneventful) recovery"
    r"|recovered (?:fully|completely|well|uneventfully)|(?:fully|completely) recovered"
    r"|(?:at|on|during|after) (?:[\w-]+ ){0,4}follow[- ]up|autopsy|necropsy|post-?mortem"
    r"|(?:the patient|he|she) (?:\w+ly |later )?(?:died|expired|passed away)"
    r"|post-?operative (?:course|recovery|period) was|intra-?operative(?:ly)?|resected specimen|at laparotomy"
    r"|(?:improved|resolved|recovered|disappeared|normali[sz]ed) (?:\w+ ){0,3}(?:after|with|following) "
    r"(?:the )?(?:treatment|therapy|surgery))\b",
    re.IGNORECASE,
)
# In a history this is how the illness went. In a result it is a later visit.
_LATER_VISIT = re.compile(r"\b[\w-]+ (?:weeks?|months?|years?) later\b", re.IGNORECASE)
_EARLIER = re.compile(
    r"\b(?:ago|previous(?:ly)?|prior|before|earlier|last|past|since|history|childhood|as a (?:child|baby)"
    r"|aged?"
    r"|when (?:I|he|she) was|in (?:19|20)\d\d|birth|born|yesterday|GP|(?:family|my|our|a|local) doctor"
    r"|dentist"
    r"|pharmac\w+|(?:another|other|outside|local|referring) (?:hospital|clinic)|elsewhere|despite|but|without"
    r"|not?|\w+n't|paramedics?|ambulance|after my)\b",
    re.IGNORECASE,
)
_EARLIER_RESULT = re.compile(r"\b(?:ago|previous|prior|earlier|despite)\b", re.IGNORECASE)
# Findings whose very name places what they tell before this visit.
_ON_TREATMENT = re.compile(
    r"medicat|medicine|meds|drug|treatment|therap|so far|tried|surg|operation", re.IGNORECASE
)
_ON_THE_PAST = re.compile(
    rf"{_ON_TREATMENT.pattern}|previous|prior|past|history|pmh|recent|birth|admission|hospital|earlier",
    re.IGNORECASE,
)
_DONE_TO_PATIENT = re.compile(
    r"\b(?:the patient|he|she) (?:was )?(?:then |also )?(?:underwent|treated|started|commenced|managed)$"
    r"|symptoms (?:\w+ )?(?:resolved|improved)$",
    re.IGNORECASE,
)
_ADVICE = "Take it out: the case ends at the diagnosis. If it was before this visit, say when."


def later_events(subject: Subject) -> Iterator[Problem]:
    for passage in holding(subject.told, _GIVEN_WORDS | _OUTCOME_WORDS):
        if passage.kind in ("setting", "persona"):
            continue
        if given := next(_treatments(subject, passage), None):
            message = f"{passage.label} says that the treatment {quoted(given)} was given."
            yield passage.problem("treatment-as-finding", message, _ADVICE, given)
        elif outcome := next(_outcomes(subject, passage), None):
            message = f"{passage.label} tells what happened after this visit: {quoted(outcome)}."
            yield passage.problem("outcome-as-finding", message, _ADVICE, outcome)


def _treatments(subject: Subject, passage: Passage) -> Iterator[str]:
    """The accepted treatments said to be given; and any at all, where a result narrates the care."""
    for verb in _GIVEN.finditer(passage.text):
        if not _is_later(subject, passage, verb, _ON_TREATMENT):
            continue
        matcher = subject.vocabulary.index(TreatmentMatcher)
        before, after = passage.sentence(*verb.span())
        sentence = before + verb[0] + after
        named = [sentence[each.start : each.end] for each in matcher.find_all(sentence) if not each.negated]
        for treatment in subject.policy.sections("accepted_treatments"):
            names = [name.text for name in treatment.names]
            literal = [
                name for name in names if re.search(rf"\b{re.escape(name)}\b", sentence, re.IGNORECASE)
            ]
            yield from (words for words in named + literal if names and matcher.match(names, words))
        if passage.kind in ("exam", "test") and _DONE_TO_PATIENT.search(before + verb[0]):
            yield from named


def _outcomes(subject: Subject, passage: Passage) -> Iterator[str]:
    found = list(_OUTCOME.finditer(passage.text))
    if passage.kind in ("exam", "test") and not _EARLIER_RESULT.search(passage.text):
        found += _LATER_VISIT.finditer(passage.text)
    return (each[0] for each in found if _is_later(subject, passage, each, _ON_THE_PAST))


def _is_later(subject: Subject, passage: Passage, found: re.Match[str], headings: re.Pattern[str]) -> bool:
    """False for what did not happen, happened to someone else, or is placed before this visit."""
    before, after = passage.sentence(*found.span())
    rest = before + after
    if is_negated(passage.text, *found.span()):
        return False
    if passage.kind not in ("history", "opening"):
        return not _EARLIER_RESULT.search(rest)
    if _EARLIER.search(rest) or of_someone_else(subject, passage, *found.span()):
        return False
    narrator = r"\b(?:the patient|he|she)\b" if subject.speaks_for_self else r"\bthe patient\b"
    if re.search(narrator, before + found[0], re.IGNORECASE) and not re.search(r"\b(?:me|my|I)\b", rest):
        return True  # These are the report's words, and not the patient's.
    heading = passage.owner.get("name") if passage.owner else ""
    return not (headings.search(heading) or _EARLIER.search(passage.text))


CHECKS: tuple[Check, ...] = (later_events,)
