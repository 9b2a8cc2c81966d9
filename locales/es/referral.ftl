### The referral, and installing Agatha as an app, in Spanish.
### This translation is model-written and has not been clinically reviewed.

## The referral dialog

letter-dialog-title = Compartir una derivación
letter-share = Compartir
letter-save = Guardar PDF
letter-copy = Copiar texto
letter-print = Imprimir
letter-language = Idioma de la derivación
letter-edit-findings = Su categoría y sus descriptores
letter-edit-clinic = Datos de su clínica
letter-edit-privacy = Ocultar o incluir nombres
letter-clinic-hint = Este navegador recuerda estos datos. No escriba aquí datos de una paciente.
letter-check-images = Compruebe que no se vea ningún nombre en las imágenes.
letter-preparing = Preparando la derivación…
letter-share-again = El PDF está listo. Elija Compartir de nuevo.
letter-share-failed = El PDF no se compartió. Elija Guardar PDF y envíe ese archivo.
letter-pdf-failed = No se pudo crear el PDF. Puede imprimir la derivación o copiar su texto.
letter-copied = El texto se copió. No incluye imágenes.
letter-copy-failed = El navegador no copió el texto. Selecciónelo en la vista previa y cópielo.

## The referral: the clinic and the patient

letter-title = Derivación tras un examen de imagen mamaria
letter-clinic-name = Clínica
letter-clinic-contact = Teléfono o dirección
letter-clinic-clinician = Profesional
letter-clinic-destination = Derivada a
letter-age = Edad en años
letter-identity = Etiquetas DICOM
letter-unfinished = Agatha no había terminado de leer cuando se creó esta derivación. Imágenes sin resultado: { $count }.
letter-importing = Aún se estaban agregando imágenes cuando se creó esta derivación. Pueden faltar algunas.

## The referral: the clinician's findings

letter-findings = Hallazgos del profesional
letter-size = Diámetro mayor
letter-size-clinician = { $size } mm, medido por el profesional
letter-size-confirmed = { $size } mm, según el contorno de Agatha, confirmado por el profesional
letter-size-unconfirmed = { $size } mm, según el contorno de Agatha, no confirmado por el profesional
letter-size-box = { $size } mm, según un recuadro alrededor de la lesión
letter-descriptors = Descriptores BI-RADS
letter-category = Categoría BI-RADS
letter-opinion = Opinión
letter-note = Nota
letter-labelled = { $label }: { $value }
letter-qualified = { $label } ({ $detail })

## The referral: the action

letter-action = Conducta
letter-default-rule = Esta conducta procede de la regla de derivación predeterminada de Agatha.
letter-clinic-rule = Esta conducta procede de la regla de derivación propia de la clínica.

## The referral: the images

letter-enlarged = Imagen { $number }, ampliada
letter-no-scale = escala desconocida
letter-agatha-marks = Agatha dibujó los contornos amarillos.
letter-clinician-box = El profesional dibujó el recuadro azul.
letter-picture-failed = Esta imagen no se pudo mostrar.
letter-omitted-images = Imágenes que no se muestran aquí: { $count }.

## The referral: Agatha's second opinion

letter-second-opinion = Segunda opinión de Agatha
letter-no-call = Agatha no dio un resultado diagnóstico. No se descarta cáncer.
letter-unread = Imágenes no leídas: { $unread } de { $count }.
letter-region = Región { $number }
letter-saved-result = Este resultado procede de un caso guardado. La imagen no se leyó de nuevo.

## The referral: the end of the page

letter-signature = Firma del profesional
letter-page = Página { $number } de { $total }

## Installing

install-action = Instalar Agatha
install-ios-hint = Para instalar Agatha, toque el botón Compartir del navegador y luego «Agregar a Inicio».
install-share-lost = Los archivos compartidos no llegaron. Compártalos de nuevo o elija «Agregar imágenes».
install-erased-detail = El navegador conserva un pequeño archivo del programa, que impide que las imágenes compartidas con Agatha se suban a internet. No contiene ningún dato suyo. Los archivos que usted guardó o imprimió siguen donde los dejó.
