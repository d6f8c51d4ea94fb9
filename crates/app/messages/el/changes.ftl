### Corrections: one change-* for each variant of Deed, and what they bring about.

in-sitting =
    { $mode ->
        [turn] παιχνίδι
        [test] τεστ
        [practice] εξάσκηση
        [teach] διδασκαλία
       *[other] αποτελέσματα από αρχείο
    }, { $day }
change-voided = Ακύρωση απαντήσεων: { $name } ({ in-sitting })
change-given = Μεταφορά απαντήσεων από «{ $name }» σε «{ $other }» ({ in-sitting })
change-swapped = Ανταλλαγή απαντήσεων: «{ $name }» και «{ $other }» ({ in-sitting })
change-phone-voided = Ακύρωση όσων απάντησε ένα κινητό ως «{ $name }»
change-phone-given = Μεταφορά σε «{ $other }» όσων απάντησε ένα κινητό ως «{ $name }»
change-keyed = Καταχώριση απαντήσεων από χαρτί: { $name } ({ in-sitting })
change-joined = Συνένωση της εγγραφής «{ $other }» με την εγγραφή «{ $name }»
change-moved = Αλλαγή τάξης: { $name }, από «{ $from_class }» σε «{ $to_class }»
change-renamed = Μετονομασία από «{ $name }» σε «{ $other }»
change-archived = Στο αρχείο: { $name }
change-unarchived = Άρση αρχειοθέτησης: { $name }
change-mended = Μία απάντηση ανά άτομο και κάρτα
change-imported-answers = Εισαγωγή αποτελεσμάτων
change-imported-learners = Εισαγωγή καταλόγου τάξης
change-imported-cards = Εισαγωγή καρτών
change-imported-review = Εισαγωγή ελέγχου καρτών
change-card-saved = Αποθήκευση της κάρτας «{ $card }»
change-card-reset = Επιστροφή της κάρτας «{ $card }» στην αρχική της μορφή
change-card-remarked = Νέα βαθμολόγηση των απαντήσεων στην κάρτα «{ $card }»
change-card-decided = Επιλογή ανάμεσα σε δύο εκδοχές της κάρτας «{ $card }»
change-deck-renamed = Μετονομασία της τράπουλας «{ $name }» σε «{ $other }»
change-deck-removed = Αφαίρεση της τράπουλας «{ $name }» ({ card-count })
undoing = Αναίρεση: { $change }
effect-answers = { $name }, απαντήσεις που μετρούν: { $before } → { $after }
effect-own-cards = Δικές σας κάρτες
effect-set-aside = Απαντήσεις που δεν μετρούν, γιατί κάθε άτομο έχει μία απάντηση ανά κάρτα: { $count } ({ $names })
effect-moved = Οι απαντήσεις ακολουθούν το άτομο. Οι ως τώρα παρουσίες του μένουν στην τάξη «{ $class }».
effect-stays-in-game = Το όνομα μένει στο παιχνίδι και στις παρουσίες. Αν έπαιξε άλλο άτομο, προτιμήστε τη μεταφορά των απαντήσεων σε εκείνο.
effect-mixed = Το άτομο «{ $other }» απάντησε κι αυτό εκεί, άρα παίρνει και τα δύο σύνολα απαντήσεων, ενώ το άτομο «{ $name }» μένει χωρίς καμία.
effect-game-paused = Το παιχνίδι δεν έχει τελειώσει και τα πιόνια κρατούν τα ονόματά τους. Από εδώ και πέρα κάθε άτομο πρέπει να παίζει με το δικό του όνομα. Αλλιώς, τελειώστε πρώτα το παιχνίδι και διορθώστε το μετά.
effect-card-reset = Φεύγουν οι αλλαγές του κέντρου: { $parts }
effect-deck-removed = Οι απαντήσεις που δόθηκαν στις κάρτες της συνεχίζουν να μετρούν.
effect-deck-in-play = Ένα παιχνίδι σε παύση τη χρησιμοποιεί και θα συνεχίσει χωρίς αυτήν.
old-doubles = Μια παλαιότερη έκδοση της εφαρμογής μέτρησε κάποιες απαντήσεις δύο φορές, και αυτό επηρεάζει ακόμη τα αποτελέσματα: { $count } ({ $names })
mend = Διόρθωση
cli-mend = Για διόρθωση: check --mend
and-more = και { $count } ακόμη
changes = Πρόσφατες αλλαγές
changes-help = Διορθώσεις και εισαγωγές που έγιναν σε αυτόν τον υπολογιστή. Όλες μπορούν να αναιρεθούν, εκτός από την οριστική διαγραφή.
changes-none = Δεν έχει γίνει ακόμη καμία διόρθωση ή εισαγωγή.
changes-can-undo = Μπορεί να αναιρεθεί από τις Πρόσφατες αλλαγές.
undo-change = Αναίρεση
undone = αναιρέθηκε
done-change = Έγινε. { $change }
change-class-archived = Στο αρχείο: τάξη «{ $of_class }»
change-class-unarchived = Άρση αρχειοθέτησης: τάξη «{ $of_class }»
change-class-deleted = Διαγραφή της άδειας τάξης «{ $of_class }»
change-day-added = Προσθήκη μαθήματος στις { $day }, τάξη «{ $of_class }»
change-day-named = Τίτλος για το μάθημα της { $day }, τάξη «{ $of_class }»
change-day-removed = Αφαίρεση της { $day } από τις παρουσίες της τάξης «{ $of_class }»
change-presence-set =
    { $name }, { $day }: { $presence ->
        [present] παρουσία
        [absent] απουσία
        [not-expected] δεν μετρά
       *[other] όπως το κατέγραψε η εφαρμογή
    }
change-marked =
    Αξιολόγηση: { $name }, «{ $task }», { $grade ->
        [not-yet] όχι ακόμη
        [with-help] με βοήθεια
       *[on-their-own] χωρίς βοήθεια
    }
change-mark-withdrawn = Αφαίρεση αξιολόγησης: { $name }, «{ $task }»
change-task-saved = Αποθήκευση της άσκησης «{ $task }»
change-task-retired = Απόσυρση της άσκησης «{ $task }»
change-task-brought-back = Επαναφορά της άσκησης «{ $task }»
