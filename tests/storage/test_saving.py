import copy
import errno
import os
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring.format.case import Case
from authoring.format.diagnostic import Edit
from authoring.format.fields import apply_edits
from authoring.storage.casefiles import CaseFiles
from authoring.storage.documents import Document
from authoring.storage.writing import (
    AlreadyExistsError,
    ChangedOnDiskError,
    WriteError,
    create_folder,
    write_text,
)
from tests.support import meningitis

TYPED = """\
# top
format: 1
id: a   # beside the id
patient:
    age: '3 years'
    persona:

findings:
# about one
- id: one  # beside one
  name: "Room #4"
  result: |  # on the sign
    Line # not a comment
    two
# about two
-   id: two
    aliases:
      - x  # beside x
      - y
    # inside two
    result: rib #5
- {id: three, result: 07}  # beside three
# the end
"""
COMMENTS = [
    *("# top", "# beside the id", "# about one", "# beside one", "# on the sign", "# about two"),
    *("# beside x", "# inside two", "#5", "# beside three", "# the end"),
]
DOCUMENT = Document.parse(Path("case.yaml"), Case, TYPED)


def edited(*edits):
    return DOCUMENT.with_data(apply_edits(DOCUMENT.data, edits)).text


def test_an_edit_touches_only_its_own_line():
    assert edited(Edit("set", ("id",), "b")) == TYPED.replace("id: a   #", "id: b  #")
    assert edited(Edit("set", ("findings", 1, "result"), "rib #5")) == TYPED.replace("rib #5", "'rib #5'")
    assert edited(Edit("set", ("findings", 1, "aliases", 1), "no")) == TYPED.replace("- y", "- 'no'")


def test_a_new_key_goes_where_the_format_has_it():
    assert edited(Edit("set", ("findings", 0, "kind"), "exam")) == TYPED.replace(
        "  name:", "  kind: exam\n  name:"
    )


def test_comments_move_with_their_finding():
    text = edited(Edit("set", ("findings",), DOCUMENT.data["findings"][::-1]))
    order = ["id: three", "# about two", "id: two", "# inside two", "# about one", "id: one  # beside one"]
    assert [text.index(part) for part in order] == sorted(text.index(part) for part in order)


@settings(max_examples=200)
@given(st.data())
def test_any_edits_keep_every_comment_and_read_back(data):
    new = copy.deepcopy(DOCUMENT.data)
    findings = new["findings"] = data.draw(st.permutations(new["findings"]))[data.draw(st.integers(0, 2)) :]
    for _ in range(data.draw(st.integers(0, 3))):
        finding, key = (
            data.draw(st.sampled_from(findings)),
            data.draw(st.sampled_from(["id", "name", "result"])),
        )
        finding.pop(key, None)
        if data.draw(st.booleans()):
            finding[key] = data.draw(
                st.text(max_size=12) | st.sampled_from(["a: b", "- x", "null", " a #b", "0o7"])
            )
    document = DOCUMENT.with_data(new)
    assert document.data == new
    assert all(comment in document.text for comment in COMMENTS)


@given(st.text() | st.sampled_from(["no", "1:40", "07", "5.10", "rib #5", "~", "1e3"]))
def test_written_text_is_text_for_any_yaml_reader(text):
    document = Document.of(Path("case.yaml"), Case, {"opening": text, "findings": [{"aliases": [text]}]})
    assert (
        document.data == yaml.safe_load(document.text) == {"opening": text, "findings": [{"aliases": [text]}]}
    )


def test_save_never_overwrites_an_outside_change(tmp_path):
    folder = meningitis.write(tmp_path)
    mine = CaseFiles.read(folder).with_data({**meningitis.CASE, "opening": "Mine"})
    theirs = (folder / "policy.json").read_text().replace("0.75", "1")
    (folder / "policy.json").write_text(theirs)
    with pytest.raises(ChangedOnDiskError, match=r"policy\.json"):
        mine.save()
    assert CaseFiles.read(folder).case.data == meningitis.CASE
    assert mine.save(overwrite=True).case.data["opening"] == "Mine"


def test_a_full_disk_on_the_second_file_changes_neither(tmp_path, monkeypatch):
    folder = meningitis.write(tmp_path)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    flushes = iter([None, OSError(errno.ENOSPC, "No space left on device")])

    def fsync(descriptor):
        if failure := next(flushes):
            raise failure

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(WriteError, match="Free some space"):
        CaseFiles.read(folder).with_data({"format": 1}, {"format": 1}).save()
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_writing_keeps_a_files_mode_and_its_link(tmp_path):
    (tmp_path / "real").write_text("old")
    (tmp_path / "real").chmod(0o640)
    (tmp_path / "link").symlink_to("real")
    write_text(tmp_path / "link", "new")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").read_text() == "new"
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o640


def test_a_folder_is_created_whole_and_never_over_another(tmp_path):
    create_folder(tmp_path / "new", {"a/b.txt": "one"})
    with pytest.raises(AlreadyExistsError):
        create_folder(tmp_path / "new", {"a/b.txt": "two"})
    assert (tmp_path / "new/a/b.txt").read_text() == "one"
    assert [path.name for path in tmp_path.iterdir()] == ["new"]
