"""Whether a doctor's plan gives a treatment: by its name, a brand, or a member of its class."""

import re
from collections.abc import Iterator

from authoring.language.concepts import Concept, Concepts, Stems, unscored_words
from authoring.language.matching import ConceptMatcher
from authoring.language.orders import Orders, PlanReader, Stance
from authoring.language.policy_names import Named, Reading
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import Mention, Token, fold, tokens

_PURPOSE = re.compile(
    r"\b(?:for|to|if|until|unless|once|when|while|within|before|after|prior|pending|according|because|as"
    r"|instead of|rather than|without|covering|against)\b|\s[-–—]\s",
    re.IGNORECASE,
)
_DETAIL = re.compile(r"\b(?:of|in|at|via|by|on|under|over|through|from|every|per)\b", re.IGNORECASE)
# "Penicillin allergy", "potassium level", "heparin-induced" and "dextrose-free" give nothing.
_NOT_AN_ORDER = re.compile(
    r"[- ](?:allerg|induced|associated|related|resistan|refractory|intoleran|toxicity|overdose|poisoning"
    r"|levels?\b|deficien|sparing|dependen|sensitivit|naive|exposure|concentration|test|reversal|failure"
    r"|uptake|fails|lowering|shift|[<>≤≥])|-free\b",
    re.IGNORECASE,
)
# Nor do "non-NSAID", "post-operative", "remove the drain" and "reverse any anticoagulant".
_AFTER_A_PREFIX = re.compile(
    r"\b(?:non|post|pre|peri|intra)[- ]$|\bremov(?:e|al of) (?:the )?$"
    r"|\brevers(?:e|al of) (?:any|all|the|his|her) $",
    re.IGNORECASE,
)
# A drug that is written down as a danger, or is being replaced, is not given either.
_NOTED_BEFORE = re.compile(
    r"\b(?:record|document|list|label|flag|report|(?:reaction|hypersensitivity|alternative)s? to"
    r"|(?:substitute|replacement|alert|bracelet) for|to replace|warn (?:\w+ ){0,2}about"
    r"|allergy (?:list|record) (?:with|for)) (?:the |an? |his |her )?$",
    re.IGNORECASE,
)
_NOTED_AFTER = re.compile(
    r" (?:(?:adverse |drug )*reaction|hypersensitivity|alternative\b|substitute\b|monitoring service"
    r"|(?:\w+ ){0,3}?(?:(?:to|in|on) (?:the|his|her) (?:drug )?allerg|(?:listed|recorded|documented) as\b))",
    re.IGNORECASE,
)
_NO_OPERATION = re.compile(r"\b(?:expectant|watchful|watch and wait|conservative|non-?op)", re.IGNORECASE)
# A discharge or a restart that waits for something is no order for now: "discharge once afebrile".
_WAITS = r"(?:once(?! (?:a |per )?(?:day|daily|week))|when(?! to)|as soon as|only after)\b"
_WAITS_AFTER = re.compile(
    rf"(?: (?!with\b|and\b)[\w-]+){{0,4}}? (?:{_WAITS}|later\b|planning|criteria"
    r"|(?:after|in) (?:[\w-]+ ){0,3}?(?:days?|weeks?|(?:24|48|72) ?h\w*|recovery|surgery)\b)",
    re.IGNORECASE,
)
_WAITS_BEFORE = re.compile(
    rf"(?:(?:^|[.;,] ?){_WAITS}[^.;]*|\badmi(?:t|ssion)\b.*\bthen "
    r"|\b(?:on|at|before|prior to|after|post|eventual|later)[- ])$",
    re.IGNORECASE,
)
_RESTART = re.compile(r"\b(?:re-?start|resum|reintroduc|recommenc)\w* (?:\w+ ){0,2}$", re.IGNORECASE)
_SEQUENCE = re.compile(
    r"\b(?:(before|prior to|then|followed by|first)|after|once|following)\b", re.IGNORECASE
)
_PROVISO = re.compile(r"\b(?:(without)|(alone|monotherapy)|before|prior to)\b", re.IGNORECASE)
_SHORTEST_UNLISTED = 8
"""So that April is no ACE inhibitor."""
_OPPOSITE = {Stance.STATED: Stance.DENIED, Stance.DENIED: Stance.ASIDE}


class TreatmentMatcher(ConceptMatcher):
    thing = "treatment"
    last_word_matters = True
    opposites = (("left", "right"), ("right", "left"), ("rapid", "slow"), ("aggressive", "cautious"))

    def __init__(self, vocabulary: Vocabulary) -> None:
        drugs = list(vocabulary.rows("drugs"))
        rows = [*drugs, *vocabulary.rows("treatments")]
        concepts = Concepts(rows, vocabulary.index(Stems))
        super().__init__(concepts, unscored_words(vocabulary, self.thing), _PURPOSE, _DETAIL)
        self._plans = PlanReader(vocabulary)
        self._endings = {
            fold(ending.lstrip("-")): concepts.named(row["name"], row)
            for row in rows
            for ending in row.items("endings")
        }
        self._any_ending = tuple(self._endings)
        self._supportive = concepts.by_name["supportive care"]
        self._safety_net = concepts.by_name["safety-net advice"]
        self._discharge = concepts.by_name["discharge home"]
        self._surgery, self._any_drug = concepts.by_name["surgery"], concepts.by_name["offending drug"]
        for drug in (concepts.named(row["name"], row) for row in drugs if row["name"] != "-"):
            for drug_class in drug.parents:
                drug_class.needs_detail = True
            drug.parents.append(self._any_drug)

    def _is_ruled_out(self, name: str, readings: list[Reading]) -> bool:
        """A plan that gives thiamine first is not "Glucose before thiamine" (or "without" it)."""
        if _NO_OPERATION.search(name) and self._only_operates(readings):
            return True
        if not (proviso := _PROVISO.search(name)):
            return False
        named = self.read(name).named
        ours = {
            each.concept for each in named if each.end <= proviso.start() and each.stance is Stance.STATED
        }
        others = {each.concept for each in named if each.start >= proviso.end()}
        if proviso[2]:
            given = {each.concept for line in readings for each in line.named if each.stance is Stance.STATED}
            return bool(ours) and any(each.kinds.isdisjoint({*ours, self._supportive}) for each in given)
        for reading in readings if ours else ():
            theirs = [
                each for each in reading.named if others & each.concept.kinds and each.stance is Stance.STATED
            ]
            if theirs and proviso[1]:
                return True
            mine = next((each for each in reading.named if ours & each.concept.kinds), None)
            if mine and theirs:
                first, second = sorted((mine.start, theirs[0].start))
                word = _SEQUENCE.search(reading.text, first, second)
                if word and bool(word[1]) == (theirs[0].start == first):
                    return True
        return False

    def _only_operates(self, readings: list[Reading]) -> bool:
        """Watching a patient on the way to theatre is not expectant management."""
        return not any(_NO_OPERATION.search(line.text) for line in readings) and any(
            self._surgery in each.concept.kinds and each.stance is Stance.STATED
            for line in readings
            for each in line.named
        )

    def find_all(self, text: str) -> list[Mention]:
        """Every treatment that prose names. One that is withheld or only considered is `negated`."""
        found = []
        for each in self.read(text).named:
            if each.withdrawal:
                name, given = each.concept.withdrawal_words[0], each.stance is Stance.DENIED
            else:
                name = text[each.start : each.end].lower() if each.by_ending else each.concept.name
                given = each.stance is Stance.STATED
            if each.stance is not Stance.ASIDE:
                found.append(Mention(each.start, each.end, name, not given))
        return found

    def _wordings_of(self, concept: Concept, stance: Stance) -> list[str]:
        names = [concept.name, *concept.words]
        if stance is Stance.STATED:
            return names
        return [*concept.withdrawal_words, *(f"discontinue {name}" for name in names)]

    def _read(self, text: str) -> Reading:
        cut = tokens(text)
        words = self.concepts.stems.words(text, cut)
        hits = self.concepts.find(words)
        orders = self._plans.read(text, cut, [(hit.start, hit.end) for hit in hits])
        known = frozenset(word.start for hit in hits for word in hit.words)
        named = [
            Named(hit.concept, Stance.STATED, hit.start, hit.end, withdrawal=hit.withdrawal) for hit in hits
        ]
        named += self._by_ending([token for token in cut if token.start not in known])
        named = [each._replace(stance=self._stance(text, each, orders)) for each in named]
        return Reading(
            text, words, sorted(named, key=lambda each: each.start), known, lambda start, _: orders.at(start)
        )

    def _by_ending(self, unknown: list[Token]) -> Iterator[Named]:
        for word, start, end in unknown:
            if word.endswith(self._any_ending) and len(word) >= _SHORTEST_UNLISTED:
                ending = max(filter(word.endswith, self._endings), key=len)
                yield Named(self._endings[ending], Stance.STATED, start, end, by_ending=True)

    def _stance(self, text: str, named: Named, orders: Orders) -> Stance:
        if _NOT_AN_ORDER.match(text, named.end) or _AFTER_A_PREFIX.search(
            text, max(0, named.start - 16), named.start
        ):
            return Stance.ASIDE
        stance = orders.at(named.end - 1)
        if stance is Stance.STATED and self._is_only_noted(text, named):
            return Stance.ASIDE
        if stance is Stance.CONDITIONAL and {self._supportive, self._safety_net} & named.concept.kinds:
            stance = Stance.STATED  # "oxygen if hypoxic" and "return if worse" are how such care is ordered
        if stance is Stance.STATED and self._is_put_off(text, named):
            return Stance.CONDITIONAL
        return _OPPOSITE.get(stance, stance) if named.withdrawal else stance

    def _is_only_noted(self, text: str, named: Named) -> bool:
        return self._any_drug in named.concept.kinds and bool(
            _NOTED_AFTER.match(text, named.end)
            or _NOTED_BEFORE.search(text, max(0, named.start - 40), named.start)
        )

    def _is_put_off(self, text: str, named: Named) -> bool:
        """Other orders count whenever they are to be carried out: "endoscopy once resuscitated"."""
        before = text[max(0, named.start - 80) : named.start]
        if named.concept is not self._discharge and not _RESTART.search(before):
            return False
        return bool(_WAITS_AFTER.match(text, named.end) or _WAITS_BEFORE.search(before))
