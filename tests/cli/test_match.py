import pytest

from tests.support.cli import cli


def verdicts(tmp_path, data):
    (tmp_path / "pairs.tsv").write_bytes(data if isinstance(data, bytes) else data.encode())
    result = cli("match", "--file", tmp_path / "pairs.tsv")
    assert (result.code, result.err) == (0, "")
    lines = [line.split("\t") for line in result.out.splitlines()]
    assert all(len(cells) == 2 and ": " in cells[1] for cells in lines)
    return [cells[0] for cells in lines]


def test_one_pair():
    result = cli("match", "Pulmonary embolism", "Most likely PE")
    assert (result.code, result.out) == (0, 'match\tabbreviation: "PE" stands for "Pulmonary embolism"\n')
    result = cli("match", "Pulmonary embolism", "")
    assert (result.code, result.out) == (0, "no_match\tempty: there is no answer\n")


@pytest.mark.parametrize(
    "data",
    [
        "accepted\tanswer\nGout\tgout\nGout\tAsthma\n",
        "\ufeffaccepted\tanswer\r\nGout\tgout\r\n\r\nGout\tAsthma",
        "accepted\tanswer\nGout\tgout\nGout\tAsthma\n".encode("utf-16"),
        "Trial answers\n\nlabel\t Answer \tACCEPTED\nx\tgout\tGout\ny\tAsthma\tGout\n",
        '"accepted"\t"answer"\n"Gout"\t"Diagnosis:\n""gout"""\n"Gout"\t"Asthma"\n',
        'accepted\tanswer\nGout\t"gout\nGout\tAsthma"\n',
        'accepted\tanswer\nGout\t"Gout" it is\nGout\t\n',
        "accepted\tanswer\nGout\tgout\nGout\n",
        "accepted\tanswer\nGout\tgout\n\tgout\n",
        'accepted,answer\nGout,"gout, acute"\nGout,Asthma\n',
        "accepted;answer\nGout;gout\nGout;Asthma\n",
    ],
)
def test_a_table_as_people_save_it_gives_a_line_a_row(tmp_path, data):
    assert verdicts(tmp_path, data) == ["match", "no_match"]


def test_a_huge_cell_is_one_row(tmp_path):
    assert verdicts(tmp_path, f"accepted\tanswer\nGout\t{'x' * 200_000}\nGout\tgout") == ["no_match", "match"]


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", "is empty"),
        (b"accepted\treply\nGout\tgout", "no header with the columns accepted and answer"),
        (b"accepted\tanswer\tanswer\n", "two columns named answer"),
        (b"\xff\xfe\x00\xd8\x00\xd8a", "not readable text"),
    ],
)
def test_a_table_that_cannot_be_used_is_refused(tmp_path, data, problem):
    (tmp_path / "pairs.tsv").write_bytes(data)
    result = cli("match", "--file", tmp_path / "pairs.tsv")
    assert (result.code, result.out) == (2, "")
    assert problem in result.err


@pytest.mark.parametrize("arguments", [[], ["Gout"], ["Gout", "gout", "--file", "pairs.tsv"]])
def test_it_needs_a_pair_or_a_file(arguments):
    result = cli("match", *arguments)
    assert result.code == 2
    assert "either an accepted diagnosis and an answer, or --file" in result.err


def test_escape_codes_stay_text():
    assert "\x1b" not in cli("match", "Gout", "\x1b[31masthma").out


def test_the_workspace_vocabulary_is_used(tmp_path, monkeypatch):
    (tmp_path / "vocabulary").mkdir()
    (tmp_path / "vocabulary" / "diagnoses.tsv").write_text("name\tsynonyms\ngout\tdisease of kings\n")
    assert cli("match", "Gout", "The disease of kings").out.startswith("no_match")
    monkeypatch.chdir(tmp_path)
    assert cli("match", "Gout", "The disease of kings").out.startswith("match\tsynonym")
