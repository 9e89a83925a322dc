# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6029729-1
specialty: emergency medicine
setting: outpatient department of a rural hospital
source:
  dataset: PMC-Patients
  record: 6029729-1
  pmid: "29974027"
  license: CC BY-NC-SA 4.0
  sha256: c3541fc3c7ade17c597d98e13f46f8a3bbd0fda7aa5e4c4b5071f6f7c6b9a3ee
  decision_point: 1339
authored_by: model
patient:
  age: 58 years
  sex: female
  persona: Hoarse and hard to understand. She gets her answers out a few words at a time.
opening: My face... my lips... all swollen. Hard to talk.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It began 11 hours ago.
    spans: [[213, 232]]
  - id: swallowing
    kind: history
    name: Difficulty swallowing
    result: I can't swallow. Not even my spit.
    spans: [[244, 264], [496, 528]]
  - id: breathing
    kind: history
    name: Breathing and voice
    aliases: [shortness of breath, noisy breathing, hoarseness]
    result: My breath is noisy. And my voice has gone rough.
    spans: [[270, 301]]
  - id: itch
    kind: history
    name: Itch or rash
    result: No itching. No hives, no rash.
    spans: [[303, 354]]
  - id: previous
    kind: history
    name: Previous episodes
    result: Never before.
    spans: [[755, 792]]
  - id: medications
    kind: history
    name: Current medications
    result: It's on my card. Metformin 500 mg twice a day. Glibenclamide 5 mg, hydrochlorothiazide 50 mg and enalapril 5 mg, once a day. The same for four years. No aspirin or painkillers.
    spans: [[655, 729], [794, 1071]]
  - id: past-history
    kind: history
    name: Past medical history
    result: Blood pressure and diabetes, four years. Nothing else.
    spans: [[25, 69], [1073, 1127]]
  - id: allergies
    kind: history
    name: Allergies
    result: None. No asthma or hay fever either.
    spans: [[645, 650]]
    added: true
  - id: cough
    kind: history
    name: Cough
    result: No. The tablets never made me cough.
    spans: [[620, 643]]
  - id: smoking
    kind: history
    name: Smoking
    result: Never.
    spans: [[561, 582]]
  - id: exposures
    kind: history
    name: New foods or insect stings
    result: Ate what I always eat. Nothing stung me.
    added: true
  - id: family
    kind: history
    name: Family history
    result: No one in my family swells up.
    added: true
  - id: teeth
    kind: history
    name: Toothache
    result: My teeth are fine.
    added: true
  - id: fever
    kind: history
    name: Fever or chills
    result: No fever.
    added: true
  - id: abdominal-pain
    kind: history
    name: Abdominal pain
    result: None. No vomiting.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Pulse 75/min, blood pressure 140/72 mmHg, 26 breaths/min. No oximeter is to hand.
    spans: [[1145, 1295]]
  - id: airway
    kind: exam
    name: Mouth and airway examination
    aliases: [face examination]
    result: Both lips and the face are swollen. The tongue is so large and firm that it sits between her teeth, and she cannot close her mouth. She is drooling and hoarse, with stridor.
    spans: [[157, 212], [270, 292], [356, 543]]
  - id: skin
    kind: exam
    name: Skin examination
    result: No weals or rash.
    spans: [[334, 354]]
  - id: chest
    kind: exam
    name: Chest examination
    result: The lungs are clear.
    spans: [[1297, 1338]]
  - id: neck
    kind: exam
    name: Neck examination
    result: The floor of the mouth and the neck are soft and not tender, and the veins are flat.
    added: true
  - id: glucose
    kind: test
    name: Blood glucose
    result: 7.8 mmol/L.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Normal, the eosinophils included.
    added: true
  - id: c4
    kind: test
    name: Complement C4
    result: Normal.
    added: true
