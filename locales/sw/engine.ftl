### Messages of the Rust engine, in Swahili.
### This translation is model-written and has not been clinically reviewed.

verbatim = { $text }

## Image decoding errors

image-empty = Faili hili ni tupu.
image-unknown-format = Hii si picha inayoweza kusomwa. Tumia DICOM, PNG, JPEG, TIFF, BMP, WebP au PGM, au video ya MP4, MOV, WebM au AVI.
image-other-format = Faili hili lina umbizo la { $format }, ambalo haliwezi kusomwa. Hamisha picha kama DICOM au PNG.
image-video = Faili hili ni video, ambayo haiwezi kusomwa hapa. Hamisha fremu kama DICOM au PNG.
image-zip = Hii ni zip au hati ya ofisi, si picha. Ifungue, kisha tumia picha zilizomo.
image-truncated = Faili hili la { $format } limekatika, kwa hiyo sehemu ya picha haipo. Linakili au ulihamishe tena.
image-damaged = Faili hili la { $format } limeharibika ({ $cause }). Linakili au ulihamishe tena.
image-unsupported = Faili hili la { $format } linatumia kitu kisichoweza kuonyeshwa: { $feature }. Lihamishe bila kubanwa, au kama PNG.
image-no-area = Picha hii inataja upana au urefu wa 0.
image-no-frame = Hakuna fremu ya { $frame }: idadi ya fremu katika faili hili ni { $frames }.
image-no-image = Faili hili la DICOM halina picha.
image-report = Faili hili la DICOM ni ripoti yenye muundo maalumu na halina picha.
image-directory = Faili hili la DICOM ni faharasa ya diski (DICOMDIR) na halina picha. Tumia folda lilimo.
image-encoding = { $syntax }, { $colours }, biti { $bits }

## Formats that the browser or ffmpeg decodes

codec-still = Picha hii ina umbizo la { $format }, ambalo haliwezi kusimbuliwa hapa. Ihifadhi kama JPEG. Kwenye iPhone, chagua Most Compatible chini ya Camera, Formats.
codec-video = Klipu hii inahitaji kisimbuzi cha { $codec }, ambacho hakipo hapa. Ifungue katika toleo la sasa la Chrome, Edge au Safari, au ihamishe kama MP4 yenye H.264.
codec-no-ffmpeg = Kusoma video kunahitaji ffmpeg kwenye PATH, nayo haikuanza ({ $cause }).
codec-ffmpeg-failed = ffmpeg haikuweza kusimbua klipu hii. Haina kodeki hiyo, ni ya zamani kuliko toleo 5.1, au faili limeharibika.

## Values of $cause in image-damaged

damage-compressed = pikseli zake zilizobanwa hazisimbuliki
damage-tag = tagi yake ya { $tag } haipo au ina thamani isiyowezekana
damage-table = jedwali la marejeo au paleti haijakamilika
damage-sequence = mfuatano wa tagi una muundo mbaya
damage-frames = data yake ya pikseli haigawanyiki katika fremu { $frames } kama linavyotaja
damage-size = tagi zake na pikseli zake zilizobanwa hazikubaliani kuhusu ukubwa

## Values of $feature in image-unsupported

feature-animation = uhuishaji
feature-arithmetic = usimbaji wa JPEG wa kihesabu
feature-hierarchical = usimbaji wa JPEG wa ngazi
feature-deep-jpeg = JPEG ya biti { $bits } inayopoteza data, ya aina ya progressive au ya rangi
feature-ls-extension = jedwali la ulinganishi au ugeuzaji wa JPEG-LS
feature-interlacing = mistari iliyopishanishwa (interlaced)
feature-subsampling = vijenzi vilivyopunguzwa sampuli
feature-tiled-planes = tabaka tofauti za rangi katika vigae vinavyovuka ukingo wa picha
feature-syntax = sintaksia ya uhamishaji { $name }
feature-colours = mfumo wa rangi { $name }
feature-channels = { $name } yenye sampuli { $channels } kwa pikseli
feature-depth = sampuli za aina hii za biti { $bits }
feature-floats = pikseli za namba za desimali (floating-point)
feature-window = fomula ya dirisha { $name }

## Values of $technique in rejection-technique

technique-doppler = Doppler
technique-elastography = elastografia au uchunguzi mwingine wa sifa za tishu
technique-m-mode = M-mode
technique-volume-rendering = picha ya 3D
technique-tomosynthesis = tomosynthesis
technique-contrast-enhanced = mamografia yenye dawa ya kontrasti
technique-spot-compression = picha ya mgandamizo wa eneo dogo (spot compression)
technique-magnification = picha ya ukuzaji (magnification)
technique-biopsy = picha iliyopigwa wakati wa biopsi au baada yake
technique-specimen = sampuli ya tishu

## Input limits

limit-file = Faili hili lina MB { $size }, na kikomo ni MB { $limit }.
limit-files = Kuna zaidi ya mafaili { $limit } hapa, ambacho ndicho kikomo. Yagawe katika mafungu madogo zaidi.
limit-zip = Zip hii ikifunguliwa ina MB { $size }, na kikomo ni MB { $limit }.
limit-pixels = Picha hii ina pikseli { $width } kwa { $height }, na kikomo ni megapikseli { $limit }.
limit-memory = Kusimbua picha hii kungehitaji kumbukumbu zaidi ya kikomo kinachoruhusiwa.
limit-frames = Faili hili lina zaidi ya fremu { $limit }, ambacho ndicho kikomo.
limit-video-duration = Klipu hii inazidi dakika { $limit }, ambacho ndicho kikomo. Ikate ibaki sehemu inayoonyesha lesion.
limit-video-pixels = Klipu hii ina pikseli { $width } kwa { $height }, na kikomo ni 4096 kwa 2304. Ihamishe ikiwa ndogo zaidi.
limit-inflated = Faili hili likifunguliwa linazidi MB { $limit }, ambacho ndicho kikomo.
limit-panes = Faili hili la DICOM lina zaidi ya maeneo { $limit } ya ultrasound, ambacho ndicho kikomo.
limit-nesting = Faili hili la DICOM lina mifuatano iliyo ndani ya mingine kwa zaidi ya ngazi { $limit }, ambacho ndicho kikomo.
limit-elements = Faili hili la DICOM lina zaidi ya tagi { $limit } mahali pamoja, ambacho ndicho kikomo.

## Zip archives

zip-damaged = Zip hii imeharibika au imekatika ({ $cause }).
zip-empty = Zip hii haina mafaili.
zip-same-names = Zip hii ina mafaili mawili yenye jina moja. Ifungue kwanza, ili lolote lisipotee.
zip-password = Faili hili limefungwa kwa nenosiri. Fungua zip kwanza.
zip-method = Faili hili limebanwa kwa njia isiyoweza kusomwa ({ $method }). Fungua zip kwanza.
zip-wrong-size = Faili hili likifunguliwa halina ukubwa unaotajwa na zip yake.

## agatha inspect

inspect-filter = Hiki si kichujio: { $cause }
inspect-format = Umbizo       { $format }
inspect-encoding = Usimbaji     { $encoding }
inspect-size = Ukubwa       pikseli { $width } x { $height }
inspect-frame = Fremu        { $frame } kati ya { $frames }
inspect-spacing = Pikseli      mm { $x_spacing } x { $y_spacing }
inspect-modality = Aina         { $modality }
inspect-examined = Uchunguzi    { $examined }
inspect-left = Upande       kushoto
inspect-right = Upande       kulia
inspect-transducer = Probu        { $transducer }
inspect-tissue = Tishu        pikseli { $width } x { $height } kwenye { $x }, { $y }
inspect-technique = Mbinu        { $technique }
inspect-unprocessed = Kusudi       data ghafi ya kigunduzi, ya kuchakatwa
inspect-identity = Utambulisho  tagi za utambulisho, hazionyeshwi: { $count }
inspect-save-failed = Picha haiwezi kuhifadhiwa hapa ({ $cause }).

## Backbone weights

weights-checksum = Faili la uzani wa { $name } si lile linalotarajiwa (SHA-256 yake ni { $found }).
weights-damaged = Uzani wa kisimbaji hauwezi kusomwa ({ $cause }).
weights-download = Uzani wa { $name } haukuweza kupakuliwa kutoka { $url } ({ $cause }). Ili kufanya kazi bila mtandao, nakili faili hilo kwenda { $path }.

## Network runtime

runtime-failed = Kisimbaji kimeshindwa ({ $cause }).
runtime-invalid-output = Matokeo ya kisimbaji yana urefu usio sahihi au yana namba zisizo na kikomo.
runtime-cpu-self-test = Kifaa hiki kimetoa namba zisizo sahihi katika jaribio la kujikagua la Agatha, kwa hiyo hakuna picha inayopewa alama. Sasisha kivinjari au tumia kingine. Isiposaidia, futa mafaili ya Agatha yaliyohifadhiwa na uipakie tena.
runtime-gpu-self-test = Kichakataji cha michoro kimetoa namba zisizo sahihi katika jaribio lake la kujikagua.

## Values of $purpose: each task's intended input

purpose-ultrasound = ultrasound ya titi ya B-mode
purpose-mammography = uvimbe kwenye mamogramu nzima
purpose-histology = slaidi za H&E za uvimbe wa titi
purpose-idc = vipande vya H&E vya pikseli 50 vya tishu ya titi kwa ukuzaji mdogo
purpose-table = safu za namba kama zile ilizojifunzia

## Reasons why an input gets no score

rejection-outlier-row = Safu hii iko mbali sana na zile ambazo modeli ilijifunzia, kwa hiyo alama isingekuwa na maana. Kagua vizio vyake.
rejection-blank = Picha hii ni tupu, au karibu tupu.
rejection-too-small = Picha hii ni ndogo mno kusomwa. Ikiwa ni kipande cha histolojia cha pikseli 50, chagua kazi ya IDC.
rejection-colour-overlay = Picha hii ina rangi juu yake, kama mtiririko wa Doppler. Tumia picha ya kawaida ya kijivu.
rejection-sector-field = Picha hii inatanuka kama feni, kama zile za probu ya curved au sector. Ultrasound ya titi hutumia probu ya linear.
rejection-eyepiece = Hii inaonekana kama picha iliyopigwa kupitia lenzi ya jicho ya hadubini, yenye uga wa duara. Alama za picha hizo si sahihi. Tumia picha ya kamera ya hadubini au ya skana ya slaidi.
rejection-blurred = Picha hii ina ukungu mno kusomwa. Tumia ya asili, au iliyo wazi zaidi.
rejection-glare = Mng'ao unaficha sehemu ya skani katika picha hii ya kamera.
rejection-no-layers = Picha hii ya kamera haionyeshi tabaka za ultrasound ya titi, aina pekee ya picha inayosomwa kutoka picha za kamera.
rejection-retake = Ipige tena kwa karibu, ukiwa mbele yake moja kwa moja na bila flashi. Weka skrini kivulini, shika simu bila kutikisika, na gusa skani ili kulenga.
rejection-mark-area = Ikiwa ni picha ya skrini (screenshot) au skrini iliyopigwa kwa kamera, weka alama kwenye pembe za skani.
rejection-unstained = Picha hii haina rangi za slaidi ya H&E.
rejection-out-of-distribution = Picha hii haifanani na zile ambazo Agatha ilijifunzia, kwa hiyo alama isingekuwa na maana. Agatha husoma: { $purposes }.
rejection-modality = Faili hili linasema limetoka kwenye aina nyingine ya uchunguzi ({ $modality }).
rejection-other-task = Faili hili linasema aina yake ya uchunguzi ni { $modality }, kwa hiyo haliwezi kusomwa kama { $purpose }. Hakikisha ni faili sahihi.
rejection-technique = Faili hili linasema linaonyesha { $technique }. Tumia picha ya kawaida ya B-mode au mamogramu ya kawaida.
rejection-unprocessed = Faili hili lina data ghafi ya kigunduzi. Tumia picha iliyokusudiwa kuonyeshwa.
rejection-organ = Faili hili linasema linaonyesha sehemu ya mwili isiyo titi. Ikiwa si kweli, thibitisha kwamba linaonyesha titi.
rejection-organ-overridden = Faili linataja sehemu nyingine ya mwili. Limesomwa kwa sababu ulithibitisha kwamba linaonyesha titi.
rejection-probe = Faili hili linasema limetoka kwenye probu ya curved, sector au ya ndani ya mwili. Ultrasound ya titi hutumia probu ya linear.
rejection-no-model = Hakuna modeli ya kazi hiyo hapa.

## The user's box

box-invalid = Kisanduku ni namba nne, X,Y,W,H, huku W na H zikiwa zaidi ya 0.
box-outside = Kisanduku kiko nje ya picha.
box-too-small = Kisanduku ni kidogo mno: kila upande unahitaji pikseli { $min }.
box-no-tissue = Kisanduku kiko kwenye mandharinyuma, si kwenye tishu. Kichore kuzunguka lesion.
box-required = Chora kisanduku kuzunguka uvimbe, au chagua eneo lililopendekezwa. Mapendekezo hukosea mara nyingi, na chembe za kalsiamu (calcifications) hazitafutwi.
box-required-no-detector = Chora kisanduku kuzunguka lesion. Modeli hii haitafuti lesion.

## The scan area and the scale

area-invalid = Eneo ni X,Y,W,H, au pembe nne kwa mwelekeo wa saa kuanzia juu kushoto, bila pembe inayoelekea ndani.
area-outside = Eneo liko nje ya picha.
area-box-outside = Kisanduku kiko nje ya eneo la skani.
scale-syntax = Skeli ni namba tano, X1,Y1,X2,Y2,MM: nukta mbili, na milimita zilizo kati yake.
scale-invalid = Nukta mbili za skeli lazima ziachane kwa angalau pikseli { $pixels }, na kwa mm 1 hadi { $millimetres }.
picture-photograph = Hii imesomwa kutoka skrini iliyopigwa kwa kamera, ambayo haiaminiki kama picha iliyohamishwa kutoka kwenye mashine. Haipewi kamwe matokeo ya "huenda si saratani". Eneo la skani pekee ndilo lililosomwa.
picture-part = Eneo lililowekwa alama pekee ndilo lililosomwa. Sehemu iliyobaki ya picha inaweza kuonyesha saratani.

## Lesion detection

detection-doubtful = Agatha haina uhakika kwamba imechora mpaka wa lesion. Ukiona lesion, chora kisanduku kuizunguka.
detection-none = Agatha haikupata lesion, lakini hii haimaanishi kwamba hakuna saratani. Ukiona lesion, chora kisanduku kuizunguka.
detection-none-suspicious = Agatha haikuweza kuchora mpaka wa lesion, lakini picha kwa ujumla inashukiwa kuwa na saratani. Ukiona lesion, chora kisanduku kuizunguka.

## Tiled images

tiles-too-many = Picha hii ingetoa vigae { $tiles } vya pikseli { $side }, na kikomo ni { $max }. Ikate libaki eneo linalohusika.
tiles-one-patch = Modeli hii husoma kipande kimoja cha pikseli { $side } kwa wakati mmoja. Kata picha kibaki kipande kimoja.
tiles-summary = Vigae vinavyoshukiwa: { $suspicious } kati ya { $read }. Visivyoweza kusomwa: { $unread }. Baadhi ya vigae hushukiwa kwa bahati tu, kwa hiyo matokeo ni yale mabaya zaidi yanayofikiwa na theluthi moja ya vigae, au na kundi la 3 kwa 3.

## Results that combine panes, frames, lesions or images

aggregate-panes = Paneli zote { $count } zimesomwa, na iliyo mbaya zaidi ndiyo inayoamua matokeo.
aggregate-panes-unread = Paneli zisizosomwa: { $unread } kati ya { $count }. Zinaweza kuonyesha saratani.
aggregate-needs-pane = Skrini hii ina paneli { $count }, na lebo inaweza kuwa ya yoyote kati yake. Weka kisanduku kuzunguka lesion.
aggregate-mark-pane = Weka alama kwenye eneo la paneli ndogo au yenye giza ili isomwe.
aggregate-remove-box = Ondoa kisanduku ili kila paneli isomwe.
aggregate-lesions-outside-box = Lesion zinazoweza kuwepo nje ya kisanduku chako, ambazo hazikusomwa: { $count }. Ondoa kisanduku ili zisomwe.
aggregate-lesions-unread = Lesion nyingine zinazoweza kuwepo, ambazo hazikusomwa: { $count }. Chora kisanduku kuzunguka yoyote inayokutia wasiwasi.
aggregate-one-frame = Haya ni ya fremu ya { $frame } kati ya { $count } pekee. Fremu nyingine hazikusomwa.
aggregate-frames = Hii ni fremu ya { $frame } kati ya { $count }, iliyo mbaya zaidi kati ya zilizosomwa ({ $read }). Fremu zinazoshukiwa: { $suspicious }.
aggregate-isolated-frame = Fremu zilizo jirani na fremu inayoshukiwa hazishukiwi, kwa hiyo iangalie fremu hii wewe mwenyewe.
aggregate-clip = Hii ni fremu ya { $frame } kati ya { $count }. Fremu zilizotafutwa lesion: { $scanned }. Zilizosomwa kikamilifu: { $read }. Nyingine zinaweza kuonyesha saratani.
aggregate-fleeting-lesion = Kuna kitu kinachoshukiwa katika fremu hii, lakini ni hafifu au cha muda mfupi kwa klipu ya urefu huu. Kiangalie wewe mwenyewe.
aggregate-frames-unread = Fremu zisizosomwa: { $unread }. Zinaweza kuonyesha saratani.
aggregate-views = Picha mbaya zaidi ndiyo inayoamua matokeo haya. Picha zikiongezeka, tahadhari za uongo huongezeka, na takwimu za picha mojamoja hazizingatii hilo.
aggregate-lesion-views = Matokeo haya huwa "saratani inashukiwa" pale angalau nusu ya mionekano inaposhukiwa. Hata hivyo, angalia kila mwonekano unaoshukiwa. Takwimu za picha mojamoja hazihusu matokeo haya.
aggregate-fields = Matokeo haya huwa "saratani inashukiwa" pale angalau nusu ya nyuga za hadubini zinaposhukiwa. Hata hivyo, angalia kila uga unaoshukiwa. Takwimu za uga mmojammoja hazihusu matokeo haya.

## The patient's age

age-invalid = Umri lazima uwe idadi ya miaka kuanzia { $min } hadi { $max }, na "{ $value }" si hivyo.
age-adjusted = Uwezekano umerekebishwa kwa umri wa miaka { $age }.
age-raised-call = Umri wa mgonjwa umepandisha kiwango cha shaka cha matokeo haya.
age-under-40 = Matokeo haya yanatumia kizingiti cha wagonjwa walio chini ya miaka 40, kwa kuwa umri ni miaka { $age }. Hakitumiki ikiwa kuna dalili yoyote ya hatari.
age-several-patients = Onyo: --age ni umri wa mgonjwa mmoja, lakini manifesti au tagi za DICOM zinataja wagonjwa { $count }. Weka umri wa kila mmoja katika safuwima "age" ya manifesti.

## Lesion measurements

measurement-mm = Takriban upana wa mm { $width } na kina cha mm { $depth }; urefu mkubwa zaidi ni mm { $longest }.
measurement-pixels = Takriban upana wa pikseli { $width } na kina cha { $depth } (faili halitoi skeli).
measurement-box-mm = Kisanduku kinachoizunguka ni mm { $width } kwa { $height }.
measurement-box-pixels = Kisanduku kinachoizunguka ni pikseli { $width } kwa { $height } (faili halitoi skeli).
measurement-taller = Kina kinazidi upana (uwiano wa kina kwa upana { $ratio }).
measurement-equal = Kina ni karibu sawa na upana (uwiano wa kina kwa upana { $ratio }).
measurement-wider = Upana unazidi kina (uwiano wa kina kwa upana { $ratio }).
measurement-round = Mpaka wa duara.
measurement-oval = Mpaka wa umbo la yai.
measurement-irregular = Mpaka usio na umbo maalumu.

## BI-RADS descriptors

descriptor-shape = Umbo
descriptor-orientation = Mwelekeo
descriptor-margin = Ukingo
descriptor-echo-pattern = Aina ya mwangwi
descriptor-posterior-features = Sifa za nyuma ya lesion
descriptor-term = { $descriptor }: { $term }.
descriptor-summary = Sifa zinazopendekezwa, si daraja la BI-RADS: { $descriptors }
descriptor-complex-mass = Lesion inaweza kuwa uvimbe changamano wenye sehemu za maji na ngumu, kwa hiyo matokeo hayawezi kuwa "huenda si saratani". Tahadhari hii mara nyingi si ya kweli. Kagua kama kuna sehemu za maji na sehemu ngumu.
term-oval-or-round = la yai au duara
term-irregular = lisilo maalumu (irregular)
term-parallel = sambamba na ngozi
term-not-parallel = si sambamba na ngozi
term-circumscribed = ulio bayana (circumscribed)
term-not-circumscribed = usio bayana (not circumscribed)
term-anechoic = anechoic
term-hypoechoic = hypoechoic
term-isoechoic = isoechoic
term-hyperechoic = hyperechoic
term-heterogeneous = mchanganyiko (heterogeneous)
term-complex-cystic-and-solid = changamano yenye sehemu za maji na ngumu (complex cystic and solid)
term-no-posterior-features = hakuna
term-enhancement = ongezeko la mwangwi (enhancement)
term-shadowing = kivuli (shadowing)
term-combined-pattern = muundo mseto (combined pattern)
card-descriptors = Sifa zinazopendekezwa kwa wagonjwa nje ya mafunzo
card-kappa = { $descriptor }: kappa kwa wagonjwa { $patients }
card-kappa-not-shown = { $descriptor }: kappa kwa wagonjwa { $patients } (chini mno, haionyeshwi)
card-complex-masses-flagged = Uvimbe changamano wenye sehemu za maji na ngumu uliotolewa tahadhari, kati ya { $count }
card-other-benign-flagged = Lesion nyingine zisizo saratani zilizotolewa tahadhari kuwa changamano
card-descriptors-shown = Sifa ya BI-RADS hupendekezwa tu ikiwa ulinganifu wake na lebo za data ya mafunzo (kappa ya Cohen) ni { $kappa } au zaidi kwa wagonjwa nje ya mafunzo. Ulinganifu unaweza kuwa mdogo zaidi katika kliniki nyingine.
card-descriptor-unmeasured = { $descriptor }: sifa hii haionyeshwi. Data ya mafunzo ina lebo chache mno kupima kappa.
card-complex-mass = Lesion inayotolewa tahadhari kuwa huenda ni uvimbe changamano wenye sehemu za maji na ngumu haipewi kamwe "huenda si saratani". Modeli inaweza kukosa kuugundua uvimbe kama huo.
card-complex-mass-at-chance = Lesion inayotolewa tahadhari kuwa huenda ni uvimbe changamano wenye sehemu za maji na ngumu haipewi kamwe "huenda si saratani". Katika majaribio, tahadhari hii haikuwa bora waziwazi kuliko kubahatisha. Kagua wewe mwenyewe kila lesion kama ina sehemu za maji na sehemu ngumu.
card-complex-mass-unmeasured = Haiwezi kutoa tahadhari ya uvimbe changamano wenye sehemu za maji na ngumu: data ya mafunzo ina mifano michache mno.

## Decisions

decision-suspicious = Saratani inashukiwa
decision-uncertain = Hakuna uhakika
decision-likely-benign = Huenda si saratani
decision-no-lesion-found = Lesion haikuonekana

## The short answer. A headline, a risk, one notice, an action and advice-work-up have under 40 words in all.

answer-risk = Makadirio ya hatari ya saratani: { $percent }%
answer-unread = Picha zisizosomwa: { $unread } kati ya { $count }.
answer-disagreement = Matokeo yanatofautiana.
next-step-at-chance = Usichukue hatua kwa kutegemea matokeo haya. Soma picha wewe mwenyewe.
sign-raised-call = Dalili ya hatari imepandisha kiwango cha shaka cha matokeo haya.

## Actions of the referral rule. $deadline is referral-today or referral-within.

referral-biopsy = Mpe rufaa ya biopsi { $deadline }.
referral-specialist = Mpe rufaa kwa bingwa wa matiti { $deadline }.
referral-follow-up = Rudia skani baada ya { $period }.
referral-review = Saratani bado inawezekana. Pitia upya uchunguzi wote { $deadline }.
referral-pathologist = Hakikisha mwanapatholojia anasoma slaidi nzima { $deadline }.
referral-today = leo
referral-within = ndani ya { $period }
referral-period-days =
    { $count ->
        [one] siku { $count }
       *[other] siku { $count }
    }
referral-period-weeks =
    { $count ->
        [one] wiki { $count }
       *[other] wiki { $count }
    }
referral-period-months =
    { $count ->
        [one] mwezi { $count }
       *[other] miezi { $count }
    }

## Errors in a clinic's referral rule. $situation is a call, or referral-warning-sign.

referral-warning-sign = Dalili ya hatari
referral-parse-failed = Hii si kanuni ya rufaa: { $cause }
referral-needs-referral = Hali ya "{ $situation }" inahitaji rufaa kwa daktari bingwa au ya biopsi.
referral-needs-follow-up = Hali ya "{ $situation }" inahitaji angalau skani ya ufuatiliaji.
referral-days = Hali ya "{ $situation }" inahitaji idadi ya siku kuanzia { $min } hadi { $max }, lakini ina { $days }.

## Advice beside a result

advice-lesions = lesion
advice-fields = nyuga za hadubini
advice-patches = vipande
advice-cases = visa
advice-of-100 = Kwa matokeo haya, kati ya { $unit } 100 nje ya mafunzo, saratani ilikuwepo katika { $count } (wigo wa 95%: { $low } hadi { $high }).
advice-no-predictive-value = Matokeo haya yanaunganisha fremu au vigae kadhaa. Agatha haina takwimu iliyopimwa ya mara ngapi matokeo kama haya huwa sahihi.
advice-no-predictive-value-when-raised = Agatha haina takwimu iliyopimwa ya mara ngapi matokeo huwa sahihi baada ya kupandishwa na umri au dalili ya hatari.
advice-no-predictive-value-for-photograph = Modeli hii haijapimwa kwa picha za kamera. Takwimu zilizo hapa chini ni za picha zilizohamishwa kutoka kwenye mashine.
advice-at-chance = Modeli hii haikufanya vizuri kuliko kubahatisha kwa wagonjwa nje ya mafunzo, kwa hiyo uwezekano inaotoa hauna maana.
advice-training-prevalence = Hii inachukulia kwamba { $percent }% ya { $unit } ni saratani, kama katika data yake ya mafunzo.
advice-user-prevalence = Hii inachukulia kwamba { $percent }% ya { $unit } ni saratani, kama ulivyoweka.
advice-invalid-prevalence = Kiwango cha saratani ni asilimia iliyo zaidi ya 0 na chini ya 100.
advice-work-up = Uvimbe unaoshikika au wasiwasi wa kitabibu unahitaji uchunguzi zaidi, bila kujali matokeo.
advice-interval = { $value } ({ $low } hadi { $high })
advice-rates = saratani { $cancers } kati ya 100 na hali zisizo saratani { $benign } kati ya 100
advice-reliability = Kwa wagonjwa { $patients } nje ya mafunzo, ilitoa "saratani inashukiwa" kwa { $rates }. { $source_note }
advice-photograph-reliability = Kwa picha za kamera za wagonjwa { $patients } nje ya mafunzo ({ $source }), bila kisanduku, ilitoa "saratani inashukiwa" kwa { $rates }.
advice-worst-source = Katika chanzo chenye matokeo mabaya zaidi nje ya mafunzo yake, ilikuwa { $rates }.
advice-single-source = Takwimu hizi zinatoka chanzo kimoja, kwa hiyo tarajia utendaji wa chini zaidi katika hospitali nyingine.

## Model cards

card-purpose = Kwa ajili ya { $purpose }.
card-not-a-device = Agatha ni maoni ya pili na zana ya kufundishia, si kifaa tiba kilichoidhinishwa.
card-research-only = Kwa utafiti usio wa kibiashara pekee.
card-data = Data
card-metrics = Takwimu
card-limits = Mapungufu
card-value = Thamani (wigo wa 95%)
card-images = picha { $images } za wagonjwa { $patients }
card-rows = safu { $rows } za wagonjwa { $patients }
card-trained = Imefunzwa kwa { $size }. Wagonjwa wenye saratani: { $cancers }.
card-trained-on-classes = Imefunzwa kwa { $size }.
card-classes = Makundi yake ni: { $labels }.
card-method = Takwimu zinatokana na kufunza upya resipi nzima bila wagonjwa wanaojaribiwa: mafungu matano kwa mgonjwa, kwa mbegu { $seed }. Wigo unazingatia kuwepo kwa picha kadhaa za mgonjwa mmoja.
card-recalibrated = Kisha uwezekano na vizingiti vyake viliwekwa upya katika kliniki. Takwimu za kliniki hiyo zinatokana na kufanya hivyo bila wagonjwa wanaojaribiwa.
card-method-by-source = Takwimu zinatokana na kufunza upya resipi nzima bila chanzo kinachojaribiwa, kwa mbegu { $seed }. Wigo unazingatia kuwepo kwa picha kadhaa za mgonjwa mmoja.
card-external = Takwimu za chanzo cha nje ni za modeli hii iliyokamilika.
card-external-source = Chanzo cha nje { $source } ({ $size })
card-at-clinic = Katika kliniki ({ $size })
card-by-patient = Wagonjwa nje ya mafunzo
card-by-source = Chanzo { $source }, nje ya mafunzo
card-photographs = Picha za kamera, { $source } ({ $size })
card-boxed = { $tested }, kwa kisanduku
card-unboxed = { $tested }, bila kisanduku
card-without-patient = Picha zisizo na kitambulisho cha mgonjwa: { $count }. Ikiwa zozote mbili ni za mgonjwa mmoja, takwimu zinaonekana bora kuliko uhalisia.
card-rows-without-patient = Safu zisizo na kitambulisho cha mgonjwa: { $count }. Ikiwa zozote mbili ni za mgonjwa mmoja, takwimu zinaonekana bora kuliko uhalisia.
card-no-call = Modeli hii haikuambiwa ni makundi yapi ni saratani, kwa hiyo haitoi matokeo ya utambuzi wala haiondoi uwezekano wa ugonjwa wowote.
card-likely-benign-boxed-only = Husema "huenda si saratani" kwa lesion uliyoiwekea kisanduku pekee.
card-likely-benign-unboxed-only = Husema "huenda si saratani" kwa lesion iliyoipata yenyewe pekee.
card-threshold-removed = Mafungu yaliyotengwa kwa majaribio hayaungi mkono kizingiti cha "huenda si saratani", ambacho lazima kiache nje ya matokeo hayo 95% ya saratani za wagonjwa 60 au zaidi nje ya mafunzo, na za kila chanzo nje ya mafunzo. Takwimu hizi ni bila kizingiti hicho.
card-never-likely-benign = Modeli hii haisemi kamwe "huenda si saratani": data yake haiwezi kuunga mkono matokeo hayo.
card-age-effect = Umri ukitolewa hurekebisha uwezekano na unaweza kupandisha kiwango cha shaka cha matokeo. Athari hiyo ilikadiriwa kwa wagonjwa wa miaka { $youngest } hadi { $oldest }, na umri mwingine wowote huhesabiwa kama ulio karibu zaidi kati ya hiyo miwili. Takwimu ni za picha pekee isipokuwa zikitaja umri.
card-under-40 = Kwa mgonjwa anayejulikana kuwa chini ya miaka 40, husema "huenda si saratani" kwa kizingiti cha juu zaidi. Kizingiti hicho hakifai kwa mikusanyo ya saratani zinazoonekana kama si saratani. Takwimu zake zinakitumia kwa wagonjwa wa kila umri.
card-metadata-parse-failed = Haya si maelezo ya kadi ya modeli: { $cause }

## Metric names

metric-estimate = { $value } ({ $low } hadi { $high })
metric-classes-auc = Kila kundi kupangwa juu ya mengine (wastani wa AUC)
metric-accuracy = Kundi lenye uwezekano mkubwa zaidi lilikuwa sahihi
metric-auc = Saratani kupangwa juu ya hali zisizo saratani (AUC)
metric-auc-without-age = AUC kwa wagonjwa wenye umri unaojulikana, kwa picha pekee
metric-auc-with-age = AUC kwa wagonjwa wenye umri unaojulikana, pamoja na umri
metric-cancers-suspicious = Saratani zilizopewa "saratani inashukiwa"
metric-cancers-missed = Saratani zilizopewa "huenda si saratani" au zisizopatikana
metric-benign-suspicious = Hali zisizo saratani zilizopewa "saratani inashukiwa"
metric-benign-likely-benign = Hali zisizo saratani zilizopewa "huenda si saratani"
metric-cancers-missed-under-40 = Kwa kizingiti cha chini ya miaka 40: saratani zilizopewa "huenda si saratani" au zisizopatikana
metric-benign-likely-benign-under-40 = Kwa kizingiti cha chini ya miaka 40: hali zisizo saratani zilizopewa "huenda si saratani"
metric-normal-no-lesion-found = Picha za kawaida ambazo lesion haikuonekana
metric-normal-suspicious = Picha za kawaida zilizopewa "saratani inashukiwa"
metric-calibration-error = Kosa la urekebishaji (calibration)
metric-dice = Mwingiliano na mpaka uliochorwa (Dice)
metric-proposed = Uvimbe uliomo katika maeneo yaliyopendekezwa
metric-refused = Picha zilizokataliwa
metric-rows-refused = Safu zilizokataliwa

## Model files

model-bad-signature = Hili si faili la modeli ya Agatha.
model-damaged = Faili hili la modeli limeharibika au halijakamilika.
model-newer-format = Faili hili la modeli lina umbizo { $format }, na toleo hili la Agatha husoma hadi umbizo { $known }. Sasisha Agatha.
model-other-encoder = Modeli hii ilifunzwa kwa kisimbaji ambacho toleo hili la Agatha halina.

## Filter names

filter-grey = Kwa kijivu
filter-polarity = Kwenye mandharinyuma meusi
filter-levels = Utofautishaji umeongezwa
filter-stain = Rangi ya slaidi imesawazishwa
filter-sigmoid = Utofautishaji wa sigmoid
filter-despeckle = Madoa yamepunguzwa
filter-median = Kichujio cha mediani
filter-mean-median = Kichujio cha wastani na mediani
filter-wiener = Kichujio cha Wiener
filter-diffusion = Msambao wa anisotropic
filter-clahe = Utofautishaji wa kieneo (CLAHE)
filter-swvd = Safuwima za pamoja zimeondolewa (SWVD)

## Lessons

lesson-scores-parse-failed = Alama za somo haziwezi kusomwa ({ $cause }).

## Captions of intermediate images

intermediate-image = Picha
intermediate-global-view = Mwonekano wa jumla
intermediate-crop = Mtazamo { $number }
intermediate-view = Mtazamo { $number }, mwonekano { $view }
intermediate-small-patches = Vipande vidogo vilivyopita mchujo
intermediate-large-patches = Vipande vikubwa
intermediate-patch = Kipande cha kwanza
intermediate-k-means = Viwango vya kijivu, kwa k-means
intermediate-c-means = Kiwango cha kuwa sehemu ya lesion, kwa fuzzy c-means
intermediate-level-set = Mpaka kwa level-set
intermediate-activation = Mahali mtandao unapoitikia
intermediate-se-activation = Mahali mtandao wenye malango unapoitikia

## Recipe validation

recipe-one-view = kitoaji hiki huchukua mwonekano mmoja, kwa hiyo kila kipengele cha looks lazima kiwe na tiles = 0 na turns = 1
recipe-backbone = extractor.backbone lazima iwe resnet18, resnet50, inception-v4 au squeezenet
recipe-tracer-with-extractor = { "[" }tracer] husoma tokeni za kisimbaji cha pamoja kwa looks.0, kwa hiyo haiwezi kuunganishwa na [extractor] wala na uboreshaji wa looks
recipe-fine-tuning-backbone = extractor.fine_tuning inahitaji extractor.backbone iwe resnet18, resnet50 au squeezenet
recipe-normal-boxes = normal_boxes inahitaji region = "box", bila finder, tracer wala network
recipe-look-choices = tuning.space."{ $name }" lazima iwe chaguo, na inaweza kutoa looks zisizozidi { $max } kwa jumla, kwa kuwa kila moja husimbwa kabla ya uboreshaji
recipe-unknown = { $name } si resipi iliyojengewa ndani ({ $known }) wala si faili.
recipe-parse-failed = Hii si resipi: { $cause }
recipe-out-of-range = { $name } lazima iwe ndani ya { $low }..={ $high }, imepokelewa { $value }
recipe-blocks = { $name } lazima iwe na moja au zaidi kati ya { $known }, imepokelewa { $value }
recipe-size = { $name } lazima iwe kigawe cha ukubwa wa kipande { $patch }, imepokelewa { $size }
recipe-network-size = network.size lazima iwe kigawe cha { $multiple }, imepokelewa { $size }
recipe-even-window = ukubwa wa dirisha la kichujio lazima uwe namba witiri, imepokelewa { $side }
recipe-untunable = tuning.space haiwezi kuboresha "{ $name }": funguo zinazoweza kuboreshwa ni { $known }
recipe-table = resipi yenye task = "table" haiwezi kuweka region, looks, overview_vote, extractor, finder wala tracer
recipe-needs-finder = region = "lesion" inahitaji [finder] au [network]
recipe-network-in-page = Resipi yenye [network] huchukua muda mrefu mno kufunzwa kwenye ukurasa. Tumia amri ya agatha, au ondoa [network].
recipe-network-conflict = { "[" }network] haiwezi kuunganishwa na [tracer] wala [extractor]
recipe-no-lesions = { "[" }finder] na [tracer] zinahitaji region = "lesion" au "box"

## Evaluation errors

evaluation-one-source = Mgawanyo kwa chanzo unahitaji seti mbili za data au zaidi.
evaluation-needs-box = Resipi hii haitoi alama bila kisanduku. Tathmini yake yenye visanduku inaonyesha mara ngapi mapendekezo yake hupatia.
evaluation-no-boxes = Modeli hii husoma lesion iliyowekewa kisanduku, na hakuna hata moja kati ya picha hizi yenye kisanduku wala maski.
evaluation-all-seen = Modeli ilifunzwa kwa picha hizi zote ({ $count }), kwa hiyo haziwezi kuijaribu. Badala yake, tathmini resipi yake.

## Recalibration

recalibration-method = Takwimu zilizorekebishwa upya zinatoka mafungu matano kwa mgonjwa, kila moja likiwa na vizingiti vilivyowekwa bila fungu hilo. Kurekebisha upya hakubadilishi mpangilio wa visa, kwa hiyo AUC hutofautiana kwa sababu tu mafungu yanatofautiana.
recalibration-fewer = Baada ya kurekebishwa upya, modeli inashuku saratani chache zaidi katika data yako: { $after }%, ambapo awali ilikuwa { $before }%.
recalibration-too-few = Kurekebisha upya kunahitaji wagonjwa { $min } wenye hali isiyo saratani na { $min } wenye saratani, na data hii ina { $benign } na { $cancer }.
recalibration-boxes-borrowed = Data ya kliniki haikuwa na visanduku. Kwa hiyo lesion yenye kisanduku hutumia urekebishaji na takwimu za lesion ambazo modeli ilizipata huko.
recalibration-no-cancer = Modeli hii haitoi matokeo ya utambuzi, kwa hiyo haina vizingiti vya kuweka upya.
recalibration-needs-model = Ni modeli pekee inayoweza kurekebishwa upya. Toa faili la modeli, au ongeza --shipped.

## External validation

validation-photographs-unsupported = Ni modeli ya ultrasound inayogundua lesion pekee inayoweza kupimwa kwa picha za kamera.
validation-not-original = Modeli hii tayari imethibitishwa au kurekebishwa upya. Toa modeli iliyoandikwa na train, pamoja na seti zote za data za nje kwa mara moja.
validation-hard-cases = Ni mkusanyo wa visa vigumu, kwa hiyo haukushusha kizingiti cha wagonjwa walio chini ya miaka 40.
validation-tightened = Kwenye { $tested }, { $percent }% ya saratani hazikugunduliwa kwa kizingiti cha "huenda si saratani" cha mafunzo, kwa hiyo kilishushwa kwa kutumia chanzo hicho. Takwimu za matokeo hayo huko zinatoka mafungu matano kwa mgonjwa, na si jaribio kwenye chanzo nje ya mafunzo.

## Class probabilities

classes-probability = { $label } { $percent }%
classes-most-probable = Makundi yenye uwezekano mkubwa zaidi: { $classes }.

## Text output of the command line

summary-all = Zote
summary-heading = { $name }: { $size }, pamoja na wigo wa 95%
summary-source-mean = Wastani wa vyanzo { $count }, pamoja na wigo wa 95%
summary-some-sources = { $line }, idadi ya vyanzo: { $count }
summary-by-class = Kila kundi dhidi ya mengine, kwa kuhesabu kundi lenye uwezekano mkubwa zaidi
summary-untuned = Hivyohivyo, bila uboreshaji
summary-recalibrated = Imerekebishwa upya
summary-average = wastani
summary-confusion-row = { $label }, ilidhaniwa kuwa
summary-excluded-training-samples = Zimeachwa, kwa kuwa modeli ilifunzwa kwazo: { $count }.
summary-by-image = Mafungu haya yamegawanywa kwa picha, kwa hiyo wagonjwa wanajirudia na takwimu zinaonekana bora kuliko uhalisia.
summary-finding = { $file }: { $call } ({ $task }, uwezekano wa saratani { $percent }%)
summary-track = Lesion katika fremu { $first } hadi { $last }: { $call }, inaonekana vizuri zaidi katika fremu ya { $frame }.
summary-lesion = Lesion kwenye { $bounds }: { $call }. { $measures }
summary-case = Kisa: { $call }. Picha zinazoshukiwa kati ya zilizosomwa: { $suspicious } kati ya { $read }. Zisizosomwa: { $unread }.
summary-no-call = hakuna matokeo ya utambuzi
summary-several-patients = --case na --lesion zinahitaji picha za mgonjwa mmoja, lakini manifesti au tagi za DICOM zinataja wagonjwa { $count }. Toa picha za kila mgonjwa peke yake.

## Input paths

input-missing = Hakuna faili wala folda kama hiyo.
input-unreadable = Hii haiwezi kufunguliwa ({ $cause }).
input-empty-directory = Folda hii haina mafaili.

## CSV parsing

csv-not-utf8 = Hili si jedwali la maandishi ya UTF-8. Lihifadhi kama "CSV UTF-8".
csv-open-quote = Mstari wa { $line } unafungua alama ya nukuu isiyofungwa. Ifunge au iondoe.
csv-duplicate-column = Mstari wa { $line } una safuwima mbili zenye jina "{ $column }". Badilisha jina la moja au iondoe.
csv-extra-cells = Mstari wa { $line } una seli nyingi kuliko kichwa ({ $columns }), na unaishia na "{ $value }". Ipe kila safuwima jina, na uweke alama za nukuu kwenye thamani yenye kitenganishi.
csv-ambiguous-number = Mstari wa { $line }: "{ $value }" chini ya "{ $column }" inaweza kuwa maelfu au desimali. Iandike bila alama ya maelfu, na kwa idadi ya nafasi za desimali isiyo tatu.
csv-not-a-number = Mstari wa { $line }: "{ $value }" chini ya "{ $column }" si namba. Iandike kama 1250 au 12.5.
csv-rounded-id = Mstari wa { $line }: lahajedwali limekadiria kitambulisho cha mgonjwa kuwa "{ $value }", kwa hiyo wagonjwa hawawezi kutofautishwa. Hamisha vitambulisho tena kutoka nakala ya asili, safuwima yake ikiwa katika umbizo la maandishi.
csv-no-rows = Kuna kichwa lakini hakuna safu.
csv-no-label = Mstari wa { $line } hauna lebo.
csv-no-patient = Mstari wa { $line } hauna mgonjwa, ingawa mistari mingine inaye. Ujaze, ili mgonjwa yeyote asitumike katika mafunzo na pia majaribio.

## Tables of numbers

table-row = mstari wa { $line }
table-no-label = Hakuna safuwima yenye jina "label", "class", "diagnosis" au "target". Jedwali la namba linahitaji moja, na manifesti inahitaji moja pamoja na safuwima yenye jina "file".
table-no-numbers = Hakuna safuwima yenye namba za kujifunzia, wala yenye jina "file".
table-no-column = Jedwali halina safuwima ya namba yenye jina "{ $column }".
table-duplicate-column = Jedwali lina safuwima mbili zenye jina "{ $column }". Badilisha jina la moja au iondoe.
table-missing-value = Mstari wa { $line } hauna thamani chini ya "{ $column }". Ijaze, au ondoa safu au safuwima hiyo.
table-unused-columns = Safuwima hizi hazitumiki katika mafunzo, kwa kuwa zina maandishi, vitambulisho au lebo nyingine: { $columns }.
table-too-large = Jedwali linaweza kuwa na hadi safu { $rows } na safuwima { $columns }, na hili lina zaidi.

## Manifests

manifest-no-column = Manifesti haina safuwima yenye jina "{ $column }". Kichwa chake kinapaswa kuwa kama file,label,patient,x,y,width,height.
manifest-no-file = Mstari wa { $line } hautaji faili lolote.
manifest-bad-box = Mstari wa { $line }: "{ $value }" si kisanduku. Toa x, y pamoja na upana na urefu zaidi ya 0, au acha zote nne tupu.
manifest-bad-corners = Mstari wa { $line }: "{ $value }" si kisanduku. Toa pembe ya juu kushoto kisha ya chini kulia, au acha zote nne tupu.
manifest-tiny-box = Mstari wa { $line }: kisanduku "{ $value }" kina upana wa pikseli moja au chini yake. Ikiwa hizi ni sehemu za picha, zinaweza kuwa zimepimwa kutoka pembe ya kisanduku au katikati yake, kwa hiyo zibadilishe kuwa pikseli: x na y za pembe ya juu kushoto, upana na urefu.
manifest-bad-frame = Mstari wa { $line }: "{ $value }" chini ya "frame" si namba ya fremu. Toa namba kamili, ukihesabu kuanzia 1.
manifest-bad-age = Mstari wa { $line }: { $cause } Acha seli tupu ikiwa umri haujulikani.
manifest-unread-annotation = Safuwima "{ $column }" inaonekana kuonyesha lesion kwa namna isiyoweza kusomwa. Toa visanduku kwa pikseli kama x,y,width,height au xmin,ymin,xmax,ymax, au maski chini ya "mask". Ili kufunza kwa picha nzima, ondoa safuwima hiyo.

## Dataset directories

directory-of-masks = Folda "{ $directory }" inaonekana kuwa na maski, ambazo si kundi wala mgonjwa. Ongeza manifest.csv yenye safuwima file,label,patient,mask, au weka kila maski kando ya picha yake, kama a_mask.png kando ya a.png.
directory-no-classes = Folda hii haina manifest.csv wala picha katika folda ya kila kundi. Lebo katika mafaili ya COCO, YOLO au Excel haziwezi kusomwa, kwa hiyo ziweke katika manifest.csv.
directory-unmatched-mask = "{ $file }" lina jina kama la maski, lakini hakuna picha kando yake yenye jina linalolingana.
directory-skipped-files = Mafaili yaliyorukwa, kwa kuwa ni hati au hayamo katika folda ya kundi lolote: { $count }.
directory-not-mias = Hakuna mstari unaofanana na ule wa mini-MIAS, "mdb001 G CIRC B 535 425 197".

## Tuning settings

tuning-unknown-tuner = Hakuna kiboreshaji kama hicho ({ $cause }).
tuning-invalid-range = tuning.space."{ $name }" inahitaji masafa yenye low <= high (na low > 0 kwa log), au angalau chaguo moja
tuning-unknown-path = tuning.space inataja "{ $name }", lakini resipi haina ufunguo huo

## File access

file-error = { $file }: { $cause }
file-write-failed = Faili hili haliwezi kuandikwa ({ $cause }).
file-is-input = Faili hili ni mojawapo ya mafaili yanayosomwa na amri hii, na lingeandikwa juu yake. Chagua jina lingine la faili la matokeo.
file-cache-write-failed = Baadhi ya sifa hazihifadhiwi kwenye kache, na kazi inaendelea. { $cause }
file-stdout-failed = Matokeo hayawezi kuandikwa ({ $cause }).

## agatha serve

serve-no-site = Hii si tovuti ya Agatha. Toa folda yenye index.html na service-worker.js.
serve-failed = Porti { $port } haiwezi kutumika ({ $cause }). Ikiwa Agatha tayari inaendeshwa, tumia hiyo. La sivyo, chagua porti nyingine kwa --port.
serve-ready = Agatha iko kwenye http://localhost:{ $port }/ kwa kompyuta hii pekee. Bonyeza Ctrl+C kusimamisha.

## Dataset construction

dataset-unusable =
    Safu zisizoweza kutumika: { $count }. Zirekebishe au ziondoe:
    { $first }
dataset-unusable-above = Safu zisizoweza kutumika: { $count }. Zirekebishe au ziondoe. Za kwanza zimeorodheshwa hapo juu.
dataset-needs-frame = Faili hili lina fremu { $count }, na seti ya data haisemi lebo ni ya ipi. Itaje katika safuwima "frame" ya manifesti, ukihesabu kuanzia 1, au hamisha fremu hiyo kama picha.
dataset-mask-as-image = Hii inaonekana kama maski au picha tupu, si skani. Iondoe, itaje chini ya safuwima "mask" ya manifesti, au ipe jina kama a_mask.png kando ya a.png.
dataset-unknown-label = Lebo ni "{ $label }", na modeli hii inajua { $known }. Badilisha lebo, au taja ni lebo zipi ni saratani.
dataset-no-such-label = "{ $label }" imetajwa kuwa saratani, lakini lebo zilizosomwa ni: { $known }.
dataset-many-classes = Kuna lebo { $count }, kuanzia { $first }, na kikomo ni { $max }. Kila folda ndani ya seti ya data inapaswa kuwa kundi, si mgonjwa. Kwa mpangilio mwingine wowote, ongeza manifest.csv.
dataset-mixed = Picha na majedwali ya namba haviwezi kutumika pamoja katika mafunzo.
dataset-needs-table = Hii ni kwa ajili ya jedwali la namba, na hizi ni picha.
dataset-needs-images = Modeli hii ni ya picha, na hili ni jedwali la namba.
dataset-excluded-by-user = Uliiacha hii nje.
dataset-mask-size = Maski yake haina ukubwa uleule.

## Training errors

fit-diverged = Kiainishaji hakikufikia suluhisho kwa data hii. Punguza classifier.rate, au ongeza classifier.ridge.
fit-one-class = Mafunzo yanahitaji makundi mawili au zaidi.
fit-no-boxes = Resipi hii husoma lesion, na hakuna picha ya "{ $label }" yenye kisanduku wala maski. Viongeze, au funza kwa picha nzima.
fit-too-few = Wagonjwa ni wachache mno kwa mafunzo na majaribio: { $patients } wenye lebo "{ $label }", ambapo wanahitajika { $min }. Kagua tahajia yake, ongeza wagonjwa, au iache.

## Progress stages

progress-downloading = Inapakua { $name }
progress-opening = Inafungua picha
progress-encoding = Inasimba picha
progress-running = Inafunza na kujaribu

## Dataset audit

audit-any-task = Picha zinaonekana kuwa za aina ya "{ $task }". Ikiwa sivyo, weka kazi yake katika resipi na uondoe any_task.
audit-unlabelled = Zisizo na lebo: { $count }. Autoencoder hujifunza kuziunda upya, isipokuwa pale mgonjwa wake anapojaribiwa.
audit-unlabelled-unused = Zisizo na lebo, na hazitumiki: { $count }. Ni kiainishaji "dhdae" pekee kinachojifunza kwazo.
audit-duplicates = Vikundi vya nakala, kila kimoja kikiwekwa upande mmoja wa kila mgawanyo: { $count }
audit-conflicts = Vikundi vinavyoipa lesion moja lebo tofauti, vilivyoachwa hadi uvirekebishe: { $count }
audit-shared-ids = Vitambulisho vya wagonjwa vilivyo katika zaidi ya seti moja ya data: { $count }. Kila kimoja huhesabiwa kama mgonjwa tofauti katika kila seti, ingawa mafungu kwa mgonjwa huviweka pamoja. Ikiwa ni watu walewale, waorodheshe katika seti moja.
audit-excluded = Picha zilizokataliwa kwa sababu ya tagi zake za DICOM, na hazikutumika katika mafunzo: { $count }, kuanzia { $file }. { $reason }
audit-outlier = { $source }, { $row }: { $value } chini ya "{ $column }" iko mbali sana na thamani nyingine za safuwima hiyo. Ikague. Katika mafunzo huhesabiwa kama thamani ya kawaida iliyo karibu zaidi.
audit-more-outliers = Seli nyingine zilizo mbali sana na thamani za safuwima zake: { $count }.
audit-columns = Hujifunza kutoka safuwima hizi (jumla { $count }): { $first }.
audit-unspecified-classes = Haijulikani ni zipi kati ya lebo hizi ni saratani, kwa hiyo modeli hulipa kila kundi uwezekano na haitoi matokeo ya utambuzi. Taja ni zipi, ili kuyapata.

## Experiment reports

report-by-image = Picha mpya za wagonjwa waliokuwa katika mafunzo
report-by-source = Vyanzo nje ya mafunzo
report-user-data = Data yako
report-fold = Fungu la { $number }
report-final-fit = Modeli ya mwisho
report-selected-count = zilizochaguliwa: { $count }
report-tuned-settings = Mipangilio iliyoboreshwa ya modeli ya mwisho: { $settings }.
report-tuning-gain = Bila uboreshaji, AUC ni { $before }; baada ya uboreshaji, ni { $after }. Tofauti, { $gain }, { $significance }.
report-gain-significant = ni ongezeko linalozidi mabadiliko ya kibahati
report-loss-significant = ni upungufu unaozidi mabadiliko ya kibahati, kwa hiyo tumia resipi bila uboreshaji
report-gain-insignificant = iko ndani ya mabadiliko ya kibahati

## Experiment warnings

warning-chance = Matokeo haya si bora kuliko kubahatisha.
warning-missed = { $percent }% ya saratani zilipewa "huenda si saratani" au hazikupatikana, ambayo ni zaidi ya 5% inayoruhusiwa.
warning-too-few = Data ni chache mno kutegemea takwimu hizi: idadi ya wagonjwa wa "{ $label }" ni { $patients }, na kila kundi linapaswa kuwa na { $recommended }.
warning-refused = { $percent }% ya hizi zingekataliwa kwa kutofanana na data ya mafunzo. Hakikisha resipi au modeli ni ya aina hii ya data.
warning-conflicting = Nakala zenye lebo zinazokinzana, ambazo hazitumiki katika mafunzo wala majaribio: { $count }.
warning-excluded = Picha zilizoondolewa na tagi zake za DICOM, ambazo huhesabiwa kuwa zimekataliwa na hazina alama: { $count }.
warning-unboxed = Lesion zisizo na kisanduku, ambazo hazimo katika takwimu yoyote: { $count }.
warning-unusable = Safu ambazo hazikuweza kutumika au ulizoziacha, ambazo hazimo katika takwimu yoyote: { $count }.
