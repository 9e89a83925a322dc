"""Whether a doctor's plan gives a treatment: by its name, a brand, or a member of its class."""

import re
from itertools import chain

from authoring.language.concepts import Concept, Concepts, Stems
from authoring.language.matching import ConceptMatcher, Named, Reading, masked
from authoring.language.orders import Orders, Stance
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import Mention

_UNSCORED = """intravenous intravenously iv oral orally po im intramuscular subcutaneous sc topical systemic
    inhaled nebulised rectal sublingual intranasal intralesional intravitreal intrathecal parenteral
    infusion injection bolus drip tablet capsule cream ointment gel drops eye dose dosing high low loading
    maintenance daily twice once weekly mg g mcg kg ml l units hour hourly day week month course rate fixed
    pulse pulsed taper tapering short long term lifelong prolonged urgent urgently emergency emergent
    immediate immediately prompt early elective empirical empiric broad spectrum appropriate adequate
    aggressive cautious careful gradual slow rapid therapeutic prophylactic supplemental supplementation
    replacement adjuvant adjunctive neoadjuvant definitive initial first line therapy treatment treat
    management agent drug medication medicine regimen based procedure start give begin commence initiate
    administer administration continue use consider perform insertion placement referral refer consult
    consultation review opinion input specialist team laparoscopic open percutaneous surgical complete total
    radical wide local left right bilateral tumour mass lesion affected all any other further avoid
    avoidance stop hold withhold discontinue discontinuation cease cessation withdraw withdrawal suspend do
    strict strictly temporarily permanently guided potent targeted close"""
# "Penicillin allergy", "potassium level" and "heparin-induced" give nothing.
_NOT_AN_ORDER = re.compile(
    r"[- ](?:allerg|induced|associated|related|resistan|refractory|intoleran|toxicity|overdose"
    r"|poisoning|levels?\b"
    r"|deficien|sparing|dependen|sensitivit|saturation|naive|exposure|concentration|monitoring|test"
    r"|reversal|failure|fails)"
)
_OPPOSITE = {Stance.STATED: Stance.DENIED, Stance.DENIED: Stance.ASIDE}


class TreatmentMatcher(ConceptMatcher):
    thing = "treatment"
    purpose = re.compile(
        r"\b(?:for|to|if|until|unless|once|when|while|within|before|after|prior|pending|according|because|as"
        r"|instead of|rather than|without)\b|\s[-–—]\s",
        re.IGNORECASE,
    )
    detail = re.compile(r"\b(?:of|in|at|via|by|on|under|over|through|from|every|per)\b", re.IGNORECASE)

    def __init__(self, vocabulary: Vocabulary) -> None:
        drugs = list(vocabulary.rows("drugs"))
        concepts = Concepts(chain(drugs, vocabulary.rows("treatments")), vocabulary.index(Stems))
        super().__init__(concepts, _UNSCORED)
        self._supportive = concepts.by_name["supportive care"]
        any_drug = concepts.by_name["offending drug"]
        for row in drugs:
            if row["name"] != "-":
                concepts.named(row["name"], row).parents.append(any_drug)

    def find_all(self, text: str) -> list[Mention]:
        """Every treatment that prose names. One that is withheld or only considered is `negated`."""
        found = []
        for each in self.read(text).named:
            if each.withdrawal:
                name, given = each.concept.withdrawal_words[0], each.stance is Stance.DENIED
                found.append(Mention(each.start, each.end, name, not given))
            elif each.stance is not Stance.ASIDE:
                found.append(
                    Mention(each.start, each.end, each.concept.name, each.stance is not Stance.STATED)
                )
        return found

    def _wordings_of(self, concept: Concept, stance: Stance) -> list[str]:
        names = [concept.name, *concept.words]
        if stance is Stance.STATED:
            return names
        return [*concept.withdrawal_words, *(f"discontinue {name}" for name in names)]

    def _read(self, text: str) -> Reading:
        words = self.concepts.stems.words(text)
        hits = self.concepts.find(words)
        known = [words[place] for hit in hits for place in hit.places]
        plain = masked(text, known)
        orders = Orders(plain)
        named = []
        for (_, concept, withdrawal), places in hits:
            assert concept
            start, end = words[places[0]].start, words[places[-1]].end
            stance = Stance.ASIDE if _NOT_AN_ORDER.match(plain, end) else orders.at(end - 1)
            if stance is Stance.CONDITIONAL and self._supportive in concept.kinds:
                stance = Stance.STATED  # "oxygen if hypoxic" is how such care is ordered
            if withdrawal:
                stance = _OPPOSITE.get(stance, stance)
            named.append(Named(concept, stance, start, end, withdrawal=withdrawal))
        starts = frozenset(word.start for word in known)
        return Reading(text, words, list(dict.fromkeys(named)), starts, lambda start, _: orders.at(start))
