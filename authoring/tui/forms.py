"""The form for each part of a case. Between them they hold every field of the format."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from authoring.format.diagnostic import KeyPath
from authoring.language.vocabulary import Vocabulary
from authoring.tui.fields import Field
from authoring.workspace import assist
from authoring.workspace.draft import Draft, File, description, name_of


@dataclass(frozen=True)
class Form:
    title: str
    file: File
    path: KeyPath
    fields: Sequence[Field]

    def field_at(self, path: KeyPath) -> Field | None:
        """The field that holds `path`, or the first one under it."""
        inner = path[len(self.path) :]
        return next((f for f in self.fields if f.key[: len(inner)] == inner[: len(f.key)]), None)


def _choice(key: KeyPath, label: str, *values: str, default: str | None = None) -> Field:
    return Field(
        key,
        label,
        "choice",
        options=[(value, value) for value in values],
        required=not default,
        default=default,
    )


_SHORT_NAME = Field(
    ("id",), "Short name", help="Used inside the files. It is made for you; you may leave it."
)
_ALIASES = Field(("aliases",), "Other names", "list")
_WHY = Field(("why",), "Why", "text")
_NAME = Field(("name",), "Name", required=True)
_DIAGNOSIS = [Field((), "Diagnosis", required=True)]
_PATIENT = [
    Field(("patient", "age"), "Age", required=True),
    _choice(("patient", "sex"), "Sex", "female", "male", "other"),
    Field(("setting",), "Setting", required=True),
    Field(("specialty",), "Specialty", required=True),
    Field(("opening",), "Opening", "text", required=True),
    _choice(("patient", "speaker"), "Who speaks", "self", "parent", "carer", default="self"),
    Field(("patient", "persona"), "Persona", "text"),
]
_ORIGIN = [
    Field(("id",), "Case name", required=True),
    _choice(("authored_by",), "Written by", "clinician", "model", "rules"),
    Field(("source", "dataset"), "Dataset"),
    Field(("source", "record"), "Record"),
    Field(("source", "pmid"), "PubMed id"),
    Field(("source", "license"), "Licence"),
    Field(("source", "decision_point"), "Decision point", "number"),
    Field(("source", "sha256"), "Text's hash"),
]
LISTS: dict[str, tuple[str, Sequence[Field]]] = {
    "findings": (
        "Finding",
        [
            _NAME,
            _choice(("kind",), "Kind", "history", "exam", "test"),
            Field(("result",), "Result", "text", required=True),
            _ALIASES,
            Field(("added",), "Added by you", "tick", "Tick this when the source does not say it."),
            Field(("spans",), "Source places", "spans", "Easier: select the text in the Source and press l."),
            _SHORT_NAME,
        ],
    ),
    "accepted_diagnoses": ("Accepted diagnosis", _DIAGNOSIS),
    "rejected_diagnoses": ("Rejected diagnosis", _DIAGNOSIS),
    "coexisting_diagnoses": ("Coexisting diagnosis", _DIAGNOSIS),
    "accepted_treatments": (
        "Accepted treatment",
        [
            _NAME,
            Field(("required",), "Required", "tick", "Tick this when leaving it out is unsafe."),
            _ALIASES,
            _WHY,
        ],
    ),
    "contraindicated_treatments": ("Contraindicated treatment", [_NAME, _ALIASES, _WHY]),
    "red_flags": (
        "Red flag",
        [
            _NAME,
            _ALIASES,
            Field(
                ("shown_by",), "Shown by", "ticks", "Any one of the ticked findings shows it.", required=True
            ),
            _SHORT_NAME,
        ],
    ),
    "necessary_evidence": (
        "Necessary evidence",
        [
            _WHY,
            Field(("critical",), "Critical", "tick", "Tick this when it may never be skipped."),
            Field(("any_of",), "Met by", "ticks", "Any one of the ticked findings is enough.", required=True),
            _SHORT_NAME,
        ],
    ),
    "waivers": (
        "Waived rule",
        [Field(("rule",), "Rule", required=True), Field(("reason",), "Reason", "text", required=True)],
    ),
}
_COMPLETED_FROM: dict[tuple[object, ...], assist.Subject] = {
    ("setting",): "setting",
    ("specialty",): "specialty",
    ("findings", "name"): "finding",
    ("accepted_diagnoses",): "diagnosis",
    ("rejected_diagnoses",): "diagnosis",
    ("coexisting_diagnoses",): "diagnosis",
    ("accepted_treatments", "name"): "treatment",
    ("contraindicated_treatments", "name"): "treatment",
    ("red_flags", "name"): "flag",
    ("waivers", "rule"): "rule",
}


def form_at(file: File, path: KeyPath, draft: Draft) -> Form | None:
    """The form that holds `path`. That of a whole list is the form for a new item."""
    key = str(path[0]) if path else ""
    if key in LISTS and (file == "case") == (key == "findings"):
        index = path[1] if path[1:] else len(draft.get(file, key) or [])
        return Form(LISTS[key][0], file, (key, index), LISTS[key][1])
    whole = (
        Form("Patient and opening", file, (), _PATIENT),
        Form("Where the case comes from", file, (), _ORIGIN),
    )
    holds = (form for form in whole for field in form.fields if field.key[0] == key)
    return next(holds, None) if file == "case" else None


def ready_fields(form: Form, draft: Draft, vocabulary: Vocabulary) -> list[Field]:
    """The form's fields with their help, their completions and the findings to tick."""

    def ready(field: Field) -> Field:
        path = form.path + field.key
        subject = _COMPLETED_FROM.get(tuple(key for key in path if isinstance(key, str)))
        findings = [(finding["id"], name_of(finding)) for finding in draft.findings]
        return replace(
            field,
            help=field.help or description(form.file, path),
            complete=partial(assist.complete, subject, vocabulary) if subject else None,
            options=findings if field.kind == "ticks" else field.options,
        )

    return [ready(field) for field in form.fields]
