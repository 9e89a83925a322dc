# An invented patient, written by a model to test the resolver.
format: 1
id: fever-travel
specialty: infectious diseases
setting: hospital
authored_by: model
patient: {age: 41 years, sex: male}
opening: I feel unwell.
findings:
  - id: fever
    kind: history
    name: Fever pattern
    result: "Spikes with drenching sweats every other day for a week."
  - id: travel
    kind: history
    name: Travel hx
    result: "Back from Ghana twelve days ago."
  - id: proph
    kind: history
    name: Malaria prophylaxis
    result: "I stopped the tablets after a week."
  - id: head
    kind: history
    name: Headache and myalgia
    result: "A pounding head and aching all over."
  - id: gi
    kind: history
    name: GI symptoms
    result: "Queasy, with two loose stools. No belly pain."
  - id: sex
    kind: history
    name: Sexual contacts
    result: "Only my wife."
  - id: vacc
    kind: history
    name: Vaccines
    result: "Yellow fever and typhoid before the trip."
  - id: pmh
    kind: history
    name: PMHx
    result: "Sickle trait."
  - id: vs
    kind: exam
    name: VS
    result: "39.8 °C, 120 bpm, 105/60, RR 24, 95% RA."
  - id: gen
    kind: exam
    name: General inspection
    result: "Jaundiced and pale, but alert."
  - id: abd
    kind: exam
    name: Abdominal palpation
    result: "Spleen tip palpable. Liver edge tender."
  - id: neck
    kind: exam
    name: Neck stiffness
    result: "None."
  - id: skin
    kind: exam
    name: Skin
    result: "No rash or eschar."
  - id: film
    kind: test
    name: Thick and thin films
    result: "Ring forms, parasitaemia 6%."
  - id: rdt
    kind: test
    name: Malaria rapid antigen test
    result: "Positive."
  - id: fbc
    kind: test
    name: FBC
    result: "Hb 98, WCC 4.1, Plt 42."
  - id: lft
    kind: test
    name: LFT
    result: "Bili 64, ALT 70, albumin 31."
  - id: glu
    kind: test
    name: Glucose
    result: "3.1 mmol/L."
  - id: dengue
    kind: test
    name: Dengue NS1
    result: "Negative."
  - id: hiv
    kind: test
    name: HIV Ag/Ab
    result: "Negative."
  - id: cxr
    kind: test
    name: CXR
    result: "Clear."
