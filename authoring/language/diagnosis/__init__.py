"""Deciding whether words name a diagnosis."""

from authoring.language.diagnosis.matcher import DiagnosisMatcher

__all__ = ["DiagnosisMatcher"]
