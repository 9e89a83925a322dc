"""Whether the patient's sex, age and findings can all be true together."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from authoring.format.case import age_in_years
from authoring.language.negation import is_negated
from authoring.language.topics import BASICS
from authoring.validation.people import of_someone_else
from authoring.validation.subject import Check, Passage, Problem, Subject, holding, quoted, word_list

OLDEST = 125


@dataclass(frozen=True)
class _Statement:
    """Something that a passage may say of the patient."""

    words: frozenset[str]
    pattern: str
    kinds: tuple[str, ...] = ("opening", "history", "exam", "test", "name")
    denial: bool = False
    """The pattern is itself a denial, so a negation round it does not cancel it."""

    def find(self, subject: Subject) -> Iterator[tuple[Passage, re.Match[str]]]:
        for passage in holding(subject.told + subject.names, self.words):
            if passage.kind not in self.kinds:
                continue
            for found in re.finditer(rf"\b(?:{self.pattern})\b", passage.text, re.IGNORECASE):
                denied = not self.denial and is_negated(passage.text, *found.span())
                if not denied and not of_someone_else(subject, passage, *found.span()):
                    yield passage, found
                    break


def _any_of(words: str, kinds: tuple[str, ...] = _Statement.kinds) -> _Statement:
    return _Statement(word_list(words), "|".join(words.split()), kinds)


_SEEN = ("exam", "test")
_SAID = ("opening", "history")
_PREGNANT = _Statement(
    word_list("pregnant gravid"),
    r"(?:I am|I['’]m|she is|is now) (?:[\w-]+ (?:weeks|months) )?pregnant|gravid uterus",
)
_FEMALE_BODY = _any_of(
    "uterus uterine ovary ovaries ovarian endometrium cervix vulva vulval adnexal fallopian"
)
_FEMALE_ADULT = _Statement(
    word_list(
        "pregnant pregnancy menstrual menstruation menopause postmenopausal menarche period periods "
        "vaginal hysterectomy contraceptive"
    ),
    r"pregnant|pregnancy test|menstrua\w+|(?:post)?menopaus\w+|menarche|my (?:last )?periods?(?! of)"
    r"|hysterectomy"
    r"|vaginal (?:bleeding|discharge|examination)|contraceptive pill",
)
_MALE_BODY = _any_of(
    "prostate prostatic prostatectomy testis testes testicle testicles testicular scrotum scrotal penis "
    "penile "
    "foreskin epididymis vasectomy erectile"
)
_DESCRIBED = (
    r"(?:years?[ -]old|(?:the patient is|I am|I['’]m) an?(?: [\w-]+)?) (?:{})(?! (?:friend|doctor|nurse))"
)
_CALLED = {
    "male": _Statement(word_list("woman girl lady female"), _DESCRIBED.format("woman|girl|lady|female")),
    "female": _Statement(word_list("man boy gentleman male"), _DESCRIBED.format("man|boy|gentleman|male")),
}
_PRONOUN = {
    "male": _Statement(word_list("she"), "she (?:is|has|was|looks|appears)", _SEEN),
    "female": _Statement(word_list("he"), "he (?:is|has|was|looks|appears)", _SEEN),
}
_STATED_AGE = _Statement(
    word_list("old"),
    r"(?:(?:^|(?<=\. ))(?:an?|this|the)|I am(?: an?)?|I['’]m(?: an?)?|(?:he|she|patient) is(?: an?)?) "
    r"(?P<age>\d{1,3}[ -](?:year|month|week|day))s?[ -]old",
)
_YEARS_BACK = _Statement(
    word_list("years"), r"(?:for|past|last) (?P<years>\d{1,3}) years|(?P<ago>\d{1,3}) years ago", _SAID
)
_SMOKES = _Statement(
    word_list("cigarettes pack packs smoke"),
    r"(?<!\w )I smoke|[\w-]+ (?:cigarettes|packs?) (?:a|per|each) day|\d+[ -]pack[ -]years?",
    _SAID,
)
_ADULT_LIFE = _Statement(
    word_list("wife husband retired menopause postmenopausal work"),
    r"I work as|I am retired|I['’]m retired|(?:post)?menopaus\w+",
    _SAID,
)
_FERTILE = _Statement(
    word_list("contraceptive period"),
    r"(?:take|taking|on|only) the (?:\w+ )?contraceptive pill|last period was (?:\w+ ){1,2}(?:days?"
    r"|weeks?) ago",
    _SAID,
)
_INFANT = _Statement(word_list("fontanelle fontanel"), r"fontanel(?:le)?", ("exam", "name"))

# Pairs that cannot both be true.
_OPPOSITES = (
    (
        _Statement(word_list("never"), r"never smoked|never[- ]smoker|never been a smoker", _SAID, True),
        _SMOKES,
    ),
    (
        _Statement(
            word_list("allergies nkda"),
            r"no (?:known )?allergies(?! to| other| except| apart)|nkda",
            _SAID,
            True,
        ),
        _Statement(
            word_list("allergic"), r"allergic to (?:penicillin|amoxicillin|aspirin|codeine|sul\w+)", _SAID
        ),
    ),
    (
        _Statement(
            word_list("appendicectomy appendectomy appendix"),
            r"append(?:ic)?ectomy|appendix (?:out|removed)",
            _SAID,
        ),
        _Statement(
            word_list("appendix"), r"(?:normal|inflamed|dilated|thickened) appendix|appendix is normal", _SEEN
        ),
    ),
    (
        _Statement(
            word_list("cholecystectomy gallbladder"), r"cholecystectomy|gallbladder (?:out|removed)", _SAID
        ),
        _Statement(
            word_list("gallbladder"), r"(?:normal|distended|thickened) gallbladder|gallbladder wall", _SEEN
        ),
    ),
    (_any_of("hysterectomy", _SAID), _PREGNANT),
)


def age(subject: Subject) -> Iterator[Problem]:
    if not (given := subject.patient.text("age")):
        return
    if subject.age is None or given.text.lstrip().startswith("-"):
        message = f"The age {given.quoted} is not a number with a unit."
        short = re.fullmatch(r"(\d+) ?(?:y|yo|y/o|yrs?)\.?", given.text.strip(), re.IGNORECASE)
        fix = given.set_to(f"{short[1]} years") if short else ()
        yield given.problem("invalid-age", message, "Write it like '28 years' or '3 months'.", fix=fix)
    elif subject.age > OLDEST:
        yield given.problem(
            "invalid-age", f"No one is {given.quoted} old.", "Correct the number or its unit."
        )
    elif conflict := next(_against_age(subject, subject.age), None):
        passage, found = conflict
        message = f"{passage.label} says {quoted(found[0])}, but the patient is {given.quoted} old."
        yield passage.problem("age-conflict", message, "Correct the age, or this text.", found[0])
    elif subject.age < 3 and subject.speaks_for_self:
        message = f"A patient who is {given.quoted} old cannot give their own history."
        yield given.problem(
            "age-conflict", message, "Add speaker: parent to the patient, or correct the age."
        )


def _against_age(subject: Subject, years: float) -> Iterator[tuple[Passage, re.Match[str]]]:
    for passage, found in _STATED_AGE.find(subject):
        stated = age_in_years(found["age"]) or 0
        # A parent may give their own age, and anyone may round.
        speaker = not subject.speaks_for_self and found[0].startswith("I")
        if not speaker and abs(stated - years) > min(1, years / 2) and not stated >= years == 90:
            yield passage, found
    if subject.speaks_for_self:
        for passage, found in _YEARS_BACK.find(subject):
            if int(found["years"] or found["ago"]) > years + 1:
                yield passage, found
        if years < 10:
            for statement in (_SMOKES, _ADULT_LIFE, _PREGNANT):
                yield from statement.find(subject)
    if years > 60:
        yield from _PREGNANT.find(subject)
        yield from _FERTILE.find(subject)
    if years > 5:
        yield from _INFANT.find(subject)


def sex(subject: Subject) -> Iterator[Problem]:
    given = subject.patient.get("sex")
    if given not in _CALLED:
        return
    statements = [_CALLED[given], _MALE_BODY if given == "female" else _FEMALE_BODY]
    # A child's history tells of the mother's pregnancy, and a carer may speak of themselves.
    child = subject.age is not None and subject.age < 16
    if not child and subject.speaks_for_self:
        statements += [_PRONOUN[given], _FEMALE_ADULT] if given == "male" else [_PRONOUN[given]]
    for statement in statements:
        for passage, found in statement.find(subject):
            if passage.kind in _SAID and found[0].lower() in ("uterus", "uterine", "cervix") and child:
                continue
            message = f"{passage.label} says {quoted(found[0])}, but the patient is {given}."
            yield passage.problem("sex-conflict", message, "Correct the sex, or this text.", found[0])
            return  # If the sex is what is wrong, every other finding would repeat this.


def contradictions(subject: Subject) -> Iterator[Problem]:
    for one, other in _OPPOSITES:
        if (first := next(one.find(subject), None)) and (second := next(other.find(subject), None)):
            yield contradiction(second[0], second[1][0], first[0], first[1][0])


def contradiction(passage: Passage, words: str, other: Passage, other_words: str) -> Problem:
    where = "it also" if other is passage else f"t{other.label[1:]}"
    message = f"{passage.label} says {quoted(words)}, but {where} says {quoted(other_words)}."
    return passage.problem(
        "contradictory-findings", message, "Correct one, or say when each was true.", words
    )


def basics(subject: Subject) -> Iterator[Problem]:
    missing = [each.name for each in BASICS if not subject.resolver.resolve(each.kind, each.name).findings]
    if subject.askable and missing:
        message = f"Any doctor would ask for these, and be told 'not available': {', '.join(missing)}."
        advice = "Add each as a finding, marked added: true if the source does not give it."
        yield subject.case.at("findings").problem("missing-basics", message, advice)


CHECKS: tuple[Check, ...] = (age, sex, contradictions, basics)
