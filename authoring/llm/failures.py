"""What a provider's failure means, and the one policy for trying again."""

import random
import re
import time
from collections.abc import Iterator
from email.utils import parsedate_to_datetime

from authoring.errors import AuthoringError
from authoring.llm.errors import BadReply, ContextOverflow, ModelError, Refused, RequestRejected, Unusable
from authoring.llm.provider import Route, load_litellm

FIRST_WAIT = 0.5
LONGEST_WAIT = 300.0
_NO_TOOLS = "For a model with no tool calls, use --agent-strategy act or react."
_PREFIXES = re.compile(r"^(?:[\w.]*(?:Error|Exception|Timeout)(?:: | - ))+")
_WRONG_KEY = re.compile(r"api[ _-]?key (?:not valid|expired)|(?:invalid|incorrect) (?:x-)?api[ _-]key", re.I)
_NO_CREDIT = re.compile(r"insufficient_quota|credit balance is too low", re.I)
# llama.cpp, Ollama and Groq report a model's malformed tool call as a failure of their own.
_UNPARSED = re.compile(r"Failed to parse (?:input at pos|tool call)|error parsing tool call|tool_use_failed")


def wait_before_retry(error: Exception, attempt: int) -> float | None:
    """Seconds to wait after failed attempt number `attempt` (from 0). None when trying again is no use."""
    status = _status(error)
    if (status not in (408, 429) and status < 500) or _out_of_credit(error) or _unparsed(error):
        return None
    asked = _retry_after(error)
    if asked is not None:
        return asked if asked <= LONGEST_WAIT else None
    return min(FIRST_WAIT * 2.0 ** min(attempt, 10), 60) * random.uniform(1, 1.25)


def explain(error: Exception, said: str, route: Route, place: str) -> AuthoringError:
    """Our error for the provider's. `said` is its message without keys; `place` names the model."""
    litellm, status = load_litellm(), _status(error)
    detail = f"The provider said: {_PREFIXES.sub('', said).rstrip('. ')}."
    if _unparsed(error):
        return BadReply(f"The reply of {place} was malformed. {detail}", "Use a more capable model.")
    if isinstance(error, litellm.ContextWindowExceededError) or _has_code(error, "context_length_exceeded"):
        return ContextOverflow(
            f"The text is too long for {place}. {detail}", "Use a model with a larger context window."
        )
    if isinstance(error, litellm.ContentPolicyViolationError) or _has_code(error, "content_policy_violation"):
        return Refused(f"A content filter blocked the request to {place}. {detail}", "Try another model.")
    if status in (401, 403) or _WRONG_KEY.search(said):
        problem = "needs a key, and none is set" if route.keyless else "did not accept the key"
        return Unusable(
            f"The provider of {place} {problem}. {detail}",
            f"Set the environment variable {route.key_variable} to a key that may use this model.",
        )
    if _out_of_credit(error):
        return Unusable(f"The account for {place} has no credit. {detail}", "Add credit, then try again.")
    if isinstance(error, litellm.UnsupportedParamsError) and "response_format" not in said:
        return Unusable(
            f"A setting cannot be used with {place}: {_PREFIXES.sub('', said).partition('. To drop')[0]}.",
            _NO_TOOLS if "tools" in said.partition("To drop")[0] else "Leave that setting out.",
        )
    if status == 404:
        return Unusable(
            f"The provider does not know {place}. {detail}",
            "Check the model's name, and that any --api-base ends as the server expects (usually /v1).",
        )
    if any(type(cause).__name__ == "ConnectError" for cause in _chain(error)):
        return Unusable(
            f"Could not connect to {place}.",
            "Check the network, or that the server is running at that address.",
        )
    if status == 408:
        return ModelError(f"No reply came from {place} in time.", "Try again, or raise --timeout.")
    if status == 429:
        return ModelError(
            f"The provider is limiting requests to {place}. {detail}",
            "Try again later, or lower --max-concurrency.",
        )
    if 400 <= status < 500:
        fix = _NO_TOOLS if "tool" in said.lower() else "Check that this model takes these settings."
        return RequestRejected(f"The request to {place} was rejected. {detail}", fix)
    return ModelError(f"The call to {place} failed. {detail}", "Try again later.")


def _status(error: Exception) -> int:
    status = getattr(error, "status_code", None)
    return status if isinstance(status, int) else 0


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """LiteLLM wraps the HTTP library's errors, and keeps few of their details."""
    for _ in range(10):
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__


def _has_code(error: Exception, code: str) -> bool:
    return any(getattr(cause, "code", None) == code for cause in _chain(error))


def _unparsed(error: Exception) -> bool:
    return bool(_UNPARSED.search(str(error))) or _has_code(error, "tool_use_failed")


def _out_of_credit(error: Exception) -> bool:
    return (
        _status(error) == 402 or _has_code(error, "insufficient_quota") or bool(_NO_CREDIT.search(str(error)))
    )


def _retry_after(error: Exception) -> float | None:
    """The Retry-After header, which holds either seconds or a date."""
    headers = getattr(error, "litellm_response_headers", None) or {}
    value = next((str(value).strip() for name, value in headers.items() if name.lower() == "retry-after"), "")
    if re.fullmatch(r"\d+(\.\d+)?", value):
        return float(value)
    try:
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    except ValueError:
        return None
