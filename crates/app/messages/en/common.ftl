### Words that the host's screens and the phones share.

app-title = The Cyclist's Return
other-language = Ελληνικά
other-language-short = ΕΛ
topic-behaviour = Riding behaviour
topic-maintenance = Maintenance
topic-first-aid = First aid
route-busy = Busy route
route-relaxed = Relaxed route
move-roll = Roll the die
move-continue = Continue
move-pay = Pay six supplies
move-keep-supplies = Keep my supplies
move-cut = Take the shortcut
move-stay = Stay here
right-answer = Right answer
result-right = Right!
result-wrong = Not this time.
turn-of = { $name } to play
die = The die shows { $value }
card-number = Card { $number }
card-of = Card { $number } of { $of }
test-thanks = Thank you. Your answers are saved.
test-over = The test is over. The answers that you gave are saved.
