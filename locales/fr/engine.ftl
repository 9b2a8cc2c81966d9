### Messages of the Rust engine, in French.
### This translation is model-written and has not been clinically reviewed.

verbatim = { $text }

## Image decoding errors

image-empty = Ce fichier est vide.
image-unknown-format = Ce n’est pas une image lisible. Utilisez DICOM, PNG, JPEG, TIFF, BMP, WebP ou PGM, ou une vidéo en MP4, MOV, WebM ou AVI.
image-other-format = Ce fichier est au format { $format }, qui ne peut pas être lu. Exportez l’image en DICOM ou en PNG.
image-video = Ce fichier est une vidéo, qui ne peut pas être lue ici. Exportez la trame en DICOM ou en PNG.
image-zip = Ceci est un zip ou un document bureautique, pas une image. Décompressez-le et utilisez les images qu’il contient.
image-truncated = Ce fichier { $format } est tronqué : il manque une partie de l’image. Copiez-le ou exportez-le de nouveau.
image-damaged = Ce fichier { $format } est endommagé ({ $cause }). Copiez-le ou exportez-le de nouveau.
image-unsupported = Ce fichier { $format } utilise un élément impossible à afficher : { $feature }. Exportez-le sans compression ou en PNG.
image-no-area = Cette image déclare une largeur ou une hauteur de 0.
image-no-frame = La trame { $frame } n’existe pas : ce fichier en compte { $frames }.
image-no-image = Ce fichier DICOM ne contient pas d’image.
image-report = Ce fichier DICOM est un compte rendu structuré et ne contient pas d’image.
image-directory = Ce fichier DICOM est l’index d’un disque (DICOMDIR) et ne contient pas d’image. Utilisez le dossier où il se trouve.
image-encoding = { $syntax }, { $colours }, { $bits } bits

## Formats that the browser or ffmpeg decodes

codec-still = Cette image est au format { $format }, qui ne peut pas être décodé ici. Enregistrez-la en JPEG. Sur un iPhone, choisissez « Le plus compatible » dans Appareil photo, Formats.
codec-video = Ce clip nécessite un décodeur { $codec }, absent ici. Ouvrez-le dans une version récente de Chrome, Edge ou Safari, ou exportez-le en MP4 avec H.264.
codec-no-ffmpeg = La lecture d’une vidéo nécessite ffmpeg dans le PATH, et il n’a pas démarré ({ $cause }).
codec-ffmpeg-failed = ffmpeg n’a pas pu décoder ce clip. Il lui manque le codec, il est antérieur à la version 5.1, ou le fichier est endommagé.

## Values of $cause in image-damaged

damage-compressed = ses pixels compressés ne se décodent pas
damage-tag = sa balise { $tag } est absente ou a une valeur impossible
damage-table = une table de correspondance ou une palette est incomplète
damage-sequence = une séquence de balises est mal formée
damage-frames = ses données de pixels ne se divisent pas selon le nombre de trames déclaré : { $frames }
damage-size = ses balises et ses pixels compressés n’indiquent pas la même taille

## Values of $feature in image-unsupported

feature-animation = une animation
feature-arithmetic = le codage JPEG arithmétique
feature-hierarchical = le codage JPEG hiérarchique
feature-deep-jpeg = un JPEG avec perte sur { $bits } bits, progressif ou en couleur
feature-ls-extension = une table de correspondance ou une transformation JPEG-LS
feature-interlacing = des champs entrelacés
feature-subsampling = des composantes sous-échantillonnées
feature-tiled-planes = des plans de couleur séparés dans des tuiles qui dépassent de l’image
feature-syntax = la syntaxe de transfert { $name }
feature-colours = le modèle de couleur { $name }
feature-channels = { $name } avec { $channels } échantillons par pixel
feature-depth = des échantillons de ce type sur { $bits } bits
feature-floats = des pixels en virgule flottante
feature-window = la fonction de fenêtrage { $name }

## Values of $technique in rejection-technique

technique-doppler = un Doppler
technique-elastography = une élastographie ou une autre caractérisation tissulaire
technique-m-mode = un mode TM
technique-volume-rendering = un rendu 3D
technique-tomosynthesis = une tomosynthèse
technique-contrast-enhanced = une angiomammographie
technique-spot-compression = un cliché en compression localisée
technique-magnification = un cliché en agrandissement
technique-biopsy = un cliché pris pendant ou après une biopsie
technique-specimen = une pièce de prélèvement

## Input limits

limit-file = Ce fichier fait { $size } Mo, et la limite est de { $limit } Mo.
limit-files = Il y a ici plus de { $limit } fichiers, ce qui est la limite. Répartissez-les en lots plus petits.
limit-zip = Ce zip fait { $size } Mo une fois décompressé, et la limite est de { $limit } Mo.
limit-pixels = Cette image fait { $width } sur { $height } pixels, et la limite est de { $limit } mégapixels.
limit-memory = Le décodage de cette image demanderait plus de mémoire que la limite ne le permet.
limit-frames = Ce fichier compte plus de { $limit } trames, ce qui est la limite.
limit-video-duration = Ce clip dure plus de { $limit } minutes, ce qui est la limite. Ne gardez que la partie qui montre la lésion.
limit-video-pixels = Ce clip fait { $width } sur { $height } pixels, et la limite est de 4096 sur 2304. Exportez-le en plus petit.
limit-inflated = Ce fichier décompressé dépasse { $limit } Mo, ce qui est la limite.
limit-panes = Ce fichier DICOM compte plus de { $limit } régions échographiques, ce qui est la limite.
limit-nesting = Ce fichier DICOM imbrique des séquences sur plus de { $limit } niveaux, ce qui est la limite.
limit-elements = Ce fichier DICOM compte plus de { $limit } balises au même endroit, ce qui est la limite.

## Zip archives

zip-damaged = Ce zip est endommagé ou tronqué ({ $cause }).
zip-empty = Ce zip ne contient aucun fichier.
zip-same-names = Ce zip contient deux fichiers de même nom. Décompressez-le d’abord pour n’en perdre aucun.
zip-password = Ce fichier est protégé par un mot de passe. Décompressez d’abord le zip.
zip-method = Ce fichier est compressé par une méthode illisible ({ $method }). Décompressez d’abord le zip.
zip-wrong-size = Une fois décompressé, ce fichier n’a pas la taille que déclare son zip.

## agatha inspect

inspect-filter = Ce n’est pas un filtre : { $cause }
inspect-format = Format      { $format }
inspect-encoding = Codage      { $encoding }
inspect-size = Taille      { $width } x { $height } pixels
inspect-frame = Trame       { $frame } sur { $frames }
inspect-spacing = Pixel       { $x_spacing } x { $y_spacing } mm
inspect-modality = Modalité    { $modality }
inspect-examined = Examiné     { $examined }
inspect-left = Côté        gauche
inspect-right = Côté        droit
inspect-transducer = Sonde       { $transducer }
inspect-tissue = Tissu       { $width } x { $height } pixels à { $x }, { $y }
inspect-technique = Technique   { $technique }
inspect-unprocessed = Usage       données brutes du détecteur, pour traitement
inspect-identity = Identité    balises identifiantes, non affichées : { $count }
inspect-save-failed = L’image ne peut pas être enregistrée ici ({ $cause }).

## Backbone weights

weights-checksum = Les poids de { $name } ne sont pas le fichier attendu (leur SHA-256 est { $found }).
weights-damaged = Les poids de l’encodeur sont illisibles ({ $cause }).
weights-download = Les poids de { $name } n’ont pas pu être téléchargés depuis { $url } ({ $cause }). Pour travailler hors ligne, copiez ce fichier vers { $path }.

## Network runtime

runtime-failed = L’encodeur a échoué ({ $cause }).
runtime-invalid-output = La sortie de l’encodeur n’a pas la bonne longueur ou contient des valeurs non finies.
runtime-cpu-self-test = Cet appareil a donné des nombres faux à l’autotest d’Agatha : aucune image ne reçoit donc de score. Mettez à jour le navigateur ou utilisez-en un autre. Si cela ne suffit pas, effacez les fichiers stockés d’Agatha et rechargez-la.
runtime-gpu-self-test = Le processeur graphique a donné des nombres faux à son autotest.

## Values of $purpose: each task's intended input

purpose-ultrasound = échographie mammaire en mode B
purpose-mammography = masses sur une mammographie entière
purpose-histology = coupes H&E de tumeurs du sein
purpose-idc = patchs H&E de 50 pixels de tissu mammaire à faible grossissement
purpose-table = lignes de nombres semblables à celles de son entraînement

## Reasons why an input gets no score

rejection-outlier-row = Cette ligne est très éloignée de celles dont le modèle a appris : un score n’aurait aucun sens. Vérifiez ses unités.
rejection-blank = Cette image est vide, ou presque.
rejection-too-small = Cette image est trop petite pour être lue. S’il s’agit d’un patch histologique de 50 pixels, choisissez la tâche IDC.
rejection-colour-overlay = Cette image comporte une superposition en couleur, comme un flux Doppler. Utilisez l’image simple en niveaux de gris.
rejection-sector-field = Cette image s’ouvre en éventail, comme celles d’une sonde convexe ou sectorielle. L’échographie mammaire utilise une sonde linéaire.
rejection-eyepiece = Ceci ressemble à une photographie prise à travers un oculaire, avec un champ rond. Les scores de ces images sont faux. Utilisez une image de caméra de microscope ou de scanner de lames.
rejection-blurred = Cette image est trop floue pour être lue. Utilisez l’originale ou une image plus nette.
rejection-glare = Un reflet masque une partie du cliché sur cette photographie.
rejection-no-layers = Cette photographie ne montre pas les couches d’une échographie mammaire, seul type d’image lu à partir de photographies.
rejection-retake = Reprenez-la de près, de face et sans flash. Mettez l’écran à l’ombre, gardez le téléphone immobile et touchez le cliché pour faire la mise au point.
rejection-mark-area = S’il s’agit d’une capture ou d’une photographie d’écran, marquez les coins du cliché.
rejection-unstained = Cette image n’a pas les couleurs d’une coupe H&E.
rejection-out-of-distribution = Cette image ne ressemble pas à celles dont Agatha a appris : un score n’aurait aucun sens. Agatha lit : { $purposes }.
rejection-modality = Ce fichier indique qu’il provient d’un autre type d’examen ({ $modality }).
rejection-other-task = Ce fichier indique que sa modalité est { $modality }, ce qui exclut de le lire comme « { $purpose } ». Vérifiez que c’est le bon fichier.
rejection-technique = Ce fichier indique qu’il montre { $technique }. Utilisez une image simple en mode B ou une mammographie standard.
rejection-unprocessed = Ce fichier contient des données brutes du détecteur. Utilisez l’image destinée à la présentation.
rejection-organ = Ce fichier indique qu’il montre une autre partie du corps que le sein. Si c’est une erreur, confirmez qu’il montre un sein.
rejection-organ-overridden = Le fichier indique une autre partie du corps. Il a été lu parce que vous avez confirmé qu’il montre un sein.
rejection-probe = Ce fichier indique qu’il provient d’une sonde convexe, sectorielle ou endocavitaire. L’échographie mammaire utilise une sonde linéaire.
rejection-no-model = Il n’y a ici aucun modèle pour cette tâche.

## The user's box

box-invalid = Un cadre se compose de quatre nombres, X,Y,W,H, avec W et H supérieurs à 0.
box-outside = Le cadre est en dehors de l’image.
box-too-small = Le cadre est trop petit : chaque côté doit faire au moins { $min } pixels.
box-no-tissue = Le cadre est sur le fond, pas sur du tissu. Tracez-le autour de la lésion.
box-required = Tracez un cadre autour de la masse, ou choisissez une région proposée. Les propositions manquent souvent la masse, et les calcifications ne sont pas recherchées.
box-required-no-detector = Tracez un cadre autour de la lésion. Ce modèle ne la recherche pas.

## The scan area and the scale

area-invalid = Une zone s’écrit X,Y,W,H, ou par quatre coins dans le sens horaire depuis le coin supérieur gauche, sans coin rentrant.
area-outside = La zone est en dehors de l’image.
area-box-outside = Le cadre est en dehors de la zone du cliché.
scale-syntax = Une échelle se compose de cinq nombres, X1,Y1,X2,Y2,MM : deux points et les millimètres qui les séparent.
scale-invalid = Les deux points d’une échelle doivent être distants d’au moins { $pixels } pixels, et de 1 à { $millimetres } mm.
picture-photograph = Cette lecture vient d’une photographie d’écran, moins fiable que l’image exportée. Elle n’est jamais classée « probablement bénin ». Seule la zone du cliché a été lue.
picture-part = Seule la zone marquée a été lue. Le reste de l’image peut montrer un cancer.

## Lesion detection

detection-doubtful = Agatha n’est pas sûre d’avoir délimité une lésion. Si vous en voyez une, tracez un cadre autour.
detection-none = Agatha n’a détecté aucune lésion, ce qui ne signifie pas qu’il n’y a pas de cancer. Si vous voyez une lésion, tracez un cadre autour.
detection-none-suspicious = Agatha n’a pas pu délimiter de lésion, mais l’image dans son ensemble est suspecte. Si vous voyez une lésion, tracez un cadre autour.

## Tiled images

tiles-too-many = Cette image donnerait { $tiles } tuiles de { $side } pixels, et la limite est de { $max }. Recadrez-la sur la zone d’intérêt.
tiles-one-patch = Ce modèle lit un seul patch de { $side } pixels à la fois. Recadrez l’image sur un patch.
tiles-summary = Tuiles suspectes : { $suspicious } sur { $read }. Tuiles illisibles : { $unread }. Certaines tuiles sont suspectes par hasard : le résultat est donc le pire qu’atteint un tiers des tuiles, ou un bloc de 3 sur 3.

## Results that combine panes, frames, lesions or images

aggregate-panes = Les { $count } volets ont tous été lus, et le pire détermine le résultat.
aggregate-panes-unread = Volets non lus : { $unread } sur { $count }. Ils peuvent montrer un cancer.
aggregate-needs-pane = Cet écran compte { $count } volets, et l’étiquette peut concerner n’importe lequel. Indiquez un cadre autour de la lésion.
aggregate-mark-pane = Marquez la zone d’un volet petit ou sombre pour qu’il soit lu.
aggregate-remove-box = Retirez le cadre pour que tous les volets soient lus.
aggregate-lesions-outside-box = Lésions possibles hors de votre cadre, non lues : { $count }. Retirez le cadre pour qu’elles soient lues.
aggregate-lesions-unread = Autres lésions possibles, non lues : { $count }. Tracez un cadre autour de toute lésion qui vous inquiète.
aggregate-one-frame = Ceci ne concerne que la trame { $frame } sur { $count }. Les autres trames n’ont pas été lues.
aggregate-frames = Voici la trame { $frame } sur { $count }, la pire des trames lues ({ $read }). Trames suspectes : { $suspicious }.
aggregate-isolated-frame = Les trames voisines d’une trame suspecte ne sont pas suspectes : examinez donc cette trame vous-même.
aggregate-clip = Voici la trame { $frame } sur { $count }. Trames où des lésions ont été recherchées : { $scanned }. Trames lues entièrement : { $read }. Les autres peuvent montrer un cancer.
aggregate-fleeting-lesion = Un élément paraît suspect sur cette trame, mais il est discret ou bref pour un clip de cette durée. Examinez-le vous-même.
aggregate-frames-unread = Trames non lues : { $unread }. Elles peuvent montrer un cancer.
aggregate-views = La pire image détermine ce résultat. Plus il y a d’images, plus il y a de fausses alertes, et les chiffres pour une image seule n’en tiennent pas compte.
aggregate-lesion-views = Ce résultat est suspect lorsqu’au moins la moitié des vues le sont. Examinez tout de même chaque vue suspecte. Les chiffres pour une image seule ne s’appliquent pas à ce résultat.
aggregate-fields = Ce résultat est suspect lorsqu’au moins la moitié des champs le sont. Examinez tout de même chaque champ suspect. Les chiffres pour un champ seul ne s’appliquent pas à ce résultat.

## The patient's age

age-invalid = L’âge doit être un nombre d’années de { $min } à { $max }, ce qui n’est pas le cas de « { $value } ».
age-adjusted = La probabilité est ajustée pour un âge de { $age } ans.
age-raised-call = L’âge de la patiente a relevé le niveau de suspicion de ce résultat.
age-under-40 = Ce résultat utilise le seuil des patientes de moins de 40 ans, car l’âge est de { $age } ans. Il ne s’applique pas s’il existe le moindre signe d’alerte.
age-several-patients = Attention : --age est l’âge d’une seule patiente, et le manifeste ou les balises DICOM en désignent { $count }. Indiquez l’âge de chacune dans la colonne "age" d’un manifeste.

## Lesion measurements

measurement-mm = Environ { $width } mm de largeur et { $depth } mm de profondeur, { $longest } mm de grand axe.
measurement-pixels = Environ { $width } pixels de largeur et { $depth } de profondeur (le fichier ne donne pas d’échelle).
measurement-box-mm = Le cadre qui l’entoure mesure { $width } sur { $height } mm.
measurement-box-pixels = Le cadre qui l’entoure mesure { $width } sur { $height } pixels (le fichier ne donne pas d’échelle).
measurement-taller = Plus haute que large (rapport profondeur/largeur { $ratio }).
measurement-equal = À peu près aussi haute que large (rapport profondeur/largeur { $ratio }).
measurement-wider = Plus large que haute (rapport profondeur/largeur { $ratio }).
measurement-round = Contour rond.
measurement-oval = Contour ovale.
measurement-irregular = Contour irrégulier.

## BI-RADS descriptors

descriptor-shape = Forme
descriptor-orientation = Orientation
descriptor-margin = Contours
descriptor-echo-pattern = Échostructure
descriptor-posterior-features = Signes acoustiques postérieurs
descriptor-term = { $descriptor } : { $term }.
descriptor-summary = Descripteurs suggérés, et non une catégorie BI-RADS : { $descriptors }
descriptor-complex-mass = Une lésion pourrait être une masse complexe kystique et solide : le résultat ne peut donc pas être « probablement bénin ». Cette alerte est souvent fausse. Recherchez des composantes kystiques et solides.
term-oval-or-round = ovale ou ronde
term-irregular = irrégulière
term-parallel = parallèle
term-not-parallel = non parallèle
term-circumscribed = circonscrits
term-not-circumscribed = non circonscrits
term-anechoic = anéchogène
term-hypoechoic = hypoéchogène
term-isoechoic = isoéchogène
term-hyperechoic = hyperéchogène
term-heterogeneous = hétérogène
term-complex-cystic-and-solid = complexe kystique et solide
term-no-posterior-features = aucun
term-enhancement = renforcement
term-shadowing = atténuation
term-combined-pattern = aspect combiné
card-descriptors = Descripteurs suggérés chez des patientes hors entraînement
card-kappa = { $descriptor } : kappa sur { $patients } patientes
card-kappa-not-shown = { $descriptor } : kappa sur { $patients } patientes (trop faible, non affiché)
card-complex-masses-flagged = Masses complexes kystiques et solides signalées, sur { $count }
card-other-benign-flagged = Autres lésions bénignes signalées comme complexes
card-descriptors-shown = Un descripteur BI-RADS n’est suggéré que si sa concordance avec les étiquettes des données d’entraînement (kappa de Cohen) atteint au moins { $kappa } chez des patientes hors entraînement. La concordance peut être plus faible dans un autre centre.
card-descriptor-unmeasured = { $descriptor } : descripteur non affiché. Les données d’entraînement ont trop peu d’étiquettes pour mesurer un kappa.
card-complex-mass = Une lésion qu’il signale comme possible masse complexe kystique et solide n’est jamais classée « probablement bénin ». Il peut manquer une telle masse.
card-complex-mass-at-chance = Une lésion qu’il signale comme possible masse complexe kystique et solide n’est jamais classée « probablement bénin ». Lors des tests, ce signalement n’a pas fait nettement mieux que le hasard. Recherchez vous-même des composantes kystiques et solides dans chaque lésion.
card-complex-mass-unmeasured = Il ne peut pas signaler une masse complexe kystique et solide : les données d’entraînement en contiennent trop peu.

## Decisions

decision-suspicious = Suspect
decision-uncertain = Incertain
decision-likely-benign = Probablement bénin
decision-no-lesion-found = Aucune lésion détectée

## The short answer. A headline, a risk, one notice, an action and advice-work-up have under 40 words in all.

answer-risk = Risque estimé de cancer : { $percent } %
answer-unread = Images non lues : { $unread } sur { $count }.
answer-disagreement = Les images sont discordantes.
next-step-at-chance = N’agissez pas d’après ce résultat. Lisez l’image vous-même.
sign-raised-call = Un signe d’alerte a relevé le niveau de suspicion de ce résultat.

## Actions of the referral rule. $deadline is referral-today or referral-within.

referral-biopsy = Adressez pour biopsie { $deadline }.
referral-specialist = Adressez à un spécialiste du sein { $deadline }.
referral-follow-up = Refaites l’imagerie dans { $period }.
referral-review = Cancer non exclu. Revoyez tout l’examen { $deadline }.
referral-pathologist = Faites lire toute la lame par un pathologiste { $deadline }.
referral-today = aujourd’hui
referral-within = sous { $period }
referral-period-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
referral-period-weeks =
    { $count ->
        [one] { $count } semaine
       *[other] { $count } semaines
    }
referral-period-months =
    { $count ->
        [one] { $count } mois
       *[other] { $count } mois
    }

## Errors in a clinic's referral rule. $situation is a call, or referral-warning-sign.

referral-warning-sign = Signe d’alerte
referral-parse-failed = Ce n’est pas une règle d’orientation : { $cause }
referral-needs-referral = « { $situation } » exige une orientation vers un spécialiste ou pour biopsie.
referral-needs-follow-up = « { $situation } » exige au moins une imagerie de contrôle.
referral-days = « { $situation } » exige un nombre de jours de { $min } à { $max }, et en a { $days }.

## Advice beside a result

advice-lesions = lésions
advice-fields = champs
advice-patches = patchs
advice-cases = cas
advice-of-100 = Sur 100 { $unit } hors entraînement ayant ce résultat, il s’agissait d’un cancer { $count } fois (intervalle à 95 % : { $low } à { $high }).
advice-no-predictive-value = Ce résultat combine plusieurs trames ou tuiles. Agatha n’a aucun chiffre mesuré sur la fréquence à laquelle un tel résultat est juste.
advice-no-predictive-value-when-raised = Agatha n’a aucun chiffre mesuré sur la fréquence à laquelle un résultat est juste lorsque l’âge ou un signe d’alerte l’a relevé.
advice-no-predictive-value-for-photograph = Ce modèle n’a pas été mesuré sur des photographies. Les chiffres ci-dessous concernent des images exportées.
advice-at-chance = Ce modèle n’a pas fait mieux que le hasard chez des patientes hors entraînement : sa probabilité n’a donc aucun sens.
advice-training-prevalence = Cela suppose que { $percent } % des { $unit } sont des cancers, comme dans ses données d’entraînement.
advice-user-prevalence = Cela suppose que { $percent } % des { $unit } sont des cancers, comme vous l’avez indiqué.
advice-invalid-prevalence = La proportion de cancers est un pourcentage supérieur à 0 et inférieur à 100.
advice-work-up = Toute masse palpable ou inquiétude clinique impose un bilan, indépendamment du résultat.
advice-interval = { $value } ({ $low } à { $high })
advice-rates = { $cancers } sur 100 cancers et { $benign } sur 100 anomalies bénignes
advice-reliability = Chez { $patients } patientes hors entraînement, il a classé comme suspects { $rates }. { $source_note }
advice-photograph-reliability = Sur des photographies de { $patients } patientes hors entraînement ({ $source }), sans cadre, il a classé comme suspects { $rates }.
advice-worst-source = Pour la pire source extérieure à son entraînement, c’était { $rates }.
advice-single-source = Ces chiffres viennent d’une seule source : attendez-vous à de moins bonnes performances dans un autre hôpital.

## Model cards

card-purpose = Usage prévu : { $purpose }.
card-not-a-device = Agatha est un deuxième avis et un outil pédagogique, pas un dispositif médical homologué.
card-research-only = Réservé à la recherche non commerciale.
card-data = Données
card-metrics = Chiffres
card-limits = Limites
card-value = Valeur (intervalle à 95 %)
card-images = { $images } images de { $patients } patientes
card-rows = { $rows } lignes de { $patients } patientes
card-trained = Entraîné sur { $size }. Patientes atteintes d’un cancer : { $cancers }.
card-trained-on-classes = Entraîné sur { $size }.
card-classes = Ses classes sont : { $labels }.
card-method = Les chiffres sont obtenus en réentraînant toute la recette sans les patientes testées : cinq plis par patiente, avec la graine { $seed }. Les intervalles tiennent compte des images multiples d’une même patiente.
card-recalibrated = Ses probabilités et ses seuils ont ensuite été redéfinis dans un centre. Les chiffres de ce centre sont obtenus en le faisant sans les patientes testées.
card-method-by-source = Les chiffres sont obtenus en réentraînant toute la recette sans la source testée, avec la graine { $seed }. Les intervalles tiennent compte des images multiples d’une même patiente.
card-external = Les chiffres d’une source externe sont ceux de ce modèle final.
card-external-source = Source externe { $source } ({ $size })
card-at-clinic = Dans le centre ({ $size })
card-by-patient = Patientes hors entraînement
card-by-source = Source hors entraînement { $source }
card-photographs = Photographies, { $source } ({ $size })
card-boxed = { $tested }, avec cadre
card-unboxed = { $tested }, sans cadre
card-without-patient = Images sans identifiant de patiente : { $count }. Si deux d’entre elles montrent la même patiente, les chiffres sont optimistes.
card-rows-without-patient = Lignes sans identifiant de patiente : { $count }. Si deux d’entre elles concernent la même patiente, les chiffres sont optimistes.
card-no-call = On n’a pas indiqué à ce modèle quelles classes sont des cancers : il ne rend donc aucun résultat diagnostique et n’exclut rien.
card-likely-benign-boxed-only = Il ne dit « probablement bénin » que d’une lésion que vous avez encadrée.
card-likely-benign-unboxed-only = Il ne dit « probablement bénin » que d’une lésion qu’il a trouvée lui-même.
card-threshold-removed = Les plis réservés au test ne justifient pas de seuil « probablement bénin », lequel doit laisser hors de ce résultat 95 % des cancers d’au moins 60 patientes hors entraînement, et de chaque source hors entraînement. Ces chiffres sont sans ce seuil.
card-never-likely-benign = Ce modèle ne dit jamais « probablement bénin » : ses données ne peuvent pas justifier ce résultat.
card-age-effect = Un âge indiqué ajuste la probabilité et peut relever le niveau de suspicion du résultat. Cet effet a été estimé chez des patientes de { $youngest } à { $oldest } ans, et tout autre âge compte comme le plus proche de ces deux âges. Les chiffres concernent l’image seule, sauf s’ils mentionnent l’âge.
card-under-40 = Pour une patiente dont on sait qu’elle a moins de 40 ans, il dit « probablement bénin » à un seuil plus élevé. Ce seuil n’est pas valable sur les collections de cancers d’aspect bénin. Ses chiffres l’appliquent à des patientes de tout âge.
card-metadata-parse-failed = Ce n’est pas une description de fiche de modèle : { $cause }

## Metric names

metric-estimate = { $value } ({ $low } à { $high })
metric-classes-auc = Chaque classe rangée au-dessus des autres (AUC moyenne)
metric-accuracy = La classe la plus probable était la bonne
metric-auc = Cancers rangés au-dessus des anomalies bénignes (AUC)
metric-auc-without-age = AUC chez les patientes d’âge connu, d’après l’image seule
metric-auc-with-age = AUC chez les patientes d’âge connu, avec l’âge
metric-cancers-suspicious = Cancers classés suspects
metric-cancers-missed = Cancers classés probablement bénins ou non détectés
metric-benign-suspicious = Anomalies bénignes classées suspectes
metric-benign-likely-benign = Anomalies bénignes classées probablement bénignes
metric-cancers-missed-under-40 = Au seuil des moins de 40 ans : cancers classés probablement bénins ou non détectés
metric-benign-likely-benign-under-40 = Au seuil des moins de 40 ans : anomalies bénignes classées probablement bénignes
metric-normal-no-lesion-found = Images normales sans lésion détectée
metric-normal-suspicious = Images normales classées suspectes
metric-calibration-error = Erreur de calibration
metric-dice = Recouvrement avec le contour tracé (Dice)
metric-proposed = Masses figurant parmi les régions proposées
metric-refused = Images refusées
metric-rows-refused = Lignes refusées

## Model files

model-bad-signature = Ce n’est pas un fichier de modèle Agatha.
model-damaged = Ce fichier de modèle est endommagé ou incomplet.
model-newer-format = Ce fichier de modèle est au format { $format }, et cette version d’Agatha lit jusqu’au format { $known }. Mettez Agatha à jour.
model-other-encoder = Ce modèle a été entraîné avec un encodeur absent de cette version d’Agatha.

## Filter names

filter-grey = En niveaux de gris
filter-polarity = Sur fond sombre
filter-levels = Contraste étiré
filter-stain = Coloration normalisée
filter-sigmoid = Contraste sigmoïde
filter-despeckle = Speckle réduit
filter-median = Filtre médian
filter-mean-median = Filtre moyenne-médiane
filter-wiener = Filtre de Wiener
filter-diffusion = Diffusion anisotrope
filter-clahe = Contraste local (CLAHE)
filter-swvd = Colonnes communes retirées (SWVD)

## Lessons

lesson-scores-parse-failed = Les scores de la leçon sont illisibles ({ $cause }).

## Captions of intermediate images

intermediate-image = L’image
intermediate-global-view = Vue d’ensemble
intermediate-crop = Cadrage { $number }
intermediate-view = Cadrage { $number }, vue { $view }
intermediate-small-patches = Petits patchs retenus au tri
intermediate-large-patches = Grands patchs
intermediate-patch = Le premier patch
intermediate-k-means = Niveaux de gris, par k-moyennes
intermediate-c-means = Appartenance à la lésion, par c-moyennes floues
intermediate-level-set = Contour par ensembles de niveaux
intermediate-activation = Où le réseau réagit
intermediate-se-activation = Où le réseau à portes réagit

## Recipe validation

recipe-one-view = cet extracteur ne prend qu’une vue : chaque élément de looks doit donc avoir tiles = 0 et turns = 1
recipe-backbone = extractor.backbone doit être resnet18, resnet50, inception-v4 ou squeezenet
recipe-tracer-with-extractor = { "[" }tracer] lit les jetons de l’encodeur partagé pour looks.0 : il ne peut donc être combiné ni avec [extractor] ni avec l’optimisation de looks
recipe-fine-tuning-backbone = extractor.fine_tuning exige que extractor.backbone soit resnet18, resnet50 ou squeezenet
recipe-normal-boxes = normal_boxes exige region = "box", sans finder, tracer ni network
recipe-look-choices = tuning.space."{ $name }" doit être un choix et peut donner au plus { $max } looks en tout, car chaque candidat est encodé avant l’optimisation
recipe-unknown = { $name } n’est ni une recette intégrée ({ $known }) ni un fichier.
recipe-parse-failed = Ce n’est pas une recette : { $cause }
recipe-out-of-range = { $name } doit être dans { $low }..={ $high }, valeur reçue : { $value }
recipe-blocks = { $name } doit contenir un ou plusieurs éléments parmi { $known }, valeur reçue : { $value }
recipe-size = { $name } doit être un multiple de la taille de patch { $patch }, valeur reçue : { $size }
recipe-network-size = network.size doit être un multiple de { $multiple }, valeur reçue : { $size }
recipe-even-window = la taille de fenêtre d’un filtre doit être impaire, valeur reçue : { $side }
recipe-untunable = tuning.space ne peut pas optimiser "{ $name }" : les clés optimisables sont { $known }
recipe-table = une recette avec task = "table" ne peut pas définir region, looks, overview_vote, extractor, finder ni tracer
recipe-needs-finder = region = "lesion" nécessite un [finder] ou un [network]
recipe-network-in-page = Une recette avec [network] est trop longue à entraîner dans la page. Utilisez la commande agatha, ou retirez [network].
recipe-network-conflict = { "[" }network] ne peut être combiné ni avec [tracer] ni avec [extractor]
recipe-no-lesions = { "[" }finder] et [tracer] nécessitent region = "lesion" ou "box"

## Evaluation errors

evaluation-one-source = Un découpage par source nécessite au moins deux jeux de données.
evaluation-needs-box = Cette recette ne donne aucun score sans cadre. Son évaluation avec cadres indique à quelle fréquence ses propositions sont justes.
evaluation-no-boxes = Ce modèle lit une lésion encadrée, et aucune de ces images n’a de cadre ni de masque.
evaluation-all-seen = Le modèle a été entraîné sur toutes ces images ({ $count }) : elles ne peuvent donc pas le tester. Évaluez plutôt sa recette.

## Recalibration

recalibration-method = Les chiffres recalibrés viennent de cinq plis par patiente, chacun avec des seuils fixés sans lui. La recalibration conserve l’ordre des cas : l’AUC ne diffère donc que parce que les plis diffèrent.
recalibration-fewer = Recalibré, le modèle classe suspects moins de vos cancers : { $after } %, contre { $before } % auparavant.
recalibration-too-few = La recalibration nécessite { $min } patientes avec une anomalie bénigne et { $min } avec un cancer, et ces données en comptent { $benign } et { $cancer }.
recalibration-boxes-borrowed = Les données du centre n’avaient pas de cadres. Une lésion encadrée reprend donc la calibration et les chiffres des lésions que le modèle y a trouvées.
recalibration-no-cancer = Ce modèle ne rend aucun résultat diagnostique : il n’a donc pas de seuils à redéfinir.
recalibration-needs-model = Seul un modèle peut être recalibré. Indiquez un fichier de modèle, ou ajoutez --shipped.

## External validation

validation-photographs-unsupported = Seul un modèle d’échographie qui détecte les lésions peut être mesuré sur des photographies.
validation-not-original = Ce modèle a déjà été validé ou recalibré. Indiquez le modèle produit par train, avec tous les jeux de données externes à la fois.
validation-hard-cases = C’est une collection de cas difficiles : elle n’a donc pas abaissé le seuil des patientes de moins de 40 ans.
validation-tightened = Sur { $tested }, { $percent } % des cancers ont été manqués au seuil « probablement bénin » issu de l’entraînement, qui a donc été abaissé sur cette source. Les chiffres de ce résultat y viennent de cinq plis par patiente, et ne sont pas un test sur une source hors entraînement.

## Class probabilities

classes-probability = { $label } { $percent } %
classes-most-probable = Classes les plus probables : { $classes }.

## Text output of the command line

summary-all = Tout
summary-heading = { $name } : { $size }, avec intervalles à 95 %
summary-source-mean = Moyenne de { $count } sources, avec intervalles à 95 %
summary-some-sources = { $line }, nombre de sources : { $count }
summary-by-class = Chaque classe contre les autres, en comptant la classe la plus probable
summary-untuned = Idem, sans optimisation
summary-recalibrated = Recalibré
summary-average = moyenne
summary-confusion-row = { $label }, pris pour
summary-excluded-training-samples = Exclues, car le modèle a été entraîné dessus : { $count }.
summary-by-image = Ces plis sont découpés par image : des patientes s’y recoupent et les chiffres sont optimistes.
summary-finding = { $file } : { $call } ({ $task }, probabilité de malignité { $percent } %)
summary-track = Lésion sur les trames { $first } à { $last } : { $call }, le mieux visible sur la trame { $frame }.
summary-lesion = Lésion à { $bounds } : { $call }. { $measures }
summary-case = Le cas : { $call }. Images suspectes parmi celles lues : { $suspicious } sur { $read }. Images non lues : { $unread }.
summary-no-call = aucun résultat diagnostique
summary-several-patients = --case et --lesion nécessitent les images d’une seule patiente, et le manifeste ou les balises DICOM en désignent { $count }. Fournissez séparément les images de chaque patiente.

## Input paths

input-missing = Ce fichier ou dossier n’existe pas.
input-unreadable = Ouverture impossible ({ $cause }).
input-empty-directory = Ce dossier ne contient aucun fichier.

## CSV parsing

csv-not-utf8 = Ce n’est pas un tableau en texte UTF-8. Enregistrez-le en "CSV UTF-8".
csv-open-quote = La ligne { $line } ouvre un guillemet jamais refermé. Fermez-le ou retirez-le.
csv-duplicate-column = La ligne { $line } a deux colonnes nommées "{ $column }". Renommez-en une ou retirez-la.
csv-extra-cells = La ligne { $line } a plus de cellules que l’en-tête ({ $columns }) et se termine par "{ $value }". Nommez chaque colonne, et mettez entre guillemets toute valeur qui contient le séparateur.
csv-ambiguous-number = Ligne { $line } : "{ $value }" sous "{ $column }" peut désigner des milliers ou un nombre décimal. Écrivez-le sans séparateur de milliers, et avec un nombre de décimales autre que trois.
csv-not-a-number = Ligne { $line } : "{ $value }" sous "{ $column }" n’est pas un nombre. Écrivez-le comme 1250 ou 12.5.
csv-rounded-id = Ligne { $line } : un tableur a arrondi l’identifiant de patiente en "{ $value }", si bien que les patientes ne peuvent plus être distinguées. Réexportez les identifiants depuis l’original, avec leur colonne au format texte.
csv-no-rows = Il y a un en-tête, mais aucune ligne.
csv-no-label = La ligne { $line } n’a pas d’étiquette.
csv-no-patient = La ligne { $line } n’a pas de patiente, alors que d’autres en ont une. Complétez-la, afin qu’aucune patiente ne serve à la fois à l’entraînement et au test.

## Tables of numbers

table-row = ligne { $line }
table-no-label = Aucune colonne ne s’appelle "label", "class", "diagnosis" ou "target". Il en faut une dans un tableau de nombres, et dans un manifeste il faut en plus une colonne nommée "file".
table-no-numbers = Aucune colonne ne contient de nombres pour l’apprentissage, et aucune ne s’appelle "file".
table-no-column = Le tableau n’a pas de colonne de nombres nommée "{ $column }".
table-duplicate-column = Le tableau a deux colonnes nommées "{ $column }". Renommez-en une ou retirez-la.
table-missing-value = La ligne { $line } n’a pas de valeur sous "{ $column }". Complétez-la, ou retirez la ligne ou la colonne.
table-unused-columns = Ces colonnes ne servent pas à l’apprentissage, car elles contiennent du texte, des identifiants ou d’autres étiquettes : { $columns }.
table-too-large = Un tableau peut avoir jusqu’à { $rows } lignes et { $columns } colonnes, et celui-ci en a davantage.

## Manifests

manifest-no-column = Le manifeste n’a pas de colonne nommée "{ $column }". Son en-tête doit ressembler à file,label,patient,x,y,width,height.
manifest-no-file = La ligne { $line } ne désigne aucun fichier.
manifest-bad-box = Ligne { $line } : "{ $value }" n’est pas un cadre. Indiquez x, y, ainsi qu’une largeur et une hauteur supérieures à 0, ou laissez les quatre vides.
manifest-bad-corners = Ligne { $line } : "{ $value }" n’est pas un cadre. Indiquez le coin supérieur gauche puis le coin inférieur droit, ou laissez les quatre valeurs vides.
manifest-tiny-box = Ligne { $line } : le cadre "{ $value }" mesure un pixel ou moins. S’il s’agit de fractions de l’image, elles peuvent partir du coin du cadre ou de son centre. Convertissez-les donc en pixels : x et y du coin supérieur gauche, largeur et hauteur.
manifest-bad-frame = Ligne { $line } : "{ $value }" sous "frame" n’est pas un numéro de trame. Indiquez un nombre entier, compté à partir de 1.
manifest-bad-age = Ligne { $line } : { $cause } Laissez la cellule vide si l’âge est inconnu.
manifest-unread-annotation = La colonne "{ $column }" semble marquer des lésions sous une forme illisible. Indiquez des cadres en pixels sous la forme x,y,width,height ou xmin,ymin,xmax,ymax, ou des masques sous "mask". Pour apprendre sur des images entières, retirez la colonne.

## Dataset directories

directory-of-masks = Le dossier "{ $directory }" semble contenir des masques, qui ne sont ni une classe ni une patiente. Ajoutez un manifest.csv avec les colonnes file,label,patient,mask, ou placez chaque masque à côté de son image, comme a_mask.png à côté de a.png.
directory-no-classes = Ce dossier ne contient ni manifest.csv ni images rangées dans un dossier par classe. Les étiquettes des fichiers COCO, YOLO ou Excel sont illisibles : mettez-les dans un manifest.csv.
directory-unmatched-mask = "{ $file }" porte un nom de masque, mais aucune image à côté ne porte le nom correspondant.
directory-skipped-files = Fichiers ignorés, car ce sont des documents ou qu’ils ne sont dans aucun dossier de classe : { $count }.
directory-not-mias = Aucune ligne n’a la forme de mini-MIAS, "mdb001 G CIRC B 535 425 197".

## Tuning settings

tuning-unknown-tuner = Cet optimiseur n’existe pas ({ $cause }).
tuning-invalid-range = tuning.space."{ $name }" nécessite une plage avec low <= high (et low > 0 pour log), ou au moins une option
tuning-unknown-path = tuning.space désigne "{ $name }", mais la recette n’a pas cette clé

## File access

file-error = { $file } : { $cause }
file-write-failed = Ce fichier ne peut pas être écrit ({ $cause }).
file-is-input = Ce fichier est l’une des entrées de la commande et serait écrasé. Choisissez un autre nom pour la sortie.
file-cache-write-failed = Certaines caractéristiques ne sont pas mises en cache, et l’exécution continue. { $cause }
file-stdout-failed = La sortie ne peut pas être écrite ({ $cause }).

## agatha serve

serve-no-site = Ce n’est pas le site d’Agatha. Indiquez le dossier qui contient index.html et service-worker.js.
serve-failed = Impossible de servir sur le port { $port } ({ $cause }). Si Agatha est déjà lancée, utilisez cette instance. Sinon, choisissez un autre port avec --port.
serve-ready = Agatha est à l’adresse http://localhost:{ $port }/ pour cet ordinateur seulement. Appuyez sur Ctrl+C pour arrêter.

## Dataset construction

dataset-unusable =
    Lignes inutilisables : { $count }. Corrigez-les ou retirez-les :
    { $first }
dataset-unusable-above = Lignes inutilisables : { $count }. Corrigez-les ou retirez-les. Les premières figurent ci-dessus.
dataset-needs-frame = Ce fichier compte { $count } trames, et le jeu de données n’indique pas laquelle porte l’étiquette. Indiquez-la dans la colonne "frame" d’un manifeste, en comptant à partir de 1, ou exportez cette trame comme image.
dataset-mask-as-image = Ceci ressemble à un masque ou à une image vide, et non à un cliché. Retirez ce fichier, indiquez-le dans la colonne "mask" d’un manifeste, ou nommez-le comme a_mask.png à côté de a.png.
dataset-unknown-label = L’étiquette est "{ $label }", et ce modèle connaît { $known }. Changez l’étiquette, ou indiquez quelles étiquettes sont des cancers.
dataset-no-such-label = "{ $label }" est désignée comme cancer, mais les étiquettes lues sont : { $known }.
dataset-many-classes = Il y a { $count } étiquettes, à commencer par { $first }, et la limite est de { $max }. Chaque dossier du jeu de données doit être une classe, et non une patiente. Pour toute autre organisation, ajoutez un manifest.csv.
dataset-mixed = Des images et des tableaux de nombres ne peuvent pas servir ensemble à l’apprentissage.
dataset-needs-table = Ceci est prévu pour un tableau de nombres, or ce sont des images.
dataset-needs-images = Ce modèle est prévu pour des images, or ceci est un tableau de nombres.
dataset-excluded-by-user = Vous avez exclu cet élément.
dataset-mask-size = Son masque n’a pas la même taille.

## Training errors

fit-diverged = Le classifieur a divergé sur ces données. Diminuez classifier.rate, ou augmentez classifier.ridge.
fit-one-class = L’entraînement nécessite au moins deux classes.
fit-no-boxes = Cette recette lit des lésions, et aucune image "{ $label }" n’a de cadre ni de masque. Ajoutez-en, ou entraînez sur des images entières.
fit-too-few = Il y a trop peu de patientes pour entraîner et tester : { $patients } avec l’étiquette "{ $label }", alors qu’il en faut { $min }. Vérifiez son orthographe, ajoutez des patientes, ou excluez-la.

## Progress stages

progress-downloading = Téléchargement de { $name }
progress-opening = Ouverture des images
progress-encoding = Encodage des images
progress-running = Entraînement et test

## Dataset audit

audit-any-task = Les images semblent du type "{ $task }". Sinon, indiquez leur tâche dans la recette et retirez any_task.
audit-unlabelled = Sans étiquette : { $count }. L’auto-encodeur apprend à les reconstruire, sauf lorsque leur patiente est testée.
audit-unlabelled-unused = Sans étiquette et non utilisées : { $count }. Seul le classifieur "dhdae" s’en sert pour apprendre.
audit-duplicates = Groupes de copies, chacun gardé d’un même côté de chaque découpage : { $count }
audit-conflicts = Groupes donnant des étiquettes différentes à une même lésion, exclus jusqu’à ce que vous les corrigiez : { $count }
audit-shared-ids = Identifiants de patiente présents dans plusieurs jeux de données : { $count }. Chacun compte comme une patiente différente dans chaque jeu, même si les plis par patiente les gardent ensemble. S’il s’agit des mêmes personnes, listez-les dans un seul jeu.
audit-excluded = Images refusées en raison de leurs balises DICOM, et non utilisées pour l’apprentissage : { $count }, à commencer par { $file }. { $reason }
audit-outlier = { $source }, { $row } : { $value } sous "{ $column }" est très éloignée des autres valeurs de cette colonne. Vérifiez-la. À l’entraînement, elle compte comme la valeur ordinaire la plus proche.
audit-more-outliers = Autres cellules très éloignées des valeurs de leur colonne : { $count }.
audit-columns = Il apprend à partir de ces colonnes ({ $count } en tout) : { $first }.
audit-unspecified-classes = On ignore lesquelles de ces étiquettes sont des cancers : un modèle donne donc une probabilité à chaque classe, sans résultat diagnostique. Indiquez lesquelles le sont pour en obtenir un.

## Experiment reports

report-by-image = Images nouvelles de patientes déjà vues
report-by-source = Sources hors entraînement
report-user-data = Vos données
report-fold = Pli { $number }
report-final-fit = Modèle final
report-selected-count = sélection de { $count }
report-tuned-settings = Paramètres optimisés du modèle final : { $settings }.
report-tuning-gain = Sans optimisation, l’AUC est de { $before } ; avec, elle est de { $after }. La différence, { $gain }, { $significance }.
report-gain-significant = est un gain qui dépasse le bruit
report-loss-significant = est une perte qui dépasse le bruit : utilisez donc la recette sans optimisation
report-gain-insignificant = ne dépasse pas le bruit

## Experiment warnings

warning-chance = Ces résultats ne valent pas mieux que le hasard.
warning-missed = { $percent } % des cancers ont été classés probablement bénins ou n’ont pas été détectés, ce qui dépasse les 5 % admis.
warning-too-few = Les données sont trop peu nombreuses pour se fier à ces chiffres : le nombre de patientes de "{ $label }" est de { $patients }, et chaque classe devrait en compter { $recommended }.
warning-refused = { $percent } % de ces données seraient refusées car trop différentes des données d’entraînement. Vérifiez que la recette ou le modèle convient à ce type de données.
warning-conflicting = Copies aux étiquettes contradictoires, qui ne servent ni à l’apprentissage ni au test : { $count }.
warning-excluded = Images exclues par leurs balises DICOM, qui comptent comme refusées et n’ont pas de score : { $count }.
warning-unboxed = Lésions sans cadre, qui n’entrent dans aucun chiffre : { $count }.
warning-unusable = Lignes inutilisables ou que vous avez exclues, qui n’entrent dans aucun chiffre : { $count }.
