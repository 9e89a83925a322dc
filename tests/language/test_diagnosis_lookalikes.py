"""Names and sentences that hold nearly all of the accepted diagnosis, and are not it."""

import pytest

from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.vocabulary import load_vocabulary

PE = "Pulmonary embolism"
KINDS = {
    "a number or a letter": (
        "Mobitz type II second-degree AV block",
        ["Second-degree AV block, Mobitz type 2"],
        ["Second-degree AV block, Mobitz type I"],
    ),
    "a letter after a comma": (
        "glaucoma 1, open angle, A",
        ["Glaucoma 1, open angle, A"],
        ["glaucoma 1, open angle, M"],
    ),
    "a number that a synonym lacks": (
        "Alport syndrome 3, autosomal dominant",
        ["Autosomal dominant Alport syndrome type 3"],
        ["Alport syndrome 4, autosomal dominant"],
    ),
    "words after a bracket": (
        "mitochondrial complex V (ATP synthase) deficiency, nuclear type 5",
        ["Mitochondrial complex 5 (ATP synthase) deficiency, nuclear type 5"],
        ["mitochondrial complex V (ATP synthase) deficiency, nuclear type 2"],
    ),
    "a sign": ("HER2+ breast cancer", ["HER2-positive breast cancer"], ["HER2- breast cancer"]),
    "a direction": ("Left-to-right shunt", ["Large left to right shunt"], ["Right-to-left shunt"]),
    "a lost word": (
        "cutaneous solitary mastocytoma",
        ["Solitary mastocytoma of the skin"],
        ["solitary mastocytoma"],
    ),
    "a lost person": ("Senior-Boichis syndrome", ["Boichis disease"], ["Senior-Loken syndrome"]),
    "another rare disease": (
        "acromegaloid facial appearance syndrome",
        ["Familial acromegaloid facial appearance syndrome"],
        ["hypertrichosis-acromegaloid facial appearance syndrome"],
    ),
    "a narrow synonym": (
        "background diabetic retinopathy",
        ["Mild background diabetic retinopathy"],
        ["proliferative diabetic retinopathy"],
    ),
    "another tissue": ("colon carcinoma", ["Sigmoid adenocarcinoma"], ["colon sarcoma"]),
    "a borrowed adjective": (
        "Central cyanosis",
        ["Cyanosis, central"],
        ["Cyanosis with central obesity"],
    ),
    "a false friend": ("Angina", ["Unstable angina"], ["Abdominal angina", "Angina-mimicking reflux"]),
    "what is said of it": (
        PE,
        ["Pulmonary embolism is the culprit", "PE is present", "The pulmonary embolism is massive"],
        ["Pulmonary embolism is a red herring", "PE was thrown out", "Pulmonary embolism disproved"],
    ),
    "a ranking": (PE, ["PE > pneumonia"], ["Pneumonia > PE", "Pneumonia >> pulmonary embolism"]),
    "a mistake": ("Epilepsy", ["Epilepsy misdiagnosed as syncope"], ["Syncope wrongly labelled as epilepsy"]),
    "a doubt about the cause": (
        "Primary hyperparathyroidism",
        ["Primary hyperparathyroidism due to a parathyroid adenoma (carcinoma to be excluded)"],
        ["Primary hyperparathyroidism (myeloma to be excluded)"],
    ),
    "a date": (PE, ["PE (bilateral)"], ["PE (2015)", "Pulmonary embolism 5 yrs ago"]),
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_small_difference_decides(kind):
    matcher = load_vocabulary().index(DiagnosisMatcher)
    accepted, right, wrong = KINDS[kind]
    assert [answer for answer in right + wrong if matcher.match(accepted, answer)] == right
