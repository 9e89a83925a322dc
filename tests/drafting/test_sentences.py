import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.drafting.sentences import Span, split_at, split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["Hb was 10.7 g/dL.", "She was pale."],
        ["Cultures grew S. aureus and E. coli.", "He saw Dr. Grey (Fig. 2)."],
        ["It was given i.v. Ceftriaxone followed."],
        ["It was given twice daily, i.e. 2 g b.i.d.", "The fever settled."],
        ["He had vitamin D.", "pH was 7.2.", "24 hours later he woke."],
        ["Was it MS?", "It was not."],
        ["患者发热3.5天。", "无咳嗽！"],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(sentences):
    text = " ".join(sentences)
    assert [span.of(text) for span in split_sentences(text)] == sentences


def test_a_line_break_ends_a_sentence_and_a_list_number_does_not():
    text = "History\n1. Cough\n\nExamination"
    assert [span.of(text) for span in split_sentences(text)] == ["History", "1. Cough", "Examination"]


@given(st.text("aB1 .?\n(。)"))
def test_sentences_are_in_order_and_lose_no_letter(text):
    spans = split_sentences(text)
    assert all(one.end <= other.start for one, other in pairwise(spans))
    assert re.findall(r"\w", "".join(span.of(text) for span in spans)) == re.findall(r"\w", text)


def test_brackets_stay_whole_unless_they_never_close():
    def parts(text):
        return [span.of(text) for span in split_at(re.compile(", "), text, Span(0, len(text)))]

    assert parts("CRP 9 (normal, <5), ESR 4") == ["CRP 9 (normal, <5)", "ESR 4"]
    assert parts("CRP 9 (normal, ESR 4") == ["CRP 9 (normal", "ESR 4"]
