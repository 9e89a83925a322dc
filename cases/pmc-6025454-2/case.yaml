# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6025454-2
specialty: orthopaedics
setting: emergency department
source:
  dataset: PMC-Patients
  record: 6025454-2
  pmid: "29875345"
  license: CC BY-NC-SA 4.0
  sha256: c92ce4b602b00d8dd1967bf03e6aed89eb9a7a4166cd89d964d90bd26caf2329
  decision_point: 1696
authored_by: model
patient:
  age: 3 years
  sex: male
  speaker: parent
  persona: His father, a practical man, who puts it all down to a tumble and wonders whether a break was missed.
opening: His back has been hurting him for months, ever since a tumble, and these last few days he can barely walk. They did an X-ray before and said it was fine.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It crept on in the weeks after a knock 4 months ago. Three months after the knock he refused to walk. A week of medicine helped a bit, but ten days after it ran out he was worse again.
    spans: [[235, 1143]]
  - id: back
    kind: history
    name: Back pain
    result: It's low in his back, on and off. It hurts him whenever I pick him up.
    spans: [[94, 137], [477, 520]]
  - id: injury
    kind: history
    name: Injury
    result: He hurt his lower back playing with a friend 4 months ago. There wasn't a mark on him and his legs were fine, so we didn't have it looked at.
    spans: [[241, 422]]
  - id: walking
    kind: history
    name: Difficulty walking
    result: He has struggled for a few days now. It happened once before, when he flatly refused because of the pain.
    spans: [[146, 179], [641, 704]]
  - id: fever
    kind: history
    name: Fever
    result: Not once, in all this time.
    spans: [[582, 609]]
  - id: behaviour
    kind: history
    name: Irritability
    result: He is much crosser than he used to be.
    spans: [[529, 580]]
  - id: sphincters
    kind: history
    name: Bladder and bowel control
    aliases: [bowel habit, urinary symptoms]
    result: He is still dry in the day and uses the potty as usual.
    added: true
  - id: weight
    kind: history
    name: Weight loss or night sweats
    result: No, he is still growing out of his clothes, and he doesn't sweat at night.
    added: true
  - id: contacts
    kind: history
    name: Travel and tuberculosis contact
    result: We haven't been abroad, and we know nobody with TB or a long cough. He has never had raw milk.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: Nothing at all before this.
    spans: [[195, 234]]
  - id: medications
    kind: history
    name: Current medications
    result: He had an anti-inflammatory for a week, and that has finished.
    spans: [[921, 1123]]
  - id: allergies
    kind: history
    name: Allergies
    result: None we've come across.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 36.8 °C, pulse 104/min, breathing 24/min, blood pressure 94/58 mmHg.
    spans: [[1508, 1553]]
    added: true
  - id: spine
    kind: exam
    name: Spine examination
    result: He holds his lower back stiffly, and squats rather than bends to reach a toy. There is no swelling, redness or deformity.
    added: true
  - id: gait
    kind: exam
    name: Gait
    result: He takes a few short, careful steps and then asks to be carried.
    spans: [[146, 164]]
    added: true
  - id: neuro
    kind: exam
    name: Neurological examination
    result: Power, tone and reflexes are normal in both legs, and he feels a tickle everywhere.
    added: true
  - id: hips
    kind: exam
    name: Hip examination
    result: Both hips move fully and without pain.
    added: true
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Soft, with no mass and no enlarged liver or spleen.
    added: true
  - id: skin
    kind: exam
    name: Skin examination
    result: No bruises, petechiae or pallor.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    aliases: [blood film]
    result: The white cell count is normal, as are the haemoglobin and platelets. No blasts are seen.
    spans: [[1472, 1506]]
    added: true
  - id: esr
    kind: test
    name: Erythrocyte sedimentation rate
    result: 60 mm/h.
    spans: [[1332, 1355]]
  - id: crp
    kind: test
    name: C-reactive protein
    result: 1.47 mg/dL (normal is under 0.4).
    spans: [[1357, 1403]]
  - id: procalcitonin
    kind: test
    name: Procalcitonin
    result: 0.26 ng/mL (normal is under 0.25).
    spans: [[1409, 1466]]
  - id: culture
    kind: test
    name: Blood culture
    result: Taken; nothing has grown so far.
    added: true
  - id: tb
    kind: test
    name: Interferon-gamma release assay
    aliases: [tuberculin skin test]
    result: Negative.
    added: true
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: Normal.
    added: true
  - id: x-ray
    kind: test
    name: Spine X-ray
    result: Films of the whole spine, taken at his earlier emergency visit, showed nothing abnormal.
    spans: [[860, 920]]
  - id: ultrasound
    kind: test
    name: Abdominal ultrasound
    result: Nothing of note.
    spans: [[1226, 1331]]
  - id: mri
    kind: test
    name: MRI spine
    result: After contrast, the rim of the L3–L4 disc lights up, and so does the soft tissue next to it.
    spans: [[1563, 1696]]
