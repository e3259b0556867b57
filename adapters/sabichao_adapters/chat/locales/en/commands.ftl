### Commands and their replies. "command-" lines are the menu.

language = English
to-person = { $name }: { $text }
table-by-code = Table by code · { $game }

typed-command-novo = new
typed-command-entrar = join
typed-command-comecar = begin
typed-command-passo = pass
typed-command-placar = score
typed-command-regras = rules
typed-command-pausar = pause
typed-command-continuar = resume
typed-command-anular = void
typed-command-sair = leave
typed-command-remover = remove
typed-command-encerrar = end
typed-command-convidar = invite
typed-command-avisa = notify
typed-command-baralhos = decks
typed-command-config = settings
typed-command-apagar = erase
typed-command-ajuda = help
typed-command-mesa = table

command-novo = Open a match
command-entrar = Join the match
command-comecar = Start the match
command-r = Answer the question: /r your answer
command-passo = Pass your turn, or borrow a lie
command-placar = Show the score
command-regras = Explain the game
command-pausar = Pause the match
command-continuar = Resume the match, or repeat the question
command-anular = Void the question, or the one before: /void previous
command-sair = Leave the match
command-remover = Remove someone from the match
command-encerrar = End the match for everyone
command-convidar = Get a link for people outside the chat
command-ranking = Who wins most, and your own record
command-avisa = Get a private message when a match opens
command-baralhos = Play with your own questions
command-config = Language and preferences
command-apagar = Erase your data
command-ajuda = List the commands

welcome =
    Hi! I'm <b>Sabichão</b> 🦉 I host games of bluff and general knowledge.
    Add me to a group, and we'll play there. Or open a table right here, to play against robots or invite friends by link.
welcome-by-code =
    Hi! I'm <b>Sabichão</b> 🦉 I host games of bluff and general knowledge.
    Open a table and I'll give you a link to paste in the family chat. Got a code already? Send /join and the code.
welcome-group =
    Hi, everyone! I'm <b>Sabichão</b> 🦉 I host games of bluff and general knowledge. No need to read any rules: just tap <b>New match</b>.
    Another day, call me with { $command }
profile =
    🦉 I host party games in your group.
    🎭 Encyclopedia: make up a bluff and spot the truth.
    🧠 Master and Lightning: general knowledge.
    📅 The daily: 7 new questions every day.
    No need to read any rules. Tap Start!
profile-short = Games of bluff and general knowledge for the family chat. No need to read any rules.
help = 🦉 <b>What I can do</b>
help-options = /new also takes a game and options: /new encyclopedia spaces=10 pace=fast
help-contact = To reach the person who runs me: { $contact }
choose-game = 🎲 <b>What shall we play?</b>
game-line = <b>{ $game }</b>: { $pitch }
game-size = 👥 { $least } to { $most } · ⏱ { $shortest ->
    [0] about { $longest } min
   *[other] { $shortest } to { $longest } min
}
game-recommended = First time? Start with this one.
menu-alone = On your own? Try it with robots, or pick a game and invite people by link.
menu-which-way = 🧠 <b>{ $family }: which way?</b>
menu-button-robots = 🤖 Play with robots
menu-button-back = ↩️ Other games
rules = 📜 <b>{ $game }</b>
rules-of-which = 📜 The rules of which game?
tutorial = 🦉 <b>{ $game }</b> in three lines:
seated-go-back = ✅ You're at the table! Head back to <b>{ $title }</b>: I'll write here when I need you.
offer-seat = Want to play <b>{ $game }</b>? There's still time: you're in from the next round.
invitation = 📨 To bring more people in, share:
invitation-link = { $platform }: { $link }
invitation-code = Or send Sabichão, in private: /join { $code }
lobby-opened = 🔔 A match of <b>{ $game }</b> has opened in <b>{ $title }</b>!
which-match = In which match?
ask-which-match = More than one match is waiting for your answer. Which one gets “{ $text }”?
ask-small-talk = Is “{ $text }” your answer? If you were just chatting, fine: send your bluff when it's ready.
ask-talked = 💬 Passed on to your team: “{ $text }”
ask-replace = I have your answer already. Replace it with “{ $text }”? If not, just ignore this.
menu = ⚙️ What does the table need?
remove-whom = Who should be removed?
button-new = 🎲 New match
button-rules = 📜 Rules
button-play = 🙋 Count me in
button-open-private = 💬 Open our chat
button-use-replace = 🔄 Replace
button-use-small-talk = 🎭 That's my bluff
button-use-talked = 🎭 Use as the answer
button-add-to-group = ➕ Add me to a group
button-back-to-group = ↩️ Back to the group
button-board = 📊 Score
button-pause = ⏸ Pause
button-void = 🗑 Void question
button-void-previous = 🗑 Void the last one
button-show = 🔁 Show it again
button-end = 🏁 End match
button-remove = 👋 Remove someone

config = ⚙️ <b>Preferences</b> · tap to change. They apply from the next match on.
config-game = Game for /new: { $game }
config-ask = ask
config-option = ↳ { $label }
config-anyone = Who opens matches: anyone
config-admins = Who opens matches: admins

ranking-month = 📅 <b>This month</b>
ranking-ever = 🏛 <b>All time</b>
ranking-row = { $place }. { $name }: { $wins ->
    [one] 1 win
   *[other] { $wins } wins
} in { $matches ->
    [one] 1 match
   *[other] { $matches } matches
}
ranking-empty = No ranking here yet. Matches count if they are played to the end, by two people or more, on the house deck. /new
record = 🪪 <b>{ $name }</b>: { $wins ->
    [0] no wins
    [one] 1 win
   *[other] { $wins } wins
} in { $matches ->
    [one] 1 match
   *[other] { $matches } matches
}
record-fooled = Fooled someone { $count ->
    [one] once
   *[other] { $count } times
}
record-bluff = Best bluff: “{ $text }” (fooled { $count })
record-subject = Strongest subject: { $subject } ({ $count ->
    [one] 1 right answer
   *[other] { $count } right answers
})

erase = { $name }, this erases your name, your answers, your decks and your ranking record, and takes you out of any match in progress. It can't be undone.
button-erase = 🗑 Yes, erase my data
erased = Done, it's all erased. Messages that are already in chats stay there.

say-failed = Oops, something went wrong on my side. Please try again.
say-slow-down = Easy! Wait a moment before asking again.
say-no-match = There's no match open here. To open one: /new
say-lobby-open = There's a table open here already. Just join it!
say-match-running = There's a match here already. To see where it stands: /resume. To stop it: /end
say-bot-full = Full house! Another match would slow down those already playing, so I can't open one now. Try again in a few minutes.
say-day-spent = I've used up today's messages. Matches under way will finish; new ones must wait until tomorrow.
offer-browser = You can play in your browser right now: { $link }
say-too-many-tables = You're in { $most } matches already. Get out of one with /leave.
say-admins-open = In this group, only admins open matches.
say-not-allowed-to-open = Only people on this bot's list open matches. Anyone can play! To get on it, send this to whoever runs the bot: { $address }
say-not-allowed-to-upload = Only people on this bot's list send decks. To get on it, send this to whoever runs the bot: { $address }
say-admins-configure = Only group admins can change the preferences.
say-option-form = I didn't get “{ $typed }”. Write options as name=value, for example pace=fast.
say-meet-in-private = One more step: open our private chat and tap Start, so that I can write to you.
say-will-notify = Deal! I'll tell you in private when the next match opens.
say-group-only = That command is for groups.
say-rematch-gone = That rematch is no longer on. To open another match: /new
say-needs-code = To join that table, ask someone at it for the link or the code.
say-code-missing = Send /join and the table's code, or open your own with /new.
say-code-in-private = Table codes go in my private chat. Here in the group, /join is enough.
say-code-unknown = I found no table with that code. Check the letters, or ask for a new link.
say-code-between-matches = That table's match is over. The code works again once someone asks for a rematch.
say-too-many-codes = Too many wrong codes. Try again in { $minutes } min.
say-answer-missing = Write the answer after the command, like this: /r Nile
say-choice-unknown = I didn't get that. Tap a choice, or send just its letter or number.
say-nothing-to-write = I'm not waiting for any text from you right now. I'll call you when it's time!
say-tap-instead = Nothing to write just now: tap a button on the game's last message. In a vote, you can also send just the letter.
say-draft-gone = That text was used already, or a newer one came after it. Send it again.
say-text-only = I only understand text: no stickers, photos or audio. Please type it!
say-voice-note = 🎤 I can't listen to voice notes. Rather talk? Tap the microphone on your phone's <b>keyboard</b>: it types what you say, and you just send it.
say-command-unknown = I don't know that command. See the list in /help.
say-button-unknown = That button no longer works.
say-erase-not-yours = That button is someone else's. To erase your own data: /erase
say-erase-expired = That request has expired. Send /erase again.

## The terminal

terminal-no-token =
    With no token, the game is right here, against robots.
    To play on Telegram: send /newbot to @BotFather and put SABICHAO_TELEGRAM_TOKEN=… in a .env file.
terminal-you = Human
terminal-hint = Type your answer, or an option's number or letter. Commands: /score, /rules, /next, /pause, /leave
