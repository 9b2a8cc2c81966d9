### The app shell, the Read view, exports and storage, in French.
### This translation is model-written and has not been clinically reviewed.

## App shell

locale = fr
app-name = Agatha
app-purpose = Un deuxième avis sur les images du sein
app-disclaimer = Un deuxième avis et un outil pédagogique, et non un dispositif médical homologué.
app-translation-notice = Cette traduction a été écrite par un modèle de langage et n’a pas fait l’objet d’une relecture clinique.
app-noscript = Agatha a besoin de JavaScript, car elle lit les images sur cet ordinateur.
app-close = Fermer
app-navigation = Sections d’Agatha
app-custom-model = Les nouvelles images sont lues avec votre propre modèle, { $version }.
app-use-shipped-models = Utiliser les modèles d’Agatha
app-custom-model-lost = Cet ordinateur est réglé pour utiliser votre propre modèle, mais sa copie enregistrée est absente ou endommagée. Les nouvelles images attendent que vous ajoutiez le fichier du modèle dans le Labo, ou que vous choisissiez les modèles d’Agatha.
app-custom-model-unstored = Ce navigateur n’a pas pu enregistrer le modèle. Choisissez-le de nouveau après avoir fermé ou rechargé la page.

## Numbers and units

list-separator = { ", " }
number-percent = { $value } %
number-near-zero = moins de 1 %
number-near-hundred = plus de 99 %
number-mm = { $value } mm
number-pixels = { $value } pixels

## Welcome screen

welcome-title = Déposez ici des images du sein
welcome-scope = Pour l’échographie mammaire en mode B, les masses sur une mammographie et les coupes H&E de tissu mammaire.
welcome-choose = Choisir des images
welcome-formats = DICOM, PNG, JPEG, TIFF, BMP, WebP ou PGM ; clips, captures et photographies d’écran ; dossiers, fichiers zip et cas enregistrés. Vous pouvez aussi coller.
welcome-privacy = Les images sont lues sur cet ordinateur. Elles ne sont jamais envoyées en ligne, et disparaissent quand vous fermez la page.
welcome-pick-images = Ajouter des images
welcome-pick-directory = Dossier
welcome-take-photograph = Photo
welcome-default-task = Lire les nouvelles images comme

## Sample images

sample-title = Ou essayez un exemple
sample-name-benign-ultrasound = Échographie d’une masse bénigne
sample-name-malignant-ultrasound = Échographie d’un cancer
sample-name-malignant-mammogram = Mammographie avec un cancer
sample-training-note = Les modèles ont été entraînés sur ces images : elles montrent comment Agatha fonctionne, et non à quelle fréquence elle a raison.
sample-credit = Échographie : BUS-UCLM, Vallez et al., Scientific Data 12:242, 2025, CC BY 4.0. Mammographie : CBIS-DDSM, Lee et al., Scientific Data 4:170177, 2017, CC BY 3.0, en taille réduite. Toutes réenregistrées en JPEG.

## Start-up and downloads

engine-download = Téléchargement des modèles
engine-downloading = Chargement des modèles : { $done } sur { $total } Mo. Ils ne sont téléchargés qu’une fois.
engine-starting = Démarrage…
engine-failed = Agatha n’a pas pu démarrer. Fermez d’autres programmes et rechargez, ou utilisez un navigateur plus récent.
engine-crashed = Le lecteur s’est arrêté sur cette image : elle n’a donc pas de résultat. Les autres images ne sont pas concernées.
engine-backend-cpu = Exécution sur le processeur (CPU)
engine-backend-webgpu = Exécution sur la carte graphique (WebGPU)
engine-problem-offline = La connexion est coupée. Le téléchargement reprendra ici à son retour.
engine-problem-damaged = Un fichier de la copie hors ligne est endommagé et n’est donc pas utilisé. Connectez-vous au réseau, et Agatha le téléchargera de nouveau.
engine-problem-missing = Il manque sur le site un fichier dont Agatha a besoin. Prévenez la personne qui gère le site.
engine-problem-updated = Agatha a été mise à jour pendant le téléchargement. Rechargez la page pour continuer.
engine-problem-outdated-cache = Ce téléchargement exige la nouvelle version d’Agatha. Enregistrez votre travail, fermez tous les onglets d’Agatha, puis rouvrez-la.
engine-reload = Recharger
engine-damaged-page = La copie hors ligne d’Agatha est endommagée ou incomplète. Connectez-vous au réseau et rechargez cette page.

## Offline status

offline-saving = Pas encore utilisable hors ligne
offline-ready = Utilisable hors ligne
offline-updated = Utilisable hors ligne. Fermez tous les onglets d’Agatha pour lancer la nouvelle version
offline-unavailable = Aucune copie hors ligne n’a pu être conservée

## Erase everything

erase-action = Tout effacer
erase-confirm = Effacer les images, les notes, les réglages et les projets du Labo de tous les onglets d’Agatha, le registre des patientes, les projets enregistrés et la copie hors ligne ? Agatha aura besoin d’une connexion pour se rouvrir.
erase-reload = Retélécharger Agatha
erase-retry = Réessayer
erase-state-erasing-title = Effacement…
erase-state-erasing-detail = Gardez cette page ouverte.
erase-state-delayed-title = L’effacement n’est pas terminé
erase-state-delayed-detail = Gardez cette page ouverte et fermez tous les autres onglets d’Agatha. Si rien ne change, effacez les données de ce site dans les paramètres du navigateur.
erase-state-failed-title = Il peut rester des données
erase-state-failed-detail = Les images ouvertes sont fermées, mais le navigateur n’a pas laissé Agatha effacer son stockage. Réessayez, ou effacez les données de ce site dans les paramètres du navigateur.
erase-state-done-title = Tout est effacé
erase-state-done-detail = Agatha ne conserve plus rien dans ce navigateur. Les fichiers que vous avez enregistrés ou imprimés sont toujours là où vous les avez mis.
erase-state-done-but-registered-title = Tout est effacé
erase-state-done-but-registered-detail = Le navigateur retirera un petit fichier du programme au retour de la connexion. Il ne contient aucune de vos données. Les fichiers que vous avez enregistrés ou imprimés sont toujours là où vous les avez mis.

## Tasks

task-automatic = Automatique
task-ultrasound = Échographie mammaire
task-mammography = Mammographie
task-histology = Champ histologique (H&E)
task-idc = Carte d’IDC (H&E, faible grossissement)
task-table = Tableau de nombres

## Tasks, as short labels in the worklist

task-short-ultrasound = Échographie
task-short-mammography = Mammographie
task-short-histology = Histologie
task-short-idc = IDC
task-short-table = Tableau

## Viewer

viewer-title = Visionneuse
viewer-image = Image { $number }
viewer-opening = Ouverture…
viewer-no-image = Il n’y a aucune image à afficher.
viewer-toolbar-tools = Outil
viewer-tool-box = Cadre
viewer-tool-area = Zone
viewer-tool-pan = Déplacer
viewer-tool-ruler = Règle
viewer-tool-window = Fenêtre
viewer-hint-box = Tracez un cadre autour de la lésion, ou cliquez sur deux coins. Clavier : les flèches déplacent le cadre, Maj et les flèches le redimensionnent, Entrée le lit.
viewer-hint-area = Placez chaque coin sur un coin du cliché, ou entourez la partie à lire. Clavier : C sélectionne un coin, les flèches le déplacent, Entrée lit la zone.
viewer-hint-pan = Utilisez la molette ou pincez pour zoomer. Faites glisser pour déplacer l’image, ou cliquez sur un point pour le centrer. Clavier : + et −, et les flèches.
viewer-hint-ruler = Faites glisser pour mesurer, ou cliquez sur les deux extrémités. Clavier : les flèches déplacent la règle, Maj et les flèches déplacent son extrémité, Échap la retire.
viewer-hint-window = Faites glisser horizontalement pour la fenêtre et verticalement pour le niveau, ou utilisez les flèches. Cela ne change que l’affichage, jamais le résultat.
viewer-hint-touch = Pour tracer un cadre, touchez Cadre, puis faites glisser autour de la lésion. Pincez pour zoomer.
viewer-saved-case-hint = Ceci est une copie enregistrée. Pour tracer un nouveau cadre ou une nouvelle zone, ajoutez l’image d’origine.
viewer-draft = Cadre en { $x }, { $y }, de largeur { $width } et de hauteur { $height }
viewer-toolbar-zoom = Affichage
viewer-zoom-in = Zoom avant
viewer-zoom-out = Zoom arrière
viewer-reset = Réinitialiser
viewer-toolbar-overlays = Afficher
viewer-invert = Inverser
viewer-contours = Contour
viewer-saliency = Carte de chaleur
viewer-window = Largeur de fenêtre
viewer-level = Niveau
viewer-opacity = Opacité de la carte
viewer-saliency-caption = Les zones plus claires ont davantage augmenté le score. Elles n’indiquent pas où se trouve le cancer.
viewer-no-saliency = Il n’y a pas de carte de chaleur pour ce résultat.
viewer-tiles-caption = Les tuiles plus claires sont plus susceptibles de contenir un carcinome canalaire infiltrant.
viewer-frame = Trame
viewer-frame-position = { $frame } sur { $frames }
viewer-diagnose-frame = Lire cette trame
viewer-play = Animer
viewer-pause = Pause
viewer-tracks = Lésions de ce clip
viewer-track-frames = Trames { $first } à { $last }
viewer-track-unread = Non lue
viewer-scale-label = Longueur réelle de la règle, en mm
viewer-scale-apply = Définir l’échelle
viewer-undo = Annuler

## Help dialog

help-title = Aide
help-paragraph-usage = Ajoutez des images, et Agatha lit chacune d’elles. Sur une échographie, elle cherche elle-même la lésion ; sur une mammographie, tracez un cadre autour de la masse.
help-paragraph-calls = Un résultat n’est pas une catégorie BI-RADS, et « Aucune lésion détectée » ne signifie pas qu’il n’y a pas de cancer.
help-paragraph-out-of-distribution = Agatha refuse les images différentes de celles de son entraînement, mais elle ne distingue pas toujours l’échographie d’un autre organe de celle du sein.
help-paragraph-cases = Les images d’une patiente issues d’une même étude DICOM forment un examen. Pour les autres images, cochez qu’elles sont toutes d’une même patiente, ou choisissez « Même patiente que l’image précédente ». Les vues d’une lésion donnent un seul résultat.
help-paragraph-referral = La conduite à tenir vient d’une règle d’orientation, que votre centre peut modifier dans Réglages. Un signe d’alerte ou votre propre lecture peut la rendre plus urgente, jamais moins.
help-paragraph-lab = Dans le Labo, vous pouvez vérifier un modèle sur les images étiquetées de votre centre, ou entraîner le vôtre.
help-paragraph-shared-computer = Sur un ordinateur partagé, choisissez « Vider la liste » ou fermez la page en partant.
help-shortcuts-title = Touches, quand l’image a le focus
help-keys-tools = B, A, M, R, W
help-action-tools = Cadre, Zone, Déplacer, Règle, Fenêtre
help-keys-move = Flèches
help-action-move = Déplacer le cadre, un coin de la zone, l’image ou la règle, ou régler la fenêtre et le niveau
help-keys-resize = Maj + flèches
help-action-resize = Redimensionner le cadre ou la règle
help-keys-submit = Entrée
help-action-submit = Lire le cadre ou la zone
help-keys-corner = C
help-action-corner = Sélectionner le coin suivant de la zone
help-keys-undo = Ctrl + Z
help-action-undo = Annuler la dernière modification du cadre, de la zone ou de l’échelle
help-keys-cancel = Échap
help-action-cancel = Abandonner le cadre en cours de tracé et retirer la règle
help-keys-zoom = +, −, 0
help-action-zoom = Zoom avant, zoom arrière, réinitialiser
help-keys-toggles = I, O, H
help-action-toggles = Inverser, contour, carte de chaleur
help-keys-navigate = N, P
help-action-navigate = Image suivante, image précédente
help-licences = Licences et sources des données

## Backbone downloads

backbone-name-resnet18 = ResNet-18
backbone-name-resnet50 = ResNet-50
backbone-name-inception-v4 = Inception-v4
backbone-name-squeezenet = SqueezeNet
backbone-needed = Il faut { $name }, soit un téléchargement de { $total } Mo au lancement. Ensuite, cela fonctionne hors ligne.
backbone-cached = Ceci utilise { $name }, qui est sur cet ordinateur.
backbone-downloading = Téléchargement de { $name } : { $done } sur { $total } Mo

## Navigation

view-room = Lire
view-lab = Labo
view-learn = Apprendre

## Download confirmation

download-question = Le fichier { $name } a-t-il été enregistré ? Vérifiez vos téléchargements.
download-saved = Oui, il est enregistré
download-not-saved = Non

## Passphrase and storage errors

storage-passphrase = Phrase secrète
storage-repeat = Répétez la phrase secrète
storage-forgotten = J’ai oublié la phrase secrète
storage-busy = Traitement en cours
storage-create-title = Définir une phrase secrète
storage-create-purpose = Agatha chiffre ce que vous enregistrez avec une phrase secrète. Toutes les personnes qui enregistrent leur travail dans ce navigateur utilisent la même.
storage-create-length =
    { $count ->
        [one] Utilisez au moins { $count } caractère, par exemple quatre mots sans rapport. Ne laissez pas le navigateur l’enregistrer.
       *[other] Utilisez au moins { $count } caractères, par exemple quatre mots sans rapport. Ne laissez pas le navigateur l’enregistrer.
    }
storage-create-recovery = Personne ne peut récupérer une phrase secrète oubliée, ni le travail enregistré avec elle. Gardez-en une copie en lieu sûr.
storage-create-submit = Définir la phrase secrète
storage-unlock-title = Saisissez la phrase secrète
storage-unlock-purpose = Le travail enregistré dans ce navigateur est chiffré.
storage-unlock-submit = Continuer
storage-reset-title = Phrase secrète oubliée
storage-reset-warning = Sans la phrase secrète, personne ne peut ouvrir le travail chiffré. Demandez d’abord à vos collègues : ils la connaissent peut-être, et une partie du travail peut être la leur.
storage-reset-effect = Vous pouvez effacer tout le travail chiffré de ce navigateur, puis définir une nouvelle phrase secrète. Cela efface le registre des patientes et les projets du Labo. Les fichiers que vous avez exportés ne sont pas concernés. Une sauvegarde du registre s’ouvre avec sa propre phrase secrète.
storage-reset-submit = Effacer le travail chiffré
storage-reset-confirm = Effacer tout le travail chiffré de ce navigateur, y compris le registre des patientes ? Cette action est irréversible.
storage-too-short =
    { $count ->
        [one] Utilisez au moins { $count } caractère.
       *[other] Utilisez au moins { $count } caractères.
    }
storage-mismatch = Les deux phrases secrètes sont différentes.
storage-wrong-passphrase = Cette phrase secrète est incorrecte. Vérifiez Verr. Maj et la langue du clavier, puis réessayez.
storage-locked = Le travail enregistré est verrouillé. Saisissez la phrase secrète et réessayez.
storage-insecure = Rien ne peut être enregistré depuis cette adresse, car elle n’utilise pas HTTPS.
storage-full = Il n’y a plus de place sur cet ordinateur. Libérez de l’espace et réessayez.
storage-failed = Le stockage de ce navigateur n’a pas pu être utilisé. Vérifiez que le navigateur autorise ce site à enregistrer des données.
storage-newer = Le travail enregistré est au format { $version }, d’une version plus récente d’Agatha. Mettez Agatha à jour pour l’ouvrir.
storage-damaged = Le travail enregistré est endommagé et ne peut pas être ouvert.
storage-damaged-file = La copie enregistrée de ce fichier est endommagée.

## Calls and statuses

call-suspicious = Suspect
call-uncertain = Incertain
call-likely-benign = Probablement bénin
call-no-lesion-found = Aucune lésion détectée
call-ok = Lue
call-needs-box = Cadre nécessaire
call-refused = Risque non calculé
call-error = Lecture impossible

## States of a worklist entry

entry-state-waiting = En attente…
entry-state-reading = Lecture…
entry-state-cancelled = Non lue
entry-state-done = Lue

## Laterality

side-left = Sein gauche
side-right = Sein droit
side-unstated = Côté non précisé

## Worklist

worklist-title = Liste de travail
worklist-sort-by-priority = Les plus suspectes d’abord
worklist-group-by-case = Regrouper par cas
worklist-one-patient = Toutes les images de { $name } sont d’une même patiente
worklist-progress = Terminé : { $done } sur { $total }
worklist-cancel = Annuler
worklist-resume = Reprendre
worklist-study = Étude DICOM de l’image { $number }
worklist-patient = Patiente de l’image { $number }
worklist-undo-removal = Rétablir l’image { $number }
worklist-suspicious = dans { $suspicious } sur { $read } lues
worklist-unread = Non lues : { $unread } sur { $total }
worklist-remove = Retirer
worklist-clear = Vider la liste
worklist-confirm-discard = Vos constatations et vos notes n’ont pas été enregistrées. Les abandonner ?
worklist-skipped = Fichiers système et cachés ignorés : { $count }.
worklist-no-files = Cet élément ne contenait aucun fichier.
worklist-file-error = Cet élément n’a pas pu être ouvert. Il a peut-être été déplacé, ou son support retiré.

## Result panel

result-title = Résultat
result-after-download = Cette image sera lue dès que les modèles seront chargés.
result-diagnose = Lire cette image
result-error = { $name } : { $cause }
result-one-frame = Ceci ne concerne que la trame { $frame } sur { $frames }.
result-previous = Image précédente
result-next = Image suivante
result-confirm-outline = Confirmer le contour
result-outline-confirmed = Contour confirmé
result-box-unused = Ce modèle lit l’image entière : votre cadre n’a donc joué aucun rôle dans le résultat.
result-candidate = Lire la région { $number }
result-remove-box = Retirer mon cadre
result-remove-area = Retirer ma zone
result-remove-scale = Retirer mon échelle
result-scale-hint = Pour des tailles en mm, choisissez Règle et touchez deux repères de profondeur.
result-diagnose-loop = Lire tout le clip
result-confirm-breast = Cette image montre un sein
result-withdraw-breast = Se fier à la partie du corps indiquée par le fichier
result-task = Lire cette image comme
result-from-case-file = Ce résultat est affiché tel qu’il a été enregistré.
result-age-label = Âge de la patiente
result-age-tagged = Âge indiqué par le fichier : { $age }. Saisissez-en un autre pour le remplacer dans ce cas.
result-age-unused = Un résultat enregistré ne change pas avec l’âge.
result-descriptors = Descripteurs suggérés
result-descriptors-caption = Termes BI-RADS suggérés, à vérifier sur l’image. Ce n’est pas une catégorie BI-RADS.
result-prevalence-label = Sur 100 lésions de ce type dans votre centre, combien sont des cancers ?
result-prevalence-hint = Cela ajuste le chiffre « sur 100 », jamais le résultat ni le risque estimé. Laissez vide pour utiliser la proportion des données de test du modèle.
result-intermediates = Ce que le modèle a vu
result-intermediates-caption = Chaque étape dans l’ordre, de l’image aux images réduites dont vient le résultat.
result-custom-model = Lecture faite avec votre propre modèle, { $version }, et non avec un modèle d’Agatha.

## Model card

model-card-title = Quelle est la fiabilité de ce modèle ?
model-card-limits = Limites
model-card-metrics = Chiffres, de 0 à 1, avec intervalles à 95 %
model-card-estimate = { $value } ({ $low } à { $high })
model-card-data = Données
model-card-research-only = Ce modèle est réservé à la recherche non commerciale.

## File details

file-title = Détails du fichier
file-format = Format
file-encoding = Codage
file-size = Taille
file-spacing = Espacement des pixels
file-no-spacing = Absent du fichier
file-modality = Modalité
file-examined = Partie examinée

## The clinician's opinion

opinion-label = Votre avis
opinion-side = Côté
opinion-note = Note
opinion-summary = Vous : { $opinion }
opinion-value-none = Non renseigné
opinion-value-normal = Normal
opinion-value-benign = Bénin
opinion-value-uncertain = Incertain
opinion-value-suspicious = Suspect

## Masking in exports

privacy-margins = Masquer davantage
privacy-masking-hint = Tout ce qui est hors du tissu est masqué en noir. Si un nom se trouve sur le tissu, élargissez une marge pour le couvrir. Une lésion qui a été lue n’est jamais couverte.
privacy-edge-top = Haut
privacy-edge-bottom = Bas
privacy-edge-left = Gauche
privacy-edge-right = Droite
privacy-include-identifiers = Inclure les noms de fichiers et les balises DICOM identifiantes

## Sharing and printing

report-open = Partager…
report-model = Version du modèle : { $version }
report-print-notice = Pour imprimer, choisissez Partager dans Agatha, puis Imprimer. Tout ce qui entoure le tissu, où des noms peuvent figurer, est alors masqué en noir.

## Case files

case-file-open = Enregistrer le cas…
case-file-title = Enregistrer un fichier de cas
case-file-description = Images de ce cas : { $count }. Le fichier les contient avec leurs résultats et vos notes. Ajoutez-le à Agatha pour le rouvrir.
case-file-submit = Enregistrer le fichier de cas
case-file-saving = Enregistrement…
case-file-reading = Lecture des images restantes…
case-file-not-saved = Le cas n’a pas été enregistré. { $cause }
case-file-preview = Vérifiez chaque image
case-file-image-position = { $number } sur { $total }
case-file-image = Image enregistrée { $number }
case-file-unread = Cette image n’a pas été lue.
case-file-newer = Ce fichier de cas est au format { $version }, d’une version plus récente d’Agatha. Mettez Agatha à jour pour l’ouvrir.
case-file-damaged = Ce fichier de cas est endommagé.

## CSV export

csv-open = Enregistrer le tableau…
csv-title = Enregistrer la liste de travail en tableau
csv-description = Le tableau a une ligne par image, avec son résultat, votre avis et votre note. Il ne contient aucune image.
csv-save = Enregistrer le CSV
