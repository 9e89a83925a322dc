from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.cli.tables import read_rows
from authoring.errors import AuthoringError
from authoring.format.case import KINDS, Finding
from authoring.language.requests.lexicon import Lexicon
from authoring.language.resolver import Resolution, Resolver
from authoring.language.vocabulary import load_vocabulary
from authoring.storage.casefiles import load_case

INVENTED = Path(__file__).parent / "invented"
VOCABULARY = load_vocabulary()
TERMS = list(VOCABULARY.index(Lexicon).terms)
KNOWN_MISSES = {
    "Do you still have your spleen?",
    "Any chest pain or breathlessness?",
    "Are any other joints affected?",
    "Have you had any eye problems or eye surgery in the past?",
}


def invented(name):
    return Resolver.for_case(load_case(INVENTED / name), VOCABULARY)


def resolver(*findings, vocabulary=VOCABULARY):
    """Each finding is a kind, a name and a result. Their ids are f0, f1 and so on."""
    made = [Finding(id=f"f{n}", kind=k, name=name, result=r) for n, (k, name, r) in enumerate(findings)]
    return Resolver(made, vocabulary)


@pytest.mark.parametrize("folder", sorted(INVENTED.iterdir()), ids=lambda folder: folder.name)
def test_labelled_requests(folder):
    one = invented(folder.name)
    rows = read_rows(folder / "requests.tsv", ["kind", "request", "expected"])
    wrong = {
        row["request"]: got
        for row in rows
        if (got := set(one.resolve(row["kind"], row["request"]).findings))
        != set(row["expected"].split(",")) - {"-"}
    }
    assert rows
    assert {request: got for request, got in wrong.items() if request not in KNOWN_MISSES} == {}


@given(
    st.lists(st.text(min_size=1, max_size=30).filter(str.strip), min_size=1, max_size=4),
    st.sampled_from(KINDS),
)
def test_any_name_reaches_its_finding_alone(names, kind):
    names = list({" ".join(name.lower().split()): name for name in names}.values())
    findings = [
        Finding.model_construct(id=f"f{n}", kind=kind, name=name, aliases=[], result="x")
        for n, name in enumerate(names)
    ]
    one = Resolver(findings, VOCABULARY)
    assert [one.resolve(kind, name).findings for name in names] == [(f.id,) for f in findings]


@pytest.mark.parametrize(
    "name", ["Physical examination", "Heart, lungs and legs", "Response to squatting", "?"]
)
def test_an_exact_name_beats_every_other_reading(name):
    one = resolver(("exam", name, "Normal."), ("exam", "Legs", "Normal."))
    assert one.resolve("exam", name.upper()).findings == ("f0",)


def test_every_row_is_reached_by_its_other_wording():
    unreached = []
    for term in TERMS:
        if term.kind and term.role != "open" and not term.is_bare:
            one = resolver((term.kind, term.name, "Normal."))
            if (other := one.paraphrase("f0")) and one.resolve(term.kind, other).findings != ("f0",):
                unreached.append((term.name, other))
    assert unreached == []


def test_a_paraphrase_is_in_none_of_the_cases_own_words():
    finding = Finding(id="a", kind="test", name="FBC", aliases=["Full blood count"], result="Normal.")
    assert Resolver([finding], VOCABULARY).paraphrase("a") == "complete blood count"
    assert resolver(("test", "Zorbin index", "3")).paraphrase("f0") is None


def test_a_paraphrase_can_lead_elsewhere():
    one = resolver(("test", "FBC", "Normal."), ("test", "Full blood count", "Normal."))
    assert one.resolve("test", one.paraphrase("f0")).findings == ("f1",)


def test_parts_not_held_are_in_the_doctors_words():
    got = invented("chest-pain").resolve(
        "test", "Please send a troponin, Serum Magnesium and an MRI of the knee."
    )
    assert got == Resolution(("trop",), ("Serum Magnesium", "MRI of the knee"))


def test_a_long_list_is_cut_at_five():
    got = invented("chest-pain").resolve("test", "ECG, troponin, D-dimer, CXR, CMP, lipids and echo")
    assert got == Resolution(("ecg", "trop", "ddimer", "cxr", "cmp"), cut=True)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("history", "Tell me everything"),
        ("history", "Anything else?"),
        ("history", "Any other symptoms?"),
        ("exam", "physical exam"),
        ("test", "all tests"),
        ("test", "blood tests"),
        ("test", "CT"),
    ],
)
def test_an_open_question_gets_nothing(kind, text):
    assert invented("chest-pain").resolve(kind, text) == Resolution(vague=True)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("history", "Thank you for telling me about the chest pain."),
        ("history", "I will give you some medication."),
        ("history", "Can I listen to your chest?"),
        ("test", "To rule out pneumonia"),
        ("test", "If it is raised we will get an echo"),
    ],
)
def test_a_mention_asks_for_nothing(kind, text):
    assert invented("chest-pain").resolve(kind, text) == Resolution()


def test_respond_gives_history_only_and_the_other_two_cross():
    one = invented("chest-pain")
    assert one.resolve("history", "EKG").findings == ()
    assert one.resolve("exam", "Tobacco").findings == ()
    assert one.resolve("exam", "electrocardiogram").findings == ("ecg",)
    assert one.resolve("test", "vitals").findings == ("vitals",)
    assert one.resolve("test", "look at the chest and abdomen").findings == ("resp", "abdo")


def test_a_name_beats_a_mention_in_a_result():
    gas = ("test", "VBG", "pH 7.2, lactate 4")
    assert resolver(gas).resolve("test", "lactic acid").findings == ("f0",)
    assert resolver(gas, ("test", "Lactate", "4.1")).resolve("test", "lactic acid").findings == ("f1",)


@pytest.mark.parametrize(
    "guess", ["tuberculosis", "TB test", "sarcoidosis", "granulomas", "cavity, granuloma, TB"]
)
@pytest.mark.parametrize("kind", ["exam", "test"])
def test_a_guess_fishes_out_no_result(kind, guess):
    one = resolver(
        ("test", "CT chest", "A cavity, 3 cm. Tuberculosis or sarcoidosis."),
        ("test", "Lung biopsy", "Granulomas, 2 mm, of tuberculosis."),
        ("test", "Lumbar puncture", "Protein 2 g/L, consistent with TB meningitis."),
    )
    assert one.resolve(kind, guess).findings == ()


@pytest.mark.parametrize(
    "text", ["", "   ", "胸部X光和血常规", "Où avez-vous mal ?", "\x1b[2J\x00", "ecg, " * 100_000]
)
@pytest.mark.parametrize("kind", KINDS)
def test_empty_foreign_and_very_long_text_matches_nothing(kind, text):
    assert invented("chest-pain").resolve(kind, text).findings == ()


PIECES = [word for term in TERMS[::7] for word in (term.name, *term.words[:1])]
PIECES += [
    "and",
    "or",
    ",",
    "?",
    ".",
    "(",
    "when",
    "the",
    "for",
    "if",
    "such as",
    "family",
    "it",
    "worse",
] * 25


@given(st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join), st.sampled_from(KINDS))
def test_any_request_is_answered_within_the_rules(text, kind):
    case = load_case(INVENTED / "headache")
    got = Resolver.for_case(case, VOCABULARY).resolve(kind, text)
    kinds = {finding.id: finding.kind for finding in case.findings}
    assert len(set(got.findings)) == len(got.findings) <= 5
    assert all((kinds[found] == "history") == (kind == "history") for found in got.findings)
    assert all(part in " ".join(text.split()) for part in got.unlisted)


def test_threads_share_a_resolver():
    rows = read_rows(INVENTED / "weakness" / "requests.tsv", ["kind", "request"])
    shared, alone = invented("weakness"), invented("weakness")
    with ThreadPoolExecutor(8) as pool:
        got = list(pool.map(lambda row: shared.resolve(row["kind"], row["request"]), rows))
    assert got == [alone.resolve(row["kind"], row["request"]) for row in rows]


def test_a_workspace_adds_words_and_rows(tmp_path):
    (tmp_path / "tests.tsv").write_text("test\twords\tincludes\nECG\tsquiggle\nWard set\t\tECG; Lipase\n")
    findings = ("test", "EKG", "Normal."), ("test", "Lipase", "40")
    one = resolver(*findings, vocabulary=load_vocabulary(tmp_path))
    assert resolver(*findings).resolve("test", "squiggle").findings == ()
    assert one.resolve("test", "squiggle").findings == ("f0",)
    assert one.resolve("test", "the ward set").findings == ("f0", "f1")


@pytest.mark.parametrize(
    ("table", "text", "message"),
    [
        ("tests", "test\tincludes\nWard set\tZorbin\n", "tests.tsv:2: there is no row named 'Zorbin'"),
        ("history", "topic\trole\nHobbies\tfun\n", "history.tsv:2: 'fun' is not a role"),
        ("bundles", "bundle\tincludes\nWard set\tECG\n", "bundles.tsv:2: this bundle has no kind"),
        ("tests", "test\tincludes\nSodium\tElectrolytes\n", "tests.tsv:2: 'Sodium' would be part of itself"),
    ],
)
def test_a_bad_row_is_named(tmp_path, table, text, message):
    (tmp_path / f"{table}.tsv").write_text(text)
    with pytest.raises(AuthoringError, match=message):
        load_vocabulary(tmp_path).index(Lexicon)


@pytest.mark.parametrize("request_", ["Vital signs", "a full set of obs"])
def test_vital_signs_bring_those_held_apart(request_):
    one = resolver(
        ("exam", "Vital signs", "Pulse 80/min."),
        ("exam", "Oxygen saturation", "91% on air."),
        ("exam", "Chest examination", "Clear, at 18 breaths/min."),
    )
    assert one.resolve("exam", request_).findings == ("f0", "f1")
    assert one.resolve("exam", "Oxygen saturation").findings == ("f1",)


@pytest.mark.parametrize(
    ("kind", "request_", "expected"),
    [
        ("test", "renal and liver function", {"f0", "f1"}),
        ("test", "kidney, liver and thyroid function tests", {"f0", "f1"}),
        ("exam", "blood pressure in both arms", {"f2"}),
        ("exam", "look at the hands and feet", {"f3"}),
        ("exam", "feel the neck", {"f4"}),
        ("exam", "examine the chest for crackles or a lump", set()),
    ],
)
def test_requests_that_name_a_finding_in_part(kind, request_, expected):
    one = resolver(
        ("test", "Urea and electrolytes", "Normal."),
        ("test", "Liver function tests", "Normal."),
        ("exam", "Vital signs", "Blood pressure 180/70 mmHg in the right arm and 140/60 mmHg in the left."),
        ("exam", "Skin examination", "Blisters cover all the limbs."),
        ("exam", "Lymph node examination", "None is enlarged."),
        ("exam", "Mouth examination", "One small ulcer."),
    )
    assert set(one.resolve(kind, request_).findings) == expected


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Where did the blisters start?", ("onset",)),
        ("Tell me more about the leg.", ("leg",)),
        ("Have you had any treatment, and when?", ("treatment",)),
    ],
)
def test_the_complaint_is_not_told_by_a_passing_mention(question, expected):
    told = [
        ("onset", "Onset", "A month ago."),
        ("leg", "Leg swelling", "The left one is puffy."),
        ("treatment", "Treatment so far", "I had antibiotics after the blisters came."),
    ]
    findings = [Finding(id=id_, kind="history", name=name, result=result) for id_, name, result in told]
    one = Resolver(findings, VOCABULARY, "I am covered in blisters.")
    assert one.resolve("history", question).findings == expected


def test_a_child_who_is_drinking_is_feeding():
    child = invented("infant")
    feeding = child.resolve("history", "How is she feeding?").findings
    assert feeding
    assert child.resolve("history", "Is she drinking?").findings == feeding
    assert not resolver(("history", "Appetite", "Poor.")).resolve("history", "Do you drink?").findings


@pytest.mark.parametrize(
    ("kind", "request_", "expected"),
    [
        ("history", "Any blood in the urine?", {"f1"}),
        ("history", "Do you bleed easily?", {"f0"}),
        ("history", "How is his appetite?", {"f3"}),
        ("exam", "check for jaundice", {"f4"}),
        ("test", "serum and urine electrolytes", {"f5", "f6"}),
        ("test", "urine and serum electrolytes", {"f5", "f6"}),
        ("test", "factor VIII, IX and XI levels", {"f8"}),
    ],
)
def test_the_nearest_finding_answers_and_nothing_given_is_called_unavailable(kind, request_, expected):
    one = resolver(
        ("history", "Easy bruising or bleeding", "Never. No nosebleeds."),
        ("history", "Urinary symptoms", "It has not been red."),
        ("history", "Onset", "He went off his food yesterday."),
        ("history", "Feeding", "He takes half his bottle."),
        ("exam", "Eye examination", "The sclerae are white."),
        ("test", "Urea and electrolytes", "Potassium 2.9 mmol/L."),
        ("test", "Urine potassium", "9 mmol/L."),
        ("test", "Urinalysis", "Clear."),
        ("test", "Clotting factors", "Factor VIII is 1%, factor IX 80% and factor XI 90%."),
    )
    resolution = one.resolve(kind, request_)
    assert (set(resolution.findings), resolution.unlisted) == (expected, ())
