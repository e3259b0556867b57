### /seguir: the host closes a phase before its time.

command-seguir = Segue o jogo sem esperar o prazo
button-next = ⏭ Seguir
hurried = ⏭ { $name } mandou seguir o jogo.
say-moving-on = Segue o jogo!
say-host-moves-on = Só quem comanda a mesa pode mandar seguir.
say-moved-on = O jogo já seguiu.
say-just-moved-on = O jogo acabou de seguir. Para fechar esta parte também, peça de novo.
