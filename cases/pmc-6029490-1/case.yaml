# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6029490-1
specialty: haematology
setting: medical ward
source:
  dataset: PMC-Patients
  record: 6029490-1
  pmid: "30018830"
  license: CC BY-NC-SA 4.0
  sha256: 901ed156e7b2947fe95ecd616774bad54c020ccfe2ad4f1dc7089a76f7eded53
  decision_point: 3508
authored_by: model
patient:
  age: 79 years
  sex: male
  persona: Forgetful and irritable. He does not see why he is in hospital.
opening: They say my blood is low, and it keeps dropping. I feel all right, apart from these bruises.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It showed up on a routine blood test. They have topped me up several times since, and it won't stay up.
    spans: [[259, 295], [1532, 1704]]
  - id: bruising
    kind: history
    name: Bruising or bleeding
    result: They just appeared. I never was a bleeder, not even when I had teeth out.
    added: true
  - id: injury
    kind: history
    name: Falls or injury
    result: Nobody has hit me, and I don't remember falling.
    added: true
  - id: dizziness
    kind: history
    name: Dizziness or shortness of breath
    result: No, neither.
    spans: [[1140, 1241]]
  - id: vomiting
    kind: history
    name: Vomiting or coughing blood
    result: I have not brought up any blood.
    spans: [[1243, 1269]]
  - id: stool
    kind: history
    name: Black or bloody stools
    result: I couldn't say. I don't look.
    spans: [[1286, 1367]]
  - id: pain
    kind: history
    name: Abdominal pain
    result: There is an ache low down on the left.
    spans: [[2020, 2068]]
  - id: past-history
    kind: history
    name: Past medical history
    result: Blood pressure, bad kidneys and a bad chest. And they tell me I have dementia.
    spans: [[23, 160]]
  - id: medications
    kind: history
    name: Current medications
    result: 'One tablet: amlodipine, 10 mg a day.'
    spans: [[704, 802]]
  - id: allergies
    kind: history
    name: Allergies
    result: Not that anyone has told me.
    added: true
  - id: family
    kind: history
    name: Family history
    result: No bleeders in the family.
    added: true
  - id: alcohol
    kind: history
    name: Alcohol
    result: Not a drop for years.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: 36.5 °C, pulse 88/min, 22 breaths/min, blood pressure 159/70 mmHg, SpO2 99% on air.
    spans: [[334, 473]]
  - id: skin
    kind: exam
    name: Skin examination
    result: Haematomas lie behind both shoulders, on both upper arms and on the inner right forearm.
    spans: [[613, 702]]
  - id: heart
    kind: exam
    name: Heart examination
    result: A soft systolic murmur, grade 2/6, at the left sternal edge.
    spans: [[548, 607]]
  - id: mouth
    kind: exam
    name: Mouth examination
    result: Dry, with neglected teeth.
    spans: [[512, 546]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin was 6.9 g/dL on arrival, against his usual 10, and has been as low as 4.6 g/dL since. Platelets and white cells are normal.
    spans: [[960, 1029], [1593, 1621]]
    added: true
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Creatinine was 3.23 mg/dL on arrival, against his usual 2.7, and is now 2.3 mg/dL. Urea is high.
    spans: [[1031, 1138], [1762, 1817]]
  - id: liver
    kind: test
    name: Liver function tests
    result: Normal.
    added: true
  - id: occult-blood
    kind: test
    name: Faecal occult blood test
    result: Positive, and again when repeated.
    spans: [[2108, 2177]]
  - id: ct
    kind: test
    name: CT abdomen
    result: The right iliopsoas muscle is enlarged and the fat around it is streaky, which may be bleeding into the muscle.
    spans: [[2259, 2511]]
  - id: gastroscopy
    kind: test
    name: Upper endoscopy
    result: Nothing abnormal.
    spans: [[2623, 2661]]
  - id: colonoscopy
    kind: test
    name: Colonoscopy
    result: There is altered blood in the terminal ileum, but no source can be seen.
    spans: [[2667, 2800]]
  - id: clotting
    kind: test
    name: Coagulation screen
    result: The aPTT is very long, at 101.5 seconds. The prothrombin time and fibrinogen are normal.
    spans: [[2802, 2936]]
    added: true
  - id: mixing
    kind: test
    name: Mixing study
    result: Normal plasma corrects the aPTT only in part.
    spans: [[2975, 3051]]
  - id: factors
    kind: test
    name: Clotting factor levels
    result: Factor VIII activity is below 0.01 unit/mL, factor IX is 0.80 unit/mL and factor XI is 0.40 unit/mL.
    spans: [[3187, 3296]]
  - id: bethesda
    kind: test
    name: Bethesda assay
    aliases: [inhibitor titre, factor VIII inhibitor level]
    result: 390 U/mL, a very high titre.
    spans: [[3353, 3508]]
  - id: vwf
    kind: test
    name: Von Willebrand factor
    result: Antigen and activity are normal.
    added: true
