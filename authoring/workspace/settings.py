"""A workspace: the folder that holds `carebench.toml`, `cases/`, `drafts/`, `runs/` and `vocabulary/`."""

from dataclasses import dataclass
from pathlib import Path

from authoring.language.vocabulary import Vocabulary, load_vocabulary

SETTINGS_FILE = "carebench.toml"


@dataclass(frozen=True)
class Workspace:
    root: Path

    @classmethod
    def around(cls, path: Path) -> "Workspace":
        """The nearest workspace at or above `path`. Without one, the working directory serves."""
        start = path.absolute()
        marked = (folder for folder in (start, *start.parents) if (folder / SETTINGS_FILE).is_file())
        return cls(next(marked, Path.cwd()))

    @property
    def cases(self) -> Path:
        return self.root / "cases"

    @property
    def drafts(self) -> Path:
        return self.root / "drafts"

    @property
    def runs(self) -> Path:
        return self.root / "runs"

    @property
    def vocabulary(self) -> Vocabulary:
        return load_vocabulary(self.root / "vocabulary")


def vocabulary_for(path: Path) -> Vocabulary:
    """The vocabulary of the workspace that `path` lies in."""
    return Workspace.around(path).vocabulary
