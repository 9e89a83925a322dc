import pytest

from tests.support import meningitis
from tests.support.cli import cli
from tests.support.paths import ROOT

CASE = ROOT / "tests" / "language" / "invented" / "chest-pain"


@pytest.mark.parametrize("kind", ["test", "order_test", "Order test", "examine"])
def test_one_request_prints_its_ids_and_notes_the_rest(kind):
    result = cli("resolve", CASE, kind, "ECG, troponin and BNP")
    assert (result.code, result.out, result.err) == (0, "ecg,trop\n", "Not available: BNP\n")


def test_a_file_gives_a_line_a_row(tmp_path):
    table = tmp_path / "requests.tsv"
    table.write_text("kind\trequest\nrespond\tDo you smoke?\nTest.\tMRI head\nexam\t\n\t\n")
    result = cli("resolve", CASE, "--file", table)
    assert (result.code, result.out) == (0, "smoke\n-\n-\n")


def test_a_bad_kind_in_a_file_is_placed_and_nothing_is_printed(tmp_path):
    table = tmp_path / "requests.tsv"
    table.write_text("kind\trequest\ntest\tECG\nlab\tFBC\n")
    result = cli("resolve", CASE, "--file", table)
    assert (result.code, result.out) == (2, "")
    assert 'request 2: "lab" is not a kind' in result.err


@pytest.mark.parametrize("arguments", [[], ["test"], ["test", "ECG", "--file", "x.tsv"]])
def test_it_needs_a_request_or_a_file(arguments):
    result = cli("resolve", CASE, *arguments)
    assert result.code == 2
    assert "Give a kind and a request" in result.err


def test_a_request_over_the_limit_is_named_as_such(tmp_path):
    result = cli("resolve", meningitis.write(tmp_path), "exam", "vital signs " * 200)
    assert result.out == "-\n" and "limit of 2,000" in result.err
