# An invented patient, written by a model to test the resolver.
format: 1
id: breathless
specialty: respiratory medicine
setting: hospital
authored_by: model
patient: {age: 72 years, sex: male, speaker: self}
opening: I'm more short of breath than usual and I'm coughing up green stuff.
findings:
  - {id: sob, kind: history, name: Dyspnoea, result: "Worse for four days. I now stop after ten metres. I sleep on two pillows, as always."}
  - {id: cough, kind: history, name: Cough/sputum, result: "Green, an egg-cup a day, with a streak of blood once."}
  - {id: cp, kind: history, name: Chest pain, result: A stab on the left when I breathe in.}
  - {id: fever, kind: history, name: Temps, result: I felt hot and shivery last night.}
  - {id: ankles, kind: history, name: Ankle swelling, result: No more than usual.}
  - {id: wt, kind: history, name: Weight, result: Down a stone this year.}
  - {id: pmh, kind: history, name: PMH/PSH, result: COPD and a heart attack. A bypass in 2011.}
  - {id: meds, kind: history, name: Regular medication, result: "Two inhalers, aspirin and bisoprolol."}
  - {id: allergy, kind: history, name: Allergies, result: Penicillin gives me a rash.}
  - {id: smoke, kind: history, name: Smoking hx, result: Thirty a day until last year.}
  - {id: job, kind: history, name: Occupational exposure, result: I lagged pipes with asbestos.}
  - {id: jabs, kind: history, name: Vaccination status, result: I had the flu jab.}
  - {id: obs, kind: exam, name: Obs, result: "RR 28, sats 86% on air, HR 110, BP 104/62, temp 38.6."}
  - {id: resp, kind: exam, name: Respiratory exam, result: "Dull at the left base, with bronchial breathing and crackles."}
  - {id: cvs, kind: exam, name: Cardio exam, result: Normal heart sounds. JVP not raised.}
  - {id: hands, kind: exam, name: Clubbing, result: Present.}
  - {id: calves, kind: exam, name: Calves, result: Soft.}
  - {id: amts, kind: exam, name: AMTS, result: "7 out of 10."}
  - {id: cxr, kind: test, name: Chest film, result: Left lower zone consolidation and a small effusion.}
  - {id: abg, kind: test, name: ABG on air, result: "pH 7.33, pO2 6.9, pCO2 6.8, HCO3 29, lactate 2.4."}
  - {id: fbc, kind: test, name: FBC, result: "Hb 149, WCC 19, neutrophils 16, platelets 410."}
  - {id: ue, kind: test, name: U&Es, result: "Na 129, K 4.4, urea 11, creatinine 120."}
  - {id: crp, kind: test, name: CRP, result: "280."}
  - {id: sputum, kind: test, name: Sputum MC&S, result: Streptococcus pneumoniae.}
  - {id: antigen, kind: test, name: Urinary Legionella antigen, result: Negative.}
  - {id: tap, kind: test, name: Pleural tap, result: "pH 7.1, protein 44 g/L, LDH 1,200, glucose 1.8."}
  - {id: us, kind: test, name: Thoracic ultrasound, result: A septated effusion.}
  - {id: ecg, kind: test, name: ECG, result: Sinus tachycardia.}
