# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-8700756-1
specialty: respiratory medicine
setting: emergency department
source:
  dataset: PMC-Patients
  record: 8700756-1
  pmid: "34940004"
  license: CC BY-NC-SA 4.0
  sha256: 831f63076011d0b25cbadc5da02b4990924d3e19e6f7c1779f8fa2c467188c73
  decision_point: 1883
authored_by: model
patient:
  age: 45 years
  sex: female
  persona: Frightened, and too breathless for long sentences.
opening: I can't get my breath, even sitting still, and I keep getting a pain in my chest.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It started a week ago and has got worse every day.
    spans: [[196, 243]]
  - id: breathlessness
    kind: history
    name: Shortness of breath
    result: By now I am out of breath even when I am resting.
    spans: [[311, 335]]
  - id: chest-pain
    kind: history
    name: Chest pain
    result: It is a pressure behind my breastbone that comes and goes, and it goes through to my back.
    spans: [[353, 422]]
  - id: taste
    kind: history
    name: Loss of taste or smell
    result: Food has had no taste at all this week.
    spans: [[276, 283]]
  - id: headache
    kind: history
    name: Headache
    result: Yes, my head has ached this week, and I feel ill all over.
    spans: [[245, 270]]
  - id: cough
    kind: history
    name: Cough
    result: A little dry cough. I have not brought up any phlegm or blood.
    added: true
  - id: fever
    kind: history
    name: Fever or chills
    result: I felt hot for the first few days, but I never measured it.
    added: true
  - id: fainting
    kind: history
    name: Fainting
    result: No, I have not passed out.
    added: true
  - id: leg-symptoms
    kind: history
    name: Leg pain or swelling
    result: No, my legs feel the same as ever.
    added: true
  - id: travel
    kind: history
    name: Recent travel or immobility
    result: No trips, but I have hardly left my bed this week.
    added: true
  - id: medications
    kind: history
    name: Current medications
    aliases: [contraception]
    result: Only the contraceptive pill, levonorgestrel with estradiol. I have taken it daily for 13 years.
    spans: [[53, 137]]
  - id: past-history
    kind: history
    name: Past medical history
    result: I am overweight, and I have had children. No operations, strokes, clots or bleeding problems.
    spans: [[15, 38]]
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: None that I know of.
    added: true
  - id: smoking
    kind: history
    name: Smoking
    result: I have never smoked.
    added: true
  - id: family
    kind: history
    name: Family history
    result: Nothing runs in the family that I know of.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Fast pulse and fast breathing. Oxygen saturation is low on air, and is adequate only on 12 L/min through a non-rebreathing mask. Systolic blood pressure is 100 mmHg.
    spans: [[493, 669]]
    added: true
  - id: chest
    kind: exam
    name: Chest examination
    result: Added sounds are heard over the lungs.
    spans: [[451, 487]]
  - id: heart
    kind: exam
    name: Heart examination
    result: Fast and regular, with no murmur or rub. The pulses are equal in both arms.
    added: true
  - id: legs
    kind: exam
    name: Leg examination
    result: Neither calf is swollen or tender.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus tachycardia, with no ST elevation.
    added: true
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: Patchy shadows at the edges of both lungs. The mediastinum is not widened, and there is no pneumothorax.
    added: true
  - id: blood-gas
    kind: test
    name: Arterial blood gas
    result: The PaO2/FiO2 ratio is 56.
    spans: [[713, 773]]
  - id: sars-cov-2
    kind: test
    name: SARS-CoV-2 PCR
    result: Positive.
    spans: [[904, 954]]
  - id: d-dimer
    kind: test
    name: D-dimer
    result: Above 20 mg/L, which is very high.
    spans: [[1071, 1089]]
  - id: troponin
    kind: test
    name: Troponin
    result: Troponin I is raised, at 0.150 ng/mL.
    spans: [[1091, 1115]]
  - id: ferritin
    kind: test
    name: Ferritin
    result: 2,934 ng/mL, which is high.
    spans: [[1117, 1138]]
  - id: ldh
    kind: test
    name: Lactate dehydrogenase
    result: 879 U/L, which is high.
    spans: [[1144, 1175]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: White cells and neutrophils are high, lymphocytes are low, and platelets are slightly low.
    spans: [[1226, 1288]]
  - id: liver
    kind: test
    name: Liver function tests
    result: The transaminases are over three times the upper limit of normal.
    spans: [[1294, 1369]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Creatinine, urea, sodium and potassium are normal.
    added: true
  - id: ctpa
    kind: test
    name: CT pulmonary angiogram
    aliases: [CT chest]
    result: Extensive filling defects, which involve the arteries to the posterior basal segment of the left lower lobe, the inferior lingula and the apicoposterior segment of the left upper lobe.
    spans: [[1616, 1810]]
  - id: echo
    kind: test
    name: Echocardiogram
    result: The right ventricle contracts poorly.
    spans: [[1812, 1882]]
