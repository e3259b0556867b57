### What people type that is no answer, between commas. Case, accents, spaces and doubled letters do not matter.
### A message counts only if it is made wholly of these.

tone-small-talk =
    wait, wait up, hold on, hang on, one sec, a sec, just a sec, just a second, just a minute, one moment, just a moment, gimme a sec,
    give me a second, give me a minute, brb, be right back, I'm back, I'm here, coming, thinking, I'm thinking, let me think,
    let me see, let's see, let's go, I don't understand, don't understand, I don't get it, don't get it, didn't get, what, huh,
    pardon, what do you mean, what do I do, how does this work, how do I answer, what question, which question, repeat, say again,
    how do I play, how do you play, how do we play, how does it work, what do I write, where do I write, where do I answer,
    can you repeat, my turn, is it my turn, is it me, a hint, hint, give me a hint, any hints, help me, anyone know, that's hard,
    tough one, hard one, I know this, tip of my tongue, hi, hey, hello, good morning, good afternoon, good evening, good night,
    bye, good luck, thanks, thank you, sorry, ok, okay, alright, done, sent, oops, wow, omg, oh my god, oh no, ugh, yikes, seriously
tone-shrugs =
    I don't know, don't know, dunno, idk, no idea, I have no idea, no clue, not a clue, I forgot, I forget, can't remember,
    I can't remember, I give up, pass, skip, lie for me
tone-fillers =
    guys, everyone, folks, all, people, bot, oh, ah, um, uh, er, so, but, and, now, just, please, pls, again, really, still, one,
    it, this, that, the question, the answer, teacher
