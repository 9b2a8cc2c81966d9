### The register: the examinations that a clinic stores on this device, in Portuguese.
### This translation is model-written and has not been clinically reviewed.

## The view

view-register = Registro
register-title = Registro
register-purpose = O registro guarda os exames neste dispositivo, criptografados. Mostra os seguimentos pendentes e as imagens anteriores de uma paciente.
register-empty = Nenhum exame está guardado. Para guardar um, leia as imagens dele e escolha Guardar.
register-start-advice = Este dispositivo não tem registro. Crie um para guardar exames ou restaurar uma cópia de segurança.
register-create = Criar um registro
register-locked = O registro está bloqueado
register-unlock = Desbloquear
register-lock = Bloquear
register-idle-notice = O registro é bloqueado após { $minutes } min sem uso.
register-search = Pesquisar por referência, data ou nota
register-none-found = Nenhum encontrado.
register-show-more = Mostrar mais
register-list-title = { $title } ({ $count })
register-follow-ups = Seguimentos
register-overdue = Em atraso
register-upcoming = Próximos
register-examinations = Exames
register-newest-first = Mais recentes primeiro
register-matches = Resultados da pesquisa
register-no-reference = Sem referência
register-no-date = Sem data

## Saving

register-state-unsaved = Guardar
register-state-saving = Guardando…
register-state-saved = Guardado
register-reference-missing = Foi guardado sem referência da paciente. Para encontrar esta paciente depois, digite uma referência e guarde de novo. Ou use este número e anote-o na ficha clínica da paciente.
register-reference-use = Usar { $reference }
register-confirm-fewer-images = Algumas imagens guardadas já não estão neste exame. Eliminá-las do registro?
register-image-failed = O exame não foi guardado, porque não foi possível abrir uma imagem. { $cause }
register-regrouped = O exame não foi guardado, porque as imagens mudaram. Guarde-o de novo.
register-conflict = Este exame foi alterado em outra aba ou por uma cópia de segurança. O registro tem agora as duas versões. Elimine a que não for necessária.
register-saved-on-lock = O registro está bloqueado. As suas alterações foram guardadas.
register-left-open = O registro está bloqueado. Um exame continua aberto, porque as alterações não estão guardadas.

## A stored examination

register-examination = Exame
register-open = Abrir as imagens
register-start-follow-up = Adicionar um novo exame
register-other-patient = Os arquivos indicam outra paciente. Verifique a referência da paciente.
register-delete = Eliminar
register-confirm-delete = Eliminar este exame, com as imagens, os desfechos e os seguimentos? Isto não pode ser desfeito.
register-followed = Examinada de novo: { $date }.
register-done = O seguimento foi feito
register-done-on = O seguimento foi feito ({ $date })
register-outcome = Desfecho
register-outcome-date = Data do desfecho
register-outcome-benign = Biópsia: benigna
register-outcome-malignant = Biópsia: maligna
register-outcome-high-risk = Biópsia: atipia ou alto risco
register-outcome-inconclusive = Biópsia: inconclusiva
register-outcome-stable = Sem biópsia: alta após seguimento

## Sizes. $size is a length such as "12 mm".

register-size-missing = Sem tamanho em mm
register-size-clinician = { $size }, medido
register-size-confirmed = { $size }, contorno confirmado
register-size-unconfirmed = { $size }, contorno não confirmado
register-size-box = { $size }, a partir de uma caixa

## Comparison

register-compare-title = Comparar com um exame anterior
register-compare-unlock = Desbloquear o registro para comparar
register-compare-needs-side = Esta referência tem exames anteriores. Indique o lado para compará-los.
register-compare-other-side = Esta referência tem exames anteriores, mas nenhum está registrado para este lado.
register-compare-with = Lesão do exame anterior
register-compare-earlier = Exame anterior
register-compare-current = Este exame
register-compare-enlarge = Ampliar
register-compare-outcome = Desfecho anterior: { $outcome }
register-compare-limits = Um câncer pode manter o tamanho ou parecer menor. A resposta acima não usa esta comparação. As duas imagens podem ter escalas diferentes.
register-change-larger = Aumento de { $size } ({ $percent }).
register-change-smaller = Redução de { $size } ({ $percent }).
register-change-none = Os dois tamanhos registrados são iguais.
register-change-unknown = A variação de tamanho é desconhecida, porque falta uma medida.
register-caution-unconfirmed = Um tamanho não está confirmado, por isso a variação pode estar errada. Faça a sua própria medição da lesão.
register-caution-other-task = As imagens são de tipos diferentes, por isso os tamanhos podem não ser comparáveis.
register-link = É a mesma lesão, examinada de novo
register-link-closes = Ao guardar, o seguimento anterior é encerrado.
register-link-referral = O encaminhamento anterior continua aberto até que registre o desfecho.

## Outcomes for the Lab

register-lab-title = Verificar com os meus dados
register-lab-empty = Registre aqui os resultados das biópsias. Depois poderá medir o desempenho da Agatha na sua clínica.
register-lab-bias = A verificação usa apenas lesões com biópsia benigna ou maligna. Não pode contar um câncer não detectado que não teve biópsia, por isso a Agatha pode parecer melhor do que é.
register-lab-open = Verificar no Lab: { $task } ({ $count })
register-lab-close-first = Há um projeto aberto no Lab. Feche-o primeiro.
register-lab-no-images = Estas lesões não têm imagens guardadas.

## Backups

register-backup-heading = Cópia de segurança
register-backup-advice = O registro está apenas neste navegador. Perde-se se o dispositivo for perdido ou se os dados do navegador forem apagados. Mantenha uma cópia de segurança em outro lugar.
register-backup-open = Fazer uma cópia de segurança…
register-backup-title = Fazer uma cópia de segurança
register-backup-purpose = Escolha uma frase-senha para este arquivo. Ninguém pode abri-lo sem ela.
register-backup-passphrase = Frase-senha da cópia de segurança
register-backup-submit = Guardar a cópia de segurança
register-backup-made = A cópia de segurança está pronta. Exames incluídos: { $count }. Verifique se está nos seus downloads e copie-a para outro lugar.
register-backup-incomplete = Exames danificados que não estão nela: { $count }.
register-backup-other-file = Este arquivo não é uma cópia de segurança do registro. Nada foi alterado.
register-backup-newer = Esta cópia de segurança está no formato { $version }, de uma versão mais recente da Agatha. Atualize a Agatha para abri-la. Nada foi alterado.
register-backup-damaged = Esta cópia de segurança está incompleta ou danificada. Nada foi alterado.
register-backup-unreadable = Não foi possível ler o arquivo da cópia de segurança. Verifique se o dispositivo tem espaço livre e tente de novo.
register-backup-wrong-passphrase = Essa frase-senha não abre esta cópia de segurança. Nada foi alterado.
register-restore-open = Restaurar uma cópia de segurança…
register-restore-title = Restaurar uma cópia de segurança
register-restore-purpose = Os exames da cópia são adicionados a este registro. Se ambos tiverem o mesmo exame, fica a versão mais recente.
register-restore-submit = Restaurar
register-restore-done = A cópia de segurança foi restaurada. Exames incluídos: { $count }.
