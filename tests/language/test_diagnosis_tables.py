import runpy
from pathlib import Path

import pytest

from authoring.errors import AuthoringError
from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.diagnosis.lexicon import Lexicon
from authoring.language.diagnosis.mondo import INDEX
from authoring.language.vocabulary import Vocabulary, load_vocabulary

BUILD = Path(__file__).parents[2] / "tools" / "build_mondo.py"


def test_the_mondo_index_is_not_stale():
    vocabulary = Vocabulary()
    fresh = runpy.run_path(str(BUILD))["build_index"](vocabulary) == (vocabulary.folder / INDEX).read_bytes()
    assert fresh, "Words fold differently from when the index was built: run tools/build_mondo.py."


def test_no_name_belongs_to_two_rows():
    lexicon, owners = load_vocabulary().index(Lexicon), {}
    for row in load_vocabulary().rows("diagnoses"):
        for name in (row["name"], *row.items("synonyms")):
            assert owners.setdefault(lexicon.key(name), row.line) == row.line, name


def test_each_row_matches_as_it_says():
    matcher, wrong = load_vocabulary().index(DiagnosisMatcher), []
    for row in load_vocabulary().rows("diagnoses"):
        name = row["name"]
        wrong += [(name, other) for other in row.items("synonyms") if not matcher.match(name, other)]
        wrong += [(parent, name) for parent in row.items("kind of") if not matcher.match(parent, name)]
        wrong += [(name, parent) for parent in row.items("kind of") if matcher.match(name, parent)]
        wrong += [(other, name) for other in row.items("never") if matcher.match(other, name)]
        companions = [other for other in row.items("goes with") if other != "any"]
        wrong += [(other, name) for other in companions if not matcher.match(other, f"{other}; {name}")]
    assert wrong == []


def test_each_abbreviation_is_listed_once_and_stands_for_its_usual_meaning():
    matcher = load_vocabulary().index(DiagnosisMatcher)
    rows = list(load_vocabulary().rows("diagnosis-abbreviations"))
    assert len({row["abbreviation"].lower() for row in rows}) == len(rows)
    usual = [(row["means"], row["abbreviation"]) for row in rows if row["means"]]
    assert [pair for pair in usual if not matcher.match(*pair)] == []


def extended(folder, table, text):
    (folder / f"{table}.tsv").write_text(text.replace("|", "\t"))
    return DiagnosisMatcher(Vocabulary(folder))


def test_a_workspace_adds_names_to_known_and_new_diseases(tmp_path):
    rows = "heart attack|a coronary\nFabry disease|Ruiter disease\nzorblat fever|wobbles|pneumonia"
    matcher = extended(tmp_path, "diagnoses", f"name|synonyms|kind of\n{rows}")
    assert matcher.match("Myocardial infarction", "a coronary")
    assert matcher.match("Anderson-Fabry disease", "Ruiter disease")
    assert matcher.match("Pneumonia", "Most likely wobbles")
    assert not matcher.match("Zorblat fever", "Pneumonia")


def test_a_workspace_can_change_what_an_abbreviation_usually_means(tmp_path):
    matcher = extended(tmp_path, "diagnosis-abbreviations", "abbreviation|means\nMS|mitral stenosis")
    assert matcher.match("Mitral stenosis", "Severe MS")
    assert not matcher.match("Multiple sclerosis", "MS")


@pytest.mark.parametrize(
    ("table", "text", "problem"),
    [
        ("diagnoses", "name|kind of\nzorblat fever|wobbles", '"wobbles" is not a known disease'),
        ("diagnoses", "name|synonyms\n|wobbles", "empty name"),
        ("diagnosis-abbreviations", "abbreviation|means\nZ/F|zorblat fever", "one word"),
        ("diagnosis-qualifiers", "kind|words\ncolour|red", "not a kind of qualifier"),
        ("diagnosis-words", "word|implies\nbig toe|foot", "single word"),
    ],
)
def test_a_bad_row_is_refused_by_file_and_line(tmp_path, table, text, problem):
    with pytest.raises(AuthoringError, match=f"{table}.tsv:2: .*{problem}"):
        extended(tmp_path, table, text)
