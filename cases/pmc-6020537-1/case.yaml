# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6020537-1
specialty: haematology
setting: emergency department
source:
  dataset: PMC-Patients
  record: 6020537-1
  pmid: "30009060"
  license: CC BY-NC-SA 4.0
  sha256: 225402ab25bd150adf5f00a65744ce8de64a5f265eabbf55306a5a3f8d343e05
  decision_point: 3877
authored_by: model
patient:
  age: 10 years
  sex: female
  speaker: parent
  persona: Her mother, quiet and exact, who blames herself for having accepted that it was a migraine.
opening: We were here two days ago for her headache and were told it was a migraine. It's worse, and now she can't stand up. I have to carry her to the toilet.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: The headache crept on the evening before our first visit. It eased here with ibuprofen and a drink, but in the two days since she has gone steadily downhill.
    spans: [[149, 327], [1271, 1357], [1478, 1637]]
  - id: headache
    kind: history
    name: Headache
    result: It is across her forehead and temples, and worse when she is upright. It woke her from sleep the first night. Light didn't bother her. It is worse now than it was then.
    spans: [[149, 626], [1569, 1587]]
  - id: vomiting
    kind: history
    name: Nausea or vomiting
    result: She was sick twice at the beginning. Since then she has only felt sick.
    spans: [[350, 372], [1820, 1850]]
  - id: weakness
    kind: history
    name: Weakness
    result: It is all over, not one side, and her muscles ache. She can't stand or walk.
    spans: [[1589, 1798]]
  - id: fever
    kind: history
    name: Fever
    result: She has felt hot to me.
    spans: [[1598, 1614]]
  - id: cough
    kind: history
    name: Cough
    result: A slight dry one, for a week or so before the headache.
    spans: [[111, 147]]
  - id: bleeding
    kind: history
    name: Bruising or bleeding
    aliases: [rash]
    result: Her lips keep bleeding, and there are bruises on her legs that neither of us can account for.
    spans: [[2121, 2155], [2673, 2716]]
    added: true
  - id: injury
    kind: history
    name: Head injury
    result: No. She has had no fall or knock.
    added: true
  - id: seizures
    kind: history
    name: Seizures
    result: No fits.
    added: true
  - id: stiff-neck
    kind: history
    name: Neck pain or stiffness
    result: She moves her neck freely.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: She has never had anything wrong with her, and she has had all her vaccines.
    spans: [[694, 740], [784, 800]]
  - id: medications
    kind: history
    name: Current medications
    result: Nothing regular. She had paracetamol at home and ibuprofen here.
    spans: [[262, 289], [745, 774], [1283, 1301]]
  - id: allergies
    kind: history
    name: Allergies
    result: None that we know of.
    spans: [[809, 827]]
  - id: family
    kind: history
    name: Family history
    result: My sister and I both get a lot of headaches.
    spans: [[868, 918]]
  - id: vitals
    kind: exam
    name: Vital signs
    result: Pulse 123/min, blood pressure 105/49 mmHg, breathing 30/min, temperature 36.9 °C, oxygen saturation 97% on air.
    spans: [[1877, 1998]]
  - id: general
    kind: exam
    name: General appearance
    result: A pale, ill-looking girl who lies in bed and is slow to answer.
    spans: [[649, 676], [2024, 2094]]
  - id: neuro
    kind: exam
    name: Neurological examination
    result: Her answers and movements are slowed, and she needs help to walk. The pupils are equal but react sluggishly. There is no focal deficit.
    spans: [[2198, 2260], [2483, 2653]]
  - id: fundi
    kind: exam
    name: Fundoscopy
    result: Normal two days ago. Today she cannot hold her gaze for long enough.
    spans: [[1206, 1231]]
    added: true
  - id: skin
    kind: exam
    name: Skin examination
    result: Widespread bruising on both legs.
    spans: [[2654, 2729]]
  - id: mouth
    kind: exam
    name: Mouth examination
    result: Blood oozes from cracks in the lips. The inside of the mouth is clear.
    spans: [[2095, 2197]]
  - id: neck
    kind: exam
    name: Neck examination
    aliases: [neck stiffness, lymph nodes]
    result: No stiffness, and no enlarged nodes.
    spans: [[2261, 2295]]
  - id: heart
    kind: exam
    name: Heart examination
    result: Fast and regular, with a soft flow murmur.
    spans: [[2341, 2396]]
  - id: chest
    kind: exam
    name: Chest examination
    result: Nothing abnormal is found in the lungs.
    spans: [[2398, 2429]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Not tender. The liver and spleen are not enlarged.
    spans: [[2431, 2482]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin 2.6 g/dL, haematocrit 8.3%, platelets 10 × 10^9/L. White cells 60.5 × 10^9/L, of which 83% are blasts.
    spans: [[2867, 2976]]
  - id: film
    kind: test
    name: Blood film
    result: Many immature, heavily granulated cells, with round or lobed nuclei. Auer rods are easy to find, and some cells hold several.
    spans: [[3378, 3580]]
  - id: clotting
    kind: test
    name: Coagulation screen
    aliases: [fibrinogen]
    result: PT 19.5 s, INR 1.7, PTT 29.4 s, fibrinogen 117 mg/dL.
    spans: [[3262, 3346]]
  - id: d-dimer
    kind: test
    name: D-dimer
    result: Over 10,000 ng/mL.
    spans: [[3351, 3376]]
  - id: chemistry
    kind: test
    name: Urea and electrolytes
    aliases: [phosphate]
    result: Sodium 139, potassium 4.0, chloride 100 and bicarbonate 24 mmol/L. Urea nitrogen 11, creatinine 0.56 and phosphate 3.6 mg/dL.
    spans: [[3018, 3219]]
  - id: glucose
    kind: test
    name: Blood glucose
    result: 129 mg/dL.
    spans: [[3162, 3173]]
  - id: urate
    kind: test
    name: Uric acid
    result: 2.3 mg/dL.
    spans: [[3238, 3260]]
  - id: ldh
    kind: test
    name: Lactate dehydrogenase
    result: 359 U/L.
    spans: [[3221, 3236]]
  - id: crp
    kind: test
    name: C-reactive protein
    result: 15.7 mg/L.
    spans: [[2977, 2994]]
  - id: esr
    kind: test
    name: Erythrocyte sedimentation rate
    result: 125 mm/h.
    spans: [[3000, 3016]]
  - id: mri
    kind: test
    name: MRI brain
    result: Several subdural collections of blood press slightly on the brain. There is a bleed in the corpus callosum, and pinpoint bleeds are scattered throughout. The leptomeninges over the hemispheres enhance.
    spans: [[3581, 3877]]
  - id: ct
    kind: test
    name: CT head
    result: Thin subdural collections of blood, and a small bleed in the corpus callosum. No skull fracture or midline shift.
    added: true
