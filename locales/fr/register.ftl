### The register: the examinations that a clinic stores on this device, in French.
### This translation is model-written and has not been clinically reviewed.

## The view

view-register = Registre
register-title = Registre
register-purpose = Le registre conserve les examens sur cet appareil, chiffrés. Il montre les suivis à faire et les images antérieures d’une patiente.
register-empty = Aucun examen n’est enregistré. Pour en enregistrer un, lisez ses images et choisissez Enregistrer.
register-start-advice = Cet appareil n’a pas de registre. Créez-en un pour enregistrer des examens ou restaurer une sauvegarde.
register-create = Créer un registre
register-locked = Le registre est verrouillé
register-unlock = Déverrouiller
register-lock = Verrouiller
register-idle-notice = Le registre se verrouille après { $minutes } min d’inactivité.
register-search = Rechercher par référence, date ou note
register-none-found = Aucun examen trouvé.
register-show-more = Afficher plus
register-list-title = { $title } ({ $count })
register-follow-ups = Suivis
register-overdue = En retard
register-upcoming = À venir
register-examinations = Examens
register-newest-first = Les plus récents d’abord
register-matches = Résultats de la recherche
register-no-reference = Sans référence
register-no-date = Sans date

## Saving

register-state-unsaved = Enregistrer
register-state-saving = En cours…
register-state-saved = Enregistré
register-reference-missing = L’examen est enregistré sans référence de patiente. Pour retrouver cette patiente, saisissez une référence et enregistrez de nouveau. Ou utilisez ce numéro, et notez-le dans son dossier médical.
register-reference-use = Utiliser { $reference }
register-confirm-fewer-images = Certaines images enregistrées ne sont plus dans cet examen. Les supprimer du registre ?
register-image-failed = L’examen n’a pas été enregistré, car une image n’a pas pu être ouverte. { $cause }
register-regrouped = L’examen n’a pas été enregistré, car ses images ont changé. Enregistrez-le de nouveau.
register-conflict = Cet examen a été modifié dans un autre onglet ou par une sauvegarde. Le registre contient maintenant les deux versions. Supprimez celle dont vous n’avez pas besoin.
register-saved-on-lock = Le registre est verrouillé. Vos modifications ont été enregistrées.
register-left-open = Le registre est verrouillé. Un examen reste ouvert, car ses modifications ne sont pas enregistrées.

## A stored examination

register-examination = Examen
register-open = Ouvrir les images
register-start-follow-up = Ajouter un nouvel examen
register-other-patient = Les fichiers indiquent une autre patiente. Vérifiez la référence de la patiente.
register-delete = Supprimer
register-confirm-delete = Supprimer cet examen, avec ses images, ses issues et ses suivis ? Cette action est irréversible.
register-followed = Réexaminée : { $date }.
register-done = Le suivi est fait
register-done-on = Le suivi est fait ({ $date })
register-outcome = Issue
register-outcome-date = Date de l’issue
register-outcome-benign = Biopsie : bénigne
register-outcome-malignant = Biopsie : maligne
register-outcome-high-risk = Biopsie : atypie ou haut risque
register-outcome-inconclusive = Biopsie : non concluante
register-outcome-stable = Pas de biopsie : surveillance terminée après suivi

## Sizes. $size is a length such as "12 mm".

register-size-missing = Pas de taille en mm
register-size-clinician = { $size }, taille mesurée
register-size-confirmed = { $size }, contour confirmé
register-size-unconfirmed = { $size }, contour non confirmé
register-size-box = { $size }, d’après un cadre

## Comparison

register-compare-title = Comparer à un examen antérieur
register-compare-unlock = Déverrouiller le registre pour comparer
register-compare-needs-side = Cette référence a des examens antérieurs. Précisez le côté pour les comparer.
register-compare-other-side = Cette référence a des examens antérieurs, mais aucun n’est enregistré pour ce côté.
register-compare-with = Lésion précédente
register-compare-earlier = Examen antérieur
register-compare-current = Cet examen
register-compare-enlarge = Agrandir
register-compare-outcome = Issue antérieure : { $outcome }
register-compare-limits = Un cancer peut garder la même taille, ou paraître plus petit. La réponse ci-dessus n’utilise pas cette comparaison. Les deux images peuvent avoir des échelles différentes.
register-change-larger = Augmentation de { $size } ({ $percent }).
register-change-smaller = Diminution de { $size } ({ $percent }).
register-change-none = Les deux tailles enregistrées sont égales.
register-change-unknown = L’évolution de la taille est inconnue, car il manque une taille.
register-caution-unconfirmed = Une taille n’est pas confirmée : l’évolution peut donc être fausse. Mesurez vous-même la lésion.
register-caution-other-task = Les images sont de types différents : leurs tailles ne sont peut-être pas comparables.
register-link = C’est la même lésion, réexaminée
register-link-closes = Quand vous enregistrez, le suivi précédent est clos.
register-link-referral = L’orientation précédente reste ouverte tant que vous n’avez pas noté son issue.

## Outcomes for the Lab

register-lab-title = Vérifier sur mes données
register-lab-empty = Notez ici les résultats des biopsies. Vous pourrez ensuite mesurer les performances d’Agatha dans votre centre.
register-lab-bias = La vérification n’utilise que les lésions dont la biopsie est bénigne ou maligne. Elle ne peut pas compter un cancer manqué qui n’a pas eu de biopsie : Agatha peut donc paraître meilleure qu’elle ne l’est.
register-lab-open = Vérifier dans le Labo : { $task } ({ $count })
register-lab-close-first = Un projet est ouvert dans le Labo. Fermez-le d’abord.
register-lab-no-images = Ces lésions n’ont pas d’images enregistrées.

## Backups

register-backup-heading = Sauvegarde
register-backup-advice = Le registre n’existe que dans ce navigateur. Il est perdu si l’appareil est perdu ou si les données du navigateur sont effacées. Gardez une sauvegarde ailleurs.
register-backup-open = Faire une sauvegarde…
register-backup-title = Faire une sauvegarde
register-backup-purpose = Choisissez une phrase secrète pour ce fichier. Personne ne peut l’ouvrir sans elle.
register-backup-passphrase = Phrase secrète de la sauvegarde
register-backup-submit = Enregistrer la sauvegarde
register-backup-made = La sauvegarde est prête. Examens inclus : { $count }. Vérifiez qu’elle est dans vos téléchargements, et copiez-la ailleurs.
register-backup-incomplete = Examens endommagés qui n’y sont pas : { $count }.
register-backup-other-file = Ce fichier n’est pas une sauvegarde du registre. Rien n’a été modifié.
register-backup-newer = Cette sauvegarde est au format { $version }, d’une version plus récente d’Agatha. Mettez Agatha à jour pour l’ouvrir. Rien n’a été modifié.
register-backup-damaged = Cette sauvegarde est incomplète ou endommagée. Rien n’a été modifié.
register-backup-unreadable = Le fichier de sauvegarde n’a pas pu être lu. Vérifiez que l’appareil a de l’espace libre, et réessayez.
register-backup-wrong-passphrase = Cette phrase secrète n’ouvre pas cette sauvegarde. Rien n’a été modifié.
register-restore-open = Restaurer une sauvegarde…
register-restore-title = Restaurer une sauvegarde
register-restore-purpose = Ses examens sont ajoutés à ce registre. Si les deux contiennent le même examen, la version la plus récente est conservée.
register-restore-submit = Restaurer
register-restore-done = La sauvegarde est restaurée. Examens inclus : { $count }.
