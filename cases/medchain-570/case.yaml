# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-570
specialty: gastroenterology
setting: emergency department
source:
  dataset: MedChain
  record: "570"
  license: CC BY-NC
  sha256: aebbbe31002547fcab12e68dc06fc45607a8ff936cfcd7c83674ccc123a105ba
  decision_point: 573
authored_by: model
patient:
  age: 75 years
  sex: male
  persona: Stoical, and used to putting up with his stomach. Today has shaken him.
opening: I've been sick, dark brown stuff, and what I passed in the toilet was black. I feel very giddy, doctor.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It began 6 hours ago. All at once the top of my belly felt blown up, and I went queasy and giddy. The black motions and the sickness followed.
    spans: [[104, 153]]
  - id: pain
    kind: history
    name: Abdominal pain
    aliases: [indigestion]
    result: For over 10 years I've had spells of a swollen sort of ache at the top of my belly. It is worst half an hour after a meal, and passes by itself in 2 or 3 hours. These last 2 weeks it has been worse.
    spans: [[47, 93]]
  - id: vomit
    kind: history
    name: Vomiting blood
    aliases: [vomiting]
    result: I vomited just the once, about 200 ml. It looked like the dregs of a pot of coffee.
    spans: [[138, 153]]
  - id: retching
    kind: history
    name: Retching beforehand
    result: No, there was no heaving first. It just came up, and it was dark from the start.
    added: true
  - id: stools
    kind: history
    name: Black stools
    aliases: [bowel habit]
    result: 'Twice, black as tar, and a lot of it: some 700 g in all. Until today my bowels were normal.'
    spans: [[120, 136], [179, 185]]
  - id: dizziness
    kind: history
    name: Dizziness or fainting
    aliases: [palpitations]
    result: Since I was sick my head swims, my heart thumps, and I keep breaking into a cold sweat.
    spans: [[154, 165]]
  - id: weight
    kind: history
    name: Weight and appetite
    result: I've been off my food for a fortnight, and I fancy I have lost a little weight lately.
    spans: [[88, 96], [190, 199]]
  - id: swallowing
    kind: history
    name: Difficulty swallowing
    result: Food goes down well enough. Nothing sticks.
    added: true
  - id: jaundice
    kind: history
    name: Jaundice
    result: My eyes haven't gone yellow, and my water hasn't darkened.
    spans: [[169, 175]]
  - id: fever
    kind: history
    name: Fever
    result: No, I've had no temperature.
    spans: [[169, 178]]
  - id: chest-pain
    kind: history
    name: Chest pain
    result: Nothing in the chest, no.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    aliases: [liver disease]
    result: A check-up 30 years ago found my liver tests were off, but they came right with treatment. I have never had an operation or an injury.
    spans: [[200, 234]]
  - id: medications
    kind: history
    name: Current medications
    result: I tried a herbal remedy for the ache, and it did nothing. I take no aspirin, painkillers or blood thinners.
    spans: [[97, 103]]
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: No medicine has ever disagreed with me.
    spans: [[228, 240]]
  - id: habits
    kind: history
    name: Smoking and alcohol
    result: I'm neither a smoker nor a drinker.
    spans: [[241, 246]]
  - id: vitals
    kind: exam
    name: Vital signs
    result: Blood pressure 90/70 mmHg, pulse 108/min, respiratory rate 22/min, temperature 36.7 °C.
    spans: [[265, 302]]
  - id: perfusion
    kind: exam
    name: Peripheral perfusion
    aliases: [capillary refill, general appearance]
    result: The arms and legs are cold and clammy.
    spans: [[448, 452]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Flat and soft. Mildly tender in the epigastrium, without guarding or rebound. No mass, and neither liver nor spleen is felt. No ascites or dilated veins. Bowel sounds are busy, at 10 a minute.
    spans: [[345, 402]]
  - id: liver-signs
    kind: exam
    name: Signs of chronic liver disease
    aliases: [skin examination]
    result: The sclerae are white. No spider naevi, petechiae or ankle swelling.
    spans: [[424, 429], [453, 477]]
  - id: nodes
    kind: exam
    name: Lymph node examination
    result: None is enlarged.
    spans: [[462, 471]]
  - id: chest
    kind: exam
    name: Heart and lung examination
    result: Nothing abnormal is found in the heart or lungs.
    spans: [[321, 326]]
  - id: rectal
    kind: exam
    name: Rectal examination
    result: Sticky black stool on the glove. No fresh blood and no mass.
    spans: [[125, 129]]
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin 82 g/L. White cells 5.5 × 10^9/L, with 69% neutrophils. Platelets 300 × 10^9/L.
    spans: [[497, 547]]
  - id: occult-blood
    kind: test
    name: Faecal occult blood
    result: Strongly positive.
    spans: [[566, 573]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Urea is raised to about twice the upper limit. Creatinine, sodium and potassium are normal.
    added: true
  - id: liver
    kind: test
    name: Liver function tests
    result: Bilirubin, albumin and the enzymes are all normal.
    added: true
  - id: clotting
    kind: test
    name: Coagulation screen
    result: INR and APTT are normal.
    added: true
  - id: crossmatch
    kind: test
    name: Blood group and crossmatch
    result: Group O, RhD positive. The antibody screen is negative.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus tachycardia. The ST segments and T waves are normal.
    added: true
  - id: ultrasound
    kind: test
    name: Abdominal ultrasound
    result: A smooth liver, with a portal vein and spleen of normal size. The aorta is not dilated.
    added: true
