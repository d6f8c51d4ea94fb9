### The page on a learner's phone.

phone-pick-name = Tap your name
phone-taken = on another phone
phone-connected = It works. This phone can reach the PC.
phone-wait = You are in. Watch the board.
phone-your-turn = Your turn!
phone-your-card = Your card: your answer moves the pawn.
phone-answer-along = What would you do?
phone-sending = Sending…
phone-received = Answer received. Wait for the others.
phone-your-choice = Your choice
phone-no-answer = You gave no answer; it does not count against you.
phone-over = The game is over. Look at the podium!
phone-paused = The game is paused. Keep this page: it goes on by itself.
phone-switched-off = Phones are switched off for now. Watch the screen.
phone-not-in-game = You are not in this game. Ask the instructor to add you.
lesson-over = This lesson is no longer open on the PC.
game-over = The game is over. Thank you for playing!
phone-offline = No connection: the Wi-Fi dropped, or the program on the PC is closed. This page will come back by itself.
phone-wrong-code = This code is not today's. Scan the one on the screen.
phone-door-closed = The instructor has closed the door. Ask to be let in.
phone-name-taken = Another phone has that name. The instructor can free it.
phone-slow-down = Too many tries. Wait a moment.
phone-not-saved = The PC could not save your answer. Trying again…
