# Opens a list of choices: at most 20 characters.
whatsapp-open-list = Choose
whatsapp-choose = Choose here 👇
whatsapp-type-letter = 👉 Reply with the letter.
whatsapp-type-number = 👉 Reply with the number:
whatsapp-type-either = 👉 Reply with the number or letter:
