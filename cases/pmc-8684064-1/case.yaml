# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-8684064-1
specialty: obstetrics and gynaecology
setting: maternity assessment unit
source:
  dataset: PMC-Patients
  record: 8684064-1
  pmid: "34920754"
  license: CC BY-NC-SA 4.0
  sha256: 486ad4e749b461bb833cba0dea14c6f5c17b0142e9029e3b928f662d4e0dc03a
  decision_point: 1985
authored_by: model
patient:
  age: 40 years
  sex: female
  persona: Articulate, and upset that she was sent home yesterday in the same pain.
opening: My baby is due today, and this pain down my right side is unbearable. Yesterday they told me it was a trapped nerve.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It began three or four days ago at the top of my right shoulder, and quickly took over that whole side.
    spans: [[96, 127], [418, 509], [947, 987]]
  - id: pain
    kind: history
    name: Abdominal pain
    aliases: [shoulder pain, chest pain]
    result: Sharp and shooting, under my right ribs and in the pit of my stomach. It spreads up through my chest to the neck and shoulder, and round to my back. Sometimes a breath makes it worse.
    spans: [[307, 610]]
  - id: obstetric
    kind: history
    name: Obstetric history
    aliases: [current pregnancy]
    result: It's my first pregnancy and I am 40 weeks. All went well until this. Last week they started a pessary to ripen my cervix, because of my age.
    spans: [[14, 305], [991, 1003]]
  - id: headache
    kind: history
    name: Headache
    result: No, my head is all right.
    added: true
  - id: vision
    kind: history
    name: Visual disturbance
    result: No flashing lights or blurring.
    added: true
  - id: movements
    kind: history
    name: Fetal movements
    result: The baby is kicking as much as ever.
    added: true
  - id: bleeding
    kind: history
    name: Vaginal bleeding or discharge
    result: No blood, and my waters haven't gone.
    added: true
  - id: vomiting
    kind: history
    name: Nausea or vomiting
    result: A bit queasy with the pain, but I haven't been sick.
    added: true
  - id: fever
    kind: history
    name: Fever or chills
    result: No, none.
    added: true
  - id: breathlessness
    kind: history
    name: Shortness of breath
    result: It hurts to take a deep breath, but I'm not short of air.
    added: true
  - id: urinary
    kind: history
    name: Urinary symptoms
    result: It doesn't burn, and I am going as much as usual.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: I once had a trapped nerve. My blood pressure has always been normal, even yesterday.
    spans: [[649, 795]]
    added: true
  - id: medications
    kind: history
    name: Current medications
    result: Pregnancy vitamins, and paracetamol, which does nothing.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: I have none.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Blood pressure 157/101 mmHg, and 164/112 mmHg when repeated. The pulse runs between 110 and 140/min. Oxygen saturation 98% on air.
    spans: [[1041, 1187]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Tender below the right ribs, with no guarding or rebound. No liver edge is felt above the pregnant uterus.
    spans: [[1237, 1393]]
  - id: uterus
    kind: exam
    name: Obstetric examination
    aliases: [uterus, uterine palpation]
    result: The uterus is of term size, soft and not tender. The head presents.
    added: true
  - id: back
    kind: exam
    name: Back examination
    aliases: [shoulder examination]
    result: The whole right side is tender, from the neck down to the loin.
    spans: [[1395, 1473]]
  - id: reflexes
    kind: exam
    name: Reflexes
    result: Brisk (3+) on both sides, without clonus.
    spans: [[1475, 1523]]
  - id: fetal-heart
    kind: exam
    name: Fetal heart rate
    result: Normal.
    spans: [[1525, 1556]]
  - id: chest
    kind: exam
    name: Chest examination
    result: Air entry is equal, with no crackles or rub.
    added: true
  - id: ctg
    kind: test
    name: Cardiotocography
    result: Normal baseline and variability, with no decelerations.
    spans: [[1525, 1556]]
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin 105 g/L. Platelets 156,000/µL. The white count is normal.
    spans: [[1594, 1634], [1748, 1865]]
  - id: liver
    kind: test
    name: Liver function tests
    result: ALT 193 U/L and AST 111 U/L.
    spans: [[1640, 1716]]
  - id: urate
    kind: test
    name: Uric acid
    result: 429 µmol/L.
    spans: [[1726, 1739]]
  - id: ldh
    kind: test
    name: Lactate dehydrogenase
    result: Normal.
    spans: [[1784, 1865]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Creatinine is normal.
    spans: [[1772, 1865]]
  - id: clotting
    kind: test
    name: Coagulation screen
    result: Normal.
    spans: [[1817, 1865]]
  - id: urinalysis
    kind: test
    name: Urinalysis
    aliases: [urine protein]
    result: Protein 2+. No nitrites, leucocytes or blood.
    added: true
  - id: glucose
    kind: test
    name: Blood glucose
    result: 4.9 mmol/L.
    added: true
  - id: lipase
    kind: test
    name: Lipase
    result: Not raised.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus tachycardia, and otherwise normal.
    spans: [[1867, 1984]]
  - id: ultrasound
    kind: test
    name: Abdominal ultrasound
    aliases: [liver ultrasound]
    result: A large crescent of mixed echoes lies between the right lobe of the liver and its capsule. There is no free fluid. The gallbladder is thin-walled, without stones.
    added: true
