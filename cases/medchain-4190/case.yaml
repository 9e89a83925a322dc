# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-4190
specialty: nephrology
setting: renal clinic
source:
  dataset: MedChain
  record: "4190"
  license: CC BY-NC
  sha256: 8c640ff2e725f742dee9b8c98c28bbf32ffde8c4961d0cbf1c14bf64e0d8226b
  decision_point: 1450
authored_by: model
patient:
  age: 30 years
  sex: female
  persona: Quick and anxious. She has been reading about her symptoms, and asks whether they are connected.
opening: First I got a rash on my legs, and now they're swelling up and my pee is full of bubbles. Is it all the same thing?
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: The rash came first, a bit over 2 months ago. The swelling and the bubbles started about half a month ago.
    spans: [[29, 49]]
  - id: rash
    kind: history
    name: Rash
    result: It began as raised red spots on both legs, the size of peas. They don't fade when I press them, and they itch in the heat. They spread and ran together, and they leave brown marks.
    spans: [[77, 125]]
  - id: swelling
    kind: history
    name: Leg swelling
    result: It's both legs, for the last half month.
    spans: [[39, 49], [150, 157]]
  - id: urinary
    kind: history
    name: Urinary symptoms
    result: It's so foamy. It doesn't burn, and there's as much of it as usual.
    spans: [[42, 47]]
    added: true
  - id: joints
    kind: history
    name: Joint pain
    result: No, my joints are fine. Should they hurt?
    added: true
  - id: mouth-hair
    kind: history
    name: Mouth ulcers or hair loss
    result: I haven't noticed either.
    added: true
  - id: sun
    kind: history
    name: Photosensitivity
    aliases: [sensitivity to the sun]
    result: The sun doesn't seem to bother my skin.
    added: true
  - id: cold
    kind: history
    name: Fingers in the cold
    aliases: [Raynaud's phenomenon]
    result: As a child I used to get chilblains, on my hands and feet and ears.
    spans: [[128, 144]]
  - id: fever
    kind: history
    name: Fever or recent illness
    result: No fever, and I didn't have a sore throat or anything before it began.
    added: true
  - id: abdominal
    kind: history
    name: Abdominal pain
    aliases: [black stools, blood in the stool]
    result: No tummy pain, and nothing odd in my stools.
    added: true
  - id: chest
    kind: history
    name: Chest pain or shortness of breath
    result: Neither, and I haven't coughed up anything.
    added: true
  - id: headache
    kind: history
    name: Headache or seizures
    result: No headaches, and I've never had a fit.
    added: true
  - id: periods
    kind: history
    name: Menstrual and obstetric history
    result: My last period was two weeks ago. I've never been pregnant, but I do want children one day.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: Just chilblains when I was little. No kidney problems before this, and no clots.
    spans: [[128, 144]]
    added: true
  - id: medications
    kind: history
    name: Current medications
    result: Nothing, not even painkillers or the pill.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: None so far.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Blood pressure 130/80 mmHg, pulse 90/min, temperature 36 °C, respiratory rate 19/min.
    spans: [[221, 256]]
  - id: skin
    kind: exam
    name: Skin examination
    result: Raised, nodular, purple and red patches are scattered over both thighs. They do not blanch.
    spans: [[389, 418]]
  - id: oedema
    kind: exam
    name: Oedema
    aliases: [leg examination]
    result: Mild, in both legs. The eyelids are not puffy.
    spans: [[279, 284], [419, 426]]
  - id: pallor
    kind: exam
    name: Pallor
    aliases: [general appearance]
    result: The conjunctivae are pale.
    spans: [[285, 290]]
  - id: heart-lungs
    kind: exam
    name: Heart and lung examination
    result: Nothing abnormal.
    spans: [[323, 330]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Soft and not tender. The liver and spleen are not felt.
    spans: [[349, 367]]
  - id: nodes
    kind: exam
    name: Lymph node examination
    result: No node is enlarged.
    spans: [[309, 319]]
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: Protein 3+ and blood 3+, with 5000 red cells/µL.
    spans: [[169, 180], [1352, 1368]]
  - id: urine-protein
    kind: test
    name: 24-hour urine protein
    aliases: [urine protein to creatinine ratio]
    result: 4.32 g.
    spans: [[1369, 1381]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin 91 g/L, white cells 3 × 10^9/L, platelets 94 × 10^9/L.
    spans: [[893, 923]]
  - id: kidney
    kind: test
    name: Urea and creatinine
    result: Creatinine 55 µmol/L, urea 7.8 mmol/L.
    spans: [[966, 990]]
  - id: liver
    kind: test
    name: Liver function tests
    result: Albumin 28.1 g/L, globulin 30 g/L, ALT 13 U/L, AST 21 U/L.
    spans: [[928, 965]]
  - id: lipids
    kind: test
    name: Lipid profile
    result: Cholesterol 6.17 mmol/L, triglycerides 1.62 mmol/L.
    spans: [[1017, 1044]]
  - id: ana
    kind: test
    name: Antinuclear antibodies
    result: Positive at 1:1000.
    spans: [[1050, 1059]]
  - id: dsdna
    kind: test
    name: Anti-dsDNA antibodies
    result: Positive at 1:16.
    spans: [[1060, 1070]]
  - id: ena
    kind: test
    name: Extractable nuclear antigen antibodies
    result: Anti-Ro (SSA) and anti-La (SSB) are strongly positive.
    spans: [[1071, 1080]]
  - id: complement
    kind: test
    name: Complement levels
    result: C3 is 0.44 g/L (normal 0.8 to 1.2). C4 is 0.158 g/L (normal 0.12 to 0.36).
    spans: [[1110, 1163]]
  - id: anca
    kind: test
    name: ANCA
    result: Negative.
    added: true
  - id: serology
    kind: test
    name: Hepatitis B, hepatitis C, HIV and syphilis serology
    result: All are negative.
    spans: [[1259, 1276]]
  - id: pregnancy-test
    kind: test
    name: Pregnancy test
    result: Negative.
    added: true
  - id: ultrasound
    kind: test
    name: Renal ultrasound
    result: Both kidneys are of normal size and smooth outline, with a slightly bright cortex and mildly dilated collecting systems.
    spans: [[1403, 1450]]
  - id: biopsy
    kind: test
    name: Kidney biopsy
    result: The 44 glomeruli have open, stiff capillary loops and mild to moderate mesangial proliferation. There are many subepithelial deposits, with spikes throughout, and occasional mesangial deposits. IgG, IgA, IgM, C3 and C1q all stain in a granular pattern along the loops. Staining for PLA2R is also positive.
    spans: [[468, 860]]
