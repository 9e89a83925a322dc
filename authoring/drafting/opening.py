"""Who is seen, where, and the first thing that they say."""

import re
from collections.abc import Callable
from itertools import takewhile

from authoring.drafting import cues
from authoring.drafting.cues import any_of
from authoring.drafting.labels import read_label
from authoring.drafting.lay_words import in_lay_words
from authoring.drafting.naming import PRESENTING_COMPLAINT, Namer
from authoring.drafting.sentences import Span, split_at, stripped, without_asides
from authoring.format.case import age_in_years

_SETTINGS = (
    (any_of(r"emergency|casualty|(?-i:ED|ER|A&E)|trauma (?:cent\w+|bay)|ambulance"), "emergency department"),
    (any_of(r"intensive care|(?-i:[NP]?ICU)"), "intensive care unit"),
    (any_of(r"general practi\w+|primary care|family (?:doctor|physician)"), "general practice"),
    (any_of(r"out-?patients?|clinics?|office|(?-i:OPD)"), "outpatient clinic"),
    (any_of(r"(?:re)?admitted|admission|hospitali[sz]ed|ward|inpatient"), "hospital ward"),
    (any_of(r"hospital|department|institut\w+|cent(?:re|er)|unit|service|facility|referred"), "hospital"),
)
_ELSEWHERE = re.compile(r"\bfrom (?:an?|the|another|his|her)\b(?: \w+){1,3}?(?= to | with | for | due |[,.])")
_COMPLAINS = (
    r"complain(?:ed|ing|s) (?:of|about)|(?:chief|main|presenting) complaints?(?: (?:of|was|were|is)|:)"
)
_GRIEVANCE = r"(?:complaint|symptom|concern|complication)s?"
_LEADS_TO_COMPLAINT = any_of(rf"""
    (?:with|for|of|had) (?:an? |the )?(?:(?:chief|main|primary) )?{_GRIEVANCE} (?:of|including)
    {_COMPLAINS}|c/o|with|because of|due to|owing to|following|reporting|suffering from
    for(?: (?:\w+ ){{0,2}}(?:evaluation|assessment|investigation|management|treatment|work-?up) (?:of|for))?
    after(?: experiencing| developing| noticing)?
""")
_HAS_COMPLAINT = any_of(rf"""
    {_COMPLAINS}|felt|has had|developed|noticed|experienc(?:ed|ing)|suffer(?:ed|ing)(?: from)?|sustained
    report(?:ed|s)(?! to| that)|presented(?! (?:to|at|in|with|for|on|\w+ly)\b)|an? complaint of
    (?:with|ha[sd])(?= an? [\w-]+[- ](?:h|hour|day|week|month|year)s? history)
""")
_ARRIVES_WITH = any_of(r"with(?! (?:\w+ ){0,4}history)")
_AILS = any_of(r"""
    lesions?|mass(?:es)?|nodules?|growth|enlarge\w+|loss|difficult\w+|inability|deformit\w+|episodes?|symptoms
    \w+(?:algia|pno?ea|rrho?ea|opia|phagia|uria|esthesia|paresis|plegia)|discomfort|distress|onset|trauma
    collaps\w+
""")
_CANNOT_SPEAK = any_of(r"""
    unconscious\w*|coma\w*|stupor\w*|unresponsive\w*|altered (?:menta\w+|sensorium)|cardiac arrest|aphasia
    (?:impaired|altered|decreased|reduced) (?:level of )?consciousness
""")
_ENDS_COMPLAINT = any_of(r"""
    was|were|is|had|has|who|which|that|when|while|he|she|it|for which|despite|where|since then|diagnosed
    treated|requiring|suspect\w*|suggest\w+|caused by|secondary to|due to|presented|referred|came|visited
    prior to|before (?:\w+ )?(?:admission|presentation)
    (?:with )?(?:an? |no )?(?:past |known )?(?:medical )?history(?<!-day history)(?<!-week history)
    (?:to|at|in|through) (?:our|the|an?) (?:\w+ ){0,4}(?:hospital|department|clinic|room|unit|cent[re]+)
    to the (?:\w+ )?(?-i:ED|ER)|(?:at|in) another|with no|without|stating|became|and the|then|initially
    (?:in|on) (?-i:[A-Z][a-z]+,? )?(?:\d{1,2}\w*,? )?(?:19|20)\d\d
""")
_LOOSE_END = re.compile(
    r"(?:[\s,.]|\b(?:and|but|with|for|of|in|the|during|both|after|on|from|at|to|by|since|an?)\b)+$"
)
_HISTORY_OF = re.compile(
    r"(?:an? )?(?P<time>(?:(?:about|approximately|over|nearly|an?|several|few|\w+ to) )*"
    r"[\w.–]+(?:[- ](?:hour|day|week|month|year|h)s?['’]?(?:[- ]long)?(?= (?:[\w-]+ ){0,2}of )"
    r"|-(?:hour|day|week|month|year)(?= )))"
    r" (?:(?:[\w-]+ )?(?:history|course|duration|presentation) of |of )?"
    r"|(?:an? )?(?:clinical picture|symptoms) (?:consisting of|including|of) "
    r"|(?:an? |the )?(?:history|presence|(?:\w+ )?(?:complaints?|concerns?)) of |suffering from ",
    re.IGNORECASE,
)
_NOT_A_COMPLAINT = any_of(r"""
    gestational|elevation
    diagnos\w+|suspect\w*|suspicion|further|evaluation|management|treatment|consult\w*|opinion|surgery|routine
    follow-?up|check-?up|screening|incidental\w*|elevated|findings?|rehabilitation|placement|removal|care
    visit|reports|service|ratios?|parents|mother|father|health|concern for
""")
_BACKGROUND = re.compile(
    r"(?:an? |the |no )?(?:past|known|medical|previous|significant|diagnosis) |no "
    r"|\w+ service "
)
_ITEMS = re.compile(
    r",\s+(?:and |along with |as well as )?|\s+(?:and|(?:associated|along) with|accompanied by)\s+"
)
_ONLY_DESCRIBES = re.compile(r"(?:\w{3}(?:al|ic|ar|ary|ive|ent|ous|ful|less)|left|right|severe|acute)$")
_BEFORE_THE_VISIT = re.compile(
    r"(?<=[ -])((?:hour|day|week|month|year)s?) (?:prior to|before) "
    r"(?:\w+ ){0,2}(?:arrival|admission|presentation)"
)
_THIRD_PERSON = re.compile(r"\b(?:his|her|the patient['’]s)\b", re.IGNORECASE)
_SPEAKS_FOR_SELF = 12
_MOST_ITEMS, _LONGEST = 4, 170


def find_setting(presentation: str) -> str | None:
    """Where the words that tell of the patient's arrival say that it was."""
    here = _ELSEWHERE.sub("", presentation)
    return next((name for cue, name in _SETTINGS if cue.search(here)), None)


def speaker_for(age: str | None, complaint: str = "") -> str | None:
    """None for a patient who can speak for themselves, which is the format's default."""
    years = age_in_years(age) if age else None
    if years is not None and years < _SPEAKS_FOR_SELF:
        return "parent"
    return "carer" if _CANNOT_SPEAK.search(_main_part(complaint)[0]) else None


def find_complaint(text: str, sentence: Span, namer: Namer) -> Span | None:
    """The words for what brought the patient, up to the end of the sentence."""
    label = read_label(text, sentence)
    if label and label.place and label.place.name == PRESENTING_COMPLAINT and label.rest.of(text):
        return label.rest
    arrival = cues.PRESENTS.search(text, *sentence)
    leads = list(_LEADS_TO_COMPLAINT.finditer(text, arrival.start(), sentence.end)) if arrival else []
    leads += _HAS_COMPLAINT.finditer(text, *sentence)
    leads += _ARRIVES_WITH.finditer(text, sentence.start, arrival.start()) if arrival else ()
    # `with a history of asthma, complaining of cough`: words that say `complaint` are the surest.
    for lead in sorted(leads, key=lambda lead: "complain" not in lead[0].lower()):
        rest = stripped(text, Span(lead.end(), sentence.end), ' :“"')
        later = cues.PRESENTS.search(text, *rest) if arrival and arrival.start() > rest.start else None
        rest = Span(rest.start, later.start() if later else rest.end)
        head = _main_part(rest.of(text))[0]
        surely = "complain" in lead[0].lower() or text.endswith(("presented ", "presents "), 0, lead.start())
        if (
            head
            and not _BACKGROUND.match(text, *rest)
            and (surely or _AILS.search(head) or _CANNOT_SPEAK.search(head) or namer.symptoms(head))
        ):
            return rest
    return None


def opening_from(complaint: str, speaker: str | None, unsayable: Callable[[str], bool]) -> str | None:
    """A first sentence made of the complaint's own words, up to the first item that is `unsayable`."""
    complaint, lasting = _main_part(complaint)

    def is_sayable(item: Span) -> bool:
        checks = (unsayable, _NOT_A_COMPLAINT.search, cues.TESTED.search)
        return item.end <= _LONGEST and not any(check(item.of(complaint)) for check in checks)

    items = split_at(_ITEMS, complaint, Span(0, len(complaint)))
    kept = list(takewhile(is_sayable, items[:_MOST_ITEMS]))
    # `cervical [and axillary lymphadenopathy]` is half a complaint.
    if kept and len(kept) < len(items) and _ONLY_DESCRIBES.search(kept[-1].of(complaint)):
        kept.pop()
    if not kept:
        return None
    said = complaint[: kept[-1].end]
    if len(kept) < len(items) and " and " not in said and ", " in said:
        said = " and ".join(said.rsplit(", ", 1))
    if re.match(r"[A-Z][a-z]*\b", said):
        said = said[0].lower() + said[1:]
    said = in_lay_words(" ".join(said.split()))
    if unsayable(said):
        return None
    if speaker is None:
        said = _THIRD_PERSON.sub("my", said)
        return f"I have had {said} for {lasting}." if lasting else f"I have come because of {said}."
    who = "my child" if speaker == "parent" else "the patient"
    return f"I have brought {who} because of {said}{f' for {lasting}' if lasting else ''}."


def _main_part(complaint: str) -> tuple[str, str | None]:
    """The symptoms without what follows them, and how long they have lasted if that came first."""
    complaint = _BEFORE_THE_VISIT.sub(_as_the_patient_counts, without_asides(complaint))
    history = _HISTORY_OF.match(complaint)
    complaint = re.split("[;:()“”]", complaint[history.end() if history else 0 :])[0]
    lasting = _lasting(history["time"]) if history and history["time"] else None
    return _LOOSE_END.sub("", _ENDS_COMPLAINT.split(complaint, 1)[0]), lasting


def _as_the_patient_counts(time: re.Match[str]) -> str:
    """`two days ago` for `two days before admission`, but `for two days` as it is."""
    lasted = re.search(r"\b(?:for|over|of|during|in) (?:\S+ ){1,3}$", time.string[: time.start()])
    return time[1] if lasted else f"{time[1]} ago"


def _lasting(time: str) -> str:
    """`3 days` from `3-day`."""
    *amount, unit = re.split(r"[- ](?=[a-z]+$)", time.lower().removesuffix("long").rstrip(" -'’"))
    unit = "hour" if unit == "h" else unit.removesuffix("s")
    count = " ".join(amount)
    return f"{count} {unit}" if count in ("1", "one", "a", "an") else f"{count} {unit}s"
