### An examination: the patient, the lesions, the answer and the settings behind it, in Portuguese.
### This translation is model-written and has not been clinically reviewed.

## The patient

patient-title = Paciente
patient-reference = Referência da paciente
patient-date = Data do exame
patient-signs = Sinais de alerta
sign-hard-lump = Nódulo duro ou fixo
sign-skin-change = Retração da pele, úlcera ou pele em casca de laranja
sign-nipple-change = Retração recente do mamilo ou secreção com sangue
sign-axillary-nodes = Linfonodos axilares aumentados

## Grouping images

grouping-one-patient =
    { $count ->
        [2] As duas imagens são da mesma paciente
       *[other] Todas as { $count } imagens são da mesma paciente
    }
grouping-join-previous = Mesma paciente da imagem anterior
grouping-patient = Pertence a
grouping-new-patient = Outra paciente
grouping-lesion = Mostra
grouping-new-lesion = Outra lesão
grouping-other-patient = Um arquivo indica outra paciente, por isso foi listado à parte.
grouping-undo = Desfazer o reagrupamento

## Views

view-strip = Imagens deste exame
view-add = Adicionar outra vista
view-label = Incidência mamográfica
view-name-cc = Craniocaudal (CC)
view-name-mlo = Mediolateral oblíqua (MLO)
view-short-cc = CC
view-short-mlo = MLO
view-short-left = { $view } esquerda
view-short-right = { $view } direita
view-missing = { $view }: sem imagem
view-hanging = Quatro incidências

## A lesion

lesion-title = Lesão
lesion-numbered = Lesão { $number }
lesion-name = Lesão { $number }: { $position }
lesion-same-in-all = Todas as { $count } imagens mostram esta mesma lesão
lesion-clock = Posição horária
lesion-clock-value = posição de { $hour } h
lesion-distance = Distância do mamilo (cm)
lesion-distance-value = a { $distance } cm do mamilo
lesion-size = A sua medida (mm)
lesion-category = A sua categoria BI-RADS
lesion-terms = Os seus descritores BI-RADS
lesion-use-suggestions = Preencher o resto com as sugestões da Agatha

## The BI-RADS lexicon

lexicon-descriptor-shape = Forma
lexicon-descriptor-orientation = Orientação
lexicon-descriptor-margin = Margem
lexicon-descriptor-echo-pattern = Padrão ecogênico
lexicon-descriptor-posterior-features = Características posteriores
lexicon-descriptor-density = Densidade
lexicon-term-oval = oval
lexicon-term-round = redonda
lexicon-term-oval-or-round = oval ou redonda
lexicon-term-irregular = irregular
lexicon-term-parallel = paralela
lexicon-term-not-parallel = não paralela
lexicon-term-circumscribed = circunscrita
lexicon-term-not-circumscribed = não circunscrita
lexicon-term-obscured = obscurecida
lexicon-term-indistinct = indistinta
lexicon-term-angular = angulada
lexicon-term-microlobulated = microlobulada
lexicon-term-spiculated = espiculada
lexicon-term-anechoic = anecoico
lexicon-term-hypoechoic = hipoecoico
lexicon-term-isoechoic = isoecoico
lexicon-term-hyperechoic = hiperecoico
lexicon-term-heterogeneous = heterogêneo
lexicon-term-complex-cystic-and-solid = complexo cístico e sólido
lexicon-term-no-posterior-features = nenhuma
lexicon-term-enhancement = reforço acústico
lexicon-term-shadowing = sombra acústica
lexicon-term-combined-pattern = padrão combinado
lexicon-term-high-density = alta densidade
lexicon-term-equal-density = densidade igual
lexicon-term-low-density = baixa densidade
lexicon-term-fat-containing = com conteúdo adiposo
lexicon-category-0 = 0: incompleto
lexicon-category-1 = 1: negativo
lexicon-category-2 = 2: benigno
lexicon-category-3 = 3: provavelmente benigno
lexicon-category-4 = 4: suspeito
lexicon-category-4a = 4A: suspeita baixa
lexicon-category-4b = 4B: suspeita moderada
lexicon-category-4c = 4C: suspeita alta
lexicon-category-5 = 5: altamente sugestivo de malignidade
lexicon-category-6 = 6: malignidade comprovada

## The answer and its evidence

answer-due = Prazo: { $date }.
answer-show-deciding = Ver a imagem { $number }, que determinou este resultado
evidence-title = Evidências
evidence-risk = O risco é a estimativa do modelo para a imagem { $number }, entre pacientes como as do treino. Na sua clínica, pode ser maior ou menor.
evidence-default-rule = A conduta vem da regra de encaminhamento da Agatha, e não do modelo. A linha aplicada é: { $situation }.
evidence-clinic-rule = A conduta vem da regra de encaminhamento da sua clínica, e não do modelo. A linha aplicada é: { $situation }.

## The referral rule

rule-title = Regra de encaminhamento
rule-description = A regra transforma um resultado e os seus próprios achados numa única conduta. Quando várias linhas se aplicam, valem a conduta mais forte e o encaminhamento mais precoce. Uma alteração vale neste navegador.
rule-sources = A regra da Agatha baseia-se na diretriz NG12 do NICE (suspeita de câncer: 2 semanas), no BI-RADS do ACR (biópsia para as categorias 4 e 5, 6 meses para a categoria 3) e na Iniciativa Global contra o Câncer de Mama da OMS (diagnóstico em até 60 dias). Nenhuma dessas entidades avaliou a Agatha.
rule-situation-suspicious = Suspeito, ou a sua categoria 4 ou 5
rule-situation-warning-sign = Um sinal de alerta, ou a sua categoria 6
rule-situation-uncertain = Incerto, ou a sua categoria 0
rule-situation-likely-benign = Provavelmente benigno, ou a sua categoria 3
rule-situation-no-lesion-found = Nenhuma lesão encontrada
rule-action = Conduta
rule-days = Dias
rule-action-biopsy = Encaminhe para biópsia
rule-action-specialist = Encaminhe a um especialista em mama
rule-action-follow-up = Repita o exame
rule-action-review = Reveja o exame
rule-not-applied = Esta alteração não foi aplicada. { $cause }
rule-reset = Restaurar a regra da Agatha

## Settings

settings-title = Configurações
settings-language = Idioma
settings-theme = Tema
settings-theme-system = Como neste dispositivo
settings-theme-dark = Escuro
settings-theme-light = Claro
settings-unstored = Este navegador não conseguiu guardar as configurações. Elas duram até a página ser fechada.
