"""The flags that every command which calls a model shares."""

import math
from typing import Annotated, Literal

import typer

PANEL = "Model"
MODEL_HELP = "Any LiteLLM model, such as openai/gpt-4o. Its key is read from the environment."


def _finite(value: float | None) -> float | None:
    if value is not None and not math.isfinite(value):
        raise typer.BadParameter("must be an ordinary number.")
    return value


def _positive(value: float | None) -> float | None:
    if value is not None and not 0 < value < math.inf:
        raise typer.BadParameter("must be a number above 0.")
    return value


Model = Annotated[str, typer.Option("--model", metavar="NAME", help=MODEL_HELP, rich_help_panel=PANEL)]
OptionalModel = Annotated[
    str | None, typer.Option("--model", metavar="NAME", help=MODEL_HELP, rich_help_panel=PANEL)
]
ApiBase = Annotated[
    str | None,
    typer.Option(
        "--api-base",
        metavar="URL",
        help="Your own server, such as http://127.0.0.1:8089/v1. It needs no key.",
        rich_help_panel=PANEL,
    ),
]
Temperature = Annotated[
    float | None,
    typer.Option(
        "--temperature",
        metavar="T",
        min=0,
        max=2,
        callback=_finite,
        help="How freely the model answers. Default: the provider's.",
        rich_help_panel=PANEL,
    ),
]
Seed = Annotated[
    int | None,
    typer.Option(
        "--seed", metavar="N", help="A random seed, for providers that take one.", rich_help_panel=PANEL
    ),
]
MaxTokens = Annotated[
    int | None,
    typer.Option(
        "--max-tokens",
        metavar="N",
        min=1,
        help="The longest reply. Default: the provider's.",
        rich_help_panel=PANEL,
    ),
]
Timeout = Annotated[
    float,
    typer.Option(
        "--timeout",
        metavar="SECONDS",
        callback=_positive,
        help="Seconds to wait for a reply.",
        rich_help_panel=PANEL,
    ),
]
MaxRetries = Annotated[
    int,
    typer.Option(
        "--max-retries",
        metavar="N",
        min=0,
        help="Retries after a rate limit, a server error or a time-out.",
        rich_help_panel=PANEL,
    ),
]
MaxConcurrency = Annotated[
    int,
    typer.Option(
        "--max-concurrency",
        metavar="N",
        min=1,
        max=512,
        help="How many to work on at once.",
        rich_help_panel=PANEL,
    ),
]
MaxCost = Annotated[
    float | None,
    typer.Option(
        "--max-cost",
        metavar="DOLLARS",
        callback=_positive,
        help="Stop when this much has been spent. Refused for a model with no known price.",
        rich_help_panel=PANEL,
    ),
]
AgentStrategy = Annotated[
    # The same as `format.run.Strategy`, which would make `--help` wait for pydantic.
    Literal["tool-calling", "act", "react", "few-shot"],
    typer.Option(
        "--agent-strategy",
        metavar="STRATEGY",
        help="How to prompt the doctor: tool-calling, few-shot, act or react.",
        rich_help_panel=PANEL,
    ),
]
UserModel = Annotated[
    str | None,
    typer.Option(
        "--user-model",
        metavar="NAME",
        help="A model to play the patient. Default: the scripted patient.",
        rich_help_panel=PANEL,
    ),
]
UserApiBase = Annotated[
    str | None,
    typer.Option(
        "--user-api-base",
        metavar="URL",
        help="The patient's server. Default: --api-base, if both models have one provider.",
        rich_help_panel=PANEL,
    ),
]
