# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6029438-1
specialty: cardiology
setting: emergency department
source:
  dataset: PMC-Patients
  record: 6029438-1
  pmid: "30018828"
  license: CC BY-NC-SA 4.0
  sha256: 894876c0cd3cdfe40b532afa5a4197722b29566010f72fbde1efd49592f9b4a8
  decision_point: 1476
authored_by: model
patient:
  age: 62 years
  sex: male
  persona: Matter-of-fact. He has been through a lot of hospital treatment, and thought it was behind him.
opening: I get more out of breath every day, and my chest aches.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It has been building for 2 weeks.
    spans: [[33, 63]]
  - id: chest-pain
    kind: history
    name: Chest pain
    result: A dull fullness in the middle. It doesn't spread, and it isn't brought on by walking.
    spans: [[64, 78]]
    added: true
  - id: breathlessness
    kind: history
    name: Shortness of breath
    result: At first it was only on the stairs. Now I sleep propped up.
    spans: [[44, 63]]
    added: true
  - id: palpitations
    kind: history
    name: Palpitations
    result: My heart has been fluttering since yesterday.
    added: true
  - id: cough
    kind: history
    name: Cough
    result: Hardly any, and no phlegm.
    added: true
  - id: fever
    kind: history
    name: Fever or chills
    result: No fevers or sweats.
    added: true
  - id: fainting
    kind: history
    name: Fainting
    result: I get light-headed when I stand, but I haven't gone down.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: I had an aggressive bladder cancer. After chemotherapy they took the bladder out, and found none left. I also once had a clot on the lung.
    spans: [[87, 287], [918, 949]]
  - id: medications
    kind: history
    name: Current medications
    result: Warfarin, because of the clot that I had.
    spans: [[902, 949]]
  - id: allergies
    kind: history
    name: Allergies
    result: I have none.
    added: true
  - id: smoking
    kind: history
    name: Smoking
    result: I gave up when they found the cancer.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Pulse 136/min and irregular, blood pressure 122/74 mmHg, 18 breaths/min, SpO2 98% on air. No fever.
    spans: [[305, 460], [489, 527]]
  - id: heart
    kind: exam
    name: Heart examination
    result: The sounds are faint and distant, and the rhythm is completely irregular.
    spans: [[462, 527]]
  - id: jvp
    kind: exam
    name: Jugular venous pressure
    result: The neck veins are full, and rise further as he breathes in.
    spans: [[529, 605]]
  - id: paradox
    kind: exam
    name: Pulsus paradoxus
    result: Not found.
    spans: [[616, 649]]
  - id: chest
    kind: exam
    name: Chest examination
    result: Crackles at both bases.
    spans: [[724, 776]]
  - id: legs
    kind: exam
    name: Leg examination
    result: Slight swelling of both ankles. The calves are not tender.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Fast atrial fibrillation. The height of the QRS complexes alternates from beat to beat.
    spans: [[1008, 1119]]
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: The heart shadow is enlarged.
    spans: [[1121, 1182]]
  - id: echo
    kind: test
    name: Echocardiogram
    result: A large collection of fluid surrounds the heart, and presses the right ventricle in during diastole. Left ventricular contraction is mildly reduced.
    spans: [[1309, 1475]]
  - id: clotting
    kind: test
    name: Coagulation screen
    result: INR 3.6.
    spans: [[857, 900]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Creatinine is 1.42, up from his usual 1.08. The electrolytes are normal.
    spans: [[813, 852], [982, 1006]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: All counts are normal.
    spans: [[952, 1006]]
  - id: troponin
    kind: test
    name: Troponin
    result: Normal.
    added: true
  - id: thyroid
    kind: test
    name: Thyroid function tests
    result: TSH is normal.
    added: true
