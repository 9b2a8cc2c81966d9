### The app shell, the Read view, exports and storage, in Spanish.
### This translation is model-written and has not been clinically reviewed.

## App shell

locale = es
app-name = Agatha
app-purpose = Una segunda opinión sobre imágenes de mama
app-disclaimer = Una segunda opinión y una herramienta de enseñanza, no un dispositivo médico aprobado.
app-translation-notice = Esta traducción fue escrita por un modelo de lenguaje y no ha tenido revisión clínica.
app-noscript = Agatha necesita JavaScript, porque lee las imágenes en esta computadora.
app-close = Cerrar
app-navigation = Secciones de Agatha
app-custom-model = Las imágenes nuevas se leen con su propio modelo, { $version }.
app-use-shipped-models = Usar los modelos de Agatha
app-custom-model-lost = Esta computadora se configuró para usar su propio modelo, pero la copia guardada falta o está dañada. Las imágenes nuevas esperan hasta que usted agregue el archivo del modelo en el Lab o elija los modelos de Agatha.
app-custom-model-unstored = Este navegador no pudo guardar el modelo. Elíjalo de nuevo después de cerrar o recargar la página.

## Numbers and units

list-separator = { ", " }
number-percent = { $value }%
number-near-zero = menos del 1%
number-near-hundred = más del 99%
number-mm = { $value } mm
number-pixels = { $value } píxeles

## Welcome screen

welcome-title = Suelte aquí imágenes de mama
welcome-scope = Para ecografía mamaria en modo B, masas en una mamografía y cortes de tejido mamario con H&E.
welcome-choose = Elegir imágenes
welcome-formats = DICOM, PNG, JPEG, TIFF, BMP, WebP o PGM; clips, capturas y fotografías de una pantalla; carpetas, archivos zip y casos guardados. También puede pegar.
welcome-privacy = Las imágenes se leen en esta computadora. Nunca se suben a internet, y desaparecen al cerrar la página.
welcome-pick-images = Agregar imágenes
welcome-pick-directory = Carpeta
welcome-take-photograph = Cámara
welcome-default-task = Leer las imágenes nuevas como

## Sample images

sample-title = O pruebe un ejemplo
sample-name-benign-ultrasound = Ecografía de una masa benigna
sample-name-malignant-ultrasound = Ecografía de un cáncer
sample-name-malignant-mammogram = Mamografía con un cáncer
sample-training-note = Los modelos se entrenaron con estas imágenes, así que muestran cómo funciona Agatha, no con qué frecuencia acierta.
sample-credit = Ecografía: BUS-UCLM, Vallez et al., Scientific Data 12:242, 2025, CC BY 4.0. Mamografía: CBIS-DDSM, Lee et al., Scientific Data 4:170177, 2017, CC BY 3.0, con tamaño reducido. Todas se guardaron de nuevo como JPEG.

## Start-up and downloads

engine-download = Descarga de los modelos
engine-downloading = Cargando los modelos: { $done } de { $total } MB. Se descargan una sola vez.
engine-starting = Iniciando…
engine-failed = Agatha no pudo iniciarse. Cierre otros programas y recargue, o use un navegador más reciente.
engine-crashed = El lector se detuvo en esta imagen, por lo que no tiene resultado. Las demás imágenes no se ven afectadas.
engine-backend-cpu = Se ejecuta en el procesador (CPU)
engine-backend-webgpu = Se ejecuta en la tarjeta gráfica (WebGPU)
engine-problem-offline = No hay conexión. La descarga continuará desde aquí cuando se restablezca.
engine-problem-damaged = Un archivo de la copia sin conexión está dañado, por lo que no se usa. Conéctese a la red y Agatha lo descargará de nuevo.
engine-problem-missing = Al sitio le falta un archivo que Agatha necesita. Avise a quien administra el sitio.
engine-problem-updated = Agatha se actualizó durante la descarga. Recargue la página para continuar.
engine-problem-outdated-cache = Esta descarga necesita la nueva versión de Agatha. Guarde su trabajo, cierre todas las pestañas de Agatha y ábrala de nuevo.
engine-reload = Recargar
engine-damaged-page = La copia sin conexión de Agatha está dañada o incompleta. Conéctese a la red y recargue esta página.

## Offline status

offline-saving = Aún no está lista para usar sin conexión
offline-ready = Lista para usar sin conexión
offline-updated = Lista para usar sin conexión. Cierre todas las pestañas de Agatha para iniciar la nueva versión
offline-unavailable = No se pudo guardar una copia sin conexión

## Erase everything

erase-action = Borrar todo
erase-confirm = ¿Borrar las imágenes, las notas, los ajustes y los proyectos del Lab de todas las pestañas de Agatha, el registro de pacientes, los proyectos guardados y la copia sin conexión? Agatha necesitará conexión para abrirse de nuevo.
erase-reload = Descargar Agatha de nuevo
erase-retry = Reintentar
erase-state-erasing-title = Borrando…
erase-state-erasing-detail = Mantenga esta página abierta.
erase-state-delayed-title = El borrado no ha terminado
erase-state-delayed-detail = Mantenga esta página abierta y cierre las demás pestañas de Agatha. Si nada cambia, borre los datos de este sitio en la configuración del navegador.
erase-state-failed-title = Pueden quedar algunos datos
erase-state-failed-detail = Las imágenes abiertas se cerraron, pero el navegador no permitió que Agatha borrara su almacenamiento. Reintente, o borre los datos de este sitio en la configuración del navegador.
erase-state-done-title = Se borró todo
erase-state-done-detail = Agatha ya no guarda nada en este navegador. Los archivos que usted guardó o imprimió siguen donde los dejó.
erase-state-done-but-registered-title = Se borró todo
erase-state-done-but-registered-detail = El navegador quitará un pequeño archivo del programa cuando vuelva la conexión. No contiene ningún dato suyo. Los archivos que usted guardó o imprimió siguen donde los dejó.

## Tasks

task-automatic = Automático
task-ultrasound = Ecografía mamaria
task-mammography = Mamografía
task-histology = Campo histológico (H&E)
task-idc = Mapa de IDC (H&E, bajo aumento)
task-table = Tabla de números

## Tasks, as short labels in the worklist

task-short-ultrasound = Ecografía
task-short-mammography = Mamografía
task-short-histology = Histología
task-short-idc = IDC
task-short-table = Tabla

## Viewer

viewer-title = Visor
viewer-image = Imagen { $number }
viewer-opening = Abriendo…
viewer-no-image = No hay ninguna imagen que mostrar.
viewer-toolbar-tools = Herramienta
viewer-tool-box = Recuadro
viewer-tool-area = Área
viewer-tool-pan = Mover
viewer-tool-ruler = Regla
viewer-tool-window = Ventana
viewer-hint-box = Arrastre un recuadro alrededor de la lesión o haga clic en dos esquinas. Teclado: las flechas mueven el recuadro, Mayús y las flechas cambian su tamaño, Intro lo lee.
viewer-hint-area = Lleve cada esquina a una esquina de la imagen del examen, o arrastre alrededor de la parte que se debe leer. Teclado: C selecciona una esquina, las flechas la mueven, Intro lee el área.
viewer-hint-pan = Use la rueda o pellizque para hacer zoom. Arrastre para mover la imagen o haga clic en un punto para centrarlo. Teclado: + y −, y las flechas.
viewer-hint-ruler = Arrastre para medir o haga clic en ambos extremos. Teclado: las flechas mueven la regla, Mayús y las flechas mueven su extremo, Esc la quita.
viewer-hint-window = Arrastre en horizontal para la ventana y en vertical para el nivel, o use las flechas. Esto solo cambia la visualización, nunca el resultado.
viewer-hint-touch = Para dibujar un recuadro, toque Recuadro y arrastre alrededor de la lesión. Pellizque para hacer zoom.
viewer-saved-case-hint = Esta es una copia guardada. Para dibujar otro recuadro u otra área, agregue la imagen original.
viewer-draft = Recuadro en { $x }, { $y }, de { $width } de ancho y { $height } de alto
viewer-toolbar-zoom = Vista
viewer-zoom-in = Acercar
viewer-zoom-out = Alejar
viewer-reset = Restablecer
viewer-toolbar-overlays = Mostrar
viewer-invert = Invertir
viewer-contours = Contorno
viewer-saliency = Mapa de calor
viewer-window = Ancho de ventana
viewer-level = Nivel
viewer-opacity = Opacidad del mapa
viewer-saliency-caption = Las áreas más claras elevaron más la puntuación. No señalan dónde está el cáncer.
viewer-no-saliency = No hay mapa de calor para este resultado.
viewer-tiles-caption = Las teselas más claras tienen más probabilidad de contener carcinoma ductal invasor.
viewer-frame = Fotograma
viewer-frame-position = { $frame } de { $frames }
viewer-diagnose-frame = Leer este fotograma
viewer-play = Reproducir
viewer-pause = Pausar
viewer-tracks = Lesiones en este clip
viewer-track-frames = Fotogramas { $first } a { $last }
viewer-track-unread = Sin leer
viewer-scale-label = Longitud real de la regla, en mm
viewer-scale-apply = Fijar la escala
viewer-undo = Deshacer

## Help dialog

help-title = Ayuda
help-paragraph-usage = Agregue imágenes y Agatha lee cada una. En una ecografía, Agatha busca la lesión por sí misma; en una mamografía, dibuje usted un recuadro alrededor de la masa.
help-paragraph-calls = Un resultado no es una categoría BI-RADS, y «Ninguna lesión detectada» no significa que no haya cáncer.
help-paragraph-out-of-distribution = Agatha rechaza las imágenes distintas de las de su entrenamiento, pero no siempre distingue una ecografía de otro órgano de una de mama.
help-paragraph-cases = Las imágenes de una paciente en un mismo estudio DICOM forman un examen. Para otras imágenes, marque que todas son de una misma paciente, o elija «Misma paciente que en la imagen anterior». Las vistas de una lesión dan un solo resultado.
help-paragraph-referral = La conducta procede de una regla de derivación, que su clínica puede cambiar en Ajustes. Un signo de alarma o su propia lectura pueden hacerla más urgente, nunca menos.
help-paragraph-lab = En el Lab puede comprobar un modelo con las imágenes etiquetadas de su clínica, o entrenar uno propio.
help-paragraph-shared-computer = En una computadora compartida, elija «Vaciar la lista» o cierre la página al irse.
help-shortcuts-title = Teclas, cuando la imagen tiene el foco
help-keys-tools = B, A, M, R, W
help-action-tools = Recuadro, Área, Mover, Regla, Ventana
help-keys-move = Flechas
help-action-move = Mover el recuadro, una esquina del área, la imagen o la regla, o ajustar la ventana y el nivel
help-keys-resize = Mayús + flechas
help-action-resize = Cambiar el tamaño del recuadro o de la regla
help-keys-submit = Intro
help-action-submit = Leer el recuadro o el área
help-keys-corner = C
help-action-corner = Seleccionar la siguiente esquina del área
help-keys-undo = Ctrl + Z
help-action-undo = Deshacer el último cambio del recuadro, del área o de la escala
help-keys-cancel = Esc
help-action-cancel = Descartar el recuadro que se está dibujando y quitar la regla
help-keys-zoom = +, −, 0
help-action-zoom = Acercar, alejar, restablecer
help-keys-toggles = I, O, H
help-action-toggles = Invertir, contorno, mapa de calor
help-keys-navigate = N, P
help-action-navigate = Imagen siguiente, imagen anterior
help-licences = Licencias y créditos de los datos

## Backbone downloads

backbone-name-resnet18 = ResNet-18
backbone-name-resnet50 = ResNet-50
backbone-name-inception-v4 = Inception-v4
backbone-name-squeezenet = SqueezeNet
backbone-needed = Esto necesita { $name }, una descarga de { $total } MB al comenzar. Después funciona sin conexión.
backbone-cached = Esto usa { $name }, que ya está en esta computadora.
backbone-downloading = Descargando { $name }: { $done } de { $total } MB

## Navigation

view-room = Leer
view-lab = Lab
view-learn = Aprender

## Download confirmation

download-question = ¿Se guardó { $name }? Revise sus descargas.
download-saved = Sí, se guardó
download-not-saved = No

## Passphrase and storage errors

storage-passphrase = Frase de contraseña
storage-repeat = Repita la frase de contraseña
storage-forgotten = Olvidé la frase de contraseña
storage-busy = Procesando
storage-create-title = Defina una frase de contraseña
storage-create-purpose = Agatha cifra lo que usted guarda con una frase de contraseña. Todas las personas que guardan trabajo en este navegador usan la misma.
storage-create-length =
    { $count ->
        [one] Use al menos { $count } carácter, por ejemplo cuatro palabras sin relación. No deje que el navegador la guarde.
       *[other] Use al menos { $count } caracteres, por ejemplo cuatro palabras sin relación. No deje que el navegador la guarde.
    }
storage-create-recovery = Nadie puede recuperar una frase de contraseña olvidada ni el trabajo guardado con ella. Conserve una copia en un lugar seguro.
storage-create-submit = Definir la frase
storage-unlock-title = Escriba la frase de contraseña
storage-unlock-purpose = El trabajo guardado en este navegador está cifrado.
storage-unlock-submit = Continuar
storage-reset-title = Frase de contraseña olvidada
storage-reset-warning = Sin la frase de contraseña, nadie puede abrir el trabajo cifrado. Pregunte primero a sus colegas: quizá la sepan, y parte del trabajo puede ser de ellos.
storage-reset-effect = Puede borrar todo el trabajo cifrado de este navegador y luego definir otra frase de contraseña. Esto borra el registro de pacientes y los proyectos del Lab. Los archivos que exportó no se ven afectados. Una copia de seguridad del registro se abre con su propia frase de contraseña.
storage-reset-submit = Borrar el trabajo cifrado
storage-reset-confirm = ¿Borrar todo el trabajo cifrado de este navegador, incluido el registro de pacientes? Esto no se puede deshacer.
storage-too-short =
    { $count ->
        [one] Use al menos { $count } carácter.
       *[other] Use al menos { $count } caracteres.
    }
storage-mismatch = Las dos frases de contraseña son distintas.
storage-wrong-passphrase = La frase de contraseña es incorrecta. Revise Bloq Mayús y el idioma del teclado, y reintente.
storage-locked = El trabajo guardado está bloqueado. Escriba la frase de contraseña y reintente.
storage-insecure = No se puede guardar nada desde esta dirección, porque no usa HTTPS.
storage-full = No queda espacio en esta computadora. Libere espacio y reintente.
storage-failed = No se pudo usar el almacenamiento de este navegador. Compruebe que el navegador permita a este sitio guardar datos.
storage-newer = El trabajo guardado está en el formato { $version }, de una versión más reciente de Agatha. Actualice Agatha para abrirlo.
storage-damaged = El trabajo guardado está dañado y no se puede abrir.
storage-damaged-file = La copia guardada de este archivo está dañada.

## Calls and statuses

call-suspicious = Sospechoso
call-uncertain = Incierto
call-likely-benign = Probablemente benigno
call-no-lesion-found = Ninguna lesión detectada
call-ok = Leída
call-needs-box = Necesita un recuadro
call-refused = Riesgo no calculado
call-error = No se pudo leer

## States of a worklist entry

entry-state-waiting = En espera…
entry-state-reading = Leyendo…
entry-state-cancelled = Sin leer
entry-state-done = Leída

## Laterality

side-left = Mama izquierda
side-right = Mama derecha
side-unstated = Lado no indicado

## Worklist

worklist-title = Lista de trabajo
worklist-sort-by-priority = Más sospechosas primero
worklist-group-by-case = Agrupar en casos
worklist-one-patient = Todas las imágenes de { $name } son de una misma paciente
worklist-progress = Completado: { $done } de { $total }
worklist-cancel = Cancelar
worklist-resume = Reanudar
worklist-study = Estudio DICOM de la imagen { $number }
worklist-patient = Paciente de la imagen { $number }
worklist-undo-removal = Restaurar la imagen { $number }
worklist-suspicious = en { $suspicious } de { $read } leídas
worklist-unread = { $unread } de { $total } sin leer
worklist-remove = Quitar
worklist-clear = Vaciar la lista
worklist-confirm-discard = Sus hallazgos y notas no se han guardado. ¿Descartarlos?
worklist-skipped = Archivos ocultos y del sistema omitidos: { $count }.
worklist-no-files = No contenía ningún archivo.
worklist-file-error = Esto no se pudo abrir. Quizá se movió, o se retiró su unidad.

## Result panel

result-title = Resultado
result-after-download = Esta imagen se leerá en cuanto se carguen los modelos.
result-diagnose = Leer esta imagen
result-error = { $name }: { $cause }
result-one-frame = Esto corresponde solo al fotograma { $frame } de { $frames }.
result-previous = Imagen anterior
result-next = Imagen siguiente
result-confirm-outline = Confirmar el contorno
result-outline-confirmed = Contorno confirmado
result-box-unused = Este modelo lee la imagen completa, por lo que su recuadro no influyó en el resultado.
result-candidate = Leer la región { $number }
result-remove-box = Quitar mi recuadro
result-remove-area = Quitar mi área
result-remove-scale = Quitar mi escala
result-scale-hint = Para obtener tamaños en mm, elija Regla y toque dos marcas de profundidad.
result-diagnose-loop = Leer todo el clip
result-confirm-breast = Esta imagen muestra una mama
result-withdraw-breast = Usar la parte del cuerpo que indica el archivo
result-task = Leer esta imagen como
result-from-case-file = Este resultado se muestra tal como se guardó.
result-age-label = Edad de la paciente
result-age-tagged = El archivo indica una edad de { $age }. Escriba otra para reemplazarla en este caso.
result-age-unused = Un resultado guardado no cambia con la edad.
result-descriptors = Descriptores sugeridos
result-descriptors-caption = Términos BI-RADS sugeridos, que debe comprobar en la imagen. No son una categoría BI-RADS.
result-prevalence-label = De 100 lesiones como esta en su clínica, ¿cuántas son cáncer?
result-prevalence-hint = Ajusta la cifra «de cada 100», nunca el resultado ni el riesgo estimado. Déjelo vacío para usar la proporción de los datos de prueba del modelo.
result-intermediates = Lo que vio el modelo
result-intermediates-caption = Cada etapa en orden, desde la imagen hasta las imágenes reducidas de las que procede el resultado.
result-custom-model = Se leyó con su propio modelo, { $version }, y no con uno de Agatha.

## Model card

model-card-title = ¿Qué tan confiable es este modelo?
model-card-limits = Limitaciones
model-card-metrics = Cifras, de 0 a 1, con intervalos del 95%
model-card-estimate = { $value } ({ $low } a { $high })
model-card-data = Datos
model-card-research-only = Este modelo es solo para investigación no comercial.

## File details

file-title = Detalles del archivo
file-format = Formato
file-encoding = Codificación
file-size = Tamaño
file-spacing = Espaciado de píxeles
file-no-spacing = No consta en el archivo
file-modality = Modalidad
file-examined = Parte examinada

## The clinician's opinion

opinion-label = Su opinión
opinion-side = Lado
opinion-note = Nota
opinion-summary = Usted: { $opinion }
opinion-value-none = Sin registrar
opinion-value-normal = Normal
opinion-value-benign = Benigno
opinion-value-uncertain = Incierto
opinion-value-suspicious = Sospechoso

## Masking in exports

privacy-margins = Ocultar más
privacy-masking-hint = Todo lo que está fuera del tejido se cubre de negro. Si hay un nombre sobre el tejido, amplíe un margen para cubrirlo. Una lesión que se leyó nunca se cubre.
privacy-edge-top = Arriba
privacy-edge-bottom = Abajo
privacy-edge-left = Izquierda
privacy-edge-right = Derecha
privacy-include-identifiers = Incluir los nombres de archivo y las etiquetas DICOM identificativas

## Sharing and printing

report-open = Compartir…
report-model = Versión del modelo: { $version }
report-print-notice = Para imprimir, elija Compartir en Agatha y luego Imprimir. Así se cubre de negro todo lo que rodea el tejido, donde puede haber nombres.

## Case files

case-file-open = Guardar caso…
case-file-title = Guardar un archivo de caso
case-file-description = Imágenes en este caso: { $count }. El archivo las contiene con sus resultados y las notas de usted. Agréguelo a Agatha para abrirlo de nuevo.
case-file-submit = Guardar el archivo de caso
case-file-saving = Guardando…
case-file-reading = Leyendo las imágenes restantes…
case-file-not-saved = El caso no se guardó. { $cause }
case-file-preview = Revise cada imagen
case-file-image-position = { $number } de { $total }
case-file-image = Imagen guardada { $number }
case-file-unread = Esta imagen no se ha leído.
case-file-newer = Este archivo de caso está en el formato { $version }, de una versión más reciente de Agatha. Actualice Agatha para abrirlo.
case-file-damaged = Este archivo de caso está dañado.

## CSV export

csv-open = Guardar tabla…
csv-title = Guardar la lista de trabajo como tabla
csv-description = La tabla tiene una fila por imagen, con el resultado y con la opinión y la nota de usted. No contiene imágenes.
csv-save = Guardar CSV
