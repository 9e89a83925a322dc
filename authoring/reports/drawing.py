"""A figure as a list of shapes. It is as narrow as a phone, so that its text never has to shrink much."""

import re
from dataclasses import dataclass, field

from rich.cells import cell_len

from authoring.text import printable, shorten

WIDTH = 440
LEFT, RIGHT = 12, WIDTH - 12
LINE = 16
_FONT = 13
_LONGEST_NAME = 200
_PIECES = re.compile(r"[^ /_-]*[ /_-]+|[^ /_-]+")


@dataclass(frozen=True, slots=True)
class Shape:
    tag: str
    attributes: dict[str, str]
    text: str


@dataclass
class Drawing:
    name: str
    title: str
    description: str = ""
    """For those who cannot see it."""
    y: float = 44
    """Where the next row starts. In the end, the height."""
    shapes: list[Shape] = field(default_factory=list)

    def add(self, tag: str, style: str, text: str = "", **attributes: float | str) -> None:
        """`style` is classes from figure.css."""
        written = {key: v if isinstance(v, str) else f"{round(v, 1):g}" for key, v in attributes.items()}
        self.shapes.append(Shape(tag, {"class": style, **written}, text))

    def text(self, x: float, y: float, text: str, style: str = "") -> None:
        """`y` is the middle of the line."""
        self.add("text", style, text, x=x, y=y + 4.5)

    def line(self, x1: float, y1: float, x2: float, y2: float, style: str) -> None:
        self.add("line", style, x1=x1, y1=y1, x2=x2, y2=y2)

    def badge(self, x: float, y: float, letter: str, style: str = "") -> None:
        self.add("circle", f"badge {style}".strip(), cx=x, cy=y, r=9.5)
        self.text(x, y - 0.5, letter, "middle small bold")

    def note(self, text: str) -> None:
        """A paragraph of small print."""
        for line in wrap(text, (RIGHT - LEFT) * _FONT / 11.5):
            self.text(LEFT, self.y, line, "small muted")
            self.y += LINE - 1
        self.y += 6

    def label(self, letter: str, name: str, style: str = "") -> None:
        """A model's letter and its whole name, on as many lines as it takes."""
        self.badge(LEFT + 10, self.y, letter, style)
        for line in wrap(name, RIGHT - LEFT - 27):
            self.text(LEFT + 27, self.y, line)
            self.y += LINE


def wrap(text: str, width: float) -> list[str]:
    """Lines that fit, broken after a space, a slash or a hyphen where there is one."""
    lines = [""]
    for piece in _PIECES.findall(shorten(printable(text), _LONGEST_NAME)):
        for part in [piece] if _width(piece) <= width else piece:
            if lines[-1] and _width((lines[-1] + part).rstrip()) > width:
                lines.append("")
            lines[-1] += part
    return [line.strip() for line in lines]


def _width(text: str) -> float:
    """A little more than Arial or Helvetica takes."""

    def ems(character: str) -> float:
        if character in "ijl.,:;/ ftrI()-":
            return 0.34
        if character in "mwMW@%" or cell_len(character) > 1:
            return 1
        return 0.58 if character.isascii() and not character.isupper() else 0.78

    return _FONT * sum(map(ems, text))
