"""What every screen shares: the steps above, a line that says what to do next, the keys, and help."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import Screen
from textual.types import CSSPathType

from authoring.tui.display import MUTED, plain, with_keys
from authoring.tui.widgets.bars import STEPS, Ribbon, key_item, step_items

if TYPE_CHECKING:
    from authoring.tui.app import AuthorApp

Keys = Sequence[tuple[str, str]]


def key(keys: str, action: str, name: str, detail: str = "") -> Binding:
    """`name` is the command in the palette. `detail` is what the help says, if that needs more words."""
    return Binding(keys, action, name, tooltip=detail)


class Page(Screen[None]):
    CSS_PATH: ClassVar[CSSPathType | None] = "../styles/screens.tcss"
    STEP: ClassVar[str]
    HELP: ClassVar[str]
    FOOTER: ClassVar[dict[str, Keys]]
    """The main keys, by the id of the pane that has the focus. The first entry serves for the others."""
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            key(str(at), f"app.go('{step}')", f"Go to {label}")
            for at, (step, label) in enumerate(STEPS.items())
        ),
        key("question_mark,f1", "help", "Help", "Help on this screen (F1 works while typing too)"),
        key("z", "zoom", "Enlarge this pane", "Enlarge the pane that has the focus, or shrink it again"),
        key("ctrl+l", "app.toggle_look", "Switch between light and dark"),
        key("q", "app.quit", "Quit", "Quit (ctrl+q works while typing too)"),
    ]
    ALLOW_IN_MAXIMIZED_VIEW = "Ribbon, .-textual-system"

    def __init__(self) -> None:
        super().__init__()
        self._steps, self._status, self._keys = Ribbon(id="steps"), Ribbon(id="status"), Ribbon(id="keys")

    @property
    def author(self) -> "AuthorApp":
        return cast("AuthorApp", self.app)

    def compose(self) -> ComposeResult:
        yield self._steps
        yield from self.body()
        yield self._status
        yield self._keys

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def arrive(self) -> None:
        """The author has come here from another step."""

    def draw(self) -> None:
        """Show the present state."""

    def diagnosed(self) -> None:
        """The diagnostics have been worked out again."""

    def hint(self) -> str:
        """What to do next, with keys between backticks."""
        return ""

    def standing(self) -> Content:
        return Content()

    def on_screen_resume(self) -> None:
        self.draw()
        self.draw_bars()

    def on_descendant_focus(self) -> None:
        self.draw_bars()

    def on_resize(self) -> None:
        self.draw_bars()

    def draw_bars(self) -> None:
        session, wide = self.author.session, self.app.size.width >= 110
        steps = step_items(self.STEP, list(STEPS) if session else ["pool", "records", "runs"])
        self._steps.show([steps], plain((f"{session.folder.name} " if session and wide else "", "bold")))
        self._status.show([with_keys(self.hint())], self.standing())
        keys = self.footer_keys()
        general = [key_item("ctrl+p", "Commands", "app.command_palette")] if wide else []
        general.append(key_item("f1" if self.typing else "?", "Help", "help"))
        items = [key_item(keys, label, f"app.press('{keys}')") for keys, label in keys]
        self._keys.show(items, plain(("  ", MUTED)).join(general))

    def footer_keys(self) -> Keys:
        return self.FOOTER.get((self.focused and self.focused.id) or "", next(iter(self.FOOTER.values())))

    @property
    def typing(self) -> bool:
        return bool(self.focused and self.focused.check_consume_key("a", "a"))

    def key_groups(self) -> Iterator[tuple[str, list[Binding]]]:
        """This screen's own keys, then those that it shares."""
        for kind in type(self).__mro__:
            if issubclass(kind, Page) and (bindings := vars(kind).get("BINDINGS")):
                title = (
                    "Everywhere"
                    if kind is Page
                    else "On this screen"
                    if "HELP" in vars(kind)
                    else "In any case"
                )
                yield title, [binding for binding in bindings if binding.description]

    def action_help(self) -> None:
        from authoring.tui.dialogs.reading import Reading, key_list, prose

        lines = list(prose(self.HELP))
        for title, bindings in self.key_groups():
            lines += key_list(title, bindings)
        lines += prose("`tab` goes to the next pane, and `ctrl+p` finds any command or case by its name.")
        self.app.push_screen(Reading(f"Help: {STEPS[self.STEP]}", lines))

    def action_focus_pane(self, name: str) -> None:
        self.minimize()
        self.set_focus(self.get_widget_by_id(name))

    def action_zoom(self) -> None:
        if self.maximized:
            self.minimize()
        elif self.focused and self.focused.has_class("pane"):
            self.maximize(self.focused, container=False)
