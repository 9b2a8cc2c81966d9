### An examination: the patient, the lesions, the answer and the settings behind it, in French.
### This translation is model-written and has not been clinically reviewed.

## The patient

patient-title = Patiente
patient-reference = Référence de la patiente
patient-date = Date de l’examen
patient-signs = Signes d’alerte
sign-hard-lump = Masse palpable dure ou fixée
sign-skin-change = Rétraction cutanée, ulcération ou peau d’orange
sign-nipple-change = Rétraction récente du mamelon ou écoulement sanglant
sign-axillary-nodes = Adénopathies axillaires

## Grouping images

grouping-one-patient =
    { $count ->
        [2] Les deux images sont d’une même patiente
       *[other] Les { $count } images sont d’une même patiente
    }
grouping-join-previous = Même patiente que l’image précédente
grouping-patient = Elle appartient à
grouping-new-patient = Une autre patiente
grouping-lesion = Elle montre
grouping-new-lesion = Une autre lésion
grouping-other-patient = Un fichier indique une autre patiente : il a donc été listé à part.
grouping-undo = Annuler le regroupement

## Views

view-strip = Images de cet examen
view-add = Ajouter une autre vue
view-label = Incidence mammographique
view-name-cc = Cranio-caudale (CC)
view-name-mlo = Oblique médio-latérale (MLO)
view-short-cc = CC
view-short-mlo = MLO
view-short-left = { $view } gauche
view-short-right = { $view } droite
view-missing = { $view } : aucune image
view-hanging = Quatre incidences

## A lesion

lesion-title = Lésion
lesion-numbered = Lésion { $number }
lesion-name = Lésion { $number } : { $position }
lesion-same-in-all = Ses { $count } images montrent toutes cette même lésion
lesion-clock = Rayon horaire
lesion-clock-value = rayon de { $hour } h
lesion-distance = Distance au mamelon (cm)
lesion-distance-value = à { $distance } cm du mamelon
lesion-size = Votre mesure (mm)
lesion-category = Votre catégorie BI-RADS
lesion-terms = Vos descripteurs BI-RADS
lesion-use-suggestions = Compléter avec les suggestions d’Agatha

## The BI-RADS lexicon

lexicon-descriptor-shape = Forme
lexicon-descriptor-orientation = Orientation
lexicon-descriptor-margin = Contours
lexicon-descriptor-echo-pattern = Échostructure
lexicon-descriptor-posterior-features = Signes acoustiques postérieurs
lexicon-descriptor-density = Densité
lexicon-term-oval = ovale
lexicon-term-round = ronde
lexicon-term-oval-or-round = ovale ou ronde
lexicon-term-irregular = irrégulière
lexicon-term-parallel = parallèle
lexicon-term-not-parallel = non parallèle
lexicon-term-circumscribed = circonscrits
lexicon-term-not-circumscribed = non circonscrits
lexicon-term-obscured = masqués
lexicon-term-indistinct = indistincts
lexicon-term-angular = anguleux
lexicon-term-microlobulated = microlobulés
lexicon-term-spiculated = spiculés
lexicon-term-anechoic = anéchogène
lexicon-term-hypoechoic = hypoéchogène
lexicon-term-isoechoic = isoéchogène
lexicon-term-hyperechoic = hyperéchogène
lexicon-term-heterogeneous = hétérogène
lexicon-term-complex-cystic-and-solid = complexe kystique et solide
lexicon-term-no-posterior-features = aucun
lexicon-term-enhancement = renforcement
lexicon-term-shadowing = atténuation
lexicon-term-combined-pattern = aspect combiné
lexicon-term-high-density = densité élevée
lexicon-term-equal-density = densité moyenne (isodense)
lexicon-term-low-density = densité faible
lexicon-term-fat-containing = à contenu graisseux
lexicon-category-0 = 0 : incomplet
lexicon-category-1 = 1 : négatif
lexicon-category-2 = 2 : bénin
lexicon-category-3 = 3 : probablement bénin
lexicon-category-4 = 4 : suspect
lexicon-category-4a = 4A : suspicion faible
lexicon-category-4b = 4B : suspicion modérée
lexicon-category-4c = 4C : suspicion forte
lexicon-category-5 = 5 : très évocateur de malignité
lexicon-category-6 = 6 : malignité prouvée

## The answer and its evidence

answer-due = Échéance : { $date }.
answer-show-deciding = Voir l’image { $number }, qui a déterminé ce résultat
evidence-title = Justification
evidence-risk = Le risque est l’estimation du modèle pour l’image { $number }, chez des patientes semblables à celles de son entraînement. Dans votre centre, il peut être plus élevé ou plus faible.
evidence-default-rule = La conduite à tenir vient de la règle d’orientation d’Agatha, et non du modèle. Ligne appliquée : { $situation }.
evidence-clinic-rule = La conduite à tenir vient de la règle d’orientation de votre centre, et non du modèle. Ligne appliquée : { $situation }.

## The referral rule

rule-title = Règle d’orientation
rule-description = La règle déduit une seule conduite à tenir du résultat et de vos constatations. Si plusieurs lignes s’appliquent, la conduite la plus forte et l’orientation la plus précoce l’emportent. Une modification s’applique dans ce navigateur.
rule-sources = La règle d’Agatha s’appuie sur la recommandation NG12 du NICE (suspicion de cancer : 2 semaines), le BI-RADS de l’ACR (biopsie pour les catégories 4 et 5, 6 mois pour la catégorie 3) et l’Initiative mondiale de l’OMS contre le cancer du sein (diagnostic sous 60 jours). Aucun de ces organismes n’a évalué Agatha.
rule-situation-suspicious = Suspect, ou votre catégorie 4 ou 5
rule-situation-warning-sign = Un signe d’alerte, ou votre catégorie 6
rule-situation-uncertain = Incertain, ou votre catégorie 0
rule-situation-likely-benign = Probablement bénin, ou votre catégorie 3
rule-situation-no-lesion-found = Aucune lésion détectée
rule-action = Conduite à tenir
rule-days = Jours
rule-action-biopsy = Adressez pour biopsie
rule-action-specialist = Adressez à un spécialiste du sein
rule-action-follow-up = Refaites l’examen
rule-action-review = Revoyez l’examen
rule-not-applied = Cette modification n’est pas appliquée. { $cause }
rule-reset = Rétablir la règle d’Agatha

## Settings

settings-title = Réglages
settings-language = Langue
settings-theme = Thème
settings-theme-system = Comme sur cet appareil
settings-theme-dark = Sombre
settings-theme-light = Clair
settings-unstored = Ce navigateur n’a pas pu enregistrer les réglages. Ils durent jusqu’à la fermeture de la page.
