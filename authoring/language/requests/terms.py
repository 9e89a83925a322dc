"""The rows of the request tables, linked to each other."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from authoring.format.case import KINDS, Kind
from authoring.language.vocabulary import Row, Vocabulary

SITE_ROLES = ("region", "tissue", "specimen")
ASPECT_ROLES = ("aspect", "pain", "place", "modifier", "past")

# A table's first column, the kind of its rows, and its roles, of which the first is the default.
_TABLES: dict[str, tuple[str, Kind | None, tuple[str, ...]]] = {
    "body-parts": ("part", None, SITE_ROLES),
    "qualifiers": ("qualifier", None, ("qualifier",)),
    "aspects": ("aspect", "history", ASPECT_ROLES),
    "history": (
        "topic",
        "history",
        ("symptom", "anywhere", "background", "condition", "family", "others", "story", "open"),
    ),
    "examinations": ("examination", "exam", ("sign", "anywhere")),
    "tests": ("test", "test", ("test", "analyte", "imaging", "sample", "anywhere", "open")),
    "bundles": ("bundle", None, ("bundle",)),
}


@dataclass(eq=False)
class Term:
    """A topic, an aspect of a symptom, a body part or a qualifier."""

    name: str
    kind: Kind | None
    role: str
    words: list[str] = field(default_factory=list)
    question_words: list[str] = field(default_factory=list)
    """Words that mean this in a question, and may mean something else in prose."""
    answer_words: list[str] = field(default_factory=list)
    group: str = ""
    method: "Term | None" = None
    """For a row such as Chest X-ray, which is X-ray at the `site` Chest."""
    site: "Term | None" = None
    parents: list["Term"] = field(default_factory=list)
    """Topics that answer for this one, or body parts that contain it."""
    members: list["Term"] = field(default_factory=list)
    """What a panel or bundle includes."""
    children: list["Term"] = field(default_factory=list)
    panels: list["Term"] = field(default_factory=list)
    fallbacks: list["Term"] = field(default_factory=list)
    overrides: list["Term"] = field(default_factory=list)
    imaged_with: list["Term"] = field(default_factory=list)

    is_bare: bool = False
    """Whether it is what a body part on its own asks for: its symptoms, examination or tests."""

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @property
    def needs_site(self) -> bool:
        """Whether it means little without a body part: pain, CT, biopsy."""
        return self.role in ("anywhere", "imaging", "sample")

    @property
    def is_symptom(self) -> bool:
        return self.kind == "history" and self.role in ("symptom", "anywhere") and not self.is_bare

    @property
    def is_joint(self) -> bool:
        return any(whole.name == "Joint" for whole in self.parents)

    @property
    def is_about_others(self) -> bool:
        return self.role in ("family", "others")

    def meets(self, other: "Term") -> bool:
        """Whether two body parts are one, or one is inside the other."""
        return self is other or self in other.above or other in self.above

    def overrules(self, other: "Term") -> bool:
        """Whether, beside this, the other is only a detail: the medicines in "allergic to medicines"."""
        overrides = [term for whole in (self, *self.above) for term in whole.overrides]
        return any(term is other or term in other.above for term in overrides)

    @cached_property
    def above(self) -> tuple["Term", ...]:
        """All that this is part of, the nearest first."""
        return self.reach("parents")

    @cached_property
    def wholes(self) -> tuple["Term", ...]:
        """All that this is part of or included in, the nearest first."""
        return self.reach("parents", "panels")

    @cached_property
    def below(self) -> tuple["Term", ...]:
        """All its parts and members, the nearest first."""
        return self.reach("members", "children")

    @cached_property
    def regions(self) -> tuple["Term", ...]:
        """The regions whose scan shows this body part."""
        return self.reach("parents", "imaged_with")

    def reach(self, *links: str) -> tuple["Term", ...]:
        found = [self]
        for term in found:
            found.extend(other for link in links for other in getattr(term, link) if other not in found)
        return tuple(found[1:])


class Terms:
    """Every row. A workspace's row adds to the packaged row of the same name."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._named: dict[tuple[str, str], Term] = {}
        rows = [(self._add(table, row), row) for table in _TABLES for row in vocabulary.rows(table)]
        for term, row in rows:
            self._link(term, row)
        self._sited = {(term.method, term.site): term for term in self if term.method}
        self.bare: dict[Kind, Term] = {
            "history": self.get("history", "Symptoms"),
            "exam": self.get("exam", "Examination"),
            "test": self.get("test", "Test"),
        }
        for term in self.bare.values():
            term.is_bare = True

    def __iter__(self) -> Iterator[Term]:
        return iter(self._named.values())

    def get(self, kind: Kind | None, name: str) -> Term:
        return self._named[kind or "", name.lower()]

    def row(self, topic: Term, site: Term | None) -> Term:
        """The row for a topic at a body part: Headache for Pain at the Head. Else the topic itself."""
        return self._sited.get((topic, site), topic)

    def _add(self, table: str, row: Row) -> Term:
        column, kind, roles = _TABLES[table]
        if table == "bundles":
            kind = next((known for known in KINDS if known == row["kind"].lower()), None)
            if kind is None:
                raise row.problem("this bundle has no kind.", "Write history, exam or test under 'kind'.")
        role = row["role"].lower() or roles[0]
        if not row[column]:
            raise row.problem("this row has no name.", f"Write one under '{column}'.")
        if role not in roles:
            raise row.problem(f"'{role}' is not a role.", f"Leave it empty, or use: {', '.join(roles)}.")
        term = self._named.setdefault((kind or "", row[column].lower()), Term(row[column], kind, role))
        term.words += row.items("words")
        term.question_words += row.items("in questions")
        term.answer_words += row.items("in answers")
        term.group = row["group"] or term.group
        return term

    def _link(self, term: Term, row: Row) -> None:
        def named(column: str, kind: Kind | None = term.kind) -> list[Term]:
            return [self._referred(row, kind, name) for name in row.items(column)] if row[column] else []

        term.method = next(iter(named("is")), term.method)
        term.site = next(iter(named("body part", None)), term.site)
        term.fallbacks += named("else")
        term.overrides += named("overrides")
        term.imaged_with += named("imaged with")
        for parent in named("part of"):
            _refuse_loop(row, term, parent)
            term.parents.append(parent)
            parent.children.append(term)
        for member in named("includes"):
            _refuse_loop(row, member, term)
            term.members.append(member)
            member.panels.append(term)

    def _referred(self, row: Row, kind: Kind | None, name: str) -> Term:
        for own in ("exam", "test") if kind == "exam" else (kind or "",):
            if term := self._named.get((own, name.lower())):
                return term
        raise row.problem(
            f"there is no row named '{name}'.", "Use a name from a table's first column, or add that row."
        )


def _refuse_loop(row: Row, part: Term, whole: Term) -> None:
    if part is whole or part in whole.reach("parents", "panels"):
        raise row.problem(
            f"'{whole.name}' would be part of itself.", "Remove the name under 'part of' or 'includes'."
        )
