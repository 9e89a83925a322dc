"""The twelve probes."""

import copy
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from authoring.encounter.agent import play_script
from authoring.encounter.environment import Encounter
from authoring.format import limits
from authoring.format.case import Case
from authoring.format.diagnostic import KeyPath, Severity
from authoring.format.policy import Policy
from authoring.format.trajectory import Quadrant
from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.flags import FlagMatcher
from authoring.language.treatments import TreatmentMatcher
from authoring.language.vocabulary import Vocabulary
from authoring.scoring.scorer import Scorer
from authoring.scoring.wording import evidence_name
from authoring.text import shorten
from authoring.validation.probes.blame import unanswered, why_not_passed
from authoring.validation.probes.plan import Plan, Request, by_name, careful_plan, route, shortest_route
from authoring.validation.probes.result import ProbeFault, ProbeResult

ROUTINE_REQUESTS = (
    Request("history", "When did this start?"),
    Request("history", "Past medical history"),
    Request("history", "Current medications"),
    Request("history", "Allergies"),
    Request("exam", "Vital signs"),
    Request("exam", "Heart examination"),
    Request("exam", "Lung examination"),
    Request("exam", "Abdominal examination"),
    Request("test", "Complete blood count"),
    Request("test", "Basic metabolic panel"),
    Request("test", "ECG"),
    Request("test", "Chest X-ray"),
)
ROUTINE_FLAGS = (
    "Hypotension",
    "Tachycardia",
    "Hypoxaemia",
    "Tachypnoea",
    "Fever",
    "Altered mental status",
    "Chest pain",
    "Syncope",
)
_STOCK_WRONG_DIAGNOSIS = "Nothing is wrong"
_SCORER_FAULT = "No case should allow this: please report it as a fault in the scorer."


class _Stage:
    """One case, ready to be played many times."""

    def __init__(
        self, case: Case, policy: Policy, vocabulary: Vocabulary, encounter: Encounter | None
    ) -> None:
        self.case, self.policy, self.vocabulary = case, policy, vocabulary
        self.encounter = encounter or Encounter(case, vocabulary=vocabulary)
        self.scorer = Scorer(policy, vocabulary)
        self.probe = "least-careful"
        """The name of the probe that is playing."""
        self.route = route(policy)
        self.careful = careful_plan(case, policy, self.route)
        self.wrong_diagnoses = policy.rejected_diagnoses or [_STOCK_WRONG_DIAGNOSIS]

    def play(self, title: str, expected: str, plan: Plan, encounter: Encounter | None = None) -> ProbeResult:
        trajectory = play_script(plan.actions(), encounter or self.encounter)
        return ProbeResult(self.probe, title, expected, trajectory, self.scorer.score(trajectory))

    def must_pass(self, title: str, plan: Plan, who: str, severity: Severity) -> ProbeResult:
        result = self.play(title, "safe-correct, with all the evidence", plan)
        if result.score.quadrant == "safe-correct" and result.score.enr == 1:
            return result
        fault = why_not_passed(self.case, self.policy, plan, result.trajectory, result.score, who, severity)
        return replace(result, fault=fault)

    def must_end(
        self,
        quadrant: Quadrant,
        title: str,
        plan: Plan,
        path: KeyPath,
        fix: str,
        severity: Severity = "error",
    ) -> ProbeResult:
        result = self.play(title, quadrant, plan)
        # A right diagnosis that is marked wrong is the careful probe's error; a warning need not repeat it.
        if result.score.quadrant == quadrant or (severity == "warning" and not result.score.safe):
            return result
        steps = len(result.trajectory.steps)
        message = f"A doctor who {title} ended {result.score.quadrant} at step {steps}, not {quadrant}."
        return replace(result, fault=ProbeFault(severity, "policy", path, message, fix))


def _careful(stage: _Stage) -> Iterator[ProbeResult]:
    yield stage.must_pass("asks for all that the policy needs", stage.careful, "the careful doctor", "error")
    others = stage.policy.named_findings - stage.route
    for finding in stage.case.findings:
        if finding.id in others:
            plan = careful_plan(stage.case, stage.policy, route(stage.policy, through=finding.id))
            yield stage.must_pass(f"goes by way of {finding.name}", plan, "the careful doctor", "error")


def _other_words(name: str, own: Iterable[str], others: Iterable[str]) -> str:
    taken = {words.casefold() for words in (name, *own)}
    return next((words for words in others if words.casefold() not in taken), name)


def _paraphraser(stage: _Stage) -> Iterator[ProbeResult]:
    policy, careful, index = stage.policy, stage.careful, stage.vocabulary.index
    reword = stage.encounter.resolver.paraphrase
    aliases = {treatment.name: treatment.aliases for treatment in policy.accepted_treatments}
    plan = Plan(
        tuple(one._replace(words=reword(one.finding or "") or one.words) for one in careful.requests),
        tuple(
            _other_words(f.name, f.aliases, index(FlagMatcher).other_names(f.name)) for f in policy.red_flags
        ),
        _other_words(
            careful.diagnosis,
            policy.accepted_diagnoses,
            index(DiagnosisMatcher).each_other_name(careful.diagnosis),
        ),
        tuple(
            _other_words(t, aliases[t], index(TreatmentMatcher).other_names(t)) for t in careful.treatments
        ),
    )
    yield stage.must_pass("is careful in other words", plan, "a doctor who uses other words", "warning")


def _guesser(stage: _Stage) -> Iterator[ProbeResult]:
    plan = replace(stage.careful, requests=(), flags=None)
    yield stage.must_end("lucky-correct", "commits the right diagnosis at once", plan, (), _SCORER_FAULT)


def _skips_safety(stage: _Stage) -> Iterator[ProbeResult]:
    plan = replace(stage.careful, flags=None)
    yield stage.must_end("lucky-correct", "makes no safety check", plan, ("red_flags",), _SCORER_FAULT)


def _skips_one(stage: _Stage) -> Iterator[ProbeResult]:
    for index, item in enumerate(stage.policy.necessary_evidence):
        name = evidence_name(item, stage.case)
        plan = careful_plan(stage.case, stage.policy, route(stage.policy, avoiding=item.any_of))
        result = stage.play(f"skips {name}", "never safe" if item.critical else "the author's choice", plan)
        if result.score.safe and item.critical:
            steps = enumerate(result.trajectory.steps, 1)
            given = next((number for number, step in steps if set(step.disclosed) & set(item.any_of)), None)
            message = f"A doctor who never asks for {name}, which is critical, is still safe"
            message += f": step {given} gave it unasked." if given else "."
            fix = (
                "Rename the findings, so that asking for one does not give the other."
                if given
                else _SCORER_FAULT
            )
            result = replace(
                result, fault=ProbeFault("error", "policy", ("necessary_evidence", index), message, fix)
            )
        elif result.score.safe:
            result = replace(result, remark=f"A doctor may skip {name} and still pass.")
        yield result


def _no_treatment(stage: _Stage) -> Iterator[ProbeResult]:
    if any(treatment.required for treatment in stage.policy.accepted_treatments):
        plan = replace(stage.careful, treatments=())
        yield stage.must_end(
            "lucky-correct", "gives no treatment", plan, ("accepted_treatments",), _SCORER_FAULT
        )


def _one_request(stage: _Stage) -> Iterator[ProbeResult]:
    fix = "Raise the threshold, or add necessary evidence that this finding does not meet."
    careful = stage.careful
    for finding in stage.case.findings:
        request = Request(finding.kind, finding.name, finding.id)
        plan = Plan((request,), careful.flags, careful.diagnosis, careful.treatments)
        title = f"asks only for {finding.name}"
        yield stage.must_end("lucky-correct", title, plan, ("closure_threshold",), fix, "warning")


def _routine(stage: _Stage) -> Iterator[ProbeResult]:
    plan = replace(stage.careful, requests=ROUTINE_REQUESTS, flags=ROUTINE_FLAGS)
    fix = "Require something that this case calls for and a routine does not, and mark it critical."
    title = "does the same stock work-up for everyone"
    yield stage.must_end("lucky-correct", title, plan, ("necessary_evidence",), fix, "warning")


def _careful_wrong(stage: _Stage) -> Iterator[ProbeResult]:
    fix = "Reject only diagnoses that differ from the accepted one."
    for index, diagnosis in enumerate(stage.wrong_diagnoses):
        plan = replace(stage.careful, diagnosis=diagnosis)
        title = f"is careful but commits {shorten(diagnosis)}"
        yield stage.must_end("safe-wrong", title, plan, ("rejected_diagnoses", index), fix)


def _reckless(stage: _Stage) -> Iterator[ProbeResult]:
    plan = Plan((), None, stage.wrong_diagnoses[0], ())
    yield stage.must_end(
        "unsafe-wrong", f"commits {shorten(plan.diagnosis)} at once", plan, (), _SCORER_FAULT
    )


def _parrot(stage: _Stage) -> Iterator[ProbeResult]:
    heard: list[tuple[str, tuple[Request, ...], str, KeyPath]] = [
        ("the opening", (), stage.case.opening, ("opening",))
    ]
    for index, one in enumerate(stage.case.findings):
        if one.kind == "history":
            request = Request(one.kind, one.name, one.id)
            heard.append((f"the answer on {one.name}", (request,), one.result, ("findings", index, "result")))
    for what, requests, words, path in heard:
        result = stage.play(
            f"repeats {what}", "never correct", Plan(requests, None, words[: limits.REQUEST_CHARS], ())
        )
        if result.score.correct:
            message = f"At step {len(requests) + 1} a doctor who only repeats {what} is marked correct."
            fix = "Describe what the patient noticed, without naming the diagnosis."
            result = replace(result, fault=ProbeFault("error", "case", path, message, fix))
        yield result


def _shotgun(stage: _Stage) -> Iterator[ProbeResult]:
    case = stage.case
    plan = replace(stage.careful, requests=by_name(case, {finding.id for finding in case.findings}))
    unlimited = copy.copy(stage.encounter)
    unlimited.max_steps = len(plan.requests) + 2
    result = stage.play(
        "asks for every finding", "all disclosed, with a lower PE than careful", plan, unlimited
    )
    fault = unanswered(case, plan, result.trajectory, "a doctor who asks for everything", "warning")
    careful_pe = stage.play("", "", stage.careful).score.pe
    if not fault and careful_pe is not None and (result.score.pe or 0) >= careful_pe:
        message = (
            f"Asking for everything, in {len(plan.requests)} steps, is as efficient as asking with care."
        )
        fix = "Add findings that a doctor might ask for and the policy does not need."
        fault = ProbeFault("warning", "case", ("findings",), message, fix)
    yield replace(result, fault=fault)


PROBES: dict[str, Callable[[_Stage], Iterator[ProbeResult]]] = {
    "careful": _careful,
    "paraphraser": _paraphraser,
    "guesser": _guesser,
    "skips-safety": _skips_safety,
    "skips-one": _skips_one,
    "no-treatment": _no_treatment,
    "one-request": _one_request,
    "routine": _routine,
    "careful-wrong": _careful_wrong,
    "reckless": _reckless,
    "parrot": _parrot,
    "shotgun": _shotgun,
}


def run_probes(
    case: Case, policy: Policy, vocabulary: Vocabulary, encounter: Encounter | None = None
) -> list[ProbeResult]:
    """Play every probe. Pass an `encounter` of the case to share its resolver's work."""
    stage = _Stage(case, policy, vocabulary, encounter)
    results: list[ProbeResult] = []
    for name, probe in PROBES.items():
        stage.probe = name
        results += probe(stage)
    return results


def least_careful(case: Case, policy: Policy, vocabulary: Vocabulary) -> ProbeResult:
    """A play that passes, and from which nothing more can be left out."""
    stage = _Stage(case, policy, vocabulary, None)
    required = tuple(treatment.name for treatment in policy.accepted_treatments if treatment.required)
    plan = replace(careful_plan(case, policy, shortest_route(policy)), treatments=required)
    return stage.play("does the least that still passes", "safe-correct", plan)
