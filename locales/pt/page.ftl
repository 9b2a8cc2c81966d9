### The app shell, the Read view, exports and storage, in Portuguese.
### This translation is model-written and has not been clinically reviewed.

## App shell

locale = pt
app-name = Agatha
app-purpose = Uma segunda opinião sobre imagens da mama
app-disclaimer = Uma segunda opinião e uma ferramenta de ensino, não um dispositivo médico aprovado.
app-translation-notice = Esta tradução foi escrita por um modelo de linguagem e não passou por revisão clínica.
app-noscript = A Agatha precisa de JavaScript, porque lê as imagens neste computador.
app-close = Fechar
app-navigation = Partes da Agatha
app-custom-model = As novas imagens são lidas com o seu próprio modelo, { $version }.
app-use-shipped-models = Usar os modelos da Agatha
app-custom-model-lost = Este computador foi configurado para usar o seu próprio modelo, mas a cópia guardada está ausente ou danificada. As novas imagens ficam à espera até que adicione o arquivo do modelo no Lab ou escolha os modelos da Agatha.
app-custom-model-unstored = Este navegador não conseguiu guardar o modelo. Escolha-o de novo depois de fechar ou recarregar a página.

## Numbers and units

list-separator = { ", " }
number-percent = { $value }%
number-near-zero = menos de 1%
number-near-hundred = mais de 99%
number-mm = { $value } mm
number-pixels = { $value } pixels

## Welcome screen

welcome-title = Solte aqui imagens da mama
welcome-scope = Para ultrassonografia mamária em modo B, nódulos numa mamografia e cortes de tecido mamário em H&E.
welcome-choose = Escolher imagens
welcome-formats = DICOM, PNG, JPEG, TIFF, BMP, WebP ou PGM; clipes, capturas e fotografias de um monitor; pastas, arquivos zip e casos guardados. Também pode colar.
welcome-privacy = As imagens são lidas neste computador. Nunca são enviadas para a internet e desaparecem ao fechar a página.
welcome-pick-images = Adicionar imagens
welcome-pick-directory = Pasta
welcome-take-photograph = Câmera
welcome-default-task = Ler as novas imagens como

## Sample images

sample-title = Ou experimente um exemplo
sample-name-benign-ultrasound = Ultrassonografia de um nódulo benigno
sample-name-malignant-ultrasound = Ultrassonografia de um câncer
sample-name-malignant-mammogram = Mamografia com um câncer
sample-training-note = Os modelos foram treinados com estas imagens, por isso elas mostram como a Agatha funciona, não com que frequência acerta.
sample-credit = Ultrassonografia: BUS-UCLM, Vallez et al., Scientific Data 12:242, 2025, CC BY 4.0. Mamografia: CBIS-DDSM, Lee et al., Scientific Data 4:170177, 2017, CC BY 3.0, em tamanho reduzido. Todas guardadas de novo como JPEG.

## Start-up and downloads

engine-download = Download dos modelos
engine-downloading = Carregando os modelos: { $done } de { $total } MB. São baixados uma única vez.
engine-starting = Iniciando…
engine-failed = A Agatha não conseguiu iniciar. Feche outros programas e recarregue, ou use um navegador mais recente.
engine-crashed = O leitor parou nesta imagem, por isso ela não tem resultado. As outras imagens não são afetadas.
engine-backend-cpu = Em execução no processador (CPU)
engine-backend-webgpu = Em execução na placa gráfica (WebGPU)
engine-problem-offline = Não há conexão. O download continuará daqui quando ela voltar.
engine-problem-damaged = Um arquivo da cópia offline está danificado, por isso não é usado. Conecte-se à rede, e a Agatha vai baixá-lo de novo.
engine-problem-missing = Falta no site um arquivo de que a Agatha precisa. Avise a pessoa que administra o site.
engine-problem-updated = A Agatha foi atualizada durante o download. Recarregue a página para continuar.
engine-problem-outdated-cache = Este download exige a nova versão da Agatha. Guarde o seu trabalho, feche todas as abas da Agatha e abra-a de novo.
engine-reload = Recarregar
engine-damaged-page = A cópia offline da Agatha está danificada ou incompleta. Conecte-se à rede e recarregue esta página.

## Offline status

offline-saving = Ainda não está pronta para uso offline
offline-ready = Pronta para uso offline
offline-updated = Pronta para uso offline. Feche todas as abas da Agatha para iniciar a nova versão
offline-unavailable = Não foi possível guardar uma cópia offline

## Erase everything

erase-action = Apagar tudo
erase-confirm = Apagar as imagens, as notas, as configurações e os projetos do Lab em todas as abas da Agatha, o registro de pacientes, os projetos guardados e a cópia offline? A Agatha precisará de conexão para abrir de novo.
erase-reload = Baixar a Agatha de novo
erase-retry = Tentar de novo
erase-state-erasing-title = Apagando…
erase-state-erasing-detail = Mantenha esta página aberta.
erase-state-delayed-title = Ainda não foi tudo apagado
erase-state-delayed-detail = Mantenha esta página aberta e feche todas as outras abas da Agatha. Se nada mudar, apague os dados deste site nas configurações do navegador.
erase-state-failed-title = Podem restar alguns dados
erase-state-failed-detail = As imagens abertas foram fechadas, mas o navegador não deixou a Agatha apagar o seu armazenamento. Tente de novo, ou apague os dados deste site nas configurações do navegador.
erase-state-done-title = Tudo foi apagado
erase-state-done-detail = A Agatha já não guarda nada neste navegador. Os arquivos que guardou ou imprimiu continuam onde os deixou.
erase-state-done-but-registered-title = Tudo foi apagado
erase-state-done-but-registered-detail = O navegador removerá um pequeno arquivo do programa quando a conexão voltar. Ele não contém nenhum dado seu. Os arquivos que guardou ou imprimiu continuam onde os deixou.

## Tasks

task-automatic = Automático
task-ultrasound = Ultrassonografia mamária
task-mammography = Mamografia
task-histology = Campo histológico (H&E)
task-idc = Mapa de IDC (H&E, pequeno aumento)
task-table = Tabela de números

## Tasks, as short labels in the worklist

task-short-ultrasound = Ultrassom
task-short-mammography = Mamografia
task-short-histology = Histologia
task-short-idc = IDC
task-short-table = Tabela

## Viewer

viewer-title = Visualizador
viewer-image = Imagem { $number }
viewer-opening = Abrindo…
viewer-no-image = Não há imagem para mostrar.
viewer-toolbar-tools = Ferramenta
viewer-tool-box = Caixa
viewer-tool-area = Área
viewer-tool-pan = Mover
viewer-tool-ruler = Régua
viewer-tool-window = Janela
viewer-hint-box = Arraste uma caixa em volta da lesão ou clique em dois cantos. Teclado: as setas movem a caixa, Shift e as setas mudam o tamanho, Enter faz a leitura.
viewer-hint-area = Leve cada canto até um canto da imagem do exame, ou arraste em volta da parte a ler. Teclado: C seleciona um canto, as setas o movem, Enter lê a área.
viewer-hint-pan = Use a roda ou dois dedos para ampliar. Arraste para mover a imagem ou clique num ponto para centralizá-lo. Teclado: + e −, e as setas.
viewer-hint-ruler = Arraste para medir ou clique nas duas pontas. Teclado: as setas movem a régua, Shift e as setas movem a ponta, Esc remove a régua.
viewer-hint-window = Arraste na horizontal para a janela e na vertical para o nível, ou use as setas. Isto muda apenas a visualização, nunca o resultado.
viewer-hint-touch = Para desenhar uma caixa, toque em Caixa e arraste em volta da lesão. Use dois dedos para ampliar.
viewer-saved-case-hint = Esta é uma cópia guardada. Para desenhar uma nova caixa ou área, adicione a imagem original.
viewer-draft = Caixa em { $x }, { $y }, com { $width } de largura e { $height } de altura
viewer-toolbar-zoom = Visualização
viewer-zoom-in = Ampliar
viewer-zoom-out = Reduzir
viewer-reset = Redefinir
viewer-toolbar-overlays = Mostrar
viewer-invert = Inverter
viewer-contours = Contorno
viewer-saliency = Mapa de calor
viewer-window = Largura da janela
viewer-level = Nível
viewer-opacity = Opacidade do mapa
viewer-saliency-caption = As áreas mais claras elevaram mais a pontuação. Não indicam onde está o câncer.
viewer-no-saliency = Não há mapa de calor para este resultado.
viewer-tiles-caption = Os blocos mais claros têm maior probabilidade de conter carcinoma ductal invasivo.
viewer-frame = Fotograma
viewer-frame-position = { $frame } de { $frames }
viewer-diagnose-frame = Ler este fotograma
viewer-play = Reproduzir
viewer-pause = Pausar
viewer-tracks = Lesões neste clipe
viewer-track-frames = Fotogramas { $first } a { $last }
viewer-track-unread = Não lida
viewer-scale-label = Comprimento real da régua, em mm
viewer-scale-apply = Definir a escala
viewer-undo = Desfazer

## Help dialog

help-title = Ajuda
help-paragraph-usage = Adicione imagens, e a Agatha lê cada uma. Numa ultrassonografia, ela própria procura a lesão; numa mamografia, desenhe uma caixa em volta do nódulo.
help-paragraph-calls = Um resultado não é uma categoria BI-RADS, e “Nenhuma lesão encontrada” não significa que não haja câncer.
help-paragraph-out-of-distribution = A Agatha recusa imagens diferentes das do seu treino, mas nem sempre distingue a ultrassonografia de outro órgão da ultrassonografia da mama.
help-paragraph-cases = As imagens de uma paciente num mesmo estudo DICOM formam um exame. Para outras imagens, marque que são todas da mesma paciente, ou escolha “Mesma paciente da imagem anterior”. As vistas de uma lesão dão um único resultado.
help-paragraph-referral = A conduta vem de uma regra de encaminhamento, que a sua clínica pode alterar em Configurações. Um sinal de alerta ou a sua própria leitura pode torná-la mais urgente, nunca menos.
help-paragraph-lab = No Lab, pode verificar um modelo com as imagens rotuladas da sua clínica, ou treinar um modelo próprio.
help-paragraph-shared-computer = Num computador partilhado, escolha “Limpar a lista” ou feche a página ao sair.
help-shortcuts-title = Teclas, quando a imagem tem o foco
help-keys-tools = B, A, M, R, W
help-action-tools = Caixa, Área, Mover, Régua, Janela
help-keys-move = Setas
help-action-move = Mover a caixa, um canto da área, a imagem ou a régua, ou ajustar a janela e o nível
help-keys-resize = Shift + setas
help-action-resize = Mudar o tamanho da caixa ou da régua
help-keys-submit = Enter
help-action-submit = Ler a caixa ou a área
help-keys-corner = C
help-action-corner = Selecionar o canto seguinte da área
help-keys-undo = Ctrl + Z
help-action-undo = Desfazer a última alteração da caixa, da área ou da escala
help-keys-cancel = Esc
help-action-cancel = Abandonar a caixa que está sendo desenhada e remover a régua
help-keys-zoom = +, −, 0
help-action-zoom = Ampliar, reduzir, redefinir
help-keys-toggles = I, O, H
help-action-toggles = Inverter, contorno, mapa de calor
help-keys-navigate = N, P
help-action-navigate = Imagem seguinte, imagem anterior
help-licences = Licenças e créditos dos dados

## Backbone downloads

backbone-name-resnet18 = ResNet-18
backbone-name-resnet50 = ResNet-50
backbone-name-inception-v4 = Inception-v4
backbone-name-squeezenet = SqueezeNet
backbone-needed = Isto precisa de { $name }, um download de { $total } MB ao começar. Depois funciona offline.
backbone-cached = Isto usa { $name }, que já está neste computador.
backbone-downloading = Baixando { $name }: { $done } de { $total } MB

## Navigation

view-room = Ler
view-lab = Lab
view-learn = Aprender

## Download confirmation

download-question = O arquivo { $name } foi guardado? Verifique os seus downloads.
download-saved = Sim, foi guardado
download-not-saved = Não

## Passphrase and storage errors

storage-passphrase = Frase-senha
storage-repeat = Repita a frase-senha
storage-forgotten = Esqueci a frase-senha
storage-busy = Processando
storage-create-title = Defina uma frase-senha
storage-create-purpose = A Agatha criptografa com uma frase-senha o que for guardado. Todas as pessoas que guardam trabalho neste navegador usam a mesma.
storage-create-length =
    { $count ->
        [one] Use pelo menos { $count } caractere, por exemplo quatro palavras sem relação. Não deixe o navegador guardá-la.
       *[other] Use pelo menos { $count } caracteres, por exemplo quatro palavras sem relação. Não deixe o navegador guardá-la.
    }
storage-create-recovery = Ninguém pode recuperar uma frase-senha esquecida, nem o trabalho guardado com ela. Mantenha uma cópia num lugar seguro.
storage-create-submit = Definir a frase-senha
storage-unlock-title = Digite a frase-senha
storage-unlock-purpose = O trabalho guardado neste navegador está criptografado.
storage-unlock-submit = Continuar
storage-reset-title = Frase-senha esquecida
storage-reset-warning = Sem a frase-senha, ninguém pode abrir o trabalho criptografado. Pergunte primeiro aos seus colegas: talvez a saibam, e parte do trabalho pode ser deles.
storage-reset-effect = Pode apagar todo o trabalho criptografado deste navegador e depois definir uma nova frase-senha. Isto apaga o registro de pacientes e os projetos do Lab. Os arquivos que exportou não são afetados. Uma cópia de segurança do registro abre com a frase-senha dessa cópia.
storage-reset-submit = Apagar o trabalho criptografado
storage-reset-confirm = Apagar todo o trabalho criptografado deste navegador, incluindo o registro de pacientes? Isto não pode ser desfeito.
storage-too-short =
    { $count ->
        [one] Use pelo menos { $count } caractere.
       *[other] Use pelo menos { $count } caracteres.
    }
storage-mismatch = As duas frases-senha são diferentes.
storage-wrong-passphrase = Essa frase-senha está errada. Verifique o Caps Lock e o idioma do teclado, e tente de novo.
storage-locked = O trabalho guardado está bloqueado. Digite a frase-senha e tente de novo.
storage-insecure = Nada pode ser guardado a partir deste endereço, porque ele não usa HTTPS.
storage-full = Não há mais espaço neste computador. Libere espaço e tente de novo.
storage-failed = Não foi possível usar o armazenamento deste navegador. Verifique se o navegador permite que este site guarde dados.
storage-newer = O trabalho guardado está no formato { $version }, de uma versão mais recente da Agatha. Atualize a Agatha para abri-lo.
storage-damaged = O trabalho guardado está danificado e não pode ser aberto.
storage-damaged-file = A cópia guardada deste arquivo está danificada.

## Calls and statuses

call-suspicious = Suspeito
call-uncertain = Incerto
call-likely-benign = Provavelmente benigno
call-no-lesion-found = Nenhuma lesão encontrada
call-ok = Lida
call-needs-box = Precisa de uma caixa
call-refused = Risco não calculado
call-error = Não foi possível ler

## States of a worklist entry

entry-state-waiting = Em espera…
entry-state-reading = Lendo…
entry-state-cancelled = Não lida
entry-state-done = Lida

## Laterality

side-left = Mama esquerda
side-right = Mama direita
side-unstated = Lado não indicado

## Worklist

worklist-title = Lista de trabalho
worklist-sort-by-priority = Mais suspeitas primeiro
worklist-group-by-case = Agrupar em casos
worklist-one-patient = Todas as imagens em { $name } são da mesma paciente
worklist-progress = Concluído: { $done } de { $total }
worklist-cancel = Cancelar
worklist-resume = Retomar
worklist-study = Estudo DICOM da imagem { $number }
worklist-patient = Paciente da imagem { $number }
worklist-undo-removal = Restaurar a imagem { $number }
worklist-suspicious = em { $suspicious } de { $read } lidas
worklist-unread = Não lidas: { $unread } de { $total }
worklist-remove = Remover
worklist-clear = Limpar a lista
worklist-confirm-discard = Os seus achados e notas não foram guardados. Descartá-los?
worklist-skipped = Arquivos ocultos e de sistema ignorados: { $count }.
worklist-no-files = Não havia nenhum arquivo nesse item.
worklist-file-error = Não foi possível abrir este item. Pode ter sido movido, ou a unidade pode ter sido removida.

## Result panel

result-title = Resultado
result-after-download = Esta imagem será lida assim que os modelos forem carregados.
result-diagnose = Ler esta imagem
result-error = { $name }: { $cause }
result-one-frame = Isto vale apenas para o fotograma { $frame } de { $frames }.
result-previous = Imagem anterior
result-next = Imagem seguinte
result-confirm-outline = Confirmar o contorno
result-outline-confirmed = Contorno confirmado
result-box-unused = Este modelo lê a imagem inteira, por isso a sua caixa não influiu no resultado.
result-candidate = Ler a região { $number }
result-remove-box = Remover a minha caixa
result-remove-area = Remover a minha área
result-remove-scale = Remover a minha escala
result-scale-hint = Para obter tamanhos em mm, escolha Régua e toque em duas marcas de profundidade.
result-diagnose-loop = Ler todo o clipe
result-confirm-breast = Esta imagem mostra uma mama
result-withdraw-breast = Usar a parte do corpo indicada no arquivo
result-task = Ler esta imagem como
result-from-case-file = Este resultado é mostrado tal como foi guardado.
result-age-label = Idade da paciente
result-age-tagged = O arquivo indica a idade { $age }. Digite outra para substituí-la neste caso.
result-age-unused = Um resultado guardado não muda com a idade.
result-descriptors = Descritores sugeridos
result-descriptors-caption = Termos BI-RADS sugeridos, a verificar na imagem. Não são uma categoria BI-RADS.
result-prevalence-label = De 100 lesões como esta na sua clínica, quantas são câncer?
result-prevalence-hint = Ajusta o número “em cada 100”, nunca o resultado nem o risco estimado. Deixe em branco para usar a proporção dos dados de teste do modelo.
result-intermediates = O que o modelo viu
result-intermediates-caption = Cada etapa em ordem, desde a imagem até as imagens reduzidas de que vem o resultado.
result-custom-model = Leitura feita com o seu próprio modelo, { $version }, e não com um da Agatha.

## Model card

model-card-title = Qual é a confiabilidade deste modelo?
model-card-limits = Limitações
model-card-metrics = Números, de 0 a 1, com intervalos de 95%
model-card-estimate = { $value } ({ $low } a { $high })
model-card-data = Dados
model-card-research-only = Este modelo é apenas para pesquisa não comercial.

## File details

file-title = Detalhes do arquivo
file-format = Formato
file-encoding = Codificação
file-size = Tamanho
file-spacing = Espaçamento dos pixels
file-no-spacing = Não consta no arquivo
file-modality = Modalidade
file-examined = Parte examinada

## The clinician's opinion

opinion-label = A sua opinião
opinion-side = Lado
opinion-note = Nota
opinion-summary = A sua opinião: { $opinion }
opinion-value-none = Não registrada
opinion-value-normal = Normal
opinion-value-benign = Benigno
opinion-value-uncertain = Incerto
opinion-value-suspicious = Suspeito

## Masking in exports

privacy-margins = Ocultar mais
privacy-masking-hint = Tudo o que está fora do tecido é coberto de preto. Se houver um nome sobre o tecido, alargue uma margem para cobri-lo. Uma lesão que foi lida nunca é coberta.
privacy-edge-top = Superior
privacy-edge-bottom = Inferior
privacy-edge-left = Esquerda
privacy-edge-right = Direita
privacy-include-identifiers = Incluir os nomes dos arquivos e as etiquetas DICOM de identificação

## Sharing and printing

report-open = Partilhar…
report-model = Versão do modelo: { $version }
report-print-notice = Para imprimir, escolha Partilhar na Agatha e depois Imprimir. Assim, tudo o que rodeia o tecido, onde pode haver nomes, é coberto de preto.

## Case files

case-file-open = Guardar caso…
case-file-title = Guardar um arquivo de caso
case-file-description = Imagens neste caso: { $count }. O arquivo contém as imagens, os resultados e as suas notas. Adicione-o à Agatha para abri-lo de novo.
case-file-submit = Guardar o arquivo de caso
case-file-saving = Guardando…
case-file-reading = Lendo as imagens restantes…
case-file-not-saved = O caso não foi guardado. { $cause }
case-file-preview = Verifique cada imagem
case-file-image-position = { $number } de { $total }
case-file-image = Imagem guardada { $number }
case-file-unread = Esta imagem não foi lida.
case-file-newer = Este arquivo de caso está no formato { $version }, de uma versão mais recente da Agatha. Atualize a Agatha para abri-lo.
case-file-damaged = Este arquivo de caso está danificado.

## CSV export

csv-open = Guardar tabela…
csv-title = Guardar a lista de trabalho como tabela
csv-description = A tabela tem uma linha por imagem, com o resultado, a sua opinião e a sua nota. Não contém imagens.
csv-save = Guardar CSV
