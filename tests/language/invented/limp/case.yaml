# An invented patient, written by a model to test the resolver.
format: 1
id: limp
specialty: paediatrics
setting: hospital
authored_by: model
patient: {age: 2 years, sex: male, speaker: parent}
opening: He is not himself.
findings:
  - id: limp
    kind: history
    name: History of the limp
    result: "He started limping three days ago and since last night will not stand on his right leg."
  - id: fever
    kind: history
    name: Fevers
    result: "Up to 39.5 since yesterday, with shivering."
  - id: trauma
    kind: history
    name: Recent injury
    result: "No falls or knocks that we saw."
  - id: urti
    kind: history
    name: Preceding illness
    result: "A runny nose and sore throat two weeks ago."
  - id: intake
    kind: history
    name: Oral intake and wet nappies
    result: "Drinking half his usual, and three wet nappies today."
  - id: birth
    kind: history
    name: Birth history
    result: "Born at term by caesarean. No special care."
  - id: imms
    kind: history
    name: Immunisations
    result: "All up to date."
  - id: dev
    kind: history
    name: Developmental milestones
    result: "Walked at 13 months and talks in short sentences."
  - id: meds
    kind: history
    name: Medications
    result: "Paracetamol syrup only."
  - id: contacts
    kind: history
    name: Sick contacts
    result: "Nobody is ill at home or nursery."
  - id: vitals
    kind: exam
    name: Vitals
    result: "Temperature 39.2 °C, heart rate 156, respiratory rate 32, BP 92/55, saturations 98%."
  - id: hip
    kind: exam
    name: Right hip examination
    result: "Held flexed and externally rotated. He screams on log roll, and internal rotation is very limited."
  - id: knee
    kind: exam
    name: Knee examination
    result: "No effusion or warmth. Full range of movement."
  - id: gait
    kind: exam
    name: Gait
    result: "Refuses to bear weight."
  - id: skin
    kind: exam
    name: Skin inspection
    result: "No rash, bruises or petechiae."
  - id: ent
    kind: exam
    name: ENT examination
    result: "Normal tympanic membranes and tonsils."
  - id: cbc
    kind: test
    name: CBC with differential
    result: "WBC 18.4, neutrophils 14.9, hemoglobin 11.2 g/dL, platelets 460."
  - id: infl
    kind: test
    name: Inflammatory markers
    result: "CRP 112 mg/L, ESR 64 mm/h."
  - id: bc
    kind: test
    name: Blood culture
    result: "Gram-positive cocci in clusters at 14 hours."
  - id: xr
    kind: test
    name: Pelvic X-ray
    result: "Widened right joint space. No fracture."
  - id: us
    kind: test
    name: Hip ultrasound
    result: "A 7 mm effusion on the right."
  - id: asp
    kind: test
    name: Joint aspiration
    result: "Turbid synovial fluid, 88,000 white cells/µL, glucose low, Gram stain shows cocci."
  - id: ua
    kind: test
    name: Urinalysis
    result: "No leukocytes, nitrites, protein or blood."
