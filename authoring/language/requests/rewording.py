"""Saying a finding's name in the tables' other words."""

from collections.abc import Iterator

from authoring.format.case import Kind
from authoring.language.requests.lexicon import Lexicon
from authoring.language.requests.segments import Reading
from authoring.language.requests.terms import ASPECT_ROLES, Term


def reword(lexicon: Lexicon, kind: Kind, name: str, aliases: tuple[str, ...]) -> str | None:
    """The name with each topic in it replaced by another wording from the topic's row."""

    def keys(text: str) -> tuple[str, ...]:
        return tuple(word.key for word in lexicon.words(text))

    reading = Reading(lexicon, kind, name, lexicon.words(name))
    found = [named for one in reading.segments for named in (*one.topics, *one.aspects, *one.sites)]
    own = {keys(text) for text in (name, *aliases)}
    reworded, after = "", 0
    for named in sorted(found, key=lambda named: named.first):
        term, start, end = named.term, reading.words[named.first].start, reading.words[named.last].end
        # A loose word may mean something else inside a longer name, as "cold" does in "Fingers in the cold".
        doubtful = named.loose and term.role not in ASPECT_ROLES and len(reading.words) > 1
        if start < after or doubtful or term.is_bare or term.role == "open":
            continue
        said = own | {keys(name[start:end])}
        if wording := next((text for text in _wordings(term) if keys(text) not in said), None):
            reworded, after = reworded + name[after:start] + wording, end
    return reworded + name[after:] if after else None


def _wordings(term: Term) -> Iterator[str]:
    """A row's name and a topic's first word are true synonyms. Later words may be only related."""
    yield term.name
    if term.kind:
        yield from (word for word in term.words[:1] if "..." not in word)
