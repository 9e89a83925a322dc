# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-10075
specialty: orthopaedics
setting: emergency department
source:
  dataset: MedChain
  record: "10075"
  license: CC BY-NC
  sha256: bf79dbbacb683625fd88a01e2fc5ff1a67c7f8792facb134cbc30b044e73ebab
  decision_point: 893
authored_by: model
patient:
  age: 23 years
  sex: male
  persona: Sheepish about how it happened. Cradles his right hand against his chest.
opening: I've done something stupid to my right hand. It's blown up and it really hurts.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It was 2 hours ago. It hurt and swelled once I'd done it, and I came here without having anything done to it.
    spans: [[38, 95]]
  - id: mechanism
    kind: history
    name: How the injury happened
    aliases: [mechanism of injury, punch, fight]
    result: My friends and I were practising kung fu, the iron palm. I chopped down on a brick as hard as I could.
    spans: [[43, 75]]
  - id: pain
    kind: history
    name: Pain
    result: It's in the palm, along the little finger side. Trying to make a fist is the worst. The wrist is all right.
    spans: [[65, 70]]
    added: true
  - id: wound
    kind: history
    name: Cuts, bleeding or bites
    result: It didn't bleed and the skin's not broken. It wasn't a fight, honestly. Nobody's teeth came into it.
    spans: [[76, 86]]
    added: true
  - id: numbness
    kind: history
    name: Numbness or tingling
    result: No, I can feel all my fingers.
    added: true
  - id: handedness
    kind: history
    name: Dominant hand
    aliases: [right or left handed, hand you write with]
    result: I'm right-handed, worse luck.
    added: true
  - id: work
    kind: history
    name: Occupation
    result: I work on the land.
    spans: [[12, 14]]
  - id: last-meal
    kind: history
    name: Last meal
    result: I've had nothing to eat since it happened.
    spans: [[128, 135]]
  - id: past-history
    kind: history
    name: Past medical history
    result: I've always been healthy.
    spans: [[153, 160]]
  - id: medications
    kind: history
    name: Current medications
    result: I don't take anything.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: No, none.
    added: true
  - id: tetanus
    kind: history
    name: Tetanus vaccination
    result: I had a booster two years ago, when I trod on a nail.
    added: true
  - id: habits
    kind: history
    name: Smoking and alcohol
    result: I don't smoke. And I was sober, if you can believe it.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Pulse 78/min, blood pressure 120/70 mmHg, respiratory rate 18/min, temperature 36.2 °C.
    spans: [[179, 213]]
  - id: hand
    kind: exam
    name: Hand examination
    aliases: [wound examination]
    result: The right palm is swollen and deformed, and movement of the little finger is limited. Tenderness is greatest along the inner border of the hand. The skin is intact.
    spans: [[593, 610]]
    added: true
  - id: rotation
    kind: exam
    name: Finger rotation and alignment
    aliases: [malrotation, scissoring, rotational deformity]
    result: As far as he can bend them, the fingers stay parallel and do not cross. The little finger's knuckle has sunk slightly.
    added: true
  - id: neurovascular
    kind: exam
    name: Neurovascular status
    aliases: [sensation, capillary refill, peripheral pulses]
    result: Every fingertip is warm, with brisk capillary refill and normal feeling. The wrist pulses are strong. The palm is soft, and stretching the fingers adds little pain.
    added: true
  - id: tendons
    kind: exam
    name: Tendon function
    result: He can bend and straighten each joint of the little finger against light resistance, within the limits of pain.
    added: true
  - id: wrist
    kind: exam
    name: Wrist examination
    result: It moves fully. The anatomical snuffbox and the hook of the hamate are not tender.
    added: true
  - id: chest
    kind: exam
    name: Heart and lung examination
    result: Clear lungs and a regular heart, with no murmur.
    spans: [[441, 518]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Soft and not tender.
    spans: [[538, 550]]
  - id: x-ray
    kind: test
    name: X-ray of the right hand
    result: A transverse line runs right across the fifth metacarpal, and the two ends are poorly aligned.
    spans: [[701, 713], [882, 893]]
  - id: wrist-x-ray
    kind: test
    name: X-ray of the right wrist
    result: The radius, ulna and carpal bones are intact, and the carpometacarpal joints are in place.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Normal.
    added: true
