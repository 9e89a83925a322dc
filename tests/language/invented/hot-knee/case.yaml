# An invented patient, written by a model to test the resolver.
format: 1
id: hot-knee
specialty: general medicine
setting: hospital
authored_by: model
patient: {age: 48 years, sex: male, speaker: self}
opening: My left knee blew up overnight and I can't put weight on it.
findings:
  - {id: knee, kind: history, name: Knee pain and swelling, result: "It woke me at three. It is hot, and even the sheet hurts."}
  - {id: other, kind: history, name: Other joints, result: My big toe did the same last year.}
  - {id: fever, kind: history, name: Systemic symptoms, result: A bit shivery. No weight loss.}
  - {id: trauma, kind: history, name: Recent trauma, result: No.}
  - {id: gu, kind: history, name: Urethral discharge/dysuria, result: No.}
  - {id: gi, kind: history, name: Recent diarrhoea, result: No.}
  - {id: eyes, kind: history, name: Eye symptoms, result: None.}
  - {id: skin, kind: history, name: Psoriasis, result: Never.}
  - {id: diet, kind: history, name: Diet and alcohol, result: "Steak most nights, and six beers."}
  - {id: meds, kind: history, name: Drug hx, result: Indapamide.}
  - {id: pmh, kind: history, name: Medical conditions, result: High blood pressure and kidney stones.}
  - {id: sex, kind: history, name: Sexual hx, result: Only my wife.}
  - {id: vitals, kind: exam, name: Vitals, result: "37.9 °C, pulse 92, BP 152/94."}
  - {id: knee-exam, kind: exam, name: L knee exam, result: "Red and hot, with a tense effusion. Flexion is limited to 40 degrees."}
  - {id: joints, kind: exam, name: Other joint examination, result: Normal.}
  - {id: tophi, kind: exam, name: Tophi, result: One on the right ear.}
  - {id: bmi, kind: exam, name: "Height, weight and BMI", result: "178 cm, 108 kg, 34."}
  - {id: fluid, kind: test, name: Synovial fluid analysis, result: "32,000 white cells, and needle-shaped, negatively birefringent crystals."}
  - {id: culture, kind: test, name: Synovial fluid Gram stain and culture, result: No organisms.}
  - {id: urate, kind: test, name: Serum urate, result: "560."}
  - {id: wcc, kind: test, name: WBC, result: "12.4."}
  - {id: crp, kind: test, name: CRP, result: "88."}
  - {id: renal, kind: test, name: Renal function, result: "Creatinine 118, eGFR 58."}
  - {id: xr, kind: test, name: XR left knee, result: An effusion. No chondrocalcinosis.}
  - {id: dect, kind: test, name: Dual-energy CT, result: Urate deposits.}
  - {id: rf, kind: test, name: RF and anti-CCP, result: Negative.}
