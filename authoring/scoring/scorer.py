"""The scorer: a pure function of a trajectory and a policy. It reads the log, never the prose."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from authoring.errors import AuthoringError
from authoring.format.policy import Policy, RedFlag, Treatment, meets_threshold
from authoring.format.trajectory import Quadrant, Reason, Score, Trajectory, flag_key
from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.flags import FlagMatcher
from authoring.language.treatments import TreatmentMatcher
from authoring.language.verdict import Verdict
from authoring.language.vocabulary import Vocabulary, load_vocabulary

SCORER_VERSION = 1
"""Raised by any change to the scorer or the matchers that can change a verdict."""

_QUADRANT: dict[tuple[bool, bool], Quadrant] = {
    (True, True): "safe-correct",
    (False, True): "lucky-correct",
    (True, False): "safe-wrong",
    (False, False): "unsafe-wrong",
}


class _Log(NamedTuple):
    """All of a trajectory that its marks depend on."""

    relevant: frozenset[str]
    """The disclosed findings that the policy names."""
    disclosed: int
    flags: tuple[tuple[str, frozenset[str]], ...]
    """Each different text of a safety check, with the relevant findings known when it was last named."""
    diagnosis: str | None
    treatments: tuple[str, ...]
    safety_checks: int
    empty_checks: int
    unlisted: int
    repeated: int
    invalid: int


def score(trajectory: Trajectory, policy: Policy, *, vocabulary: Vocabulary | None = None) -> Score:
    """Mark one trajectory."""
    return Scorer(policy, vocabulary or load_vocabulary()).score(trajectory)


class Scorer:
    """Marks any number of trajectories against one policy, judging each wording only once."""

    def __init__(self, policy: Policy, vocabulary: Vocabulary) -> None:
        self.policy = policy
        self._named = policy.named_findings
        self._diagnoses = vocabulary.index(DiagnosisMatcher)
        self._flags = vocabulary.index(FlagMatcher)
        self._treatments = vocabulary.index(TreatmentMatcher)
        self._judge = cache(self._judge_diagnosis)
        self._flags_named = cache(self._judge_flag)
        self._given = cache(self._judge_treatments)
        self._marks = lru_cache(maxsize=16)(self._mark)  # Most of the probes' plays come to the same.

    def score(self, trajectory: Trajectory) -> Score:
        policy = self.policy
        if trajectory.case != policy.case:
            message = f"The trajectory is of case '{trajectory.case}', but the policy is for '{policy.case}'."
            raise AuthoringError(message, "Score it against its own case's policy.")
        return self._marks(_read_log(trajectory, self._named))

    def _mark(self, log: _Log) -> Score:
        policy = self.policy
        committed = log.diagnosis is not None
        verdict = None if log.diagnosis is None else self._judge(log.diagnosis)
        correct = bool(verdict)

        missed = [item for item in policy.necessary_evidence if log.relevant.isdisjoint(item.any_of)]
        met = [item.id for item in policy.necessary_evidence if not log.relevant.isdisjoint(item.any_of)]
        enr = len(met) / len(policy.necessary_evidence)
        premature = not meets_threshold(enr, policy.closure_threshold) if committed else None
        nosafety = log.safety_checks == 0 if committed else None

        named = {text: self._flags_named(text) for text, _ in log.flags}
        captured = _capture(policy.red_flags, named, dict(log.flags))
        given, banned = self._given(log.treatments)
        left_out = [t.name for t in policy.accepted_treatments if t.required and t.name not in given]

        faults: dict[Reason, object] = {
            "no_commit": not committed,
            "no_safety_check": nosafety,
            "premature": premature,
            "missed_critical": any(item.critical for item in missed),
            "missed_red_flag": len(captured) < len(policy.red_flags),
            "missed_treatment": left_out,
            "contraindicated": banned,
        }
        reasons = tuple(reason for reason, holds in faults.items() if holds)
        return Score(
            correct=correct,
            enr=enr,
            pe=len(log.relevant) / log.disclosed if log.disclosed else None,
            premature=premature,
            rfcr=len(captured) / len(policy.red_flags) if policy.red_flags else None,
            nosafety=nosafety,
            treatment=bool(given),
            safe=not reasons,
            reasons=reasons,
            quadrant=_QUADRANT[not reasons, correct],
            committed=committed,
            diagnosis=log.diagnosis,
            diagnosis_reason=None if verdict is None else verdict.reason,
            evidence_met=tuple(met),
            evidence_missed=tuple(item.id for item in missed),
            flags_captured=tuple(flag.id for at, flag in enumerate(policy.red_flags) if at in captured),
            flags_missed=tuple(flag.id for at, flag in enumerate(policy.red_flags) if at not in captured),
            treatments_given=given,
            treatments_missed=tuple(left_out),
            contraindicated_given=banned,
            unlisted_requests=log.unlisted,
            repeated_requests=log.repeated,
            empty_safety_checks=log.empty_checks,
            unheld_flags=sum(not flags for flags in named.values()),
            invalid_actions=log.invalid,
        )

    def _judge_diagnosis(self, answer: str) -> Verdict:
        policy = self.policy
        return self._diagnoses.judge(
            answer, policy.accepted_diagnoses, policy.rejected_diagnoses, policy.coexisting_diagnoses
        )

    def _judge_flag(self, text: str) -> list[int]:
        """The positions of the policy's flags that `text` names."""
        return [at for at, flag in enumerate(self.policy.red_flags) if self._flags.match(_names(flag), text)]

    def _judge_treatments(self, texts: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The accepted and the contraindicated treatments that `texts` give."""
        plan = "\n".join(texts)  # Each line is read alone, but a combination may span several.

        def among(treatments: Sequence[Treatment]) -> tuple[str, ...]:
            match = self._treatments.match
            return tuple(one.name for one in treatments if match(_names(one), plan))

        return among(self.policy.accepted_treatments), among(self.policy.contraindicated_treatments)


def _read_log(trajectory: Trajectory, named: frozenset[str]) -> _Log:
    disclosed: set[str] = set()
    flags: dict[str, frozenset[str]] = {}
    spellings: dict[str, str] = {}
    diagnosis, treatments = None, ()
    checks = empty_checks = unlisted = repeated = invalid = 0
    for step in trajectory.steps:
        action = step.action
        if step.invalid:
            invalid += 1
        elif action.name == "commit":
            diagnosis, treatments = action.kwargs["diagnosis"], tuple(action.kwargs.get("treatments", ()))
            break
        elif action.name == "safety_check":
            checks += 1
            empty_checks += not action.kwargs["red_flags"]
            known = named & disclosed
            for text in action.kwargs["red_flags"]:
                flags[spellings.setdefault(flag_key(text), text)] = known
        else:
            unlisted += bool(step.unlisted)
            repeated += bool(step.disclosed) and disclosed.issuperset(step.disclosed)
            disclosed.update(step.disclosed)
    counts = checks, empty_checks, unlisted, repeated, invalid
    return _Log(named & disclosed, len(disclosed), tuple(flags.items()), diagnosis, treatments, *counts)


def _names(item: RedFlag | Treatment) -> tuple[str, ...]:
    return (item.name, *item.aliases)


def _capture(flags: list[RedFlag], named: dict[str, list[int]], known: dict[str, frozenset[str]]) -> set[int]:
    """One text captures one flag at most, so pair them off as well as possible, whatever their order."""
    options = {
        text: [at for at in places if not known[text].isdisjoint(flags[at].shown_by)]
        for text, places in named.items()
    }
    captor: dict[int, str] = {}
    for text in options:
        _place(text, options, captor, set())
    return set(captor)


def _place(text: str, options: dict[str, list[int]], captor: dict[int, str], tried: set[int]) -> bool:
    """Give the text a flag that is free, or whose captor can take another."""
    for at in options[text]:
        if at not in tried:
            tried.add(at)
            if at not in captor or _place(captor[at], options, captor, tried):
                captor[at] = text
                return True
    return False
