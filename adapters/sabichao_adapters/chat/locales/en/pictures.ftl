## A question's picture.

picture-not-shown = 🖼️ This question has a picture, which I can't show here.
picture-refused = 🖼️ This question has a picture, but I couldn't send it. If the group blocks photos, an admin can allow them.
web-picture = The question's picture
web-picture-larger = Enlarge the question's picture
say-pictures-deck-full = 🖼️ A deck may have { $most } pictures, of { $limit } MB in all, and this one would have more. Put the other questions in a new deck.
say-pictures-no-room = 🖼️ The pictures of all your decks may come to { $limit } MB, and they would be more. Delete a deck with pictures and try again.

## Photos coming in.

photo-needs-question =
    📷 Got the picture! To make it a question, now write the question and its answer, like this:
    <i>What animal is this? | Jaguar</i>
    Next time you can put that in the caption. If it is a photo of an exam, I can't read it: send the file or paste its text.
photo-needs-answer =
    📷 Got the picture, but the answer is missing. Write the question again with it, like this:
    <i>What animal is this? | Jaguar</i>
photo-left-out = 📷 There are more questions than photos, so I left the photos out. To use one, send it with its question in the caption.
photo-failed = ⚠️ I couldn't use that photo.
pictures-count = 🖼️ With a picture: { $count }.
say-photo-too-big = 📷 That picture is over { $limit } MB. Send it as a photo, not as a file.
say-photos-too-many = 📷 That is more than { $most } photos at once. Send each with its own question in the caption.
