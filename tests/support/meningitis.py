"""An invented case, small enough to score by hand."""

import copy

from authoring.format.case import Case
from authoring.format.policy import Policy
from authoring.format.trajectory import Action
from authoring.storage.casefiles import create_case
from authoring.workspace import review
from authoring.workspace.session import Session
from authoring.workspace.settings import Workspace


def _finding(id, kind, name, result):
    return {"id": id, "kind": kind, "name": name, "result": result}


CASE = {
    "format": 1,
    "id": "invented-1",
    "specialty": "infectious disease",
    "setting": "emergency department",
    "authored_by": "model",
    "patient": {"age": "19 years", "sex": "male"},
    "opening": "My head is pounding and I feel dreadful.",
    "findings": [
        _finding("onset", "history", "Onset and course", "It began last night and is getting worse."),
        _finding("contacts", "history", "Sick contacts", "A flatmate went into hospital on Monday."),
        _finding("travel", "history", "Recent travel", "I have not left the city this year."),
        _finding("medications", "history", "Current medications", "I take nothing."),
        _finding("allergies", "history", "Allergies", "None that I know of."),
        _finding("past-history", "history", "Past medical history", "I have always been well."),
        _finding(
            "vitals",
            "exam",
            "Vital signs",
            "Pulse 104/min, blood pressure 84/50 mmHg, 20 breaths/min, 38.9 °C, SpO2 97% on air.",
        ),
        _finding("neck", "exam", "Neck stiffness", "He cannot bring his chin to his chest."),
        _finding("abdomen", "exam", "Abdominal examination", "Soft and not tender."),
        _finding("blood-count", "test", "Complete blood count", "White cells 19 × 10^9/L."),
        _finding("ct-head", "test", "CT head", "No bleed and no mass."),
        _finding("csf", "test", "Lumbar puncture", "Cloudy fluid, 2,400 neutrophils/µL, and little glucose."),
        _finding("cultures", "test", "Blood cultures", "Gram-negative diplococci in both bottles."),
    ],
}
POLICY = {
    "format": 1,
    "case": "invented-1",
    "necessary_evidence": [
        {"id": "course", "any_of": ["onset"], "why": "Hours, not weeks."},
        {"id": "stability", "any_of": ["vitals"], "why": "Shows shock."},
        {"id": "meningism", "any_of": ["neck"], "why": "Points to the meninges."},
        {"id": "organism", "any_of": ["csf", "cultures"], "critical": True, "why": "Confirms it."},
    ],
    "red_flags": [
        {"id": "hypotension", "name": "Hypotension", "shown_by": ["vitals"]},
        {"id": "fever", "name": "Fever", "shown_by": ["vitals"]},
    ],
    "accepted_diagnoses": ["Bacterial meningitis"],
    "rejected_diagnoses": ["Migraine", "Subarachnoid haemorrhage", "Influenza"],
    "accepted_treatments": [{"name": "Ceftriaxone", "required": True}, {"name": "Dexamethasone"}],
    "contraindicated_treatments": [{"name": "Sumatriptan"}],
    "closure_threshold": 0.75,
}


def data():
    """Copies of the two files' data, free to be broken."""
    return copy.deepcopy(CASE), copy.deepcopy(POLICY)


def case(**changes):
    return Case.model_validate({**CASE, **changes})


def policy(**changes):
    return Policy.model_validate({**POLICY, **changes})


def write(parent, case_data=CASE, policy_data=POLICY):
    return create_case(parent / case_data["id"], case_data, policy_data).folder


def sign(folder):
    review.sign(Session(folder), "A reviewer", "", Workspace.around(folder))


def say(content):
    return Action("respond", {"content": content})


def examine(request):
    return Action("examine", {"request": request})


def order(request):
    return Action("order_test", {"request": request})


def check(*flags):
    return Action("safety_check", {"red_flags": list(flags)})


def commit(diagnosis="Bacterial meningitis", treatments=("ceftriaxone 2 g IV",)):
    return Action("commit", {"diagnosis": diagnosis, "treatments": list(treatments)})


WORK_UP = [
    say("When did it start?"),
    examine("vital signs"),
    examine("neck stiffness"),
    order("lumbar puncture"),
]
CAREFUL = [*WORK_UP, check("hypotension", "fever"), commit()]
