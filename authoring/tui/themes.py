"""The two looks."""

from textual.theme import Theme

DARK = Theme(
    name="carebench-dark",
    primary="#3fb6b2",
    secondary="#6ea8e0",
    accent="#f2b155",
    success="#5fc98a",
    warning="#f2b155",
    error="#f0707d",
    foreground="#dfe6ea",
    background="#12181d",
    surface="#1a2229",
    panel="#25313a",
    variables={"text-muted": "#a2afb8"},
)
LIGHT = Theme(
    name="carebench-light",
    primary="#0f8580",
    secondary="#2f6fb3",
    accent="#c96a10",
    success="#1f9152",
    warning="#c07f00",
    error="#d1354a",
    foreground="#1d272e",
    background="#fbfaf7",
    surface="#f0efea",
    panel="#e0e3e1",
    dark=False,
    variables={"text-muted": "#515e66"},
)
THEMES = {theme.name: theme for theme in (DARK, LIGHT)}
