"""Loading LiteLLM, and what it knows about a model before any call is made."""

import logging
import os
import threading
import warnings
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from authoring.llm.errors import Unusable

_LOADING = threading.Lock()
# These also accept a cloud login, so an unset variable proves nothing.
_CLOUD_LOGINS = ("azure", "bedrock", "sagemaker", "vertex_ai", "watsonx")


def load_litellm() -> Any:
    with _LOADING:
        return _load()


@cache
def _load() -> Any:
    # Without these, the import downloads a price list and reads any .env file that it finds.
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    import litellm

    # Its own messages go to standard output, and can quote a request's key.
    litellm.suppress_debug_info = True
    logging.getLogger("LiteLLM").disabled = True
    warnings.filterwarnings("ignore", message="Pydantic serializer warnings")
    return litellm


def completion(request: dict[str, Any]) -> Any:
    """One call through LiteLLM, from a thread that makes no others."""
    with _LOADING:
        litellm = _load()
        litellm.client_session = litellm.client_session or _connections()
    with suppress(ImportError):  # The switch is not public, and only saves time.
        from litellm._internal_context import is_internal_call

        is_internal_call.set(True)  # Or a report is built for the logging callbacks, though there are none.
    return litellm.completion(**request)


def _connections() -> Any:
    """One pool for every thread, with LiteLLM's certificate settings.

    Left alone, each of the first calls builds a pool, which reconnects for every call once there are over 20
    at a time, and holds back those over 100.
    """
    import httpx
    from litellm.llms.custom_httpx.http_handler import get_ssl_configuration

    unlimited = httpx.Limits(max_connections=None, max_keepalive_connections=None)
    return httpx.Client(verify=get_ssl_configuration(), follow_redirects=True, limits=unlimited)


@dataclass(frozen=True, slots=True)
class Route:
    """How to reach a model."""

    model: str
    """The name for LiteLLM."""
    provider: str
    keyless: bool
    """No key is set, and the user's own server may not want one."""
    priced: bool

    @property
    def key_variable(self) -> str:
        return f"{self.provider.upper()}_API_KEY"


def find_route(model: str, api_base: str | None) -> Route:
    """Raises `Unusable` for an unknown provider or a missing key."""
    litellm = load_litellm()
    try:
        name, provider = litellm.get_llm_provider(model)[:2]
    except litellm.BadRequestError:
        if not api_base:
            raise Unusable(
                f"It is not clear which provider serves the model '{model}'.",
                "Write it as provider/model, such as openai/gpt-4o or ollama_chat/llama3.1, "
                "or give your own server's address with --api-base.",
            ) from None
        name, provider, model = model, "openai", f"openai/{model}"
    wanted = litellm.validate_environment(model)["missing_keys"]
    missing = [variable for variable in wanted if variable.endswith(("_KEY", "_TOKEN"))]
    if provider.startswith(_CLOUD_LOGINS):
        missing = []
    elif os.environ.get(variable := f"{provider.upper()}_API_KEY") == "":
        missing = [variable]
    if missing and not api_base:
        raise Unusable(
            f"The model {model} needs a key, and none is set.",
            f"Set the environment variable {' or '.join(missing)}. "
            "For a server of your own, give --api-base instead.",
        )
    if provider == "openai" and api_base:
        _introduce(model)
    return Route(model, provider, keyless=bool(missing), priced=_has_price(litellm, name, provider))


@cache
def _introduce(model: str) -> None:
    """LiteLLM searches its lists for an unknown model a dozen times a call, unless it is told of it."""
    litellm = load_litellm()
    try:
        litellm.get_model_info(model)
    except Exception:  # It raises no narrower class.
        litellm.register_model({model: {"litellm_provider": "openai", "mode": "chat"}})


def _has_price(litellm: Any, name: str, provider: str) -> bool:
    """Only the price list is asked: LiteLLM's own look-up gives some unknown models a price of zero."""
    entry = litellm.model_cost.get(f"{provider}/{name}") or litellm.model_cost.get(name) or {}
    return entry.get("input_cost_per_token") is not None and entry.get("output_cost_per_token") is not None
