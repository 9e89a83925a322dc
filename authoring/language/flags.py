"""Whether a doctor's words name a red flag: by a term, a narrower form, or an abnormal value."""

import re
from bisect import bisect_left

from authoring.language.concepts import Concept, Concepts, Stems
from authoring.language.matching import ConceptMatcher, Named, Reading, masked
from authoring.language.measurements import passes, read_measurements
from authoring.language.negation import NEGATION, Cues
from authoring.language.orders import Stance
from authoring.language.signs import Limit, Signs, label_words
from authoring.language.vocabulary import Row, Vocabulary
from authoring.language.words import Mention

_RULE = re.compile(r"(.+?)\s*([<>≤≥].*)")
_UNSCORED = """severe severely marked markedly significant profound acute new newly onset recent persistent
    progressive progressively worsening rapid rapidly sudden unexplained ongoing recurrent critical
    dangerous extreme moderate mild very gross frank active signs sign symptoms features evidence presence
    episode history possible suspected probable likely risk concern left right sided unilateral level levels
    red flag impending reported known current life threatening room air below above under less more than
    mmhg bpm min"""
_NOT_NOTICED = Cues(
    before=r"if|in case of|family history of|(?:watch|monitor|look|screen|check)(?:ing)? (?:out )?for"
    r"|to prevent",
    after=r"normal|within normal|unremarkable|not a concern",
)
_ANY_CUE = re.compile(
    r"\b(?:no|not|non|none|nor|nil|never|neither|without|w/o|cannot|den\w+|negative|free|absen\w+"
    r"|lack\w*|rule[ds]"
    r"|exclude[ds]|rather|instead|opposed|unlikely|against|fail\w+|disproved|refuted|if|case|family|for"
    r"|prevent"
    r"|normal|unremarkable)\b|n't"
)


class FlagMatcher(ConceptMatcher):
    thing = "red flag"
    purpose = re.compile(
        r"\b(?:suggest\w*|indicat\w+|despite|due to|because|secondary to|concerning|consistent|raising"
        r"|requiring"
        r"|out of proportion)\b|\s[-–—]\s",
        re.IGNORECASE,
    )
    detail = re.compile(r"\b(?:of|in|on|at|for|over|after|since|during|from|lasting|within)\b", re.IGNORECASE)

    def __init__(self, vocabulary: Vocabulary) -> None:
        rows = list(vocabulary.rows("red-flags"))
        super().__init__(Concepts(rows, vocabulary.index(Stems)), _UNSCORED)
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
        """ "Low sats" and "raised K" name the flag whose threshold is nearest to normal."""
        for direction, nearest in (("low", max), ("high", min)):
            if side := [pair for pair in limits if pair[0].low == (direction == "low")]:
                flag = nearest(side, key=lambda pair: pair[0].value)[1]
                for label in self._signs.by_name[sign].labels:
                    if label.isascii() and (
                        len(label) > 2
                        or label in ("K", "Na", "Ca", "BP", "HR", "RR", "Hb", "pH", "CK", "QT", "EF")
                    ):
                        self.concepts.add(f"{direction} {label}", flag)

    def find_all(self, text: str) -> list[Mention]:
        """Every red flag that prose names, in words or by an abnormal value (by adult thresholds)."""
        return [
            Mention(each.start, each.end, each.concept.name, each.stance is not Stance.STATED)
            for each in self.read(text).named
        ]

    def _read(self, text: str) -> Reading:
        words = self.concepts.stems.words(text)
        hits = self.concepts.find(words)
        known = [words[place] for hit in hits for place in hit.places]
        plain = masked(text, known)
        has_cues = bool(_ANY_CUE.search(plain))

        def stance(start: int, end: int) -> Stance:
            if not has_cues:
                return Stance.STATED
            if NEGATION.govern(plain, start, end):
                return Stance.DENIED
            return Stance.ASIDE if _NOT_NOTICED.govern(plain, start, end) else Stance.STATED

        named = []
        for hit in hits:
            start, end = words[hit.places[0]].start, words[hit.places[-1]].end
            if hit.term.concept:
                named.append(Named(hit.term.concept, stance(start, end), start, end))
        starts = {word.start for word in known}
        for value in read_measurements(text, self._vocabulary):
            sign = self._signs.by_name[value.sign]
            for limit, flag in self._limits.get(value.sign, ()):
                if passes(value, limit) and sign.is_possible(value.value):
                    named.append(
                        Named(
                            flag,
                            stance(value.label_start, value.end),
                            value.label_start,
                            value.end,
                            by_value=True,
                        )
                    )
                    first = bisect_left(words, value.label_start, key=lambda word: word.start)
                    starts.update(word.start for word in words[first : first + 20] if word.start < value.end)
        named = sorted(dict.fromkeys(named), key=lambda each: each.start)
        return Reading(text, words, named, frozenset(starts), stance)
