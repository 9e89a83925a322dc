# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6017127-1
specialty: dermatology
setting: emergency department
source:
  dataset: PMC-Patients
  record: 6017127-1
  pmid: "29946501"
  license: CC BY-NC-SA 4.0
  sha256: 40820b0175a9b9c15c10e84ddd854ee5fc6c216431b7fdcf35a0b04c411f85db
  decision_point: 1304
authored_by: model
patient:
  age: 57 years
  sex: female
  persona: Worn out from scratching, and fed up with being given antibiotics.
opening: I am coming out in big blisters all over, and they just keep spreading.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It began four weeks ago, mostly on my legs, and it has crept on ever since.
    spans: [[102, 191], [385, 413]]
  - id: itch
    kind: history
    name: Itch and pain
    result: They itch and they hurt. Some of them have burst.
    spans: [[686, 753]]
  - id: treatment-so-far
    kind: history
    name: Treatment so far
    aliases: [recent antibiotics]
    result: My own doctor called it cellulitis and gave me doxycycline and co-trimoxazole. That was after the blisters began. I finished both, and they did nothing.
    spans: [[193, 473]]
  - id: medications
    kind: history
    name: Current medications
    result: Nothing regular, and I had started nothing new before the rash.
    added: true
  - id: mouth
    kind: history
    name: Mouth or eye soreness
    result: No. I can eat and see as usual.
    added: true
  - id: fever
    kind: history
    name: Fever or chills
    result: I have had neither.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: No skin trouble before this, and no diabetes or stroke.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: None that I have come across.
    added: true
  - id: exposures
    kind: history
    name: New products or exposures
    result: No new soaps, creams or plants, and nobody at home has a rash.
    added: true
  - id: bowels
    kind: history
    name: Bowel habit
    result: Regular. Bread has never upset me.
    added: true
  - id: weight
    kind: history
    name: Weight loss
    result: My weight is steady.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: No fever. Pulse 84/min, blood pressure 132/78 mmHg, 16 breaths/min.
    spans: [[755, 779]]
    added: true
  - id: skin
    kind: exam
    name: Skin examination
    result: Tight blisters, 1.5 to 2 cm across, on reddened skin over the face, neck, trunk and all the limbs. Some have broken.
    spans: [[502, 718]]
  - id: nikolsky
    kind: exam
    name: Nikolsky sign
    result: 'Negative: the skin beside a blister does not slide off when rubbed.'
    added: true
  - id: mucosa
    kind: exam
    name: Mouth examination
    result: No erosions on the lips, gums or palate.
    added: true
  - id: nodes
    kind: exam
    name: Lymph node examination
    result: None is enlarged.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: The white cell count is not raised.
    spans: [[784, 804]]
  - id: crp
    kind: test
    name: C-reactive protein
    result: 97.8 mg/L, which is high.
    spans: [[810, 854]]
  - id: swab
    kind: test
    name: Wound swab culture
    result: Skin commensals only.
    added: true
  - id: biopsy
    kind: test
    name: Skin biopsy
    result: A first sample was inconclusive. In a second, the split lies beneath the epidermis and holds eosinophils and neutrophils. The dermis is very swollen, with eosinophils and lymphocytes.
    spans: [[856, 1148]]
  - id: dif
    kind: test
    name: Direct immunofluorescence
    result: IgG and C3 lie in an unbroken line where the epidermis meets the dermis.
    spans: [[1150, 1303]]
  - id: electrolytes
    kind: test
    name: Urea and electrolytes
    result: Creatinine, urea, sodium, potassium and glucose are normal.
    added: true
