### The referral, and installing Agatha as an app, in French.
### This translation is model-written and has not been clinically reviewed.

## The referral dialog

letter-dialog-title = Partager une lettre d’orientation
letter-share = Partager
letter-save = Enregistrer PDF
letter-copy = Copier texte
letter-print = Imprimer
letter-language = Langue de la lettre
letter-edit-findings = Votre catégorie et vos descripteurs
letter-edit-clinic = Coordonnées de votre centre
letter-edit-privacy = Masquer ou inclure les noms
letter-clinic-hint = Ce navigateur mémorise ces informations. Ne saisissez pas ici celles d’une patiente.
letter-check-images = Vérifiez qu’aucun nom n’est visible sur les images.
letter-preparing = Préparation de la lettre…
letter-share-again = Le PDF est prêt. Choisissez de nouveau Partager.
letter-share-failed = Le PDF n’a pas été partagé. Choisissez Enregistrer PDF, et envoyez ce fichier.
letter-pdf-failed = Le PDF n’a pas pu être créé. Vous pouvez imprimer la lettre ou copier son texte.
letter-copied = Le texte est copié. Il ne contient pas d’images.
letter-copy-failed = Le navigateur n’a pas copié le texte. Sélectionnez-le dans l’aperçu, et copiez-le.

## The referral: the clinic and the patient

letter-title = Lettre d’orientation après imagerie mammaire
letter-clinic-name = Centre
letter-clinic-contact = Téléphone ou adresse
letter-clinic-clinician = Clinicien
letter-clinic-destination = Adressée à
letter-age = Âge en années
letter-identity = Balises DICOM
letter-unfinished = Agatha n’avait pas fini la lecture quand cette lettre a été créée. Images sans résultat : { $count }.
letter-importing = Des images étaient encore en cours d’ajout quand cette lettre a été créée. Il peut en manquer.

## The referral: the clinician's findings

letter-findings = Constatations du clinicien
letter-size = Plus grand diamètre
letter-size-clinician = { $size } mm, mesuré par le clinicien
letter-size-confirmed = { $size } mm, d’après le contour d’Agatha, confirmé par le clinicien
letter-size-unconfirmed = { $size } mm, d’après le contour d’Agatha, non confirmé par le clinicien
letter-size-box = { $size } mm, d’après un cadre autour de la lésion
letter-descriptors = Descripteurs BI-RADS
letter-category = Catégorie BI-RADS
letter-opinion = Avis
letter-note = Note
letter-labelled = { $label } : { $value }
letter-qualified = { $label } ({ $detail })

## The referral: the action

letter-action = Conduite à tenir
letter-default-rule = Cette conduite à tenir vient de la règle d’orientation par défaut d’Agatha.
letter-clinic-rule = Cette conduite à tenir vient de la règle d’orientation propre au centre.

## The referral: the images

letter-enlarged = Image { $number }, agrandie
letter-no-scale = échelle inconnue
letter-agatha-marks = Agatha a tracé les contours jaunes.
letter-clinician-box = Le clinicien a tracé le cadre bleu.
letter-picture-failed = Cette image n’a pas pu être affichée.
letter-omitted-images = Images non présentées ici : { $count }.

## The referral: Agatha's second opinion

letter-second-opinion = Deuxième avis d’Agatha
letter-no-call = Agatha n’a donné aucun résultat diagnostique. Cancer non exclu.
letter-unread = Images non lues : { $unread } sur { $count }.
letter-region = Région { $number }
letter-saved-result = Ce résultat vient d’un cas enregistré. L’image n’a pas été relue.

## The referral: the end of the page

letter-signature = Signature du clinicien
letter-page = Page { $number } sur { $total }

## Installing

install-action = Installer Agatha
install-ios-hint = Pour installer Agatha, touchez le bouton Partager du navigateur, puis « Sur l’écran d’accueil ».
install-share-lost = Les fichiers partagés ne sont pas arrivés. Partagez-les de nouveau, ou choisissez « Ajouter des images ».
install-erased-detail = Le navigateur conserve un petit fichier du programme, qui empêche l’envoi en ligne des images partagées avec Agatha. Il ne contient aucune de vos données. Les fichiers que vous avez enregistrés ou imprimés sont toujours là où vous les avez mis.
