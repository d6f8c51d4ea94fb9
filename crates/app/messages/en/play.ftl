### The game. A place is worded with its preposition, because Greek declines it.

board = The board
place-start = Start
place-finish = Finish
to-tile = tile { $tile }
to-start = Start
to-junction = the junction
to-finish = Finish
round = Round { $round }
last-round = Last round
minutes-left = { $count } min left
seconds-left = { $count } s
supplies =
    { $count } { $count ->
        [one] supply
       *[other] supplies
    }
opening = Who starts?
opening-help = Everyone rolls. The highest goes first.
opening-tie = A tie!
opening-tie-help = Those with the highest roll go again.
opening-won = { $name } to start!
ask-route = Which route?
route-busy-help = Short, with many hazards
route-relaxed-help = Longer, with fewer hazards
ask-junction = The junction!
ask-junction-help = Which way from here?
ask-topic = The last card!
ask-topic-help = Opponents, pick the topic.
stake-plain = A right answer keeps you on { $place }.
stake-hazard = Hazard! A wrong answer sends you back to { $setback }.
stake-shortcut = Shortcut! A right answer opens five more tiles.
stake-finish = A right answer takes you into Finish.
sealed = The rider has answered.
sealed-help = Waiting for the rest of the class.
reveal = Show the answer
chosen = Chosen
accepted = Accepted
result-accepted = Answer accepted.
result-time-out = Time is up.
computer-right = The computer was right.
computer-wrong = The computer missed.
why-stays = The pawn stays on { $place } and gains a supply.
why-shortcut-offered = A supply, and a shortcut: up to five more tiles.
why-cut = The pawn gains a supply and takes the shortcut to { $place }.
why-finished = The pawn crosses the finish line!
why-back = The pawn goes back to { $place }, where the turn began.
why-hazard = A hazard costs up to five more tiles, so the pawn goes back to { $place }.
why-pay-offered = Hazard: back to { $setback }, or pay and stop on { $place }.
why-paid = The hazard is paid off, so the pawn only goes back to { $place }.
supplies-lost =
    It loses { $count } { $count ->
        [one] supply
       *[other] supplies
    }.
moment-hazard = Hazard!
moment-shortcut = Shortcut!
skip-hint = Any key skips ahead
swap-card = Another card
helped = Helped (H)
source-and-dispute = Source and dispute
source-none = none given
accept-disputed = Accept this answer as right
void-disputed = Void the card and draw another
dispute-help = The move is then repaired, and the card is noted for review.
answered-count = { $count } of { $of } have answered
sound-on = Sound on (M)
sound-off = Mute (M)
full-screen = Full screen (F)
game-menu = Pause, players and more
pause = Pause for another day
call-time = Make this the last round
end-game = End the game
end-game-warning = The game cannot be resumed afterwards. The answers so far are kept.
latecomer = Somebody came late
latecomer-joined = { $name } is in the game, on pawn { $pawn }.
latecomer-seat = Plays with
own-pawn = a pawn of their own
winner = Well ridden, { $name }!
game-ended = The game ended here
covered = { $share } of the route
most-right = Most right answers ({ $count }): { $names }
play-on = The rest play on
next-card = Next card
missed-count = { $missed } of { $asked } wrong
nothing-missed = No card was missed.
latecomer-add = Add
latecomer-in-team = { $name } rides with the { $team }, on pawn { $pawn }.
undo-route = Choose the route again
undo-totals = Type the totals again
undo-choice = Choose again
undo-answer = Undo the answer of { $name }
undo-voids =
    { $count ->
        [0] Card { $number } is voided.
        [one] Card { $number } is voided, with the one answer given to it.
       *[other] Card { $number } is voided, with all { $count } answers given to it.
    }
undo-redraws = The move is taken back, and { $name } gets a new card.
sealed-waiting = Waiting for: { $names }
sealed-asleep = { $count ->
    [one] Wake your phone: { $names }
   *[other] Wake your phones: { $names }
    }
names-and-more = { $names } and { $count } more
