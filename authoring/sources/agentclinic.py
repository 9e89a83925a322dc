"""AgentClinic: examination scripts, nested to any depth."""

from collections.abc import Collection

from authoring.sources import demographics
from authoring.sources.items import Item, Layout, UnreadableError, column_key, keyed
from authoring.sources.outline import Leaf, lay_out, values
from authoring.sources.record import AGENTCLINIC, VISIT_ROLES, Record, Role
from authoring.sources.specialty import infer_specialty

# In the order of the canonical text.
_PARTS: dict[str, Role] = {
    "Patient_Actor": "history",
    "Physical_Examination_Findings": "exam",
    "Test_Results": "test",
    "Correct_Diagnosis": "diagnosis",
    "Objective_for_Doctor": "other",
}


def _has_columns(keys: Collection[str]) -> bool:
    return "osceexamination" in keys or "patientactor" in keys


def _record(item: Item) -> Record:
    script = item.fields.get("osceexamination", item.fields)
    if not isinstance(script, dict):
        raise UnreadableError("has no OSCE_Examination")
    parts = keyed(script)
    leaves = [
        _leaf(path, role, text)
        for part, role in _PARTS.items()
        for path, text in values(parts.pop(column_key(part), None), (part,))
    ]
    if not any(leaf.role in VISIT_ROLES for leaf in leaves):
        raise UnreadableError("has no history, examination or test results")
    unknown = {key: value for key, value in script.items() if column_key(key) in parts}
    leaves += [_leaf(path, "other", text) for path, text in values(unknown)]
    text, sections = lay_out(leaves)
    who = " ".join(leaf.text for leaf in leaves if "demographics" in map(column_key, leaf.path))
    story = " ".join([who, *(leaf.text for leaf in leaves if leaf.role == "history")])
    return Record(
        AGENTCLINIC,
        str(item.number),
        text=text,
        age=demographics.age_in(story),
        sex=demographics.sex_in(story),
        specialty=infer_specialty,
        license="MIT",
        diagnoses=tuple(leaf.text for leaf in leaves if leaf.role == "diagnosis"),
        sections=sections,
        row=item.row,
    )


def _leaf(path: tuple[str, ...], role: Role, text: str) -> Leaf:
    if role == "history" and column_key(path[-1]) == "primarysymptom":
        role = "complaint"
    return Leaf(path, role, path[-1].replace("_", " "), text)


LAYOUT = Layout(_has_columns, _record)
