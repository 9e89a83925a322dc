# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6024161-1
specialty: paediatrics
setting: emergency department
source:
  dataset: PMC-Patients
  record: 6024161-1
  pmid: "29901573"
  license: CC BY-NC-SA 4.0
  sha256: e882d9689bd1c8cfd4cb3109713af8a29f4d8fc24770e598bc026b80ec3e50db
  decision_point: 3839
authored_by: model
patient:
  age: 10 years
  sex: female
  speaker: parent
  persona: 'Her father, civil but firm: he will not take her home again without an answer.'
opening: This is the third day running that I've brought her in with this pain in her right side. Look at her, she can't even stand up straight now.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It began two days before our first visit, so four days ago. Twice they have sent us home, yesterday saying it was a pulled muscle. Today she looks really ill.
    spans: [[36, 84], [1423, 1457], [1768, 1994]]
  - id: pain
    kind: history
    name: Abdominal pain
    aliases: [flank pain]
    result: It is in her right side, all the time, with spells when it is much worse. Moving, coughing and lying flat all set it off. Paracetamol takes the edge off.
    spans: [[53, 232], [2765, 2802]]
  - id: injury
    kind: history
    name: Injury
    result: She had played netball just before it started, but she didn't get hurt.
    spans: [[233, 339]]
  - id: fever
    kind: history
    name: Fever
    result: No, she hasn't had a temperature.
    spans: [[419, 437]]
  - id: cough
    kind: history
    name: Cough or shortness of breath
    result: She hasn't had a cough, or complained about her breathing.
    spans: [[442, 488]]
  - id: vomiting
    kind: history
    name: Nausea or vomiting
    result: Neither.
    spans: [[350, 380]]
  - id: bowels
    kind: history
    name: Bowel habit
    result: Same as always.
    spans: [[385, 417]]
  - id: urinary
    kind: history
    name: Urinary symptoms
    result: Nothing different there.
    spans: [[385, 417]]
  - id: periods
    kind: history
    name: Menstrual history
    result: She hasn't started yet.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: She has never had anything serious, and her jabs are up to date.
    spans: [[506, 570]]
  - id: medications
    kind: history
    name: Current medications
    result: Just the painkillers that they told us to give regularly.
    spans: [[1859, 1891]]
  - id: allergies
    kind: history
    name: Allergies
    result: No, none.
    added: true
  - id: travel
    kind: history
    name: Travel and sick contacts
    result: We haven't been abroad, and nobody at home is ill.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Pulse 130/min, breathing 32/min, blood pressure 119/72 mmHg, oxygen saturation 98%. She has no fever.
    spans: [[2065, 2284]]
  - id: general
    kind: exam
    name: General appearance
    result: 'She looks ill: her face is white and her lips are dry. She walks slowly and bent over, and cannot bear to lie flat.'
    spans: [[1979, 2064], [2636, 2679]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Guarding and rebound tenderness under the right ribs and in the right flank. Flexing the hip against resistance makes the pain worse. After fluids and pain relief, the abdomen is normal to examine.
    spans: [[2505, 2569], [2829, 2899], [3140, 3318]]
  - id: chest
    kind: exam
    name: Chest examination
    result: Nothing abnormal is found.
    spans: [[2571, 2627]]
  - id: heart
    kind: exam
    name: Heart examination
    result: Normal, apart from the rate.
    spans: [[2065, 2084], [2571, 2627]]
  - id: spine
    kind: exam
    name: Spine examination
    result: She stands with her trunk leaning to the left, which throws the spine into a marked curve. The spine itself is otherwise normal.
    spans: [[2285, 2481]]
  - id: hips
    kind: exam
    name: Hip examination
    result: She stands with the right hip and knee a little bent, but the hips and knees are normal to examine.
    spans: [[2285, 2481]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: White cells 13.9 × 10^9/L. At the first visit they were 13.4, and the rest of the count was normal.
    spans: [[1108, 1172], [3409, 3447]]
  - id: crp
    kind: test
    name: C-reactive protein
    result: 93 mg/L, up from 23 mg/L at the first visit.
    spans: [[1066, 1101], [3384, 3404]]
  - id: blood-cultures
    kind: test
    name: Blood cultures
    result: Taken today, and not yet reported.
    added: true
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: No sign of infection at the first visit.
    spans: [[992, 1038]]
  - id: liver
    kind: test
    name: Liver function tests
    result: Normal at the first visit.
    spans: [[1173, 1256]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Normal at the first visit.
    spans: [[1173, 1256]]
  - id: lipase
    kind: test
    name: Lipase
    result: Not raised.
    added: true
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: Yesterday's film was reported as normal. Today's is hazy at the right base, behind the dome of the diaphragm, and the costophrenic angle is blunted.
    spans: [[1614, 1702]]
    added: true
  - id: ultrasound
    kind: test
    name: Abdominal ultrasound
    result: Done yesterday, and reported as normal.
    spans: [[1636, 1702]]
  - id: ct
    kind: test
    name: CT abdomen and pelvis
    aliases: [CT chest]
    result: Nothing in the abdomen or pelvis explains the pain. The top slices show consolidation in the lower lobe of the right lung, with a little pleural fluid.
    spans: [[3688, 3839]]
