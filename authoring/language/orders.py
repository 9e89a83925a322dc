"""What a treatment plan says of each thing that it names: give it, withhold it, or neither.

The plan is cut into parts at its cues, which plan-words.tsv lists. Each cue sets the stance of what
follows it in the sentence, and some reach back: "heparin is contraindicated".
"""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import Enum

from authoring.language.vocabulary import Vocabulary
from authoring.language.words import Phrases, Token


class Stance(Enum):
    STATED = "stated"
    """A treatment is given, or a sign is present."""
    DENIED = "denied"
    """A treatment is stopped or avoided, or a sign is absent."""
    CONDITIONAL = "conditional"
    """Only considered, or kept for something that may happen."""
    ASIDE = "aside"
    """Named for another reason: a level to check, an allergy, a cause."""


_MARK = re.compile(
    r"(?P<end>[;!?\n。；•]|\.(?![\w,])(?<!\b\w\.\w\.)(?<!\bvs\.))|(?P<open>[(\[])|(?P<close>[)\]])"
    r"|(?P<comma>,(?!\d{3})|，)|(?P<dash>(?<=\s)[-–]+\s|—|:(?!\d))|(?P<to>→|->)|(?P<join>[&+])"
)
_DOSED = re.compile(
    r"\d ?(?:m?g|mcg|units?|ml|l|iu|mmol|%)(?!\w)|\b(?:iv|im|po|sc|intravenous\w*"
    r"|infusion|drip|bolus|dose|only|instead|alone|stat)\b",
    re.IGNORECASE,
)
_REACH = 20
"""How many parts a cue looks at, which keeps the cost linear."""
_STOPS = ("stop", "avoid", "not", "stopped")
_BREAKS = ("end", "comma", "dash", "join", "open", "close")


@dataclass(slots=True)
class _Part:
    """A cue, and the words up to the next one."""

    cue: str
    word: str
    start: int
    named: bool = False
    """Whether any of the words could be a treatment."""
    stance: Stance = Stance.STATED


@dataclass(frozen=True, slots=True)
class _Scope:
    stance: Stance = Stance.STATED
    cue: str = ""
    """The cue that set the stance."""
    since: int = 0
    """That cue's part."""
    contingent: bool = False
    """The sentence began with a condition."""


class Orders:
    """The stance at each place in one text."""

    def __init__(self, parts: list[_Part]) -> None:
        self._starts = [part.start for part in parts]
        self._stances = [part.stance for part in parts]

    def at(self, offset: int) -> Stance:
        return self._stances[bisect_right(self._starts, offset) - 1]


class PlanReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._cues: Phrases[str] = Phrases()
        rows = list(vocabulary.rows("plan-words"))
        kinds = [row["cue"] for row in rows if row.file == rows[0].file]
        for row in rows:
            if row["cue"] not in kinds:
                raise row.problem(f"'{row['cue']}' is not a cue.", f"Use one of: {', '.join(kinds)}.")
            for phrase in row.items("words"):
                self._cues.add(phrase, row["cue"])

    def read(self, text: str, tokens: list[Token], terms: Collection[tuple[int, int]]) -> Orders:
        """`terms` are the spans of treatments' names, inside which "nil" or "and" is no cue."""
        inside = {offset for start, end in terms for offset in range(start, end)}
        parts = [_Part("end", "", 0)]
        for start, cue, word in sorted(self._events(text, tokens, inside)):
            if cue:
                parts.append(_Part(cue, word, start))
            if not cue or cue == "verb" or start in inside:
                parts[-1].named = True
        if len(parts) > 1:
            _Sentences(text, parts).settle()
        return Orders(parts)

    def _events(self, text: str, tokens: list[Token], inside: set[int]) -> Iterator[tuple[int, str, str]]:
        """Each mark, cue and other word, with its place. Other words have no cue."""
        for mark in _MARK.finditer(text):
            if mark.start() not in inside:
                yield mark.start(), mark.lastgroup or "", mark[0]
        done = 0
        for first, after, cues in self._cues.find([token.word for token in tokens]):
            cue, start = cues[-1], tokens[first].start
            if start in inside and cue not in ("give", "verb", "switch", "reverse"):
                continue
            if first > done:
                yield from ((token.start, "", "") for token in tokens[done:first])
            done = after
            if cue not in ("filler", "idle"):
                yield start, "verb" if start in inside else cue, tokens[after - 1].word
        yield from ((token.start, "", "") for token in tokens[done:])


class _Sentences:
    """Gives each part its stance, from left to right."""

    def __init__(self, text: str, parts: list[_Part]) -> None:
        self._text, self._parts = text, parts
        self._at = 0
        self._scope = _Scope()
        self._outside_brackets: list[_Scope] = []

    def settle(self) -> None:
        for at, part in enumerate(self._parts):
            self._at = at
            self._obey(part)
            held_back = self._scope.contingent and self._scope.stance is Stance.STATED
            part.stance = Stance.CONDITIONAL if held_back else self._scope.stance

    def _obey(self, part: _Part) -> None:
        scope = self._scope
        if part.cue == "end":
            self._scope = _Scope()
        elif part.cue == "open":
            self._outside_brackets.append(scope)
            self._scope = replace(scope, cue="such") if scope.stance is Stance.DENIED else scope
        elif part.cue == "close":
            self._scope = self._outside_brackets.pop() if self._outside_brackets else scope
        elif part.cue in ("comma", "dash", "join"):
            if scope.stance is not Stance.STATED and self._list_ends(part):
                self._set(Stance.STATED)
        elif part.cue == "if":
            self._condition()
        elif scope.cue == "if":
            if part.cue in ("give", "then", "maybe") and scope.contingent and self._named_since(scope.since):
                self._set(Stance.STATED)
        elif part.cue in _STOPS:
            self._stop(part)
        else:
            self._order(part)

    def _order(self, part: _Part) -> None:
        scope, previous = self._scope, self._parts[self._at - 1]
        if part.cue in ("instead", "reverse") or (part.cue == "switch" and self._leads_on()):
            if part.word.endswith("ed") and previous.named:  # "warfarin was changed to heparin"
                self._look_back(Stance.DENIED)
            self._set(Stance.DENIED)
        elif part.cue == "maybe":
            if previous.named and (part.word in ("may", "might", "could") or not part.named):
                self._look_back(Stance.CONDITIONAL)
            if scope.stance is Stance.STATED or previous.cue in _BREAKS:
                self._set(Stance.CONDITIONAL)
        elif part.cue == "aside":
            self._set(Stance.ASIDE)
        elif part.cue == "before":
            if scope.stance is Stance.DENIED and self._named_since(scope.since):
                self._set(Stance.ASIDE)
        elif part.cue == "such":
            self._scope = replace(scope, cue="such")
        elif part.cue == "to":
            if scope.cue in ("switch", "reverse") or (scope.cue == "aside" and part.word == "with"):
                self._set(Stance.STATED)
        elif part.cue == "then" or (previous.cue in _BREAKS and not previous.named and previous.word != "or"):
            if self._named_since(scope.since) or scope.cue in ("after", "aside"):  # "check and treat"
                self._set(Stance.STATED)
        elif part.word in ("start", "give", "begin", "commence", "continue", "add") and previous.named:
            self._set(scope.stance if previous.cue in _STOPS and previous.word == "not" else Stance.STATED)

    def _stop(self, part: _Part) -> None:
        following = self._ahead()
        if self._scope.cue in _STOPS and not self._named_since(self._scope.since):
            if self._parts[self._at - 1].cue not in _BREAKS:  # "do not stop", "without delay"
                self._set(Stance.STATED)
            return
        cancelled = (
            not part.named and next((p.cue for p in following if p.cue not in ("give", "to")), "") in _STOPS
        )
        names_more = part.named or any(p.named for p in self._until_break(following))
        is_heading = following and following[0].cue in ("dash", "open") and not self._is_after_a_name()
        is_verdict = part.cue == "stopped" or (
            following
            and following[0].cue == "give"
            and part.word == "not"
            and not part.named
            and following[0].word.endswith(("ed", "en"))
        )
        if not cancelled and not is_heading and (not names_more or (is_verdict and self._is_after_a_name())):
            self._look_back(Stance.DENIED)
            self._set(Stance.ASIDE, "after")
        else:
            self._set(Stance.DENIED)

    def _list_ends(self, part: _Part) -> bool:
        """Whether the order stops here. "Avoid aspirin, ibuprofen and naproxen" is one list."""
        scope = self._scope
        if scope.cue in ("after", "if"):
            return scope.cue == "after" or part.cue != "join"
        if not self._named_since(scope.since) or part.word in ("or", "nor") or scope.cue == "such":
            return False
        if part.cue == "dash":
            return part.word != ":"
        if scope.stance is not Stance.CONDITIONAL and self._dosed(self._at) and not self._dosed(scope.since):
            return True  # "stop warfarin, vitamin K 10 mg"
        if (
            part.cue == "join"
            or scope.cue in ("stop", "avoid", "stopped")
            or self._parts[scope.since + 1].word == ":"
        ):
            return False
        return next((p.cue for p in self._ahead() if p.cue not in ("comma", "open", "close")), "") != "join"

    def _condition(self) -> None:
        """In "Y if X" the condition reaches back to Y; in "if X, Y" it covers the rest of the sentence."""
        previous, following = self._parts[self._at - 1], self._ahead()
        has_sequel = any(
            p.cue in ("comma", "dash", "give", "then", "maybe")
            for p in self._until(following, ("end", "close"))
        )
        leads = not previous.named and previous.cue in _BREAKS and previous.cue != "close" and has_sequel
        is_own_order = previous.cue == "give" and not self._named_since(self._at - 2)  # ", repeat if ..."
        if not leads and not is_own_order:
            self._look_back(Stance.CONDITIONAL)
        self._scope = _Scope(Stance.ASIDE, "if", self._at, leads or self._scope.contingent)

    def _look_back(self, stance: Stance) -> None:
        """Apply a cue to the item or list before it: "aspirin and heparin are contraindicated"."""
        named = listed = False
        depth = 0
        for part in reversed(self._parts[max(0, self._at - _REACH) : self._at]):
            if part.stance is Stance.STATED or (
                stance is Stance.DENIED and part.stance is Stance.CONDITIONAL
            ):
                part.stance = stance
            named |= part.named
            depth += (part.cue == "close") - (part.cue == "open")
            if part.cue == "end":
                return
            if not named:
                depth = max(depth, 0)
            elif depth <= 0:
                listed |= part.cue == "join"
                goes_on = (
                    (part.cue == "open" and not depth)
                    or part.cue in ("to", "such")
                    or (part.cue == "comma" and listed)
                )
                if part.cue == "join":
                    goes_on = stance is Stance.DENIED or part.word == "or"
                if not goes_on or (stance is Stance.DENIED and self._dosed_before(part)):
                    return

    def _dosed_before(self, part: _Part) -> bool:
        """A dose marks an order of its own: "aspirin 300 mg and warfarin held"."""
        return part.cue != "open" and bool(_DOSED.search(self._text, max(0, part.start - 12), part.start))

    def _set(self, stance: Stance, cue: str = "") -> None:
        self._scope = _Scope(stance, cue or self._parts[self._at].cue, self._at, self._scope.contingent)

    def _ahead(self) -> list[_Part]:
        return self._parts[self._at + 1 : self._at + _REACH]

    @staticmethod
    def _until(parts: list[_Part], cues: tuple[str, ...]) -> list[_Part]:
        return parts[: next((at for at, part in enumerate(parts) if part.cue in cues), len(parts))]

    def _until_break(self, parts: list[_Part]) -> list[_Part]:
        parts = [part for part in parts if part.word != "or"]
        return self._until(parts, (*_BREAKS, "aside", "if", "then"))

    def _leads_on(self) -> bool:
        """Whether a "to" or "with" is coming, as in "switch X to Y" and unlike "replace losses"."""
        return any(part.cue == "to" for part in self._until(self._ahead(), ("end", "comma", "join")))

    def _is_after_a_name(self) -> bool:
        return self._parts[self._at - 1].named or self._parts[self._at - 1].cue == "close"

    def _named_since(self, first: int) -> bool:
        return any(part.named for part in self._parts[max(first, self._at - _REACH) : self._at])

    def _dosed(self, at: int) -> bool:
        end = self._parts[at + 1].start if at + 1 < len(self._parts) else len(self._text)
        return bool(_DOSED.search(self._text, self._parts[at].start, min(end, self._parts[at].start + 200)))
