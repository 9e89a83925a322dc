# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-5097
specialty: infectious diseases
setting: emergency department
source:
  dataset: MedChain
  record: "5097"
  license: CC BY-NC
  sha256: dfb0a3e5ad9da29b08e71bff78ce6945a00c5c995cdcbbcaa4d6d0ed1b40470f
  decision_point: 1080
authored_by: model
patient:
  age: 34 years
  sex: male
  persona: A practical man who is rarely ill. Exhausted, and answers only what he is asked.
opening: Five days of fever. The tablets knock it down for a few hours and then it's straight back. I feel wrecked.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It came from nowhere 5 days ago. The sickness started 3 days ago.
    spans: [[63, 74], [140, 147]]
  - id: fever
    kind: history
    name: Fever or chills
    result: Up to 40. I take a tablet, pour with sweat and drop to 37, and 3 or 4 hours later it's 39 or 40 again. Sometimes I shake with cold.
    spans: [[75, 139]]
  - id: headache
    kind: history
    name: Headache
    aliases: [drowsiness]
    result: Yes. I'm dizzy with it, and I just want to sleep.
    spans: [[119, 129]]
  - id: aches
    kind: history
    name: Muscle or back pain
    result: All my muscles ache. The small of my back too.
    spans: [[130, 134], [165, 167]]
  - id: vomiting
    kind: history
    name: Nausea or vomiting
    result: Both, for 3 days. Just food, not forceful. No appetite.
    spans: [[140, 164]]
  - id: urine
    kind: history
    name: Urinary symptoms
    result: It's dark, like strong tea, and it hurts to pass. About 800 to 1000 ml a day.
    spans: [[168, 198]]
  - id: cough
    kind: history
    name: Cough or shortness of breath
    result: No. Chest's fine.
    added: true
  - id: bowels
    kind: history
    name: Diarrhoea
    result: No. Nothing black or bloody either.
    added: true
  - id: seizures
    kind: history
    name: Seizures or confusion
    result: No fits. I know where I am.
    added: true
  - id: travel
    kind: history
    name: Recent travel
    aliases: [occupation]
    result: Got back from West Africa 12 days ago. I was working out in the bush for 3 months. No fever while I was there.
    spans: [[375, 407]]
  - id: prevention
    kind: history
    name: Preventive tablets for the trip
    aliases: [prophylaxis, chemoprophylaxis, antimalarials]
    result: Didn't take any.
    spans: [[408, 416]]
  - id: bites
    kind: history
    name: Insect bites
    result: Mosquitoes, every night. No ticks that I saw.
    added: true
  - id: contacts
    kind: history
    name: Contact with sick people or animals
    result: Nobody ill in the camp. No funerals or hospitals, no rats, no bushmeat. I didn't swim.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: Nothing. Never been in hospital.
    added: true
  - id: medications
    kind: history
    name: Current medications
    result: Just the fever tablets.
    spans: [[84, 90]]
  - id: allergies
    kind: history
    name: Allergies
    result: None.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 40 °C, blood pressure 85/60 mmHg, pulse 100/min, respiratory rate 24/min.
    spans: [[444, 479]]
  - id: skin
    kind: exam
    name: Skin examination
    result: The face and upper chest are flushed. On the right side of the chest are 2 streaks of petechiae, each 3 to 4 cm long.
    spans: [[687, 723]]
  - id: eyes
    kind: exam
    name: Eye examination
    result: The conjunctivae are injected but not swollen. The sclerae are not yellow.
    spans: [[502, 517]]
  - id: throat
    kind: exam
    name: Throat examination
    result: A few pinpoint haemorrhages on the soft palate. The pharynx is red, and the tonsils are moderately enlarged, without pus.
    spans: [[524, 553]]
  - id: nodes
    kind: exam
    name: Lymph node examination
    result: Several pea-sized nodes on each side of the neck, soft, mobile and not tender.
    spans: [[572, 599]]
  - id: chest
    kind: exam
    name: Heart and lung examination
    result: No abnormality.
    spans: [[618, 627]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Soft, and neither liver nor spleen is felt. Both renal angles are tender to percussion.
    spans: [[646, 668]]
  - id: neuro
    kind: exam
    name: Neurological examination
    result: Sleepy, but fully oriented. Kernig's and Brudzinski's signs are absent, the knee jerks are equal and the plantar responses are normal.
    spans: [[127, 129], [744, 771]]
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Platelets 28 × 10^9/L. White cells 3.5 × 10^9/L, with 82.4% neutrophils. Haemoglobin 148 g/L.
    spans: [[207, 256]]
  - id: film
    kind: test
    name: Thick and thin blood films
    aliases: [peripheral blood smear]
    result: The first film shows no parasites. On a repeat film, Plasmodium parasites are seen.
    spans: [[337, 347], [1042, 1054]]
  - id: antigen
    kind: test
    name: Plasmodium rapid antigen test
    result: Positive for both P. falciparum and P. vivax.
    spans: [[1059, 1079]]
  - id: liver
    kind: test
    name: Liver function tests
    result: Total bilirubin 52 µmol/L, of which 8 µmol/L is direct. ALT 47 IU/L, AST 62 IU/L.
    spans: [[814, 882]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Creatinine 93 µmol/L, urea 5.80 mmol/L, potassium 3.63 mmol/L, bicarbonate 25.40 mmol/L.
    spans: [[883, 946]]
  - id: glucose
    kind: test
    name: Blood glucose
    result: 5.4 mmol/L.
    added: true
  - id: lactate
    kind: test
    name: Lactate
    result: 1.9 mmol/L.
    added: true
  - id: gas
    kind: test
    name: Arterial blood gas
    result: Respiratory alkalosis.
    spans: [[791, 804]]
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: Blood 3+, but only 3 to 5 red cells in a high-power field. Protein 2+, ketones 2+, urobilinogen 2+. Bilirubin and nitrite are positive.
    spans: [[261, 336]]
  - id: cultures
    kind: test
    name: Blood cultures
    result: No growth, aerobic or anaerobic.
    spans: [[1025, 1041]]
  - id: hantavirus
    kind: test
    name: Hantavirus antibodies
    result: Negative.
    spans: [[1013, 1024]]
  - id: dengue
    kind: test
    name: Dengue NS1 antigen
    result: Negative.
    added: true
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: Normal.
    spans: [[972, 978]]
