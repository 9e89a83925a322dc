# An invented patient, written by a model to test the resolver.
format: 1
id: confusion
specialty: geriatrics
setting: hospital
authored_by: model
patient: {age: 81 years, sex: female, speaker: carer}
opening: My mother has been muddled since Tuesday and today she fell.
findings:
  - {id: confusion, kind: history, name: Confusion, result: "She doesn't know what day it is. It comes and goes, and is worse at night."}
  - {id: baseline, kind: history, name: Baseline function, result: "She normally shops and cooks for herself, with a good memory."}
  - {id: fall, kind: history, name: The fall, result: She slid off the bed onto her left hip. She did not black out or hit her head.}
  - {id: water, kind: history, name: Waterworks, result: "She has been wetting herself, which is new."}
  - {id: bowels, kind: history, name: Bowels, result: Nothing for five days.}
  - {id: intake, kind: history, name: Oral intake, result: Barely a cup of tea a day.}
  - {id: pmh, kind: history, name: Background, result: "High blood pressure, atrial fibrillation and breast cancer ten years ago."}
  - {id: meds, kind: history, name: Regular meds, result: "Bendroflumethiazide, apixaban, and calcium with vitamin D."}
  - {id: mood, kind: history, name: Mood, result: Cheerful until this week.}
  - {id: halluc, kind: history, name: Hallucinations, result: She saw cats in the room.}
  - {id: obs, kind: exam, name: Obs, result: "P 96 irregular, BP 132/78, T 36.7, sats 95%."}
  - {id: lsbp, kind: exam, name: Lying/standing BP, result: Drops by 25 mmHg.}
  - {id: amt, kind: exam, name: "4AT", result: "8."}
  - {id: cvs, kind: exam, name: CVS, result: Irregular pulse. Ejection systolic murmur. JVP not seen. No ankle oedema.}
  - {id: hip, kind: exam, name: Left hip, result: "Bruised, with a full range of movement."}
  - {id: breast, kind: exam, name: Breast examination, result: A hard lump beside the left scar.}
  - {id: eyes, kind: exam, name: Visual acuity, result: "6/12 in each eye."}
  - {id: ca, kind: test, name: Corrected calcium, result: "3.4 mmol/L."}
  - {id: pth, kind: test, name: PTH, result: Suppressed.}
  - {id: renal, kind: test, name: Renal profile, result: "Na 146, K 3.4, urea 18, creatinine 160, eGFR 26."}
  - {id: una, kind: test, name: Urine sodium, result: "12 mmol/L."}
  - {id: trop1, kind: test, name: Troponin, result: "14 ng/L."}
  - {id: trop2, kind: test, name: Repeat troponin, result: "15 ng/L."}
  - {id: ecg, kind: test, name: "12-lead ECG", result: AF at 96. QTc 350 ms.}
  - {id: xhip, kind: test, name: X-ray left hip, result: No fracture. Several lytic lesions.}
  - {id: cth, kind: test, name: CT head, result: Small vessel disease.}
  - {id: bone, kind: test, name: Bone scan, result: Many foci of uptake.}
  - {id: spep, kind: test, name: Serum protein electrophoresis, result: No paraprotein.}
  - {id: msu, kind: test, name: MSU, result: No growth.}
  - {id: echo, kind: test, name: TTE, result: "Mild aortic stenosis, EF 55%."}
