### The Lab view, in French.
### This translation is model-written and has not been clinically reviewed.

## General

lab-busy = Traitement en cours
lab-crashed = L’opération s’est arrêtée de façon inattendue, peut-être par manque de mémoire. Fermez d’autres programmes et réessayez : le travail déjà fait est conservé.

## Start screen

lab-start-title = Déposez ici des images étiquetées ou un tableau
lab-start-purpose = Entraînez et optimisez votre propre modèle, ou vérifiez un modèle d’Agatha sur les images de votre centre.
lab-start-formats = Un dossier ou un zip avec un dossier par classe, ou avec un manifest.csv ; BUSI, BreakHis, IDC ou mini-MIAS tels que distribués ; ou un tableau CSV de nombres avec une colonne d’étiquettes. Un projet ou un modèle exporté s’ouvre aussi ici.
lab-start-privacy = Rien n’est envoyé en ligne. Vos données ne sont stockées sur cet ordinateur qu’avec votre accord.

## File pickers

lab-pick-first-directory = Choisir un dossier
lab-pick-first-file = Choisir un zip, un tableau, un projet ou un modèle
lab-pick-more-directory = Ajouter le dossier d’un autre hôpital
lab-pick-more-file = Ajouter un zip, un tableau ou un modèle
lab-pick-restore-directory = Choisir le même dossier
lab-pick-restore-file = Choisir le même zip

## Projects

lab-project-name = Nom du projet
lab-project-unnamed = Jeu de données
lab-project-export = Exporter le projet
lab-project-close = Fermer le projet
lab-project-confirm-close = Ce projet n’est ni stocké ni exporté. Le fermer et perdre ses exécutions et ses corrections ?
lab-project-confirm-export = Le fichier contiendra les images d’origine, avec leurs noms, leurs balises et les identifiants des patientes, et il n’est pas chiffré. L’enregistrer ?
lab-project-close-first = Ceci est un projet. Fermez d’abord le projet ouvert.
lab-project-too-large = Les images de ce projet dépassent 4 Go, ce qui est trop pour un seul fichier. Exportez ses modèles un par un.
lab-project-newer = Ce projet est au format { $version }, d’une version plus récente d’Agatha. Mettez Agatha à jour pour l’ouvrir.
lab-project-damaged = Ce projet est endommagé.

## Stored projects

lab-storage-consent-title = Ce projet peut-il être stocké sur cet ordinateur ?
lab-storage-consent-description = Un projet stocké s’enregistre tout seul : vous pouvez fermer la page et reprendre plus tard. Il comprend une copie des données et est chiffré par une phrase secrète.
lab-storage-accept = Le stocker
lab-storage-decline = Le garder en mémoire seulement
lab-storage-in-memory = En mémoire seulement
lab-storage-saving = Enregistrement…
lab-storage-saved = Enregistré sur cet ordinateur
lab-storage-full = Il n’y a plus de place pour stocker ce projet : ses dernières modifications sont en mémoire seulement. Exportez-le, ou libérez de l’espace et réessayez.
lab-storage-failed = Le projet n’a pas pu être stocké : ses dernières modifications sont en mémoire seulement. Vérifiez que ses fichiers sont toujours en place et que ce navigateur autorise le stockage.
lab-storage-retry = Réessayer
lab-storage-open-in-other-tab = Ce projet est ouvert dans un autre onglet. Fermez-le d’abord dans cet onglet-là.
lab-storage-list-title = Stockés sur cet ordinateur
lab-storage-size = { $size } Mo
lab-storage-open = Ouvrir
lab-storage-export = Exporter
lab-storage-erase = Effacer
lab-storage-confirm-erase = Effacer « { $name } » de cet ordinateur, avec ses images, ses exécutions et ses modèles ?
lab-storage-incomplete = Enregistrement incomplet
lab-storage-plaintext-size = { $size } Mo, non chiffré
lab-storage-locked = Projets verrouillés : { $count }.
lab-storage-unlock = Déverrouiller
lab-storage-lock = Verrouiller
lab-storage-migration-needed = Certains projets du Labo sur cet ordinateur ne sont pas chiffrés.
lab-storage-migration-action = Les chiffrer
lab-storage-migration-full = Il n’y a pas assez de place pour chiffrer un projet stocké. Il est inchangé. Libérez de l’espace et réessayez, ou exportez-le puis effacez-le.
lab-storage-migration-failed = Un projet stocké n’a pas pu être chiffré. Il est inchangé. Réessayez, ou exportez-le puis effacez-le.
lab-storage-lost = La copie stockée de ce projet a été effacée, par le navigateur ou dans un autre onglet. Ce qui reste est en mémoire seulement. Stockez-le de nouveau, ou exportez-le.

## Dataset audit

lab-data-title = Données
lab-data-opening = Ouverture des images : { $done } sur { $total }
lab-data-summary =
    { $patients ->
        [one] { $patients } patiente, provenant de { $sources }.
       *[other] { $patients } patientes, provenant de { $sources }.
    }
lab-data-classes = Classes
lab-data-label = Classe
lab-data-images = Images
lab-data-rows = Lignes
lab-data-patients = Patientes
lab-data-balance = Répartition
lab-data-class-kind = Signification
lab-data-is-cancer = { $label } est un cancer
lab-data-class-kind-benign = Pas un cancer
lab-data-class-kind-cancer = Cancer
lab-data-class-kind-unstated = Non précisé
lab-data-class-kind-normal = Sans lésion
lab-data-show = Afficher les { $title }
lab-data-duplicates-title = copies
lab-data-duplicates-some = Groupes de copies : { $count }. Chacun reste d’un même côté de chaque découpage.
lab-data-duplicates-none = Aucune copie.
lab-data-conflicts-title = conflits
lab-data-conflicts-some = Groupes de copies aux étiquettes différentes : { $count }. Corrigez une étiquette, ou excluez une copie.
lab-data-conflicts-none = Aucune étiquette contradictoire.
lab-data-unusable-title = éléments exclus
lab-data-unusable-some = Illisibles ou exclus : { $count }.
lab-data-unusable-none = Rien d’illisible.
lab-data-unboxed-title = lésions sans cadre
lab-data-unboxed-some = Lésions sans cadre : { $count }. Tracez-en un, sinon elles n’entrent dans aucun chiffre.
lab-data-unboxed-none = Chaque lésion a un cadre.
lab-data-locked = Les données ne peuvent pas changer pendant une exécution. Terminez-la ou annulez-la d’abord.
lab-data-manifest-without-images = Ce fichier liste des images, mais elles ne l’accompagnent pas. Choisissez le dossier qui contient le fichier et les images. S’il s’agit d’un tableau de nombres, retirez sa colonne de fichiers.
lab-data-mixed = Un projet ne peut pas mêler images et tableaux. Fermez d’abord celui-ci.

## Sample gallery and editor

lab-gallery-back = Retour aux autres
lab-gallery-previous = Précédent
lab-gallery-next = Suivant
lab-gallery-page = { $first } à { $last } sur { $total }
lab-gallery-excluded = exclue
lab-gallery-label = Étiquette
lab-gallery-patient = Patiente
lab-gallery-exclude = Exclure
lab-gallery-box-left = Gauche
lab-gallery-box-top = Haut
lab-gallery-box-width = Largeur
lab-gallery-box-height = Hauteur
lab-gallery-set-box = Définir le cadre
lab-gallery-remove-box = Retirer le cadre
lab-gallery-hint = Faites glisser sur l’image pour tracer son cadre. Au doigt, commencez par glisser de côté. Vos fichiers ne sont pas modifiés. Ne corrigez que ce qui est vraiment faux : retirer les cas difficiles embellit les chiffres.
lab-gallery-row-hint = Votre fichier n’est pas modifié. Ne corrigez que ce qui est vraiment faux : retirer les cas difficiles embellit les chiffres.

## Run settings

lab-setup-title = Prochaine exécution
lab-setup-task = Tâche
lab-setup-train = Entraîner un nouveau modèle
lab-setup-validate = Vérifier sur mes données : { $name }
lab-setup-recipe = Recette
lab-setup-tuner = Optimiseur
lab-setup-budget = Essais par entraînement
lab-setup-seed = Graine
lab-setup-whole-image = Apprendre sur des images entières, sans avoir besoin de cadre
lab-setup-edit = Modifier la recette
lab-setup-method = Les patientes sont réparties en cinq plis. Chaque pli est testé par un modèle optimisé et entraîné sans lui.
lab-setup-validation-method = Le modèle lit chaque image, sauf celles sur lesquelles il a été entraîné. Ses seuils sont ensuite redéfinis sur vos données, et vous voyez les deux résultats. Si vos étiquettes ne sont pas "benign" et "malignant", cochez d’abord les cancers sous « Entraîner un nouveau modèle ».
lab-setup-model-missing = Le modèle { $version } n’est pas sur cette page. Ajoutez son fichier, ou choisissez une autre tâche.

## Built-in recipes. A recipe with no message is shown by its name.

recipe-ultrasound-quick = Échographie, rapide
recipe-mammography-quick = Mammographie, rapide
recipe-histology-quick = Histologie, rapide
recipe-idc-quick = Patchs IDC, rapide
recipe-table = Tableau de nombres
recipe-ultrasound-frozen = Échographie, avec contours (plusieurs heures)
recipe-mammography = Mammographie, telle que fournie (lente)
recipe-histology = Histologie, telle que fournie
recipe-idc = Patchs IDC, telle que fournie
recipe-wavelet-network = Publiée : forme, texture et réseau d’ondelettes
recipe-resnet-elm = Publiée : patchs ResNet-50 et ELM
recipe-squeezenet-dbn = Publiée : SqueezeNet et réseau de croyance profond
recipe-inception-dhdae = Publiée : Inception-v4 et auto-encodeur débruiteur
recipe-seresnet-bilstm = Publiée : SE-ResNet et BiLSTM

## Tuners. A tuner with no message is shown by its name.

tuner-none = Sans optimisation
tuner-grey-wolf = Loup gris
tuner-archimedes = Archimède
tuner-crow = Recherche du corbeau
tuner-chaotic-crow = Recherche chaotique du corbeau
tuner-spider-monkey = Singe-araignée binaire
tuner-chameleon = Essaim de caméléons
tuner-beetle = Antennes de coléoptère
tuner-random = Recherche aléatoire
tuner-differential-evolution = Évolution différentielle
tuner-particle-swarm = Essaim particulaire
tuner-genetic = Algorithme génétique
tuner-cma-es = CMA-ES

## Run controls

lab-run-train = Entraîner
lab-run-validate = Vérifier
lab-run-pause = Pause
lab-run-resume = Reprendre
lab-run-cancel = Annuler l’exécution
lab-run-confirm-cancel = Annuler cette exécution et perdre ses essais ?
lab-run-progress = Progression de l’exécution
lab-run-paused =
    { $done ->
        [one] En pause, { $done } étape terminée.
       *[other] En pause, { $done } étapes terminées.
    }
lab-run-live = Cette exécution jusqu’ici
lab-run-stage-encoding = Encodage des images : { $done } sur { $total }
lab-run-stage-fitting = Optimisation et test : { $done } sur { $total }
lab-run-stage-validating = Lecture : { $done } sur { $total }
lab-run-too-large = Cette recette nécessite { $needed } Go de caractéristiques pour ces images, et la limite dans la page est de { $limit } Go. Choisissez une recette rapide, ou utilisez la ligne de commande.

## Comparison of runs

lab-runs-title = Comparer les exécutions
lab-runs-run = Exécution { $number }
lab-runs-column-run = Exécution
lab-runs-column-settings = Paramètres
lab-runs-column-data = Données
lab-runs-column-auc = AUC
lab-runs-column-untuned-auc = AUC sans optimisation
lab-runs-column-accuracy = Exactitude
lab-runs-edited = modifiée
lab-runs-whole-image = images entières
lab-runs-tuning =
    { $budget ->
        [one] { $tuner }, { $budget } essai
       *[other] { $tuner }, { $budget } essais
    }
lab-runs-seed = graine { $seed }
lab-runs-caution = La meilleure de nombreuses exécutions sur les mêmes patientes doit une part à la chance. Confirmez-la sur de nouvelles patientes.
lab-runs-remove = Retirer l’exécution
lab-runs-confirm-remove = Retirer { $name } et son modèle ?
lab-runs-excluded = exclues par vous : { $count }
lab-runs-data = Jeu { $number } : { $count } en test
lab-runs-different-data = Ces exécutions n’ont pas été testées sur les mêmes données. Ne comparez que des exécutions sur le même jeu. Exclure les cas difficiles fait monter les chiffres sans améliorer le modèle.

## Results and metrics

lab-results-tuned = Optimisé
lab-results-untuned = Sans optimisation
lab-results-original = Tel quel
lab-results-recalibrated = Recalibré
lab-results-metrics = Chaque classe contre les autres
lab-results-average = Moyenne
lab-results-none = –
lab-results-interval = { $low } à { $high }
lab-results-metrics-caption = Chez des patientes hors entraînement, avec intervalles à 95 %. Chaque image compte pour sa classe la plus probable, ce qui n’est pas la même chose que son résultat diagnostique. L’exactitude moyenne est la part de toutes les images correctement classées.
metric-accuracy = Exactitude
metric-sensitivity = Sensibilité
metric-specificity = Spécificité
metric-ppv = VPP
metric-npv = VPN
metric-f1 = F1
metric-mcc = MCC
metric-g-mean = Moyenne G
metric-auc = AUC
lab-results-curves = Graphiques
lab-results-class = Classe
lab-results-tuning = Optimisation
lab-results-fit = Recherche pour

## Charts

chart-roc-title = ROC
chart-roc-x = 1 − spécificité
chart-roc-y = Sensibilité
chart-roc-caption = Plus la courbe est proche du coin supérieur gauche, mieux c’est. La diagonale représente le hasard.
chart-precision-recall-title = Précision et rappel
chart-precision-recall-x = Sensibilité (rappel)
chart-precision-recall-y = VPP (précision)
chart-precision-recall-caption = Plus la courbe est proche du coin supérieur droit, mieux c’est. Elle dépend de la fréquence de la classe.
chart-calibration-title = Calibration
chart-calibration-x = Probabilité donnée
chart-calibration-y = Part appartenant à cette classe
chart-calibration-caption = Sur la diagonale, une probabilité signifie ce qu’elle annonce.
chart-learning-title = Courbe d’apprentissage
chart-learning-x = Patientes utilisées pour l’entraînement
chart-learning-y = AUC, sans optimisation
chart-learning-train = Patientes d’entraînement
chart-learning-validation = Patientes hors entraînement
chart-learning-range = Du pli le plus bas au plus haut
chart-learning-caption = Si la courbe hors entraînement monte encore, davantage de patientes seraient utiles.
chart-confusion-title = Matrice de confusion : { $name }
chart-confusion-column = Pris pour { $label }
chart-confusion-cell = { $label } pris pour { $predicted }
chart-confusion-caption = Chaque ligne est une classe réelle. Choisissez une cellule pour voir son contenu.
chart-convergence-title = Convergence
chart-convergence-x = Essai
chart-convergence-y = Perte logarithmique sur les plis internes
chart-convergence-best = Meilleur jusqu’ici
chart-convergence-untuned = Sans optimisation
chart-convergence-trial = Chaque essai
chart-convergence-caption = Plus c’est bas, mieux c’est. Ces pertes servent à choisir les paramètres : elles sont donc optimistes.
chart-population-title = Population
chart-population-y = Position dans sa plage
chart-population-member = Chaque membre
chart-population-best = Meilleur jusqu’ici
chart-population-round = Tour
chart-population-round-position = { $round } sur { $rounds }
chart-population-caption = Chaque ligne représente les paramètres d’un candidat. Un bloc ou une colonne est utilisé à partir de 0,5.
chart-trials-title = Essais
chart-trials-number = Essai
chart-trials-loss = Perte
chart-trials-chosen = { $number }, retenu
chart-trials-caption = Au plus les { $limit } meilleurs. Le meilleur ne remplace les paramètres non optimisés que s’il fait aussi mieux sur de nouveaux plis, de plus d’une erreur type.

## Model actions

lab-model-use = Utiliser pour le diagnostic
lab-model-use-recalibrated = Utiliser le modèle recalibré
lab-model-export = Exporter le modèle
lab-model-card = Fiche du modèle { $version }
lab-model-imported = Modèle importé { $version }
lab-model-diagnose-table = Lire un autre tableau
lab-model-rows = Résultats de chaque ligne
lab-model-row-counts = Lignes avec score : { $count }. Lignes sans score : { $unscored }. Au plus { $limit } sont affichées ici.

## Missing files

lab-missing-files-title = Des fichiers manquent
lab-missing-files-explanation = L’enregistrement a été interrompu, ou la copie stockée a été effacée. Fichiers non stockés : { $count }, par exemple { $example }. Choisissez de nouveau les mêmes données pour les restaurer. Vos exécutions et vos corrections sont conservées.
lab-missing-files-discard = Continuer sans eux
lab-missing-files-confirm-discard = Fichiers qui compteront comme illisibles : { $count }. Continuer sans eux ?
lab-missing-files-none-found = Aucun des fichiers manquants ne s’y trouve. Choisissez le dossier ou le zip qui a servi à créer le projet.
