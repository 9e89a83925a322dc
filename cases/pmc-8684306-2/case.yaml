# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-8684306-2
specialty: ophthalmology
setting: eye clinic
source:
  dataset: PMC-Patients
  record: 8684306-2
  pmid: "34934568"
  license: CC BY-NC-SA 4.0
  sha256: 7615ff954081aa1402389d47841f1962b0c702b77047cd8029884e2bce3e2e00
  decision_point: 985
authored_by: model
patient:
  age: 65 years
  sex: female
  persona: Chatty and apologetic. She sees no link with her accident, and mentions it only if asked about injuries.
opening: My right eye has been red and puffy for a month, and the drops from my doctor haven't done a thing.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: About a month now, only on the right, and it keeps getting worse.
    spans: [[77, 176], [299, 324]]
  - id: vision
    kind: history
    name: Blurred vision
    result: Things are a little hazy with the right eye.
    spans: [[77, 105]]
  - id: double-vision
    kind: history
    name: Double vision
    result: Yes, I have been seeing two of things for the same month.
    spans: [[149, 176]]
  - id: injury
    kind: history
    name: Recent injury
    aliases: [head injury]
    result: Well, I was in a road accident some two months back, and bumped my head and face. They scanned my head and said it was normal.
    spans: [[360, 514]]
  - id: noise
    kind: history
    name: Tinnitus
    aliases: [whooshing noise]
    result: Now you say it, there is a whooshing at night, in time with my heart.
    added: true
  - id: discharge
    kind: history
    name: Eye discharge
    result: It waters, but it's not sticky or itchy.
    added: true
  - id: headache
    kind: history
    name: Headache
    result: Only a dull fullness behind that eye.
    added: true
  - id: fever
    kind: history
    name: Fever or chills
    result: No, I feel well in myself.
    added: true
  - id: thyroid
    kind: history
    name: Heat intolerance or weight loss
    result: No, dear, neither one.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: Diabetes, blood pressure and cholesterol.
    spans: [[14, 61]]
  - id: medications
    kind: history
    name: Current medications
    result: Antibiotic eye drops, as my doctor thought it was conjunctivitis. Otherwise metformin, amlodipine and a statin.
    spans: [[186, 269]]
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: Nothing has ever disagreed with me.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 36.7 °C, pulse 76/min, blood pressure 142/84 mmHg.
    added: true
  - id: acuity
    kind: exam
    name: Visual acuity
    result: 6/9 in each eye.
    spans: [[516, 547]]
  - id: pupils
    kind: exam
    name: Pupils
    result: There is a grade one relative afferent pupillary defect on the right.
    spans: [[591, 605]]
  - id: orbit
    kind: exam
    name: Eye examination
    aliases: [proptosis, exophthalmometry]
    result: The right eye is red and pushed forward, and its lids are swollen.
    spans: [[122, 143], [607, 616]]
  - id: movements
    kind: exam
    name: Eye movements
    result: The right eye's movements are restricted.
    spans: [[618, 633]]
  - id: bruit
    kind: exam
    name: Orbital auscultation
    aliases: [orbital bruit, listen over the eye]
    result: A bruit is heard over the right eye.
    spans: [[639, 652]]
  - id: slit-lamp
    kind: exam
    name: Slit-lamp examination
    result: The right conjunctiva is oedematous, and its vessels are twisted like corkscrews.
    spans: [[654, 742]]
  - id: pressure
    kind: exam
    name: Intraocular pressure
    result: 29 mmHg in the right eye.
    spans: [[748, 788]]
  - id: fundi
    kind: exam
    name: Fundoscopy
    result: Normal on both sides.
    spans: [[790, 837]]
  - id: neck
    kind: exam
    name: Thyroid examination
    result: No goitre.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Normal, including the white cells.
    added: true
  - id: crp
    kind: test
    name: C-reactive protein
    result: 3 mg/L.
    added: true
  - id: thyroid-tests
    kind: test
    name: Thyroid function tests
    result: TSH and free T4 are normal.
    added: true
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Creatinine and electrolytes are normal.
    added: true
  - id: ct-orbits
    kind: test
    name: CT orbits
    result: The right globe sits forward, and the superior ophthalmic vein on that side is wide. There is no mass or collection, and the sinuses are clear.
    added: true
  - id: cta
    kind: test
    name: CT angiogram of the head
    result: Contrast reaches the right cavernous sinus in the arterial phase. The right superior ophthalmic vein is enlarged, and also fills early.
    spans: [[864, 984]]
  - id: mra
    kind: test
    name: MRI and MR angiogram of the head
    aliases: [MRI orbits, MRI brain, MR angiogram]
    result: Fast flow is seen in a widened right cavernous sinus and superior ophthalmic vein. There is no clot or orbital mass.
    added: true
  - id: catheter
    kind: test
    name: Catheter cerebral angiography
    aliases: [digital subtraction angiography]
    result: Contrast passes straight from the right internal carotid artery into the cavernous sinus, and drains forward into the orbit.
    added: true
