"""The same app in a browser, for this computer alone."""

import asyncio
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import aiohttp_jinja2
import jinja2
from aiohttp import web
from aiohttp.typedefs import Handler
from textual_serve.server import Server

from authoring.errors import AuthoringError

HOST = "127.0.0.1"
_PAGE = "app_index.html"
_WEB_FONT = re.compile(r'<link[^>]*href="https://[^>]*>')
_OWN_FONT = (
    '<style>@font-face { font-family: "Roboto Mono"; font-weight: 100 700; '
    'src: url("{{ config.static.url }}fonts/RobotoMono-VariableFont_wght.ttf"); }</style>'
)

# Or the first keys would go nowhere, until a click.
_TAKE_KEYS = """<script>
new MutationObserver(() => document.querySelector(".xterm-helper-textarea")?.focus())
  .observe(document.body, { attributeFilter: ["class"] });
</script></body>"""


class LoopbackServer(Server):
    """Each browser tab gets an editor process of its own."""

    def __init__(self, path: Path | None, port: int, started: Callable[[str], None]) -> None:
        words = [sys.executable, "-m", "authoring", "edit", *([str(path.absolute())] if path else [])]
        command = subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
        super().__init__(command, HOST, port, title="carebench-author")
        self._started = started

    async def _make_app(self) -> web.Application:
        app = await super()._make_app()
        app.middlewares.append(self._own_pages_only)
        # The stock page fetches its font from the internet, and the package has a copy.
        page = _WEB_FONT.sub(_OWN_FONT, (self.templates_path / _PAGE).read_text(encoding="utf-8"))
        aiohttp_jinja2.get_env(app).loader = jinja2.DictLoader({_PAGE: page.replace("</body>", _TAKE_KEYS)})
        return app

    @web.middleware
    async def _own_pages_only(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """A browser lets any web site open a socket to loopback, and the editor reads and writes files."""
        own = self.public_url
        if f"http://{request.host}" != own:
            if request.path == "/":
                raise web.HTTPFound(own)
            raise web.HTTPForbidden(text=f"Open {own} instead.")
        if request.headers.get("Origin", own) != own:
            raise web.HTTPForbidden(text="Only the editor's own page may connect.")
        response = await handler(request)
        if not response.prepared:
            response.headers["X-Frame-Options"] = "DENY"
        return response

    async def on_startup(self, app: web.Application) -> None:
        """No banner: `listen` says where to go, once the port is known to be free."""

    async def listen(self) -> None:
        """Until cancelled."""
        runner = web.AppRunner(await self._make_app(), handle_signals=True, shutdown_timeout=1)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, self.host, self.port).start()
            except OSError as error:
                cause = os.strerror(error.errno).lower() if error.errno else str(error)
                message = f"Port {self.port} cannot be used: {cause}."
                raise AuthoringError(message, "Choose another with --port.") from error
            self._started(self.public_url)
            await asyncio.Event().wait()
        finally:
            await runner.cleanup()


def serve(path: Path | None, port: int, started: Callable[[str], None]) -> None:
    """Until Ctrl+C. `started` is told the address."""
    with suppress(KeyboardInterrupt, web.GracefulExit):
        asyncio.run(LoopbackServer(path, port, started).listen())
