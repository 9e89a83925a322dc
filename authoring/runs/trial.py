"""One trial: a model plays the doctor in one case. No policy and no folder is involved."""

import threading
from dataclasses import dataclass, replace

from authoring.encounter.agent import play
from authoring.encounter.environment import Encounter
from authoring.errors import AuthoringError
from authoring.format import limits
from authoring.format.case import Case
from authoring.format.run import Remark, RunSettings, Strategy
from authoring.format.trajectory import Trajectory
from authoring.format.usage import Usage
from authoring.language.vocabulary import Vocabulary
from authoring.llm.client import Client, ModelSettings
from authoring.llm.errors import ModelError, Stop
from authoring.llm.keys import Scrubber
from authoring.llm.meter import Meter
from authoring.players.doctors import model_doctor
from authoring.players.patient import ModelPatient


@dataclass(frozen=True, slots=True)
class TrialSettings:
    doctor: ModelSettings
    strategy: Strategy = "tool-calling"
    user_model: str | None = None
    """The patient's model, which shares the doctor's other settings. None is the scripted patient."""
    user_api_base: str | None = None
    max_steps: int = limits.STEPS

    def __post_init__(self) -> None:
        if self.user_api_base and not self.user_model:
            raise AuthoringError("--user-api-base was given without a model.", "Name one with --user-model.")

    @property
    def patient(self) -> ModelSettings | None:
        if self.user_model is None:
            return None
        # Another provider's key must not be sent to the doctor's server.
        provider, named, _ = self.user_model.partition("/")
        own, doctor_named, _ = self.doctor.model.partition("/")
        shared = (
            self.doctor.api_base if not named or provider == (own if doctor_named else "openai") else None
        )
        return replace(self.doctor, model=self.user_model, api_base=self.user_api_base or shared)

    def for_trial(self, number: int) -> "TrialSettings":
        """Trials with one seed would be copies of each other, and pass^k would mean nothing."""
        seed = self.doctor.seed
        return self if seed is None else replace(self, doctor=replace(self.doctor, seed=seed + number - 1))

    def saved(self) -> RunSettings:
        doctor, patient = self.doctor, self.patient
        return RunSettings(
            model=doctor.model,
            agent_strategy=self.strategy,
            api_base=doctor.public_api_base,
            user_model=self.user_model,
            user_api_base=patient.public_api_base if patient else None,
            temperature=doctor.temperature,
            seed=doctor.seed,
            max_tokens=doctor.max_tokens,
            max_steps=self.max_steps,
        )


@dataclass(frozen=True, slots=True)
class PlayedTrial:
    trajectory: Trajectory
    remarks: tuple[Remark, ...]
    usage: Usage


def play_trial(
    case: Case,
    settings: TrialSettings,
    vocabulary: Vocabulary,
    meter: Meter | None = None,
    cancel: threading.Event | None = None,
) -> PlayedTrial:
    """A failed call ends the trajectory as `error`. Raises `Stop`: a wrong key, the cost cap, `cancel`."""
    used = Meter(parent=meter)
    doctor = model_doctor(settings.strategy, Client(settings.doctor, used, cancel))
    voice = settings.patient
    patient = ModelPatient(case, Client(voice, used, cancel), vocabulary) if voice else None
    encounter = Encounter(case, max_steps=settings.max_steps, vocabulary=vocabulary, patient=patient)
    try:
        play(doctor, encounter)
    except Stop:
        raise
    except ModelError as error:
        encounter.abort(str(error))
    except Exception as error:  # Our own bug, on one odd reply, must not cost the other trials.
        encounter.abort(Scrubber(settings.doctor.api_base).error(f"carebench-author failed: {error!r}"))
    return PlayedTrial(encounter.trajectory(), tuple(doctor.remarks), used.usage)
