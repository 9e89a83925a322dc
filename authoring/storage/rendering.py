"""Lays plain data out as a new YAML or JSON file."""

import json
import re
from typing import Any

import yaml

_WIDTH = 110
# YAML 1.2 readers, such as editors, take these for numbers although PyYAML would not quote them.
_NUMBER_LIKE = re.compile(r"[-+]?(\.?\d[\d_.]*([eE][-+]?\d+)?|0o\d+)")


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _represent_text(dumper: _Dumper, text: str) -> yaml.Node:
    style = '"' if re.search("[\n\x85\u2028\u2029]", text) or _NUMBER_LIKE.fullmatch(text) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _represent_list(dumper: _Dumper, items: list[Any]) -> yaml.Node:
    flow = not any(isinstance(item, dict) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(list, _represent_list)
_Dumper.add_representer(tuple, _represent_list)  # type: ignore[arg-type]


def render_yaml(data: Any) -> str:
    """One line for each value, quoted wherever any YAML reader could take it for something else."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)


def render_json(data: Any) -> str:
    """Indented, with each short item on one line."""
    return _json(data, "", 0) + "\n"


def _json(value: Any, indent: str, used: int) -> str:
    flat = json.dumps(value, ensure_ascii=False, allow_nan=False)
    if not value or not isinstance(value, dict | list):
        return flat
    holds_items = isinstance(value, list) and any(isinstance(item, dict) for item in value)
    if indent and not holds_items and used + len(flat) < _WIDTH:
        return flat
    inner = indent + "  "
    if isinstance(value, list):
        lines = [inner + _json(item, inner, len(inner)) for item in value]
    else:
        heads = [f"{inner}{json.dumps(key, ensure_ascii=False)}: " for key in value]
        lines = [
            head + _json(item, inner, len(head)) for head, item in zip(heads, value.values(), strict=True)
        ]
    return flat[0] + "\n" + ",\n".join(lines) + "\n" + indent + flat[-1]
