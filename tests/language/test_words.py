import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.language.words import Phrases, fold, tokens, words, written


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Haemorrhages", "hemorrhage"),
        ("oedema", "edema"),
        ("diarrhoea", "diarrhea"),
        ("dyspnoea", "dyspnea"),
        ("tumours", "tumor"),
        ("goitre", "goiter"),
        ("nebulisers", "nebulizer"),
        ("catheterisation", "catheterization"),
        ("leucocytes", "leukocyte"),
        ("Crohn’s", "crohns"),
        ("Graves' disease", "Grave's disease"),
        ("Guillain-Barré", "guillain barre"),
        ("Sjo\u0308gren", "Sjogren"),
        ("βhCG", "beta-hcg"),
        ("chest_x_ray", "Chest X-rays"),
        ("naevi", "nevus"),
        ("allergies", "allergy"),
        ("petechiae", "petechia"),
        ("abscesses", "abscess"),
        ("headaches", "headache"),
        ("toes", "toe"),
        ("doesn't", "not"),
        ("SpO₂", "spo2"),
    ],
)
def test_spellings_of_one_word_fold_alike(one, other):
    assert words(one) == words(other)


@pytest.mark.parametrize(("one", "other"), [("four", "for"), ("AIDS", "aid"), ("ms", "m"), ("toe", "te")])
def test_different_words_stay_apart(one, other):
    assert fold(one) != fold(other)


def test_numbers_part_from_their_units_but_not_from_names():
    assert words("B12 2.5mg") == ("b12", "2.5", "mg")


@given(st.text())
def test_every_way_of_cutting_agrees(text):
    found = tokens(text)
    assert tuple(token.word for token in found) == words(text)
    assert [text[token.start : token.end] for token in found] == written(text)


def test_phrases_prefer_the_longest():
    phrases = Phrases([("chest", 1), ("chest pain", 2), ("pain", 3), ("Chest pains", 4)])
    assert list(phrases.find(words("pain, chest pain and chest"))) == [
        (0, 1, [3]),
        (1, 3, [2, 4]),
        (4, 5, [1]),
    ]
    assert phrases.get(["chest"]) == [1]
