# Opens a list of choices: at most 20 characters.
whatsapp-open-list = Escolher
whatsapp-choose = Escolha aqui 👇
whatsapp-type-letter = 👉 Responda com a letra.
whatsapp-type-number = 👉 Responda com o número:
whatsapp-type-either = 👉 Responda com o número ou a letra:
