"""Proposes the parts of a policy that can be read off a draft's findings."""

import re
from collections.abc import Iterable, Sequence

from authoring.drafting.cues import any_of
from authoring.drafting.draft import Data
from authoring.drafting.naming import OTHER_TESTS, PRESENT_ILLNESS, PRESENTING_COMPLAINT, VITAL_SIGNS, Place
from authoring.format.base import slug
from authoring.format.case import age_in_years
from authoring.language.flags import FlagMatcher
from authoring.language.measurements import dangerous, read_measurements
from authoring.language.negation import HISTORY, clauses
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import Mention

_NOT_THIS_ILLNESS = any_of(r"""
    past|family|social|surgical|medications?|allergies|smoking|obstetric history|birth
""")
_NORMAL = any_of(r"""
    normal|unremarkable|negative|no|not|none|without|intact|stable|clear|afebrile|non-?\w+|absent|denie[sd]
    asymptomatic|soft|pending|within|sterile|alert|oriented|ruled out|excluded
""")
_ABNORMAL = any_of(r"""
    abnormal|elevat\w+|raised|increased?|decreased?|reduced|low|high|positive|(?:but|except|apart from)
""")
_BARE_VALUE = re.compile(r"\d\s?(?:%|[\wμµ^]+/)|\b(?:was|of|:) ?\d[\d.]* ?\w*\W*$")
# The vocabulary also lists complaints that are red flags only in some patients, such as back pain.
ALARMING = frozenset(
    re.split(
        r",\s+",
        """hypoxaemia, cyanosis, tachypnoea, Kussmaul breathing, apnoea, tachycardia, hypotension, shock,
        haemodynamic instability, septic shock, poor perfusion, toxic appearance, cardiac arrest, syncope,
        cardiac chest pain, pulse deficit, pulsatile abdominal mass, absent pulses,
        respiratory distress, respiratory failure, stridor, trismus, angioedema, silent chest, haemoptysis,
        tracheal deviation, subcutaneous emphysema, altered mental status, confusion, reduced consciousness,
        coma, loss of consciousness, seizure, status epilepticus, thunderclap headache, meningism,
        neck stiffness, papilloedema, limb weakness, leg weakness, hemiparesis, ascending weakness, aphasia,
        saddle anaesthesia, urinary retention, visual loss, diplopia, hypopyon, leukocoria, jaw claudication,
        peritonism, guarding, rebound tenderness, pain out of proportion, bilious vomiting, haematemesis,
        melaena, rectal bleeding, dysphagia, jaundice, anuria, oliguria, haematuria, non-blanching rash,
        night pain, weight loss, night sweats, enlarging mass, hard fixed mass,
        postmenopausal bleeding, reduced fetal movements, bulging fontanelle, failure to thrive,
        developmental regression, suicidal ideation, self-harm""",
    )
)
_NO_ALARM = re.compile(
    r"\b(?:childhood|years (?:ago|earlier|prior|before)|not (?:associated|accompanied) (?!.*\bbut\b)"
    r"|(?:minor|slight|intentional) $)"
)
_ONLY_SLEEPY = re.compile(r"drowsiness|somnolence|sleepiness", re.IGNORECASE)
_MOST_FLAGS, _MOST_TESTS = 3, 2
_ADULT = 16


def propose_red_flags(findings: Sequence[Data], age: str | None, vocabulary: Vocabulary) -> list[Data]:
    """The alarming signs and symptoms that the findings affirm, and an adult's dangerous vital signs."""
    matcher = vocabulary.index(FlagMatcher)
    adult = (age_in_years(age or "") or 0) >= _ADULT  # a pulse of 140 is normal in an infant
    shown: dict[str, list[str]] = {}
    for finding in sorted(findings, key=lambda finding: finding["kind"] != "exam"):
        if finding["kind"] == "test" or _NOT_THIS_ILLNESS.search(finding["name"]):
            continue
        result = finding.get("result", "")
        values = read_measurements(result, vocabulary)
        for found in matcher.find_all(result):
            measured = [value for value in values if found.start < value.end <= found.end]
            alarming = found.name in ALARMING
            if measured:
                alarming = adult and any(dangerous(value, vocabulary) for value in measured)
            if alarming and not found.negated and _is_present(result, found):
                shown.setdefault(found.name, []).append(finding["id"])
    flags: list[Data] = []
    for name, ids in shown.items():
        # One answer captures one flag, so a flag beside a narrower form of it would need naming twice.
        if not any(
            matcher.match([name], flag["name"]) or matcher.match([flag["name"]], name) for flag in flags
        ):
            flags.append(
                {"id": slug(name), "name": name[0].upper() + name[1:], "shown_by": list(dict.fromkeys(ids))}
            )
    return flags[:_MOST_FLAGS]


def _is_present(result: str, flag: Mention) -> bool:
    """Not if it is over, denied in a list, or too slight to alarm."""
    lead = result[: flag.start].rpartition(". ")[2]
    past = HISTORY.govern(result, flag.start, flag.end)
    return not (past or _NO_ALARM.search(lead) or _ONLY_SLEEPY.fullmatch(result, flag.start, flag.end))


def propose_evidence(findings: Sequence[Data], decisive: Iterable[str], flags: Sequence[Data]) -> list[Data]:
    """The story, the abnormal signs, the last abnormal tests, and the `decisive` findings, by name."""
    wanted = {name.casefold() for name in decisive}
    deciding = [finding["id"] for finding in findings if finding["name"].casefold() in wanted]
    others = [finding for finding in findings if finding["id"] not in deciding]
    abnormal = [finding for finding in others if _is_abnormal(finding)]
    story = [found["id"] for found in others if found["name"] in (PRESENTING_COMPLAINT, PRESENT_ILLNESS)]
    flagged = {name for flag in flags for name in flag["shown_by"]}
    vitals = [found["id"] for found in others if found["name"] == VITAL_SIGNS and found["id"] in flagged]
    signs = [found["id"] for found in abnormal if found["kind"] == "exam" and found["name"] != VITAL_SIGNS]
    tests = [found for found in abnormal if found["kind"] == "test" and found["name"] != OTHER_TESTS]
    latest = sorted(tests, key=lambda found: found["spans"][0])[-(_MOST_TESTS - bool(deciding)) :]
    items = [
        ("story", story, "The story of the illness."),
        ("vital-signs", vitals, "They show a red flag."),
        ("signs", signs, "The examination is abnormal."),
        *(
            (found["id"], [found["id"]], "An abnormal result that leads to the diagnosis.")
            for found in latest
        ),
    ]
    evidence: list[Data] = []
    for name, ids, why in items:
        if ids:
            evidence.append({"id": slug(name, {item["id"] for item in evidence}), "any_of": ids, "why": why})
    if deciding:
        why = "The record's diagnosis rests on it."
        evidence.append({"id": "decisive", "any_of": deciding, "why": why, "critical": True})
    # One item, or the story alone, would prove nothing of a doctor's care.
    return evidence if len(evidence) > 1 else []


def propose_threshold(evidence: Sequence[Data]) -> float | None:
    """All the items but one. With fewer than three, all of them."""
    if not evidence:
        return None
    return round((len(evidence) - 1) / len(evidence), 2) if len(evidence) > 2 else 1.0


def _is_abnormal(finding: Data) -> bool:
    """Whether a clause says so, or describes something and does not call it normal."""
    result = finding.get("result", "")
    # A figure alone says nothing of a blood test, but a scan's report that has one describes something.
    is_report = Place(finding["kind"], finding["name"]).is_report
    parts = (result[start:end] for start, end in clauses(result))
    return any(
        _ABNORMAL.search(part) or not (_NORMAL.search(part) or (_BARE_VALUE.search(part) and not is_report))
        for part in parts
    )
