"""Which model to use."""

from typing import Any

from textual.app import App

from authoring.llm.client import ModelSettings
from authoring.tui.dialogs.form import FormDialog
from authoring.tui.fields import Field, Values
from authoring.workspace.preferences import remember, remembered

_FIELDS = (
    Field(
        ("model",),
        "Model",
        help="Any LiteLLM model, such as openai/gpt-4o. Its key is read from the environment.",
        required=True,
    ),
    Field(("api_base",), "Server", help="Only for a server of your own, such as http://127.0.0.1:8089/v1."),
)


async def ask_model(app: App[Any], title: str, what_is_sent: str) -> ModelSettings | None:
    """The last answer is offered again."""
    last: Values = {("model",): remembered("model"), ("api_base",): remembered("api_base")}
    message = f"{what_is_sent} A provider may charge for this."
    changes = await app.push_screen_wait(FormDialog(title, _FIELDS, last, message=message, verb="Start"))
    if changes is None:
        return None
    values = last | changes
    remember("model", values["model",])
    settings = ModelSettings(values["model",], values["api_base",] or None)
    remember("api_base", settings.public_api_base or "")
    return settings
