# An invented patient, written by a model to test the resolver.
format: 1
id: infant
specialty: paediatrics
setting: hospital
authored_by: model
patient: {age: 8 months, sex: male, speaker: parent}
opening: "He keeps screaming and pulling his legs up, and he has been sick."
findings:
  - {id: episodes, kind: history, name: Crying episodes, result: "Since last night he screams for a few minutes every quarter of an hour, then goes quiet and pale."}
  - {id: vomit, kind: history, name: Vomiting, result: Four times. The last one was green.}
  - {id: stool, kind: history, name: Stools, result: "One nappy with red, jelly-like stuff in it."}
  - {id: feeding, kind: history, name: Feeding, result: He has refused his bottle since midnight.}
  - {id: wet, kind: history, name: Wet nappies, result: Only one today.}
  - {id: fever, kind: history, name: Fever, result: No.}
  - {id: recent, kind: history, name: Recent illness, result: He had a runny nose and a cough last week.}
  - {id: birth, kind: history, name: Birth history, result: Born at term by normal delivery.}
  - {id: dev, kind: history, name: Development, result: He sits up and babbles.}
  - {id: imms, kind: history, name: Imms, result: "Up to date, with rotavirus drops."}
  - {id: fh, kind: history, name: FHx, result: His sister has eczema. His dad has asthma.}
  - {id: meds, kind: history, name: Medicines and allergies, result: "None, and no allergies."}
  - {id: vitals, kind: exam, name: Vitals, result: "HR 168, RR 38, temp 37.4, SpO2 98%."}
  - {id: general, kind: exam, name: General appearance, result: Pale and lethargic between bouts of crying.}
  - {id: hydration, kind: exam, name: Hydration, result: "Sunken fontanelle, dry lips, cap refill 3 s."}
  - {id: abdo, kind: exam, name: Abdomen, result: A sausage-shaped mass in the right upper quadrant. Dance sign is present. Bowel sounds are increased.}
  - {id: pr, kind: exam, name: PR exam, result: Blood and mucus on the glove.}
  - {id: groin, kind: exam, name: Hernial orifices and testes, result: Normal.}
  - {id: weight, kind: exam, name: Weight, result: "8.4 kg."}
  - {id: us, kind: test, name: Abdo USS, result: "A target sign, 3 cm across."}
  - {id: axr, kind: test, name: AXR, result: Dilated small bowel loops. No free air.}
  - {id: fbc, kind: test, name: CBC, result: "Hb 11.2, WBC 13."}
  - {id: lytes, kind: test, name: Electrolytes, result: "Na 134, K 3.6, Cl 97."}
  - {id: gas, kind: test, name: Capillary blood gas, result: "pH 7.33, lactate 2.6."}
  - {id: ua, kind: test, name: Urine dip, result: "Ketones 2+. No nitrites, blood or glucose."}
