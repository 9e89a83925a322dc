"""Judges a record that comes in sections, as MedChain's and AgentClinic's do."""

import re
from collections.abc import Iterator

from authoring.format.case import age_in_years
from authoring.sources import demographics
from authoring.sources.medchain import FINAL_DIAGNOSIS, FIRST_DIAGNOSIS, is_filler, split_diagnoses
from authoring.sources.record import MEDCHAIN, VISIT_ROLES, Record, Role
from authoring.sources.traps import Trap
from authoring.text import shorten

_STUB_BYTES = 240  # about 80 Chinese characters
_HAN_RUN = re.compile("[\u4e00-\u9fff]{2,}")
_COMMON_PAIRS = frozenset(
    {"急性", "慢性", "左侧", "右侧", "双侧", "一例", "病例", "患者", "治疗", "诊断", "综合", "合征"}
)
_ONLY_IN = {
    "female": re.compile("子宫|卵巢|宫颈|剖宫产|剖出|阴道|末次月经|输卵管"),
    "male": re.compile("前列腺(?!素)|睾丸(?!酮)|阴囊|阴茎|附睾"),
}
_PERSON = re.compile(r"([男女])性?[，,、 ]*(\d{1,3})岁")
_IDENTIFIER = re.compile(r"(?:姓名|住址|地址|住院号|身份证号?|电话)[:：] ?(?![*Xx×某])\w{2}(?![*Xx×某])")


def structured_traps(record: Record) -> Iterator[Trap]:
    visit = _text(record, *VISIT_ROLES)
    if record.dataset == MEDCHAIN:
        yield from _medchain_traps(record, visit)
    elif len(visit) < _STUB_BYTES / 3:
        yield Trap("stub", "The record is nearly empty.", skips=True)
    for section in record.sections:
        if section.role in VISIT_ROLES and _names_diagnosis(record, record.text_of(section)):
            yield Trap("diagnosis-stated", f"'{section.name}' states the diagnosis.")
            break


def structured_merit(record: Record) -> float:
    """From 0 to 1: how much there is to ask for, of each kind, and whether there is an answer."""
    history = len(_text(record, "complaint", "history").encode())
    exam, tests = (len(_text(record, role).encode()) for role in ("exam", "test"))
    return (
        0.3 * min(history / 800, 1)
        + 0.2 * min(exam / 600, 1)
        + 0.3 * min(tests / 500, 1)
        + 0.2 * bool(record.diagnoses)
    )


def _text(record: Record, *roles: Role) -> str:
    texts = (record.text_of(section) for section in record.sections if section.role in roles)
    return "\n".join(dict.fromkeys(text for text in texts if not is_filler(text)))


def _under(record: Record, key: str) -> str:
    found = (s for s in record.sections if key in s.path and s.role == "diagnosis")
    return "\n".join(text for section in found if not is_filler(text := record.text_of(section)))


def _names_diagnosis(record: Record, text: str) -> bool:
    name = re.split("[(（]", record.diagnoses[0])[0].strip().lower() if record.diagnoses else ""
    return len(name) > 1 and name in text.lower()


def _medchain_traps(record: Record, visit: str) -> Iterator[Trap]:
    if len(visit.encode()) < _STUB_BYTES:
        yield Trap("stub", "There is almost no history, examination or test result.", skips=True)
    if _mixes_patients(record):
        yield Trap("several-patients", "Parts of the record belong to another patient.", skips=True)
    final, first = _under(record, FINAL_DIAGNOSIS), _under(record, FIRST_DIAGNOSIS)
    expected = " ".join((record.title, *record.tags, first))
    if final and not _pairs(" ".join(split_diagnoses(final)) or final[:60]) & _pairs(expected):
        yield Trap(
            "diagnosis-disagrees",
            f"The final diagnosis ({shorten(final, 20)}) does not fit the title, the tags or the first "
            f"diagnosis ({shorten(first or record.title, 20)}), and may be another patient's.",
        )
    if not record.diagnoses:
        yield Trap("no-diagnosis", "No section names the diagnosis: see the title and the discussion.")
    if "**" in visit + record.title:
        yield Trap("masked", "Some words are masked with **.")
    if _IDENTIFIER.search(record.text):
        yield Trap("identifiers", "The record seems to hold a real name, address or number.")


def _mixes_patients(record: Record) -> bool:
    story = _text(record, *VISIT_ROLES)
    years = age_in_years(record.age or "")
    for sex, age in _PERSON.findall(story):
        if record.sex and years and demographics.read_sex(sex) != record.sex and abs(int(age) - years) > 2:
            return True
    other = _ONLY_IN.get("male" if record.sex == "female" else "female")
    is_adult = record.sex in _ONLY_IN and years is not None and years > 14
    return bool(is_adult and other and len(set(other.findall(_text(record, "diagnosis", *VISIT_ROLES)))) > 1)


def _pairs(text: str) -> set[str]:
    """Chinese has no spaces, so two texts are compared by the pairs of characters that they share."""
    pairs = {run[at : at + 2] for run in _HAN_RUN.findall(text) for at in range(len(run) - 1)}
    return pairs - _COMMON_PAIRS
