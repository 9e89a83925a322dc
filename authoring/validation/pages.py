"""Each rule's page, for `explain` and for the docs. The text is in data/rules, one file for each family."""

import textwrap
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from authoring.resources import packaged
from authoring.validation.rules import FAMILIES, RULES, Rule

Example = dict[str, str]
"""The lines that matter, by the name of their file or by a key of `_CAPTIONS`."""

_CAPTIONS = {
    "link": "a symbolic link",
    "signed": "policy.json when it was signed",
    "tool": "what happens",
    "records.jsonl": "the file given with --source",
    "other/case.yaml": "another case's case.yaml",
}
_LANGUAGES = {".yaml": "yaml", ".yml": "yaml", ".json": "json", ".jsonl": "json"}


@dataclass(frozen=True)
class Page:
    rule: Rule
    why: str
    given: Example
    """What holds in both examples."""
    bad: Example
    fixed: Example

    def examples(self) -> Iterator[tuple[str, str, str]]:
        """Each part's caption, the name of its file, and its lines."""
        for heading, example in (("Given", self.given), ("Bad", self.bad), ("Fixed", self.fixed)):
            for name, lines in example.items():
                yield f"{heading} ({_CAPTIONS.get(name, name)})", name, lines


def page_of(rule: Rule) -> Page:
    entry = _entries(rule.family)[rule.name]
    return Page(rule, entry["why"], entry.get("given", {}), entry["bad"], entry["fixed"])


@cache
def _entries(family: str) -> dict[str, Any]:
    return tomllib.loads((packaged("rules") / f"{family}.toml").read_text(encoding="utf-8"))


def page_as_text(page: Page, width: int) -> str:
    rule = page.rule
    parts = [f"{rule.name} ({rule.severity}; family: {rule.family})", textwrap.fill(rule.summary, width)]
    parts.append(textwrap.fill(page.why, width, break_on_hyphens=False))
    parts += [f"{caption}:\n{textwrap.indent(lines, '    ')}" for caption, _, lines in page.examples()]
    if rule.always_on:
        parts.append("This rule cannot be waived or ignored.")
    else:
        waiver = f'"waivers": [{{"rule": "{rule.name}", "reason": "..."}}]'
        parts.append(f"To set it aside for one case, give the reason in its policy.json:\n    {waiver}")
    return "\n\n".join(parts)


def list_as_text(families: list[str]) -> str:
    width = max(map(len, RULES))
    parts = [
        "\n".join(
            [f"{FAMILIES[family]} ({family})"]
            + [f"  {rule.name:{width}}  {rule.severity:7}  {rule.summary}" for rule in _rules_of(family)]
        )
        for family in families
    ]
    return "\n\n".join(parts)


def pages_as_markdown() -> str:
    """The body of docs/rules.md: a table of the rules, then their pages."""
    rows = [
        f"| [`{rule.name}`](#{rule.name}) | {rule.family} | {rule.severity} | {rule.summary} |"
        for rule in RULES.values()
    ]
    parts = ["\n".join(["| Rule | Family | Severity | Finds |", "|---|---|---|---|", *rows])]
    for family, title in FAMILIES.items():
        parts.append(f"## {title}")
        for rule in _rules_of(family):
            page = page_of(rule)
            parts += [f"### {rule.name}", f"**{rule.severity.capitalize()}.** {rule.summary}", page.why]
            for caption, name, lines in page.examples():
                language = _LANGUAGES.get(PurePosixPath(name).suffix, "text")
                parts += [f"{caption}:", f"```{language}\n{lines}\n```"]
    return "\n\n".join(parts) + "\n"


def _rules_of(family: str) -> list[Rule]:
    return [rule for rule in RULES.values() if rule.family == family]
