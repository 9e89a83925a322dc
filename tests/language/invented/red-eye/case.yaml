# An invented patient, written by a model to test the resolver.
format: 1
id: red-eye
specialty: ophthalmology
setting: hospital
authored_by: model
patient: {age: 71 years, sex: female, speaker: self}
opening: My right eye is agony and everything is misty.
findings:
  - {id: pain, kind: history, name: Eye pain, result: "A deep ache since last evening, which came on in the cinema."}
  - {id: vision, kind: history, name: Blurred vision, result: "Misty in the right eye, with rings around lights."}
  - {id: head, kind: history, name: Headache, result: Over my right brow.}
  - {id: vomit, kind: history, name: Vomiting, result: Twice.}
  - {id: discharge, kind: history, name: Discharge, result: "It waters, but is not sticky."}
  - {id: trauma, kind: history, name: Trauma or foreign body, result: None.}
  - {id: poh, kind: history, name: Past ocular history, result: I am very long-sighted and wear glasses. No eye operations.}
  - {id: meds, kind: history, name: Meds, result: I started oxybutynin last week.}
  - {id: gca, kind: history, name: Jaw claudication/scalp tenderness, result: No.}
  - {id: fh, kind: history, name: FH, result: My aunt had glaucoma.}
  - {id: va, kind: exam, name: VA, result: "Right 6/60, left 6/9."}
  - {id: pupils, kind: exam, name: Pupils, result: The right is mid-dilated and fixed.}
  - {id: iop, kind: exam, name: IOP, result: "Right 58, left 16 mmHg."}
  - {id: slit, kind: exam, name: Slit lamp, result: Corneal oedema and a shallow anterior chamber.}
  - {id: gonio, kind: exam, name: Gonioscopy, result: The angle is closed all round.}
  - {id: fundus, kind: exam, name: Fundus, result: A hazy view.}
  - {id: eom, kind: exam, name: Eye movements, result: Full.}
  - {id: ta, kind: exam, name: Temporal arteries, result: Pulsatile and not tender.}
  - {id: seidel, kind: exam, name: Seidel test, result: Negative.}
  - {id: esr, kind: test, name: ESR and CRP, result: "12 and 3."}
  - {id: oct, kind: test, name: Anterior segment OCT, result: Iridotrabecular contact.}
  - {id: ct, kind: test, name: CT orbits, result: Normal.}
  - {id: axial, kind: test, name: Axial length, result: "21.2 mm."}
