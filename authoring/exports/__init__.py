"""Checked cases, laid out for other harnesses."""
