"""Splits a sentence of examination or test results into pieces, one for each thing that can be asked for."""

import re
from dataclasses import dataclass

from authoring.drafting import cues
from authoring.drafting.cues import any_of
from authoring.drafting.naming import GENERAL, OTHER_TESTS, VITAL_SIGNS, Namer, Place, subject_of
from authoring.drafting.sentences import Span, split_at, without_asides
from authoring.drafting.timeline import is_management
from authoring.format.case import Kind

_UNNAMED: dict[Kind, str] = {"exam": GENERAL, "test": OTHER_TESTS}
_A_VALUE = r"[<>]?\d[\d.,]*\s?(?:[×x%°;(]|[a-zA-Zμµ]+/|mm ?Hg|fL|pg|s\b)"
_JOINT = r"(?:and|but|while|whereas|as well as|(?:together|along) with)\s+"
_SEGMENT = re.compile(rf"(?:;|,(?!\s*{_A_VALUE}))\s+(?:{_JOINT})?|\s+{_JOINT}(?!{_A_VALUE})")
_PURPOSE = any_of(r"""
    due to|because|given|in (?:view|light) of|considering|based on|owing to|in order to|despite|after|before
    to (?:further )?(?:rule|exclude|evaluate|assess|confirm|investigate|determine|clarify)
""")
_PURPOSE_TAIL = re.compile(
    r"\b(?:to (?!be)[a-z]+|because|due to|in view of|according to)\b(?!.*\b(?:which|and|show|reveal))"
)
_HAS_VERB = any_of(r"was|were|is|are|had|has|show(?:ed|s)|reveal(?:ed|s)|demonstrate[ds]")
_IS_A_RESULT = re.compile(
    r"(?:osis|a?emia|penia|uria|philia|itis(?! [A-E]\b)|elevation)\b|[+↑↓]", re.IGNORECASE
)
_NOT_DONE = any_of(r"not (?:be )?(?:check|perform|assess|obtain|measur|test)(?:ed)?|not (?:done|available)")
_COLON = re.compile(r": \S")
_NUMBER = re.compile(r"(?<![\w-])(?<!CA )\d")
_OWN_SUBJECT = re.compile(
    r"(?:(?:an?|the|his|her|initial|further|subsequent|repeat|routine|additional|other) )*((?:[\w/-]+ ){0,3}?"
    r"(?:\w+gra(?:phy?|m)|\w+scopy|tests?|testing|assay|scan|analysis|study|studies|levels?|panel|examination))\b",
    re.IGNORECASE,
)
_ASSAYED = re.compile(
    r"(?:(?:an?|the|his|her|serum|test(?:s|ing)? for) )*([\w/-]+(?: [\w/-]+){0,3}?)"
    r"(?: (?:with|by) \w+| \(.*?\))? (?:was|were) (?:\w+ )?(?:positive|negative|elevated|raised|low|high|\d)",
    re.IGNORECASE,
)
_NO_NAME = any_of(rf"we|there|it|all|by|in|\w{{3,}}ed|{_HAS_VERB.pattern}")
_SAYS_LITTLE = any_of(r"""
    both|biochemical|ha?ematological|diagnostic|paraclinical
    lab\w*|blood|physical|clinical|general|serum|closer|systemic|these|all|this|on|upon|in|at|of|and|rest
    local|remaining|remainder|other|the|his|her|initial|further|detailed|thorough|admission|routine|tests?
    testing|scan|assay|analysis|study|studies|levels?|panel|examination|during|after|results?|patient|s|basic
    standard
""")
_LOOKS = any_of(r"exam\w*|auscultation")
_HEADING = re.compile(
    r"(?:(?:up)?on|at|in|during) (?:\w+ ){0,3}(?:exam\w*|auscultation|palpation|inspection)", re.I
)
_GOES_ON = any_of(r"""
    it|its|this|these|they|similar|the (?:\w+ )?(?:lesions?|mass|swelling|lump|eruption|rash|overlying)
""")
_SAME_SUBJECT = any_of(rf"which|that|showing|revealing|{_HAS_VERB.pattern}")
_OF_BLOOD = any_of(r"lab\w*|blood|serum|plasma|levels?|tests?|work-?up|investigations?|count")
_AFRESH = re.compile(
    r"(?:(?:up)?on|at) (?:\w+ )?(?:exam|admission|arrival|presentation)|(?:\w+ )?(?:lab|blood|physical)", re.I
)


@dataclass
class _Run:
    place: Place | None
    """None for words about treatment, or about what the doctors thought."""
    span: Span


def split_work_up(
    text: str, sentence: Span, kind: Kind, namer: Namer, previous: Place | None
) -> list[tuple[Place, Span | None]]:
    """Each finding that the sentence speaks of, with its words, or with None if it was only ordered."""
    runs: list[_Run] = []
    lead: Span | None = None
    for segment in split_at(_SEGMENT, text, sentence):
        words = segment.of(text)
        if not runs and segment.end < sentence.end and _PURPOSE.match(words) and not _HAS_VERB.search(words):
            continue
        current = runs[-1] if runs else None
        named = _named(words, kind, namer, current.place if current else previous, first=not current)
        if _is_no_finding(words, named):
            place = None
        elif named and (not current or _begins_another(text, current, named, words)):
            place = named
        elif current:
            place = current.place
        else:
            lead = Span((lead or segment).start, segment.end)
            continue
        if current and place and place != current.place and _is_only_a_heading(current.span.of(text)):
            current.place = place
        if current and current.place == place:
            current.span = Span(current.span.start, segment.end)
        elif (
            lead
            and not runs
            and _HAS_VERB.search(text, *lead)
            and not words.startswith(("including", "with"))
        ):
            runs += [_Run(_unnamed(lead.of(text), kind, previous), lead), _Run(place, segment)]
        else:
            runs.append(_Run(place, Span((segment if runs or not lead else lead).start, segment.end)))
    if lead and not runs:
        runs = [_Run(_unnamed(lead.of(text), kind, previous), lead)]
    for run in runs:
        if run.place and run.place.is_report:  # its name may have had commas in it
            run.place = namer.test(subject_of(without_asides(run.span.of(text)))) or run.place
    return _with_shared_results(text, runs)


def _named(words: str, kind: Kind, namer: Namer, before: Place | None, first: bool) -> Place | None:
    """What the words themselves name. A description that goes on from the one `before` names nothing."""
    if not first and _SAME_SUBJECT.match(words):
        return None
    in_report = before is not None and before.is_report and not (first and _OF_BLOOD.search(words))
    test = namer.test(words, listed=not in_report)
    examined = cues.EXAMINED.search(words)
    if test and (kind == "test" or test.is_report or (_NUMBER.search(words) and not examined)):
        return test
    if kind == "test" and (in_report or not examined):
        return None
    place = namer.examination(words)
    describing = before and before.kind == "exam" and before.name not in (GENERAL, VITAL_SIGNS)
    if (
        describing
        and place
        and place.name != VITAL_SIGNS
        and _GOES_ON.match(words)
        and not _LOOKS.search(words)
    ):
        return None
    return place


def _is_only_a_heading(words: str) -> bool:
    return bool(_HEADING.fullmatch(words))


def _is_no_finding(words: str, named: Place | None) -> bool:
    if is_management(words) or _NOT_DONE.search(words):
        return True
    reasoning = cues.REASONING.search(words)
    if reasoning and re.search(r"\bwe (?:\w+ )?(?:suspected|thought|considered)", words, re.IGNORECASE):
        return True
    return bool(reasoning) and not (named and (named.is_report or cues.REPORTS.search(words)))


def _begins_another(text: str, current: _Run, named: Place, words: str) -> bool:
    if current.place is None:
        return named.kind == "test" or bool(cues.REPORTS.search(words) or cues.EXAMINED.search(words))
    own_statement, names = bool(_HAS_VERB.search(words)), (named.name, current.place.name)
    if current.place.is_report:
        still_listing = not any(cue.search(text, *current.span) for cue in (cues.REPORTS, _NUMBER, _COLON))
        seen_on = re.search(r"\b(?:on|by) ", words)
        return named.kind == "test" and (
            still_listing or (named.is_report and bool(own_statement or seen_on))
        )
    both_systems = current.place.kind == named.kind == "exam" and VITAL_SIGNS not in names
    if both_systems and current.place.name != GENERAL and _LOOKS.search(text, *current.span):
        # What follows `Examination of the abdomen showed` is the abdomen's, until another is examined.
        return bool(_LOOKS.search(words))
    # `No murmur, wheeze or oedema` is one denial.
    if re.search(r"\b(?:no|without|negative for)\b[^;]*$", current.span.of(text)) and not own_statement:
        return bool(_NUMBER.search(words))
    return own_statement or "test" in (named.kind, current.place.kind) or VITAL_SIGNS in names


def _unnamed(words: str, kind: Kind, previous: Place | None) -> Place | None:
    """For words that name nothing in the vocabulary: their own subject, or the finding before."""
    subject = _OWN_SUBJECT.match(words)
    if kind == "test" and not (previous and previous.is_report and not _OF_BLOOD.search(words)):
        subject = _ASSAYED.match(words) or subject
    if subject and _SAYS_LITTLE.sub("", subject[1]).strip() and not _NO_NAME.search(subject[1]):
        return Place(kind, subject[1][0].upper() + subject[1][1:])
    goes_on = previous and previous.kind == kind and previous.name != VITAL_SIGNS and not _AFRESH.match(words)
    if previous and goes_on and (kind == "exam" or previous.is_report):
        return previous
    return (
        Place(kind, _UNNAMED[kind])
        if kind == "exam" or cues.TESTED.search(words) or _NUMBER.search(words)
        else None
    )


def _with_shared_results(text: str, runs: list[_Run]) -> list[tuple[Place, Span | None]]:
    """A bare name shares its neighbour's result: `ESR and CRP were normal`, `raised ESR and CRP`."""
    groups: list[list[_Run]] = []
    waiting: list[_Run] = []
    for number, run in enumerate(runs):
        bare = _is_only_a_name(run.span.of(text))
        if run.place and bare and (run.place.kind == "test" or _awaits_verb(text, run, runs)):
            following = (each.span.of(text) for each in runs[number + 1 :])
            told_next = next((words for words in following if not _is_only_a_name(words)), "")
            joins_last = groups and groups[-1][-1].place and not waiting and not _HAS_VERB.search(told_next)
            (groups[-1] if joins_last else waiting).append(run)
        else:
            groups.append([*waiting, run])
            waiting = []
    pieces: list[tuple[Place, Span | None]] = []
    for group in groups:
        span = Span(group[0].span.start, group[-1].span.end)
        told = group[-1].place and not was_only_ordered(span.of(text))
        pieces += [(each.place, span if told else None) for each in group if each.place]
    return pieces + [(each.place, None) for each in waiting if each.place]


def _awaits_verb(text: str, run: _Run, runs: list[_Run]) -> bool:
    """`Rash, pallor and oedema were not seen` must never be cut into `Rash, pallor`."""
    before = Span(runs[0].span.start, run.span.end)
    return not _HAS_VERB.search(text, *before) and bool(
        _HAS_VERB.search(text, run.span.end, runs[-1].span.end)
    )


def was_only_ordered(words: str) -> bool:
    return bool(cues.ORDERED.search(words)) and not cues.REPORTS.search(_PURPOSE_TAIL.split(words)[0])


def _is_only_a_name(words: str) -> bool:
    words = words.rpartition("ed that ")[2]
    telling = (cues.REPORTS, _IS_A_RESULT, _NUMBER, _HAS_VERB, _COLON)
    return len(words.split()) < 10 and not any(cue.search(words) for cue in telling)
