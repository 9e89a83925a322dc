import json
from pathlib import Path

import pytest

from authoring.language.vocabulary import load_vocabulary
from authoring.runs.blind_read import saved_blind_reads
from authoring.storage.casefiles import CaseFiles
from tests.support.cli import cli
from tests.support.model_server import ModelServer, failure
from tests.support.runs import RESULTS, edit

RIGHT = {"diagnosis": "Bacterial meningitis"}


def read(script, path="cases/case-1", *flags):
    with ModelServer(script) as server:
        return cli("blind-read", path, *server.flags(), "--max-concurrency", 1, *flags), server.requests


def test_the_model_sees_every_finding_and_nothing_of_the_policy(pool):
    result, (request,) = read([RIGHT])
    sent = json.dumps(request, ensure_ascii=False)
    assert (result.code, "case-1: agrees" in result.out) == (0, True)
    assert all(result in sent for result in RESULTS.values())
    assert not [word for word in ("mening", "Migraine", "Ceftriaxone", "infectious") if word in sent]


@pytest.mark.parametrize(
    ("opinion", "outcome", "words"),
    [
        ({"diagnosis": "Migraine"}, "disagrees", "The policy rejects that"),
        ({"diagnosis": "Gout"}, "disagrees", "reads this as Gout, not Bacterial meningitis"),
        ({"diagnosis": "Asthma"}, "disagrees", "as coexisting"),
        ({**RIGHT, "also_fits": ["Influenza"]}, "ambiguous", "fits Influenza as well"),
        ({**RIGHT, "also_fits": ["Asthma"]}, "agrees", "also reads this as"),
    ],
)
def test_disagreement_is_shown(pool, opinion, outcome, words):
    edit(pool / "case-1/policy.json", '"rejected_', '"coexisting_diagnoses": ["Asthma"], "rejected_')
    result, _ = read([opinion], "cases/case-1", "--format", "json")
    (row,) = result.json["cases"]
    assert (row["outcome"], result.code) == (outcome, int(outcome != "agrees"))
    assert words in row["message"]


def test_a_read_is_kept_and_follows_the_policy_until_the_case_changes(pool):
    def outcomes():
        case, policy = CaseFiles.read(pool / "case-1").require()
        return [
            (one.model, one.outcome)
            for one in saved_blind_reads(Path("runs"), case, policy, load_vocabulary())
        ]

    read([{"diagnosis": "Brain fever"}])
    assert outcomes() == [("openai/scripted", "disagrees")]
    edit(pool / "case-1/policy.json", '"Bacterial meningitis"', '"Bacterial meningitis", "Brain fever"')
    assert outcomes() == [("openai/scripted", "agrees")]
    edit(pool / "case-1/case.yaml", "last night", "today")
    assert outcomes() == []


def test_an_empty_reply_is_never_agreement(pool):
    result, _ = read(["", "{}", '{"diagnosis": " "}', RIGHT], "cases", "--format", "json")
    assert (result.code, [row["outcome"] for row in result.json["cases"]]) == (2, ["error", "agrees"])


def test_a_broken_case_does_not_hide_the_others(pool):
    edit(pool / "case-1/case.yaml", "opening:", "openin:")
    result, _ = read([RIGHT], "cases")
    assert "case-1: error" in result.out
    assert "case-2: agrees" in result.out


def test_a_wrong_key_stops_at_once(pool):
    result, requests = read([failure(401)], "cases")
    assert (result.code, len(requests)) == (2, 1)
    assert "OPENAI_API_KEY" in result.err
