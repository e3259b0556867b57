### /seguir: the host closes a phase before its time.

typed-command-seguir = next
command-seguir = Move on without waiting for the clock
button-next = ⏭ Move on
hurried = ⏭ { $name } moved the game on.
say-moving-on = On we go!
say-host-moves-on = Only the host can move the game on.
say-moved-on = The game has moved on already.
say-just-moved-on = The game has only just moved on. To close this part too, ask again.
