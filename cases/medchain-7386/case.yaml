# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-7386
specialty: neurology
setting: emergency department
source:
  dataset: MedChain
  record: "7386"
  license: CC BY-NC
  sha256: c654c3118762804ce64ccdfdabc2e80845b92b8c2cbdf1f983cde71bc0e355b5
  decision_point: 955
authored_by: model
patient:
  age: 32 years
  sex: male
  persona: A building labourer, embarrassed at being carried in by a workmate, and worried about losing his job.
opening: My legs have given out on me. The lads had to carry me in from the site.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: I've been worse for a week. My legs went all of a sudden, after a really hard shift on the site.
    spans: [[28, 32], [148, 171]]
  - id: weakness
    kind: history
    name: Weakness
    result: It's my legs that have gone. When it's bad I feel weak all over and can hardly stand.
    spans: [[52, 66], [163, 171]]
  - id: episodes
    kind: history
    name: Previous episodes
    aliases: [happened before, similar attacks in the past]
    result: Yes, on and off for about 2 years, mostly after heavy work. The local hospital found my potassium was low, and each time potassium puts me right.
    spans: [[38, 147]]
  - id: breathing
    kind: history
    name: Difficulty breathing
    result: Yes, this time it's been hard to get my breath too.
    spans: [[163, 178]]
  - id: numbness
    kind: history
    name: Numbness or tingling
    result: No, I can feel everything. They just won't do as they're told.
    added: true
  - id: bulbar
    kind: history
    name: Double vision or difficulty swallowing
    result: My eyes are fine, and I can swallow and talk all right.
    added: true
  - id: back
    kind: history
    name: Back pain or injury
    result: My back's fine. I didn't fall, and nothing hit me.
    spans: [[284, 291]]
    added: true
  - id: bladder
    kind: history
    name: Bladder control
    result: I haven't needed to go, but I can feel it, and I've had no accidents.
    spans: [[230, 234]]
    added: true
  - id: gut
    kind: history
    name: Vomiting or diarrhoea
    result: No, there's no sickness or runs with these turns, and no belly ache.
    spans: [[69, 84]]
  - id: fever
    kind: history
    name: Fever or recent illness
    result: No fever, and I haven't had a cold or a bug.
    spans: [[69, 72]]
    added: true
  - id: weight
    kind: history
    name: Weight change
    result: I weigh what I always have.
    spans: [[235, 242]]
  - id: thyroid-symptoms
    kind: history
    name: Palpitations, tremor or heat intolerance
    result: None of those. My hands are steady.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: Only the low potassium, these 2 years. No blood pressure or diabetes, and no operations.
    spans: [[249, 316]]
  - id: medications
    kind: history
    name: Current medications
    result: Slow-release potassium tablets when I get a turn. No water tablets, laxatives, liquorice or herbal stuff.
    spans: [[133, 143]]
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: Not to medicines, food or pollen.
    spans: [[272, 283]]
  - id: family
    kind: history
    name: Family history
    result: Nothing runs in the family.
    spans: [[317, 324]]
  - id: alcohol
    kind: history
    name: Alcohol and recreational drugs
    result: A beer on my day off. No drugs, and I don't sniff anything.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Blood pressure 130/82 mmHg, pulse 76/min, respiratory rate 20/min, temperature 36.4 °C.
    spans: [[350, 390]]
  - id: neuro
    kind: exam
    name: Neurological examination
    result: Alert. Power is reduced in the limbs, most at the hips and thighs. The knee jerks are present but weak, and there are no pathological reflexes. Sensation is normal throughout.
    spans: [[401, 404], [766, 770], [823, 852]]
    added: true
  - id: cranial
    kind: exam
    name: Cranial nerves
    result: The eyes move freely, the pupils are equal and react, the face is symmetrical and hearing is normal.
    spans: [[446, 526]]
  - id: thyroid
    kind: exam
    name: Thyroid examination
    result: The gland is not enlarged.
    spans: [[580, 585]]
  - id: chest
    kind: exam
    name: Chest examination
    result: Coarse breath sounds, without crackles or wheeze. He is not cyanosed.
    spans: [[527, 531], [612, 627]]
  - id: heart
    kind: exam
    name: Heart examination
    result: Regular, with no murmur. The apex beat lies about 2 cm outside the midclavicular line.
    spans: [[635, 688]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Soft and not tender, with normal bowel sounds.
    spans: [[707, 736]]
  - id: electrolytes
    kind: test
    name: Urea and electrolytes
    result: Potassium 2.85 mmol/L. Kidney function is normal.
    spans: [[872, 909]]
  - id: glucose
    kind: test
    name: Blood glucose
    result: Normal.
    spans: [[899, 909]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Normal.
    spans: [[928, 934]]
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: Normal.
    spans: [[928, 934]]
  - id: magnesium
    kind: test
    name: Serum magnesium
    result: 0.86 mmol/L, which is normal.
    added: true
  - id: thyroid-function
    kind: test
    name: Thyroid function tests
    result: TSH, free T4 and free T3 are normal.
    added: true
  - id: gas
    kind: test
    name: Blood gas
    result: The pH, bicarbonate and carbon dioxide are normal.
    added: true
  - id: urine-potassium
    kind: test
    name: Urine potassium
    result: Low, at 9 mmol/L.
    added: true
  - id: aldosterone
    kind: test
    name: Renin and aldosterone
    result: Both are normal, as is their ratio.
    added: true
  - id: ck
    kind: test
    name: Creatine kinase
    result: Just above the upper limit of normal.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus rhythm, with flat T waves and prominent U waves.
    added: true
  - id: ct
    kind: test
    name: CT head
    result: Normal.
    spans: [[947, 955]]
    added: true
