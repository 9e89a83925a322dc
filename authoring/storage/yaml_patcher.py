"""Changes a person's YAML file as little as possible.

Lines whose value is unchanged are copied as typed, and a comment travels with the entry below it. A
round-trip library would retype scalars such as `07`, and loses the comments of an item that is deleted.
"""

from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from authoring.storage.nodes import Node, ParseError
from authoring.storage.rendering import render_yaml
from authoring.storage.yaml_reader import comments

_ABSENT: Any = object()


def patch_yaml(text: str, root: Node, old: Any, new: Any, read: Callable[[str], Any]) -> str:
    """Text that `read` takes for `new`, with every comment of `text`, which it took for `old`."""
    found = comments(text, root)
    fresh = "".join(f"{comment}\n" for _, comment in found) + render_yaml(new)
    if not root.children or root.style or not new:
        return fresh
    patched = _Patcher(text, found).file(root, old, new)
    try:
        sound = read(patched) == read(fresh) and all(comment in patched for _, comment in found)
    except ParseError:
        sound = False
    return patched if sound else fresh  # An unusual layout is given up, but never a value or a comment.


class _Patcher:
    def __init__(self, text: str, found: list[tuple[int, str]]) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.comments = {self._line(offset): comment for offset, comment in found}

    def file(self, root: Node, old: Any, new: Any) -> str:
        first = self._line(root.start)
        lines = self.lines[:first] + self._block(root, old, new, first) + self.lines[self._last(root) + 1 :]
        return "\n".join(lines).removesuffix("\n") + "\n"

    def _line(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def _last(self, node: Node) -> int:
        end = node.end
        while end > 0 and self.text[end - 1].isspace():
            end -= 1
        return self._line(end - 1)

    def _head(self, node: Node) -> int:
        """The line of an entry's key or dash."""
        if node.key_start is not None:
            return self._line(node.key_start)
        line = self._line(node.start)
        while line > 0 and not self.lines[line].lstrip().startswith("-"):
            line -= 1
        return line

    def _indent(self, line: int) -> int:
        return len(self.lines[line]) - len(self.lines[line].lstrip(" "))

    def _comments_in(self, lines: range) -> list[str]:
        return [self.comments[line] for line in lines if line in self.comments]

    def _block(self, node: Node, old: Any, new: Any, first: int) -> list[str]:
        """New lines for a block collection that stood from line `first` on."""
        indent = " " * self._indent(self._head(next(iter(node.children.values()))))
        is_list = isinstance(new, list)
        plan = _pair_items(old, new) if is_list else _pair_keys(list(node.children), old, new)
        kept = dict(plan)
        written: dict[Any, list[str]] = {}
        orphans: list[str] = []
        for key, child in node.children.items():
            head, last = self._head(child), self._last(child)
            if key in kept:
                before = old[key] if is_list else old.get(key, _ABSENT)
                body = self._entry(None if is_list else str(key), child, before, kept[key], indent)
                written[key] = orphans + self.lines[first:head] + body
                orphans = []
            else:
                orphans += [indent + comment for comment in self._comments_in(range(first, last + 1))]
            first = last + 1
        lines: list[str] = []
        for key, value in plan:
            lines += written.get(key) or _fresh(None if is_list else key, value, indent)
        return lines + orphans

    def _entry(self, key: str | None, node: Node, old: Any, new: Any, indent: str) -> list[str]:
        head, last = self._head(node), self._last(node)
        if old == new:
            return self.lines[head : last + 1]
        if node.children and not node.style and type(old) is type(new) and new:
            if key is not None or self._line(node.start) > head:
                return [self.lines[head], *self._block(node, old, new, head + 1)]
            # The item starts on the line of its dash: lift the dash off, then put it back.
            self.lines[head] = self.lines[head].replace("-", " ", 1)
            lines = self._block(node, old, new, head)
            at = next(index for index, line in enumerate(lines) if line.strip()[:1] not in ("", "#"))
            lines[at] = indent + "-" + lines[at][len(indent) + 1 :]
            return lines
        lines = _fresh(key, new, indent)
        # `rib #5`, once it is quoted, has taken its comment back.
        notes = [note for note in self._comments_in(range(head, last + 1)) if not str(new).endswith(note)]
        if notes:
            lines[0] += "  " + notes.pop()
        return [indent + note for note in notes] + lines


def _fresh(key: str | None, value: Any, indent: str) -> list[str]:
    if key is not None:
        text = render_yaml({key: value})
    elif isinstance(value, dict):
        text = render_yaml([value])
    else:
        text = "- " + render_yaml({"item": value}).removeprefix("item: ")
    return [indent + line for line in text.rstrip("\n").split("\n")]


def _pair_keys(typed: list[Any], old: dict[str, Any], new: dict[str, Any]) -> list[tuple[Any, Any]]:
    """The file's keys in the person's order, with each new key after its neighbour in `new`."""
    order = [key for key in typed if key in new or key not in old]
    position = 0
    for key in new:
        if key not in order:
            order.insert(position, key)
        position = order.index(key) + 1
    return [(key, new.get(key, _ABSENT)) for key in order]


def _pair_items(old: list[Any], new: list[Any]) -> list[tuple[Any, Any]]:
    """Each new item with the index of the old one that it continues, or None."""
    likenesses: tuple[Callable[[int, int], bool], ...] = (
        lambda was, now: bool(old[was] == new[now]),
        lambda was, now: _share(old[was], new[now], "id"),
        lambda was, now: _share(old[was], new[now], "result"),
        lambda was, now: was == now and len(old) == len(new),
    )
    pairs: dict[int, int] = {}
    free = list(range(len(old)))
    for alike in likenesses:
        for now in range(len(new)):
            was = None if now in pairs else next((index for index in free if alike(index, now)), None)
            if was is not None:
                pairs[now] = was
                free.remove(was)
    return [(pairs.get(now), item) for now, item in enumerate(new)]


def _share(one: Any, other: Any, key: str) -> bool:
    return isinstance(one, dict) and isinstance(other, dict) and one.get(key, _ABSENT) == other.get(key)
