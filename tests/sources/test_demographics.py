import json

import pytest

from authoring.sources.specialty import named_specialty, specialties
from authoring.sources.tables import table
from tests.support.records import pmc_row, read


def record(tmp_path, text, **columns):
    return read(tmp_path, json.dumps([pmc_row(patient=text, **{"age": None, "gender": None} | columns)]))[0]


@pytest.mark.parametrize(
    ("text", "age", "sex"),
    [
        ("A fifty-one year old gentleman fell.", "51 years", "male"),
        ("A 2-year-4-month-old girl limped.", "2 years 4 months", "female"),
        ("A two-and-a-half-year-old boy, born to a 30-year-old woman, coughed.", "2.5 years", "male"),
        ("This is a case of a 3-day-old infant. He fed poorly.", "3 days", "male"),
        ("45 yo F with a headache.", "45 years", "female"),
        ("After a 2-year history of cough, a man aged 70 came.", "70 years", "male"),
        ("Asthmatic since age 6, this 19-year-old woman wheezed.", "19 years", "female"),
        ("A 68-year-old male, born to farmers, had a fever.", "68 years", "male"),
        ("A 34-year-old mother of two said that she was tired.", "34 years", "female"),
        ("The baby was born at 31 weeks to a 29-year-old woman. He was blue.", "0 days", "male"),
        ("患儿，女，3岁11个月，发热2天。", "3 years 11 months", "female"),
        ("患儿男，8个月，咳嗽3天。", "8 months", "male"),
        ("The patient, born in Quito, had coughed for 3 weeks.", None, None),
    ],
)
def test_age_and_sex_come_from_the_text(tmp_path, text, age, sex):
    found = record(tmp_path, text)
    assert (found.age, found.sex) == (age, sex)


@pytest.mark.parametrize(
    ("text", "listed", "age"),
    [
        ("A boy was born at term to a 32-year-old mother.", "[[32.0, 'year']]", "0 days"),
        ("A boy was born at term, and seen much later.", "[[4.0, 'year']]", "4 years"),
        ("The mother, 34 years old, had a scan.", "[[34.0, 'year']]", None),
        ("A boy limped.", "[[1.0, 'year'], [2.0, 'month']]", "1 year 2 months"),
        ("A boy limped.", "[[999.0, 'year']]", None),
        ("A boy limped.", "__import__('os')", None),
    ],
)
def test_the_age_column_is_checked(tmp_path, text, listed, age):
    assert record(tmp_path, text, age=listed).age == age


@pytest.mark.parametrize(
    ("title", "text", "specialty"),
    [
        ("Myocarditis after a cold", "A 30-year-old man had a cough.", "cardiology"),
        ("Myocarditis after a cold", "A 3-year-old boy had a cough.", "paediatrics"),
        ("", "A 30-year-old man had blurred vision in one eye.", "ophthalmology"),
        ("A puzzle", "A 30-year-old man felt odd.", "general medicine"),
    ],
)
def test_a_specialty_is_inferred(tmp_path, title, text, specialty):
    assert record(tmp_path, text, title=title).specialty == specialty


def test_specialties_have_other_names():
    typed = ["Pediatrics", "ENT", "cardio", "心血管内科", "o", "astrology"]
    assert [named_specialty(name) for name in typed] == [
        *("paediatrics", "otolaryngology", "cardiology", "cardiology"),
        *(None, None),
    ]


def test_the_tables_agree():
    assert {row["specialty"] for row in table("medchain-departments")} <= set(specialties())
    words = [word for row in table("specialties") for word in row["words"].split()]
    assert len(words) == len(set(words))
