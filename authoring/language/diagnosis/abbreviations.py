"""Abbreviations of diagnoses, and the rule for the ambiguous ones.

An abbreviation stands for its usual meaning. It stands for another only where the text spells that one
out too. One with no usual meaning (ARF) stands for nothing by itself.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from authoring.language.vocabulary import Vocabulary
from authoring.language.words import fold, words


@dataclass(frozen=True, slots=True)
class Abbreviation:
    written: str
    usual: str
    others: tuple[str, ...]
    needs_capitals: bool
    """It is also an ordinary word, like ALL."""
    not_beside: frozenset[str]
    """Neighbours that make it something else, as in "CAP refill". `#` is a number before it."""

    @property
    def usual_words(self) -> tuple[str, ...]:
        return words(self.usual)

    @property
    def meanings(self) -> tuple[str, ...]:
        return (self.usual, *self.others) if self.usual else self.others


class Abbreviations:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.by_spelling: dict[str, Abbreviation] = {}
        for row in vocabulary.rows("diagnosis-abbreviations"):
            if not row["abbreviation"].isalnum() or not (row["means"] or row["may mean"]):
                raise row.problem(
                    "an abbreviation is one word of letters and digits, with a meaning.",
                    "Give its meaning under `means`, or put a longer form in diagnoses.tsv as a synonym.",
                )
            self.by_spelling[row["abbreviation"].lower()] = Abbreviation(
                row["abbreviation"],
                row["means"],
                tuple(row.items("may mean")),
                row["capitals"].lower() == "yes",
                frozenset(map(fold, row.items("not beside"))),
            )
        self.folded = frozenset(fold(short + ending) for short in self.by_spelling for ending in ("", "s"))
        """Rules most words out quickly."""

    def at(self, written: Sequence[str], index: int, *, prose: bool) -> Abbreviation | None:
        """The abbreviation that a word is, if its case and its neighbours allow."""
        word = written[index]
        if word[-1] == "s" and word[:-1].isupper() and word.lower() not in self.by_spelling:
            word = word[:-1]
        found = self.by_spelling.get(word.lower())
        if found is None or (len(written) == 1 and not prose):
            return found
        neighbours = [*written[max(0, index - 1) : index], *written[index + 1 : index + 2]]
        if found.needs_capitals or (prose and len(word) < 3):
            shouted = [other for other in neighbours if other.isupper() and len(other) > 3]
            if word not in (found.written, word.upper()) or (
                found.needs_capitals and any(other.lower() not in self.by_spelling for other in shouted)
            ):
                return None
        after_number = "#" in found.not_beside and index and written[index - 1][0].isdigit()
        return None if after_number or not found.not_beside.isdisjoint(map(fold, neighbours)) else found
