"""The one-line bars: the steps at the top, and the keys at the bottom. Each item can be clicked."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.style import Style
from textual.widget import Widget

from authoring.tui.display import KEY, MUTED, Part, plain

STEPS = {
    "pool": "Pool",
    "records": "Records",
    "editor": "Editor",
    "policy": "Policy",
    "dry_run": "Dry run",
    "review": "Review",
    "runs": "Runs",
}
CURRENT = "bold $background on $primary"
_KEY_NAMES = {
    "question_mark": "?",
    "slash": "/",
    "plus": "+",
    "minus": "-",
    "left_square_bracket": "[",
    "right_square_bracket": "]",
    "escape": "esc",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
}


def key_name(keys: str) -> str:
    """How the first of a binding's keys is written."""
    *held, key = keys.split(",")[0].split("+")
    return "+".join([*held, _KEY_NAMES.get(key, key)])


def clickable(action: str, *parts: Part) -> Content:
    return plain(*parts).stylize(Style.from_meta({"run": action}))


class Ribbon(Widget):
    """As many of `items` as fit on the left, and `right` at the right edge."""

    ALLOW_SELECT = False
    _items: Sequence[Content] = ()
    _right = Content()
    _gap = Content("  ")

    def show(self, items: Sequence[Content], right: Content) -> None:
        self._items, self._right = items, right
        self.refresh()

    def render(self) -> Content:
        room = max(0, self.size.width - self._right.cell_length - 1)
        left = self._items[0] if self._items else Content()
        for item in self._items[1:]:
            if (longer := left + self._gap + item).cell_length > room:
                break
            left = longer
        return left.truncate(room, ellipsis=True, pad=True) + " " + self._right

    async def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("run"):
            await self.app.run_action(action, self.screen)


def key_item(keys: str, label: str, action: str) -> Content:
    return clickable(action, (key_name(keys), KEY), f" {label}")


def step_items(current: str, reachable: Sequence[str]) -> Content:
    """The current step is in brackets, and the path from a record to a signed case is joined by arrows."""
    bar = Content()
    for number, (step, label) in enumerate(STEPS.items()):
        if step == current:
            name = plain((f"[{number} {label}]", CURRENT))
        elif step in reachable:
            name = plain(" ", (str(number), KEY), f" {label} ")
        else:
            name = plain((f" {number} {label} ", MUTED))
        joint = "" if number == 0 else "│" if step in ("records", "runs") else "›"
        bar += plain((joint, MUTED), clickable(f"app.go('{step}')", name))
    return bar
