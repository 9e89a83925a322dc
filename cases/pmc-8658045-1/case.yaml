# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-8658045-1
specialty: respiratory medicine
setting: hospital ward
source:
  dataset: PMC-Patients
  record: 8658045-1
  pmid: "34926005"
  license: CC BY-NC-SA 4.0
  sha256: 10d006f2124f3d33ec563ff4a79770a9971aca6aa7b5f730df57834a616ec384
  decision_point: 2559
authored_by: model
patient:
  age: 79 years
  sex: male
  persona: Methodical. He keeps a list of his antibiotics in his wallet.
opening: I came in yesterday with nothing but a temperature, and today I can't seem to catch my breath.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: I felt feverish for two days before I came in, and nothing else. The breathing only turned bad today.
    spans: [[186, 292], [2036, 2124]]
  - id: fever
    kind: history
    name: Fever or chills
    result: Paracetamol takes the edge off, but it hasn't gone.
    spans: [[220, 257], [2157, 2173]]
  - id: cough
    kind: history
    name: Cough
    result: A dry tickle today. Nothing comes up.
    added: true
  - id: chest-pain
    kind: history
    name: Chest pain
    result: None at all.
    added: true
  - id: orthopnoea
    kind: history
    name: Breathlessness lying flat
    result: Lying down makes no difference.
    added: true
  - id: ankles
    kind: history
    name: Leg swelling
    result: My ankles and calves are their usual size.
    added: true
  - id: medications
    kind: history
    name: Current medications
    result: Daptomycin and ertapenem through this line, begun 11 days before I came in. Before those I'd been off antibiotics more than a month. And amlodipine.
    spans: [[607, 809]]
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: Cephalexin, ciprofloxacin and co-trimoxazole. I had hives and swelled up badly.
    spans: [[469, 591]]
  - id: past-history
    kind: history
    name: Past medical history
    result: My artificial left knee has been infected for a long time, and redone several times. I have blood pressure and weak kidneys. Never any lung trouble.
    spans: [[50, 144], [329, 357], [827, 868]]
  - id: exposures
    kind: history
    name: Exposure to dust or fumes
    result: No, nothing of that sort.
    spans: [[876, 918]]
  - id: smoking
    kind: history
    name: Smoking
    result: I never took it up.
    added: true
  - id: travel
    kind: history
    name: Recent travel
    result: Not for years, and never to the tropics.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 38.4 °C, pulse 112/min, respiratory rate 24/min, blood pressure 132/74 mmHg. Oxygen saturation has fallen to 88% on air.
    spans: [[2126, 2173]]
    added: true
  - id: chest
    kind: exam
    name: Chest examination
    result: Crackles on both sides today. Yesterday there was only widespread wheeze.
    spans: [[1044, 1105], [2194, 2227]]
  - id: heart
    kind: exam
    name: Heart examination
    result: No murmur or gallop. The jugular venous pressure is not raised.
    added: true
  - id: skin
    kind: exam
    name: Skin examination
    result: A new lacy, papular rash on the trunk and legs, which does not itch.
    spans: [[2234, 2311]]
  - id: line
    kind: exam
    name: Central line site
    aliases: [Hickman line]
    result: The skin around the Hickman line is quiet.
    spans: [[954, 1035]]
  - id: knee
    kind: exam
    name: Knee examination
    result: A sinus on the left knee leaks thin, blood-stained fluid.
    spans: [[1107, 1188]]
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Eosinophils are raised today, which is new. Yesterday there was moderate anaemia, and a normal white count with excess band forms.
    spans: [[1277, 1336], [2313, 2378]]
  - id: crp
    kind: test
    name: C-reactive protein and ESR
    result: Both are raised.
    spans: [[1345, 1407]]
  - id: liver
    kind: test
    name: Liver function tests
    result: Normal.
    added: true
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Creatinine is at his usual level.
    added: true
  - id: bnp
    kind: test
    name: BNP
    result: Normal for his age.
    added: true
  - id: troponin
    kind: test
    name: Troponin
    result: Not raised.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Sinus tachycardia, without ischaemia or right heart strain.
    added: true
  - id: blood-cultures
    kind: test
    name: Blood cultures
    result: No growth so far, from the line or from a vein.
    added: true
  - id: viruses
    kind: test
    name: Respiratory viral panel
    result: Negative, including influenza and SARS-CoV-2.
    added: true
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: Interstitial shadows spread from the hila through both lungs. They were not there nine months ago. The line is well placed.
    spans: [[1539, 2034]]
  - id: ct
    kind: test
    name: CT chest
    result: Reticular and nodular shadows throughout the lungs, most marked at their edges, with patches of ground glass.
    spans: [[2407, 2558]]
  - id: lavage
    kind: test
    name: Bronchoalveolar lavage
    aliases: [bronchoscopy]
    result: Eosinophils make up 34% of the cells. Stains show no bacteria, fungi or Pneumocystis.
    added: true
