"""MedChain: Chinese clinical cases, in one JSON object keyed `<number>_<title>`."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import cast, get_args

from authoring.sources import demographics
from authoring.sources.cleaning import clean_line
from authoring.sources.items import Item, Layout, UnreadableError, whole_number
from authoring.sources.outline import Leaf, lay_out, values
from authoring.sources.record import MEDCHAIN, Record, Role
from authoring.sources.specialty import department_specialty
from authoring.sources.tables import table

FINAL_DIAGNOSIS, FIRST_DIAGNOSIS, _BASICS = "诊断结果", "初步诊断", "基本信息"
_ROLE_ORDER = get_args(Role)
_IMAGE = re.compile(r"(?<![\w-])[\w-]+\.(?:jpe?g|png|gif|bmp|tiff?)", re.I | re.A)
_HEADING = re.compile(r"【([^【】\n]{1,12})】[\s:：]*(?=\S)")
_FILLER = re.compile(
    r"(?:暂?无|未(?:提及|提供|查|做|检查?|行|进行|描述|见描述|见记录)|不详|暂缺|缺|略|无相关|没有|null|none|n/?a)?"
    r"(?:相关|具体)?(?:信息|检查|内容|记录|描述|数据|资料|结果)*[\W_]*",
    re.I,
)

_NUMBERING = re.compile(
    r"[(（]\d{1,2}[)）]|[①-⑳]|(?<![A-Za-z\d])\d{1,2} ?[.、．,，)）](?!\d+ ?(?:cm|mm|[%％]))"
    r"|(?<=[病炎症癌瘤染迷折血伤])\d(?![型级期度个次天年月周岁后])(?=[\u4e00-\u9fff]{2})"
)
_BETWEEN = re.compile(r"[\n；;。]|(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])")
_LEAD_IN = re.compile(r"^.{0,8}?(?:诊断|确诊|印象)(?:考虑)?[为是:：]+|^(?:考虑为?|诊断)")
_AFTER_DIAGNOSIS = re.compile(r"治疗(?:经过|方案|原则)?[:：]|诊断依据|鉴别诊断|处理[:：]|给予")
_NOT_A_NAME = re.compile("患者|患儿|病人|查体|入院|出院|正常|未见|未及|无需|治疗|建议|是|本病|本例")
_EDGES = " ：:，,、.．“”\"'‘’？?！!"


def is_filler(text: str) -> bool:
    """Whether a value only says that there is nothing to say, as 未提及 (not mentioned) does."""
    return len(text) < 20 and _FILLER.fullmatch(text) is not None


def split_diagnoses(text: str) -> list[str]:
    """The names in a diagnosis line, which are often numbered and run together. Prose gives none."""
    text = _AFTER_DIAGNOSIS.split(_HEADING.sub("", text))[0]
    names = []
    for part in _BETWEEN.split(_NUMBERING.sub("\n", text)):
        name = re.split("[:：]", _LEAD_IN.sub("", part.strip(_EDGES)).strip(_EDGES))[0]
        if len(name) > 40 or _NOT_A_NAME.search(name):
            break
        if len(name) > 1 and not is_filler(name):
            names.append(name + "）" * (name.count("（") - name.count("）")))
    return names


def _has_columns(keys: Collection[str]) -> bool:
    return any(key in keys for key in ("病案介绍", "病例摘要", "诊治过程"))


def _record(item: Item) -> Record:
    fields = item.fields
    number, _, title = clean_line(item.key or whole_number(fields.get("id", item.number))).partition("_")
    if not (number.isascii() and number.isdigit()):
        raise UnreadableError("its key does not start with the record's number")
    # A re-published copy may add keys of its own, which must not change the text.
    own = {key: value for key, value in fields.items() if key == "tags" or not key.isascii()}
    leaves = sorted(_leaves(own), key=_place)
    if not leaves:
        raise UnreadableError("is empty")
    text, sections = lay_out(leaves)

    def under(key: str) -> list[str]:
        return [leaf.text for leaf in leaves if key in leaf.path and leaf.name != "Image"]

    story = "\n".join(leaf.text for leaf in leaves if leaf.role in ("complaint", "history"))
    basics = " ".join(under(_BASICS))
    age, sex = demographics.age_in(basics), demographics.sex_in(basics)
    stated = [split_diagnoses("\n".join(under(key))) for key in (FINAL_DIAGNOSIS, FIRST_DIAGNOSIS)]
    return Record(
        MEDCHAIN,
        number,
        text=text,
        title=title,
        age=age or demographics.age_in(story),
        sex=sex or demographics.sex_in(story),
        specialty=department_specialty(under("科室")),
        license="CC BY-NC",
        diagnoses=tuple(dict.fromkeys(stated[0] or stated[1])),
        treatments=tuple(under("治疗项目")),
        sections=sections,
        row=item.row,
        tags=tuple(under("病种")),
        listed_age=age,
        listed_sex=sex,
    )


def _leaves(fields: dict[str, object]) -> Iterator[Leaf]:
    for keys, text in values(fields):
        path = tuple(key.strip("【】") for key in keys)
        heading = _HEADING.match(text)
        if heading and heading[1] == path[-1]:
            text = text[heading.end() :]
        elif heading and path[0] in ("其他", "病例摘要"):
            path, text = (*path, heading[1]), text[heading.end() :]
        words = "\n".join(filter(None, map(str.strip, _IMAGE.sub("", text).split("\n"))))
        if words and "图像" not in path:
            yield Leaf(path, *_describe(path), words)
        else:
            yield Leaf(path, "other", "Image", text)


def _describe(path: tuple[str, ...]) -> tuple[Role, str]:
    """The role and English name of the innermost key that the table knows."""
    if path == ("病例摘要",):
        return "other", "Summary"
    for key in reversed(path):
        if (at := _table_row(key)) is not None:
            row = table("medchain-sections")[at]
            # An unknown heading inside the tests may well contain the word for "examination".
            if key == row["key"] or not {"体格检查", "辅助检查", "影像报告"} & set(path[:-1]):
                return cast(Role, row["role"]), row["english"]
    return "other", "Other"


@cache
def _table_row(key: str) -> int | None:
    keys = [row["key"] for row in table("medchain-sections")]
    return keys.index(key) if key in keys else next((at for at, k in enumerate(keys) if k in key), None)


def _place(leaf: Leaf) -> tuple[int, list[tuple[int, str]]]:
    """By role, then as in the table, so that the order of the keys in the file makes no difference."""
    role = -1 if _BASICS in leaf.path else _ROLE_ORDER.index(leaf.role)
    return role, [(999 if (at := _table_row(key)) is None else at, key) for key in leaf.path]


LAYOUT = Layout(_has_columns, _record)
