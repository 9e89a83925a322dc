"""What a treatment plan says of each thing that it names: give it, withhold it, or neither."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from enum import Enum


class Stance(Enum):
    STATED = "stated"
    """A treatment is given, or a sign is present."""
    DENIED = "denied"
    """A treatment is stopped or avoided, or a sign is absent."""
    CONDITIONAL = "conditional"
    """Kept for something that may happen, or only considered."""
    ASIDE = "aside"
    """Named for another reason: a level to check, an allergy, a cause."""


_STOP = (
    r"avoid(?:ing|ance)?|stop(?:ping|ped)?|h[oe]ld(?:ing)?(?: off)?|with-?h[oe]ld(?:ing)?|discontinu\w+"
    r"|d/c|ceas\w+"
    r"|cessation|withdraw(?:n|ing|al)?|omit(?:ting|ted)?|suspend(?:ed|ing)?|suspension(?= of)|paus(?:e"
    r"|ed|ing)"
    r"|defer(?:red|ring)?|delay(?:ed|ing)?(?![- ]release| primary)|postpon\w+|cancel\w*|quit(?:ting)?"
    r"|abstain\w*|refrain\w*"
    r"|interrupt(?:ion)?|halt(?:ed)?|skip|eliminat\w+|deprescrib\w+|(?:come|coming|wean(?:ed)?|taper"
    r"|take \w+|stay|keep) off"
    r"|give up|cut out|(?:stay|keep) away|steer clear"
)
_NOT = r"not|never|don'?t|[a-z]+n't|cannot"
_GIVE = (
    r"(?:re-?)?start(?:ed|ing)?|giv(?:e|en|ing)(?! (?:the|his|her|that)\b)|begin|commence\w*|initiat\w+"
    r"|administer\w*|continu(?:e|ed|ing)"
    r"|resume|us(?:e|ing)|add(?:ing)?|prescrib\w+|offer|provide|perform|proceed|arrange|apply|insert"
    r"|treat(?:ed)?|manage"
    r"|bridge|cover|load|prefer(?:red)?|choose|opt|recommend(?:ed)?|refer|admit|consult|transfer"
    r"|maintain|ensure|encourage"
    r"|correct|increase|then|followed by|in favou?r of|needs?|requires?|urgent(?:ly)?|emergen(?:t|cy)"
    r"|immediate"
)
_LINK = (
    r"(?:(?:is|are|was|were|be|been|being|has|have|should|must|to|needs?|will|now|both|all|use"
    r"|therapy|best|[a-z]+ly) )*"
)
_CUES = {
    "end": r"[;!?\n。；•]|\.(?!\d)(?<!\be\.g\.)(?<!\bi\.[ev]\.)(?<!\bvs\.)(?![gev]\.)|\b(?:but|however"
    r"|except|other than|whereas)\b",
    "open": r"[(\[]",
    "close": r"[)\]]",
    "comma": r",|\s[-–—]+\s|—",
    "idle": r"\b(?:(?:without|no|avoid(?:ing)?) (?:any |further |undue )?delays?"
    r"|no (?:known )?contraindications?|not only|no (?:more|later) than"
    r"|not (?:to )?exceed\w*|with or without|(?:stop(?:ping)?|halt|avoid(?:ing)?) (?:the |further |any )?"
    r"(?:bleed\w*|ha?emorrhage|seizures?|progression|vomiting|hyp(?:o|er)\w+(?:ia|ion)|dehydration)"
    r"|(?:alcohol|opioid|opiate) withdrawal(?= )"
    r"|(?:if|as|when|where) (?:clinically )?(?:needed|required|necessary|tolerated|available|indicated"
    r"|appropriate|possible|eligible|able)"
    r"|(?:if|unless|provided|once) (?:there (?:is|are) )?(?:no "
    r"|not )?(?:[a-z]+ )?contraindicat\w+(?=\s*(?:$|[.;)]))"
    r"|if (?:there (?:is|are) )?(?:no|not) (?:[a-z]+ )?(?:contraindicat|allerg|already|pregnant)\w*|even if"
    r"|if (?:[\w-]+ ){0,4}?(?<!not )(?:confirm\w*|positive|within)|if (?:ha?emodynamically )?stable)\b",
    "keep": rf"\b(?:{_NOT}|no need to|avoid|without) (?:[a-z]+ly |be |to )?(?:{_STOP}"
    rf"|wait(?:ing)?(?: for)?)\b",
    "stopped": rf"\b{_LINK}(?:contra-?indicated|avoided|(?:{_NOT}|no longer) {_LINK}(?:indicated"
    rf"|recommended|needed|required|necessary"
    r"|advised|appropriate|warranted|given|used|started|administered|prescribed|safe|suitable|possible"
    r"|an option)"
    r"|unnecessary|unsafe|inappropriate|harmful|on hold|no (?:role|place|benefit)(?! (?:for|of|from)))\b(?!:)"
    r"|\b(?:(?:is|are|was|were|be|been) (?:[a-z]+ly )?(?:stopped|held|withheld|discontinued|withdrawn"
    r"|suspended|deferred|ceased|omitted|paused|delayed|postponed))\b",
    "switch": r"\b(?:(?:switch|chang|convert|transition|swap|step(?:ping)? down"
    r"|de-?escalat)\w*(?! (?:over )?to\b)(?=[^.;]{1,60}? (?:to|for)\b)"
    r"|(?:replac|substitut)(?:e|ed|ing)(?=[^.;,]{1,60}? (?:with|by)\b)|revers(?:e|ing|al of))\b",
    "instead": r"\b(?:instead of|rather than|in place of|in preference to|as opposed to"
    r"|(?<=preferred )(?:over|to))\b",
    "stop": rf"\b(?:{_STOP}|{_NOT}|no|nil|neither|without|against|contra-?indicated(?=:))\b",
    "if": r"\b(?:(?:only )?if|in case|in the event|should (?=(?:he|she|the|they|it|there|this|symptoms)\b)"
    r"|for (?=(?:any |severe or )?(?:refractory|resistant cases|rescue|failure|non-?respon)))",
    "maybe": r"\b(?:consider(?:ed|ing|ation)?|may|might|possibl[ey]|potential(?:ly)?|reserved?"
    r"|last resort|stand-?by|second[- ]line)\b",
    "aside": r"\b(?:monitor(?:ing)?|(?:re-?)?check(?:ing)?|measur(?:e|ing)|watch(?:ing)?|(?:allerg\w+"
    r"|due|secondary|intoleran\w+|refractory|resistan\w+|related) to"
    r"|because|caused by|induced by|despite|unless|history of|(?:risk|effects?|toxicity|overdose"
    r"|complications?) (?:of|from)"
    r"|(?:was|been|while|already|previously) (?:on|taking)|to (?:prevent|reduce|counter\w*|rule out"
    r"|exclude)|given (?:the|his|her|that))\b",
    "give": rf"\b(?:{_GIVE})\b",
    "such": r"\b(?:such as|including|like|especially|particularly|e\.?g|i\.?e)\b",
    "join": r"\b(?:and|or|nor|plus)\b|[&+]",
    "to": r"\b(?:to|with|by|for)\b|→|->",
}
# Tried only where a word or a mark starts, which is several times faster.
_CUE = re.compile(
    "(?:(?<![a-z])|(?![a-z]))(?:" + "|".join(f"(?P<{name}>{cue})" for name, cue in _CUES.items()) + ")"
)
_DOSED = re.compile(
    r"\d ?(?:m?g|mcg|units?|ml|l|iu|mmol|%)\b|\b(?:iv|im|po|sc|intravenous\w*|only|instead|alone|stat|now)\b"
)
_LIST_GOES_ON = re.compile(r"(?:[^,.;]{1,40},){0,8}[^,.;]{0,40}?\b(?:and|or|nor)\b")
_AFTERTHOUGHT = re.compile(
    r"[\s:*]*(?:$|[.;,)\n]|(?:advi[cs]e\w*|counsel\w*|is|due|because|until|for now|immediately|and|as|if)\b)"
)
_HAS_WORDS = re.compile(r"[^\W_]")


@dataclass(slots=True)
class _Part:
    """The text between two cues."""

    start: int
    stance: Stance
    opener: str
    """The kind of cue before it."""
    empty: bool


class Orders:
    """Reads a plan from left to right. Each cue sets the stance of what follows it in the sentence."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._parts: list[_Part] = []
        self._stance = Stance.STATED
        self._cue = self._cue_word = ""
        """The kind and the wording of the cue that set the stance."""
        self._cue_at = self._sentence = 0
        """The first part after that cue, and the first of the sentence."""
        self._contingent = False
        self._outer: list[tuple[Stance, str, str, int, int, bool]] = []
        cues = list(_CUE.finditer(text))
        starts = [*(cue.start() for cue in cues), len(text)]
        self._add(0, starts[0], "end")
        for cue, until in zip(cues, starts[1:], strict=True):
            kind = cue.lastgroup or ""
            self._obey(kind, cue, text[cue.end() : until])
            self._add(cue.start(), until, kind, cue.end())
        self._starts = [part.start for part in self._parts]

    def at(self, offset: int) -> Stance:
        return self._parts[bisect_right(self._starts, offset) - 1].stance

    def _add(self, start: int, end: int, opener: str, words_start: int = 0) -> None:
        stance = Stance.CONDITIONAL if self._contingent and self._stance is Stance.STATED else self._stance
        self._parts.append(_Part(start, stance, opener, not _HAS_WORDS.search(self._text, words_start, end)))

    def _set(self, stance: Stance, kind: str = "", word: str = "") -> None:
        self._stance, self._cue, self._cue_word, self._cue_at = stance, kind, word, len(self._parts)

    def _said(self, since: int) -> bool:
        """Whether anything has been named since the given part."""
        return any(not part.empty for part in self._parts[max(since, len(self._parts) - 8) :])

    def _obey(self, kind: str, cue: re.Match[str], following: str) -> None:
        if kind == "end":
            self._set(Stance.STATED)
            self._sentence, self._contingent = len(self._parts), False
        elif kind == "open":
            self._outer.append(
                (self._stance, self._cue, self._cue_word, self._cue_at, self._sentence, self._contingent)
            )
            self._cue = "such" if self._stance is Stance.DENIED else self._cue
        elif kind == "close" and self._outer:
            self._stance, self._cue, self._cue_word, self._cue_at, self._sentence, self._contingent = (
                self._outer.pop()
            )
        elif kind in ("comma", "join"):
            self._next_item(kind, cue, following)
        elif kind == "if":
            self._condition()
        elif self._cue == "if":
            if kind in ("give", "maybe") and self._said(self._cue_at):
                self._set(Stance.STATED if kind == "give" else Stance.CONDITIONAL, kind)
        else:
            self._order(kind, cue)

    def _order(self, kind: str, cue: re.Match[str]) -> None:
        after_a_name = not self._parts[-1].empty
        is_last = bool(_AFTERTHOUGHT.match(self._text, cue.end()))
        if kind == "stopped" or (
            kind == "stop" and is_last and (after_a_name or self._parts[-1].opener in ("comma", "open"))
        ):
            self._look_back(Stance.DENIED)
            self._set(Stance.ASIDE, "aside")
        elif kind in ("stop", "switch", "instead"):
            self._set(Stance.DENIED, kind, cue[0])
        elif kind == "maybe":
            if is_last or cue[0] in ("may", "might", "considered", "reserved", "last resort"):
                self._look_back(Stance.CONDITIONAL)
            self._set(Stance.CONDITIONAL, kind)
        elif kind == "aside":
            self._set(Stance.ASIDE, kind)
        elif kind == "keep" or (
            kind == "to"
            and self._cue in ("switch", "aside")
            and self._said(self._cue_at)
            and (self._cue == "switch" or cue[0] == "with")
        ):
            self._set(Stance.STATED)
        elif kind == "give" and (
            (self._parts[-1].opener in ("comma", "join", "close", "open") and not after_a_name)
            or cue[0] in ("then", "followed by")
            or cue[0].startswith("in fav")
        ):
            if self._cue != "maybe" or self._said(self._cue_at):
                self._set(Stance.STATED)
        elif (
            kind == "give"
            and self._said(self._cue_at)
            and cue[0] in ("start", "give", "begin", "commence", "continue", "add")
        ):
            self._set(Stance.STATED)
        elif kind == "such" and self._stance is not Stance.STATED:
            self._cue = kind

    def _next_item(self, kind: str, cue: re.Match[str], following: str) -> None:
        """ "Avoid aspirin, ibuprofen and naproxen" is one list; "stop warfarin, vitamin K 10 mg" is not."""
        if self._stance is Stance.STATED or self._cue == "such":
            return
        if self._cue == "if":
            ends = kind == "comma"
        elif self._stance is Stance.ASIDE:
            ends = bool(_DOSED.search(following)) or (
                kind == "comma" and not _LIST_GOES_ON.match(self._text, cue.end())
            )
        elif self._stance is Stance.CONDITIONAL:
            ends = kind == "comma" and not _LIST_GOES_ON.match(self._text, cue.end())
        else:
            first = self._text[self._parts[self._cue_at].start : cue.start()][:200]
            ends = bool(_DOSED.search(following)) and not _DOSED.search(first) and cue[0] not in ("or", "nor")
            if kind == "comma" and not ends:
                listed = _LIST_GOES_ON.match(self._text, cue.end()) or self._cue_word.startswith("avoid")
                ends = cue[0] != "," or not listed
        if ends and self._said(self._cue_at):
            self._set(Stance.STATED)

    def _condition(self) -> None:
        """ "Y if X" makes Y conditional; "if X, Y" makes the rest of the sentence so."""
        last = self._parts[-1]
        if (last.empty and (last.opener in ("end", "comma", "join") or not self._said(self._sentence))) or (
            last.empty and last.opener == "open" and "," in self._text[last.start :][:80].partition(")")[0]
        ):
            self._contingent = True
        else:
            self._look_back(Stance.CONDITIONAL)
        self._set(Stance.ASIDE, "if")

    def _look_back(self, stance: Stance) -> None:
        """Apply a cue to the item or list before it: "aspirin and heparin are contraindicated"."""
        named = listed = False
        depth = 0
        for part in reversed(self._parts[max(self._sentence, len(self._parts) - 20) :]):
            if part.stance is Stance.STATED or (
                stance is Stance.DENIED and part.stance is Stance.CONDITIONAL
            ):
                part.stance = stance
            named |= not part.empty
            depth += (part.opener == "close") - (part.opener == "open")
            if not named or depth > 0:
                continue
            listed |= part.opener == "join"
            if (
                depth < 0
                or part.opener in ("give", "keep", "stop", "aside")
                or (part.opener == "comma" and not listed)
            ):
                return
            if part.opener == "join" and stance is Stance.CONDITIONAL and self._text[part.start] != "o":
                return
