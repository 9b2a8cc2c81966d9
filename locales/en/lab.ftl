### The Lab view.

## General

lab-busy = Working
lab-crashed = That stopped unexpectedly, perhaps for lack of memory. Close other programs and try again: the work done so far is kept.

## Start screen

lab-start-title = Drop labelled images or a table here
lab-start-purpose = Train and tune a model of your own, or check one of Agatha's on your clinic's images.
lab-start-formats = A folder or zip with a folder for each class, or with a manifest.csv; BUSI, BreakHis, IDC or mini-MIAS as distributed; or a CSV table of numbers with a label column. An exported project or model opens here too.
lab-start-privacy = Nothing is uploaded. Your data are stored on this computer only if you agree.

## File pickers

lab-pick-first-directory = Choose a folder
lab-pick-first-file = Choose a zip, table, project or model
lab-pick-more-directory = Add another hospital's folder
lab-pick-more-file = Add a zip, table or model
lab-pick-restore-directory = Choose the same folder
lab-pick-restore-file = Choose the same zip

## Projects

lab-project-name = Project name
lab-project-unnamed = Dataset
lab-project-export = Export project
lab-project-close = Close project
lab-project-confirm-close = This project is neither stored nor exported. Close it, and lose its runs and corrections?
lab-project-confirm-export = The file will hold the original images, with their names, tags and patient ids, and is not encrypted. Save it?
lab-project-close-first = That is a project. Close this one first.
lab-project-too-large = This project's images are over 4 GB, which is too much for one file. Export its models one by one.
lab-project-newer = This project is in format { $version }, from a newer Agatha. Update Agatha to open it.
lab-project-damaged = This project is damaged.

## Stored projects

lab-storage-consent-title = May this project be stored on this computer?
lab-storage-consent-description = A stored project saves itself, so you can close the page and carry on later. It includes a copy of the data, and is encrypted with a passphrase.
lab-storage-accept = Store it
lab-storage-decline = Keep it in memory only
lab-storage-in-memory = In memory only
lab-storage-saving = Saving…
lab-storage-saved = Saved on this computer
lab-storage-full = There is no room left to store this project, so its latest changes are in memory only. Export it, or free some space and try again.
lab-storage-failed = The project could not be stored, so its latest changes are in memory only. Check that its files are still in place and that this browser allows storage.
lab-storage-retry = Try again
lab-storage-open-in-other-tab = This project is open in another tab. Close it there first.
lab-storage-list-title = Stored on this computer
lab-storage-size = { $size } MB
lab-storage-open = Open
lab-storage-export = Export
lab-storage-erase = Erase
lab-storage-confirm-erase = Erase "{ $name }" from this computer, with its images, runs and models?
lab-storage-incomplete = Not completely saved
lab-storage-plaintext-size = { $size } MB, not encrypted
lab-storage-locked = Locked projects: { $count }.
lab-storage-unlock = Unlock
lab-storage-lock = Lock
lab-storage-migration-needed = Some Lab projects on this computer are not encrypted.
lab-storage-migration-action = Encrypt them
lab-storage-migration-full = There is no room to encrypt a stored project. It is unchanged. Free some space and try again, or export it and erase it.
lab-storage-migration-failed = A stored project could not be encrypted. It is unchanged. Try again, or export it and erase it.
lab-storage-lost = The stored copy of this project was erased, by the browser or in another tab. What remains is in memory only. Store it again, or export it.

## Dataset audit

lab-data-title = Data
lab-data-opening = Opening images: { $done } of { $total }
lab-data-summary =
    { $patients ->
        [one] { $patients } patient, from { $sources }.
       *[other] { $patients } patients, from { $sources }.
    }
lab-data-classes = Classes
lab-data-label = Class
lab-data-images = Images
lab-data-rows = Rows
lab-data-patients = Patients
lab-data-balance = Balance
lab-data-class-kind = Meaning
lab-data-is-cancer = { $label } is cancer
lab-data-class-kind-benign = Not cancer
lab-data-class-kind-cancer = Cancer
lab-data-class-kind-unstated = Not stated
lab-data-class-kind-normal = No lesion
lab-data-show = Show { $title }
lab-data-duplicates-title = copies
lab-data-duplicates-some = Groups of copies: { $count }. Each stays on one side of every split.
lab-data-duplicates-none = No copies.
lab-data-conflicts-title = conflicts
lab-data-conflicts-some = Groups of copies with different labels: { $count }. Fix a label, or leave one out.
lab-data-conflicts-none = No conflicting labels.
lab-data-unusable-title = left out
lab-data-unusable-some = Unreadable or left out: { $count }.
lab-data-unusable-none = Nothing unreadable.
lab-data-unboxed-title = unboxed
lab-data-unboxed-some = Lesions with no box: { $count }. Draw one, or they are in no figure.
lab-data-unboxed-none = Every lesion has a box.
lab-data-locked = The data cannot change during a run. Finish or cancel it first.
lab-data-manifest-without-images = This file lists images, but they did not come with it. Choose the folder that holds both. If it is meant as a table of numbers, remove its column of files.
lab-data-mixed = Images and tables cannot share a project. Close this one first.

## Sample gallery and editor

lab-gallery-back = Back to the others
lab-gallery-previous = Previous
lab-gallery-next = Next
lab-gallery-page = { $first } to { $last } of { $total }
lab-gallery-excluded = left out
lab-gallery-label = Label
lab-gallery-patient = Patient
lab-gallery-exclude = Leave this out
lab-gallery-box-left = Left
lab-gallery-box-top = Top
lab-gallery-box-width = Width
lab-gallery-box-height = Height
lab-gallery-set-box = Set box
lab-gallery-remove-box = Remove box
lab-gallery-hint = Drag on the image to draw its box. With a finger, start the drag sideways. Your files are not changed. Fix only what is really wrong: removing hard cases flatters the figures.
lab-gallery-row-hint = Your file is not changed. Fix only what is really wrong: removing hard cases flatters the figures.

## Run settings

lab-setup-title = Next run
lab-setup-task = Task
lab-setup-train = Train a new model
lab-setup-validate = Check on my data: { $name }
lab-setup-recipe = Recipe
lab-setup-tuner = Tuner
lab-setup-budget = Trials for each fit
lab-setup-seed = Seed
lab-setup-whole-image = Learn from whole images, so that no box is needed
lab-setup-edit = Edit the recipe
lab-setup-method = Patients are split into five folds. Each fold is tested by a model that was tuned and trained without it.
lab-setup-validation-method = The model reads each image, leaving out any that it was trained on. Its thresholds are then set again on your data, and you see both results. If your labels are not benign and malignant, first tick the cancers under "Train a new model".
lab-setup-model-missing = Model { $version } is not on this page. Add its file, or choose another task.

## Built-in recipes. A recipe with no message is shown by its name.

recipe-ultrasound-quick = Ultrasound, quick
recipe-mammography-quick = Mammography, quick
recipe-histology-quick = Histology, quick
recipe-idc-quick = IDC patches, quick
recipe-table = Table of numbers
recipe-ultrasound-frozen = Ultrasound, with outlines (hours)
recipe-mammography = Mammography, as shipped (slow)
recipe-histology = Histology, as shipped
recipe-idc = IDC patches, as shipped
recipe-wavelet-network = Published: shape, texture and wavelet network
recipe-resnet-elm = Published: ResNet-50 patches and ELM
recipe-squeezenet-dbn = Published: SqueezeNet and deep belief network
recipe-inception-dhdae = Published: Inception-v4 and denoising autoencoder
recipe-seresnet-bilstm = Published: SE-ResNet and BiLSTM

## Tuners. A tuner with no message is shown by its name.

tuner-none = No tuning
tuner-grey-wolf = Grey wolf
tuner-archimedes = Archimedes
tuner-crow = Crow search
tuner-chaotic-crow = Chaotic crow search
tuner-spider-monkey = Binary spider monkey
tuner-chameleon = Chameleon swarm
tuner-beetle = Beetle antennae
tuner-random = Random search
tuner-differential-evolution = Differential evolution
tuner-particle-swarm = Particle swarm
tuner-genetic = Genetic algorithm
tuner-cma-es = CMA-ES

## Run controls

lab-run-train = Train
lab-run-validate = Check
lab-run-pause = Pause
lab-run-resume = Resume
lab-run-cancel = Cancel run
lab-run-confirm-cancel = Cancel this run, and lose its trials?
lab-run-progress = Progress of the run
lab-run-paused =
    { $done ->
        [one] Paused, with { $done } step done.
       *[other] Paused, with { $done } steps done.
    }
lab-run-live = This run so far
lab-run-stage-encoding = Encoding images: { $done } of { $total }
lab-run-stage-fitting = Tuning and testing: { $done } of { $total }
lab-run-stage-validating = Reading: { $done } of { $total }
lab-run-too-large = This recipe needs { $needed } GB of features for these images, and the limit in the page is { $limit } GB. Choose a quick recipe, or use the command line.

## Comparison of runs

lab-runs-title = Compare runs
lab-runs-run = Run { $number }
lab-runs-column-run = Run
lab-runs-column-settings = Settings
lab-runs-column-data = Data
lab-runs-column-auc = AUC
lab-runs-column-untuned-auc = Untuned AUC
lab-runs-column-accuracy = Accuracy
lab-runs-edited = edited
lab-runs-whole-image = whole images
lab-runs-tuning =
    { $budget ->
        [one] { $tuner }, { $budget } trial
       *[other] { $tuner }, { $budget } trials
    }
lab-runs-seed = seed { $seed }
lab-runs-caution = The best of many runs on the same patients is partly luck. Confirm it on new patients.
lab-runs-remove = Remove run
lab-runs-confirm-remove = Remove { $name } and its model?
lab-runs-excluded = { $count } left out by you
lab-runs-data = Set { $number }: { $count } tested
lab-runs-different-data = These runs were not tested on the same data. Compare only runs on the same set. Leaving out hard cases raises the figures without making the model better.

## Results and metrics

lab-results-tuned = Tuned
lab-results-untuned = Untuned
lab-results-original = As it is
lab-results-recalibrated = Recalibrated
lab-results-metrics = Each class against the rest
lab-results-average = Average
lab-results-none = –
lab-results-interval = { $low } to { $high }
lab-results-metrics-caption = On unseen patients, with 95% intervals. Each image counts for its likeliest class, which is not the same as its call. The average accuracy is the share of all images that were right.
metric-accuracy = Accuracy
metric-sensitivity = Sensitivity
metric-specificity = Specificity
metric-ppv = PPV
metric-npv = NPV
metric-f1 = F1
metric-mcc = MCC
metric-g-mean = G-mean
metric-auc = AUC
lab-results-curves = Charts
lab-results-class = Class
lab-results-tuning = Tuning
lab-results-fit = Search for

## Charts

chart-roc-title = ROC
chart-roc-x = 1 − specificity
chart-roc-y = Sensitivity
chart-roc-caption = Nearer the top left is better. The diagonal is chance.
chart-precision-recall-title = Precision and recall
chart-precision-recall-x = Sensitivity (recall)
chart-precision-recall-y = PPV (precision)
chart-precision-recall-caption = Nearer the top right is better. It depends on how common the class is.
chart-calibration-title = Calibration
chart-calibration-x = Probability given
chart-calibration-y = Share that were this class
chart-calibration-caption = On the diagonal, a probability means what it says.
chart-learning-title = Learning curve
chart-learning-x = Patients trained on
chart-learning-y = AUC, untuned
chart-learning-train = Training patients
chart-learning-validation = Unseen patients
chart-learning-range = Lowest to highest fold
chart-learning-caption = If the unseen line is still rising, more patients would help.
chart-confusion-title = Confusion matrix: { $name }
chart-confusion-column = Taken for { $label }
chart-confusion-cell = { $label } taken for { $predicted }
chart-confusion-caption = Each row is a true class. Choose a cell to see what is in it.
chart-convergence-title = Convergence
chart-convergence-x = Trial
chart-convergence-y = Log loss on inner folds
chart-convergence-best = Best so far
chart-convergence-untuned = Untuned
chart-convergence-trial = Each trial
chart-convergence-caption = Lower is better. These losses choose the settings, so they flatter.
chart-population-title = Population
chart-population-y = Place in its range
chart-population-member = Each member
chart-population-best = Best so far
chart-population-round = Round
chart-population-round-position = { $round } of { $rounds }
chart-population-caption = Each line is one candidate's settings. A block or column is used from 0.5 up.
chart-trials-title = Trials
chart-trials-number = Trial
chart-trials-loss = Loss
chart-trials-chosen = { $number }, chosen
chart-trials-caption = The best { $limit } at most. The best replaces the untuned settings only if it also beats them on new folds, by more than the standard error.

## Model actions

lab-model-use = Use for diagnosis
lab-model-use-recalibrated = Use the recalibrated model
lab-model-export = Export model
lab-model-card = Card of model { $version }
lab-model-imported = Imported model { $version }
lab-model-diagnose-table = Read another table
lab-model-rows = Results for each row
lab-model-row-counts = Rows scored: { $count }. Rows with no score: { $unscored }. At most { $limit } are shown here.

## Missing files

lab-missing-files-title = Files are missing
lab-missing-files-explanation = Saving was interrupted, or the stored copy was erased. Files not stored: { $count }, such as { $example }. Choose the same data again to restore them. Your runs and corrections are kept.
lab-missing-files-discard = Continue without them
lab-missing-files-confirm-discard = Files that will count as unreadable: { $count }. Continue without them?
lab-missing-files-none-found = None of the missing files is there. Choose the folder or zip that the project was made from.
