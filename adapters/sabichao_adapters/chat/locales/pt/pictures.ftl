## A question's picture.

picture-not-shown = 🖼️ Esta pergunta tem uma imagem, que não consigo mostrar aqui.
picture-refused = 🖼️ Esta pergunta tem uma imagem, mas não consegui mandar. Se o grupo bloqueia fotos, um admin pode liberar.
web-picture = Imagem da pergunta
web-picture-larger = Ampliar a imagem da pergunta
say-pictures-deck-full = 🖼️ Um baralho pode ter até { $most } imagens, somando { $limit } MB, e este passaria disso. Ponha as outras perguntas num baralho novo.
say-pictures-no-room = 🖼️ As imagens de todos os seus baralhos podem somar até { $limit } MB, e passariam disso. Apague um baralho com imagens e tente de novo.

## Photos coming in.

photo-needs-question =
    📷 Recebi a imagem! Para virar pergunta, escreva agora a pergunta e a resposta, assim:
    <i>Que bicho é este? | Onça</i>
    Na próxima, pode pôr isso na legenda. Se é foto de uma prova, não consigo ler: mande o arquivo ou cole o texto.
photo-needs-answer =
    📷 Recebi a imagem, mas falta a resposta. Escreva a pergunta de novo, com ela, assim:
    <i>Que bicho é este? | Onça</i>
photo-left-out = 📷 São mais perguntas que fotos, então deixei as fotos de fora. Para usar uma, mande-a com a pergunta na legenda.
photo-failed = ⚠️ Não consegui usar essa foto.
pictures-count = 🖼️ Com imagem: { $count }.
say-photo-too-big = 📷 Essa imagem tem mais de { $limit } MB. Mande como foto, e não como arquivo.
say-photos-too-many = 📷 São mais de { $most } fotos de uma vez. Mande cada uma com a sua pergunta na legenda.
