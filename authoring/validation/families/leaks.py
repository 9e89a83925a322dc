"""Where a case names its own diagnosis."""

import re
from collections.abc import Iterator

from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.negation import is_negated
from authoring.language.words import Mention, words
from authoring.validation.people import of_someone_else
from authoring.validation.subject import Check, Passage, Problem, Subject, holding, quoted

_IN_OPENING = ("diagnosis-in-opening", "Say what the patient noticed instead, in their own words.")
_BY_KIND = {
    "opening": _IN_OPENING,
    "setting": ("diagnosis-in-opening", "Name a general setting, such as outpatient clinic."),
    "persona": ("diagnosis-in-opening", "Describe only how the patient behaves and speaks."),
    "history": ("diagnosis-in-history", "Say what the patient noticed, without naming the disease."),
    "name": ("diagnosis-in-name", "Name the finding after what a doctor asks for, not what it shows."),
}
_IN_RESULT = (
    "diagnosis-in-result",
    "Describe what is seen or measured, and leave the conclusion to the doctor.",
)
_DETAIL = re.compile(r"[,(;]| (?:with|of|in|due|from|secondary|caused|complicated|after|following) ")
_WHEREABOUTS = re.compile(r"^(?:(?:left|right|upper|middle|lower|lobe|lobar|basal|bilateral|severe|early) )+")
_CLAUSE = re.compile(
    r"\b(?:[Mm]y|[Hh]is|[Hh]er) (?:left |right )?(?P<part>\w+) (?:is|are|has|have)(?: been| become)? "
    r"(?P<state>\w+(?:ed|en|active)|burst|torn)\b"
)
_DATASET_PREFIX = re.compile(r"^pmc-(?=\d)")

# A disease's name is also part of the names of its tests, its germ and its vaccine.
_TEST_AFTER = re.compile(
    r"[\s-]*(?:\([^()]{1,12}\)\s*)?(?:[\w/-]+ ){0,2}?(?:virus|viral|antigen|antibod|autoantibod|serolog"
    r"|pcr|rt-pcr"
    r"|rna|dna|naat|ig[gma]\b|test|screen|smear|(?:blood )?film|culture|toxin|gene\b|genes\b|genetic"
    r"|panel|assay"
    r"|score|scale|criteria|questionnaire|protocol|tit(?:re|er)|swab|elisa|immunoblot|parasite|bacill|complex"
    r"|status|marker)",
    re.IGNORECASE,
)
_CELLS_AFTER = re.compile(r" (?:cells?|body|bodies)\b")
_LINKING = re.compile(r"\b(?:on|by|with|and|at|in|is|was|confirmed|proven)\b", re.IGNORECASE)
_TEST_BEFORE = re.compile(
    r"(?:\banti[- ]?|\b(?:mycobacterium|bordetella|clostridium|vibrio|[MBC]\.) "
    r"|\b(?:antibod(?:y|ies)|ig[gma]|serology|pcr|tests?|testing|screen(?:ing)?|smears?|films?|swab) "
    r"(?:to|for|against) )$",
    re.IGNORECASE,
)
_GERM_TEST = re.compile(r"pcr|culture|serolog|antigen|antibod|swab|naat|viral|virus|microb|smear|rapid", re.I)
_DETECTED_BEFORE = re.compile(r"(?:(?:positive|reactive) for|grew|grows|growth of|detect(?:s|ed):?) $", re.I)
_DETECTED_AFTER = re.compile(r"[\s:]*(?:is |was )?(?:positive|detected|reactive|isolated)", re.IGNORECASE)
_PREVENTION_AFTER = re.compile(r"\s(?:vaccin|immuni[sz]|jab|shot|booster|prophyla|prevention)", re.IGNORECASE)
_PREVENTION_BEFORE = re.compile(
    r"(?:vaccin|immuni[sz]|prophyla)\w* (?:against|for) [^.]{0,40}$", re.IGNORECASE
)
_DENIAL = re.compile(r"\W*(?:no|none|never|not|nil|negative|denie[sd]|absent|I have (?:never|not))\b", re.I)
# These hold a word of denial, and deny no disease: "I can't breathe and think it is asthma".
_NO_DENIAL = re.compile(
    r"\b(?:can(?:['’]t|not)|could(?:n['’]t| not)|(?:do(?:n['’]t| not)|not) (?:know|sure|understand))"
    r"(?! (?:be|have|see|find|identify|detect|recall|remember|of)\b)",
    re.IGNORECASE,
)


def diagnosis_named(subject: Subject) -> Iterator[Problem]:
    if not subject.accepted:
        return
    for passage in subject.told + subject.names:
        relatives: Mention | None = None
        for mention in _mentions(subject, passage.text):
            if _is_innocent(passage, mention):
                continue
            if passage.kind in ("history", "name") and _of_relative(subject, passage, mention):
                relatives = mention
                continue
            rule, advice = _BY_KIND.get(passage.kind, _IN_RESULT)
            said = passage.text[mention.start : mention.end]
            yield passage.problem(
                rule, f"{passage.label} gives the diagnosis away: {quoted(said)}.", advice, said
            )
            break
        else:
            if relatives and passage.kind == "history":
                said = passage.text[relatives.start : relatives.end]
                message = f"{passage.label} says that someone else has {quoted(said)}, which is the answer."
                advice = "Keep it if it is a fair clue; otherwise describe their illness without its name."
                yield passage.problem("diagnosis-in-family", message, advice, said)


def disease_named(subject: Subject) -> Iterator[Problem]:
    """Finds "pneumonia" where the answer is a kind of pneumonia, and no other kind is in question."""
    if not subject.accepted:
        return
    matcher, best = subject.vocabulary.index(DiagnosisMatcher), subject.accepted[0]
    others = subject.policy.texts("rejected_diagnoses") + subject.policy.texts("coexisting_diagnoses")
    for disease in _wider_names(best.text):
        for passage in holding(subject.told, frozenset(disease.split()[-1:])):
            for mention in matcher.find_all(passage.text):
                said = passage.text[mention.start : mention.end]
                if _is_denied(passage.text, mention) or _WHEREABOUTS.sub("", said.lower()) != disease:
                    continue
                if _is_innocent(passage, mention) or _of_relative(subject, passage, mention):
                    continue
                if matcher.match(disease, best.text) and not any(
                    matcher.match(disease, one.text) for one in others
                ):
                    message = (
                        f"{passage.label} says {quoted(said)}, which is most of the answer, {best.quoted}."
                    )
                    advice = (
                        "Describe it without the name; or, if the kind is the question, reject another kind."
                    )
                    yield passage.problem("diagnosis-in-part", message, advice, said)
                    break


def _wider_names(diagnosis: str) -> list[str]:
    """ "Bacterial meningitis with shock" gives "bacterial meningitis" and "meningitis"."""
    main = _DETAIL.split(diagnosis.lower(), 1)[0].split()[-8:]
    return [name for start in range(len(main)) if (name := " ".join(main[start:])) != diagnosis.lower()]


def diagnosis_in_id(subject: Subject) -> Iterator[Problem]:
    if own := subject.case.text("id"):
        # An id is in lower case, and an abbreviation only counts in capitals.
        said = re.sub("[-_]", " ", _DATASET_PREFIX.sub("", own.text))
        if _mentions(subject, said) or _mentions(subject, said.upper()):
            advice = "Use a neutral id, such as case-014, for the folder and in both files."
            yield own.problem("diagnosis-in-name", f"The id {own.quoted} gives the diagnosis away.", advice)


def _mentions(subject: Subject, text: str) -> list[Mention]:
    """Where the text asserts an accepted diagnosis, other than inside a coexisting one's longer name."""
    matcher = subject.vocabulary.index(DiagnosisMatcher)
    found = [
        each
        for name in subject.accepted
        for each in matcher.mentions(name.text, text)
        if not _is_denied(text, each)
    ]
    found += _said_as_a_clause(subject, text)
    if not found:
        return found
    others = subject.policy.texts("coexisting_diagnoses")
    covers = [each for name in others for each in matcher.mentions(name.text, text)]
    return sorted(
        (each for each in found if not any(_lies_within(each, cover) for cover in covers)),
        key=lambda each: (each.start, -each.end),
    )


def _said_as_a_clause(subject: Subject, text: str) -> Iterator[Mention]:
    """ "My lung has collapsed" says "collapsed lung"."""
    matcher = subject.vocabulary.index(DiagnosisMatcher)
    for clause in _CLAUSE.finditer(text):
        turned = f"{clause['state']} {clause['part']}"
        for name in subject.accepted:
            whole = any(each.end - each.start == len(turned) for each in matcher.mentions(name.text, turned))
            if whole and not is_negated(text, *clause.span()):
                yield Mention(clause.start(), clause.end(), name.text, False)


def _is_denied(text: str, mention: Mention) -> bool:
    if not mention.negated:
        return False
    return is_negated(_NO_DENIAL.sub(lambda found: " " * len(found[0]), text), mention.start, mention.end)


def _lies_within(inner: Mention, outer: Mention) -> bool:
    longer = outer.end - outer.start > inner.end - inner.start
    return longer and outer.start <= inner.start and inner.end <= outer.end


def _of_relative(subject: Subject, passage: Passage, mention: Mention) -> bool:
    return of_someone_else(subject, passage, mention.start, mention.end)


def _is_innocent(passage: Passage, mention: Mention) -> bool:
    """Whether the words name a test, a germ or a vaccine, or a question that is answered with no."""
    before, after = passage.sentence(mention.start, mention.end)
    if _PREVENTION_AFTER.match(after) or _PREVENTION_BEFORE.search(before):
        return True
    if not passage.owner or passage.kind == "history":
        return False
    test = _TEST_AFTER.match(after)
    if (test and not _LINKING.search(test[0])) or _TEST_BEFORE.search(before):
        return True
    said = passage.text[mention.start : mention.end]
    if _CELLS_AFTER.match(after) and words(said)[-1:] != words(mention.name)[-1:]:
        return True  # "Gaucher cells" are seen, and Gaucher disease is concluded.
    if passage.kind == "name":
        return bool(_DENIAL.match(passage.owner.get("result")))
    detected = _DETECTED_BEFORE.search(before) or _DETECTED_AFTER.match(after)
    return bool(detected and _GERM_TEST.search(passage.owner.get("name")))


CHECKS: tuple[Check, ...] = (diagnosis_named, disease_named, diagnosis_in_id)
