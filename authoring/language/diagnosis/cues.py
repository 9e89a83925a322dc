"""The words and marks that give an answer its shape: lists, causes, doubts, denials and headings."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_BE = r"(?:(?:is|are|was|were|has been|have been|seems?|appears?|remains?|can be) )"
_VERY = r"(?:(?:very|highly|much|far|also|still|now|effectively|essentially|considered|felt|thought|both) )*"
_RELATIVE = r"(?:mother|father|mum|mom|dad|sister|brother|aunt|uncle|cousin|grand(?:mother|father)|parents?)"
_PERSON = r"(?:patient|m[ae]n|wom[ae]n|male|female|child|infant|boy|girl|adult|adolescent|smoker|person)"

# Where two kinds could start at one word, the earlier one wins.
_WORDS = {
    "plain": r"not otherwise specified|(?:hour|day|week|month)s?'? history of|of (?:known|pre-?existing)"
    r"|(?:year|month|week|day)s?[- ]old|no doubt|without (?:a )?doubt|not only|until proven otherwise"
    r"|which(?= (?:is|was) (?:most |very )?(?:likely|probably|due|caused|secondary|consistent))"
    r"|(?:reactivation|recurrence|relapse) of (?:an? )?(?:previous|prior|old)"
    r"|previously (?:undiagnosed|unrecogni[sz]ed|healthy|well)|acute[- ]on[- ]chronic",
    "differentials": r"(?:other )?(?:differentials?(?: diagnos[ie]s)?|ddx|d/dx?)(?: to consider)?"
    r"|(?:other|alternative) (?:possibilit(?:y|ies)|diagnos[ie]s|considerations?|causes)|alternatives"
    r"|possibilities|possible (?:diagnoses|causes)",
    "notes": r"(?:plan|treatments?|management|next steps?|reasoning|rationale|explanation|justification"
    r"|(?:supporting )?evidence|recommendations?|work-?up|investigations?|notes?|(?:key )?findings"
    r"|summary|comorbidit(?:y|ies)|(?:secondary|additional|associated|other) (?:diagnos[ie]s|problems?)"
    r"|secondary|complications?|background|(?:past )?(?:medical )?history|pmhx?|risk factors)(?= ?(?::|\n))",
    "open": rf"{_BE}?(?:cannot|can ?not|can't|could not|couldn't|unable to|not(?: yet)?|must|should|needs? to"
    rf"|needs|to) (?:be |been )?(?:entirely |fully |completely )?(?:rule[ds]?[- ]out"
    rf"|exclude[ds]?)|rule[- ]out"
    rf"|r/o|exclude|{_BE}{_VERY}(?:possible|a (?:possibility|consideration)|(?:in|on) the differential)"
    r"|(?:should|must) (?:also )?be considered|(?:also )?consider(?:ing)?|also possible|equally likely"
    r"|or not(?! \w)"
    r"|(?:is|was|were) considered(?! (?:un|less|the|most|to|very))",
    "unlikely": rf"{_BE}?{_VERY}(?:unlikely|less (?:likely|probabl[ey])|least likely|improbable|doubtful"
    r"|ruled[- ]out|excluded|refuted|disprove[dn]|discounted|eliminated"
    r"|not (?:likely|suspected))(?: than| to be)?",
    "denied": r"(?:(?:is|are|was|were|has|have|does|do) not|isn't|aren't|wasn't|doesn't)"
    r"(?! (?:improv|respond|resolv|control|requir|complicated|severe|yet|perforated|ruptured))"
    rf"|not (?:yet )?(?:present|seen|found|confirmed|established|proven|supported|met"
    r"|demonstrated|identified|detected|evident)"
    rf"|(?:and|but) (?:rejected|dismissed|discarded)|{_BE}(?:absent|negative|wrong|incorrect|rejected)"
    rf"|(?:absent|negative|no)(?= ?(?:[.;,)\n]|$))",
    "no": r"no|not|never|neither|nor|without|w/o|don't|doubt|negative for|absence of|free of|den(?:ies|ied)"
    r"|rather than|instead of|as opposed to|(?:more likely )?than|unrelated to|against|rules out|excludes"
    r"|mimic(?:s|king|ked by)|masquerading as|simulating|resembling|short of"
    r"|(?:mis|(?:wrongly|incorrectly|falsely) )"
    r"(?:diagnosed|taken|labell?ed|attributed|read|interpreted|treated)"
    r"|low (?:[\w-]+ )?(?:suspicion|probability|likelihood|risk(?= of| for))"
    r"|(?:at |high |increased )*risk (?:of|for)"
    r"|(?:monitor|look|check|search|watch|screen|test|evaluate|assess|work-?up|prophylaxis)(?:ing|ed)? for"
    r"|prevent(?:ion of)?"
    r"|(?:worried|anxious|anxiety) about|(?:fear|afraid|scared) of"
    r"|(?:insufficient|little|minimal|weak) (?:evidence|support)"
    r"|initially (?:thought|suspected|diagnosed|treated)|except|other than|unlike"
    r"|nothing|none|cannot|can't|unable|[a-z]+n't|in(?:consistent|compatible) with|atypical (?:of|for)"
    r"|anything but"
    r"|(?:favou?red|preferred) over|over(?! (?:the|a|an|his|her|several|\d+)\b)|similar to|distinct from"
    r"|confused with"
    r"|(?:can|may) (?:resemble|lead to|cause|progress to)|resembles?|rules(?= (?:\w+ ){1,4}out)"
    r"|lack(?:s|ing)?|(?<= )>+(?= [a-z]{2})",
    "was": rf"{_BE}?(?:now |since |fully )?(?:resolved|healed|cured|cleared)|in (?:\w+ )?remission"
    r"|in the past"
    r"|(?:years?|yrs?|months?|weeks) (?:ago|earlier|previously|back|prior)|last (?:year|month|winter|summer)"
    r"|in (?:19|20)\d\d|(?<=\()(?:19|20)\d\d(?=\))"
    r"|in (?:his|her|my) (?:youth|twenties)"
    r"|as an? (?:child|infant|baby|toddler|boy|girl|teenager|student|young \w+)"
    r"|in (?:an? |her |my )?(?:previous|prior|earlier|last|past) \w+"
    rf"|(?<!onset )in (?:childhood|infancy)(?= ?(?:[.;,)]|$))|in (?:the|his|her|my|a) (?:family|{_RELATIVE})",
    "past": r"(?:history|hx|fhx?|pmhx?) of|h/o|previous(?:ly)?|prior(?! to)|past|former|remote|old|known"
    rf"|status[- ]post|s/p|pre-?existing|(?:on a )?background(?: of)?|recovered from|used to have|{_RELATIVE}"
    rf"|in an? (?:[\w-]+ ){{0,4}}{_PERSON} (?:with|who)(?! (?:new|undiagnosed|previously undiagnosed))"
    r"|incidental|comorbid|once|formerly|earlier",
    "firm": r"(?:most (?:likely|probabl[ey])|(?:final|primary|main|principal|leading|working|definitive|top"
    r"|current|provisional) (?:diagnosis|answer|impression|dx)|probabl[ey]|(?:more )?likely|almost certainly)"
    r"(?: (?:diagnosis|cause|explanation))?",
    "declares": r"diagnosis(?: of)?|dx|impression|assessment|answer|conclusion|diagnosed (?:with|as)"
    r"|(?:consistent|compatible|in keeping) with|(?:suggestive|indicative|diagnostic|typical"
    r"|characteristic) of"
    r"|suggest(?:s|ing)?|support(?:s|ing)?|indicat(?:es?|ing)|point(?:s|ing)? to(?:wards?)?"
    r"|represent(?:s|ing)?"
    r"|confirm(?:s|ing)"
    r"|i (?:think|believe|suspect|diagnose)|concern(?:ing)? for|suspicious for|favou?r(?:s|ing)?"
    r"|fits?(?= with)",
    "maybe": r"possibl[ey]|perhaps|maybe|(?:may|might|could)(?: also)?(?: be| have| represent)?|query"
    r"|questionable|potential(?:ly)?",
    "example": r"e\.g\.?|eg|such as|for example",
    "or": r"and/or|or|vs\.?|v\.(?= )|versus|alternatively|otherwise(?! (?:well|healthy|normal|stable"
    r"|unremarkable))",
    "cause": r"(?:due|secondary|attributable|related|owing) to"
    r"|(?:caused|triggered|precipitated|induced|provoked)"
    r" by|because of|as a (?:result|complication|manifestation|consequence) of|(?:resulting |arising )?from"
    r"|2/2|d/t|in the (?:setting|context) of|(?:with )?underlying|complicating|superimposed on|as part of"
    r"|specifically|namely|i\.e\.?|(?:also )?(?:known as|called)|aka",
    "with": r"(?:complicated|accompanied|followed) by|(?:presenting|manifesting) (?:as|with)"
    r"|(?:associated |along )?with(?! or without)"
    r"|causing|(?:leading|progressing) to|resulting in|involving|affecting|including|w/|and (?:secondary"
    r"|resultant|subsequent|consequent|associated)",
    "because": r"with or without|because|given|based on|since|as (?:evidenced|shown|indicated) by"
    r"|(?:supported|confirmed) by"
    r"|in view of|despite|after|following|during|requiring|needing|(?<=metastatic )to|(?<=metastases )to"
    r"|(?<=spread )to|metastasi[sz](?:ed|ing) to|pending|warranting|which|who"
    r"|to (?:confirm|suggest|support|indicate|diagnose|treat|establish|prove|detect|investigate)|if|whether"
    r"|unless"
    r"|(?:do|did|could|have) i|is (?:it|this)(?= .{0,60}\?)"
    r"|(?:treat[a-z]*|therapy|medication|admitted|referred|investigated|surgery) for",
    "but": r"but|however|although|though|whereas|while|actually|now|currently|instead",
    "and": r"and|plus|as well as",
}
_MARKS = {
    "stop": r"\n|(?<!\bst)(?<!\bdr)\.(?= |$|\n)|[!。]|(?:^|(?<=[\s(]))\d{1,2}[.)](?= )",
    "semicolon": r"[;|•；]|\?(?= |$)|(?<= )\?",
    "comma": r"[,，、](?!\d{3})",
    "colon": r":|(?<!\S)[-–]+(?!\S)|[—→]|->",
    "opening": r"[(\[]",
    "closing": r"[)\]]",
    "slash": r"/",
    "plus": r"&|(?<= )\+(?= )",
}
_CUE = re.compile(
    r"(?<![\w'-])(?:{})(?![\w'-])|{}".format(
        "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _WORDS.items()),
        "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _MARKS.items()),
    )
)
_MARKUP = re.compile(r"[*`#\"“”{}]|</?[a-z]+>|\\(?:boxed|text(?:bf)?)|^[ \t]*[->]+ ", re.MULTILINE)
_STRUCK_OUT = re.compile(r"~~[^~\n]{1,200}~~")
_ORGANISM = re.compile(r"\b[A-Za-z]\. [a-z]")
_SPACES = re.compile(r"(?:[^\S\n]|_)+")


class Part(NamedTuple):
    """A cue of some kind, or (with no kind) the words between two cues."""

    kind: str
    text: str


def cut(answer: str) -> Iterator[Part]:
    """An answer, without its Markdown, as cues and the words between them."""
    text = _SPACES.sub(" ", _MARKUP.sub("", _STRUCK_OUT.sub("", answer))).replace("’", "'").strip()
    lower = text.lower()
    if len(lower) != len(text):
        text = lower
    at = 0
    for cue in _CUE.finditer(lower):
        if cue.lastgroup != "plain" and not _ORGANISM.match(text, max(0, cue.start() - 1)):
            if between := text[at : cue.start()].strip(" .'?"):
                yield Part("", between)
            yield Part(cue.lastgroup or "", text[cue.start() : cue.end()])
            at = cue.end()
    if rest := text[at:].strip(" .'?"):
        yield Part("", rest)
