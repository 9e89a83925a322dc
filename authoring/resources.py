"""Locates packaged data, in a checkout and in a wheel alike."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def packaged(name: str) -> Path:
    """Return the packaged folder `name`, such as `vocabulary`, `schemas` or `cases`.

    A wheel holds them all in `authoring/data`. A checkout keeps `schemas` and `cases` at its root.
    """
    inside = _PACKAGE / "data" / name
    return inside if inside.exists() else _PACKAGE.parent / name
