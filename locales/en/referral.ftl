### The referral, and installing Agatha as an app.

## The referral dialog

letter-dialog-title = Share a referral
letter-share = Share
letter-save = Save PDF
letter-copy = Copy text
letter-print = Print
letter-language = Referral language
letter-edit-findings = Your category and descriptors
letter-edit-clinic = Your clinic's details
letter-edit-privacy = Hide or include names
letter-clinic-hint = This browser remembers these details. Do not type a patient's details here.
letter-check-images = Check that no name is visible in the images.
letter-preparing = Preparing the referral…
letter-share-again = The PDF is ready. Choose Share again.
letter-share-failed = The PDF was not shared. Choose Save PDF, and send that file.
letter-pdf-failed = The PDF could not be made. You can print the referral or copy its text.
letter-copied = The text is copied. It has no images.
letter-copy-failed = The browser did not copy the text. Select it in the preview, and copy it.

## The referral: the clinic and the patient

letter-title = Breast imaging referral
letter-clinic-name = Clinic
letter-clinic-contact = Phone or address
letter-clinic-clinician = Clinician
letter-clinic-destination = Referred to
letter-age = Age in years
letter-identity = DICOM tags
letter-unfinished = Agatha had not finished reading when this referral was made. Images with no result: { $count }.
letter-importing = Images were still being added when this referral was made. Some may be missing.

## The referral: the clinician's findings

letter-findings = Clinician's findings
letter-size = Largest diameter
letter-size-clinician = { $size } mm, measured by the clinician
letter-size-confirmed = { $size } mm, from Agatha's outline, confirmed by the clinician
letter-size-unconfirmed = { $size } mm, from Agatha's outline, not confirmed by the clinician
letter-size-box = { $size } mm, from a box around the lesion
letter-descriptors = BI-RADS descriptors
letter-category = BI-RADS category
letter-opinion = Opinion
letter-note = Note
# A label and its value, such as "Shape: oval".
letter-labelled = { $label }: { $value }
# A label and a detail, such as "Note (Image 2)".
letter-qualified = { $label } ({ $detail })

## The referral: the action

letter-action = Action
letter-default-rule = This action comes from Agatha's default referral rule.
letter-clinic-rule = This action comes from the clinic's own referral rule.

## The referral: the images

letter-enlarged = Image { $number }, enlarged
letter-no-scale = scale not known
letter-agatha-marks = Agatha drew the yellow outlines.
letter-clinician-box = The clinician drew the blue box.
letter-picture-failed = This image could not be shown.
letter-omitted-images = Images that are not shown here: { $count }.

## The referral: Agatha's second opinion

letter-second-opinion = Agatha's second opinion
letter-no-call = Agatha gave no call. Cancer is not ruled out.
letter-unread = Images not read: { $unread } of { $count }.
letter-region = Region { $number }
letter-saved-result = This result is from a saved case. The image was not read again.

## The referral: the end of the page

letter-signature = Clinician's signature
letter-page = Page { $number } of { $total }

## Installing

install-action = Install Agatha
install-ios-hint = To install Agatha, tap the browser's Share button, then "Add to Home Screen".
install-share-lost = The shared files did not arrive. Share them again, or choose "Add images".
install-erased-detail = The browser keeps one small program file, which stops images that are shared to Agatha from being uploaded. It holds none of your data. Files that you saved or printed are still where you put them.
