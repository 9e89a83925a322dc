# An invented patient, written by a model to test the resolver.
format: 1
id: low-mood
specialty: psychiatry
setting: hospital
authored_by: model
patient: {age: 42 years, sex: female, speaker: self}
opening: I can't sleep and I feel like I'm going mad.
findings:
  - {id: course, kind: history, name: Duration and course, result: "About four months, and getting steadily worse."}
  - {id: sleep, kind: history, name: Sleep, result: Three hours a night.}
  - {id: anx, kind: history, name: Anxiety, result: "I am on edge all day, for no reason."}
  - {id: mood, kind: history, name: Mood, result: Irritable more than sad.}
  - {id: si, kind: history, name: Suicidal ideation, result: "No, never."}
  - {id: psychosis, kind: history, name: Psychotic symptoms, result: "No voices, and no strange beliefs."}
  - {id: wt, kind: history, name: Appetite and weight, result: I eat all the time and have still lost a stone.}
  - {id: heat, kind: history, name: Heat intolerance, result: I have the windows open in January.}
  - {id: palp, kind: history, name: Palpitations, result: Most days.}
  - {id: bowel, kind: history, name: Change in bowel habit, result: Three loose motions a day.}
  - {id: menses, kind: history, name: Periods, result: Lighter.}
  - {id: psych, kind: history, name: Past psychiatric history, result: None.}
  - {id: subs, kind: history, name: Alcohol and drugs, result: Hardly any wine. No drugs.}
  - {id: coffee, kind: history, name: Caffeine, result: One coffee.}
  - {id: supp, kind: history, name: Supplements, result: Kelp tablets.}
  - {id: stress, kind: history, name: Life stressors, result: Nothing new.}
  - {id: mse, kind: exam, name: MSE, result: "Restless, with rapid speech. No thought disorder."}
  - {id: obs, kind: exam, name: Obs, result: "Pulse 116, BP 148/62, T 37.5."}
  - {id: hands, kind: exam, name: Hands, result: "Warm and moist, with a fine tremor."}
  - {id: eyes, kind: exam, name: Eye signs, result: Lid lag. No proptosis.}
  - {id: neck, kind: exam, name: Neck, result: A smooth goitre with a bruit.}
  - {id: reflex, kind: exam, name: Reflexes, result: Brisk.}
  - {id: tft, kind: test, name: TFTs, result: "TSH below 0.01, free T4 52, free T3 19."}
  - {id: trab, kind: test, name: TRAb, result: Raised.}
  - {id: uptake, kind: test, name: Thyroid uptake scan, result: Diffusely raised.}
  - {id: tox, kind: test, name: Urine tox screen, result: Negative.}
  - {id: meta, kind: test, name: "24-hour urinary metanephrines", result: Normal.}
  - {id: a1c, kind: test, name: HbA1c, result: "36 mmol/mol."}
