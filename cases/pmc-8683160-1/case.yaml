# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-8683160-1
specialty: orthopaedics
setting: emergency department
source:
  dataset: PMC-Patients
  record: 8683160-1
  pmid: "34925927"
  license: CC BY-NC-SA 4.0
  sha256: b92cfafb09cf954e1115d4a6276a2077586946d877d6db7348c13b55da4c06a4
  decision_point: 2004
authored_by: model
patient:
  age: 70 years
  sex: female
  persona: Used to hospitals and slow to complain, but worn out today.
opening: My left knee has been getting bigger and angrier all week, and now I can hardly stand on it.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It began a week ago. The knee is painful, red and swollen, and it is not settling.
    spans: [[230, 288]]
  - id: surgery
    kind: history
    name: Past surgical history
    aliases: [joint replacement, knee replacement]
    result: That knee is an artificial one, and it isn't the only joint I have had replaced.
    spans: [[118, 191]]
  - id: bowels
    kind: history
    name: Diarrhoea
    aliases: [recent illness or infection]
    result: I did have loose motions and a sore stomach, but that had cleared up by the time the knee started.
    spans: [[290, 454]]
  - id: injury
    kind: history
    name: Recent injury
    result: No, I haven't fallen or knocked it.
    spans: [[468, 492]]
  - id: rash
    kind: history
    name: Rash
    result: No, nothing on my skin.
    spans: [[494, 504]]
  - id: travel
    kind: history
    name: Recent travel
    result: I haven't been anywhere.
    spans: [[509, 522]]
  - id: animals
    kind: history
    name: Animal contact
    result: I have no pets, and nothing has bitten or scratched me.
    added: true
  - id: fever
    kind: history
    name: Fever or chills
    result: I have been shivery for the last couple of nights.
    added: true
  - id: eyes
    kind: history
    name: Red or sore eyes
    result: No, my eyes are fine.
    added: true
  - id: urinary
    kind: history
    name: Urinary symptoms
    result: I pass very little these days, but it doesn't sting.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: High blood pressure, and my kidneys have failed. I have never had gout.
    spans: [[68, 105]]
    added: true
  - id: dialysis
    kind: history
    name: Dialysis
    result: Three times a week, through a fistula in my arm. I went yesterday.
    added: true
  - id: medications
    kind: history
    name: Current medications
    result: Amlodipine, and a chalky tablet with meals for the kidneys. No blood thinners, and no antibiotics lately.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: None that I have ever been told of.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Pulse 147/min, blood pressure 101/59 mmHg, respiratory rate 25/min, temperature 100.5 °F, oxygen saturation 100% on air.
    spans: [[582, 758]]
  - id: knee
    kind: exam
    name: Knee examination
    aliases: [joint examination]
    result: The left knee is swollen, with hot red skin over it, and moves through only part of its range.
    spans: [[760, 852]]
  - id: legs
    kind: exam
    name: Calf examination
    result: Both calves are soft and of equal size.
    added: true
  - id: skin
    kind: exam
    name: Skin examination
    result: No wound, ulcer or sinus. The dialysis fistula is not inflamed.
    added: true
  - id: heart
    kind: exam
    name: Heart examination
    result: Fast, with no murmur.
    spans: [[563, 579], [854, 907]]
  - id: chest
    kind: exam
    name: Chest examination
    result: The lungs are clear.
    spans: [[854, 907]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Soft and not tender.
    spans: [[854, 907]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: White cells 14,900/µL. Haemoglobin 15.2 g/dL.
    spans: [[932, 1020]]
  - id: crp
    kind: test
    name: C-reactive protein
    result: 186 mg/L.
    added: true
  - id: esr
    kind: test
    name: ESR
    result: 88 mm/h.
    added: true
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Creatinine 2.3 mg/dL. Sodium and potassium are normal.
    spans: [[1217, 1289]]
  - id: liver
    kind: test
    name: Liver function tests
    result: Bilirubin 0.8 mg/dL, AST 35 U/L, ALT 33 U/L, alkaline phosphatase 124 U/L.
    spans: [[1036, 1202]]
  - id: lactate
    kind: test
    name: Lactate
    result: 2.4 mmol/L.
    added: true
  - id: urate
    kind: test
    name: Uric acid
    result: Within the normal range.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus tachycardia, with no ischaemic change.
    added: true
  - id: blood-cultures
    kind: test
    name: Blood cultures
    result: Two sets are incubating. There is no result yet.
    added: true
  - id: x-ray
    kind: test
    name: Knee X-ray
    result: A total knee replacement is in place on the left. Neither view shows anything else of note.
    spans: [[1291, 1426]]
  - id: aspirate
    kind: test
    name: Joint aspiration
    aliases: [synovial fluid analysis]
    result: Pus is drawn from the knee. The Gram stain shows many white cells and Gram-negative coccobacilli. Culture is awaited.
    spans: [[1817, 2003]]
