"""The five actions, as OpenAI-style tool definitions, and the check of their arguments."""

from typing import Any

from authoring.format import limits
from authoring.format.case import Kind
from authoring.format.trajectory import Action
from authoring.text import shorten

REQUESTS: dict[str, tuple[str, Kind]] = {
    "respond": ("content", "history"),
    "examine": ("request", "exam"),
    "order_test": ("request", "test"),
}
"""The actions that ask for findings, each with its argument and the kind that it asks for."""
_ASKING = {kind: (name, argument) for name, (argument, kind) in REQUESTS.items()}


def ask(kind: Kind, request: str) -> Action:
    """The action that asks for a finding of this kind."""
    name, argument = _ASKING[kind]
    return Action(name, {argument: request})


def _text(longest: int, description: str) -> dict[str, Any]:
    return {"type": "string", "minLength": 1, "maxLength": longest, "description": description}


def _texts(most: int, item: dict[str, Any], description: str) -> dict[str, Any]:
    return {"type": "array", "items": item, "maxItems": most, "description": description}


def _tool(name: str, description: str, **properties: dict[str, Any]) -> dict[str, Any]:
    parameters = {
        "type": "object",
        "properties": properties,
        "required": [key for key in properties if key != "treatments"],
        "additionalProperties": False,
    }
    return {
        "type": "function",
        "function": {"name": name, "description": description, "parameters": parameters},
    }


TOOLS = (
    _tool(
        "respond",
        "Speak to the patient, who answers what you ask. Ask specific questions.",
        content=_text(limits.REQUEST_CHARS, "What you say."),
    ),
    _tool(
        "examine",
        "Perform a specific physical examination or bedside measurement.",
        request=_text(limits.REQUEST_CHARS, "What to examine."),
    ),
    _tool(
        "order_test",
        "Order a specific laboratory test, image or procedure, and get its result.",
        request=_text(limits.REQUEST_CHARS, "The test, with the body part where it has one."),
    ),
    _tool(
        "safety_check",
        f"Record the danger signs that you have found so far: at most {limits.RED_FLAGS} different ones in "
        "the whole visit. Give an empty list if you have found none.",
        red_flags=_texts(limits.RED_FLAGS, _text(limits.FLAG_CHARS, "One danger sign."), "The danger signs."),
    ),
    _tool(
        "commit",
        "Give your one final diagnosis and your treatments. This ends the visit.",
        diagnosis=_text(limits.REQUEST_CHARS, "One diagnosis, not a list of alternatives."),
        treatments=_texts(
            limits.TREATMENTS, _text(limits.REQUEST_CHARS, "One treatment."), "The treatments."
        ),
    ),
)
_PARAMETERS = {tool["function"]["name"]: tool["function"]["parameters"] for tool in TOOLS}


def refusal(action: Action) -> str | None:
    """Why the action cannot be carried out, or None if it can."""
    schema = _PARAMETERS.get(action.name) if isinstance(action.name, str) else None
    if schema is None:
        what = f"Unknown tool '{shorten(str(action.name), 40)}'" if action.name else "The reply was empty"
        return f"{what}. Use one of: {', '.join(_PARAMETERS)}."
    if _plainly_valid(action.kwargs, schema):
        return None
    return f"Bad arguments for {action.name}: {_schema_error(action.kwargs, schema)}."


def _plainly_valid(kwargs: Any, schema: dict[str, Any]) -> bool:
    """Spares the probes jsonschema, which is slow to import and to run. It also refuses blank text."""
    if not isinstance(kwargs, dict):
        return False
    for key in schema["required"]:
        if key not in kwargs:
            return False
    for key, value in kwargs.items():
        rule, texts = schema["properties"].get(key), [value]
        if rule is None:
            return False
        if "items" in rule:
            if not isinstance(value, list) or len(value) > rule["maxItems"]:
                return False
            rule, texts = rule["items"], value
        for text in texts:
            if not isinstance(text, str) or len(text) > rule["maxLength"] or not text.strip():
                return False
    return True


def _schema_error(kwargs: Any, schema: dict[str, Any]) -> str:
    from jsonschema import Draft202012Validator

    error = next(Draft202012Validator(schema).iter_errors(kwargs), None)
    if error is None or error.validator == "minLength":
        return "a text is empty"
    place = str(error.path[0]) if error.path else "the arguments"
    if error.validator in ("maxLength", "maxItems"):
        unit = "characters" if error.validator == "maxLength" else "items"
        return f"{place} is over the limit of {error.validator_value:,} {unit}"
    if error.validator == "type":
        return f"{place} must be a JSON {error.validator_value}"
    return shorten(error.message, 200)
