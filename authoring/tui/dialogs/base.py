"""What every dialog shares."""

from typing import ClassVar, TypeVar

from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen

from authoring.tui.display import plain

T = TypeVar("T")


class Dialog(ModalScreen[T | None]):
    """Gives None when it is cancelled."""

    CSS_PATH = "../styles/dialogs.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "cancel", "Cancel")]

    def __init__(self, title: str) -> None:
        super().__init__(classes="dialog")
        self.title = title

    def frame(self) -> Vertical:
        frame = Vertical(classes="frame")
        frame.border_title = plain(self.title or "")
        return frame

    def close(self, result: T | None) -> None:
        """Unlike `dismiss`, harmless after a double click, or under another dialog."""
        if self.is_active:
            self.dismiss(result)

    def action_cancel(self) -> None:
        self.close(None)
