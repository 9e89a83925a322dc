# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-4142
specialty: rheumatology
setting: respiratory clinic
source:
  dataset: MedChain
  record: "4142"
  license: CC BY-NC
  sha256: ca726eb533a69cecff7126ef71497ded94fc03a90171853e23bd0e8965063714
  decision_point: 972
authored_by: model
patient:
  age: 71 years
  sex: female
  persona: Thin and tired, and weary of hospitals. She has lived with her hands so long that she does not think to mention them.
opening: It's this dry cough, and I get so short of breath. Two hospitals have treated me for pneumonia, and I'm only getting worse.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: The cough came first, 4 months ago, for no reason. The breathlessness crept up after it. Both are a good deal worse now, for all the treatment.
    spans: [[67, 160]]
  - id: cough
    kind: history
    name: Cough
    result: It comes in fits, and nothing ever comes up.
    spans: [[78, 90]]
  - id: breathlessness
    kind: history
    name: Shortness of breath
    aliases: [orthopnoea]
    result: It's whenever I exert myself, and I can do less and less. Lying flat doesn't bother me.
    spans: [[92, 117]]
  - id: ankles
    kind: history
    name: Leg swelling
    result: No, they don't swell.
    spans: [[109, 112]]
  - id: fever
    kind: history
    name: Fever or night sweats
    result: I've not had a fever through the whole of it, nor sweats.
    added: true
  - id: weight
    kind: history
    name: Weight loss
    result: I was never big, and my clothes have got looser this year.
    added: true
  - id: chest-pain
    kind: history
    name: Chest pain
    result: No pain.
    added: true
  - id: fingers
    kind: history
    name: Colour changes in the fingers
    aliases: [Raynaud's phenomenon, problems with your hands]
    result: Oh, that's an old story. From the age of about 30 I had attacks when my fingers went white, then blue, and hurt. Some 4 years later the tips broke into sores, one after another, and they slowly wasted away.
    spans: [[851, 895]]
  - id: skin
    kind: history
    name: Skin changes
    aliases: [rash, skin tightening, skin thickening]
    result: My face has felt tight for many years, and it has red marks on it. In the last 4 years it has got hard to open my mouth.
    spans: [[896, 913], [950, 964]]
  - id: joints
    kind: history
    name: Joint pain or stiffness
    result: The joints of my arms and legs have been stiffening for about 4 years.
    spans: [[950, 971]]
  - id: swallowing
    kind: history
    name: Heartburn or difficulty swallowing
    result: I get some acid at night, and dry bread needs a sip of water.
    added: true
  - id: weakness
    kind: history
    name: Muscle weakness
    result: I can get out of a chair and comb my hair. It's my breath that stops me.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: For over 30 years the doctors have said that I have inflamed blood vessels, on account of my fingers.
    spans: [[161, 175], [914, 940]]
  - id: medications
    kind: history
    name: Current medications
    result: Herbal medicine, for years and years. The hospitals gave me courses of treatment for a chest infection, which did no good.
    spans: [[141, 153], [941, 949]]
  - id: allergies
    kind: history
    name: Allergies
    result: Not that I was ever told.
    added: true
  - id: smoking
    kind: history
    name: Smoking
    result: Never in my life.
    added: true
  - id: exposures
    kind: history
    name: Occupation and exposure to dust or birds
    result: I did the books in an office. No dust, no birds, and the flat is dry.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: All are normal at rest. The pulse is 90/min and regular. Blood pressure 128/76 mmHg.
    spans: [[195, 201], [319, 329]]
    added: true
  - id: saturation
    kind: exam
    name: Oxygen saturation
    result: 95% on air at rest, and 89% after a walk along the corridor.
    added: true
  - id: general
    kind: exam
    name: General appearance
    result: Alert, and very thin.
    spans: [[202, 208]]
  - id: chest
    kind: exam
    name: Chest examination
    result: Resonant to percussion. Fine, dry crackles are heard over the middle and lower parts of both lungs.
    spans: [[295, 313]]
  - id: heart
    kind: exam
    name: Heart examination
    result: Regular. The heart is enlarged to percussion, but the neck veins are not distended.
    spans: [[288, 294], [314, 329]]
  - id: hands
    kind: exam
    name: Hand examination
    aliases: [sclerodactyly]
    result: The ends of all 10 fingers are wasted or lost. The pads of the toes have gone too.
    spans: [[383, 402]]
  - id: skin-exam
    kind: exam
    name: Skin examination
    result: The skin is thin and has little give. Red macules cover much of the face, and the forehead has several white patches.
    spans: [[422, 451]]
  - id: mouth
    kind: exam
    name: Mouth examination
    result: She cannot open her mouth fully.
    spans: [[232, 236]]
  - id: nodes
    kind: exam
    name: Lymph node examination
    result: No enlarged nodes.
    spans: [[260, 268]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: The liver and spleen are not felt, and the loins are not tender.
    spans: [[349, 360]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin 98 g/L. White cells 6.30 × 10^9/L.
    spans: [[477, 519]]
  - id: crp
    kind: test
    name: C-reactive protein
    result: Slightly raised, at 9 mg/L.
    added: true
  - id: chemistry
    kind: test
    name: Liver and kidney function
    result: Normal.
    spans: [[520, 526]]
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: No protein or blood.
    added: true
  - id: ana
    kind: test
    name: Antinuclear antibodies
    result: Positive, at a titre of 1:1000.
    spans: [[748, 763]]
  - id: ena
    kind: test
    name: Extractable nuclear antigen antibodies
    result: Anti-Scl-70 (topoisomerase I) is strongly positive.
    spans: [[764, 775]]
  - id: cea
    kind: test
    name: Carcinoembryonic antigen
    result: 2.03 ng/mL (normal up to 4.7).
    spans: [[776, 809]]
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: Interstitial shadowing in the middle and lower zones of both lungs.
    spans: [[547, 566]]
  - id: ct
    kind: test
    name: CT chest
    result: Interstitial changes run through the middle and lower parts of both lungs.
    spans: [[588, 608]]
  - id: lung-function
    kind: test
    name: Pulmonary function tests
    result: A restrictive pattern, with reduced gas transfer.
    added: true
  - id: echo
    kind: test
    name: Echocardiogram
    result: Mild mitral and tricuspid regurgitation, and a small pericardial effusion.
    spans: [[811, 838]]
