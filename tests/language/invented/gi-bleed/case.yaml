# An invented patient, written by a model to test the resolver.
format: 1
id: gi-bleed
specialty: gastroenterology
setting: hospital
authored_by: model
patient: {age: 68 years, sex: male}
opening: I feel unwell.
findings:
  - id: haematemesis
    kind: history
    name: Haematemesis
    result: "I brought up two cupfuls of dark blood this morning, like coffee grounds at first."
  - id: stool
    kind: history
    name: Melaena
    result: "My stools have been black and sticky for two days."
  - id: pain
    kind: history
    name: Epigastric pain
    result: "A burning ache below the breastbone for a month, worse at night and better after food."
  - id: dizzy
    kind: history
    name: Presyncope
    result: "I go lightheaded when I stand, but I have not passed out."
  - id: weight
    kind: history
    name: Appetite and weight
    result: "Both steady. No trouble swallowing."
  - id: pmh
    kind: history
    name: Past medical history
    result: "Arthritis in both knees and high blood pressure. No liver disease."
  - id: drugs
    kind: history
    name: Drug history
    result: "Naproxen twice a day, and amlodipine. No blood thinners."
  - id: allergy
    kind: history
    name: Allergies
    result: "Penicillin gives me a rash."
  - id: etoh
    kind: history
    name: Alcohol intake
    result: "A glass of wine on Sundays."
  - id: fh
    kind: history
    name: FHx
    result: "My father had bowel cancer at 80."
  - id: obs
    kind: exam
    name: Observations
    result: "HR 116, BP 94/60, RR 20, SpO2 97% on air, temperature 36.5 °C."
  - id: postural
    kind: exam
    name: Lying and standing blood pressure
    result: "Falls from 94/60 to 72/48 on standing."
  - id: abdo
    kind: exam
    name: Abdominal examination
    result: "Tender in the epigastrium. No guarding, ascites or splenomegaly."
  - id: pr
    kind: exam
    name: Digital rectal examination
    result: "Black tarry stool on the glove. No mass."
  - id: stigmata
    kind: exam
    name: Stigmata of chronic liver disease
    result: "No spider naevi, palmar erythema or jaundice."
  - id: fbc
    kind: test
    name: Full blood count
    result: "Hb 74 g/L, MCV 84 fL, WBC 9.1, platelets 280."
  - id: ue
    kind: test
    name: Renal profile
    result: "Na 139, K 4.1, urea 19.4 mmol/L, creatinine 88."
  - id: coag
    kind: test
    name: Coagulation screen
    result: "INR 1.0, APTT 29 s, fibrinogen 3.1 g/L."
  - id: lft
    kind: test
    name: Liver function tests
    result: "Bilirubin 9, ALT 22, ALP 70, albumin 37."
  - id: xm
    kind: test
    name: Group and crossmatch
    result: "O positive, antibody screen negative."
  - id: ogd
    kind: test
    name: Upper GI endoscopy
    result: "A 15 mm ulcer in the duodenal bulb with a visible vessel. No varices."
  - id: cxr
    kind: test
    name: Erect chest X-ray
    result: "No free air under the diaphragm."
  - id: hp
    kind: test
    name: H. pylori stool antigen
    result: "Negative."
