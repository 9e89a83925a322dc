"""What must hold for both matchers, over their whole tables and any text."""

import csv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.language.flags import FlagMatcher
from authoring.language.treatments import TreatmentMatcher
from authoring.language.vocabulary import Vocabulary, load_vocabulary
from tests.support.paths import ROOT

MATCHERS = {"flag": FlagMatcher, "treatment": TreatmentMatcher}
PIECES = "no not stop avoid if and or ( ) , . : heparin fever BP 82/50 switch to with nil by mouth İ 热 e.g."
JUMBLE = st.lists(st.sampled_from(PIECES.split()), min_size=1, max_size=12).map(" ".join)


@pytest.fixture(scope="module", params=MATCHERS)
def matcher(request):
    return load_vocabulary().index(MATCHERS[request.param])


def wordings(name):
    lines = (Path(__file__).parent / "wordings" / name).read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(lines[1:], delimiter="\t", quoting=csv.QUOTE_NONE))


def judge(vocabulary, row):
    matched = vocabulary.index(MATCHERS[row["kind"]]).match([row["name"]], row["text"])
    return "match" if matched else "no_match"


def test_every_term_meets_its_own_row_and_all_that_the_row_counts_as(matcher):
    unmet = [
        (kind.name, term)
        for concept in matcher.concepts.by_name.values()
        for term in [concept.name, *concept.words]
        for kind in (concept, *concept.parents)
        if not matcher.match([kind.name], term)
    ]
    assert unmet == []


def test_every_other_name_is_a_safe_paraphrase(matcher):
    names = [
        term
        for concept in matcher.concepts.by_name.values()
        for term in [concept.name, *concept.words, *concept.withdrawal_words]
    ]
    unmet = [
        (name, other)
        for name in names
        for other in matcher.other_names(name)[:2]
        if not matcher.match([name], other)
    ]
    assert unmet == []


def test_no_row_is_met_by_its_denial(matcher):
    cue = "avoid" if isinstance(matcher, TreatmentMatcher) else "there is no"
    names = [concept.name for concept in matcher.concepts.by_name.values()]
    assert [name for name in names if matcher.match([name], f"{cue} {name}")] == []


def test_the_wordings_that_shaped_the_rules_are_judged_as_labelled_from_many_threads():
    rows, fresh = wordings("first.tsv"), Vocabulary()
    with ThreadPoolExecutor(8) as pool:
        verdicts = list(pool.map(lambda row: judge(fresh, row), rows))
    assert [row for row, verdict in zip(rows, verdicts, strict=True) if verdict != row["label"]] == []


@pytest.mark.parametrize(
    "text",
    ["", " \n", "患者没有发热", "лихорадка", "\x00\ud800", "9" * 50_000, "no, stop (if " * 4000],
    ids=["empty", "blank", "chinese", "russian", "control", "digits", "cues"],
)
def test_odd_text_matches_nothing(matcher, text):
    assert not matcher.match(["Fever", "Heparin"], text)


@given(name=JUMBLE, text=JUMBLE)
def test_a_name_always_matches_itself_and_spans_lie_in_the_text(matcher, name, text):
    assert matcher.match([name], name)
    assert matcher.match([name], text).reason
    assert all(0 <= found.start < found.end <= len(text) for found in matcher.find_all(text))


def manual_rows(heading):
    page = (ROOT / "docs" / "vocabulary.md").read_text(encoding="utf-8")
    section = page.split(f"# {heading}\n")[1].split("\n#")[0]
    rows = [line.split(" | ") for line in section.splitlines() if line.startswith("| ")][1:]
    assert rows
    return [[cell.strip("| ") for cell in row] for row in rows]


def test_the_manuals_examples_hold(matcher):
    for name, met, unmet, _ in manual_rows("Red flags" if isinstance(matcher, FlagMatcher) else "Treatments"):
        assert [text for text in met.split("; ") if not matcher.match([name], text)] == []
        assert [text for text in unmet.split("; ") if matcher.match([name], text)] == []


def test_the_manuals_plans_give_what_it_says():
    treatments = load_vocabulary().index(TreatmentMatcher)
    for plan, gives, _ in manual_rows("What a plan gives"):
        given = [found.name for found in treatments.find_all(plan) if not found.negated]
        assert (plan, given or ["nothing"]) == (plan, [gives])
