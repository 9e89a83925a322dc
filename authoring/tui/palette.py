"""The command palette: every key of the screen by its name, and every case."""

from collections.abc import Callable, Iterator
from functools import partial

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from authoring.tui.display import MUTED, one_line, plain
from authoring.tui.screens.page import Page
from authoring.tui.widgets.bars import key_name


class Commands(Provider):
    def _commands(self) -> Iterator[tuple[str, str, Callable[[], object]]]:
        """The name of each, a remark, and what it does."""
        page = self.screen
        if isinstance(page, Page):
            for _, bindings in page.key_groups():
                for binding in bindings:
                    run = partial(page.app.run_action, binding.action, page)
                    yield binding.description, key_name(binding.key), run
            for entry in page.author.pool:
                name = one_line(f"Open {entry.id} {entry.diagnosis}")
                yield name, entry.state, partial(page.author.open_case, entry.folder)

    async def discover(self) -> Hits:
        for place, (name, remark, run) in enumerate(self._commands()):
            yield DiscoveryHit(_shown(name, remark), run, text=f"{place:06}")

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for name, remark, run in self._commands():
            if score := matcher.match(name):
                yield Hit(score, _shown(name, remark), run, text=name)


def _shown(name: str, remark: str) -> Content:
    # Not `Matcher.highlight`, which reads the name as markup.
    return plain(name, (f"  {remark}", MUTED))
