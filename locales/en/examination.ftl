### An examination: the patient, the lesions, the answer and the settings behind it.

## The patient

patient-title = Patient
patient-reference = Patient reference
patient-date = Date of examination
patient-signs = Warning signs
sign-hard-lump = Hard or fixed lump
sign-skin-change = Skin dimpling, ulcer or peau d'orange
sign-nipple-change = Bloody discharge or new nipple retraction
sign-axillary-nodes = Enlarged axillary nodes

## Grouping images

grouping-one-patient =
    { $count ->
        [2] Both images are one patient's
       *[other] All { $count } images are one patient's
    }
grouping-join-previous = Same patient as the previous image
grouping-patient = It belongs to
grouping-new-patient = Another patient
grouping-lesion = It shows
grouping-new-lesion = Another lesion
grouping-other-patient = A file names another patient, so it was listed separately.
grouping-undo = Undo the regrouping

## Views

view-strip = Images of this examination
view-add = Add another view
view-label = Mammographic view
view-name-cc = Craniocaudal (CC)
view-name-mlo = Mediolateral oblique (MLO)
view-short-cc = CC
view-short-mlo = MLO
view-short-left = Left { $view }
view-short-right = Right { $view }
view-missing = { $view }: no image
view-hanging = Four views

## A lesion

lesion-title = Lesion
lesion-numbered = Lesion { $number }
lesion-name = Lesion { $number }: { $position }
lesion-same-in-all = Its { $count } images all show this same lesion
lesion-clock = Clock position
lesion-clock-value = { $hour } o'clock
lesion-distance = From the nipple (cm)
lesion-distance-value = { $distance } cm from the nipple
lesion-size = Your size (mm)
lesion-category = Your BI-RADS category
lesion-terms = Your BI-RADS descriptors
lesion-use-suggestions = Fill the rest from Agatha's suggestions

## The BI-RADS lexicon

lexicon-descriptor-shape = Shape
lexicon-descriptor-orientation = Orientation
lexicon-descriptor-margin = Margin
lexicon-descriptor-echo-pattern = Echo pattern
lexicon-descriptor-posterior-features = Posterior features
lexicon-descriptor-density = Density
lexicon-term-oval = oval
lexicon-term-round = round
lexicon-term-oval-or-round = oval or round
lexicon-term-irregular = irregular
lexicon-term-parallel = parallel
lexicon-term-not-parallel = not parallel
lexicon-term-circumscribed = circumscribed
lexicon-term-not-circumscribed = not circumscribed
lexicon-term-obscured = obscured
lexicon-term-indistinct = indistinct
lexicon-term-angular = angular
lexicon-term-microlobulated = microlobulated
lexicon-term-spiculated = spiculated
lexicon-term-anechoic = anechoic
lexicon-term-hypoechoic = hypoechoic
lexicon-term-isoechoic = isoechoic
lexicon-term-hyperechoic = hyperechoic
lexicon-term-heterogeneous = heterogeneous
lexicon-term-complex-cystic-and-solid = complex cystic and solid
lexicon-term-no-posterior-features = none
lexicon-term-enhancement = enhancement
lexicon-term-shadowing = shadowing
lexicon-term-combined-pattern = combined pattern
lexicon-term-high-density = high density
lexicon-term-equal-density = equal density
lexicon-term-low-density = low density
lexicon-term-fat-containing = fat-containing
lexicon-category-0 = 0: incomplete
lexicon-category-1 = 1: negative
lexicon-category-2 = 2: benign
lexicon-category-3 = 3: probably benign
lexicon-category-4 = 4: suspicious
lexicon-category-4a = 4A: low suspicion
lexicon-category-4b = 4B: moderate suspicion
lexicon-category-4c = 4C: high suspicion
lexicon-category-5 = 5: highly suggestive of malignancy
lexicon-category-6 = 6: known malignancy

## The answer and its evidence

# It follows "Scan again in 6 months.", and has at most two words besides the date.
answer-due = Due: { $date }.
answer-show-deciding = Show image { $number }, which set this call
evidence-title = Evidence
evidence-risk = The risk is the model's estimate for image { $number }, among patients like those that it learnt from. At your clinic it may be higher or lower.
evidence-default-rule = The action comes from Agatha's referral rule, and not from the model. Its row is: { $situation }.
evidence-clinic-rule = The action comes from your clinic's referral rule, and not from the model. Its row is: { $situation }.

## The referral rule

rule-title = Referral rule
rule-description = The rule turns a call and your own findings into one action. Where several rows apply, the strongest action and the earliest referral hold. A change applies in this browser.
rule-sources = Agatha's rule draws on NICE guideline NG12 (suspected cancer: 2 weeks), the ACR's BI-RADS (biopsy for categories 4 and 5, 6 months for category 3) and the WHO Global Breast Cancer Initiative (diagnosis within 60 days). None of these bodies has assessed Agatha.
rule-situation-suspicious = Suspicious, or your category 4 or 5
rule-situation-warning-sign = A warning sign, or your category 6
rule-situation-uncertain = Uncertain, or your category 0
rule-situation-likely-benign = Likely benign, or your category 3
rule-situation-no-lesion-found = No lesion found
rule-action = Action
rule-days = Days
rule-action-biopsy = Refer for biopsy
rule-action-specialist = Refer to a breast specialist
rule-action-follow-up = Scan again
rule-action-review = Review the examination
rule-not-applied = This change is not applied. { $cause }
rule-reset = Restore Agatha's rule

## Settings

settings-title = Settings
settings-language = Language
settings-theme = Theme
settings-theme-system = As on this device
settings-theme-dark = Dark
settings-theme-light = Light
settings-unstored = This browser could not store the settings. They last until you close the page.
