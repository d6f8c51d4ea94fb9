### A lesson with pit stops, on the projector, and the instructor's page after it.

lesson-welcome = Today's teams
lesson-rule-phones = Everybody answers every card on their phone, and the rider's answer moves the pawn.
lesson-rule-paper = Everybody writes every answer on their slip first, and then the rider's answer moves the pawn.
lesson-rule-backing = A right answer goes up to two tiles further when team-mates were right too.
lesson-rule-stops = At each pit stop, a team rides on by its share of right answers.
lesson-rule-finish = The first team to Finish wins, unless another gets there more often before the bell.
stop-title = Pit stop { $number }
stop-rule-phones = Each of you gets { $cards } cards of your own, on your phone.
stop-rule-paper = { $cards } cards come up here; write each answer on your slip, and tell nobody.
stop-rule-worth = All right is worth { $busy } tiles ({ $relaxed } on the relaxed route), but never into Finish.
stop-rule-unreached = A card that you do not reach counts as the class's average.
stop-rule-rushed = An answer in under two seconds earns nothing.
stop-called-help = Everybody's answers move the team.
stop-start = Start the stop
stop-answering = Answer on your phones
stop-answering-help = It ends when everybody is done, or when the time is up.
stop-answered = { $count } of { $of }
stop-writing = Box { $number }
stop-writing-help = Write your answer on your slip. The right ones come at the end.
stop-close = End the stop now
stop-marking = Count your right answers
stop-marking-help = Change nothing on your slip. Each team adds up, and calls out one number.
stop-key = The right answers
stop-key-help = Click one to explain it.
stop-total-of = of { $of }
stop-total-label = Right answers of the { $team }
stop-ride-now = Ride!
stop-ridden = Back on the road!
stop-ride-tiles =
    { $tiles } { $tiles ->
        [one] tile
       *[other] tiles
    } on
stop-ride-share = { $percent }% right
why-backed =
    The team was right too: { $tiles ->
        [one] one more tile
       *[other] { $tiles } more tiles
    }!
why-computer-backed =
    In place of team-mates, it gets { $tiles ->
        [one] one more tile
       *[other] { $tiles } more tiles
    }.
why-rides-again = While there is time, it rides out again.
moment-backing = Teamwork!
moment-finish = Finish!
finishes =
    { $count ->
        [one] Finish
       *[other] Finish × { $count }
    }
podium-phones = Your own result is on your phone.
lesson-end-open = For the instructor
lesson-end-names = That page shows names
lesson-end-basis = From all the answers of this class so far, as in their reports.
lesson-end-print = Print everybody's report
lesson-end-slips =
    { $count ->
        [one] One slip has
       *[other] { $count } slips have
    } not been keyed in, so this page does not know those answers yet.
why-keeps = The pawn gains a supply.
