"""Drives the editor as a person would: by keys, reading what is on the screen."""

import asyncio
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key

from authoring.tui.app import AuthorApp
from authoring.tui.dialogs.busy import Busy

_PATIENCE = 120


class Author:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.keystrokes = 0
        self.typed = 0

    async def press(self, *keys):
        """Each key, once the one before has had all its effects."""
        for key in keys:
            self.hurry(key)
            await self.settle()

    def hurry(self, *keys):
        """Keys that do not wait for anything."""
        self.keystrokes += len(keys)
        for key in keys:
            character = " " if key == "space" else key if len(key) == 1 else None
            name = _character_to_key(key) if len(key) == 1 and not key.isalnum() else key
            self.app.post_message(events.Key(name, character))

    async def type(self, text):
        self.typed += len(text)
        self.hurry(*text)
        await self.settle()

    async def paste(self, text):
        self.keystrokes += 1
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def click(self, words, times=1):
        """On the first place where the screen shows `words`."""
        row, line = next((row, line) for row, line in enumerate(self.text.splitlines()) if words in line)
        await self.pilot.click(offset=(line.index(words), row), times=times)
        await self.settle()

    async def move_to(self, words, key="down"):
        """Press `key` until the cursor's bar is on a line with `words`."""
        for _ in range(200):
            if any(words in line.partition("▌")[2].split("┃")[0] for line in self.text.splitlines()):
                return
            await self.press(key)
        raise AssertionError(f"The cursor never came to {words!r}:\n{self.text}")

    async def settle(self):
        """Until no work is left, but for that which waits for an answer in a dialog."""
        calm = 0
        async with asyncio.timeout(_PATIENCE):
            while calm < 2 and self.app.is_running and not self.app._exit:
                if self._working():
                    calm = 0
                    await asyncio.sleep(0.003)  # lets the working threads run
                else:
                    await self.pilot.pause(0)
                    calm = 0 if self._working() or self._drawing() else calm + 1

    async def until(self, condition):
        """For a state in the middle of some work."""
        async with asyncio.timeout(_PATIENCE):
            while not condition():
                await self.pilot.pause(0.01)

    def _drawing(self):
        nodes = self.app.screen.walk_children(with_self=True) if self.app.screen_stack else []
        return any(node.message_queue_size or (node.display and node._layout_required) for node in nodes)

    def _working(self):
        asking = len(self.app.screen_stack) > 1 and not isinstance(self.app.screen, Busy)
        idle = ("keys", "flow") if asking else ("keys",)
        running = (worker.group not in idle and not worker.is_finished for worker in self.app.workers)
        return self.app.keys_pending or any(running)

    @property
    def text(self):
        """The screen, as a terminal would show it."""
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def toast(self):
        return " ".join(notification.message for notification in self.app._notifications)

    @property
    def draft(self):
        return self.app.session.draft


@asynccontextmanager
async def editor(root, size=(80, 24), **opening):
    app = AuthorApp(root, **opening)
    async with app.run_test(size=size, notifications=True) as pilot:
        author = Author(pilot)
        await author.settle()
        yield author
