# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-7676
specialty: respiratory medicine
setting: medical outpatient clinic
source:
  dataset: MedChain
  record: "7676"
  license: CC BY-NC
  sha256: ff99a625a47cc76355feb10221a9a649432a3accac85587db131490a295f5336
  decision_point: 785
authored_by: model
patient:
  age: 31 years
  sex: male
  persona: Easy-going and talkative. Expects a bottle of cough mixture.
opening: I've had a rotten cough for three days, and I'm bringing up yellow muck. I thought I'd better get it looked at.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: 'I can tell you exactly. It was 3 nights ago: sour stuff suddenly came up into my throat, and I choked and spluttered on it. I''ve been coughing ever since.'
    spans: [[58, 77]]
  - id: cough
    kind: history
    name: Cough and sputum
    result: It comes in bouts, and the phlegm is yellow.
    spans: [[78, 86]]
  - id: reflux
    kind: history
    name: Heartburn or choking
    aliases: [acid reflux, vomiting]
    result: Yes, the night this began. A mouthful of acid came up and went down the wrong way.
    spans: [[61, 72]]
  - id: fever
    kind: history
    name: Fever
    result: I've been feverish, though I never took my temperature. The local clinic gave me some injection or other.
    spans: [[87, 109]]
  - id: haemoptysis
    kind: history
    name: Coughing up blood
    result: No blood, and it doesn't smell foul or anything.
    added: true
  - id: breathlessness
    kind: history
    name: Shortness of breath or wheeze
    result: Not really. I took the stairs up here.
    added: true
  - id: chest-pain
    kind: history
    name: Chest pain
    result: Only a bit sore from all the coughing. Breathing in doesn't hurt.
    added: true
  - id: swallowing
    kind: history
    name: Difficulty swallowing
    result: Never. I'm the fastest eater in the office.
    added: true
  - id: weight
    kind: history
    name: Appetite, weight loss or night sweats
    result: I'm eating and sleeping fine. No sweats, and no weight lost, more's the pity.
    spans: [[174, 180]]
    added: true
  - id: contacts
    kind: history
    name: Sick contacts or travel
    result: Everyone at home and at work is well, and I've not been anywhere.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: Fit as a fiddle. No heart trouble, diabetes or stroke, and I've never had TB or hepatitis.
    spans: [[192, 241]]
  - id: medications
    kind: history
    name: Current medications
    result: Just that one injection at the clinic, and I couldn't tell you what it was. No sleeping tablets or anything regular.
    spans: [[100, 109]]
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: None. I've had penicillin with no bother.
    added: true
  - id: habits
    kind: history
    name: Smoking and alcohol
    result: I don't smoke, and I hadn't been drinking that night. I'd had a huge late supper and gone straight to bed.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 36.0 °C, pulse 63/min, respiratory rate 19/min, blood pressure 120/80 mmHg.
    spans: [[275, 312]]
  - id: saturation
    kind: exam
    name: Oxygen saturation
    result: 97% on air.
    added: true
  - id: general
    kind: exam
    name: General appearance
    result: Alert and in fair spirits, with clear speech and no cyanosis.
    spans: [[350, 355], [592, 605]]
  - id: chest
    kind: exam
    name: Chest examination
    result: The chest is symmetrical. Breath sounds are coarse on both sides, but there are no crackles or wheezes.
    spans: [[418, 443]]
  - id: heart
    kind: exam
    name: Heart examination
    result: Regular, with normal sounds. The neck veins are not distended.
    spans: [[381, 389], [452, 468]]
  - id: mouth
    kind: exam
    name: Mouth and throat examination
    result: Sound teeth and healthy gums. The throat is not inflamed.
    added: true
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: No tenderness, and no enlarged liver or spleen.
    spans: [[488, 518]]
  - id: legs
    kind: exam
    name: Leg examination
    result: No swelling of either leg.
    spans: [[564, 570]]
  - id: neuro
    kind: exam
    name: Neurological examination
    result: Speech is clear. Power and tone are normal in all limbs, and the plantar responses are flexor.
    spans: [[551, 563], [601, 620]]
  - id: ct
    kind: test
    name: CT chest
    result: A patch of inflammatory shadowing in the middle part of the left lung. There is no cavity, effusion or foreign body.
    spans: [[120, 133]]
    added: true
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: Patchy consolidation in the left mid zone. The right lung is clear.
    added: true
  - id: crp
    kind: test
    name: C-reactive protein
    result: 34.30 mg/L, which is raised.
    spans: [[652, 668]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin 119 g/L and lymphocytes 1.02 × 10^9/L, both slightly low.
    spans: [[669, 733]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Urea 4.6 mmol/L. Creatinine and electrolytes are normal.
    added: true
  - id: sputum
    kind: test
    name: Sputum Gram stain and culture
    result: Many neutrophils, with mixed mouth bacteria. No acid-fast bacilli.
    added: true
  - id: viral-swab
    kind: test
    name: Respiratory virus PCR
    result: Negative for influenza and SARS-CoV-2.
    added: true
