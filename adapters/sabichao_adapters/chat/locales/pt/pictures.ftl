## A question's picture.

picture-not-shown = 🖼️ Esta pergunta tem uma imagem, que não consigo mostrar aqui.
picture-refused = 🖼️ Esta pergunta tem uma imagem, mas não consegui mandar. Se o grupo bloqueia fotos, um admin pode liberar.
web-picture = Imagem da pergunta
web-picture-larger = Ampliar a imagem da pergunta
say-pictures-deck-full = 🖼️ Um baralho pode ter até { $most } imagens, somando { $limit } MB, e este passaria disso. Ponha as outras perguntas num baralho novo.
say-pictures-no-room = 🖼️ As imagens de todos os seus baralhos podem somar até { $limit } MB, e passariam disso. Apague um baralho com imagens e tente de novo.
