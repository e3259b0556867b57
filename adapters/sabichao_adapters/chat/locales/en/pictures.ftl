## A question's picture.

picture-not-shown = 🖼️ This question has a picture, which I can't show here.
picture-refused = 🖼️ This question has a picture, but I couldn't send it. If the group blocks photos, an admin can allow them.
web-picture = The question's picture
web-picture-larger = Enlarge the question's picture
say-pictures-deck-full = 🖼️ A deck may have { $most } pictures, of { $limit } MB in all, and this one would have more. Put the other questions in a new deck.
say-pictures-no-room = 🖼️ The pictures of all your decks may come to { $limit } MB, and they would be more. Delete a deck with pictures and try again.
