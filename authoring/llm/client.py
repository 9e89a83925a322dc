"""Asking a model for one reply."""

import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from typing import Any, Literal
from urllib.parse import urlsplit

from authoring.format.usage import Usage
from authoring.llm import RETRIES, TIMEOUT
from authoring.llm.errors import Cancelled, ModelError, Unusable
from authoring.llm.failures import explain, wait_before_retry
from authoring.llm.keys import Scrubber, public_url
from authoring.llm.meter import Meter
from authoring.llm.provider import completion, find_route
from authoring.text import shorten

Message = dict[str, Any]
FinishReason = Literal["stop", "length", "refusal"]


@dataclass(frozen=True, slots=True, repr=False)
class ModelSettings:
    """None leaves a setting to the provider. Keys come from the environment."""

    model: str
    api_base: str | None = None
    temperature: float | None = None
    seed: int | None = None
    max_tokens: int | None = None
    timeout: float = TIMEOUT
    retries: int = RETRIES

    def __post_init__(self) -> None:
        if not self.model.strip():
            raise Unusable("The model's name is empty.", "Name one, such as openai/gpt-4o.")
        if self.api_base is not None and not _is_web_address(self.api_base):
            raise Unusable(
                "The server's address (--api-base) is not a web address.",
                "Write it in full, such as http://127.0.0.1:8089/v1.",
            )

    @property
    def public_api_base(self) -> str | None:
        """The address as it may be shown and stored."""
        return public_url(self.api_base) if self.api_base else None

    def __repr__(self) -> str:
        return f"{self.model} at {self.public_api_base}" if self.api_base else self.model


def _is_web_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


@dataclass(frozen=True, slots=True)
class ToolCall:
    id: str
    name: str
    arguments: str
    """As the model wrote them, which need not be JSON."""


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    tool_calls: tuple[ToolCall, ...]
    finish_reason: FinishReason
    """`length` means cut off. With `refusal`, `text` is the model's reason, if it gave one."""
    usage: Usage


class Client:
    """Safe to share between threads. Making one loads LiteLLM and checks the provider, key and price.

    Every call is added to `meter`. Setting `cancel` makes calls raise `Cancelled`, even in mid-wait.
    """

    def __init__(
        self, settings: ModelSettings, meter: Meter | None = None, cancel: threading.Event | None = None
    ) -> None:
        self.settings = settings
        self.meter = meter or Meter()
        self.cancel = cancel or threading.Event()
        self._route = find_route(settings.model, settings.api_base)
        self._scrub = Scrubber(settings.api_base)
        if self.meter.capped and not self._route.priced:
            raise Unusable(
                f"The price of {settings.model} is not known, so a cost cap cannot be kept.",
                "Leave out --max-cost, or choose a model that is in LiteLLM's price list.",
            )

    def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[Mapping[str, Any]] | None = None,
        response_format: Mapping[str, Any] | None = None,
    ) -> Reply:
        """Raises `ModelError` when this call failed, and `Stop` when no more should be made."""
        settings = self.settings
        request = {
            "model": self._route.model,
            "messages": list(messages),
            "tools": list(tools) if tools else None,
            "response_format": response_format,
            "api_base": settings.api_base,
            "api_key": "none" if self._route.keyless else None,
            "temperature": settings.temperature,
            "seed": settings.seed,
            "max_tokens": settings.max_tokens,
            "timeout": settings.timeout,
            "num_retries": 0,
            "max_retries": 0,
        }
        request = {name: value for name, value in request.items() if value is not None}
        attempt = 0
        while True:
            self.meter.check()
            answer = self._wait_for(request)
            if isinstance(answer, Reply):
                return answer
            pause = wait_before_retry(answer, attempt)
            if pause is None or attempt >= settings.retries:
                raise self._explained(answer)
            self.cancel.wait(pause)
            attempt += 1

    def _wait_for(self, request: dict[str, Any]) -> Reply | Exception:
        """A blocking HTTP call cannot be interrupted, so it gets a thread that can be left behind."""
        future: Future[Reply | Exception] = Future()

        def call() -> None:
            try:
                future.set_result(self._read(completion(request)))
            except Exception as error:
                future.set_result(error)

        if not self.cancel.is_set():
            threading.Thread(target=call, daemon=True).start()
        while not self.cancel.is_set():
            if wait([future], 0.25).done:
                return future.result()
        raise Cancelled

    def _explained(self, error: Exception) -> Exception:
        if isinstance(error, ModelError):
            return error
        said = shorten(self._scrub.error(str(error).partition("\nTraceback")[0]), 400)
        return explain(error, said, self._route, repr(self.settings))

    def _read(self, response: Any) -> Reply:
        counted = getattr(response, "usage", None)
        tokens = (counted.prompt_tokens or 0, counted.completion_tokens or 0) if counted else (0, 0)
        cost = response._hidden_params.get("response_cost") if self._route.priced and any(tokens) else None
        usage = Usage(1, *tokens, cost)
        self.meter.add(usage)
        if not response.choices:
            raise ModelError(f"The provider of {self.settings!r} sent no reply.", "Try again later.")
        choice, clean = response.choices[0], self._scrub.reply
        message = choice.message
        extras = getattr(message, "provider_specific_fields", None) or {}
        refusal = getattr(message, "refusal", None) or extras.get("refusal")
        finish: FinishReason = "length" if choice.finish_reason == "length" else "stop"
        if refusal or choice.finish_reason == "content_filter":
            finish = "refusal"
        tool_calls = tuple(
            ToolCall(
                clean(call.id or ""), clean(call.function.name or ""), clean(call.function.arguments or "")
            )
            for call in message.tool_calls or ()
        )
        return Reply(clean(str(message.content or refusal or "")), tool_calls, finish, usage)
