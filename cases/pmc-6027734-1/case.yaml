# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6027734-1
specialty: respiratory medicine
setting: emergency department
source:
  dataset: PMC-Patients
  record: 6027734-1
  pmid: "29961427"
  license: CC BY-NC-SA 4.0
  sha256: 23a62c7b318488cf31059a38d45ae1f58a8bece148a15c130aadb25e9d639dcd
  decision_point: 2537
authored_by: model
patient:
  age: 23 years
  sex: male
  persona: Quiet. He holds his right side, and plays the pain down.
opening: The right side of my chest has hurt since last night, and in the past hour it has got much worse.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: I was fine until yesterday evening. It has been there ever since, and it flared up an hour ago.
    spans: [[91, 168], [208, 240]]
  - id: pain
    kind: history
    name: Chest pain
    result: It is a stabbing tightness that goes up into my right shoulder. A deep breath or any movement makes it worse. Leaning forward or lying down eases it.
    spans: [[293, 543]]
  - id: cough
    kind: history
    name: Cough
    result: A dry one, with no blood.
    spans: [[555, 596]]
  - id: breathlessness
    kind: history
    name: Shortness of breath or palpitations
    result: No, my breathing is all right, and my heart isn't racing.
    spans: [[638, 678]]
  - id: injury
    kind: history
    name: Recent injury
    result: I haven't hurt myself.
    spans: [[608, 636]]
  - id: previous
    kind: history
    name: Previous episodes
    aliases: [has this happened before]
    result: Something like it happened 4 years ago. Nothing was found, and it went away.
    spans: [[1675, 1817]]
  - id: past-history
    kind: history
    name: Past medical history
    result: I have never been in hospital or had an operation, and I have never had tuberculosis.
    spans: [[751, 788], [1174, 1219], [1300, 1368]]
  - id: family
    kind: history
    name: Family history
    result: Nobody in the family bleeds easily, and nor do I.
    spans: [[1508, 1568]]
  - id: smoking
    kind: history
    name: Smoking
    result: Between 8 and 10 cigarettes a day, for 10 years.
    spans: [[1582, 1634]]
  - id: work
    kind: history
    name: Occupation
    result: I work in an office.
    spans: [[1636, 1659]]
  - id: fever
    kind: history
    name: Fever or chills
    result: No, and I haven't had a cold lately.
    added: true
  - id: travel
    kind: history
    name: Recent travel or immobility
    result: I haven't been anywhere, or laid up.
    added: true
  - id: medications
    kind: history
    name: Current medications
    result: I'm not on anything.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: Not to anything.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Pulse 96/min, blood pressure 115/74 mmHg, 22 to 26 breaths/min, SpO2 97%, 36.7 °C.
    spans: [[1934, 2112]]
  - id: general
    kind: exam
    name: General appearance
    result: A tall, thin young man who is alert but in pain.
    spans: [[680, 700], [1856, 1932]]
  - id: chest
    kind: exam
    name: Chest examination
    result: Slightly tender over the right lower ribs, towards the back. The breath sounds and the percussion note seem normal.
    spans: [[2144, 2291]]
  - id: heart
    kind: exam
    name: Heart examination
    result: Normal sounds, with no rub.
    added: true
  - id: legs
    kind: exam
    name: Leg examination
    result: The calves are soft and equal.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus rhythm, and a normal axis.
    spans: [[2293, 2354]]
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: The right lung has fallen away from the chest wall by about 30%, leaving a visible edge with no markings beyond it. A little fluid lies at the base.
    spans: [[2424, 2536]]
  - id: troponin
    kind: test
    name: Troponin
    result: Not detected.
    added: true
  - id: d-dimer
    kind: test
    name: D-dimer
    result: Below the cut-off.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin, white cells and platelets are in range.
    added: true
