"""Reaching a finding by words that the tables do not know."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from authoring.language.requests.held import Held
from authoring.language.requests.items import Item
from authoring.language.requests.lexicon import is_slip

_ENDING = re.compile(r"(?<=....)(?:ing|ed|ation|ion|ically|ical|ic|al|ly|ia|y|e)$")
_DISEASE = re.compile(r"(?:itis|oma|osis|iasis|pathy|emia|syndrome)$")
_DRUG = re.compile(
    r"(?:pril|sartan|olol|dipine|statin|mycin|cillin|cycline|floxacin|azole|mab|nib|vir|gliptin|gliflozin|triptan"
    r"|zepam|oxetine|opram|apine|semide|thiazide|dronate|profen|thyroxine|olone|asone)$"
)
_NUMBER = r"\W{1,3}(?:\w+\W{1,3}){0,2}?\d"
_VERDICT = r"[^.;]{0,80}?\b(?:positive|negative|normal|raised|elevated|low|high|(?:un)?detect)"


@lru_cache(maxsize=1 << 12)
def _stem(word: str) -> str:
    return _ENDING.sub("", word)


def _holds(words: Collection[str], word: str) -> bool:
    return word in words or any(_stem(word) == _stem(other) or is_slip(word, other) for other in words)


def share_words(some: Collection[str], others: Collection[str]) -> bool:
    return any(_holds(others, word) for word in some)


def by_name_words(ask: Item, held: Sequence[Held]) -> list[Held]:
    """The findings with a name whose unknown words are the ones asked for."""
    scored = [
        (_score(ask, item, one.finding.kind == "test"), one)
        for one in held
        for item in one.items
        if item.strange and not _shares_only_a_letter(ask, item, one)
    ]
    best = max((score for score, _ in scored), default=0.0)
    return list(dict.fromkeys(one for score, one in scored if score and score == best))


def _shares_only_a_letter(ask: Item, item: Item, one: Held) -> bool:
    """The C of "Hepatitis B and C" is not that of "protein C"."""
    if any(len(word) > 1 for word in item.strange) or len(ask.words) == 1:
        return False
    return all(len(word) == 1 for other in one.items for word in other.words & ask.words)


def by_plain_name(ask: Item, held: Sequence[Held]) -> list[Held]:
    """The findings with a name of ordinary words alone, such as "Water intake", which is asked for whole."""
    return [one for one in held if any(_is_plainly_named(ask, item) for item in one.items if not one.rows)]


def _is_plainly_named(ask: Item, item: Item) -> bool:
    return not item.aspects and (len(item.words) > 1 or not ask.topic) and item.words <= ask.words


def _score(ask: Item, item: Item, is_test: bool) -> float:
    if (
        ask.topic
        and item.topic
        and ask.topic is not item.topic
        and not (ask.topic.is_bare or item.topic.is_bare)
    ):
        return 0  # Exertional chest pain is not exertional dyspnoea.
    if ask.topic and ask.topic.is_about_others and not item.topic:
        return 0
    shared = sum(word in ask.words or _holds(ask.strange, word) for word in item.strange)
    if not shared:
        return 0
    if ask.topic and item.topic and ask.topic is not item.topic and ask.topic.role in ("imaging", "sample"):
        return 0
    if ask.site and item.site and ask.site is not item.site and item.site not in ask.site.above:
        return 0
    if item.topic and item.topic.role in ("imaging", "sample", "family") and not ask.topic:
        return 0
    unmatched = sum(not _holds(item.words, word) for word in ask.strange)
    # Tests differ by one word, as anti-Hu and anti-Yo do.
    if is_test and unmatched and (shared < len(item.strange) or (item.topic and not ask.topic)):
        return 0
    return shared / len(item.strange) + shared / (shared + unmatched)


def by_result_words(ask: Item, held: Sequence[Held]) -> list[Held]:
    """The findings whose results hold all the unknown words: a rare symptom, sign or analyte."""
    wanted = [word for word in ask.strange if len(word) > 2]
    if not wanted:
        return []
    found = []
    for one in held:
        kind = one.finding.kind
        if not all(word in one.keys or _stem(word) in map(_stem, one.keys) for word in wanted):
            continue
        if ask.site and one.sites and not any(map(ask.site.meets, one.sites)):
            continue
        if kind != "history" and any(_DISEASE.search(word) for word in wanted):
            continue
        marker = all(not word.isalpha() for word in wanted)  # such as CD30, which a report may list
        if kind != "test" or ((marker or not one.is_report) and _measured(wanted, one.text)):
            found.append(one)
    return found if len(found) < 3 else []


def history_topic(ask: Item) -> str | None:
    """The topic for a drug or a disease that is known only by its ending."""
    if any(_DRUG.search(word) for word in ask.strange):
        return "Medications"
    if "ever" in ask.words and any(_DISEASE.search(word) for word in ask.strange):
        return "Past medical history"
    return None


def _measured(words: list[str], result: str) -> bool:
    """Whether the result gives a value after one of the words, as it does for an analyte."""
    return any(
        re.search(rf"\b{re.escape(word[:5])}\w*(?:{_NUMBER}|{_VERDICT})", result, re.IGNORECASE)
        for word in words
    )
