"""Marks a trajectory against a policy, and sums the marks up over a run."""
