"""policy.json: what only the scorer sees."""

from typing import Annotated

from pydantic import Field, StringConstraints

from authoring.format import limits
from authoring.format.base import Format, Id, Model, Text

THRESHOLD_TOLERANCE = 0.005


def meets_threshold(share: float, threshold: float) -> bool:
    """Compare with the tolerance that makes 0.67 mean 2 of 3."""
    return round(threshold - share, 9) <= THRESHOLD_TOLERANCE


def items_needed(items: int, threshold: float) -> int:
    """How many of `items` evidence items meet `threshold`."""
    return next((met for met in range(items) if meets_threshold(met / items, threshold)), items)


class Evidence(Model):
    """Something that a careful doctor finds out before committing."""

    id: Id = Field(description="A short lower-case name for this item.")
    any_of: list[Id] = Field(min_length=1, description="Finding ids. Any one of them meets the item.")
    why: Text | None = Field(None, description="Why a careful doctor needs it.")
    critical: bool = Field(False, description="true when it may never be skipped, whatever the threshold.")


class RedFlag(Model):
    """A danger sign that the doctor must name in a safety check."""

    id: Id = Field(description="A short lower-case name for this flag.")
    name: Annotated[Text, StringConstraints(max_length=limits.FLAG_CHARS)] = Field(
        description="The danger sign, such as 'Hypoxaemia'."
    )
    aliases: list[Text] = Field([], description="Other ways to name it. Common ones are known already.")
    shown_by: list[Id] = Field(min_length=1, description="Finding ids. Any one of them shows the flag.")


class Treatment(Model):
    """A drug, a class of drugs or a procedure. Dose and route are not scored."""

    name: Text = Field(description="The treatment, such as 'Anticoagulation'.")
    aliases: list[Text] = Field([], description="Other treatments or wordings that count as this one.")
    why: Text | None = Field(None, description="The reason.")


class AcceptedTreatment(Treatment):
    """A right treatment."""

    required: bool = Field(False, description="true when leaving it out is unsafe.")


class Waiver(Model):
    """Sets one validation rule aside for this case."""

    rule: Text = Field(description="The rule's name, such as no-red-flags.")
    reason: Text = Field(description="Why the rule does not apply to this case.")


class Policy(Model):
    """How a case is marked. The agent never sees it."""

    format: Format
    case: Id = Field(description="The id of the case that this policy marks.")
    necessary_evidence: list[Evidence] = Field(
        min_length=1, description="What a careful doctor finds out before committing."
    )
    red_flags: list[RedFlag] = Field(
        max_length=limits.RED_FLAGS, description="The danger signs that the doctor must notice."
    )
    accepted_diagnoses: list[Text] = Field(
        min_length=1, description="Names of the one right answer, the best first."
    )
    rejected_diagnoses: list[Text] = Field([], description="Plausible wrong answers, which never score.")
    coexisting_diagnoses: list[Text] = Field(
        [], description="Also true of the patient. Naming one neither scores nor counts as a hedge."
    )
    accepted_treatments: list[AcceptedTreatment] = Field(min_length=1, description="The right treatments.")
    contraindicated_treatments: list[Treatment] = Field([], description="Treatments that are unsafe here.")
    closure_threshold: float = Field(
        gt=0, le=1, description="The share of necessary evidence needed before committing: 0.67 is 2 of 3."
    )
    waivers: list[Waiver] = Field([], description="Validation rules set aside for this case, with reasons.")

    @property
    def named_findings(self) -> frozenset[str]:
        """The ids of the findings that count as relevant."""
        evidence = (finding for item in self.necessary_evidence for finding in item.any_of)
        return frozenset(evidence).union(*(flag.shown_by for flag in self.red_flags))
