"""Keys take effect in the order typed, however fast they come.

Textual hands each key to the widget that has the focus when the key arrives. A key that opens a form
takes a moment, so the letters typed straight after it would be lost, or run as the old screen's commands.
"""

import asyncio
from collections import deque
from contextlib import suppress
from itertools import takewhile

from textual import events
from textual.app import App
from textual.message_pump import MessagePump

from authoring.tui.display import editable


class TypeAheadApp(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self._typed: deque[events.Key | events.Paste] = deque()
        self._key_came = asyncio.Event()

    def on_load(self) -> None:
        self.run_worker(self._deliver_keys(), group="keys")

    @property
    def keys_pending(self) -> bool:
        """Some key has come and has not yet had its effect."""
        return self._key_came.is_set()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            if isinstance(event, events.Paste):
                event.text = editable(event.text.replace("\r\n", "\n").replace("\r", "\n"))
            self._typed.append(event)
            self._key_came.set()
        else:
            await super().on_event(event)

    async def _deliver_keys(self) -> None:
        while await self._key_came.wait():
            await self._settle()
            if self._typed and self.screen_stack:
                await super().on_event(self._next())
            else:
                self._typed.clear()
                self._key_came.clear()

    def _next(self) -> events.Key | events.Paste:
        """Letters that are waiting for a box go in together, so that a burst costs no more than one key."""
        letters = list(takewhile(bool, map(self._letter, self._typed)))
        if len(letters) < 2:
            return self._typed.popleft()
        for _ in letters:
            self._typed.popleft()
        return events.Paste("".join(letters))

    def _letter(self, event: events.Event) -> str:
        if isinstance(event, events.Key) and event.is_printable and self.focused:
            return (event.character or "") * self.focused.check_consume_key(event.key, event.character)
        return ""

    async def _settle(self) -> None:
        """Follow a key from the focused widget up to the app, and again if the focus or the screen moved."""
        before: object = None
        while self.screen_stack and (now := (self.screen, self.focused)) != before:
            before = now
            for node in (self.focused or self.screen).ancestors_with_self:
                await _drained(node)
            await _drained(self)


async def _drained(node: MessagePump) -> None:
    done = asyncio.Event()
    if node.call_later(done.set):
        while not done.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), 0.1)
            if not node.is_running:
                return
