# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-11609
specialty: rheumatology
setting: medical outpatient clinic
source:
  dataset: MedChain
  record: "11609"
  license: CC BY-NC
  sha256: ea8f118b2f2e90a6bfd7d63029b33cc47934fb8eda066112b95ee693e8ad485f
  decision_point: 1237
authored_by: model
patient:
  age: 77 years
  sex: male
  persona: A reserved old farmer. Too embarrassed to speak of anything below the belt unless he is asked directly.
opening: I keep getting sores in my mouth. It's been half a year now, and eating has become a misery.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: They started half a year ago, for no reason, and they keep coming back. Mouthwash and herbs have done little for them.
    spans: [[37, 53], [67, 93]]
  - id: mouth-ulcers
    kind: history
    name: Mouth ulcers
    result: They come several at a time, in different places, and they're very sore. One lot heals in a few weeks and the next lot arrives. They don't begin as blisters.
    spans: [[19, 25]]
    added: true
  - id: genital-sores
    kind: history
    name: Genital ulcers
    aliases: [genital sores, ulcers anywhere else]
    result: Well, since you ask. There are some down there too, and not for the first time. I haven't told anyone.
    spans: [[913, 923]]
    added: true
  - id: rash
    kind: history
    name: Rash
    result: There are some spots on my shins. I thought nothing of them.
    spans: [[838, 853]]
    added: true
  - id: eyes
    kind: history
    name: Eye pain, redness or change in vision
    result: My eyes haven't been red or sore. I see as well as I did last year.
    added: true
  - id: joints
    kind: history
    name: Joint pain
    result: My joints don't hurt.
    spans: [[58, 62]]
  - id: fever
    kind: history
    name: Fever
    result: No fevers.
    spans: [[54, 57]]
  - id: hair
    kind: history
    name: Hair loss
    result: It hasn't been falling out.
    spans: [[63, 66]]
  - id: bowels
    kind: history
    name: Bowel habit
    result: Regular, the same as ever.
    spans: [[137, 142]]
  - id: abdominal-pain
    kind: history
    name: Abdominal pain
    result: My stomach gives me no trouble.
    added: true
  - id: weight
    kind: history
    name: Appetite and weight
    result: I eat poorly and sleep poorly, but my belt is on the same hole.
    spans: [[129, 136]]
    added: true
  - id: headache
    kind: history
    name: Headache or neurological symptoms
    result: No headaches, and I'm steady on my feet.
    added: true
  - id: clots
    kind: history
    name: Leg swelling or previous blood clots
    result: I've never had a swollen leg or a clot.
    added: true
  - id: sexual
    kind: history
    name: Sexual history
    result: There was only my wife, and she has been gone six years.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: No blood pressure, sugar or heart trouble. No TB or hepatitis, and I've never been under the knife.
    spans: [[149, 205]]
  - id: medications
    kind: history
    name: Current medications
    result: A mouthwash, and some herbal medicine that I got for the sores. I couldn't say what's in it. I took nothing before they began.
    spans: [[67, 89]]
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: No food or medicine upsets me.
    spans: [[189, 198]]
  - id: habits
    kind: history
    name: Smoking and alcohol
    result: I never smoked. A small glass at New Year.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 36.8 °C, pulse 76/min, blood pressure 126/86 mmHg, respiratory rate 20/min.
    spans: [[238, 278]]
  - id: mouth
    kind: exam
    name: Mouth examination
    result: Ulcers are scattered over the lining of the mouth and the hard palate. The largest measures 1 by 2 cm, and they are coated with slough. The pharynx is red.
    spans: [[384, 419]]
  - id: genitals
    kind: exam
    name: Genital examination
    result: Scattered ulcers on the external genitals, each about 3 to 4 mm across, with a little exudate.
    spans: [[913, 939]]
  - id: skin
    kind: exam
    name: Skin examination
    result: Macules and papules are scattered over both lower legs. No petechiae or jaundice.
    spans: [[813, 826], [838, 853]]
  - id: eye-exam
    kind: exam
    name: Eye examination
    result: Both eyes are white and quiet. The slit lamp shows no cells, and the retinal vessels are normal.
    added: true
  - id: nodes
    kind: exam
    name: Lymph node examination
    result: None is enlarged.
    spans: [[827, 837]]
  - id: joint-exam
    kind: exam
    name: Joint examination
    result: The limbs move freely, with no deformity.
    spans: [[766, 776]]
  - id: chest
    kind: exam
    name: Heart and lung examination
    result: Clear lungs, and a regular heart with no murmur.
    spans: [[525, 621]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Soft, with no tenderness and no enlarged organ.
    spans: [[668, 689]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin 118 g/L. White cells 7.6 × 10^9/L, with 69.2% neutrophils. Platelets 202 × 10^9/L.
    spans: [[965, 1022]]
  - id: crp
    kind: test
    name: C-reactive protein
    result: 12 mg/L.
    spans: [[1023, 1033]]
  - id: esr
    kind: test
    name: ESR
    result: 34 mm/h.
    added: true
  - id: chemistry
    kind: test
    name: Liver and kidney function
    result: ALT 20 U/L, AST 22 U/L, albumin 41 g/L. Kidney function and electrolytes are normal.
    spans: [[1038, 1096]]
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: Nothing abnormal.
    spans: [[1127, 1135]]
  - id: autoantibodies
    kind: test
    name: Autoantibody screen
    aliases: [antinuclear antibodies]
    result: All 22 antibodies on the panel are negative.
    spans: [[1097, 1107]]
  - id: stool
    kind: test
    name: Faecal occult blood
    result: Negative, and stool microscopy is normal.
    spans: [[1155, 1166]]
  - id: herpes
    kind: test
    name: Herpes simplex PCR
    result: Swabs from the ulcers are negative.
    added: true
  - id: serology
    kind: test
    name: Syphilis and HIV serology
    result: Both are negative.
    added: true
  - id: vitamins
    kind: test
    name: Vitamin B12, folate and ferritin
    result: All are normal.
    added: true
  - id: pathergy
    kind: test
    name: Pathergy test
    result: No papule has formed at the needle prick after two days.
    added: true
  - id: biopsy
    kind: test
    name: Biopsy of an ulcer
    result: Ulceration, with neutrophils and lymphocytes around small vessels. No acantholysis, granulomas or malignant cells. Direct immunofluorescence is negative.
    added: true
