"""Reads YAML with every scalar kept as the text typed, refusing what a case has no use for."""

import re
from typing import Any

import yaml

from authoring.format import limits
from authoring.storage.nodes import Node, ParseError, duplicate_key, too_deep

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTE_IT = "Put the whole text in double quotes."
_ODD_COLON = re.compile("^[ -]*[a-z_0-9]+(：|:[\u00a0\u202f\u3000])", re.MULTILINE)
_ODD_INDENT = re.compile("^ *[\u00a0\u202f\u3000]", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


def parse_yaml(text: str) -> Node:
    """The file's one document. A key with nothing after it has the value None."""
    if control := _CONTROL.search(text):
        message = f"The file holds an invisible control character (U+{ord(control[0]):04X})."
        raise ParseError("syntax", control.start(), message, "Delete it, or type the line again.")
    try:
        return _build(text)
    except yaml.MarkedYAMLError as error:
        raise _explain(text, error) from error
    except (yaml.YAMLError, ValueError) as error:
        raise ParseError("syntax", 0, f"The file is not valid YAML: {error}.", _QUOTE_IT) from error


def _build(text: str) -> Node:
    root: Node | None = None
    open_nodes: list[Node] = []
    key: Node | None = None
    event: Any
    for event in iter(_Loader(text).get_event, None):
        kind = type(event)
        start = event.start_mark.index
        if kind is yaml.ScalarEvent:
            value = event.value if event.value or event.style else None
            node = Node(start, event.end_mark.index, value, style=event.style or "")
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            empty: Any = {} if kind is yaml.MappingStartEvent else []
            node = Node(start, start, empty, style="flow" if event.flow_style else "")
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            done = open_nodes.pop()
            done.end = event.end_mark.index if done.style else next(reversed(done.children.values())).end
            continue
        elif kind is yaml.AliasEvent:
            raise _unsupported(start, "A YAML alias (text that starts with *)", _QUOTE_IT)
        elif kind is yaml.DocumentStartEvent and root is not None:
            raise _unsupported(start, "A second YAML document (after ---)", "Give each case its own folder.")
        else:
            continue
        if event.anchor:
            raise _unsupported(start, "A YAML anchor, for an alias (text that starts with &)", _QUOTE_IT)
        if event.tag:
            raise _unsupported(start, "A YAML tag (text that starts with !)", _QUOTE_IT)

        if not open_nodes:
            root = node
        elif type((parent := open_nodes[-1]).value) is list:
            parent.children[len(parent.value)] = node
            parent.value.append(node.value)
        elif key is None:
            if not isinstance(node.value, str):
                raise ParseError("syntax", start, "A key must be a plain word.", _QUOTE_IT)
            if node.value in parent.children:
                raise duplicate_key(text, node.value, parent.children[node.value], start)
            key = node
        else:
            node.key_start = key.start
            parent.children[key.value] = node
            parent.value[key.value] = node.value
            key = None
        if kind is not yaml.ScalarEvent:
            open_nodes.append(node)
            if len(open_nodes) > limits.DEPTH:
                raise too_deep(start)
    return root or Node(0, 0, {})


def _unsupported(offset: int, what: str, fix: str) -> ParseError:
    return ParseError("syntax", offset, f"{what} is not allowed in a case.", fix)


def _explain(text: str, error: yaml.MarkedYAMLError) -> ParseError:
    problem, context = error.problem or "", error.context or ""
    opened = error.context_mark and re.search("quoted scalar|flow|simple key", context)
    mark = error.context_mark if opened and "escape" not in problem else error.problem_mark
    offset = min(mark.index, len(text)) if mark else 0
    if "nesting depth" in problem:
        return too_deep(offset)
    if (odd := _ODD_COLON.search(text)) and odd.start() <= offset:
        message = "The file is not valid YAML: a key needs a plain colon and then an ordinary space."
        return ParseError("syntax", odd.start(1), message, "Type the colon and the space again.")
    if (odd := _ODD_INDENT.search(text)) and odd.start() <= offset:
        message = "The file is not valid YAML: this line is indented with non-breaking spaces."
        return ParseError("syntax", odd.end() - 1, message, "Indent with ordinary spaces.")
    line = text[text.rfind("\n", 0, offset) + 1 :].partition("\n")[0]
    indent = line[: len(line) - len(line.lstrip())]
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        cause, fix = "it holds an unfinished merge", "Keep one version and delete the marker lines."
    elif "\t" in indent or "tab character" in problem or text[offset : offset + 1] == "\t":
        cause, fix = "this line is indented with a tab", "Indent with spaces instead."
    elif "mapping values" in problem and re.search(r":\s+[“‘]", line):
        cause, fix = "curly quotes do not protect a colon", 'Use straight quotes (") round the text.'
    elif "mapping values" in problem and line.count(": ") > 1:
        cause, fix = "the text holds a colon followed by a space", _QUOTE_IT
    elif "escape" in problem:
        cause, fix = (
            "a backslash inside double quotes starts an escape",
            "Use single quotes, or two backslashes.",
        )
    elif "quoted scalar" in context:
        cause, fix = "a quote is opened here and never closed", "Add the closing quote."
    elif "flow" in context:
        cause, fix = "a bracket is opened here and not closed", "Close it, or put the text in double quotes."
    elif "simple key" in context:
        cause, fix = (
            "this line has no key",
            "Write it as 'key: value', or indent it to continue the text above.",
        )
    elif re.search(r":\s+[>|%@`*&!'\"\[{-]", line):
        cause, fix = "the text starts with a sign that has a meaning in YAML", _QUOTE_IT
    else:
        misplaced = problem.startswith(("did not find expected", "expected <block end>", "mapping values"))
        cause = "this line does not line up with those above it" if misplaced else problem
        fix = "Line it up with its neighbours, and put text with a colon in double quotes."
    return ParseError("syntax", offset, f"The file is not valid YAML: {cause}.", fix)


def comments(text: str, root: Node) -> list[tuple[int, str]]:
    """Each comment with its offset: a `#` that stands outside every scalar."""
    masked = list(text)
    pending = [root]
    while pending:
        node = pending.pop()
        pending.extend(node.children.values())
        if isinstance(node.value, str):
            # The first line of a block scalar holds only its sign, and perhaps a comment.
            start = text.find("\n", node.start) if node.style in ("|", ">") else node.start
            if start >= 0:
                masked[start : node.end] = text[start : node.end].replace("#", "_")
    return [(found.start(), found[0].rstrip()) for found in re.finditer("#.*", "".join(masked))]
