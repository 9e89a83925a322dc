"""Finds the whole names of diseases in prose: `gastric schwannoma`, and not only `schwannoma`."""

import re
from dataclasses import dataclass
from itertools import islice

from authoring.drafting.cues import any_of
from authoring.drafting.sentences import Span, stripped
from authoring.language.diagnosis import DiagnosisMatcher

# Words that name a disease only with a word before them, or a site after them.
_HEADS = r"""
    syndromes?|diseases?|disorders?|deficienc(?:y|ies)|infections?|tumou?rs?|cancers?|neoplasms?|injur(?:y|ies)
    malformations?|failure|insufficiency|reactions?|anomal(?:y|ies)|defects?|metastas[ie]s|malignancy|allergy
    dysfunction|ruptures?|perforations?|obstruction|dislocations?|fractures?|cysts?|ulcers?|tears?|leak|block
    poisoning|toxicity|intoxication|overdose|torsion|occlusion|dissection|compression|entrapment|prolapse
    ha?emorrhages?|detachment|foreign bod(?:y|ies)|polyps?|stones?|calcul(?:us|i)|palsy|paralysis|shunts?
    strictures?|stenosis|atresia|agenesis|duplication|effusion|crisis|storm|shock|arrest|n(?:a)?evus|lesions?
    herniation|migration|impaction|avulsion|deformity|degeneration|atrophy|hypertrophy|necrosis|thromb(?:us|i)
    gangrene|varices|\w*kinesia|\w+pigmentation|malocclusion|rejection|dystonia
"""
_NEEDS_MORE = any_of(_HEADS)
_DISEASE_WORD = any_of(rf"""
    {_HEADS.strip()}
    \w{{2,}}(?:omas?|itis|[oa]sis|pathy|a?emia|plasia|trophy|co?eles?|ectasia|malacia|plegia|thorax|lysis|penia)
    \w*aneurysms?|\w*cysts?|abscess(?:es)?|hernias?|fistula[es]?|\w*emboli(?:sm)?|infarct(?:ion|s)?|volvulus
    intussusception|diverticulum|\w*peritoneum|\w*mediastinum|\w+o?edema|\w+clonus|\w+cephaly|\w*tumou?rs?
""")
_NOT_A_DISEASE = any_of(r"""
    \w*diagnosis|prognosis|\w*analysis|\w*dialysis|anastomosis|thrombolysis|adhesiolysis|basis|emphasis
    mitosis|stoma|diploma|aponeurosis|\w*ostasis|apoptosis|lymphadenopathy
    \w*cytosis(?<!histiocytosis)(?<!mastocytosis)
""")
_PROCEDURE = any_of(r"""
    balloon tamponade|(?:nerve|ganglion|plexus|bulbar|retrobulbar) block|(?:node|neck|submucosal) dissection
    hernia repair
""")
_GENE = any_of(r"genes?|mutations?|variants?")
_VAGUE = any_of(r"lesions?|mass(?:es)?|pain|complications?|inflammation|symptoms?|swelling|fever|bleeding")
_ENDS_NAME = any_of(r"""
    undetected|unrecogni[sz]ed|unsuspected
    an?|the|of|in|on|at|to|by|for|from|with(?:out|in)?|as|and|or|but|nor|not?|after|before|during|following
    due|is|was|were|are|be(?:en|ing)?|ha[sd]|have|having|which|that|who|whose|this|these|their|his|her|its|our
    any|via|into|over|under|through|between|among|versus|vs|than|when|while|because|since|including|like|such
    both|cases?|reports?|patients?|series|review|rare|unusual|uncommon|unique|interesting|novel|unexpected
    first|very|(?:giant|large)(?![ -]cell| b-cell)|huge|massive|multiple|isolated|incidental|silent
    asymptomatic|fatal|severe|mild|moderate|extensive|possible|probable|likely|presumed|suspected|underlying
    known|concurrent|concomitant|synchronous|simultaneous|recurrent|refractory|persistent|significant|typical
    true|new|another|other|some|several|two|three|one|curious|\w+ly|show(?:ed|s|ing)?|reveal\w*|demonstrat\w+
    confirm\w*|suggest\w*|indicat\w+|diagnos\w+|develop(?:ed|s|ing)|caus\w+|mimic\w+|present\w*|complicating
    treat\w+|manag\w+|using|involving|arising|identified|found|detected|undiagnosed|misdiagnosed
    recogni[sz]ing|simulating|resembling|masking|masquerading|favou?r\w*|includ\w+|also|life-threatening
    challenging|exceptional|problematic|successful|occurr\w+|represent\w+|established|considered|cm|mm|sized?
    measuring|associated|related|consistent|compatible|coexist\w+|unmask\w+|there|it|hence|thus|situ|post
    exclud\w+|out|then|previous|prior|resultant|coincidental|advanced|so|pure|histologic(?:al)?|accompanied
    contained|compressing|extending|affecting|requiring|leading|resulting|secondary(?= to)|overt|caused
    marked|subsequent|harmless|hidden|secret|elusive|forgotten|intriguing|variable
    (?:left|right)(?! heart| ventric| atri| main| coronary| bundle)|sided|(?:left|right)-sided
    (?:uni|bi|contra|ipsi)lateral|small(?![ -](?:cell|bowel|intestin|vessel|lympho|aorta))|prevent\w*|stable
""")
_VERB = any_of(r"\w{3,}ing")
_DESCRIBES = any_of(r"\w+(?:[iy][sz]|os|ify|nd|secret|laps|sect|ct|trat|nat|eed|der|ast)ing")
_WORD_BEFORE = re.compile(r"(?<![\w'’/–-])((?:[A-Z]\.|[^\W\d_][\w'’/–-]*|(?i:type|grade|class) \d)) \Z")
_JOINED_BEFORE = re.compile(r"[\w'’/–-]*\Z")
_PAIRED_SITE = re.compile(r"(?<![\w-])(\w{2,}(?:al|ic|ar|ary)|head) and \Z", re.IGNORECASE)
_ADJECTIVE = re.compile(r"\w{2,}(?:al|ic|ar|ary) |neck ", re.IGNORECASE)
_SITE = re.compile(r" of (?:the )?", re.IGNORECASE)
_LATIN = re.compile(
    r" (\w{3,}(?:at[ua][sm]?(?<!status)|ans|osa|osum|alis|aris|ica|icus|formis|oides))\b", re.IGNORECASE
)
_WORD = re.compile(r"[^\W\d_][\w'’-]*")
_MOST_WORDS = 4


@dataclass(frozen=True, slots=True)
class Phrase:
    span: Span
    name: str
    core: str
    """The part that names a disease by itself, in lower case. The whole name where no part does."""
    known_as: str | None
    """The vocabulary's name for the core."""


def find_phrases(text: str, matcher: DiagnosisMatcher) -> list[Phrase]:
    """Every disease that `text` names, with the words that qualify it, in order."""
    mentions = {Span(found.start, found.end): found for found in matcher.find_all(text)}
    anchors = list(mentions)
    covered = {offset for span in anchors for offset in range(*span)}
    anchors += (
        Span(*word.span())
        for word in _DISEASE_WORD.finditer(text)
        if word.start() not in covered and not _NOT_A_DISEASE.fullmatch(word[0])
    )
    phrases: list[Phrase] = []
    for anchor in sorted(anchors):
        span = Span(_extend_left(text, anchor.start), _extend_right(text, anchor.end))
        if text[anchor.end : anchor.end + 1] in ("-", "–") or _VAGUE.fullmatch(anchor.of(text)):
            continue
        if _PROCEDURE.search(text, span.start, anchor.end + len(" repair")):
            continue
        needs_more = _NEEDS_MORE.fullmatch(anchor.of(text))
        if needs_more and (span == anchor or text[anchor.start - 1 : anchor.start] == "/"):
            continue
        mention = None if needs_more else mentions.get(anchor)
        core = (span if needs_more else anchor).of(text).lower()
        phrase = Phrase(span, span.of(text), core, mention.name if mention else None)
        if phrases and phrases[-1].span.overlaps(span):  # `malaria infection` is one name, not two
            inner = phrases.pop()
            span = Span(min(inner.span.start, span.start), max(inner.span.end, span.end))
            named = inner if needs_more else phrase
            phrase = Phrase(span, span.of(text), named.core, named.known_as)
        phrases.append(phrase)
    return phrases


def phrase_before(text: str, offset: int) -> Phrase | None:
    """The words up to `offset`, for when what follows them shows that they name a disease."""
    span = stripped(text, Span(_extend_left(text, offset), offset))
    name = span.of(text)
    no_disease = (
        _VAGUE.search(name) or _NEEDS_MORE.fullmatch(name) or _PROCEDURE.search(name) or _GENE.search(name)
    )
    return Phrase(span, name, name.lower(), None) if name and not no_disease else None


def words_after(text: str, offset: int) -> str:
    """The few words from `offset` that make one name, such as an organism's or a drug's."""
    end = offset
    for word in islice(_WORD.finditer(text, offset), _MOST_WORDS):
        if text[end : word.start()] not in ("", " ", ". ") or _ends_name(text, Span(*word.span())):
            break
        end = word.end()
    return text[offset:end]


def _ends_name(text: str, word: Span) -> bool:
    """`giant` does, but not in `giant cell`: the table looks ahead."""
    return bool(_ENDS_NAME.fullmatch(word.of(text)) and _ENDS_NAME.match(text, word.start))


def _extend_left(text: str, start: int) -> int:
    joined = _JOINED_BEFORE.search(text, max(0, start - 40), start)
    start = joined.start() if joined else start
    for _ in range(_MOST_WORDS):
        word = _WORD_BEFORE.search(text, max(0, start - 60), start)
        if not word or _ends_name(text, Span(*word.span(1))):
            break
        if _VERB.fullmatch(word[1]) and not _DESCRIBES.fullmatch(word[1]):
            break
        start = word.start()
    # `Atrial and pericardial rupture` is one name.
    paired = _PAIRED_SITE.search(text, max(0, start - 40), start)
    if paired and _ADJECTIVE.match(text, start) and not _ends_name(text, Span(*paired.span(1))):
        return paired.start()
    return start + len("induced ") if text[start : start + 8].lower() == "induced " else start


def _extend_right(text: str, end: int, more: bool = True) -> int:
    """Take in a Latin epithet and a site: `lichen striatus`, `of the distal tibia`."""
    while (epithet := _LATIN.match(text, end)) and not _ENDS_NAME.fullmatch(epithet[1]):
        end = epithet.end()
    site = _SITE.match(text, end)
    position = site.end() if site else len(text)
    longer = end
    for _ in range(_MOST_WORDS):
        word = _WORD.match(text, position)
        if word and _DISEASE_WORD.fullmatch(word[0]):
            return end  # `metastasis of breast cancer` is no site
        is_side = word and word[0].lower() in ("left", "right")
        if not word or (_ends_name(text, Span(*word.span())) and not is_side):
            break
        longer, position = longer if is_side else word.end(), word.end() + 1
        if text[word.end() : position] != " ":
            break
    # `of the anterior surface` names no site without its own `of the tibia`.
    return (
        _extend_right(text, longer, False) if more and longer > end and _SITE.match(text, longer) else longer
    )


def abbreviates(capitals: str, name: str) -> bool:
    """`GCT` does `giant cell tumour of the tibia`, and `IPSVS` `intrahepatic portosystemic venous shunt`."""
    parts = re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", _SITE.split(name)[0].upper()))
    prefix, _, capitals = capitals.rpartition("-")
    if prefix:  # `IgG4-RD`
        return parts[:1] == [prefix.upper()] and capitals == "".join(part[0] for part in parts[1:])
    if len(capitals) == 2:
        return capitals == "".join(part[0] for part in parts)
    if not 1 < len(parts) <= len(capitals) <= len(parts) + 1:
        return False
    return re.fullmatch("".join(f"{part[0]}[{part[1:] or part}]?" for part in parts), capitals) is not None
