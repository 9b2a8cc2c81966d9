### The sentences that the shipped model files hold, in Portuguese.
### This translation is model-written and has not been clinically reviewed.

shipped-ultrasound-data-1 = BUSI (busi): Al-Dhabyani et al., Data in Brief 28:104863, 2020, com os grupos de duplicados e as exclusões de Pawłowska et al., Data in Brief 48:109247, 2023.
shipped-ultrasound-data-2 = BUS-UCLM (bus-uclm): Vallez et al., Scientific Data 12:242, 2025.
shipped-ultrasound-data-3 = BrEaST (breast-usg): Pawłowska et al., Scientific Data 11:148, 2024. As idades e os descritores vêm apenas deste conjunto.
shipped-ultrasound-data-4 = Apenas para testes e para o limiar de “provavelmente benigno”, bus-uc: Iqbal and Sharif, Engineering Applications of Artificial Intelligence 127:107292, 2024, de ultrasoundcases.info.
shipped-ultrasound-terms = BUS-UCLM e BrEaST são CC BY 4.0. BUSI é CC0 segundo um site espelho. Os direitos de bus-uc não são claros, por isso nenhum peso foi treinado com ele. A rede partiu da EfficientNet-B0 do timm, que é Apache-2.0.
shipped-ultrasound-limit-1 = Aprendeu com três hospitais e tem pior desempenho nuns do que noutros. Espere os números da pior fonte.
shipped-ultrasound-limit-2 = Estas escolhas foram feitas à vista de busi, bus-uclm e breast-usg, cujos números são, portanto, um pouco otimistas: o recorte e as características do codificador, a função de perda e as épocas da rede, o seu peso na pontuação, a forma como o seu contorno é combinado e a confiança que “provavelmente benigno” exige. Com bus-uc, só foi definido o limiar padrão desse resultado.
shipped-ultrasound-limit-3 = Cada hospital fora do treino foi testado com limiares definidos apenas com os outros dois. Os deste modelo vêm dos três e de bus-uc, por isso ele diz “provavelmente benigno” e “nenhuma lesão encontrada” com frequências diferentes daquelas.
shipped-ultrasound-limit-4 = Classifica muitos dos cânceres de bus-uc apenas como incertos. É uma coleção didática, rica em cânceres circunscritos e parcialmente císticos, sem registro anatomopatológico.
shipped-ultrasound-limit-5 = Nem sempre distingue uma ultrassonografia em modo B de outro órgão, ou da axila, de uma da mama. Só recusa o Doppler quando a cor aparece ou o arquivo o indica.
shipped-ultrasound-limit-6 = Delimita algo na maioria das imagens sem lesão, por isso não serve para rastreio.
shipped-ultrasound-limit-7 = Os marcadores de medida gravados na imagem estão associados ao diagnóstico em busi e bus-uclm. O treino acrescenta marcadores falsos, o que pode não eliminar a sua influência.
shipped-ultrasound-limit-8 = O contorno é grosseiro e, dentro de uma caixa, depende da caixa. Meça com a régua antes de anotar um tamanho.
shipped-ultrasound-limit-9 = Em bus-uc, com caixa, 14% dos cânceres não foram detectados com o limiar de “provavelmente benigno” do treino, por isso ele foi reduzido com essa fonte. Os números desse resultado nessa fonte vêm de cinco partições por paciente e não são um teste numa fonte fora do treino. É uma coleção de casos difíceis, por isso não baixou o limiar para pacientes com menos de 40 anos.
shipped-ultrasound-limit-10 = Em bus-uc, sem caixa, 7% dos cânceres não foram detectados com o limiar de “provavelmente benigno” do treino, por isso ele foi reduzido com essa fonte. Os números desse resultado nessa fonte vêm de cinco partições por paciente e não são um teste numa fonte fora do treino. É uma coleção de casos difíceis, por isso não baixou o limiar para pacientes com menos de 40 anos.

shipped-mammography-data-1 = CBIS-DDSM, os nódulos da sua divisão oficial de treino: Lee et al., Scientific Data 4:170177, 2017.
shipped-mammography-data-2 = Apenas para testes, mini-MIAS: Suckling et al., 1994.
shipped-mammography-terms = CBIS-DDSM é CC BY 3.0. mini-MIAS é apenas para pesquisa, e nada no modelo foi ajustado com ele.
shipped-mammography-limit-1 = Só viu nódulos: nenhuma calcificação e nenhuma mama normal. Não serve para rastreio mamográfico.
shipped-mammography-limit-2 = Aprendeu com filme digitalizado, reduzido a 480 por 800 pixels. Não foi testado em mamografias digitais e não vê detalhes mais finos do que essa resolução.
shipped-mammography-limit-3 = Em filmes de outro centro, distinguiu claramente pior os cânceres dos nódulos benignos. Espere os números da fonte externa.
shipped-mammography-limit-4 = Use a mamografia inteira. Uma incidência localizada ou um corte de tomossíntese é recusado quando as suas etiquetas DICOM o indicam. Sem elas, pode ser mal lido, tal como uma imagem recortada.

shipped-histology-data-1 = BreakHis, 617 das suas 7909 imagens: Spanhol et al., IEEE Transactions on Biomedical Engineering 63(7), 2016.
shipped-histology-terms = As fontes são contraditórias, por isso é tratado como apenas para pesquisa não comercial.
shipped-histology-limit-1 = Aprendeu com um só laboratório e apenas 14 pacientes com tumor benigno, duas das quais fornecem cerca de metade dos campos benignos.
shipped-histology-limit-2 = Não viu tecido normal, atipia nem carcinoma in situ.
shipped-histology-limit-3 = Sete em cada dez dos seus campos são a 100x, e não há campos suficientes a 40x, 200x ou 400x para testá-los em separado.
shipped-histology-limit-4 = O seu erro de calibração é superior a 0,05, porque tão poucas pacientes com tumor benigno não permitem fixar uma probabilidade. Confie mais na ordem das suas pontuações do que no seu valor. Elas pressupõem que metade dos campos é câncer.
shipped-histology-limit-5 = Não distingue um corte em H&E de outro órgão de um da mama.
shipped-histology-limit-6 = Os dados são insuficientes para confiar nestes números: "benign" tem 14 pacientes, e cada classe deveria ter 30.

shipped-idc-data-1 = Recortes de carcinoma ductal invasivo: Cruz-Roa et al., Proceedings of SPIE 9041, 2014; Janowczyk and Madabhushi, Journal of Pathology Informatics, 2016.
shipped-idc-terms = CC0 segundo um site espelho.
shipped-idc-limit-1 = Todas as lâminas eram de pacientes com câncer. Distingue o carcinoma ductal invasivo dos outros tecidos dessas lâminas, e não viu nenhum tumor benigno.
shipped-idc-limit-2 = Não consegue ver a escala. Uma imagem em maior aumento recebe uma pontuação que não significa nada.
shipped-idc-limit-3 = Os seus números são para recortes isolados. O resultado de uma imagem maior combina os seus blocos e só foi medido em mapas simulados.
