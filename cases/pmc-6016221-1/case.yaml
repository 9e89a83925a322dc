# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6016221-1
specialty: dermatology
setting: hospital ward
source:
  dataset: PMC-Patients
  record: 6016221-1
  pmid: "29991947"
  license: CC BY-NC-SA 4.0
  sha256: d0c57db25138097fae2c590af339c9617fdfbccf3c8d35f1ef0b4c53030bf1c2
  decision_point: 3379
authored_by: model
patient:
  age: 32 years
  sex: female
  persona: Speaks flatly and briefly, but answers what she is asked.
opening: This rash is all over me and I keep burning up. I've been in here for days and it's no better.
findings:
  - id: onset
    kind: history
    name: Onset and course
    aliases: [rash]
    result: It started on my arms, two days before I came in. Then my face, my chest, my thighs.
    spans: [[182, 333]]
  - id: itch
    kind: history
    name: Itching
    result: Sometimes it itches.
    spans: [[345, 368]]
  - id: fever
    kind: history
    name: Fever or chills
    result: I get chills. The fevers are getting worse.
    spans: [[389, 404], [2368, 2391]]
  - id: medications
    kind: history
    name: Current medications
    result: Clozapine was new, 10 days before I came in. Lithium and benztropine for years. They've stopped them all in here. I got antibiotics after the rash, and Benadryl.
    spans: [[419, 453], [1524, 1829]]
  - id: past-history
    kind: history
    name: Past medical history
    result: Schizophrenia and bipolar. A hepatitis C test was positive once.
    spans: [[65, 131]]
  - id: allergies
    kind: history
    name: Allergies
    result: Never had any.
    added: true
  - id: mouth
    kind: history
    name: Mouth ulcers or sore throat
    result: No. I can swallow fine.
    added: true
  - id: chest-pain
    kind: history
    name: Chest pain
    result: No pain there.
    added: true
  - id: breathlessness
    kind: history
    name: Shortness of breath
    result: My breathing is fine.
    added: true
  - id: urinary
    kind: history
    name: Urinary symptoms
    result: No. It doesn't sting.
    added: true
  - id: travel
    kind: history
    name: Recent travel
    result: No. I was in the mental health unit.
    spans: [[142, 175]]
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: 'On admission: temperature 38.1 °C, pulse 113/min, blood pressure 96/63 mmHg. Temperature and pulse have both climbed since.'
    spans: [[489, 556], [2376, 2419]]
  - id: skin
    kind: exam
    name: Skin examination
    result: Macules and papules that do not blanch cover everything but the lower legs. The face is a little puffy. There are no blisters, pustules or peeling.
    spans: [[577, 725]]
    added: true
  - id: mucosa
    kind: exam
    name: Mouth examination
    aliases: [mucous membranes]
    result: The mucous membranes are spared.
    spans: [[662, 694]]
  - id: neurology
    kind: exam
    name: Neurological examination
    result: Alert, with a supple neck. No rigidity, tremor or clonus.
    added: true
  - id: nodes
    kind: exam
    name: Lymph node examination
    result: A few small, mobile nodes in the neck.
    added: true
  - id: heart
    kind: exam
    name: Heart examination
    result: Rapid and regular, without a murmur.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: White cells have risen from 6.9 to 26.5 × 10³/µL since admission, and eosinophils from 10% to 14%. On admission, haemoglobin was 10.6 g/dL and platelets 196 × 10³/µL.
    spans: [[761, 858], [2345, 2359], [2634, 2647]]
  - id: liver
    kind: test
    name: Liver function tests
    result: 'On admission: ALT 125 U/L, AST 81 U/L, alkaline phosphatase 155 U/L. They have gone on rising.'
    spans: [[910, 1018], [2421, 2452]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Creatinine and electrolytes are normal.
    added: true
  - id: troponin
    kind: test
    name: Troponin
    result: Not raised.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus tachycardia, with normal ST segments and QT interval.
    added: true
  - id: ck
    kind: test
    name: Creatine kinase
    result: Normal.
    added: true
  - id: blood-cultures
    kind: test
    name: Blood cultures
    result: The first set grew a coagulase-negative staphylococcus. A second set grew nothing.
    spans: [[1890, 2114]]
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: Leucocyte esterase is moderately positive. Microscopy finds white cells, squames and scanty bacteria.
    spans: [[1068, 1174]]
  - id: urine-culture
    kind: test
    name: Urine culture
    result: Mixed flora only.
    spans: [[1948, 1980]]
  - id: hepatitis
    kind: test
    name: Hepatitis C tests
    aliases: [hepatitis serology]
    result: Antibody positive, PCR negative.
    spans: [[1033, 1071], [1831, 1888]]
  - id: herpesviruses
    kind: test
    name: EBV and HHV-6 tests
    result: Negative for EBV, HHV-6 and HHV-7.
    spans: [[3318, 3378]]
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: A small effusion on the left.
    spans: [[1206, 1267]]
  - id: ultrasound
    kind: test
    name: Abdominal ultrasound
    result: No sign of gallbladder inflammation.
    spans: [[2460, 2545]]
  - id: echo
    kind: test
    name: Echocardiogram
    result: Normal.
    spans: [[2649, 2731]]
  - id: ct
    kind: test
    name: CT abdomen and pelvis
    result: Enlarged nodes at the porta hepatis, a thickened colon, gallstones and traces of pleural fluid.
    spans: [[2733, 2916]]
