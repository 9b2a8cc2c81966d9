### The sentences that the shipped model files hold, in French.
### This translation is model-written and has not been clinically reviewed.

shipped-ultrasound-data-1 = BUSI (busi) : Al-Dhabyani et al., Data in Brief 28:104863, 2020, avec les groupes de doublons et les exclusions de Pawłowska et al., Data in Brief 48:109247, 2023.
shipped-ultrasound-data-2 = BUS-UCLM (bus-uclm) : Vallez et al., Scientific Data 12:242, 2025.
shipped-ultrasound-data-3 = BrEaST (breast-usg) : Pawłowska et al., Scientific Data 11:148, 2024. Les âges et les descripteurs viennent de ce seul jeu.
shipped-ultrasound-data-4 = Uniquement pour les tests et pour le seuil « probablement bénin », bus-uc : Iqbal and Sharif, Engineering Applications of Artificial Intelligence 127:107292, 2024, issu de ultrasoundcases.info.
shipped-ultrasound-terms = BUS-UCLM et BrEaST sont sous CC BY 4.0. BUSI est sous CC0 d’après un site miroir. Les droits sur bus-uc ne sont pas clairs : aucun poids n’a donc été entraîné dessus. Le réseau est parti de l’EfficientNet-B0 de timm, sous Apache-2.0.
shipped-ultrasound-limit-1 = Il a appris sur trois hôpitaux, et fait moins bien dans certains que dans d’autres. Attendez-vous aux chiffres de la pire source.
shipped-ultrasound-limit-2 = Ces choix ont été faits au vu de busi, bus-uclm et breast-usg, dont les chiffres sont donc un peu optimistes : le recadrage et les caractéristiques de l’encodeur, la fonction de perte et les époques du réseau, son poids dans le score, la façon dont son contour est combiné, et la confiance qu’exige « probablement bénin ». Sur bus-uc, seul le seuil par défaut de ce résultat a été fixé.
shipped-ultrasound-limit-3 = Chaque hôpital hors entraînement a été testé à des seuils fixés sur les deux autres seulement. Ceux de ce modèle viennent des trois et de bus-uc : il dit donc « probablement bénin » et « aucune lésion détectée » à d’autres fréquences que celles-là.
shipped-ultrasound-limit-4 = Il classe seulement « incertain » beaucoup des cancers de bus-uc. C’est une collection pédagogique, riche en cancers circonscrits et partiellement kystiques, sans compte rendu anatomopathologique.
shipped-ultrasound-limit-5 = Il ne distingue pas toujours une échographie en mode B d’un autre organe, ou de l’aisselle, de celle du sein. Il ne refuse le Doppler que si la couleur est visible ou si le fichier l’indique.
shipped-ultrasound-limit-6 = Il délimite quelque chose sur la plupart des images sans lésion : il ne peut donc pas servir au dépistage.
shipped-ultrasound-limit-7 = Les curseurs de mesure incrustés dans l’image sont liés au diagnostic dans busi et bus-uclm. L’entraînement en ajoute de faux, ce qui peut ne pas supprimer leur influence.
shipped-ultrasound-limit-8 = Le contour est grossier et, dans un cadre, il dépend du cadre. Mesurez avec la règle avant de noter une taille.
shipped-ultrasound-limit-9 = Sur bus-uc, avec cadre, 14 % des cancers ont été manqués au seuil « probablement bénin » issu de l’entraînement, qui a donc été abaissé sur cette source. Les chiffres de ce résultat y viennent de cinq plis par patiente, et ne sont pas un test sur une source hors entraînement. C’est une collection de cas difficiles : elle n’a donc pas abaissé le seuil des patientes de moins de 40 ans.
shipped-ultrasound-limit-10 = Sur bus-uc, sans cadre, 7 % des cancers ont été manqués au seuil « probablement bénin » issu de l’entraînement, qui a donc été abaissé sur cette source. Les chiffres de ce résultat y viennent de cinq plis par patiente, et ne sont pas un test sur une source hors entraînement. C’est une collection de cas difficiles : elle n’a donc pas abaissé le seuil des patientes de moins de 40 ans.

shipped-mammography-data-1 = CBIS-DDSM, les masses de sa partie officielle d’entraînement : Lee et al., Scientific Data 4:170177, 2017.
shipped-mammography-data-2 = Uniquement pour les tests, mini-MIAS : Suckling et al., 1994.
shipped-mammography-terms = CBIS-DDSM est sous CC BY 3.0. mini-MIAS est réservé à la recherche, et rien dans le modèle n’a été ajusté dessus.
shipped-mammography-limit-1 = Il n’a vu que des masses : ni calcifications, ni seins normaux. Il ne peut pas servir au dépistage sur une mammographie.
shipped-mammography-limit-2 = Il a appris sur des films numérisés, réduits à 480 sur 800 pixels. Il n’a pas été testé sur des mammographies numériques, et ne voit aucun détail plus fin que cette résolution.
shipped-mammography-limit-3 = Sur des films d’un autre centre, il a nettement moins bien distingué les cancers des masses bénignes. Attendez-vous aux chiffres de la source externe.
shipped-mammography-limit-4 = Donnez-lui la mammographie entière. Un cliché localisé ou une coupe de tomosynthèse est refusé si ses balises DICOM l’indiquent. Sans elles, il peut être mal lu, tout comme une image recadrée.

shipped-histology-data-1 = BreakHis, 617 de ses 7 909 images : Spanhol et al., IEEE Transactions on Biomedical Engineering 63(7), 2016.
shipped-histology-terms = Les sources se contredisent : il est donc considéré comme réservé à la recherche non commerciale.
shipped-histology-limit-1 = Il a appris sur un seul laboratoire et seulement 14 patientes ayant une tumeur bénigne, dont deux fournissent environ la moitié des champs bénins.
shipped-histology-limit-2 = Il n’a vu ni tissu normal, ni atypie, ni carcinome in situ.
shipped-histology-limit-3 = Sept de ses champs sur dix sont à 100x, et trop peu sont à 40x, 200x ou 400x pour les tester séparément.
shipped-histology-limit-4 = Son erreur de calibration dépasse 0,05, car si peu de patientes à tumeur bénigne ne permettent pas de fixer une probabilité. Fiez-vous à l’ordre de ses scores plus qu’à leur valeur. Ils supposent que la moitié des champs sont des cancers.
shipped-histology-limit-5 = Il ne distingue pas une coupe H&E d’un autre organe de celle du sein.
shipped-histology-limit-6 = Les données sont trop peu nombreuses pour se fier à ces chiffres : "benign" compte 14 patientes, et chaque classe devrait en compter 30.

shipped-idc-data-1 = Patchs de carcinome canalaire infiltrant : Cruz-Roa et al., Proceedings of SPIE 9041, 2014 ; Janowczyk and Madabhushi, Journal of Pathology Informatics, 2016.
shipped-idc-terms = CC0 d’après un site miroir.
shipped-idc-limit-1 = Chaque lame venait d’une patiente atteinte d’un cancer. Il distingue le carcinome canalaire infiltrant des autres tissus d’une telle lame, et n’a vu aucune tumeur bénigne.
shipped-idc-limit-2 = Il ne voit pas l’échelle. Une image à plus fort grossissement reçoit un score qui n’a aucun sens.
shipped-idc-limit-3 = Ses chiffres concernent des patchs isolés. Le résultat d’une image plus grande combine ses tuiles, et n’a été mesuré que sur des cartes simulées.
