"""Tells what a passage says of the patient from what it says of someone else."""

import re

from authoring.validation.subject import Passage, Subject

_ELDERS = (
    r"(?:grand|step)?(?:mother|father|parent)s?|mum|mom|dad|grand(?:ma|pa|dad)|granny|(?:sister|brother"
    r"|sibling"
    r"|twin|aunt|uncle|cousin|niece|nephew|relative|friend|colleague|co-?worker|classmate|(?:room|flat|house)"
    r"mate|neighbou?r|contact)s?|family|familial|maternal|paternal|household|other (?:children|people)"
)
# Whoever speaks for the patient may call them "my son" or "my wife".
_DEPENDANTS = r"wife|husband|partner|(?:girl|boy)friend|spouse|(?:grand)?(?:son|daughter|child(?:ren)?|kid)s?"
_SOMEONE_ELSE = {
    True: re.compile(rf"\b(?:{_ELDERS}|(?<!as a )(?<!was a )(?:{_DEPENDANTS}))\b", re.IGNORECASE),
    False: re.compile(rf"\b(?:{_ELDERS})\b", re.IGNORECASE),
}
_NOT_THEIRS = re.compile(
    r"\s+(?:doctor|physician|practice)|(?: \w+)? (?:says?|said|thinks?|thought|told|reckons?|suspects?"
    r"|brought"
    r"|reports?|reported|noticed|(?:is|was) (?:worried|sure))\b",
    re.IGNORECASE,
)
_BACK_TO_PATIENT = re.compile(r"\b(?:I|the patient)\b(?! (?:think|believe|know|was told))", re.I)
_FOLLOWS = re.compile(r"[^,]{0,30}?\b(?:in|on|among) (?:my|his|her|the|our|an?|both|two) (?:\w+ )?$", re.I)
_ABOUT_OTHERS = re.compile(r"famil|relative|contact|maternal|mother|father|parent|sibling|partner", re.I)


def of_someone_else(subject: Subject, passage: Passage, start: int, end: int) -> bool:
    """Whether `passage.text[start:end]` is said of a relative or a contact."""
    before, after = passage.sentence(start, end)
    others = _SOMEONE_ELSE[subject.speaks_for_self]
    named = [found for found in others.finditer(before) if not _NOT_THEIRS.match(before, found.end())]
    if named:
        return not _BACK_TO_PATIENT.search(before, named[-1].end())
    if (later := others.search(after)) and _FOLLOWS.match(after[: later.start()]):
        return True
    heading = passage.owner.get("name") if passage.owner else ""
    return bool(_ABOUT_OTHERS.search(heading)) and not _BACK_TO_PATIENT.search(before)
