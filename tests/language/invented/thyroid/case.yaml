# An invented patient, written by a model to test the resolver.
format: 1
id: thyroid
specialty: endocrinology
setting: hospital
authored_by: model
patient: {age: 34 years, sex: female}
opening: I feel unwell.
findings:
  - id: palp
    kind: history
    name: Palpitations
    result: "My heart races most of the day."
  - id: wt
    kind: history
    name: Wt loss
    result: "Six kilos in two months although I eat more."
  - id: heat
    kind: history
    name: Heat intolerance
    result: "I sweat when everyone else is cold."
  - id: bowel
    kind: history
    name: Bowels
    result: "Loose, three times a day."
  - id: eyes
    kind: history
    name: Eye symptoms
    result: "Gritty and staring. No double vision."
  - id: menses
    kind: history
    name: Periods
    result: "Lighter and further apart."
  - id: sleep
    kind: history
    name: Sleep and mood
    result: "I lie awake and snap at my children."
  - id: dh
    kind: history
    name: DHx
    result: "Only a multivitamin."
  - id: sh
    kind: history
    name: SHx
    result: "A teacher. I smoke five a day and rarely drink."
  - id: caffeine
    kind: history
    name: Caffeine intake
    result: "One coffee a day."
  - id: obs
    kind: exam
    name: Obs
    result: "Pulse 118 irregular, BP 146/70, temp 37.4, RR 16, sats 99%."
  - id: neck
    kind: exam
    name: Thyroid exam
    result: "A smooth diffuse goitre with a bruit."
  - id: eye
    kind: exam
    name: Eye exam
    result: "Lid lag and mild proptosis."
  - id: hands
    kind: exam
    name: Hands
    result: "Warm and sweaty, with a fine tremor."
  - id: reflex
    kind: exam
    name: Reflexes
    result: "Brisk throughout."
  - id: tft
    kind: test
    name: TFTs
    result: "TSH below 0.01, free T4 58 pmol/L, free T3 21 pmol/L."
  - id: trab
    kind: test
    name: TRAb
    result: "14 IU/L."
  - id: ecg
    kind: test
    name: EKG
    result: "Atrial fibrillation at 120."
  - id: uptake
    kind: test
    name: Radioiodine uptake scan
    result: "Diffusely raised."
  - id: cmp
    kind: test
    name: CMP
    result: "Sodium 140, potassium 4.0, creatinine 0.7, calcium 10.4, ALT 38, ALP 140, glucose 96."
  - id: hcg
    kind: test
    name: Serum hCG
    result: "Negative."
