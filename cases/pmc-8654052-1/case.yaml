# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-8654052-1
specialty: oral and maxillofacial surgery
setting: outpatient clinic
source:
  dataset: PMC-Patients
  record: 8654052-1
  pmid: "34926020"
  license: CC BY-NC-SA 4.0
  sha256: 303418f219a1c882891703b97167710375a7c612225fb2159a632c443e8c89e6
  decision_point: 891
authored_by: model
patient:
  age: 71 years
  sex: male
  persona: Dry and unhurried. He says that his wife made him come, and is privately afraid of cancer.
opening: I've a lump under my jaw, here on the right. It's no bother to me, but my wife says it's the size of an egg and I'm to have it seen to.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: I noticed it two weeks ago.
    spans: [[36, 52]]
  - id: lump
    kind: history
    name: Neck lump
    result: Just the one, under the right side of the jaw. It has been there a fortnight.
    spans: [[36, 93], [438, 464]]
  - id: pain
    kind: history
    name: Pain
    result: Not a twinge.
    spans: [[56, 64]]
  - id: meals
    kind: history
    name: Change with eating
    aliases: [swelling at mealtimes]
    result: I can't say that meals make any difference to it.
    added: true
  - id: fever
    kind: history
    name: Fever
    result: No, I've had no temperature.
    spans: [[103, 128]]
  - id: taste
    kind: history
    name: Bad taste in the mouth
    result: Now you say it, there is a nasty salty taste under my tongue at times.
    added: true
  - id: dry
    kind: history
    name: Dry mouth or eyes
    result: No more than anyone my age.
    added: true
  - id: teeth
    kind: history
    name: Toothache
    result: None, and I've had no work done lately.
    added: true
  - id: swallowing
    kind: history
    name: Difficulty swallowing or breathing
    result: No trouble with either, and my voice is the same.
    added: true
  - id: weight
    kind: history
    name: Weight loss or night sweats
    result: Neither. My belt is on the same hole.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: Blood pressure and diabetes. I keep up the treatment for both.
    spans: [[146, 220]]
  - id: medications
    kind: history
    name: Current medications
    result: Metformin and amlodipine.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: Nothing has disagreed with me yet.
    added: true
  - id: smoking
    kind: history
    name: Smoking and alcohol
    result: I never took up either, nor chewed tobacco or betel.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Temperature 36.7 °C, pulse 74/min, blood pressure 136/82 mmHg, breathing 14/min.
    added: true
  - id: neck
    kind: exam
    name: Neck examination
    aliases: [lymph nodes, submandibular gland]
    result: A firm, mobile swelling of 6 × 5 cm lies under the right side of the jaw. It is not tender, and the skin over it is normal. Nothing else is felt in the neck.
    spans: [[237, 366], [428, 484]]
  - id: bimanual
    kind: exam
    name: Bimanual palpation of the floor of the mouth
    result: The swelling can be rocked between a finger in the mouth and a hand under the jaw. Nothing hard is felt along the duct.
    spans: [[378, 427], [547, 572]]
  - id: mouth
    kind: exam
    name: Mouth examination
    aliases: [Wharton's duct, submandibular duct]
    result: There is pus at the opening of the submandibular duct, under the tongue.
    spans: [[498, 541]]
  - id: dental
    kind: exam
    name: Dental examination
    result: No tooth is decayed, loose or tender to tapping.
    added: true
  - id: cranial
    kind: exam
    name: Cranial nerves
    result: The lower lip moves evenly. The tongue has normal feeling and comes out straight.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Normal.
    spans: [[574, 737]]
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Normal.
    spans: [[574, 737]]
  - id: urate
    kind: test
    name: Uric acid
    result: Normal.
    spans: [[664, 737]]
  - id: glucose
    kind: test
    name: Blood glucose
    result: 7.8 mmol/L.
    added: true
  - id: ecg
    kind: test
    name: ECG
    result: Normal.
    spans: [[682, 736]]
  - id: chest-x-ray
    kind: test
    name: Chest X-ray
    result: Normal.
    spans: [[707, 736]]
  - id: ultrasound
    kind: test
    name: Neck ultrasound
    result: The right submandibular gland is enlarged and its ducts are widened. A large bright focus inside it casts a dense shadow. There is no solid mass, collection or abnormal node.
    added: true
  - id: ct
    kind: test
    name: CT neck
    result: On the right, dense material lies both in the submandibular gland and along its duct.
    spans: [[738, 891]]
