# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-8677960-1
specialty: paediatrics
setting: paediatric intensive care unit
source:
  dataset: PMC-Patients
  record: 8677960-1
  pmid: "34918691"
  license: CC BY-NC-SA 4.0
  sha256: f8e3f8ba5a160e020ac54c5173b2cb2e69c5a7b3ab289db3b858ba466f27e2eb
  decision_point: 2338
authored_by: model
patient:
  age: 8 years
  sex: male
  speaker: parent
  persona: His father, who has not slept, and has lost faith after two weeks of clinics and wards.
opening: My son is vomiting blood and passing it from below as well. The other hospital couldn't stop it. Please do something.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It began two weeks ago with a bellyache and some spots. He picked up for a little, got worse again ten days ago and was taken into hospital. The heavy bleeding started half a day ago.
    spans: [[211, 1153]]
  - id: pain
    kind: history
    name: Abdominal pain
    result: At first it eased with medicine. For ten days it has been there all the time, with a lot of wind, and today it is sharp and worse than ever.
    spans: [[189, 209], [563, 829], [1066, 1097]]
  - id: rash
    kind: history
    name: Rash
    result: Tiny red dots came up on his arms and the backs of his hands, at the same time as the bellyache. Then they moved down, and now they are mostly on his legs.
    spans: [[211, 410], [681, 719]]
  - id: vomiting
    kind: history
    name: Vomiting
    aliases: [vomiting blood]
    result: He has been sick since ten days ago, but there was no blood until today. Now there is a great deal of it.
    spans: [[665, 829], [1011, 1153], [1349, 1409]]
  - id: stools
    kind: history
    name: Blood in the stool
    aliases: [bowel habit]
    result: His stools turned black a week ago. Today he has passed blood again and again, and his face and lips have gone white.
    spans: [[891, 923], [1011, 1153]]
  - id: treatment
    kind: history
    name: Treatment so far
    aliases: [treatment at the other hospital]
    result: They kept him off food, on a drip. Today they gave him a lot of blood, and the letter lists methylprednisolone, somatostatin, a pituitary extract and haemocoagulase. He is still bleeding.
    spans: [[924, 1410]]
  - id: medications
    kind: history
    name: Current medications
    result: Nothing regular. The clinic gave him something by mouth at the start, but I don't know its name. We gave no ibuprofen or aspirin.
    spans: [[563, 603]]
    added: true
  - id: fever
    kind: history
    name: Fever or chills
    result: No, he has not been hot at any point.
    added: true
  - id: joints
    kind: history
    name: Joint pain or swelling
    result: He hasn't complained of his joints.
    added: true
  - id: urine
    kind: history
    name: Urinary symptoms
    aliases: [blood in the urine]
    result: His urine has not been red or frothy. He has passed very little today.
    added: true
  - id: bleeding
    kind: history
    name: Easy bruising or bleeding
    result: Never. No nosebleeds or bleeding gums, and he lost his baby teeth without any trouble.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: He was a healthy boy. No liver or stomach trouble, and no operations.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: He has none.
    added: true
  - id: family
    kind: history
    name: Family history
    result: There is no illness in the family to speak of.
    spans: [[31, 73]]
  - id: vitals
    kind: exam
    name: Vital signs
    result: Blood pressure 76/44 mmHg, pulse 135/min, breathing 25/min.
    spans: [[1804, 1897]]
  - id: general
    kind: exam
    name: General appearance
    aliases: [level of consciousness, capillary refill]
    result: Very pale and listless, with cold hands and feet and a slow capillary refill. He answers when spoken to. No jaundice.
    spans: [[1029, 1060]]
    added: true
  - id: skin
    kind: exam
    name: Skin examination
    result: Purpura over both legs. The spots are raised and can be felt with a fingertip.
    spans: [[1914, 1950]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Tender, and silent on auscultation.
    spans: [[1952, 2006]]
  - id: neck
    kind: exam
    name: Neck stiffness
    result: The neck bends freely.
    added: true
  - id: nodes
    kind: exam
    name: Lymph nodes
    result: None is enlarged.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: 'Today: haemoglobin 70 g/L, white cells 11.48 × 10^9/L, platelets 13 × 10^9/L. At the clinic, when the rash was already out, all three were normal.'
    spans: [[411, 562], [2008, 2148]]
  - id: film
    kind: test
    name: Blood film
    result: Few platelets. No blasts or red cell fragments.
    added: true
  - id: clotting
    kind: test
    name: Coagulation screen
    result: Clotting is impaired, in a sample taken after heavy blood loss and a large transfusion.
    spans: [[1284, 1320], [2320, 2337]]
  - id: electrolytes
    kind: test
    name: Electrolytes
    result: Sodium 140, potassium 2.92, chloride 112.1 and bicarbonate 15.9 mmol/L.
    spans: [[2197, 2319]]
  - id: gas
    kind: test
    name: Blood gas
    aliases: [lactate]
    result: A metabolic acidosis, with a raised lactate.
    added: true
  - id: creatinine
    kind: test
    name: Creatinine
    result: Within the range for his age.
    added: true
  - id: liver
    kind: test
    name: Liver function tests
    result: Albumin is very low, at 10 g/L.
    spans: [[2150, 2195]]
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: Concentrated, with no blood or protein.
    added: true
  - id: ultrasound
    kind: test
    name: Abdominal ultrasound
    result: The wall of the duodenum and upper small bowel is thickened. No loop lies inside another. The liver, spleen and portal vein look normal.
    added: true
  - id: x-ray
    kind: test
    name: Abdominal X-ray
    result: No free gas, and no sign of obstruction.
    added: true
