"""What could identify a real person. The list follows the identifiers of the HIPAA Safe Harbor method."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from authoring.validation.people import of_someone_else
from authoring.validation.subject import Check, Passage, Problem, Subject, holding, quoted, word_list

_MONTHS = "january february march april may june july august september october november december"
_MONTH_WORDS = word_list(f"{_MONTHS} jan feb mar apr jun jul aug sep sept oct nov dec")
_MONTH = f"(?:{'|'.join(sorted(month.title() for month in _MONTH_WORDS))})"
_DAY = r"(?:[12]\d|3[01]|0?[1-9])"
_YEAR = r"(?:19|20)\d\d"
_NOT_A_DAY = r"(?![\d:/]|[.,]\d| ?(?:times|days?|weeks?|months?|years?|hours?|mg|%))"
_CAPITALISED = r"(?:[A-Z]['’])?[A-Z][a-zà-ÿ]+(?:-?[A-Z][a-zà-ÿ]+)?"
_RELATIVE = "wife|husband|partner|son|daughter|mother|father|sister|brother|friend|neighbou?r"
_GIVEN_NAMES = word_list(
    """aaron adam ahmed aisha alan albert alex alexander ali alice amanda amy ana andrea andrew angela ann
    anna anne anthony antonio arthur ashley barbara ben benjamin betty brian carlos carol catherine charles
    charlotte chloe chris christine christopher claire daniel david deborah dennis diana donald donna
    dorothy edward elena elizabeth emily emma eric fatima francesca gary george giovanni hannah hans harry
    hassan helen henry hiroshi ian ibrahim isabel ivan jack jacob james jane janet jason jeffrey jennifer
    jessica joan john jonathan jose joseph joshua juan julia julie karen kate katherine kenneth kevin
    kimberly laura linda lisa lucy luis margaret maria marie mary matthew mei melissa michael michelle
    mohamed mohammed muhammad nancy natalie nicholas nicole olga oliver olivia omar patricia patrick paul
    pedro peter pierre priya rachel rahul raj rebecca richard robert ronald ruth ryan samantha samuel sandra
    sara sarah sharon simon sofia sophie stephanie stephen steven susan thomas timothy tom victoria william
    yuki"""
)
_STREETS = word_list(
    "street st road rd avenue ave lane drive boulevard blvd close court crescent terrace way place square"
)
_FAMILY_NAMES = word_list("chen huang li liu wang wu yang zhang zhao zhou")
# What follows a name when a disease, a sign, an instrument or a place is called after someone.
_EPONYM = re.compile(
    r"(?:['’]s?)?(?:[ -]\(?\w+\)?){0,2}? (?:syndrome|disease|sign|test|murmur|nodule|node|virus|pupil"
    r"|sequence|wort"
    r"|man(?:oeuvre|euver)|score|scale|criteria|classification|procedure|operation|fracture|stain"
    r"|catheter|tube"
    r"|phenomenon|reflex|ulcer|tumou?r|cell|bod(?:y|ies)|fever|hospital|clinic|cent(?:re|er)|ward|unit"
    r"|university"
    r"|stag(?:e|ing)|foundation|infirmary|island|river|lake|park|school)s?\b",
    re.IGNORECASE,
)
_BEFORE_PLACES = ("St ", "St. ", "Saint ", "San ", "Lake ", "King ", "Queen ")
_FULL_NAME = re.compile(rf"\b(?=({_CAPITALISED}) ((?:[A-Z]\. )?{_CAPITALISED}))")
_DIGIT = re.compile(r"\d")
_LONG_NUMBER = re.compile(r"\d[\d ()./-]{4,}\d")


@dataclass(frozen=True)
class _Identifier:
    rule: str
    what: str
    pattern: str
    words: frozenset[str] = frozenset()
    """Only a passage with one of these words is searched. With none, only one with a long number is."""


_ADVICE = {
    "person-name": "Say who they are instead, such as 'my doctor' or 'the patient'.",
    "full-date": "Say how long before the visit it was, such as 'three weeks ago'.",
    "record-number": "Delete the number.",
    "phone-number": "Delete the number.",
    "email-address": "Delete the address.",
    "street-address": "Delete it, or say only what kind of place it is, such as 'a farm'.",
    "age-over-89": "Write the age as '90 years or older'.",
}
_IDENTIFIERS = (
    _Identifier(
        "person-name",
        "a person's name",
        r"\b(?:Mr|Mrs|Ms|Mx|Miss|Dr|Prof|Professor|(?:Doctor"
        rf"|Nurse)(?!\.))\.? (?!Pepper)(?:[A-Z]\. ?)*{_CAPITALISED}"
        rf"|\b(?:[Mm]y|[Hh]is|[Hh]er|[Pp]atient(?:['’]s)?) name(?: is|:) {_CAPITALISED}"
        rf"|\bName: {_CAPITALISED}"
        rf"|\b(?:man|woman|boy|girl|patient|{_RELATIVE}) (?:named|called) {_CAPITALISED}"
        rf"|\b[Mm]y (?:{_RELATIVE}), {_CAPITALISED}(?: {_CAPITALISED})?,",
        word_list("mr mrs ms mx miss dr prof professor doctor nurse name named called my"),
    ),
    _Identifier(
        "full-date",
        "a full date",
        rf"\b{_DAY}(?:st|nd|rd|th)?(?: of |[ -]){_MONTH}\b(?:\.?,?[ -]{_YEAR})?"
        rf"|\b{_MONTH}\.? (?:the )?{_DAY}(?:st|nd|rd|th)?\b{_NOT_A_DAY}(?:,? {_YEAR})?"
        rf"|(?i:\b(?:{_DAY} {_MONTH}|{_MONTH} {_DAY},) {_YEAR})",
        _MONTH_WORDS,
    ),
    _Identifier(
        "full-date",
        "a full date",
        rf"(?<![\d./-])(?:{_YEAR}([-/.])(?:1[0-2]|0?[1-9])\1{_DAY}|{_DAY}([-/.]){_DAY}\2{_YEAR}"
        rf"|(?:(?<=[Oo]n )|(?<=DOB )|(?<=DOB: )|(?<=born )|(?<=dated )){_DAY}/{_DAY}/\d\d)(?![\d/-]|\.\d)",
    ),
    _Identifier(
        "record-number",
        "a record or identity number",
        r"(?i)\b(?:mrn|ssn|(?:medical |hospital )?(?:record|hospital|patient|chart|case|admission|inpatient"
        r"|outpatient|nhs|social security|insurance|policy|accession|passport|medicare|id|identity(?: card)?)"
        r" (?:number|no\b\.?|id\b|#)|(?<![a-z] )id(?=:))[\s:#]*(?:is |was )?[a-z]{0,4}-?\d[\d -]{2,}\d",
        word_list("mrn ssn number no id record chart"),
    ),
    _Identifier(
        "record-number", "an identity number", r"(?<![\d.-])(?:\d{3}-\d\d-\d{4}|\d{17}[\dXx])(?![\d-])"
    ),
    _Identifier(
        "phone-number",
        "a telephone number",
        r"(?<![\w.,/:>_-])(?:\+\d{1,3}[ -]?(?:\(\d{1,4}\)[ -]?)?\d(?:[ -]?\d){6,11}"
        r"|\(\d{3,5}\) ?\d{3,4}[ -]?\d{3,4}"
        r"|(?:1-)?\d{3}([.-])\d{3}\1\d{4}|0\d{2,4}[ -]\d{3,4}[ -]?\d{3,4}|\d{10,11})(?![\d/-]|\.\d)"
        r"|(?i:\b(?:(?:tele)?phone|tel|mobile|call|ring|fax)\b(?: me| us| number| is| on| at|[.:])* "
        r"\d(?:[ -]?\d){6,})",
    ),
    _Identifier(
        "street-address",
        "a street address",
        rf"\b\d{{1,5}}[A-Za-z]?,? (?:{_CAPITALISED} |[NSEW]\.? |\d+(?:st|nd|rd|th) ){{1,3}}"
        rf"(?:{'|'.join(sorted(map(str.title, _STREETS)))})\b"
        r"|\bP\.? ?O\.? Box \d+",
        _STREETS | {"box"},
    ),
)
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[A-Za-z][\w-]*(?:\.[\w-]+)*\.[A-Za-z]{2,}")
_OLD_AGE = re.compile(
    r"\b(?:(?:9\d|1[01]\d)[ -]years?[ -](?:old|of age)|(?:aged|I am|I['’]m) (?:9\d|1[01]\d)(?=[,.;] |\.?$"
    r"| years| and))"
    r"(?! or (?:older|over))"
)
_AT_LEAST = re.compile(r"or (?:older|over|more|above)|over|above|at least|[>≥+]", re.IGNORECASE)


def identifiers(subject: Subject) -> Iterator[Problem]:
    with_digits = [passage for passage in subject.written if _DIGIT.search(passage.text)]
    numbered = [passage for passage in with_digits if _LONG_NUMBER.search(passage.text)]
    reported: set[tuple[object, ...]] = set()
    for each in _IDENTIFIERS:
        passages = subject.written if each.rule == "person-name" else with_digits
        for passage in holding(passages, each.words) if each.words else numbered:
            found = re.search(each.pattern, passage.text)
            # An NHS number also looks like a telephone number.
            if found and (place := (passage.file, passage.path, found.end())) not in reported:
                reported.add(place)
                yield _problem(passage, each.rule, each.what, found[0])
    for passage in subject.written:
        if "@" in passage.text and (found := _EMAIL.search(passage.text)):
            yield _problem(passage, "email-address", "an e-mail address", found[0])
    titled = {place[:2] for place in reported}
    for passage in holding(subject.told, _GIVEN_NAMES | _FAMILY_NAMES):
        if (passage.file, passage.path) not in titled and (name := _bare_name(passage)):
            yield _problem(passage, "person-name", "a person's name", name)


def _bare_name(passage: Passage) -> str | None:
    text = passage.text
    for found in _FULL_NAME.finditer(text):
        first = found[1].lower()
        known = first in _GIVEN_NAMES or (first in _FAMILY_NAMES and found[2] != "Fraumeni")
        if known and not (
            text.endswith(_BEFORE_PLACES, 0, found.start()) or _EPONYM.match(text, found.end(1))
        ):
            return f"{found[1]} {found[2]}"
    introduced = re.finditer(rf"\b(?:I am|I['’]m|[Cc]all me|(?:{_RELATIVE}),?) ({_CAPITALISED})", text)
    return next((found[1] for found in introduced if found[1].lower() in _GIVEN_NAMES), None)


def great_age(subject: Subject) -> Iterator[Problem]:
    age = subject.patient.text("age")
    if (
        age
        and subject.age
        and 90 <= subject.age <= 125
        and not (subject.age == 90 and _AT_LEAST.search(age.text))
    ):
        message = f"The patient's age is {age.quoted}; so few people are over 89 that it could identify them."
        yield age.problem("age-over-89", message, _ADVICE["age-over-89"])
    for passage in holding(subject.told, word_list("old age aged am m")):
        if (found := _OLD_AGE.search(passage.text)) and not of_someone_else(subject, passage, *found.span()):
            yield _problem(passage, "age-over-89", "an age over 89", found[0])


def _problem(passage: Passage, rule: str, what: str, words: str) -> Problem:
    return passage.problem(
        rule, f"{passage.label} seems to give {what}: {quoted(words)}.", _ADVICE[rule], words
    )


CHECKS: tuple[Check, ...] = (identifiers, great_age)
