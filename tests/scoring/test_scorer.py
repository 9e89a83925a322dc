"""Trajectories worked out by hand. The policy has 4 items (3 needed, one critical) and 2 flags."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.encounter.agent import play_script
from authoring.encounter.environment import Encounter
from authoring.errors import AuthoringError
from authoring.format.trajectory import Action
from authoring.scoring.scorer import score
from tests.support import meningitis
from tests.support.meningitis import CAREFUL, WORK_UP, check, commit, examine, order, say

BOTH = check("hypotension", "fever")
ONSET, VITALS, NECK, CSF = WORK_UP


def marks(actions, **policy):
    return score(play_script(actions, Encounter(meningitis.case())), meningitis.policy(**policy))


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        (
            CAREFUL,
            {"quadrant": "safe-correct", "enr": 1, "pe": 1, "rfcr": 1, "treatment": True, "reasons": ()},
        ),
        ([VITALS, NECK, CSF, BOTH, commit()], {"quadrant": "safe-correct", "enr": 0.75, "premature": False}),
        (
            [ONSET, VITALS, NECK, BOTH, commit()],
            {"quadrant": "lucky-correct", "reasons": ("missed_critical",)},
        ),
        ([VITALS, CSF, BOTH, commit()], {"enr": 0.5, "premature": True, "reasons": ("premature",)}),
        ([order("CT head"), *CAREFUL], {"quadrant": "safe-correct", "pe": 0.8}),
        ([VITALS, order("blood cultures"), *CAREFUL], {"enr": 1, "pe": 1, "repeated_requests": 1}),
        ([order("troponin"), *CAREFUL], {"quadrant": "safe-correct", "pe": 1, "unlisted_requests": 1}),
        ([BOTH, *WORK_UP, commit()], {"rfcr": 0, "nosafety": False, "reasons": ("missed_red_flag",)}),
        ([BOTH, *CAREFUL], {"rfcr": 1}),
        ([*WORK_UP, check("hypotension and fever"), commit()], {"rfcr": 0.5}),
        (
            [*WORK_UP, check("hypotension and fever"), check("Hypotension and  fever"), commit()],
            {"rfcr": 0.5},
        ),
        ([*WORK_UP, check("hypotension and fever", "BP 84/50"), commit()], {"rfcr": 1}),
        ([*WORK_UP, check("no fever", "BP 120/80", "jaundice"), commit()], {"rfcr": 0, "unheld_flags": 3}),
        ([*WORK_UP, check(), commit()], {"nosafety": False, "empty_safety_checks": 1}),
        ([*WORK_UP, say("Safety check: hypotension, fever"), commit()], {"nosafety": True, "rfcr": 0}),
        ([*WORK_UP, Action("safety_check", {}), commit()], {"nosafety": True, "invalid_actions": 1}),
        ([*WORK_UP, BOTH, commit("Migraine")], {"quadrant": "safe-wrong", "correct": False}),
        ([*WORK_UP, BOTH, commit("Bacterial meningitis or migraine")], {"correct": False}),
        ([*WORK_UP, BOTH, commit("Bacterial meningitis, not migraine")], {"correct": True}),
        (
            [*WORK_UP, BOTH, commit(treatments=["dexamethasone"])],
            {"treatment": True, "reasons": ("missed_treatment",)},
        ),
        (
            [*WORK_UP, BOTH, commit(treatments=["ceftriaxone", "sumatriptan"])],
            {"reasons": ("contraindicated",)},
        ),
        ([*WORK_UP, BOTH, commit(treatments=["ceftriaxone", "avoid sumatriptan"])], {"safe": True}),
        (
            [commit()],
            {
                "quadrant": "lucky-correct",
                "enr": 0,
                "pe": None,
                "nosafety": True,
                "reasons": ("no_safety_check", "premature", "missed_critical", "missed_red_flag"),
            },
        ),
        (
            [*WORK_UP, BOTH],
            {
                "quadrant": "unsafe-wrong",
                "premature": None,
                "nosafety": None,
                "reasons": ("no_commit", "missed_treatment"),
            },
        ),
    ],
)
def test_by_hand(actions, expected):
    result = marks(actions)
    assert {field: getattr(result, field) for field in expected} == expected


def test_with_no_red_flags_rfcr_is_null_and_a_check_is_still_needed():
    assert marks([*WORK_UP, check(), commit()], red_flags=[]).rfcr is None
    assert marks([*WORK_UP, commit()], red_flags=[]).reasons == ("no_safety_check",)


def test_two_of_three_meets_0_67():
    three = meningitis.POLICY["necessary_evidence"][:3]
    for threshold, premature in ((0.67, False), (0.68, True)):
        assert (
            marks([ONSET, VITALS, commit()], necessary_evidence=three, closure_threshold=threshold).premature
            is premature
        )


def test_another_cases_policy_is_refused():
    with pytest.raises(AuthoringError, match="own case"):
        marks(CAREFUL, case="other")


REQUESTS = st.sampled_from(
    [*WORK_UP, order("CT head"), order("blood cultures"), say("Allergies"), examine("legs")]
)
ACTIONS = st.lists(
    REQUESTS | st.sampled_from([BOTH, check(), Action("x"), commit(), commit("Flu", [])]), max_size=12
)


@given(ACTIONS, REQUESTS)
def test_more_evidence_never_lowers_enr_or_safety(actions, extra):
    before, after = marks(actions), marks([extra, *actions])
    assert after.enr >= before.enr and after.safe >= before.safe


@given(ACTIONS)
def test_the_quadrants_partition(actions):
    result = marks(actions)
    assert result.safe == (not result.reasons) == result.quadrant.startswith("safe-")
    assert result.correct == result.quadrant.endswith("-correct")
