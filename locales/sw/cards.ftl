### The sentences that the shipped model files hold, in Swahili.
### This translation is model-written and has not been clinically reviewed.

shipped-ultrasound-data-1 = BUSI (busi): Al-Dhabyani et al., Data in Brief 28:104863, 2020, pamoja na vikundi vya nakala na picha zilizoondolewa kulingana na Pawłowska et al., Data in Brief 48:109247, 2023.
shipped-ultrasound-data-2 = BUS-UCLM (bus-uclm): Vallez et al., Scientific Data 12:242, 2025.
shipped-ultrasound-data-3 = BrEaST (breast-usg): Pawłowska et al., Scientific Data 11:148, 2024. Umri na sifa za lesion vinatoka seti hii pekee.
shipped-ultrasound-data-4 = Kwa majaribio na kwa kizingiti cha "huenda si saratani" pekee, bus-uc: Iqbal and Sharif, Engineering Applications of Artificial Intelligence 127:107292, 2024, kutoka ultrasoundcases.info.
shipped-ultrasound-terms = BUS-UCLM na BrEaST zina leseni ya CC BY 4.0. BUSI ni CC0 kulingana na tovuti yenye nakala yake. Haki za bus-uc haziko wazi, kwa hiyo hakuna uzani uliofunzwa kwayo. Mtandao ulianzia EfficientNet-B0 ya timm, yenye leseni ya Apache-2.0.
shipped-ultrasound-limit-1 = Ilijifunza kutoka hospitali tatu, na utendaji wake ni wa chini katika baadhi kuliko nyingine. Tarajia takwimu za chanzo chenye matokeo mabaya zaidi.
shipped-ultrasound-limit-2 = Machaguo haya yalifanywa kwa kuangalia busi, bus-uclm na breast-usg, kwa hiyo takwimu zake zinaonekana bora kidogo kuliko uhalisia: ukataji na sifa za kisimbaji, kipimo cha hasara na mizunguko ya mafunzo ya mtandao, uzito wake katika alama, jinsi mpaka wake unavyounganishwa, na uhakika unaohitajika kwa "huenda si saratani". Kwenye bus-uc, kiliwekwa kizingiti cha msingi cha matokeo hayo pekee.
shipped-ultrasound-limit-3 = Kila hospitali nje ya mafunzo ilijaribiwa kwa vizingiti vilivyowekwa kwa zile nyingine mbili pekee. Vizingiti vya modeli hii vinatoka zote tatu na bus-uc, kwa hiyo husema "huenda si saratani" na "lesion haikuonekana" kwa viwango tofauti na hivyo.
shipped-ultrasound-limit-4 = Saratani nyingi za bus-uc huzipa "hakuna uhakika" tu. Huo ni mkusanyo wa kufundishia, wenye saratani nyingi zenye ukingo bayana na zenye sehemu za maji, bila rekodi ya patholojia.
shipped-ultrasound-limit-5 = Si kila mara inaweza kutofautisha ultrasound ya B-mode ya kiungo kingine, au ya kwapa, na ya titi. Hukataa Doppler pale tu rangi inapoonekana au faili linaposema hivyo.
shipped-ultrasound-limit-6 = Huchora mpaka wa kitu fulani kwenye picha nyingi zisizo na lesion, kwa hiyo haiwezi kutumika kwa uchunguzi wa awali (screening).
shipped-ultrasound-limit-7 = Alama za kupimia (calipers) zilizochapwa kwenye picha zinahusiana na utambuzi katika busi na bus-uclm. Mafunzo huongeza alama za bandia, jambo ambalo huenda lisiondoe athari yake.
shipped-ultrasound-limit-8 = Mpaka ni wa kukadiria tu, na ndani ya kisanduku hutegemea kisanduku hicho. Pima kwa rula kabla ya kurekodi ukubwa.
shipped-ultrasound-limit-9 = Kwenye bus-uc, kwa kisanduku, 14% ya saratani hazikugunduliwa kwa kizingiti cha "huenda si saratani" cha mafunzo, kwa hiyo kilishushwa kwa kutumia chanzo hicho. Takwimu za matokeo hayo huko zinatoka mafungu matano kwa mgonjwa, na si jaribio kwenye chanzo nje ya mafunzo. Ni mkusanyo wa visa vigumu, kwa hiyo haukushusha kizingiti cha wagonjwa walio chini ya miaka 40.
shipped-ultrasound-limit-10 = Kwenye bus-uc, bila kisanduku, 7% ya saratani hazikugunduliwa kwa kizingiti cha "huenda si saratani" cha mafunzo, kwa hiyo kilishushwa kwa kutumia chanzo hicho. Takwimu za matokeo hayo huko zinatoka mafungu matano kwa mgonjwa, na si jaribio kwenye chanzo nje ya mafunzo. Ni mkusanyo wa visa vigumu, kwa hiyo haukushusha kizingiti cha wagonjwa walio chini ya miaka 40.

shipped-mammography-data-1 = CBIS-DDSM, uvimbe ulio katika sehemu yake rasmi ya mafunzo: Lee et al., Scientific Data 4:170177, 2017.
shipped-mammography-data-2 = Kwa majaribio pekee, mini-MIAS: Suckling et al., 1994.
shipped-mammography-terms = CBIS-DDSM ina leseni ya CC BY 3.0. mini-MIAS ni kwa utafiti pekee, na hakuna chochote katika modeli kilichofunzwa kwayo.
shipped-mammography-limit-1 = Imeona uvimbe pekee: haijaona chembe za kalsiamu (calcifications), wala matiti ya kawaida. Haiwezi kutumika kwa uchunguzi wa awali (screening) wa mamogramu.
shipped-mammography-limit-2 = Ilijifunza kutoka filamu zilizofanywa dijitali, zilizopunguzwa hadi pikseli 480 kwa 800. Haijajaribiwa kwa mamogramu za dijitali, na haioni vitu vidogo zaidi ya kiwango hicho.
shipped-mammography-limit-3 = Kwa filamu za kituo kingine, uwezo wake wa kutofautisha saratani na uvimbe usio saratani ulikuwa chini waziwazi. Tarajia takwimu za chanzo cha nje.
shipped-mammography-limit-4 = Ipe mamogramu nzima. Picha ya eneo dogo (spot view) au kipande cha tomosynthesis hukataliwa pale tagi zake za DICOM zinaposema hivyo. Bila tagi hizo inaweza kusomwa vibaya, sawa na picha iliyokatwa.

shipped-histology-data-1 = BreakHis, picha 617 kati ya 7,909: Spanhol et al., IEEE Transactions on Biomedical Engineering 63(7), 2016.
shipped-histology-terms = Vyanzo vinakinzana, kwa hiyo inachukuliwa kuwa ya utafiti usio wa kibiashara pekee.
shipped-histology-limit-1 = Ilijifunza kutoka maabara moja na wagonjwa 14 tu wenye uvimbe usio saratani, ambao wawili kati yao wanatoa takriban nusu ya nyuga zisizo saratani.
shipped-histology-limit-2 = Haijaona tishu ya kawaida, atypia wala carcinoma in situ.
shipped-histology-limit-3 = Nyuga zake saba kati ya kumi ni za 100x, na za 40x, 200x au 400x ni chache mno kujaribiwa peke yake.
shipped-histology-limit-4 = Kosa lake la urekebishaji ni zaidi ya 0.05, kwa sababu wagonjwa wachache hivyo wasio na saratani hawatoshi kubaini uwezekano. Amini mpangilio wa alama zake kuliko ukubwa wake. Alama hizo zinachukulia kwamba nusu ya nyuga ni saratani.
shipped-histology-limit-5 = Haiwezi kutofautisha H&E ya kiungo kingine na ya titi.
shipped-histology-limit-6 = Data ni chache mno kutegemea takwimu hizi: "benign" ina wagonjwa 14, na kila kundi linapaswa kuwa na 30.

shipped-idc-data-1 = Vipande vya saratani vamizi ya mirija ya titi (invasive ductal carcinoma): Cruz-Roa et al., Proceedings of SPIE 9041, 2014; Janowczyk and Madabhushi, Journal of Pathology Informatics, 2016.
shipped-idc-terms = CC0 kulingana na tovuti yenye nakala yake.
shipped-idc-limit-1 = Kila slaidi ilitoka kwa mgonjwa mwenye saratani. Hutofautisha saratani vamizi ya mirija ya titi na tishu nyingine kwenye slaidi kama hiyo, na haijaona uvimbe wowote usio saratani.
shipped-idc-limit-2 = Haiwezi kuona skeli. Picha ya ukuzaji mkubwa zaidi hupata alama isiyo na maana.
shipped-idc-limit-3 = Takwimu zake ni za kipande kimojakimoja. Matokeo ya picha kubwa zaidi huunganisha vigae vyake, na yamepimwa kwa ramani za kuigiza pekee.
