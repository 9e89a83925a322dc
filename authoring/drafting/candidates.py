"""Ranks the diseases that a prose record names, by how likely each is to be its diagnosis."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field

from authoring.drafting import cues
from authoring.drafting.cues import any_of
from authoring.drafting.naming import Namer
from authoring.drafting.phrases import Phrase, abbreviates, find_phrases, phrase_before, words_after
from authoring.drafting.sentences import Span
from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.negation import is_negated
from authoring.language.treatments import TreatmentMatcher
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import Mention, words

# What the words before a disease in a title say of it, and the weight that this gives it.
_MIMIC = any_of(r"""
    mimic\w*|masquerad\w+|misdiagnosed|mistaken|simulat\w+|resembl\w+|disguised|imitat\w+|suspicious|confused
""")
_BECAUSE = any_of(r"due to|(?:caused|induced) by|secondary to|(?:resulting )?from")
_BLAMES = re.compile(r" (?:due to|(?:caused|induced) by|secondary to) (?:an? |the )?", re.IGNORECASE)
_FOLLOWS = re.compile(
    r":? (?:related to|associated with|after|following|during"
    r"|(?:as )?an? (?:[\w-]+ ){0,2}(?:complication|effect) of) ",
    re.IGNORECASE,
)
_SHOWS_AS = re.compile(
    r"\b(?:(?:presenting|masquerading|manifesting|misdiagnosed) as|mimicking|causing)\b"
    r"|\b(?:due to|secondary to|caused by)\b"
    r"|(?:\bas|(?<=\w):| [-–—]) (?:an? )?(?:[\w-]+ )?(?:cause|complication|finding|mimic)\b",
    re.IGNORECASE,
)
_SETTING = any_of(r"in (?:an?|the|two)|after|following|during|complicating|complication of|setting of")
_SHOWN_BY = any_of(r"(?:presentation|manifestation|sign|symptom|feature)s? of")
_TITLE_ROLES = (
    (_MIMIC, -6.0),
    (any_of(r"without|absence"), -6.0),
    (_SHOWN_BY, 7.5),
    (any_of(r"revealing|diagnos(?:is of|ed with)"), 7.5),
    (_BECAUSE, 5.0),
    (any_of(r"present\w+|manifest\w+|causing|cause of|leading to|resulting in|complicated|accompanied"), 2.0),
    (_SETTING, 1.5),
    (any_of(r"with|and|in"), 3.0),
)
_SUBJECT_OF_TITLE, _ONLY_THE_SETTING, _LATER_IN_TITLE = 8.0, 5.5, 3.5
_STATED, _SUSPECTED, _RESULT, _BACKGROUND, _EACH_MENTION = 3.5, 1.0, 1.5, -3.5, 0.4
ENOUGH = 3.0
"""Below this, the rules name the candidates and propose none."""

_STATED_AFTER = re.compile(r"\s*(?:\([^()]*\)\s*)?(?:was|were|is) (?:\w+ ){0,2}(?:diagnosed|confirmed|made)")
_DIFFERENTIAL = re.compile(r"\bdifferentials?\b(?! count)(?!.*\b(?:but|final|confirm))", re.IGNORECASE)
_DENIED = re.compile(r"\b(?:denie[sd]|no history of)\b(?!.*\b(?:but|except|was|had|has|presented)\b)")
_DEFINES = re.compile(r" \(([A-Za-z]?[A-Z][\w/-]*[A-Z\d]s?)[),;]")
_CAPITALS = re.compile(r"\b(?:[A-Z]\w*\d-)?[A-Z]{2,6}\b")
_CONCLUDED_CAPITALS = re.compile(
    r"(?:(?:[Dd]iagnosis of|diagnosed (?:with|as)|consistent with) (?:[\w-]+-related )?"
    r"|presence of (?=\w+ was (?:\w+ )?confirmed))([A-Z]{3,6})(?=[.,;]| (?:was|and|with)\b)"
)
_EPONYMOUS = re.compile(r"['’]s?$|^[A-Z]\.$")
_REACH, _A_STORY = 90, 6


@dataclass(eq=False)
class Candidate:
    phrase: Phrase
    in_a_sentence: str
    score: float
    mimic: bool = False
    """The title says that it was only what the illness looked like."""
    in_title: bool = False
    background: bool = False
    """The patient had it before this illness."""
    cause: "Candidate | None" = None
    """The disease that the title says it is due to."""
    agent: str = ""
    """The organism, drug or event that the title says it is due to."""
    abbreviations: set[str] = field(default_factory=set)
    mentions: list[Span] = field(default_factory=list)
    conclusions: list[Span] = field(default_factory=list)
    """The mentions that state it as the diagnosis."""

    @property
    def name(self) -> str:
        return capitalised(self.in_a_sentence)

    @property
    def is_only_letters(self) -> bool:
        """An abbreviation that neither the vocabulary nor the record explains."""
        return not self.phrase.known_as and _CAPITALS.fullmatch(self.name) is not None

    def spellings(self, text: str) -> list[str]:
        """The words that give it away: its name, its core and what the text calls it."""
        written = (span.of(text) for span in self.mentions)
        return [self.name, self.phrase.core, *(name for name in written if not name.isupper())]

    def covers(self, phrase: Phrase) -> bool:
        """Whether `phrase` names this disease, in the same or fewer words."""
        if phrase.known_as and phrase.known_as == self.phrase.known_as:
            return True
        return set(words(phrase.core)) <= set(words(self.name)) or words(phrase.core) == words(
            self.phrase.core
        )


def rank_candidates(title: str, text: str, sentences: list[Span], vocabulary: Vocabulary) -> list[Candidate]:
    """The likeliest first."""
    matcher, namer = vocabulary.index(DiagnosisMatcher), vocabulary.index(Namer)
    candidates = _from_title(" ".join(title.split()), text, vocabulary)
    for phrase in find_phrases(text, matcher):
        owners = [candidate for candidate in candidates if candidate.covers(phrase)]
        if not owners:
            owners = [Candidate(phrase, phrase.name, 0.0)]
            candidates += owners
        defined = _DEFINES.match(text, phrase.span.end)
        for owner in owners:
            owner.mentions.append(phrase.span)
            owner.abbreviations.update(defined.groups() if defined else ())
    capitals = {short for short in set(_CAPITALS.findall(text)) if "-" in short or not namer.test(short)}
    for candidate in candidates:
        names = (candidate.name, candidate.phrase.core)
        candidate.abbreviations |= {
            short
            for short in capitals
            if (len(short) > 2 or candidate.in_title) and any(abbreviates(short, name) for name in names)
        }
    candidates += _only_abbreviated(text, candidates, capitals)
    for candidate in candidates:
        for short in sorted(candidate.abbreviations):
            found = (Span(*match.span()) for match in re.finditer(rf"\b{re.escape(short)}s?\b", text))
            candidate.mentions += [span for span in found if not any(map(span.overlaps, candidate.mentions))]
        candidate.mentions.sort()
        _weigh_text(candidate, text, sentences)
    return sorted(candidates, key=lambda candidate: -candidate.score)


def _only_abbreviated(text: str, candidates: list[Candidate], capitals: set[str]) -> list[Candidate]:
    """A record cut from an article may conclude in letters that only the rest of the article explained."""
    taken = {span.of(text) for each in candidates for span in each.mentions}
    unexplained = capitals - taken - {short for each in candidates for short in each.abbreviations}
    found = {match[1]: Span(*match.span(1)) for match in _CONCLUDED_CAPITALS.finditer(text)}
    return [
        Candidate(Phrase(span, short, short, None), short, 0.0, abbreviations={short})
        for short, span in found.items()
        if short in unexplained
    ]


def _from_title(title: str, text: str, vocabulary: Vocabulary) -> list[Candidate]:
    candidates: list[Candidate] = []
    previous = 0
    # Letters in brackets stand for the words before them, whatever else they may mean.
    phrases = [
        phrase
        for phrase in find_phrases(title, vocabulary.index(DiagnosisMatcher))
        if not _DEFINES.match(title, max(0, phrase.span.start - 2))
    ]
    # In `X presenting as pneumonia`, X is the disease, whether or not the vocabulary knows it.
    shows = _SHOWS_AS.search(title)
    if shows and not (phrases and phrases[0].span.start < shows.start()):
        subject = phrase_before(title, shows.start())
        if subject and not vocabulary.index(Namer).symptoms(subject.name):
            phrases = [subject, *phrases]
    for phrase in phrases:
        lead = re.split(r"[:?]| [-–—] ", title[previous : phrase.span.start])[-1]
        role = next(((cue, weight) for cue, weight in _TITLE_ROLES if cue.search(lead)), None)
        weight = role[1] if role else _LATER_IN_TITLE
        if not candidates and weight > 0:
            weight = _ONLY_THE_SETTING if _SETTING.search(lead, max(0, len(lead) - 45)) else _SUBJECT_OF_TITLE
        name = _as_in_prose(phrase.name, f"{text} and {phrase.known_as or ''}")
        candidate = Candidate(phrase, name, weight, mimic=bool(_MIMIC.search(lead)), in_title=True)
        defined = _DEFINES.match(title, phrase.span.end)
        candidate.abbreviations.update(defined.groups() if defined else ())
        if candidates and _BECAUSE.fullmatch(re.sub(r" an? $", "", lead).strip()):
            candidates[-1].cause = candidate
        if candidates and _SHOWN_BY.search(lead):  # the one before is only how this one showed itself
            candidates[-1].score = min(candidates[-1].score, _LATER_IN_TITLE)
        candidate.agent = _agent(title, phrase.span.end, text, vocabulary)
        candidates.append(candidate)
        previous = phrase.span.end
    return candidates


def _agent(title: str, offset: int, text: str, vocabulary: Vocabulary) -> str:
    """What the title blames for the disease that ends at `offset`. A drug need only come before it."""
    link = _BLAMES.match(title, offset) or _FOLLOWS.match(title, offset)
    agent = words_after(title, link.end()) if link else ""
    if link and title.startswith(" of ", link.end() + len(agent)):
        return ""  # `caused by the use [of ...]` blames nothing yet
    if link and link.re is _FOLLOWS:
        drugs = [found for found in drugs_in(agent, vocabulary) if found.start == 0]
        agent = agent[: drugs[0].end] if drugs and not agent.startswith("-", drugs[0].end) else ""
    # An organism keeps its capital: `Moraxella osloensis`.
    is_organism = link and link.re is _BLAMES and re.fullmatch(r"[A-Z]\w*\.? [a-z]+", agent)
    return agent if is_organism else _as_in_prose(agent, text)


def drugs_in(words: str, vocabulary: Vocabulary) -> list[Mention]:
    matcher = vocabulary.index(TreatmentMatcher)
    return [found for found in matcher.find_all(words) if matcher.match(["offending drug"], found.name)]


def _weigh_text(candidate: Candidate, text: str, sentences: list[Span]) -> None:
    best, affirmed = 0.0, 0
    for mention in candidate.mentions:
        number = max(0, bisect_right(sentences, mention.start, key=lambda span: span.start) - 1)
        if is_negated(text, *mention) or _DENIED.search(text, sentences[number].start, mention.start):
            continue
        lead = text[max(sentences[number].start, mention.start - _REACH) : mention.start]
        affirmed += 1
        if affirmed == 1 and number < 4 and _is_background(lead, text[mention.end : sentences[number].end]):
            candidate.background = True
        elif is_stated(text, sentences[number], mention) and number == 0 and len(sentences) > _A_STORY:
            candidate.background = not candidate.in_title  # the story starts from it
        elif is_stated(text, sentences[number], mention):
            if best < _STATED and not candidate.in_title and not _CAPITALS.fullmatch(mention.of(text)):
                candidate.in_a_sentence = mention.of(text)
            best = max(best, _STATED + ("diagnos" in sentences[number].of(text)))
            candidate.conclusions.append(mention)
        elif cues.HEDGED.search(lead):
            best = max(best, _SUSPECTED)
        elif cues.REPORTS.search(lead):
            best = max(best, _RESULT)
    candidate.score += best + _EACH_MENTION * min(affirmed, 4) + _BACKGROUND * candidate.background


def _is_background(lead: str, rest: str) -> bool:
    told = cues.PRESENTS.split(lead)[-1]
    long_ago = re.search(r"\b(?:ago|earlier|previously)\b", cues.PRESENTS.split(rest)[0])
    return bool(cues.BACKGROUND.search(told) or long_ago or (told == lead and cues.PRESENTS.search(rest)))


def is_stated(text: str, sentence: Span, mention: Span) -> bool:
    """Whether the sentence gives this mention as the diagnosis, and not as a suspicion."""
    lead = text[max(sentence.start, mention.start - _REACH) : mention.start]
    if _DIFFERENTIAL.search(text, sentence.start, mention.start):
        return False
    firm = list(cues.FIRM.finditer(lead))
    if not firm:
        return _STATED_AFTER.match(text, mention.end, sentence.end) is not None
    if firm[-1][0].lower().startswith("confirm"):
        return not re.search(r"\bto $", lead[: firm[-1].start()])
    return not cues.HEDGED.search(lead[max(0, firm[-1].start() - 30) :])


def _as_in_prose(name: str, text: str) -> str:
    """Undo a title's capitals, but keep those of `Baker's cyst` and `IgA nephropathy`."""

    def respell(word: re.Match[str]) -> str:
        spelt = word[0]
        if not spelt[1:].islower() and not (spelt.isupper() and name.isupper() and len(spelt) > 4):
            return spelt
        if re.search(rf"\b{re.escape(spelt.lower())}\b", text) and f"-{spelt}" not in text:
            return spelt.lower()
        proper = re.search(rf"[a-z,] {re.escape(spelt)}|[a-z][-–]{re.escape(spelt)}", text)
        eponym = _EPONYMOUS.search(spelt) or re.match(
            r"[-–][A-Z]\w+ (?:syndrome|disease)", name[word.end() :], re.I
        )
        paired = "–" in (name[word.start() - 1 : word.start()], name[word.end() : word.end() + 1])
        return spelt if proper or eponym or paired else spelt.lower()

    return re.sub(r"[^\W\d_][\w'’]*", respell, name)


def capitalised(name: str) -> str:
    return name[0].upper() + name[1:] if name.split()[0].split("-")[0].islower() else name
