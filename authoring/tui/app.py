"""The app: which case is open, what is wrong with it, and which screen shows.

It imports the rest as that is needed, so that the first screen does not wait for it.
"""

import asyncio
import gc
import traceback
from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from rich.text import Text
from textual import events
from textual.command import Provider
from textual.notifications import SeverityLevel
from textual.reactive import Reactive
from textual.screen import Screen
from textual.theme import Theme

from authoring.text import printable
from authoring.tui import themes
from authoring.tui.background import flow, in_thread, latest
from authoring.tui.screens.page import Page
from authoring.tui.typeahead import TypeAheadApp
from authoring.tui.widgets.bars import STEPS
from authoring.workspace.preferences import remember, remembered

if TYPE_CHECKING:
    from authoring.format.diagnostic import Diagnostic
    from authoring.workspace.draft import Draft
    from authoring.workspace.listing import Listing
    from authoring.workspace.pool import Entry
    from authoring.workspace.rehearsal import Play
    from authoring.workspace.session import Session
    from authoring.workspace.settings import Workspace

_WITHOUT_A_CASE = ("pool", "records", "runs_overview")


def _screen(step: str) -> Screen[None]:
    module = import_module(f"authoring.tui.screens.{step}")
    screen: Screen[None] = getattr(module, f"{step.title().replace('_', '')}Screen")()
    return screen


def _commands() -> type[Provider]:
    from authoring.tui.palette import Commands

    return Commands


@cache
def _spare_the_vocabulary() -> None:
    """Once it is loaded, keep the garbage collector from walking it, which is a pause that can be felt."""
    gc.freeze()


class AuthorApp(TypeAheadApp):
    TITLE = "carebench-author"
    CSS_PATH = "styles/app.tcss"
    MODES: ClassVar[dict[str, str | Callable[[], Screen[Any]]]] = {
        step: partial(_screen, step) for step in (*STEPS, "runs_overview")
    }
    DEFAULT_MODE = "pool"
    COMMANDS: ClassVar[set[type[Provider] | Callable[[], type[Provider]]]] = {_commands}
    NOTIFICATION_TIMEOUT = 4
    # As a default, because setting it afterwards would parse the styles twice more before the first screen.
    theme: Reactive[str] = Reactive(
        lambda: name if (name := remembered("theme")) in themes.THEMES else themes.DARK.name
    )

    def __init__(self, start: Path, case: Path | None = None, records: Path | None = None) -> None:
        """`start` lies in the workspace. The app opens at `case` or at the dataset `records`, if given."""
        super().__init__()
        self._start, self._case, self._records = start, case, records
        self.session: Session | None = None
        self.diagnostics: Sequence[Diagnostic] | None = None
        self.diagnosed: Draft | None = None
        """The draft that `diagnostics` are about."""
        self.plays: list[Play] = []
        self.notes: list[str] = []
        """What drafting had to say of the open case, if it was drafted just now."""
        self.pool: list[Entry] = []
        self._checked = asyncio.Event()
        self._checking = self._quitting = self._warned = False
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (36, "-tall")]
        self.animation_level = "none"
        for theme in themes.THEMES.values():
            self.register_theme(theme)

    def get_theme(self, theme_name: str) -> Theme | None:
        return themes.THEMES.get(theme_name) or super().get_theme(theme_name)

    @cached_property
    def workspace(self) -> "Workspace":
        from authoring.workspace.settings import Workspace

        return Workspace.around(self._start)

    @cached_property
    def listing(self) -> "Listing":
        from authoring.workspace.listing import Listing

        return Listing(self.workspace)

    @property
    def page(self) -> Page:
        """The screen of the present step, which may be under a dialog."""
        page = self.screen_stack[0]
        assert isinstance(page, Page)
        return page

    def on_ready(self) -> None:
        self.page.call_after_refresh(self._begin)

    @flow
    async def _begin(self) -> None:
        gc.enable()  # The command line holds it off while the app starts.
        if self._case:
            try:
                await self.open_now(self._case)
            finally:
                if not self.session:
                    self.page.arrive()
        elif records := self._records:
            await self.go("records", lambda page: page.open_dataset(records))
        else:
            self.page.arrive()
            recovery = await in_thread(partial(import_module, "authoring.workspace.recovery"))
            for work in await in_thread(lambda: recovery.all_unsaved_work(self.workspace.root)):
                # Never over something else that the author has begun. Opening the case offers it again.
                if self.current_mode == "pool" and len(self.screen_stack) == 1:
                    await self.open_now(work.folder)

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """One at a time, so that they never pile up over the work."""
        self.clear_notifications()
        super().notify(printable(message), title=title, severity=severity, timeout=timeout, markup=markup)

    @flow
    async def action_go(self, step: str, then: Callable[[Any], object] | None = None) -> None:
        overview = step == "runs" and self.current_mode in _WITHOUT_A_CASE
        await self.go("runs_overview" if overview else step, then)

    async def go(self, step: str, then: Callable[[Any], object] | None = None) -> None:
        """Show a step's screen, and pass it to `then`."""
        if not self.session and step not in _WITHOUT_A_CASE:
            self.notify("Open a case from the Pool first, or start one in Records.")
            return
        if self.session and step in _WITHOUT_A_CASE:
            from authoring.tui import saving

            if not await saving.leave(self):
                return
        self.clear_notifications()
        while len(self.screen_stack) > 1:
            await self.pop_screen()
        await self.switch_mode(step)
        (then or type(self.page).arrive)(self.page)

    @flow
    async def open_case(self, folder: Path) -> None:
        await self.open_now(folder)

    async def open_now(self, folder: Path, step: str = "editor", notes: Sequence[str] = ()) -> None:
        from authoring.tui import saving

        if await saving.leave(self) and (session := await saving.reopen(self, folder)):
            if not self.session or self.session.folder != session.folder:
                self.plays, self.notes = [], list(notes)
            self.session, self.diagnostics, self.diagnosed = session, None, None
            await self.go(step)
            self.case_changed()
            if session.dirty and not session.edited:
                self.notify(
                    "Some of this case's files were not in the format's shape. Saving puts that right."
                )

    def case_changed(self) -> None:
        """Show an edit, and check the case again."""
        if self.page.is_active:
            self.page.draw()
            self.page.draw_bars()
        if self.session and self.session.recovery_error and not self._warned:
            self._warned = True
            message = f"{self.session.recovery_error.message} Save often: a crash would lose unsaved edits."
            self.notify(message, severity="warning", timeout=15)
        self._checked.clear()
        if not self._checking:
            self._checking = True
            self._check()

    @latest
    async def _check(self) -> None:
        """One check at a time, and always a last one after the last edit."""
        try:
            while session := self.session:
                draft, stamp = session.draft, session.saves
                found = await in_thread(session.diagnose)
                if (self.session, session.saves) == (session, stamp) and session.draft is draft:
                    self.diagnostics, self.diagnosed = found, draft
                    self.page.diagnosed()
                    _spare_the_vocabulary()
                    break
        finally:
            self._checking = False
            self._checked.set()

    async def checked(self) -> None:
        """Return when the diagnostics are those of the present draft."""
        if self._checking:
            await self._checked.wait()

    @flow
    async def action_start(self, how: Literal["paste", "blank"]) -> None:
        from authoring.tui import starting

        await (starting.paste if how == "paste" else starting.blank)(self)

    def action_press(self, key: str) -> None:
        self.post_message(events.Key(key, None))

    def action_toggle_look(self) -> None:
        self.theme = themes.DARK.name if self.theme == themes.LIGHT.name else themes.LIGHT.name
        remember("theme", self.theme)

    async def action_quit(self) -> None:
        if not self._quitting:
            self._quit()

    @flow
    async def _quit(self) -> None:
        self._quitting = True
        try:
            if self.session:
                from authoring.tui import saving

                if not await saving.leave(self):
                    return
            self.exit()
        finally:
            self._quitting = False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The palette holds a screen's commands, which make no sense in a dialog or while playing."""
        return action != "command_palette" or isinstance(self.screen, Page)

    def _fatal_error(self) -> None:
        """Textual would print every local variable too, and those may hold a patient's text or a key."""
        error = getattr(self._exception, "error", self._exception)  # what a failed worker raised
        self.panic(Text(printable("".join(traceback.format_exception(error)))))

    def action_help_quit(self) -> None:
        self.notify("Press ctrl+q to quit.")
