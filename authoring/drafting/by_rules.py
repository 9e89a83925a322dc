"""Drafts by rules: offline, and the same every time."""

from dataclasses import replace

from authoring.drafting.chinese import draft_chinese
from authoring.drafting.draft import Draft, require_draftable, trap_notes
from authoring.drafting.prose import draft_prose
from authoring.drafting.scripted import draft_scripted
from authoring.language.vocabulary import Vocabulary, load_vocabulary
from authoring.sources.record import MEDCHAIN, Record


def draft_by_rules(record: Record, vocabulary: Vocabulary | None = None) -> Draft:
    """What the rules cannot decide is left out, so that validation asks the author for it."""
    require_draftable(record)
    vocabulary = vocabulary or load_vocabulary()
    if record.dataset == MEDCHAIN or _is_chinese(record.text):
        draft = draft_chinese(record)
    elif record.sections:
        draft = draft_scripted(record, vocabulary)
    else:
        draft = draft_prose(record, vocabulary)
    return replace(draft, notes=[*trap_notes(record), *draft.notes])


def _is_chinese(text: str) -> bool:
    return not text.isascii() and 4 * sum("\u4e00" <= character <= "\u9fff" for character in text) > len(text)
