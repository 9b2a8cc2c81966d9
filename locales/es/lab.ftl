### The Lab view, in Spanish.
### This translation is model-written and has not been clinically reviewed.

## General

lab-busy = Procesando
lab-crashed = Se detuvo de forma inesperada, quizá por falta de memoria. Cierre otros programas e inténtelo de nuevo: el trabajo hecho se conserva.

## Start screen

lab-start-title = Suelte aquí imágenes etiquetadas o una tabla
lab-start-purpose = Entrene y optimice un modelo propio, o compruebe uno de Agatha con las imágenes de su clínica.
lab-start-formats = Una carpeta o un zip con una carpeta por clase, o con un manifest.csv; BUSI, BreakHis, IDC o mini-MIAS tal como se distribuyen; o una tabla CSV de números con una columna de etiquetas. Aquí también se abre un proyecto o un modelo exportado.
lab-start-privacy = No se sube nada. Sus datos se guardan en esta computadora solo si usted lo acepta.

## File pickers

lab-pick-first-directory = Elegir una carpeta
lab-pick-first-file = Elegir un zip, tabla, proyecto o modelo
lab-pick-more-directory = Agregar la carpeta de otro hospital
lab-pick-more-file = Agregar un zip, tabla o modelo
lab-pick-restore-directory = Elegir la misma carpeta
lab-pick-restore-file = Elegir el mismo zip

## Projects

lab-project-name = Nombre del proyecto
lab-project-unnamed = Conjunto de datos
lab-project-export = Exportar proyecto
lab-project-close = Cerrar proyecto
lab-project-confirm-close = Este proyecto no está guardado ni exportado. ¿Cerrarlo y perder sus ejecuciones y correcciones?
lab-project-confirm-export = El archivo contendrá las imágenes originales, con sus nombres, etiquetas e identificadores de paciente, y no está cifrado. ¿Guardarlo?
lab-project-close-first = Eso es un proyecto. Cierre este primero.
lab-project-too-large = Las imágenes de este proyecto superan los 4 GB, demasiado para un solo archivo. Exporte sus modelos uno por uno.
lab-project-newer = Este proyecto está en el formato { $version }, de una versión más reciente de Agatha. Actualice Agatha para abrirlo.
lab-project-damaged = Este proyecto está dañado.

## Stored projects

lab-storage-consent-title = ¿Se puede guardar este proyecto en esta computadora?
lab-storage-consent-description = Un proyecto almacenado se guarda solo, así que puede cerrar la página y continuar después. Incluye una copia de los datos y se cifra con una frase de contraseña.
lab-storage-accept = Guardarlo
lab-storage-decline = Mantenerlo solo en memoria
lab-storage-in-memory = Solo en memoria
lab-storage-saving = Guardando…
lab-storage-saved = Guardado en esta computadora
lab-storage-full = No queda espacio para guardar este proyecto, por lo que sus últimos cambios están solo en memoria. Expórtelo, o libere espacio e inténtelo de nuevo.
lab-storage-failed = No se pudo guardar el proyecto, por lo que sus últimos cambios están solo en memoria. Compruebe que sus archivos sigan en su lugar y que este navegador permita el almacenamiento.
lab-storage-retry = Reintentar
lab-storage-open-in-other-tab = Este proyecto está abierto en otra pestaña. Ciérrelo allí primero.
lab-storage-list-title = Guardados en esta computadora
lab-storage-size = { $size } MB
lab-storage-open = Abrir
lab-storage-export = Exportar
lab-storage-erase = Borrar
lab-storage-confirm-erase = ¿Borrar «{ $name }» de esta computadora, con sus imágenes, ejecuciones y modelos?
lab-storage-incomplete = No se guardó por completo
lab-storage-plaintext-size = { $size } MB, sin cifrar
lab-storage-locked = Proyectos bloqueados: { $count }.
lab-storage-unlock = Desbloquear
lab-storage-lock = Bloquear
lab-storage-migration-needed = Algunos proyectos del Lab en esta computadora no están cifrados.
lab-storage-migration-action = Cifrarlos
lab-storage-migration-full = No hay espacio para cifrar un proyecto guardado. No se modificó. Libere espacio e inténtelo de nuevo, o expórtelo y bórrelo.
lab-storage-migration-failed = No se pudo cifrar un proyecto guardado. No se modificó. Inténtelo de nuevo, o expórtelo y bórrelo.
lab-storage-lost = La copia guardada de este proyecto fue borrada, por el navegador o en otra pestaña. Lo que queda está solo en memoria. Guárdelo de nuevo o expórtelo.

## Dataset audit

lab-data-title = Datos
lab-data-opening = Abriendo imágenes: { $done } de { $total }
lab-data-summary =
    { $patients ->
        [one] { $patients } paciente, de { $sources }.
       *[other] { $patients } pacientes, de { $sources }.
    }
lab-data-classes = Clases
lab-data-label = Clase
lab-data-images = Imágenes
lab-data-rows = Filas
lab-data-patients = Pacientes
lab-data-balance = Proporción
lab-data-class-kind = Significado
lab-data-is-cancer = { $label } es cáncer
lab-data-class-kind-benign = No es cáncer
lab-data-class-kind-cancer = Cáncer
lab-data-class-kind-unstated = Sin indicar
lab-data-class-kind-normal = Sin lesión
lab-data-show = Mostrar { $title }
lab-data-duplicates-title = copias
lab-data-duplicates-some = Grupos de copias: { $count }. Cada uno queda en un mismo lado de cada división.
lab-data-duplicates-none = No hay copias.
lab-data-conflicts-title = conflictos
lab-data-conflicts-some = Grupos de copias con etiquetas distintas: { $count }. Corrija una etiqueta o excluya una copia.
lab-data-conflicts-none = No hay etiquetas contradictorias.
lab-data-unusable-title = elementos excluidos
lab-data-unusable-some = Ilegibles o excluidos: { $count }.
lab-data-unusable-none = No hay nada ilegible.
lab-data-unboxed-title = lesiones sin recuadro
lab-data-unboxed-some = Lesiones sin recuadro: { $count }. Dibuje uno, o no entrarán en ninguna cifra.
lab-data-unboxed-none = Todas las lesiones tienen recuadro.
lab-data-locked = Los datos no pueden cambiar durante una ejecución. Termínela o cancélela primero.
lab-data-manifest-without-images = Este archivo enumera imágenes, pero no vinieron con él. Elija la carpeta que contiene el archivo y las imágenes. Si debe ser una tabla de números, quite su columna de archivos.
lab-data-mixed = Un proyecto no puede combinar imágenes y tablas. Cierre este primero.

## Sample gallery and editor

lab-gallery-back = Volver a las demás
lab-gallery-previous = Anterior
lab-gallery-next = Siguiente
lab-gallery-page = { $first } a { $last } de { $total }
lab-gallery-excluded = excluida
lab-gallery-label = Etiqueta
lab-gallery-patient = Paciente
lab-gallery-exclude = Excluir
lab-gallery-box-left = Izquierda
lab-gallery-box-top = Arriba
lab-gallery-box-width = Ancho
lab-gallery-box-height = Alto
lab-gallery-set-box = Fijar recuadro
lab-gallery-remove-box = Quitar recuadro
lab-gallery-hint = Arrastre sobre la imagen para dibujar su recuadro. Con el dedo, empiece arrastrando hacia un lado. Sus archivos no se modifican. Corrija solo lo que esté realmente mal: quitar los casos difíciles infla las cifras.
lab-gallery-row-hint = Su archivo no se modifica. Corrija solo lo que esté realmente mal: quitar los casos difíciles infla las cifras.

## Run settings

lab-setup-title = Próxima ejecución
lab-setup-task = Tarea
lab-setup-train = Entrenar un modelo nuevo
lab-setup-validate = Comprobar con mis datos: { $name }
lab-setup-recipe = Receta
lab-setup-tuner = Optimizador
lab-setup-budget = Intentos por entrenamiento
lab-setup-seed = Semilla
lab-setup-whole-image = Aprender de imágenes completas, sin necesidad de recuadro
lab-setup-edit = Editar la receta
lab-setup-method = Las pacientes se dividen en cinco particiones. Cada una se evalúa con un modelo optimizado y entrenado sin ella.
lab-setup-validation-method = El modelo lee cada imagen, salvo aquellas con las que se entrenó. Luego sus umbrales se fijan de nuevo con los datos de usted, y se muestran ambos resultados. Si sus etiquetas no son "benign" y "malignant", marque primero los cánceres en «Entrenar un modelo nuevo».
lab-setup-model-missing = El modelo { $version } no está en esta página. Agregue su archivo o elija otra tarea.

## Built-in recipes. A recipe with no message is shown by its name.

recipe-ultrasound-quick = Ecografía, rápida
recipe-mammography-quick = Mamografía, rápida
recipe-histology-quick = Histología, rápida
recipe-idc-quick = Parches de IDC, rápida
recipe-table = Tabla de números
recipe-ultrasound-frozen = Ecografía, con contornos (horas)
recipe-mammography = Mamografía, como la incluida (lenta)
recipe-histology = Histología, como la incluida
recipe-idc = Parches de IDC, como la incluida
recipe-wavelet-network = Publicada: forma, textura y red de ondículas
recipe-resnet-elm = Publicada: parches con ResNet-50 y ELM
recipe-squeezenet-dbn = Publicada: SqueezeNet y red de creencia profunda
recipe-inception-dhdae = Publicada: Inception-v4 y autocodificador con eliminación de ruido
recipe-seresnet-bilstm = Publicada: SE-ResNet y BiLSTM

## Tuners. A tuner with no message is shown by its name.

tuner-none = Sin optimización
tuner-grey-wolf = Lobo gris
tuner-archimedes = Arquímedes
tuner-crow = Búsqueda del cuervo
tuner-chaotic-crow = Búsqueda caótica del cuervo
tuner-spider-monkey = Mono araña binario
tuner-chameleon = Enjambre de camaleones
tuner-beetle = Antenas de escarabajo
tuner-random = Búsqueda aleatoria
tuner-differential-evolution = Evolución diferencial
tuner-particle-swarm = Enjambre de partículas
tuner-genetic = Algoritmo genético
tuner-cma-es = CMA-ES

## Run controls

lab-run-train = Entrenar
lab-run-validate = Comprobar
lab-run-pause = Pausar
lab-run-resume = Reanudar
lab-run-cancel = Cancelar ejecución
lab-run-confirm-cancel = ¿Cancelar esta ejecución y perder sus intentos?
lab-run-progress = Progreso de la ejecución
lab-run-paused =
    { $done ->
        [one] En pausa, con { $done } paso completado.
       *[other] En pausa, con { $done } pasos completados.
    }
lab-run-live = Esta ejecución hasta ahora
lab-run-stage-encoding = Codificando imágenes: { $done } de { $total }
lab-run-stage-fitting = Optimizando y probando: { $done } de { $total }
lab-run-stage-validating = Leyendo: { $done } de { $total }
lab-run-too-large = Esta receta necesita { $needed } GB de características para estas imágenes, y el límite en la página es de { $limit } GB. Elija una receta rápida o use la línea de comandos.

## Comparison of runs

lab-runs-title = Comparar ejecuciones
lab-runs-run = Ejecución { $number }
lab-runs-column-run = Ejecución
lab-runs-column-settings = Parámetros
lab-runs-column-data = Datos
lab-runs-column-auc = AUC
lab-runs-column-untuned-auc = AUC sin optimizar
lab-runs-column-accuracy = Exactitud
lab-runs-edited = editada
lab-runs-whole-image = imágenes completas
lab-runs-tuning =
    { $budget ->
        [one] { $tuner }, { $budget } intento
       *[other] { $tuner }, { $budget } intentos
    }
lab-runs-seed = semilla { $seed }
lab-runs-caution = La mejor de muchas ejecuciones con las mismas pacientes se debe en parte a la suerte. Confírmela con pacientes nuevas.
lab-runs-remove = Quitar ejecución
lab-runs-confirm-remove = ¿Quitar { $name } y su modelo?
lab-runs-excluded = excluidas por usted: { $count }
lab-runs-data = Conjunto { $number }: { $count } en la prueba
lab-runs-different-data = Estas ejecuciones no se probaron con los mismos datos. Compare solo ejecuciones del mismo conjunto. Excluir los casos difíciles sube las cifras sin mejorar el modelo.

## Results and metrics

lab-results-tuned = Optimizado
lab-results-untuned = Sin optimizar
lab-results-original = Tal como está
lab-results-recalibrated = Recalibrado
lab-results-metrics = Cada clase frente al resto
lab-results-average = Promedio
lab-results-none = –
lab-results-interval = { $low } a { $high }
lab-results-metrics-caption = En pacientes no vistas en el entrenamiento, con intervalos del 95%. Cada imagen cuenta para su clase más probable, que no es lo mismo que su resultado diagnóstico. La exactitud promedio es la proporción de aciertos entre todas las imágenes.
metric-accuracy = Exactitud
metric-sensitivity = Sensibilidad
metric-specificity = Especificidad
metric-ppv = VPP
metric-npv = VPN
metric-f1 = F1
metric-mcc = MCC
metric-g-mean = Media G
metric-auc = AUC
lab-results-curves = Gráficos
lab-results-class = Clase
lab-results-tuning = Optimización
lab-results-fit = Búsqueda para

## Charts

chart-roc-title = ROC
chart-roc-x = 1 − especificidad
chart-roc-y = Sensibilidad
chart-roc-caption = Cuanto más cerca de la esquina superior izquierda, mejor. La diagonal es el azar.
chart-precision-recall-title = Precisión y exhaustividad
chart-precision-recall-x = Sensibilidad (exhaustividad)
chart-precision-recall-y = VPP (precisión)
chart-precision-recall-caption = Cuanto más cerca de la esquina superior derecha, mejor. Depende de la frecuencia de la clase.
chart-calibration-title = Calibración
chart-calibration-x = Probabilidad asignada
chart-calibration-y = Proporción que era de esta clase
chart-calibration-caption = Sobre la diagonal, una probabilidad significa lo que dice.
chart-learning-title = Curva de aprendizaje
chart-learning-x = Pacientes usadas para entrenar
chart-learning-y = AUC, sin optimizar
chart-learning-train = Pacientes de entrenamiento
chart-learning-validation = Pacientes no vistas
chart-learning-range = De la partición más baja a la más alta
chart-learning-caption = Si la línea de pacientes no vistas sigue subiendo, ayudaría tener más pacientes.
chart-confusion-title = Matriz de confusión: { $name }
chart-confusion-column = Clasificado como { $label }
chart-confusion-cell = { $label } clasificado como { $predicted }
chart-confusion-caption = Cada fila es una clase verdadera. Elija una celda para ver qué contiene.
chart-convergence-title = Convergencia
chart-convergence-x = Intento
chart-convergence-y = Pérdida logarítmica en particiones internas
chart-convergence-best = Mejor hasta ahora
chart-convergence-untuned = Sin optimizar
chart-convergence-trial = Cada intento
chart-convergence-caption = Cuanto más bajo, mejor. Estas pérdidas eligen los parámetros, por lo que son optimistas.
chart-population-title = Población
chart-population-y = Posición en su rango
chart-population-member = Cada miembro
chart-population-best = Mejor hasta ahora
chart-population-round = Ronda
chart-population-round-position = { $round } de { $rounds }
chart-population-caption = Cada línea son los parámetros de un candidato. Un bloque o una columna se usa a partir de 0.5.
chart-trials-title = Intentos
chart-trials-number = Intento
chart-trials-loss = Pérdida
chart-trials-chosen = { $number }, elegido
chart-trials-caption = Como máximo, los { $limit } mejores. El mejor sustituye a los parámetros sin optimizar solo si también los supera en particiones nuevas, por más del error estándar.

## Model actions

lab-model-use = Usar para el diagnóstico
lab-model-use-recalibrated = Usar el modelo recalibrado
lab-model-export = Exportar modelo
lab-model-card = Ficha del modelo { $version }
lab-model-imported = Modelo importado { $version }
lab-model-diagnose-table = Leer otra tabla
lab-model-rows = Resultados de cada fila
lab-model-row-counts = Filas puntuadas: { $count }. Filas sin puntuación: { $unscored }. Aquí se muestran como máximo { $limit }.

## Missing files

lab-missing-files-title = Faltan archivos
lab-missing-files-explanation = Se interrumpió el guardado o se borró la copia guardada. Archivos no guardados: { $count }, como { $example }. Elija de nuevo los mismos datos para restaurarlos. Sus ejecuciones y correcciones se conservan.
lab-missing-files-discard = Continuar sin ellos
lab-missing-files-confirm-discard = Archivos que contarán como ilegibles: { $count }. ¿Continuar sin ellos?
lab-missing-files-none-found = Ninguno de los archivos que faltan está allí. Elija la carpeta o el zip con que se creó el proyecto.
