# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-8684262-1
specialty: otolaryngology
setting: outpatient clinic
source:
  dataset: PMC-Patients
  record: 8684262-1
  pmid: "34934567"
  license: CC BY-NC-SA 4.0
  sha256: d2fe4c1dd1585c3f335fad980e0b9f3be1d42bfcae09241d39a83a860c313b19
  decision_point: 1950
authored_by: model
patient:
  age: 3 months
  sex: male
  speaker: parent
  persona: His mother, who has been told many times that he will grow out of it, and no longer believes it.
opening: He makes this noise with every breath, and he just isn't putting on weight. They keep saying he'll grow out of it, but he's getting worse.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: We first heard it when he was a few days old, and it has built up ever since.
    spans: [[213, 291]]
  - id: breathing
    kind: history
    name: Noisy breathing
    aliases: [difficulty breathing]
    result: It's when he breathes in, and he has to fight for it. More than once it was so bad that we ran to emergency.
    spans: [[213, 242], [620, 704], [899, 918]]
  - id: blue
    kind: history
    name: Blue spells
    result: Yes, there are times when he turns blue.
    spans: [[316, 336]]
  - id: feeding
    kind: history
    name: Feeding
    result: He is on the bottle, and takes it badly. We were told to feed him more often, and it hasn't helped.
    spans: [[341, 360], [490, 728]]
  - id: weight
    kind: history
    name: Weight gain
    result: He was 3.5 kg when he was born, and he has put on very little.
    spans: [[117, 136], [429, 445]]
  - id: birth
    kind: history
    name: Birth history
    result: A normal birth, at full term. He had no problems as a newborn.
    spans: [[83, 179]]
  - id: past-history
    kind: history
    name: Past medical history
    result: At a month old, a doctor said it was a floppy voice box. Lately someone thought that he was floppy himself, and referred him. He has never had a test or stayed in hospital.
    spans: [[362, 484], [729, 868]]
  - id: cry
    kind: history
    name: Voice or cry
    result: It sounds a bit muffled, but it isn't hoarse.
    added: true
  - id: fever
    kind: history
    name: Fever
    result: No, he has never had one.
    added: true
  - id: cough
    kind: history
    name: Cough
    result: Only a splutter with the bottle. No barking, and no runny nose.
    added: true
  - id: vomiting
    kind: history
    name: Vomiting
    result: A mouthful of milk now and then, no more.
    added: true
  - id: development
    kind: history
    name: Development
    result: He smiles at us and follows us with his eyes.
    added: true
  - id: medications
    kind: history
    name: Current medications
    result: Only his vitamin D drops.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: Nothing so far.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: He is breathing fast. Oxygen saturation is 93% on air, and rises only a little with oxygen. Pulse 152/min, temperature 36.8 °C.
    spans: [[960, 969], [1006, 1107]]
    added: true
  - id: growth
    kind: exam
    name: Weight and growth
    result: 4.2 kg, which is under the 3rd centile.
    spans: [[1108, 1204]]
  - id: chest
    kind: exam
    name: Chest examination
    aliases: [airway]
    result: Stridor on breathing in. The skin sucks in above the sternum and under the ribs, and little air enters either lung.
    spans: [[899, 1005]]
  - id: general
    kind: exam
    name: General appearance
    result: A thin baby with noisy, laboured breathing. His features are not dysmorphic.
    spans: [[899, 958], [1147, 1241]]
  - id: mouth
    kind: exam
    name: Mouth examination
    result: The palate is whole, and the jaw and the front of the tongue are of normal size.
    added: true
  - id: neck
    kind: exam
    name: Neck examination
    result: No lump or pit, in the midline or at the sides.
    added: true
  - id: heart
    kind: exam
    name: Heart examination
    result: No murmur. The femoral pulses are easy to feel.
    added: true
  - id: skin
    kind: exam
    name: Skin examination
    result: No strawberry marks on the chin, neck or elsewhere.
    added: true
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: Normal.
    spans: [[1242, 1302]]
  - id: blood-gas
    kind: test
    name: Blood gas
    result: Normal.
    spans: [[1258, 1430]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Normal.
    spans: [[1258, 1355]]
  - id: electrolytes
    kind: test
    name: Urea and electrolytes
    result: Normal.
    spans: [[1258, 1382]]
  - id: thyroid
    kind: test
    name: Thyroid function tests
    result: Normal.
    spans: [[1258, 1406]]
  - id: ultrasound
    kind: test
    name: Neck ultrasound
    result: The thyroid is in its usual place. A thin-walled pocket of clear fluid lies behind the tongue, outside its muscle, with no track towards the hyoid.
    added: true
  - id: laryngoscopy
    kind: test
    name: Flexible laryngoscopy
    result: A fluid-filled swelling of about 2 × 3 cm grows from the side of the epiglottis that faces the tongue, and blocks much of the entrance to the larynx.
    spans: [[1552, 1744]]
  - id: bronchoscopy
    kind: test
    name: Bronchoscopy
    result: Under anaesthetic, beyond the swelling on the front of the epiglottis, the vocal cords, subglottis and trachea are all normal.
    spans: [[1646, 1696], [1746, 1950]]
