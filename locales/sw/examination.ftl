### An examination: the patient, the lesions, the answer and the settings behind it, in Swahili.
### This translation is model-written and has not been clinically reviewed.

## The patient

patient-title = Mgonjwa
patient-reference = Kitambulisho cha mgonjwa
patient-date = Tarehe ya uchunguzi
patient-signs = Dalili za hatari
sign-hard-lump = Uvimbe mgumu au usiosogea
sign-skin-change = Ngozi kubonyea, kidonda au ngozi kama ganda la chungwa (peau d'orange)
sign-nipple-change = Chuchu kuanza kuingia ndani au kutoa majimaji yenye damu
sign-axillary-nodes = Tezi za limfu za kwapa zilizovimba

## Grouping images

grouping-one-patient =
    { $count ->
        [2] Picha zote mbili ni za mgonjwa mmoja
       *[other] Picha zote { $count } ni za mgonjwa mmoja
    }
grouping-join-previous = Mgonjwa yuleyule wa picha iliyotangulia
grouping-patient = Ni ya
grouping-new-patient = Mgonjwa mwingine
grouping-lesion = Inaonyesha
grouping-new-lesion = Lesion nyingine
grouping-other-patient = Faili moja linataja mgonjwa mwingine, kwa hiyo limeorodheshwa peke yake.
grouping-undo = Tendua upangaji upya

## Views

view-strip = Picha za uchunguzi huu
view-add = Ongeza mwonekano mwingine
view-label = Mwonekano wa mamogramu
view-name-cc = Craniocaudal (CC)
view-name-mlo = Mediolateral oblique (MLO)
view-short-cc = CC
view-short-mlo = MLO
view-short-left = { $view } kushoto
view-short-right = { $view } kulia
view-missing = { $view }: hakuna picha
view-hanging = Mionekano minne

## A lesion

lesion-title = Lesion
lesion-numbered = Lesion { $number }
lesion-name = Lesion { $number }: { $position }
lesion-same-in-all = Picha zake zote { $count } zinaonyesha lesion hiihii
lesion-clock = Mahali kwenye uso wa saa (o'clock)
lesion-clock-value = mwelekeo wa { $hour } o'clock
lesion-distance = Umbali kutoka chuchu (cm)
lesion-distance-value = cm { $distance } kutoka chuchu
lesion-size = Ukubwa uliopima (mm)
lesion-category = Daraja lako la BI-RADS
lesion-terms = Sifa zako za BI-RADS
lesion-use-suggestions = Jaza zilizobaki kwa mapendekezo ya Agatha

## The BI-RADS lexicon

lexicon-descriptor-shape = Umbo
lexicon-descriptor-orientation = Mwelekeo
lexicon-descriptor-margin = Ukingo
lexicon-descriptor-echo-pattern = Aina ya mwangwi
lexicon-descriptor-posterior-features = Sifa za nyuma ya lesion
lexicon-descriptor-density = Msongamano (density)
lexicon-term-oval = la yai
lexicon-term-round = la duara
lexicon-term-oval-or-round = la yai au duara
lexicon-term-irregular = lisilo maalumu (irregular)
lexicon-term-parallel = sambamba na ngozi
lexicon-term-not-parallel = si sambamba na ngozi
lexicon-term-circumscribed = ulio bayana (circumscribed)
lexicon-term-not-circumscribed = usio bayana (not circumscribed)
lexicon-term-obscured = uliofichika (obscured)
lexicon-term-indistinct = uliofifia (indistinct)
lexicon-term-angular = wenye pembe (angular)
lexicon-term-microlobulated = wenye vinundu vidogo (microlobulated)
lexicon-term-spiculated = wenye miiba (spiculated)
lexicon-term-anechoic = anechoic
lexicon-term-hypoechoic = hypoechoic
lexicon-term-isoechoic = isoechoic
lexicon-term-hyperechoic = hyperechoic
lexicon-term-heterogeneous = mchanganyiko (heterogeneous)
lexicon-term-complex-cystic-and-solid = changamano yenye sehemu za maji na ngumu (complex cystic and solid)
lexicon-term-no-posterior-features = hakuna
lexicon-term-enhancement = ongezeko la mwangwi (enhancement)
lexicon-term-shadowing = kivuli (shadowing)
lexicon-term-combined-pattern = muundo mseto (combined pattern)
lexicon-term-high-density = msongamano mkubwa (high density)
lexicon-term-equal-density = msongamano sawa (equal density)
lexicon-term-low-density = msongamano mdogo (low density)
lexicon-term-fat-containing = wenye mafuta (fat-containing)
lexicon-category-0 = 0: uchunguzi haujakamilika
lexicon-category-1 = 1: hasi (negative)
lexicon-category-2 = 2: si saratani (benign)
lexicon-category-3 = 3: huenda si saratani
lexicon-category-4 = 4: saratani inashukiwa
lexicon-category-4a = 4A: shaka ndogo ya saratani
lexicon-category-4b = 4B: shaka ya wastani ya saratani
lexicon-category-4c = 4C: shaka kubwa ya saratani
lexicon-category-5 = 5: inaashiria sana saratani
lexicon-category-6 = 6: saratani iliyothibitishwa

## The answer and its evidence

answer-due = Ifikapo: { $date }.
answer-show-deciding = Onyesha picha { $number }, iliyoamua matokeo haya
evidence-title = Ushahidi
evidence-risk = Hatari hii ni makadirio ya modeli kwa picha { $number }, miongoni mwa wagonjwa wanaofanana na wale iliojifunzia. Katika kliniki yako inaweza kuwa kubwa zaidi au ndogo zaidi.
evidence-default-rule = Hatua inatokana na kanuni ya rufaa ya Agatha, si modeli. Safu iliyotumika ni: { $situation }.
evidence-clinic-rule = Hatua inatokana na kanuni ya rufaa ya kliniki yako, si modeli. Safu iliyotumika ni: { $situation }.

## The referral rule

rule-title = Kanuni ya rufaa
rule-description = Kanuni hutoa hatua moja kutokana na matokeo na ulichobaini mwenyewe. Safu kadhaa zikihusika, hatua kubwa zaidi na rufaa ya mapema zaidi ndizo hutumika. Badiliko hutumika katika kivinjari hiki.
rule-sources = Kanuni ya Agatha inatokana na mwongozo wa NICE NG12 (saratani inayoshukiwa: wiki 2), BI-RADS ya ACR (biopsi kwa madaraja 4 na 5, miezi 6 kwa daraja 3) na WHO Global Breast Cancer Initiative (utambuzi ndani ya siku 60). Hakuna hata moja kati ya taasisi hizi iliyoitathmini Agatha.
rule-situation-suspicious = Saratani inashukiwa, au daraja lako 4 au 5
rule-situation-warning-sign = Dalili ya hatari, au daraja lako 6
rule-situation-uncertain = Hakuna uhakika, au daraja lako 0
rule-situation-likely-benign = Huenda si saratani, au daraja lako 3
rule-situation-no-lesion-found = Lesion haikuonekana
rule-action = Hatua
rule-days = Siku
rule-action-biopsy = Mpe rufaa ya biopsi
rule-action-specialist = Mpe rufaa kwa bingwa wa matiti
rule-action-follow-up = Rudia skani
rule-action-review = Pitia upya uchunguzi
rule-not-applied = Badiliko hili halijatumika. { $cause }
rule-reset = Rejesha kanuni ya Agatha

## Settings

settings-title = Mipangilio
settings-language = Lugha
settings-theme = Mandhari
settings-theme-system = Kama kwenye kifaa hiki
settings-theme-dark = Meusi
settings-theme-light = Meupe
settings-unstored = Kivinjari hiki hakikuweza kuhifadhi mipangilio. Itadumu hadi ufunge ukurasa.
