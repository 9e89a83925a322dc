"""Work that must not hold up the screen."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from textual.dom import DOMNode

from authoring.errors import AuthoringError, as_authoring_error
from authoring.tui.dialogs.choice import tell

T = TypeVar("T")
P = ParamSpec("P")
Node = TypeVar("Node", bound=DOMNode)


async def in_thread(work: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, but a call that hangs delays neither cancelling nor quitting."""
    future: Future[T] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)


def flow(
    method: Callable[Concatenate[Node, P], Coroutine[Any, Any, object]],
) -> Callable[Concatenate[Node, P], None]:
    """Run a method as a worker, so that it can wait for dialogs. A problem that it meets is shown in one."""

    @wraps(method)
    def start(node: Node, /, *args: P.args, **kwargs: P.kwargs) -> None:
        node.app.run_worker(_explained(node, partial(method, node, *args, **kwargs)), group="flow")

    return start


def latest(
    method: Callable[Concatenate[Node, P], Coroutine[Any, Any, object]],
) -> Callable[Concatenate[Node, P], None]:
    """Run a method as a worker that replaces its own earlier run, whose answer is no longer wanted."""

    @wraps(method)
    def start(node: Node, /, *args: P.args, **kwargs: P.kwargs) -> None:
        work = _explained(node, partial(method, node, *args, **kwargs))
        node.run_worker(work, group=method.__name__, exclusive=True)

    return start


def _explained(node: DOMNode, work: Callable[[], Coroutine[Any, Any, object]]) -> Any:
    """A function and not a coroutine, which would warn if its worker were cancelled before it began."""

    async def run() -> None:
        try:
            await work()
        except (AuthoringError, OSError) as error:
            tell(node.app, as_authoring_error(error))

    return run
