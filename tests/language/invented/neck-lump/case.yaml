# An invented patient, written by a model to test the resolver.
format: 1
id: neck-lump
specialty: haematology
setting: hospital
authored_by: model
patient: {age: 34 years, sex: male, speaker: self}
opening: I found a lump in my neck and it keeps growing.
findings:
  - {id: lump, kind: history, name: Neck lump, result: "It appeared two months ago on the left. It doesn't hurt, except after a beer."}
  - {id: b, kind: history, name: B symptoms, result: "I wake drenched in sweat, and have lost 8 kg. I get fevers that come and go."}
  - {id: itch, kind: history, name: Pruritus, result: "All over, with no rash."}
  - {id: cough, kind: history, name: Cough, result: "Dry, for three weeks."}
  - {id: throat, kind: history, name: Sore throat or dental problems, result: No.}
  - {id: tb, kind: history, name: TB contact, result: None that I know of.}
  - {id: travel, kind: history, name: Travel, result: "India, last year."}
  - {id: pets, kind: history, name: Pets, result: Two kittens.}
  - {id: sex, kind: history, name: Sexual history, result: "Married, with no other partners."}
  - {id: pmh, kind: history, name: Previous illnesses, result: Glandular fever at 19.}
  - {id: work, kind: history, name: Work, result: A teacher.}
  - {id: nodes, kind: exam, name: Lymphadenopathy, result: "Rubbery left cervical and supraclavicular nodes, up to 4 cm."}
  - {id: abdo, kind: exam, name: Abdominal exam, result: The spleen tip is palpable.}
  - {id: mouth, kind: exam, name: Oropharynx, result: Normal tonsils.}
  - {id: thyroid, kind: exam, name: Thyroid, result: Not enlarged.}
  - {id: general, kind: exam, name: General examination, result: "Thin, with scratch marks. No pallor, jaundice or clubbing. The chest is clear."}
  - {id: fbc, kind: test, name: Full blood count, result: "Hb 112, WCC 12.1, eosinophils 0.9, platelets 470."}
  - {id: film, kind: test, name: Blood film, result: No blasts.}
  - {id: ldh, kind: test, name: LDH, result: "420."}
  - {id: viral, kind: test, name: Viral serology, result: "HIV, hepatitis B and hepatitis C negative. EBV IgG positive."}
  - {id: igra, kind: test, name: QuantiFERON, result: Negative.}
  - {id: us, kind: test, name: Neck ultrasound, result: Round nodes that have lost their hila.}
  - {id: fna, kind: test, name: FNA of neck node, result: Reactive cells only.}
  - {id: bx, kind: test, name: Excision biopsy of lymph node, result: "Reed-Sternberg cells, in keeping with Hodgkin lymphoma."}
  - {id: ihc, kind: test, name: Immunohistochemistry, result: CD15 and CD30 positive.}
  - {id: ct, kind: test, name: "CT neck, chest, abdomen and pelvis", result: A 9 cm mediastinal mass.}
  - {id: pet, kind: test, name: PET-CT, result: Avid nodes above the diaphragm.}
  - {id: bm, kind: test, name: Bone marrow, result: Not involved.}
