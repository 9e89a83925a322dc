# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-6625
specialty: neurology
setting: emergency department
source:
  dataset: MedChain
  record: "6625"
  license: CC BY-NC
  sha256: 2866f9937556590e8d773c90fdd73d13933736efec28078d8f720cc2fb769938
  decision_point: 822
authored_by: model
patient:
  age: 73 years
  sex: female
  speaker: carer
  persona: Her son, who farms with her and saw it happen. He keeps saying that she is never ill.
opening: My mother collapsed four hours ago and we can't wake her. She was perfectly well before. Please do something.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It was 4 hours ago, all in a moment, with nothing to set it off. Her head hurt, and then she was unconscious. She hasn't answered us since.
    spans: [[38, 61]]
  - id: headache
    kind: history
    name: Headache
    result: Yes, it came on suddenly, just as she went under.
    spans: [[47, 56]]
  - id: vomiting
    kind: history
    name: Vomiting
    result: No, she wasn't sick, and she never said she felt it.
    spans: [[62, 67]]
  - id: seizures
    kind: history
    name: Seizures
    result: There was no shaking or jerking.
    spans: [[68, 73]]
  - id: incontinence
    kind: history
    name: Incontinence
    result: She wet herself. She'd be so ashamed.
    spans: [[74, 80]]
  - id: injury
    kind: history
    name: Head injury or fall
    result: I caught her as she went down. She didn't hit her head.
    added: true
  - id: fever
    kind: history
    name: Fever or recent illness
    result: Nothing. She was out in the field yesterday.
    added: true
  - id: chest-pain
    kind: history
    name: Chest pain or palpitations
    result: She never said a word about her chest.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: She's always been healthy. We've never been told of blood pressure, heart disease or diabetes, and she's had no operations.
    spans: [[141, 176]]
  - id: medications
    kind: history
    name: Current medications
    result: She takes nothing, no aspirin or blood thinners. The local hospital put up a drip, but I don't know what was in it.
    spans: [[109, 122]]
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: None, to food or medicine.
    spans: [[181, 191]]
  - id: poisons
    kind: history
    name: Overdose or exposure to poisons
    result: No. The sprays are locked in the shed, and we've not used them for months.
    added: true
  - id: habits
    kind: history
    name: Smoking and alcohol
    result: She's never touched either.
    added: true
  - id: function
    kind: history
    name: Daily activities
    result: She does everything for herself, and half of it for us. Her mind is sharp.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Blood pressure 159/87 mmHg, pulse 81/min, respiratory rate 20/min, temperature 36 °C.
    spans: [[210, 245]]
  - id: consciousness
    kind: exam
    name: Level of consciousness
    aliases: [general appearance]
    result: 'She does not respond to her name. Her eyes stay shut, she groans, and she withdraws from pain: Glasgow Coma Scale 7 (E1 V2 M4).'
    spans: [[52, 61]]
    added: true
  - id: airway
    kind: exam
    name: Airway
    result: She snores unless the jaw is lifted, and her cough is weak. Oxygen saturation is 95% on air.
    added: true
  - id: pupils
    kind: exam
    name: Pupils
    result: Both are 2.0 mm. The left does not react to light, and the right reacts sluggishly.
    spans: [[275, 309]]
  - id: neuro
    kind: exam
    name: Neurological examination
    result: She is unconscious, so power cannot be tested. Tone is slightly increased in all four limbs. The tendon reflexes are normal, and both plantar responses are extensor. The face is symmetrical.
    spans: [[52, 61], [323, 328], [652, 667], [689, 712]]
  - id: meninges
    kind: exam
    name: Meningeal signs
    result: The neck is supple, but Kernig's sign is positive.
    spans: [[392, 398], [713, 719]]
  - id: heart
    kind: exam
    name: Heart examination
    result: Regular, with no murmur. No bruit in the neck.
    spans: [[421, 430], [557, 576]]
  - id: chest
    kind: exam
    name: Chest examination
    result: Both sides move equally and sound clear.
    spans: [[459, 496]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Soft, with normal bowel sounds.
    spans: [[596, 615]]
  - id: glucose
    kind: test
    name: Blood glucose
    result: 7.9 mmol/L.
    added: true
  - id: ct
    kind: test
    name: CT head
    result: A dense collection of fresh blood lies in the left basal ganglia, and has broken through into the ventricles.
    spans: [[89, 108]]
  - id: cta
    kind: test
    name: CT angiogram of the head
    aliases: [CT angiography]
    result: No aneurysm or vascular malformation. The large arteries, including the basilar, are open.
    added: true
  - id: clotting
    kind: test
    name: Coagulation screen
    result: INR 1.0, with a normal APTT.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Normal, including the platelets.
    added: true
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: No abnormality.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus rhythm, with the tall voltages of left ventricular hypertrophy.
    added: true
