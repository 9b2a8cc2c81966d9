### The sentences that the shipped model files hold, in Spanish.
### This translation is model-written and has not been clinically reviewed.

shipped-ultrasound-data-1 = BUSI (busi): Al-Dhabyani et al., Data in Brief 28:104863, 2020, con los grupos de duplicados y las exclusiones de Pawłowska et al., Data in Brief 48:109247, 2023.
shipped-ultrasound-data-2 = BUS-UCLM (bus-uclm): Vallez et al., Scientific Data 12:242, 2025.
shipped-ultrasound-data-3 = BrEaST (breast-usg): Pawłowska et al., Scientific Data 11:148, 2024. Las edades y los descriptores proceden solo de este conjunto.
shipped-ultrasound-data-4 = Solo para pruebas y para el umbral de «probablemente benigno», bus-uc: Iqbal and Sharif, Engineering Applications of Artificial Intelligence 127:107292, 2024, de ultrasoundcases.info.
shipped-ultrasound-terms = BUS-UCLM y BrEaST son CC BY 4.0. BUSI es CC0 según un sitio espejo. Los derechos de bus-uc no están claros, por lo que no se entrenó ningún peso con él. La red partió de EfficientNet-B0 de timm, que es Apache-2.0.
shipped-ultrasound-limit-1 = Aprendió de tres hospitales y rinde peor en unos que en otros. Espere las cifras de la peor fuente.
shipped-ultrasound-limit-2 = Estas decisiones se tomaron a la vista de busi, bus-uclm y breast-usg, cuyas cifras son por tanto algo optimistas: el recorte y las características del codificador, la función de pérdida y las épocas de la red, su peso en la puntuación, cómo se combina su contorno y la confianza que requiere «probablemente benigno». Con bus-uc solo se fijó el umbral predeterminado de ese resultado.
shipped-ultrasound-limit-3 = Cada hospital no visto se evaluó con umbrales fijados solo con los otros dos. Los de este modelo proceden de los tres y de bus-uc, por lo que dice «probablemente benigno» y «ninguna lesión detectada» con frecuencias distintas de aquellas.
shipped-ultrasound-limit-4 = Clasifica muchos de los cánceres de bus-uc solo como inciertos. Es una colección docente, con abundantes cánceres circunscritos y parcialmente quísticos, sin registro de patología.
shipped-ultrasound-limit-5 = No siempre distingue una ecografía en modo B de otro órgano, o de la axila, de una de mama. Rechaza el Doppler solo cuando se ve el color o el archivo lo indica.
shipped-ultrasound-limit-6 = Delinea algo en la mayoría de las imágenes sin lesión, por lo que no sirve para el tamizaje.
shipped-ultrasound-limit-7 = Los calibradores grabados en la imagen se asocian con el diagnóstico en busi y bus-uclm. El entrenamiento agrega calibradores falsos, lo que puede no eliminar su influencia.
shipped-ultrasound-limit-8 = El contorno es aproximado y, dentro de un recuadro, depende de este. Mida con la regla antes de registrar un tamaño.
shipped-ultrasound-limit-9 = En bus-uc, con recuadro, se pasó por alto el 14% de los cánceres con el umbral de «probablemente benigno» del entrenamiento, por lo que este se redujo con esa fuente. Las cifras de ese resultado allí proceden de cinco particiones por paciente y no son una prueba en una fuente no vista. Es una colección de casos difíciles, por lo que no redujo el umbral para pacientes menores de 40 años.
shipped-ultrasound-limit-10 = En bus-uc, sin recuadro, se pasó por alto el 7% de los cánceres con el umbral de «probablemente benigno» del entrenamiento, por lo que este se redujo con esa fuente. Las cifras de ese resultado allí proceden de cinco particiones por paciente y no son una prueba en una fuente no vista. Es una colección de casos difíciles, por lo que no redujo el umbral para pacientes menores de 40 años.

shipped-mammography-data-1 = CBIS-DDSM, las masas de su división oficial de entrenamiento: Lee et al., Scientific Data 4:170177, 2017.
shipped-mammography-data-2 = Solo para pruebas, mini-MIAS: Suckling et al., 1994.
shipped-mammography-terms = CBIS-DDSM es CC BY 3.0. mini-MIAS es solo para investigación, y nada del modelo se ajustó con él.
shipped-mammography-limit-1 = Solo ha visto masas: ninguna calcificación y ninguna mama normal. No sirve para el tamizaje mamográfico.
shipped-mammography-limit-2 = Aprendió de película digitalizada, reducida a 480 por 800 píxeles. No se ha probado con mamografías digitales y no ve detalles más finos que esa resolución.
shipped-mammography-limit-3 = Con películas de otro centro distinguió claramente peor los cánceres de las masas benignas. Espere las cifras de la fuente externa.
shipped-mammography-limit-4 = Use la mamografía completa. Una proyección focalizada o un corte de tomosíntesis se rechaza cuando sus etiquetas DICOM lo indican. Sin ellas puede leerse mal, al igual que un recorte.

shipped-histology-data-1 = BreakHis, 617 de sus 7909 imágenes: Spanhol et al., IEEE Transactions on Biomedical Engineering 63(7), 2016.
shipped-histology-terms = Las fuentes se contradicen, por lo que se considera solo para investigación no comercial.
shipped-histology-limit-1 = Aprendió de un solo laboratorio y de solo 14 pacientes con un tumor benigno, dos de las cuales aportan cerca de la mitad de los campos benignos.
shipped-histology-limit-2 = No ha visto tejido normal, atipia ni carcinoma in situ.
shipped-histology-limit-3 = Siete de cada diez de sus campos son a 100x, y hay muy pocos a 40x, 200x o 400x para probarlos por separado.
shipped-histology-limit-4 = Su error de calibración supera 0.05, porque tan pocas pacientes con tumor benigno no permiten fijar una probabilidad. Confíe más en el orden de sus puntuaciones que en su magnitud. Estas suponen que la mitad de los campos son cáncer.
shipped-histology-limit-5 = No distingue un corte con H&E de otro órgano de uno de mama.
shipped-histology-limit-6 = Hay muy pocos datos para confiar en estas cifras: "benign" tiene 14 pacientes, y cada clase debería tener 30.

shipped-idc-data-1 = Parches de carcinoma ductal invasor: Cruz-Roa et al., Proceedings of SPIE 9041, 2014; Janowczyk and Madabhushi, Journal of Pathology Informatics, 2016.
shipped-idc-terms = CC0 según un sitio espejo.
shipped-idc-limit-1 = Todas las láminas eran de pacientes con cáncer. Distingue el carcinoma ductal invasor del resto del tejido de esas láminas, y no ha visto ningún tumor benigno.
shipped-idc-limit-2 = No puede ver la escala. Una imagen a mayor aumento recibe una puntuación que no significa nada.
shipped-idc-limit-3 = Sus cifras son para parches individuales. El resultado de una imagen más grande combina sus teselas y solo se ha medido en mapas simulados.
