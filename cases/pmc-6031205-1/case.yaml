# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-6031205-1
specialty: cardiology
setting: emergency department
source:
  dataset: PMC-Patients
  record: 6031205-1
  pmid: "30026994"
  license: CC BY-NC-SA 4.0
  sha256: bc841c3570aa3eefb91e06b91771aae263cd649f3788f4124670e59c9cee2896
  decision_point: 3334
authored_by: model
patient:
  age: 2 months
  sex: female
  speaker: parent
  persona: 'Her young mother, stunned: an hour ago this was a routine check-up.'
opening: I only took her for her check-up, and because she has a cold. They put a clip on her foot and told me to come straight here. She's gone such a dark colour.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: She was doing fine until she caught a cold about three days ago. At the clinic today her oxygen read 80%.
    spans: [[592, 620], [961, 1433]]
  - id: colour
    kind: history
    name: Blue spells
    aliases: [colour change, turned blue before]
    result: Her hands and feet have looked a bit dark at home. I did ask, and I was told that it is normal in babies.
    spans: [[702, 845]]
  - id: cough
    kind: history
    name: Cough or cold
    result: A cough and a blocked, runny nose, for about three days.
    spans: [[961, 1064]]
  - id: breathing
    kind: history
    name: Difficulty breathing
    result: She has never seemed to struggle for breath at home.
    spans: [[626, 649]]
  - id: feeding
    kind: history
    name: Feeding and weight gain
    result: She has always fed well, and she has been gaining.
    spans: [[651, 700]]
  - id: fever
    kind: history
    name: Fever
    result: No, she hasn't felt hot.
    added: true
  - id: birth
    kind: history
    name: Pregnancy and birth history
    result: Everything went smoothly. She came at full term and weighed 2890 grams. Her oxygen check in the nursery was 100%, and we went home on day two.
    spans: [[44, 544]]
  - id: past-history
    kind: history
    name: Past medical history
    result: Nothing. She has had two check-ups, and nobody heard a murmur or found anything wrong.
    spans: [[846, 960]]
  - id: family
    kind: history
    name: Family history
    result: No heart problems of any kind, in babies or grown-ups.
    spans: [[392, 478]]
  - id: medications
    kind: history
    name: Current medications
    result: None. I haven't used teething gel or cold remedies either.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: Not that I know.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Oxygen saturation is 20–30% on arrival, and her temperature is 32 °C. Pulse 168/min, breathing 62/min, blood pressure 72/40 mmHg.
    spans: [[1579, 1631]]
    added: true
  - id: general
    kind: exam
    name: General appearance
    result: Limp and cold, and deeply blue, including the lips and tongue.
    spans: [[1343, 1363], [1612, 1623]]
    added: true
  - id: heart
    kind: exam
    name: Heart examination
    result: No murmur can be heard.
    spans: [[1633, 1672]]
  - id: pulses
    kind: exam
    name: Peripheral pulses
    result: The brachial and femoral pulses are equal. Capillary refill takes 4 seconds.
    added: true
  - id: chest
    kind: exam
    name: Chest examination
    result: Deep, fast breaths. Air enters well on both sides, with no wheeze or crackles.
    added: true
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: Soft. The liver is on the right and is not enlarged.
    added: true
  - id: weight
    kind: exam
    name: Weight
    result: 4.3 kg, near the tenth centile.
    spans: [[1193, 1258]]
  - id: hyperoxia
    kind: test
    name: Hyperoxia test
    aliases: [response to oxygen]
    result: Even when she is ventilated with 100% oxygen, the saturation gets no higher than 80%.
    spans: [[2001, 2164]]
  - id: glucose
    kind: test
    name: Blood glucose
    result: 95 mg/dL.
    spans: [[2199, 2221]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin 22 g/dL, haematocrit 68%, white cells 7 × 10^9/L.
    spans: [[2223, 2292]]
  - id: lactate
    kind: test
    name: Lactate
    result: 5.5 mmol/L.
    spans: [[2298, 2316]]
  - id: blood-gas
    kind: test
    name: Blood gas
    aliases: [methaemoglobin]
    result: A very low PaO2 and a metabolic acidosis. Carbon dioxide and methaemoglobin are not raised.
    added: true
  - id: culture
    kind: test
    name: Blood culture
    result: No growth so far.
    spans: [[1831, 1882]]
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: The aortic knuckle and descending aorta are hard to make out, and the arch may lie on the right. The lungs are dark, with few vessels and no consolidation.
    spans: [[2318, 2434]]
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus rhythm, with a rightward axis and tall R waves in V1.
    added: true
  - id: echo
    kind: test
    name: Echocardiogram
    result: The outflow from the right ventricle is severely narrowed, and the pulmonary trunk and its branches are small. The aorta sits astride a large defect in the ventricular septum, and the right ventricle is thick-walled. The arch is right-sided. There is a small secundum defect between the atria.
    spans: [[3132, 3334]]
    added: true
