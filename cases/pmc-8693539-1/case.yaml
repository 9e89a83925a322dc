# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-8693539-1
specialty: psychiatry
setting: psychiatric ward
source:
  dataset: PMC-Patients
  record: 8693539-1
  pmid: "34956805"
  license: CC BY-NC-SA 4.0
  sha256: 984356eb5680f4c5763db406a290124611bef6d1cd8b2edf1faa6e9f3210f346
  decision_point: 3884
authored_by: model
patient:
  age: 68 years
  sex: female
  persona: Slow and fearful, and says little. Her daughter answers for her.
opening: I'm her daughter. We were told it was nerves, but Mum hardly speaks now, and she can't look after herself.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: Three months ago she turned frightened for no reason. She picked up after a stay in a mental health unit, but in the last two weeks she has gone downhill fast.
    spans: [[263, 428], [590, 1327]]
  - id: mood
    kind: history
    name: Mood and anxiety
    result: She is jumpy and sometimes tearful, and too scared to go out.
    spans: [[341, 486]]
  - id: sleep
    kind: history
    name: Sleep
    result: She wakes very early.
    spans: [[324, 339]]
  - id: memory
    kind: history
    name: Memory or confusion
    result: She is slow to answer, and her memory is going. It's getting worse quickly.
    spans: [[1156, 1177], [2087, 2120], [3400, 3449]]
  - id: hallucinations
    kind: history
    name: Hallucinations
    result: No, she isn't seeing or hearing things, and she has no odd ideas.
    spans: [[2055, 2085]]
  - id: walking
    kind: history
    name: Walking and balance
    result: She takes tiny steps, and holds on to the wall.
    spans: [[513, 588], [1074, 1099]]
  - id: bladder
    kind: history
    name: Urinary symptoms
    result: She has been wetting herself for two weeks.
    spans: [[178, 215]]
  - id: shaking
    kind: history
    name: Seizures or shaking
    result: Since she came in she has had bouts when her body shakes.
    spans: [[3476, 3499]]
  - id: fever
    kind: history
    name: Fever or chills
    result: She hasn't had a temperature.
    added: true
  - id: headache
    kind: history
    name: Headache
    result: She hasn't complained of one.
    added: true
  - id: psychiatric
    kind: history
    name: Past psychiatric history
    result: Never, until this. Two months ago they called it generalised anxiety.
    spans: [[230, 258], [656, 730]]
  - id: past-history
    kind: history
    name: Past medical history
    result: Type 2 diabetes, for 4 years. Nothing else.
    spans: [[1365, 1438]]
  - id: medications
    kind: history
    name: Current medications
    result: She took paroxetine, tandospirone and oxazepam, just as prescribed. Here they have her on venlafaxine and oxazepam.
    spans: [[733, 948], [3328, 3385]]
  - id: allergies
    kind: history
    name: Allergies
    result: She has none.
    added: true
  - id: alcohol
    kind: history
    name: Alcohol
    result: She doesn't drink.
    added: true
  - id: family
    kind: history
    name: Family history
    result: Nobody in the family has had anything like it.
    spans: [[1456, 1567]]
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 36.9 °C, pulse 84/min, blood pressure 134/78 mmHg, respiratory rate 16/min.
    added: true
  - id: neurology
    kind: exam
    name: Neurological examination
    result: Power, tone and coordination are normal, and the neck is supple. Her hands tremble slightly. She walks unsteadily, in short steps.
    spans: [[1623, 1884], [2213, 2239]]
  - id: mental-state
    kind: exam
    name: Mental state examination
    result: Awake, but passive and distressed, and she answers little. She does not know where she is or what day it is. No psychotic features.
    spans: [[1886, 2205]]
  - id: cognition
    kind: exam
    name: Cognitive testing
    result: She scores 14 on the MMSE.
    spans: [[3121, 3140]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Sodium, calcium and creatinine are normal.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Normal.
    added: true
  - id: glucose
    kind: test
    name: Blood glucose
    result: 9.8 mmol/L.
    added: true
  - id: b12
    kind: test
    name: Vitamin B12
    result: Normal.
    added: true
  - id: serology
    kind: test
    name: HIV and syphilis serology
    result: Both negative.
    added: true
  - id: thyroid
    kind: test
    name: Thyroid function tests
    result: TSH 6.280 µIU/mL (upper limit 4.200), with normal T3 and T4.
    spans: [[2282, 2383]]
  - id: thyroid-antibodies
    kind: test
    name: Thyroid antibodies
    result: Anti-TPO 238.70 IU/mL and anti-thyroglobulin 235.60 IU/mL. Both are raised.
    spans: [[2398, 2545]]
  - id: mri
    kind: test
    name: MRI brain
    aliases: [CT head]
    result: Atrophy and leukoaraiosis only.
    spans: [[2671, 2754]]
  - id: eeg
    kind: test
    name: EEG
    result: Widespread slowing, with no epileptic discharges or delta brushes.
    spans: [[2807, 2908]]
  - id: ct-chest
    kind: test
    name: CT chest
    result: Normal.
    spans: [[2756, 2805]]
  - id: pelvis
    kind: test
    name: Pelvic ultrasound
    result: Normal.
    spans: [[2771, 2805]]
  - id: csf
    kind: test
    name: Lumbar puncture
    result: Protein 0.87 g/L (normal 0.15–0.45) and glucose 6.30 mmol/L. There are 8 white cells/µL, all lymphocytes. PCR for herpes viruses is negative.
    spans: [[3745, 3828]]
    added: true
  - id: antibodies
    kind: test
    name: Neuronal antibody panel
    aliases: [NMDA receptor antibodies, autoimmune encephalitis panel, paraneoplastic antibodies]
    result: IgG against the NMDA receptor is present in the spinal fluid, at 1:3.2.
    spans: [[3834, 3883]]
