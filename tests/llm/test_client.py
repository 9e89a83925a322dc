import threading
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest

from authoring.format.usage import Usage
from authoring.llm import errors
from authoring.llm.client import Client, ModelSettings
from authoring.llm.keys import public_url
from authoring.llm.meter import Meter
from tests.support.model_server import (
    PRICED_MODEL,
    Answer,
    ModelServer,
    calls,
    failure,
    message,
    overflow,
    refusal,
    text,
)

HELLO = [{"role": "user", "content": "Hello"}]
KEY = "test-key-0123456789abcdef"


class NotedWaits(threading.Event):
    """A cancel signal that notes each pause instead of sleeping."""

    def __init__(self):
        super().__init__()
        self.waits = []

    def wait(self, timeout=None):
        self.waits.append(timeout)


@pytest.fixture(autouse=True)
def no_keys(monkeypatch):
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"):
        monkeypatch.delenv(name, raising=False)


def ask(script, **settings):
    with ModelServer(script) as server:
        return Client(server.settings(**settings), cancel=NotedWaits()).complete(HELLO)


def test_a_local_server_needs_no_key_and_gets_the_settings():
    with ModelServer(["Hi"]) as server:
        reply = Client(server.settings(temperature=0, seed=7, max_tokens=9)).complete(HELLO)
    assert (reply.text, reply.finish_reason) == ("Hi", "stop")
    assert server.requests == [
        {"model": "scripted", "messages": HELLO, "temperature": 0, "seed": 7, "max_tokens": 9}
    ]


def test_a_bare_name_means_an_openai_compatible_server():
    assert ask(["Hi"], model="my-model").text == "Hi"


def test_an_unknown_cost_is_not_zero():
    assert ask(["Hi"]).usage == Usage(1, 100, 10, None)
    assert ask(["Hi"], model=PRICED_MODEL).usage.cost > 0
    assert ask([message(content="Hi", usage=None)], model=PRICED_MODEL).usage.cost is None
    assert (Usage(1, 1, 1, 0.5) + Usage(1, 1, 1, None)).cost is None
    assert str(Usage(1, 1000, 1, None)) == "1,001 tokens, cost unknown"


def test_tool_calls_come_back_as_written():
    reply = ask([calls(("examine", {"request": "legs"}), ("commit", "{broken"))])
    assert [(call.name, call.arguments) for call in reply.tool_calls] == [
        ("examine", '{"request": "legs"}'),
        ("commit", "{broken"),
    ]


@pytest.mark.parametrize(
    ("answer", "said", "finish"),
    [
        (text(None), "", "stop"),
        (text("It is", "length"), "It is", "length"),
        (refusal("No."), "No.", "refusal"),
        (text("", "content_filter"), "", "refusal"),
        (text("half \ud83d"), "half ?", "stop"),
    ],
)
def test_empty_cut_off_and_refused_replies_are_told_apart(answer, said, finish):
    reply = ask([answer])
    assert (reply.text, reply.finish_reason) == (said, finish)


def test_retry_after_is_honoured_and_other_failures_back_off():
    script = [
        failure(429, retry_after=7),
        failure(500),
        failure(503),
        failure(429, retry_after=formatdate(0)),
    ]
    waits = NotedWaits()
    with ModelServer([*script, "Hi"]) as server:
        assert Client(server.settings(), cancel=waits).complete(HELLO).text == "Hi"
    first, second, third, fourth = waits.waits
    assert (first, fourth) == (7, 0)
    assert 1 <= second < 2 <= third < 4


def test_a_time_out_is_retried():
    with ModelServer([text("late").after(30)] * 2) as server:
        client = Client(server.settings(timeout=0.2, retries=1), cancel=NotedWaits())
        with pytest.raises(errors.ModelError, match="raise --timeout"):
            client.complete(HELLO)
    assert len(client.cancel.waits) == 1


@pytest.mark.parametrize(
    ("answer", "kind", "words", "requests"),
    [
        (failure(500, "Melted."), errors.ModelError, "said: Melted", 3),
        (failure(429), errors.ModelError, "--max-concurrency", 3),
        (failure(429, retry_after=86400), errors.ModelError, "limiting", 1),
        (failure(429, code="insufficient_quota"), errors.Unusable, "no credit", 1),
        (failure(401), errors.Unusable, "OPENAI_API_KEY", 1),
        (failure(403), errors.Unusable, "OPENAI_API_KEY", 1),
        (failure(404), errors.Unusable, "does not know", 1),
        (failure(400), errors.RequestRejected, "rejected", 1),
        (failure(500, "Failed to parse input at pos 2: {"), errors.BadReply, "malformed", 1),
        (failure(400, "x does not support tools"), errors.RequestRejected, "--agent-strategy act", 1),
        (overflow(), errors.ContextOverflow, "too long", 1),
        (failure(400, "Too big.", code="context_length_exceeded"), errors.ContextOverflow, "too long", 1),
        (failure(400, code="content_policy_violation"), errors.Refused, "content filter", 1),
        (Answer(b"<html>Sign in</html>"), errors.ModelError, "failed", 3),
        (Answer({"choices": []}), errors.ModelError, "openai/scripted", None),
    ],
)
def test_each_failure_is_named_and_retried_only_when_that_can_help(answer, kind, words, requests):
    with ModelServer(lambda _: answer) as server, pytest.raises(kind, match=words) as caught:
        Client(server.settings(retries=2), cancel=NotedWaits()).complete(HELLO)
    assert type(caught.value) is kind
    assert requests in (None, len(server.requests))


def test_a_setting_that_the_provider_lacks_is_refused_not_dropped():
    with pytest.raises(errors.Unusable, match=r"seed.*Leave that setting out"):
        ask([], model="anthropic/claude-x", seed=1)


def test_a_server_that_has_gone_stops_everything():
    with ModelServer([]) as server:
        settings = server.settings()
    with pytest.raises(errors.Unusable, match="Could not connect"):
        Client(settings, cancel=NotedWaits()).complete(HELLO)


@pytest.mark.parametrize(
    ("model", "words"),
    [
        ("gpt-4o", "OPENAI_API_KEY"),
        ("anthropic/claude-x", "ANTHROPIC_API_KEY"),
        ("mystery", "provider/model"),
    ],
)
def test_a_missing_key_or_provider_is_named_before_any_call(model, words):
    with pytest.raises(errors.Unusable, match=words):
        Client(ModelSettings(model))


@pytest.mark.parametrize("address", ["127.0.0.1:8089", "", "http://", "http://[", "http://127.0.0.1:port"])
def test_a_bad_address_is_refused(address):
    with pytest.raises(errors.Unusable, match="not a web address"):
        ModelSettings("openai/x", address)


def test_keys_are_hidden_in_errors_and_replies(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with ModelServer([f"Your key is {KEY}", failure(401, f"Wrong key {KEY} or sk-ab***yz99")]) as server:
        client = Client(server.settings())
        assert client.complete(HELLO).text == "Your key is [hidden]"
        with pytest.raises(errors.Unusable, match=r"Wrong key \[hidden\] or \[hidden\]") as caught:
            client.complete(HELLO)
    assert server.request_headers[0]["authorization"] == f"Bearer {KEY}"
    assert caught.value.__context__ is None


def test_a_placeholder_key_does_not_blank_an_ordinary_word(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "anything")
    assert ask(["Is there anything else?"]).text == "Is there anything else?"
    with pytest.raises(errors.Unusable, match=r"Wrong key \[hidden\]"):
        ask([failure(401, "Wrong key anything")])


def test_keys_in_the_address_are_hidden():
    with ModelServer([failure(400, f"Unknown login {KEY}")]) as server:
        settings = ModelSettings("openai/x", server.url.replace("//", f"//me:{KEY}@"))
        with pytest.raises(errors.ModelError) as caught:
            Client(settings).complete(HELLO)
    assert KEY not in f"{caught.value} {settings} {settings!r}"
    assert public_url(f"https://me:{KEY}@host.test/{KEY}/v1/?key={KEY}") == "https://host.test/[hidden]/v1"


def test_cancelling_does_not_wait_for_the_reply():
    cancel = threading.Event()

    def hang(_):
        cancel.set()
        return text("late").after(600)

    with ModelServer(hang) as server, pytest.raises(errors.Cancelled):
        Client(server.settings(), cancel=cancel).complete(HELLO)


def test_the_cost_cap_stops_calls_and_needs_a_price():
    run = Meter(max_cost=1e-9)
    with ModelServer(["Hi"]) as server:
        with pytest.raises(errors.Unusable, match="price of openai/scripted is not known"):
            Client(server.settings(), Meter(parent=run))
        client = Client(server.settings(PRICED_MODEL), Meter(parent=run))
        client.complete(HELLO)
        with pytest.raises(errors.CostCapReached):
            client.complete(HELLO)
    assert run.usage == client.meter.usage
    assert run.usage.calls == 1


def test_more_than_a_hundred_calls_can_be_open_at_once():
    everyone = threading.Barrier(110)

    def answer_together(_):
        everyone.wait(60)
        return "Hello."

    with ModelServer(answer_together) as server, ThreadPoolExecutor(everyone.parties) as threads:
        client = Client(server.settings(retries=0))
        replies = list(threads.map(client.complete, [HELLO] * everyone.parties))
    assert {reply.text for reply in replies} == {"Hello."}
