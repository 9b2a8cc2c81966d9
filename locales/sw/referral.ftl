### The referral, and installing Agatha as an app, in Swahili.
### This translation is model-written and has not been clinically reviewed.

## The referral dialog

letter-dialog-title = Shiriki barua ya rufaa
letter-share = Shiriki
letter-save = Hifadhi PDF
letter-copy = Nakili maandishi
letter-print = Chapisha
letter-language = Lugha ya barua ya rufaa
letter-edit-findings = Daraja lako na sifa
letter-edit-clinic = Taarifa za kliniki yako
letter-edit-privacy = Ficha au jumuisha majina
letter-clinic-hint = Kivinjari hiki hukumbuka taarifa hizi. Usiandike taarifa za mgonjwa hapa.
letter-check-images = Hakikisha hakuna jina linaloonekana kwenye picha.
letter-preparing = Inaandaa barua ya rufaa…
letter-share-again = PDF iko tayari. Chagua Shiriki tena.
letter-share-failed = PDF haikushirikiwa. Chagua Hifadhi PDF, kisha utume faili hilo.
letter-pdf-failed = PDF haikuweza kutengenezwa. Unaweza kuchapisha barua ya rufaa au kunakili maandishi yake.
letter-copied = Maandishi yamenakiliwa. Hayana picha.
letter-copy-failed = Kivinjari hakikunakili maandishi. Yachague kwenye onyesho la awali, kisha uyanakili.

## The referral: the clinic and the patient

letter-title = Rufaa baada ya uchunguzi wa picha za titi
letter-clinic-name = Kliniki
letter-clinic-contact = Simu au anwani
letter-clinic-clinician = Mtabibu
letter-clinic-destination = Rufaa kwenda
letter-age = Umri kwa miaka
letter-identity = Tagi za DICOM
letter-unfinished = Agatha haikuwa imemaliza kusoma wakati rufaa hii ilipoandaliwa. Picha zisizo na matokeo: { $count }.
letter-importing = Picha zilikuwa bado zinaongezwa wakati rufaa hii ilipoandaliwa. Huenda baadhi hazimo.

## The referral: the clinician's findings

letter-findings = Alichobaini mtabibu
letter-size = Kipenyo kikubwa zaidi
letter-size-clinician = mm { $size }, kimepimwa na mtabibu
letter-size-confirmed = mm { $size }, kutokana na mpaka wa Agatha, uliothibitishwa na mtabibu
letter-size-unconfirmed = mm { $size }, kutokana na mpaka wa Agatha, ambao haujathibitishwa na mtabibu
letter-size-box = mm { $size }, kutokana na kisanduku kinachozunguka lesion
letter-descriptors = Sifa za BI-RADS
letter-category = Daraja la BI-RADS
letter-opinion = Maoni
letter-note = Maelezo
letter-labelled = { $label }: { $value }
letter-qualified = { $label } ({ $detail })

## The referral: the action

letter-action = Hatua
letter-default-rule = Hatua hii inatokana na kanuni ya rufaa ya chaguomsingi ya Agatha.
letter-clinic-rule = Hatua hii inatokana na kanuni ya rufaa ya kliniki yenyewe.

## The referral: the images

letter-enlarged = Picha { $number }, imekuzwa
letter-no-scale = skeli haijulikani
letter-agatha-marks = Agatha ilichora mipaka ya njano.
letter-clinician-box = Mtabibu alichora kisanduku cha bluu.
letter-picture-failed = Picha hii haikuweza kuonyeshwa.
letter-omitted-images = Picha ambazo hazijaonyeshwa hapa: { $count }.

## The referral: Agatha's second opinion

letter-second-opinion = Maoni ya pili ya Agatha
letter-no-call = Agatha haikutoa matokeo ya utambuzi. Saratani bado inawezekana.
letter-unread = Picha zisizosomwa: { $unread } kati ya { $count }.
letter-region = Eneo { $number }
letter-saved-result = Matokeo haya yanatoka kwenye kisa kilichohifadhiwa. Picha haikusomwa tena.

## The referral: the end of the page

letter-signature = Saini ya mtabibu
letter-page = Ukurasa { $number } kati ya { $total }

## Installing

install-action = Sakinisha Agatha
install-ios-hint = Ili kusakinisha Agatha, gusa kitufe cha Share cha kivinjari, kisha "Add to Home Screen".
install-share-lost = Mafaili yaliyoshirikiwa hayakufika. Yashiriki tena, au chagua "Ongeza picha".
install-erased-detail = Kivinjari kinabaki na faili moja dogo la programu, linalozuia picha zinazoshirikiwa kwa Agatha zisitumwe mtandaoni. Halina data yako yoyote. Mafaili uliyohifadhi au kuchapisha bado yako ulipoyaweka.
