# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-1808
specialty: paediatrics
setting: children's emergency department
source:
  dataset: MedChain
  record: "1808"
  license: CC BY-NC
  sha256: 314b4a127e41abd801a18fb86cd565f8e47d04e03f6cd73606b588cb75e5ae80
  decision_point: 387
authored_by: model
patient:
  age: 2 years
  sex: male
  speaker: parent
  persona: His mother, who has been up all night with him and notices every change.
opening: He's been burning hot since yesterday, and today he's being sick and won't eat a thing. This just isn't like him.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: First he was a bit quiet and off his food. Some hours later the fever and some spots came together. A day on, he has a headache, he's vomiting, and he's much more listless.
    spans: [[34, 131]]
  - id: fever
    kind: history
    name: Fever
    result: The highest I've measured is 39.6.
    spans: [[58, 67]]
  - id: rash
    kind: history
    name: Rash
    result: Little red bumps on his hands and feet, which came with the fever. They feel gritty, like sand. I haven't seen blisters.
    spans: [[68, 97]]
  - id: headache
    kind: history
    name: Headache
    result: Yes, since today he has been telling me that his head hurts.
    spans: [[102, 111]]
  - id: vomiting
    kind: history
    name: Vomiting
    result: It started today. It's only what was in his tummy.
    spans: [[112, 123]]
  - id: alertness
    kind: history
    name: Drowsiness or change in behaviour
    result: He's so listless. There's no spark in him at all.
    spans: [[124, 128]]
  - id: feeding
    kind: history
    name: Feeding
    result: He pushes away everything I offer him to eat.
    spans: [[129, 131]]
  - id: urine
    kind: history
    name: Urine output
    result: His nappies are lighter than usual, but he had a wet one this morning.
    added: true
  - id: bowels
    kind: history
    name: Diarrhoea
    result: No, none.
    spans: [[98, 101]]
  - id: seizures
    kind: history
    name: Seizures or jerks
    result: He hasn't had a fit, and I've not seen him jerk or tremble.
    added: true
  - id: breathing
    kind: history
    name: Cough or difficulty breathing
    result: He isn't coughing, and his breathing looks the same as ever.
    added: true
  - id: contacts
    kind: history
    name: Sick contacts
    result: Two children at his nursery were kept home last week with a temperature and a sore mouth.
    added: true
  - id: vaccinations
    kind: history
    name: Vaccinations
    result: He's had all the routine ones, on time.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: He was born at term and has had nothing worse than a cold.
    added: true
  - id: medications
    kind: history
    name: Current medications
    result: Just paracetamol syrup since yesterday. No antibiotics.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: None that we've found.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 39.5 °C, pulse 145/min, respiratory rate 20/min, blood pressure 105/70 mmHg.
    spans: [[151, 189]]
  - id: general
    kind: exam
    name: General appearance
    aliases: [level of consciousness]
    result: Listless on his mother's lap, though he opens his eyes to her voice and knows her.
    spans: [[124, 128]]
    added: true
  - id: skin
    kind: exam
    name: Skin examination
    aliases: [palms and soles, hand examination]
    result: Small, pale red papules are scattered over both palms and both soles. There are no vesicles. The spots fade on pressure, and there is no purpura.
    spans: [[244, 269]]
    added: true
  - id: mouth
    kind: exam
    name: Mouth examination
    aliases: [throat examination]
    result: Several small ulcers inside the mouth.
    spans: [[212, 225]]
  - id: neck
    kind: exam
    name: Neck stiffness
    result: There is mild resistance when the neck is flexed.
    spans: [[295, 301]]
  - id: neuro
    kind: exam
    name: Neurological examination
    result: He moves all four limbs equally, with normal tone and reflexes. The pupils react and there is no tremor or myoclonus. The neck resists flexion a little.
    spans: [[295, 301]]
    added: true
  - id: perfusion
    kind: exam
    name: Peripheral perfusion
    aliases: [capillary refill]
    result: All four limbs are warm.
    spans: [[270, 274]]
  - id: chest
    kind: exam
    name: Heart and lung examination
    result: No crackles, gallop or murmur. He breathes without effort.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: White cells 11 × 10^9/L, of which 72% are neutrophils.
    spans: [[321, 344]]
  - id: glucose
    kind: test
    name: Blood glucose
    result: 9.98 mmol/L.
    spans: [[355, 367]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Electrolytes and kidney function are normal.
    spans: [[345, 354]]
  - id: liver
    kind: test
    name: Liver function tests
    result: Normal.
    spans: [[349, 354]]
  - id: cardiac-enzymes
    kind: test
    name: Cardiac enzymes
    result: Raised.
    spans: [[368, 373]]
  - id: csf
    kind: test
    name: Lumbar puncture
    result: Clear fluid with a modest excess of white cells, mostly lymphocytes. Glucose is normal and protein slightly raised. No bacteria are seen on Gram stain.
    spans: [[374, 386]]
    added: true
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: Clear lungs, and a heart of normal size.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus tachycardia, with normal complexes.
    added: true
