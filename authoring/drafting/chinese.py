"""Drafts by rules from MedChain and other Chinese records: Chinese results under English names."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from authoring.drafting import chinese_names
from authoring.drafting.draft import Data, Draft, Piece, case_data, is_disputed, merge_pieces, policy_data
from authoring.drafting.naming import PRESENT_ILLNESS, PRESENTING_COMPLAINT
from authoring.drafting.opening import speaker_for
from authoring.drafting.sentences import Span, asides, split_at, split_sentences, stripped
from authoring.format.case import Kind
from authoring.sources.medchain import is_filler, split_diagnoses
from authoring.sources.record import VISIT_ROLES, Record, Section

_FIGURE = re.compile(r"[(（]见?[图表][\d、，,～~-]+[)）]")
_CLAUSE = re.compile(r"[，；;]|,(?!\d{3})")
_UNDECIDED = re.compile("待查|查因|待诊|待排")
_DETAIL = re.compile(r"[(（].*|^(?:[左右双]侧?|亚?急性|慢性|原发性|继发性|重症|自发性)+")
_ADMISSION = re.compile(
    r"收住|收入|收治|[以拟][“\"].+[”\"]|进一步(?:诊|治)|住院治疗|(?:来|至|入|送)我?院(?:就诊)?\W*$"
)
_STORY_RESUMES = re.compile("患者|患儿|发病|起病|病来|病程|给予|建议")
_AFTER_VISIT = re.compile(
    r"(?:初步|最终|最后|入院|出院)?诊断[:：为]|确诊为|治疗(?:经过)?[:：]|入院后(?:给)?予"
)
_EXAMINATION = re.compile("查体[:：]|体格检查|体检[:：]")
_VITAL_SIGN = re.compile(
    r"(?<![a-z])(?:T|P|R|BP|Hp|HR|SpO2|体温|脉搏|呼吸|血压|心率)\W{0,2}\d", re.IGNORECASE
)
_WHO = re.compile(r"患[者儿]?\W?(?:\w某+)?|[男女]性?|\d+\s?(?:岁|个月)|\w{2}籍|农民|职工|工人|学生|主诉")
_WHY = re.compile(r"(?<![诱原病])因[:：“\"]*(.{2,40}?)[”\"]*(?:于\d.{0,16})?而?(?:入院|就诊)")
_SETTINGS = (
    ("急诊", "emergency department"),
    ("入院|收住|收入|住院", "hospital ward"),
    ("门诊", "outpatient clinic"),
)
_VALUE = re.compile(r"\d ?(?:[×*%％]|[a-zμ]+/)", re.IGNORECASE)
_THE_WHOLE_STORY = ("Case summary", "Case presentation", "Clinical information", "History", "Symptoms")
_SHORTEST_CORE = 4

Place = tuple[Kind, str]


def draft_chinese(record: Record) -> Draft:
    text = record.text
    if not record.sections:
        record = _as_sections(record)
    diagnosis, hidden, notes = _diagnosis(record)
    giveaway = re.compile("|".join(map(re.escape, hidden)) or "(?!)")
    visit = [section for section in record.sections if section.role in VISIT_ROLES]

    pieces: list[Piece] = []
    for section in visit:
        if not is_filler(record.text_of(section)) and not _is_only_who(record.text_of(section)):
            pieces += _pieces(text, section, giveaway)
    findings = merge_pieces(pieces)
    withheld = list(dict.fromkeys(piece.name for piece in pieces if not piece.text))
    notes += [
        f'Left out of "{name}": words that name the diagnosis. Describe what was found.' for name in withheld
    ]
    notes.append("The results are in Chinese. Translate them, or convert the record again with --model.")

    story = " ".join(record.text_of(section) for section in visit if section.role in ("complaint", "history"))
    case = case_data(
        record,
        authored_by="rules",
        specialty=record.specialty,
        setting=next((name for cue, name in _SETTINGS if re.search(cue, story)), None),
        decision_point=max((section.end for section in visit), default=None),
        patient={"age": record.age, "sex": record.sex, "speaker": speaker_for(record.age)},
        opening=_opening(record, visit, giveaway),
        findings=findings,
    )
    decisive = [found["id"] for found in findings if found["kind"] == "test" and found["name"] in withheld]
    parts: Data = {
        "necessary_evidence": [{"id": "decisive", "any_of": decisive, "critical": True}] if decisive else [],
        "red_flags": [],
        "accepted_diagnoses": [diagnosis] if diagnosis else [],
        "coexisting_diagnoses": list(record.diagnoses[1:]) if diagnosis else [],
    }
    return Draft(case, policy_data(record, parts), text, notes)


def _as_sections(record: Record) -> Record:
    """Prose as the complaint, the story up to the diagnosis, and the diagnosis that it then states."""
    text = record.text
    after = _AFTER_VISIT.search(text)
    end = after.start() if after else len(text)
    sections = [Section((), "history", 0, end, PRESENT_ILLNESS)]
    if why := _WHY.search(text, 0, end):
        sections.insert(0, Section((), "complaint", *why.span(1), PRESENTING_COMPLAINT))
    stated = split_diagnoses(text[after.end() :].partition("。")[0]) if after and "诊" in after[0] else []
    return replace(record, sections=tuple(sections), diagnoses=record.diagnoses or tuple(stated))


def _diagnosis(record: Record) -> tuple[str | None, list[str], list[str]]:
    """The diagnosis if the record agrees with itself, the words to keep out of the findings, and notes."""
    stated = [name.partition("，")[0] for name in record.diagnoses[:1] if not _UNDECIDED.search(name)]
    titled = sorted((tag for tag in record.tags if tag in record.title), key=len, reverse=True)[:1]
    agreed = [tag for tag in record.tags if any(tag in name for name in stated)]
    parts = (part for name in stated for part in name.split("并"))
    cores = [_DETAIL.sub("", name) for name in (*parts, *agreed, *(() if agreed else titled))]
    hidden = [
        name
        for name in dict.fromkeys([*stated, *cores, *(core[-_SHORTEST_CORE:] for core in cores)])
        if len(name) > 1
    ]
    # A short keyword inside a title, as 酸中毒 in 肾小管性酸中毒, is only the name of a family of diseases.
    whole = [tag for tag in titled if len(tag) >= _SHORTEST_CORE or record.title.startswith(tag)]
    if is_disputed(record) or not (stated or whole):
        sources = {"diagnosis section": record.diagnoses, "title": [record.title], "keywords": record.tags}
        said = "; ".join(f"{place}: {', '.join(names)}" for place, names in sources.items() if any(names))
        return None, hidden, [f"Choose the diagnosis. The record has, in its {said}."] if said else []
    if stated:
        return stated[0], hidden, []
    return (
        titled[0],
        hidden,
        [f"No section states the diagnosis. The title and keywords agree on {titled[0]}."],
    )


def _pieces(text: str, section: Section, giveaway: re.Pattern[str]) -> Iterator[Piece]:
    kind: Kind = "exam" if section.role == "exam" else "test" if section.role == "test" else "history"
    name = section.name.removesuffix(" and vital signs")
    home: Place = (kind, PRESENT_ILLNESS if name in _THE_WHOLE_STORY else name)
    for sentence in split_sentences(text, Span(section.start, section.end)):
        if section.role == "complaint" and (why := _WHY.search(text, *sentence)):
            sentence = Span(*why.span(1))
        if home[0] == "history" and _EXAMINATION.search(text, *sentence):
            home = ("exam", "General examination")
        clauses = list(_placed(text, _clauses(text, sentence, giveaway), home))
        runs = groupby(clauses, lambda each: (each[1], bool(giveaway.search(text, *each[0]))))
        for (places, withheld), run in runs:
            spans = [span for span, _ in run]
            span = stripped(text, Span(spans[0].start, spans[-1].end), " 。.")
            for its_kind, its_name in places:
                if not withheld:
                    yield Piece(its_kind, its_name, f"{_FIGURE.sub('', span.of(text))}。", span)
                elif its_kind != "history":
                    yield Piece(its_kind, its_name, "", span)
        report = chinese_names.whole_test(sentence.of(text))
        if report and kind == "test" and not name.startswith("Blood"):
            home = ("test", report)  # it goes on into the next sentence


def _clauses(text: str, sentence: Span, giveaway: re.Pattern[str]) -> Iterator[Span]:
    """A closing bracket that names the diagnosis is a clause of its own, so that the rest can be kept."""
    for clause in split_at(_CLAUSE, text, sentence):
        aside = next((span for span in asides(text, clause) if giveaway.search(text, *span)), clause)
        if aside.start > clause.start:
            yield Span(clause.start, aside.start)
        yield Span(aside.start, clause.end)


def _placed(text: str, clauses: Iterable[Span], home: Place) -> Iterator[tuple[Span, list[Place]]]:
    """Each clause of a sentence with the findings that it belongs in: none, for talk of the admission."""
    tests: list[str] = []
    specimen = False  # the white cells listed after `尿常规：` are not those of the blood
    for span in clauses:
        clause = span.of(text)
        measured = home[1].startswith(("Blood", "Lab", "Tests")) or (
            home[0] != "test" and _VALUE.search(clause)
        )
        if whole := chinese_names.whole_test(clause):
            tests, specimen = [whole], True
        elif home[0] == "history" and _STORY_RESUMES.search(clause):
            tests, specimen = [], False
        elif measured and not specimen:
            tests = chinese_names.blood_tests(clause) or tests
        if _ADMISSION.search(clause) or _is_only_who(clause):
            tests, specimen = [], False
            yield span, []
        elif tests:
            yield span, [("test", name) for name in tests]
        elif home[1].startswith(("General ex", "Physical")) and _VITAL_SIGN.search(clause):
            yield span, [("exam", "Vital signs")]
        else:
            topic = chinese_names.history_topic(clause) if home[0] == "history" else None
            yield span, [("history", topic) if topic else home]


def _is_only_who(text: str) -> bool:
    return not any(map(str.isalnum, _WHO.sub("", text)))


def _opening(record: Record, visit: list[Section], giveaway: re.Pattern[str]) -> str | None:
    for told in (record.text_of(section) for section in visit if section.role == "complaint"):
        why = _WHY.search(told)
        first = re.split(r"[。\s]", why[1] if why else told.rpartition("主诉")[2].lstrip(":："))[0]
        clauses = (span.of(first) for span in split_at(_CLAUSE, first, Span(0, len(first))))
        said = "，".join(clause for clause in clauses if not _is_only_who(clause))
        if said and not (giveaway.search(said) or _VITAL_SIGN.search(said) or "岁" in said):
            return said
    return None
