"""What is left over from the source or from drafting, and should never reach a doctor."""

import html
import re
from collections.abc import Iterator

from authoring.validation.subject import Check, Passage, Problem, Subject, quoted, word_list

# Every script but Latin and Greek, which medicine writes in.
_FOREIGN = re.compile(
    "[\u0400-\u1cff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0002ffff]+"
)
# Spanish, French, German, Portuguese and Italian words that English and medical Latin do not use.
_FOREIGN_WORDS = word_list(
    "el los las una con sin por que desde hace tengo dolor fiebre paciente les une avec sans depuis dans est "
    "je pas douleur und der das mit ohne seit ich nicht keine schmerzen uma com sem dor febre il che "
    "senza dolore"
)
_PLACEHOLDER_WORDS = word_list("todo tbd tbc fixme xxx xxxx lorem placeholder insert fill here be n null nan")
_PLACEHOLDER = re.compile(
    r"\b(?:TODO|FIXME|TBD|XXX+(?! (?:syndrome|karyotype))(?<!47,XXX)(?<!47, XXX))\b"
    r"|(?i:\blorem ipsum\b|\bplaceholder\b|(?<!\w )to be (?:filled|written|added|completed)\b"
    r"|\bfill (?:this |me )?in\W*$|^\W*(?:todo|tbd|tbc|xxx+)\b|^(?:n/a|null|nan)\.?$"
    r"|[\[<](?:insert|add|enter|fill|describe|your)\b[^\]>]*[\]>]|[\[<][a-z ]+ here[\]>])"
)
_TEMPLATE = re.compile(r"\{\{[^{}]*\}\}|\$\{\w+\}|\?{3,}|^\s*(?:\.{2,}|…|\?+|_+|<[a-z _]+>|\[[a-z _]*\])\s*$")
_NUMBERED = r"(?:fig(?:ure)?s?|tables?|videos?|supplementary \w+)\b\.?"
_BRACKETED_STUB = re.compile(
    rf"\s*(?:[(\[]\s*(?:see |as shown in )?{_NUMBERED}(?:[\s\d,;&–.-]|\b[a-z]\b|(?<=\d)[a-z]\b|and"
    rf"|{_NUMBERED})*+[)\]]"
    r"|\([\s,;]*\)|\[[\s,;]*\])",
    re.IGNORECASE,
)
_FIGURE_WORDS = word_list(
    "fig figs figure figures table tables video image photo jpg jpeg png gif tif tiff dcm bmp arrow arrows"
)
_FIGURE = re.compile(
    rf"\b{_NUMBERED} ?\d+[a-z]?\b(?! (?:times|days?|weeks?|hours?|months?|years?))"
    r"|\b(?:shown|seen) in (?:the )?(?:fig(?:ure)?|table)\b|(?<!\w )see (?:the )?(?:image|photo|figure"
    r"|table)\b"
    r"|\b[\w-]{1,80}\.(?:jpe?g|png|gif|tiff?|dcm|bmp)\b|\((?:\w+ )?arrows?\)",
    re.IGNORECASE,
)
# At the end of a sentence, since a reference range may stand in brackets too.
_CITATION = re.compile(r"(?:^|(?<=[a-z] ))\[\d{1,2}(?:, ?\d{1,2})*\](?=\.|$)")
_MASK = re.compile(
    r"\[\*\*.{0,40}?\*\*\]|(?<!\d)[*＊]{2,}(?!\d)|[×█]{2,}|_{3,}"
    r"|[\[<](?:redacted|masked|removed|name|hospital|date)[\]>]",
    re.IGNORECASE,
)
_GARBLED = re.compile(
    r"\\n|\ufffd|Ã[\x80-\xbf—]|Â[°µ±\xa0]|â€.?|&(?:[a-z]{2,6}|#\d{2,5});|</?(?:br|p|b|i|su[bp]|em)\s?/?>"
    r"|[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]|[×x] ?10(?:9|12) ?/ ?[Ll]\b"
)
_ODD_SIGN = re.compile(r"[^ -#%'+-;=@-Za-z\n]")
_CUT = re.compile(r"[ \t]+#[^\s#].*|[ \t]+# ?\d.*")


def leftovers(subject: Subject) -> Iterator[Problem]:
    for passage in subject.written:
        # Letters, digits and plain punctuation cannot hold most of these faults.
        odd = _ODD_SIGN.search(passage.text) or ".." in passage.text or "x" in passage.words
        if problem := _untranslated(passage):
            yield problem
            continue
        found = None
        if not _PLACEHOLDER_WORDS.isdisjoint(passage.words):
            found = _PLACEHOLDER.search(passage.text)
        if found := found or (odd and _TEMPLATE.search(passage.text)) or None:
            message = f"{passage.label} holds the placeholder {quoted(found[0])}."
            yield passage.problem(
                "placeholder", message, "Write the real text, or delete the entry.", found[0]
            )
        elif odd:
            yield from _damage(passage)


def _untranslated(passage: Passage) -> Problem | None:
    found = None if passage.text.isascii() else _FOREIGN.search(passage.text)
    if not found and len(_FOREIGN_WORDS & passage.words) < 3:
        return None
    words = found[0] if found else passage.text
    message = f"{passage.label} is not in English: {quoted(words)}."
    return passage.problem("untranslated-text", message, "Translate it into English.", words[:20])


def _damage(passage: Passage) -> Iterator[Problem]:
    if found := _MASK.search(passage.text):
        message = f"{passage.label} holds {quoted(found[0])}, which masks something or is Markdown."
        advice = "Delete it, or write what it stands for in general words, such as 'a local hospital'."
        yield passage.problem("masked-text", message, advice, found[0])
    if found := _GARBLED.search(passage.text):
        mended = _GARBLED.sub(_ungarbled, passage.text)
        fix = passage.set_to(mended) if mended.strip() and not _GARBLED.search(mended) else ()
        shown = (
            quoted(found[0])
            if found[0].isprintable()
            else f"an invisible character (U+{ord(found[0][0]):04X})"
        )
        meant = _ungarbled(found)
        advice = f"Write {quoted(meant)}." if meant.strip() and meant != found[0] else "Type that part again."
        yield passage.problem("garbled-text", f"{passage.label} holds {shown}.", advice, found[0], fix)


def _ungarbled(found: re.Match[str]) -> str:
    """What the damaged text stood for. It is left as it is when that is not certain."""
    damaged = found[0]
    if damaged[0] in "×x":
        return damaged.replace("10", "10^", 1)
    if damaged[0] in "ÃÂâ":
        try:
            return damaged.encode("cp1252").decode()
        except UnicodeError:
            return damaged
    return {"\\n": " ", "\u200b": "", "\ufeff": ""}.get(damaged, html.unescape(damaged))


def figure_stubs(subject: Subject) -> Iterator[Problem]:
    for passage in subject.told:
        text = passage.text
        found = _BRACKETED_STUB.search(text) if "(" in text or "[" in text else None
        fix = _BRACKETED_STUB.sub("", text).strip() if found else None
        if not found and not _FIGURE_WORDS.isdisjoint(passage.words):
            found = _FIGURE.search(text)
        if not found and "[" in text:
            found = _CITATION.search(text)
        if not found:
            continue
        stub = found[0].strip()
        message = f"{passage.label} points to a figure or a reference that is not there: {quoted(stub)}."
        advice = "Delete it, and say in words anything that only the figure showed."
        yield passage.problem("figure-stub", message, advice, stub, passage.set_to(fix) if fix else ())


def cut_by_comment(subject: Subject) -> Iterator[Problem]:
    document = subject.files.case
    if not document or "#" not in document.text:
        return
    for passage in subject.told + subject.names:
        node = document.node(passage.path)
        if not node.style and (found := _CUT.match(document.text, node.end)):
            lost = found[0].strip()
            message = f"{passage.label} loses its end, {quoted(lost)}: YAML takes it for a comment."
            advice = "Put the whole text in double quotes; or, if it is a comment, put it on its own line."
            # "rib #5" is surely text. Anything else may be a private remark, which must not reach the agent.
            fix = passage.set_to(passage.text + found[0].rstrip()) if re.match(r" #\d", found[0]) else ()
            yield passage.problem("comment-cuts-text", message, advice, fix=fix)


CHECKS: tuple[Check, ...] = (leftovers, figure_stubs, cut_by_comment)
