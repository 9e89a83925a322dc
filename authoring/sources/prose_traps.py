"""Judges a record in English prose, such as a published case report."""

import re
from collections.abc import Iterator

from authoring.sources.record import PMC_PATIENTS, Record
from authoring.sources.traps import Trap

_SHORTEST_REPORT, _SHORTEST_VIGNETTE = 500, 120
_KNOWN_FOR_SURE = 4

_SPECIES = (
    r"dog|bitch|puppy|cat|kitten|horse|mare|gelding|stallion|foal|filly|colt|pony|donkey|cow|heifer|bull"
    r"|steer|goat|sheep|ewe|lamb|ram|pig|piglet|sow|boar|rabbit|ferret|hamster|chinchilla|hedgehog|alpaca"
    r"|llama|camel|macaque|monkey|baboon|marmoset|chimpanzee|gorilla|orangutan|lemur|lion|tiger|leopard"
    r"|cheetah|panda|elephant|giraffe|deer|dolphin|whale|parrot|macaw|cockatoo|cockatiel|penguin|falcon|owl"
    r"|hen|snake|python|boa|lizard|iguana|gecko|tortoise|turtle|terrier|retriever|labrador|spaniel|poodle"
    r"|bulldog|beagle|collie|dachshund|chihuahua|rottweiler|schnauzer|pinscher|doberman|pug|husky|mastiff"
    r"|greyhound|pomeranian|sheepdog|shih.tzu|german shepherd|shorthair|longhair|short-?haired|thoroughbred"
    r"|warmblood|holstein|eagle|hawk|calf(?= ?[(,]| was)|mongrel|(?:mixed|cross).?bre?ed"
)
_LINKING = (
    r"who|with|was|were|is|had|has|and|after|of|by|from|to|in|at|on|a|the|for|presented|presenting|bitten"
)
# The species must be what the age describes: "a 9-year-old neutered cat", not "a man who breeds horses".
_ANIMAL_PATIENT = re.compile(
    rf"(?:\bold|\badult|\bmale|\bfemale|\bjuvenile|\dkg|\d kg)[,)]* (?:(?!(?:{_LINKING}|man|woman|boy"
    rf"|girl)\b)\S+ ){{0,5}}"
    rf"(?:{_SPECIES})\b(?![ -](?:bite|scratch|owner|breeder|farmer|rider|trainer|handler|keeper|groom|lover"
    rf"|hunter))"
)
_VETERINARY = re.compile(
    r"\b(?:neutered|spayed|veterinar\w+ (?:\w+ )?(?:hospital|clinic|cent|medic|school)"
    r"|referring veterinarian"
    r"|euthani[sz]ed|necropsy|aquarium|zoo|the owners?|the animal|forelimbs?|hind ?limbs?|cloacal? swab"
    r"|coelom\w+|captive"
    r"|the (?:dog|cat|horse|mare|foal|bird|snake|cow|goat|rabbit) (?:was|had))\b"
)
_VETERINARY_HINTS = (
    "neuter",
    "spay",
    "veterinar",
    "euthan",
    "necropsy",
    "owner",
    "animal",
    "coelom",
    "zoo",
    "aquarium",
    "captive",
)
_HUMAN = re.compile(r"\b(?:man|woman|boy|girl|lady|gentleman|child|infant|farmer|worker|student)\b")
_ANIMAL_TITLE = re.compile(
    rf"\bin (?:an?|two|three|four|five|\d+) (?:\S+ ){{0,4}}(?:{_SPECIES})s?\b(?! [a-z])"
)
_LATIN_NAME = re.compile(r"\b[Ii]n [Aa]n? (?:[\w-]+ ){1,4}\([A-Z][a-z]+(?: [a-z]{4,}){1,2}\)")

_INTRODUCED = re.compile(
    r"(\d{1,3})[ -]years?[ -]old,? (?:[a-z-]+ ){0,2}(?:man|woman|male|female|boy|girl|lady|gentleman"
    r"|patient)\b"
)
_OTHER_PERSON = re.compile(
    r"\b(?:donor|mother|father|brother|sister|sibling|parents?|son|daughter|husband|wife|born|partner"
    r"|cousin|control|volunteer)\b"
)
_GROUP = re.compile(
    r"\b(?:(?:two|three|four|five|six|seven|eight|nine|ten|\d{1,4}) (?:[a-z-]+ )?(?:patients|participants"
    r"|subjects)|(?:these|both|all) (?:the )?patients|(?:mean|median|average) age|patients were)\b"
)

_KNOWN = re.compile(
    r"\b(?:diagnosed (?:\w+ ){0,4}?(?:with|as)|diagnosis of|known|history of|affected (?:by|with)"
    r"|suffer\w+ from|treat(?:ed|ment) (?:for|of)|management of|due to"
    r"|(?<!presented )(?<!presenting )(?<!admitted )with)\b"
    r"((?:(?!\b(?:presented|complain|developed|admitted)\w*)[^.]|\.\d){1,130})"
)
_COMPLAINT = re.compile(
    r"\b(?:complain\w+|present(?:ed|ing|s) (?:[\w,-]+ ){0,9}?(?:with|after|because)|(?:admitted|referred"
    r"|brought|came|visited|attended|consulted|seen|hospitali[sz]ed) (?:[\w,-]+ ){0,9}?(?:with|because|due"
    r"|after)|(?:days?|weeks?|months?|hours?)['’]? history|noticed|developed|experienced|onset)\b"
)
_FOR_TREATMENT = re.compile(
    r"\b(?:scheduled (?:for|to)|listed for|planned for|posted for|elective|underwent|was (?:treated|started"
    r"|enrolled)|(?:referred|admitted|presented"
    r"|transferred) (?:[\w-]+ ){0,6}?for (?:[\w-]+ ){0,3}?(?:treatment|management|surgery|therapy"
    r"|rehabilitation|repair|resection|transplant\w*|replacement|chemotherapy|\w+(?:ectomy|plasty)))\b"
)
_TREATMENT_TITLE = re.compile(
    r"\b(?:(?:re)?treat(?:ment|ed|ing)|therap(?:y|ies|eutic|ist)|management|managing|surgery|surgical"
    r"|techniques?|approach|repair|reconstruction|resection|rehabilitation|an(?:a)?esthe\w+|response"
    r"|responder|efficacy|use of|using|outcomes?|transplantation|ablation|implantation|fixation"
    r"|\w+(?:ectomy|plasty|therapy)|perioperative|stimulation|remission|regimen|successful\w*"
    r"|intervention\w*|procedure|robot\w*|stent\w*|\w+(?:mab|nib))\b"
)
_PUZZLE_TITLE = re.compile(r"\b(?:mimick?\w*|masquerad\w+|misdiagnos\w+|presenting|induced)\b")
_DIAGNOSTIC_TITLE = re.compile(
    r"\b(?:present(?:ation|ed)|diagnos\w+|recogni[sz]\w+|caus\w+|secondary to|due to"
    r"|complicat\w+|following|after|associated|manifest\w+|reveal\w+|during|related|unusual|rare)\b"
)
_DIAGNOSING = re.compile(
    r"diagnos(?:is|ed)|consistent with|confirm(?:ed|ing)|compatible with|suggestive of|suspect|suspicio"
)
_WORD = re.compile(r"[a-z][a-z0-9]{3,}")
_DISEASE_WORD = re.compile(
    r"\w+(?:oma|omas|itis|osis|emia|pathy|plasia|trophy|plegia|iasis)|cancer|syndrome|disease|disorder"
    r"|deficiency|failure|palsy|tumou?r|covid|diabetes|epilepsy|lupus|asthma|injury|stroke|fracture"
    r"|aneurysm|obesity|defect|schizophrenia|depression|hemophilia|haemophilia|infection|hypertension"
    r"|fibrillation|burns?"
)
_GENERAL_WORD = frozenset({"syndrome", "disease", "disorder", "deficiency", "failure", "injury", "diagnosis"})
_LATER_PATIENT = re.compile(
    r"\bin (?:an? )?(?:[\w-]+ ){0,3}(?:patients?|man|woman|child|adult|boy|girl) with\b"
)

_PARTS_OF_A_VISIT = (
    ("history", "denied", "smok", "medication", "no previous", "healthy"),
    ("examination", "palpa", "auscult", "tender"),
    ("blood pressure", "heart rate", "vital sign", "mmhg", "pulse", "temperature"),
    ("laborator", "blood test", "/l", "/dl", "serum"),
    ("tomograph", "ct ", "mri", "x-ray", "radiograph", "ultraso", "echocardio", "ecg"),
    ("biopsy", "histo", "culture", "pcr", "antibod", "sequencing", "angiogra"),
    ("treated", "started", "underwent", "administered", "prescribed", "therapy"),
)


def prose_traps(record: Record, lower: str) -> Iterator[Trap]:
    title = record.title.lower()
    if _is_animal(lower, record.title):
        yield Trap("animal", "The patient is an animal.", skips=True)
    shortest = _SHORTEST_REPORT if record.dataset == PMC_PATIENTS else _SHORTEST_VIGNETTE
    if len(lower.encode()) < shortest:
        yield Trap("stub", f"The text is too short to make a case ({len(lower)} characters).", skips=True)
    if _has_several_patients(lower):
        yield Trap("several-patients", "The text describes more than one patient.", skips=True)
    known = _signs_of_known_diagnosis(lower, title)
    if known == _KNOWN_FOR_SURE - 1:
        yield Trap("diagnosis-early", "The diagnosis may be known from the start.")
    elif known >= _KNOWN_FOR_SURE:
        message = "The diagnosis is known from the start: the report is about treating it."
        yield Trap("diagnosis-known", message, skips=True)


def prose_merit(record: Record, lower: str) -> float:
    """From 0 to 1: a complaint, a full work-up, and a diagnosis that comes only after it."""
    parts = sum(any(cue in lower for cue in cues) for cues in _PARTS_OF_A_VISIT) / len(_PARTS_OF_A_VISIT)
    diagnosed = lower.find("diagnos", 400)
    title = record.title.lower()
    return (
        0.42 * parts
        + 0.14 * bool(_COMPLAINT.search(lower, 0, 400))
        + 0.10 * (diagnosed > 0)
        + 0.12 * min(diagnosed if diagnosed > 0 else len(lower) / 3, 1800) / 1800
        + 0.08 * ("diagnos" not in lower[:400] and not _FOR_TREATMENT.search(lower, 0, 400))
        + 0.08 * (not _TREATMENT_TITLE.search(title))
        + 0.06 * min(1, 4000 / max(len(lower), 1))
    )


def _is_animal(lower: str, title: str) -> bool:
    opening = lower[:250]
    if _ANIMAL_PATIENT.search(opening):
        return True
    if _HUMAN.search(opening):
        return False
    signs = set(_VETERINARY.findall(lower)) if any(hint in lower for hint in _VETERINARY_HINTS) else set()
    return len(signs) > 1 or bool(_ANIMAL_TITLE.search(title.lower()) or _LATIN_NAME.search(title))


def _has_several_patients(lower: str) -> bool:
    if lower.count("old") > 1:
        ages = {
            found[1]
            for found in _INTRODUCED.finditer(lower)
            if not _OTHER_PERSON.search(lower, max(0, found.start() - 70), found.end() + 25)
        }
        if len(ages) > 1:
            return True
    return "patients" in lower and len(_GROUP.findall(lower)) > 1 and bool(_GROUP.search(lower, 0, 400))


def _signs_of_known_diagnosis(lower: str, title: str) -> int:
    """Weighs the signs that the report is about a treatment against the signs of a diagnostic puzzle."""
    if _PUZZLE_TITLE.search(title):
        return 0
    start = min(350, len(lower) // 2)  # a short vignette reaches its diagnosis within a few lines
    opening = lower[:start]
    subject = _LATER_PATIENT.split(title)[0] if not _TREATMENT_TITLE.search(title) else title
    diseases = {word for word in _WORD.findall(subject) if _DISEASE_WORD.fullmatch(word)}
    known = set(_WORD.findall(" ".join(_KNOWN.findall(opening)))) if diseases else set()
    named = diseases & known
    weight = (
        (2 if named - _GENERAL_WORD or (named and len(known & set(_WORD.findall(subject))) > 2) else 0)
        + (1 if named and named == diseases else 0)
        + (2 if _TREATMENT_TITLE.search(title) else 0)
        + (1 if _FOR_TREATMENT.search(opening) else 0)
        + (1 if "diagnosed" in opening or "diagnosis of" in opening else 0)
        + (-1 if _COMPLAINT.search(opening) else 1)
        - (2 if _DIAGNOSTIC_TITLE.search(title) else 0)
        + (0 if title else 1)
    )
    if weight < _KNOWN_FOR_SURE - 2:
        return weight  # too low to matter, so the rest of the text need not be read
    return weight + 1 - min(len(_DIAGNOSING.findall(lower, start)), 3)
