# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-10874
specialty: emergency medicine
setting: emergency department
source:
  dataset: MedChain
  record: "10874"
  license: CC BY-NC
  sha256: df5300d95c3be63dbac00b7202047052411b4f6746b67ec36f2ffd1848b07d8a
  decision_point: 553
authored_by: model
patient:
  age: 39 years
  sex: female
  speaker: carer
  persona: Her husband, who was in the room. Dazed, and goes over the same few minutes again and again.
opening: She was only combing her hair. She said she felt dizzy, and a few minutes later I couldn't get an answer out of her.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It was just over 5 hours ago. She went dizzy and got down on the floor, face down. Within minutes she'd stopped answering, and she has sunk deeper ever since.
    spans: [[48, 98]]
  - id: headache
    kind: history
    name: Headache
    result: Dizzy is all she said. There wasn't time for her to tell me anything more.
    spans: [[69, 72]]
    added: true
  - id: vomiting
    kind: history
    name: Vomiting
    result: She hasn't been sick.
    added: true
  - id: seizures
    kind: history
    name: Seizures
    result: No, her arms and legs never jerked.
    spans: [[106, 113]]
  - id: incontinence
    kind: history
    name: Incontinence
    result: She lost control of both, her bladder and her bowels.
    spans: [[99, 105]]
  - id: fever
    kind: history
    name: Fever or recent illness
    result: She's had no fever or shivers, and she wasn't sweating.
    spans: [[114, 127]]
  - id: injury
    kind: history
    name: Head injury
    result: She didn't fall, she lowered herself down. She's had no knocks.
    spans: [[74, 78], [161, 164]]
    added: true
  - id: chest-pain
    kind: history
    name: Chest pain or palpitations
    result: She didn't say so, and she didn't clutch her chest.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: Nothing. No blood pressure, no heart trouble, no diabetes. She's never had an operation.
    spans: [[135, 170]]
  - id: medications
    kind: history
    name: Current medications
    result: She isn't on anything, not the pill and not blood thinners.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: She has none.
    spans: [[171, 180]]
  - id: habits
    kind: history
    name: Smoking and alcohol
    result: She doesn't smoke or drink.
    spans: [[182, 187]]
  - id: poisons
    kind: history
    name: Overdose or toxic exposure
    aliases: [recreational drugs]
    result: She's not been near anything harmful, and she'd never take drugs. I was in the same room, and I'm fine.
    spans: [[188, 196]]
    added: true
  - id: periods
    kind: history
    name: Last menstrual period
    result: About two weeks ago, I think. She isn't expecting.
    added: true
  - id: family
    kind: history
    name: Family history
    result: Her parents are both alive. Nobody has had a stroke or died suddenly.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Blood pressure 145/90 mmHg, pulse 90/min, respiratory rate 20/min, temperature 37.0 °C.
    spans: [[232, 269]]
  - id: consciousness
    kind: exam
    name: Level of consciousness
    aliases: [general appearance]
    result: Comatose. She neither opens her eyes nor makes a sound. Pain brings groping movements of the arms and slight bending of the legs. Glasgow Coma Scale 7 (E1 V1 M5).
    spans: [[316, 320], [360, 376]]
    added: true
  - id: airway
    kind: exam
    name: Airway
    result: Saliva pools in the throat, and she does not swallow it. Oxygen saturation is 96% on air.
    added: true
  - id: pupils
    kind: exam
    name: Pupils
    result: Equal and round, at about 3.5 mm, and both react to light.
    spans: [[321, 343]]
  - id: neck
    kind: exam
    name: Neck stiffness
    result: The neck resists flexion.
    spans: [[344, 348]]
  - id: neuro
    kind: exam
    name: Neurological examination
    result: She is in a coma, with a stiff neck. Tone is increased in all four limbs. The normal reflexes are present, and there are no pathological ones.
    spans: [[316, 390]]
  - id: chest
    kind: exam
    name: Chest examination
    result: Coarse breath sounds over both lungs.
    spans: [[288, 294]]
  - id: skin
    kind: exam
    name: Skin examination
    result: No rash, bruises or needle marks.
    added: true
  - id: glucose
    kind: test
    name: Blood glucose
    result: 8.3 mmol/L.
    added: true
  - id: ct
    kind: test
    name: CT head
    result: Fresh blood lies in the cisterns and sulci and within the ventricles. There is a clot of about 1.9 cm in the right temporal lobe. The lateral and third ventricles are dilated.
    spans: [[403, 444]]
  - id: cta
    kind: test
    name: CT angiogram of the head
    aliases: [cerebral angiography, CT angiography]
    result: A sac bulges from the right posterior communicating artery. The anterior communicating artery is also widened.
    spans: [[470, 493]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: White cells are mildly raised. Haemoglobin and platelets are normal.
    added: true
  - id: clotting
    kind: test
    name: Coagulation screen
    result: Within normal limits.
    added: true
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Sodium 138 mmol/L. Potassium and creatinine are normal.
    added: true
  - id: pregnancy-test
    kind: test
    name: Pregnancy test
    result: Negative.
    added: true
  - id: toxicology
    kind: test
    name: Toxicology screen
    result: No drug or alcohol is detected.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus rhythm, with shallow T-wave inversion in the chest leads.
    added: true
