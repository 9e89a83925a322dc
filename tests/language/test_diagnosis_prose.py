import re

import pytest

from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.vocabulary import load_vocabulary


@pytest.fixture(scope="module")
def matcher():
    return load_vocabulary().index(DiagnosisMatcher)


@pytest.mark.parametrize(
    ("diagnosis", "marked"),
    [
        ("Pulmonary embolism", "Filling defects, consistent with {pulmonary emboli}. No previous {!PE}."),
        ("Pulmonary embolism", "pe; PE: unremarkable; PE teacher; a {blood clot in the lung}"),
        ("Myocardial infarction", "My {heart attack}; inferior {STEMI}; {!MI} was ruled out"),
        ("Acute appendicitis", "Is it {APPENDICITIS}?"),
        ("Acute pancreatitis", "Known chronic pancreatitis."),
        ("Severe community-acquired pneumonia", "CAP refill 2 s; a cap; treated for {CAP}"),
        ("Multiple sclerosis", "QRS 90 ms, 90 MS, Ms Smith, has {MS}"),
        ("Acute lymphoblastic leukaemia", "All fine, all normal, ALL SYSTEMS NORMAL, typical of {ALL}"),
        ("Rheumatoid arthritis", "98% on RA, {RA} flare"),
        ("Aortic stenosis", "Severe {AS}, as expected"),
        ("Spinal muscular atrophy", "Smooth muscle actin (SMA) was seen. SMA was strong."),
        ("Crohn's disease", "my {Crohn's} is back"),
        ("Guillain-Barré syndrome", "I have {Guillain-Barre}"),
        ("Cushing syndrome", "Cushing's triad"),
        ("Down syndrome", "I sat down. Down it went."),
        ("Hypertension", "pulmonary hypertension"),
        ("Yellow fever", "fever and yellow sputum; fever, yellow eyes"),
        ("Gout", "pseudogout, pseudo-gout, gout-like"),
        ("Influenza", "had the flu jab; flu-like; {Influenza} A positive"),
        ("Left ovarian torsion", "{torsion of the ovary}"),
        ("Type 2 diabetes", "diabetes 2 years; {diabetes mellitus, type 2}; {type II diabetes}"),
        ("Hand, foot and mouth disease", "{hand foot and mouth disease}"),
        ("Iron deficiency anaemia due to colon cancer", "iron deficiency anaemia; {carcinoma of the colon}"),
        ("Posterior hip dislocation", "{posterior dislocation of the right hip}"),
        ("Deep vein thrombosis", "I have a {clot in my leg}, and a burst appendix"),
        ("Asthma", "at the {asthma} clinic"),
        ("Zorblat wobble", "a {Zorblat's wobble}"),
    ],
)
def test_mentions(matcher, diagnosis, marked):
    """Braces mark each mention, and `!` a negated one."""
    text = re.sub(r"\{!?|\}", "", marked)
    found = [("!" * m.negated, text[m.start : m.end]) for m in matcher.mentions(diagnosis, text)]
    assert found == re.findall(r"\{(!?)(.*?)\}", marked)


def test_every_everyday_name_is_a_mention_of_its_disease(matcher):
    missed = [
        (row["name"], name)
        for row in load_vocabulary().rows("diagnoses")
        for name in (row["name"], *row.items("synonyms"))
        if not matcher.mentions(row["name"], f"They told me about {name} on Monday.")
    ]
    assert missed == []


def test_find_all_gives_preferred_names(matcher):
    text = (
        "Known T2DM and whooping cough, no heart attack. Facial droop, pale, cold, swollen; pituitary normal."
    )
    assert [(text[m.start : m.end], m.name, m.negated) for m in matcher.find_all(text)] == [
        ("T2DM", "type 2 diabetes mellitus", False),
        ("whooping cough", "pertussis", False),
        ("heart attack", "myocardial infarction", True),
    ]
