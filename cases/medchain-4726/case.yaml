# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-4726
specialty: cardiology
setting: acute medical unit
source:
  dataset: MedChain
  record: "4726"
  license: CC BY-NC
  sha256: 7bb10ae0d15a9aee15b20f471a5e9d0c8c6a858e8872ec9d7b61d9b63601a827
  decision_point: 558
authored_by: model
patient:
  age: 65 years
  sex: female
  persona: Apologetic about taking up a bed. Sure that it is only a cold, and trusts herbs more than injections.
opening: It's just a cold that won't shift, doctor. A bit of a temperature and a cough, and I've no strength at all.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: I got up with it 2 days ago. The clinic gave me something for a cold, but I'm no better, and I have less go in me each day.
    spans: [[69, 162]]
  - id: fever
    kind: history
    name: Fever
    result: Only a slight one. It has not been over 37.8.
    spans: [[88, 98]]
  - id: cough
    kind: history
    name: Cough
    result: Yes, with some sticky white phlegm. There's no blood in it.
    spans: [[99, 109], [117, 120]]
  - id: chest
    kind: history
    name: Chest pain or tightness
    result: Not pain, no. Now and then my chest feels a little tight. I hardly thought it worth mentioning.
    spans: [[110, 116], [489, 498]]
  - id: breathlessness
    kind: history
    name: Shortness of breath
    result: I'm more tired than breathless. I can lie flat, and a deep breath doesn't hurt.
    added: true
  - id: palpitations
    kind: history
    name: Palpitations
    result: No, I haven't felt it race or skip.
    added: true
  - id: fatigue
    kind: history
    name: Tiredness and appetite
    result: I'm worn out, and I eat less every day.
    spans: [[156, 162], [504, 506]]
  - id: dizziness
    kind: history
    name: Dizziness or headache
    result: No, my head is clear and doesn't ache.
    spans: [[121, 127]]
  - id: throat
    kind: history
    name: Sore throat or runny nose
    result: Funnily enough, no. And nobody else at home has caught it.
    added: true
  - id: vomiting
    kind: history
    name: Nausea or vomiting
    result: I was queasy and clammy that first morning, but I wasn't sick.
    added: true
  - id: bleeding
    kind: history
    name: Bleeding or black stools
    result: Nothing like that, and I've never had a stomach ulcer.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: I've had diabetes for 20 years. I don't check my sugars.
    spans: [[31, 39], [61, 68]]
  - id: medications
    kind: history
    name: Current medications
    result: I gave up my insulin a year ago. I take a herbal medicine for the sugar instead, when I remember.
    spans: [[40, 60], [465, 476]]
  - id: allergies
    kind: history
    name: Allergies
    result: No, nothing upsets me.
    added: true
  - id: habits
    kind: history
    name: Smoking and alcohol
    result: Goodness, no. Neither.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Pulse 59/min, blood pressure 120/70 mmHg, temperature 37.1 °C.
    spans: [[198, 228]]
  - id: saturation
    kind: exam
    name: Oxygen saturation
    result: 96% on air.
    added: true
  - id: general
    kind: exam
    name: General appearance
    result: A little pale, and low in energy.
    spans: [[229, 234], [510, 514]]
  - id: lungs
    kind: exam
    name: Chest examination
    result: The breath sounds are coarse on both sides, without crackles or wheeze.
    spans: [[253, 268]]
  - id: heart
    kind: exam
    name: Heart examination
    result: The rate is 59/min, and there is no murmur.
    spans: [[269, 287]]
  - id: throat-exam
    kind: exam
    name: Throat examination
    result: The pharynx and tonsils look healthy.
    added: true
  - id: legs
    kind: exam
    name: Leg examination
    result: No oedema.
    spans: [[309, 315]]
  - id: ecg
    kind: test
    name: ECG
    result: Sinus rhythm, just under 60/min, with a normal PR interval. Q waves and ST elevation in leads II, III and aVF, with ST depression in I and aVL. The right-sided leads show no ST elevation.
    spans: [[539, 558]]
    added: true
  - id: troponin
    kind: test
    name: Troponin
    result: Positive.
    spans: [[378, 385]]
  - id: enzymes
    kind: test
    name: Creatine kinase, LDH and AST
    result: Creatine kinase 834 U/L, lactate dehydrogenase 918 U/L, AST 492 U/L.
    spans: [[340, 377]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: White cells 14.2 × 10^9/L, with 86.1% granulocytes. Red cells 3.42 × 10^12/L.
    spans: [[390, 432]]
  - id: crp
    kind: test
    name: C-reactive protein
    result: 38 mg/L.
    added: true
  - id: glucose
    kind: test
    name: Blood glucose
    result: 14.8 mmol/L, with no ketones.
    added: true
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Potassium, sodium and creatinine are within the normal range.
    added: true
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: No consolidation or oedema. The mediastinum is of normal width.
    added: true
  - id: viral-swab
    kind: test
    name: Respiratory virus PCR
    result: Influenza and SARS-CoV-2 are not detected.
    added: true
  - id: echo
    kind: test
    name: Echocardiogram
    result: The inferior wall of the left ventricle barely moves. The other walls and the right ventricle contract well. No pericardial fluid.
    added: true
