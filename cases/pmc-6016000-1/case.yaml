# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6016000-1
specialty: obstetrics and gynaecology
setting: emergency department
source:
  dataset: PMC-Patients
  record: 6016000-1
  pmid: "29942725"
  license: CC BY-NC-SA 4.0
  sha256: 2e4ac57f580aa1597cda42ae3a816f4274e7e0f4a10e6494b413178fcbc2e494
  decision_point: 1606
authored_by: model
patient:
  age: 9 years
  sex: female
  speaker: parent
  persona: Her mother, who talks quickly and is sure that it is the appendix.
opening: She's had a sore tummy all week, but this afternoon she suddenly doubled up with it. Is it her appendix?
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It grumbled on for a week. Then four hours ago it got much worse, all at once.
    spans: [[64, 183]]
  - id: pain
    kind: history
    name: Abdominal pain
    result: She holds the bottom of her tummy. It has been sore for a week, and really bad for the last four hours.
    spans: [[64, 183], [421, 452]]
  - id: swelling
    kind: history
    name: Abdominal swelling
    result: Yes, her tummy has been sticking out this past week.
    spans: [[83, 115]]
  - id: vomiting
    kind: history
    name: Nausea or vomiting
    result: No, she hasn't been sick or felt it.
    spans: [[247, 279]]
  - id: bowels
    kind: history
    name: Bowel habit
    result: She's going just as she always does.
    spans: [[284, 318]]
  - id: periods
    kind: history
    name: Menstrual history
    result: Oh no, she hasn't started.
    spans: [[200, 235]]
  - id: bleeding
    kind: history
    name: Vaginal bleeding or discharge
    result: Nothing like that.
    added: true
  - id: urinary
    kind: history
    name: Urinary symptoms
    result: It doesn't sting, and I've seen no blood.
    added: true
  - id: fever
    kind: history
    name: Fever
    result: I've checked every night, and she hasn't had one.
    added: true
  - id: weight
    kind: history
    name: Weight loss
    result: I don't think so. If anything her waistbands are tighter.
    added: true
  - id: meal
    kind: history
    name: Last meal
    result: She had lunch before it got bad, and only sips of water since.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: No illnesses, and no operations.
    spans: [[320, 386]]
  - id: family
    kind: history
    name: Family history
    result: Nothing important on either side.
    spans: [[348, 385]]
  - id: medications
    kind: history
    name: Current medications
    result: Some paracetamol syrup this week, that's all.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: She isn't allergic to anything.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Pulse 112/min, blood pressure 106/66 mmHg, breathing 20/min, temperature 37.1 °C, oxygen saturation 99% on air.
    added: true
  - id: general
    kind: exam
    name: General appearance
    result: Alert and well perfused, but tearful, with her knees drawn up.
    added: true
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: A firm mass fills the right side. The lower abdomen is tender.
    spans: [[387, 519]]
  - id: puberty
    kind: exam
    name: Pubertal stage
    result: No breast development, pubic hair or virilisation.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: The white cell count is raised, mostly with neutrophils.
    spans: [[547, 627]]
  - id: crp
    kind: test
    name: C-reactive protein
    result: Mildly raised.
    added: true
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: Clear, with no blood, leucocytes or nitrites.
    added: true
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Normal for her age.
    added: true
  - id: hcg
    kind: test
    name: Serum beta-hCG
    result: Not raised.
    added: true
  - id: afp
    kind: test
    name: Alpha-fetoprotein
    result: Not raised.
    added: true
  - id: ldh
    kind: test
    name: Lactate dehydrogenase
    result: Well above the range for her age.
    added: true
  - id: ultrasound
    kind: test
    name: Pelvic ultrasound
    aliases: [abdominal ultrasound]
    result: A large solid mass rises out of the pelvis, with little flow on Doppler and a spiral of vessels at its edge. The right ovary is normal; the left cannot be found apart from the mass. There is some free fluid.
    added: true
  - id: ct
    kind: test
    name: CT abdomen and pelvis
    result: A solid mass of 80 × 150 × 170 mm lies mainly on the right, with low-density patches and specks of calcium. Its vessels run in a coiled stalk that seems to come from the left adnexa. The right ovary is separate and normal. There is free fluid, but no enlarged nodes or distant deposits.
    spans: [[832, 1606]]
