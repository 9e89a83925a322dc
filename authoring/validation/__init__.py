"""Proving a case: rules, probes, repairs and reports."""
