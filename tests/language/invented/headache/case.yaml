# An invented patient, written by a model to test the resolver.
format: 1
id: headache
specialty: neurology
setting: hospital
authored_by: model
patient: {age: 24 years, sex: female, speaker: self}
opening: I've had a terrible headache since yesterday and I feel awful.
findings:
  - {id: headache, kind: history, name: Headache, result: "It started yesterday afternoon and built up over hours. It is all over my head, throbbing, 9 out of 10."}
  - {id: fever, kind: history, name: Fevers/rigors, result: "I have been burning up and shivering, and I soaked the sheets with night sweats."}
  - {id: light, kind: history, name: Photophobia, result: Bright light really hurts my eyes.}
  - {id: neck, kind: history, name: Neck stiffness, result: I can't bend my neck forward.}
  - {id: nv, kind: history, name: N&V, result: I was sick twice this morning.}
  - {id: rash, kind: history, name: Rash, result: I noticed some spots on my shins an hour ago.}
  - {id: contacts, kind: history, name: Sick contacts, result: A girl in my hall of residence went to hospital last week.}
  - {id: pmh, kind: history, name: PMHx, result: Asthma. I had my spleen removed after a car crash at 16.}
  - {id: meds, kind: history, name: Drug history, result: A salbutamol inhaler. I stopped my penicillin last year.}
  - {id: allergy, kind: history, name: Allergies, result: Latex.}
  - {id: social, kind: history, name: Social history, result: I am a student and live in halls. I don't smoke. I drink at weekends.}
  - {id: vacc, kind: history, name: Immunisations, result: I missed my boosters.}
  - {id: lmp, kind: history, name: LMP, result: Two weeks ago.}
  - {id: obs, kind: exam, name: Observations, result: "T 39.4, HR 122, BP 92/56, RR 24, sats 96%."}
  - {id: mening, kind: exam, name: Meningism, result: Marked nuchal rigidity. Kernig's sign is positive.}
  - {id: neuro, kind: exam, name: Neuro exam, result: GCS 14. Pupils equal and reactive. Power and reflexes normal. Plantars down.}
  - {id: fundi, kind: exam, name: Fundi, result: No papilloedema.}
  - {id: skin, kind: exam, name: Skin, result: Non-blanching purpura over both legs.}
  - {id: ent, kind: exam, name: ENT, result: Throat and tympanic membranes normal.}
  - {id: bloods, kind: test, name: Bloods, result: "WCC 21.3, Hb 128, platelets 88, CRP 240, sodium 131, creatinine 118."}
  - {id: glucose, kind: test, name: Glucose, result: "6.2 mmol/L."}
  - {id: coag, kind: test, name: Clotting, result: "INR 1.6, APTT 44 s."}
  - {id: lp, kind: test, name: LP, result: "Cloudy. Opening pressure 32 cm. White cells 2,400, protein 2.8 g/L, glucose 0.9 mmol/L."}
  - {id: gram, kind: test, name: CSF Gram stain, result: Gram-negative diplococci.}
  - {id: bc, kind: test, name: Blood cultures, result: Pending.}
  - {id: ct, kind: test, name: Non-contrast CT brain, result: "No haemorrhage, mass or hydrocephalus."}
  - {id: pcr, kind: test, name: Meningococcal PCR, result: Detected.}
