### The app shell, the Read view, exports and storage.

## App shell

# The BCP 47 tag that formats numbers and dates, and selects plural forms.
locale = en-GB
app-name = Agatha
app-purpose = A second opinion on breast images
app-disclaimer = A second opinion and a teaching tool, not an approved medical device.
app-translation-notice = This translation was written by a language model, and has not been clinically reviewed.
app-noscript = Agatha needs JavaScript, because it reads images on this computer.
app-close = Close
app-navigation = Parts of Agatha
app-custom-model = New images are read with your own model, { $version }.
app-use-shipped-models = Use Agatha's models
app-custom-model-lost = This computer was set to use your own model, but its stored copy is missing or damaged. New images wait until you add the model's file in the Lab, or choose Agatha's models.
app-custom-model-unstored = This browser could not store the model. Choose it again after you close or reload the page.

## Numbers and units

# Between the parts of a list on one line.
list-separator = { ", " }
number-percent = { $value }%
number-near-zero = under 1%
number-near-hundred = over 99%
number-mm = { $value } mm
number-pixels = { $value } pixels

## Welcome screen

welcome-title = Drop breast images here
welcome-scope = For B-mode breast ultrasound, masses on a mammogram, and H&E sections of breast tissue.
welcome-choose = Choose images
welcome-formats = DICOM, PNG, JPEG, TIFF, BMP, WebP or PGM; clips, screenshots and photographs of a screen; folders, zips and saved cases. You can also paste.
welcome-privacy = Images are read on this computer. They are never uploaded, and are gone when you close the page.
welcome-pick-images = Add images
welcome-pick-directory = Add folder
welcome-take-photograph = Camera
welcome-default-task = Read new images as

## Sample images

sample-title = Or try a sample
sample-name-benign-ultrasound = Ultrasound of a benign mass
sample-name-malignant-ultrasound = Ultrasound of a cancer
sample-name-malignant-mammogram = Mammogram with a cancer
sample-training-note = The models were trained on these images, so they show how Agatha works, not how often it is right.
sample-credit = Ultrasound: BUS-UCLM, Vallez et al., Scientific Data 12:242, 2025, CC BY 4.0. Mammogram: CBIS-DDSM, Lee et al., Scientific Data 4:170177, 2017, CC BY 3.0, reduced in size. All saved again as JPEG.

## Start-up and downloads

engine-download = Download of the models
engine-downloading = Loading the models: { $done } of { $total } MB. They are downloaded only once.
engine-starting = Starting…
engine-failed = Agatha could not start. Close other programs and reload, or use a newer browser.
engine-crashed = The reader stopped on this image, so it has no result. Other images are not affected.
engine-backend-cpu = Running on the processor (CPU)
engine-backend-webgpu = Running on the graphics card (WebGPU)
engine-problem-offline = The connection is down. The download will carry on from here when it is back.
engine-problem-damaged = A file in the offline copy is damaged, so it is not used. Connect to the network, and Agatha will download it again.
engine-problem-missing = The site does not have a file that Agatha needs. Tell the person who manages the site.
engine-problem-updated = Agatha was updated during the download. Reload the page to continue.
engine-problem-outdated-cache = This download needs the new version of Agatha. Save your work, close all Agatha tabs, and open it again.
engine-reload = Reload
engine-damaged-page = Agatha's offline copy is damaged or incomplete. Connect to the network and reload this page.

## Offline status

offline-saving = Not yet ready for offline use
offline-ready = Ready for offline use
offline-updated = Ready for offline use. Close all Agatha tabs to start the new version
offline-unavailable = No offline copy could be kept

## Erase everything

erase-action = Erase everything
erase-confirm = Erase the images, notes, settings and Lab projects in every Agatha tab, the register of patients, the stored projects, and the offline copy? Agatha will need a connection to open again.
erase-reload = Download Agatha again
erase-retry = Try again
erase-state-erasing-title = Erasing…
erase-state-erasing-detail = Keep this page open.
erase-state-delayed-title = Erasing is not finished
erase-state-delayed-detail = Keep this page open, and close all other Agatha tabs. If nothing changes, clear this site's data in the browser's settings.
erase-state-failed-title = Some data may remain
erase-state-failed-detail = The open images are closed, but the browser did not let Agatha erase its storage. Try again, or clear this site's data in the browser's settings.
erase-state-done-title = Everything is erased
erase-state-done-detail = Agatha keeps nothing in this browser now. Files that you saved or printed are still where you put them.
erase-state-done-but-registered-title = Everything is erased
erase-state-done-but-registered-detail = The browser will remove one small program file when the connection recovers. It holds none of your data. Files that you saved or printed are still where you put them.

## Tasks

task-automatic = Automatic
task-ultrasound = Breast ultrasound
task-mammography = Mammogram
task-histology = Histology field (H&E)
task-idc = IDC map (H&E, low power)
task-table = Table of numbers

## Tasks, as short labels in the worklist

task-short-ultrasound = Ultrasound
task-short-mammography = Mammogram
task-short-histology = Histology
task-short-idc = IDC
task-short-table = Table

## Viewer

viewer-title = Viewer
viewer-image = Image { $number }
viewer-opening = Opening…
viewer-no-image = There is no picture to show.
viewer-toolbar-tools = Tool
viewer-tool-box = Box
viewer-tool-area = Area
viewer-tool-pan = Move
viewer-tool-ruler = Ruler
viewer-tool-window = Window
viewer-hint-box = Drag a box around the lesion, or click two corners. Keyboard: arrows move the box, Shift and arrows resize it, Enter reads it.
viewer-hint-area = Move each corner onto a corner of the scan, or drag around the part to read. Keyboard: C selects a corner, arrows move it, Enter reads the area.
viewer-hint-pan = Scroll or pinch to zoom. Drag to move the image, or click a point to centre it. Keyboard: + and −, and the arrows.
viewer-hint-ruler = Drag to measure, or click both ends. Keyboard: arrows move the ruler, Shift and arrows move its end, Escape removes it.
viewer-hint-window = Drag across for window and down for level, or use the arrows. This changes the display only, never the result.
viewer-hint-touch = To draw a box, tap Box, then drag around the lesion. Pinch to zoom.
viewer-saved-case-hint = This is a saved copy. To draw a new box or area, add the original image.
viewer-draft = Box at { $x }, { $y }, { $width } wide and { $height } high
viewer-toolbar-zoom = View
viewer-zoom-in = Zoom in
viewer-zoom-out = Zoom out
viewer-reset = Reset
viewer-toolbar-overlays = Show
viewer-invert = Invert
viewer-contours = Outline
viewer-saliency = Heat map
viewer-window = Window width
viewer-level = Level
viewer-opacity = Map opacity
viewer-saliency-caption = Brighter areas raised the score more. They do not mark where cancer is.
viewer-no-saliency = There is no heat map for this result.
viewer-tiles-caption = Brighter tiles are more likely to hold invasive ductal carcinoma.
viewer-frame = Frame
viewer-frame-position = { $frame } of { $frames }
viewer-diagnose-frame = Read this frame
viewer-play = Play
viewer-pause = Pause
viewer-tracks = Lesions in this clip
viewer-track-frames = Frames { $first } to { $last }
viewer-track-unread = Not read
viewer-scale-label = True length of the ruler, in mm
viewer-scale-apply = Set the scale
viewer-undo = Undo

## Help dialog

help-title = Help
help-paragraph-usage = Add images, and Agatha reads each one. On an ultrasound image it looks for the lesion itself; on a mammogram, draw a box around the mass.
help-paragraph-calls = A call is not a BI-RADS category, and "No lesion found" does not mean that there is no cancer.
help-paragraph-out-of-distribution = Agatha declines images unlike those it learnt from, but it cannot always tell ultrasound of another organ from the breast.
help-paragraph-cases = One patient's images from one DICOM study make an examination. For other images, tick that they are all one patient's, or choose "Same patient as the previous image". The views of a lesion give one call.
help-paragraph-referral = The action comes from a referral rule, which your clinic can change under Settings. A warning sign or your own reading can make it more urgent, and never less.
help-paragraph-lab = In the Lab you can check a model on your clinic's labelled images, or train one of your own.
help-paragraph-shared-computer = On a shared computer, choose "Clear list" or close the page when you leave.
help-shortcuts-title = Keys, while the image has the focus
help-keys-tools = B, A, M, R, W
help-action-tools = Box, Area, Move, Ruler, Window
help-keys-move = Arrows
help-action-move = Move the box, a corner of the area, the image or the ruler, or set window and level
help-keys-resize = Shift + arrows
help-action-resize = Resize the box or the ruler
help-keys-submit = Enter
help-action-submit = Read the box or the area
help-keys-corner = C
help-action-corner = Select the next corner of the area
help-keys-undo = Ctrl + Z
help-action-undo = Undo the last change to the box, the area or the scale
help-keys-cancel = Escape
help-action-cancel = Abandon the box being drawn, and remove the ruler
help-keys-zoom = +, −, 0
help-action-zoom = Zoom in, zoom out, reset
help-keys-toggles = I, O, H
help-action-toggles = Invert, outline, heat map
help-keys-navigate = N, P
help-action-navigate = Next image, previous image
help-licences = Licences and data credits

## Backbone downloads

backbone-name-resnet18 = ResNet-18
backbone-name-resnet50 = ResNet-50
backbone-name-inception-v4 = Inception-v4
backbone-name-squeezenet = SqueezeNet
backbone-needed = This needs { $name }, a download of { $total } MB when you start. After that it works offline.
backbone-cached = This uses { $name }, which is on this computer.
backbone-downloading = Downloading { $name }: { $done } of { $total } MB

## Navigation

view-room = Read
view-lab = Lab
view-learn = Learn

## Download confirmation

download-question = Was { $name } saved? Check your downloads.
download-saved = Yes, it is saved
download-not-saved = No

## Passphrase and storage errors

storage-passphrase = Passphrase
storage-repeat = Repeat the passphrase
storage-forgotten = I forgot the passphrase
storage-busy = Working
storage-create-title = Set a passphrase
storage-create-purpose = Agatha encrypts what you store with a passphrase. Everyone who stores work in this browser uses the same one.
storage-create-length =
    { $count ->
        [one] Use at least { $count } character, such as four unrelated words. Do not let the browser save it.
       *[other] Use at least { $count } characters, such as four unrelated words. Do not let the browser save it.
    }
storage-create-recovery = Nobody can recover a forgotten passphrase, or the work stored with it. Keep a copy in a safe place.
storage-create-submit = Set passphrase
storage-unlock-title = Enter the passphrase
storage-unlock-purpose = The work stored in this browser is encrypted.
storage-unlock-submit = Continue
storage-reset-title = Forgotten passphrase
storage-reset-warning = Without the passphrase, nobody can open the encrypted work. Ask your colleagues first: they may know it, and some of the work may be theirs.
storage-reset-effect = You can erase all encrypted work in this browser, and then set a new passphrase. This erases the register of patients and the Lab projects. Files that you exported are not affected. A backup of the register opens with its own passphrase.
storage-reset-submit = Erase the encrypted work
storage-reset-confirm = Erase all encrypted work in this browser, including the register of patients? This cannot be undone.
storage-too-short =
    { $count ->
        [one] Use at least { $count } character.
       *[other] Use at least { $count } characters.
    }
storage-mismatch = The two passphrases are different.
storage-wrong-passphrase = That passphrase is wrong. Check Caps Lock and the keyboard's language, and try again.
storage-locked = The stored work is locked. Enter the passphrase and try again.
storage-insecure = Nothing can be stored from this address, because it does not use HTTPS.
storage-full = There is no room left on this computer. Free some space and try again.
storage-failed = This browser's storage could not be used. Check that the browser allows this site to store data.
storage-newer = The stored work is in format { $version }, from a newer Agatha. Update Agatha to open it.
storage-damaged = The stored work is damaged, and cannot be opened.
storage-damaged-file = The stored copy of this file is damaged.

## Calls and statuses

call-suspicious = Suspicious
call-uncertain = Uncertain
call-likely-benign = Likely benign
call-no-lesion-found = No lesion found
call-ok = Read
call-needs-box = Needs a box
call-refused = Not scored
call-error = Could not be read

## States of a worklist entry

entry-state-waiting = Waiting…
entry-state-reading = Reading…
entry-state-cancelled = Not read
entry-state-done = Read

## Laterality

side-left = Left breast
side-right = Right breast
side-unstated = Side not stated

## Worklist

worklist-title = Worklist
worklist-sort-by-priority = Most suspicious first
worklist-group-by-case = Group into cases
worklist-one-patient = All images in { $name } are one patient's
worklist-progress = { $done } of { $total } done
worklist-cancel = Cancel
worklist-resume = Resume
worklist-study = DICOM study from image { $number }
worklist-patient = Patient of image { $number }
worklist-undo-removal = Restore image { $number }
worklist-suspicious = in { $suspicious } of { $read } read
worklist-unread = { $unread } of { $total } unread
worklist-remove = Remove
worklist-clear = Clear list
worklist-confirm-discard = Your findings and notes have not been saved. Discard them?
worklist-skipped = System and hidden files skipped: { $count }.
worklist-no-files = There were no files in that.
worklist-file-error = This could not be opened. It may have been moved, or its drive removed.

## Result panel

result-title = Result
result-after-download = This image will be read as soon as the models have loaded.
result-diagnose = Read this image
result-error = { $name }: { $cause }
result-one-frame = This is for frame { $frame } of { $frames } only.
result-previous = Previous image
result-next = Next image
result-confirm-outline = Confirm the outline
result-outline-confirmed = Outline confirmed
result-box-unused = This model reads the whole image, so your box played no part in the result.
result-candidate = Read region { $number }
result-remove-box = Remove my box
result-remove-area = Remove my area
result-remove-scale = Remove my scale
result-scale-hint = For sizes in mm, choose Ruler and tap two depth marks.
result-diagnose-loop = Read the whole clip
result-confirm-breast = This image shows a breast
result-withdraw-breast = Trust the file's body part
result-task = Read this image as
result-from-case-file = This result is shown as it was saved.
result-age-label = Patient's age
result-age-tagged = The file gives age { $age }. Type another to replace it for this case.
result-age-unused = A saved result does not change with the age.
result-descriptors = Suggested descriptors
result-descriptors-caption = Suggested BI-RADS terms, to check on the image. They are not a BI-RADS category.
result-prevalence-label = Of 100 such lesions at your clinic, how many are cancer?
result-prevalence-hint = It adjusts the "of 100" figure, never the call or the estimated risk. Leave it empty to use the share in the model's test data.
result-intermediates = What the model saw
result-intermediates-caption = Each stage in turn, from the image to the reduced pictures that the result comes from.
result-custom-model = Read with your own model, { $version }, and not with one of Agatha's.

## Model card

model-card-title = How reliable is this model?
model-card-limits = Limits
model-card-metrics = Figures, from 0 to 1, with 95% intervals
model-card-estimate = { $value } ({ $low } to { $high })
model-card-data = Data
model-card-research-only = This model is for non-commercial research only.

## File details

file-title = File details
file-format = Format
file-encoding = Encoding
file-size = Size
file-spacing = Pixel spacing
file-no-spacing = Not in the file
file-modality = Modality
file-examined = Examined

## The clinician's opinion

opinion-label = Your opinion
opinion-side = Side
opinion-note = Note
opinion-summary = You: { $opinion }
opinion-value-none = Not recorded
opinion-value-normal = Normal
opinion-value-benign = Benign
opinion-value-uncertain = Uncertain
opinion-value-suspicious = Suspicious

## Masking in exports

privacy-margins = Black out more
privacy-masking-hint = Everything outside the tissue is blacked out. If a name lies on the tissue, widen a margin to cover it. A lesion that was read is never covered.
privacy-edge-top = Top
privacy-edge-bottom = Bottom
privacy-edge-left = Left
privacy-edge-right = Right
privacy-include-identifiers = Include file names and identifying DICOM tags

## Sharing and printing

report-open = Share…
report-model = Model version { $version }
report-print-notice = To print, choose Share in Agatha, then Print. It blacks out everything around the tissue, where names may be.

## Case files

case-file-open = Save case…
case-file-title = Save a case file
case-file-description = Images in this case: { $count }. The file holds them with their results and your notes. Add it to Agatha to open it again.
case-file-submit = Save case file
case-file-saving = Saving…
case-file-reading = Reading the remaining images…
case-file-not-saved = The case was not saved. { $cause }
case-file-preview = Check each image
case-file-image-position = { $number } of { $total }
case-file-image = Saved image { $number }
case-file-unread = This image has not been read.
case-file-newer = This case file is in format { $version }, from a newer Agatha. Update Agatha to open it.
case-file-damaged = This case file is damaged.

## CSV export

csv-open = Save table…
csv-title = Save the worklist as a table
csv-description = The table has a row for each image, with its result, your opinion and your note. It holds no pictures.
csv-save = Save CSV
