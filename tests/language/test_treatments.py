import pytest

from authoring.errors import AuthoringError
from authoring.language.treatments import TreatmentMatcher
from authoring.language.vocabulary import Vocabulary, load_vocabulary


@pytest.fixture(scope="module")
def treatments():
    return load_vocabulary().index(TreatmentMatcher)


@pytest.mark.parametrize(
    ("plan", "given"),
    [
        ("start heparin, avoid tranexamic acid", {"heparin"}),
        ("stop the pill and start heparin", {"heparin"}),
        ("stop warfarin, vitamin K 10 mg", {"vitamin K"}),
        ("avoid aspirin, ibuprofen and naproxen", set()),
        ("stop aspirin, clopidogrel and warfarin; omeprazole", {"omeprazole"}),
        ("paracetamol (avoid NSAIDs) and fluids", {"paracetamol", "fluids"}),
        ("hold lisinopril, metformin; continue insulin", {"insulin"}),
        ("discontinue heparin, argatroban infusion", {"argatroban"}),
        ("avoid nephrotoxins, renally dose vancomycin", {"vancomycin"}),
        ("cholecystectomy if fit", {"cholecystectomy"}),
        ("she is on warfarin, so give vitamin K", {"vitamin K"}),
        ("avoid NSAIDs (ibuprofen, naproxen)", set()),
        ("aspirin and heparin are contraindicated", set()),
        ("start heparin, aspirin is contraindicated", {"heparin"}),
        ("Avoid: aspirin, heparin", set()),
        ("Contraindicated: aspirin, heparin", set()),
        ("heparin: avoid", set()),
        ("heparin, not aspirin", {"heparin"}),
        ("the patient should avoid aspirin", set()),
        ("switch from warfarin to heparin", {"heparin"}),
        ("replace ramipril with amlodipine", {"amlodipine"}),
        ("warfarin was changed to heparin", {"heparin"}),
        ("warfarin was stopped and heparin was started", {"heparin"}),
        ("heparin instead of warfarin", {"heparin"}),
        ("instead of warfarin, give heparin", {"heparin"}),
        ("do not stop prednisolone", {"prednisolone"}),
        ("ceftriaxone should not be delayed", {"ceftriaxone"}),
        ("do not give or prescribe aspirin", set()),
        ("heparin; if no improvement, consider alteplase", {"heparin"}),
        ("heparin, and alteplase if she deteriorates", {"heparin"}),
        ("heparin (if shock develops, alteplase)", {"heparin"}),
        ("consider alteplase", set()),
        ("morphine if needed", {"morphine"}),
        ("oxygen if hypoxic", {"oxygen"}),
        ("heparin unless contraindicated", {"heparin"}),
        ("insulin and monitor potassium", {"insulin"}),
        ("argatroban for heparin-induced thrombocytopenia", {"argatroban"}),
        ("record vancomycin as an adverse reaction", set()),
        ("add vancomycin to her allergy list", set()),
        ("document the reaction to vancomycin and start linezolid", {"linezolid"}),
        ("an alternative to vancomycin, e.g. linezolid", {"linezolid"}),
        ("linezolid to replace vancomycin", {"linezolid"}),
        ("give linezolid and document the allergy", {"linezolid"}),
        ("head of bed 30 degrees", {"head elevation"}),
        ("too late for alteplase", set()),
        ("carbimazole would be ineffective", set()),
        ("clozapine must never be restarted", set()),
        ("keep off clozapine", set()),
        ("no known allergies, ceftriaxone 2 g", {"ceftriaxone"}),
        ("check allergies and give ceftriaxone", {"ceftriaxone"}),
        ("deroofing of the cyst", {"marsupialisation"}),
        ("head of bed flat", set()),
        ("outpatient review in 4 weeks", {"follow-up"}),
        ("nil by mouth and ceftriaxone", {"nil by mouth", "ceftriaxone"}),
    ],
)
def test_reads_what_a_plan_gives(treatments, plan, given):
    assert {found.name for found in treatments.find_all(plan) if not found.negated} == given


@pytest.mark.parametrize(
    ("name", "text", "matched", "layer"),
    [
        ("Anticoagulation", "apixaban 10 mg twice daily", True, "narrower"),
        ("Paracetamol", "Tylenol", True, "synonym"),
        ("Cardiac surgery", "modified BT shunt", True, "narrower"),
        ("Insulin infusion", "insulin", True, "synonym"),
        ("Intravenous fluids", "0.9% saline", True, "narrower"),
        ("Liposomal amphotericin B", "amphotericin", True, "synonym"),
        ("Ceftriaxone or cefotaxime, plus vancomycin", "cefotaxime\nvancomycin", True, "synonym"),
        ("Dual antiplatelet therapy", "aspirin\nticagrelor", True, "enough"),
        ("Staph cover (vancomycin or linezolid)", "linezolid", True, "synonym"),
        ("Avoid NSAIDs", "stop ibuprofen", True, "withdrawal"),
        ("Stop ibuprofen", "no NSAIDs", True, "withdrawal"),
        ("Nil by mouth", "NPO", True, "withdrawal"),
        ("Zorbamab infusion", "an infusion of zorbamab today", True, "words"),
        ("Topical therapy", "some therapy, topical", True, "words"),
        ("Anticoagulation", "avoid heparin", False, "negation"),
        ("Thrombolysis", "consider alteplase", False, "conditional"),
        ("Penicillin", "penicillin allergy", False, "mention"),
        ("Apixaban", "anticoagulation", False, "broader"),
        ("Apixaban", "rivaroxaban", False, "different"),
        ("Ceftriaxone and vancomycin", "ceftriaxone", False, "incomplete"),
        ("Lipophilic beta-blocker", "atenolol", False, "incomplete"),
        ("Left nephrectomy", "right nephrectomy", False, "incomplete"),
        ("Drainage of the psoas abscess", "drainage of the knee", False, "incomplete"),
        ("Insulin (after potassium)", "potassium", False, "different"),
        ("Avoid NSAIDs", "ibuprofen", False, "opposite"),
        ("Zorbamab infusion", "hold zorbamab", False, "different"),
        ("Glucose before thiamine", "dextrose", True, "synonym"),
        ("Glucose before thiamine", "thiamine after dextrose", True, "synonym"),
        ("Glucose before thiamine", "dextrose after thiamine", False, "order"),
        ("Beta-blocker without alpha-blockade", "doxazosin\npropranolol", False, "order"),
        ("Beta-blocker", "landiolol", True, "narrower"),
        ("Surgical resection", "mandibulectomy", True, "narrower"),
        ("Landiolol", "acebutolol", False, "different"),
        ("ACE inhibitor", "review in April", False, "different"),
        ("Laparoscopic cholecystectomy", "open cholecystectomy", True, "synonym"),
        ("Surgical ligation", "ligation of the fistula", True, "words"),
        ("Steroids alone", "prednisolone\nparacetamol", True, "narrower"),
        ("Steroids alone", "prednisolone\naciclovir", False, "order"),
        ("Rapid correction of sodium", "correct the sodium by 6 mmol/L a day", False, "broader"),
        ("Avoid surgery", "stop aspirin before surgery", False, "mention"),
        ("Heparin", "hold", False, "different"),
    ],
)
def test_matches_with_a_reason(treatments, name, text, matched, layer):
    verdict = treatments.match([name], text)
    assert (verdict.matched, verdict.layer) == (matched, layer)


def test_what_a_thing_is_free_of_is_not_given(treatments):
    assert not treatments.match(["Dextrose"], "potassium in a dextrose-free solution")
    assert treatments.match(["Potassium replacement"], "potassium in a dextrose-free solution")
    assert treatments.match(["Gluten-free diet"], "start a gluten-free diet")


def test_an_uptake_scan_is_no_treatment(treatments):
    assert not treatments.match(["Radioiodine"], "radioiodine uptake scan to confirm")


@pytest.mark.parametrize("plan", ["reverse any anticoagulation", "reversal of any anticoagulant"])
def test_what_is_reversed_is_not_given(treatments, plan):
    assert not treatments.match(["Anticoagulation"], plan)
    assert treatments.match(["Anticoagulant reversal"], plan)


def test_a_cue_does_not_reach_the_next_line(treatments):
    assert treatments.match(["Heparin"], "avoid aspirin\nheparin 5000 units")


def test_other_names_of_a_withdrawal_are_withdrawals(treatments):
    assert treatments.other_names("Nil by mouth")[:2] == ["NBM", "NPO"]
    assert treatments.other_names("Avoid NSAIDs")[0] == "discontinue NSAID"
    assert treatments.other_names("Zorbamab") == []


def test_completes_brands_and_withdrawals(treatments):
    assert treatments.complete("eliq") == ["Apixaban"]
    assert treatments.complete("nil by") == ["Nil by mouth"]


def test_a_workspace_adds_drugs_and_cues(tmp_path):
    (tmp_path / "drugs.tsv").write_text("name\twords\tcounts_as\nzorbaxaban\tZorbex\tanticoagulation\n")
    (tmp_path / "plan-words.tsv").write_text("cue\twords\nstop\tditch\n")
    treatments = Vocabulary(tmp_path).index(TreatmentMatcher)
    assert treatments.match(["Anticoagulation"], "Zorbex 5 mg")
    assert not treatments.match(["Anticoagulation"], "ditch Zorbex")


def test_an_unknown_cue_is_refused_with_its_place(tmp_path):
    (tmp_path / "plan-words.tsv").write_text("cue\twords\nhalt\tditch\n")
    with pytest.raises(AuthoringError, match=r"plan-words.tsv:2: 'halt' is not a cue"):
        Vocabulary(tmp_path).index(TreatmentMatcher)


@pytest.mark.parametrize(
    ("name", "plan", "given"),
    [
        ("Discharge home", "discharge home once afebrile", False),
        ("Discharge home", "when she is drinking, discharge", False),
        ("Discharge home", "discharge after 48 hours of observation", False),
        ("Discharge home", "admit, then discharge on tablets", False),
        ("Discharge home", "oral antibiotics on discharge", False),
        ("Discharge home", "discharge planning", False),
        ("Discharge home", "discharge home with follow-up in 2 days", True),
        ("Discharge home", "discharge with advice on when to return", True),
        ("Discharge home", "discharge on amoxicillin once daily", True),
        ("Anticoagulation", "resume anticoagulation after surgery", False),
        ("Anticoagulation", "restart warfarin once daily", True),
        ("Endoscopy", "endoscopy once resuscitated", True),
    ],
)
def test_a_discharge_or_restart_that_waits_is_not_given(treatments, name, plan, given):
    assert bool(treatments.match([name], plan)) is given


@pytest.mark.parametrize(
    ("plan", "expectant"),
    [
        ("admit for observation", True),
        ("admit for close observation\nlaparotomy", False),
        ("watchful waiting, then laparotomy", True),
        ("observation; consider laparotomy", True),
    ],
)
def test_watching_before_an_operation_is_not_expectant_management(treatments, plan, expectant):
    assert treatments.match(["Expectant management"], plan).matched is expectant


@pytest.mark.parametrize(
    ("name", "plan", "given"),
    [
        ("Safety-net advice", "Return if worse or breathless", True),
        ("Return precautions", "Seek urgent care if fever develops", True),
        ("Education", "Return urgently if the lump becomes painful", True),
        ("Safety-net advice", "Return to work in a week", False),
        ("Safety-net advice", "Return to theatre if he bleeds", False),
        ("Safety-net advice", "Dietary counselling", False),
        ("Supportive care", "Come back if it gets worse", False),
        ("Antihypertensive", "Recheck and treat blood pressure before surgery", True),
        ("Antihypertensive", "Treat the hypertension", True),
        ("Antihypertensive", "Do not treat the hypertension", False),
        ("Antihypertensive", "Treat the low blood pressure", False),
        ("Antihypertensive", "Recheck the blood pressure", False),
        ("Potassium", "Check and correct potassium", True),
        ("Potassium", "Check and monitor potassium", False),
        ("Safety-net advice", "Return to work if comfortable", False),
    ],
)
def test_advice_and_aims_in_plain_words(treatments, name, plan, given):
    assert treatments.match([name], plan).matched is given
