"""Puts a complaint into the words that a patient would use."""

import re

from authoring.language.words import fold

_LAY = {
    fold(term): lay
    for pair in """
    dyspnoea=shortness of breath; orthopnoea=breathlessness when lying flat; tachypnoea=fast breathing;
    haemoptysis=coughing up blood; haematemesis=vomiting blood; emesis=vomiting; melaena=black stools;
    haematochezia=blood in the stool; haematuria=blood in the urine; dysuria=pain on passing urine;
    dysphagia=difficulty swallowing; odynophagia=pain on swallowing; anorexia=loss of appetite;
    diplopia=double vision; photophobia=sensitivity to light; ptosis=drooping of the eyelid;
    syncope=fainting; presyncope=near-fainting; diaphoresis=sweating; pyrexia=fever; hyperpyrexia=high fever;
    pruritus=itching; pruritic=itchy; erythema=redness; erythematous=red; oedema=swelling; icterus=jaundice;
    myalgia=muscle aches; arthralgia=joint pain; otalgia=earache; cephalgia=headache; asthenia=weakness;
    paraesthesia=pins and needles; dysarthria=slurred speech; dysphonia=hoarseness; epistaxis=nosebleeds;
    rhinorrhoea=runny nose; otorrhoea=ear discharge; ageusia=loss of taste; anosmia=loss of smell;
    polyuria=passing a lot of urine; polydipsia=thirst; menorrhagia=heavy periods; amenorrhoea=missed periods;
    somnolence=drowsiness; epigastric=upper abdominal; retrosternal=central; substernal=central;
    lumbar=lower back; inguinal=groin; axillary=armpit; cutaneous=skin; nonproductive=dry
    """.split(";")  # noqa: SIM905
    for term, lay in [pair.strip().split("=")]
}
_WORD = re.compile(r"(?:\b(an?) )?([A-Za-z]+)\b")


def in_lay_words(complaint: str) -> str:
    def swap(found: re.Match[str]) -> str:
        lay = _LAY.get(fold(found[2]))
        if not lay:
            return found[0]
        return f"{'an' if lay[0] in 'aeiou' else 'a'} {lay}" if found[1] else lay

    return _WORD.sub(swap, complaint)
