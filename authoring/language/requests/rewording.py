"""Saying a finding's name in the tables' other words."""

from collections.abc import Iterator

from authoring.format.case import Kind
from authoring.language.requests.lexicon import Lexicon
from authoring.language.requests.terms import Term


def reword(lexicon: Lexicon, kind: Kind, name: str, aliases: tuple[str, ...]) -> str | None:
    """The name with each topic in it replaced by the first other wording in the topic's row."""
    words = lexicon.words(name)
    own = {tuple(word.key for word in lexicon.words(text)) for text in (name, *aliases)}
    reworded, after = "", 0
    for hit in lexicon.book(kind).find(name, words):
        term = next((term for term in hit.terms if term.kind == kind), hit.terms[0])
        first, last = words[hit.places[0]], words[hit.places[-1]]
        whole = len(hit.places) == hit.places[-1] - hit.places[0] + 1
        if not whole or first.start < after or term.role in ("open", "qualifier"):
            continue
        if term.is_bare:
            continue
        said = own | {tuple(words[place].key for place in hit.places)}
        for wording in _wordings(term):
            if tuple(word.key for word in lexicon.words(wording)) not in said:
                reworded, after = reworded + name[after : first.start] + wording, last.end
                break
    return reworded + name[after:] if after else None


def _wordings(term: Term) -> Iterator[str]:
    """A row's name and its first word are true synonyms. Its later words may be only related."""
    yield term.name
    yield from (word for word in term.words[:1] if "..." not in word)
