"""Scores, transcripts and runs, laid out for people."""
