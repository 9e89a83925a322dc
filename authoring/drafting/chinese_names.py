"""The English name of what a Chinese clause reports. Records file tests under the wrong headings."""

import re

Table = tuple[tuple[re.Pattern[str], str], ...]


def _table(rows: str) -> Table:
    """`pattern = name`, one to a line. Latin letters match as whole words."""
    pairs = (row.strip().split(" = ") for row in rows.strip().splitlines())
    whole = re.compile(r"(?<![\\A-Za-z])[A-Za-z][A-Za-z]+")
    return tuple(
        (re.compile(whole.sub(r"(?<![a-z])\g<0>(?![a-z])", cue), re.IGNORECASE), name) for cue, name in pairs
    )


_SCANS = _table("""
    CTA|CT血管 = CT angiogram
    PET = PET scan
    ECT|核素|同位素 = Nuclear medicine scan
    CT = CT
    MRI|MR|磁共振|核磁 = MRI
    超声|B超|彩超 = Ultrasound
    X线|X光|X片|DR|平片|拍片|摄片 = X-ray
""")
_PARTS = _table("""
    头|颅|脑 = head
    甲状腺 = thyroid
    颈椎 = cervical spine
    腰椎 = lumbar spine
    颈 = neck
    乳腺 = breast
    胸|肺 = chest
    肾|泌尿 = kidneys and urinary tract
    腹|肝|胆|胰 = abdomen
    盆腔|妇科|子宫 = pelvis
    下肢 = legs
""")
# Each of these owns the values that follow it in the sentence.
_WHOLE_TESTS = _table("""
    心电图|ECG = ECG
    心脏彩超|心脏超声|超声心动|心超 = Echocardiogram
    胸片|胸部X线|胸部正位片 = Chest X-ray
    脑电图 = EEG
    肌电图 = Electromyography
    冠脉造影|冠状动脉造影 = Coronary angiogram
    胃镜 = Gastroscopy
    肠镜 = Colonoscopy
    支气管镜|纤支镜 = Bronchoscopy
    腰穿|腰椎穿刺|脑脊液 = Lumbar puncture
    骨髓象|骨穿|骨髓穿刺|骨髓涂片 = Bone marrow examination
    肾活检|肾穿 = Kidney biopsy
    活检 = Biopsy
    血气 = Arterial blood gas
    尿常规|尿检|尿蛋白|尿潜血 = Urinalysis
    便常规|便隐血|便潜血 = Stool tests
    肺功能 = Pulmonary function tests
    血涂片 = Blood film
    血培养 = Blood cultures
""")
_BLOOD_TESTS = _table("""
    血常规|血液分析|血象|白细胞|(?<!糖化)血红蛋白(?!尿)|血小板|WBC|Hb|HGB|PLT = Full blood count
    肝肾功 = Liver and kidney function tests
    肝功|转氨酶|胆红素|ALT|AST = Liver function tests
    肾功|肌酐|尿素氮|BUN|Scr|Cr = Renal function
    电解质|血钾|血钠|血钙 = Electrolytes
    糖化血红蛋白 = HbA1c
    血糖 = Blood glucose
    血脂|胆固醇|甘油三酯 = Lipid profile
    淀粉酶 = Amylase
    脂肪酶 = Lipase
    肌钙蛋白|TNI|cTnI|cTnT = Troponin
    心肌酶 = Cardiac enzymes
    凝血功能|凝血常规|凝血酶原 = Coagulation screen
    D-?2?二?聚体 = D-dimer
    CRP|C-?反应蛋白 = C-reactive protein
    ESR|血沉 = ESR
    甲状腺功能|甲功|TSH = Thyroid function tests
    自身抗体|抗核抗体|ANA = Autoantibodies
    补体 = Complement levels
    肿瘤标[志记] = Tumour markers
    渗透压 = Serum osmolality
""")
_HISTORY = _table("""
    过敏史|过敏$ = Allergies
    家族 = Family history
    烟|饮酒|酗酒|嗜酒 = Smoking and alcohol
    月经 = Menstrual history
    预防接种 = Vaccinations
""")


def _first(table: Table, clause: str) -> tuple[int, str] | None:
    found = [(match.start(), name) for cue, name in table if (match := cue.search(clause))]
    return min(found, key=lambda hit: hit[0], default=None)


def whole_test(clause: str) -> str | None:
    whole, scan = _first(_WHOLE_TESTS, clause), _first(_SCANS, clause)
    if whole and (not scan or whole[0] <= scan[0] + 2):
        return whole[1]
    if not scan:
        return None
    part = _first(_PARTS, clause[max(0, scan[0] - 8) : scan[0]])
    return f"{scan[1]} of the {part[1]}" if part else scan[1]


def blood_tests(clause: str) -> list[str]:
    """One test, unless the clause lists several with one verdict: `肝功、肾功、血脂均正常`."""
    items = [clause] if re.search(r"\d[.\d]", clause) else clause.split("、")
    return list(dict.fromkeys(found[1] for item in items if (found := _first(_BLOOD_TESTS, item))))


def history_topic(clause: str) -> str | None:
    found = _first(_HISTORY, clause)
    return found[1] if found else None
