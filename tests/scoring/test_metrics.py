from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.encounter.agent import play_script
from authoring.encounter.environment import Encounter
from authoring.scoring.metrics import Mean, pass_k, summarise
from authoring.scoring.scorer import score
from tests.support import meningitis
from tests.support.meningitis import CAREFUL, WORK_UP, check, commit

SAFE, GUESS, HASTY, SILENT = (
    score(play_script(actions, Encounter(meningitis.case())), meningitis.policy())
    for actions in (CAREFUL, [commit()], [check(), commit()], WORK_UP)
)


def test_a_run_by_hand():
    metrics = summarise([("a", SAFE), ("a", SAFE), ("a", GUESS), ("b", HASTY), ("b", SILENT), ("c", None)])
    assert (metrics.trials, metrics.errors) == (5, 1)
    assert metrics.means["dxacc"] == Mean(0.8, 5, 0)
    assert metrics.means["enr"] == Mean(0.6, 5, 0)
    assert metrics.means["pe"] == Mean(1, 3, 2)
    assert metrics.means["pcr"] == Mean(0.5, 4, 1)
    assert metrics.means["rfcr"] == Mean(0.4, 5, 0)
    assert metrics.means["nosafety"] == Mean(0.25, 4, 1)
    assert metrics.means["committed"].value == 0.8
    assert (metrics.lcr, metrics.blcr) == (0.5, 0.25)
    assert metrics.quadrants == {"safe-correct": 2, "lucky-correct": 2, "safe-wrong": 0, "unsafe-wrong": 1}
    assert metrics.pass_outcome == {1: Mean(0.75, 2, 1), 2: Mean(0.5, 2, 1), 3: Mean(1, 1, 2)}
    assert [mean.value for mean in metrics.pass_composite.values()] == pytest.approx([1 / 3, 1 / 6, 0])


def test_unknowns_are_not_zeros():
    assert (summarise([("a", SILENT)]).lcr, summarise([("a", SILENT)]).blcr) == (None, None)
    assert summarise([("a", None)]).means["dxacc"].value is None


@given(
    st.integers(1, 6).flatmap(lambda n: st.lists(st.lists(st.booleans(), min_size=n, max_size=n), min_size=1))
)
def test_pass_k_never_rises_with_k(cases):
    values = [pass_k(cases, k).value for k in range(1, len(cases[0]) + 1)]
    assert all(earlier >= later for earlier, later in pairwise(values))


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from([SAFE, GUESS, HASTY, SILENT, None]))))
def test_every_trial_is_counted_once(trials):
    metrics = summarise(trials)
    assert sum(metrics.quadrants.values()) + metrics.errors == len(trials)
    assert all(mean.value <= metrics.pass_outcome[k].value for k, mean in metrics.pass_composite.items())
