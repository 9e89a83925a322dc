import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from authoring.errors import AuthoringError
from authoring.sources import index as index_module
from authoring.sources import index_building
from authoring.sources.index import CancelledError, Query, open_index
from authoring.sources.reading import read_records
from authoring.sources.suitability import assess
from tests.support.cli import cli
from tests.support.records import as_csv, medchain_case, pmc_row, save

ROWS = [
    pmc_row(1, "A 9-year-old spayed female cat had chest pain."),
    pmc_row(2, "A 70-year-old man presented with pain in the back and a tight chest.", age="70", gender="M"),
    pmc_row(3, "A 28-year-old woman presented with chest pain and haemoptysis."),
    pmc_row(4, "A 28-year-old woman fainted.", title="Chest pain from Ménière's myocarditis"),
    pmc_row(5, "A 3-month-old girl presented with a tumor.", age="3 months"),
]


@pytest.fixture
def dataset(tmp_path):
    return save(tmp_path, as_csv(ROWS), "records.csv")


def found(index, query, **paging):
    return [int(hit.record.id[6]) for hit in index.search(query, **paging).hits]


def builds(path):
    shares = []
    open_index(path, progress=shares.append)
    return shares


def test_titles_come_first_then_phrases_then_words_then_skipped_records(dataset):
    index = open_index(dataset)
    assert found(index, Query("chest pain")) == [4, 3, 2, 1]
    assert found(index, Query("chest pain", usable_only=True)) == [4, 3, 2]
    assert [found(index, Query("chest pain"), limit=1, offset=at) for at in range(5)] == [
        [4],
        [3],
        [2],
        [1],
        [],
    ]


def test_no_query_lists_by_score(dataset):
    scores = [hit.suitability.score for hit in open_index(dataset).search(Query()).hits]
    assert scores == sorted((assess(record).score for record in read_records(dataset)), reverse=True)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (Query('"chest pain"'), {1, 3, 4}),
        (Query("HEMOPTYSIS"), {3}),
        (Query("tumours"), {5}),
        (Query("meniere’s"), {4}),
        (Query("9000002-1"), {2}),
        (Query('tumor* (girl) "presented'), {5}),
        (Query("tumor OR haemoptysis"), set()),
        (Query(sex="M"), {2}),
        (Query(max_age=0), {5}),
        (Query(min_age=9, max_age=69), {1, 3, 4}),
        (Query("pain", min_age=70, max_age=199), {2}),
        (Query(specialty="Pediatrics", sex="female", usable_only=True), {5}),
        (Query(specialty="cardio"), {4}),
    ],
)
def test_words_and_filters(dataset, query, expected):
    assert set(found(open_index(dataset), query)) == expected


@pytest.mark.parametrize(
    ("text", "matches"), [("阑尾", 1), ("痛", 1), ("反跳痛，恶心", 1), ("尾阑", 0), ("MRI未", 1)]
)
def test_chinese_words_of_any_length(tmp_path, text, matches):
    index = open_index(save(tmp_path, json.dumps({"7_一例": medchain_case()})))
    assert index.search(Query(text)).matches == matches


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(st.sampled_from("\"'*^:()-+{}\\%_;\0\ud800“ ") | st.characters()))
def test_punctuation_is_never_query_syntax(dataset, noise):
    assert set(found(open_index(dataset), Query(f"haemoptysis {noise[:40]}"))) <= {3}


def test_counting_stops_but_paging_does_not(dataset, monkeypatch):
    monkeypatch.setattr(index_module, "COUNT_LIMIT", 2)
    index = open_index(dataset)
    page = index.search(Query("the"), limit=1)
    assert (page.matches, page.exact) == (2, False)
    assert sorted(n for at in range(5) for n in found(index, Query("the"), limit=1, offset=at)) == [
        1,
        2,
        3,
        4,
        5,
    ]


def test_a_whole_record_is_fetched_by_id_from_any_thread(tmp_path):
    path = save(tmp_path, json.dumps({"7_一例": medchain_case(**{"【诊治过程】": None})}))
    [record] = read_records(path)
    index = open_index(path)
    with ThreadPoolExecutor() as pool:
        hit = pool.submit(index.get, "7").result()
    assert (hit.record, hit.suitability, index.get("8")) == (record, assess(record), None)


def test_the_index_is_built_once_and_again_when_stale(dataset, monkeypatch):
    shares = builds(dataset)
    assert shares == sorted(shares) and shares[-1] == 1
    assert not builds(dataset)
    dataset.write_bytes(dataset.read_bytes().replace(b"tumor", b"fever"))
    assert found(open_index(dataset), Query("fever")) == [5]
    monkeypatch.setattr(index_building, "VERSION", -1)
    assert builds(dataset)
    open_index(dataset).file.write_bytes(b"damaged")
    assert builds(dataset)


def test_two_builders_build_once(dataset):
    with ThreadPoolExecutor() as pool:
        assert sum(1 in shares for shares in pool.map(builds, [dataset] * 2)) == 1


def test_cancelling_leaves_the_old_index_and_nothing_else(dataset):
    old = open_index(dataset)
    dataset.write_text(as_csv(ROWS[:2]), encoding="utf-8")
    shares = []
    with pytest.raises(CancelledError):
        open_index(dataset, progress=shares.append, cancelled=lambda: len(shares) > 1)
    assert len(found(old, Query())) == 5
    assert not list(old.file.parent.glob("*.part"))
    assert open_index(dataset).records == 2


def test_the_index_of_a_deleted_file_is_dropped(dataset):
    old = open_index(dataset)
    open_index(dataset.rename(dataset.with_name("moved.csv")))
    assert not old.file.exists()


def test_a_cache_that_cannot_be_written_is_named(dataset, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(dataset))
    with pytest.raises(AuthoringError, match=r"could not be written.*XDG_CACHE_HOME"):
        open_index(dataset)


def test_the_command_marks_records_in_the_pool(dataset, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "drafts" / "mine").mkdir(parents=True)
    save(tmp_path / "drafts" / "mine", "source: {dataset: PMC-Patients, record: 9000003-1}", "case.yaml")
    result = cli("search", dataset, "chest", "pain", "--format", "json").json
    assert [record["case"] for record in result["records"]] == [None, "mine", None, None]
    assert (result["matches"], result["records"][3]["skip_reason"]) == (4, "The patient is an animal.")
    text = cli("search", dataset, "chest pain", "--limit", 2).out
    assert "[in the pool as mine]" in text and "1 to 2 of 4" in text and "--offset 2" in text


def test_the_command_reports_bad_rows_and_shows_text_as_text(tmp_path):
    path = save(tmp_path, as_csv([pmc_row(1, title="[bold]x[/] \x1b]0;y\x07"), pmc_row(2, patient="")]))
    result = cli("search", path)
    assert result.code == 0 and "row 3: has no patient text" in result.err
    assert "[bold]x[/]" in result.out and "\x1b" not in result.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["***"], "has no words"),
        ([" ".join(map(str, range(99)))], "longer than"),
        (["--sex", "x"], "not a sex"),
        (["--specialty", "astrology"], "Use one of: cardiology"),
        (["--min-age", 50, "--max-age", 40], "No age is from 50 to 40"),
        (["--pool", "nowhere"], "no such folder"),
    ],
)
def test_the_command_explains_a_wrong_query(dataset, arguments, message):
    result = cli("search", dataset, *arguments)
    assert result.code == 2 and message in result.err
