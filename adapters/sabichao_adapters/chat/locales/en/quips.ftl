### The host's lines at Enciclopédia's reveal. `STOCK`, in the game's quips.py, says how many each situation has.

## Opens the reveal

quip-opener-1 = This may sting a little.
quip-opener-2 = Drum roll, please. A saucepan will do.
quip-opener-3 = The polls have closed.
quip-opener-4 = All rise. Court is in session.
quip-opener-5 = You may wonder why I've gathered you here.
quip-opener-6 = Let's go to the replay.
quip-opener-7 = Cover the children's ears.
quip-opener-8 = I smell pants. On fire.
quip-opener-9 = The lab results are back.
quip-opener-10 = Nobody leaves this room.
quip-opener-11 = The jig is up!
quip-opener-12 = And now, the season finale.
quip-opener-13 = Poker faces off, please.
quip-opener-14 = Time to air the laundry.
quip-opener-15 = Stop the presses!
quip-opener-16 = The envelope, please.
quip-opener-17 = Put the kettle on. This is good.
quip-opener-18 = Noses out for measuring.
quip-opener-19 = I plugged in the lie detector. It melted.
quip-opener-20 = Special delivery: consequences.
quip-opener-21 = Seat belts on. Turbulence ahead.
quip-opener-22 = The auditors have arrived.
quip-opener-23 = Make way for the truth.
quip-opener-24 = Let's see who's under the mask.

## Two or more wrote the truth

quip-too-easy-1 = You were meant to lie. Can't you even get it wrong?
quip-too-easy-2 = I'm going to have to move your desks apart.
quip-too-easy-3 = The answers leaked. There will be an inquiry.
quip-too-easy-4 = All this honesty is bad for my business.
quip-too-easy-5 = That was a piece of cake. The next one is broccoli.
quip-too-easy-6 = And I had just polished the ballot box.
quip-too-easy-7 = Hands where I can see them. Away from that other tab.
quip-too-easy-8 = My popcorn hadn't even popped.

## One bluff fooled everyone else

quip-swept-1 = { $name } fooled the whole table. A career in politics awaits.
quip-swept-2 = { $name } could sell sand on a beach, with an extended warranty.
quip-swept-3 = { $name }, Pinocchio called. He wants lessons.
quip-swept-4 = If { $name } says good morning, check the window.
quip-swept-5 = Hook, line and sinker. { $name } needs a bigger boat.
quip-swept-6 = Unanimous! Never buy a used car from { $name }.
quip-swept-7 = { $name } lied so well that I checked my own notes.
quip-swept-8 = You may want to rethink everything { $name } ever told you.

## From far behind to the front

quip-comeback-1 = { $name } just passed everyone on the hard shoulder.
quip-comeback-2 = What a comeback by { $name }! I need to sit down.
quip-comeback-3 = { $name } was only pretending to be furniture.
quip-comeback-4 = From nowhere to first: { $name }, the documentary.
quip-comeback-5 = The tortoise was { $name } all along.
quip-comeback-6 = That blur was { $name }. Did anyone get the number plate?
quip-comeback-7 = { $name } is back, like a soap opera villain.
quip-comeback-8 = The last shall be first, and { $name } took it literally.

## A vote for one's own lie

quip-own-vote-1 = { $name } lied well enough to convince { $name }.
quip-own-vote-2 = { $name } voted for their own bluff. Confidence is everything.
quip-own-vote-3 = { $name } is the sort who likes their own photos.
quip-own-vote-4 = { $name } dropped a banana peel, went round the block and stepped on it.
quip-own-vote-5 = An own goal by { $name }, with a victory lap.
quip-own-vote-6 = { $name } won the auction for their own sofa.
quip-own-vote-7 = { $name } will say it was strategy. Just nod.
quip-own-vote-8 = { $name } drew their own name in Secret Santa, and kept it.

## A borrowed lie fooled someone

quip-borrowed-1 = I do the work, { $name } gets the credit. A true group project.
quip-borrowed-2 = { $name } outsourced the lying and turned a profit.
quip-borrowed-3 = You're welcome, { $name }. My invoice is in the post.
quip-borrowed-4 = { $name } brought a shop cake, and you asked for the recipe.
quip-borrowed-5 = Words and music by me. { $name } only mimed.
quip-borrowed-6 = { $name } borrowed my lie and returned it with a full tank.

## One wrote the truth

quip-bullseye-1 = { $name } came to a lying game and told the truth. How rude.
quip-bullseye-2 = Did { $name } know, or guess? We'll never find out.
quip-bullseye-3 = Spot on, { $name }. Now give me six lottery numbers.
quip-bullseye-4 = Easy, { $name }. I'm the know-it-all here.
quip-bullseye-5 = { $name } will be bringing this up until Christmas.
quip-bullseye-6 = { $name } hit the bullseye so hard I fell off my branch.
quip-bullseye-7 = { $name } knows too much. In films, that never ends well.
quip-bullseye-8 = A gold star for { $name }. It's going on the fridge.

## Two fell for each other's

quip-mutual-1 = { $name } fooled { $other }, who fooled { $name }. You deserve each other.
quip-mutual-2 = { $name } and { $other } just picked each other's pockets.
quip-mutual-3 = { $name } and { $other } swap lies like stickers.
quip-mutual-4 = { $name } sold a bridge. { $other } paid in toy money.
quip-mutual-5 = { $name } and { $other }, now trading as Smoke & Mirrors.
quip-mutual-6 = Such trust between { $name } and { $other }. And so misplaced.

## About us: nobody found the truth

quip-stranger-1 = Everyone, I'd like you to meet { $name }.
quip-stranger-2 = Nobody got it. { $name }, is that even your real name?
quip-stranger-3 = { $name } has more secrets than a grandmother's recipe.
quip-stranger-4 = All this time, and none of you knew that about { $name }.
quip-stranger-5 = { $name }, we're going to need the whole story.
quip-stranger-6 = That's what you get for playing { $name } at double speed.
quip-stranger-7 = And here, rarely observed in the wild: { $name }.
quip-stranger-8 = You all owe { $name } a coffee and a catch-up.

## About us: everyone did

quip-open-book-1 = { $name } is an open book. Large print, with pictures.
quip-open-book-2 = Everyone knew. { $name }, how often have you told that one?
quip-open-book-3 = So much for that career in espionage, { $name }.
quip-open-book-4 = They all got it. That's love, { $name }. Or gossip.
quip-open-book-5 = The { $name } fan club is fully paid up.
quip-open-book-6 = Even the neighbour's cat knew that about { $name }.
quip-open-book-7 = See, { $name }? They do listen. It just doesn't show.
quip-open-book-8 = The biography of { $name } will have no plot twists.

## Everyone found the truth

quip-all-found-1 = You are terrible liars, and I say that with love.
quip-all-found-2 = Everyone got it. The bluffs are off to summer school.
quip-all-found-3 = Somewhere, a scammer just crossed you off a list.
quip-all-found-4 = The truth might as well have worn a traffic cone.
quip-all-found-5 = I've seen more convincing wigs.
quip-all-found-6 = The truth wins by a landslide.
quip-all-found-7 = Your mothers would be proud: nobody here can lie.
quip-all-found-8 = What noses! You could find the right lid for a lunchbox.

## Nobody did

quip-nobody-found-1 = The truth drove by, honking, and nobody looked up.
quip-nobody-found-2 = If it were a snake, it would have bitten the lot of you.
quip-nobody-found-3 = And that is how chain messages are born.
quip-nobody-found-4 = The truth has lost its deposit.
quip-nobody-found-5 = To err is human. To err together is a party.
quip-nobody-found-6 = The truth was left on the plate, like a sprout.
quip-nobody-found-7 = Wrong, all of you, and with such confidence.
quip-nobody-found-8 = I have a lovely bridge you might all be interested in.
quip-nobody-found-9 = I'm sending out a search party. For you, not the truth.
quip-nobody-found-10 = If your mother goes in there and finds the truth…

## Someone fell for a house bluff

quip-house-1 = { $name } fell for mine. That's going on my CV.
quip-house-2 = { $name }, never trust an owl.
quip-house-3 = I'm not even playing, and I fooled { $name }.
quip-house-4 = The house thanks you, { $name }. Do come again.
quip-house-5 = { $name } believed me. I almost feel bad.
quip-house-6 = { $name }, don't believe everything on the internet. I live there.

## Close to the end

quip-match-point-1 = { $name } is rehearsing a speech. Somebody do something!
quip-match-point-2 = { $name } has an open goal.
quip-match-point-3 = { $name } is already clearing a shelf for the trophy.
quip-match-point-4 = { $name } is about to win and never talk of anything else.
quip-match-point-5 = { $name } is nearly there. And not in the “just leaving now” sense.
quip-match-point-6 = If anyone knows why { $name } should not win, speak now.

## Someone else is ahead

quip-new-leader-1 = { $name } overtook without signalling.
quip-new-leader-2 = { $name } has called shotgun.
quip-new-leader-3 = Under new management: { $name }.
quip-new-leader-4 = { $name } is ahead. Take a screenshot, it may not last.
quip-new-leader-5 = { $name } has taken the lead, and the remote.
quip-new-leader-6 = Move your feet, lose your seat: { $name } is in charge now.
quip-new-leader-7 = { $name } is in front. I always believed, since just now.
quip-new-leader-8 = { $name } jumped the queue with “just a quick question”.

## Any round

quip-plain-1 = No friendships were harmed in this round. Probably.
quip-plain-2 = And you all seemed such honest people.
quip-plain-3 = Save that one for an awkward silence.
quip-plain-4 = I've met fishermen with more restraint.
quip-plain-5 = It's the taking part that counts, says whoever is losing.
quip-plain-6 = Complaints in triplicate, please.
quip-plain-7 = Not one of you blushed. Remarkable.
quip-plain-8 = Play on. The referee saw nothing.
quip-plain-9 = I'm writing all this down. I don't know why, but I am.
quip-plain-10 = With that imagination, your excuses for being late must be superb.
quip-plain-11 = Whoever got it wrong does the dishes.
quip-plain-12 = Some of you were fooled. Tea is available.
quip-plain-13 = I knew all along. Admittedly, I had the answer.
quip-plain-14 = Sunday lunch is going to be lively.
quip-plain-15 = Relax, this won't be on the exam.
quip-plain-16 = Lying is wrong. Carry on.
