"""Keys take effect in the order typed, however fast they come.

Textual hands each key to the widget that has the focus when the key arrives. A key that opens a form
takes a moment, so the letters typed straight after it would be lost, or run as the old screen's commands.
"""

import asyncio
from contextlib import suppress

from textual import events
from textual.app import App
from textual.message_pump import MessagePump

from authoring.tui.display import editable


class TypeAheadApp(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self._typed: asyncio.Queue[events.Key | events.Paste] = asyncio.Queue()
        self.keys_pending = 0
        """How many keys have come and have not yet had their effect."""

    def on_load(self) -> None:
        self.run_worker(self._deliver_keys(), group="keys")

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            if isinstance(event, events.Paste):
                event.text = editable(event.text.replace("\r\n", "\n").replace("\r", "\n"))
            self.keys_pending += 1
            self._typed.put_nowait(event)
        else:
            await super().on_event(event)

    async def _deliver_keys(self) -> None:
        while True:
            event = await self._typed.get()
            await self._settle()
            if self.screen_stack:
                await super().on_event(event)
            await self._settle()
            self.keys_pending -= 1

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
