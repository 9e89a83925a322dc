"""Writes docs/rules.md from the rules' own pages."""

from pathlib import Path

from authoring.storage.writing import write_text
from authoring.validation.pages import pages_as_markdown

TARGET = Path(__file__).resolve().parents[1] / "docs" / "rules.md"
_HEAD = """\
<!-- Written by tools/write_rules.py. Edit authoring/data/rules/ and authoring/validation/rules.py. -->

# Rules

`carebench-author explain RULE` prints one of these pages. [Validating](validating.md) says how to run,
choose and waive rules. An example shows only the lines that matter, and `# ...` stands for the case's other
findings.

"""


def rules_page() -> str:
    return _HEAD + pages_as_markdown()


if __name__ == "__main__":
    write_text(TARGET, rules_page())
