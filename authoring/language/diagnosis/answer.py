"""Reading an answer as claims: what it names, how firmly, and how each name hangs on the others."""

import re
from dataclasses import dataclass, field
from enum import Enum

from authoring.language.diagnosis.cues import Part, cut
from authoring.language.diagnosis.names import Name, Names
from authoring.language.diagnosis.terms import key_of
from authoring.language.words import written

_WORDLESS = frozenset({"comma", "and", "with", "cause", "slash", "plus", "colon", "opening", "closing"})
_INSIDE_NAMES = _WORDLESS | {"no", "or", "because", "past", "was"}
_SEPARATORS = frozenset({"comma", "and", "plus", "or", "slash"})
_TRAILS = re.compile(r"(?:by|on|at|as|in|for|here)\b", re.IGNORECASE)
_MOST_PARTS_IN_A_NAME = 9


class Stance(Enum):
    AFFIRMED = "is stated"
    POSSIBLE = "is only offered as a possibility"
    OPEN = "is only listed as something to rule out"
    DENIED = "is denied or set aside"
    PAST = "is given as history, not as the diagnosis"
    REMARK = "is only mentioned in passing"


@dataclass(eq=False, slots=True)
class Group:
    """Claims that are listed side by side."""

    link: str = ""
    """How the list hangs on its head: `cause`, `with` or `opening` (a bracket). Empty at the top."""
    head: "Claim | None" = None
    claims: list["Claim"] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Claim:
    name: Name
    stance: Stance
    group: Group
    joined_by: str
    firm: bool = False
    """Put first in so many words: "most likely", "final diagnosis"."""
    differential: bool = False
    """Under a heading such as "Differential diagnosis"."""
    evidence: bool = False
    """Leads up to the diagnosis, as in "anaemia and fever suggest malaria"."""


def read_answer(answer: str, names: Names) -> list[Claim]:
    parts = _join_names(_drop_initials(list(cut(answer)), names), names)
    return _Reader(parts, names).read()


def _drop_initials(parts: list[Part], names: Names) -> list[Part]:
    """An abbreviation that the answer also spells out adds nothing, and must not be read another way."""
    texts = [part.text for part in parts if not part.kind]
    if len(texts) < 2:
        return parts
    known = names.terms.abbreviations.by_spelling
    kept = []
    for part in parts:
        short = None if part.kind else known.get(part.text.lower())
        if short:
            others = [names.read(text) for text in texts if text != part.text]
            initials = ["".join(word[0] for word in written(other.text)).lower() for other in others]
            if any(letters.endswith(part.text.lower()) for letters in initials) or any(
                names.read(meaning).bag <= other.bag for meaning in short.others for other in others
            ):
                continue
        kept.append(part)
    return kept


def _join_names(parts: list[Part], names: Names) -> list[Part]:
    """Put back together the known names that hold a cue, such as "hand, foot and mouth disease"."""
    joined, at = [], 0
    while at < len(parts):
        end = at + 1 if parts[at].kind else _end_of_name(parts, at, names)
        text = " ".join(part.text for part in parts[at:end]).replace(" ,", ",")
        joined.append(Part(parts[at].kind, text))
        at = end
    return joined


def _end_of_name(parts: list[Part], first: int, names: Names) -> int:
    opening = names.read(parts[first].text)
    # The name may start after some detail, but may not cut through a disease.
    heads = [
        opening.terms[start:]
        for start in range(max(0, len(opening.terms) - 6), len(opening.terms))
        if _is_clean_cut(opening, start)
    ]
    end, between, keys = first + 1, 0, [key_of(head) for head in heads]
    for at in range(first + 1, min(len(parts), first + _MOST_PARTS_IN_A_NAME)):
        kind, text = parts[at]
        if kind and kind not in _INSIDE_NAMES:
            break
        if kind in ("opening", "closing") or (kind == "colon" and text == ":"):
            break
        if kind:
            between += 0 if kind in _WORDLESS else key_of(names.terms.of(text))
            continue
        closing = names.read(text)
        whole = key_of(closing.terms)
        tails = [whole] if parts[at - 1].kind in _SEPARATORS and closing.main else _tails(closing, names)
        if any(key + between + tail in names.lexicon.by_key for tail in tails for key in keys):
            end = at + 1
        between += whole
    return end


def _tails(name: Name, names: Names) -> list[int]:
    """The name may be followed by detail, but "pulmonary" may not be cut from "pulmonary congestion"."""
    ends = [end for end in range(1, min(7, len(name.terms))) if name.terms[end - 1] not in names.qualifiers]
    return [key_of(name.terms[:end]) for end in (*ends, len(name.terms)) if _is_clean_cut(name, end)]


def _is_clean_cut(name: Name, at: int) -> bool:
    before, after = name.terms[:at], name.terms[at:]
    return all(core.terms.isdisjoint(before) or core.terms.isdisjoint(after) for core in name.main)


class _Reader:
    def __init__(self, parts: list[Part], names: Names) -> None:
        self.parts, self.names = parts, names
        self.claims: list[Claim] = []
        self.top = Group()
        self.section = Stance.AFFIRMED
        self.in_differentials = False
        self.sentences: list[tuple[list[Claim], bool]] = []
        self.sentence: list[Claim] = []
        self.declared = False
        self._start_sentence()

    def _start_sentence(self) -> None:
        if self.sentence:
            self.sentences.append((self.sentence, self.declared))
        self.sentence, self.declared = [], False
        self.group, self.stance, self.joined_by = self.top, self.section, "stop"
        self.firm = self.stance_used = False
        self.brackets: list[tuple[Group, Stance]] = []

    def read(self) -> list[Claim]:
        for at, (kind, text) in enumerate(self.parts):
            if not kind:
                self._claim(self.names.read(text))
            elif kind in _SEPARATORS:
                self._separator(kind, at)
            elif kind in ("cause", "with", "colon", "example", "opening", "closing"):
                self._link(kind, at)
            elif kind in ("stop", "semicolon", "but", "differentials", "notes"):
                self._boundary(kind)
            elif kind in ("firm", "declares"):
                self._declaration(kind, at)
            else:
                self._stance(kind, at)
        self._start_sentence()
        self._demote_explanation()
        return self.claims

    def _claim(self, name: Name) -> None:
        if name.bag:
            claim = Claim(name, self.stance, self.group, self.joined_by, self.firm, self.in_differentials)
            for claims in (self.claims, self.sentence, self.group.claims):
                claims.append(claim)
            self.joined_by, self.firm, self.stance_used = "", False, True

    def _separator(self, kind: str, at: int) -> None:
        if kind in ("or", "slash") and not self.group.claims and self.group.head:
            self.group = self.group.head.group
        elif kind in ("or", "slash") and self.joined_by == "comma" and not self.brackets:
            self.group = self.group if len(self.group.claims) > 1 else self.top
        elif kind == "comma" and not self._list_goes_on(at):
            self.stance = self.brackets[-1][1] if self.brackets else self.section
        if kind != "comma" or self.joined_by != "stop":
            self.joined_by = "and" if kind == "plus" else kind

    def _list_goes_on(self, at: int) -> bool:
        """Whether a comma is inside a list, as in "no fever, cough or rash"."""
        kinds = (part.kind for part in self.parts[at + 1 : at + 12] if part.kind not in ("", "comma"))
        return (self.stance is not Stance.REMARK and next(kinds, "") in ("or", "and")) or (
            self.stance is Stance.REMARK
            and bool(self.sentence)
            and self.sentence[0].stance is Stance.AFFIRMED
        )

    def _link(self, kind: str, at: int) -> None:
        if kind == "closing":
            if self.brackets:
                self.group, self.stance = self.brackets.pop()
                if at + 1 < len(self.parts) and not self.parts[at + 1].kind:
                    self._hang("opening")
            return
        if kind == "opening":
            self.brackets.append((self.group, self.stance))
        elif (
            kind == "colon"
            and not self.stance_used
            and self.stance is not Stance.AFFIRMED
            and not self.sentence
        ):
            self.section = self.stance
        elif self.stance_used and self.stance is Stance.DENIED and self.sentence:
            # What a denied thing is due to is denied too, unless the sentence began by stating something.
            self.stance = self.section if kind == "colon" and self._next_name(at) else self.sentence[0].stance
        self._hang("opening" if kind == "colon" else "cause" if kind == "example" else kind)
        if kind == "example" and self.stance is Stance.AFFIRMED:
            self.stance = Stance.OPEN

    def _hang(self, link: str) -> None:
        """Start a list that hangs on the last claim."""
        if self.sentence and self.joined_by not in ("or", "slash"):
            self.group = Group(link, self.group.claims[-1] if self.group.claims else self.group.head)
            self.joined_by = ""

    def _boundary(self, kind: str) -> None:
        if kind in ("differentials", "notes"):
            self.in_differentials = kind == "differentials"
            self.section = Stance.OPEN if self.in_differentials else Stance.REMARK
        alternative = self.joined_by == "or"
        self._start_sentence()
        if alternative:
            self.joined_by = "or"

    def _declaration(self, kind: str, at: int) -> None:
        # "No features suggestive of X" is still a denial; "no fever so the diagnosis is X" is not.
        afresh = self.stance_used and (kind == "firm" or "diagnosis" in self.parts[at].text.lower())
        if self.stance in (Stance.DENIED, Stance.PAST) and not afresh and self.joined_by != "comma":
            return
        following = self._next_name(at)
        if kind == "firm" and following is None and self.sentence and not self._leads_on(at):
            self.sentence[-1].firm = self.declared = True
            return
        if self.joined_by in ("or", "slash") or (self.in_differentials and (self.sentence or kind != "firm")):
            return
        heading = not self.sentence and self.parts[at + 1 : at + 2] == [Part("colon", ":")]
        if heading or (self.in_differentials and kind == "firm"):
            self.section, self.in_differentials = Stance.AFFIRMED, False
        if self.stance is not Stance.POSSIBLE or self.stance_used:
            self.stance = self.section
        self.firm = self.firm or kind == "firm"
        self.declared = True
        if kind == "declares" and following and self.names.names_a_disease(following):
            for claim in self.sentence:
                claim.evidence = True
            self.group = self.top
        elif self.joined_by != "and" and not (
            self.joined_by == "comma" and self.sentence[-1:] and self.sentence[-1].firm
        ):
            self._hang("cause")

    def _leads_on(self, at: int) -> bool:
        return any(part.kind in ("cause", "with", "declares") for part in self.parts[at + 1 : at + 2])

    def _next_name(self, at: int) -> Name | None:
        """The words that a cue leads straight into."""
        for kind, text in self.parts[at + 1 : at + 5]:
            if not kind and (name := self.names.read(text)).bag:
                return name
            if kind not in ("", "colon", "firm", "declares"):
                break
        return None

    def _stance(self, kind: str, at: int) -> None:
        stance = _STANCES[kind]
        if kind in ("open", "unlikely", "denied", "was", "maybe") and self._looks_back(kind, at):
            self._mark_last_list(stance)
            self.stance = Stance.REMARK
        elif self.stance in (Stance.AFFIRMED, Stance.POSSIBLE) or self.stance_used or stance is Stance.DENIED:
            self.stance = stance
        self.stance_used = False

    def _looks_back(self, kind: str, at: int) -> bool:
        """ "Sepsis was ruled out" looks back; "CT ruled out sepsis" and "X, less likely Y" look ahead."""
        if not self.sentence:
            return False
        following = self._next_name(at)
        adjacent = not self.parts[at - 1].kind and not self.joined_by
        if kind == "maybe":
            return following is None and not self._leads_on(at)
        if following is None:
            return not self._leads_on(at) or (adjacent and kind != "denied" and self._leads_on_with(at))
        return adjacent and (
            self.names.names_a_disease(self.sentence[-1].name) or bool(_TRAILS.match(following.text))
        )

    def _leads_on_with(self, at: int) -> bool:
        return self.parts[at + 1].kind == "with" or self.parts[at].text.lower().startswith(
            ("is", "was", "are")
        )

    def _mark_last_list(self, stance: Stance) -> None:
        listed = False
        for claim in reversed(self.sentence):
            if claim.stance is not Stance.DENIED:
                claim.stance = stance
            listed = listed or claim.joined_by in ("and", "or", "slash")
            if not listed or claim.joined_by in ("", "stop"):
                break

    def _demote_explanation(self) -> None:
        """Beside a sentence that gives the diagnosis, other sentences only explain it."""
        prose = [
            claims for claims, declared in self.sentences if not declared and not self._is_bare(claims[0])
        ]
        leading = [claims for claims, _ in self.sentences if claims not in prose and self._states(claims)]
        if not leading:
            prose = prose[
                next((n for n, claims in enumerate(prose, 1) if self._states(claims)), len(prose)) :
            ]
        for claims in prose:
            for claim in claims:
                if claim.stance is Stance.AFFIRMED:
                    claim.stance = Stance.REMARK

    def _states(self, claims: list[Claim]) -> bool:
        return any(
            claim.stance is Stance.AFFIRMED and self.names.names_a_disease(claim.name) for claim in claims
        )

    def _is_bare(self, claim: Claim) -> bool:
        """Whether a sentence starts like an item of a list, with a name and no verb."""
        return not _VERB.search(claim.name.text) or claim.name.disease is not None


_VERB = re.compile(
    r"\b(?:is|are|was|were|has|have|had|show(?:s|ed)?|reveal(?:s|ed)|presents?|presented|should|will|needs?"
    r"|start|give|treat|admit|refer|recommend|order|obtain|explains?|supports?|reports?)\b",
    re.IGNORECASE,
)
_STANCES = {
    "open": Stance.OPEN,
    "unlikely": Stance.DENIED,
    "denied": Stance.DENIED,
    "no": Stance.DENIED,
    "was": Stance.PAST,
    "past": Stance.PAST,
    "maybe": Stance.POSSIBLE,
    "because": Stance.REMARK,
}
