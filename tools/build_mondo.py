"""Build the packaged extract of the Mondo Disease Ontology, and its index.

uv run python tools/build_mondo.py
    Rebuild the index alone. Do this after changing how words fold, or diagnosis-words.tsv.
uv run --with cellxgene-ontology-guide python tools/build_mondo.py --release v2026-05-05
    Take a release of MONDO from that package first.
"""

import argparse
import gzip
import json
import re
from collections import defaultdict
from fnmatch import fnmatch
from functools import cache
from importlib.resources import files
from pathlib import Path

from authoring.language.diagnosis.mondo import EXTRACT, INDEX, Index, Mondo, acronym_term, is_acronym
from authoring.language.diagnosis.terms import Terms, key_of, term_key
from authoring.language.vocabulary import Vocabulary

HUMAN_DISEASE, INJURY = "MONDO:0700096", "MONDO:0021178"
# Synonyms that are catalogue entries, or acronyms that would read as words ("AT/RT", "face", "pale").
NOT_A_NAME = re.compile(
    r"caused by mutation in|susceptibility|modifier of|protection|\|"
    r"|^.{120,}|^.{,2}$|^.[a-z]{,4}$|^[A-Z]{1,2}/[A-Z]{1,2}$"
)
# Synonyms that a case report uses for a symptom or a finding far more often than for the disease.
ORDINARY = re.compile(
    r"sterile|.*swollen.*|amyloid|borrelia|dependence|calcul(?:us|i)|stones?|kyphoscoliosis|rumination"
    r"|osteolysis"
    r"|(?:loose|frequent) stools?|sore throat|pruritic rash|pericardial fluid|silver staining|iron overload"
    r"|hepatitis virus.*|osteolytic lesion|dry eye.{,3}|binge eating|hypersensitive"
    r"|cancer cell|cell type cancer"
    r"|bone cyst|renal cyst|bronchospasm|inflamed skin|torticollis|(?:the )?bends|hair loss|multiple polyps",
    re.IGNORECASE,
)
TAG = re.compile(
    r" \((?:disease|disorder|finding|morphologic abnormality)\)| \[\w+\]|, (?:formerly|included)$"
)


def read_ontology(pattern: str) -> dict[str, dict]:
    import zstandard

    data = files("cellxgene_ontology_guide") / "data"
    newest = max(path.name for path in data.iterdir() if fnmatch(path.name, f"{pattern}.json.zst"))
    with (data / newest).open("rb") as packed:
        return json.load(zstandard.open(packed))


def write_extract(release: str, folder: Path) -> None:
    ontology = read_ontology(f"MONDO-ontology-{release}")
    # MONDO gives some diseases the name of their organ as a synonym.
    anatomy = {
        name.lower()
        for part in read_ontology("UBERON-ontology-*").values()
        for name in (part["label"], *part.get("synonyms", []))
        if not name.isupper()
    }
    kept = {
        identifier: term
        for identifier, term in sorted(ontology.items())
        if not term["deprecated"] and {HUMAN_DISEASE, INJURY} & {identifier, *term["ancestors"]}
    }
    line_of = {identifier: line for line, identifier in enumerate(kept, 1)}
    lines = [f"MONDO {release} (CC BY 4.0) id\tparents, counting lines from 0\tlabel|synonyms"]
    for identifier, term in kept.items():
        parents = sorted(line_of[p] for p, steps in term["ancestors"].items() if steps == 1 and p in kept)
        synonyms = [
            name
            for name in (TAG.sub("", name) for name in term.get("synonyms", []))
            if not (NOT_A_NAME.search(name) or ORDINARY.fullmatch(name) or name.lower() in anatomy)
        ]
        names = dict.fromkeys(" ".join(TAG.sub("", name).split()) for name in [term["label"], *synonyms])
        lines.append(f"{identifier.removeprefix('MONDO:')}\t{' '.join(map(str, parents))}\t{'|'.join(names)}")
    (folder / EXTRACT).write_bytes(gzip.compress("\n".join([*lines, ""]).encode(), mtime=0))


def build_index(vocabulary: Vocabulary) -> bytes:
    """A name that several diseases share goes to the one labelled with it, else the broadest, else none."""
    terms, mondo = Terms(vocabulary), Mondo(vocabulary.folder)

    @cache
    def lineage(disease: int) -> frozenset[int]:
        return frozenset([disease]).union(*map(lineage, mondo.parents(disease)))

    labels: dict[int, int] = {}
    used: set[str] = set()
    shared = defaultdict(set)
    for disease in sorted(mondo.diseases, key=lambda disease: len(lineage(disease))):
        label, *synonyms = mondo.names(disease)
        labels.setdefault(key_of(found := terms.of(label, expand=False)), disease)
        used.update(found)
        for name in synonyms:
            if is_acronym(name):
                shared[term_key(acronym_term(name))].add(disease)
            elif len("".join(found := terms.of(name, expand=False))) > 3:
                shared[key_of(found)].add(disease)
                used.update(found)
    synonym_keys = {
        key: disease
        for key, diseases in shared.items()
        for disease in diseases
        if key not in labels and all(disease in lineage(other) for other in diseases)
    }
    return Index(labels | synonym_keys, labels, set(map(term_key, used))).pack()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--release", help="a MONDO release that cellxgene-ontology-guide ships")
    release = parser.parse_args().release
    vocabulary = Vocabulary()
    if release:
        write_extract(release, vocabulary.folder)
    (vocabulary.folder / INDEX).write_bytes(build_index(vocabulary))
    for name in (EXTRACT, INDEX):
        print(f"{name}: {(vocabulary.folder / name).stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
