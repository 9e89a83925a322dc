"""case.yaml: all that an encounter may reveal."""

import re
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from authoring.format import limits
from authoring.format.base import Format, Id, Model, Sha256, Text

Kind = Literal["history", "exam", "test"]
KINDS: tuple[Kind, ...] = ("history", "exam", "test")
Sex = Literal["female", "male", "other"]
Offset = Annotated[int, Field(ge=0)]
Span = Annotated[list[Offset], Field(min_length=2, max_length=2)]

_YEARS_IN = {"year": 1.0, "month": 1 / 12, "week": 7 / 365.25, "day": 1 / 365.25, "hour": 1 / 8766}
_AGE_PART = re.compile(r"(\d{1,4}(?:\.\d+)?)[\s-]*(year|month|week|day|hour)", re.IGNORECASE)


def age_in_years(age: str) -> float | None:
    """Read `28 years` or `1 year 3 months`. None when the text holds no number with a unit."""
    parts = _AGE_PART.findall(age)
    return sum(float(number) * _YEARS_IN[unit.lower()] for number, unit in parts) if parts else None


class Source(Model):
    """The published record that a case was written from. Never its title, which names the diagnosis."""

    dataset: Text = Field(description="The dataset's name, such as PMC-Patients or MedChain.")
    record: Text = Field(description="The record's id in that dataset.")
    pmid: Text | None = Field(None, description="The PubMed id of the article.")
    license: Text | None = Field(None, description="The record's licence, which the case inherits.")
    sha256: Sha256 | None = Field(None, description="The hash of the record's text, to which spans refer.")
    decision_point: Offset | None = Field(
        None, description="Where the record's text is cut. What follows happened after the diagnosis."
    )


class Patient(Model):
    """Who is being seen."""

    age: Text = Field(description="A number and a unit, such as '28 years' or '3 months'.")
    sex: Sex = Field(description="female, male or other.")
    speaker: Literal["self", "parent", "carer"] = Field("self", description="Who answers the questions.")
    persona: Text | None = Field(None, description="How a model should play the patient.")


class Finding(Model):
    """One thing that a doctor can ask for, and what they are told."""

    id: Id = Field(description="A short lower-case name by which the policy refers to this finding.")
    kind: Kind = Field(description="history, exam or test.")
    name: Text = Field(description="What a doctor asks for, such as 'Chest X-ray'.")
    aliases: list[Text] = Field([], description="Other ways to ask for it. Common ones are known already.")
    result: Annotated[Text, StringConstraints(max_length=limits.RESULT_CHARS)] = Field(
        description="What the doctor is told, word for word."
    )
    spans: list[Span] = Field([], description="Where the source says so, as [start, end] character offsets.")
    added: bool = Field(False, description="true when the author added it and the source does not say it.")


class Case(Model):
    """One decision point: the visit at which the diagnosis can be made."""

    format: Format
    id: Id = Field(description="The name of the case's folder. It must not hint at the diagnosis.")
    specialty: Text = Field(description="The specialty, for the balance of the pool. Hidden from the agent.")
    setting: Text = Field(description="Where the patient is seen, such as 'emergency department'.")
    source: Source | None = Field(None, description="The record behind the case. Absent for an invented one.")
    authored_by: Literal["clinician", "model", "rules"] = Field(description="Who or what wrote the case.")
    patient: Patient = Field(description="The patient's age and sex, and how they speak.")
    opening: Annotated[Text, StringConstraints(max_length=limits.RESULT_CHARS)] = Field(
        description="The first thing that the patient says."
    )
    findings: list[Finding] = Field(
        min_length=1, max_length=limits.FINDINGS, description="Everything that a doctor can find out."
    )
