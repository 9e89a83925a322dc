# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6008866-1
specialty: paediatrics
setting: paediatric ward
source:
  dataset: PMC-Patients
  record: 6008866-1
  pmid: "29974004"
  license: CC BY-NC-SA 4.0
  sha256: 35110130f718f27af6529b4630d1e94af8062b372e92ca0198c36c24b44289a0
  decision_point: 3022
authored_by: model
patient:
  age: 5 years
  sex: male
  speaker: parent
  persona: His mother, weary of being sent home, and embarrassed if asked whether he took his medicine.
opening: He's had fevers and aches on and off for three months, and nobody can tell us why. Now his own doctor has heard something in his chest and sent us in.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: He hasn't been right for three months. First it was his throat, and two weeks later the aches began. We were told flu, then a chest infection. We have been to emergency twice and he is no better.
    spans: [[41, 905]]
  - id: fever
    kind: history
    name: Fever
    result: It comes and goes, and has done the whole three months.
    spans: [[41, 79]]
  - id: joints
    kind: history
    name: Joint pain
    result: 'It wanders about: his knees, his elbows, his shoulders, his neck. He finds it hard to walk.'
    spans: [[90, 110], [298, 344], [1070, 1088]]
  - id: throat
    kind: history
    name: Sore throat or recent infection
    result: Yes, three months ago, two weeks before his joints started. They said it was strep and gave us ten days of amoxicillin.
    spans: [[129, 345]]
  - id: adherence
    kind: history
    name: Adherence to treatment
    aliases: [did he finish the antibiotics]
    result: To be honest, no. He refused the antibiotics, so he didn't get them as he should have.
    spans: [[1992, 2169]]
  - id: medications
    kind: history
    name: Current medications
    result: Over these months he has been prescribed amoxicillin, then oseltamivir, then amoxicillin with clavulanic acid.
    spans: [[216, 261], [391, 424], [866, 904]]
  - id: weight
    kind: history
    name: Weight loss and tiredness
    result: He has lost weight, and he is weak and worn out.
    spans: [[81, 127], [495, 512]]
  - id: cough
    kind: history
    name: Cough
    result: He had one a while back. That was when they did the X-ray and called it pneumonia.
    spans: [[540, 563], [802, 853]]
  - id: breathing
    kind: history
    name: Shortness of breath
    result: He doesn't run about enough for me to tell. He sleeps flat and isn't puffed sitting still.
    added: true
  - id: ears
    kind: history
    name: Ear pain
    result: Both ears have been hurting. That is why I took him to his doctor.
    spans: [[1012, 1044]]
  - id: rash
    kind: history
    name: Rash
    result: I haven't seen one, even when he is hot.
    added: true
  - id: movements
    kind: history
    name: Involuntary movements
    result: No jerking or twitching, and he isn't dropping things.
    added: true
  - id: travel
    kind: history
    name: Travel or tick bites
    result: We haven't been away, and I have never found a tick on him.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: He was well until this. Nobody has ever heard anything wrong with his heart before.
    spans: [[1165, 1186]]
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: None, and penicillin has never upset him.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 36.0 °C, pulse 123/min, breathing 23/min, blood pressure 109/65 mmHg, oxygen saturation 98% on air.
    spans: [[1318, 1489]]
  - id: general
    kind: exam
    name: General appearance
    result: He looks unwell, though not toxic. Height and weight lie on the 25th centile.
    spans: [[1287, 1316], [1490, 1558]]
  - id: heart
    kind: exam
    name: Heart examination
    result: A thrill at the apex, with a very loud pansystolic murmur (grade V/VI) that carries to the axilla and between the shoulder blades.
    spans: [[1559, 1676]]
  - id: joint-exam
    kind: exam
    name: Joint examination
    result: The left knee is a little swollen. Both knees and the neck hurt, whether he moves them or they are moved for him.
    spans: [[1677, 1795]]
  - id: skin
    kind: exam
    name: Skin examination
    result: Firm, painless lumps, 1 cm across, lie under the skin on the extensor side of both elbows and both ankles.
    spans: [[1796, 1991]]
  - id: chest
    kind: exam
    name: Chest examination
    result: Quiet breathing, with no crackles.
    added: true
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Soft. Neither the liver nor the spleen is enlarged.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin 11.2 g/dL, white cells 9.9 × 10^9/L, platelets 495 × 10^9/L.
    spans: [[2203, 2346]]
  - id: crp
    kind: test
    name: C-reactive protein
    result: 84.3 mg/L.
    spans: [[2348, 2385]]
  - id: esr
    kind: test
    name: Erythrocyte sedimentation rate
    result: 93 mm/h.
    spans: [[2404, 2446]]
  - id: aso
    kind: test
    name: Antistreptolysin O titre
    result: 4,133 IU/mL (normal is under 150).
    spans: [[2448, 2520]]
  - id: throat-culture
    kind: test
    name: Throat culture
    result: No group A streptococcus is grown.
    added: true
  - id: cultures
    kind: test
    name: Blood cultures
    result: Those taken at an earlier emergency visit grew nothing.
    spans: [[906, 945]]
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: Normal.
    spans: [[2522, 2556]]
  - id: ana
    kind: test
    name: Antinuclear antibodies
    result: Negative.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus rhythm with a normal PR interval. Tall R waves in V5 and V6 and a deep Q wave in V6 point to a volume-loaded left ventricle.
    spans: [[2557, 2768], [2937, 2978]]
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: A film from an earlier emergency visit was read as pneumonia.
    spans: [[802, 853]]
  - id: echo
    kind: test
    name: Echocardiogram
    result: The mitral valve leaks severely, and the aortic valve leaks too. The left atrium is moderately dilated. No vegetation is seen.
    spans: [[2800, 2936]]
    added: true
