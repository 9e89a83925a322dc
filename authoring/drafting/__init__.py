"""Turning a record into a draft case, by rules or by a model."""

REPAIRS = 2
"""How many times a model may be asked to mend its draft."""
