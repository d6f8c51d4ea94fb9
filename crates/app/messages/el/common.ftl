### Words that the host's screens and the phones share.

app-title = Η Επιστροφή του Ποδηλάτη
other-language = English
other-language-short = EN
topic-behaviour = Οδηγική συμπεριφορά
topic-maintenance = Συντήρηση
topic-first-aid = Πρώτες βοήθειες
route-busy = Διαδρομή με πολλή κίνηση
route-relaxed = Χαλαρή διαδρομή
move-roll = Ρίξτε το ζάρι
move-continue = Συνέχεια
move-pay = Δίνω έξι εφόδια
move-keep-supplies = Κρατώ τα εφόδιά μου
move-cut = Παίρνω την παράκαμψη
move-stay = Μένω εδώ
right-answer = Σωστή απάντηση
result-right = Σωστά!
result-wrong = Όχι αυτή τη φορά.
turn-of = Παίζει: { $name }
die = Το ζάρι έφερε { $value }
card-number = Κάρτα { $number }
card-of = Κάρτα { $number } από { $of }
test-thanks = Ευχαριστούμε. Οι απαντήσεις σας αποθηκεύτηκαν.
test-over = Το τεστ ολοκληρώθηκε. Όσες απαντήσεις δώσατε αποθηκεύτηκαν.
