# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6002982-1
specialty: neurology
setting: hospital ward
source:
  dataset: PMC-Patients
  record: 6002982-1
  pmid: "29907136"
  license: CC BY-NC-SA 4.0
  sha256: 274da9c536510e101df1855dad34875ef98cea9f50c3ad16df3dd8761ac2761d
  decision_point: 3129
authored_by: model
patient:
  age: 18 years
  sex: female
  speaker: parent
  persona: Understands everything but manages one word at a time. Her mother speaks for her.
opening: My daughter's arms and legs move on their own, and she can barely get a word out. These last three weeks have been the worst.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: For two years she has been slow and clumsy, and her words have been slurred. In the last 20 days it has got much worse.
    spans: [[122, 300]]
  - id: movements
    kind: history
    name: Involuntary movements
    result: All four limbs, far more than before. Now and then her body twists in a spasm.
    spans: [[385, 439], [1014, 1038]]
  - id: swallowing
    kind: history
    name: Difficulty swallowing
    result: She struggles with drinks now, and can hardly open her mouth.
    spans: [[327, 356], [936, 967]]
  - id: falls
    kind: history
    name: Falls and balance
    result: She is unsteady, and has fallen more than 4 times lately.
    spans: [[358, 458]]
  - id: behaviour
    kind: history
    name: Change in behaviour or mood
    result: Looking back, she changed five years ago. She went quiet, walked oddly, and smiled without meaning to.
    spans: [[1220, 1374]]
  - id: fever
    kind: history
    name: Fever or chills
    result: A slight one, 37.5 to 38.0, with no shivers, cough or upset stomach.
    spans: [[825, 918]]
  - id: dryness
    kind: history
    name: Dry eyes or mouth
    aliases: [mouth ulcers]
    result: Both are dry, and she often gets mouth ulcers.
    spans: [[1081, 1141]]
  - id: weight
    kind: history
    name: Weight loss
    result: Not to speak of.
    spans: [[1148, 1174]]
  - id: jaundice
    kind: history
    name: Jaundice
    result: Her eyes and skin have never been yellow.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: She has had no other illness.
    spans: [[1176, 1214]]
  - id: family
    kind: history
    name: Family history
    result: Her father and I have nothing like it, nor does her big sister.
    spans: [[1376, 1434]]
  - id: medications
    kind: history
    name: Current medications
    result: Nothing. She has never had tablets for sickness or for her nerves.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: Not that we have found.
    added: true
  - id: alcohol
    kind: history
    name: Alcohol and drugs
    result: Never.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 37.8 °C, pulse 88/min, blood pressure 112/70 mmHg, oxygen saturation 98% on air.
    spans: [[847, 880]]
    added: true
  - id: neurology
    kind: exam
    name: Neurological examination
    result: She understands normally. She has dystonic postures, a slight tremor and poor coordination. Speech is slurred and swallowing impaired. The right plantar goes up.
    spans: [[1436, 1665]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Both the liver and the spleen are enlarged.
    spans: [[1531, 1557]]
  - id: slit-lamp
    kind: exam
    name: Slit-lamp examination
    aliases: [eye examination, Kayser-Fleischer rings]
    result: A golden-brown ring lies at the rim of each cornea.
    spans: [[637, 705]]
  - id: caeruloplasmin
    kind: test
    name: Caeruloplasmin
    result: 0.033 g/L (normal 0.2–0.6).
    spans: [[711, 782]]
  - id: copper
    kind: test
    name: 24-hour urinary copper
    result: Several times the upper limit of normal.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: The white count is low, at 2.87 × 10⁹/L.
    spans: [[1717, 1747]]
  - id: liver
    kind: test
    name: Liver function tests
    result: Transaminases are slightly raised and bilirubin is normal. Albumin 32 g/L.
    spans: [[1777, 1906]]
  - id: clotting
    kind: test
    name: Coagulation screen
    result: INR 1.2.
    added: true
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: Blood ++, and protein, which amounts to 1.12 g in 24 hours.
    spans: [[1976, 2020]]
  - id: kidney
    kind: test
    name: Urea and creatinine
    result: Just above the normal range.
    spans: [[1929, 1970]]
  - id: thyroid
    kind: test
    name: Thyroid function tests
    result: Normal.
    added: true
  - id: inflammation
    kind: test
    name: ESR and C-reactive protein
    result: Both are raised.
    spans: [[2794, 2826]]
  - id: complement
    kind: test
    name: Complement levels
    result: Low.
    spans: [[2841, 2859]]
  - id: ana
    kind: test
    name: Antinuclear antibodies
    result: Positive at 1:640. Anti-Ro (SSA) and anti-ribosomal antibodies are strongly positive.
    spans: [[2875, 2964]]
  - id: phospholipid
    kind: test
    name: Antiphospholipid antibodies
    result: Lupus anticoagulant is present, as are antibodies to cardiolipin and to beta-2 glycoprotein I.
    spans: [[2998, 3127]]
  - id: mri
    kind: test
    name: MRI brain
    result: The basal ganglia, thalami, midbrain and pons are symmetrically bright on T2 and FLAIR, and dark on T1.
    spans: [[2290, 2472]]
  - id: eeg
    kind: test
    name: EEG
    result: Widespread theta activity, at 4–6 Hz.
    spans: [[566, 635]]
  - id: csf
    kind: test
    name: Lumbar puncture
    result: The pressure is raised. White cells 2/µL, protein 0.69 g/L, IgG 58.8 mg/L.
    spans: [[2022, 2193]]
  - id: ct
    kind: test
    name: CT abdomen
    result: The liver is large and patchy throughout, and the spleen is large.
    spans: [[2474, 2583]]
  - id: ultrasound
    kind: test
    name: Abdominal ultrasound
    aliases: [liver ultrasound]
    result: The liver is enlarged and coarse in texture. The spleen is enlarged too.
    added: true
