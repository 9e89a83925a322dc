"""A model as the doctor, by each of the four strategies."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from authoring.format.run import Remark, RemarkKind, Strategy
from authoring.format.trajectory import Action
from authoring.format.usage import Usage
from authoring.llm.client import Client, Message, Reply
from authoring.llm.errors import BadReply, ContextOverflow
from authoring.llm.json_text import without_thinking
from authoring.players import prompts
from authoring.players.actions import read_arguments, read_turn

Tools = list[dict[str, Any]]
_SILENCE = Reply("", (), "stop", Usage())


class ModelDoctor(ABC):
    """An `Agent` that keeps one conversation with a model."""

    def __init__(self, client: Client, guide: str) -> None:
        self._client = client
        self._guide = guide
        self.remarks: list[Remark] = []

    def reset(self, instructions: str, tools: Tools) -> None:
        listed = "\n".join(json.dumps(tool["function"]) for tool in tools)
        system = f"{instructions}\n\n{self._guide.replace('<<tools>>', listed)}"
        self._messages: list[Message] = [{"role": "system", "content": system}]
        self._tools = tools
        self._steps = 0
        self.remarks = []

    def act(self, observations: Sequence[str]) -> Sequence[Action] | None:
        self._messages += self._told(observations) if self._steps else [_user(observations[0])]
        try:
            reply = self._ask()
        except ContextOverflow as overflow:
            if not self._steps:
                raise  # Our own prompt does not fit, which is no fault of the doctor's.
            # As an error, it would be left out of the averages, and rambling would pay.
            self._remark("context_overflow", overflow.message)
            return None
        except BadReply as malformed:
            self._remark("malformed", malformed.message)
            reply = _SILENCE
        if reply.finish_reason == "length":
            self._remark("cut_off", "The reply was cut off at the limit on its length.")
        if reply.finish_reason == "refusal":
            self._remark("refusal", reply.text or "The model declined to answer.")
            reply = _SILENCE
        actions = self._read(reply)
        self._steps += len(actions) or 1
        return actions

    def _remark(self, kind: RemarkKind, text: str) -> None:
        if text:
            self.remarks.append(Remark(step=self._steps, kind=kind, text=text))

    @abstractmethod
    def _ask(self) -> Reply: ...

    @abstractmethod
    def _read(self, reply: Reply) -> list[Action]:
        """Add the reply to the conversation, and return its actions."""

    @abstractmethod
    def _told(self, observations: Sequence[str]) -> list[Message]:
        """The messages that answer the last turn."""


class ToolCallingDoctor(ModelDoctor):
    """Uses the provider's own tool calls."""

    def _ask(self) -> Reply:
        return self._client.complete(self._messages, self._tools)

    def _read(self, reply: Reply) -> list[Action]:
        text = without_thinking(reply.text)
        if not reply.tool_calls:
            self._messages.append({"role": "assistant", "content": text or prompts.NO_REPLY})
            return [Action("respond", {"content": text})] if text else []
        self._remark("thought", text)
        actions = [Action(call.name, read_arguments(call.arguments)) for call in reply.tool_calls]
        calls: dict[str, dict[str, Any]] = {}
        known = [tool["function"]["name"] for tool in self._tools]
        for call, action in zip(reply.tool_calls, actions, strict=True):
            # Providers reject a history that holds repeated ids, odd names or broken JSON, even their own.
            key = call.id if call.id and call.id not in calls else f"call{self._steps + len(calls):05}"
            name = action.name if action.name in known else "unknown_tool"
            arguments = json.dumps(action.kwargs if isinstance(action.kwargs, dict) else {})
            calls[key] = {"id": key, "type": "function", "function": {"name": name, "arguments": arguments}}
        self._messages.append({"role": "assistant", "content": text or None, "tool_calls": [*calls.values()]})
        return actions

    def _told(self, observations: Sequence[str]) -> list[Message]:
        calls = self._messages[-1].get("tool_calls")
        if not calls:
            return [_user(observations[0])]
        return [
            {"role": "tool", "tool_call_id": call["id"], "content": observation}
            for call, observation in zip(calls, observations, strict=True)
        ]


class WritingDoctor(ModelDoctor):
    """Writes its actions as JSON in plain text, so it needs no support for tools."""

    def _ask(self) -> Reply:
        return self._client.complete(self._messages)

    def _read(self, reply: Reply) -> list[Action]:
        turn = read_turn(without_thinking(reply.text))
        self._remark("thought", turn.thought)
        self._messages.append({"role": "assistant", "content": turn.text or prompts.NO_REPLY})
        self._reminder = [] if turn.well_formed else [prompts.REMINDER]
        return turn.actions

    def _told(self, observations: Sequence[str]) -> list[Message]:
        return [_user("\n\n".join([*(f"Observation: {text}" for text in observations), *self._reminder]))]


def _user(text: str) -> Message:
    return {"role": "user", "content": text}


def model_doctor(strategy: Strategy, client: Client) -> ModelDoctor:
    if strategy in ("act", "react"):
        return WritingDoctor(client, prompts.ACT if strategy == "act" else prompts.REACT)
    return ToolCallingDoctor(client, prompts.FEW_SHOT if strategy == "few-shot" else prompts.TOOL_CALLING)
