"""A scripted model behind a real OpenAI-compatible HTTP endpoint on loopback.

    with ModelServer([failure(429, retry_after=0), text("Hello")]) as server:
        Client(server.settings()).complete([...])
        server.requests[0]["messages"]

The script is a list of answers, used in order, or a function from a request's body to an answer. A string
stands for `text(...)`. Asking past the end of a list fails the test when the server closes.
"""

import json
import threading
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from authoring.llm.client import ModelSettings

MODEL = "openai/scripted"
PRICED_MODEL = "openai/gpt-4o"
"""A name that LiteLLM has a price for. Its requests go to the scripted server all the same."""
USAGE = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}


@dataclass(frozen=True)
class Answer:
    body: dict | bytes
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0

    def after(self, seconds):
        return replace(self, delay=seconds)


def message(finish_reason="stop", usage=USAGE, **fields):
    choice = {"index": 0, "message": {"role": "assistant", **fields}, "finish_reason": finish_reason}
    return Answer({"id": "c", "object": "chat.completion", "created": 1, "choices": [choice], "usage": usage})


def text(content, finish_reason="stop"):
    """Plain text; a dict or a list is sent as JSON. `finish_reason="length"` makes it a cut-off reply."""
    return message(
        finish_reason, content=json.dumps(content) if isinstance(content, dict | list) else content
    )


def calls(*pairs, content=None):
    """Tool calls, each `(name, arguments)`. Arguments given as a string are sent as they are."""
    tool_calls = [
        {
            "id": f"call_{number}",
            "type": "function",
            "function": {"name": name, "arguments": given if isinstance(given, str) else json.dumps(given)},
        }
        for number, (name, given) in enumerate(pairs)
    ]
    return message("tool_calls", content=content, tool_calls=tool_calls)


def refusal(reason="I cannot help with that."):
    return message(content=None, refusal=reason)


def failure(status, reason="Scripted failure.", retry_after=None, code=None):
    headers = {} if retry_after is None else {"Retry-After": str(retry_after)}
    return Answer({"error": {"message": reason, "type": "error", "code": code}}, status, headers)


def overflow():
    return failure(400, "This model's maximum context length is 8192 tokens.", code="context_length_exceeded")


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.request_headers = []
        self.closing = threading.Event()
        self._script = script if callable(script) else list(script)
        self._lock = threading.Lock()
        self._overrun = 0

    def settings(self, model=MODEL, **others):
        return ModelSettings(model, api_base=self.url, **others)

    def flags(self, model=MODEL):
        return ["--model", model, "--api-base", self.url]

    def answer(self, body, headers):
        with self._lock:
            self.requests.append(body)
            self.request_headers.append(headers)
            if self._script == []:
                self._overrun += 1
                return failure(404, "The script has run out.")
            scripted = self._script if callable(self._script) else self._script.pop(0)
        answer = scripted(body) if callable(scripted) else scripted
        return answer if isinstance(answer, Answer) else text(answer)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, kind, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
        assert kind or not self._overrun, f"{self._overrun} request(s) came after the end of the script"


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        try:
            super().handle()
        except ConnectionError:  # the client timed out or was killed
            self.close_connection = True

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        data = self.rfile.read(length)
        if len(data) < length or self.server.closing.is_set():
            raise ConnectionError
        body = json.loads(data)
        answer = self.server.answer(body, {key.lower(): value for key, value in self.headers.items()})
        self.server.closing.wait(answer.delay)
        sent = answer.body
        if isinstance(sent, dict):
            sent = json.dumps({"model": body.get("model"), **sent}).encode()
        self.send_response(answer.status)
        headers = {"Content-Type": "application/json", "Content-Length": str(len(sent)), **answer.headers}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(sent)

    def log_message(self, *_):
        pass
