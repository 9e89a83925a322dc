# An invented patient, written by a model to test the resolver.
format: 1
id: chest-pain
specialty: cardiology
setting: hospital
authored_by: model
patient: {age: 67 years, sex: male, speaker: self}
opening: I got this awful pain in my chest while I was digging the garden.
findings:
  - {id: pain, kind: history, name: Chest pain, result: "It hit me all at once two hours ago. It is tearing, and goes through to my back. Ten out of ten."}
  - {id: sob, kind: history, name: SOB, result: A little.}
  - {id: sweat, kind: history, name: Sweating and nausea, result: I came over clammy and queasy.}
  - {id: palp, kind: history, name: Palpitations, result: No.}
  - {id: collapse, kind: history, name: Syncope, result: "No, but I felt faint."}
  - {id: arm, kind: history, name: Left arm symptoms, result: It went cold and numb for a while.}
  - {id: before, kind: history, name: Previous episodes, result: Never.}
  - {id: pmh, kind: history, name: Past medical history, result: High blood pressure for twenty years.}
  - {id: meds, kind: history, name: Medication, result: "Ramipril, when I remember."}
  - {id: allergy, kind: history, name: Drug allergies, result: None.}
  - {id: fh, kind: history, name: Family hx, result: My father died suddenly at 55.}
  - {id: smoke, kind: history, name: Tobacco, result: Forty pack-years.}
  - {id: etoh, kind: history, name: EtOH, result: Two pints a night.}
  - {id: drugs, kind: history, name: Illicit drug use, result: Never.}
  - {id: vitals, kind: exam, name: Vital signs, result: "Pulse 104, BP 188/96, RR 20, SpO2 97%, 36.6 °C."}
  - {id: arms, kind: exam, name: BP in both arms, result: "Right 188/96, left 142/80."}
  - {id: heart, kind: exam, name: Heart sounds, result: An early diastolic murmur.}
  - {id: pulses, kind: exam, name: Peripheral pulses, result: The left radial pulse is weak.}
  - {id: resp, kind: exam, name: Resp exam, result: Clear.}
  - {id: abdo, kind: exam, name: Abdo, result: "Soft, with no pulsatile mass."}
  - {id: neuro, kind: exam, name: Neurology, result: No focal deficit.}
  - {id: ecg, kind: test, name: EKG, result: Left ventricular hypertrophy. No ST elevation.}
  - {id: trop, kind: test, name: hs-cTnT, result: "22 ng/L."}
  - {id: ddimer, kind: test, name: D-dimer, result: "5,100 ng/mL."}
  - {id: cxr, kind: test, name: CXR, result: A wide mediastinum.}
  - {id: cta, kind: test, name: CT aortogram, result: An intimal flap from the root to the left subclavian artery.}
  - {id: echo, kind: test, name: Bedside echo, result: Aortic regurgitation and a small effusion.}
  - {id: cmp, kind: test, name: CMP, result: "Sodium 139, potassium 4.2, creatinine 110, glucose 7.1, ALT 30."}
  - {id: lipids, kind: test, name: Lipid panel, result: Normal.}
