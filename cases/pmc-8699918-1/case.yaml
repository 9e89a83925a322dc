# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-8699918-1
specialty: obstetrics and gynaecology
setting: emergency department
source:
  dataset: PMC-Patients
  record: 8699918-1
  pmid: "34943579"
  license: CC BY-NC-SA 4.0
  sha256: d15cd2dc691e331a51bc50aecf8265300ef7cce2f2dd66cd097415f746b977d0
  decision_point: 1545
authored_by: model
patient:
  age: 34 years
  sex: female
  persona: Lies very still, and is polite but in obvious pain.
opening: My belly hurts terribly, and so does my right side. The clinic sent me straight here.
findings:
  - id: pain
    kind: history
    name: Abdominal pain
    result: It is severe. I feel it across my belly and round in my right flank.
    spans: [[158, 211]]
  - id: onset
    kind: history
    name: Onset and course
    result: It came on suddenly earlier today, and it has not eased.
    added: true
  - id: periods
    kind: history
    name: Last menstrual period
    aliases: [could you be pregnant]
    result: It started five weeks and six days ago, but my cycle has never been regular.
    spans: [[302, 412]]
  - id: obstetric
    kind: history
    name: Obstetric history
    result: I have been pregnant 3 times, and had three normal births.
    spans: [[20, 81]]
  - id: bleeding
    kind: history
    name: Vaginal bleeding or discharge
    result: No, neither.
    added: true
  - id: contraception
    kind: history
    name: Sexual history and contraception
    result: Only my husband, and we don't use anything.
    added: true
  - id: urinary
    kind: history
    name: Urinary symptoms
    result: No burning, and no blood in my water.
    added: true
  - id: vomiting
    kind: history
    name: Nausea or vomiting
    result: I feel a bit sick, but I have not vomited.
    added: true
  - id: bowels
    kind: history
    name: Bowel habit
    result: No change.
    added: true
  - id: fever
    kind: history
    name: Fever or chills
    result: No.
    added: true
  - id: fainting
    kind: history
    name: Fainting or dizziness
    result: I have not fainted.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: I have always been healthy, and I have never had an operation.
    spans: [[225, 300]]
  - id: medications
    kind: history
    name: Current medications
    result: I don't take any.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: None.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Blood pressure 114/68 mmHg and pulse 71/min. The other vital signs are stable.
    spans: [[414, 598]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Tender all over, with guarding.
    spans: [[600, 647]]
  - id: pelvic
    kind: exam
    name: Pelvic examination
    result: The cervix is closed, with no blood. No adnexal mass is felt.
    added: true
  - id: chest
    kind: exam
    name: Chest examination
    result: Both lungs are clear.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin is 10.7 g/dL on arrival, and 8.6 g/dL when it is repeated eight hours later.
    spans: [[708, 736], [988, 1074]]
  - id: pregnancy-test
    kind: test
    name: Urine pregnancy test
    result: Positive.
    spans: [[738, 775]]
  - id: hcg
    kind: test
    name: Serum beta-hCG
    result: 7,377 mIU/mL.
    spans: [[785, 820]]
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: No blood, nitrites or leucocytes.
    added: true
  - id: lipase
    kind: test
    name: Lipase
    result: Normal.
    added: true
  - id: blood-group
    kind: test
    name: Blood group and crossmatch
    result: Group A, RhD positive, with no antibodies.
    added: true
  - id: ultrasound
    kind: test
    name: Pelvic ultrasound
    result: The uterus holds no gestational sac. Both adnexa look normal. There is free fluid that has the appearance of blood.
    spans: [[822, 986]]
  - id: ct
    kind: test
    name: CT abdomen and pelvis
    result: A very vascular mass of about 2 cm lies just under the diaphragm, with a moderate amount of blood in the peritoneum.
    spans: [[1375, 1493]]
