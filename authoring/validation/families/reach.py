"""Whether a doctor who has never seen the case can ask for its findings and name its red flags."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from authoring.format.case import Finding, Kind
from authoring.language.flags import FlagMatcher
from authoring.language.requests.held import read_title
from authoring.language.requests.lexicon import Lexicon
from authoring.language.topics import Topics
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import word_set, words
from authoring.validation.subject import Check, Problem, Section, Subject, quoted

_ADD_ALIASES = "Add aliases: the other words that a doctor might use."
_EMPTY_WORDS = word_set(
    "a b c x additional assessment clinical data detail danger exam examination extra finding flag further "
    "history important info information investigation item key main misc miscellaneous more new no note "
    "other "
    "physical question red relevant report result sign special study test the thing untitled unnamed warning "
    "workup everything all scan"
)


class _Meanings:
    """The topics in a finding's name. Names repeat from case to case, so they are read once."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        topics = vocabulary.index(Topics)
        self.of: Callable[[Kind, str], tuple[str, ...]] = lru_cache(maxsize=8192)(
            lambda kind, name: tuple(topic.name for topic in topics.find_all(name, kind))
        )


def findings(subject: Subject) -> Iterator[Problem]:
    sections = {finding.get("id"): finding for finding in subject.findings}
    if len({finding.id for finding in subject.askable}) < len(subject.askable):
        return  # A duplicate id is reported as such.
    needed = {reference.text for reference in subject.references}
    twins = dict(_twins(subject))
    for finding in subject.askable:
        if twin := twins.get(finding.id):
            message = (
                f"Asking for {quoted(finding.name)} cannot tell this finding from {quoted(twin.name)} "
                f"({twin.id})."
            )
            advice = "Merge the two, or give each a name and aliases of its own."
            yield sections[finding.id].at("name").problem("ambiguous-findings", message, advice)
        elif finding.id in needed and (kind := _usual_kind(subject, finding)):
            action = "order" if kind == "test" else "ask the patient about"
            message = (
                f"A doctor would {action} {quoted(finding.name)}, and not get it: its kind is {finding.kind}."
            )
            advice = f"Make its kind {kind}, or name it as a doctor would ask for it."
            yield sections[finding.id].at("kind").problem("misfiled-finding", message, advice)
        elif finding.id in needed:
            yield from _needed_finding(subject, finding, sections[finding.id])


def _twins(subject: Subject) -> Iterator[tuple[str, Finding]]:
    """Each finding whose name is another's name or alias, or means the same, with that other one."""
    meaning = subject.vocabulary.index(_Meanings).of
    # `respond` gives history only, so a question and an examination may share a name.
    aliased = {
        (each.kind == "history", words(alias)): each for each in subject.askable for alias in each.aliases
    }
    named: dict[tuple[bool, tuple[str, ...]], Finding] = {}
    meant: dict[tuple[Kind, tuple[str, ...]], Finding] = {}

    def gives(one: Finding, other: Finding) -> bool:
        request = subject.resolver.paraphrase(one.id) or one.name
        return other.id in subject.resolver.resolve(one.kind, request).findings

    for finding in subject.askable:
        key = finding.kind == "history", words(finding.name)
        twin = named.setdefault(key, finding)
        if twin is finding:
            twin = aliased.get(key, finding)
        if twin is finding and (topics := meaning(finding.kind, finding.name)):
            alike = meant.setdefault((finding.kind, topics), finding)
            twin = alike if alike is not finding and gives(alike, finding) and gives(finding, alike) else twin
        if twin is not finding:
            yield finding.id, twin


def _usual_kind(subject: Subject, finding: Finding) -> Kind | None:
    """`test` for a question whose whole name is a test's, and `history` for the reverse."""
    meanings = subject.vocabulary.index(_Meanings)
    if finding.kind == "exam" or meanings.of(finding.kind, finding.name):
        return None
    other: Kind = "test" if finding.kind == "history" else "history"
    topics = subject.vocabulary.index(Topics).find_all(finding.name, other)
    whole = any(words(finding.name[each.start : each.end]) == words(finding.name) for each in topics)
    return other if whole and not meanings.of("exam", finding.name) else None


def _needed_finding(subject: Subject, finding: Finding, section: Section) -> Iterator[Problem]:
    resolver, name = subject.resolver, section.at("name")

    def reaches(request: str) -> bool:
        return not _says_nothing(request) and finding.id in resolver.resolve(finding.kind, request).findings

    if any(map(reaches, finding.aliases)):
        return
    if not reaches(finding.name):
        message = f"The policy needs {section.label}, but no doctor would get it by asking for that."
        advice = "Name it as a doctor would ask for it, such as 'Chest X-ray' or 'Recent travel'."
        yield name.problem("unreachable-finding", message, advice)
    elif not (resolver.paraphrase(finding.id) or _is_known(subject, finding, reaches)):
        message = f"The policy needs {section.label}, and the vocabulary knows no other way to ask for it."
        yield name.problem("needs-alias", message, _ADD_ALIASES)


def _is_known(subject: Subject, finding: Finding, reaches: Callable[[str], bool]) -> bool:
    """Whether the name holds a topic that reaches the finding, or is a usual question about a symptom."""
    items = read_title(subject.vocabulary.index(Lexicon), finding.kind, finding.name)
    topics = subject.vocabulary.index(_Meanings).of(finding.kind, finding.name)
    return any(item.aspects and not item.strange for item in items) or any(map(reaches, topics))


def flags(subject: Subject) -> Iterator[Problem]:
    for flag in subject.flags:
        if not (name := flag.text("name")):
            continue
        matcher, names = subject.vocabulary.index(FlagMatcher), [each.text for each in flag.names]
        if not any(not _says_nothing(each) and matcher.match(names, each) for each in names):
            message = f"No doctor would capture the red flag {name.quoted} by naming a danger sign."
            advice = "Name the sign that is present, such as 'Hypotension' or 'Neck stiffness'."
            yield name.problem("unreachable-flag", message, advice)
        elif len(names) == 1 and not (matcher.other_names(name.text) or matcher.find_all(name.text)):
            message = f"The vocabulary knows no other way to name the red flag {name.quoted}."
            yield name.problem("needs-alias", message, _ADD_ALIASES)


def _says_nothing(name: str) -> bool:
    """Such as "Test 3" or "Other findings"."""
    return all(word in _EMPTY_WORDS or word[0].isdigit() for word in words(name))


CHECKS: tuple[Check, ...] = (findings, flags)
