"""The wording by which a case report signals what each of its sentences is about."""

import re


def any_of(words: str) -> re.Pattern[str]:
    """Whole-word alternatives, one or more to a line, in any case."""
    alternatives = "|".join(line.strip() for line in words.strip().splitlines())
    return re.compile(rf"\b(?:{alternatives})\b", re.IGNORECASE)


# The visit

PRESENTS = any_of(r"""
    present(?:ed|s|ing)|(?:re)?admitted|referred|attend(?:ed|s)|c[ao]mes?|visited|consulted|brought
    transferred|complain(?:ed|s|ing|ts?)|sought|hospitali[sz]ed|arrived|reported to|was seen|was evaluated
""")
NEW_ILLNESS = any_of(r"""
    present(?:ed|s)|readmitted|re-admitted|complain(?:ed|ing)|develop(?:ed|s)|experienc(?:ed|ing)|noticed|returned
    became|deteriorated|worsened|persisted|recurred|was referred|was transferred
""")
EARLIER = any_of(r"""
    ago|earlier|previous(?:ly)?|prior to (?:\w+ )?(?:admission|presentation|symptoms|onset)|history
    in the past|known|(?:years?|months?|weeks?|days?) (?:before|prior|back)|at (?:the )?age|since|childhood
    had been|status post|had (?:\w+ly )?(?:undergone|received|taken|had)|(?:was|been) (?:taking|receiving|on)
    takes|is on|medications?
""")
BACKGROUND = any_of(r"""
    (?<!-day )(?<!-week )(?<!-month )history|known|previously|background|status post|comorbid\w*|ago|since
    earlier|at the age|underlying|pre-?existing|followed (?:up )?for
""")
TOLD = any_of(r"""
    history|denie[sd]|den(?:y|ying)|complain\w*|(?<!was )(?<!were )reported
    reports|describe[sd]|stated|states|recall\w*|noticed
    experienc\w+|symptoms?|ago|suffer\w*|felt|smok\w+|nonsmoker|allerg\w+|medications?|mentioned|endorse[sd]
    previously healthy|born|worked|works|lived|lives|travel\w*|admitted to (?:us|tak|drink)ing
""")
EXAMINED = any_of(r"""
    exam(?:ination)?s?|examined|palpat\w+|palpable|auscultation|inspection|percussion|vitals?|tender(?:ness)?
    afebrile|febrile|oriented|distress(?:ed)?|ha?emodynamically|reflex(?:es)?|murmurs?|(?:breath|heart) sounds
    bowel sounds|crackles|visual acuity|range of mo(?:tion|vement)|lymphadenopathy|pallor|icterus|clinically
    physical findings|blood pressure|pulses?|heart rate|respiratory rate|conscious|alert
""")
TESTED = any_of(r"""
    blood (?:exam\w*|work)|biochemi\w+|ha?ematolog\w+
    laborator\w+|labs?|tests?|testing|investigations?|work-?up|levels?|serum|imaging|scans?|assays?|cultures?
    \w+gra(?:ph[sy]?|ms?|phic(?:al)?)(?<!program)(?<!programs)|\w+scop(?:y|ic)|biops(?:y|ies)|histo\w*log\w+
    immunohisto\w+|stain(?:s|ing|ed)?|sequenc(?:es?|ing)|analys[ie]s|specimens?|patholog(?:y|ical|ic)|cells|ct
    mri|t[12]-?\s?weighted|enhancement|h(?:yper|ypo)(?:intense|dense|echoic)|radiolog\w+|serolog\w+|mutations?
""")
REPORTS = any_of(r"""
    show(?:ed|s|n|ing)?|reveal(?:ed|s|ing)?|demonstrat(?:ed|es|e|ing)|indicat(?:ed|es)(?=\ \w)|disclosed
    detected|identified|found|noted|seen|observed|confirm(?:ed|s|ing)?|suggest(?:ed|s|ive)|yield(?:ed|ing)
    grew|exhibited|displayed|depicted|documented|visuali[sz]ed|evidenced|measur(?:ed|ing)|consistent
    compatible|(?:ab)?normal(?:ities|ity)?|unremarkable|negative|positive|elevated|raised|increased|decreased
    reduced|low|high|notable|significant for|remarkable|evidence|ruled out|excluded|(?:non-?)?(?<!c-)reactive
    isolated|absent|sterile|clear|undetectable|returned|resulted|highlighted|evident|reported as
""")
ORDERED = any_of(r"""
    performed|done|obtained|ordered|requested|taken|sent|planned|scheduled|arranged|carried out|undertaken
    underwent|conducted|indicated|advised|recommended|collected|drawn|initiated|repeated|processed|submitted
""")

# What is done about it

TREATED = any_of(r"""
    (?<!for )(?<!further )(?<!evaluation and )(?<!diagnosis and )treatments?
    (?:was|were|been|being|is|be) (?:\w+ ){0,2}(?:treated|started|given|administ\w+|initiated|commenced|begun)
    (?:was|were|been) (?:\w+ ){0,2}(?:prescribed|transfused|managed|intubated|switched|instituted|infused)
    (?:started|commenced|put|placed|kept|maintained) on|and (?:\w+ly )?treated|dosed|mg/(?:kg|m2)
    received|receiving|therap(?:y|ies)
    (?:was|were) (?:\w+ )?(?:stopped|discontinued|withheld|applied|utili[sz]ed|injected)
    (?:was|were) (?:\w+ )?(?:inserted|controlled|added|required)
    we (?:\w+ )?(?:started|treated|gave|administered|prescribed|initiated|transfused)|resuscitat\w+
    intubation|started the patient
    transfusions?|administration|chemo\w*|radiotherapy|mechanical ventilation|antibiotics?|infusion|empiric\w*
    managed
""")
OPERATION = any_of(r"""
    coronary intervention|stenting|surgery|operation|operated|(?:intra|post|per)-?operative(?:ly)?
    surgical(?:ly)?|incision|an(?:a)?esthesia|\w+ectom(?:y|ies)|\w+otomy|\w+ostomy|\w+plasty|\w+pexy
    resect(?:ed|ion)|excis(?:ed|ion)|enucleat\w+|sutured|laparoscop(?:y|ic)|debride\w+|amputat\w+
    emboli[sz]ation|operating (?:room|theat\w+)|bypass|repair(?:ed)?
    (?:was|were) (?:\w+ )?(?:removed|extracted|implanted)|curettage|(?:internal|external|screw|plate) fixation
    ablation|exploration|transplantation
""")
NOT_AN_OPERATION = any_of(r"""
    (?:surgery|surgical|operation) (?:\w+ )?(?:department|clinic|unit|service|team|history|consult\w*)
    (?:department|clinic|division) of (?:\w+ ){0,4}surgery|(?:before|prior to) (?:the )?(?:surgery|operation)
    (?:surgical|incision|excision) biopsy|(?:local|examination under) an(?:a)?esthesia
    (?:no|any|or|without) (?:\w+ ){0,2}(?:surgery|surgical|operation)|(?-i:(?<=[a-z] )Surgery)
    \w+ scars?|phlebotomy|pre-?operative \w+
""")
OUTCOME = any_of(r"""
    discharged|(?:after|at|on|upon) discharge|died|expired|passed away|autopsy|post-?mortem|uneventful\w*
    (?:at|on|during|after|of|until) (?:\S+ ){0,4}follow[- ]?up|followed[- ]up|recover(?:ed|y)|remission
    extubat\w+|resolved|(?<!high-)(?<!high )resolution|weaned|subsided|improved|improvement|responded
    normali[sz]ed|(?:no|without) (?:\w+ ){0,3}recurrence
""")
ENDED = any_of(r"""
    (?:was|were) (?:\w+ )?discharged|died|expired|passed away|autopsy|post-?mortem|pronounced dead
""")
REASONING = any_of(r"""
    differentials?|diagnos[ie]s|diagnosed|suspect\w*|suspicions?|hypothes[ie]s
    we (?:\w+ )?(?:thought|considered)
    (?:was|were) (?:\w+ )?(?:considered|thought|believed|deemed|decided|discussed)
    (?:was|were) (?:\w+ )?(?:consulted|counsell?ed|offered|followed)|we (?:\w+ )?(?:decided|planned|concluded)
    (?:was|were) seen by|booked|decision|consent|ethics?|impression|presumed|criteria|consultation
    (?:was|were) (?:\w+ )?(?:admitted|transferred|referred|moved|hospitali[sz]ed)|manufacturer\w*|literature
    primers?|kit|genbank|software|(?:was|were) (?:investigated|evaluated|worked up) for|refused|declined
    multidisciplinary|less likely|unlikely
    (?:shown|presented|summari[sz]ed|listed|represented|is|are) in(?= ?(?:\.|table|fig))
""")
TEACHES = any_of(r"""
    should|must|(?:can|may) (?:also )?(?:cause|occur|present|lead|be (?:\w+ )?(?:helpful|useful|seen|used))
    \d+% of (?:patients|cases)|is an? (?:\w+ )?(?:common|rare|uncommon)|in the literature
    is (?:\w+ ){0,2}(?:sensitive|specific|crucial|important|useful)
""")

# Naming the diagnosis

FIRM = any_of(r"""
    diagnos(?:is|es|ed|tic (?:of|for))|confirm\w+|establish\w+|prove[dn]|consistent with|compatible with
    conclu\w+|identified as|in keeping with|found to have|pathognomonic|characteristic of|typical (?:of|for)
""")
HEDGED = any_of(r"""
    suspect\w*|suspici\w+|differentials?|possib\w+|probabl[ey]|presum\w+|provisional\w*|tentative\w*|likely
    (?:initial|working|preliminary|clinical|pre-?operative) diagnos[ie]s|initially|rule out|exclude|considered
    concern(?:s|ing)?|thought|suggest\w+|hypothes[ie]s|misdiagnos\w+|risk of|versus|vs|favou?r\w*|may|might
    could
""")
INTERPRETS = any_of(r"""
    suggest\w+|consistent with|compatible with|confirm\w+|indicati\w+|in keeping with|diagnos\w+|suspici\w+
    concern\w* for|favou?r\w*|typical|characteristic|support\w+|rais(?:ed|ing) (?:the|a)|leading to|possib\w+
    represent\w+|thought to|due to|secondary to|pointing|establishing|correspond\w+|likely|probabl[ey]
    as seen in|suspected|therefore|considered|interpreted|caused by
""")
