# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6016128-1
specialty: endocrinology
setting: hospital ward
source:
  dataset: PMC-Patients
  record: 6016128-1
  pmid: "29936913"
  license: CC BY-NC-SA 4.0
  sha256: 4944a7d663ea4b1538aa5cf670fe6d9049ea5bec5de81827fd8c895a6c6ef22c
  decision_point: 4265
authored_by: model
patient:
  age: 53 years
  sex: male
  persona: Quiet and gloomy, and privately sure that he has cancer everywhere.
opening: They took a growth out of my wrist two weeks ago. Now I ache all over and can't face food.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: My left wrist was sore and swollen for two months. All the rest has come on in the two weeks since the operation.
    spans: [[59, 121], [1262, 1436]]
  - id: bone-pain
    kind: history
    name: Bone pain
    result: Ribs, hips, left shoulder, left shin, right hand. It's everywhere.
    spans: [[1342, 1374], [1510, 1668]]
  - id: bowels
    kind: history
    name: Bowel habit
    result: I am constipated.
    spans: [[1386, 1398]]
  - id: nausea
    kind: history
    name: Nausea or vomiting
    result: I feel sick, and have no appetite.
    spans: [[1376, 1406]]
  - id: abdominal-pain
    kind: history
    name: Abdominal pain
    result: Yes, there's one spot in my belly that hurts.
    spans: [[1412, 1436]]
  - id: weight
    kind: history
    name: Weight loss
    result: About 5 kg.
    spans: [[1455, 1488]]
  - id: thirst
    kind: history
    name: Thirst and passing urine
    result: I am dry all the time, and up at night to pass water.
    added: true
  - id: confusion
    kind: history
    name: Confusion or drowsiness
    result: I am worn out, but my mind is clear.
    added: true
  - id: surgery
    kind: history
    name: Past surgical history
    result: Just the wrist. They cut out the end of one bone and cemented a hole in the other. They called it a giant cell tumour.
    spans: [[632, 666], [809, 943]]
  - id: past-history
    kind: history
    name: Past medical history
    result: Nothing at all before the wrist.
    spans: [[127, 164]]
  - id: medications
    kind: history
    name: Current medications
    result: Paracetamol. No water tablets, lithium, vitamins or indigestion remedies.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: None I know about.
    added: true
  - id: family
    kind: history
    name: Family history
    result: No gland trouble or kidney stones that I've heard of.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Blood pressure 138/86 mmHg, pulse 88/min, temperature 36.6 °C.
    added: true
  - id: bones
    kind: exam
    name: Musculoskeletal examination
    result: Pressure hurts over the chest wall, pelvis, left shoulder and humerus, left tibia, and two metacarpals of the right hand.
    spans: [[1490, 1668]]
  - id: neck
    kind: exam
    name: Neck examination
    result: A firm fullness low on the right, beside the trachea. No enlarged nodes.
    added: true
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Soft, with mild epigastric tenderness and no mass.
    added: true
  - id: calcium
    kind: test
    name: Calcium
    result: 14.5 mg/dL (normal 8.8–10.4).
    spans: [[2999, 3054]]
  - id: phosphate
    kind: test
    name: Phosphate
    result: 2.3 mg/dL (normal 2.5–4.5).
    spans: [[3060, 3110]]
  - id: alp
    kind: test
    name: Alkaline phosphatase
    result: Several times the upper limit of normal.
    added: true
  - id: pth
    kind: test
    name: Parathyroid hormone
    result: 1453 pg/mL (normal 15–65).
    spans: [[3222, 3267]]
  - id: vitamin-d
    kind: test
    name: Vitamin D
    result: 9.74 ng/mL, which is low.
    spans: [[3116, 3151]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Sodium and potassium are normal. Creatinine is 1.1 mg/dL.
    spans: [[3269, 3361]]
    added: true
  - id: thyroid
    kind: test
    name: Thyroid function tests
    result: Normal.
    spans: [[3315, 3361]]
  - id: markers
    kind: test
    name: Tumour markers
    aliases: [PSA]
    result: PSA, CEA, CA 125 and CA 15-3 are normal. hCG is raised, at 25.3 mIU/mL.
    spans: [[3377, 3502], [3584, 3608]]
  - id: electrophoresis
    kind: test
    name: Serum protein electrophoresis
    result: Normal.
    spans: [[3504, 3549]]
  - id: ecg
    kind: test
    name: ECG
    result: Sinus rhythm, with a short QT interval.
    added: true
  - id: x-rays
    kind: test
    name: Skeletal survey
    aliases: [X-ray of the painful bones]
    result: Many lytic lesions, in the ribs, scapula, right hand and left tibia.
    spans: [[1670, 1773]]
  - id: bone-scan
    kind: test
    name: Bone scan
    result: 'Many areas of uptake: ribs, both scapulae, pelvis, right metacarpals and right tibia.'
    spans: [[3639, 3840]]
  - id: histology
    kind: test
    name: Bone biopsy
    aliases: [review of the wrist histology]
    result: Both wrist specimens show clusters of osteoclast-like giant cells among bland spindle cells, with haemorrhage. There is no atypia or necrosis.
    spans: [[1775, 2442]]
  - id: ultrasound
    kind: test
    name: Neck ultrasound
    aliases: [CT neck]
    result: A mass of 4.5 × 2.5 × 3.2 cm at the right lobe of the thyroid.
    spans: [[3878, 4025]]
  - id: sestamibi
    kind: test
    name: Sestamibi scan
    result: Extensive uptake at the site of the right lower parathyroid gland.
    spans: [[4027, 4164]]
