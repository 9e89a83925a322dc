# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-4470
specialty: vascular surgery
setting: urgent assessment unit
source:
  dataset: MedChain
  record: "4470"
  license: CC BY-NC
  sha256: 08e265d939f461354afee730ed4bcfd89815aab20bbf3f6da84126fd4481bb4a
  decision_point: 1111
authored_by: model
patient:
  age: 32 years
  sex: female
  persona: Short of sleep and anxious to get back to her newborn. Inclined to play things down.
opening: It's probably nothing, but my left leg has felt tight and full for a couple of days.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: I first noticed it 2 days ago, the day after my caesarean.
    spans: [[56, 78]]
  - id: leg
    kind: history
    name: Leg pain or swelling
    result: It's only the left one. It feels stuffed, as if it were too full, but I wouldn't call it pain. It isn't hot or bruised.
    spans: [[72, 95]]
  - id: breathlessness
    kind: history
    name: Shortness of breath
    result: No, I'm not puffed or wheezy.
    spans: [[96, 102]]
  - id: chest-pain
    kind: history
    name: Chest pain
    result: None, and no tightness.
    spans: [[103, 109]]
  - id: haemoptysis
    kind: history
    name: Cough or coughing up blood
    result: I haven't coughed at all, thank goodness, with these stitches.
    added: true
  - id: headache
    kind: history
    name: Headache or dizziness
    result: Neither.
    spans: [[110, 116]]
  - id: fever
    kind: history
    name: Fever or chills
    result: The midwives keep checking, and it's always normal.
    added: true
  - id: injury
    kind: history
    name: Injury
    result: I haven't knocked it or twisted it.
    spans: [[262, 265]]
  - id: mobility
    kind: history
    name: Recent immobility or travel
    result: I've barely been out of bed since the operation, only to the toilet. I haven't travelled.
    added: true
  - id: obstetric
    kind: history
    name: Obstetric history
    aliases: [recent surgery, could you be pregnant]
    result: I had a baby by caesarean 3 days ago. I had a caesarean 9 years ago as well.
    spans: [[213, 226]]
  - id: bleeding
    kind: history
    name: Vaginal bleeding
    result: Like a light period, and less each day. They said that I lost very little at the birth.
    added: true
  - id: breastfeeding
    kind: history
    name: Breastfeeding
    result: Yes, I'm feeding her myself, and I'd like to carry on.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: Just my two caesareans, the last one 3 days ago. No blood pressure, heart trouble or diabetes.
    spans: [[213, 246]]
  - id: clots
    kind: history
    name: Previous blood clots or bleeding disorder
    result: I've never had a clot, and I don't bleed or bruise easily.
    added: true
  - id: family
    kind: history
    name: Family history
    result: No one in the family has had clots, as far as I know.
    added: true
  - id: medications
    kind: history
    name: Current medications
    result: Paracetamol for the wound. I haven't been having any injections.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: None, to medicines or food.
    spans: [[270, 279]]
  - id: vitals
    kind: exam
    name: Vital signs
    result: Pulse 88/min, blood pressure 118/79 mmHg, respiratory rate 20/min, temperature 36.5 °C.
    spans: [[564, 601]]
  - id: saturation
    kind: exam
    name: Oxygen saturation
    result: 98% on air.
    added: true
  - id: legs
    kind: exam
    name: Leg examination
    result: Neither leg has oedema, and the left is not warm or bruised. Power and tone are normal.
    spans: [[79, 89], [486, 503]]
  - id: pulses
    kind: exam
    name: Peripheral pulses
    result: Both feet are pink, with strong pulses.
    added: true
  - id: chest
    kind: exam
    name: Chest examination
    result: Clear on both sides. The lips are not blue.
    spans: [[331, 336], [346, 364]]
  - id: heart
    kind: exam
    name: Heart examination
    result: Regular, with rather quiet sounds and no murmur. The heart is not enlarged.
    spans: [[365, 402]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    aliases: [wound examination]
    result: A vertical wound of about 10 cm in the lower abdomen is dry, with no redness or swelling. No tenderness or mass.
    spans: [[408, 448]]
  - id: duplex
    kind: test
    name: Venous duplex ultrasound of the legs
    result: One muscular vein in the left calf is filled with echogenic material and does not compress. The popliteal, femoral and iliac veins are open, as are the veins of the right leg.
    spans: [[130, 160]]
    added: true
  - id: d-dimer
    kind: test
    name: D-dimer
    result: Raised, as is usual so soon after a birth and an operation.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin 112 g/L. White cells and platelets are normal.
    added: true
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Creatinine and electrolytes are normal.
    added: true
  - id: clotting
    kind: test
    name: Coagulation screen
    result: Prothrombin time and APTT are normal.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus rhythm, with no sign of right heart strain.
    added: true
