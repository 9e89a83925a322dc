"""Keeping keys out of messages and files."""

import os
import re
from urllib.parse import unquote, urlsplit, urlunsplit

HIDDEN = "[hidden]"
_SECRET_NAME = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)(_ID)?$", re.IGNORECASE)
# A placeholder such as OPENAI_API_KEY=anything must not blank out an ordinary word in a reply.
_ORDINARY = re.compile(r".{0,7}|[A-Za-z][a-z]{0,10}")
_SHORTEST_KEY = 6
_PATH_TOKEN = re.compile(r"(?<=/)(?=[^/]*\d)(?=[^/]*[A-Za-z])[^/]{20,}")
_KEY_SHAPED = re.compile(
    r"\bsk-[\w*.-]{6,}|\bAIza[\w-]{20,}|(?<=Bearer )\S{8,}|(?<=://)[^/@\s]+(?=@)|(?<=key=)[^&\s]+"
)


def public_url(url: str) -> str:
    """The address without anything that could be a key: a login, a query, or a long token in the path."""
    parts = urlsplit(url)
    path = _PATH_TOKEN.sub(HIDDEN, parts.path).rstrip("/")
    return urlunsplit((parts.scheme, parts.netloc.rpartition("@")[2], path, "", ""))


class Scrubber:
    """Hides the keys in the environment and in `api_base`."""

    def __init__(self, api_base: str | None = None) -> None:
        found = [value.strip() for name, value in os.environ.items() if _SECRET_NAME.search(name)]
        if api_base:
            parts = urlsplit(api_base)
            found += [parts.username or "", parts.password or "", *_PATH_TOKEN.findall(parts.path)]
            found += [pair.rpartition("=")[2] for pair in parts.query.split("&")]
        keys = {form for key in found for form in (key, unquote(key)) if len(form) >= _SHORTEST_KEY}
        self._keys = sorted(keys, key=len, reverse=True)

    def reply(self, text: str) -> str:
        """A model's words, without the known keys, or halves of characters, which no file can hold."""
        for key in self._keys:
            if not _ORDINARY.fullmatch(key):
                text = text.replace(key, HIDDEN)
        return text.encode(errors="replace").decode()

    def error(self, text: str) -> str:
        """An error message, also without anything shaped like a key: providers quote parts of them."""
        for key in self._keys:
            text = text.replace(key, HIDDEN)
        return _KEY_SHAPED.sub(HIDDEN, self.reply(text))
