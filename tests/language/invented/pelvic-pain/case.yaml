# An invented patient, written by a model to test the resolver.
format: 1
id: pelvic-pain
specialty: gynaecology
setting: hospital
authored_by: model
patient: {age: 29 years, sex: female, speaker: self}
opening: I've got a bad pain low down in my tummy and I nearly fainted.
findings:
  - {id: site, kind: history, name: Site of pain, result: Low down on the right.}
  - {id: onset, kind: history, name: Onset, result: "Suddenly, three hours ago."}
  - {id: character, kind: history, name: Character of pain, result: Sharp and constant.}
  - {id: radiation, kind: history, name: Radiation, result: To the tip of my right shoulder.}
  - {id: severity, kind: history, name: Pain score, result: Eight.}
  - {id: factors, kind: history, name: Aggravating/relieving factors, result: Moving makes it worse. Lying still helps.}
  - {id: pvb, kind: history, name: PV bleeding, result: Some dark spotting for two days.}
  - {id: periods, kind: history, name: Menstrual history, result: Usually regular. My last period was seven weeks ago.}
  - {id: sex, kind: history, name: Sexual history, result: One male partner. I had chlamydia at 21.}
  - {id: contra, kind: history, name: Contraception, result: A copper coil.}
  - {id: obs-hx, kind: history, name: Obstetric history, result: One miscarriage.}
  - {id: urinary, kind: history, name: Urinary symptoms, result: No burning or frequency.}
  - {id: dizzy, kind: history, name: Dizziness, result: I go light-headed when I stand.}
  - {id: psh, kind: history, name: Previous surgery, result: Appendix out at 12.}
  - {id: smoke, kind: history, name: Smoking and alcohol, result: Ten a day. A glass of wine at weekends.}
  - {id: bp, kind: exam, name: Blood pressure, result: "88/54 mmHg."}
  - {id: hr, kind: exam, name: Heart rate, result: "118/min."}
  - {id: temp, kind: exam, name: Temperature, result: "36.9 °C."}
  - {id: abdo, kind: exam, name: Abdominal examination, result: Tender in the right iliac fossa with guarding.}
  - {id: spec, kind: exam, name: Speculum, result: "Os closed, a little dark blood."}
  - {id: bimanual, kind: exam, name: Bimanual examination, result: Cervical excitation and right adnexal tenderness.}
  - {id: upt, kind: test, name: Urine pregnancy test, result: Positive.}
  - {id: hcg, kind: test, name: Serum β-hCG, result: "3,400 IU/L."}
  - {id: tvs, kind: test, name: Transvaginal ultrasound, result: "Empty uterus, a right adnexal mass and free fluid."}
  - {id: hb, kind: test, name: Hb, result: "94 g/L."}
  - {id: wcc, kind: test, name: WCC, result: "11."}
  - {id: gs, kind: test, name: Group and save, result: O negative.}
  - {id: swabs, kind: test, name: Chlamydia/gonorrhoea NAAT, result: Negative.}
