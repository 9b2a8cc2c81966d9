### The register: the examinations that a clinic stores on this device, in Spanish.
### This translation is model-written and has not been clinically reviewed.

## The view

view-register = Registro
register-title = Registro
register-purpose = El registro guarda los exámenes en este dispositivo, cifrados. Muestra los seguimientos pendientes y las imágenes anteriores de una paciente.
register-empty = No hay ningún examen guardado. Para guardar uno, lea sus imágenes y elija Guardar.
register-start-advice = Este dispositivo no tiene registro. Cree uno para guardar exámenes o restaurar una copia de seguridad.
register-create = Crear un registro
register-locked = El registro está bloqueado
register-unlock = Desbloquear
register-lock = Bloquear
register-idle-notice = El registro se bloquea tras { $minutes } min sin uso.
register-search = Buscar por referencia, fecha o nota
register-none-found = No se encontró ninguno.
register-show-more = Mostrar más
register-list-title = { $title } ({ $count })
register-follow-ups = Seguimientos
register-overdue = Atrasados
register-upcoming = Próximos
register-examinations = Exámenes
register-newest-first = Más recientes primero
register-matches = Resultados de la búsqueda
register-no-reference = Sin referencia
register-no-date = Sin fecha

## Saving

register-state-unsaved = Guardar
register-state-saving = Guardando…
register-state-saved = Guardado
register-reference-missing = Se guardó sin referencia de la paciente. Para encontrarla después, escriba una referencia y guarde de nuevo. O use este número y anótelo en su historia clínica.
register-reference-use = Usar { $reference }
register-confirm-fewer-images = Algunas imágenes guardadas ya no están en este examen. ¿Eliminarlas del registro?
register-image-failed = El examen no se guardó, porque no se pudo abrir una imagen. { $cause }
register-regrouped = El examen no se guardó, porque sus imágenes cambiaron. Guárdelo de nuevo.
register-conflict = Este examen se modificó en otra pestaña o por una copia de seguridad. Ahora el registro tiene ambas versiones. Elimine la que no necesite.
register-saved-on-lock = El registro está bloqueado. Sus cambios se guardaron.
register-left-open = El registro está bloqueado. Un examen sigue abierto, porque sus cambios no están guardados.

## A stored examination

register-examination = Examen
register-open = Abrir las imágenes
register-start-follow-up = Agregar un examen nuevo
register-other-patient = Los archivos indican otra paciente. Revise la referencia de la paciente.
register-delete = Eliminar
register-confirm-delete = ¿Eliminar este examen, con sus imágenes, desenlaces y seguimientos? Esto no se puede deshacer.
register-followed = Examinada de nuevo: { $date }.
register-done = El seguimiento se realizó
register-done-on = El seguimiento se realizó ({ $date })
register-outcome = Desenlace
register-outcome-date = Fecha del desenlace
register-outcome-benign = Biopsia: benigna
register-outcome-malignant = Biopsia: maligna
register-outcome-high-risk = Biopsia: atipia o alto riesgo
register-outcome-inconclusive = Biopsia: no concluyente
register-outcome-stable = Sin biopsia: alta tras el seguimiento

## Sizes. $size is a length such as "12 mm".

register-size-missing = Sin tamaño en mm
register-size-clinician = { $size }, medido
register-size-confirmed = { $size }, contorno confirmado
register-size-unconfirmed = { $size }, contorno sin confirmar
register-size-box = { $size }, según un recuadro

## Comparison

register-compare-title = Comparar con un examen anterior
register-compare-unlock = Desbloquear el registro para comparar
register-compare-needs-side = Esta referencia tiene exámenes anteriores. Indique el lado para compararlos.
register-compare-other-side = Esta referencia tiene exámenes anteriores, pero ninguno está registrado para este lado.
register-compare-with = Lesión previa
register-compare-earlier = Anterior
register-compare-current = Este examen
register-compare-enlarge = Ampliar
register-compare-outcome = Desenlace anterior: { $outcome }
register-compare-limits = Un cáncer puede mantener su tamaño o parecer más pequeño. La respuesta de arriba no usa esta comparación. Las dos imágenes pueden tener escalas distintas.
register-change-larger = Aumento de { $size } ({ $percent }).
register-change-smaller = Disminución de { $size } ({ $percent }).
register-change-none = Los dos tamaños registrados son iguales.
register-change-unknown = Se desconoce el cambio de tamaño, porque falta una medida.
register-caution-unconfirmed = Un tamaño no está confirmado, por lo que el cambio puede ser erróneo. Mida usted la lesión.
register-caution-other-task = Las imágenes son de tipos distintos, por lo que sus tamaños pueden no ser comparables.
register-link = Es la misma lesión, examinada de nuevo
register-link-closes = Al guardar, se cierra el seguimiento anterior.
register-link-referral = La derivación anterior sigue abierta hasta que usted registre su desenlace.

## Outcomes for the Lab

register-lab-title = Comprobar con mis datos
register-lab-empty = Registre aquí los resultados de las biopsias. Así podrá medir el desempeño de Agatha en su clínica.
register-lab-bias = La comprobación solo usa lesiones con biopsia benigna o maligna. No puede contar un cáncer pasado por alto que no tuvo biopsia, por lo que Agatha puede parecer mejor de lo que es.
register-lab-open = Comprobar en el Lab: { $task } ({ $count })
register-lab-close-first = Hay un proyecto abierto en el Lab. Ciérrelo primero.
register-lab-no-images = Estas lesiones no tienen imágenes guardadas.

## Backups

register-backup-heading = Copia de seguridad
register-backup-advice = El registro solo está en este navegador. Se pierde si se pierde el dispositivo o se borran los datos del navegador. Conserve una copia de seguridad en otro lugar.
register-backup-open = Crear una copia de seguridad…
register-backup-title = Crear una copia de seguridad
register-backup-purpose = Elija una frase de contraseña para este archivo. Nadie puede abrirlo sin ella.
register-backup-passphrase = Frase de contraseña de la copia de seguridad
register-backup-submit = Guardar la copia de seguridad
register-backup-made = La copia de seguridad está lista. Exámenes que contiene: { $count }. Compruebe que esté en sus descargas y cópiela a otro lugar.
register-backup-incomplete = Exámenes dañados que no están en ella: { $count }.
register-backup-other-file = Este archivo no es una copia de seguridad del registro. No se cambió nada.
register-backup-newer = Esta copia de seguridad está en el formato { $version }, de una versión más reciente de Agatha. Actualice Agatha para abrirla. No se cambió nada.
register-backup-damaged = Esta copia de seguridad está incompleta o dañada. No se cambió nada.
register-backup-unreadable = No se pudo leer el archivo de la copia de seguridad. Compruebe que el dispositivo tenga espacio libre y reintente.
register-backup-wrong-passphrase = Esa frase de contraseña no abre esta copia de seguridad. No se cambió nada.
register-restore-open = Restaurar una copia de seguridad…
register-restore-title = Restaurar una copia de seguridad
register-restore-purpose = Sus exámenes se agregan a este registro. Si ambos tienen el mismo examen, se conserva la versión más reciente.
register-restore-submit = Restaurar
register-restore-done = La copia de seguridad se restauró. Exámenes que contiene: { $count }.
