"""The diagnosis matcher: conservative, layered, and able to say which layer decided."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from authoring.language.diagnosis.answer import Claim, Stance, read_answer
from authoring.language.diagnosis.comparing import Comparer
from authoring.language.diagnosis.judging import Weighing
from authoring.language.diagnosis.mondo import is_acronym
from authoring.language.diagnosis.names import Name
from authoring.language.diagnosis.prose import Prose
from authoring.language.verdict import Verdict
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import Mention, words
from authoring.text import shorten

LONGEST_ANSWER = 4_000
_LONGEST_NAME = 200
_MOST_CLAIMS = 120
_NEAR = 80
_SENTENCE = 40
"""An answer of more characters is skimmed first, since most prose names no diagnosis."""


class DiagnosisMatcher:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._comparer = vocabulary.index(Comparer)
        self._names = self._comparer.names
        self._lexicon = self._names.lexicon
        self._prose = Prose(self._comparer)
        self._claims = lru_cache(maxsize=2048)(lambda text: read_answer(text, self._names))
        self._judged = lru_cache(maxsize=4096)(self._judge)
        self._wanted = lru_cache(maxsize=64)(self._wanted_parts)
        self._subjects = lru_cache(maxsize=1024)(self._leak_subjects)

    def match(self, accepted: str, answer: str) -> Verdict:
        """Whether the answer commits to the accepted diagnosis, or to a kind of it."""
        return self.judge(answer, [accepted])

    def judge(
        self,
        answer: str,
        accepted: Sequence[str],
        rejected: Sequence[str] = (),
        coexisting: Sequence[str] = (),
    ) -> Verdict:
        """Whether the answer matches an accepted diagnosis and asserts no rejected one."""
        if not answer.strip():
            return Verdict(False, "empty", "there is no answer")
        if len(answer) > LONGEST_ANSWER and answer not in accepted:
            return Verdict(
                False, "length", f"an answer of over {LONGEST_ANSWER:,} characters is no diagnosis"
            )
        return self._judged(answer, tuple(accepted), tuple(rejected), tuple(coexisting))

    def _judge(
        self, answer: str, accepted: tuple[str, ...], rejected: tuple[str, ...], coexisting: tuple[str, ...]
    ) -> Verdict:
        spelling = (
            _spelling(answer) if len(answer) < 2 * max(map(len, accepted + rejected), default=0) + 9 else None
        )
        if same := [name for name in rejected if _spelling(name) == spelling]:
            return Verdict(False, "rejected", f'"{shorten(same[0])}" is a rejected diagnosis')
        if same := [name for name in accepted if _spelling(name) == spelling]:
            if same[0].strip().casefold() == answer.strip().casefold():
                return Verdict(True, "exact", f'"{shorten(answer)}" is the accepted name')
            return Verdict(
                True, "spelling", f'"{shorten(answer)}" is another spelling of "{shorten(same[0])}"'
            )
        wanted = self._wanted(accepted)
        if len(answer) > _SENTENCE and not any(
            self._prose.touches(part.name, answer) for parts in wanted.values() for part in parts[:1]
        ):
            return Verdict(False, "different", f'"{shorten(answer)}" does not name the accepted diagnosis')
        claims = self._claims(answer)
        if len(claims) > _MOST_CLAIMS:
            return Verdict(False, "length", "the answer lists too many things to be a diagnosis")
        right = [part.name for parts in wanted.values() for part in parts]
        also_true = [part.name for name in coexisting for part in self._parts(name)]
        weighing = Weighing(claims, right, also_true, self._comparer)
        verdicts = [self._as_a_whole(weighing.accepts(parts), name, answer) for name, parts in wanted.items()]
        verdict = min(verdicts, key=lambda v: (not v, v.layer == "different"), default=None)
        if verdict is None:
            return Verdict(False, "empty", "there is no accepted diagnosis")
        for name in rejected if verdict else ():
            parts = [part for part in self._parts(name) if part.stance is not Stance.DENIED]
            asserted = parts and all(weighing.asserting(part.name) for part in parts)
            if asserted and not self._is_implied(name, accepted):
                return Verdict(False, "rejected", f'the answer asserts "{shorten(name)}", which is rejected')
        if verdict.layer == "exact":
            return Verdict(True, "wrapper", f"among its other words, {verdict.detail}")
        return verdict

    def _as_a_whole(self, verdict: Verdict, accepted: str, answer: str) -> Verdict:
        """The verdict on an accepted name's parts, unless the uncut names overrule it."""
        if len(accepted) > _LONGEST_NAME or len(answer) > _LONGEST_NAME:
            return verdict
        wanted = self._names.read(accepted)
        if [claim.name.terms for claim in self._claims(accepted)] == [wanted.terms]:
            return verdict
        whole = self._comparer.compare_whole(wanted, self._names.read(answer))
        return verdict if whole is None or whole.matched == verdict.matched else whole

    def _wanted_parts(self, accepted: tuple[str, ...]) -> dict[str, list[Claim]]:
        return {name: self._parts(name) for name in accepted if not self._abbreviates_another(name, accepted)}

    def _parts(self, name: str) -> list[Claim]:
        """What a name in a policy requires. One in brackets is only another name for it."""
        claims = self._claims(name[:LONGEST_ANSWER])[:_MOST_CLAIMS]
        return [claim for claim in claims if claim.group.link != "opening" or self._narrows(claim)]

    def _narrows(self, claim: Claim) -> bool:
        head = claim.group.head
        return (
            head is not None
            and not claim.name.main
            and not is_acronym(claim.name.text)
            and (claim.name.bag <= self._names.details or any(term[0].isdigit() for term in claim.name.bag))
        )

    def _abbreviates_another(self, name: str, accepted: Sequence[str]) -> bool:
        """ "MS", accepted beside mitral stenosis, must not let multiple sclerosis in."""
        short = self._names.terms.abbreviations.by_spelling.get(name.strip().lower())
        return short is not None and any(
            self.match(meaning, other) for meaning in short.others for other in accepted if other != name
        )

    def _is_implied(self, rejected: str, accepted: Sequence[str]) -> bool:
        """A right answer cannot help asserting a rejected parent of the accepted diagnosis."""
        return any(self.match(rejected, name) and not self.match(name, rejected) for name in accepted)

    def same_disease(self, a: str, b: str) -> bool:
        """False only for two known diseases of which neither is a kind of the other."""
        if self.match(a, b) or self.match(b, a):
            return True
        first, second = ([part.name for part in self._parts(name)] for name in (a, b))
        if self._abbreviates_another(a, [b]) or self._abbreviates_another(b, [a]):
            return True
        if not all(any(map(self._is_known, parts)) for parts in (first, second)):
            return True
        return any(self._overlap(one, other) for one in first for other in second)

    def _is_known(self, name: Name) -> bool:
        return any(name.bag - core.terms <= self._names.qualifiers for core in name.main)

    def _overlap(self, one: Name, other: Name) -> bool:
        lineage = self._lexicon.lineage
        return not self._names.contradicts(one, other) and any(
            a.disease in lineage(b.disease) or b.disease in lineage(a.disease)
            for a in one.main
            for b in other.main
        )

    def mentions(self, diagnosis: str, text: str) -> list[Mention]:
        """Where a text names the diagnosis or a kind of it, by name, synonym or abbreviation."""
        subjects = self._subjects(diagnosis[:LONGEST_ANSWER])
        return self._prose.mentions(subjects, text, diagnosis)

    def _leak_subjects(self, diagnosis: str) -> list[Name]:
        """What gives a diagnosis away: each disease in it, less the detail that a text need not repeat."""
        parts = [part.name for part in self._parts(diagnosis) if part.stance is not Stance.DENIED]
        if len(parts) > 1:
            telling = [
                name for name in parts if name.disease and name.disease not in self._lexicon.complications
            ]
            parts = [self._names.read(diagnosis), *telling]
        return [self._names.without_degree(self._names.without_side(name)) for name in parts]

    def find_all(self, text: str) -> list[Mention]:
        """Every disease that a text names, each under its preferred name."""
        return self._prose.find_all(text)

    def other_names(self, diagnosis: str) -> list[str]:
        """Other names that the matcher accepts for a diagnosis, the most familiar first."""
        return list(self.each_other_name(diagnosis))

    def each_other_name(self, diagnosis: str) -> Iterator[str]:
        """The same, each matched only when it is asked for."""
        subjects = self._subjects(diagnosis[:LONGEST_ANSWER])
        disease = subjects[0].main[0].disease if subjects and subjects[0].main else None
        if disease is None:
            return iter(())
        names = self._lexicon.names(disease)
        own = self._lexicon.cell(disease, "name") + self._lexicon.cell(disease, "synonyms")
        short = self._prose.abbreviations(disease)
        distinct = {_spelling(name): name for name in reversed([*own, *short, *names, diagnosis])}
        del distinct[_spelling(diagnosis)]
        ordered = dict.fromkeys(_spelling(name) for name in [*own, *short, *names])
        return (distinct[key] for key in ordered if key in distinct and self.match(diagnosis, distinct[key]))

    def complete(self, typed: str, limit: int = 10) -> list[str]:
        """Names for what has been typed: an abbreviation's meanings, then everyday names, then rare."""
        wanted = words(typed[:200])
        if not wanted:
            return []
        short = self._names.terms.abbreviations.by_spelling.get(typed.strip().lower())
        start = " " + " ".join(wanted)
        starts = [" " + word for word in wanted]
        longest = max(starts, key=len)
        found = [
            (rank, not folded.startswith(start), len(name), name)
            for folded, name, rank in self._catalogue
            if longest in folded and all(word in folded for word in starts)
        ]
        names = [*(short.meanings if short else ()), *(entry[-1] for entry in sorted(found)[: 4 * limit])]
        distinct = {_spelling(name): name[0].upper() + name[1:] for name in reversed(names)}
        return [distinct[key] for key in dict.fromkeys(map(_spelling, names))][:limit]

    @cached_property
    def _catalogue(self) -> list[tuple[str, str, int]]:
        """Each name is searched folded and as written, since half a word cannot be folded."""
        mondo = self._lexicon.mondo
        labels = [mondo.names(disease)[0] for disease in mondo.diseases]
        ranked = enumerate([self._lexicon.own("name"), self._lexicon.own("synonyms"), labels])
        names = [(name, rank) for rank, listed in ranked for name in listed]
        return [(f" {' '.join(words(name))} {name.lower()}", name, rank) for name, rank in names]

    def near_miss(self, answer: str, accepted: str | Sequence[str]) -> bool:
        """Whether an author should look at an answer that did not match. This never scores."""
        from rapidfuzz import fuzz

        names = [accepted] if isinstance(accepted, str) else accepted
        verdict = self.judge(answer, names)
        if verdict or verdict.layer in ("empty", "length", "negation", "history"):
            return False
        said = [claim.name for claim in self._claims(answer) if claim.stance is Stance.AFFIRMED]
        return verdict.layer in ("parent", "hedge", "remark") or any(
            fuzz.token_set_ratio(" ".join(claim.terms), " ".join(part.name.terms)) >= _NEAR
            for name in names
            for part in self._parts(name)
            for claim in said
        )


@lru_cache(maxsize=4096)
def _spelling(text: str) -> str:
    """Equal for texts that differ only in spelling, spacing and harmless punctuation."""
    marks = "".join(mark for mark in text if mark in "+<>~")
    return (
        "".join(word + " " if word[-1:].isdigit() else word for word in words(text)) + marks or text.strip()
    )
