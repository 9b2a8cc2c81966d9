### The referral, and installing Agatha as an app, in Portuguese.
### This translation is model-written and has not been clinically reviewed.

## The referral dialog

letter-dialog-title = Partilhar um encaminhamento
letter-share = Partilhar
letter-save = Guardar PDF
letter-copy = Copiar texto
letter-print = Imprimir
letter-language = Idioma do encaminhamento
letter-edit-findings = A sua categoria e os seus descritores
letter-edit-clinic = Dados da sua clínica
letter-edit-privacy = Ocultar ou incluir nomes
letter-clinic-hint = Este navegador memoriza estes dados. Não digite aqui dados de uma paciente.
letter-check-images = Verifique que nenhum nome está visível nas imagens.
letter-preparing = Preparando o encaminhamento…
letter-share-again = O PDF está pronto. Escolha Partilhar de novo.
letter-share-failed = O PDF não foi partilhado. Escolha Guardar PDF e envie esse arquivo.
letter-pdf-failed = Não foi possível criar o PDF. Pode imprimir o encaminhamento ou copiar o texto.
letter-copied = O texto foi copiado. Não inclui imagens.
letter-copy-failed = O navegador não copiou o texto. Selecione-o na pré-visualização e copie-o.

## The referral: the clinic and the patient

letter-title = Encaminhamento após exame de imagem da mama
letter-clinic-name = Clínica
letter-clinic-contact = Telefone ou endereço
letter-clinic-clinician = Profissional
letter-clinic-destination = Encaminhada para
letter-age = Idade em anos
letter-identity = Etiquetas DICOM
letter-unfinished = A Agatha não tinha terminado a leitura quando este encaminhamento foi criado. Imagens sem resultado: { $count }.
letter-importing = Ainda estavam sendo adicionadas imagens quando este encaminhamento foi criado. Podem faltar algumas.

## The referral: the clinician's findings

letter-findings = Achados do profissional
letter-size = Maior diâmetro
letter-size-clinician = { $size } mm, medido pelo profissional
letter-size-confirmed = { $size } mm, a partir do contorno da Agatha, confirmado pelo profissional
letter-size-unconfirmed = { $size } mm, a partir do contorno da Agatha, não confirmado pelo profissional
letter-size-box = { $size } mm, a partir de uma caixa em volta da lesão
letter-descriptors = Descritores BI-RADS
letter-category = Categoria BI-RADS
letter-opinion = Opinião
letter-note = Nota
letter-labelled = { $label }: { $value }
letter-qualified = { $label } ({ $detail })

## The referral: the action

letter-action = Conduta
letter-default-rule = Esta conduta vem da regra de encaminhamento padrão da Agatha.
letter-clinic-rule = Esta conduta vem da regra de encaminhamento da própria clínica.

## The referral: the images

letter-enlarged = Imagem { $number }, ampliada
letter-no-scale = escala desconhecida
letter-agatha-marks = A Agatha desenhou os contornos amarelos.
letter-clinician-box = O profissional desenhou a caixa azul.
letter-picture-failed = Não foi possível mostrar esta imagem.
letter-omitted-images = Imagens que não são mostradas aqui: { $count }.

## The referral: Agatha's second opinion

letter-second-opinion = Segunda opinião da Agatha
letter-no-call = A Agatha não deu um resultado diagnóstico. O câncer não está excluído.
letter-unread = Imagens não lidas: { $unread } de { $count }.
letter-region = Região { $number }
letter-saved-result = Este resultado vem de um caso guardado. A imagem não foi lida de novo.

## The referral: the end of the page

letter-signature = Assinatura do profissional
letter-page = Página { $number } de { $total }

## Installing

install-action = Instalar a Agatha
install-ios-hint = Para instalar a Agatha, toque no botão Compartilhar (Partilhar) do navegador e depois em “Adicionar à Tela de Início” (“Adicionar ao ecrã principal”).
install-share-lost = Os arquivos partilhados não chegaram. Partilhe-os de novo ou escolha “Adicionar imagens”.
install-erased-detail = O navegador mantém um pequeno arquivo do programa, que impede que as imagens partilhadas com a Agatha sejam enviadas para a internet. Ele não contém nenhum dado seu. Os arquivos que guardou ou imprimiu continuam onde os deixou.
