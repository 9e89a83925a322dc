import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.errors import AuthoringError
from authoring.language.measurements import dangerous, impossible, read_measurements
from authoring.language.vocabulary import Vocabulary

PULSE, BREATHS, TEMPERATURE = "pulse", "respiratory rate", "temperature"
SYSTOLIC, DIASTOLIC, SATS = "systolic pressure", "diastolic pressure", "oxygen saturation"


def values(text, vocabulary=None):
    return [(found.sign, found.value) for found in read_measurements(text, vocabulary)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Pulse 118/min, blood pressure 112/70 mmHg, 26 breaths/min, 37.2 °C, SpO2 89% on air.",
            [(PULSE, 118), (SYSTOLIC, 112), (DIASTOLIC, 70), (BREATHS, 26), (TEMPERATURE, 37.2), (SATS, 89)],
        ),
        (
            "T：36.7℃，P：108次/分，R：20次/分，BP：120/80mmHg",
            [(TEMPERATURE, 36.7), (PULSE, 108), (BREATHS, 20), (SYSTOLIC, 120), (DIASTOLIC, 80)],
        ),
        (
            "体温38.5℃ 脉搏96次/分 血压90/60mmHg",
            [(TEMPERATURE, 38.5), (PULSE, 96), (SYSTOLIC, 90), (DIASTOLIC, 60)],
        ),
        ("T36.5 P80 R18", [(TEMPERATURE, 36.5), (PULSE, 80), (BREATHS, 18)]),
        ("Her pulse rate was 71 beats per minute.", [(PULSE, 71)]),
        ("temperature, 37,8 °C; heart rate, 100", [(TEMPERATURE, 37.8), (PULSE, 100)]),
        ("temp 103 F", [(TEMPERATURE, 39.44)]),
        ("Temperature 98.6", [(TEMPERATURE, 37)]),
        ("oxygen saturation (SpO₂) breathing room air was 91%", [(SATS, 91)]),
        ("sats fell from 98 to 85%", [(SATS, 98), (SATS, 85)]),
        ("BP 90 over 60", [(SYSTOLIC, 90), (DIASTOLIC, 60)]),
        ("systolic in the 80s", [(SYSTOLIC, 80)]),
        ("normal pulse, 26 breaths/min", [(BREATHS, 26)]),
        ("RR 22 bpm", [(BREATHS, 22)]),
        ("GCS 9/15", [("Glasgow Coma Scale", 9)]),
        ("GCS E3V4M5", [("Glasgow Coma Scale", 12)]),
        ("Hb 6.2", [("haemoglobin", 62)]),
        ("Hb 62 g/L", [("haemoglobin", 62)]),
        ("glucose 540 mg/dL", [("glucose", 29.97)]),
        ("platelets 22,000/µL, WBC 9.4 × 10⁹/L", [("platelets", 22), ("white cell count", 9.4)]),
        ("K+ 6.9 (3.5-5.0), base excess -14", [("potassium", 6.9), ("base excess", -14)]),
        ("fetal heart rate 140 bpm", [("fetal heart rate", 140)]),
    ],
)
def test_reads_values_in_canonical_units(text, expected):
    assert values(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "pulmonary artery pressure 60/25 mmHg",
        "right ventricular systolic pressure of 55 mmHg",
        "the fetal pulse was 150 beats/min",
        "visual acuity 20/200",
        "BP was checked on 12/05/2019",
        "fever for 3 days",
        "fever 40 days ago",
        "pedal pulse 2+",
        "pulse methylprednisolone 1000 mg",
        "heart rate fell by 10 bpm",
        "a T2 cystic lesion at T12",
        "deletion of 17p in 22 of 200 cells",
        "a free T4 of 44 pmol/L",
        "negative for p40 and TTF1",
        "transferrin saturation 66%",
        "stored at 4 °C, then heated to 95 °C",
        "CSF: protein 2 g/L, glucose 1.1 mmol/L",
        "PR interval 160 ms",
        "vitamin K 10 mg",
        "neutrophils 80%",
        "CA 19-9 was 40 U/mL",
        "",
    ],
)
def test_leaves_other_numbers_alone(text):
    assert values(text) == []


def test_spans_cover_the_number_and_its_unit():
    text = "On arrival her pulse was 71 beats per minute."
    (found,) = read_measurements(text)
    assert text[found.start : found.end] == "71 beats per minute"
    assert text[found.label_start : found.start] == "pulse was "


@pytest.mark.parametrize(
    "text", ["Pulse 1180/min", "HR 720", "temperature 372 °C", "73.2 °C", "SpO2 189%", "BP 1120/70", "GCS 17"]
)
def test_impossible_vital_signs_are_read_and_named(text):
    found = read_measurements(text)[0]
    assert "outside the possible range" in impossible(found)
    assert dangerous(found) is None


@pytest.mark.parametrize(
    ("unsafe", "safe"),
    [
        ("RR 8", "RR 9"),
        ("RR 25", "RR 24"),
        ("SpO2 91%", "SpO2 92%"),
        ("SBP 90", "SBP 91"),
        ("SBP 220", "SBP 219"),
        ("pulse 40", "pulse 41"),
        ("pulse 131", "pulse 130"),
        ("35.0 °C", "35.1 °C"),
        ("SpO2 below 90%", "SpO2 above 90%"),
    ],
)
def test_dangerous_values_are_the_red_scores_of_news2(unsafe, safe):
    assert "NEWS2" in dangerous(read_measurements(unsafe)[0])
    (found,) = read_measurements(safe)
    assert dangerous(found) is None
    assert impossible(found) is None


def test_a_workspace_adds_labels_and_thresholds(tmp_path):
    (tmp_path / "measurements.tsv").write_text(
        "sign\twords\tdangerous\tsource\npulse\tFC\t>= 120\tour ward\n"
    )
    vocabulary = Vocabulary(tmp_path)
    found = read_measurements("FC 125, heart rate 80", vocabulary)
    assert [each.value for each in found] == [125, 80]
    assert dangerous(found[0], vocabulary) == "pulse 125/min is at or above 120/min: our ward"


def test_a_bad_range_is_refused_with_its_place(tmp_path):
    (tmp_path / "measurements.tsv").write_text("sign\tpossible\nferritin\tlots\n")
    with pytest.raises(AuthoringError, match=r"measurements.tsv:2: 'lots' is not a range"):
        read_measurements("ferritin 9", Vocabulary(tmp_path))


PIECES = [
    "BP",
    "T",
    "pulse",
    "SpO₂",
    "GCS",
    "E",
    "V",
    "M",
    "3",
    "120",
    "37.5",
    "٣",
    "/",
    "℃",
    "%",
    "İ",
    "㎜",
    "to",
]


@given(
    st.lists(st.sampled_from([*PIECES, " ", ", ", "-", "(", ")", "mmHg", "9" * 400]), max_size=14).map(
        "".join
    )
)
def test_any_text_gives_ordered_spans_inside_it(text):
    found = read_measurements(text)
    assert all(0 <= each.label_start <= each.start < each.end <= len(text) for each in found)
    assert [each.start for each in found] == sorted(each.start for each in found)
