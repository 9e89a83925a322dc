# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-8668258-1
specialty: haematology
setting: emergency department
source:
  dataset: PMC-Patients
  record: 8668258-1
  pmid: "34934562"
  license: CC BY-NC-SA 4.0
  sha256: d10fcc0b223aa624a9754e0138ed1d3a615128f347ad3b23aa654f931cd9416f
  decision_point: 1297
authored_by: model
patient:
  age: 48 years
  sex: male
  persona: Easy-going, and puzzled by the fuss.
opening: I only came about my foot. They say that's gout, but something in my blood test has them worried, so they called you.
findings:
  - id: onset
    kind: history
    name: Onset and course
    aliases: [foot pain]
    result: My left foot has hurt for three days. Apart from that I feel fine.
    spans: [[135, 173], [458, 487]]
  - id: bleeding
    kind: history
    name: Bleeding or bruising
    result: I haven't noticed any bleeding, from anywhere.
    spans: [[489, 517]]
  - id: infection
    kind: history
    name: Recent illness
    aliases: [COVID, recent hospital stay]
    result: I was in hospital with COVID pneumonia five weeks ago. I'm right over it.
    spans: [[401, 487]]
  - id: headache
    kind: history
    name: Headache or confusion
    result: No, my head's clear.
    added: true
  - id: fever
    kind: history
    name: Fever or night sweats
    result: Not since the COVID.
    added: true
  - id: weight
    kind: history
    name: Weight loss
    result: I wish.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: The COVID, and my weight. My blood count was fine when they sent me home.
    spans: [[61, 91], [788, 810]]
  - id: medications
    kind: history
    name: Current medications
    result: I don't take anything at home.
    spans: [[522, 549]]
  - id: heparin
    kind: history
    name: Recent heparin
    result: I had little jabs in the belly in hospital, but none since I left.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: Nope.
    added: true
  - id: alcohol
    kind: history
    name: Alcohol
    result: Hardly ever.
    added: true
  - id: family
    kind: history
    name: Family history
    result: No blood problems in the family.
    spans: [[577, 621]]
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 36.8 °C, pulse 78/min, blood pressure 132/80 mmHg, oxygen saturation 98% on air.
    spans: [[623, 646]]
    added: true
  - id: skin
    kind: exam
    name: Skin examination
    result: No petechiae or purpura.
    spans: [[666, 703]]
  - id: mouth
    kind: exam
    name: Mouth examination
    result: No blood blisters, and the gums are not bleeding.
    added: true
  - id: nodes
    kind: exam
    name: Lymph node examination
    result: None can be felt.
    spans: [[705, 729]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Neither the liver nor the spleen is enlarged.
    spans: [[731, 747]]
  - id: foot
    kind: exam
    name: Foot examination
    aliases: [foot pulses]
    result: The joint at the base of the left big toe is red and tender. The foot is warm with good pulses, and the calf is soft.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Platelets 7 × 10³/µL, confirmed on a second sample. They were 325 × 10³/µL five weeks ago. Haemoglobin and white cells are normal.
    spans: [[265, 368], [749, 979]]
  - id: film
    kind: test
    name: Blood film
    result: Platelets are scarce, look normal, and are not clumped. There are no red cell fragments or blasts.
    spans: [[985, 1055]]
    added: true
  - id: clotting
    kind: test
    name: Coagulation screen
    result: No abnormality.
    spans: [[1057, 1098]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Normal.
    spans: [[294, 368]]
  - id: liver
    kind: test
    name: Liver function tests
    result: Normal.
    spans: [[294, 368]]
  - id: ldh
    kind: test
    name: Lactate dehydrogenase
    result: Not raised.
    added: true
  - id: pf4
    kind: test
    name: Platelet factor 4 antibodies
    aliases: [HIT screen]
    result: Negative.
    added: true
  - id: viruses
    kind: test
    name: Viral serology
    aliases: [HIV test, hepatitis C serology]
    result: Negative for HIV, hepatitis C and EBV.
    spans: [[1100, 1201]]
  - id: b12
    kind: test
    name: Vitamin B12 and folate
    result: Both normal.
    spans: [[1206, 1253]]
  - id: ultrasound
    kind: test
    name: Abdominal ultrasound
    result: The spleen looks normal.
    spans: [[1255, 1296]]
