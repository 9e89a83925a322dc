# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6002801-1
specialty: cardiology
setting: cardiac intensive care unit
source:
  dataset: PMC-Patients
  record: 6002801-1
  pmid: "29125616"
  license: CC BY-NC-SA 4.0
  sha256: e5cafb2113b566095f2a3e54db7c6c88779d6fb1c78646acb2cdd428d0ca1414
  decision_point: 2343
authored_by: model
patient:
  age: 53 years
  sex: male
  persona: Restless and sweating. He is sure that he is having a heart attack.
opening: They have been treating me for a heart attack, but two days on this chest pain is as bad as ever.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It hit me in an instant, about 50 hours ago, and nothing they gave me has touched it.
    spans: [[171, 270], [1057, 1102]]
  - id: pain
    kind: history
    name: Chest pain
    result: It is behind my breastbone, as if something were ripping, and it runs through to my back and down to my waist. Changing position makes no difference.
    spans: [[210, 233], [271, 362]]
  - id: breathlessness
    kind: history
    name: Shortness of breath
    result: Yes, I get out of breath with very little effort.
    spans: [[367, 402], [1168, 1204]]
  - id: headache
    kind: history
    name: Headache
    result: My head has been aching too.
    spans: [[403, 415]]
  - id: fainting
    kind: history
    name: Fainting
    result: No, I have stayed on my feet.
    added: true
  - id: weakness
    kind: history
    name: Limb weakness or numbness
    result: My arms and legs work normally.
    added: true
  - id: vomiting
    kind: history
    name: Nausea or vomiting
    result: I have not been sick, before the pain or since.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: High blood pressure, and it has never been well controlled.
    spans: [[43, 73]]
  - id: medications
    kind: history
    name: Current medications
    result: Since the pain began they have had me on heparin injections, aspirin and nitrates.
    spans: [[961, 1055]]
  - id: allergies
    kind: history
    name: Allergies
    result: No medicine has ever disagreed with me.
    added: true
  - id: drugs
    kind: history
    name: Smoking and recreational drugs
    result: I don't smoke, and I have never touched cocaine or anything like it.
    added: true
  - id: family
    kind: history
    name: Family history
    result: My father had high blood pressure. Nobody has died suddenly.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Blood pressure 187/73 mmHg in the right arm and 145/56 mmHg in the left. Pulse 79/min, 28 breaths/min, 36.9 °C.
    spans: [[1212, 1406]]
  - id: general
    kind: exam
    name: General appearance
    result: Anxious, breathless and wet with sweat.
    spans: [[1152, 1264]]
  - id: heart
    kind: exam
    name: Heart examination
    result: A grade 3/6 systolic murmur over the aortic area carries into the left side of the neck. Nothing suggests heart failure.
    spans: [[1436, 1562]]
  - id: neuro
    kind: exam
    name: Neurological examination
    result: No deficit.
    spans: [[1564, 1609]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Soft, with no pulsating mass.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus rhythm with a normal axis, and ischaemic repolarisation changes in the inferior and apicolateral leads. The first tracing had flat or inverted T waves in I, aVL and V3 to V6.
    spans: [[654, 771], [1694, 1829]]
  - id: troponin
    kind: test
    name: Troponin
    result: Mildly raised.
    spans: [[869, 899]]
  - id: d-dimer
    kind: test
    name: D-dimer
    result: Markedly raised.
    added: true
  - id: lipase
    kind: test
    name: Lipase
    result: Within the normal range.
    added: true
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: The mediastinum is wide, and the outline of the aortic knuckle is thickened.
    spans: [[1611, 1692]]
  - id: echo
    kind: test
    name: Echocardiogram
    result: The aortic root and ascending aorta are dilated, at 44 mm, and the aortic valve leaks severely. The left atrium is enlarged. Ejection fraction 72%.
    spans: [[1831, 2037]]
  - id: ct
    kind: test
    name: CT angiogram of the aorta
    aliases: [CT chest]
    result: A flap divides the lumen in two, from the ascending aorta down to the iliac arteries. It enters the coeliac trunk and the left renal artery, and part of the spleen is infarcted.
    spans: [[2039, 2251]]
  - id: carotid
    kind: test
    name: Carotid Doppler ultrasound
    result: Both carotid arteries are spared.
    spans: [[2253, 2342]]
