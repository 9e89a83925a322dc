"""A case written as plain text or Markdown."""

import re

from authoring.errors import AuthoringError
from authoring.sources import demographics
from authoring.sources.cleaning import clean_line, clean_prose
from authoring.sources.record import VIGNETTE, Record, digest
from authoring.sources.specialty import infer_specialty

MAX_CHARS = 200_000

_FRONT_MATTER = re.compile(r"\A---\n(?:\w[^\n]*:[^\n]*\n|[ -] [^\n]*\n)+---\n")
_HEADING = re.compile(r"(#{1,6}) +(.*)")
_ITEM = re.compile(r"(?:[-*+•]|\d{1,2}[.)]) +")
_LABEL = re.compile(r"[A-Z\u4e00-\u9fff][\w /&-]{0,30}(?::(?: |$)|：)")
_RULE = re.compile(r"[-=*_|: ]{3,}|```\w*")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=\w)([^*_`]{1,200})(?<! )\1(?![\w*])")
_LINK = re.compile(r"(!?)\[([^\[\]]{0,200})\]\([^() ]{1,500}\)")
_SECTION_NAME = re.compile(
    r"(?:case )?(?:history|presentation|presenting|chief|background|examination)\b", re.I
)
_DIAGNOSIS = re.compile(r"^(?:(?:final )?diagnosis|诊断)(?:[:：]\s?|\n)([^\n.。]{2,120})[.。]?$", re.I | re.M)


def record_from_text(text: str) -> Record:
    """A pasted or saved vignette. Its id comes from its words, as a file's name may give the answer away."""
    if len(text) > MAX_CHARS:
        raise AuthoringError(
            f"The text is too long for one case: the limit is {MAX_CHARS:,} characters.",
            "Give one patient's record at a time.",
        )
    title, body = _plain(_FRONT_MATTER.sub("", "\n".join(text.lstrip("\ufeff").splitlines())))
    if not body:
        raise AuthoringError(
            "The text is empty.", "Give the patient's history, examination and test results."
        )
    return Record(
        VIGNETTE,
        digest(body),
        text=body,
        title=title,
        age=demographics.checked_age,
        sex=demographics.checked_sex,
        specialty=infer_specialty,
        diagnoses=tuple(_DIAGNOSIS.findall(body)[-1:]),
        row=1,
    )


def _plain(markdown: str) -> tuple[str, str]:
    """The title, and the text with one line for each paragraph, heading, list item or labelled line."""
    title = ""
    blocks: list[list[str]] = [[]]
    for line in map(clean_line, markdown.split("\n")):
        line = _LINK.sub(lambda link: "" if link[1] else link[2], line.removeprefix("> "))
        line = _EMPHASIS.sub(r"\2", line)
        if not line or _RULE.fullmatch(line):
            blocks.append([])
        elif heading := _HEADING.fullmatch(line):
            words = heading[2].rstrip("# ")
            if heading[1] == "#" and not title and not any(blocks) and not _SECTION_NAME.match(words):
                title = words
            else:
                blocks += [[words], []]
        elif line.startswith("|"):
            blocks += [[" ".join(line.replace("|", " ").split())], []]
        elif (item := _ITEM.match(line)) and not (line[0].isdigit() and _continues(blocks[-1])):
            blocks.append([line[item.end() :]])
        elif _LABEL.match(line):
            blocks.append([line])
        else:
            blocks[-1].append(line)
    return title, "\n".join(filter(None, (clean_prose(" ".join(block)) for block in blocks)))


def _continues(block: list[str]) -> bool:
    """Whether a full line ends mid-sentence, so that the `12.` on the next is a value and no list marker."""
    return bool(block) and len(block[-1]) > 50 and block[-1][-1] not in ".:;"
