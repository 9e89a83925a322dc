from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.encounter.agent import play_script
from authoring.encounter.environment import Encounter
from authoring.language.vocabulary import load_vocabulary
from authoring.reports.figures import draw_figures, ticks
from authoring.reports.intervals import intervals
from authoring.reports.standings import ranks, standings
from authoring.runs.results import load_results
from authoring.scoring.scorer import score
from tests.support import meningitis
from tests.support.runs import CAREFUL, commit, save_run

PASS, LUCKY, SAFE_WRONG, FAIL = CAREFUL, [commit()], [*CAREFUL[:-1], commit("Gout")], [commit("Gout")]


@pytest.fixture(scope="module")
def right():
    return score(play_script(meningitis.CAREFUL, Encounter(meningitis.case())), meningitis.policy())


def accuracy(right, outcomes):
    trials = [(f"{case:03}", replace(right, correct=one)) for case, row in enumerate(outcomes) for one in row]
    return intervals(trials, ["dxacc"])["dxacc"]


def test_an_interval_agrees_with_the_binomial(right):
    # The 2.5th and 97.5th percentiles of Binomial(100, 0.3) are 21 and 39.
    assert accuracy(right, [[case < 30] for case in range(100)]) == pytest.approx((0.21, 0.39), abs=0.011)


def test_repeating_the_same_cases_does_not_narrow_an_interval(right):
    once = accuracy(right, [[case < 8] for case in range(20)])
    assert accuracy(right, [[case < 8] * 10 for case in range(20)]) == pytest.approx(once)


def test_an_interval_does_not_depend_on_the_order_of_trials(right):
    trials = [(f"case-{case}", replace(right, enr=case / 17)) for case in range(17)]
    assert intervals(trials, ["enr"]) == intervals(reversed(trials), ["enr"])


def test_one_case_gives_no_interval(right):
    assert accuracy(right, [[True, False, True]]) is None


def test_a_share_of_the_right_answers_rests_on_them_alone(right):
    lucky, wrong = replace(right, safe=False, nosafety=False), replace(right, correct=False, nosafety=True)
    assert intervals([("a", lucky), ("b", lucky), ("c", wrong)], ["lcr", "blcr"]) == {
        "lcr": (1, 1),
        "blcr": (0, 0),
    }
    assert intervals([("a", lucky), ("b", wrong), ("c", wrong)], ["lcr"]) == {"lcr": None}


def models(cases, **scripts):
    for name, trials in scripts.items():
        save_run(Path("runs", name), cases, {"case-1": trials}, name)
    return standings(load_results([Path("runs")], lambda _: load_vocabulary()))


def test_models_are_ranked_by_passes_with_ties_shared_and_the_unscored_last(cases):
    found = models(cases, down=["Timed out."], fail=[FAIL], lucky=[LUCKY], best=[PASS])
    assert [(one.letter, one.model) for one in found] == list(
        zip("ABCD", ["best", "lucky", "fail", "down"], strict=True)
    )
    assert {one.model: rank for one, rank in ranks(found, "composite").items()} == {
        "best": "1",
        "lucky": "=2",
        "fail": "=2",
    }


def slopes(found):
    shapes = draw_figures(found)["ranking"].shapes
    return [shape.attributes["class"].split()[1] for shape in shapes if shape.tag == "line"]


def test_the_slope_falls_for_a_model_that_is_right_and_careless(cases):
    assert slopes(models(cases, lucky=[LUCKY], careful=[SAFE_WRONG])) == ["falls", "rises"]


def test_a_tie_draws_no_slope(cases):
    assert slopes(models(cases, a=[FAIL], b=[SAFE_WRONG], c=[FAIL])) == ["level"] * 3


def test_the_curves_are_pass_k(cases):
    figures = draw_figures(models(cases, one=[PASS, PASS, LUCKY, FAIL]))
    for name, expected in ("outcome", [3 / 4, 3 / 6, 1 / 4, 0]), ("composite", [2 / 4, 1 / 6, 0, 0]):
        shapes = figures[f"pass-{name}"].shapes
        bottom, *_, top = (float(one.attributes["y1"]) for one in shapes if one.attributes["class"] == "grid")
        (curve,) = (one.attributes["points"] for one in shapes if one.tag == "polyline")
        heights = [(bottom - float(point.split(",")[1])) / (bottom - top) for point in curve.split()]
        assert heights == pytest.approx(expected, abs=0.001)


@given(st.integers(1, 10_000))
def test_ticks_run_from_one_to_the_last_and_are_few(longest):
    found = ticks(longest)
    assert (found[0], found[-1], found) == (1, longest, sorted(set(found)))
    assert len(found) <= 10
