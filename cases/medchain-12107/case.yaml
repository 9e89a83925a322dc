# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-12107
specialty: general surgery
setting: surgical outpatient clinic
source:
  dataset: MedChain
  record: "12107"
  license: CC BY-NC
  sha256: 9b0244e022d47896ba61b419721ef23499434eaa0b63216403a16af5bc9182ed
  decision_point: 630
authored_by: model
patient:
  age: 64 years
  sex: male
  persona: A blunt farmer who has come only because the thing now gets in the way of his work.
opening: I've got a lump down here on the right. Had it for years, but it's grown so big that it's a nuisance.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: I came across it by chance 6 years ago, the size of a walnut, and left it alone. These last 2 years it has kept growing, and now it drops into my scrotum.
    spans: [[61, 137]]
  - id: lump
    kind: history
    name: Groin lump
    aliases: [does it go back in, push it back]
    result: It's in the right groin and runs down into the scrotum. Lie down and it goes away. It has never got stuck, and it isn't red or angry.
    spans: [[72, 103], [132, 137]]
    added: true
  - id: pain
    kind: history
    name: Pain
    result: Early on it would hurt if I overdid the heavy work. It doesn't hurt now, and I've no belly ache.
    spans: [[104, 115], [138, 141], [186, 189]]
  - id: vomiting
    kind: history
    name: Nausea or vomiting
    result: No. Never feel sick.
    spans: [[179, 185]]
  - id: bowels
    kind: history
    name: Bowel habit
    result: They work as they should.
    spans: [[193, 197]]
  - id: urinary
    kind: history
    name: Urinary symptoms
    result: No trouble passing water.
    spans: [[193, 197]]
  - id: fever
    kind: history
    name: Fever
    result: None.
    spans: [[175, 178]]
  - id: cough
    kind: history
    name: Cough
    result: No cough to speak of.
    added: true
  - id: weight
    kind: history
    name: Weight loss
    result: Same weight for twenty years.
    added: true
  - id: work
    kind: history
    name: Occupation
    aliases: [heavy lifting]
    result: I farm. That means shifting sacks most days.
    spans: [[12, 14]]
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: Never been ill. No one has said I have blood pressure, a bad heart, diabetes or kidney trouble.
    spans: [[204, 227]]
  - id: operations
    kind: history
    name: Previous operations
    result: Never had one.
    added: true
  - id: medications
    kind: history
    name: Current medications
    result: I don't hold with tablets. I take none.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: Not to any drug or food.
    spans: [[228, 238]]
  - id: smoking
    kind: history
    name: Smoking
    result: Gave it up as a young man.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Blood pressure 160/92 mmHg, pulse 70/min, temperature 36.5 °C, respiratory rate 20/min.
    spans: [[280, 317]]
  - id: groin
    kind: exam
    name: Groin examination
    aliases: [examine the lump, cough impulse, deep ring occlusion test]
    result: A smooth, painless swelling of about 10 by 5 cm runs from the right groin into the scrotum. With him lying down it can be returned to the abdomen. A finger over the deep ring feels an impulse when he coughs, and the swelling comes back when the finger is lifted. The left groin is normal.
    spans: [[370, 485]]
  - id: scrotum
    kind: exam
    name: Scrotal examination
    aliases: [transillumination]
    result: The testis and epididymis can be felt in the scrotum. The swelling that comes down into it is not tender, and does not transilluminate.
    spans: [[408, 473]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Flat and soft, with no tenderness or guarding. Bowel sounds are present.
    spans: [[336, 369]]
  - id: nodes
    kind: exam
    name: Lymph node examination
    result: No enlarged nodes in either groin.
    added: true
  - id: rectal
    kind: exam
    name: Rectal examination
    result: A smooth prostate of normal size, and no mass.
    added: true
  - id: chest
    kind: exam
    name: Heart and lung examination
    result: Normal heart sounds and clear lungs.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Normal.
    spans: [[506, 521]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Normal.
    added: true
  - id: glucose
    kind: test
    name: Blood glucose
    result: Normal.
    spans: [[510, 521]]
  - id: lipids
    kind: test
    name: Lipid profile
    result: Normal.
    spans: [[513, 521]]
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: No abnormality.
    spans: [[540, 549]]
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: No abnormality.
    spans: [[597, 605]]
  - id: ecg
    kind: test
    name: ECG
    result: Normal sinus rhythm.
    added: true
  - id: groin-ultrasound
    kind: test
    name: Groin ultrasound
    aliases: [scrotal ultrasound]
    result: Fat and a loop of healthy bowel slide down the right inguinal canal when he strains. Both testes are normal, with no fluid around them.
    added: true
  - id: ultrasound
    kind: test
    name: Abdominal ultrasound
    result: No abnormality.
    spans: [[622, 630]]
    added: true
