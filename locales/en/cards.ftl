### The sentences that the shipped model files hold. Each English entry is one line, and equals the stored text exactly.

shipped-ultrasound-data-1 = BUSI (busi): Al-Dhabyani et al., Data in Brief 28:104863, 2020, with the duplicate groups and exclusions of Pawłowska et al., Data in Brief 48:109247, 2023.
shipped-ultrasound-data-2 = BUS-UCLM (bus-uclm): Vallez et al., Scientific Data 12:242, 2025.
shipped-ultrasound-data-3 = BrEaST (breast-usg): Pawłowska et al., Scientific Data 11:148, 2024. The ages and the descriptors come from this set alone.
shipped-ultrasound-data-4 = For testing and for the "likely benign" threshold only, bus-uc: Iqbal and Sharif, Engineering Applications of Artificial Intelligence 127:107292, 2024, from ultrasoundcases.info.
shipped-ultrasound-terms = BUS-UCLM and BrEaST are CC BY 4.0. BUSI is CC0 by a mirror's account. The rights to bus-uc are unclear, so no weight was trained on it. The network started from timm's EfficientNet-B0, which is Apache-2.0.
shipped-ultrasound-limit-1 = It learnt from three hospitals, and does less well at some than at others. Expect the figures of the worst source.
shipped-ultrasound-limit-2 = These choices were made in view of busi, bus-uclm and breast-usg, whose figures are therefore somewhat optimistic: the encoder's crop and features, the network's loss and epochs, its weight in the score, how its outline is blended, and the confidence that "likely benign" needs. On bus-uc, only the default threshold for that call was set.
shipped-ultrasound-limit-3 = Each unseen hospital was tested at thresholds that were set on the other two alone. This model's come from all three and from bus-uc, so it says "likely benign" and "no lesion found" at other rates than those.
shipped-ultrasound-limit-4 = It calls many of the cancers of bus-uc only uncertain. That is a teaching collection, rich in circumscribed and partly cystic cancers, with no pathology record.
shipped-ultrasound-limit-5 = It cannot always tell B-mode ultrasound of another organ, or of the axilla, from the breast. It refuses Doppler only where the colour shows or the file says so.
shipped-ultrasound-limit-6 = It outlines something on most images that have no lesion, so it cannot screen.
shipped-ultrasound-limit-7 = Calipers burnt into an image track the diagnosis in busi and bus-uclm. Training paints false ones on, which may not remove their pull.
shipped-ultrasound-limit-8 = The outline is coarse, and in a box it leans on the box. Measure with the ruler before you record a size.
shipped-ultrasound-limit-9 = On bus-uc, with a box, 14% of cancers were missed at the "likely benign" threshold from training, so it was lowered on that source. The figures for that call there come from five folds by patient, and are not a test at an unseen source. It is a collection of hard cases, so it did not lower the threshold for patients under 40.
shipped-ultrasound-limit-10 = On bus-uc, with no box, 7% of cancers were missed at the "likely benign" threshold from training, so it was lowered on that source. The figures for that call there come from five folds by patient, and are not a test at an unseen source. It is a collection of hard cases, so it did not lower the threshold for patients under 40.

shipped-mammography-data-1 = CBIS-DDSM, the masses of its official training split: Lee et al., Scientific Data 4:170177, 2017.
shipped-mammography-data-2 = For testing only, mini-MIAS: Suckling et al., 1994.
shipped-mammography-terms = CBIS-DDSM is CC BY 3.0. mini-MIAS is for research only, and nothing in the model was fitted to it.
shipped-mammography-limit-1 = It has seen only masses: no calcifications, and no normal breasts. It cannot screen a mammogram.
shipped-mammography-limit-2 = It learnt from digitised film, reduced to 480 by 800 pixels. It has not been tested on digital mammograms, and it sees no finer detail than that.
shipped-mammography-limit-3 = On film from another centre it told cancers from benign masses clearly less well. Expect the figures of the external source.
shipped-mammography-limit-4 = Give it the whole mammogram. A spot view or a tomosynthesis slice is refused where its DICOM tags say so. Without them it may be misread, as may a crop.

shipped-histology-data-1 = BreakHis, 617 of its 7,909 images: Spanhol et al., IEEE Transactions on Biomedical Engineering 63(7), 2016.
shipped-histology-terms = Sources conflict, so it is treated as for non-commercial research only.
shipped-histology-limit-1 = It learnt from one laboratory and only 14 patients with a benign tumour, two of whom give about half of the benign fields.
shipped-histology-limit-2 = It has seen no normal tissue, atypia or carcinoma in situ.
shipped-histology-limit-3 = Seven in ten of its fields are at 100x, and too few are at 40x, 200x or 400x to test those apart.
shipped-histology-limit-4 = Its calibration error is above 0.05, because so few benign patients cannot fix a probability. Trust the order of its scores more than their size. They assume that half of the fields are cancer.
shipped-histology-limit-5 = It cannot tell H&E of another organ from the breast.
shipped-histology-limit-6 = The data are too few to rely on these figures: "benign" has 14 patients, and each class should have 30.

shipped-idc-data-1 = Invasive ductal carcinoma patches: Cruz-Roa et al., Proceedings of SPIE 9041, 2014; Janowczyk and Madabhushi, Journal of Pathology Informatics, 2016.
shipped-idc-terms = CC0 by a mirror's account.
shipped-idc-limit-1 = Every slide was from a patient with cancer. It tells invasive ductal carcinoma from the other tissue on such a slide, and has seen no benign tumour.
shipped-idc-limit-2 = It cannot see the scale. An image at higher power gets a score that means nothing.
shipped-idc-limit-3 = Its figures are for single patches. The call for a larger image combines its tiles, and has been measured only on simulated maps.
