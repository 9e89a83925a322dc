# An invented patient, written by a model to test the resolver.
format: 1
id: stone
specialty: urology
setting: hospital
authored_by: model
patient: {age: 44 years, sex: female}
opening: I feel unwell.
findings:
  - id: pain
    kind: history
    name: Loin pain
    result: "It hit me at 4 am in the left side, comes in waves and shoots to the groin. 9 out of 10."
  - id: luts
    kind: history
    name: Urinary symptoms
    result: "It stings when I pee and I am going every hour."
  - id: blood
    kind: history
    name: Visible haematuria
    result: "My urine was pink this morning."
  - id: rigors
    kind: history
    name: Fever and rigors
    result: "I have been shaking uncontrollably and feel hot."
  - id: nausea
    kind: history
    name: Nausea and vomiting
    result: "Sick three times."
  - id: lmp
    kind: history
    name: Menstrual history
    result: "My last period was two weeks ago, and regular."
  - id: sex
    kind: history
    name: Sexual history
    result: "One partner for ten years. No discharge."
  - id: pmh
    kind: history
    name: Background
    result: "Type 2 diabetes and gout."
  - id: psh
    kind: history
    name: Surgical history
    result: "Gallbladder out in 2015."
  - id: meds
    kind: history
    name: Regular medication
    result: "Metformin and allopurinol."
  - id: social
    kind: history
    name: Social history
    result: "I drive a bus, smoke ten a day and do not drink."
  - id: vs
    kind: exam
    name: Vital signs
    result: "T 39.1, P 122, BP 88/52, RR 24, SpO2 96%."
  - id: cva
    kind: exam
    name: Renal angle tenderness
    result: "Marked on the left."
  - id: abdo
    kind: exam
    name: Abdomen
    result: "Soft. Tender in the left flank. No pulsatile mass or palpable bladder."
  - id: cvs
    kind: exam
    name: Cardiovascular examination
    result: "Warm peripheries, normal heart sounds, JVP not seen."
  - id: resp
    kind: exam
    name: Respiratory examination
    result: "Clear breath sounds."
  - id: dip
    kind: test
    name: Urine dipstick
    result: "Blood 3+, leucocytes 3+, nitrites positive, glucose 1+, ketones negative."
  - id: mcs
    kind: test
    name: Urine MC&S
    result: "Heavy growth of E. coli."
  - id: hcg
    kind: test
    name: Urine hCG
    result: "Negative."
  - id: bmp
    kind: test
    name: Basic metabolic panel
    result: "Sodium 134, potassium 4.9, bicarbonate 18, BUN 38, creatinine 2.1, glucose 240, calcium 9.4."
  - id: lactate
    kind: test
    name: Serum lactate
    result: "4.2 mmol/L."
  - id: urate
    kind: test
    name: Uric acid
    result: "0.52 mmol/L."
  - id: ct
    kind: test
    name: Non-contrast CT KUB
    result: "A 9 mm stone in the left proximal ureter with hydronephrosis and perinephric stranding."
  - id: us
    kind: test
    name: Renal tract ultrasound
    result: "Moderate left hydronephrosis."
