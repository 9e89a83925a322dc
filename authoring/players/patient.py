"""A model as the patient. It puts disclosed history into speech, and has no way to end the visit."""

from collections.abc import Sequence

from pydantic import BaseModel

from authoring.encounter.patient import as_written
from authoring.format.case import Case, Finding
from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import words
from authoring.llm.client import Client
from authoring.llm.errors import BadReply, CutOff, Refused
from authoring.llm.json_text import without_thinking
from authoring.llm.structured import ask_structured
from authoring.players import prompts

_MOST_TOPICS = 2
_SPARE_CHARS = 120
_SHARE_OF_WORDS = 1 / 3


class Choice(BaseModel):
    # No limit here: a server that enforces one would turn "all of them" into the first few.
    topics: list[str]


class ModelPatient:
    """For one visit. Choosing and voicing are separate calls, and neither sees an undisclosed result."""

    def __init__(self, case: Case, client: Client, vocabulary: Vocabulary) -> None:
        self._client = client
        self._diagnoses = vocabulary.index(DiagnosisMatcher)
        self._history = [finding for finding in case.findings if finding.kind == "history"]
        self._told: dict[str, Finding] = {}
        patient = case.patient
        self._given = f"{patient.age}. {case.opening}"
        self._role = prompts.PATIENT.format(
            speaker=prompts.SPEAKERS[patient.speaker],
            age=patient.age,
            sex=patient.sex,
            persona=patient.persona or "",
            opening=case.opening,
        )

    def choose(self, question: str, resolved: Sequence[str]) -> Sequence[str]:
        """The model is asked only about a question that the resolver could not place, and sees only names."""
        if resolved or not self._history:
            return resolved
        topics = "\n".join(f"- {finding.name}" for finding in self._history)
        messages = [
            {"role": "system", "content": prompts.CHOOSER.format(topics=topics)},
            {"role": "user", "content": question},
        ]
        try:
            choice = ask_structured(self._client, messages, Choice, attempts=1)
        except (BadReply, CutOff, Refused):
            return ()
        chosen = set(map(words, choice.topics))
        if len(chosen) > _MOST_TOPICS:  # A patient who would tell everything at once tells nothing.
            return ()
        return [finding.id for finding in self._history if words(finding.name) in chosen]

    def voice(self, question: str, findings: Sequence[Finding]) -> str:
        """The log credits the doctor with `findings`, so the answer must give them, and nothing else."""
        earlier = [finding for finding in self._told.values() if finding not in findings]
        self._told.update((finding.id, finding) for finding in findings)
        role = [self._role, *([prompts.ALREADY_TOLD.format(facts=as_written(earlier))] if earlier else [])]
        asked = prompts.QUESTION.format(question=question, facts=as_written(findings))
        messages = [{"role": "system", "content": "\n\n".join(role)}, {"role": "user", "content": asked}]
        reply = self._client.complete(messages)
        said = without_thinking(reply.text)
        if not said or reply.finish_reason != "stop" or self._invents(said, findings):
            return as_written(findings)
        left_out = [finding for finding in findings if not _conveys(said, finding)]
        return f"{said}\n{as_written(left_out)}" if left_out else said

    def _invents(self, said: str, findings: Sequence[Finding]) -> bool:
        """It runs on, or holds a number or a disease that the disclosed findings do not."""
        known = f"{self._given}\n{as_written(list(self._told.values()))}"
        if len(said) > 2 * len(as_written(findings)) + _SPARE_CHARS or _numbers(said) - _numbers(known):
            return True
        named = self._diagnoses.find_all(said)
        return any(not self._diagnoses.mentions(mention.name, known) for mention in named)


def _numbers(text: str) -> set[str]:
    return {word for word in words(text) if word[0].isdigit()}


def _conveys(said: str, finding: Finding) -> bool:
    """Every number of the result, and a fair share of its longer words."""
    spoken, written = set(words(said)), set(words(finding.result))
    telling = {word for word in written if len(word) > 3} or written
    return _numbers(finding.result) <= spoken and len(telling & spoken) >= _SHARE_OF_WORDS * len(telling)
