"""Whether a doctor's plan gives a treatment: by its name, a brand, or a member of its class."""

import re

from authoring.language.concepts import Concept, Concepts, Stems, unscored_words
from authoring.language.matching import ConceptMatcher
from authoring.language.orders import PlanReader, Stance
from authoring.language.policy_names import Named, Reading
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import Mention, tokens

_PURPOSE = re.compile(
    r"\b(?:for|to|if|until|unless|once|when|while|within|before|after|prior|pending|according|because|as"
    r"|instead of|rather than|without)\b|\s[-–—]\s",
    re.IGNORECASE,
)
_DETAIL = re.compile(r"\b(?:of|in|at|via|by|on|under|over|through|from|every|per)\b", re.IGNORECASE)
# "Penicillin allergy", "potassium level" and "heparin-induced" give nothing.
_NOT_AN_ORDER = re.compile(
    r"[- ](?:allerg|induced|associated|related|resistan|refractory|intoleran|toxicity|overdose|poisoning"
    r"|levels?\b|deficien|sparing|dependen|sensitivit|naive|exposure|concentration|test|reversal|failure"
    r"|fails|lowering|shift|[<>≤≥])",
    re.IGNORECASE,
)
_OPPOSITE = {Stance.STATED: Stance.DENIED, Stance.DENIED: Stance.ASIDE}


class TreatmentMatcher(ConceptMatcher):
    thing = "treatment"
    opposites = (("left", "right"), ("right", "left"))

    def __init__(self, vocabulary: Vocabulary) -> None:
        drugs = list(vocabulary.rows("drugs"))
        concepts = Concepts([*drugs, *vocabulary.rows("treatments")], vocabulary.index(Stems))
        super().__init__(concepts, unscored_words(vocabulary, self.thing), _PURPOSE, _DETAIL)
        self._plans = PlanReader(vocabulary)
        self._supportive = concepts.by_name["supportive care"]
        for drug in (concepts.named(row["name"], row) for row in drugs if row["name"] != "-"):
            for drug_class in drug.parents:
                drug_class.needs_detail = True
            drug.parents.append(concepts.by_name["offending drug"])

    def find_all(self, text: str) -> list[Mention]:
        """Every treatment that prose names. One that is withheld or only considered is `negated`."""
        found = []
        for each in self.read(text).named:
            if each.withdrawal:
                name, given = each.concept.withdrawal_words[0], each.stance is Stance.DENIED
            else:
                name, given = each.concept.name, each.stance is Stance.STATED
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
        named = []
        for hit in hits:
            stance = Stance.ASIDE if _NOT_AN_ORDER.match(text, hit.end) else orders.at(hit.end - 1)
            if stance is Stance.CONDITIONAL and self._supportive in hit.concept.kinds:
                stance = Stance.STATED  # "oxygen if hypoxic" is how such care is ordered
            if hit.withdrawal:
                stance = _OPPOSITE.get(stance, stance)
            named.append(Named(hit.concept, stance, hit.start, hit.end, withdrawal=hit.withdrawal))
        known = frozenset(word.start for hit in hits for word in hit.words)
        return Reading(text, words, named, known, lambda start, _: orders.at(start))
