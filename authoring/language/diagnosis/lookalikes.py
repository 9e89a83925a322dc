"""Names that are nearly the same and still name different things: by a number, a sign or a lost word."""

import re
from collections import Counter

from authoring.language.diagnosis.names import GENERIC, Name, Names
from authoring.language.verdict import Verdict
from authoring.language.words import written

_SIGNED = re.compile(r"\b([A-Z][A-Za-z0-9]{0,7})(?:(\+|[- ]positive)|-(?![a-z0-9])|[- ]negative)")


def tell_apart(wanted: Name, said: Name, names: Names) -> Verdict | None:
    """The refusal, where a small difference outweighs all that the two names share."""
    if marker := _opposite_sign(wanted.text, said.text):
        return Verdict(False, "qualifier", f"{said} contradicts {wanted} ({marker})")
    if wanted.bag.isdisjoint(said.bag):
        return None
    if _lacks_a_label(wanted, said, names):
        if _labels(said) - _labels(wanted):
            return Verdict(False, "qualifier", f"{said} and {wanted} are different types")
    elif not _only_drops_words(wanted, said, names):
        return None
    return Verdict(False, "parent", f"{said} is broader than {wanted}")


def _opposite_sign(wanted: str, said: str) -> str:
    """A marker that is positive in one and negative in the other, as in HER2+ and HER2-."""
    asked = _signs(wanted)
    given = _signs(said) if asked else asked
    return min((marker for marker, sign in asked - given if (marker, not sign) in given), default="")


def _signs(text: str) -> set[tuple[str, bool]]:
    return {(marker, bool(positive)) for marker, positive in _SIGNED.findall(text)}


def _labels(name: Name) -> Counter[str]:
    """The numbers and letters that tell one type of a disease from the next."""
    return Counter(term for term in name.terms if len(term) == 1 or term[0].isdigit())


def _lacks_a_label(wanted: Name, said: Name, names: Names) -> bool:
    """Whether the words are the same, but a number or a letter is missing or changed."""
    if any(len(term) > 1 and not term[0].isdigit() for term in (wanted.bag ^ said.bag) - GENERIC):
        return False
    if wanted.disease == said.disease and names.is_listed(wanted) and names.is_listed(said):
        return False
    return bool(_labels(wanted) - _labels(said))


def _only_drops_words(wanted: Name, said: Name, names: Names) -> bool:
    """MONDO gives some rare diseases their parent's name as a synonym. Only an eponym may be left out."""
    if wanted.disease is None or names.lexicon.is_everyday(wanted.disease):
        return False
    if not said.bag - GENERIC < wanted.bag - GENERIC:
        return False
    label = names.lexicon.names(wanted.disease)[0]
    people = names.terms.of(" ".join(word for word in written(label) if word.istitle() and len(word) > 2))
    return bool(wanted.bag - said.implied - GENERIC - set(people))
