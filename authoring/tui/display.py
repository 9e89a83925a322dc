"""Text on its way to the screen. Whatever a person or a model wrote is shown, never obeyed."""

from collections.abc import Iterable
from dataclasses import dataclass

from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

from authoring.text import printable

GOOD, BAD, WARN, MUTED, KEY = (
    "$text-success",
    "$text-error",
    "$text-warning",
    "$text-muted",
    "bold $text-accent",
)
HEADING = "bold $text-primary"
SEVERITY_SIGNS = {"error": ("✗", BAD), "warning": ("!", WARN), "note": ("i", MUTED)}

Part = str | Content | tuple[str, str | Style]

_UNSHOWABLE = (*range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A), *range(0xD800, 0xE000))
_STAND_INS = {code: 0x2400 + code for code in range(0x20) if chr(code) not in "\t\n"}
_STAND_INS |= dict.fromkeys(_UNSHOWABLE, 0xFFFD)


def plain(*parts: Part) -> Content:
    """Join texts, each alone or paired with a style. Markup and escape codes in them stay text."""

    def safe(part: Part) -> Part:
        if isinstance(part, Content):
            return part
        return printable(part) if isinstance(part, str) else (printable(part[0]), part[1])

    return Content.assemble(*map(safe, parts))


def editable(text: str) -> str:
    """For widgets with a cursor: each control character becomes one visible sign, so that offsets hold."""
    return text.translate(_STAND_INS)


def one_line(text: str) -> str:
    return " ".join(text.split())


def with_keys(text: str) -> Content:
    """Our own wording, in which a key stands between backticks."""
    return plain(*((part, KEY) if at % 2 else part for at, part in enumerate(text.split("`"))))


@dataclass(frozen=True)
class Line:
    """`body` wraps under itself, clear of `lead`, or is cut at one line. `trail` keeps to the right edge."""

    body: Part = ""
    lead: Part = ""
    trail: Part = ""
    wrap: bool = True

    @property
    def look(self) -> object:
        """Equal for lines that are drawn alike. `Content` itself compares without its styles."""
        parts = (self.body, self.lead, self.trail)
        return self.wrap, *((p.plain, *p.spans) if isinstance(p, Content) else p for p in parts)

    def fit(self, width: int) -> list[Content]:
        lead, body, trail = plain(self.lead), plain(self.body), plain(self.trail)
        room = max(2, width - lead.cell_length - (trail.cell_length + 1 if trail else 0))
        first, *rest = body.wrap(room) if self.wrap else [body.truncate(room, ellipsis=True)]
        if trail:
            first = first.truncate(room, pad=True) + " " + trail
        return [lead + first, *(line.pad_left(lead.cell_length) for line in rest)]


def heading(text: str, trail: Part = "") -> Line:
    return Line((text, HEADING), trail=trail)


class Lines(Visual):
    """Lines with hanging indents, laid out for whatever width they are given."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._lines = list(lines)
        self._fitted: dict[int, list[Content]] = {}
        self._drawn: dict[tuple[int, Style], list[Strip]] = {}

    def _fit(self, width: int) -> list[Content]:
        if width not in self._fitted:
            self._fitted[width] = [
                row.truncate(width) for line in self._lines for row in line.fit(width)
            ] or [Content()]
        return self._fitted[width]

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        if (width, style) not in self._drawn:
            rows = self._fit(width) if width > 0 else []
            self._drawn[width, style] = [row.render_strips(width, 1, style, options)[0] for row in rows]
        return self._drawn[width, style][:height]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self._fit(max(width, 1)))

    def __str__(self) -> str:
        return "\n".join(plain(line.lead, line.body, " ", line.trail).plain.rstrip() for line in self._lines)
