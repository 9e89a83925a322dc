"""Telling the parts of a turn that ask from those that recap, plan, reassure or give a purpose."""

import re
from collections.abc import Iterator

from authoring.format.case import Kind

_SENTENCE = re.compile(r"(?:[^.?!\n。？]|\.(?=\w)|(?<=\b[a-z])\.(?= [a-z]))+[.?!。？]*")
_AUXILIARY = r"(?:do|does|did|have|has|had|is|are|was|were|can|could|would|will|may)(?:n't)?"
_PERSON = r"(?:you|he|she|they|it|there|your|his|her|the|this|that|these|anyone|anybody|anything|any)"
_WH = r"(?:what|when|where|which|who|why|how|whether)"
_BREAK = r"(?:^|(?<=[,;:—–(-]) ?|\b(?:and|but|so|or|also|now|first|then) )"

# In talk, these open a question wherever they stand.
_ASKS = re.compile(
    rf"{_BREAK}(?:{_WH}\b(?! (?:you|we|i)\b)|{_AUXILIARY} {_PERSON}\b|any\w*\b|please (?:list|share|rate))"
    r"|\b(?:do|did|have|are|were|could|can|would) you\b|\b(?:does|did|has|is|was) s?he\b"
    r"|\b(?:tell (?:me|us)|let me know (?:about|whether|how|what|when|if you(?:'ve| have| are| take| smoke))"
    r"|(?:walk|take|talk) me through|(?:please|^) ?(?:describe|explain))\b"
    r"|\b(?:like|want|wanted|need|going|have|helpful|useful|important|help(?: me)?) to "
    r"(?:know|ask|hear (?:more|about)|understand (?:more|your|how|wh\w+|if)|find out (?:about|more"
    r"|if|whether)"
    r"|learn|(?:go|talk) (?:over|through|about)|(?:check|confirm|clarify) (?:if|whether))\b"
    r"|\b(?:let me|(?:can|may|could) i) (?:just |also )?ask\b|\bwonder(?:ing|ed)?\b|\bcurious\b"
    r"|\blet's (?:talk about|go over|go through|move on to|turn to)\b"
)
# These start something that is not a question, until the next question opens.
_TELLS = re.compile(
    r"\b(?:you(?:'ve| have| had)? (?:also |just |already )?(?:mention|said|say|told|describ|report|denied)\w*"
    r"(?<!you describe)|thanks?\b|(?:apart|aside) from|besides|other than|in addition to|as well as the"
    r"|except|given (?:that|the|your|his|her|this|what)|because|in (?:view|light) of|considering"
    r"|(?:to|can) (?:rule out|exclude|make sure)|so (?:that )?(?:i|we) can|(?:good|glad) to (?:know|hear)"
    r"|sorry|i (?:understand|see|hear|know|note)\b)"
    r"|^(?:since|as|now that|although|while) (?:you|he|she|there|the|your|it)\b"
    r"|\b(?:(?:can|may|could|shall) (?:i|we)|(?:okay|ok|alright|all right|mind) if (?:i|we)|for (?:me|us) to)"
    r" (?!(?:just |also )?(?:ask|help|know|confirm|clarify|check (?:if|whether|that|what))\b)"
    r"|\b(?:would|do) you (?:like|want|need) (?:some|any|a |me|us|to (?:sit|lie))"
    r"|\b(?:do you have )?any (?:other |more )?questions|\b(?:is|does|would) that (?:be )?(?:ok"
    r"|al+ ?right|sound|make)"
    r"|\b(?:i|we)(?:'ll| will| shall|(?:'m| am|'re| are) going to)\b(?! (?:\w+ )?ask)"
)
_STATEMENT = re.compile(
    r"\W*(?:(?:ok|okay|right|alright|well|so|now|next|first|and|but|great|good|also)\W+)*"
    r"(?:i|we|you|he|she|it|that|this|these|they|there|let|no|not|don't|do not|try|take|keep|stop|avoid|call"
    r"|come|if|based|sounds|noted|understood|hello|hi|good|great|ok|okay|to summari[sz]e|in summary|just to"
    r"|please (?!tell|describe|list))\b"
    r"|.*\b(?:is|are|was|were|will|can|could|may|might|must|should|would|sounds?|seems?|suggests?|shows?"
    r"|showed|means?|makes?|needs?|started|began|has|have|noted|(?:that|it)'s)\b"
)
_RECAP = re.compile(r"\W*(?:so|to (?:summari[sz]e|recap)|in summary|just to (?:recap|summari[sz]e))\b")

# In an order, these start a purpose, a plan or a mention.
_ASIDE = re.compile(
    r"\b(?:(?P<plan>if(?! (?:possible|available|you|that|it's|it is (?:ok|poss|avail)|we can"
    r"|not (?:already|yet)))"
    r"(?<!check if)(?<!see if)(?<!know if)(?<!assess if)|unless|depending on|no need (?:for|to)"
    r"|(?:do not|don't|won't|will not|not going to) (?:need|order|want|do|get|send|repeat|think)|hold off"
    r"|(?:will|'ll|may|might|can|could|would) (?:then |later )?(?:consider|need)|defer)"
    r"|(?:to )?(?:rule[ -]out|exclude)|ruling out|r/o|because|given|since|in (?:view|light) of"
    r"|based on|due to"
    r"|despite|instead of|rather than|in case|suspect\w*|suspicion|concern\w* (?:for|about|of)|query|before"
    r"|prior to|after|following|pending|while (?:a?wait\w+)|as (?:she|he|the|this|i|we|there|part)"
    r"|so (?:that|we|i)"
    r"|(?:but )?not (?:an?|the)|(?:already|previously) (?:had|done|have)|indication|reason|avoid|skip|cancel"
    r"|(?P<purpose>(?:in order )?to (?:look|check|assess|evaluate|see|confirm|investigate|screen"
    r"|detect|identify"
    r"|determine|guide|help|characteri[sz]e|stage|monitor|visuali[sz]e|better|further|find|estimate|calculate"
    r"|measure|search|differentiate|distinguish|diagnose|establish|document)|(?:looking|checking|assessing"
    r"|evaluating) (?:for|at))|(?P<for>for))\b|\?(?=[a-z])"
)
_RESUMES = re.compile(r"[,;)]|\s[-–—]\s|\b(?:and|then|plus|also|as well as|along with)\b")
_FIRM_RESUMES = re.compile(r";|\b(?:but|instead|just|for now)\b")
_REPORTED = re.compile(
    r"(?:^|(?<=[,;]))(?:(?!\b(?:what|whether|if|how|that|which|check|see)\b)[^,;])*?\w"
    r" (?:(?:was|were|is|are|looks?|came back) (?:\w+ly )?(?:normal|negative|positive|raised"
    r"|elevated|high|low"
    r"|clear|fine|unremarkable|abnormal|noted|done|back|pending|reassuring|not (?:needed|necessary"
    r"|indicated|required))"
    r"|showed|shows|revealed|can wait|later)\b[^,;]*"
)


def plain(text: str) -> str:
    """Lower case, with every character in its place."""
    lower = text.lower()
    if len(lower) != len(text):
        lower = "".join(char.lower()[0] for char in text)
    return lower.replace("’", "'").replace("_", " ").replace("*", " ")


def unasked(kind: Kind, text: str) -> list[tuple[int, int, str]]:
    """The stretches that ask for nothing: start, end, and `aside`, `purpose` or `for`.

    The last two are asides only when something was asked for before them.
    """
    find = _in_talk if kind == "history" else _in_order
    return [
        (sentence.start() + start, sentence.start() + end, why)
        for sentence in _SENTENCE.finditer(plain(text).replace("?", "?" if kind == "history" else "¿"))
        for start, end, why in find(sentence[0].replace("¿", "?"))
    ]


def _in_talk(sentence: str) -> Iterator[tuple[int, int, str]]:
    lead = len(sentence) - len(sentence.lstrip())
    sentence = sentence.lstrip()
    question = "?" in sentence[-3:]
    tells = [found.span() for found in _TELLS.finditer(sentence)]
    asks = [
        found.start()
        for found in _ASKS.finditer(sentence)
        if not any(start - 1 <= found.start() < end for start, end in tells)
    ]
    starts = [start for start, _ in tells]
    if (
        _STATEMENT.match(sentence) and (not question or (asks and _STATEMENT.match(sentence[: asks[0]])))
    ) or (_RECAP.match(sentence) and not asks):
        starts.insert(0, 0)
    for start in starts:
        end = next((ask for ask in asks if ask >= start), len(sentence))
        if end == len(sentence) and question and not asks and start == 0 and "," in sentence:
            end = sentence.index(",")  # "Apart from the cough, fever or chills?"
        yield lead + start, lead + end, "aside"


def _in_order(sentence: str) -> Iterator[tuple[int, int, str]]:
    if not re.match(rf"\s*(?:{_AUXILIARY}|{_WH})\b", sentence):
        for found in _REPORTED.finditer(sentence):
            yield *found.span(), "aside"
    for found in _ASIDE.finditer(sentence):
        resumes = _FIRM_RESUMES if found["plan"] and found[0] in ("if", "unless") else _RESUMES
        if found["plan"] and resumes is _RESUMES:
            resumes = re.compile(r"[,;]|\bbut\b")
        end = resumes.search(sentence, found.end())
        why = "for" if found["for"] else "purpose" if found["purpose"] else "aside"
        yield found.start(), end.start() if end else len(sentence), why
