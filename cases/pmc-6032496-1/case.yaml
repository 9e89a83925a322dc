# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6032496-1
specialty: rheumatology
setting: outpatient clinic
source:
  dataset: PMC-Patients
  record: 6032496-1
  pmid: "30039028"
  license: CC BY-NC-SA 4.0
  sha256: cfd864dcf4a825e6bbc90c069d4b44496fa0cb1736cb90a0c281ab0fd50db706
  decision_point: 1424
authored_by: model
patient:
  age: 65 years
  sex: female
  persona: Precise and a little apologetic. She has put it all down to a cold that will not clear.
opening: I have not been right for months. I am tired and achy, and I wake with a sore head every morning.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It has gone on for three months without a break.
    spans: [[35, 70]]
  - id: headache
    kind: history
    name: Headache
    result: It is in both temples, early every day. I never used to get headaches.
    spans: [[151, 179]]
    added: true
  - id: fever
    kind: history
    name: Fever or night sweats
    result: I run a slight temperature, and I sweat at night.
    spans: [[93, 110], [121, 133]]
  - id: weight
    kind: history
    name: Weight loss
    result: Yes, I have lost weight.
    spans: [[135, 146]]
  - id: muscles
    kind: history
    name: Muscle pain or stiffness
    result: My muscles ache.
    spans: [[112, 119]]
  - id: nose
    kind: history
    name: Runny nose
    result: My nose and eyes have been streaming the whole time.
    spans: [[71, 91]]
  - id: vision
    kind: history
    name: Visual symptoms
    result: My sight is as good as ever, with no blank spells or double vision.
    added: true
  - id: jaw
    kind: history
    name: Jaw pain on chewing
    result: I have not noticed any.
    added: true
  - id: cough
    kind: history
    name: Cough
    result: No cough, and I have never brought up blood.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: I have been lucky with my health until now.
    added: true
  - id: medications
    kind: history
    name: Current medications
    result: Paracetamol, which does very little.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: None, as far as I know.
    added: true
  - id: travel
    kind: history
    name: Travel and tuberculosis contacts
    result: I have not been abroad, or near anyone with tuberculosis.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: 37.8 °C, pulse 82/min, blood pressure 134/78 mmHg in both arms.
    spans: [[93, 110]]
    added: true
  - id: temples
    kind: exam
    name: Temporal artery examination
    result: Both arteries feel thick and a little tender.
    added: true
  - id: eyes
    kind: exam
    name: Eye examination
    result: Acuity, pupils and optic discs are normal.
    added: true
  - id: heart
    kind: exam
    name: Heart examination
    result: No murmur.
    added: true
  - id: nodes
    kind: exam
    name: Lymph node examination
    result: No nodes can be felt.
    added: true
  - id: crp
    kind: test
    name: C-reactive protein
    result: 105 mg/L, which is very high.
    spans: [[226, 241]]
  - id: esr
    kind: test
    name: Erythrocyte sedimentation rate
    result: 97 mm/h.
    spans: [[246, 273]]
  - id: cultures
    kind: test
    name: Blood cultures
    result: No growth.
    added: true
  - id: anca
    kind: test
    name: ANCA
    result: Negative.
    added: true
  - id: ultrasound
    kind: test
    name: Temporal artery ultrasound
    result: A dark halo surrounds the lumen of the temporal arteries. The common carotid and vertebral arteries look the same.
    spans: [[287, 519]]
  - id: ct
    kind: test
    name: CT angiogram of the aorta
    result: The wall of the aortic arch is thickened and enhances evenly, as do its large branches and the axillary arteries. The abdominal aorta is moderately thickened.
    spans: [[600, 918]]
  - id: biopsy
    kind: test
    name: Temporal artery biopsy
    result: Lymphocytes and multinucleated cells infiltrate the media and adventitia. The internal elastic lamina is broken up, and the thickened intima has closed the lumen.
    spans: [[1039, 1423]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: A mild normocytic anaemia, with slightly raised platelets. White cells are normal.
    added: true
  - id: electrolytes
    kind: test
    name: Urea and electrolytes
    result: Creatinine, urea, sodium and potassium are normal.
    added: true
