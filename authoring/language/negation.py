"""Whether a stretch of text is denied, doubted or placed in the past, by the cues around it."""

import re
from dataclasses import dataclass
from functools import cached_property

# A cue reaches this many characters at most, which keeps each question's cost constant.
_REACH = 160
_BOUNDARY = re.compile(
    r"[;!?\n。；]|\.(?!\d)(?<!\be\.g\.)(?<!\bvs\.)(?!g\.)|\s[-–—]+\s|—"
    r"|\b(?:but|however|although|though|whereas|except|yet(?= [a-z]+ )(?<!not yet)|apart from|aside from)\b",
    re.IGNORECASE,
)
# Between a cue and a term, these start a new statement: "no fever and has a cough".
_NEW_STATEMENT = re.compile(
    r"\b(?:(?:and|,) ?(?:has|had|have|is|was|are|were|he|she|they|it|i|the patient|a|an|now|then)"
    r"|because|due to|secondary to|caused by|which|who|whom|so|therefore|thus|hence|despite|given|until|when"
    r"|while|since|instead|suggesting|indicating|confirming|showed|revealed|with(?<!consistent with)"
    r"(?<!compatible with)(?<!keeping with)(?<!diagnosed with))\b|[:)]"
)
_LIST_GOES_ON = re.compile(r"[^,]{0,40}(?:,[^,]{0,40}){0,6}?\b(?:or|nor)\b")
_LINK = (
    r"[\s:=(*\-–]*(?:\([^()]{0,20}\)\s*)?(?:(?:is|are|was|were|has|have|had|been|being|now|also|both|all|can|be"
    r"|seems?|appears?|considered|deemed|felt|thought|to|very|highly|effectively|essentially|therefore|much"
    r"|largely|definitively|clinically|subsequently|later|initially|still|test|testing|screen|work-?up)\s+){0,5}"
)


@dataclass(frozen=True)
class Cues:
    """Words that govern a term near them. Each field is a regular expression over lower-case text."""

    before: str
    """Cues that govern what follows them in the clause."""
    after: str = ""
    """Cues that govern the term just before them."""
    false: str = ""
    """Phrases that hold a cue and govern nothing, such as "not only"."""

    @cached_property
    def _before(self) -> re.Pattern[str]:
        return re.compile(rf"\b(?:(?P<false>{self.false or '(?!)'})|{self.before})(?!\w)")

    @cached_property
    def _after(self) -> re.Pattern[str]:
        return re.compile(rf"{_LINK}(?!{self.false or '(?!)'})(?:{self.after or '(?!)'})(?!\w)")

    def govern(self, text: str, start: int, end: int) -> bool:
        """Whether one of the cues governs `text[start:end]`."""
        following = _BOUNDARY.split(_plain(text[end : end + _REACH]), 1)[0]
        if self._after.match(following):
            return True
        leading = _BOUNDARY.split(_plain(text[max(0, start - _REACH) : start]))[-1]
        if start > _REACH and len(leading) == _REACH:
            leading = leading.partition(" ")[2]
        cues = [cue for cue in self._before.finditer(leading) if not cue["false"]]
        if not cues:
            return False
        between = leading[cues[-1].end() :].lstrip(": ")
        if _NEW_STATEMENT.search(between):
            return False
        # A comma ends the scope, unless it is inside a list: "no fever, cough or rash".
        in_list = re.search(r"\b(?:or|nor)\b", between) or _LIST_GOES_ON.match(following)
        return "," not in between or bool(in_list) or cues[-1][0].startswith(("deni", "deny", "negative"))


def _plain(text: str) -> str:
    return text.lower().replace("’", "'").replace("_", " ")


NEGATION = Cues(
    before=r"no(?!\.\s?\d)|not|never|neither|nor|without|w/o|cannot|[a-z]+n't|den(?:y|ies|ied|ying)|nil"
    r"|negative for|free (?:of|from)|absence of|absent|lack(?:s|ing|ed)?(?: of)?|rul(?:ed|es) out"
    r"|exclud(?:ed|es)|rather than|instead of|as opposed to|unlikely(?: to be)?|against|fail(?:ed|s) to"
    r"|non(?=[- ]$)",
    after=r"ruled out|excluded|absent|unlikely|negative(?! for)|denied|none|no$|nil$|disproved|refuted"
    r"|(?:not|never|[a-z]+n't) (?:been )?(?:present|seen|found|detected|identified|noted|observed|evident"
    r"|confirmed|supported|demonstrated|suspected|likely|reported|elicited|shown|the (?:cause|diagnosis))",
    false=r"not (?:only|just|limited to|improv\w+|respond\w+|reliev\w+)"
    r"|no (?:doubt|change|improvement|relief)"
    r"|without (?:a )?doubt|(?:cannot|can't|can not|could not|couldn't|not|unable to) (?:yet |entirely )?"
    r"(?:be |been )?(?:rule[ds]? out|exclude[ds]?)|gram[- ]negative for",
)
HEDGE = Cues(
    before=r"possibl[ey]|perhaps|maybe|may|might|could|query|questionable|r/o|(?:to )?rule out|to exclude"
    r"|(?:cannot|can't) exclude|consider(?:ing)?|differentials?|risk (?:of|for)|if|whether|in case of"
    r"|(?:watch|monitor|look|screen|evaluate|assess|check)(?:ing)? (?:out )?for",
    after=r"possible|a possibility|less likely|(?:cannot|can't|not) (?:be |been )?(?:ruled out|excluded)"
    r"|(?:should|must|needs to|to) be (?:ruled out|excluded|considered)",
)
HISTORY = Cues(
    before=r"history of|h/o|hx of|previous(?:ly)?|prior(?! to)|past|former|remote|status post|s/p|resolved",
    after=r"in the past|(?:\w+ ){1,2}years? ago|resolved|in childhood|as a child",
    false=r"(?:hour|day|week|month)s?'? history of|past (?:\w+ )?(?:hour|day|week|month)s?",
)


def is_negated(text: str, start: int, end: int) -> bool:
    """Whether the text denies `text[start:end]`: "no fever or cough", "pneumonia was ruled out"."""
    return NEGATION.govern(text, start, end)


def clauses(text: str) -> list[tuple[int, int]]:
    """The start and end of each stretch that no cue reaches beyond: sentences, cut at `;` and "but"."""
    edges = [0, *(edge for found in _BOUNDARY.finditer(text) for edge in found.span()), len(text)]
    return [
        (start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if text[start:end].strip()
    ]
