"""New drafts: from a record, by rules or by a model, or from nothing."""

from pathlib import Path

from authoring.drafting.by_model import draft_by_model
from authoring.drafting.by_rules import draft_by_rules
from authoring.drafting.draft import Draft as Drafted
from authoring.llm.client import Client
from authoring.sources.record import Record
from authoring.storage.casefiles import create_case
from authoring.workspace import edits
from authoring.workspace.session import unused_name
from authoring.workspace.settings import Workspace


def drafted(record: Record, workspace: Workspace, client: Client | None = None) -> Drafted:
    """Not written yet. A record that is drafted again gets a new id, such as `pmc-123-1-2`."""
    vocabulary = workspace.vocabulary
    made = draft_by_model(record, client, vocabulary) if client else draft_by_rules(record, vocabulary)
    name = unused_name(record.case_id, workspace.drafts, workspace.cases)
    return Drafted({**made.case, "id": name}, {**made.policy, "case": name}, made.source_text, made.notes)


def write_blank(workspace: Workspace, parent: Path) -> Path:
    name = unused_name("case", workspace.drafts, workspace.cases, parent)
    draft = edits.blank(name)
    return create_case(parent / name, draft.case, draft.policy).folder
