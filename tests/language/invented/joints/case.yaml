# An invented patient, written by a model to test the resolver.
format: 1
id: joints
specialty: rheumatology
setting: hospital
authored_by: model
patient: {age: 29 years, sex: female}
opening: I feel unwell.
findings:
  - id: joints
    kind: history
    name: Joint pain and stiffness
    result: "Both hands and wrists ache, and are stiff for two hours each morning."
  - id: rash
    kind: history
    name: Photosensitive rash
    result: "My cheeks flare in the sun."
  - id: ulcers
    kind: history
    name: Mouth ulcers
    result: "Crops of them on the roof of my mouth."
  - id: hair
    kind: history
    name: Hair loss
    result: "Handfuls in the shower."
  - id: urine
    kind: history
    name: Frothy urine
    result: "For a month, like beer."
  - id: obs
    kind: history
    name: Obstetric history
    result: "Two miscarriages, no live births."
  - id: clots
    kind: history
    name: Previous blood clots
    result: "Never."
  - id: contra
    kind: history
    name: Contraception
    result: "The copper coil."
  - id: fh
    kind: history
    name: Family history of autoimmune disease
    result: "My aunt has an overactive thyroid."
  - id: tired
    kind: history
    name: Fatigue
    result: "Exhausted by noon."
  - id: bp
    kind: exam
    name: Blood pressure
    result: "158/98 mmHg."
  - id: hands
    kind: exam
    name: Hand examination
    result: "Tender, swollen MCP joints. No deformity or nail changes."
  - id: face
    kind: exam
    name: Facial skin
    result: "Malar erythema sparing the nasolabial folds."
  - id: mouth
    kind: exam
    name: Oral cavity
    result: "Two painless palatal ulcers."
  - id: ana
    kind: test
    name: ANA
    result: "1:1280, homogeneous."
  - id: dsdna
    kind: test
    name: Anti-dsDNA
    result: "240 IU/mL."
  - id: comp
    kind: test
    name: Complement C3 and C4
    result: "Both low."
  - id: apl
    kind: test
    name: Antiphospholipid antibodies
    result: "Lupus anticoagulant and anticardiolipin negative."
  - id: upcr
    kind: test
    name: Urine protein:creatinine ratio
    result: "310 mg/mmol."
  - id: micro
    kind: test
    name: Urine microscopy
    result: "Red cell casts."
  - id: biopsy
    kind: test
    name: Kidney biopsy
    result: "Diffuse proliferative glomerulonephritis with full-house staining."
  - id: xr
    kind: test
    name: X-ray of the hands
    result: "No erosions."
  - id: hbv
    kind: test
    name: Hepatitis B serology
    result: "Surface antigen negative."
  - id: vitd
    kind: test
    name: Vitamin D
    result: "38 nmol/L."
