### An examination: the patient, the lesions, the answer and the settings behind it, in Spanish.
### This translation is model-written and has not been clinically reviewed.

## The patient

patient-title = Paciente
patient-reference = Referencia de la paciente
patient-date = Fecha del examen
patient-signs = Signos de alarma
sign-hard-lump = Bulto duro o fijo
sign-skin-change = Hoyuelos en la piel, úlcera o piel de naranja
sign-nipple-change = Retracción nueva del pezón o secreción con sangre
sign-axillary-nodes = Ganglios axilares agrandados

## Grouping images

grouping-one-patient =
    { $count ->
        [2] Ambas imágenes son de una misma paciente
       *[other] Las { $count } imágenes son de una misma paciente
    }
grouping-join-previous = Misma paciente que en la imagen anterior
grouping-patient = Pertenece a
grouping-new-patient = Otra paciente
grouping-lesion = Muestra
grouping-new-lesion = Otra lesión
grouping-other-patient = Un archivo indica otra paciente, por lo que aparece por separado.
grouping-undo = Deshacer la reagrupación

## Views

view-strip = Imágenes de este examen
view-add = Agregar otra vista
view-label = Proyección mamográfica
view-name-cc = Craneocaudal (CC)
view-name-mlo = Oblicua mediolateral (MLO)
view-short-cc = CC
view-short-mlo = MLO
view-short-left = { $view } izquierda
view-short-right = { $view } derecha
view-missing = { $view }: sin imagen
view-hanging = Cuatro proyecciones

## A lesion

lesion-title = Lesión
lesion-numbered = Lesión { $number }
lesion-name = Lesión { $number }: { $position }
lesion-same-in-all = Sus { $count } imágenes muestran esta misma lesión
lesion-clock = Posición horaria
lesion-clock-value = posición horaria { $hour }
lesion-distance = Distancia al pezón (cm)
lesion-distance-value = a { $distance } cm del pezón
lesion-size = Su medida (mm)
lesion-category = Su categoría BI-RADS
lesion-terms = Sus descriptores BI-RADS
lesion-use-suggestions = Completar el resto con las sugerencias de Agatha

## The BI-RADS lexicon

lexicon-descriptor-shape = Forma
lexicon-descriptor-orientation = Orientación
lexicon-descriptor-margin = Margen
lexicon-descriptor-echo-pattern = Patrón ecogénico
lexicon-descriptor-posterior-features = Características posteriores
lexicon-descriptor-density = Densidad
lexicon-term-oval = ovalada
lexicon-term-round = redonda
lexicon-term-oval-or-round = ovalada o redonda
lexicon-term-irregular = irregular
lexicon-term-parallel = paralela
lexicon-term-not-parallel = no paralela
lexicon-term-circumscribed = circunscrito
lexicon-term-not-circumscribed = no circunscrito
lexicon-term-obscured = oscurecido
lexicon-term-indistinct = indistinto
lexicon-term-angular = angular
lexicon-term-microlobulated = microlobulado
lexicon-term-spiculated = espiculado
lexicon-term-anechoic = anecoico
lexicon-term-hypoechoic = hipoecoico
lexicon-term-isoechoic = isoecoico
lexicon-term-hyperechoic = hiperecoico
lexicon-term-heterogeneous = heterogéneo
lexicon-term-complex-cystic-and-solid = complejo quístico y sólido
lexicon-term-no-posterior-features = ninguna
lexicon-term-enhancement = refuerzo acústico
lexicon-term-shadowing = sombra acústica
lexicon-term-combined-pattern = patrón combinado
lexicon-term-high-density = alta densidad
lexicon-term-equal-density = igual densidad
lexicon-term-low-density = baja densidad
lexicon-term-fat-containing = con contenido graso
lexicon-category-0 = 0: incompleto
lexicon-category-1 = 1: negativo
lexicon-category-2 = 2: benigno
lexicon-category-3 = 3: probablemente benigno
lexicon-category-4 = 4: sospechoso
lexicon-category-4a = 4A: sospecha baja
lexicon-category-4b = 4B: sospecha moderada
lexicon-category-4c = 4C: sospecha alta
lexicon-category-5 = 5: altamente sugestivo de malignidad
lexicon-category-6 = 6: malignidad confirmada

## The answer and its evidence

answer-due = Fecha límite: { $date }.
answer-show-deciding = Ver la imagen { $number }, que determinó este resultado
evidence-title = Evidencia
evidence-risk = El riesgo es la estimación del modelo para la imagen { $number }, entre pacientes como las de su entrenamiento. En su clínica puede ser mayor o menor.
evidence-default-rule = La conducta procede de la regla de derivación de Agatha, y no del modelo. La fila aplicada es: { $situation }.
evidence-clinic-rule = La conducta procede de la regla de derivación de su clínica, y no del modelo. La fila aplicada es: { $situation }.

## The referral rule

rule-title = Regla de derivación
rule-description = La regla convierte un resultado y los hallazgos de usted en una sola conducta. Si se aplican varias filas, prevalecen la conducta más enérgica y la derivación más temprana. Los cambios se aplican en este navegador.
rule-sources = La regla de Agatha se basa en la guía NG12 de NICE (sospecha de cáncer: 2 semanas), el BI-RADS del ACR (biopsia para las categorías 4 y 5, 6 meses para la categoría 3) y la Iniciativa Mundial contra el Cáncer de Mama de la OMS (diagnóstico en 60 días como máximo). Ninguna de estas entidades ha evaluado a Agatha.
rule-situation-suspicious = Sospechoso, o su categoría 4 o 5
rule-situation-warning-sign = Un signo de alarma, o su categoría 6
rule-situation-uncertain = Incierto, o su categoría 0
rule-situation-likely-benign = Probablemente benigno, o su categoría 3
rule-situation-no-lesion-found = Ninguna lesión detectada
rule-action = Conducta
rule-days = Días
rule-action-biopsy = Derive para biopsia
rule-action-specialist = Derive a un especialista en mama
rule-action-follow-up = Repita el examen
rule-action-review = Revise el examen
rule-not-applied = Este cambio no se aplicó. { $cause }
rule-reset = Restaurar la regla de Agatha

## Settings

settings-title = Ajustes
settings-language = Idioma
settings-theme = Tema
settings-theme-system = Como en este dispositivo
settings-theme-dark = Oscuro
settings-theme-light = Claro
settings-unstored = Este navegador no pudo guardar los ajustes. Duran hasta que cierre la página.
