# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-6355
specialty: infectious diseases
setting: emergency department
source:
  dataset: MedChain
  record: "6355"
  license: CC BY-NC
  sha256: 8ff82dddda15c2c20454836cf275c8b06c15531df11cf001fb9b71d03c01cf39
  decision_point: 560
authored_by: model
patient:
  age: 45 years
  sex: male
  persona: Speaks slowly, with his eyes half shut against the headache. His wife made him come.
opening: I've had a fever and a headache on and off for two weeks. Then last night my wife says I blacked out.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It began 15 days ago, for no reason I know. The fever and the headache keep coming back.
    spans: [[34, 44], [54, 69]]
  - id: fever
    kind: history
    name: Fever or sweats
    result: It goes as high as 39, and I come out in a cold sweat all over.
    spans: [[70, 85]]
  - id: headache
    kind: history
    name: Headache
    result: It's my whole head, like something pressing outwards. It built up over days. It didn't hit me all at once.
    spans: [[39, 41]]
    added: true
  - id: blackout
    kind: history
    name: Blackout or seizure
    result: It was at bedtime. She says I suddenly went out, my eyes rolled up, my arms and legs went rigid and my face turned blue. It lasted about three minutes. I didn't jerk, froth or wet myself.
    spans: [[103, 166]]
  - id: stiff-neck
    kind: history
    name: Neck pain or stiffness
    result: It pulls a little when I look down.
    added: true
  - id: vomiting
    kind: history
    name: Vomiting
    result: No, I haven't been sick.
    spans: [[147, 150]]
  - id: vision
    kind: history
    name: Changes in vision
    result: I can see all right. Nothing is double.
    added: true
  - id: weakness
    kind: history
    name: Weakness or numbness
    result: My arms and legs work as they should.
    added: true
  - id: cough
    kind: history
    name: Cough
    result: No cough and no phlegm.
    spans: [[89, 95]]
  - id: palpitations
    kind: history
    name: Palpitations or chest pain
    result: My chest hasn't been tight, and my heart hasn't raced.
    spans: [[96, 102]]
  - id: past-history
    kind: history
    name: Past medical history
    result: Five years ago I had some attacks of jerking and passing out, and the local hospital said it was epilepsy. Nothing else.
    added: true
  - id: medications
    kind: history
    name: Current medications
    result: Paracetamol, these two weeks. I take nothing for fits, and I've never been on steroids.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: Not to anything.
    added: true
  - id: tb-contact
    kind: history
    name: Contact with tuberculosis
    result: No one around me has had it, and nor have I.
    added: true
  - id: animals
    kind: history
    name: Contact with animals or birds
    aliases: [pigeons]
    result: We keep no pets or birds.
    added: true
  - id: travel
    kind: history
    name: Recent travel
    result: I haven't been away from home this year.
    added: true
  - id: diet
    kind: history
    name: Raw or undercooked food
    aliases: [raw meat, undercooked meat]
    result: Not that I can remember.
    added: true
  - id: alcohol
    kind: history
    name: Alcohol and recreational drugs
    result: I hardly drink, and I've never used drugs.
    added: true
  - id: sexual
    kind: history
    name: Sexual history
    result: There's only ever been my wife.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 38.4 °C, pulse 78/min, blood pressure 138/84 mmHg, respiratory rate 16/min, oxygen saturation 98% on air.
    added: true
  - id: neck
    kind: exam
    name: Meningeal signs
    result: 'Doubtful stiffness: the chin stops 3 finger-breadths short of the chest.'
    spans: [[224, 238]]
  - id: neuro
    kind: exam
    name: Neurological examination
    result: Awake and oriented, with normal cranial nerves and power. No pathological reflexes. The neck is possibly a little stiff.
    spans: [[216, 231]]
    added: true
  - id: fundi
    kind: exam
    name: Fundoscopy
    result: The margins of both optic discs are slightly blurred.
    added: true
  - id: chest
    kind: exam
    name: Heart and lung examination
    result: Unremarkable.
    spans: [[186, 195]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Unremarkable.
    spans: [[186, 195]]
  - id: skin
    kind: exam
    name: Skin examination
    result: No rash, and no nodules under the skin.
    added: true
  - id: ct
    kind: test
    name: CT head
    result: The brain looks normal. The ethmoid and maxillary sinuses are inflamed on both sides.
    spans: [[378, 398]]
  - id: csf
    kind: test
    name: Lumbar puncture
    result: Opening pressure above 300 mmH2O. White cells 76 × 10^6/L, glucose 0.9 mmol/L, protein 0.19 g/L, chloride 122.7 mmol/L.
    spans: [[458, 520]]
  - id: csf-fungi
    kind: test
    name: CSF fungal stain and antigen
    aliases: [India ink, CSF CrAg]
    result: Yeast cells are seen, and the test for Cryptococcus is positive.
    spans: [[521, 528], [551, 560]]
  - id: serum-antigen
    kind: test
    name: Serum CrAg
    result: Positive.
    added: true
  - id: csf-gram
    kind: test
    name: CSF Gram stain and bacterial culture
    result: No bacteria are seen. The culture is not yet ready.
    added: true
  - id: csf-tb
    kind: test
    name: CSF tuberculosis PCR
    result: Not detected, and no acid-fast bacilli are seen.
    added: true
  - id: tuberculin
    kind: test
    name: Tuberculin skin test
    result: Induration of 13 by 17 mm.
    spans: [[309, 320]]
  - id: parasites
    kind: test
    name: Parasite serology
    aliases: [cysticercosis serology]
    result: ELISA is positive for cysticercus and for sparganum.
    spans: [[267, 282]]
  - id: hiv
    kind: test
    name: HIV test
    result: Negative.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Normal, with no excess of eosinophils.
    added: true
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Sodium, potassium and creatinine are normal.
    added: true
  - id: liver
    kind: test
    name: Liver function tests
    result: Normal.
    added: true
  - id: glucose
    kind: test
    name: Blood glucose
    result: 5.8 mmol/L.
    added: true
  - id: carotid
    kind: test
    name: Carotid ultrasound
    result: The internal carotid arteries are normal.
    spans: [[343, 355]]
