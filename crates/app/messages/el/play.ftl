### The game. A place is worded with its preposition, because Greek declines it.

board = Το ταμπλό
place-start = Εκκίνηση
place-finish = Τέρμα
to-tile = στο πλακίδιο { $tile }
to-start = στην Εκκίνηση
to-junction = στη διασταύρωση
to-finish = στο Τέρμα
round = Γύρος { $round }
last-round = Τελευταίος γύρος
minutes-left = ακόμη { $count }′
seconds-left = { $count }″
supplies =
    { $count } { $count ->
        [one] εφόδιο
       *[other] εφόδια
    }
opening = Ποιος ξεκινά;
opening-help = Ρίχνουν όλοι. Ξεκινά η μεγαλύτερη ζαριά.
opening-tie = Ισοπαλία!
opening-tie-help = Ξαναρίχνουν όσοι έφεραν τη μεγαλύτερη.
opening-won = Ξεκινά: { $name }!
ask-route = Ποια διαδρομή;
route-busy-help = Σύντομη, πολλοί κίνδυνοι
route-relaxed-help = Μακρύτερη, λίγοι κίνδυνοι
ask-junction = Διασταύρωση!
ask-junction-help = Από πού συνεχίζετε;
ask-topic = Η τελευταία κάρτα!
ask-topic-help = Αντίπαλοι, διαλέξτε θέμα.
stake-plain = Με σωστή απάντηση μένετε { $place }.
stake-hazard = Κίνδυνος! Με λάθος απάντηση γυρίζετε { $setback }.
stake-shortcut = Παράκαμψη! Με σωστή απάντηση προχωράτε άλλα πέντε.
stake-finish = Με σωστή απάντηση τερματίζετε.
sealed = Ο ποδηλάτης απάντησε.
sealed-help = Περιμένουμε την υπόλοιπη τάξη.
reveal = Εμφάνιση απάντησης
chosen = Επιλέχθηκε
accepted = Έγινε δεκτή
result-accepted = Η απάντηση έγινε δεκτή.
result-time-out = Τέλος χρόνου.
computer-right = Ο υπολογιστής τη βρήκε.
computer-wrong = Ο υπολογιστής έκανε λάθος.
why-stays = Το πιόνι μένει { $place } και κερδίζει ένα εφόδιο.
why-shortcut-offered = Ένα εφόδιο και παράκαμψη: έως άλλα πέντε πλακίδια.
why-cut = Το πιόνι κερδίζει ένα εφόδιο και με την παράκαμψη πάει { $place }.
why-finished = Το πιόνι περνά τη γραμμή του τερματισμού!
why-back = Το πιόνι γυρίζει { $place }, εκεί όπου ήταν.
why-hazard = Ο κίνδυνος κοστίζει έως πέντε πλακίδια ακόμη, και το πιόνι γυρίζει { $place }.
why-pay-offered = Κίνδυνος: γυρίζετε { $setback } ή πληρώνετε και μένετε { $place }.
why-paid = Χάρη στα εφόδια, το πιόνι γυρίζει μόνο { $place }.
supplies-lost =
    Χάνει { $count } { $count ->
        [one] εφόδιο
       *[other] εφόδια
    }.
moment-hazard = Κίνδυνος!
moment-shortcut = Παράκαμψη!
skip-hint = Οποιοδήποτε πλήκτρο για συνέχεια
swap-card = Άλλη κάρτα
helped = Με βοήθεια (H)
source-and-dispute = Πηγή και ένσταση
source-none = δεν αναφέρεται
accept-disputed = Η απάντηση γίνεται δεκτή
void-disputed = Η κάρτα ακυρώνεται και βγαίνει άλλη
dispute-help = Με την απόφασή σας η κίνηση διορθώνεται και η κάρτα σημειώνεται για έλεγχο.
answered-count = Απάντησαν { $count } από { $of }
sound-on = Με ήχο (M)
sound-off = Σίγαση (M)
full-screen = Πλήρης οθόνη (F)
game-menu = Παύση, παίκτες και άλλα
pause = Παύση για άλλη μέρα
call-time = Τελευταίος γύρος τώρα
end-game = Λήξη παιχνιδιού
end-game-warning = Μετά τη λήξη, το παιχνίδι δεν θα μπορεί να συνεχιστεί. Οι απαντήσεις που δόθηκαν διατηρούνται.
latecomer = Ήρθε κάποιος αργότερα
latecomer-joined = Μπήκε στο παιχνίδι: { $name }, με το πιόνι { $pawn }.
latecomer-seat = Παίζει με
own-pawn = δικό του πιόνι
winner = Συγχαρητήρια, { $name }!
game-ended = Το παιχνίδι σταμάτησε εδώ
covered = { $share } της διαδρομής
most-right = Περισσότερες σωστές απαντήσεις ({ $count }): { $names }
play-on = Συνεχίζουν οι υπόλοιποι
next-card = Επόμενη κάρτα
missed-count =
    { $missed } { $missed ->
        [one] λάθος
       *[other] λάθη
    } σε { $asked }
nothing-missed = Καμία κάρτα δεν απαντήθηκε λάθος.
latecomer-add = Προσθήκη
latecomer-in-team = Μπήκε στο παιχνίδι: { $name }, στην ομάδα «{ $team }», με το πιόνι { $pawn }.
undo-route = Νέα επιλογή διαδρομής
undo-totals = Διόρθωση των αθροισμάτων
undo-choice = Νέα επιλογή
undo-answer = Αναίρεση της απάντησης: { $name }
undo-voids =
    { $count ->
        [0] Η κάρτα { $number } ακυρώνεται.
        [one] Η κάρτα { $number } ακυρώνεται, μαζί με τη μία απάντηση που δόθηκε.
       *[other] Η κάρτα { $number } ακυρώνεται, μαζί με τις { $count } απαντήσεις που δόθηκαν.
    }
undo-redraws = Η κίνηση αναιρείται και βγαίνει νέα κάρτα για: { $name }
sealed-waiting = Περιμένουμε: { $names }
sealed-asleep = { $count ->
    [one] Ξεκλειδώστε το κινητό σας: { $names }
   *[other] Ξεκλειδώστε τα κινητά σας: { $names }
    }
names-and-more = { $names } και { $count } ακόμη
