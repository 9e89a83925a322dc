# An invented patient, written by a model to test the resolver.
format: 1
id: collapse
specialty: emergency medicine
setting: hospital
authored_by: model
patient: {age: 19 years, sex: male, speaker: self}
opening: I blacked out at football and woke up on the grass.
findings:
  - {id: event, kind: history, name: What happened, result: "I was sprinting, and the next thing I was on the ground. I was out for about a minute."}
  - {id: prodrome, kind: history, name: Warning symptoms, result: My heart was racing just before.}
  - {id: witness, kind: history, name: Witness account, result: My coach said I went grey and twitched twice.}
  - {id: after, kind: history, name: Recovery, result: I knew where I was straight away.}
  - {id: tongue, kind: history, name: Tongue biting or incontinence, result: Neither.}
  - {id: prior, kind: history, name: Prior episodes, result: I nearly fainted in training last month.}
  - {id: cp, kind: history, name: Exertional chest pain, result: Sometimes a tightness.}
  - {id: scd, kind: history, name: Family history of sudden death, result: A cousin drowned at 20.}
  - {id: drugs, kind: history, name: Drugs, result: "No, not even energy drinks or steroids."}
  - {id: pmh, kind: history, name: Past history, result: Hay fever.}
  - {id: obs, kind: exam, name: Vital signs, result: "Pulse 64, BP 118/70."}
  - {id: postural, kind: exam, name: Orthostatic BP, result: No drop.}
  - {id: cvs, kind: exam, name: Precordium, result: A systolic murmur that gets louder on Valsalva.}
  - {id: head, kind: exam, name: Head injury check, result: A graze on the scalp.}
  - {id: neuro, kind: exam, name: CNS, result: Normal.}
  - {id: ecg, kind: test, name: Resting ECG, result: Deep T-wave inversion. QTc 430 ms.}
  - {id: holter, kind: test, name: "24-hour tape", result: One run of ventricular tachycardia.}
  - {id: echo, kind: test, name: Transthoracic echo, result: The septum is 24 mm thick.}
  - {id: cmr, kind: test, name: Cardiac MRI, result: Patchy late enhancement.}
  - {id: bm, kind: test, name: BM, result: "5.4."}
  - {id: lytes, kind: test, name: "K, Mg and Ca", result: All normal.}
  - {id: gene, kind: test, name: Cardiomyopathy gene panel, result: A MYBPC3 variant.}
  - {id: eeg, kind: test, name: EEG, result: Normal.}
