"""Reads strict JSON: no duplicate keys, no NaN, bounded depth. `json` itself keeps no positions."""

import json
import math
import re

from authoring.format import limits
from authoring.storage.nodes import Node, ParseError, duplicate_key, too_deep

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]|[^\s,:\[\]{}"]+')


def parse_json(text: str) -> Node:
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        raise _explain(text, error) from error
    except RecursionError:
        pass  # The walk below stops at the depth limit, and says where.

    root = Node(0, 0)
    open_nodes: list[Node] = []
    key: Node | None = None
    for token in _TOKEN.finditer(text):
        word = token[0]
        if word in ("]", "}"):
            open_nodes.pop().end = token.end()
            continue
        value = {} if word == "{" else [] if word == "[" else _scalar(word, token.start())
        node = Node(token.start(), token.end(), value)
        if not open_nodes:
            root = node
        elif isinstance((parent := open_nodes[-1]).value, list):
            parent.children[len(parent.value)] = node
            parent.value.append(value)
        elif key is None:
            if node.value in parent.children:
                raise duplicate_key(text, node.value, parent.children[node.value], node.start)
            key = node
        else:
            node.key_start = key.start
            parent.children[key.value] = node
            parent.value[key.value] = value
            key = None
        if word in ("[", "{"):
            open_nodes.append(node)
            if len(open_nodes) > limits.DEPTH:
                raise too_deep(node.start)
    return root


def _scalar(word: str, offset: int) -> object:
    if word[0] == '"' and "\\" not in word:
        return word[1:-1]
    if word[0] != '"' and word not in ("true", "false", "null") and not math.isfinite(float(word)):
        message = f"{word[:20]} is not a usable number: NaN and infinity are not allowed."
        raise ParseError("syntax", offset, message, "Write an ordinary number, such as 0.75.")
    return json.loads(word)


def _explain(text: str, error: json.JSONDecodeError) -> ParseError:
    offset = error.pos
    before, rest = text[:offset].rstrip(), text[offset:]
    if not text.strip():
        cause, fix = "it is empty", "Restore it, or write it again."
    elif rest.startswith(tuple("“”‘’„")):
        cause, fix = "it uses curly quotes", 'Use straight double quotes (").'
    elif rest.startswith("'"):
        cause, fix = "it uses single quotes", 'Use straight double quotes (").'
    elif rest.startswith(("<<<<<<<", "=======")):
        cause, fix = "it holds an unfinished merge", "Keep one version and delete the marker lines."
    elif re.search(r"\d,\Z", before[-2:]) and rest[:1].isdigit():
        cause, fix = "a number has a decimal comma", "Write it with a point, such as 0.75."
    elif re.match(r"\.\d", rest):
        cause, fix = "a number starts with its decimal point", "Put a 0 before it, such as 0.75."
    elif rest.startswith("%"):
        cause, fix = "a number has a percent sign", "Write a share instead: 0.75 for 75%."
    elif "trailing comma" in error.msg or (before.endswith(",") and rest.startswith(("]", "}"))):
        offset = offset if rest.startswith(",") else len(before) - 1
        cause, fix = "there is a comma after the last item", "Delete that comma."
    elif rest.startswith(("//", "#", "/*")):
        cause, fix = "JSON has no comments", "Delete the comment, or move it into a 'why'."
    elif rest.startswith(("True", "False", "None")):
        cause, fix = "true and false are written in lower case", "Write true or false."
    elif not rest.strip() or "Unterminated" in error.msg:
        cause, fix = "it ends too early", "Close the open quote or bracket, or restore the whole file."
    elif "control character" in error.msg:
        cause, fix = (
            "a text holds a tab or runs past its line",
            "Keep it on one line, inside straight quotes.",
        )
    elif "',' delimiter" in error.msg:
        cause, fix = "a comma or a closing bracket is missing before this", "Add it."
    elif rest[0].isalpha():
        cause, fix = "a word here is not in quotes", 'Put straight double quotes (") round it.'
    else:
        cause, fix = error.msg.lower(), "Check the quotes, commas and brackets here."
    return ParseError("syntax", offset, f"The file is not valid JSON: {cause}.", fix)
