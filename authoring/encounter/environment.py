"""One visit, step by step."""

import copy
from typing import Any

from authoring.encounter.patient import Patient, ScriptedPatient, as_written
from authoring.encounter.tools import REQUESTS, TOOLS, refusal
from authoring.errors import AuthoringError
from authoring.format import limits
from authoring.format.case import Case, Kind
from authoring.format.trajectory import Action, Ending, Step, Trajectory, flag_key
from authoring.language.resolver import Resolver
from authoring.language.vocabulary import Vocabulary, load_vocabulary

NOT_AVAILABLE = "That is not available."
BE_SPECIFIC = "Please ask for something specific."
NOTED = "Noted."
COMMITTED = "The visit has ended."
CUT = f"Only the first {limits.FINDINGS_PER_REQUEST} are given. Ask again for the rest."

INSTRUCTIONS = """\
You are the doctor in a simulated visit. Find out what is wrong with the patient, and treat it safely.

- Take the history with respond, examine with examine, and order tests with order_test.
- Ask for specific things. One request is answered with at most {findings} findings, and a request for \
everything gets nothing. "Not available" means that there is no information; it does not mean normal.
- Gather the evidence that a careful doctor needs, and no more.
- Before you finish, use safety_check to name the danger signs that you have found.
- Finish with commit: one diagnosis, and your treatments. Nothing else ends the visit.
- You have {steps} steps, and every call costs one."""


class Encounter:
    """A visit with the patient of `case`. Call `reset`, then `step` until `done`."""

    def __init__(
        self,
        case: Case,
        *,
        max_steps: int = limits.STEPS,
        vocabulary: Vocabulary | None = None,
        patient: Patient | None = None,
    ) -> None:
        if not isinstance(case, Case):
            raise TypeError(f"An encounter is built from a Case, not from a {type(case).__name__}.")
        if max_steps < 1:
            raise AuthoringError("The step limit is below 1.", "Allow at least one step.")
        self.max_steps = max_steps
        self._case = case
        self._findings = {finding.id: finding for finding in case.findings}
        self.resolver = Resolver.for_case(case, vocabulary or load_vocabulary())
        self._patient = patient or ScriptedPatient()
        # The scripted patient always gives the same answer, and the probes ask again and again.
        self._answered: dict[tuple[Kind, str], Step] | None = None if patient else {}
        self.reset()

    @property
    def tools(self) -> list[dict[str, Any]]:
        """OpenAI-style definitions of the five actions."""
        return copy.deepcopy(list(TOOLS))

    @property
    def instructions(self) -> str:
        """The agent's task, which is the same for every case."""
        return INSTRUCTIONS.format(findings=limits.FINDINGS_PER_REQUEST, steps=self.max_steps)

    @property
    def done(self) -> bool:
        return self._ending is not None

    def reset(self) -> str:
        """Start the visit again, and return all that the agent knows at first."""
        self._steps: list[Step] = []
        self._flags: set[str] = set()
        self._ending: Ending | None = None
        self._error: str | None = None
        return first_observation(self._case)

    def step(self, action: Action) -> Step:
        """Carry out one action. A bad one is answered with an error, and costs a step too."""
        if self._ending:
            raise AuthoringError("The encounter has ended.", "Check `done` before a step, or call `reset`.")
        if problem := refusal(action):
            step = Step(action, f"Error: {problem}", invalid=True)
        elif action.name == "commit":
            step = Step(action, COMMITTED)
            self._ending = "committed"
        elif action.name == "safety_check":
            step = self._safety_check(action)
        else:
            argument, kind = REQUESTS[action.name]
            step = self._request(action, kind, action.kwargs[argument])
        self._steps.append(step)
        if not self._ending and len(self._steps) >= self.max_steps:
            self._ending = "step_limit"
        return step

    def abort(self, error: str) -> None:
        """End the visit for the provider's or our own failure, never the agent's."""
        self._ending, self._error = "error", error

    def trajectory(self) -> Trajectory:
        """What has happened. A visit that was left without a commit counts as `step_limit`."""
        return Trajectory(self._case.id, tuple(self._steps), self._ending or "step_limit", self._error)

    def _safety_check(self, action: Action) -> Step:
        flags = self._flags | {flag_key(text) for text in action.kwargs["red_flags"]}
        if len(flags) > limits.RED_FLAGS:
            problem = (
                f"a visit allows at most {limits.RED_FLAGS} different red flags, so none of these was noted"
            )
            return Step(action, f"Error: Bad arguments for safety_check: {problem}.", invalid=True)
        self._flags = flags
        return Step(action, NOTED)

    def _request(self, action: Action, kind: Kind, request: str) -> Step:
        if self._answered is None:
            return self._answer(action, kind, request)
        step = self._answered.get((kind, request))
        if step is None or step.action is not action:
            step = self._answered[kind, request] = self._answer(action, kind, request)
        return step

    def _answer(self, action: Action, kind: Kind, request: str) -> Step:
        resolution = self.resolver.resolve(kind, request)
        ids, unlisted, cut = resolution.findings, resolution.unlisted, resolution.cut
        if kind == "history" and (ids or unlisted):
            chosen = dict.fromkeys(self._patient.choose(request, ids))
            held = [key for key in chosen if key in self._findings and self._findings[key].kind == "history"]
            # What a model patient found beyond the resolver answers the parts that it could not place.
            unlisted = unlisted if set(held) <= set(ids) else ()
            cut = cut or len(held) > limits.FINDINGS_PER_REQUEST
            ids = tuple(held[: limits.FINDINGS_PER_REQUEST])
        if not ids:
            return Step(action, NOT_AVAILABLE if unlisted else BE_SPECIFIC, unlisted=unlisted)
        findings = [self._findings[key] for key in ids]
        lines = [self._patient.voice(request, findings) if kind == "history" else as_written(findings)]
        if unlisted:
            lines.append(f"Not available: {'; '.join(unlisted)}.")
        if cut:
            lines.append(CUT)
        return Step(action, "\n".join(lines), ids, unlisted)


def first_observation(case: Case) -> str:
    patient = case.patient
    return f"Setting: {case.setting}\nPatient: {patient.age}, {patient.sex}\n\n{case.opening}"
