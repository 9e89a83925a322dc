import asyncio
import socket

import aiohttp
import pytest

from authoring.tui.serving import LoopbackServer
from tests.support.cli import cli
from tests.support.paths import ROOT


@pytest.fixture
async def server(root, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    started = asyncio.Event()
    server = LoopbackServer(root, port, lambda url: started.set())
    listening = asyncio.create_task(server.listen())
    await started.wait()
    yield server
    listening.cancel()
    await asyncio.gather(listening, return_exceptions=True)


async def test_a_browser_gets_the_app_and_nothing_from_the_internet(server, monkeypatch):
    editors, start = [], asyncio.create_subprocess_shell

    async def watched(*arguments, **options):
        editors.append(await start(*arguments, **options))
        return editors[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_shell", watched)
    url = server.public_url
    assert url.startswith("http://127.0.0.1:")
    async with aiohttp.ClientSession() as browser, asyncio.timeout(120):
        page = await (await browser.get(url)).text()
        assert "textual.js" in page and "https://" not in page
        async with browser.ws_connect(f"{url}/ws?width=80&height=24", origin=url) as screen:
            shown = b""
            while b"There are no cases here yet" not in shown:
                data = (await screen.receive()).data
                shown += data if isinstance(data, bytes) else data.encode()
        # Closing the tab ends its editor.
        assert [await process.wait() for process in editors] == [0]


@pytest.mark.parametrize("headers", [{"Origin": "http://example.test"}, {"Host": "example.test"}])
async def test_another_site_s_page_cannot_connect(server, headers):
    async with aiohttp.ClientSession() as browser:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await browser.ws_connect(f"{server.public_url}/ws", headers=headers)


def test_a_port_in_use_is_named_with_the_fix():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("serve", "--port", taken.getsockname()[1])
    assert result.code == 2 and "cannot be used" in result.err and "--port" in result.err
