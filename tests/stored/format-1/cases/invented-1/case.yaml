format: 1
id: invented-1
specialty: infectious disease
setting: emergency department
source:
  dataset: Invented
  record: "1"
  license: MIT
  decision_point: 500
authored_by: model
patient:
  age: 19 years
  sex: male
  persona: Drowsy.
opening: My head is pounding and I feel dreadful.
findings:
  - id: onset
    kind: history
    name: Onset and course
    aliases: [time course]
    result: It began last night and is getting worse.
    spans: [[0, 40]]
  - id: contacts
    kind: history
    name: Sick contacts
    result: A flatmate went into hospital on Monday.
    added: true
  - id: travel
    kind: history
    name: Recent travel
    result: I have not left the city this year.
    added: true
  - id: medications
    kind: history
    name: Current medications
    result: I take nothing.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: None that I know of.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: I have always been well.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Pulse 104/min, blood pressure 84/50 mmHg, 20 breaths/min, 38.9 °C, SpO2 97% on air.
    added: true
  - id: neck
    kind: exam
    name: Neck stiffness
    result: He cannot bring his chin to his chest.
    added: true
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Soft and not tender.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: White cells 19 × 10^9/L.
    added: true
  - id: ct-head
    kind: test
    name: CT head
    result: No bleed and no mass.
    added: true
  - id: csf
    kind: test
    name: Lumbar puncture
    result: Cloudy fluid, 2,400 neutrophils/µL, and little glucose.
    added: true
  - id: cultures
    kind: test
    name: Blood cultures
    result: Gram-negative diplococci in both bottles.
    added: true
