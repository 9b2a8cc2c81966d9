### Messages of the Rust engine, in Portuguese.
### This translation is model-written and has not been clinically reviewed.

verbatim = { $text }

## Image decoding errors

image-empty = Este arquivo está vazio.
image-unknown-format = Isto não é uma imagem que possa ser lida. Use DICOM, PNG, JPEG, TIFF, BMP, WebP ou PGM, ou um vídeo em MP4, MOV, WebM ou AVI.
image-other-format = Este arquivo está no formato { $format }, que não pode ser lido. Exporte a imagem como DICOM ou PNG.
image-video = Este arquivo é um vídeo, que não pode ser lido aqui. Exporte o fotograma como DICOM ou PNG.
image-zip = Isto é um zip ou um documento de escritório, não uma imagem. Descompacte-o e use as imagens que contém.
image-truncated = Este arquivo { $format } está truncado, por isso falta parte da imagem. Copie-o ou exporte-o de novo.
image-damaged = Este arquivo { $format } está danificado ({ $cause }). Copie-o ou exporte-o de novo.
image-unsupported = Este arquivo { $format } usa algo que não pode ser mostrado: { $feature }. Exporte-o sem compressão ou como PNG.
image-no-area = Esta imagem declara largura ou altura igual a 0.
image-no-frame = Não existe o fotograma { $frame }: este arquivo tem { $frames }.
image-no-image = Este arquivo DICOM não contém imagem.
image-report = Este arquivo DICOM é um relatório estruturado e não contém imagem.
image-directory = Este arquivo DICOM é o índice de um disco (DICOMDIR) e não contém imagem. Use a pasta em que ele está.
image-encoding = { $syntax }, { $colours }, { $bits } bits

## Formats that the browser or ffmpeg decodes

codec-still = Esta imagem está no formato { $format }, que não pode ser decodificado aqui. Guarde-a como JPEG. Num iPhone, escolha “Mais Compatível” em Câmera, Formatos.
codec-video = Este clipe precisa de um decodificador de { $codec }, que falta aqui. Abra-o numa versão atual do Chrome, Edge ou Safari, ou exporte-o como MP4 com H.264.
codec-no-ffmpeg = Para ler um vídeo é preciso ter o ffmpeg no PATH, e ele não iniciou ({ $cause }).
codec-ffmpeg-failed = O ffmpeg não conseguiu decodificar este clipe. Falta-lhe o codec, é anterior à versão 5.1 ou o arquivo está danificado.

## Values of $cause in image-damaged

damage-compressed = os seus pixels comprimidos não podem ser decodificados
damage-tag = a sua etiqueta { $tag } está ausente ou tem um valor impossível
damage-table = uma tabela de consulta ou paleta está incompleta
damage-sequence = uma sequência de etiquetas está malformada
damage-frames = os seus dados de pixels não se dividem no número de fotogramas declarado: { $frames }
damage-size = as suas etiquetas e os seus pixels comprimidos não indicam o mesmo tamanho

## Values of $feature in image-unsupported

feature-animation = animação
feature-arithmetic = codificação JPEG aritmética
feature-hierarchical = codificação JPEG hierárquica
feature-deep-jpeg = JPEG com perdas de { $bits } bits, progressivo ou colorido
feature-ls-extension = uma tabela de mapeamento ou transformação JPEG-LS
feature-interlacing = campos entrelaçados
feature-subsampling = componentes subamostrados
feature-tiled-planes = planos de cor separados em blocos que ultrapassam a imagem
feature-syntax = a sintaxe de transferência { $name }
feature-colours = o modelo de cor { $name }
feature-channels = { $name } com { $channels } amostras por pixel
feature-depth = amostras de { $bits } bits deste tipo
feature-floats = pixels de ponto flutuante
feature-window = a função de janela { $name }

## Values of $technique in rejection-technique

technique-doppler = Doppler
technique-elastography = elastografia ou outra caracterização tecidual
technique-m-mode = modo M
technique-volume-rendering = uma reconstrução 3D
technique-tomosynthesis = tomossíntese
technique-contrast-enhanced = mamografia com contraste
technique-spot-compression = uma incidência com compressão localizada
technique-magnification = uma incidência com ampliação
technique-biopsy = uma imagem obtida durante ou após uma biópsia
technique-specimen = um espécime

## Input limits

limit-file = Este arquivo tem { $size } MB, e o limite é de { $limit } MB.
limit-files = Há aqui mais de { $limit } arquivos, que é o limite. Divida-os em lotes menores.
limit-zip = Este zip ocupa { $size } MB depois de descompactado, e o limite é de { $limit } MB.
limit-pixels = Esta imagem tem { $width } por { $height } pixels, e o limite é de { $limit } megapixels.
limit-memory = Decodificar esta imagem exigiria mais memória do que o limite permite.
limit-frames = Este arquivo tem mais de { $limit } fotogramas, que é o limite.
limit-video-duration = Este clipe dura mais de { $limit } minutos, que é o limite. Corte-o, deixando a parte que mostra a lesão.
limit-video-pixels = Este clipe tem { $width } por { $height } pixels, e o limite é de 4096 por 2304. Exporte-o em tamanho menor.
limit-inflated = Este arquivo, descompactado, ocupa mais de { $limit } MB, que é o limite.
limit-panes = Este arquivo DICOM tem mais de { $limit } regiões de ultrassom, que é o limite.
limit-nesting = Este arquivo DICOM aninha sequências em mais de { $limit } níveis, que é o limite.
limit-elements = Este arquivo DICOM tem mais de { $limit } etiquetas num só lugar, que é o limite.

## Zip archives

zip-damaged = Este zip está danificado ou truncado ({ $cause }).
zip-empty = Este zip não contém arquivos.
zip-same-names = Este zip contém dois arquivos com o mesmo nome. Descompacte-o primeiro, para não perder nenhum.
zip-password = Este arquivo está protegido por senha. Descompacte primeiro o zip.
zip-method = Este arquivo foi compactado por um método que não pode ser lido ({ $method }). Descompacte primeiro o zip.
zip-wrong-size = Descompactado, este arquivo não tem o tamanho que o seu zip declara.

## agatha inspect

inspect-filter = Isto não é um filtro: { $cause }
inspect-format = Formato      { $format }
inspect-encoding = Codificação  { $encoding }
inspect-size = Tamanho      { $width } x { $height } pixels
inspect-frame = Fotograma    { $frame } de { $frames }
inspect-spacing = Pixel        { $x_spacing } x { $y_spacing } mm
inspect-modality = Modalidade   { $modality }
inspect-examined = Examinado    { $examined }
inspect-left = Lado         esquerdo
inspect-right = Lado         direito
inspect-transducer = Transdutor   { $transducer }
inspect-tissue = Tecido       { $width } x { $height } pixels em { $x }, { $y }
inspect-technique = Técnica      { $technique }
inspect-unprocessed = Finalidade   dados brutos do detector, para processamento
inspect-identity = Identidade   etiquetas de identificação, não mostradas: { $count }
inspect-save-failed = A imagem não pode ser guardada aqui ({ $cause }).

## Backbone weights

weights-checksum = Os pesos de { $name } não são o arquivo esperado (o seu SHA-256 é { $found }).
weights-damaged = Não é possível ler os pesos do codificador ({ $cause }).
weights-download = Não foi possível baixar os pesos de { $name } de { $url } ({ $cause }). Para trabalhar sem internet, copie esse arquivo para { $path }.

## Network runtime

runtime-failed = O codificador falhou ({ $cause }).
runtime-invalid-output = A saída do codificador tem o comprimento errado ou não é finita.
runtime-cpu-self-test = Este dispositivo deu números errados no autoteste da Agatha, por isso nenhuma imagem é pontuada. Atualize o navegador ou use outro. Se isso não resolver, apague os arquivos armazenados da Agatha e carregue-a de novo.
runtime-gpu-self-test = O processador gráfico deu números errados no seu autoteste.

## Values of $purpose: each task's intended input

purpose-ultrasound = ultrassonografia mamária em modo B
purpose-mammography = nódulos numa mamografia inteira
purpose-histology = cortes de tumores da mama em H&E
purpose-idc = recortes de 50 pixels de tecido mamário em H&E, em pequeno aumento
purpose-table = linhas de números como as do seu treino

## Reasons why an input gets no score

rejection-outlier-row = Esta linha está muito longe daquelas com que o modelo aprendeu, por isso uma pontuação não significaria nada. Verifique as unidades.
rejection-blank = Esta imagem está vazia, ou quase.
rejection-too-small = Esta imagem é pequena demais para ser lida. Se for um recorte histológico de 50 pixels, escolha a tarefa IDC.
rejection-colour-overlay = Esta imagem tem cor sobreposta, como o fluxo Doppler. Use a imagem simples em escala de cinza.
rejection-sector-field = Esta imagem abre em leque, como as de um transdutor convexo ou setorial. A ultrassonografia mamária usa um transdutor linear.
rejection-eyepiece = Isto parece uma fotografia tirada pela ocular, com um campo redondo. As pontuações dessas imagens são erradas. Use uma imagem de uma câmera de microscópio ou de um scanner de lâminas.
rejection-blurred = Esta imagem está desfocada demais para ser lida. Use a original ou uma mais nítida.
rejection-glare = Um reflexo esconde parte da imagem do exame nesta fotografia.
rejection-no-layers = Esta fotografia não mostra as camadas de uma ultrassonografia mamária, o único tipo de imagem que é lido a partir de fotografias.
rejection-retake = Repita-a de perto, de frente e sem flash. Faça sombra sobre o monitor, mantenha o telefone imóvel e toque na imagem do exame para focar.
rejection-mark-area = Se for uma captura ou uma fotografia de um monitor, marque os cantos da imagem do exame.
rejection-unstained = Esta imagem não tem as cores de um corte em H&E.
rejection-out-of-distribution = Esta imagem não se parece com aquelas com que a Agatha aprendeu, por isso uma pontuação não significaria nada. A Agatha lê: { $purposes }.
rejection-modality = Este arquivo indica que vem de outro tipo de exame ({ $modality }).
rejection-other-task = Este arquivo indica que a sua modalidade é { $modality }, o que impede lê-lo como { $purpose }. Verifique se é o arquivo certo.
rejection-technique = Este arquivo indica que mostra { $technique }. Use uma imagem simples em modo B ou uma mamografia padrão.
rejection-unprocessed = Este arquivo contém dados brutos do detector. Use a imagem destinada à apresentação.
rejection-organ = Este arquivo indica que mostra uma parte do corpo que não é a mama. Se isso estiver errado, confirme que mostra uma mama.
rejection-organ-overridden = O arquivo indica outra parte do corpo. Foi lido por ter sido confirmado que mostra uma mama.
rejection-probe = Este arquivo indica que vem de um transdutor convexo, setorial ou endocavitário. A ultrassonografia mamária usa um transdutor linear.
rejection-no-model = Não há aqui nenhum modelo para essa tarefa.

## The user's box

box-invalid = Uma caixa são quatro números, X,Y,W,H, com W e H maiores que 0.
box-outside = A caixa está fora da imagem.
box-too-small = A caixa é pequena demais: cada lado precisa de { $min } pixels.
box-no-tissue = A caixa está sobre o fundo, não sobre tecido. Desenhe-a em volta da lesão.
box-required = Desenhe uma caixa em volta do nódulo ou escolha uma região proposta. As propostas falham com frequência, e não se procuram calcificações.
box-required-no-detector = Desenhe uma caixa em volta da lesão. Este modelo não a procura.

## The scan area and the scale

area-invalid = Uma área é X,Y,W,H, ou quatro cantos em sentido horário a partir do superior esquerdo, sem nenhum canto voltado para dentro.
area-outside = A área está fora da imagem.
area-box-outside = A caixa está fora da área do exame.
scale-syntax = Uma escala são cinco números, X1,Y1,X2,Y2,MM: dois pontos e os milímetros entre eles.
scale-invalid = Os dois pontos de uma escala devem estar separados por pelo menos { $pixels } pixels, e por 1 a { $millimetres } mm.
picture-photograph = Isto foi lido de uma fotografia de um monitor, que é menos confiável do que a imagem exportada. Nunca é classificado como provavelmente benigno. Apenas a área do exame foi lida.
picture-part = Só a área marcada foi lida. O resto da imagem pode mostrar um câncer.

## Lesion detection

detection-doubtful = A Agatha não tem certeza de ter delimitado uma lesão. Se vir uma, desenhe uma caixa em volta dela.
detection-none = A Agatha não encontrou nenhuma lesão, o que não significa que não haja câncer. Se vir uma lesão, desenhe uma caixa em volta dela.
detection-none-suspicious = A Agatha não conseguiu delimitar uma lesão, mas a imagem como um todo é suspeita. Se vir uma lesão, desenhe uma caixa em volta dela.

## Tiled images

tiles-too-many = Esta imagem daria { $tiles } blocos de { $side } pixels, e o limite é { $max }. Recorte-a para a área de interesse.
tiles-one-patch = Este modelo lê um recorte de { $side } pixels de cada vez. Reduza a imagem a um só recorte.
tiles-summary = Blocos suspeitos: { $suspicious } de { $read }. Blocos que não puderam ser lidos: { $unread }. Alguns blocos são suspeitos por acaso, por isso o resultado é o pior atingido por um terço dos blocos ou por um grupo de 3 por 3.

## Results that combine panes, frames, lesions or images

aggregate-panes = Todos os { $count } painéis foram lidos, e o pior determina o resultado.
aggregate-panes-unread = Painéis não lidos: { $unread } de { $count }. Podem mostrar um câncer.
aggregate-needs-pane = Esta imagem tem { $count } painéis, e o rótulo pode ser de qualquer um. Indique uma caixa em volta da lesão.
aggregate-mark-pane = Marque a área de um painel pequeno ou escuro para que seja lido.
aggregate-remove-box = Remova a caixa para que todos os painéis sejam lidos.
aggregate-lesions-outside-box = Possíveis lesões fora da sua caixa, que não foram lidas: { $count }. Remova a caixa para que sejam lidas.
aggregate-lesions-unread = Outras possíveis lesões, que não foram lidas: { $count }. Desenhe uma caixa em volta de qualquer uma que cause preocupação.
aggregate-one-frame = Isto vale apenas para o fotograma { $frame } de { $count }. Os outros fotogramas não foram lidos.
aggregate-frames = Este é o fotograma { $frame } de { $count }, o pior dos que foram lidos ({ $read }). Fotogramas suspeitos: { $suspicious }.
aggregate-isolated-frame = Os fotogramas vizinhos de um fotograma suspeito não são suspeitos, por isso examine este fotograma pessoalmente.
aggregate-clip = Este é o fotograma { $frame } de { $count }. Fotogramas em que se procuraram lesões: { $scanned }. Lidos por completo: { $read }. Os outros podem mostrar um câncer.
aggregate-fleeting-lesion = Algo parece suspeito neste fotograma, mas é discreto ou breve para um clipe desta duração. Examine-o pessoalmente.
aggregate-frames-unread = Fotogramas não lidos: { $unread }. Podem mostrar um câncer.
aggregate-views = A pior imagem determina este resultado. Quanto mais imagens, mais falsos alarmes, e os números para imagens isoladas não levam isso em conta.
aggregate-lesion-views = Este resultado é suspeito quando pelo menos metade das vistas o é. Mesmo assim, examine cada vista suspeita. Os números para imagens isoladas não se aplicam a este resultado.
aggregate-fields = Este resultado é suspeito quando pelo menos metade dos campos o é. Mesmo assim, examine cada campo suspeito. Os números para campos isolados não se aplicam a este resultado.

## The patient's age

age-invalid = A idade deve ser um número de anos de { $min } a { $max }, e “{ $value }” não é.
age-adjusted = A probabilidade está ajustada para a idade de { $age } anos.
age-raised-call = A idade da paciente elevou o grau de suspeita deste resultado.
age-under-40 = Este resultado usa o limiar para pacientes com menos de 40 anos, pois a idade é { $age }. Não se aplica se houver qualquer sinal de alerta.
age-several-patients = Aviso: --age é a idade de uma só paciente, e o manifesto ou as etiquetas DICOM indicam { $count } pacientes. Indique a idade de cada uma na coluna "age" de um manifesto.

## Lesion measurements

measurement-mm = Cerca de { $width } mm de largura e { $depth } mm de profundidade, com { $longest } mm no maior eixo.
measurement-pixels = Cerca de { $width } pixels de largura e { $depth } de profundidade (o arquivo não indica a escala).
measurement-box-mm = A caixa em volta dela mede { $width } por { $height } mm.
measurement-box-pixels = A caixa em volta dela mede { $width } por { $height } pixels (o arquivo não indica a escala).
measurement-taller = Mais alta do que larga (relação profundidade/largura { $ratio }).
measurement-equal = Aproximadamente tão alta quanto larga (relação profundidade/largura { $ratio }).
measurement-wider = Mais larga do que alta (relação profundidade/largura { $ratio }).
measurement-round = Contorno redondo.
measurement-oval = Contorno oval.
measurement-irregular = Contorno irregular.

## BI-RADS descriptors

descriptor-shape = Forma
descriptor-orientation = Orientação
descriptor-margin = Margem
descriptor-echo-pattern = Padrão ecogênico
descriptor-posterior-features = Características posteriores
descriptor-term = { $descriptor }: { $term }.
descriptor-summary = Descritores sugeridos, não uma categoria BI-RADS: { $descriptors }
descriptor-complex-mass = Uma lesão pode ser um nódulo complexo cístico e sólido, por isso o resultado não pode ser “provavelmente benigno”. Este alerta é muitas vezes falso. Procure componentes císticos e sólidos.
term-oval-or-round = oval ou redonda
term-irregular = irregular
term-parallel = paralela
term-not-parallel = não paralela
term-circumscribed = circunscrita
term-not-circumscribed = não circunscrita
term-anechoic = anecoico
term-hypoechoic = hipoecoico
term-isoechoic = isoecoico
term-hyperechoic = hiperecoico
term-heterogeneous = heterogêneo
term-complex-cystic-and-solid = complexo cístico e sólido
term-no-posterior-features = nenhuma
term-enhancement = reforço acústico
term-shadowing = sombra acústica
term-combined-pattern = padrão combinado
card-descriptors = Descritores sugeridos em pacientes fora do treino
card-kappa = { $descriptor }: kappa em { $patients } pacientes
card-kappa-not-shown = { $descriptor }: kappa em { $patients } pacientes (baixo demais, não mostrado)
card-complex-masses-flagged = Nódulos complexos císticos e sólidos sinalizados, de um total de { $count }
card-other-benign-flagged = Outras lesões benignas sinalizadas como complexas
card-descriptors-shown = Um descritor BI-RADS só é sugerido se a sua concordância com os rótulos dos dados de treino (kappa de Cohen) for de { $kappa } ou mais em pacientes fora do treino. A concordância pode ser menor noutra clínica.
card-descriptor-unmeasured = { $descriptor }: descritor não mostrado. Os dados de treino não têm rótulos suficientes para medir um kappa.
card-complex-mass = Uma lesão que ele sinaliza como possível nódulo complexo cístico e sólido nunca é classificada como “provavelmente benigno”. Ele pode não detectar um nódulo desses.
card-complex-mass-at-chance = Uma lesão que ele sinaliza como possível nódulo complexo cístico e sólido nunca é classificada como “provavelmente benigno”. Nos testes, este alerta não foi claramente melhor do que o acaso. Procure pessoalmente componentes císticos e sólidos em cada lesão.
card-complex-mass-unmeasured = Não consegue sinalizar um nódulo complexo cístico e sólido: os dados de treino não têm casos suficientes.

## Decisions

decision-suspicious = Suspeito
decision-uncertain = Incerto
decision-likely-benign = Provavelmente benigno
decision-no-lesion-found = Nenhuma lesão encontrada

## The short answer. A headline, a risk, one notice, an action and advice-work-up have under 40 words in all.

answer-risk = Risco estimado de câncer: { $percent }%
answer-unread = Imagens não lidas: { $unread } de { $count }.
answer-disagreement = As imagens são discordantes.
next-step-at-chance = Não tome decisões com base neste resultado. Leia a imagem pessoalmente.
sign-raised-call = Um sinal de alerta elevou o grau de suspeita deste resultado.

## Actions of the referral rule. $deadline is referral-today or referral-within.

referral-biopsy = Encaminhe para biópsia { $deadline }.
referral-specialist = Encaminhe a um especialista em mama { $deadline }.
referral-follow-up = Repita o exame de imagem daqui a { $period }.
referral-review = O câncer não está excluído. Reveja todo o exame { $deadline }.
referral-pathologist = Peça que um patologista leia toda a lâmina { $deadline }.
referral-today = hoje
referral-within = em até { $period }
referral-period-days =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }
referral-period-weeks =
    { $count ->
        [one] { $count } semana
       *[other] { $count } semanas
    }
referral-period-months =
    { $count ->
        [one] { $count } mês
       *[other] { $count } meses
    }

## Errors in a clinic's referral rule. $situation is a call, or referral-warning-sign.

referral-warning-sign = Sinal de alerta
referral-parse-failed = Isto não é uma regra de encaminhamento: { $cause }
referral-needs-referral = “{ $situation }” exige encaminhamento a um especialista ou para biópsia.
referral-needs-follow-up = “{ $situation }” exige pelo menos um exame de imagem de seguimento.
referral-days = “{ $situation }” exige um número de dias de { $min } a { $max }, e tem { $days }.

## Advice beside a result

advice-lesions = lesões
advice-fields = campos
advice-patches = recortes
advice-cases = casos
advice-of-100 = Em cada 100 { $unit } fora do treino com este resultado, havia câncer em { $count } (intervalo de 95%: { $low } a { $high }).
advice-no-predictive-value = Este resultado combina vários fotogramas ou blocos. A Agatha não tem nenhuma medida da frequência com que um resultado assim está certo.
advice-no-predictive-value-when-raised = A Agatha não tem nenhuma medida da frequência com que um resultado está certo depois de elevado pela idade ou por um sinal de alerta.
advice-no-predictive-value-for-photograph = Este modelo não foi medido em fotografias. Os números abaixo são de imagens exportadas.
advice-at-chance = Este modelo não foi melhor do que o acaso em pacientes fora do treino, por isso a sua probabilidade não significa nada.
advice-training-prevalence = Isto pressupõe { $percent }% de { $unit } com câncer, como nos dados de treino.
advice-user-prevalence = Isto pressupõe { $percent }% de { $unit } com câncer, conforme o valor que definiu.
advice-invalid-prevalence = A proporção de casos de câncer é uma percentagem maior que 0 e menor que 100.
advice-work-up = Nódulo palpável ou preocupação clínica exige investigação, independentemente do resultado.
advice-interval = { $value } ({ $low } a { $high })
advice-rates = { $cancers } em cada 100 cânceres e { $benign } em cada 100 achados benignos
advice-reliability = Em { $patients } pacientes fora do treino, classificou como suspeitos { $rates }. { $source_note }
advice-photograph-reliability = Em fotografias de { $patients } pacientes fora do treino ({ $source }), sem caixa, classificou como suspeitos { $rates }.
advice-worst-source = Na pior fonte fora do seu treino, foram { $rates }.
advice-single-source = Estes números vêm de uma só fonte, por isso espere um desempenho pior noutro hospital.

## Model cards

card-purpose = Para { $purpose }.
card-not-a-device = A Agatha é uma segunda opinião e uma ferramenta de ensino, não um dispositivo médico aprovado.
card-research-only = Apenas para pesquisa não comercial.
card-data = Dados
card-metrics = Números
card-limits = Limitações
card-value = Valor (intervalo de 95%)
card-images = { $images } imagens de { $patients } pacientes
card-rows = { $rows } linhas de { $patients } pacientes
card-trained = Treinado com { $size }. Pacientes com câncer: { $cancers }.
card-trained-on-classes = Treinado com { $size }.
card-classes = As suas classes são: { $labels }.
card-method = Os números são obtidos treinando de novo toda a receita sem as pacientes testadas: cinco partições por paciente, com a semente { $seed }. Os intervalos levam em conta várias imagens de uma mesma paciente.
card-recalibrated = Depois, as suas probabilidades e limiares foram redefinidos numa clínica. Os números dessa clínica são obtidos fazendo isso sem as pacientes testadas.
card-method-by-source = Os números são obtidos treinando de novo toda a receita sem a fonte testada, com a semente { $seed }. Os intervalos levam em conta várias imagens de uma mesma paciente.
card-external = Os números de uma fonte externa são os deste modelo final.
card-external-source = Fonte externa { $source } ({ $size })
card-at-clinic = Na clínica ({ $size })
card-by-patient = Pacientes fora do treino
card-by-source = Fonte { $source }, fora do treino
card-photographs = Fotografias, { $source } ({ $size })
card-boxed = { $tested }, com caixa
card-unboxed = { $tested }, sem caixa
card-without-patient = Imagens sem identificador de paciente: { $count }. Se duas forem da mesma paciente, os números são otimistas.
card-rows-without-patient = Linhas sem identificador de paciente: { $count }. Se duas forem da mesma paciente, os números são otimistas.
card-no-call = Não foi indicado a este modelo quais classes são câncer, por isso ele não dá resultado diagnóstico nem exclui nada.
card-likely-benign-boxed-only = Só diz “provavelmente benigno” de uma lesão que tenha sido marcada com uma caixa.
card-likely-benign-unboxed-only = Só diz “provavelmente benigno” de uma lesão que ele próprio tenha encontrado.
card-threshold-removed = As partições reservadas não sustentam um limiar de “provavelmente benigno”, que deve deixar fora desse resultado 95% dos cânceres de 60 ou mais pacientes fora do treino, e de cada fonte fora do treino. Estes números são sem esse limiar.
card-never-likely-benign = Este modelo nunca diz “provavelmente benigno”: os seus dados não sustentam esse resultado.
card-age-effect = A idade, quando indicada, ajusta a probabilidade e pode elevar o grau de suspeita do resultado. Esse efeito foi estimado em pacientes de { $youngest } a { $oldest } anos, e qualquer outra idade conta como a mais próxima dessas duas. Os números são só da imagem, salvo se mencionarem a idade.
card-under-40 = Para uma paciente que se sabe ter menos de 40 anos, diz “provavelmente benigno” com um limiar mais alto. Esse limiar não é válido em coleções de cânceres de aparência benigna. Os seus números aplicam-no a pacientes de todas as idades.
card-metadata-parse-failed = Isto não é uma descrição para a ficha de um modelo: { $cause }

## Metric names

metric-estimate = { $value } ({ $low } a { $high })
metric-classes-auc = Cada classe ordenada acima das outras (AUC média)
metric-accuracy = A classe mais provável estava certa
metric-auc = Cânceres ordenados acima dos achados benignos (AUC)
metric-auc-without-age = AUC em pacientes de idade conhecida, só com a imagem
metric-auc-with-age = AUC em pacientes de idade conhecida, com a idade
metric-cancers-suspicious = Cânceres classificados como suspeitos
metric-cancers-missed = Cânceres classificados como provavelmente benignos ou não encontrados
metric-benign-suspicious = Achados benignos classificados como suspeitos
metric-benign-likely-benign = Achados benignos classificados como provavelmente benignos
metric-cancers-missed-under-40 = No limiar para menos de 40 anos: cânceres classificados como provavelmente benignos ou não encontrados
metric-benign-likely-benign-under-40 = No limiar para menos de 40 anos: achados benignos classificados como provavelmente benignos
metric-normal-no-lesion-found = Imagens normais sem lesão encontrada
metric-normal-suspicious = Imagens normais classificadas como suspeitas
metric-calibration-error = Erro de calibração
metric-dice = Sobreposição com o contorno desenhado (Dice)
metric-proposed = Nódulos incluídos nas regiões propostas
metric-refused = Imagens recusadas
metric-rows-refused = Linhas recusadas

## Model files

model-bad-signature = Isto não é um arquivo de modelo da Agatha.
model-damaged = Este arquivo de modelo está danificado ou incompleto.
model-newer-format = Este arquivo de modelo está no formato { $format }, e esta versão da Agatha lê até o formato { $known }. Atualize a Agatha.
model-other-encoder = Este modelo foi treinado com um codificador que esta versão da Agatha não tem.

## Filter names

filter-grey = Em escala de cinza
filter-polarity = Sobre fundo escuro
filter-levels = Contraste ampliado
filter-stain = Coloração normalizada
filter-sigmoid = Contraste sigmoide
filter-despeckle = Speckle reduzido
filter-median = Filtro de mediana
filter-mean-median = Filtro de média e mediana
filter-wiener = Filtro de Wiener
filter-diffusion = Difusão anisotrópica
filter-clahe = Contraste local (CLAHE)
filter-swvd = Colunas comuns removidas (SWVD)

## Lessons

lesson-scores-parse-failed = Não é possível ler as pontuações da lição ({ $cause }).

## Captions of intermediate images

intermediate-image = A imagem
intermediate-global-view = Visão geral
intermediate-crop = Enquadramento { $number }
intermediate-view = Enquadramento { $number }, vista { $view }
intermediate-small-patches = Recortes pequenos que passaram na seleção
intermediate-large-patches = Recortes grandes
intermediate-patch = O primeiro recorte
intermediate-k-means = Níveis de cinza, por k-médias
intermediate-c-means = Pertinência à lesão, por c-médias difusas
intermediate-level-set = Contorno por conjuntos de nível
intermediate-activation = Onde a rede responde
intermediate-se-activation = Onde a rede com portas responde

## Recipe validation

recipe-one-view = este extrator usa uma só vista, por isso cada elemento de looks deve ter tiles = 0 e turns = 1
recipe-backbone = extractor.backbone deve ser resnet18, resnet50, inception-v4 ou squeezenet
recipe-tracer-with-extractor = { "[" }tracer] lê os tokens do codificador comum para looks.0, por isso não pode ser combinado com [extractor] nem com a otimização de looks
recipe-fine-tuning-backbone = extractor.fine_tuning exige que extractor.backbone seja resnet18, resnet50 ou squeezenet
recipe-normal-boxes = normal_boxes exige region = "box", sem finder, tracer nem network
recipe-look-choices = tuning.space."{ $name }" deve ser uma escolha e pode dar no máximo { $max } looks no total, pois cada candidato é codificado antes da otimização
recipe-unknown = { $name } não é uma receita integrada ({ $known }) nem um arquivo.
recipe-parse-failed = Isto não é uma receita: { $cause }
recipe-out-of-range = { $name } deve estar em { $low }..={ $high }; valor recebido: { $value }
recipe-blocks = { $name } deve conter um ou mais de { $known }; valor recebido: { $value }
recipe-size = { $name } deve ser múltiplo do tamanho de recorte { $patch }; valor recebido: { $size }
recipe-network-size = network.size deve ser múltiplo de { $multiple }; valor recebido: { $size }
recipe-even-window = o tamanho da janela de um filtro deve ser ímpar; valor recebido: { $side }
recipe-untunable = tuning.space não pode otimizar "{ $name }": as chaves otimizáveis são { $known }
recipe-table = uma receita com task = "table" não pode definir region, looks, overview_vote, extractor, finder nem tracer
recipe-needs-finder = region = "lesion" precisa de um [finder] ou de um [network]
recipe-network-in-page = Uma receita com [network] demora demais para ser treinada na página. Use o comando agatha ou remova [network].
recipe-network-conflict = { "[" }network] não pode ser combinado com [tracer] nem com [extractor]
recipe-no-lesions = { "[" }finder] e [tracer] precisam de region = "lesion" ou "box"

## Evaluation errors

evaluation-one-source = Uma divisão por fonte precisa de dois ou mais conjuntos de dados.
evaluation-needs-box = Esta receita não dá pontuação sem uma caixa. A sua avaliação com caixas indica com que frequência as suas propostas acertam.
evaluation-no-boxes = Este modelo lê uma lesão marcada com caixa, e nenhuma destas imagens tem caixa nem máscara.
evaluation-all-seen = O modelo foi treinado com todas estas imagens ({ $count }), por isso elas não servem para testá-lo. Em vez disso, avalie a sua receita.

## Recalibration

recalibration-method = Os números recalibrados vêm de cinco partições por paciente, cada uma com limiares definidos sem ela. A recalibração mantém a ordem dos casos, por isso a AUC só difere porque as partições diferem.
recalibration-fewer = Recalibrado, o modelo classifica como suspeitos menos dos seus casos de câncer: { $after }%, quando antes eram { $before }%.
recalibration-too-few = A recalibração precisa de { $min } pacientes com achado benigno e { $min } com câncer, e estes dados têm { $benign } e { $cancer }.
recalibration-boxes-borrowed = Os dados da clínica não tinham caixas. Por isso, uma lesão com caixa usa a calibração e os números das lesões que o modelo encontrou lá.
recalibration-no-cancer = Este modelo não dá resultados diagnósticos, por isso não tem limiares a redefinir.
recalibration-needs-model = Só um modelo pode ser recalibrado. Indique um arquivo de modelo ou acrescente --shipped.

## External validation

validation-photographs-unsupported = Só um modelo de ultrassonografia que detecta lesões pode ser medido em fotografias.
validation-not-original = Este modelo já foi validado ou recalibrado. Indique o modelo gerado por train, com todos os conjuntos de dados externos de uma vez.
validation-hard-cases = É uma coleção de casos difíceis, por isso não baixou o limiar para pacientes com menos de 40 anos.
validation-tightened = Em { $tested }, { $percent }% dos cânceres não foram detectados com o limiar de “provavelmente benigno” do treino, por isso ele foi reduzido com essa fonte. Os números desse resultado nessa fonte vêm de cinco partições por paciente e não são um teste numa fonte fora do treino.

## Class probabilities

classes-probability = { $label } { $percent }%
classes-most-probable = Classes mais prováveis: { $classes }.

## Text output of the command line

summary-all = Tudo
summary-heading = { $name }: { $size }, com intervalos de 95%
summary-source-mean = Média de { $count } fontes, com intervalos de 95%
summary-some-sources = { $line }, número de fontes: { $count }
summary-by-class = Cada classe contra as outras, contando a classe mais provável
summary-untuned = O mesmo, sem otimização
summary-recalibrated = Recalibrado
summary-average = média
summary-confusion-row = { $label }, classificado como
summary-excluded-training-samples = Excluídas, porque o modelo foi treinado com elas: { $count }.
summary-by-image = Estas partições dividem por imagem, por isso há pacientes em comum e os números são otimistas.
summary-finding = { $file }: { $call } ({ $task }, probabilidade de malignidade { $percent }%)
summary-track = Lesão nos fotogramas { $first } a { $last }: { $call }, mais visível no fotograma { $frame }.
summary-lesion = Lesão em { $bounds }: { $call }. { $measures }
summary-case = O caso: { $call }. Imagens suspeitas entre as lidas: { $suspicious } de { $read }. Não lidas: { $unread }.
summary-no-call = sem resultado diagnóstico
summary-several-patients = --case e --lesion precisam das imagens de uma só paciente, e o manifesto ou as etiquetas DICOM indicam { $count }. Forneça as imagens de cada paciente em separado.

## Input paths

input-missing = Esse arquivo ou pasta não existe.
input-unreadable = Não é possível abrir isto ({ $cause }).
input-empty-directory = Esta pasta não contém arquivos.

## CSV parsing

csv-not-utf8 = Isto não é uma tabela em texto UTF-8. Guarde-a como "CSV UTF-8".
csv-open-quote = A linha { $line } abre aspas que nunca se fecham. Feche-as ou remova-as.
csv-duplicate-column = A linha { $line } tem duas colunas chamadas "{ $column }". Renomeie ou remova uma.
csv-extra-cells = A linha { $line } tem mais células do que o cabeçalho ({ $columns }) e termina em "{ $value }". Dê nome a todas as colunas e ponha entre aspas os valores que contenham o separador.
csv-ambiguous-number = Linha { $line }: "{ $value }" em "{ $column }" pode indicar milhares ou um decimal. Escreva-o sem separador de milhares e com um número de casas decimais diferente de três.
csv-not-a-number = Linha { $line }: "{ $value }" em "{ $column }" não é um número. Escreva-o como 1250 ou 12.5.
csv-rounded-id = Linha { $line }: uma planilha arredondou o identificador da paciente para "{ $value }", por isso não é possível distinguir as pacientes. Exporte de novo os identificadores a partir do original, com a coluna formatada como texto.
csv-no-rows = Há um cabeçalho, mas nenhuma linha.
csv-no-label = A linha { $line } não tem rótulo.
csv-no-patient = A linha { $line } não tem paciente, embora outras tenham. Preencha-a, para que nenhuma paciente seja usada tanto no treino como no teste.

## Tables of numbers

table-row = linha { $line }
table-no-label = Nenhuma coluna se chama "label", "class", "diagnosis" ou "target". Uma tabela de números precisa de uma, e um manifesto precisa de uma e também de uma coluna chamada "file".
table-no-numbers = Nenhuma coluna contém números com que aprender, e nenhuma se chama "file".
table-no-column = A tabela não tem uma coluna de números chamada "{ $column }".
table-duplicate-column = A tabela tem duas colunas chamadas "{ $column }". Renomeie ou remova uma.
table-missing-value = A linha { $line } não tem valor em "{ $column }". Preencha-o, ou remova a linha ou a coluna.
table-unused-columns = Estas colunas não são usadas no treino, pois contêm texto, identificadores ou outros rótulos: { $columns }.
table-too-large = Uma tabela pode ter até { $rows } linhas e { $columns } colunas, e esta tem mais.

## Manifests

manifest-no-column = O manifesto não tem uma coluna chamada "{ $column }". O cabeçalho deve ser como file,label,patient,x,y,width,height.
manifest-no-file = A linha { $line } não indica nenhum arquivo.
manifest-bad-box = Linha { $line }: "{ $value }" não é uma caixa. Indique x, y e largura e altura maiores que 0, ou deixe os quatro vazios.
manifest-bad-corners = Linha { $line }: "{ $value }" não é uma caixa. Indique o canto superior esquerdo e depois o inferior direito, ou deixe os quatro valores vazios.
manifest-tiny-box = Linha { $line }: a caixa "{ $value }" mede um pixel ou menos. Se forem frações da imagem, podem ser medidas a partir do canto da caixa ou do seu centro, por isso converta-as em pixels: x e y do canto superior esquerdo, largura e altura.
manifest-bad-frame = Linha { $line }: "{ $value }" em "frame" não é um número de fotograma. Indique um número inteiro, contado a partir de 1.
manifest-bad-age = Linha { $line }: { $cause } Deixe a célula vazia se a idade for desconhecida.
manifest-unread-annotation = A coluna "{ $column }" parece marcar lesões de uma forma que não pode ser lida. Indique caixas em pixels como x,y,width,height ou xmin,ymin,xmax,ymax, ou máscaras em "mask". Para treinar com imagens inteiras, remova a coluna.

## Dataset directories

directory-of-masks = A pasta "{ $directory }" parece conter máscaras, que não são uma classe nem uma paciente. Acrescente um manifest.csv com as colunas file,label,patient,mask, ou ponha cada máscara ao lado da sua imagem, como a_mask.png ao lado de a.png.
directory-no-classes = Esta pasta não tem um manifest.csv nem imagens numa pasta para cada classe. Rótulos em arquivos COCO, YOLO ou Excel não podem ser lidos, por isso ponha-os num manifest.csv.
directory-unmatched-mask = "{ $file }" tem nome de máscara, mas nenhuma imagem ao lado tem o nome correspondente.
directory-skipped-files = Arquivos ignorados, por serem documentos ou não estarem numa pasta de classe: { $count }.
directory-not-mias = Nenhuma linha tem a forma do mini-MIAS, "mdb001 G CIRC B 535 425 197".

## Tuning settings

tuning-unknown-tuner = Esse otimizador não existe ({ $cause }).
tuning-invalid-range = tuning.space."{ $name }" precisa de um intervalo com low <= high (e low > 0 para log), ou de pelo menos uma opção
tuning-unknown-path = tuning.space indica "{ $name }", mas a receita não tem essa chave

## File access

file-error = { $file }: { $cause }
file-write-failed = Não é possível gravar este arquivo ({ $cause }).
file-is-input = Este arquivo é uma das entradas do comando e seria substituído. Escolha outro nome para a saída.
file-cache-write-failed = Algumas características não são guardadas em cache, e a execução continua. { $cause }
file-stdout-failed = Não é possível gravar a saída ({ $cause }).

## agatha serve

serve-no-site = Este não é o site da Agatha. Indique a pasta que contém index.html e service-worker.js.
serve-failed = Não é possível servir na porta { $port } ({ $cause }). Se a Agatha já estiver em execução, use essa instância. Caso contrário, escolha outra porta com --port.
serve-ready = A Agatha está em http://localhost:{ $port }/ apenas para este computador. Pressione Ctrl+C para parar.

## Dataset construction

dataset-unusable =
    Linhas que não podem ser usadas: { $count }. Corrija-as ou remova-as:
    { $first }
dataset-unusable-above = Linhas que não podem ser usadas: { $count }. Corrija-as ou remova-as. As primeiras estão listadas acima.
dataset-needs-frame = Este arquivo tem { $count } fotogramas, e o conjunto de dados não indica a qual se refere o rótulo. Indique-o na coluna "frame" de um manifesto, contado a partir de 1, ou exporte esse fotograma como imagem.
dataset-mask-as-image = Isto parece uma máscara ou uma imagem vazia, e não um exame. Remova o arquivo, indique-o na coluna "mask" de um manifesto ou dê-lhe um nome como a_mask.png ao lado de a.png.
dataset-unknown-label = O rótulo é "{ $label }", e este modelo conhece { $known }. Mude o rótulo ou indique quais rótulos são câncer.
dataset-no-such-label = "{ $label }" foi indicado como câncer, mas os rótulos lidos são: { $known }.
dataset-many-classes = Há { $count } rótulos, a começar por { $first }, e o limite é { $max }. Cada pasta do conjunto de dados deve ser uma classe, e não uma paciente. Para qualquer outra organização, acrescente um manifest.csv.
dataset-mixed = Não é possível treinar com imagens e tabelas de números em conjunto.
dataset-needs-table = Isto é para uma tabela de números, e estas são imagens.
dataset-needs-images = Este modelo é para imagens, e isto é uma tabela de números.
dataset-excluded-by-user = Este item foi excluído por sua escolha.
dataset-mask-size = A sua máscara não tem o mesmo tamanho.

## Training errors

fit-diverged = O classificador divergiu com estes dados. Diminua classifier.rate ou aumente classifier.ridge.
fit-one-class = O treino precisa de duas ou mais classes.
fit-no-boxes = Esta receita lê lesões, e nenhuma imagem "{ $label }" tem caixa nem máscara. Acrescente-as ou treine com imagens inteiras.
fit-too-few = Não há pacientes suficientes para treinar e testar: { $patients } com o rótulo "{ $label }", quando são necessárias { $min }. Verifique a grafia, acrescente pacientes ou exclua o rótulo.

## Progress stages

progress-downloading = Baixando { $name }
progress-opening = Abrindo imagens
progress-encoding = Codificando imagens
progress-running = Treinando e testando

## Dataset audit

audit-any-task = As imagens parecem do tipo "{ $task }". Se não forem, indique a tarefa delas na receita e remova any_task.
audit-unlabelled = Sem rótulo: { $count }. O autocodificador aprende a reconstruí-las, exceto quando a respectiva paciente está em teste.
audit-unlabelled-unused = Sem rótulo e não usadas: { $count }. Só o classificador "dhdae" aprende com elas.
audit-duplicates = Grupos de cópias, cada um mantido do mesmo lado de cada divisão: { $count }
audit-conflicts = Grupos que dão rótulos diferentes a uma mesma lesão, excluídos até serem corrigidos: { $count }
audit-shared-ids = Identificadores de paciente presentes em mais de um conjunto de dados: { $count }. Cada um conta como uma paciente diferente em cada conjunto, embora as partições por paciente os mantenham juntos. Se forem as mesmas pessoas, liste-as num só conjunto.
audit-excluded = Imagens recusadas pelas suas etiquetas DICOM e não usadas no treino: { $count }, a começar por { $file }. { $reason }
audit-outlier = { $source }, { $row }: { $value } em "{ $column }" está muito longe dos outros valores dessa coluna. Verifique-o. No treino, conta como o valor habitual mais próximo.
audit-more-outliers = Outras células muito longe dos valores da sua coluna: { $count }.
audit-columns = Aprende com estas colunas ({ $count } no total): { $first }.
audit-unspecified-classes = Não se sabe quais destes rótulos são câncer, por isso um modelo dá uma probabilidade a cada classe e nenhum resultado diagnóstico. Indique quais são, para obter um.

## Experiment reports

report-by-image = Imagens novas de pacientes já vistas
report-by-source = Fontes fora do treino
report-user-data = Os seus dados
report-fold = Partição { $number }
report-final-fit = Modelo final
report-selected-count = seleção de { $count }
report-tuned-settings = Parâmetros otimizados do modelo final: { $settings }.
report-tuning-gain = Sem otimização, a AUC é { $before }; com otimização, é { $after }. A diferença, { $gain }, { $significance }.
report-gain-significant = é um ganho acima do ruído
report-loss-significant = é uma perda acima do ruído, por isso use a receita sem otimização
report-gain-insignificant = está dentro do ruído

## Experiment warnings

warning-chance = Estes resultados não são melhores do que o acaso.
warning-missed = { $percent }% dos cânceres foram classificados como provavelmente benignos ou não foram encontrados, o que excede os 5% permitidos.
warning-too-few = Os dados são insuficientes para confiar nestes números: o número de pacientes de "{ $label }" é { $patients }, e cada classe deveria ter { $recommended }.
warning-refused = { $percent }% destes dados seriam recusados por não se parecerem com os de treino. Verifique se a receita ou o modelo é para este tipo de dados.
warning-conflicting = Cópias com rótulos contraditórios, que não são usadas no treino nem no teste: { $count }.
warning-excluded = Imagens excluídas pelas suas etiquetas DICOM, que contam como recusadas e não têm pontuação: { $count }.
warning-unboxed = Lesões sem caixa, que não entram em nenhum número: { $count }.
warning-unusable = Linhas que não puderam ser usadas ou que foram excluídas por sua escolha, que não entram em nenhum número: { $count }.
