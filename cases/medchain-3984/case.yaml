# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-3984
specialty: nephrology
setting: renal clinic
source:
  dataset: MedChain
  record: "3984"
  license: CC BY-NC
  sha256: 58745c7f0ffd20ed9850f86313d9cdd8d41e0cad73b05c0572640586166bd0f7
  decision_point: 1418
authored_by: model
patient:
  age: 67 years
  sex: female
  persona: Orderly and precise. She has brought her old check-up results in a folder.
opening: My legs have been swelling for a month, and my water has gone frothy, like the head on a beer.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: Both things began a month ago, for no reason that I can think of. At a check-up 3 months ago my urine test was quite normal.
    spans: [[68, 88], [257, 270]]
  - id: swelling
    kind: history
    name: Swelling
    aliases: [leg swelling]
    result: It is mostly in both legs, but my eyelids puff up too. It is worse when I have been up and about, and goes down somewhat with rest.
    spans: [[85, 113]]
  - id: calf
    kind: history
    name: Calf pain
    result: Neither calf hurts, and one leg is no bigger than the other.
    added: true
  - id: urinary
    kind: history
    name: Urinary symptoms
    result: Only the froth. I have seen no blood, and there is no burning, hurrying or going more often.
    spans: [[16, 22], [123, 138]]
  - id: breathlessness
    kind: history
    name: Shortness of breath or chest pain
    result: I breathe easily, and my chest is not tight.
    spans: [[139, 147]]
  - id: cough
    kind: history
    name: Cough
    result: I have none.
    added: true
  - id: abdominal
    kind: history
    name: Abdominal pain or bloating
    result: Now and then I feel bloated, but it doesn't hurt.
    spans: [[114, 122]]
  - id: rash-joints
    kind: history
    name: Rash or joint pain
    result: Neither, and no mouth ulcers or trouble in the sun.
    added: true
  - id: infection
    kind: history
    name: Recent illness or fever
    result: I have not had so much as a sore throat this year.
    added: true
  - id: weight
    kind: history
    name: Weight and appetite
    result: I eat well. I have put on about four kilos, which I take to be water.
    added: true
  - id: bowels
    kind: history
    name: Bowel habit
    result: Regular, and I have never seen blood.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: I have always kept good health. I don't have diabetes.
    spans: [[34, 38], [999, 1005]]
  - id: medications
    kind: history
    name: Current medications
    result: None at all. No painkillers, herbal mixtures or skin-lightening creams.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: I have none.
    added: true
  - id: habits
    kind: history
    name: Smoking and alcohol
    result: I never took up either.
    added: true
  - id: family
    kind: history
    name: Family history
    result: There is no kidney trouble or cancer among my relations.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Blood pressure 130/80 mmHg. Pulse, temperature and oxygen saturation are normal.
    spans: [[290, 302]]
    added: true
  - id: oedema
    kind: exam
    name: Oedema
    aliases: [leg examination]
    result: Moderate in both legs, and mild in the eyelids.
    spans: [[325, 331], [449, 456]]
  - id: chest
    kind: exam
    name: Heart and lung examination
    result: Both are normal.
    spans: [[381, 390]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Soft and not tender. Shifting dullness is present.
    spans: [[409, 427]]
  - id: nodes
    kind: exam
    name: Lymph node examination
    result: No enlarged node is felt anywhere.
    spans: [[350, 362]]
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: Protein 3+ and blood 2+ on the dipstick. Red and white cell counts are normal.
    spans: [[156, 173]]
  - id: urine-protein
    kind: test
    name: 24-hour urine protein
    aliases: [urine protein to creatinine ratio]
    result: 5.6 g in 24 hours.
    spans: [[601, 615]]
  - id: albumin
    kind: test
    name: Serum albumin
    result: 25 g/L, with a total protein of 52 g/L.
    spans: [[174, 192]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    aliases: [creatinine, eGFR]
    result: Kidney function and electrolytes are normal.
    spans: [[515, 527]]
  - id: liver
    kind: test
    name: Liver function tests
    result: Normal, apart from an albumin of 25 g/L.
    spans: [[174, 183], [511, 527]]
  - id: glucose
    kind: test
    name: Blood glucose
    result: Normal.
    spans: [[523, 527]]
  - id: lipids
    kind: test
    name: Lipid profile
    result: LDL cholesterol 3.96 mmol/L, HDL cholesterol 0.87 mmol/L, triglycerides 1.82 mmol/L.
    spans: [[193, 246]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin 110 g/L. White cells 8.5 × 10^9/L.
    spans: [[480, 510]]
  - id: hepatitis
    kind: test
    name: Hepatitis B and C serology
    result: Negative.
    spans: [[528, 537]]
  - id: hiv
    kind: test
    name: HIV test
    result: Negative.
    added: true
  - id: ana
    kind: test
    name: Antinuclear antibodies
    result: Negative.
    spans: [[551, 559]]
  - id: complement
    kind: test
    name: Complement levels
    result: C3 and C4 are normal.
    spans: [[560, 570]]
  - id: electrophoresis
    kind: test
    name: Serum protein electrophoresis
    result: The gamma globulin fraction is normal.
    spans: [[538, 550]]
  - id: tumour-markers
    kind: test
    name: Tumour markers
    result: Not raised.
    spans: [[571, 582]]
  - id: clotting
    kind: test
    name: Coagulation screen
    result: Normal.
    spans: [[576, 582]]
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: No abnormality.
    spans: [[635, 643]]
  - id: ultrasound
    kind: test
    name: Renal ultrasound
    result: The kidneys and urinary tract look normal.
    spans: [[247, 256]]
  - id: biopsy
    kind: test
    name: Kidney biopsy
    result: Of 19 glomeruli, 1 is globally sclerosed. The basement membranes are thickened in segments, with a few spikes on their outer side and deposits beneath the epithelium. Staining for IgG is positive.
    spans: [[1358, 1418]]
