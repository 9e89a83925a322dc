"""Finds the report on tissue that an operation gave, without which most tumours cannot be named."""

import re
from collections.abc import Sequence

from authoring.drafting import cues
from authoring.drafting.naming import Place
from authoring.drafting.sentences import Span, split_at
from authoring.drafting.timeline import MONTHS_LATER, is_management
from authoring.drafting.workup import was_only_ordered

_HISTOLOGY, _STAINS = Place("test", "Histopathology"), Place("test", "Immunohistochemistry")
_REPORT = cues.any_of(r"""
    histo\w*log\w+|immuno(?:histo|stain|reactiv)\w+|patholog(?:y|ists?)|microscop(?:y|ic\w*)|h&e|ha?ematoxylin
    pathologic(?:al)? (?:exam|evaluat|analys|diagnos|find|report|result|stud)\w+|(?:tumou?r|neoplastic) cells
    sections of|(?:biops(?:y|ies)|specimens?)(?=[^,]{0,50} (?:show|reveal|demonstrat|confirm))
""")
_STAINED = cues.any_of(r"immuno\w+|(?-i:IHC|CD ?\d+|CK ?\d+|S-?100|Ki-?67)|vimentin|cytokeratins?")
_DESCRIBED = cues.any_of(r"""
    cells?|\w*cyt(?:es|ic|oplasm\w*)|nucle\w+|stroma\w*|mito[st]\w+|necro\w+|tissues?|margins?|epitheli\w+
    stain\w*|infiltrat\w+|granulom\w+|atypi\w+|morpholog\w+|capsule|glands?|fibro\w+
""")
_AND_THEN = re.compile(r"; |,? and (?=(?:the |its )?(?:\w+ )?(?:histo|patho|micro|immuno))")
_TUMOUR = cues.any_of(r"(?!ha?emat|glauc)\w+omas?|\w*tumou?rs?|cancer|neoplas\w+|carcinoid|metasta\w+")
_URGENT = cues.any_of(r"emergen(?:cy|t|tly)|urgent(?:ly)?|immediate(?:ly)?")
_LONGEST_REPORT = 10


def waits_for_tissue(diagnosis: str, suspected: bool, operation: str) -> bool:
    """A tumour does. Another disease does not if the doctors `suspected` it, or could not wait to operate."""
    return bool(_TUMOUR.search(diagnosis)) or not (suspected or _URGENT.search(operation))


def find_histology(text: str, later: Sequence[Span]) -> list[tuple[Place, Span]]:
    """The first such report in the sentences from the operation on, up to what was done about it."""
    report: list[tuple[Place, Span]] = []
    for sentence in later:
        # `The mass was excised, and histology showed` begins at `histology`.
        first = next(
            (part for part in split_at(_AND_THEN, text, sentence) if _REPORT.search(text, *part)), None
        )
        span = Span((first or sentence).start, sentence.end)
        words = span.of(text)
        if report and (MONTHS_LATER.search(words) or (is_management(words) and not first)):
            break
        stained = _STAINED.search(words)
        goes_on = report and (stained or _DESCRIBED.search(words)) and not cues.REASONING.search(words)
        if (first or goes_on) and not was_only_ordered(words):
            report.append((_STAINS if stained else _HISTOLOGY, span))
    return report[:_LONGEST_REPORT]
