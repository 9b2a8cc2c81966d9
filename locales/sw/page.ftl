### The app shell, the Read view, exports and storage, in Swahili.
### This translation is model-written and has not been clinically reviewed.

## App shell

locale = sw
app-name = Agatha
app-purpose = Maoni ya pili kuhusu picha za titi
app-disclaimer = Ni maoni ya pili na zana ya kufundishia, si kifaa tiba kilichoidhinishwa.
app-translation-notice = Tafsiri hii imeandikwa na modeli ya lugha, na haijahakikiwa kitabibu.
app-noscript = Agatha inahitaji JavaScript, kwa sababu inasoma picha kwenye kompyuta hii.
app-close = Funga
app-navigation = Sehemu za Agatha
app-custom-model = Picha mpya zinasomwa kwa modeli yako mwenyewe, { $version }.
app-use-shipped-models = Tumia modeli za Agatha
app-custom-model-lost = Kompyuta hii iliwekwa itumie modeli yako mwenyewe, lakini nakala iliyohifadhiwa haipo au imeharibika. Picha mpya zitasubiri hadi uongeze faili la modeli kwenye Maabara, au uchague modeli za Agatha.
app-custom-model-unstored = Kivinjari hiki hakikuweza kuhifadhi modeli. Ichague tena baada ya kufunga au kupakia upya ukurasa.

## Numbers and units

list-separator = { ", " }
number-percent = { $value }%
number-near-zero = chini ya 1%
number-near-hundred = zaidi ya 99%
number-mm = mm { $value }
number-pixels = pikseli { $value }

## Welcome screen

welcome-title = Dondosha picha za titi hapa
welcome-scope = Kwa ultrasound ya titi ya B-mode, uvimbe kwenye mamogramu, na slaidi za H&E za tishu ya titi.
welcome-choose = Chagua picha
welcome-formats = DICOM, PNG, JPEG, TIFF, BMP, WebP au PGM; klipu, picha za skrini na skrini zilizopigwa kwa kamera; folda, zip na visa vilivyohifadhiwa. Unaweza pia kubandika.
welcome-privacy = Picha zinasomwa kwenye kompyuta hii. Hazitumwi mtandaoni kamwe, na hutoweka ukifunga ukurasa.
welcome-pick-images = Ongeza picha
welcome-pick-directory = Ongeza folda
welcome-take-photograph = Kamera
welcome-default-task = Soma picha mpya kama

## Sample images

sample-title = Au jaribu mfano
sample-name-benign-ultrasound = Ultrasound ya uvimbe usio saratani
sample-name-malignant-ultrasound = Ultrasound ya saratani
sample-name-malignant-mammogram = Mamogramu yenye saratani
sample-training-note = Modeli zilifunzwa kwa picha hizi, kwa hiyo zinaonyesha jinsi Agatha inavyofanya kazi, si mara ngapi inakuwa sahihi.
sample-credit = Ultrasound: BUS-UCLM, Vallez et al., Scientific Data 12:242, 2025, CC BY 4.0. Mamogramu: CBIS-DDSM, Lee et al., Scientific Data 4:170177, 2017, CC BY 3.0, imepunguzwa ukubwa. Zote zimehifadhiwa upya kama JPEG.

## Start-up and downloads

engine-download = Upakuaji wa modeli
engine-downloading = Inapakia modeli: MB { $done } kati ya { $total }. Hupakuliwa mara moja tu.
engine-starting = Inaanza…
engine-failed = Agatha haikuweza kuanza. Funga programu nyingine kisha upakie upya, au tumia kivinjari kipya zaidi.
engine-crashed = Kisomaji kilisimama kwenye picha hii, kwa hiyo haina matokeo. Picha nyingine hazijaathirika.
engine-backend-cpu = Inatumia prosesa (CPU)
engine-backend-webgpu = Inatumia kadi ya michoro (WebGPU)
engine-problem-offline = Mtandao umekatika. Upakuaji utaendelea kuanzia hapa mtandao ukirudi.
engine-problem-damaged = Faili moja la nakala ya nje ya mtandao limeharibika, kwa hiyo halitumiki. Unganisha mtandao, na Agatha italipakua tena.
engine-problem-missing = Tovuti haina faili ambalo Agatha inahitaji. Mjulishe msimamizi wa tovuti.
engine-problem-updated = Agatha ilisasishwa wakati wa upakuaji. Pakia upya ukurasa ili kuendelea.
engine-problem-outdated-cache = Upakuaji huu unahitaji toleo jipya la Agatha. Hifadhi kazi yako, funga vichupo vyote vya Agatha, kisha uifungue tena.
engine-reload = Pakia upya
engine-damaged-page = Nakala ya Agatha ya nje ya mtandao imeharibika au haijakamilika. Unganisha mtandao na upakie upya ukurasa huu.

## Offline status

offline-saving = Bado haiko tayari kutumika bila mtandao
offline-ready = Iko tayari kutumika bila mtandao
offline-updated = Iko tayari kutumika bila mtandao. Funga vichupo vyote vya Agatha ili kuanzisha toleo jipya
offline-unavailable = Nakala ya nje ya mtandao haikuweza kuhifadhiwa

## Erase everything

erase-action = Futa kila kitu
erase-confirm = Ungependa kufuta picha, maelezo, mipangilio na miradi ya Maabara katika kila kichupo cha Agatha, rejista ya wagonjwa, miradi iliyohifadhiwa, na nakala ya nje ya mtandao? Agatha itahitaji mtandao ili kufunguka tena.
erase-reload = Pakua Agatha tena
erase-retry = Jaribu tena
erase-state-erasing-title = Inafuta…
erase-state-erasing-detail = Acha ukurasa huu wazi.
erase-state-delayed-title = Ufutaji haujakamilika
erase-state-delayed-detail = Acha ukurasa huu wazi, na ufunge vichupo vingine vyote vya Agatha. Ikiwa hakuna mabadiliko, futa data ya tovuti hii katika mipangilio ya kivinjari.
erase-state-failed-title = Huenda baadhi ya data imebaki
erase-state-failed-detail = Picha zilizokuwa wazi zimefungwa, lakini kivinjari hakikuruhusu Agatha kufuta hifadhi yake. Jaribu tena, au futa data ya tovuti hii katika mipangilio ya kivinjari.
erase-state-done-title = Kila kitu kimefutwa
erase-state-done-detail = Sasa Agatha haihifadhi chochote katika kivinjari hiki. Mafaili uliyohifadhi au kuchapisha bado yako ulipoyaweka.
erase-state-done-but-registered-title = Kila kitu kimefutwa
erase-state-done-but-registered-detail = Kivinjari kitaondoa faili moja dogo la programu mtandao ukirudi. Halina data yako yoyote. Mafaili uliyohifadhi au kuchapisha bado yako ulipoyaweka.

## Tasks

task-automatic = Kiotomatiki
task-ultrasound = Ultrasound ya titi
task-mammography = Mamogramu
task-histology = Uga wa histolojia (H&E)
task-idc = Ramani ya IDC (H&E, ukuzaji mdogo)
task-table = Jedwali la namba

## Tasks, as short labels in the worklist

task-short-ultrasound = Ultrasound
task-short-mammography = Mamogramu
task-short-histology = Histolojia
task-short-idc = IDC
task-short-table = Jedwali

## Viewer

viewer-title = Kitazamaji
viewer-image = Picha { $number }
viewer-opening = Inafungua…
viewer-no-image = Hakuna picha ya kuonyesha.
viewer-toolbar-tools = Zana
viewer-tool-box = Kisanduku
viewer-tool-area = Eneo
viewer-tool-pan = Sogeza
viewer-tool-ruler = Rula
viewer-tool-window = Window
viewer-hint-box = Buruta kisanduku kuzunguka lesion, au bofya pembe mbili. Kibodi: mishale husogeza kisanduku, Shift na mishale hubadilisha ukubwa wake, Enter hukisoma.
viewer-hint-area = Sogeza kila pembe hadi kwenye pembe ya skani, au buruta kuzunguka sehemu ya kusoma. Kibodi: C huchagua pembe, mishale huisogeza, Enter husoma eneo.
viewer-hint-pan = Zungusha gurudumu la kipanya au tumia vidole viwili kukuza. Buruta kusogeza picha, au bofya nukta ili iwe katikati. Kibodi: + na −, na mishale.
viewer-hint-ruler = Buruta kupima, au bofya ncha zote mbili. Kibodi: mishale husogeza rula, Shift na mishale husogeza ncha yake, Esc huiondoa.
viewer-hint-window = Buruta kwa mlalo kubadilisha window na kwa wima kubadilisha level, au tumia mishale. Hii hubadilisha jinsi picha inavyoonekana tu, haibadilishi matokeo kamwe.
viewer-hint-touch = Ili kuchora kisanduku, gusa Kisanduku, kisha buruta kuzunguka lesion. Tumia vidole viwili kukuza.
viewer-saved-case-hint = Hii ni nakala iliyohifadhiwa. Ili kuchora kisanduku kipya au eneo jipya, ongeza picha asili.
viewer-draft = Kisanduku kiko { $x }, { $y }, upana { $width } na kimo { $height }
viewer-toolbar-zoom = Ukuzaji
viewer-zoom-in = Kuza
viewer-zoom-out = Punguza
viewer-reset = Weka upya
viewer-toolbar-overlays = Onyesha
viewer-invert = Geuza rangi
viewer-contours = Mpaka
viewer-saliency = Ramani ya joto
viewer-window = Upana wa window
viewer-level = Level
viewer-opacity = Ukolezi wa ramani
viewer-saliency-caption = Maeneo angavu zaidi yalipandisha alama zaidi. Hayaonyeshi mahali saratani ilipo.
viewer-no-saliency = Hakuna ramani ya joto kwa matokeo haya.
viewer-tiles-caption = Vigae angavu zaidi vina uwezekano mkubwa zaidi wa kuwa na saratani vamizi ya mirija ya titi.
viewer-frame = Fremu
viewer-frame-position = { $frame } kati ya { $frames }
viewer-diagnose-frame = Soma fremu hii
viewer-play = Cheza
viewer-pause = Sitisha
viewer-tracks = Lesion katika klipu hii
viewer-track-frames = Fremu { $first } hadi { $last }
viewer-track-unread = Haijasomwa
viewer-scale-label = Urefu halisi wa rula, kwa mm
viewer-scale-apply = Weka skeli
viewer-undo = Tendua

## Help dialog

help-title = Msaada
help-paragraph-usage = Ongeza picha, na Agatha itasoma kila moja. Kwenye picha ya ultrasound, Agatha hutafuta lesion yenyewe; kwenye mamogramu, chora kisanduku kuzunguka uvimbe.
help-paragraph-calls = Matokeo si daraja la BI-RADS, na "Lesion haikuonekana" haimaanishi kwamba hakuna saratani.
help-paragraph-out-of-distribution = Agatha hukataa picha zisizofanana na zile ilizojifunzia, lakini haiwezi kila mara kutofautisha ultrasound ya kiungo kingine na ya titi.
help-paragraph-cases = Picha za mgonjwa mmoja kutoka study moja ya DICOM huunda uchunguzi mmoja. Kwa picha nyingine, weka tiki kwamba zote ni za mgonjwa mmoja, au chagua "Mgonjwa yuleyule wa picha iliyotangulia". Mionekano ya lesion moja hutoa matokeo mamoja.
help-paragraph-referral = Hatua hutokana na kanuni ya rufaa, ambayo kliniki yako inaweza kuibadilisha kwenye Mipangilio. Dalili ya hatari au usomaji wako mwenyewe unaweza kuongeza uharaka wa hatua, lakini hauupunguzi kamwe.
help-paragraph-lab = Kwenye Maabara unaweza kukagua modeli kwa picha zenye lebo za kliniki yako, au kufunza modeli yako mwenyewe.
help-paragraph-shared-computer = Kwenye kompyuta inayotumiwa na wengi, chagua "Futa orodha" au funga ukurasa unapoondoka.
help-shortcuts-title = Vitufe vya kibodi, picha ikiwa imelengwa
help-keys-tools = B, A, M, R, W
help-action-tools = Kisanduku, Eneo, Sogeza, Rula, Window
help-keys-move = Mishale
help-action-move = Sogeza kisanduku, pembe ya eneo, picha au rula, au weka window na level
help-keys-resize = Shift + mishale
help-action-resize = Badilisha ukubwa wa kisanduku au rula
help-keys-submit = Enter
help-action-submit = Soma kisanduku au eneo
help-keys-corner = C
help-action-corner = Chagua pembe inayofuata ya eneo
help-keys-undo = Ctrl + Z
help-action-undo = Tendua badiliko la mwisho la kisanduku, eneo au skeli
help-keys-cancel = Esc
help-action-cancel = Acha kisanduku kinachochorwa, na uondoe rula
help-keys-zoom = +, −, 0
help-action-zoom = Kuza, punguza, weka upya
help-keys-toggles = I, O, H
help-action-toggles = Geuza rangi, mpaka, ramani ya joto
help-keys-navigate = N, P
help-action-navigate = Picha inayofuata, picha iliyotangulia
help-licences = Leseni na vyanzo vya data

## Backbone downloads

backbone-name-resnet18 = ResNet-18
backbone-name-resnet50 = ResNet-50
backbone-name-inception-v4 = Inception-v4
backbone-name-squeezenet = SqueezeNet
backbone-needed = Hii inahitaji { $name }, upakuaji wa MB { $total } unapoanza. Baada ya hapo inafanya kazi bila mtandao.
backbone-cached = Hii inatumia { $name }, ambayo ipo kwenye kompyuta hii.
backbone-downloading = Inapakua { $name }: MB { $done } kati ya { $total }

## Navigation

view-room = Soma
view-lab = Maabara
view-learn = Jifunze

## Download confirmation

download-question = Je, faili { $name } limehifadhiwa? Angalia vipakuliwa vyako.
download-saved = Ndiyo, limehifadhiwa
download-not-saved = Hapana

## Passphrase and storage errors

storage-passphrase = Kaulisiri
storage-repeat = Rudia kaulisiri
storage-forgotten = Nimesahau kaulisiri
storage-busy = Inashughulikia
storage-create-title = Weka kaulisiri
storage-create-purpose = Agatha husimba unachohifadhi kwa kaulisiri. Kila anayehifadhi kazi katika kivinjari hiki hutumia kaulisiri hiyohiyo.
storage-create-length = Tumia angalau herufi { $count }, kwa mfano maneno manne yasiyohusiana. Usiruhusu kivinjari kuihifadhi.
storage-create-recovery = Hakuna anayeweza kurejesha kaulisiri iliyosahaulika, wala kazi iliyohifadhiwa kwayo. Weka nakala mahali salama.
storage-create-submit = Weka kaulisiri
storage-unlock-title = Ingiza kaulisiri
storage-unlock-purpose = Kazi iliyohifadhiwa katika kivinjari hiki imesimbwa.
storage-unlock-submit = Endelea
storage-reset-title = Kaulisiri iliyosahaulika
storage-reset-warning = Bila kaulisiri, hakuna anayeweza kufungua kazi iliyosimbwa. Waulize wenzako kwanza: huenda wanaijua, na huenda baadhi ya kazi ni yao.
storage-reset-effect = Unaweza kufuta kazi yote iliyosimbwa katika kivinjari hiki, kisha uweke kaulisiri mpya. Hii inafuta rejista ya wagonjwa na miradi ya Maabara. Mafaili uliyohamisha hayaathiriki. Nakala rudufu ya rejista hufunguka kwa kaulisiri yake yenyewe.
storage-reset-submit = Futa kazi iliyosimbwa
storage-reset-confirm = Ungependa kufuta kazi yote iliyosimbwa katika kivinjari hiki, pamoja na rejista ya wagonjwa? Hili haliwezi kutenduliwa.
storage-too-short = Tumia angalau herufi { $count }.
storage-mismatch = Kaulisiri hizi mbili hazifanani.
storage-wrong-passphrase = Kaulisiri hiyo si sahihi. Angalia Caps Lock na lugha ya kibodi, kisha ujaribu tena.
storage-locked = Kazi iliyohifadhiwa imefungwa. Ingiza kaulisiri na ujaribu tena.
storage-insecure = Hakuna kinachoweza kuhifadhiwa kutoka anwani hii, kwa sababu haitumii HTTPS.
storage-full = Hakuna nafasi iliyobaki kwenye kompyuta hii. Ongeza nafasi na ujaribu tena.
storage-failed = Hifadhi ya kivinjari hiki haikuweza kutumika. Hakikisha kivinjari kinaruhusu tovuti hii kuhifadhi data.
storage-newer = Kazi iliyohifadhiwa iko katika muundo { $version }, wa toleo jipya zaidi la Agatha. Sasisha Agatha ili kuifungua.
storage-damaged = Kazi iliyohifadhiwa imeharibika, na haiwezi kufunguliwa.
storage-damaged-file = Nakala iliyohifadhiwa ya faili hili imeharibika.

## Calls and statuses

call-suspicious = Saratani inashukiwa
call-uncertain = Hakuna uhakika
call-likely-benign = Huenda si saratani
call-no-lesion-found = Lesion haikuonekana
call-ok = Imesomwa
call-needs-box = Inahitaji kisanduku
call-refused = Hatari haijakokotolewa
call-error = Haikuweza kusomwa

## States of a worklist entry

entry-state-waiting = Inasubiri…
entry-state-reading = Inasoma…
entry-state-cancelled = Haijasomwa
entry-state-done = Imesomwa

## Laterality

side-left = Titi la kushoto
side-right = Titi la kulia
side-unstated = Upande haujatajwa

## Worklist

worklist-title = Orodha ya kazi
worklist-sort-by-priority = Zinazoshukiwa zaidi kwanza
worklist-group-by-case = Panga kwa visa
worklist-one-patient = Picha zote katika { $name } ni za mgonjwa mmoja
worklist-progress = Zimekamilika { $done } kati ya { $total }
worklist-cancel = Ghairi
worklist-resume = Endelea
worklist-study = Study ya DICOM ya picha { $number }
worklist-patient = Mgonjwa wa picha { $number }
worklist-undo-removal = Rejesha picha { $number }
worklist-suspicious = katika { $suspicious } kati ya { $read } zilizosomwa
worklist-unread = Zisizosomwa: { $unread } kati ya { $total }
worklist-remove = Ondoa
worklist-clear = Futa orodha
worklist-confirm-discard = Ulichobaini na maelezo yako havijahifadhiwa. Ungependa kuvitupa?
worklist-skipped = Mafaili ya mfumo na yaliyofichwa yaliyorukwa: { $count }.
worklist-no-files = Hakukuwa na faili lolote humo.
worklist-file-error = Hiki hakikuweza kufunguliwa. Huenda kimehamishwa, au diski yake imeondolewa.

## Result panel

result-title = Matokeo
result-after-download = Picha hii itasomwa mara modeli zikimaliza kupakiwa.
result-diagnose = Soma picha hii
result-error = { $name }: { $cause }
result-one-frame = Haya ni ya fremu { $frame } kati ya { $frames } pekee.
result-previous = Picha iliyotangulia
result-next = Picha inayofuata
result-confirm-outline = Thibitisha mpaka
result-outline-confirmed = Mpaka umethibitishwa
result-box-unused = Modeli hii husoma picha nzima, kwa hiyo kisanduku chako hakikuchangia matokeo.
result-candidate = Soma eneo { $number }
result-remove-box = Ondoa kisanduku changu
result-remove-area = Ondoa eneo langu
result-remove-scale = Ondoa skeli yangu
result-scale-hint = Ili kupata ukubwa kwa mm, chagua Rula na uguse alama mbili za kina.
result-diagnose-loop = Soma klipu nzima
result-confirm-breast = Picha hii inaonyesha titi
result-withdraw-breast = Amini sehemu ya mwili iliyotajwa na faili
result-task = Soma picha hii kama
result-from-case-file = Matokeo haya yanaonyeshwa kama yalivyohifadhiwa.
result-age-label = Umri wa mgonjwa
result-age-tagged = Faili linataja umri wa miaka { $age }. Andika mwingine ili kuubadilisha kwa kisa hiki.
result-age-unused = Matokeo yaliyohifadhiwa hayabadiliki kwa umri.
result-descriptors = Sifa zinazopendekezwa
result-descriptors-caption = Istilahi za BI-RADS zinazopendekezwa, za kuhakiki kwenye picha. Si daraja la BI-RADS.
result-prevalence-label = Kati ya lesion 100 za aina hii katika kliniki yako, ngapi ni saratani?
result-prevalence-hint = Hurekebisha takwimu ya "kati ya 100", lakini haibadilishi kamwe matokeo wala hatari iliyokadiriwa. Acha wazi ili kutumia uwiano wa data ya majaribio ya modeli.
result-intermediates = Kile ambacho modeli iliona
result-intermediates-caption = Kila hatua kwa mpangilio, kuanzia picha hadi picha zilizopunguzwa ambazo matokeo yanatokana nazo.
result-custom-model = Imesomwa kwa modeli yako mwenyewe, { $version }, si kwa modeli ya Agatha.

## Model card

model-card-title = Modeli hii inaaminika kiasi gani?
model-card-limits = Mapungufu
model-card-metrics = Takwimu, kuanzia 0 hadi 1, pamoja na wigo wa 95%
model-card-estimate = { $value } ({ $low } hadi { $high })
model-card-data = Data
model-card-research-only = Modeli hii ni kwa utafiti usio wa kibiashara pekee.

## File details

file-title = Taarifa za faili
file-format = Muundo
file-encoding = Usimbaji
file-size = Ukubwa
file-spacing = Nafasi kati ya pikseli
file-no-spacing = Haipo kwenye faili
file-modality = Aina ya uchunguzi
file-examined = Sehemu iliyochunguzwa

## The clinician's opinion

opinion-label = Maoni yako
opinion-side = Upande
opinion-note = Maelezo
opinion-summary = Wewe: { $opinion }
opinion-value-none = Hayajarekodiwa
opinion-value-normal = Kawaida
opinion-value-benign = Si saratani
opinion-value-uncertain = Hakuna uhakika
opinion-value-suspicious = Saratani inashukiwa

## Masking in exports

privacy-margins = Ficha zaidi
privacy-masking-hint = Kila kilicho nje ya tishu kinafunikwa kwa rangi nyeusi. Ikiwa jina liko juu ya tishu, panua pambizo ili kulifunika. Lesion iliyosomwa haifunikwi kamwe.
privacy-edge-top = Juu
privacy-edge-bottom = Chini
privacy-edge-left = Kushoto
privacy-edge-right = Kulia
privacy-include-identifiers = Jumuisha majina ya mafaili na tagi za DICOM zinazomtambulisha mgonjwa

## Sharing and printing

report-open = Shiriki…
report-model = Toleo la modeli { $version }
report-print-notice = Ili kuchapisha, chagua Shiriki katika Agatha, kisha Chapisha. Hii hufunika kwa rangi nyeusi kila kinachozunguka tishu, ambapo majina yanaweza kuwepo.

## Case files

case-file-open = Hifadhi kisa…
case-file-title = Hifadhi faili la kisa
case-file-description = Picha katika kisa hiki: { $count }. Faili lina picha hizo pamoja na matokeo yake na maelezo yako. Liongeze kwenye Agatha ili kulifungua tena.
case-file-submit = Hifadhi faili la kisa
case-file-saving = Inahifadhi…
case-file-reading = Inasoma picha zilizobaki…
case-file-not-saved = Kisa hakikuhifadhiwa. { $cause }
case-file-preview = Kagua kila picha
case-file-image-position = { $number } kati ya { $total }
case-file-image = Picha iliyohifadhiwa { $number }
case-file-unread = Picha hii haijasomwa.
case-file-newer = Faili hili la kisa liko katika muundo { $version }, wa toleo jipya zaidi la Agatha. Sasisha Agatha ili kulifungua.
case-file-damaged = Faili hili la kisa limeharibika.

## CSV export

csv-open = Hifadhi jedwali…
csv-title = Hifadhi orodha ya kazi kama jedwali
csv-description = Jedwali lina safu moja kwa kila picha, yenye matokeo yake, maoni yako na maelezo yako. Halina picha.
csv-save = Hifadhi CSV
