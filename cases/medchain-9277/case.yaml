# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-9277
specialty: urology
setting: emergency department
source:
  dataset: MedChain
  record: "9277"
  license: CC BY-NC
  sha256: 8b325f4badcd5fc780592916b9e379b74b43f2a74c61aff6298ae0035c3a5732
  decision_point: 1025
authored_by: model
patient:
  age: 42 years
  sex: female
  persona: Drained after two bad nights. Hopes to be given some tablets and sent home, as she was before.
opening: The ache in my right side is back, worse than it's ever been, and this time I feel really ill with it.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It first came about three years ago, and it has come and gone since. This bout began two days ago.
    spans: [[27, 44]]
  - id: pain
    kind: history
    name: Flank pain
    aliases: [back pain, abdominal pain]
    result: It's round in the right side of my back, at the waist. A tight, bursting kind of ache.
    spans: [[64, 72]]
  - id: episodes
    kind: history
    name: Previous episodes
    result: The first time, they gave me antibiotics and something for the symptoms, and it settled. There was no fever then. I've had no proper treatment in the three years since.
    spans: [[73, 122]]
  - id: fever
    kind: history
    name: Fever or chills
    result: Yes, for these two days I've been shivering with cold and then burning up.
    spans: [[123, 143]]
  - id: urinary
    kind: history
    name: Urinary symptoms
    result: I'm passing water much as usual.
    spans: [[220, 225]]
  - id: bowels
    kind: history
    name: Bowel habit
    result: They're all right.
    spans: [[220, 225]]
  - id: vomiting
    kind: history
    name: Nausea or vomiting
    result: I can't face food, but I haven't been sick.
    spans: [[216, 219]]
    added: true
  - id: periods
    kind: history
    name: Last menstrual period
    result: It finished last week, and it was normal. There's no discharge.
    added: true
  - id: cough
    kind: history
    name: Cough or shortness of breath
    result: No, nothing on my chest.
    added: true
  - id: leg-symptoms
    kind: history
    name: Leg pain or numbness
    result: It doesn't go down my leg, and bending makes no difference.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: I've never been told I have kidney or heart disease, and I've not had TB or hepatitis.
    spans: [[237, 254]]
  - id: medications
    kind: history
    name: Current medications
    result: I took two paracetamol a couple of hours ago. Nothing regular.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: None, to drugs or foods.
    spans: [[273, 283]]
  - id: family
    kind: history
    name: Family history
    result: There's nothing that runs in my family.
    spans: [[255, 263]]
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 37.0 °C, pulse 82/min, blood pressure 100/70 mmHg, respiratory rate 20/min.
    spans: [[303, 340]]
  - id: general
    kind: exam
    name: General appearance
    result: She walked in, is alert and answers clearly. No jaundice.
    spans: [[341, 377], [668, 679]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: No tenderness, rebound or mass at the front, and Murphy's sign is negative. Bowel sounds are normal. A tap over the right kidney is painful.
    spans: [[580, 648]]
  - id: loin
    kind: exam
    name: Renal angle tenderness
    result: Present on the right.
    spans: [[639, 648]]
  - id: chest
    kind: exam
    name: Chest examination
    result: Resonant and clear, with no pleural rub.
    spans: [[533, 560]]
  - id: heart
    kind: exam
    name: Heart examination
    result: A regular rhythm, without murmurs.
    spans: [[509, 526]]
  - id: spine
    kind: exam
    name: Spine examination
    result: The lumbar spine moves freely and is not tender. Straight leg raising is full.
    added: true
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: Leucocytes 3+, nitrite positive, blood 2+.
    added: true
  - id: urine-culture
    kind: test
    name: Urine culture
    result: Gram-negative rods are seen on microscopy. The culture is not yet ready.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: White cells 14.6 × 10^9/L, mostly neutrophils. Haemoglobin and platelets are normal.
    added: true
  - id: crp
    kind: test
    name: C-reactive protein
    result: 118 mg/L.
    added: true
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Creatinine is at the top of the normal range. Potassium is normal.
    added: true
  - id: liver
    kind: test
    name: Liver function tests
    result: Normal.
    added: true
  - id: blood-cultures
    kind: test
    name: Blood cultures
    result: Taken, but not yet reported.
    added: true
  - id: lactate
    kind: test
    name: Lactate
    result: 1.4 mmol/L.
    added: true
  - id: pregnancy-test
    kind: test
    name: Pregnancy test
    result: Negative.
    added: true
  - id: ultrasound
    kind: test
    name: Renal ultrasound
    aliases: [abdominal ultrasound]
    result: A bright focus with an acoustic shadow sits in the upper part of the right ureter. The pelvis and calyces of that kidney are dilated.
    spans: [[717, 738]]
  - id: ct
    kind: test
    name: CT of the kidneys, ureters and bladder
    aliases: [CT abdomen]
    result: A calcified body is lodged in the upper right ureter, with hydronephrosis above it. The fascia around the right kidney is inflamed.
    spans: [[995, 1024]]
