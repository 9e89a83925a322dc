# An invented patient, written by a model to test the resolver.
format: 1
id: jaundice
specialty: general surgery
setting: hospital
authored_by: model
patient: {age: 63 years, sex: male, speaker: self}
opening: My wife says I've gone yellow.
findings:
  - {id: jaundice, kind: history, name: Jaundice, result: It began ten days ago and is deepening.}
  - {id: pain, kind: history, name: Abdominal pain, result: "None, but my back aches at night."}
  - {id: colour, kind: history, name: Urine and stool colour, result: My urine is like tea and my stools are pale.}
  - {id: itch, kind: history, name: Itch, result: Terrible.}
  - {id: wt, kind: history, name: Wt loss, result: "6 kg."}
  - {id: fever, kind: history, name: Fever/chills, result: No.}
  - {id: risk, kind: history, name: Hepatitis risk factors, result: "No tattoos, transfusions or injected drugs."}
  - {id: etoh, kind: history, name: Alcohol history, result: Ten units a week.}
  - {id: pmh, kind: history, name: Medical and surgical history, result: "Diabetes, found last spring. A hernia repair."}
  - {id: dh, kind: history, name: DH, result: Metformin. Co-amoxiclav a month ago.}
  - {id: gen, kind: exam, name: General, result: Deep icterus. No spider naevi or flap.}
  - {id: abd, kind: exam, name: Abdo exam, result: "A smooth, non-tender gallbladder. No ascites."}
  - {id: dre, kind: exam, name: DRE, result: Pale stool.}
  - {id: virchow, kind: exam, name: Virchow's node, result: Not palpable.}
  - {id: lft, kind: test, name: LFTs, result: "Bilirubin 210, ALP 640, GGT 720, ALT 110, albumin 33."}
  - {id: inr, kind: test, name: INR, result: "1.5."}
  - {id: amy, kind: test, name: Amylase, result: "60."}
  - {id: hep, kind: test, name: Hep B and C serology, result: Negative.}
  - {id: ca, kind: test, name: CA19-9, result: "1,900."}
  - {id: igg4, kind: test, name: IgG4, result: Normal.}
  - {id: ua, kind: test, name: UA, result: "Bilirubin 3+, no urobilinogen, no protein."}
  - {id: us, kind: test, name: RUQ US, result: Dilated ducts and no stones.}
  - {id: ct, kind: test, name: Pancreatic protocol CT, result: A 3 cm mass in the head of the pancreas.}
  - {id: mrcp, kind: test, name: MRCP, result: A double duct sign.}
  - {id: eus, kind: test, name: EUS-FNA, result: Malignant cells.}
