"""Telling the parts of a turn that ask from those that recap, plan, reassure or give a purpose."""

import re
from collections.abc import Iterator


def _any(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


# A full stop inside a number, or after an initial as in "H. pylori", ends no sentence.
_BODY = r"[^.?!\n。？]|\.(?=\w)|(?<=\b[a-z])\.(?=,| [a-z])"
_TALK_SENTENCE = re.compile(rf"(?:{_BODY})+[.?!。？]*")
_ORDER_SENTENCE = re.compile(rf"(?:{_BODY}|\?(?=[a-z]))+")
_AUXILIARY = r"(?:do|does|did|have|has|had|is|are|was|were|can|could|would|will|may)(?:n't)?"
_PERSON = r"(?:you|he|she|they|it|there|your|his|her|the|this|that|these|any\w*|some\w+)"
_WH = r"(?:what|when|where|which|who|why|how|whether)"
_BREAK = r"(?:^|(?<=[,;:—–(-]) ?|\b(?:and|but|so|or|also|now|first|then) )"

_OPENS_QUESTION = re.compile(
    _any(
        _BREAK
        + _any(rf"(?!(?<=, )which){_WH}\b(?! (?:you|we|i)\b)", rf"{_AUXILIARY} {_PERSON}\b", r"any\w*\b"),
        r"\b(?:do|did|have|are|were|could|can|would) you\b",
        r"\b(?:does|did|has|is|was) s?he\b",
        r"(?<=[,;:—–-] )(?:(?:do|does|did) (?!not)\w|which \w+ (?:do|does|did|are|have) (?:you|s?he)\b)",
        r"\b(?:tell (?:me|us)|(?:walk|take|talk) me through)\b",
        r"(?:^|\bplease )(?:describe|explain|list|share|rate|ask|enquire|inquire)\b",
        r"\blet me know (?:about|whether|how|what|when|if you(?:'ve| have| are| take| smoke))\b",
        r"\b(?:like|want|wanted|need|going|have|helpful|useful|important|help(?: me)?) to "
        + _any(
            "know|ask|learn|hear (?:more|about)|(?:go|talk) (?:over|through|about)",
            r"understand (?:more|your|how|wh\w+|if)|find out (?:about|more|if|whether)",
            r"(?:check|confirm|clarify) (?:if|whether)\b",
        ),
        r"\b(?:let me|(?:can|may|could|if) i) (?:just |also )?ask(?:ed)?\b|\bwonder(?:ing|ed)?\b|\bcurious\b",
        r"\blet's (?:talk about|go over|go through|move on to|turn to)\b",
    )
)
# These start something that is no question, and it lasts until the next question opens.
_OPENS_ASIDE = re.compile(
    _any(
        r"\byou(?:'ve| have| had)? (?:also |just |already )?(?:mention\w*|said|told"
        r"|described|reported|denied)",
        r"\b(?:thanks?|sorry|besides|except|because|considering)\b",
        r"\b(?:(?:apart|aside) from|other than|in addition to|in (?:view|light) of)\b",
        r"\b(?:along with|as well as|alongside) (?:the|your|his|her)\b[^,?]*,",
        r"(?<!been )\bgiven (?:that|the|your|his|her|this|what|how)\b",
        r"\b(?:to (?:rule out|exclude|make sure)|so (?:that )?(?:i|we) can)\b",
        r"\b(?:(?:good|glad) to (?:know|hear)|i (?:understand|see|hear|note))\b",
        r"^(?:since|as|now that|although|while) (?:you|he|she|there|the|your|it)\b",
        r"^(?:(?:before|after|once|now that|while|until) (?:i|we)|leaving|(?:sett|putt)ing|never mind)\b",
        r"\bmov(?:e|ing) (?:on|away) from\b",
        r"^(?:despite|having (?:heard|seen|read)|with [^,]{1,40} in mind)\b",
        r"\b(?:(?:can|may|could|shall) (?:i|we)|(?:okay|ok|alright|all right"
        r"|mind) if (?:i|we)|for (?:me|us) to) "
        r"(?!(?:just |also )?(?:ask\w*|help|know|confirm|clarify|talk|go|check (?:if|whether|that|what))\b)",
        r"\b(?:would|do) you (?:like|want|need) (?:some|any|a |me|us|to (?:sit|lie))",
        r"\bdo you (?:consent|agree)\b",
        r"\b(?:are|would) you (?:be )?(?:happy|willing|ready|ok(?:ay)?) (?:to|for)\b"
        r"(?! (?:me to )?(?:tell|talk|ask|share|discuss))",
        r"\b(?:can|could) you (?:please )?(?:cough|breathe|lie|sit|stand|squeeze|open)\b.{0,30} for me",
        r"\b(?:do you have )?any (?:other |more |further )?questions",
        r"\b(?:is|does|would) that (?:be )?(?:ok|al+ ?right|sound|make sense)",
        r"\b(?:i|we)(?:'ll| will| shall|(?:'m| am|'re| are) going to)\b(?! (?:\w+ )?ask)",
    )
)
_FILLERS = r"\W*(?:(?:ok|okay|right|alright|well|so|now|next|first|and|but|great|good|also)\W+)*"
_STATEMENT = re.compile(
    _any(
        _FILLERS
        + r"(?:i|we|you|he|she|it|that|this|these|they|there|let|no|not|don't|do not|try|take|keep|stop"
        r"|congratulations|avoid|call|come|if|based|sounds|noted|understood|hello|hi|good|great|ok|okay"
        r"|to summari[sz]e|in summary|just to|please (?!tell|describe|list))\b",
        # Advice, but not "Use of painkillers".
        _FILLERS
        + r"(?:continue|remember|quit|seek|use|drink|eat|watch|return|start|stay|make sure|cut|apply|go|get"
        r"|follow|book|reduce|finish|attend|ring)\b(?! of\b)(?= \w+ \w)",
        r".*\b(?:is|are|was|were|will|can|could|may|might|must|should|would|sounds?|seems?|suggests?|shows?"
        r"|showed|no|means?|makes?|needs?|started|began|has|have|noted|(?:that|it)'s"
        r"|includes?|helps?|tends?)\b",
    )
)
_RECAP = re.compile(r"\W*(?:so\b|to (?:summari[sz]e|recap)|in summary|just to (?:recap|summari[sz]e))")

_LIST_ENDS = re.compile(r"[,;)]|\s[-–—]\s|\b(?:and|then|plus|also|as well as|along with)\b")
_PATIENT = "(?:patient|man|woman|child|infant|boy|girl|male|female)"
# What opens an aside in an order, what ends it, and whether it is a purpose.
_ORDER_ASIDES = [
    (re.compile(rf"\b{opens}\b"), ends, is_purpose)
    for opens, ends, is_purpose in (
        (
            _any(
                "(?<!check )(?<!see )(?<!know )(?<!assess )(?<!determine )if(?! (?:possible|available|you"
                "|that|it's|it is (?:ok|poss|avail)|we can|not (?:already|yet)|indicated|needed|necessary))",
                "unless|depending on",
            ),
            re.compile(r";|\b(?:but|for now)\b|\)"),
            False,
        ),
        (
            _any(
                "no need (?:for|to)|hold off|defer|avoid|skip|cancel|forget(?! to)|never mind|(?<=, )no",
                "(?:do not|don't|won't|will not|not going to) (?:need|order|want|do|get|send|repeat|think)",
                "(?:will|ll|may|might|can|could|would) (?:then |later )?(?:consider|need)",
            ),
            re.compile(r"[,;]|\b(?:but|instead|just)\b"),
            False,
        ),
        (
            _any(
                r"(?:give|start|begin|commence)(?! (?:me|us|with|by|off|(?:\w+ )?(?:exam|assess)))",
                "administer|transfuse|infuse|prescribe|insert|put in|admit|treat with",
            ),
            _LIST_ENDS,
            False,
        ),
        (
            _any(
                r"(?:to )?(?:rule[ -]out|exclude)|ruling out|r/o|query|indication|reason"
                r"|suspect\w*|suspicion",
                r"because|given|since|in (?:view|light) of|based on|due to|despite|in case|so (?:that|we|i)",
                r"concern\w* (?:for|about|of)|as (?:she|he|the|this|i|we|there|part)",
                r"instead of|rather than|not (?:an?|the)|(?<=, )not|but not",
                r"before|prior to|ahead of|after|once the|following|pending|while (?:we |i )?a?wait\w*",
                r"noting|thanks for|without (?:an?|the)|to (?:correlate|compare) with",
                r"(?:already|previously) (?:had|done|have)|(?<=\?)[a-z]+",
                r"(?:having|have|i've|we've) (?:seen|reviewed|noted)|to (?:explain|account for|follow up on)",
                r"with (?:an? |the )?(?:normal|abnormal|negative|positive|raised|elevated)",
            ),
            _LIST_ENDS,
            False,
        ),
        (rf"in (?:an?|this) (?:[\w-]+ ){{0,4}}{_PATIENT} (?:with|who)", re.compile(r"[,;]"), False),
        (r"(?:for|to(?! (?:include|be))|(?:looking|checking|assessing|evaluating) at)", _LIST_ENDS, True),
    )
]
_REPORTED = re.compile(
    _any(
        r"\w (?:was|were|is|are|looks?|came back) (?:\w+ly |very |not |still |all ){0,2}"
        + _any(
            "normal|negative|positive|raised|elevated|high|low|clear|fine|unremarkable|abnormal|noted|done",
            "back|pending|reassuring|stable|ok|okay|good|unchanged",
            "not (?:needed|necessary|indicated|required)",
        ),
        r"\w (?:normal|unremarkable|negative|pending|not (?:needed|required))(?=\W*$)",
        r"\w(?<!\bi)(?<!\bwe) (?:was|were)",
        r"\w (?:showed|shows|revealed|can wait|later|reviewed|noted|already (?:done|taken|sent|back))",
    )
    + r"\b"
)
_ASKS_WHETHER = re.compile(rf"^\s*{_AUXILIARY}\b|\b(?:{_WH}|if|that|check|see)\b")
_CLAUSE = re.compile(r"(?:(?!\b(?:so|but|now|as|once|because|since|given)\b| - )[^,;(])+")


def asides_in_talk(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each stretch that asks the patient nothing."""
    has_question = "?" in text
    for found in _TALK_SENTENCE.finditer(_plain(text)):
        sentence = found[0].lstrip()
        at = found.end() - len(sentence)
        yield from ((at + start, at + end) for start, end in _asides_in_sentence(sentence, has_question))


def _asides_in_sentence(sentence: str, beside_question: bool) -> Iterator[tuple[int, int]]:
    is_question = "?" in sentence[-3:]
    cues = [found.span() for found in _OPENS_ASIDE.finditer(sentence)]
    questions = [
        found.start()
        for found in _OPENS_QUESTION.finditer(sentence)
        if not any(start - 1 <= found.start() < end for start, end in cues)
    ]
    starts = [start for start, _ in cues]
    lead = sentence[: questions[0]] if questions else sentence
    if questions:
        leads_in = bool(_STATEMENT.match(lead))
    elif is_question:
        leads_in = bool(_RECAP.match(lead))
    else:
        # With no verb it is a bare request, such as "Smoking history". Beside a question, it is a remark.
        leads_in = bool(_STATEMENT.match(lead)) or (
            beside_question and sentence.rstrip().endswith((".", "!"))
        )
    if leads_in:
        starts.append(0)
    for start in starts:
        end = next((question for question in questions if question >= start), len(sentence))
        if is_question and not questions and start == 0 and "," in sentence:
            end = sentence.index(",")  # "Apart from the cough, fever or chills?"
        yield start, end


def asides_in_order(text: str) -> Iterator[tuple[int, int, bool]]:
    """The start and end of each stretch that orders nothing, and whether it is only a purpose.

    A purpose is an aside only where something was ordered before it.
    """
    for found in _ORDER_SENTENCE.finditer(_plain(text)):
        sentence, at = found[0], found.start()
        for clause in _CLAUSE.finditer(sentence):
            if _REPORTED.search(clause[0]) and not _ASKS_WHETHER.search(clause[0]):
                yield at + clause.start(), at + clause.end(), False
        for opens, ends, is_purpose in _ORDER_ASIDES:
            for cue in opens.finditer(sentence):
                end = ends.search(sentence, cue.end())
                yield at + cue.start(), at + (end.start() if end else len(sentence)), is_purpose


def _plain(text: str) -> str:
    """Lower case, with every character in its place."""
    lower = text.lower()
    if len(lower) != len(text):
        lower = "".join(char.lower()[0] for char in text)
    return lower.replace("’", "'").replace("_", " ").replace("*", " ")
