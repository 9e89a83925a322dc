"""Weighing the claims of an answer against an accepted diagnosis."""

from collections.abc import Iterator, Sequence

from authoring.language.diagnosis.answer import Claim, Stance
from authoring.language.diagnosis.comparing import Comparer
from authoring.language.diagnosis.names import Name
from authoring.language.verdict import Verdict

_LIVE = (Stance.AFFIRMED, Stance.POSSIBLE)
_LAYERS = {Stance.DENIED: "negation", Stance.PAST: "history", Stance.REMARK: "remark"}
_MOST_LINKED = 2
"""Unrelated diseases that an answer may tie to the diagnosis as causes or complications."""


class Weighing:
    """One answer, against the diagnoses that are true of one patient."""

    def __init__(
        self, claims: list[Claim], accepted: list[Name], coexisting: list[Name], comparer: Comparer
    ) -> None:
        self.claims, self.accepted, self.true = claims, accepted, accepted + coexisting
        self.comparer, self.names = comparer, comparer.names

    def accepts(self, wanted: Sequence[Claim]) -> Verdict:
        """Whether the answer commits to every part of an accepted diagnosis."""
        verdicts: list[Verdict] = []
        for part in wanted:
            if part.stance is Stance.DENIED:
                if claim := self.asserting(part.name):
                    return Verdict(False, "qualifier", f"the accepted diagnosis rules out {claim.name}")
            elif verdicts and part.stance in (Stance.POSSIBLE, Stance.OPEN):
                continue
            elif not (verdict := self._commits_to(part.name, part.stance)):
                return verdict
            else:
                verdicts.append(verdict)
        return verdicts[0] if verdicts else Verdict(False, "different", "the answer is not the accepted name")

    def asserting(self, wanted: Name) -> Claim | None:
        """The first claim that states the disease."""
        for claim in self.claims:
            stated = claim.stance is Stance.AFFIRMED or (
                claim.stance is Stance.POSSIBLE and self._is_alone(claim)
            )
            if stated and self._compare(wanted, claim) and not self._only_shares_words(wanted, claim):
                return claim
        return None

    def _only_shares_words(self, other: Name, claim: Claim) -> bool:
        """ "Whooping cough" is the accepted pertussis, and asserts no rejected "cough"."""
        right = {core.disease for name in self.accepted for core in name.main}
        return any(core.disease in right and other.bag < core.terms for core in claim.name.main)

    def _commits_to(self, wanted: Name, stance: Stance) -> Verdict:
        refusals = []
        compared = [(claim, self._compare(wanted, claim)) for claim in self.claims]
        for claim, verdict in compared:
            if not verdict:
                continue
            if claim.stance not in (Stance.AFFIRMED, stance) and not (
                claim.stance in _LIVE and self._is_alone(claim)
            ):
                layer = _LAYERS.get(claim.stance, "hedge")
                refusals.append(Verdict(False, layer, f"{claim.name} {claim.stance.value}"))
            elif retracted := self._retraction(wanted, claim):
                return Verdict(False, "negation", f"{retracted.name} {retracted.stance.value}")
            elif rival := next(self._rivals(wanted, claim), None):
                refusals.insert(0, Verdict(False, "hedge", f"{claim.name} is listed with {rival.name}"))
            else:
                return verdict
        live = [verdict for claim, verdict in compared if claim.stance in _LIVE]
        refusals += sorted(live, key=lambda verdict: verdict.layer == "different")
        return refusals[0] if refusals else Verdict(False, "different", f"the answer does not name {wanted}")

    def _retraction(self, wanted: Name, claim: Claim) -> Claim | None:
        """ "Sepsis was suspected, but sepsis is ruled out"."""
        later = self.claims[self.claims.index(claim) + 1 :]
        denied = (other for other in later if other.stance is Stance.DENIED)
        return next((other for other in denied if other.name.bag == wanted.bag), None)

    def _compare(self, wanted: Name, claim: Claim) -> Verdict:
        """A claim may borrow words from its detail, as in "pancreatitis due to gallstones"."""
        verdict = self.comparer.compare(wanted, claim.name)
        details = [other for other in self.claims if _describes(other, claim)]
        if verdict:
            unsaid = wanted.bag - claim.name.bag
            for other in details:
                if other.name.bag <= self.names.details and self.names.contradiction(unsaid, other.name.bag):
                    return Verdict(False, "qualifier", f"{other.name} contradicts {wanted}")
            return verdict
        if (
            not details
            or verdict.layer == "qualifier"
            or not (claim.name.main or wanted.bag & claim.name.bag)
        ):
            return verdict
        usable = [
            other.name
            for other in details
            if self._may_lend(other.name, wanted) and not self._is_another_finding(other, wanted)
        ]
        usable = [name for name in usable if not self.comparer.compare(wanted, name)]
        if claim.name.disease and verdict.layer != "parent":
            usable = [name for name in usable if self.names.sites.isdisjoint(name.bag)]
        if claim.group.head in details and not self._may_lend(claim.name, wanted):
            usable = []
        for lent in [*([name] for name in usable), *([usable] if len(usable) > 1 else [])]:
            terms = tuple(term for name in (claim.name, *lent) for term in name.terms)
            text = ", ".join(name.text for name in (claim.name, *lent))
            if together := self.comparer.compare(wanted, self.names.of_terms(text, terms)):
                return together
        return verdict

    def _may_lend(self, detail: Name, wanted: Name) -> bool:
        """Only what is all about the wanted disease: "aortic" in "aortic regurgitation" is not to be had."""
        if "metastatic" in detail.bag - wanted.bag:
            return False
        spare = [term for term in detail.bag if wanted.bag.isdisjoint(self.names.terms.implied([term]))]
        if self.names.names_a_disease(detail):
            return self.names.details.issuperset(spare)
        return self.names.qualifiers.issuperset(spare) or (
            len(detail.bag) < 5 and self.names.sites.isdisjoint(wanted.bag & detail.bag)
        )

    def _is_another_finding(self, detail: Claim, wanted: Name) -> bool:
        """In "fever with yellow sputum" it is the sputum that is yellow."""
        last = detail.name.terms[-1]
        return (
            detail.group.link == "with"
            and last not in self.names.details
            and last not in self.names.filler
            and wanted.bag.isdisjoint(self.names.terms.implied([last]))
        )

    def _is_alone(self, claim: Claim) -> bool:
        """ "Possible X" commits to X when the answer offers nothing else."""
        return not any(
            other is not claim and other.stance is Stance.AFFIRMED and self._is_unrelated(other)
            for other in self.claims[: self.claims.index(claim)]
        ) and (claim.group.head is None or not self.names.names_a_disease(claim.group.head.name))

    def _rivals(self, wanted: Name, claim: Claim) -> Iterator[Claim]:
        """The claims that make the answer a list rather than a commitment."""
        chain = [claim]
        while chain[-1].group.head:
            chain.append(chain[-1].group.head)
        for link in chain:
            yield from self._alternatives(wanted, link)
        unrelated = [other for other in self.claims if other is not claim and self._is_unrelated(other)]
        competing = [other for other in unrelated if not self._accompanies(other, wanted)]
        # Sepsis may accompany anything, but a row of such states commits to none of them.
        counted = unrelated if wanted.disease in self.names.lexicon.complications else competing
        stated = [
            other for other in counted if other.stance is Stance.AFFIRMED and other.evidence <= claim.evidence
        ]
        if sum(1 if other in chain else _weight(other, claim) for other in stated) > _MOST_LINKED:
            yield stated[-1]
        groups = [link.group for link in chain if link.group.link != "with"]
        firm = any(link.firm for link in chain) and claim.stance is Stance.AFFIRMED
        for other in competing:
            beside = other.group in groups or (other.joined_by == "or" and other.group.link == "with")
            if other in chain:
                continue
            if other.stance is Stance.AFFIRMED and beside and other.evidence == claim.evidence:
                yield other
            if other.stance in (Stance.POSSIBLE, Stance.OPEN) and (beside or _is_aside(other, chain)):
                ranked = other.differential and claim.stance is Stance.AFFIRMED
                if not firm and not ranked:
                    yield other
        if self._is_crowded(wanted, claim.name):
            yield claim

    def _is_crowded(self, wanted: Name, said: Name) -> bool:
        """Whether other diseases share the claim: several in a row, or one beyond unknown words."""
        lexicon = self.names.lexicon
        seen, others = set(wanted.bag), 0
        for core in said.main:
            if seen.isdisjoint(core.terms) and not core.terms <= self.names.vague:
                seen |= core.terms
                related = wanted.disease in lexicon.lineage(core.disease)
                others += not related and core.disease not in lexicon.complications
        places = [at for at, term in enumerate(said.terms) if term in seen]
        between = said.bag.intersection(said.terms[places[0] : places[-1]] if places else ()) - seen
        return others >= _MOST_LINKED or (others > 0 and len(between - self.names.qualifiers) > 1)

    def _alternatives(self, wanted: Name, claim: Claim) -> Iterator[Claim]:
        """Those joined to the claim by "or". They need not be diseases that we know."""
        listed = [other for other in claim.group.claims if other.stance in _LIVE or other is claim]
        at = listed.index(claim)
        for step in (range(at + 1, len(listed)), range(at - 1, -1, -1)):
            for index in step:
                other, joint = listed[index], listed[index + (index < at)].joined_by
                if joint not in ("or", "slash"):
                    break
                if self._is_among(self.accepted, other):
                    continue
                if other.name.bag <= self.names.qualifiers:
                    if not wanted.bag.isdisjoint(claim.name.bag & self.names.qualifiers):
                        yield other
                elif joint == "or" or self._is_unrelated(other):
                    yield other
        following = listed[at + 1 :]
        if any(other.joined_by == "or" for other in following) and following[0].joined_by == "comma":
            yield from filter(self._is_unrelated, following[:1])

    def _is_among(self, diagnoses: list[Name], claim: Claim) -> bool:
        return any(self.comparer.compare(name, claim.name) for name in diagnoses)

    def _is_unrelated(self, claim: Claim) -> bool:
        if not self.names.names_a_disease(claim.name) or self._is_among(self.true, claim):
            return False
        above = {
            kind
            for name in self.true
            for core in name.main
            for kind in self.names.lexicon.lineage(core.disease)
        }
        if claim.name.main and all(core.disease in above for core in claim.name.main):
            return any(self.names.contradicts(name, claim.name) for name in self.true)
        return not any(self.comparer.is_broader(claim.name, name) for name in self.true)

    def _accompanies(self, claim: Claim, wanted: Name) -> bool:
        """Sepsis goes with many diagnoses, and a vein thrombosis with an embolism. Neither competes."""
        lexicon = self.names.lexicon
        return bool(claim.name.main) and all(
            core.disease in lexicon.complications
            or any(lexicon.go_together(core.disease, own.disease) for own in wanted.main)
            for core in claim.name.main
        )


def _is_aside(other: Claim, chain: list[Claim]) -> bool:
    """Whether it is in brackets. In "X due to Y (possibly Z)", though, Z stands against Y and not X."""
    head = other.group.head
    about_the_cause = head is not None and head not in chain and head.group.link == "cause"
    return other.group.link == "opening" and not about_the_cause


def _weight(other: Claim, claim: Claim) -> float:
    """How far another disease goes towards making the answer a list."""
    if other.group.head is not claim:
        return 2 if other.group.link == "opening" else 1
    # One disease may have many manifestations: "lupus with arthritis, pericarditis and nephritis".
    return 0.5 if other.group.link == "with" else 1


def _describes(detail: Claim, claim: Claim) -> bool:
    if detail is claim or detail.stance is not claim.stance or detail.joined_by in ("or", "slash"):
        return False
    head = detail.group.head
    if not (
        detail.group is claim.group
        or claim.group.head is detail
        or (head and claim in (head, head.group.head))
    ):
        return False
    siblings = detail.group.claims
    following = siblings[siblings.index(detail) + 1 :][:1]
    if any(other.joined_by in ("or", "slash") for other in following):
        return False
    if detail.group is claim.group:
        return (
            not detail.name.main
            and detail.joined_by in ("comma", "stop")
            and claim in siblings[: siblings.index(detail)]
        )
    return True
