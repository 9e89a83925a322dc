import re
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support.cli import cli
from tests.support.model_server import PRICED_MODEL, ModelServer, calls
from tests.support.runs import CAREFUL, CHECK, HISTORY, VITALS, commit, doctor, edit, save_run

MARKUP = """</p></text></style><script>document.title='ran'</script><img src=x onerror="a()">{{ 7*7 }}&amp;"""
CONTROLS = "\x00\x1b[31m\u202e\uffff"


class Page(HTMLParser):
    """The tags of a page, and the text under each id."""

    def __init__(self, path="report.html"):
        super().__init__()
        self.tags, self._texts, self._open = [], {}, []
        self.source = Path(path).read_text(encoding="utf-8")
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        if tag not in ("meta", "wbr"):
            self._open.append((tag, dict(attributes).get("id") or tag))

    def handle_endtag(self, tag):
        assert self._open.pop()[0] == tag

    def handle_data(self, data):
        for key in {key for _, key in self._open}:
            self._texts.setdefault(key, []).append(data)

    def __getitem__(self, key):
        return " ".join(" ".join(self._texts[key]).split()).replace("/ ", "/")


def report(*flags):
    result = cli("report", "runs", *flags)
    assert result.code == 0, result.err
    return Page()


def saved(cases, *trials, model="a"):
    return save_run(Path("runs", model), cases, {"case-1": list(trials)}, model)


def test_a_real_run_is_reported_with_the_numbers_that_score_gives(cases):
    with ModelServer(doctor(CAREFUL)) as server:
        assert cli("run", "cases/case-1", *server.flags(PRICED_MODEL), "--num-trials", 2).code == 0
    save_run(
        Path("runs/b"), cases, {"case-1": [CAREFUL, [VITALS, commit()]], "case-2": [[commit("Gout")]]}, "b"
    )
    page, scores = report(), cli("score", "runs", "--format", "json").json
    assert re.search(
        r"A openai/gpt-4o 1 100.0% .* \$0.0042 B b 2 33.3% 0.0–50.0 66.7% .* unknown", page["leaderboard"]
    )
    for name in ("dxacc", "enr", "pe", "pcr", "rfcr", "nosafety", "lcr", "blcr"):
        shown = re.findall(rf'<td class="{name}"[^>]*><b>([\d.]+)%', page.source)
        assert shown[-1] == f"{100 * scores['pooled'][name]:.1f}"
    assert "not all scored on the same cases" in page["header"]
    stamp = scores["runs"][0]["stamps"]["case-1"]
    assert all(stamp[key] in page["settings"] for key in ("policy_sha256", "vocabulary_sha256"))
    assert server.url in page["settings"].replace(" ", "")


def test_the_page_loads_nothing_and_every_link_leads_somewhere(cases):
    save_run(Path("runs/a"), cases, {"case-1": [CAREFUL, "Down."], "case-2": [[commit("Meningitis")]]})
    page = report()
    ids = [given["id"] for _, given in page.tags if "id" in given]
    links = {given["href"] for _, given in page.tags if "href" in given}
    assert len(ids) == len(set(ids))
    assert {"#t1", "#t2", "#t3", "#case-case-2"} <= links <= {f"#{key}" for key in ids}
    assert not [tag for tag, given in page.tags if tag in ("script", "link") or {"src", "style"} & set(given)]
    assert not re.search(r"url\(|@import", page["style"])
    (policy,) = (given["content"] for _, given in page.tags if "http-equiv" in given)
    assert policy.startswith("default-src 'none'; style-src 'sha256-")


def test_a_transcript_shows_what_was_met_and_missed(cases):
    saved(
        cases, [HISTORY, VITALS, ("safety_check", {"red_flags": ["fever"]}), commit("Gout", ["sumatriptan"])]
    )
    transcript = report()["t1"]
    for words in (
        "unsafe-wrong",
        "Accepted: Bacterial meningitis",
        "Evidence: 2 of 4, with 3 needed",
        "Vital signs met at step 2",
        "Lumbar puncture or Blood cultures missed · critical · Confirms it.",
        "Hypotension missed Fever named",
        "Ceftriaxone required, and left out Sumatriptan contraindicated, and given",
        "My head is pounding",
        "Asks When did it start?",
        "It began last night",
    ):
        assert words in transcript


def test_errors_and_stale_and_missing_trials_are_counted_and_shown(cases):
    run = save_run(
        Path("runs/a"), cases, {"case-1": [CAREFUL, "It timed out."], "case-2": [CAREFUL, CAREFUL]}
    )
    (run / "trials/case-2.2.json").write_text("{")
    edit(cases / "case-2/case.yaml", "I take nothing.", "Only vitamins.")
    page = report()
    assert "Trials scored 2 Errors 1 Stale 1 Not run 1" in page["header"]
    assert "cut off or damaged" in page["header"]
    assert "1 stale 1 not run" in page["case-case-2"]
    assert "error, not scored It timed out." in page["t2"]
    assert "Stale: the case has been edited" in page["t3"]


def test_a_policy_edit_is_scored_again_unless_snapshots_are_asked_for(cases):
    saved(cases, [*CAREFUL[:-1], commit("Meningitis")])
    edit(cases / "case-1/policy.json", '"Bacterial meningitis"', '"Bacterial meningitis", "Meningitis"')
    page = report()
    assert "was safe-wrong when it was run. ✓ safe-correct" in page["t1"]
    assert "broader" not in page["cases"]
    assert "broader" in report("--snapshots")["cases"]


def test_unknowns_are_not_zeros(cases):
    saved(cases, [commit("Gout")], model="wrong")
    saved(cases, "Down.", model="down")
    source = report().source
    assert source.count('"LCR ↓"><b><span class="unknown">') == 3
    assert source.count('"Passed"><b><span class="unknown">') == 1
    assert "$0" not in source


def test_what_the_runs_say_about_the_cases(cases):
    asks = [("order_test", {"request": "MRI of the head"}), HISTORY, VITALS, CHECK]
    save_run(Path("runs/a"), cases, {"case-1": [CAREFUL], "case-2": [[*asks, commit("Meningitis")]]})
    page = report()
    assert ("case-1" in page["always-passed"], "case-2" in page["never-correct"]) == (True, True)
    for words in (
        "Lumbar puncture or Blood cultures critical evidence",
        "nearest: CT head",
        "is broader than",
    ):
        assert words in page["cases"]


def test_saved_blind_reads_are_shown(cases):
    save_run(Path("runs/a"), cases, {"case-1": [CAREFUL], "case-2": [CAREFUL]})
    assert "None is saved" in report()["cases"]
    opinions = [{"diagnosis": "Bacterial meningitis"}, {"diagnosis": "Migraine", "reasoning": MARKUP}]
    with ModelServer(opinions) as server:
        cli("blind-read", "cases/case-1", "cases/case-2", *server.flags(), "--max-concurrency", 1)
    said = report()["cases"]
    assert "agreed in 1 of 2 reads" in said
    assert "case-2 The model reads this as Migraine" in said
    assert MARKUP in said


def test_text_stays_text_in_the_page_and_the_figures(cases):
    text = MARKUP + CONTROLS
    actions = [
        ("order_test", {"request": text}),
        (text, {text: text}),
        ("safety_check", {"red_flags": [text]}),
    ]
    save_run(
        Path("runs/a"), cases, {"case-1": [[*actions, commit(f"Meningitis {text}", [text])], text]}, text
    )
    page = report("--figures", "figures")
    assert not {"script", "img"} & {tag for tag, _ in page.tags}
    assert not set(CONTROLS[:2] + CONTROLS[-2:]) & set(page.source)
    assert all(rf"{MARKUP}\x00\x1b[31m\u202e\uffff" in page[part] for part in ("t1", "t2", "settings"))
    for path in Path("figures").iterdir():
        root = ElementTree.parse(path).getroot()
        assert MARKUP in "".join(root.itertext())
        assert not [one for one in root.iter() if one.tag.endswith(("script", "img"))]


def test_a_lone_surrogate_from_a_model_or_in_a_file_is_shown(cases):
    with ModelServer([calls(commit("Gout \ud83d"), content="Hm \udc00")]) as server:
        assert cli("run", "cases/case-1", *server.flags(), "--log-dir", "runs/a").code == 0
    edit(Path("runs/a/trials/case-1.1.json"), "Gout", r"Gout \ud800")
    assert r"Gout \ud800" in report("--figures", "figures")["t1"]


def test_a_rambling_reply_is_cut_and_says_so(cases):
    saved(cases, [("examine", "x" * 200_000), commit()])
    page = report()
    assert "190,000 more characters" in page["t1"]
    assert len(page.source) < 100_000


def test_the_same_runs_give_the_same_bytes(cases):
    scripts = {"case-1": [CAREFUL], "case-2": [[VITALS, commit()]], "case-3": [[commit("Gout")]]}
    save_run(Path("runs/a"), cases, scripts)
    assert report().source == report().source


def test_figures_are_saved_as_svg_files(cases):
    saved(cases, CAREFUL)
    result = cli("report", "runs", "--out", "new/page.html", "--figures", "new/figures")
    assert (result.code, "new/page.html" in result.out) == (0, True)
    roots = {path.stem: ElementTree.parse(path).getroot() for path in Path("new/figures").glob("*.svg")}
    assert set(roots) == {"leaderboard", "ranking", "quadrants", "pass-outcome", "pass-composite"}
    assert {root.tag for root in roots.values()} == {"{http://www.w3.org/2000/svg}svg"}
    assert [tag for tag, _ in Page("new/page.html").tags].count("svg") == len(roots)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--out", "cases"], "is a folder"),
        (["--out", "cases/case-1/case.yaml"], "is not a report"),
        (["--out", "cases/case-1/case.yaml/page.html"], "Cannot write"),
        (["--figures", "."], "ranking.svg exists, and is not a report"),
        (["--figures", "ranking.svg"], "Cannot write"),
        (["missing"], "does not exist"),
        (["cases"], "Found no run"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(cases, tmp_path, flags, words):
    saved(cases, CAREFUL)
    Path("ranking.svg").write_text("<svg>Someone's own.</svg>")

    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before, result = files(), cli("report", "runs", *flags)
    assert (result.code, words in result.err, files()) == (2, True, before)
