"""The privacy and text rules: what each finds, and the ordinary clinical writing that none may touch."""

import pytest

from tests.support.linting import faults, lint


def in_result(text):
    return faults(("history", "Other symptoms", text))


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("person-name", "Mrs. O'Neill from next door drove me."),
        ("person-name", "My name is Tendai."),
        ("person-name", "John Smith, 19, has a headache."),
        ("person-name", "The patient, Zhang Wei, feels sick."),
        ("person-name", "My wife Susan noticed it."),
        ("person-name", "My husband, Olumide Adeyemi, drove me."),
        ("placeholder", "N/A"),
        ("figure-stub", "It is typical [12, 13]."),
        ("full-date", "It began on 3 March 2021."),
        ("full-date", "It began on March 3rd, 2021."),
        ("full-date", "It began on 2021-03-14."),
        ("full-date", "It began on 14/03/2021."),
        ("full-date", "I was born on 3/14/98."),
        ("record-number", "MRN: 00482913."),
        ("record-number", "My NHS number is 943 476 5919."),
        ("record-number", "It says 078-05-1120 on my card."),
        ("phone-number", "Call (202) 555-0143."),
        ("phone-number", "Try +44 20 7946 0958."),
        ("phone-number", "Try 020 7946 0958."),
        ("phone-number", "My phone number is 555-0143."),
        ("phone-number", "It is 13800138000."),
        ("email-address", "Write to a.patient+x@example.co.uk."),
        ("street-address", "I live at 221B Baker Street."),
        ("age-over-89", "I am 93 and live alone."),
        ("untranslated-text", "Headache, 无发热."),
        ("untranslated-text", "Сильная головная боль."),
        ("untranslated-text", "Tengo dolor de cabeza desde ayer, con fiebre."),
        ("placeholder", "TBD"),
        ("placeholder", "[insert result here]"),
        ("placeholder", "..."),
        ("placeholder", "It began {{onset}}."),
        ("placeholder", "It lasted ??? hours."),
        ("figure-stub", "A rash ()."),
        ("figure-stub", "A rash (Fig. )."),
        ("figure-stub", "A rash []."),
        ("figure-stub", "A rash, as Figure 2 shows."),
        ("figure-stub", "See rash_01.jpg."),
        ("masked-text", "I went to ** Hospital."),
        ("masked-text", "I saw [**Name**] there."),
        ("garbled-text", "It hurts.\\nA lot."),
        ("garbled-text", "It was 38 Â°C."),
        ("garbled-text", "It hurts \x1b[31ma lot."),
    ],
)
def test_one_fault_gives_one_diagnostic(rule, text):
    assert in_result(text) == [rule]


@pytest.mark.parametrize(
    "text",
    [
        "Murphy's sign, McBurney's point and Sister Mary Joseph nodule were checked.",
        "I was told about Charles Bonnet syndrome and an Austin Flint murmur.",
        "John Cunningham virus is not detected. I take St John's wort and Tylenol.",
        "I was on the Queen Elizabeth Hospital's Acute Medical Unit, with MS and MR Angiography.",
        "It was Ann Arbor stage IV, and the scan took an hour to be completed (design ID: 029830).",
        "My aunt has Li Fraumeni, and I miss Sunday lunch.",
        "It began in March 2021. I may 2 or 3 times a day feel sick.",
        "Vision 20/200, power 4/5, titre 1:1280, pain 7/10, GCS 3/4/5, pressures 30/12/18.",
        "Platelets 150 000 to 450 000, range 150-400, count 1,250,000/µL, 19 × 10^9/L.",
        "The variant is NM_000546.6:c.743G>A, at chr17:7577538, with 47,XXX cells.",
        "No 2 attacks are alike, and the number is 3 a day.",
        "I walk 2 miles down the road, and drive 10 more.",
        "My grandmother is 95 years old. Saturation 95% @ rest.",
        "β-hCG, TNF-α and 5 µg are fine, as is café-au-lait. Protein (+), glucose (-), ketones (++).",
        "I cannot get up from the table 3 times a day, and food does not fill me.",
        "I have a lot to do. The left atrium is slow to fill in diastole.",
    ],
)
def test_ordinary_clinical_writing_passes(text):
    assert in_result(text) == []


def test_the_policy_is_checked_too():
    assert faults(accepted_diagnoses=["细菌性脑膜炎"]) == ["untranslated-text"]
    assert faults(accepted_treatments=[{"name": "Ceftriaxone", "why": "TODO"}]) == ["placeholder"]


def test_a_diagnostic_points_at_the_words():
    (found,) = [
        each for each in lint(case={"opening": "I feel ill. Ask Dr Patel."}) if each.severity != "note"
    ]
    assert (found.line, found.column, found.path) == (9, len("opening: I feel ill. Ask ") + 1, ("opening",))
