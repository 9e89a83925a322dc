# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: medchain-1036
specialty: gastroenterology
setting: emergency department
source:
  dataset: MedChain
  record: "1036"
  license: CC BY-NC
  sha256: dbaf869e8d403630c5902d14d18e5d043f77d79cb16bd8942caa91b34efeb6cf
  decision_point: 1434
authored_by: model
patient:
  age: 38 years
  sex: male
  persona: Self-employed, and put off coming because he could not leave his business. Sits hunched forward.
opening: I've had this pain at the top of my stomach for two days. I thought it would wear off, but now I can't face food.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: It started 2 days ago, out of nowhere. It comes in waves, and I haven't taken anything for it.
    spans: [[32, 63], [161, 167]]
  - id: pain
    kind: history
    name: Abdominal pain
    result: It's a tight, bloated ache across the top of my belly, worst on the left. It doesn't travel anywhere. Eating or moving about makes no real difference.
    spans: [[45, 82]]
  - id: vomiting
    kind: history
    name: Nausea or vomiting
    result: I feel sick and bloated, and I've thrown up twice, only what I had eaten.
    spans: [[83, 108]]
  - id: fever
    kind: history
    name: Fever or chills
    result: The thermometer said 38.6 at home. I haven't had the shivers.
    spans: [[114, 123], [149, 152]]
  - id: bowels
    kind: history
    name: Bowel habit
    result: Same as always. No diarrhoea.
    spans: [[135, 138], [209, 214]]
  - id: urinary
    kind: history
    name: Urinary symptoms
    result: It doesn't sting, and I'm not rushing or going more often.
    spans: [[139, 148]]
  - id: chest-pain
    kind: history
    name: Chest pain
    result: No pain or tightness there, and my heart isn't racing.
    spans: [[124, 134]]
  - id: past-history
    kind: history
    name: Past medical history
    result: Nobody has ever told me I have diabetes, blood pressure, heart trouble or hepatitis. No operations or injuries either.
    spans: [[221, 277]]
  - id: medications
    kind: history
    name: Current medications
    result: Nothing, not even from the chemist.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: None, to drugs or to food.
    spans: [[261, 270]]
  - id: alcohol
    kind: history
    name: Alcohol
    result: A beer with a customer, maybe once a month. I've had none for weeks.
    added: true
  - id: diet
    kind: history
    name: Diet
    result: Mostly fried takeaways, eaten late. I know, I know.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 37.8 °C, pulse 86/min, blood pressure 112/68 mmHg, respiratory rate 20/min.
    spans: [[310, 347]]
  - id: general
    kind: exam
    name: General appearance
    result: Overweight and fully alert. He is curled up with pain and needed help to walk in. He is not jaundiced or pale.
    spans: [[358, 383], [418, 423], [842, 851]]
  - id: abdomen
    kind: exam
    name: Abdominal examination
    result: A little distended but soft. The upper abdomen is tender, without rebound. Murphy's sign is negative, and McBurney's point and the loins are not tender. No enlarged liver or spleen, and no shifting dullness. Bowel sounds 4 a minute.
    spans: [[686, 780]]
  - id: chest
    kind: exam
    name: Chest examination
    result: Resonant and clear on both sides.
    spans: [[562, 585]]
  - id: heart
    kind: exam
    name: Heart examination
    result: Regular, with strong sounds and no murmur.
    spans: [[642, 666]]
  - id: amylase
    kind: test
    name: Amylase
    result: 418 U/L, which is more than three times the upper limit of normal.
    spans: [[1227, 1238]]
    added: true
  - id: lipase
    kind: test
    name: Lipase
    result: About five times the upper limit of normal.
    added: true
  - id: lipids
    kind: test
    name: Lipid profile
    result: Triglycerides 13.9 mmol/L, total cholesterol 21.6 mmol/L, LDL cholesterol 5.2 mmol/L.
    spans: [[1178, 1226]]
  - id: glucose
    kind: test
    name: Blood glucose
    result: 13.6 mmol/L, fasting.
    spans: [[1160, 1174]]
  - id: hba1c
    kind: test
    name: HbA1c
    result: 8.9%.
    added: true
  - id: ketones
    kind: test
    name: Blood ketones
    result: Not raised.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: White cells 12.3 × 10^9/L, with 76.1% neutrophils. Haemoglobin 129 g/L. Platelets 210 × 10^9/L.
    spans: [[968, 1029]]
  - id: crp
    kind: test
    name: C-reactive protein
    result: 21 mg/L.
    spans: [[1030, 1040]]
  - id: liver
    kind: test
    name: Liver function tests
    result: ALT 32 U/L, AST 36 U/L, alkaline phosphatase 36 U/L, total bilirubin 16 µmol/L, albumin 41 g/L.
    spans: [[1045, 1118]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Creatinine 60 µmol/L, urea 5.3 mmol/L, sodium 142 mmol/L, potassium 3.6 mmol/L.
    spans: [[1123, 1146], [1239, 1274]]
  - id: calcium
    kind: test
    name: Serum calcium
    result: 2.2 mmol/L.
    spans: [[1253, 1263]]
  - id: clotting
    kind: test
    name: Coagulation screen
    result: Normal.
    spans: [[1279, 1294]]
  - id: cardiac-enzymes
    kind: test
    name: Cardiac enzymes
    result: Normal.
    spans: [[1275, 1294]]
  - id: troponin
    kind: test
    name: Troponin
    result: Not raised.
    added: true
  - id: urinalysis
    kind: test
    name: Urinalysis
    result: Nothing abnormal.
    spans: [[1314, 1322]]
  - id: gas
    kind: test
    name: Blood gas
    result: The pH, bicarbonate and lactate are normal.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: A normal tracing, in sinus rhythm at 78/min.
    spans: [[1417, 1433]]
  - id: ultrasound
    kind: test
    name: Abdominal ultrasound
    result: No stones in the gallbladder, and the bile duct is not dilated. Bowel gas hides the pancreas.
    added: true
  - id: ct
    kind: test
    name: CT abdomen
    result: The tail of the pancreas is slightly swollen, with a little fluid seeping around it.
    spans: [[1377, 1392]]
