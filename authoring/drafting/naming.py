"""Names the examination or test that a few words report, as a doctor would ask for it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from authoring.drafting.cues import any_of
from authoring.drafting.sentences import without_asides
from authoring.format.case import Kind
from authoring.language.measurements import read_measurements
from authoring.language.requests.lexicon import Lexicon
from authoring.language.signs import Signs
from authoring.language.topics import Topic, Topics
from authoring.language.vocabulary import Vocabulary

PRESENTING_COMPLAINT, PRESENT_ILLNESS = "Presenting complaint", "History of the present illness"
PAST_HISTORY = "Past medical history"
VITAL_SIGNS, GENERAL, OTHER_TESTS = "Vital signs", "General appearance", "Laboratory tests"

_ENDS_SUBJECT = any_of(r"""
    was|were|is|are|did|show\w+|reveal\w+|demonstrat\w+|indicat\w+|disclosed|detected|identified|found
    confirm\w+|suggest\w+|yield\w+|grew|exhibited|displayed|depicted|documented|visuali[sz]ed|which|that
    to(?! \d)|performed|measur(?:ed|ing)|evidenced|highlighted|done|taken|obtained|because|due|reported
    described|noted|proved|ruled|excluded
""")
_MEANS = re.compile(r"\b(?:on|by|for|using|via|from|underwent) ", re.IGNORECASE)
_VALUE = re.compile(r"(?<![\w-])\d[\d.,]*\s?(?:[a-zA-Zμµ%]{1,6}/\S+|(?:mg|g|mm|cm|ml)\b)|\S+/[dmμµ]?[lL]\b")
_NO_TEST = any_of(r"[\w()]+[- ]guided|patholog\w+ (?:reflex\w*|signs?|fractures?|murmurs?)|vitamin k")
_OF_SKIN = any_of(r"""
    rash(?:es)?|patch(?:es)?|macules?|papules?|plaques?|pustules?|dermatitis|eruptions?|purpura
""")
# What is listed after one of these is its result, and no test of its own.
_WHOLE = any_of(r"""
    ct|mri|mr\w*|x-ray|imaging|ultrasound|\w+gra(?:m|phy)|\w*scopy|scan|biopsy|cytology|aspiration|stains?
    pet-ct|immuno\w+(?:chemistry|fluorescence)|urinalysis|lumbar puncture|fluid analysis|blood gas|ecg|eeg
    marrow|film|genetic testing|karyotype|flow cytometry|conduction studies|lung function tests|audiometry
    catheterisation|cultures?|electrophoresis|stool tests|sequencing|holter monitor|sleep study|manometry
    \w+centesis
""")
_OF_TISSUE = any_of(r"biopsy|aspiration|cytology")
_SCAN = re.compile(r"(CT|MRI|Ultrasound|X-ray) (?:of the )?((?!.*gram)[a-z ]+)")
_SIGN_ANYWHERE = re.compile(
    r"(.*?) ?(?:oedema|tenderness|swelling|mass|lesion|rash|redness|deformity"
    r"|bruising|scars|range of movement|bruits)",
    re.IGNORECASE,
)
_LIMB = any_of(r"shoulder|elbow|wrist|hip|knee|ankle|foot")
_OUTSIDE = any_of(r"head|face|scalp|arm|limbs|axilla|groin|back|perineum")
_ASKED_ALONE = ("Visual acuity", "Fundoscopy", "Slit-lamp examination", "Intraocular pressure")
_NOT_A_HEADING = (
    "Treatment so far",
    "Previous tests",
    "Growth",
    "Development",
    "Exercise",
    "Daily activities",
)
_NOT_A_PANEL = any_of(r"panel|tuberculosis tests|urea and electrolytes|imaging|blood gas")


@dataclass(frozen=True, slots=True)
class Place:
    """The finding that some words belong in."""

    kind: Kind
    name: str

    @property
    def is_report(self) -> bool:
        """A scan or a specimen, which takes in whatever is listed after it."""
        return self.kind == "test" and _WHOLE.search(self.name) is not None


class Namer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._find_topics = lru_cache(maxsize=2048)(vocabulary.index(Topics).find_all)
        self._signs = vocabulary.index(Signs)
        self._terms = vocabulary.index(Lexicon).terms
        self._background = {term.name for term in self._terms if term.role not in ("symptom", "anywhere")}
        self._symptoms = {term.name for term in self._terms if term.kind == "history"}
        self._sites = {term.name: term for term in self._terms if term.role in ("region", "tissue")}
        self._whole_of = lru_cache(maxsize=None)(self._find_whole)

    def symptoms(self, words: str) -> list[Topic]:
        return [topic for topic in self._find_topics(words, "history") if topic.name not in self._background]

    def sole_symptom(self, symptoms: list[Topic]) -> str | None:
        """Its name, if there is just one. Prose pairs a symptom with the wrong body part too often to use."""
        names = {topic.name for topic in symptoms}
        return names.pop() if len(names) == 1 and names <= self._symptoms else None

    def is_complaint(self, disease: str) -> bool:
        """`Seizures` is. `Kidney injury` is not, though `injury` is a symptom and the kidney a place."""
        return self.sole_symptom(self.symptoms(disease)) is not None

    def background(self, words: str) -> str | None:
        """The part of the history other than this illness's symptoms, such as `Vaccinations`."""
        topics = self._find_topics(words, "history")
        names = (topic.whole or topic.name for topic in topics if topic.name in self._background)
        return next((name for name in names if name not in _NOT_A_HEADING), None)

    def test(self, words: str, *, listed: bool = True) -> Place | None:
        """Its subject (`CT showed`), else its means (`seen on CT`), else a value that is `listed`."""
        plain = _VALUE.sub(" ", _NO_TEST.sub("", without_asides(words)))
        subject = subject_of(plain)
        means = _MEANS.split(plain[len(subject) :], 1)[1:]
        brackets = re.findall(r"\(([A-Z][\w-]+)\)", words)[:1]
        name = self._test_in(subject) or next(
            filter(None, map(self._report_in, map(subject_of, means))), None
        )
        # `A computed tomogram (CT)`: the letters may be known where the words are not.
        name = name or self._report_in(" ".join(re.findall(r"\(([A-Z]{2,5})\)", subject_of(words))))
        if listed and not name and (value := self._test_in(" ".join([plain, *brackets]))):
            name = None if Place("test", value).is_report else value
        return Place("test", name) if name else None

    def examination(self, words: str) -> Place | None:
        values = read_measurements(words, self._vocabulary)
        if any(
            self._signs.by_name[value.sign].kind == "vital" and "Coma" not in value.sign for value in values
        ):
            return Place("exam", VITAL_SIGNS)
        plain = without_asides(words)
        if _OF_SKIN.search(plain) and not re.search(r"\w(?<!ical) exam|exam\w* of", plain):
            return Place("exam", "Skin examination")
        for part in (subject_of(plain), plain):
            systems = [name for topic in self._find_topics(part, "exam") if (name := self._system(topic))]
            if systems:
                return Place("exam", systems[0])
        return None

    def _report_in(self, words: str) -> str | None:
        name = self._test_in(words)
        return name if name and Place("test", name).is_report else None

    def _test_in(self, words: str) -> str | None:
        names = list(dict.fromkeys(map(self._panel, self._find_topics(words, "test"))))
        names.sort(
            key=lambda name: (
                not _OF_TISSUE.search(name),
                name.startswith("Imaging"),
                not _WHOLE.search(name),
            )
        )
        if not names:
            return None
        # `CT chest` and `CT of the abdomen` in one subject are one scan.
        method = names[0].split()[0]
        scans = (scan[2] for name in names if (scan := _SCAN.fullmatch(name)) and scan[1] == method)
        parts = list(dict.fromkeys(part for scan in scans for part in scan.split(" and ")))
        if len(parts) > 1 and names[0].count(" and ") + 1 < len(parts):
            return f"{method} of the {', '.join(parts[:-1])} and {parts[-1]}"
        return next((name for name in names if name.startswith(f"{names[0]} ")), names[0])

    def _panel(self, topic: Topic) -> str:
        if topic.name.startswith("Cerebrospinal fluid") and not _WHOLE.search(topic.name):
            return "Lumbar puncture"
        if not topic.whole or (_NOT_A_PANEL.search(topic.whole) and _WHOLE.search(topic.name)):
            return topic.name
        name, whole = topic.name, topic.whole or None
        while whole and whole != name and (whole == "Blood gas" or not _NOT_A_PANEL.search(whole)):
            name, whole = whole, self._whole_of(whole, "test")
        return name

    def _system(self, topic: Topic) -> str | None:
        name = topic.name
        if name in _ASKED_ALONE:
            return name
        if (sign := _SIGN_ANYWHERE.fullmatch(name)) and not topic.whole:
            name = f"{sign[1]} examination"
        if name == " examination":
            return None
        if name.endswith(" examination"):
            return self._at_site(name)
        whole = topic.whole
        while whole and not name.endswith("examination") and whole != name:
            name, whole = whole, self._whole_of(whole, "exam")
        return (
            self._at_site(name) if name.endswith("examination") else name if name == VITAL_SIGNS else GENERAL
        )

    def _at_site(self, name: str) -> str | None:
        """The usual examination that covers a body part: the abdomen's, for the bladder."""
        site = self._sites.get(name.removesuffix(" examination"))
        bare = self._terms.bare["exam"]
        if site is None or _LIMB.fullmatch(site.name):
            return "Neurological examination" if name.startswith("Motor") else name
        rows = (self._terms.row(bare, part) for part in (site, *site.above))
        return next(
            (row.name for row in rows if row is not bare), name if _OUTSIDE.fullmatch(site.name) else None
        )

    def _find_whole(self, name: str, kind: Kind) -> str | None:
        return next((topic.whole for topic in self._find_topics(name, kind) if topic.name == name), None)


def subject_of(words: str) -> str:
    return _ENDS_SUBJECT.split(words, 1)[0].partition(": ")[0]
