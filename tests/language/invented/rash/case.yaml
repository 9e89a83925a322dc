# An invented patient, written by a model to test the resolver.
format: 1
id: rash
specialty: dermatology
setting: hospital
authored_by: model
patient: {age: 4 years, sex: female, speaker: parent}
opening: She's had a high fever for six days and now she's covered in a rash.
findings:
  - {id: fever, kind: history, name: Fever pattern, result: "Up to 40 every day, and it barely comes down with medicine."}
  - {id: rash, kind: history, name: Rash history, result: It started on her trunk on day three. It isn't itchy.}
  - {id: eyes, kind: history, name: Red eyes, result: "Both, without any goo."}
  - {id: mouth, kind: history, name: Mouth changes, result: Her lips are cracked and her tongue is very red.}
  - {id: limbs, kind: history, name: Swollen hands and feet, result: "Yes, and she won't walk."}
  - {id: urti, kind: history, name: Cough or coryza, result: Neither.}
  - {id: gi, kind: history, name: GI symptoms, result: Some tummy ache and one loose stool. No vomiting.}
  - {id: behav, kind: history, name: Behaviour, result: "Miserable, and I can't console her."}
  - {id: abx, kind: history, name: Recent antibiotics, result: Amoxicillin for three days.}
  - {id: contact, kind: history, name: Contacts/nursery, result: Nobody at nursery is ill.}
  - {id: vacc, kind: history, name: Vaccines, result: "All done, including MMR."}
  - {id: nkda, kind: history, name: Allergy status, result: None known.}
  - {id: obs, kind: exam, name: Vitals, result: "39.6 °C, HR 150, RR 28, BP 92/55."}
  - {id: skin, kind: exam, name: Rash, result: A blanching maculopapular eruption. Peeling in the groin.}
  - {id: conj, kind: exam, name: Conjunctivae, result: "Injected, sparing the limbus."}
  - {id: oral, kind: exam, name: Lips and oral cavity, result: A strawberry tongue. No exudate or Koplik spots.}
  - {id: nodes, kind: exam, name: Cervical nodes, result: "One, 2 cm."}
  - {id: ext, kind: exam, name: Extremities, result: "Red, indurated palms and soles."}
  - {id: bcg, kind: exam, name: BCG scar, result: Red.}
  - {id: cvs, kind: exam, name: Heart, result: A gallop rhythm.}
  - {id: labs, kind: test, name: Laboratory results, result: "WBC 18, haemoglobin 10.1, platelets 560, CRP 160, ESR 80, albumin 28, ALT 88, sodium 132."}
  - {id: urine, kind: test, name: Urine microscopy and culture, result: "White cells, with no growth."}
  - {id: strep, kind: test, name: Throat swab, result: Negative.}
  - {id: asot, kind: test, name: ASOT, result: Normal.}
  - {id: virus, kind: test, name: Respiratory viral PCR, result: "Adenovirus, influenza and SARS-CoV-2 not detected."}
  - {id: measles, kind: test, name: Measles IgM, result: Negative.}
  - {id: echo, kind: test, name: Echocardiography, result: The left coronary artery is dilated.}
  - {id: bnp, kind: test, name: NT-proBNP, result: "1,400."}
