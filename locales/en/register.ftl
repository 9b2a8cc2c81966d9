### The register: the examinations that a clinic stores on this device.

## The view

# A link in the navigation. One short word.
view-register = Register
register-title = Register
register-purpose = The register keeps examinations on this device, encrypted. It shows the follow-ups that are due, and earlier images of a patient.
register-empty = No examination is stored. To store one, read its images and choose Save.
register-start-advice = This device has no register. Start one to save examinations, or to restore a backup.
register-create = Start a register
register-locked = The register is locked
register-unlock = Unlock
register-lock = Lock
register-idle-notice = The register locks after { $minutes } minutes without use.
register-search = Search by reference, date or note
register-none-found = None found.
register-show-more = Show more
register-list-title = { $title } ({ $count })
register-follow-ups = Follow-ups
register-overdue = Overdue
register-upcoming = Upcoming
register-examinations = Examinations
register-newest-first = Newest first
register-matches = Search results
register-no-reference = No reference
register-no-date = No date

## Saving

# The three states of a narrow button. One short word each.
register-state-unsaved = Save
register-state-saving = Saving…
register-state-saved = Saved
register-reference-missing = It is saved without a patient reference. To find this patient later, type a reference and save again. Or use this number, and write it in the patient's record.
register-reference-use = Use { $reference }
register-confirm-fewer-images = Some saved images are no longer in this examination. Delete them from the register?
register-image-failed = The examination was not saved, because an image could not be opened. { $cause }
register-regrouped = The examination was not saved, because its images changed. Save it again.
register-conflict = This examination was changed in another tab or by a backup. The register now has both versions. Delete the one that you do not need.
register-saved-on-lock = The register is locked. Your changes were saved.
register-left-open = The register is locked. An examination is still open, because its changes are not saved.

## A stored examination

register-examination = Examination
register-open = Open the images
register-start-follow-up = Add a new examination
register-other-patient = The files name another patient. Check the patient reference.
register-delete = Delete
register-confirm-delete = Delete this examination, with its images, outcomes and follow-ups? This cannot be undone.
register-followed = Examined again: { $date }.
register-done = The follow-up is done
register-done-on = The follow-up is done ({ $date })
register-outcome = Outcome
register-outcome-date = Date of the outcome
register-outcome-benign = Biopsy: benign
register-outcome-malignant = Biopsy: malignant
register-outcome-high-risk = Biopsy: atypical or high risk
register-outcome-inconclusive = Biopsy: inconclusive
register-outcome-stable = No biopsy: discharged after follow-up

## Sizes. $size is a length such as "12 mm".

register-size-missing = No size in mm
register-size-clinician = { $size }, measured
register-size-confirmed = { $size }, confirmed outline
register-size-unconfirmed = { $size }, outline not confirmed
register-size-box = { $size }, from a box

## Comparison

register-compare-title = Compare with an earlier examination
register-compare-unlock = Unlock the register to compare
register-compare-needs-side = This reference has earlier examinations. State the side to compare them.
register-compare-other-side = This reference has earlier examinations, but none is recorded for this side.
register-compare-with = Earlier lesion
register-compare-earlier = Earlier
register-compare-current = This examination
register-compare-enlarge = Enlarge
register-compare-outcome = Earlier outcome: { $outcome }
register-compare-limits = A cancer can stay the same size, or look smaller. The answer above does not use this comparison. The two images may have different scales.
register-change-larger = Larger by { $size } ({ $percent }).
register-change-smaller = Smaller by { $size } ({ $percent }).
register-change-none = The two recorded sizes are equal.
register-change-unknown = The change in size is unknown, because a size is missing.
register-caution-unconfirmed = A size is not confirmed, so the change may be wrong. Measure the lesion yourself.
register-caution-other-task = The images are of different kinds, so their sizes may not be comparable.
register-link = This is the same lesion, examined again
register-link-closes = When you save, the earlier follow-up closes.
register-link-referral = The earlier referral stays open until you record its outcome.

## Outcomes for the Lab

register-lab-title = Check on my data
register-lab-empty = Record biopsy results here. Then you can measure how well Agatha does at your clinic.
register-lab-bias = The check uses only lesions with a benign or malignant biopsy. It cannot count a missed cancer that had no biopsy, so Agatha may look better than it is.
register-lab-open = Check in the Lab: { $task } ({ $count })
register-lab-close-first = A project is open in the Lab. Close it first.
register-lab-no-images = These lesions have no stored images.

## Backups

register-backup-heading = Backup
register-backup-advice = The register is only in this browser. It is lost if the device is lost or the browser's data are cleared. Keep a backup in another place.
register-backup-open = Make a backup…
register-backup-title = Make a backup
register-backup-purpose = Choose a passphrase for this file. Nobody can open the file without it.
register-backup-passphrase = Passphrase of the backup
register-backup-submit = Save the backup
register-backup-made = The backup is ready. Examinations in it: { $count }. Check that it is in your downloads, and copy it to another place.
register-backup-incomplete = Damaged examinations that are not in it: { $count }.
register-backup-other-file = This file is not a backup of the register. Nothing was changed.
register-backup-newer = This backup is in format { $version }, from a newer Agatha. Update Agatha to open it. Nothing was changed.
register-backup-damaged = This backup is incomplete or damaged. Nothing was changed.
register-backup-unreadable = The backup file could not be read. Check that the device has free space, and try again.
register-backup-wrong-passphrase = That passphrase does not open this backup. Nothing was changed.
register-restore-open = Restore a backup…
register-restore-title = Restore a backup
register-restore-purpose = Its examinations are added to this register. If both have the same examination, the newer version is kept.
register-restore-submit = Restore
register-restore-done = The backup is restored. Examinations in it: { $count }.
