### The Learn view, in Spanish.
### This translation is model-written and has not been clinically reviewed.

## Shared by the lessons

learn-lessons = Lecciones
learn-exercise = Pruebe esto.
learn-working = Procesando
learn-crashed = La lección se detuvo de forma inesperada. Cambie un parámetro para intentarlo de nuevo.
learn-interval = ({ $low } a { $high })
learn-set = Datos
learn-cancer = Cáncer
learn-benign = Benigno

## Score sets

learn-set-ultrasound-name = Ecografía
learn-set-ultrasound-source = Las puntuaciones proceden de la receta del Lab «Ecografía, con contornos», con el recuadro de cada lesión, en BUSI (Al-Dhabyani et al., 2020) y BUS-UCLM (Vallez et al., 2025). BUSI no tiene identificadores de paciente, por lo que incluso su división por paciente es optimista.
learn-set-histology-name = Histología
learn-set-histology-source = Las puntuaciones proceden de la receta de histología incluida, en parte de BreakHis (Spanhol et al., 2016), que es solo para investigación no comercial.
learn-set-synthetic-name = Ecografía sintética
learn-set-synthetic-source = Estas imágenes son sintéticas: las dibujó una fórmula, y una receta rápida aprendió de ellas. Ilustran la idea y no dicen nada sobre pacientes reales.

## Pipeline stages lesson

learn-stages-title = De los píxeles a una respuesta
learn-stages-guidance = Un modelo nunca ve la imagen como usted. La imagen se reduce, se filtra y se corta en vistas pequeñas; cada vista se convierte en una lista de números, y los números, en una probabilidad. El recuadro azul es la lesión que se señaló.
learn-stages-exercise = Reduzca el detalle paso a paso. ¿Cambia el resultado antes de que Agatha rechace la imagen? Luego elija la receta clásica y suavice hasta que su contorno pierda el margen.
learn-stages-image = Imagen
learn-stages-image-synthetic = Ecografía sintética
learn-stages-image-own = Mi propia imagen
learn-stages-recipe-shipped = Modelos de Agatha
learn-stages-recipe-classic = Procesamiento clásico
learn-stages-slider-gain = Ganancia
learn-stages-slider-detail = Detalle
learn-stages-slider-speckle = Moteado agregado
learn-stages-slider-margin = Margen
learn-stages-slider-steps = Suavizado
learn-stages-slider-shades = Grupos de grises
learn-stages-slider-tension = Tensión del contorno
learn-stages-unfitted = Esta es la receta publicada de red de ondículas. Mide la forma y la textura del contorno de su última imagen. Aquí no da ninguna respuesta, porque una receta debe aprender primero de imágenes etiquetadas, y de nuevo cada vez que cambia un parámetro. Puede entrenarla en el Lab.
learn-stages-no-user-image = Agregue una imagen. Se suma a la lista de Leer, donde puede dibujar un recuadro sobre ella.
learn-stages-user-image-source = Esta es la imagen abierta en Leer. Un enlace a esta lección contiene los parámetros, nunca la imagen ni su nombre.
learn-stages-synthetic-source = Esta imagen es sintética: la dibujó una fórmula a partir de la semilla. Ninguna respuesta sobre ella dice nada sobre pacientes reales.

## Optimisers lesson

learn-swarms-title = Enjambres
learn-swarms-guidance = Un optimizador busca el punto más bajo de un paisaje que no puede ver, probando un punto tras otro. Ambos parten de los mismos doce puntos y tienen el mismo número de intentos. La cruz es el óptimo, y el anillo, el mejor hasta ahora.
learn-swarms-exercise = Inicie la carrera. Luego arrastre el óptimo hacia una esquina y observe la tabla. Un optimizador que es mucho mejor en el centro ya tendía hacia allí, y las pruebas que dejan el óptimo en el centro lo favorecen.
learn-swarms-play = Reproducir
learn-swarms-pause = Pausar
learn-swarms-step = Un paso
learn-swarms-restart = Reiniciar
learn-swarms-round = Ronda
learn-swarms-a = Izquierda
learn-swarms-b = Derecha
learn-swarms-landscape = Paisaje
learn-swarms-landscape-ackley = Embudo (Ackley)
learn-swarms-landscape-sphere = Cuenco (esfera)
learn-swarms-landscape-rastrigin = Muchos hoyos (Rastrigin)
learn-swarms-landscape-rosenbrock = Valle curvo (Rosenbrock)
learn-swarms-x = Óptimo, en horizontal
learn-swarms-y = Óptimo, en vertical
learn-swarms-best =
    { $spent ->
        [one] Mejor tras { $spent } intento: { $loss }
       *[other] Mejor tras { $spent } intentos: { $loss }
    }
learn-swarms-chart-title = Mejor hasta ahora
learn-swarms-chart-x = Intentos
learn-swarms-chart-y = Pérdida, como potencia de diez
learn-swarms-chart-caption = Cuanto más bajo, mejor. Cada unidad es un factor de diez.
learn-swarms-median-loss = Pérdida final típica: la mediana de 21 carreras
learn-swarms-centred = Óptimo en el centro
learn-swarms-moved = Donde está ahora
learn-swarms-source = Estos son los optimizadores del propio Lab. El terreno más oscuro es más bajo, y la pérdida mínima es 0.

## Thresholds lesson

learn-thresholds-title = Umbrales
learn-thresholds-guidance = Mil mujeres tienen una lesión cada una, y el modelo da a cada una una probabilidad de cáncer. A las que alcanzan o superan el umbral se les hace una biopsia. Todo umbral tiene un costo: menos cánceres no detectados implican más biopsias innecesarias.
learn-thresholds-exercise = Busque el umbral más alto que detecte el 95% de los cánceres. ¿Qué costo tiene? Luego baje la prevalencia al 2%: el modelo es el mismo, así que ¿por qué ahora la mayoría de las biopsias no encuentra nada?
learn-thresholds-threshold = Umbral
learn-thresholds-prevalence = Prevalencia
learn-thresholds-sensitivity = Sensibilidad
learn-thresholds-specificity = Especificidad
learn-thresholds-ppv = Biopsias que encuentran un cáncer
learn-thresholds-icon-array = Una marca por cada una de las mil mujeres
learn-thresholds-outcome-missed = Cánceres no detectados
learn-thresholds-outcome-found = Cánceres detectados
learn-thresholds-outcome-needless = Biopsias innecesarias
learn-thresholds-outcome-spared = Biopsias evitadas con acierto
learn-thresholds-histogram-title = Las probabilidades del modelo
learn-thresholds-histogram-x = Probabilidad de malignidad, %
learn-thresholds-histogram-y = Proporción de la clase, %
learn-thresholds-histogram-caption = Arrastre el umbral.
learn-thresholds-roc-title = La curva ROC
learn-thresholds-roc-x = Lesiones benignas biopsiadas, %
learn-thresholds-roc-y = Cánceres detectados, %
learn-thresholds-roc-caption = Arrastre el punto de operación.
learn-thresholds-source = Ninguna puntuación procede de un modelo que hubiera visto a esa paciente. Entre paréntesis, intervalos del 95%. Un umbral elegido aquí tendría que probarse con otras pacientes.

## Data splits lesson

learn-splits-title = Por qué 98% no es 98%
learn-splits-guidance = Estas tres cifras son de una misma receta con un mismo conjunto de imágenes. Solo cambia la forma de probar. Las imágenes de una paciente se parecen entre sí, por lo que un modelo puede puntuar bien por reconocer a la paciente, y eso no ayuda con la siguiente.
learn-splits-exercise = Elija cada forma por turno y vea cuántas imágenes evaluadas eran de una paciente que el modelo ya conocía. Luego recorra las particiones por paciente: ¿cuánto influye una sola paciente difícil?
learn-splits-accuracy = Exactitud
learn-splits-auc = AUC
learn-splits-fold = Partición
learn-splits-strategy-training-name = Con sus propias imágenes de entrenamiento
learn-splits-strategy-training-meaning = El modelo se prueba con las mismas imágenes de las que aprendió. Esto mide la memoria.
learn-splits-strategy-image-name = División por imagen
learn-splits-strategy-image-meaning = Cada una de las cinco particiones reserva al azar una quinta parte de las imágenes. Otras imágenes de las mismas pacientes quedan en el entrenamiento.
learn-splits-strategy-patient-name = División por paciente
learn-splits-strategy-patient-meaning = Cada una de las cinco particiones reserva pacientes completas. Solo esto indica cómo rinde el modelo con una paciente nueva del mismo hospital.
learn-splits-counts =
    De { $tested ->
        [one] { $tested } imagen evaluada
       *[other] { $tested } imágenes evaluadas
    }, { $familiar ->
        [one] { $familiar } era
       *[other] { $familiar } eran
    } de una paciente de la que el modelo había aprendido. Se equivocó en { $wrong }.
learn-splits-map = Cada recuadro es una paciente, y cada marca, una imagen.
learn-splits-image-state-learnt = Solo para aprender
learn-splits-image-state-right = Evaluada, acierto
learn-splits-image-state-wrong = Evaluada, error
learn-splits-source = La exactitud se calcula con una probabilidad del 50%. Entre paréntesis, intervalos del 95%, por remuestreo de pacientes.

## Quiz lesson

learn-quiz-title = Lea frente a la máquina
learn-quiz-guidance = Clasifique la lesión del recuadro en cada una de diez imágenes. Luego vea el diagnóstico real y los resultados de un modelo que nunca había visto a estas pacientes. «Probablemente benigno» para un cáncer es el peor error, e «Incierto» es una respuesta honesta.
learn-quiz-exercise = Observe la forma, el margen, la orientación y lo que hay detrás de la lesión. Después, busque un caso en el que usted y el modelo hayan discrepado. ¿Quién acertó y por qué?
learn-quiz-case = Caso { $number } de { $total }
learn-quiz-synthetic-case = Caso sintético { $number } de { $total }
learn-quiz-undo = Deshacer
learn-quiz-restart = Empezar de nuevo
learn-quiz-truth = Diagnóstico real
learn-quiz-student = Usted
learn-quiz-model = Modelo
learn-quiz-error-counts = { $reader }. Cánceres no detectados: { $missed }. Falsas alarmas: { $alarms }.
learn-quiz-caveat = Diez casos no pueden mostrar quién lee mejor, y entre ellos hay muchos más cánceres que en una clínica. Otra semilla elige otros diez.
learn-quiz-source = Imágenes: BUS-UCLM, Vallez et al., Scientific Data 12:242, 2025, CC BY 4.0, reducidas y guardadas de nuevo.
