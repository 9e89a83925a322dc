"""review.json: who signed a case off, and a hash of what they signed."""

import hashlib
import json
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from authoring.format.base import Format, Model, One, Sha256, Text
from authoring.format.case import Case
from authoring.format.policy import Policy

_TIMESTAMP = r"^[0-9]{4}-[0-9]{2}-[0-9]{2}(T[0-9:.]+(Z|[+-][0-9:]+)?)?$"


class Review(Model):
    """A person's sign-off. Any later edit shows the case as changed since review."""

    format: Format
    reviewer: Text = Field(description="The name of the person who signed.")
    signed_at: Annotated[str, StringConstraints(pattern=_TIMESTAMP)] = Field(
        description="When they signed, in ISO 8601."
    )
    hash_version: One = Field(description="The version of the canonical form that was hashed: 1.")
    sha256: Sha256 = Field(description="The hash of the meaning of case.yaml and policy.json.")
    note: Text | None = Field(None, description="The reviewer's comment.")

    def covers(self, case: Case, policy: Policy) -> bool:
        return self.sha256 == meaning_hash(case, policy)


def meaning_hash(*models: BaseModel) -> str:
    """Hash version 1: SHA-256 of a JSON list of the models, keys sorted and defaults left out.

    Comments, layout, key order and optional fields added by later releases do not change it.
    """
    dumped = [model.model_dump(mode="json", exclude_defaults=True) for model in models]
    canonical = json.dumps(dumped, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()
