from authoring.format.usage import Usage


def test_an_unknown_cost_is_never_shown_as_free():
    assert str(Usage(1, 10, 5, 0.5)) == "15 tokens, $0.5000"
    assert str(Usage(1, 10, 5, 0.5) + Usage(1, 1, 1, None)) == "17 tokens, cost unknown"
    assert "$" not in str(Usage())
