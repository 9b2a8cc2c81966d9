### Messages of the Rust engine, in Spanish.
### This translation is model-written and has not been clinically reviewed.

verbatim = { $text }

## Image decoding errors

image-empty = Este archivo está vacío.
image-unknown-format = Esto no es una imagen que se pueda leer. Use DICOM, PNG, JPEG, TIFF, BMP, WebP o PGM, o un video en MP4, MOV, WebM o AVI.
image-other-format = Este archivo está en formato { $format }, que no se puede leer. Exporte la imagen como DICOM o PNG.
image-video = Este archivo es un video, que no se puede leer aquí. Exporte el fotograma como DICOM o PNG.
image-zip = Esto es un zip o un documento de oficina, no una imagen. Descomprímalo y use las imágenes que contiene.
image-truncated = Este archivo { $format } está truncado, por lo que falta parte de la imagen. Cópielo o expórtelo de nuevo.
image-damaged = Este archivo { $format } está dañado ({ $cause }). Cópielo o expórtelo de nuevo.
image-unsupported = Este archivo { $format } usa algo que no se puede mostrar: { $feature }. Expórtelo sin compresión o como PNG.
image-no-area = Esta imagen declara un ancho o un alto de 0.
image-no-frame = No existe el fotograma { $frame }: este archivo tiene { $frames }.
image-no-image = Este archivo DICOM no contiene ninguna imagen.
image-report = Este archivo DICOM es un informe estructurado y no contiene ninguna imagen.
image-directory = Este archivo DICOM es el índice de un disco (DICOMDIR) y no contiene ninguna imagen. Use la carpeta en la que está.
image-encoding = { $syntax }, { $colours }, { $bits } bits

## Formats that the browser or ffmpeg decodes

codec-still = Esta imagen está en formato { $format }, que no se puede decodificar aquí. Guárdela como JPEG. En un iPhone, elija «Más compatible» en Cámara, Formatos.
codec-video = Este clip necesita un decodificador de { $codec }, que falta aquí. Ábralo en una versión actual de Chrome, Edge o Safari, o expórtelo como MP4 con H.264.
codec-no-ffmpeg = Para leer un video se necesita ffmpeg en el PATH, y no se inició ({ $cause }).
codec-ffmpeg-failed = ffmpeg no pudo decodificar este clip. Le falta el códec, es anterior a la versión 5.1 o el archivo está dañado.

## Values of $cause in image-damaged

damage-compressed = sus píxeles comprimidos no se pueden decodificar
damage-tag = su etiqueta { $tag } falta o tiene un valor imposible
damage-table = una tabla de consulta o una paleta está incompleta
damage-sequence = una secuencia de etiquetas está mal formada
damage-frames = sus datos de píxeles no se dividen en el número de fotogramas que declara: { $frames }
damage-size = sus etiquetas y sus píxeles comprimidos no coinciden en el tamaño

## Values of $feature in image-unsupported

feature-animation = animación
feature-arithmetic = codificación JPEG aritmética
feature-hierarchical = codificación JPEG jerárquica
feature-deep-jpeg = JPEG con pérdida de { $bits } bits, progresivo o en color
feature-ls-extension = una tabla de asignación o una transformación de JPEG-LS
feature-interlacing = campos entrelazados
feature-subsampling = componentes submuestreados
feature-tiled-planes = planos de color separados en teselas que sobresalen de la imagen
feature-syntax = la sintaxis de transferencia { $name }
feature-colours = el modelo de color { $name }
feature-channels = { $name } con { $channels } muestras por píxel
feature-depth = muestras de { $bits } bits de este tipo
feature-floats = píxeles de punto flotante
feature-window = la función de ventana { $name }

## Values of $technique in rejection-technique

technique-doppler = Doppler
technique-elastography = elastografía u otra caracterización tisular
technique-m-mode = modo M
technique-volume-rendering = una reconstrucción 3D
technique-tomosynthesis = tomosíntesis
technique-contrast-enhanced = mamografía con contraste
technique-spot-compression = una proyección con compresión focalizada
technique-magnification = una proyección magnificada
technique-biopsy = una imagen tomada durante o después de una biopsia
technique-specimen = un espécimen

## Input limits

limit-file = Este archivo ocupa { $size } MB y el límite es de { $limit } MB.
limit-files = Aquí hay más de { $limit } archivos, que es el límite. Divídalos en lotes más pequeños.
limit-zip = Este zip ocupa { $size } MB al descomprimirse y el límite es de { $limit } MB.
limit-pixels = Esta imagen mide { $width } por { $height } píxeles y el límite es de { $limit } megapíxeles.
limit-memory = Decodificar esta imagen requeriría más memoria de la que permite el límite.
limit-frames = Este archivo tiene más de { $limit } fotogramas, que es el límite.
limit-video-duration = Este clip dura más de { $limit } minutos, que es el límite. Recórtelo a la parte que muestra la lesión.
limit-video-pixels = Este clip mide { $width } por { $height } píxeles y el límite es de 4096 por 2304. Expórtelo en un tamaño menor.
limit-inflated = Este archivo ocupa más de { $limit } MB al descomprimirse, que es el límite.
limit-panes = Este archivo DICOM tiene más de { $limit } regiones ecográficas, que es el límite.
limit-nesting = Este archivo DICOM anida secuencias en más de { $limit } niveles, que es el límite.
limit-elements = Este archivo DICOM tiene más de { $limit } etiquetas en un mismo lugar, que es el límite.

## Zip archives

zip-damaged = Este zip está dañado o truncado ({ $cause }).
zip-empty = Este zip no contiene archivos.
zip-same-names = Este zip contiene dos archivos con el mismo nombre. Descomprímalo primero para no perder ninguno.
zip-password = Este archivo está protegido con contraseña. Descomprima primero el zip.
zip-method = Este archivo está comprimido con un método que no se puede leer ({ $method }). Descomprima primero el zip.
zip-wrong-size = Al descomprimirse, este archivo no tiene el tamaño que declara su zip.

## agatha inspect

inspect-filter = Esto no es un filtro: { $cause }
inspect-format = Formato       { $format }
inspect-encoding = Codificación  { $encoding }
inspect-size = Tamaño        { $width } x { $height } píxeles
inspect-frame = Fotograma     { $frame } de { $frames }
inspect-spacing = Píxel         { $x_spacing } x { $y_spacing } mm
inspect-modality = Modalidad     { $modality }
inspect-examined = Examinado     { $examined }
inspect-left = Lado          izquierdo
inspect-right = Lado          derecho
inspect-transducer = Transductor   { $transducer }
inspect-tissue = Tejido        { $width } x { $height } píxeles en { $x }, { $y }
inspect-technique = Técnica       { $technique }
inspect-unprocessed = Finalidad     datos crudos del detector, para procesar
inspect-identity = Identidad     etiquetas identificativas, no mostradas: { $count }
inspect-save-failed = La imagen no se puede guardar aquí ({ $cause }).

## Backbone weights

weights-checksum = Los pesos de { $name } no son el archivo esperado (su SHA-256 es { $found }).
weights-damaged = No se pueden leer los pesos del codificador ({ $cause }).
weights-download = No se pudieron descargar los pesos de { $name } desde { $url } ({ $cause }). Para trabajar sin conexión, copie ese archivo en { $path }.

## Network runtime

runtime-failed = El codificador falló ({ $cause }).
runtime-invalid-output = La salida del codificador tiene una longitud incorrecta o no es finita.
runtime-cpu-self-test = Este dispositivo dio números incorrectos en la autoprueba de Agatha, por lo que no se puntúa ninguna imagen. Actualice el navegador o use otro. Si eso no ayuda, borre los archivos almacenados de Agatha y cárguela de nuevo.
runtime-gpu-self-test = El procesador gráfico dio números incorrectos en su autoprueba.

## Values of $purpose: each task's intended input

purpose-ultrasound = ecografía mamaria en modo B
purpose-mammography = masas en una mamografía completa
purpose-histology = cortes de tumores mamarios con H&E
purpose-idc = parches de 50 píxeles de tejido mamario con H&E a bajo aumento
purpose-table = filas de números como las de su entrenamiento

## Reasons why an input gets no score

rejection-outlier-row = Esta fila se aleja mucho de aquellas con las que aprendió el modelo, por lo que una puntuación no significaría nada. Revise sus unidades.
rejection-blank = Esta imagen está vacía, o casi.
rejection-too-small = Esta imagen es demasiado pequeña para leerla. Si es un parche histológico de 50 píxeles, elija la tarea IDC.
rejection-colour-overlay = Esta imagen tiene color superpuesto, como el flujo Doppler. Use la imagen simple en escala de grises.
rejection-sector-field = Esta imagen se abre en abanico, como las de un transductor convexo o sectorial. La ecografía mamaria usa uno lineal.
rejection-eyepiece = Esto parece una fotografía tomada por un ocular, con un campo redondo. Las puntuaciones de esas imágenes son erróneas. Use una imagen de una cámara de microscopio o de un escáner de láminas.
rejection-blurred = Esta imagen está demasiado borrosa para leerla. Use la original o una más nítida.
rejection-glare = Un reflejo oculta parte de la imagen del examen en esta fotografía.
rejection-no-layers = Esta fotografía no muestra las capas de una ecografía mamaria, el único tipo de imagen que se lee a partir de fotografías.
rejection-retake = Repítala de cerca, de frente y sin flash. Haga sombra sobre la pantalla, mantenga quieto el teléfono y toque la imagen del examen para enfocar.
rejection-mark-area = Si es una captura o una fotografía de una pantalla, marque las esquinas de la imagen del examen.
rejection-unstained = Esta imagen no tiene los colores de un corte con H&E.
rejection-out-of-distribution = Esta imagen no se parece a aquellas con las que aprendió Agatha, por lo que una puntuación no significaría nada. Agatha lee: { $purposes }.
rejection-modality = Este archivo indica que procede de otro tipo de examen ({ $modality }).
rejection-other-task = Este archivo indica que su modalidad es { $modality }, lo que impide leerlo como { $purpose }. Compruebe que es el archivo correcto.
rejection-technique = Este archivo indica que muestra { $technique }. Use una imagen simple en modo B o una mamografía estándar.
rejection-unprocessed = Este archivo contiene datos crudos del detector. Use la imagen destinada a la presentación.
rejection-organ = Este archivo indica que muestra una parte del cuerpo distinta de la mama. Si es un error, confirme que muestra una mama.
rejection-organ-overridden = El archivo indica otra parte del cuerpo. Se leyó porque usted confirmó que muestra una mama.
rejection-probe = Este archivo indica que procede de un transductor convexo, sectorial o endocavitario. La ecografía mamaria usa uno lineal.
rejection-no-model = Aquí no hay ningún modelo para esa tarea.

## The user's box

box-invalid = Un recuadro son cuatro números, X,Y,W,H, con W y H mayores que 0.
box-outside = El recuadro queda fuera de la imagen.
box-too-small = El recuadro es demasiado pequeño: cada lado necesita { $min } píxeles.
box-no-tissue = El recuadro está sobre el fondo, no sobre tejido. Dibújelo alrededor de la lesión.
box-required = Dibuje un recuadro alrededor de la masa o elija una región propuesta. Las propuestas fallan a menudo y no se buscan calcificaciones.
box-required-no-detector = Dibuje un recuadro alrededor de la lesión. Este modelo no la busca.

## The scan area and the scale

area-invalid = Un área es X,Y,W,H, o cuatro esquinas en sentido horario desde la superior izquierda, sin que ninguna apunte hacia dentro.
area-outside = El área queda fuera de la imagen.
area-box-outside = El recuadro queda fuera del área del examen.
scale-syntax = Una escala son cinco números, X1,Y1,X2,Y2,MM: dos puntos y los milímetros entre ellos.
scale-invalid = Los dos puntos de una escala deben estar separados al menos { $pixels } píxeles, y de 1 a { $millimetres } mm.
picture-photograph = Esto se leyó de una fotografía de una pantalla, que es menos confiable que la imagen exportada. Nunca se clasifica como probablemente benigno. Solo se leyó el área del examen.
picture-part = Solo se leyó el área marcada. El resto de la imagen puede mostrar un cáncer.

## Lesion detection

detection-doubtful = Agatha no tiene certeza de haber delineado una lesión. Si usted ve una, dibuje un recuadro alrededor.
detection-none = Agatha no encontró ninguna lesión, lo cual no significa que no haya cáncer. Si usted ve una lesión, dibuje un recuadro alrededor.
detection-none-suspicious = Agatha no pudo delinear una lesión, pero la imagen en conjunto es sospechosa. Si usted ve una lesión, dibuje un recuadro alrededor.

## Tiled images

tiles-too-many = Esta imagen daría { $tiles } teselas de { $side } píxeles y el límite es { $max }. Recórtela al área de interés.
tiles-one-patch = Este modelo lee un solo parche de { $side } píxeles a la vez. Recorte la imagen a un parche.
tiles-summary = Teselas sospechosas: { $suspicious } de { $read }. Teselas que no se pudieron leer: { $unread }. Algunas son sospechosas por azar, por lo que el resultado es el peor que alcanza un tercio de las teselas o un bloque de 3 por 3.

## Results that combine panes, frames, lesions or images

aggregate-panes = Se leyeron los { $count } paneles, y el peor determina el resultado.
aggregate-panes-unread = Paneles no leídos: { $unread } de { $count }. Pueden mostrar un cáncer.
aggregate-needs-pane = Esta pantalla tiene { $count } paneles y la etiqueta puede corresponder a cualquiera. Indique un recuadro alrededor de la lesión.
aggregate-mark-pane = Marque el área de un panel pequeño u oscuro para que se lea.
aggregate-remove-box = Quite el recuadro para que se lean todos los paneles.
aggregate-lesions-outside-box = Posibles lesiones fuera de su recuadro, que no se leyeron: { $count }. Quite el recuadro para que se lean.
aggregate-lesions-unread = Otras posibles lesiones, que no se leyeron: { $count }. Dibuje un recuadro alrededor de cualquiera que le preocupe.
aggregate-one-frame = Esto corresponde solo al fotograma { $frame } de { $count }. Los demás fotogramas no se leyeron.
aggregate-frames = Este es el fotograma { $frame } de { $count }, el peor de los leídos ({ $read }). Fotogramas sospechosos: { $suspicious }.
aggregate-isolated-frame = Los fotogramas contiguos a uno sospechoso no son sospechosos, así que examine usted este fotograma.
aggregate-clip = Este es el fotograma { $frame } de { $count }. Fotogramas en los que se buscaron lesiones: { $scanned }. Leídos por completo: { $read }. Los demás pueden mostrar un cáncer.
aggregate-fleeting-lesion = Algo parece sospechoso en este fotograma, pero es tenue o breve para un clip de esta duración. Examínelo usted.
aggregate-frames-unread = Fotogramas no leídos: { $unread }. Pueden mostrar un cáncer.
aggregate-views = La peor imagen determina este resultado. Cuantas más imágenes, más falsas alarmas, y las cifras para imágenes individuales no lo tienen en cuenta.
aggregate-lesion-views = Este resultado es sospechoso cuando lo es al menos la mitad de las vistas. Aun así, examine cada vista sospechosa. Las cifras para imágenes individuales no se aplican a este resultado.
aggregate-fields = Este resultado es sospechoso cuando lo es al menos la mitad de los campos. Aun así, examine cada campo sospechoso. Las cifras para campos individuales no se aplican a este resultado.

## The patient's age

age-invalid = La edad debe ser un número de años de { $min } a { $max }, y «{ $value }» no lo es.
age-adjusted = La probabilidad está ajustada a la edad de { $age } años.
age-raised-call = La edad de la paciente elevó el nivel de sospecha de este resultado.
age-under-40 = Este resultado usa el umbral para pacientes menores de 40 años, ya que la edad es { $age }. No se aplica si hay cualquier signo de alarma.
age-several-patients = Advertencia: --age es la edad de una sola paciente, y el manifiesto o las etiquetas DICOM indican { $count } pacientes. Indique la de cada una en la columna "age" de un manifiesto.

## Lesion measurements

measurement-mm = Aproximadamente { $width } mm de ancho y { $depth } mm de profundidad, con un diámetro mayor de { $longest } mm.
measurement-pixels = Aproximadamente { $width } píxeles de ancho y { $depth } de profundidad (el archivo no indica la escala).
measurement-box-mm = El recuadro que la rodea mide { $width } por { $height } mm.
measurement-box-pixels = El recuadro que la rodea mide { $width } por { $height } píxeles (el archivo no indica la escala).
measurement-taller = Más alta que ancha (relación profundidad/ancho { $ratio }).
measurement-equal = Casi tan alta como ancha (relación profundidad/ancho { $ratio }).
measurement-wider = Más ancha que alta (relación profundidad/ancho { $ratio }).
measurement-round = Contorno redondo.
measurement-oval = Contorno ovalado.
measurement-irregular = Contorno irregular.

## BI-RADS descriptors

descriptor-shape = Forma
descriptor-orientation = Orientación
descriptor-margin = Margen
descriptor-echo-pattern = Patrón ecogénico
descriptor-posterior-features = Características posteriores
descriptor-term = { $descriptor }: { $term }.
descriptor-summary = Descriptores sugeridos, no una categoría BI-RADS: { $descriptors }
descriptor-complex-mass = Una lesión podría ser una masa compleja quística y sólida, por lo que el resultado no puede ser «probablemente benigno». Esta alerta suele ser falsa. Busque componentes quísticos y sólidos.
term-oval-or-round = ovalada o redonda
term-irregular = irregular
term-parallel = paralela
term-not-parallel = no paralela
term-circumscribed = circunscrito
term-not-circumscribed = no circunscrito
term-anechoic = anecoico
term-hypoechoic = hipoecoico
term-isoechoic = isoecoico
term-hyperechoic = hiperecoico
term-heterogeneous = heterogéneo
term-complex-cystic-and-solid = complejo quístico y sólido
term-no-posterior-features = ninguna
term-enhancement = refuerzo acústico
term-shadowing = sombra acústica
term-combined-pattern = patrón combinado
card-descriptors = Descriptores sugeridos en pacientes no vistas en el entrenamiento
card-kappa = { $descriptor }: kappa en { $patients } pacientes
card-kappa-not-shown = { $descriptor }: kappa en { $patients } pacientes (demasiado bajo, no se muestra)
card-complex-masses-flagged = Masas complejas quísticas y sólidas señaladas, de un total de { $count }
card-other-benign-flagged = Otras lesiones benignas señaladas como complejas
card-descriptors-shown = Un descriptor BI-RADS se sugiere solo si su concordancia con las etiquetas de los datos de entrenamiento (kappa de Cohen) es de { $kappa } o más en pacientes no vistas en el entrenamiento. La concordancia puede ser menor en otra clínica.
card-descriptor-unmeasured = { $descriptor }: no se muestra. Los datos de entrenamiento tienen muy pocas etiquetas para medir un kappa.
card-complex-mass = Una lesión que señala como posible masa compleja quística y sólida nunca se clasifica como «probablemente benigno». Puede pasar por alto una masa así.
card-complex-mass-at-chance = Una lesión que señala como posible masa compleja quística y sólida nunca se clasifica como «probablemente benigno». En las pruebas, esta alerta no fue claramente mejor que el azar. Busque usted componentes quísticos y sólidos en cada lesión.
card-complex-mass-unmeasured = No puede señalar una masa compleja quística y sólida: hay muy pocas en los datos de entrenamiento.

## Decisions

decision-suspicious = Sospechoso
decision-uncertain = Incierto
decision-likely-benign = Probablemente benigno
decision-no-lesion-found = Ninguna lesión detectada

## The short answer. A headline, a risk, one notice, an action and advice-work-up have under 40 words in all.

answer-risk = Riesgo estimado de cáncer: { $percent }%
answer-unread = Imágenes no leídas: { $unread } de { $count }.
answer-disagreement = Los resultados no concuerdan.
next-step-at-chance = No actúe según este resultado. Lea usted la imagen.
sign-raised-call = Un signo de alarma elevó el nivel de sospecha de este resultado.

## Actions of the referral rule. $deadline is referral-today or referral-within.

referral-biopsy = Derive para biopsia { $deadline }.
referral-specialist = Derive a un especialista en mama { $deadline }.
referral-follow-up = Repita el estudio de imagen en { $period }.
referral-review = No se descarta cáncer. Reevalúe todo el estudio { $deadline }.
referral-pathologist = Pida que un patólogo lea toda la lámina { $deadline }.
referral-today = hoy
referral-within = en { $period } como máximo
referral-period-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
referral-period-weeks =
    { $count ->
        [one] { $count } semana
       *[other] { $count } semanas
    }
referral-period-months =
    { $count ->
        [one] { $count } mes
       *[other] { $count } meses
    }

## Errors in a clinic's referral rule. $situation is a call, or referral-warning-sign.

referral-warning-sign = Signo de alarma
referral-parse-failed = Esto no es una regla de derivación: { $cause }
referral-needs-referral = «{ $situation }» requiere derivación a un especialista o para biopsia.
referral-needs-follow-up = «{ $situation }» requiere al menos un examen de control por imagen.
referral-days = «{ $situation }» requiere un número de días de { $min } a { $max }, y tiene { $days }.

## Advice beside a result

advice-lesions = lesiones
advice-fields = campos
advice-patches = parches
advice-cases = casos
advice-of-100 = De cada 100 { $unit } con este resultado, fuera del entrenamiento, hubo cáncer en { $count } (intervalo del 95%: { $low } a { $high }).
advice-no-predictive-value = Este resultado combina varios fotogramas o teselas. Agatha no tiene una cifra medida de la frecuencia con que acierta un resultado así.
advice-no-predictive-value-when-raised = Agatha no tiene una cifra medida de la frecuencia con que acierta un resultado cuando la edad o un signo de alarma lo ha elevado.
advice-no-predictive-value-for-photograph = Este modelo no se ha medido con fotografías. Las cifras siguientes corresponden a imágenes exportadas.
advice-at-chance = Este modelo no fue mejor que el azar en pacientes no vistas en el entrenamiento, por lo que su probabilidad no significa nada.
advice-training-prevalence = Esto supone un { $percent }% de { $unit } con cáncer, como en sus datos de entrenamiento.
advice-user-prevalence = Esto supone un { $percent }% de { $unit } con cáncer, como usted indicó.
advice-invalid-prevalence = La proporción de cánceres es un porcentaje mayor que 0 y menor que 100.
advice-work-up = Todo bulto palpable o inquietud clínica exige estudio, sin importar el resultado.
advice-interval = { $value } ({ $low } a { $high })
advice-rates = { $cancers } de cada 100 cánceres y { $benign } de cada 100 hallazgos benignos
advice-reliability = En { $patients } pacientes no vistas en el entrenamiento, clasificó como sospechosos { $rates }. { $source_note }
advice-photograph-reliability = En fotografías de { $patients } pacientes no vistas en el entrenamiento ({ $source }), sin recuadro, clasificó como sospechosos { $rates }.
advice-worst-source = En la peor fuente ajena a su entrenamiento, fueron { $rates }.
advice-single-source = Estas cifras proceden de una sola fuente, así que espere un rendimiento menor en otro hospital.

## Model cards

card-purpose = Para { $purpose }.
card-not-a-device = Agatha es una segunda opinión y una herramienta de enseñanza, no un dispositivo médico aprobado.
card-research-only = Solo para investigación no comercial.
card-data = Datos
card-metrics = Cifras
card-limits = Limitaciones
card-value = Valor (intervalo del 95%)
card-images = { $images } imágenes de { $patients } pacientes
card-rows = { $rows } filas de { $patients } pacientes
card-trained = Entrenado con { $size }. Pacientes con cáncer: { $cancers }.
card-trained-on-classes = Entrenado con { $size }.
card-classes = Sus clases son: { $labels }.
card-method = Las cifras se obtienen entrenando de nuevo toda la receta sin las pacientes evaluadas: cinco particiones por paciente, con la semilla { $seed }. Los intervalos tienen en cuenta que puede haber varias imágenes de una paciente.
card-recalibrated = Después, sus probabilidades y umbrales se fijaron de nuevo en una clínica. Las cifras de esa clínica se obtienen haciéndolo sin las pacientes evaluadas.
card-method-by-source = Las cifras se obtienen entrenando de nuevo toda la receta sin la fuente evaluada, con la semilla { $seed }. Los intervalos tienen en cuenta que puede haber varias imágenes de una paciente.
card-external = Las cifras de una fuente externa son las de este modelo terminado.
card-external-source = Fuente externa { $source } ({ $size })
card-at-clinic = En la clínica ({ $size })
card-by-patient = Pacientes no vistas en el entrenamiento
card-by-source = Fuente { $source }, no vista en el entrenamiento
card-photographs = Fotografías, { $source } ({ $size })
card-boxed = { $tested }, con recuadro
card-unboxed = { $tested }, sin recuadro
card-without-patient = Imágenes sin identificador de paciente: { $count }. Si dos son de la misma paciente, las cifras son optimistas.
card-rows-without-patient = Filas sin identificador de paciente: { $count }. Si dos son de la misma paciente, las cifras son optimistas.
card-no-call = A este modelo no se le indicó qué clases son cáncer, por lo que no da ningún resultado diagnóstico ni descarta nada.
card-likely-benign-boxed-only = Solo dice «probablemente benigno» de una lesión que usted haya marcado con un recuadro.
card-likely-benign-unboxed-only = Solo dice «probablemente benigno» de una lesión que el propio modelo haya encontrado.
card-threshold-removed = Las particiones reservadas no respaldan un umbral de «probablemente benigno», que debe dejar fuera de ese resultado el 95% de los cánceres de 60 o más pacientes no vistas, y de cada fuente no vista. Estas cifras son sin ese umbral.
card-never-likely-benign = Este modelo nunca dice «probablemente benigno»: sus datos no pueden respaldar ese resultado.
card-age-effect = Si se indica la edad, esta ajusta la probabilidad y puede elevar el nivel de sospecha del resultado. Ese efecto se estimó en pacientes de { $youngest } a { $oldest } años, y cualquier otra edad cuenta como la más cercana de esas dos. Las cifras son solo de la imagen, salvo que mencionen la edad.
card-under-40 = Si se sabe que la paciente es menor de 40 años, dice «probablemente benigno» con un umbral más alto. Ese umbral no es válido en colecciones de cánceres de aspecto benigno. Sus cifras lo aplican a pacientes de todas las edades.
card-metadata-parse-failed = Esto no es una descripción para la ficha de un modelo: { $cause }

## Metric names

metric-estimate = { $value } ({ $low } a { $high })
metric-classes-auc = Cada clase ordenada por encima del resto (AUC media)
metric-accuracy = La clase más probable fue la correcta
metric-auc = Cánceres ordenados por encima de los hallazgos benignos (AUC)
metric-auc-without-age = AUC en pacientes de edad conocida, solo con la imagen
metric-auc-with-age = AUC en pacientes de edad conocida, con la edad
metric-cancers-suspicious = Cánceres clasificados como sospechosos
metric-cancers-missed = Cánceres clasificados como probablemente benignos o no detectados
metric-benign-suspicious = Hallazgos benignos clasificados como sospechosos
metric-benign-likely-benign = Hallazgos benignos clasificados como probablemente benignos
metric-cancers-missed-under-40 = Con el umbral para menores de 40: cánceres clasificados como probablemente benignos o no detectados
metric-benign-likely-benign-under-40 = Con el umbral para menores de 40: hallazgos benignos clasificados como probablemente benignos
metric-normal-no-lesion-found = Imágenes normales sin lesión detectada
metric-normal-suspicious = Imágenes normales clasificadas como sospechosas
metric-calibration-error = Error de calibración
metric-dice = Superposición con el contorno dibujado (Dice)
metric-proposed = Masas incluidas entre las regiones propuestas
metric-refused = Imágenes rechazadas
metric-rows-refused = Filas rechazadas

## Model files

model-bad-signature = Esto no es un archivo de modelo de Agatha.
model-damaged = Este archivo de modelo está dañado o incompleto.
model-newer-format = Este archivo de modelo está en el formato { $format }, y esta versión de Agatha lee hasta el formato { $known }. Actualice Agatha.
model-other-encoder = Este modelo se entrenó con un codificador que esta versión de Agatha no tiene.

## Filter names

filter-grey = En escala de grises
filter-polarity = Sobre fondo oscuro
filter-levels = Contraste ampliado
filter-stain = Tinción normalizada
filter-sigmoid = Contraste sigmoide
filter-despeckle = Moteado reducido
filter-median = Filtro de mediana
filter-mean-median = Filtro de media y mediana
filter-wiener = Filtro de Wiener
filter-diffusion = Difusión anisotrópica
filter-clahe = Contraste local (CLAHE)
filter-swvd = Columnas comunes eliminadas (SWVD)

## Lessons

lesson-scores-parse-failed = No se pueden leer las puntuaciones de la lección ({ $cause }).

## Captions of intermediate images

intermediate-image = La imagen
intermediate-global-view = Vista general
intermediate-crop = Encuadre { $number }
intermediate-view = Encuadre { $number }, vista { $view }
intermediate-small-patches = Parches pequeños que pasaron la selección
intermediate-large-patches = Parches grandes
intermediate-patch = El primer parche
intermediate-k-means = Niveles de gris, por k-medias
intermediate-c-means = Pertenencia a la lesión, por c-medias difusas
intermediate-level-set = Contorno por conjuntos de nivel
intermediate-activation = Dónde responde la red
intermediate-se-activation = Dónde responde la red con compuertas

## Recipe validation

recipe-one-view = este extractor toma una sola vista, por lo que cada elemento de looks debe tener tiles = 0 y turns = 1
recipe-backbone = extractor.backbone debe ser resnet18, resnet50, inception-v4 o squeezenet
recipe-tracer-with-extractor = { "[" }tracer] lee los tokens del codificador compartido para looks.0, por lo que no se puede combinar con [extractor] ni con la optimización de looks
recipe-fine-tuning-backbone = extractor.fine_tuning requiere que extractor.backbone sea resnet18, resnet50 o squeezenet
recipe-normal-boxes = normal_boxes requiere region = "box", sin finder, tracer ni network
recipe-look-choices = tuning.space."{ $name }" debe ser una elección entre opciones y puede dar como máximo { $max } looks en total, ya que cada candidato se codifica antes de la optimización
recipe-unknown = { $name } no es una receta incorporada ({ $known }) ni un archivo.
recipe-parse-failed = Esto no es una receta: { $cause }
recipe-out-of-range = { $name } debe estar en { $low }..={ $high }; se recibió { $value }
recipe-blocks = { $name } debe contener uno o más de { $known }; se recibió { $value }
recipe-size = { $name } debe ser múltiplo del tamaño de parche { $patch }; se recibió { $size }
recipe-network-size = network.size debe ser múltiplo de { $multiple }; se recibió { $size }
recipe-even-window = el tamaño de ventana de un filtro debe ser impar; se recibió { $side }
recipe-untunable = tuning.space no puede optimizar "{ $name }": las claves optimizables son { $known }
recipe-table = una receta con task = "table" no puede definir region, looks, overview_vote, extractor, finder ni tracer
recipe-needs-finder = region = "lesion" necesita un [finder] o un [network]
recipe-network-in-page = Una receta con [network] tarda demasiado en entrenarse en la página. Use el comando agatha o quite [network].
recipe-network-conflict = { "[" }network] no se puede combinar con [tracer] ni con [extractor]
recipe-no-lesions = { "[" }finder] y [tracer] necesitan region = "lesion" o "box"

## Evaluation errors

evaluation-one-source = Una división por fuente necesita dos conjuntos de datos o más.
evaluation-needs-box = Esta receta no da puntuación sin un recuadro. Su evaluación con recuadros indica con qué frecuencia aciertan sus propuestas.
evaluation-no-boxes = Este modelo lee una lesión marcada con un recuadro, y ninguna de estas imágenes tiene recuadro ni máscara.
evaluation-all-seen = El modelo se entrenó con todas estas imágenes ({ $count }), por lo que no sirven para probarlo. Evalúe su receta en su lugar.

## Recalibration

recalibration-method = Las cifras recalibradas proceden de cinco particiones por paciente, cada una con umbrales fijados sin ella. Recalibrar conserva el orden de los casos, por lo que el AUC solo difiere porque difieren las particiones.
recalibration-fewer = Recalibrado, el modelo clasifica como sospechosos menos de sus casos de cáncer: { $after }%, frente al { $before }% anterior.
recalibration-too-few = Recalibrar requiere { $min } pacientes con un hallazgo benigno y { $min } con cáncer, y estos datos tienen { $benign } y { $cancer }.
recalibration-boxes-borrowed = Los datos de la clínica no tenían recuadros. Por eso, una lesión con recuadro usa la calibración y las cifras de las lesiones que el modelo encontró allí.
recalibration-no-cancer = Este modelo no da resultados diagnósticos, por lo que no tiene umbrales que fijar de nuevo.
recalibration-needs-model = Solo se puede recalibrar un modelo. Indique un archivo de modelo o agregue --shipped.

## External validation

validation-photographs-unsupported = Solo un modelo de ecografía que detecta lesiones se puede medir con fotografías.
validation-not-original = Este modelo ya fue validado o recalibrado. Indique el modelo que generó train, con todos los conjuntos de datos externos a la vez.
validation-hard-cases = Es una colección de casos difíciles, por lo que no redujo el umbral para pacientes menores de 40 años.
validation-tightened = En { $tested }, se pasó por alto el { $percent }% de los cánceres con el umbral de «probablemente benigno» del entrenamiento, por lo que este se redujo con esa fuente. Las cifras de ese resultado allí proceden de cinco particiones por paciente y no son una prueba en una fuente no vista.

## Class probabilities

classes-probability = { $label } { $percent }%
classes-most-probable = Clases más probables: { $classes }.

## Text output of the command line

summary-all = Todo
summary-heading = { $name }: { $size }, con intervalos del 95%
summary-source-mean = Media de { $count } fuentes, con intervalos del 95%
summary-some-sources = { $line }, número de fuentes: { $count }
summary-by-class = Cada clase frente al resto, contando la clase más probable
summary-untuned = Lo mismo, sin optimizar
summary-recalibrated = Recalibrado
summary-average = promedio
summary-confusion-row = { $label }, clasificado como
summary-excluded-training-samples = Se excluyeron porque el modelo se entrenó con ellas: { $count }.
summary-by-image = Estas particiones dividen por imagen, por lo que comparten pacientes y las cifras son optimistas.
summary-finding = { $file }: { $call } ({ $task }, probabilidad de malignidad { $percent }%)
summary-track = Lesión en los fotogramas { $first } a { $last }: { $call }, se ve mejor en el fotograma { $frame }.
summary-lesion = Lesión en { $bounds }: { $call }. { $measures }
summary-case = El caso: { $call }. Imágenes sospechosas entre las leídas: { $suspicious } de { $read }. No leídas: { $unread }.
summary-no-call = sin resultado diagnóstico
summary-several-patients = --case y --lesion necesitan las imágenes de una sola paciente, y el manifiesto o las etiquetas DICOM indican { $count }. Proporcione las imágenes de cada paciente por separado.

## Input paths

input-missing = No existe ese archivo o carpeta.
input-unreadable = Esto no se puede abrir ({ $cause }).
input-empty-directory = Esta carpeta no contiene archivos.

## CSV parsing

csv-not-utf8 = Esto no es una tabla en texto UTF-8. Guárdela como "CSV UTF-8".
csv-open-quote = La línea { $line } abre unas comillas que no se cierran. Ciérrelas o quítelas.
csv-duplicate-column = La línea { $line } tiene dos columnas llamadas "{ $column }". Cambie el nombre de una o quítela.
csv-extra-cells = La línea { $line } tiene más celdas que el encabezado ({ $columns }) y termina en "{ $value }". Ponga nombre a cada columna y escriba entre comillas los valores que contengan el separador.
csv-ambiguous-number = Línea { $line }: "{ $value }" en "{ $column }" podría indicar miles o un decimal. Escríbalo sin separador de miles y con un número de decimales distinto de tres.
csv-not-a-number = Línea { $line }: "{ $value }" en "{ $column }" no es un número. Escríbalo como 1250 o 12.5.
csv-rounded-id = Línea { $line }: una hoja de cálculo redondeó el identificador de paciente a "{ $value }", por lo que no se puede distinguir a las pacientes. Exporte de nuevo los identificadores desde el original, con su columna en formato de texto.
csv-no-rows = Hay un encabezado, pero ninguna fila.
csv-no-label = La línea { $line } no tiene etiqueta.
csv-no-patient = La línea { $line } no tiene paciente, aunque otras líneas sí. Complétela para que ninguna paciente se use a la vez para entrenar y para probar.

## Tables of numbers

table-row = línea { $line }
table-no-label = Ninguna columna se llama "label", "class", "diagnosis" ni "target". Una tabla de números necesita una, y un manifiesto necesita una y además una columna llamada "file".
table-no-numbers = Ninguna columna contiene números de los que aprender, y ninguna se llama "file".
table-no-column = La tabla no tiene una columna de números llamada "{ $column }".
table-duplicate-column = La tabla tiene dos columnas llamadas "{ $column }". Cambie el nombre de una o quítela.
table-missing-value = La línea { $line } no tiene valor en "{ $column }". Complételo, o quite la fila o la columna.
table-unused-columns = No se aprende de estas columnas, porque contienen texto, identificadores u otras etiquetas: { $columns }.
table-too-large = Una tabla puede tener hasta { $rows } filas y { $columns } columnas, y esta tiene más.

## Manifests

manifest-no-column = El manifiesto no tiene una columna llamada "{ $column }". Su encabezado debe ser como file,label,patient,x,y,width,height.
manifest-no-file = La línea { $line } no indica ningún archivo.
manifest-bad-box = Línea { $line }: "{ $value }" no es un recuadro. Indique x, y, y un ancho y un alto mayores que 0, o deje los cuatro vacíos.
manifest-bad-corners = Línea { $line }: "{ $value }" no es un recuadro. Indique la esquina superior izquierda y luego la inferior derecha, o deje los cuatro valores vacíos.
manifest-tiny-box = Línea { $line }: el recuadro "{ $value }" mide un píxel o menos. Si son fracciones de la imagen, podrían medirse desde la esquina del recuadro o desde su centro, así que conviértalas a píxeles: x e y de la esquina superior izquierda, ancho y alto.
manifest-bad-frame = Línea { $line }: "{ $value }" en "frame" no es un número de fotograma. Indique un número entero, contado desde 1.
manifest-bad-age = Línea { $line }: { $cause } Deje la celda vacía si se desconoce la edad.
manifest-unread-annotation = La columna "{ $column }" parece marcar lesiones de una forma que no se puede leer. Indique recuadros en píxeles como x,y,width,height o xmin,ymin,xmax,ymax, o máscaras en "mask". Para aprender de imágenes completas, quite la columna.

## Dataset directories

directory-of-masks = La carpeta "{ $directory }" parece contener máscaras, que no son una clase ni una paciente. Agregue un manifest.csv con las columnas file,label,patient,mask, o ponga cada máscara junto a su imagen, como a_mask.png junto a a.png.
directory-no-classes = Esta carpeta no tiene un manifest.csv ni imágenes en una carpeta por clase. Las etiquetas en archivos COCO, YOLO o Excel no se pueden leer, así que póngalas en un manifest.csv.
directory-unmatched-mask = "{ $file }" tiene nombre de máscara, pero ninguna imagen a su lado tiene el nombre correspondiente.
directory-skipped-files = Archivos omitidos, por ser documentos o no estar en una carpeta de clase: { $count }.
directory-not-mias = Ninguna línea tiene la forma de mini-MIAS, "mdb001 G CIRC B 535 425 197".

## Tuning settings

tuning-unknown-tuner = No existe ese optimizador ({ $cause }).
tuning-invalid-range = tuning.space."{ $name }" necesita un rango con low <= high (y low > 0 para log), o al menos una opción
tuning-unknown-path = tuning.space nombra "{ $name }", pero la receta no tiene esa clave

## File access

file-error = { $file }: { $cause }
file-write-failed = Este archivo no se puede escribir ({ $cause }).
file-is-input = Este archivo es una de las entradas del comando y se sobrescribiría. Elija otro nombre para la salida.
file-cache-write-failed = Algunas características no se están guardando en caché, y la ejecución continúa. { $cause }
file-stdout-failed = La salida no se puede escribir ({ $cause }).

## agatha serve

serve-no-site = Este no es el sitio de Agatha. Indique la carpeta que contiene index.html y service-worker.js.
serve-failed = No se puede servir en el puerto { $port } ({ $cause }). Si Agatha ya está en ejecución, use esa instancia. Si no, elija otro puerto con --port.
serve-ready = Agatha está en http://localhost:{ $port }/ solo para esta computadora. Presione Ctrl+C para detenerla.

## Dataset construction

dataset-unusable =
    Filas que no se pueden usar: { $count }. Corríjalas o quítelas:
    { $first }
dataset-unusable-above = Filas que no se pueden usar: { $count }. Corríjalas o quítelas. Las primeras se indican arriba.
dataset-needs-frame = Este archivo tiene { $count } fotogramas y el conjunto de datos no indica a cuál corresponde la etiqueta. Indíquelo en la columna "frame" de un manifiesto, contado desde 1, o exporte ese fotograma como imagen.
dataset-mask-as-image = Esto parece una máscara o una imagen vacía, y no un examen. Quite el archivo, indíquelo en la columna "mask" de un manifiesto o nómbrelo como a_mask.png junto a a.png.
dataset-unknown-label = La etiqueta es "{ $label }", y este modelo conoce { $known }. Cambie la etiqueta o indique qué etiquetas son cáncer.
dataset-no-such-label = "{ $label }" se indicó como cáncer, pero las etiquetas leídas son: { $known }.
dataset-many-classes = Hay { $count } etiquetas, empezando por { $first }, y el límite es { $max }. Cada carpeta del conjunto de datos debe ser una clase, no una paciente. Para cualquier otra organización, agregue un manifest.csv.
dataset-mixed = No se puede aprender de imágenes y tablas de números a la vez.
dataset-needs-table = Esto es para una tabla de números, y estas son imágenes.
dataset-needs-images = Este modelo es para imágenes, y esto es una tabla de números.
dataset-excluded-by-user = Usted excluyó este elemento.
dataset-mask-size = Su máscara no tiene el mismo tamaño.

## Training errors

fit-diverged = El clasificador divergió con estos datos. Reduzca classifier.rate o aumente classifier.ridge.
fit-one-class = El entrenamiento necesita dos clases o más.
fit-no-boxes = Esta receta lee lesiones, y ninguna imagen "{ $label }" tiene recuadro ni máscara. Agréguelos o entrene con imágenes completas.
fit-too-few = Hay muy pocas pacientes para entrenar y probar: { $patients } con la etiqueta "{ $label }", y se necesitan { $min }. Revise su ortografía, agregue pacientes o exclúyala.

## Progress stages

progress-downloading = Descargando { $name }
progress-opening = Abriendo imágenes
progress-encoding = Codificando imágenes
progress-running = Entrenando y probando

## Dataset audit

audit-any-task = Las imágenes parecen del tipo "{ $task }". Si no lo son, indique su tarea en la receta y quite any_task.
audit-unlabelled = Sin etiqueta: { $count }. El autocodificador aprende a reconstruirlas, salvo cuando se está evaluando a su paciente.
audit-unlabelled-unused = Sin etiqueta y sin usar: { $count }. Solo el clasificador "dhdae" aprende de ellas.
audit-duplicates = Grupos de copias, cada uno mantenido en un mismo lado de cada división: { $count }
audit-conflicts = Grupos que dan etiquetas distintas a una misma lesión, excluidos hasta que usted los corrija: { $count }
audit-shared-ids = Identificadores de paciente presentes en más de un conjunto de datos: { $count }. Cada uno cuenta como una paciente distinta en cada conjunto, aunque las particiones por paciente los mantienen juntos. Si son las mismas personas, inclúyalas en un solo conjunto.
audit-excluded = Imágenes rechazadas por sus etiquetas DICOM y no usadas para aprender: { $count }, empezando por { $file }. { $reason }
audit-outlier = { $source }, { $row }: { $value } en "{ $column }" se aleja mucho de los demás valores de esa columna. Revíselo. En el entrenamiento cuenta como el valor habitual más cercano.
audit-more-outliers = Otras celdas muy alejadas de los valores de su columna: { $count }.
audit-columns = Aprende de estas columnas ({ $count } en total): { $first }.
audit-unspecified-classes = No se sabe cuáles de estas etiquetas son cáncer, por lo que un modelo da una probabilidad a cada clase y ningún resultado diagnóstico. Indique cuáles lo son para obtenerlo.

## Experiment reports

report-by-image = Imágenes no vistas de pacientes ya vistas
report-by-source = Fuentes no vistas
report-user-data = Sus datos
report-fold = Partición { $number }
report-final-fit = Modelo final
report-selected-count = selección de { $count }
report-tuned-settings = Parámetros optimizados del modelo final: { $settings }.
report-tuning-gain = Sin optimizar, el AUC es { $before }; con optimización, es { $after }. La diferencia, { $gain }, { $significance }.
report-gain-significant = es una mejora que supera el ruido
report-loss-significant = es una pérdida que supera el ruido, así que use la receta sin optimizar
report-gain-insignificant = está dentro del ruido

## Experiment warnings

warning-chance = Estos resultados no son mejores que el azar.
warning-missed = El { $percent }% de los cánceres se clasificó como probablemente benigno o no se detectó, lo que supera el 5% permitido.
warning-too-few = Hay muy pocos datos para confiar en estas cifras: el número de pacientes de "{ $label }" es { $patients }, y cada clase debería tener { $recommended }.
warning-refused = El { $percent }% de estos datos se rechazaría por no parecerse a los de entrenamiento. Compruebe que la receta o el modelo sea para este tipo de datos.
warning-conflicting = Copias con etiquetas contradictorias, que no se usan para aprender ni para probar: { $count }.
warning-excluded = Imágenes excluidas por sus etiquetas DICOM, que cuentan como rechazadas y no tienen puntuación: { $count }.
warning-unboxed = Lesiones sin recuadro, que no entran en ninguna cifra: { $count }.
warning-unusable = Filas que no se pudieron usar o que usted excluyó, que no entran en ninguna cifra: { $count }.
