### The Learn view, in French.
### This translation is model-written and has not been clinically reviewed.

## Shared by the lessons

learn-lessons = Leçons
learn-exercise = Essayez ceci.
learn-working = Traitement en cours
learn-crashed = La leçon s’est arrêtée de façon inattendue. Modifiez un paramètre pour réessayer.
learn-interval = ({ $low } à { $high })
learn-set = Données
learn-cancer = Cancer
learn-benign = Bénin

## Score sets

learn-set-ultrasound-name = Échographie
learn-set-ultrasound-source = Les scores viennent de la recette du Labo « Échographie, avec contours », avec le cadre de chaque lésion, sur BUSI (Al-Dhabyani et al., 2020) et BUS-UCLM (Vallez et al., 2025). BUSI n’a pas d’identifiants de patientes : même son découpage par patiente est donc optimiste.
learn-set-histology-name = Histologie
learn-set-histology-source = Les scores viennent de la recette d’histologie fournie, sur une partie de BreakHis (Spanhol et al., 2016), réservé à la recherche non commerciale.
learn-set-synthetic-name = Échographie synthétique
learn-set-synthetic-source = Ces images sont synthétiques : une formule les a dessinées, et une recette rapide a appris dessus. Elles illustrent l’idée et ne disent rien des patientes réelles.

## Pipeline stages lesson

learn-stages-title = Des pixels à une réponse
learn-stages-guidance = Un modèle ne voit jamais l’image comme vous. Elle est réduite, filtrée et découpée en petites vues, chaque vue devient une liste de nombres, et les nombres deviennent une probabilité. Le cadre bleu est la lésion qui a été désignée.
learn-stages-exercise = Réduisez le détail pas à pas. Le résultat change-t-il avant qu’Agatha refuse l’image ? Choisissez ensuite la recette classique, et lissez jusqu’à ce que son contour perde le bord de la lésion.
learn-stages-image = Image
learn-stages-image-synthetic = Échographie synthétique
learn-stages-image-own = Ma propre image
learn-stages-recipe-shipped = Modèles d’Agatha
learn-stages-recipe-classic = Traitement classique
learn-stages-slider-gain = Gain
learn-stages-slider-detail = Détail
learn-stages-slider-speckle = Speckle ajouté
learn-stages-slider-margin = Marge
learn-stages-slider-steps = Lissage
learn-stages-slider-shades = Groupes de gris
learn-stages-slider-tension = Tension du contour
learn-stages-unfitted = Voici la recette publiée à réseau d’ondelettes. Elle mesure la forme et la texture du contour de sa dernière image. Elle ne donne ici aucune réponse, car une recette doit d’abord apprendre sur des images étiquetées, puis de nouveau à chaque changement de paramètre. Vous pouvez l’entraîner dans le Labo.
learn-stages-no-user-image = Ajoutez une image. Elle rejoint la liste sous Lire, où vous pouvez y tracer un cadre.
learn-stages-user-image-source = C’est l’image ouverte sous Lire. Un lien vers cette leçon contient les paramètres, jamais l’image ni son nom.
learn-stages-synthetic-source = Cette image est synthétique : une formule l’a dessinée à partir de la graine. Aucune réponse à son sujet ne renseigne sur des patientes réelles.

## Optimisers lesson

learn-swarms-title = Essaims
learn-swarms-guidance = Un optimiseur cherche le point le plus bas d’un paysage qu’il ne voit pas, en essayant un point après l’autre. Les deux partent des mêmes douze points et ont le même nombre d’essais. La croix est l’optimum, et l’anneau le meilleur point jusqu’ici.
learn-swarms-exercise = Lancez la course. Faites ensuite glisser l’optimum vers un coin et observez le tableau. Un optimiseur bien meilleur au centre y était attiré de toute façon, et les tests qui y laissent l’optimum l’avantagent.
learn-swarms-play = Lancer
learn-swarms-pause = Pause
learn-swarms-step = Un pas
learn-swarms-restart = Recommencer
learn-swarms-round = Tour
learn-swarms-a = Gauche
learn-swarms-b = Droite
learn-swarms-landscape = Paysage
learn-swarms-landscape-ackley = Entonnoir (Ackley)
learn-swarms-landscape-sphere = Cuvette (sphère)
learn-swarms-landscape-rastrigin = Nombreux creux (Rastrigin)
learn-swarms-landscape-rosenbrock = Vallée courbe (Rosenbrock)
learn-swarms-x = Optimum, à l’horizontale
learn-swarms-y = Optimum, à la verticale
learn-swarms-best =
    { $spent ->
        [one] Meilleur après { $spent } essai : { $loss }
       *[other] Meilleur après { $spent } essais : { $loss }
    }
learn-swarms-chart-title = Meilleur jusqu’ici
learn-swarms-chart-x = Essais
learn-swarms-chart-y = Perte, en puissance de dix
learn-swarms-chart-caption = Plus c’est bas, mieux c’est. Chaque unité vaut un facteur dix.
learn-swarms-median-loss = Perte finale typique : la médiane de 21 courses
learn-swarms-centred = Optimum au centre
learn-swarms-moved = À sa position actuelle
learn-swarms-source = Ce sont les optimiseurs du Labo. Plus le terrain est sombre, plus il est bas, et la perte minimale est 0.

## Thresholds lesson

learn-thresholds-title = Seuils
learn-thresholds-guidance = Mille femmes ont chacune une lésion, et le modèle donne à chacune une probabilité de cancer. Celles qui atteignent ou dépassent le seuil ont une biopsie. Tout seuil a un coût : moins de cancers manqués, c’est plus de biopsies inutiles.
learn-thresholds-exercise = Trouvez le seuil le plus élevé qui détecte 95 % des cancers. Quel en est le coût ? Abaissez ensuite la prévalence à 2 % : le modèle est le même, alors pourquoi la plupart des biopsies ne trouvent-elles plus rien ?
learn-thresholds-threshold = Seuil
learn-thresholds-prevalence = Prévalence
learn-thresholds-sensitivity = Sensibilité
learn-thresholds-specificity = Spécificité
learn-thresholds-ppv = Biopsies qui trouvent un cancer
learn-thresholds-icon-array = Une marque pour chacune des mille femmes
learn-thresholds-outcome-missed = Cancers manqués
learn-thresholds-outcome-found = Cancers détectés
learn-thresholds-outcome-needless = Biopsies inutiles
learn-thresholds-outcome-spared = Biopsies évitées à juste titre
learn-thresholds-histogram-title = Les probabilités du modèle
learn-thresholds-histogram-x = Probabilité de malignité, %
learn-thresholds-histogram-y = Part de la classe, %
learn-thresholds-histogram-caption = Faites glisser le seuil.
learn-thresholds-roc-title = La courbe ROC
learn-thresholds-roc-x = Lésions bénignes biopsiées, %
learn-thresholds-roc-y = Cancers détectés, %
learn-thresholds-roc-caption = Faites glisser le point de fonctionnement.
learn-thresholds-source = Aucun score ne vient d’un modèle ayant vu cette patiente. Entre parenthèses, les intervalles à 95 %. Un seuil choisi ici devrait être testé sur d’autres patientes.

## Data splits lesson

learn-splits-title = Pourquoi 98 % ne vaut pas 98 %
learn-splits-guidance = Ces trois chiffres concernent une même recette sur un même jeu d’images. Seule la façon de tester diffère. Les images d’une patiente se ressemblent : un modèle peut donc réussir en reconnaissant la patiente, ce qui n’aide en rien pour la suivante.
learn-splits-exercise = Choisissez chaque méthode tour à tour, et voyez combien d’images testées venaient d’une patiente que le modèle connaissait déjà. Parcourez ensuite les plis par patiente : combien pèse une seule patiente difficile ?
learn-splits-accuracy = Exactitude
learn-splits-auc = AUC
learn-splits-fold = Pli
learn-splits-strategy-training-name = Sur ses propres images d’entraînement
learn-splits-strategy-training-meaning = Le modèle est testé sur les images mêmes dont il a appris. Cela mesure la mémoire.
learn-splits-strategy-image-name = Découpage par image
learn-splits-strategy-image-meaning = Chacun des cinq plis réserve au hasard un cinquième des images. D’autres images des mêmes patientes restent dans l’entraînement.
learn-splits-strategy-patient-name = Découpage par patiente
learn-splits-strategy-patient-meaning = Chacun des cinq plis réserve des patientes entières. Cela seul indique ce que vaut le modèle sur une nouvelle patiente du même hôpital.
learn-splits-counts =
    Sur { $tested ->
        [one] { $tested } image testée
       *[other] { $tested } images testées
    }, { $familiar ->
        [one] { $familiar } venait
       *[other] { $familiar } venaient
    } d’une patiente dont le modèle avait appris. Il s’est trompé sur { $wrong }.
learn-splits-map = Chaque case est une patiente, et chaque marque une image.
learn-splits-image-state-learnt = Apprentissage seulement
learn-splits-image-state-right = Testée, juste
learn-splits-image-state-wrong = Testée, fausse
learn-splits-source = L’exactitude est calculée à une probabilité de 50 %. Entre parenthèses, les intervalles à 95 %, par rééchantillonnage des patientes.

## Quiz lesson

learn-quiz-title = Lisez face à la machine
learn-quiz-guidance = Classez la lésion encadrée sur chacune des dix images. Découvrez ensuite le diagnostic réel, et les résultats d’un modèle qui n’avait jamais vu ces patientes. « Probablement bénin » pour un cancer est la pire erreur, et « Incertain » est une réponse honnête.
learn-quiz-exercise = Observez la forme, les contours, l’orientation et ce qui se trouve derrière la lésion. Cherchez ensuite un cas où vous et le modèle avez divergé. Qui avait raison, et pourquoi ?
learn-quiz-case = Cas { $number } sur { $total }
learn-quiz-synthetic-case = Cas synthétique { $number } sur { $total }
learn-quiz-undo = Annuler
learn-quiz-restart = Recommencer
learn-quiz-truth = Diagnostic réel
learn-quiz-student = Vous
learn-quiz-model = Modèle
learn-quiz-error-counts = { $reader }. Cancers manqués : { $missed }. Fausses alertes : { $alarms }.
learn-quiz-caveat = Dix cas ne peuvent pas montrer qui lit le mieux, et les cancers y sont bien plus nombreux qu’en consultation. Une autre graine en tire dix autres.
learn-quiz-source = Images : BUS-UCLM, Vallez et al., Scientific Data 12:242, 2025, CC BY 4.0, réduites et réenregistrées.
