# An invented patient, written by a model to test the resolver.
format: 1
id: back-pain
specialty: orthopaedics
setting: hospital
authored_by: model
patient: {age: 55 years, sex: male, speaker: self}
opening: My back has been killing me for weeks and now my legs feel funny.
findings:
  - {id: hpc, kind: history, name: Back pain, result: "It began six weeks ago, in the middle of my lower back. It is constant, wakes me at night and shoots down both legs. Rest doesn't help."}
  - {id: legs, kind: history, name: Leg weakness/numbness, result: Both feet tingle and I trip on kerbs.}
  - {id: sphincter, kind: history, name: Bladder and bowel, result: I have struggled to pee since yesterday. My bowels are fine.}
  - {id: saddle, kind: history, name: Saddle sensation, result: Toilet paper feels strange.}
  - {id: fever, kind: history, name: "Fevers, sweats", result: On and off.}
  - {id: trauma, kind: history, name: Injury, result: None.}
  - {id: ivdu, kind: history, name: IVDU, result: I injected heroin until last year.}
  - {id: pmh, kind: history, name: Comorbidities, result: Type 2 diabetes. I am on dialysis.}
  - {id: analgesia, kind: history, name: Analgesia tried, result: "Ibuprofen and codeine, with no effect."}
  - {id: milk, kind: history, name: Unpasteurised dairy, result: I buy goat's cheese from a farm.}
  - {id: home, kind: history, name: Home situation, result: I live alone in a second-floor flat.}
  - {id: obs, kind: exam, name: Bedside obs, result: "38.3 °C, 102 bpm, 138/80 mmHg."}
  - {id: spine, kind: exam, name: Spinal examination, result: Percussion tenderness at L3.}
  - {id: neuro, kind: exam, name: Lower limb neurology, result: Ankle dorsiflexion 3/5. Absent ankle jerks. Reduced pinprick in L5 and S1.}
  - {id: ul, kind: exam, name: Upper limb neurology, result: Normal.}
  - {id: pr, kind: exam, name: Rectal tone and perianal sensation, result: Both reduced.}
  - {id: slr, kind: exam, name: SLR, result: "30 degrees on both sides."}
  - {id: heart, kind: exam, name: Cardiac exam, result: No murmur.}
  - {id: fistula, kind: exam, name: AV fistula, result: "Red and warm, with a thrill."}
  - {id: inflam, kind: test, name: CRP/ESR, result: "210 and 96."}
  - {id: wbc, kind: test, name: White count, result: "17."}
  - {id: bc, kind: test, name: Blood culture x3, result: Staphylococcus aureus in all bottles.}
  - {id: bladder, kind: test, name: Post-void bladder scan, result: "700 mL."}
  - {id: xr, kind: test, name: Lumbar spine X-ray, result: A narrow L3/4 disc space.}
  - {id: mri, kind: test, name: MRI whole spine with gadolinium, result: An epidural collection from L2 to L5.}
  - {id: brucella, kind: test, name: Brucella serology, result: Negative.}
  - {id: toe, kind: test, name: TOE, result: No vegetation.}
  - {id: asp, kind: test, name: CT-guided disc aspirate, result: Pus cells and Gram-positive cocci.}
  - {id: psa, kind: test, name: PSA, result: "1.2."}
