import pytest

from authoring.language.negation import HEDGE, HISTORY, NEGATION, clauses


def governed(cues, marked):
    start, end = marked.index("["), marked.index("]") - 1
    return cues.govern(marked.replace("[", "").replace("]", ""), start, end)


@pytest.mark.parametrize(
    "text",
    [
        "No [fever]",
        "no fever, [cough] or rash",
        "No fever, cough, or [rash].",
        "She denies fever, [cough], rash",
        "He doesn’t have [asthma]",
        "[Pneumonia] was ruled out",
        "[Fever]: none",
        "no evidence of acute [appendicitis]",
        "findings not consistent with [sepsis]",
        "no_[hypoxia]",
    ],
)
def test_negated(text):
    assert governed(NEGATION, text)


@pytest.mark.parametrize(
    "text",
    [
        "No fever but [cough]",
        "No fever. [Cough]",
        "no fever, [hypotension]",
        "no fever and has a [cough]",
        "not only [fever]",
        "cannot rule out [sepsis]",
        "[sepsis] cannot be excluded",
        "[Pneumonia], no effusion",
        "[hypotension] not responding to fluids",
        "a knot [pain]",
    ],
)
def test_not_negated(text):
    assert not governed(NEGATION, text)


def test_doubt_and_history():
    assert governed(HEDGE, "monitor for [sepsis]")
    assert governed(HEDGE, "[sepsis] cannot be excluded")
    assert governed(HISTORY, "history of [stroke]")
    assert not governed(HISTORY, "a 3-day history of [fever]")


def test_clauses():
    text = "Temp 38.5; no rash but a cough."
    assert [text[start:end].strip() for start, end in clauses(text)] == ["Temp 38.5", "no rash", "a cough"]
