### Looking after a deck: its questions one by one, and copies for colleagues.

decks-button-questions = 📝 View and fix
decks-button-search = 🔎 Search
decks-button-earlier = ⬅️ Previous
decks-button-later = ➡️ Next
decks-button-all = ↩️ All
decks-button-to-list = ↩️ Questions
decks-button-fields = ➕ Other fields
decks-button-drop = 🗑 Delete question
decks-button-share = 🔗 Give a copy
decks-button-unshare = 🚫 Withdraw link
decks-button-take = 📥 Take the copy

questions-line = <b>{ $number }.</b> { $text } → <i>{ $answer }</i>
questions-page = Page { $page } of { $pages }.
questions-tap = Pick one to see, fix or delete it.
questions-search = 🔎 What shall I look for in <b>{ $name }</b>? Send a word or more, or a question's number.
questions-found = { $count ->
    [0] 🔎 I found nothing with “{ $typed }”.
   *[other] 🔎 I found { $count } with “{ $typed }”.
}
questions-found-many = I show only the first { $most }: try more words.
questions-title = 🗂 <b>{ $name }</b> · question { $number } of { $size }
questions-has-picture = 🖼 With a picture
questions-field = <b>{ $field }:</b> { $text }
questions-field-question = Question
questions-field-answer = Answer
questions-field-wrong = Wrong options
questions-field-accept = Also accepted
questions-field-explanation = Explanation
questions-field-subject = Subject
questions-field-also_right = Also right
questions-field-key = Key passage
questions-field-bluffs = Bluffs
questions-field-seconds = Seconds
questions-field-difficulty = Difficulty

questions-ask-question = ✏️ Send the new text of question { $number }.
questions-ask-answer = ✏️ What is the right answer to question { $number }?
questions-ask-wrong = ✏️ Send the wrong options of question { $number }.
questions-ask-accept = ✏️ What other wordings count in question { $number }?
questions-ask-explanation = ✏️ Send the explanation of question { $number }. It is shown with the answer.
questions-ask-subject = ✏️ What is the subject of question { $number }?
questions-ask-also_right = ✏️ What other options of question { $number } are right too?
questions-ask-key = ✏️ Send the key passage of question { $number }: the truth in a few words, for the ballot.
questions-ask-bluffs = ✏️ Send the bluffs of question { $number }: lies that sound true.
questions-ask-seconds = ✏️ How many seconds for question { $number }? From 5 to 600.
questions-ask-difficulty = ✏️ Is question { $number } easy, medium or hard?
questions-ask-list = Send the whole list, one to a line.
questions-ask-swap = If it is one of the wrong options, I swap the two.
questions-ask-empty = To leave it empty, send just a dash: -
questions-where = 🤔 Is “{ $text }” for the game or for your deck?
questions-button-for-match = 🎲 For the game
questions-button-for-deck = 🗂 For the deck
questions-late = ⏳ It has been a while, so I left the deck alone. Still want to? Tap the button and send it again.
questions-changed = ⚠️ This question has changed since that message, so I left it alone. Now it reads:
questions-mended = ✅ Fixed! It counts from the next match on.
questions-same = It was like that already, so I changed nothing.
questions-before = <i>It used to be:</i>
questions-not-done = ⚠️ Nothing was changed.
questions-failed = Something went wrong on my side. Please try again.
questions-delete =
    🗑 Delete question { $number }? There is no undoing it.
    { $text }
questions-deleting = ⏳ Deleting…
questions-deleted = 🗑 I deleted question { $number }. <b>{ $name }</b> now has { $size }.

copies-link = 🔗 Whoever opens the link gets a copy of <b>{ $name }</b> ({ decks-count }):
copies-code = Or send me in private: /join { $code }
copies-warning = The copy has the answers: send it to colleagues, never to the class. Your results do not go with it.
copies-withdrawn = 🚫 The link no longer works. Whoever took a copy keeps it.
copies-offer = 🎁 { $owner } offers a copy of <b>{ $name }</b> ({ decks-count }). It will be yours to play and change.
copies-taken = ✅ <b>{ $name }</b> is yours now, with { decks-count }!
copies-taken-before = You have taken this copy already: it is the deck <b>{ $name }</b>.

say-question-gone = That question was deleted, or the deck was replaced.
say-question-changed = That question changed in the meantime, so I left it alone. Open it again.
say-question-last = It is the deck's only question. You can delete the whole deck instead.
say-deck-changed = The deck changed in the meantime, so I left it alone. Try again.
say-search-empty = Tell me what to look for.
say-text-too-late = The game has moved on, so I did not use that text. The deck is as it was.
say-copy-link-gone = That link to a copy was withdrawn, or came cut short. Ask its sender for another.

## On the pages

web-questions-search = Words or number
web-questions-pages = Pages
web-questions-number = Question { $number } of { $size }
web-questions-save = Save
web-questions-one-a-line = One to a line.
web-questions-seconds = From 5 to 600. If empty, the match's time applies.
web-questions-difficulty = 1 is easy, 2 is medium and 3 is hard.
web-questions-delete = Delete this question? There is no undoing it. Matches under way keep it.
web-questions-deleted = Question deleted.
web-questions-typed = You had written:
web-copies-make = Make a link
web-copies-how = Whoever opens the link gets their own copy of this deck. You can withdraw the link at any time.
web-questions-all = See all
web-copies-offer = You are offered a copy of { $name } ({ decks-count }). It will be yours, in this browser, to play and change.
web-copies-taken = The copy is yours now! It is among your decks.
browser-copy-title = A deck for you
browser-copy-button = Take the copy
