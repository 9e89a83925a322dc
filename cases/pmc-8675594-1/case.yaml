# Written by a model from the source below, and not reviewed by a clinician. Research use only.
format: 1
id: pmc-8675594-1
specialty: oncology
setting: hospital ward
source:
  dataset: PMC-Patients
  record: 8675594-1
  pmid: "34956772"
  license: CC BY-NC-SA 4.0
  sha256: 1ecf3db428fba32478d15f32b4e7419ebcf6da755d38b6d5f076ae28dcfee4b9
  decision_point: 2958
authored_by: model
patient:
  age: 59 years
  sex: female
  persona: Blunt, and tired of tests that bring no answer.
opening: I've had weeks of tests for spots on my bones, and now my back hurts and my legs won't do as they're told.
findings:
  - id: onset
    kind: history
    name: Onset and course
    result: First I slowly went off my food and lost my energy. Then a scan for a pain in my left side found the spots. The back and legs came on while they were still looking into that.
    spans: [[128, 363], [1078, 1243]]
  - id: back-pain
    kind: history
    name: Back pain
    result: Low down in my back. It came along with the leg trouble.
    spans: [[1142, 1182]]
  - id: weakness
    kind: history
    name: Weakness or numbness
    result: Both legs are weak. They tingle and go numb, and my balance is off.
    spans: [[1174, 1243]]
  - id: bladder
    kind: history
    name: Urinary symptoms
    result: I have started wetting myself. That's new.
    spans: [[1283, 1303]]
  - id: bowels
    kind: history
    name: Bowel habit
    result: I've become constipated.
    spans: [[1245, 1271]]
  - id: weight
    kind: history
    name: Weight loss
    result: Yes, it's dropping off. I feel sick and don't want to eat.
    spans: [[148, 190]]
  - id: breast-lump
    kind: history
    name: Breast lump
    result: I have never felt one. I got called back after some of my mammograms, but the ultrasounds were always harmless.
    spans: [[539, 717]]
    added: true
  - id: fever
    kind: history
    name: Fever or night sweats
    result: No to both.
    added: true
  - id: headache
    kind: history
    name: Headache
    result: No, and no fits either.
    added: true
  - id: past-history
    kind: history
    name: Past medical history
    result: Blood pressure. That's the lot.
    spans: [[72, 126]]
  - id: smoking
    kind: history
    name: Smoking
    result: I still smoke. It adds up to a pack a day for 20 years.
    spans: [[22, 55]]
  - id: medications
    kind: history
    name: Current medications
    result: Lisinopril, and paracetamol for my back.
    added: true
  - id: allergies
    kind: history
    name: Allergies
    result: No.
    added: true
  - id: vitals
    kind: exam
    name: Vital signs
    result: Pulse 82/min, blood pressure 136/80 mmHg, temperature 36.8 °C, oxygen saturation 97% on air.
    added: true
  - id: neurology
    kind: exam
    name: Neurological examination
    result: She thinks clearly. Power is 4/5 in the legs and 5/5 in the arms. The leg reflexes are absent, yet both plantars go up. Her gait is ataxic. Sensation, cranial nerves and cerebellar tests are normal.
    spans: [[1575, 1925]]
  - id: breasts
    kind: exam
    name: Breast examination
    result: No lump is felt in either breast or armpit.
    spans: [[476, 515]]
  - id: mammogram
    kind: test
    name: Mammogram
    result: Benign appearances, BI-RADS 2.
    spans: [[719, 780]]
  - id: ct-abdomen
    kind: test
    name: CT abdomen
    result: Dense, sclerotic deposits are scattered through all the bones in view.
    spans: [[272, 363]]
  - id: ct-chest
    kind: test
    name: CT chest
    result: The lungs are clear. There are small nodes in the mediastinum, in the axilla and under the chin.
    spans: [[818, 930]]
  - id: bone-scan
    kind: test
    name: Bone scan
    result: No abnormal uptake.
    spans: [[782, 816]]
  - id: myeloma
    kind: test
    name: Serum protein electrophoresis
    aliases: [myeloma screen]
    result: No paraprotein.
    spans: [[1040, 1076]]
  - id: calcium
    kind: test
    name: Calcium
    result: Normal.
    added: true
  - id: blood-count
    kind: test
    name: Complete blood count
    result: Haemoglobin 11.4 g/dL. The white cell and platelet counts are normal.
    added: true
  - id: kidney
    kind: test
    name: Urea and electrolytes
    result: Creatinine, sodium and potassium are normal.
    added: true
  - id: mri
    kind: test
    name: MRI brain and spine
    result: The leptomeninges enhance from the brainstem down the full length of the cord. The vertebrae hold deposits like those seen on CT. Nothing compresses the cord.
    spans: [[1305, 1491]]
    added: true
  - id: csf
    kind: test
    name: Lumbar puncture
    result: Protein 1187 mg/dL. There are 43 white cells/µL, 70% of them lymphocytes. Cytology finds no malignant cells, but the sample was slow to be processed.
    spans: [[1971, 2257]]
  - id: flow
    kind: test
    name: Blood flow cytometry
    result: A monoclonal B-cell population, not of CLL type.
    spans: [[2259, 2345]]
  - id: infection
    kind: test
    name: Infection serology
    aliases: [HIV test, syphilis serology]
    result: Negative for HIV, syphilis, Lyme disease, EBV, CMV, herpes simplex and cryptococcal antigen.
    spans: [[2347, 2532]]
  - id: markers
    kind: test
    name: Tumour markers
    result: CA 15-3 is 85 U/mL, CA 27.29 is 84.2 U/mL and CEA is 7.1 ng/mL. All are raised.
    spans: [[2833, 2957]]
  - id: biopsy
    kind: test
    name: Bone biopsy
    aliases: [biopsy of a bone lesion]
    result: The right iliac bone contains gland-forming malignant epithelial cells that stain for GATA-3 and GCDFP-15. Oestrogen receptor 90%, progesterone receptor 40%, HER2 1+ and not amplified, Ki-67 10%.
    spans: [[2543, 2831]]
