"""What holds for any draft, however broken."""

import copy
from functools import partial
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from authoring.language.vocabulary import load_vocabulary
from authoring.storage.casefiles import CaseFiles
from authoring.validation.engine import check, structure_errors
from authoring.validation.families import privacy
from authoring.validation.repair import repair
from tests.support import meningitis
from tests.support.linting import faults
from tools import bench_mutations

diagnose = partial(check, vocabulary=load_vocabulary())


def paths(data, above=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*above, key)
        if isinstance(value, dict | list):
            yield from paths(value, (*above, key))


WHOLE = dict(zip(("case", "policy"), meningitis.data(), strict=True))
WHOLE["case"]["source"] = {"dataset": "d", "record": "1", "decision_point": 9}
WHOLE["case"]["findings"][0].update(spans=[[0, 5]], aliases=["start"], added=False)
WHOLE["policy"]["waivers"] = [{"rule": "no-red-flags", "reason": "None."}]
ODD = [
    None,
    "",
    " ",
    "?",
    "F",
    "()",
    "7",
    "(Fig. 1) &amp; x",
    "无",
    0,
    -1,
    2.5,
    True,
    [],
    ["a", "a"],
    [[]],
    {},
    [{}],
]
CHANGES = st.tuples(
    st.sampled_from([path for path in paths(WHOLE) if path[1:]]), st.sampled_from([*ODD, ...])
)


@given(st.lists(CHANGES, min_size=1, max_size=6))
def test_no_draft_stops_a_check_and_repairs_are_idempotent(changes):
    data = copy.deepcopy(WHOLE)
    for path, value in changes:
        if path in set(paths(data)):
            parent = data
            for key in path[:-1]:
                parent = parent[key]
            if value is ...:
                del parent[path[-1]]
            else:
                parent[path[-1]] = copy.deepcopy(value)
    files = CaseFiles.of(Path("invented-1"), data["case"], data["policy"], "# Mine.\n")
    mended, _ = repair(files, diagnose)
    found = diagnose(files, source_text="A short source.") + diagnose(mended)

    assert [each for each in found if each.rule == "check-failed"] == []
    assert repair(mended, diagnose) == (mended, [])
    assert mended.case.text.startswith("# Mine.\n")
    if not structure_errors(files, load_vocabulary()):
        files.require()


def test_a_check_that_stops_hides_no_other(monkeypatch):
    monkeypatch.setattr(privacy, "_IDENTIFIERS", None)
    assert faults(case={"opening": "TODO"}) == ["check-failed", "placeholder"]


def test_the_mutation_benchmark_counts_catches_and_misses(tmp_path, monkeypatch):
    monkeypatch.setitem(bench_mutations.MUTATIONS, "harmless", ("placeholder", lambda mutant: None))
    counts, misses = bench_mutations.run([meningitis.write(tmp_path)], seed=1)
    assert sum(count["caught"] for count in counts.values()) >= 25
    assert [miss.split(": ")[1] for miss in misses] == ["harmless"]
    assert (counts["misspelt key"]["schema"], counts["dangling id"]["schema"]) == (1, 0)
