import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.drafting.sentences import Span, split_at, split_sentences
from authoring.drafting.wording import tidy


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


def test_text_with_no_full_stop_is_cut_between_words():
    text = "word " * 1000
    spans = split_sentences(text)
    assert max(end - start for start, end in spans) <= 1500
    assert " ".join(span.of(text) for span in spans) == text.strip()


@pytest.mark.parametrize(
    ("part", "sentence"),
    [
        ("and a low pH,", "A low pH."),
        ("pH 7.1", "pH 7.1."),
        ("CT on 3 May 2021 showed a cyst (white arrow).", "CT showed a cyst."),
        ("上腹压痛，", "上腹压痛。"),
        ("上腹压痛。", "上腹压痛。"),
    ],
)
def test_a_part_is_tidied_into_a_sentence(part, sentence):
    assert tidy(part) == sentence
