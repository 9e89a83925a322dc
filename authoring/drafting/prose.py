"""Drafts by rules from English prose, such as a case report or a vignette."""

import re
from collections.abc import Iterable

from authoring.drafting import cues
from authoring.drafting.candidates import ENOUGH, Candidate, capitalised, drugs_in, rank_candidates
from authoring.drafting.draft import Draft, Piece, case_data, merge_pieces, policy_data
from authoring.drafting.findings import Reader
from authoring.drafting.histology import find_histology, waits_for_tissue
from authoring.drafting.naming import PRESENTING_COMPLAINT, Namer
from authoring.drafting.opening import find_complaint, find_setting, opening_from, speaker_for
from authoring.drafting.phrases import find_phrases
from authoring.drafting.proposals import propose_evidence, propose_red_flags, propose_threshold
from authoring.drafting.sentences import Span, split_sentences
from authoring.drafting.timeline import Cut, find_arrival, find_cut
from authoring.drafting.treatments import propose_treatments
from authoring.drafting.wording import Giveaways, tidy
from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.negation import is_negated
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import word_set, words
from authoring.sources.record import Record
from authoring.text import shorten

_CONSIDERED = cues.any_of(r"""
    differentials?|ruled? out|exclud\w+|misdiagnos\w+|(?:initial|provisional)\w* (?:\w+ )?diagnos\w+
""")
_ARRIVAL = re.compile(rf"{cues.PRESENTS.pattern}|\b(?:admission|emergency|E[DR]|our|clinic)\b", re.IGNORECASE)
_BLAMED = re.compile(r"(.+)[- ](?:induced|associated|related)\b| due to (.+)")
_SENTENCES_OF_ARRIVAL = 5
_COMMON = word_set(
    "syndrome disease primary chronic induced infection congenital secondary disorder pulmonary"
)
_MOST_NAMES = 4


def draft_prose(record: Record, vocabulary: Vocabulary) -> Draft:
    text, matcher = record.text, vocabulary.index(DiagnosisMatcher)
    sentences = split_sentences(text)
    candidates = rank_candidates(record.title, text, sentences, vocabulary)
    accepted, chosen = _choose(record, candidates, matcher)
    spellings = [name for each in chosen for name in each.spellings(text)]
    giveaways = Giveaways(
        matcher, accepted + spellings, {short for each in chosen for short in each.abbreviations}
    )
    mentions = giveaways.find(text)
    cut = find_cut(text, sentences, mentions)
    visit = [Span(span.start, min(span.end, cut.offset)) for span in sentences if span.start < cut.offset]
    after = [Span(max(span.start, cut.offset), span.end) for span in sentences if span.end > cut.offset]

    rivals = [each for each in candidates if (each.in_title or each.conclusions) and not each.background]
    named = sorted(span for each in rivals for span in each.mentions)
    reader = Reader(text, vocabulary, giveaways, named, find_arrival(text, visit))
    pieces = [piece for sentence in visit for piece in reader.read(sentence)]
    suspected = any(span.end <= cut.offset and not is_negated(text, *span) for span in mentions)
    operated = cut.operation and waits_for_tissue(" ".join(accepted), suspected, after[0].of(text))
    histology = find_histology(text, after) if operated else []
    pieces += reader.read_report(histology)
    decision_point = histology[-1][1].end if histology else cut.offset
    culprits = [found.name.lower() for found in drugs_in(_blamed(accepted), vocabulary)]
    pieces = _with_exposure(text, visit, culprits, pieces, giveaways)
    findings = merge_pieces(pieces)
    arrival = visit[:_SENTENCES_OF_ARRIVAL]
    found = (find_complaint(text, sentence, vocabulary.index(Namer)) for sentence in arrival)
    complaints = [span.of(text) for span in found if span]
    complaints += (piece.text for piece in pieces if piece.name == PRESENTING_COMPLAINT)
    speaker = speaker_for(record.age, *complaints[:1])
    case = case_data(
        record,
        authored_by="rules",
        specialty=record.specialty,
        setting=_setting(text, arrival, visit),
        decision_point=decision_point,
        patient={"age": record.age, "sex": record.sex, "speaker": speaker},
        opening=_opening(complaints, speaker, giveaways, vocabulary),
        findings=findings,
    )

    flags = propose_red_flags(findings, record.age, vocabulary)
    flags = [flag for flag in flags if not giveaways.find(flag["name"])]
    evidence = propose_evidence(findings, reader.deciding, flags) if accepted else []
    others = [
        each for each in candidates if each not in chosen and not _is_same(matcher, accepted, each.name)
    ]
    rejected = [
        each
        for each in others
        if each.mimic or (_was_only_considered(each, text, sentences) and not _is_akin(accepted, each.name))
    ]
    parts = {
        "necessary_evidence": evidence,
        "red_flags": flags,
        "accepted_diagnoses": accepted,
        "rejected_diagnoses": _names(rejected) if accepted else [],
        "coexisting_diagnoses": _names(each for each in others if each.background and each not in rejected),
        "accepted_treatments": propose_treatments(record, after, vocabulary, culprits) if accepted else [],
        "closure_threshold": propose_threshold(evidence),
    }
    notes = [
        *_diagnosis_notes(
            accepted, [each for each in (others if accepted else candidates) if each not in rejected]
        ),
        *_cut_notes(text, cut, decision_point),
    ]
    notes += (
        f'Left out of "{name}": words that name the diagnosis. Describe what was found.'
        for name in dict.fromkeys(place.name for place in reader.withheld)
    )
    return Draft(case, policy_data(record, parts), text, notes)


def _choose(
    record: Record, candidates: list[Candidate], matcher: DiagnosisMatcher
) -> tuple[list[str], list[Candidate]]:
    """The diagnosis to propose, if any, and the candidates to keep out of the findings."""
    if record.diagnoses:
        stated = find_phrases(record.diagnoses[0], matcher)
        return [record.diagnoses[0]], [each for each in candidates if any(map(each.covers, stated))]
    if not candidates or candidates[0].score < ENOUGH:
        return [], []
    best = candidates[0]
    if best.is_only_letters:
        return [], [best]
    if best.cause and not best.cause.background:
        return [f"{best.name} due to {best.cause.in_a_sentence}"], [best, best.cause]
    # The text may conclude in other words than the title's: `oesophageal ulcers` for `oesophageal injury`.
    telling = {word for word in words(best.name) if len(word) > 6} - _COMMON
    restated = [
        each
        for each in candidates[1:]
        if each.conclusions and not each.background and telling & set(words(each.name))
    ]
    # A title often gives the family of diseases, and the text's conclusion the member of it.
    concluded = (span.of(record.text) for each in candidates for span in each.conclusions)
    name = next(
        (capitalised(told) for told in concluded if _is_narrower(matcher, told, best.name)), best.name
    )
    return [f"{name} due to {best.agent}" if best.agent and not best.cause else name], [best, *restated[:1]]


def _is_narrower(matcher: DiagnosisMatcher, name: str, than: str) -> bool:
    spelt_out = not re.search(r"[A-Z]{2}|\d", name)
    return spelt_out and bool(matcher.match(than, name)) and not matcher.match(name, than)


def _blamed(accepted: list[str]) -> str:
    """`enalapril`, of `enalapril-induced angioedema` or `angioedema due to enalapril`."""
    blamed = _BLAMED.search(accepted[0]) if accepted else None
    return (blamed[1] or blamed[2]) if blamed else ""


def _with_exposure(
    text: str, visit: list[Span], culprits: list[str], pieces: list[Piece], giveaways: Giveaways
) -> list[Piece]:
    """The giving of a drug that caused the illness is history, though it reads as treatment."""
    told = " ".join(piece.text for piece in pieces if piece.kind == "history").lower()
    for sentence in visit:
        words = sentence.of(text)
        if any(drug in words.lower() and drug not in told for drug in culprits) and not giveaways.find(words):
            others = [piece for piece in pieces if not piece.span.overlaps(sentence)]
            return [*others, Piece("history", "Medications", tidy(words), sentence)]
    return pieces


def _setting(text: str, arrival: list[Span], visit: list[Span]) -> str | None:
    """From the words that tell of the arrival, or failing those from a later `on admission`."""
    told = (
        " ".join(span.of(text) for span in part if _ARRIVAL.search(text, *span)) for part in (arrival, visit)
    )
    return next(filter(None, map(find_setting, told)), None)


def _opening(
    complaints: list[str], speaker: str | None, giveaways: Giveaways, vocabulary: Vocabulary
) -> str | None:
    matcher, namer = vocabulary.index(DiagnosisMatcher), vocabulary.index(Namer)

    def unsayable(item: str) -> bool:
        """Any disease at all, unless it is a symptom too: the proposed diagnosis may be the wrong one."""
        diseases = (phrase for phrase in find_phrases(item, matcher) if not namer.is_complaint(phrase.core))
        return any(diseases) or bool(giveaways.find(item))

    return next(filter(None, (opening_from(told, speaker, unsayable) for told in complaints)), None)


def _is_same(matcher: DiagnosisMatcher, accepted: list[str], name: str) -> bool:
    return any(matcher.match(one, name) or matcher.match(name, one) for one in accepted)


def _is_akin(accepted: list[str], name: str) -> bool:
    """`Foreign body aspiration` must not be rejected for `aspirated almond`."""
    ours, theirs = (
        {word[:6] for word in set(words(each)) - _COMMON if len(word) > 6}
        for each in (" ".join(accepted), name)
    )
    return not ours.isdisjoint(theirs)


def _was_only_considered(candidate: Candidate, text: str, sentences: list[Span]) -> bool:
    if candidate.in_title or candidate.background or not candidate.phrase.known_as:
        return False
    weighed = [span for span in sentences if any(map(span.overlaps, candidate.mentions))]
    return (
        bool(weighed)
        and any(_CONSIDERED.search(text, *span) for span in weighed)
        and not candidate.conclusions
    )


def _names(candidates: Iterable[Candidate]) -> list[str]:
    return list(dict.fromkeys(each.name for each in candidates if each.phrase.known_as))[:_MOST_NAMES]


def _diagnosis_notes(accepted: list[str], others: list[Candidate]) -> Iterable[str]:
    likely = [each.name for each in others if each.score >= ENOUGH and not each.background][:_MOST_NAMES]
    listed = "; ".join(dict.fromkeys(likely))
    if accepted:
        yield f"Proposed diagnosis: {accepted[0]}." + (f" Other candidates: {listed}." if listed else "")
    else:
        yield "The rules found no clear diagnosis." + (f" Candidates: {listed}." if listed else "")


def _cut_notes(text: str, cut: Cut, decision_point: int) -> Iterable[str]:
    if following := shorten(text[decision_point:].lstrip(" ,;."), 80):
        yield f'The record is cut before: "{following}"'
    if decision_point > cut.offset:
        yield "The histology is of tissue from the operation. Keep it only if a biopsy could show the same."
    elif cut.operation and cut.stated is not None and cut.stated > cut.offset:
        yield "The diagnosis is only stated after an operation. Check that it can be made from the findings."
