import pytest

from authoring.text import decode


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("It was 38.5 °C, with 9 × 10^9/L and 5 µg.", "gb18030"),
        ("The patient’s pain – since Monday – was “dull”.", "gb18030"),
        ("Ménière disease", "gb18030"),
        ("男，49岁，上腹痛。", "gb18030"),
        ("It was 38.5 °C after 5 µg.", "cp1252"),
        ("The patient’s Sjögren syndrome", "cp1252"),
        ("Ménière disease, São João, infecção", "cp1252"),
    ],
)
def test_an_encoding_is_told_from_its_rival(text, encoding):
    assert decode(text.encode(encoding)) == text
