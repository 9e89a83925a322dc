# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6010361-1
specialty: neurology
setting: emergency department
source:
  dataset: PMC-Patients
  record: 6010361-1
  pmid: "29930889"
  license: CC BY-NC-SA 4.0
  sha256: 5097cb52190c21636e9df42fdecf7dfe175116f10ed6ece9f747d9f724d62b71
  decision_point: 2054
authored_by: model
patient:
  age: 15 years
  sex: female
  persona: Shy and composed. She is mortified to talk about her bladder, and does not think to mention the dog.
opening: My legs have been getting weaker and weaker, and now I can hardly move them. And I can't go for a wee.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It started in my legs ten days ago, and it has kept on getting worse.
    spans: [[75, 119]]
  - id: weakness
    kind: history
    name: Weakness
    result: It's both legs. I can't lift them off the bed. My arms are fine.
    spans: [[75, 107], [803, 988], [1247, 1270]]
  - id: sensation
    kind: history
    name: Numbness or tingling
    result: My feet tingle, and I hate anything touching the soles. My tummy and my bottom feel normal.
    spans: [[1207, 1245]]
    added: true
  - id: bladder
    kind: history
    name: Urinary symptoms
    result: For two days I haven't been able to pass water.
    spans: [[121, 206]]
  - id: pain
    kind: history
    name: Abdominal pain
    result: Low down, on and off, for the same two days. About 6 out of 10.
    spans: [[149, 206]]
  - id: back
    kind: history
    name: Back pain
    result: No, my back doesn't hurt.
    spans: [[208, 275]]
  - id: injury
    kind: history
    name: Recent injury
    result: I haven't fallen or hurt my back.
    added: true
  - id: fever
    kind: history
    name: Fever
    result: No, and no rash or headache either.
    spans: [[216, 265]]
  - id: vision
    kind: history
    name: Visual symptoms
    result: My eyesight isn't blurry at all.
    spans: [[208, 297]]
  - id: infection
    kind: history
    name: Recent infection
    result: No coughs or colds, and no diarrhoea.
    spans: [[299, 362]]
  - id: vaccines
    kind: history
    name: Recent vaccinations
    result: I had rabies injections after a dog bit me, about 24 days before this began. The card says it was the kind made from sheep brain.
    spans: [[403, 522]]
  - id: bite
    kind: history
    name: Animal bite
    result: A neighbour's dog bit me some weeks ago, so I had injections. It healed and doesn't itch or hurt. The dog is still running about, perfectly well.
    spans: [[501, 521]]
    added: true
  - id: swallowing
    kind: history
    name: Difficulty swallowing
    result: No. I can eat and drink as usual, and water doesn't bother me.
    added: true
  - id: breathing
    kind: history
    name: Shortness of breath
    result: No, even lying flat.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: I've never really been ill.
    spans: [[363, 402]]
  - id: medications
    kind: history
    name: Current medications
    result: I'm not on anything.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: I don't think I have any.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Pulse 102/min, blood pressure 130/80 mmHg, breathing 18/min. No fever.
    spans: [[587, 720]]
  - id: motor
    kind: exam
    name: Limb power and tone
    result: Both legs are floppy, with only a flicker of movement at the hips and below the knees. The arms are normal.
    spans: [[803, 1053], [1247, 1270]]
  - id: reflexes
    kind: exam
    name: Reflexes
    result: The knee and ankle jerks are absent on both sides. Those in the arms are normal.
    spans: [[1059, 1102], [1247, 1270]]
  - id: sensory
    kind: exam
    name: Sensory examination
    result: Position and vibration sense are dulled in the legs, and both soles are oversensitive to touch. There is no sensory level on the trunk, and the saddle area is normal.
    spans: [[1143, 1245]]
    added: true
  - id: cranial
    kind: exam
    name: Cranial nerves
    result: All are intact, and the face is symmetrical.
    spans: [[756, 801]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: A full, tender bladder rises above the pubis.
    spans: [[1384, 1467]]
  - id: chest
    kind: exam
    name: Chest examination
    result: Normal.
    spans: [[1296, 1341]]
  - id: vital-capacity
    kind: test
    name: Forced vital capacity
    result: Normal for her height, both sitting and lying.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin 12.5 g/dL, haematocrit 44%, white cells 6500 per cubic millimetre.
    spans: [[1503, 1571]]
  - id: esr
    kind: test
    name: Erythrocyte sedimentation rate
    result: 23 mm in the first hour.
    spans: [[1576, 1631]]
  - id: electrolytes
    kind: test
    name: Urea and electrolytes
    result: All normal, including potassium.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus tachycardia, and otherwise normal.
    added: true
  - id: mri
    kind: test
    name: MRI spine
    result: The cord has a normal signal along its length, and nothing presses on it or on the roots.
    added: true
  - id: csf
    kind: test
    name: Lumbar puncture
    result: Clear fluid under normal pressure. Protein is high, at 2.5 g/L, with only 2 white cells per cubic millimetre. Glucose 75 mg/dL.
    spans: [[1633, 1827]]
  - id: nerve-conduction
    kind: test
    name: Nerve conduction studies
    result: Conduction is slowed in several nerves, in the pattern seen when myelin is lost.
    spans: [[1970, 2054]]
