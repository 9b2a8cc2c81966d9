### Messages of the Rust engine: the command line, the npm package and results in the page.

# Text that is already formatted.
verbatim = { $text }

## Image decoding errors

image-empty = This file is empty.
image-unknown-format = This is not an image that can be read. Use DICOM, PNG, JPEG, TIFF, BMP, WebP or PGM, or a video in MP4, MOV, WebM or AVI.
image-other-format = This file is in the { $format } format, which cannot be read. Export the image as DICOM or PNG.
image-video = This file is a video, which cannot be read here. Export the frame as DICOM or PNG.
image-zip = This is a zip or an office document, not an image. Unpack it, and use the images inside.
image-truncated = This { $format } file is cut short, so part of the image is missing. Copy or export it again.
image-damaged = This { $format } file is damaged ({ $cause }). Copy or export it again.
image-unsupported = This { $format } file uses something that cannot be shown: { $feature }. Export it uncompressed, or as PNG.
image-no-area = This image declares a width or height of 0.
image-no-frame = There is no frame { $frame }: this file has { $frames }.
image-no-image = This DICOM file has no image.
image-report = This DICOM file is a structured report and has no image.
image-directory = This DICOM file is a disc's index (DICOMDIR) and has no image. Use the folder that it is in.
image-encoding = { $syntax }, { $colours }, { $bits } bits

## Formats that the browser or ffmpeg decodes

codec-still = This picture is in the { $format } format, which cannot be decoded here. Save it as JPEG. On an iPhone, choose Most Compatible under Camera, Formats.
codec-video = This clip needs a decoder for { $codec }, which is missing here. Open it in a current Chrome, Edge or Safari, or export it as MP4 with H.264.
codec-no-ffmpeg = Reading a video needs ffmpeg on the PATH, and it did not start ({ $cause }).
codec-ffmpeg-failed = ffmpeg could not decode this clip. It lacks the codec, it is older than version 5.1, or the file is damaged.

## Values of $cause in image-damaged

damage-compressed = its compressed pixels do not decode
damage-tag = its { $tag } tag is missing or impossible
damage-table = a lookup table or palette is incomplete
damage-sequence = a sequence of tags is malformed
damage-frames = its pixel data does not divide into the { $frames } frames it declares
damage-size = its tags and its compressed pixels disagree on the size

## Values of $feature in image-unsupported

feature-animation = animation
feature-arithmetic = arithmetic JPEG coding
feature-hierarchical = hierarchical JPEG coding
feature-deep-jpeg = { $bits }-bit lossy JPEG that is progressive or in colour
feature-ls-extension = a JPEG-LS mapping table or transform
feature-interlacing = interlaced fields
feature-subsampling = subsampled components
feature-tiled-planes = separate colour planes in tiles that overhang the image
feature-syntax = the transfer syntax { $name }
feature-colours = the colour model { $name }
feature-channels = { $name } with { $channels } samples a pixel
feature-depth = { $bits }-bit samples of this kind
feature-floats = floating-point pixels
feature-window = the window function { $name }

## Values of $technique in rejection-technique

technique-doppler = Doppler
technique-elastography = elastography or other tissue characterisation
technique-m-mode = M-mode
technique-volume-rendering = a 3D rendering
technique-tomosynthesis = tomosynthesis
technique-contrast-enhanced = contrast-enhanced mammography
technique-spot-compression = a spot compression view
technique-magnification = a magnification view
technique-biopsy = a view taken during or after a biopsy
technique-specimen = a specimen

## Input limits

limit-file = This file is { $size } MB, and the limit is { $limit } MB.
limit-files = There are more than { $limit } files here, which is the limit. Split them into smaller batches.
limit-zip = This zip expands to { $size } MB, and the limit is { $limit } MB.
limit-pixels = This image is { $width } by { $height } pixels, and the limit is { $limit } megapixels.
limit-memory = This image would take more memory to decode than the limit allows.
limit-frames = This file has more than { $limit } frames, which is the limit.
limit-video-duration = This clip is longer than { $limit } minutes, which is the limit. Trim it to the part that shows the lesion.
limit-video-pixels = This clip is { $width } by { $height } pixels, and the limit is 4096 by 2304. Export it smaller.
limit-inflated = This file expands to more than { $limit } MB, which is the limit.
limit-panes = This DICOM file has more than { $limit } ultrasound regions, which is the limit.
limit-nesting = This DICOM file nests sequences more than { $limit } deep, which is the limit.
limit-elements = This DICOM file has more than { $limit } tags in one place, which is the limit.

## Zip archives

zip-damaged = This zip is damaged or cut short ({ $cause }).
zip-empty = This zip holds no files.
zip-same-names = This zip holds two files under one name. Unpack it first, so that neither is lost.
zip-password = This file is locked with a password. Unpack the zip first.
zip-method = This file is packed by a method that cannot be read ({ $method }). Unpack the zip first.
zip-wrong-size = This file does not expand to the size that its zip declares.

## agatha inspect

inspect-filter = This is not a filter: { $cause }
inspect-format = Format      { $format }
inspect-encoding = Encoding    { $encoding }
inspect-size = Size        { $width } x { $height } pixels
inspect-frame = Frame       { $frame } of { $frames }
inspect-spacing = Pixel       { $x_spacing } x { $y_spacing } mm
inspect-modality = Modality    { $modality }
inspect-examined = Examined    { $examined }
inspect-left = Side        left
inspect-right = Side        right
inspect-transducer = Transducer  { $transducer }
inspect-tissue = Tissue      { $width } x { $height } pixels at { $x }, { $y }
inspect-technique = Technique   { $technique }
inspect-unprocessed = Intent      raw detector data, for processing
inspect-identity = Identity    { $count } identifying tags, not shown
inspect-save-failed = The picture cannot be saved here ({ $cause }).

## Backbone weights

weights-checksum = The weights of { $name } are not the expected file (their SHA-256 is { $found }).
weights-damaged = The encoder's weights cannot be read ({ $cause }).
weights-download = The weights of { $name } could not be downloaded from { $url } ({ $cause }). To work offline, copy that file to { $path }.

## Network runtime

runtime-failed = The encoder failed ({ $cause }).
runtime-invalid-output = The encoder's output has the wrong length or is not finite.
runtime-cpu-self-test = This device gave wrong numbers in Agatha's self-test, so no image is scored. Update the browser or use another one. If that does not help, erase Agatha's stored files and load it again.
runtime-gpu-self-test = The graphics processor gave wrong numbers in its self-test.

## Values of $purpose: each task's intended input

purpose-ultrasound = B-mode breast ultrasound
purpose-mammography = masses on a whole mammogram
purpose-histology = H&E sections of breast tumours
purpose-idc = 50-pixel H&E patches of breast tissue at low power
purpose-table = rows of numbers like those that it learnt from

## Reasons why an input gets no score

rejection-outlier-row = This row is far outside those that the model learnt from, so a score would mean nothing. Check its units.
rejection-blank = This image is blank, or nearly so.
rejection-too-small = This image is too small to read. If it is a 50-pixel histology patch, choose the IDC task.
rejection-colour-overlay = This image has a colour overlay, such as Doppler flow. Use the plain grey image.
rejection-sector-field = This image fans out as those from a curved or sector probe do. Breast ultrasound uses a linear one.
rejection-eyepiece = This looks like a photograph through an eyepiece, with a round field. Scores for those are wrong. Use an image from a microscope camera or a slide scanner.
rejection-blurred = This image is too blurred to read. Use the original, or a sharper one.
rejection-glare = Glare hides part of the scan in this photograph.
rejection-no-layers = This photograph does not show the layers of breast ultrasound, the only kind of image that is read from photographs.
rejection-retake = Retake it from close up, straight on and with no flash. Shade the screen, hold the phone still, and tap the scan to focus.
rejection-mark-area = If it is a screenshot or a photograph of a screen, mark the corners of the scan.
rejection-unstained = This image does not have the colours of an H&E section.
rejection-out-of-distribution = This image is unlike those that Agatha learnt from, so a score would mean nothing. It reads: { $purposes }.
rejection-modality = This file says that it is from another kind of examination ({ $modality }).
rejection-other-task = This file says that its modality is { $modality }, which rules out reading it as { $purpose }. Check that it is the right file.
rejection-technique = This file says that it shows { $technique }. Use a plain B-mode image or a standard mammogram.
rejection-unprocessed = This file holds raw detector data. Use the image meant for presentation.
rejection-organ = This file says that it shows another part of the body than the breast. If that is wrong, state that it shows a breast.
rejection-organ-overridden = The file names another part of the body. It was read because you stated that it shows a breast.
rejection-probe = This file says that it is from a curved, sector or internal probe. Breast ultrasound uses a linear one.
rejection-no-model = There is no model here for that task.

## The user's box

box-invalid = A box is four numbers, X,Y,W,H, with W and H above 0.
box-outside = The box lies outside the image.
box-too-small = The box is too small: each side needs { $min } pixels.
box-no-tissue = The box is on the background, not on tissue. Draw it around the lesion.
box-required = Draw a box around the mass, or choose a proposed region. The proposals often miss, and calcifications are not looked for.
box-required-no-detector = Draw a box around the lesion. This model does not look for one.

## The scan area and the scale

area-invalid = An area is X,Y,W,H, or four corners in clockwise order from the top left, with no corner pointing inwards.
area-outside = The area lies outside the picture.
area-box-outside = The box lies outside the scan area.
scale-syntax = A scale is five numbers, X1,Y1,X2,Y2,MM: two points, and the millimetres between them.
scale-invalid = The two points of a scale must be at least { $pixels } pixels apart, and from 1 to { $millimetres } mm.
picture-photograph = This was read from a photograph of a screen, which is less reliable than the exported image. It is never called likely benign. Only the scan area was read.
picture-part = Only the marked area was read. The rest of the picture may show a cancer.

## Lesion detection

detection-doubtful = Agatha is not sure that it outlined a lesion. If you see one, draw a box around it.
detection-none = Agatha found no lesion, which does not mean that there is no cancer. If you see one, draw a box around it.
detection-none-suspicious = Agatha could not outline a lesion, but the image as a whole is suspicious. If you see one, draw a box around it.

## Tiled images

tiles-too-many = This image would make { $tiles } tiles of { $side } pixels, and the limit is { $max }. Crop it to the area of interest.
tiles-one-patch = This model reads one patch of { $side } pixels at a time. Crop the image to one.
tiles-summary = { $suspicious } of { $read } tiles are suspicious, and { $unread } could not be read. Some tiles are suspicious by chance, so the result is the worst that a third of the tiles reach, or a block of 3 by 3.

## Results that combine panes, frames, lesions or images

aggregate-panes = All { $count } panes were read, and the worst sets the result.
aggregate-panes-unread = Panes not read: { $unread } of { $count }. They may show a cancer.
aggregate-needs-pane = This screen has { $count } panes, and the label may be for any of them. Give a box around the lesion.
aggregate-mark-pane = Mark the area of a small or dark pane to have it read.
aggregate-remove-box = Remove the box to have every pane read.
aggregate-lesions-outside-box = Possible lesions outside your box, which were not read: { $count }. Remove the box to have them read.
aggregate-lesions-unread = Further possible lesions, which were not read: { $count }. Draw a box around any that concerns you.
aggregate-one-frame = This is for frame { $frame } of { $count } only. The other frames were not read.
aggregate-frames = This is frame { $frame } of { $count }, the worst of the { $read } that were read. Suspicious frames: { $suspicious }.
aggregate-isolated-frame = The frames next to a suspicious one are not suspicious, so look at this frame yourself.
aggregate-clip = This is frame { $frame } of { $count }. { $scanned } frames were searched for lesions, and { $read } were read in full. The others may show a cancer.
aggregate-fleeting-lesion = Something looks suspicious in this frame, but it is faint or brief for a clip of this length. Look at it yourself.
aggregate-frames-unread = Frames not read: { $unread }. They may show a cancer.
aggregate-views = The worst image sets this call. The more images, the more false alarms, and the figures for single images do not allow for that.
aggregate-lesion-views = This call is suspicious where at least half of the views are. Look at each suspicious view all the same. The figures for single images do not apply to it.
aggregate-fields = This call is suspicious where at least half of the fields are. Look at each suspicious field all the same. The figures for single fields do not apply to it.

## The patient's age

age-invalid = The age must be a number of years from { $min } to { $max }, and "{ $value }" is not.
age-adjusted = The probability is adjusted for age { $age }.
age-raised-call = The patient's age raised this call.
age-under-40 = This call uses the threshold for patients under 40, since the age is { $age }. That threshold does not apply if there is any warning sign.
age-several-patients = Warning: --age is one patient's age, and the manifest or the DICOM tags name { $count } patients. Give each her own in a manifest's "age" column.

## Lesion measurements

measurement-mm = About { $width } mm wide and { $depth } mm deep, { $longest } mm at its longest.
measurement-pixels = About { $width } pixels wide and { $depth } deep (the file gives no scale).
measurement-box-mm = The box around it is { $width } by { $height } mm.
measurement-box-pixels = The box around it is { $width } by { $height } pixels (the file gives no scale).
measurement-taller = Taller than wide (depth to width { $ratio }).
measurement-equal = About as tall as wide (depth to width { $ratio }).
measurement-wider = Wider than tall (depth to width { $ratio }).
measurement-round = Round outline.
measurement-oval = Oval outline.
measurement-irregular = Irregular outline.

## BI-RADS descriptors

descriptor-shape = Shape
descriptor-orientation = Orientation
descriptor-margin = Margin
descriptor-echo-pattern = Echo pattern
descriptor-posterior-features = Posterior features
descriptor-term = { $descriptor }: { $term }.
descriptor-summary = Suggested descriptors, not a BI-RADS category: { $descriptors }
descriptor-complex-mass = A lesion may be a complex cystic and solid mass, so the result cannot be "likely benign". This alert is often false. Check for cystic and solid parts.
term-oval-or-round = oval or round
term-irregular = irregular
term-parallel = parallel
term-not-parallel = not parallel
term-circumscribed = circumscribed
term-not-circumscribed = not circumscribed
term-anechoic = anechoic
term-hypoechoic = hypoechoic
term-isoechoic = isoechoic
term-hyperechoic = hyperechoic
term-heterogeneous = heterogeneous
term-complex-cystic-and-solid = complex cystic and solid
term-no-posterior-features = none
term-enhancement = enhancement
term-shadowing = shadowing
term-combined-pattern = combined pattern
card-descriptors = Suggested descriptors on unseen patients
card-kappa = { $descriptor }: kappa on { $patients } patients
card-kappa-not-shown = { $descriptor }: kappa on { $patients } patients (too low, not shown)
card-complex-masses-flagged = Complex cystic and solid masses flagged, of { $count }
card-other-benign-flagged = Other benign lesions flagged as complex
card-descriptors-shown = A BI-RADS descriptor is suggested only if its agreement with the training data's labels (Cohen's kappa) is { $kappa } or more on unseen patients. Agreement may be lower at another clinic.
card-descriptor-unmeasured = { $descriptor }: not shown. The training data has too few labels to measure a kappa.
card-complex-mass = A lesion that it flags as a possible complex cystic and solid mass is never "likely benign". It can miss such a mass.
card-complex-mass-at-chance = A lesion that it flags as a possible complex cystic and solid mass is never "likely benign". In tests, this flag was not clearly better than chance. Check every lesion for cystic and solid parts yourself.
card-complex-mass-unmeasured = It cannot flag a complex cystic and solid mass: the training data has too few.

## Decisions

decision-suspicious = Suspicious
decision-uncertain = Uncertain
decision-likely-benign = Likely benign
decision-no-lesion-found = No lesion found

## The short answer. A headline, a risk, one notice, an action and advice-work-up have under 40 words in all.

answer-risk = Estimated risk of cancer: { $percent }%
answer-unread = Images not read: { $unread } of { $count }.
answer-disagreement = The images disagree.
next-step-at-chance = Do not act on this result. Read the image yourself.
sign-raised-call = A warning sign raised this call.

## Actions of the referral rule. $deadline is referral-today or referral-within.

referral-biopsy = Refer for biopsy { $deadline }.
referral-specialist = Refer to a breast specialist { $deadline }.
referral-follow-up = Scan again in { $period }.
referral-review = Cancer is not ruled out. Review the whole examination { $deadline }.
referral-pathologist = Have a pathologist read the whole slide { $deadline }.
referral-today = today
referral-within = within { $period }
referral-period-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
referral-period-weeks =
    { $count ->
        [one] { $count } week
       *[other] { $count } weeks
    }
referral-period-months =
    { $count ->
        [one] { $count } month
       *[other] { $count } months
    }

## Errors in a clinic's referral rule. $situation is a call, or referral-warning-sign.

referral-warning-sign = Warning sign
referral-parse-failed = This is not a referral rule: { $cause }
referral-needs-referral = "{ $situation }" needs a referral to a specialist or for biopsy.
referral-needs-follow-up = "{ $situation }" needs at least a follow-up scan.
referral-days = "{ $situation }" needs a number of days from { $min } to { $max }, and has { $days }.

## Advice beside a result

advice-lesions = lesions
advice-fields = fields
advice-patches = patches
advice-cases = cases
advice-of-100 = Of 100 unseen { $unit } with this call, { $count } were cancer (95% interval { $low } to { $high }).
advice-no-predictive-value = This call combines several frames or tiles. Agatha has no measured figure for how often such a call is right.
advice-no-predictive-value-when-raised = Agatha has no measured figure for how often a call is right once age or a warning sign has raised it.
advice-no-predictive-value-for-photograph = This model has not been measured on photographs. The figures below are for exported images.
advice-at-chance = This model did no better than chance on unseen patients, so its probability means nothing.
advice-training-prevalence = This assumes that { $percent }% of { $unit } are cancer, as in its training data.
advice-user-prevalence = This assumes that { $percent }% of { $unit } are cancer, as you have set.
advice-invalid-prevalence = The share of cancers is a percentage above 0 and below 100.
advice-work-up = A palpable lump or clinical concern needs a work-up, whatever the call.
advice-interval = { $value } ({ $low } to { $high })
advice-rates = { $cancers } of 100 cancers and { $benign } of 100 benign findings
advice-reliability = On { $patients } unseen patients, it called { $rates } suspicious. { $source_note }
advice-photograph-reliability = On photographs of { $patients } unseen patients ({ $source }), with no box, it called { $rates } suspicious.
advice-worst-source = At the worst source outside its training, that was { $rates }.
advice-single-source = These come from one source, so expect less at another hospital.

## Model cards

card-purpose = For { $purpose }.
card-not-a-device = Agatha is a second opinion and a teaching tool, not an approved medical device.
card-research-only = For non-commercial research only.
card-data = Data
card-metrics = Figures
card-limits = Limits
card-value = Value (95% interval)
card-images = { $images } images of { $patients } patients
card-rows = { $rows } rows of { $patients } patients
card-trained = Trained on { $size }, { $cancers } of them with cancer.
card-trained-on-classes = Trained on { $size }.
card-classes = Its classes are: { $labels }.
card-method = The figures come from fitting the whole recipe again without the patients being tested: five folds by patient, with seed { $seed }. Intervals allow for several images of one patient.
card-recalibrated = Its probabilities and thresholds were then set again at a clinic. The figures for that clinic come from doing so without the patients being tested.
card-method-by-source = The figures come from fitting the whole recipe again without the source being tested, with seed { $seed }. Intervals allow for several images of one patient.
card-external = The figures for an external source are those of this finished model.
card-external-source = External source { $source } ({ $size })
card-at-clinic = At the clinic ({ $size })
card-by-patient = Unseen patients
card-by-source = Unseen source { $source }
card-photographs = Photographs, { $source } ({ $size })
card-boxed = { $tested }, with a box
card-unboxed = { $tested }, with no box
card-without-patient = { $count } images have no patient id. If any two show the same patient, the figures flatter.
card-rows-without-patient = { $count } rows have no patient id. If any two are the same patient's, the figures flatter.
card-no-call = This model was not told which classes are cancer, so it makes no call and rules nothing out.
card-likely-benign-boxed-only = It says "likely benign" only of a lesion that you have boxed.
card-likely-benign-unboxed-only = It says "likely benign" only of a lesion that it has found itself.
card-threshold-removed = The held-out folds do not support a "likely benign" threshold, which must keep 95% of the cancers of 60 or more unseen patients, and of each unseen source. These figures are without one.
card-never-likely-benign = This model never says "likely benign": its data cannot support that call.
card-age-effect = A given age adjusts the probability and can raise a call. That effect was fitted on patients aged { $youngest } to { $oldest }, and any other age counts as the nearer of those. Figures are for the image alone unless they name age.
card-under-40 = For a patient who is known to be under 40, it says "likely benign" at a higher threshold. That threshold does not hold on collections of cancers that look benign. Its figures apply it to patients of every age.
card-metadata-parse-failed = This is not a description for a model card: { $cause }

## Metric names

metric-estimate = { $value } ({ $low } to { $high })
metric-classes-auc = Each class ranked above the rest (mean AUC)
metric-accuracy = Likeliest class was right
metric-auc = Cancers ranked above benign findings (AUC)
metric-auc-without-age = AUC on patients of known age, from the image alone
metric-auc-with-age = AUC on patients of known age, with the age
metric-cancers-suspicious = Cancers called suspicious
metric-cancers-missed = Cancers called likely benign or not found
metric-benign-suspicious = Benign findings called suspicious
metric-benign-likely-benign = Benign findings called likely benign
metric-cancers-missed-under-40 = At the under-40 threshold: cancers called likely benign or not found
metric-benign-likely-benign-under-40 = At the under-40 threshold: benign findings called likely benign
metric-normal-no-lesion-found = Normal images with no lesion found
metric-normal-suspicious = Normal images called suspicious
metric-calibration-error = Calibration error
metric-dice = Overlap with the drawn outline (Dice)
metric-proposed = Masses among the proposed regions
metric-refused = Images refused
metric-rows-refused = Rows refused

## Model files

model-bad-signature = This is not an Agatha model file.
model-damaged = This model file is damaged or incomplete.
model-newer-format = This model file is in format { $format }, and this version of Agatha reads up to format { $known }. Update Agatha.
model-other-encoder = This model was trained on an encoder that this version of Agatha does not have.

## Filter names

filter-grey = In grey
filter-polarity = On a dark ground
filter-levels = Contrast stretched
filter-stain = Stain evened out
filter-sigmoid = Sigmoid contrast
filter-despeckle = Despeckled
filter-median = Median filter
filter-mean-median = Mean-median filter
filter-wiener = Wiener filter
filter-diffusion = Anisotropic diffusion
filter-clahe = Local contrast (CLAHE)
filter-swvd = Shared columns removed (SWVD)

## Lessons

lesson-scores-parse-failed = The lesson's scores cannot be read ({ $cause }).

## Captions of intermediate images

intermediate-image = The image
intermediate-global-view = Overview
intermediate-crop = Look { $number }
intermediate-view = Look { $number }, view { $view }
intermediate-small-patches = Small patches that passed screening
intermediate-large-patches = Large patches
intermediate-patch = The first patch
intermediate-k-means = Grey levels, by k-means
intermediate-c-means = Lesion membership, by fuzzy c-means
intermediate-level-set = Level-set outline
intermediate-activation = Where the network responds
intermediate-se-activation = Where the gated network responds

## Recipe validation

recipe-one-view = this extractor takes a single view, so each of looks must have tiles = 0 and turns = 1
recipe-backbone = extractor.backbone must be resnet18, resnet50, inception-v4 or squeezenet
recipe-tracer-with-extractor = { "[" }tracer] reads the shared encoder's tokens for looks.0, so it cannot be combined with [extractor] or with tuning of looks
recipe-fine-tuning-backbone = extractor.fine_tuning needs extractor.backbone to be resnet18, resnet50 or squeezenet
recipe-normal-boxes = normal_boxes needs region = "box", and no finder, tracer or network
recipe-look-choices = tuning.space."{ $name }" must be a choice, and may give at most { $max } looks in all, since every candidate look is encoded before tuning
recipe-unknown = { $name } is neither a built-in recipe ({ $known }) nor a file.
recipe-parse-failed = This is not a recipe: { $cause }
recipe-out-of-range = { $name } must be in { $low }..={ $high }, got { $value }
recipe-blocks = { $name } must hold one or more of { $known }, got { $value }
recipe-size = { $name } must be a multiple of the patch size { $patch }, got { $size }
recipe-network-size = network.size must be a multiple of { $multiple }, got { $size }
recipe-even-window = a filter's window size must be odd, got { $side }
recipe-untunable = tuning.space cannot tune "{ $name }": the tunable keys are { $known }
recipe-table = a recipe with task = "table" cannot set region, looks, overview_vote, extractor, finder or tracer
recipe-needs-finder = region = "lesion" needs a [finder] or a [network]
recipe-network-in-page = A recipe with [network] takes too long to train in the page. Use the agatha command, or remove [network].
recipe-network-conflict = { "[" }network] cannot be combined with [tracer] or [extractor]
recipe-no-lesions = { "[" }finder] and [tracer] need region = "lesion" or "box"

## Evaluation errors

evaluation-one-source = A split by source needs two datasets or more.
evaluation-needs-box = This recipe gives no score without a box. Its evaluation with boxes says how often its proposals hit.
evaluation-no-boxes = This model reads a boxed lesion, and none of these images has a box or a mask.
evaluation-all-seen = The model was trained on all { $count } of these images, so they cannot test it. Evaluate its recipe instead.

## Recalibration

recalibration-method = The recalibrated figures come from five folds by patient, each with thresholds that were set without it. Recalibrating keeps the order of cases, so the AUC differs only because the folds do.
recalibration-fewer = Recalibrated, the model calls fewer of your cancers suspicious: { $after }%, where it was { $before }%.
recalibration-too-few = Recalibrating needs { $min } patients with a benign finding and { $min } with cancer, and these data have { $benign } and { $cancer }.
recalibration-boxes-borrowed = The clinic's data had no boxes. A boxed lesion therefore takes the calibration and the figures of the lesions that the model found there.
recalibration-no-cancer = This model makes no calls, so it has no thresholds to set again.
recalibration-needs-model = Only a model can be recalibrated. Give a model file, or add --shipped.

## External validation

validation-photographs-unsupported = Only an ultrasound model that detects lesions can be measured on photographs.
validation-not-original = This model has already been validated or recalibrated. Give the model that train wrote, with all the external datasets at once.
validation-hard-cases = It is a collection of hard cases, so it did not lower the threshold for patients under 40.
validation-tightened = On { $tested }, { $percent }% of cancers were missed at the "likely benign" threshold from training, so it was lowered on that source. The figures for that call there come from five folds by patient, and are not a test at an unseen source.

## Class probabilities

classes-probability = { $label } { $percent }%
classes-most-probable = Likeliest classes: { $classes }.

## Text output of the command line

summary-all = All
summary-heading = { $name }: { $size }, with 95% intervals
summary-source-mean = Mean of { $count } sources, with 95% intervals
summary-some-sources = { $line }, over { $count } sources
summary-by-class = Each class against the rest, counting the likeliest class
summary-untuned = The same, untuned
summary-recalibrated = Recalibrated
summary-average = average
summary-confusion-row = { $label }, taken for
summary-excluded-training-samples = Left out, since the model was trained on them: { $count }.
summary-by-image = These folds split by image, so patients overlap and the figures are optimistic.
summary-finding = { $file }: { $call } ({ $task }, probability of malignancy { $percent }%)
summary-track = Lesion in frames { $first } to { $last }: { $call }, best seen in frame { $frame }.
summary-lesion = Lesion at { $bounds }: { $call }. { $measures }
summary-case = The case: { $call }. { $suspicious } of { $read } images read are suspicious, and { $unread } were not read.
summary-no-call = no call
summary-several-patients = --case and --lesion need the images of one patient, and the manifest or the DICOM tags name { $count }. Give each patient's images separately.

## Input paths

input-missing = There is no such file or folder.
input-unreadable = This cannot be opened ({ $cause }).
input-empty-directory = This folder holds no files.

## CSV parsing

csv-not-utf8 = This is not a table in UTF-8 text. Save it as "CSV UTF-8".
csv-open-quote = Line { $line } opens a quotation mark that never closes. Close or remove it.
csv-duplicate-column = Line { $line } has two columns named "{ $column }". Rename or remove one.
csv-extra-cells = Line { $line } has more cells than the header's { $columns }, ending in "{ $value }". Name every column, and put quotation marks around a value that holds the separator.
csv-ambiguous-number = Line { $line }: "{ $value }" under "{ $column }" could be thousands or a decimal. Write it with no thousands mark, and with other than three decimals.
csv-not-a-number = Line { $line }: "{ $value }" under "{ $column }" is not a number. Write it like 1250 or 12.5.
csv-rounded-id = Line { $line }: a spreadsheet has rounded the patient id to "{ $value }", so patients cannot be told apart. Export the ids again from the original, with their column formatted as text.
csv-no-rows = There is a header but no rows.
csv-no-label = Line { $line } has no label.
csv-no-patient = Line { $line } has no patient, though other lines have one. Fill it in, so that no patient is both trained and tested on.

## Tables of numbers

table-row = line { $line }
table-no-label = No column is named "label", "class", "diagnosis" or "target". A table of numbers needs one, and a manifest needs one and a column named "file".
table-no-numbers = No column holds numbers to learn from, and none is named "file".
table-no-column = The table has no column of numbers named "{ $column }".
table-duplicate-column = The table has two columns named "{ $column }". Rename or remove one.
table-missing-value = Line { $line } has no value under "{ $column }". Fill it in, or remove the row or the column.
table-unused-columns = These columns are not learnt from, since they hold text, ids or further labels: { $columns }.
table-too-large = A table may have { $rows } rows and { $columns } columns, and this one has more.

## Manifests

manifest-no-column = The manifest has no column named "{ $column }". Its header should read like file,label,patient,x,y,width,height.
manifest-no-file = Line { $line } names no file.
manifest-bad-box = Line { $line }: "{ $value }" is not a box. Give x, y and a width and height above 0, or leave all four empty.
manifest-bad-corners = Line { $line }: "{ $value }" is not a box. Give the top left corner and then the bottom right, or leave all four empty.
manifest-tiny-box = Line { $line }: the box "{ $value }" is a pixel or less across. If these are fractions of the image, they could be measured from the box's corner or from its centre, so convert them to pixels: x and y of the top left corner, width and height.
manifest-bad-frame = Line { $line }: "{ $value }" under "frame" is not a frame number. Give a whole number, counted from 1.
manifest-bad-age = Line { $line }: { $cause } Leave the cell empty if the age is unknown.
manifest-unread-annotation = The column "{ $column }" seems to mark lesions in a form that cannot be read. Give boxes in pixels as x,y,width,height or xmin,ymin,xmax,ymax, or masks under "mask". To learn from whole images, remove the column.

## Dataset directories

directory-of-masks = The folder "{ $directory }" seems to hold masks, which are neither a class nor a patient. Add a manifest.csv with the columns file,label,patient,mask, or put each mask beside its image, as a_mask.png beside a.png.
directory-no-classes = This folder has neither a manifest.csv nor images in a folder for each class. Labels in COCO, YOLO or Excel files cannot be read, so put them in a manifest.csv.
directory-unmatched-mask = "{ $file }" is named like a mask, but no image beside it has the matching name.
directory-skipped-files = Files passed over, as documents or for being in no class folder: { $count }.
directory-not-mias = No line reads like mini-MIAS's "mdb001 G CIRC B 535 425 197".

## Tuning settings

tuning-unknown-tuner = There is no such tuner ({ $cause }).
tuning-invalid-range = tuning.space."{ $name }" needs a range with low <= high (and low > 0 for log), or at least one option
tuning-unknown-path = tuning.space names "{ $name }", but the recipe has no such key

## File access

file-error = { $file }: { $cause }
file-write-failed = This file cannot be written ({ $cause }).
file-is-input = This file is one of the command's inputs, and would be overwritten. Choose another name for the output.
file-cache-write-failed = Some features are not being cached, and the run goes on. { $cause }
file-stdout-failed = The output cannot be written ({ $cause }).

## agatha serve

serve-no-site = This is not Agatha's site. Give the folder that holds index.html and service-worker.js.
serve-failed = Port { $port } cannot be served ({ $cause }). If Agatha is already running, use that one. Otherwise choose another with --port.
serve-ready = Agatha is at http://localhost:{ $port }/ for this computer alone. Press Ctrl+C to stop.

## Dataset construction

dataset-unusable =
    { $count } of the rows cannot be used. Mend or remove them:
    { $first }
dataset-unusable-above = { $count } of the rows cannot be used. Mend or remove them. The first are listed above.
dataset-needs-frame = This file has { $count } frames, and the dataset does not say which one the label is for. Name it in a manifest's column "frame", counted from 1, or export that frame as an image.
dataset-mask-as-image = This looks like a mask or a blank image, and not like a scan. Remove it, name it under a manifest's column "mask", or name it like a_mask.png beside a.png.
dataset-unknown-label = The label is "{ $label }", and this model knows { $known }. Change the label, or say which labels are cancer.
dataset-no-such-label = "{ $label }" is named as a cancer, but the labels are read as: { $known }.
dataset-many-classes = There are { $count } labels, starting with { $first }, and the limit is { $max }. Each folder under the dataset should be a class, and not a patient. For any other layout, add a manifest.csv.
dataset-mixed = Images and tables of numbers cannot be learnt from together.
dataset-needs-table = This is for a table of numbers, and these are images.
dataset-needs-images = This model is for images, and this is a table of numbers.
dataset-excluded-by-user = You left this out.
dataset-mask-size = Its mask is not the same size.

## Training errors

fit-diverged = The classifier diverged on these data. Lower classifier.rate, or raise classifier.ridge.
fit-one-class = Training needs two classes or more.
fit-no-boxes = This recipe reads lesions, and no "{ $label }" image has a box or a mask. Add them, or learn from whole images.
fit-too-few = There are too few patients to learn from and test on: { $patients } with the label "{ $label }", where { $min } are needed. Check its spelling, add patients, or leave it out.

## Progress stages

progress-downloading = Downloading { $name }
progress-opening = Opening images
progress-encoding = Encoding images
progress-running = Fitting and testing

## Dataset audit

audit-any-task = The images look like the kind "{ $task }". If they are not, give the recipe their task and remove its any_task.
audit-unlabelled = Unlabelled: { $count }. The autoencoder learns to reconstruct them, except where their patient is being tested.
audit-unlabelled-unused = Unlabelled, and not used: { $count }. Only the classifier "dhdae" learns from them.
audit-duplicates = Groups of copies, each kept on one side of every split: { $count }
audit-conflicts = Groups that give one lesion different labels, which are left out until you mend them: { $count }
audit-shared-ids = Patient ids that occur in more than one dataset: { $count }. Each counts as a different patient in each dataset, though folds by patient keep them together. If they are the same people, list them in one dataset.
audit-excluded = Images refused for their DICOM tags, and not learnt from: { $count }, starting with { $file }. { $reason }
audit-outlier = { $source }, { $row }: { $value } under "{ $column }" is far outside that column's other values. Check it. In training it counts as the nearest ordinary value.
audit-more-outliers = Further cells far outside their columns: { $count }.
audit-columns = It learns from these columns ({ $count } in all): { $first }.
audit-unspecified-classes = It is not known which of these labels are cancer, so a model gives each class a probability and makes no call. Say which are, to get one.

## Experiment reports

report-by-image = Unseen images of seen patients
report-by-source = Unseen sources
report-user-data = Your data
report-fold = Fold { $number }
report-final-fit = Final model
report-selected-count = { $count } chosen
report-tuned-settings = The final model's tuned settings: { $settings }.
report-tuning-gain = Untuned, the AUC is { $before }; tuned, it is { $after }. The difference, { $gain }, { $significance }.
report-gain-significant = is a gain beyond noise
report-loss-significant = is a loss beyond noise, so use the recipe untuned
report-gain-insignificant = is within noise

## Experiment warnings

warning-chance = These results are no better than chance.
warning-missed = { $percent }% of cancers were called likely benign or not found, which is more than the 5% allowed.
warning-too-few = The data are too few to rely on these figures: "{ $label }" has { $patients } patients, and each class should have { $recommended }.
warning-refused = { $percent }% of these would be refused as unlike the training data. Check that the recipe or model is for this kind of data.
warning-conflicting = Copies with conflicting labels, which are neither learnt from nor tested: { $count }.
warning-excluded = Images that their DICOM tags rule out, which count as refused and have no score: { $count }.
warning-unboxed = Lesions with no box, which are in no figure: { $count }.
warning-unusable = Rows that could not be used or that you left out, which are in no figure: { $count }.
