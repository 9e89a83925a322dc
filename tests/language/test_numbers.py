import pytest

from authoring.language.numbers import unsupported_numbers


@pytest.mark.parametrize(
    ("retelling", "source"),
    [
        ("SpO2 89%, pulse 118", "pulse was 118 and saturation 89%"),
        ("For 2 weeks", "a two-week history"),
        ("For 48 hours", "Forty-eight hours earlier"),
        ("White cells 7.8 × 10^9/L", "WBC 7.80 × 109/L"),
        ("White cells 5.5 × 10⁹/L", "WBC5.5×109/L"),
        ("D-dimer 4,200", "D-dimer 4200"),
        ("D-dimer 4,200.", "D-dimer 4200"),
        ("Platelets 90,000/mm³.", "platelets 90000 per cubic millimetre"),
        ("Platelets 90 (10⁹/L), BMI 31 kg/m^2, normal B12.", "platelets 90, BMI 31"),
        ("Potassium 3.1", "potassium 3,1 mmol/L"),
        ("Vomited 2 times in 15 days; power grade 3", "十五天内呕吐两次，肌力Ⅲ级"),
        ("Temperature 38.6", "体温３８.６度"),
        ("C3 0.52 g/L, free T4 11.2 pmol/L, PaO2 61", "C30.52g/L，FT411.2pmol/L，PaO261mmHg"),
    ],
)
def test_the_same_number_in_another_form_is_supported(retelling, source):
    assert unsupported_numbers(retelling, source) == []


def test_changed_and_invented_numbers_are_listed():
    assert unsupported_numbers("BP 120/80, Hb 10, CRP 15", "BP 120/70, Hb 10.7, CRP 156") == [
        "80",
        "10",
        "15",
    ]
