"""Requests that come close to a finding, and must not get it."""

import pytest

from authoring.format.case import Finding
from authoring.language.resolver import Resolver
from authoring.language.vocabulary import load_vocabulary

# The finding's kind, name and result; a request that gets it; one that does not.
KINDS = {
    "an unknown blood test": ("test", "Blood glucose", "5 mmol/L.", "serum glucose", "serum KL-6 level"),
    "an unknown scan": ("test", "CT head", "Normal.", "head CT without contrast", "CT myelogram"),
    "a shared letter": (
        "test",
        "Hepatitis B and C serology",
        "Negative.",
        "hepatitis C serology",
        "protein C",
    ),
    "a culture of something else": (
        "test",
        "Blood cultures",
        "No growth.",
        "FBC and cultures",
        "Knee aspiration for cell count, Gram stain and culture",
    ),
    "a word of two meanings": ("test", "Thick and thin films", "Ring forms.", "thick film", "wrist film"),
    "a panel in another specimen": (
        "test",
        "Electrolytes",
        "Sodium 137.",
        "serum electrolytes",
        "urine electrolytes",
    ),
    "a fluid's analytes": (
        "test",
        "Blood glucose",
        "5 mmol/L.",
        "LP, FBC and glucose",
        "LP with opening pressure, cells, protein and glucose",
    ),
    "drinking with meals": (
        "history",
        "Alcohol",
        "None.",
        "Do you smoke, drink or take drugs?",
        "Is he eating, drinking and passing urine?",
    ),
    "a set panel": ("test", "Urine drug screen", "Negative.", "urine toxicology", "urinalysis"),
    "a word in a scan": ("test", "Neck ultrasound", "A stone casts a shadow.", "US neck", "urine casts"),
    "a lump's place": ("test", "Kidney biopsy", "Crescents.", "renal biopsy", "biopsy of the neck mass"),
    "a joint in a scan": ("test", "Hip ultrasound", "An effusion.", "US of the hip", "pelvic ultrasound"),
    "another vessel": (
        "test",
        "Venous duplex of the legs",
        "A clot.",
        "leg Doppler",
        "arterial Doppler of the legs",
    ),
    "a treatment": ("test", "U&E", "Potassium 2.9.", "give fluids and check potassium", "give potassium"),
    "another joint": (
        "exam",
        "Knee examination",
        "Normal.",
        "knee range of motion",
        "shoulder range of motion",
    ),
    "a joint for the limb": ("exam", "Hip examination", "Normal.", "hip tenderness", "leg oedema"),
    "the skin over a joint": (
        "exam",
        "Skin examination",
        "Blisters on the limbs.",
        "look at the hands",
        "examine the hip",
    ),
    "a glance": ("exam", "General appearance", "Alert and thin.", "is he alert?", "neurological examination"),
    "a recap": (
        "exam",
        "Abdomen",
        "Soft.",
        "was the abdomen soft?",
        "the abdomen was soft, now check the pupils",
    ),
    "a shared place": (
        "history",
        "Vaginal bleeding or discharge",
        "None.",
        "Any vaginal discharge?",
        "Any runny nose?",
    ),
    "bleeding elsewhere": (
        "history",
        "Bruising or bleeding",
        "My gums bleed.",
        "Any bleeding?",
        "Any blood in your urine?",
    ),
    "a fallback elsewhere": (
        "history",
        "Vaginal bleeding",
        "None.",
        "Any spotting?",
        "Do you bruise easily?",
    ),
    "a reference": ("history", "Medications", "Nothing new before the rash.", "Any tablets?", "Any rash?"),
    "background in a symptom": (
        "history",
        "Chest pain",
        "It does not travel.",
        "Any chest pain?",
        "Any recent travel?",
    ),
    "a relative": (
        "history",
        "Similar attacks",
        "Twice.",
        "Have you had similar attacks?",
        "Did your father have a heart attack?",
    ),
    "advice": ("history", "Smoking", "Ten a day.", "Use of tobacco", "Quit smoking and cut down on alcohol."),
    "consent": ("history", "Past surgical history", "None.", "Any surgery?", "Do you consent to surgery?"),
    "an instruction": ("history", "Cough", "Dry.", "Do you cough?", "Can you cough for me?"),
    "a disease named for a symptom": (
        "history",
        "Fever",
        "None.",
        "Any fever?",
        "Have you had glandular fever?",
    ),
}


def resolver(*findings):
    made = [Finding(id=f"f{n}", kind=k, name=name, result=r) for n, (k, name, r) in enumerate(findings)]
    return Resolver(made, load_vocabulary())


@pytest.mark.parametrize("trap", KINDS)
def test_a_near_request_gets_nothing(trap):
    kind, name, result, right, wrong = KINDS[trap]
    one = resolver((kind, name, result))
    assert one.resolve(kind, right).findings == ("f0",)
    assert one.resolve(kind, wrong).findings == ()


@pytest.mark.parametrize(
    "order",
    [
        "Troponin (ECG already done)",
        "Having reviewed the ECG, troponin",
        "ECG reviewed. Next: troponin",
        "With a normal ECG, I'd like a troponin",
        "Forget the ECG, get a troponin",
        "Troponin only, no ECG",
        "I was hoping for a troponin, since the ECG was unhelpful",
        "ECG normal. Troponin",
        "Troponin as the ECG is abnormal",
        "Troponin while we wait for the ECG",
        "Troponin to follow up on the ECG",
        "Troponin in a patient with ST segment changes",
    ],
)
def test_a_test_that_is_only_referred_to_is_not_ordered(order):
    one = resolver(("test", "Troponin", "Raised."), ("test", "ECG", "Normal."))
    assert one.resolve("test", order).findings == ("f0",)


@pytest.mark.parametrize(
    "lead_in",
    ["Before I prescribe any medication,", "Moving on from your tablets:", "Leaving medicines aside,"],
)
def test_a_lead_in_asks_nothing(lead_in):
    one = resolver(("history", "Allergies", "None."), ("history", "Medications", "None."))
    assert one.resolve("history", f"{lead_in} do you have any allergies?").findings == ("f0",)


def test_an_unknown_blood_test_is_reported_as_unlisted():
    one = resolver(
        ("test", "Blood tests", "Sodium 140, tryptase 4."), ("test", "Blood cultures", "No growth.")
    )
    assert one.resolve("test", "serum KL-6").unlisted == ("serum KL-6",)


def test_a_letter_in_a_list_is_answered():
    one = resolver(("test", "Hepatitis B and C serology", "Negative."))
    assert one.resolve("test", "hepatitis B and C, HIV").unlisted == ("HIV",)


def test_body_parts_need_no_commas():
    one = resolver(("test", "CT chest", "Clear."), ("test", "CT abdomen", "A mass."))
    assert one.resolve("test", "CT chest abdomen pelvis").findings == ("f0", "f1")
