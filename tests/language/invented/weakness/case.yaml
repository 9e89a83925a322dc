# An invented patient, written by a model to test the resolver.
format: 1
id: weakness
specialty: rheumatology
setting: hospital
authored_by: model
patient: {age: 58 years, sex: female, speaker: self}
opening: My legs have got so weak that I can't climb the stairs.
findings:
  - {id: hpi, kind: history, name: History of present illness, result: For three months my thighs and shoulders have grown weaker. Brushing my hair is hard. No numbness.}
  - {id: rash, kind: history, name: Skin changes, result: "A purple rash on my eyelids and knuckles, worse in the sun."}
  - {id: swallow, kind: history, name: Dysphagia, result: Bread sticks in my throat.}
  - {id: ros, kind: history, name: Review of systems, result: "I have lost 5 kg and feel bloated. No fever, cough or joint pain."}
  - {id: statin, kind: history, name: Statin use, result: Never.}
  - {id: meds, kind: history, name: Medications, result: Amlodipine.}
  - {id: fh, kind: history, name: Family history of cancer, result: My mother had ovarian cancer.}
  - {id: job, kind: history, name: Occupation, result: A florist.}
  - {id: well, kind: history, name: Well water, result: We are on mains water.}
  - {id: sob, kind: history, name: Exertional dyspnoea, result: A little on hills.}
  - {id: power, kind: exam, name: Muscle power, result: Hip flexion and shoulder abduction 3/5. Distal power normal.}
  - {id: reflexes, kind: exam, name: Reflexes and sensation, result: Normal.}
  - {id: skin, kind: exam, name: Skin examination, result: "A heliotrope rash, Gottron papules and a shawl sign."}
  - {id: cap, kind: exam, name: Nailfold capillaroscopy, result: Dilated loops with dropout.}
  - {id: lungs, kind: exam, name: Lungs, result: Fine bibasal crackles.}
  - {id: nodes, kind: exam, name: Lymph nodes, result: None felt.}
  - {id: ck, kind: test, name: CK, result: "4,820 U/L."}
  - {id: lft, kind: test, name: Liver enzymes, result: "ALT 96, AST 140, ALP 80."}
  - {id: esr, kind: test, name: ESR, result: "48 mm/h."}
  - {id: tsh, kind: test, name: TSH, result: "2.1 mU/L."}
  - {id: ana, kind: test, name: ANA, result: "1:640, speckled."}
  - {id: tif, kind: test, name: Anti-TIF1-gamma antibody, result: Positive.}
  - {id: emg, kind: test, name: EMG, result: "Short, small polyphasic units with fibrillation."}
  - {id: mri, kind: test, name: MRI thighs, result: Diffuse oedema of both quadriceps.}
  - {id: mbx, kind: test, name: Muscle biopsy, result: "Perifascicular atrophy, consistent with dermatomyositis."}
  - {id: sbx, kind: test, name: Skin biopsy, result: Interface dermatitis.}
  - {id: hrct, kind: test, name: HRCT chest, result: Basal ground-glass change.}
  - {id: ca125, kind: test, name: CA-125, result: "410 U/mL."}
  - {id: kl6, kind: test, name: KL-6, result: "980 U/mL."}
  - {id: pft, kind: test, name: PFTs, result: "FVC 68%, DLCO 55%."}
