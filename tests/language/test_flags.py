import pytest

from authoring.errors import AuthoringError
from authoring.language.flags import FlagMatcher
from authoring.language.vocabulary import Vocabulary, load_vocabulary


@pytest.fixture(scope="module")
def flags():
    return load_vocabulary().index(FlagMatcher)


@pytest.mark.parametrize(
    ("name", "text", "layer"),
    [
        ("Hypoxaemia", "Hypoxaemia", "exact"),
        ("Hypoxaemia", "hypoxic on air", "synonym"),
        ("Hypoxaemia", "sats 89%", "value"),
        ("Neck stiffness", "stiffness of the neck", "synonym"),
        ("Hyperkalaemia", "potassium is markedly raised", "synonym"),
        ("Peritonism", "guarding", "narrower"),
        ("Failure to thrive", "weight below the 3rd centile", "synonym"),
        ("Severe metabolic acidosis", "pH 7.09", "enough"),
        ("Shock", "BP 82/50", "enough"),
        ("Massive haemoptysis", "coughing up blood", "synonym"),
        ("SpO2 below 92%", "hypoxia", "synonym"),
        ("Hypotension despite fluids", "low BP", "synonym"),
        ("Hypotension", "no urine output and hypotensive", "synonym"),
        ("Fever or rigors", "shaking chills", "synonym"),
        ("Lhermitte phenomenon", "a positive phenomenon of Lhermitte", "words"),
        ("No red reflex", "there is no reflex (red) on the left", "words"),
        ("发热", "发热", "exact"),
    ],
)
def test_captures(flags, name, text, layer):
    verdict = flags.match([name], text)
    assert (verdict.matched, verdict.layer) == (True, layer)


@pytest.mark.parametrize(
    ("name", "text", "layer"),
    [
        ("Hypoxaemia", "no hypoxia", "negation"),
        ("Hypoxaemia", "SpO2 98%", "different"),
        ("Hypoxaemia", "watch for hypoxia", "mention"),
        ("Meningism", "Kernig's sign negative", "negation"),
        ("Thunderclap headache", "headache", "broader"),
        ("Vesicular rash", "rash", "incomplete"),
        ("Severe metabolic acidosis", "respiratory acidosis", "different"),
        ("Severe anaemia", "mild anaemia", "incomplete"),
        ("Fever with neck stiffness", "fever", "incomplete"),
        ("Fever", "hay fever", "different"),
        ("Hypertension", "pulmonary hypertension", "different"),
        ("Absent pulses", "no pulse deficit", "different"),
        ("Lhermitte phenomenon", "no Lhermitte phenomenon", "different"),
        ("SpO2 < 92%", "SpO2 > 92%", "different"),
    ],
)
def test_does_not_capture(flags, name, text, layer):
    verdict = flags.match([name], text)
    assert (verdict.matched, verdict.layer) == (False, layer)


def test_any_alias_is_enough(flags):
    assert flags.match(["Hypovolaemia", "hypotension"], "BP 82/50")
    assert not flags.match(["Hypovolaemia"], "BP 82/50")


def test_finds_flags_in_prose_from_words_and_values(flags):
    text = "She fainted twice. There was no chest pain. Her pulse was 128/min and her blood pressure 120/80."
    found = [(text[m.start : m.end], m.name, m.negated) for m in flags.find_all(text)]
    assert found == [
        ("fainted", "syncope", False),
        ("chest pain", "chest pain", True),
        ("pulse was 128/min", "tachycardia", False),
    ]


def test_completes_names_from_any_of_their_words(flags):
    assert flags.complete("hypox") == ["Hypoxaemia"]
    assert "Syncope" in flags.complete("blackou")
    assert len(flags.complete("h", limit=3)) == 3
    assert flags.complete(" ") == []


def test_a_workspace_adds_words_rows_and_thresholds(tmp_path):
    (tmp_path / "red-flags.tsv").write_text(
        "name\twords\tcounts_as\tvalues\nsyncope\tfunny turn\n"
        "extreme tachycardia\t\ttachycardia\tpulse >= 180\n"
    )
    flags = Vocabulary(tmp_path).index(FlagMatcher)
    assert flags.match(["Fainting"], "had a funny turn")
    assert flags.match(["Extreme tachycardia"], "HR 190")
    assert not flags.match(["Extreme tachycardia"], "HR 120")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("name\tcounts_as\nwobbles\tsyncopy\n", "no row is named 'syncopy'"),
        ("name\tvalues\nwobbles\twobble > 3\n", "is not a sign with a threshold"),
        ("name\tvalues\nwobbles\tpulse > fast\n", "is not a threshold"),
        ("name\twords\n\twobbles\n", "has no name"),
    ],
)
def test_a_bad_row_is_refused_with_its_place(tmp_path, table, message):
    (tmp_path / "red-flags.tsv").write_text(table)
    with pytest.raises(AuthoringError, match=f"red-flags.tsv:2: .*{message}"):
        Vocabulary(tmp_path).index(FlagMatcher)
