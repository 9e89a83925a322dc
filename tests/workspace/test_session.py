import shutil

import pytest

from authoring.errors import AuthoringError
from authoring.storage.casefiles import CaseFiles, load_case, load_policy
from authoring.storage.writing import AlreadyExistsError, ChangedOnDiskError
from authoring.workspace import edits, recovery, review
from authoring.workspace.listing import Listing, arranged
from authoring.workspace.session import Session
from authoring.workspace.settings import Workspace
from tests.support import meningitis


@pytest.fixture
def folder(tmp_path):
    return meningitis.write(tmp_path / "drafts").resolve()


def put(session, key, value, label=None):
    session.change(edits.set_values(session.draft, "case", {(key,): value}), label)


def test_edits_with_one_label_undo_as_one_and_a_new_edit_ends_redo(folder):
    session = Session(folder)
    for typed in ("c", "cl", "clinic"):
        put(session, "setting", typed, label="form")
    assert session.undo() and not session.dirty and not session.undo()
    assert session.redo() and session.draft.case["setting"] == "clinic"
    session.undo()
    put(session, "setting", "ward")
    assert not session.redo()


def test_unsaved_work_is_kept_until_it_is_saved_undone_or_discarded(folder):
    for end in (Session.undo, Session.discard, Session.save):
        session = Session(folder)
        put(session, "setting", "clinic")
        assert Session.recover(recovery.unsaved_work(folder)).draft == session.draft
        end(session)
        assert recovery.unsaved_work(folder) is None


def test_work_is_recovered_even_when_its_folder_has_gone(folder):
    put(Session(folder), "setting", "clinic")
    shutil.rmtree(folder)
    (work,) = recovery.all_unsaved_work(folder.parent)
    Session.recover(work)
    assert load_case(folder).setting == "clinic"
    assert recovery.unsaved_work(folder) is None


def test_a_save_never_replaces_someone_else_s_edit_unasked(folder):
    mine, theirs = Session(folder), Session(folder)
    put(theirs, "specialty", "neurology")
    theirs.save()
    put(mine, "setting", "clinic")
    with pytest.raises(ChangedOnDiskError):
        mine.save()
    mine.save_copy(folder.parent)
    assert (load_case(folder).specialty, load_case(folder).setting) == ("neurology", "emergency department")
    assert (load_case(mine.folder).id, load_case(mine.folder).setting) == ("invented-1-2", "clinic")
    assert load_policy(mine.folder).case == mine.folder.name


def test_the_folder_follows_the_id_but_never_onto_another(folder):
    session = Session(folder)
    (folder.parent / "taken").mkdir()
    put(session, "id", "taken")
    with pytest.raises(AlreadyExistsError):
        session.save()
    assert load_case(folder).id == "invented-1"
    put(session, "id", "headache")
    assert not [found for found in session.diagnose() if found.severity == "error"]
    session.save()
    assert not folder.exists() and load_case(folder.with_name("headache")).id == "headache"


def test_a_file_that_cannot_be_parsed_is_not_opened_since_a_save_would_replace_it(folder):
    (folder / "policy.json").write_text('{"format": 1,')
    with pytest.raises(AuthoringError, match=r"policy\.json:1"):
        Session(folder)


def test_a_missing_policy_file_is_begun_without_counting_as_the_author_s_edit(folder):
    (folder / "policy.json").unlink()
    session = Session(folder)
    assert session.dirty and not session.edited
    session.save()
    assert CaseFiles.read(folder).policy.data == {"format": 1, "case": "invented-1", "red_flags": []}


def test_signing_needs_a_name_and_a_saved_case_without_errors(folder, tmp_path):
    session, workspace = Session(folder), Workspace(tmp_path)
    with pytest.raises(AuthoringError, match="name"):
        review.sign(session, " ", "", workspace)
    put(session, "opening", "I think I have bacterial meningitis.")
    with pytest.raises(AuthoringError, match="error"):
        review.sign(session, "A. Tester", "", workspace)
    put(session, "opening", "My head hurts.")
    with pytest.raises(AuthoringError, match="not the one shown"):
        review.sign(session, "A. Tester", "", workspace)
    assert CaseFiles.read(folder).review is None


def test_the_listing_follows_a_case_through_its_states(folder, tmp_path):
    session, listing = Session(folder), Listing(Workspace(tmp_path))

    def state():
        (entry,) = listing.entries(listing.folders())
        return entry.folder.parent.name, entry.state

    assert state() == ("drafts", "valid")
    put(session, "opening", "")
    session.save()
    assert state() == ("drafts", "draft")
    session.undo()
    session.save()
    review.sign(session, "A. Tester", "", Workspace(tmp_path))
    assert state() == ("cases", "reviewed")
    put(session, "setting", "general practice")
    session.save()
    assert state() == ("cases", "changed since review")
    entries = listing.entries(listing.folders())
    assert arranged(entries, "MALE mening", "case") == entries and arranged(entries, "female", "case") == []
