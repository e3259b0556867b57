### What people type that is no answer, between commas. Case, accents, spaces and doubled letters do not matter.
### A message counts only if it is made wholly of these.

tone-small-talk =
    peraí, pera, pera lá, perae, espera, espera aí, espere, calma, calma aí, calma lá, guenta aí, aguenta aí, segura aí,
    um minuto aí, só um minuto, um minutinho, só um segundo, um segundinho, um momento, um momentinho, um instante, só um pouco,
    já vou, já volto, já respondo, já vai, já mando, voltei, cheguei, tô aqui, estou aqui, tô pensando, estou pensando, pensando,
    deixa eu ver, deixa eu pensar, deixa ver, xô ver, vou pensar, vamos ver, vamos lá, bora, tô lendo, tô digitando,
    não entendi, n entendi, num entendi, entendi nada, entendi, não ouvi, não vi, como assim, como é, como funciona, como joga,
    como é que é, como que joga, como respondo, o que, oq, o que é pra fazer, o que eu faço, que pergunta, qual pergunta,
    como se joga, como é que joga, como é que se joga, como que funciona, como é que funciona, como faz, como faço, como eu faço,
    como é que faz, como eu respondo, onde respondo, onde eu respondo, onde escrevo, o que faço, o que tem que fazer,
    o que eu tenho que fazer, o que eu escrevo, o que é pra escrever, é pra escrever, é pra responder, é pra inventar, pode inventar,
    qual é, qual era, cadê, repete, repita, pode repetir, é minha vez, minha vez, sou eu, é comigo, agora sou eu, é aqui, é pra mim,
    dá uma dica, me dá uma dica, uma dica, tem dica, dica, me ajuda, ajuda, socorro, alguém sabe, alguém ajuda,
    difícil, que difícil, essa é difícil, tá difícil, essa é fácil, essa eu sei, eu sei essa, essa é boa, na ponta da língua,
    oi, oie, olá, opa, e aí, alô, bom dia, boa tarde, boa noite, tudo bem, tudo bom, tchau, até mais, beijo, bjs, abraço,
    feliz natal, boa sorte, obrigado, obrigada, obg, valeu, vlw, desculpa, foi mal, ok, okay, blz, beleza, tá, tá bom, tá bem,
    pronto, mandei, já mandei, eita, vixe, vish, ixi, nossa, nossa senhora, caramba, caraca, putz, puts, poxa, aff, ué, hein, hã,
    oxe, oxente, uai, meu deus, ai meu deus, misericórdia, ferrou, lascou, sério, que isso
tone-shrugs =
    não sei, n sei, num sei, nem sei, sei não, sei lá, sla, nem ideia, sem ideia, não faço ideia, não tenho ideia, nem imagino,
    não faço a menor ideia, não faço a mínima ideia, não faço a mínima, não lembro, n lembro, não me lembro, esqueci,
    deu branco, desisto, passo, pulo, mente por mim, minta por mim
tone-fillers =
    gente, pessoal, galera, povo, família, grupo, a todos, todo mundo, cara, mano, bot, sabichão, aí, ai, ah, ih, oh, ó, é, eu, só,
    mas, e, agora, já, aqui, isso, essa, esta, nada, mesmo, ainda, muito, viu, né, por favor, pf, pfv, de novo, direito, que,
    a pergunta, pergunta, a questão, a resposta, rapidinho, professora, professor, prof, profe
