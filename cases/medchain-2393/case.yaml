# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-2393
specialty: endocrinology
setting: medical outpatient clinic
source:
  dataset: MedChain
  record: "2393"
  license: CC BY-NC
  sha256: eb7abe75694eae7594838312e4cd32fc0bea9cca43318c7fcf183fc265939cc9
  decision_point: 943
authored_by: model
patient:
  age: 42 years
  sex: female
  persona: Brisk, and a little exasperated that the first treatment did nothing.
opening: I've had a temperature and a pain in the front of my neck for a week, and the antibiotics haven't touched it.
findings:
  - id: onset
    kind: history
    name: Onset and course
    aliases: [recent illness]
    result: About a week ago I caught a cold. The fever and the pain came on the back of it, and neither has let up.
    spans: [[51, 137]]
  - id: neck-pain
    kind: history
    name: Neck pain
    aliases: [sore throat, pain on swallowing]
    result: It's at the front of my neck, and every swallow makes it worse.
    spans: [[104, 116]]
  - id: fever
    kind: history
    name: Fever
    result: It has gone up to about 39.
    spans: [[70, 78]]
  - id: cough
    kind: history
    name: Cough
    result: A bit of one, with a little clear, sticky phlegm. No blood.
    spans: [[79, 93]]
  - id: sweating
    kind: history
    name: Sweating or heat intolerance
    result: I'm sweating far more than I usually do, though I don't wake up drenched.
    spans: [[100, 103], [123, 125]]
  - id: palpitations
    kind: history
    name: Palpitations
    result: Now that you mention it, my heart has been going fast, even sitting down.
    added: true
  - id: tremor
    kind: history
    name: Tremor
    result: My hands are a little shaky when I hold a cup.
    added: true
  - id: weight
    kind: history
    name: Weight and appetite
    result: My appetite is down, but my weight hasn't changed.
    spans: [[117, 122], [163, 170]]
  - id: bowels
    kind: history
    name: Bowel habit
    result: Perfectly normal.
    spans: [[157, 162]]
  - id: voice
    kind: history
    name: Hoarseness or difficulty breathing
    result: My voice is the same, and I can breathe freely.
    added: true
  - id: periods
    kind: history
    name: Last menstrual period
    result: Ten days ago, on time. I'm not pregnant, and my only child is ten.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: A caesarean, 10 years ago.
    spans: [[177, 188]]
  - id: medications
    kind: history
    name: Current medications
    result: Only this week's antibiotics. No hormone or heart tablets, no slimming pills or kelp, and I've had no scans with dye.
    spans: [[126, 137]]
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: I'm not allergic to any medicine.
    spans: [[189, 195]]
  - id: family
    kind: history
    name: Family history
    result: Nothing is handed down in our family.
    spans: [[196, 203]]
  - id: vitals
    kind: exam
    name: Vital signs
    result: Pulse 118/min, temperature 37.9 °C, blood pressure 120/70 mmHg, respiratory rate 23/min.
    spans: [[223, 259]]
  - id: general
    kind: exam
    name: General appearance
    result: Alert and cooperative, and not jaundiced. She is 167 cm tall and weighs 60 kg.
    spans: [[261, 307]]
  - id: thyroid
    kind: exam
    name: Thyroid examination
    aliases: [neck examination]
    result: Both lobes are slightly enlarged, firm and very tender. There is no nodule, fluctuance or bruit, and the skin over them is not red.
    added: true
  - id: nodes
    kind: exam
    name: Lymph node examination
    result: Enlarged nodes can be felt in the neck. They are not tender.
    spans: [[373, 386]]
  - id: throat
    kind: exam
    name: Throat examination
    result: The pharynx is red. The tonsils are not enlarged.
    spans: [[340, 354]]
  - id: eyes
    kind: exam
    name: Eye examination
    result: No proptosis.
    spans: [[336, 339]]
  - id: heart
    kind: exam
    name: Heart examination
    result: The rate is 118/min. The heart is not enlarged, and there is no murmur or leg oedema.
    spans: [[421, 438], [484, 492]]
  - id: chest
    kind: exam
    name: Chest examination
    result: Clear, without crackles.
    spans: [[405, 420]]
  - id: thyroid-function
    kind: test
    name: Thyroid function tests
    result: TSH is low. Free T4 and free T3 are both raised.
    spans: [[639, 654]]
  - id: antibodies
    kind: test
    name: Thyroid antibodies
    result: Thyroglobulin and microsomal (thyroid peroxidase) antibodies are negative.
    spans: [[655, 668]]
  - id: trab
    kind: test
    name: TSH receptor antibodies
    result: Not detected.
    added: true
  - id: esr
    kind: test
    name: ESR
    result: 82 mm/h.
    spans: [[670, 680]]
  - id: crp
    kind: test
    name: C-reactive protein
    result: Markedly raised.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin 102 g/L and white cells 2.9 × 10^9/L. The rest of the count is normal.
    spans: [[605, 632]]
  - id: chemistry
    kind: test
    name: Liver and kidney function
    result: Both are normal.
    spans: [[681, 688]]
  - id: ecg
    kind: test
    name: ECG
    result: Sinus tachycardia, and otherwise normal.
    added: true
  - id: pregnancy-test
    kind: test
    name: Pregnancy test
    result: Negative.
    added: true
  - id: ultrasound
    kind: test
    name: Thyroid ultrasound
    aliases: [neck ultrasound]
    result: The texture of the gland is diffusely abnormal. Several lymph nodes are enlarged on each side of the neck.
    spans: [[778, 807]]
  - id: uptake
    kind: test
    name: Thyroid uptake scan
    result: The gland takes up very little tracer. Only a small part of the right lobe can be seen at all.
    spans: [[875, 926]]
