"""Whether a doctor who has never seen the case can ask for its findings and name its red flags."""

from collections.abc import Iterator

from authoring.format.case import Finding
from authoring.language.flags import FlagMatcher
from authoring.language.topics import Topics
from authoring.language.words import word_set, words
from authoring.validation.subject import Check, Problem, Section, Subject, quoted

_EMPTY_WORDS = word_set(
    "a b c x additional assessment clinical data detail danger exam examination extra finding flag further "
    "history important info information investigation item key main misc miscellaneous more new no note "
    "other "
    "physical question red relevant report result sign special study test the thing untitled unnamed warning "
    "workup everything all"
)


def findings(subject: Subject) -> Iterator[Problem]:
    sections = {finding.get("id"): finding for finding in subject.findings}
    askable = {finding.id: finding for finding in subject.askable}
    if len(askable) < len(subject.askable):
        return  # A duplicate id is reported as such.
    needed = {reference.text for reference in subject.references}
    reached = {key: subject.resolver.resolve(each.kind, each.name).findings for key, each in askable.items()}
    seen: dict[tuple[bool, tuple[str, ...]], str] = {}
    for key, finding in askable.items():
        name = sections[key].at("name")
        twin = seen.setdefault((finding.kind == "history", words(finding.name)), key)
        if twin == key:
            twin = next(
                (other for other in reached[key] if other != key and _hides(other, key, reached, askable)),
                key,
            )
        if twin != key:
            message = (
                f"Asking for {quoted(finding.name)} cannot tell this finding from {sections[twin].label} "
                f"({twin})."
            )
            advice = "Merge the two, or give each a name and aliases of its own."
            yield name.problem("ambiguous-findings", message, advice)
        elif key in needed:
            yield from _needed_finding(subject, finding, sections[key], key in reached[key])


def _hides(other: str, key: str, reached: dict[str, tuple[str, ...]], askable: dict[str, Finding]) -> bool:
    """Whether `other`, which comes with `key`, shares its name. Of a pair, the later is reported."""
    order = list(askable)
    if key in reached[other]:
        return order.index(other) < order.index(key)
    return words(askable[key].name) in map(words, askable[other].aliases)


def _needed_finding(subject: Subject, finding: Finding, section: Section, by_name: bool) -> Iterator[Problem]:
    resolver, name = subject.resolver, section.at("name")

    def reaches(request: str) -> bool:
        return not _says_nothing(request) and finding.id in resolver.resolve(finding.kind, request).findings

    if any(map(reaches, finding.aliases)):
        return
    if not by_name or _says_nothing(finding.name):
        message = f"The policy needs {section.label}, but no doctor would get it by asking for that."
        advice = "Name it as a doctor would ask for it, such as 'Chest X-ray' or 'Recent travel'."
        yield name.problem("unreachable-finding", message, advice)
    elif not resolver.paraphrase(finding.id):
        topics = subject.vocabulary.index(Topics).find_all(finding.name)
        if not any(reaches(topic.name) for topic in topics):
            message = (
                f"The policy needs {section.label}, and the vocabulary knows no other way to ask for it."
            )
            yield name.problem(
                "needs-alias", message, "Add aliases: the other words that a doctor might use."
            )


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
            yield name.problem(
                "needs-alias", message, "Add aliases: the other words that a doctor might use."
            )


def _says_nothing(name: str) -> bool:
    """Such as "Test 3" or "Other findings"."""
    return all(word in _EMPTY_WORDS or word[0].isdigit() for word in words(name))


CHECKS: tuple[Check, ...] = (findings, flags)
