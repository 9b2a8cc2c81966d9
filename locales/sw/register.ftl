### The register: the examinations that a clinic stores on this device, in Swahili.
### This translation is model-written and has not been clinically reviewed.

## The view

view-register = Rejista
register-title = Rejista
register-purpose = Rejista huhifadhi chunguzi kwenye kifaa hiki, zikiwa zimesimbwa. Huonyesha ufuatiliaji unaopaswa kufanyika, na picha za awali za mgonjwa.
register-empty = Hakuna uchunguzi uliohifadhiwa. Ili kuhifadhi uchunguzi, soma picha zake na uchague Hifadhi.
register-start-advice = Kifaa hiki hakina rejista. Anzisha rejista ili kuhifadhi chunguzi, au kurejesha nakala rudufu.
register-create = Anzisha rejista
register-locked = Rejista imefungwa
register-unlock = Fungua
register-lock = Funga rejista
register-idle-notice = Rejista hujifunga baada ya dakika { $minutes } bila kutumika.
register-search = Tafuta kwa kitambulisho, tarehe au maelezo
register-none-found = Hakuna uliopatikana.
register-show-more = Onyesha zaidi
register-list-title = { $title } ({ $count })
register-follow-ups = Ufuatiliaji
register-overdue = Uliochelewa
register-upcoming = Ujao
register-examinations = Chunguzi
register-newest-first = Mpya zaidi kwanza
register-matches = Matokeo ya utafutaji
register-no-reference = Hakuna kitambulisho
register-no-date = Hakuna tarehe

## Saving

register-state-unsaved = Hifadhi
register-state-saving = Inahifadhi…
register-state-saved = Imehifadhi
register-reference-missing = Umehifadhiwa bila kitambulisho cha mgonjwa. Ili kumpata mgonjwa huyu baadaye, andika kitambulisho na uhifadhi tena. Au tumia namba hii, na uiandike kwenye jalada la mgonjwa.
register-reference-use = Tumia { $reference }
register-confirm-fewer-images = Baadhi ya picha zilizohifadhiwa hazimo tena katika uchunguzi huu. Ungependa kuzifuta kwenye rejista?
register-image-failed = Uchunguzi haukuhifadhiwa, kwa sababu picha moja haikuweza kufunguliwa. { $cause }
register-regrouped = Uchunguzi haukuhifadhiwa, kwa sababu picha zake zilibadilika. Uhifadhi tena.
register-conflict = Uchunguzi huu ulibadilishwa katika kichupo kingine au na nakala rudufu. Sasa rejista ina matoleo yote mawili. Futa lile usilolihitaji.
register-saved-on-lock = Rejista imefungwa. Mabadiliko yako yamehifadhiwa.
register-left-open = Rejista imefungwa. Uchunguzi mmoja bado uko wazi, kwa sababu mabadiliko yake hayajahifadhiwa.

## A stored examination

register-examination = Uchunguzi
register-open = Fungua picha
register-start-follow-up = Ongeza uchunguzi mpya
register-other-patient = Mafaili yanataja mgonjwa mwingine. Hakiki kitambulisho cha mgonjwa.
register-delete = Futa
register-confirm-delete = Ungependa kufuta uchunguzi huu, pamoja na picha zake, matokeo ya mwisho na ufuatiliaji? Hili haliwezi kutenduliwa.
register-followed = Alichunguzwa tena: { $date }.
register-done = Ufuatiliaji umefanyika
register-done-on = Ufuatiliaji umefanyika ({ $date })
register-outcome = Matokeo ya mwisho
register-outcome-date = Tarehe ya matokeo ya mwisho
register-outcome-benign = Biopsi: si saratani (benign)
register-outcome-malignant = Biopsi: saratani (malignant)
register-outcome-high-risk = Biopsi: seli zisizo za kawaida (atypia) au hatari kubwa
register-outcome-inconclusive = Biopsi: haikutoa jibu la uhakika
register-outcome-stable = Hakuna biopsi: ameruhusiwa baada ya ufuatiliaji

## Sizes. $size is a length such as "12 mm".

register-size-missing = Hakuna ukubwa kwa mm
register-size-clinician = { $size }, imepimwa
register-size-confirmed = { $size }, mpaka umethibitishwa
register-size-unconfirmed = { $size }, mpaka haujathibitishwa
register-size-box = { $size }, kutokana na kisanduku

## Comparison

register-compare-title = Linganisha na uchunguzi wa awali
register-compare-unlock = Fungua rejista ili kulinganisha
register-compare-needs-side = Kitambulisho hiki kina chunguzi za awali. Taja upande ili kuzilinganisha.
register-compare-other-side = Kitambulisho hiki kina chunguzi za awali, lakini hakuna uliorekodiwa kwa upande huu.
register-compare-with = Lesion ya awali
register-compare-earlier = Wa awali
register-compare-current = Uchunguzi huu
register-compare-enlarge = Kuza
register-compare-outcome = Matokeo ya mwisho ya uchunguzi wa awali: { $outcome }
register-compare-limits = Saratani inaweza kubaki na ukubwa uleule, au kuonekana ndogo zaidi. Jibu lililo juu halitumii ulinganisho huu. Picha hizi mbili zinaweza kuwa na skeli tofauti.
register-change-larger = Imeongezeka kwa { $size } ({ $percent }).
register-change-smaller = Imepungua kwa { $size } ({ $percent }).
register-change-none = Vipimo viwili vya ukubwa vilivyorekodiwa ni sawa.
register-change-unknown = Badiliko la ukubwa halijulikani, kwa sababu kipimo kimoja kinakosekana.
register-caution-unconfirmed = Kipimo kimoja hakijathibitishwa, kwa hiyo badiliko linaweza kuwa si sahihi. Pima lesion wewe mwenyewe.
register-caution-other-task = Picha ni za aina tofauti, kwa hiyo huenda vipimo vyake havilinganishiki.
register-link = Hii ni lesion ileile, imechunguzwa tena
register-link-closes = Ukihifadhi, ufuatiliaji wa awali unafungwa.
register-link-referral = Rufaa ya awali inabaki wazi hadi urekodi matokeo yake ya mwisho.

## Outcomes for the Lab

register-lab-title = Kagua kwa data yangu
register-lab-empty = Rekodi majibu ya biopsi hapa. Kisha utaweza kupima utendaji wa Agatha katika kliniki yako.
register-lab-bias = Ukaguzi hutumia tu lesion ambazo biopsi ilionyesha ni saratani au si saratani. Hauwezi kuhesabu saratani isiyogunduliwa ambayo haikufanyiwa biopsi, kwa hiyo Agatha inaweza kuonekana bora kuliko ilivyo.
register-lab-open = Kagua kwenye Maabara: { $task } ({ $count })
register-lab-close-first = Kuna mradi ulio wazi kwenye Maabara. Ufunge kwanza.
register-lab-no-images = Lesion hizi hazina picha zilizohifadhiwa.

## Backups

register-backup-heading = Nakala rudufu
register-backup-advice = Rejista iko katika kivinjari hiki pekee. Itapotea kifaa kikipotea au data ya kivinjari ikifutwa. Weka nakala rudufu mahali pengine.
register-backup-open = Tengeneza nakala rudufu…
register-backup-title = Tengeneza nakala rudufu
register-backup-purpose = Chagua kaulisiri ya faili hili. Hakuna anayeweza kulifungua bila kaulisiri hiyo.
register-backup-passphrase = Kaulisiri ya nakala rudufu
register-backup-submit = Hifadhi nakala rudufu
register-backup-made = Nakala rudufu iko tayari. Chunguzi zilizomo: { $count }. Hakikisha iko kwenye vipakuliwa vyako, na uinakili mahali pengine.
register-backup-incomplete = Chunguzi zilizoharibika ambazo hazimo: { $count }.
register-backup-other-file = Faili hili si nakala rudufu ya rejista. Hakuna kilichobadilishwa.
register-backup-newer = Nakala rudufu hii iko katika muundo { $version }, wa toleo jipya zaidi la Agatha. Sasisha Agatha ili kuifungua. Hakuna kilichobadilishwa.
register-backup-damaged = Nakala rudufu hii haijakamilika au imeharibika. Hakuna kilichobadilishwa.
register-backup-unreadable = Faili la nakala rudufu halikuweza kusomwa. Hakikisha kifaa kina nafasi, kisha ujaribu tena.
register-backup-wrong-passphrase = Kaulisiri hiyo haifungui nakala rudufu hii. Hakuna kilichobadilishwa.
register-restore-open = Rejesha nakala rudufu…
register-restore-title = Rejesha nakala rudufu
register-restore-purpose = Chunguzi zake zinaongezwa kwenye rejista hii. Ikiwa zote mbili zina uchunguzi uleule, toleo jipya zaidi ndilo linalobaki.
register-restore-submit = Rejesha
register-restore-done = Nakala rudufu imerejeshwa. Chunguzi zilizomo: { $count }.
