"""Diagnostics in the editor's words: by form and field, where `validate` speaks of files and keys."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from authoring.format.diagnostic import Diagnostic, KeyPath
from authoring.storage.casefiles import CASE_FILE, POLICY_FILE
from authoring.tui.display import KEY, MUTED, SEVERITY_SIGNS, Line, plain
from authoring.tui.forms import form_at
from authoring.workspace.draft import Draft, File

_FILES: dict[str, File] = {CASE_FILE: "case", POLICY_FILE: "policy"}
_UNFILLED: dict[KeyPath, tuple[str, str]] = {
    ("patient",): ("The patient's age and sex are not given.", "Fill them in."),
    ("findings",): ("The case has no findings yet.", "Add what a doctor can ask for, examine and order."),
    ("necessary_evidence",): ("No evidence is necessary yet.", "Tick what a careful doctor must find out."),
    ("red_flags",): ("The red flags are not decided.", "Name the danger signs that the findings show."),
    ("accepted_diagnoses",): ("There is no accepted diagnosis yet.", "Name the right answer."),
    ("accepted_treatments",): ("There is no accepted treatment yet.", "Name at least one right treatment."),
    ("closure_threshold",): ("The threshold is not set.", "Set it with + and - on the Policy screen."),
}

_IN_OUR_WORDS = (
    (r'[Gg]ive (the item.*) "critical": true', r"mark \1 as critical, with c in the Policy"),
    (r"added: true", "as added"),
    (r", with '[\w-]+' in its shown_by", ": r on the finding, in the Policy"),
    (
        r"Use the id of a finding in case.yaml, or add the finding there",
        "Untick it, and tick the right finding",
    ),
    (r"(?<=[Aa]dd )aliases|(?<=finding's )aliases|(?<=and )aliases", "other names"),
)


@dataclass(frozen=True)
class Problem:
    file: File | None
    """None for the review."""
    path: KeyPath
    message: str
    help: str
    diagnostic: Diagnostic = field(compare=False)

    def lines(self, *, full: bool) -> list[Line]:
        sign, colour = SEVERITY_SIGNS[self.diagnostic.severity]
        fixable = ("f Fix", KEY) if self.diagnostic.fix else ""
        first = Line(self.message, lead=(f"{sign} ", f"bold {colour}"), trail=fixable, wrap=full)
        advice = plain((f"{self.help} ({self.diagnostic.rule})", MUTED))
        return [first, Line(advice, lead="  ")] if full else [first]


def worded(diagnostic: Diagnostic, draft: Draft) -> Problem:
    file, path = _FILES.get(Path(diagnostic.file).name), diagnostic.path
    message, advice = diagnostic.message, diagnostic.help
    if file and diagnostic.rule in ("missing-key", "empty-value"):
        form = form_at(file, path, draft)
        if path in _UNFILLED:
            message, advice = _UNFILLED[path]
        elif form and (unfilled := form.field_at(path)):
            owner = draft.get(file, *form.path, "name") if form.path else None
            where = (
                f" of '{owner}'"
                if owner
                else f" of {form.title.lower()} {int(form.path[1]) + 1}"
                if form.path
                else ""
            )
            message = f"{unfilled.label}{where} is not filled in."
            advice = unfilled.help if unfilled.kind == "ticks" else advice
    for theirs, ours in _IN_OUR_WORDS:
        advice = re.sub(theirs, ours, advice)
    return Problem(file, path, message, advice[:1].upper() + advice[1:], diagnostic)
