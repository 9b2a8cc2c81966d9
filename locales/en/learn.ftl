### The Learn view.

## Shared by the lessons

learn-lessons = Lessons
learn-exercise = Try this.
learn-working = Working
learn-crashed = The lesson stopped unexpectedly. Change a setting to try again.
learn-interval = ({ $low } to { $high })
learn-set = Data
learn-cancer = Cancer
learn-benign = Benign

## Score sets

learn-set-ultrasound-name = Ultrasound
learn-set-ultrasound-source = Scores are from the Lab recipe "Ultrasound, with outlines", given each lesion's box, on BUSI (Al-Dhabyani et al., 2020) and BUS-UCLM (Vallez et al., 2025). BUSI has no patient ids, so even its split by patient flatters.
learn-set-histology-name = Histology
learn-set-histology-source = Scores are from the shipped histology recipe on part of BreakHis (Spanhol et al., 2016), which is for non-commercial research only.
learn-set-synthetic-name = Synthetic ultrasound
learn-set-synthetic-source = These images are synthetic: a formula drew them, and a quick recipe learnt from them. They show the idea, and say nothing about real patients.

## Pipeline stages lesson

learn-stages-title = From pixels to an answer
learn-stages-guidance = A model never sees the image as you do. It is reduced, filtered and cut into small views, each view becomes a list of numbers, and the numbers become a probability. The blue box is the lesion that was pointed out.
learn-stages-exercise = Lower the detail step by step. Does the call change before Agatha declines the image? Then choose the classic recipe, and smooth until its outline loses the margin.
learn-stages-image = Image
learn-stages-image-synthetic = Synthetic ultrasound
learn-stages-image-own = My own image
learn-stages-recipe-shipped = Agatha's models
learn-stages-recipe-classic = Classic pipeline
learn-stages-slider-gain = Gain
learn-stages-slider-detail = Detail
learn-stages-slider-speckle = Added speckle
learn-stages-slider-margin = Margin
learn-stages-slider-steps = Smoothing
learn-stages-slider-shades = Grey clusters
learn-stages-slider-tension = Outline tension
learn-stages-unfitted = This is the published wavelet-network recipe. It measures the shape and texture of the outline in its last picture. It gives no answer here, because a recipe must learn from labelled images first, and again whenever a setting changes. You can train it in the Lab.
learn-stages-no-user-image = Add an image. It joins the list under Read, where you can draw a box on it.
learn-stages-user-image-source = This is the image that is open under Read. A link to this lesson holds the settings, never the image or its name.
learn-stages-synthetic-source = This image is synthetic: a formula drew it from the seed. Any answer for it says nothing about real patients.

## Optimisers lesson

learn-swarms-title = Swarms
learn-swarms-guidance = A tuner looks for the lowest point of a landscape that it cannot see, by trying one point after another. Both start from the same twelve points and get the same number of tries. The cross is the optimum, and the ring is the best so far.
learn-swarms-exercise = Play the race. Then drag the optimum towards a corner and watch the table. A tuner that is far better at the centre was drawn there anyway, and tests that keep the optimum there flatter it.
learn-swarms-play = Play
learn-swarms-pause = Pause
learn-swarms-step = Step
learn-swarms-restart = Restart
learn-swarms-round = Round
learn-swarms-a = Left
learn-swarms-b = Right
learn-swarms-landscape = Landscape
learn-swarms-landscape-ackley = Funnel (Ackley)
learn-swarms-landscape-sphere = Bowl (sphere)
learn-swarms-landscape-rastrigin = Many pits (Rastrigin)
learn-swarms-landscape-rosenbrock = Curved valley (Rosenbrock)
learn-swarms-x = Optimum across
learn-swarms-y = Optimum down
learn-swarms-best =
    { $spent ->
        [one] Best after { $spent } try: { $loss }
       *[other] Best after { $spent } tries: { $loss }
    }
learn-swarms-chart-title = Best so far
learn-swarms-chart-x = Tries
learn-swarms-chart-y = Loss, as a power of ten
learn-swarms-chart-caption = Lower is better. Each unit is ten times.
learn-swarms-median-loss = Typical final loss: the median of 21 races
learn-swarms-centred = Optimum at the centre
learn-swarms-moved = Where it is now
learn-swarms-source = These are the Lab's own tuners. Darker ground is lower, and the lowest loss is 0.

## Thresholds lesson

learn-thresholds-title = Thresholds
learn-thresholds-guidance = A thousand women each have a lesion, and the model gives each a probability of cancer. Those at or above the threshold have a biopsy. No threshold is free: fewer missed cancers mean more needless biopsies.
learn-thresholds-exercise = Find the highest threshold that finds 95% of the cancers. What does it cost? Then lower the prevalence to 2%: the model is the same, so why do most biopsies now find nothing?
learn-thresholds-threshold = Threshold
learn-thresholds-prevalence = Prevalence
learn-thresholds-sensitivity = Sensitivity
learn-thresholds-specificity = Specificity
learn-thresholds-ppv = Biopsies that find a cancer
learn-thresholds-icon-array = One mark for each of the thousand women
learn-thresholds-outcome-missed = Missed cancers
learn-thresholds-outcome-found = Cancers found
learn-thresholds-outcome-needless = Needless biopsies
learn-thresholds-outcome-spared = Rightly left alone
learn-thresholds-histogram-title = The model's probabilities
learn-thresholds-histogram-x = Probability of malignancy, %
learn-thresholds-histogram-y = Share of the class, %
learn-thresholds-histogram-caption = Drag the threshold.
learn-thresholds-roc-title = The ROC curve
learn-thresholds-roc-x = Benign lesions biopsied, %
learn-thresholds-roc-y = Cancers found, %
learn-thresholds-roc-caption = Drag the operating point.
learn-thresholds-source = No score is from a model that had seen that patient. Brackets are 95% intervals. A threshold chosen here would need testing on other patients.

## Data splits lesson

learn-splits-title = Why 98% is not 98%
learn-splits-guidance = These three figures are for one recipe on one set of images. Only the way of testing differs. One patient's images look alike, so a model can score well by knowing the patient, and that is no help with the next one.
learn-splits-exercise = Choose each way in turn, and see how many tested images were of a patient whom the model already knew. Then step through the folds by patient: how much does one difficult patient matter?
learn-splits-accuracy = Accuracy
learn-splits-auc = AUC
learn-splits-fold = Fold
learn-splits-strategy-training-name = On its own training images
learn-splits-strategy-training-meaning = The model is tested on the very images that it learnt from. This measures memory.
learn-splits-strategy-image-name = Split by image
learn-splits-strategy-image-meaning = Each of five folds holds back a fifth of the images at random. Other images of the same patients stay in training.
learn-splits-strategy-patient-name = Split by patient
learn-splits-strategy-patient-meaning = Each of five folds holds back whole patients. Only this tells how the model does on a new patient of the same hospital.
learn-splits-counts =
    Of { $tested ->
        [one] { $tested } image
       *[other] { $tested } images
    } tested, { $familiar ->
        [one] { $familiar } was
       *[other] { $familiar } were
    } of a patient whom the model had learnt from. It got { $wrong } wrong.
learn-splits-map = Each box is a patient, and each mark an image.
learn-splits-image-state-learnt = Only learnt from
learn-splits-image-state-right = Tested, right
learn-splits-image-state-wrong = Tested, wrong
learn-splits-source = Accuracy is at a probability of 50%. Brackets are 95% intervals, from resampling patients.

## Quiz lesson

learn-quiz-title = Read against the machine
learn-quiz-guidance = Call the boxed lesion in each of ten images. Then see the truth, and the calls of a model that had never seen these patients. "Likely benign" for a cancer is the worst error, and "Uncertain" is an honest answer.
learn-quiz-exercise = Look at shape, margin, orientation and what lies behind the lesion. Afterwards, find a case on which you and the model differed. Who was right, and why?
learn-quiz-case = Case { $number } of { $total }
learn-quiz-synthetic-case = Synthetic case { $number } of { $total }
learn-quiz-undo = Undo
learn-quiz-restart = Start again
learn-quiz-truth = Truth
learn-quiz-student = You
learn-quiz-model = Model
learn-quiz-error-counts = { $reader }. Cancers missed: { $missed }. False alarms: { $alarms }.
learn-quiz-caveat = Ten cases cannot show who reads better, and far more of them are cancer than in a clinic. Another seed draws another ten.
learn-quiz-source = Pictures: BUS-UCLM, Vallez et al., Scientific Data 12:242, 2025, CC BY 4.0, reduced and saved again.
