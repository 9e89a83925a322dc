"""Splits a sentence of the history into pieces, each under the topic that a doctor would ask about."""

import re
from collections.abc import Iterator

from authoring.drafting import cues
from authoring.drafting.cues import any_of
from authoring.drafting.naming import PAST_HISTORY, PRESENT_ILLNESS, PRESENTING_COMPLAINT, Namer
from authoring.drafting.opening import find_complaint
from authoring.drafting.sentences import Span, split_at, stripped
from authoring.drafting.timeline import is_management, operation_in
from authoring.language.negation import is_negated

_RELATIVE = r"(?:mother|father|parents?|sisters?|brothers?|siblings?|grand\w+|aunt|uncle|cousins?|relatives?)"
_FAMILY = re.compile(
    r"^(?!.*medical history).*?\b(?:family(?! (?:doctor|physician|members? \w+ed|[a-z]+ed))|familial"
    rf"|(?:non-?)?consanguin\w+|{_RELATIVE} (?:\w+ )?(?:had|has|died|suffer\w+|with))\b",
    re.IGNORECASE,
)
_PAST = any_of(r"""
    (?:medical|past|surgical|personal) (?:\w+ ){0,2}histor\w+|comorbid\w*|co-morbid\w*|known case|pmhx?
    medical records?
    (?:previously|otherwise) (?:healthy|well|fit)|systemic (?:disease|illness)(?:e?s)?
    chronic (?:disease|illness)
""")
# The first of these that a clause has names it, whatever symptoms it mentions too.
_HEADINGS = (
    (_FAMILY, "Family history"),
    (_PAST, PAST_HISTORY),
    (any_of(r"review of (?:\w+ )?systems|systems? review|systemic enquiry"), "Review of systems"),
    (any_of(r"allerg(?:y|ies)(?!, )|allergic to|nkda"), "Allergies"),
    (any_of(r"(?:non-?|ex-?)?smok\w+|tobacco|cigarettes?|pack[- ]years?"), "Smoking"),
    (any_of(r"alcohol\w*|beers?|(?:drinks?|drank|of) wine|whiske?y|vodka|drinker|teetotal\w*"), "Alcohol"),
    (
        any_of(r"(?:illicit|recreational|intravenous|injection) drugs?|drug (?:ab)?use|cocaine|heroin"),
        "Recreational drugs",
    ),
    (
        any_of(r"medic(?:ation|ine)s?|(?:was|is|been) (?:taking|receiving|on regular|on daily)|takes"),
        "Medications",
    ),
    (any_of(r"(?:was|were) (?:born|delivered)|birth ?weight|apgar|perinatal|at birth"), "Birth history"),
    (any_of(r"menstrua\w+|menarche|menses|lmp"), "Menstrual history"),
    (any_of(r"gravida|parous|g\d ?p\d\w*"), "Obstetric history"),
    (any_of(r"travel\w*|trip"), "Travel"),
    (any_of(r"occupation\w*|work(?:ed|s|ing) (?:as|in|at)|by profession"), "Occupation"),
    (any_of(r"social history|lives|lived"), "Social history"),
)
_LONG_AGO = any_of(r"""
    years? (?:ago|earlier|before|prior|previously|back)|at (?:the )?age|in (?:19|20)\d\d|childhood
""")
_CLAUSE = re.compile(
    r";\s+|,? (?=for which )|,? (?:and|but) (?=(?:he|she|his|her|there|the patient|had|has|denied|denies"
    r"|did not|does not|was|no (?:family|known|history)|takes)\b)"
)
_BACKGROUND = re.compile(
    r"\b(?:(?:with|who ha[sd]|having) (?=(?:an? |no )?(?:[a-z]+ ){0,3}(?:history|background|comorbidities)\b)"
    r"|(?=(?:a )?known (?:case of|to have|for)\b))",
    re.IGNORECASE,
)
_WHO_WITH = re.compile(
    r"\b(?:(?:fe)?male|(?:wo)?man|boy|girl|lady|gentleman|patient|child),? "
    r"(?:with\b|on\b|who (?=ha|was)|(?=without))"
)
_MEDICATIONS = re.compile(r"\bmedications?\b(?! (?:history|includ|consist|was|were))")
_USES = re.compile(r"^[^,]*\bof [\w -]{1,30} (?:use|intake)\b")
_BEFORE_ARRIVAL = re.compile(
    r"(?:[\s,]|\b(?:who|that|and|was|is|has|had|been|initially|first|now|developed|noticed|experienced|suffered|from)\b)*$"
)
_CONTINUES = any_of(r"it|its|this|these|they|the(?! patient)")
_EASED = re.compile(
    r"\b(?:pain|symptoms?|episodes?)\b.*\b(?:improved|resolved|subsided)\b(?! (?:after|with|following))"
)
_NOT_THIS_ILLNESS = {name for _, name in _HEADINGS} | {"Past surgical history"}


def is_history(sentence: str) -> bool:
    return any(cue.search(sentence) for cue, _ in _HEADINGS) or bool(cues.TOLD.search(sentence))


def split_presentation(text: str, sentence: Span, namer: Namer) -> list[tuple[str | None, Span, str]]:
    """`A man with A presented with B`: for each part, its name, its place and the words to put before it."""
    complaint = find_complaint(text, sentence, namer)
    arrival = cues.PRESENTS.search(text, *sentence)
    if not complaint and not arrival:
        return []
    parts: list[tuple[str | None, Span, str]] = []
    end = min(arrival.start() if arrival else sentence.end, complaint.start if complaint else sentence.end)
    known = _BACKGROUND.search(text, sentence.start, end) or _WHO_WITH.search(text, sentence.start, end)
    if known and len((span := _before_arrival(text, Span(known.end(), end))).of(text)) > 1:
        told, on_treatment = span.of(text), known[0].endswith(" on")
        name = (
            "Medications" if on_treatment or (_USES.search(told) and not _heading(told)) else _heading(told)
        )
        name = name if name in ("Family history", "Medications") else PAST_HISTORY
        parts.append((name, span, "On " * on_treatment))
    if not complaint:
        return parts
    complaint = _before_arrival(text, complaint)
    first, *others = split_at(_CLAUSE, text, complaint) or [complaint]
    rest = (
        split_history(text, Span(others[0].start, complaint.end), namer, PRESENTING_COMPLAINT)
        if others
        else ()
    )
    return [(PRESENTING_COMPLAINT, first, ""), *parts, *((name, span, "") for name, span in rest)]


def _before_arrival(text: str, span: Span) -> Span:
    return stripped(text, Span(span.start, span.start + len(_BEFORE_ARRIVAL.sub("", span.of(text)))))


def split_history(
    text: str, sentence: Span, namer: Namer, previous: str | None
) -> Iterator[tuple[str | None, Span]]:
    """Each part with its name, which is None where it tells of this illness's treatment or work-up."""
    parts: list[tuple[str | None, Span]] = []
    for span in split_at(_CLAUSE, text, sentence):
        if cues.PRESENTS.search(text, *span) and is_management(span.of(text)):
            span = find_complaint(text, span, namer) or span
        name = _name(span.of(text), namer, parts[-1][0] if parts else previous, first=not parts)
        if parts and parts[-1][0] == name:
            span = Span(parts.pop()[1].start, span.end)
        parts.append((name, span))
    yield from parts


def _heading(clause: str) -> str | None:
    return next((name for cue, name in _HEADINGS if cue.search(clause)), None)


def _name(clause: str, namer: Namer, previous: str | None, first: bool) -> str | None:
    heading = _heading(clause)
    # `She was started on antiviral medications` is no drug history.
    earlier = cues.EARLIER.search(_MEDICATIONS.sub("", clause) if cues.TREATED.search(clause) else clause)
    long_ago = _LONG_AGO.search(clause)
    if previous == PAST_HISTORY and clause.startswith("for which"):
        return previous
    if heading and (earlier or not cues.TREATED.search(clause)):
        return heading
    if operation_in(clause) and (earlier or long_ago):
        return "Past surgical history"
    if is_management(clause) and not _EASED.search(clause):
        background = namer.background(clause) or (PAST_HISTORY if long_ago or "history" in clause else None)
        return background if earlier or long_ago else None
    symptoms = namer.symptoms(clause)
    thought = cues.REASONING.search(clause) and not cues.TOLD.search(clause)
    if thought and (not symptoms or re.search("diagnos|suspect|suspici", clause)):
        if earlier or long_ago or (previous == PAST_HISTORY and "diagnos" in clause):
            return PAST_HISTORY
        return None
    affirmed = [topic for topic in symptoms if not is_negated(clause, topic.end - 1, topic.end)]
    if symptoms and not affirmed:
        return namer.sole_symptom(symptoms) or "Associated symptoms"
    if not first and previous and (not affirmed or previous not in _NOT_THIS_ILLNESS):
        return previous
    if not affirmed and re.search(r"\b(?:history|diagnosed|known)\b", clause):
        return namer.background(clause) or PAST_HISTORY
    if previous and _CONTINUES.match(clause) and not (affirmed and previous in _NOT_THIS_ILLNESS):
        return PRESENT_ILLNESS if previous == PRESENTING_COMPLAINT else previous
    return (
        PRESENT_ILLNESS if cues.PRESENTS.search(clause) else namer.sole_symptom(affirmed) or PRESENT_ILLNESS
    )
