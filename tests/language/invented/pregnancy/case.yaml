# An invented patient, written by a model to test the resolver.
format: 1
id: pregnancy
specialty: obstetrics
setting: hospital
authored_by: model
patient: {age: 36 years, sex: female, speaker: self}
opening: I'm 34 weeks pregnant and I've had a pounding headache all day.
findings:
  - {id: headache, kind: history, name: Headache, result: Across my forehead since I woke. Paracetamol did nothing.}
  - {id: visual, kind: history, name: Visual disturbance, result: Flashing lights for an hour.}
  - {id: epi, kind: history, name: Epigastric/RUQ pain, result: An ache under my right ribs.}
  - {id: oedema, kind: history, name: Swelling, result: My rings are tight and my face is puffy.}
  - {id: fm, kind: history, name: Fetal movements, result: Fewer than usual.}
  - {id: pv, kind: history, name: PV loss, result: "No bleeding, and my waters have not gone."}
  - {id: tight, kind: history, name: Contractions, result: None.}
  - {id: anc, kind: history, name: Antenatal history, result: This is an IVF pregnancy. The scans were normal.}
  - {id: parity, kind: history, name: Gravidity and parity, result: My first.}
  - {id: pmh, kind: history, name: Medical history, result: None.}
  - {id: fh, kind: history, name: Family history, result: My sister had high blood pressure in pregnancy.}
  - {id: meds, kind: history, name: Current medications, result: Aspirin and vitamins.}
  - {id: bp, kind: exam, name: BP, result: "172/114 mmHg."}
  - {id: other, kind: exam, name: Other observations, result: "Pulse 88, 36.8 °C, SpO2 98%."}
  - {id: reflex, kind: exam, name: Reflexes and clonus, result: "Brisk, with four beats."}
  - {id: abdo, kind: exam, name: Obstetric abdominal exam, result: "Fundal height 31 cm, cephalic. Tender over the liver."}
  - {id: oedema-exam, kind: exam, name: Peripheral oedema, result: Pitting to the knees.}
  - {id: chest, kind: exam, name: Chest, result: Clear.}
  - {id: dip, kind: test, name: Urine dipstick, result: Protein 3+.}
  - {id: pcr, kind: test, name: "Urine protein:creatinine ratio", result: "240 mg/mmol."}
  - {id: plt, kind: test, name: Platelet count, result: "74."}
  - {id: hb, kind: test, name: Haemoglobin, result: "102."}
  - {id: ast, kind: test, name: AST/ALT, result: "210 and 240."}
  - {id: ldh, kind: test, name: LDH, result: "880."}
  - {id: cr, kind: test, name: Creatinine and urate, result: "96 and 0.48."}
  - {id: film, kind: test, name: Peripheral blood smear, result: Schistocytes.}
  - {id: ctg, kind: test, name: CTG, result: Reduced variability.}
  - {id: scan, kind: test, name: Fetal growth scan with Dopplers, result: Weight on the 5th centile.}
  - {id: plgf, kind: test, name: sFlt-1/PlGF ratio, result: "190."}
