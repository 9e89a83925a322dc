"""What doctors asked for and a case does not hold, with the wordings of one thing put together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from authoring.encounter.tools import REQUESTS
from authoring.format.case import Case, Finding, Kind
from authoring.format.trajectory import Trajectory
from authoring.language.resolver import Resolver
from authoring.language.topics import Topics
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import word_set, words
from authoring.runs.results import ScoredTrial

Asked = tuple[Kind, str]
Label = tuple[Kind, str]
"""A kind, and the name that a finding would have."""

MOST_REQUESTS = 30
_MOST_NEAREST = 3
_SAME_WORD = 80
_GENERAL = word_set(
    "a an and any are at blood check current do examination exam for have history how in is it level my no"
    " not of on or please recent scan sign test the to what with you your"
)


@dataclass(frozen=True, slots=True)
class UnlistedRequest:
    kind: Kind
    name: str
    """What to call it, as a new finding."""
    wordings: tuple[str, ...]
    """The doctors' own words, the commonest first: what to add, as an alias."""
    trials: int
    models: tuple[str, ...]
    nearest: tuple[Finding, ...]
    """The findings that it may have meant, the likeliest first. Often none."""


def unanswered(trajectory: Trajectory) -> Iterator[Asked]:
    """The whole requests of which some part was not available."""
    for step in trajectory.steps:
        if step.unlisted and not step.invalid and step.action.name in REQUESTS:
            argument, kind = REQUESTS[step.action.name]
            yield kind, step.action.kwargs[argument]


def unlisted_requests(
    asked: Iterable[tuple[ScoredTrial, Asked]], case: Case, vocabulary: Vocabulary
) -> list[UnlistedRequest]:
    """The commonest first. Each request is put to `case` again, so what it now answers is left out."""
    askers: dict[Asked, list[ScoredTrial]] = defaultdict(list)
    for trial, request in asked:
        askers[request].append(trial)
    resolver, topics = Resolver.for_case(case, vocabulary), vocabulary.index(Topics)
    held = {(one.kind == "history", words(n)) for one in case.findings for n in (one.name, *one.aliases)}
    uses: dict[Label, list[tuple[ScoredTrial, str]]] = defaultdict(list)
    spellings: dict[tuple[Kind, tuple[str, ...]], Label] = {}
    for (kind, text), trials in askers.items():
        for part in resolver.resolve(kind, text).unlisted:
            known = _label(kind, part, text, topics)
            # Asking the patient for the ECG is the doctor's mistake, and no gap in the case.
            misdirected = (
                not known and resolver.resolve("exam" if kind == "history" else "history", part).findings
            )
            if not misdirected and (kind == "history", words(part)) not in held:
                label = known or (kind, part[:1].upper() + part[1:])
                label = spellings.setdefault((label[0], words(label[1])), label)
                uses[label] += [(trial, part) for trial in trials]
    commonest = sorted(uses, key=lambda label: (-len(uses[label]), label))[: 2 * MOST_REQUESTS]
    requests = []
    for labels in _same_things(commonest, vocabulary):
        kind, name = labels[0]
        used = [use for label in labels for use in uses[label]]
        wordings = tuple(text for text, _ in Counter(part for _, part in used).most_common())
        requests.append(
            UnlistedRequest(
                kind,
                name,
                wordings,
                len({id(trial) for trial, _ in used}),
                tuple(sorted({trial.model for trial, _ in used})),
                nearest_findings(kind, f"{name} {wordings[0]}", case.findings),
            )
        )
    return sorted(requests, key=lambda one: (-one.trials, -len(one.models), one.name))[:MOST_REQUESTS]


def nearest_findings(kind: Kind, request: str, findings: Sequence[Finding]) -> tuple[Finding, ...]:
    """The findings that share most words with a request. It only suggests, and may be wrong."""
    wanted = set(words(request)) - _GENERAL

    def shared(text: str) -> int:
        held = set(words(text)) - _GENERAL
        return sum(any(fuzz.ratio(word, other) >= _SAME_WORD for other in held) for word in wanted)

    def closeness(finding: Finding) -> int:
        named, told = shared(" ".join([finding.name, *finding.aliases])), shared(finding.result)
        return 2 * named + told if named or 2 * told > len(wanted) else 0

    ranked = [(closeness(one), one) for one in findings if (one.kind == "history") == (kind == "history")]
    ranked.sort(key=lambda pair: (-pair[0], pair[1].kind != kind))
    return tuple(finding for close, finding in ranked[:_MOST_NEAREST] if close)


def _label(kind: Kind, part: str, request: str, topics: Topics) -> Label | None:
    """The vocabulary's name for a part of a request, if it has one."""
    # The whole request is read, since "CT chest and abdomen" can leave just "abdomen". A test may be
    # asked for through `examine`, and an examination through `order_test`.
    kinds: list[Kind] = [kind] if kind == "history" else [kind, "exam" if kind == "test" else "test"]
    for side in kinds:
        asked = topics.asked(side, request)
        if found := [one for one in asked if " ".join(request[one.start : one.end].split()) == part]:
            return found[0].kind, ", ".join(dict.fromkeys(one.name for one in found))
    return None


def _same_things(labels: list[Label], vocabulary: Vocabulary) -> list[list[Label]]:
    """Two names are one thing when a finding called either would answer a request for the other."""
    imagined = [
        Finding(id=str(at), kind=kind, name=name, result="-") for at, (kind, name) in enumerate(labels)
    ]
    alone = [Resolver([finding], vocabulary) for finding in imagined]
    groups: dict[int, list[Label]] = {}
    for at, label in enumerate(labels):
        same = (
            first
            for first in groups
            if labels[first][0] == label[0]
            and alone[first].resolve(*label).findings
            and alone[at].resolve(*labels[first]).findings
        )
        groups.setdefault(next(same, at), []).append(label)
    return list(groups.values())
