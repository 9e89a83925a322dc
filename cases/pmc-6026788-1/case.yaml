# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6026788-1
specialty: emergency medicine
setting: emergency department
source:
  dataset: PMC-Patients
  record: 6026788-1
  pmid: "29910344"
  license: CC BY-NC-SA 4.0
  sha256: c9715f05d79b9eff21e7b6b47eb2a46669e62f1879198cb2d0a408b591ae3c56
  decision_point: 1302
authored_by: model
patient:
  age: 35 years
  sex: female
  persona: Very fit and stoical. She does not volunteer what she did at the weekend.
opening: The whole front of my belly is sore and puffed up, and after two days it is no better.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It came on about a day after a sports event, and got worse. That event was three days ago.
    spans: [[183, 287], [844, 877]]
  - id: pain
    kind: history
    name: Abdominal pain
    result: It feels as if it is in the muscles, which are swollen. Sitting up is agony.
    spans: [[879, 926]]
    added: true
  - id: exercise
    kind: history
    name: Recent exercise
    result: 'I did an extreme fitness contest: five workouts over two days. I have trained four or five times a week for five years.'
    spans: [[244, 333], [363, 454]]
  - id: medications
    kind: history
    name: Current medications
    result: My doctor gave me tenoxicam for this, and told me to rest and drink plenty.
    spans: [[735, 842]]
  - id: urine
    kind: history
    name: Urinary symptoms
    result: It has been darker than usual, like tea. I am passing a normal amount, and it does not sting.
    added: true
  - id: vomiting
    kind: history
    name: Nausea or vomiting
    result: Neither, and I am eating well.
    added: true
  - id: bowels
    kind: history
    name: Bowel habit
    result: The same as always.
    added: true
  - id: fever
    kind: history
    name: Fever or chills
    result: I have not felt feverish.
    added: true
  - id: injury
    kind: history
    name: Recent injury
    result: I didn't fall, and nothing hit me.
    added: true
  - id: periods
    kind: history
    name: Last menstrual period
    result: Two weeks ago, on time.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: I have no illnesses.
    spans: [[138, 172]]
  - id: allergies
    kind: history
    name: Allergies
    result: No.
    added: true
  - id: drugs
    kind: history
    name: Alcohol and recreational drugs
    result: I hardly drink, and I take no steroids or stimulants.
    added: true
  - id: family
    kind: history
    name: Family history
    result: No muscle problems in any of us.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Pulse 72/min, blood pressure 118/72 mmHg, 14 breaths/min, 36.8 °C. Weight 60.5 kg.
    spans: [[22, 41]]
    added: true
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: The rectus muscles are swollen and tender, more so when she lifts her head. No rebound, and no mass.
    spans: [[879, 907]]
    added: true
  - id: limbs
    kind: exam
    name: Limb examination
    result: The muscle compartments are soft, with normal power, sensation and pulses.
    added: true
  - id: ck
    kind: test
    name: Creatine kinase
    result: 77,590 U/L. It was 43,322 U/L on the day after the contest.
    spans: [[593, 673], [982, 1038]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Sodium, potassium, urea and creatinine are all normal.
    spans: [[1049, 1157]]
  - id: liver
    kind: test
    name: Liver function tests
    result: AST 477 U/L and ALT 74 U/L, both raised.
    spans: [[1178, 1300]]
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: The dipstick is positive for blood, but microscopy finds no red cells.
    added: true
  - id: pregnancy-test
    kind: test
    name: Pregnancy test
    result: Negative.
    added: true
  - id: lipase
    kind: test
    name: Lipase
    result: Not raised.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus rhythm, with normal T waves and intervals.
    added: true
  - id: ultrasound
    kind: test
    name: Abdominal ultrasound
    result: The rectus muscles are oedematous, with no collection. The liver, gallbladder and appendix look normal.
    added: true
