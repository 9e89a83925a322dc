# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-8700593-1
specialty: psychiatry
setting: emergency department
source:
  dataset: PMC-Patients
  record: 8700593-1
  pmid: "34943397"
  license: CC BY-NC-SA 4.0
  sha256: 7166f9c08efa6f4aa0c9abfee4a6cf0c404abd356244bb85799a2a6b0bea75ab
  decision_point: 2672
authored_by: model
patient:
  age: 18 years
  sex: male
  speaker: parent
  persona: His mother, who keeps a notebook of every dose and knows what is normal for her autistic son. He is barely speaking.
opening: He only came home from the psychiatric ward a week ago. Now he's burning hot and he hardly moves or answers me. This isn't like his other bad spells.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: He was briefly better after they changed his tablets. Two days on he slowed right down, went off his food and jumped at everything. In the week since he came home he has got steadily worse.
    spans: [[1845, 2192]]
  - id: medications
    kind: history
    name: Current medications
    aliases: [recent medication changes]
    result: 'They took him off quetiapine and started aripiprazole: 2.5 mg a day, going up every 4 days to 10 mg. He has lorazepam as well.'
    spans: [[1671, 1843]]
  - id: adherence
    kind: history
    name: Missed doses or overdose
    result: I keep the tablets locked up and give every one myself. He has had no extra, and hasn't missed the lorazepam. He has never had an antidepressant or lithium.
    added: true
  - id: psychiatric
    kind: history
    name: Psychiatric history
    result: At 13 he became confused and agitated and saw things, and quetiapine brought him right back. At 15 it happened again and he only half recovered. Later his thinking got muddled and he would freeze, stiff and withdrawn, which is why he was admitted.
    spans: [[590, 1630]]
  - id: past-history
    kind: history
    name: Past medical history
    result: He is autistic, with a mild learning disability. When he is well he goes to school with support and gets on with his classmates. A brain scan and metabolic tests at 13 were normal.
    spans: [[58, 108], [404, 589], [590, 606], [949, 1000]]
  - id: fever
    kind: history
    name: Fever
    result: Yes, he is very hot. He wasn't when they sent him home.
    spans: [[2091, 2192]]
    added: true
  - id: stiffness
    kind: history
    name: Muscle stiffness
    result: His arms and legs are stiff, and his face has gone blank.
    spans: [[2480, 2542]]
  - id: swallowing
    kind: history
    name: Difficulty swallowing
    result: His tongue doesn't seem to work properly, and he struggles to get things down.
    spans: [[2544, 2607]]
  - id: intake
    kind: history
    name: Eating and drinking
    aliases: [appetite, fluid intake]
    result: He takes next to nothing, only sips.
    added: true
  - id: urine
    kind: history
    name: Passing urine
    result: He goes less than usual, and it is a strong yellow.
    added: true
  - id: thoughts
    kind: history
    name: Mood and behaviour
    result: The same thoughts go round and round, much more than before, and he has no energy.
    spans: [[1998, 2020], [2150, 2178]]
  - id: infection
    kind: history
    name: Cough or recent infection
    result: No cough or sore throat, and nobody else is ill.
    added: true
  - id: bowels
    kind: history
    name: Diarrhoea or vomiting
    result: Neither.
    added: true
  - id: seizures
    kind: history
    name: Seizures
    result: He has never had a fit.
    added: true
  - id: drugs
    kind: history
    name: Alcohol and recreational drugs
    result: Never. He is always with one of us.
    added: true
  - id: heat
    kind: history
    name: Heat exposure or exertion
    result: No, he has been indoors, in a cool room.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: He has none.
    added: true
  - id: family
    kind: history
    name: Family history
    result: His father's brother takes tablets for anxiety. His father and I are well.
    spans: [[236, 403]]
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 39.4 °C, pulse 124/min, blood pressure 158/98 mmHg, breathing 26/min, oxygen saturation 97% on air.
    spans: [[2180, 2192], [2609, 2657]]
    added: true
  - id: general
    kind: exam
    name: General appearance
    result: Drenched in sweat and lying still, with an expressionless face.
    spans: [[2529, 2542]]
    added: true
  - id: mental
    kind: exam
    name: Mental state examination
    aliases: [level of consciousness, signs of catatonia]
    result: Drowsy and very slow. He gives an occasional word, and does not hold postures or echo speech.
    spans: [[1945, 1968]]
    added: true
  - id: tone
    kind: exam
    name: Muscle tone
    result: All the limbs are rigid. The muscles round the mouth ripple and jerk, and the tongue moves clumsily.
    spans: [[2480, 2581]]
  - id: reflexes
    kind: exam
    name: Reflexes
    result: Quiet and symmetrical. There is no clonus.
    added: true
  - id: pupils
    kind: exam
    name: Pupils
    result: Of normal size, and reactive.
    added: true
  - id: chest
    kind: exam
    name: Chest examination
    result: The lungs are clear.
    added: true
  - id: ck
    kind: test
    name: Creatine kinase
    result: Raised. It was normal when he left the ward 7 days ago.
    spans: [[2022, 2210]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: White cells are slightly raised. Haemoglobin and platelets are normal.
    added: true
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Urea is a little high. Creatinine, sodium and potassium are normal.
    added: true
  - id: liver
    kind: test
    name: Liver function tests
    result: The transaminases are mildly raised.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus tachycardia, with a normal QTc.
    added: true
  - id: thyroid
    kind: test
    name: Thyroid function tests
    result: Normal.
    added: true
  - id: toxicology
    kind: test
    name: Urine drug screen
    result: Benzodiazepines only.
    added: true
  - id: ct
    kind: test
    name: CT head
    result: No bleed, mass or swelling.
    added: true
  - id: csf
    kind: test
    name: Lumbar puncture
    result: Clear fluid, with normal cells, protein and glucose.
    added: true
