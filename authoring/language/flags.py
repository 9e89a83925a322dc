"""Whether a doctor's words name a red flag: by a term, a narrower form, or an abnormal value."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator

from authoring.language.concepts import Concept, Concepts, Hit, Stems, unscored_words
from authoring.language.matching import ConceptMatcher
from authoring.language.measurements import passes, read_measurements
from authoring.language.negation import NEGATION, Cues
from authoring.language.orders import Stance
from authoring.language.policy_names import Named, Reading
from authoring.language.signs import Limit, Signs, label_words
from authoring.language.vocabulary import Row, Vocabulary
from authoring.language.words import Mention, tokens

_RULE = re.compile(r"(.+?)\s*([<>≤≥].*)")
_PURPOSE = re.compile(
    r"\b(?:suggest\w*|indicat\w+|despite|due to|because|secondary to|concerning|consistent|raising|requiring"
    r"|out of proportion)\b|\s[-–—]\s",
    re.IGNORECASE,
)
_DETAIL = re.compile(r"\b(?:of|in|on|at|to|for|over|after|since|during|from|lasting|within)\b", re.IGNORECASE)
_NOT_NOTICED = Cues(
    before=r"if|in case of|family history of|(?:watch|monitor|look|screen|check)(?:ing)? (?:out )?for"
    r"|to prevent",
    after=r"normal|within normal|unremarkable|not a concern",
)
# Most flags hold no cue at all, and then the scopes need not be worked out.
_ANY_CUE = re.compile(
    r"\b(?:no|not|non|none|nor|nil|never|neither|without|w/o|cannot|den\w+|negative|free|absen\w+|lack\w*"
    r"|rule[ds]|exclude[ds]|rather|instead|opposed|unlikely|against|fail\w+|disproved|refuted|if|case|family"
    r"|for|prevent|normal|unremarkable)\b|n['’]t|_",
    re.IGNORECASE,
)
_SIGN = re.compile(r"(?: signs?\b)?", re.IGNORECASE)


class FlagMatcher(ConceptMatcher):
    thing = "red flag"
    last_word_matters = False
    opposites = (("severe", "mild"), ("sudden", "gradual"), ("unintentional", "intentional"))

    def __init__(self, vocabulary: Vocabulary) -> None:
        rows = list(vocabulary.rows("red-flags"))
        concepts = Concepts(rows, vocabulary.index(Stems))
        super().__init__(concepts, unscored_words(vocabulary, self.thing), _PURPOSE, _DETAIL)
        self._vocabulary = vocabulary
        self._signs = vocabulary.index(Signs)
        self._limits: dict[str, list[tuple[Limit, Concept]]] = {}
        for row in rows:
            for rule in row.items("values"):
                self._add_rule(rule, row)
        for sign, limits in self._limits.items():
            self._add_directions(sign, limits)

    def _add_rule(self, rule: str, row: Row) -> None:
        found = _RULE.fullmatch(rule)
        sign = found and self._signs.by_label.get(tuple(label_words(found[1])))
        if not (found and sign):
            raise row.problem(
                f"'{rule}' is not a sign with a threshold.",
                "Write it as pulse > 100, with a sign from measurements.tsv.",
            )
        flag = self.concepts.named(row["name"], row)
        self._limits.setdefault(sign.name, []).append((Limit.parse(found[2], row), flag))

    def _add_directions(self, sign: str, limits: list[tuple[Limit, Concept]]) -> None:
        """Make "low sats" and "raised K" terms for the flag whose threshold is nearest to normal."""
        # Some labels will not do: "low fever" is no hypothermia, and "high T" is anyone's guess.
        labels = [
            label
            for label in self._signs.by_name[sign].labels
            if label.isascii() and label not in ("T", "P", "R", "PR", "BE") and not self.concepts.knows(label)
        ]
        for direction, nearest in (("low", max), ("high", min)):
            if side := [pair for pair in limits if pair[0].low == (direction == "low")]:
                flag = nearest(side, key=lambda pair: pair[0].value)[1]
                for label in labels:
                    self.concepts.add(f"{direction} {label}", flag)

    def find_all(self, text: str) -> list[Mention]:
        """Every red flag that prose names, in words or by a value outside an adult's normal range."""
        return [
            Mention(each.start, each.end, each.concept.name, each.stance is not Stance.STATED)
            for each in self.read(text).named
        ]

    def _read(self, text: str) -> Reading:
        words = self.concepts.stems.words(text, tokens(text))
        hits = self.concepts.find(words)
        stance = _stances(text, hits)
        named = [Named(hit.concept, stance(hit.start, hit.end), hit.start, hit.end) for hit in hits]
        known = {word.start for hit in hits for word in hit.words}
        for flag, start, end in self._abnormal_values(text):
            named.append(Named(flag, stance(start, end), start, end, by_value=True))
            first, after = (bisect_left(words, edge, key=lambda word: word.start) for edge in (start, end))
            known.update(word.start for word in words[first:after])
        named = sorted(dict.fromkeys(named), key=lambda each: each.start)
        return Reading(text, words, named, frozenset(known), stance)

    def _abnormal_values(self, text: str) -> Iterator[tuple[Concept, int, int]]:
        for value in read_measurements(text, self._vocabulary):
            for limit, flag in self._limits.get(value.sign, ()):
                if passes(value, limit) and self._signs.by_name[value.sign].is_possible(value.value):
                    yield flag, value.label_start, value.end


def _stances(text: str, hits: list[Hit]) -> Callable[[int, int], Stance]:
    if not _ANY_CUE.search(text):
        return lambda start, end: Stance.STATED
    # The "no" of "no urine output" is part of a flag, and must not deny the next one.
    letters = list(text)
    for word in (word for hit in hits for word in hit.words):
        letters[word.start : word.end] = "x" * (word.end - word.start)
    masked = "".join(letters)

    def stance(start: int, end: int) -> Stance:
        end = sign.end() if (sign := _SIGN.match(masked, end)) else end
        if NEGATION.govern(masked, start, end):
            return Stance.DENIED
        return Stance.ASIDE if _NOT_NOTICED.govern(masked, start, end) else Stance.STATED

    return stance
