"""The JSON Schemas, generated from the models."""

import json

from pydantic import BaseModel

from authoring.format.case import Case
from authoring.format.policy import Policy
from authoring.format.review import Review

MODELS: dict[str, type[BaseModel]] = {
    "case.schema.json": Case,
    "policy.schema.json": Policy,
    "review.schema.json": Review,
}


def schema_text(model: type[BaseModel]) -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **model.model_json_schema()}
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"
