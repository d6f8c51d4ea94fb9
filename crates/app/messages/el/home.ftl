### The home screen, and what every screen uses.

app-tagline = Επιτραπέζιο παιχνίδι για υποψήφιους εκπαιδευτές ποδηλασίας
new-game = Νέο παιχνίδι
resume = Συνέχεια παιχνιδιού
waiting-games = { $count } παιχνίδια σε αναμονή
turns-played =
    { $count } { $count ->
        [one] ζαριά
       *[other] ζαριές
    }
home = Αρχική
menu = Μενού
dashboard = Πρόοδος
practice = Εξάσκηση
test = Τεστ και δελτία
test-open = Τεστ σε εξέλιξη
people = Τάξεις
cards = Κάρτες
settings = Ρυθμίσεις
rules = Κανόνες
help = Οδηγός
licences = Άδειες χρήσης
back = Πίσω
close = Κλείσιμο
dismiss = Απόκρυψη μηνύματος
cancel = Άκυρο
save = Αποθήκευση
saved = Αποθηκεύτηκε
saved-as = Αποθηκεύτηκε ως { $file }
remove = Αφαίρεση
done = Τέλος
any = Όλα
not-now = Όχι, ευχαριστώ
try-again = Νέα προσπάθεια
show-more = Περισσότερα
working = Μια στιγμή…
working-rows = Μια στιγμή… { $rows } ως τώρα
no-connection = Το πρόγραμμα δεν απαντά. Ελέγξτε ότι εξακολουθεί να εκτελείται.
class = Τάξη
class-unnamed = Η τάξη μου
learner = Εκπαιδευόμενος
learner-erased = Πρώην μέλος
game = Παιχνίδι
level = Σειρά
series = Σειρά { $level }
series-explained =
    { $level } ({ $level ->
        [A] μέτρια
       *[B] δύσκολη
    })
right = Σωστό
wrong = Λάθος
source = Πηγή
cards-disclaimer = Οι ενσωματωμένες κάρτες γράφτηκαν από γλωσσικό μοντέλο. Πρέπει να τις ελέγξει πιστοποιημένος εκπαιδευτής και δεν αντικαθιστούν σεμινάριο πρώτων βοηθειών.
credit-rules = Κανόνες της EXELIA για το έργο Erasmus+ CycloVET (2016), CC BY 4.0, σε δική μας διατύπωση. Το πρόγραμμα, το ταμπλό και οι κάρτες είναι ανεξάρτητα από αυτούς.
past-games = Προηγούμενα παιχνίδια
not-saved-yet = Δεν έχει αποθηκευτεί
new-lesson = Μάθημα με στάσεις
webview2-missing = Από αυτόν τον υπολογιστή λείπει το Microsoft Edge WebView2, που χρειάζεται το πρόγραμμα για τις οθόνες του. Το πρόγραμμα εγκατάστασης της εφαρμογής το περιέχει και δεν χρειάζεται διαδίκτυο.
webview2-too-old = Το Microsoft Edge WebView2 αυτού του υπολογιστή είναι πολύ παλιό: έχει έκδοση { $version }, ενώ το πρόγραμμα χρειάζεται την { $oldest } ή νεότερη. Ζητήστε από τον υπεύθυνο του υπολογιστή να εγκαταστήσει το WebView2 Runtime της Microsoft· το «Evergreen Standalone Installer» μεταφέρεται και με στικάκι. Τα δεδομένα σας δεν έχουν πειραχτεί.
no-window = Το παράθυρο δεν μπόρεσε να ανοίξει. Τα δεδομένα σας δεν έχουν πειραχτεί. ({ $detail })
presenter = Παράθυρο παρουσιαστή
presenter-help = Για φορητό με προβολέα: οι απαντήσεις και τα κουμπιά πάνε στη δική σας οθόνη
lock = Κλείδωμα
teach-resume = Συνέχεια της διδασκαλίας
computer = Υπολογιστής
lesson-end = Μετά το μάθημα
debrief = Ανασκόπηση
settings-afresh = Ρυθμίσεις από την αρχή
restore = Επαναφορά
locked-now = Κλειδώθηκε.
presenter-close = Κλείσιμο παραθύρου παρουσιαστή
presenter-one-screen = Ο υπολογιστής δείχνει παντού την ίδια εικόνα, άρα η τάξη θα έβλεπε τις απαντήσεις. Συνδέστε τον προβολέα, πατήστε το πλήκτρο των Windows μαζί με το P και διαλέξτε «Επέκταση». Μετά δοκιμάστε ξανά.
presenter-anyway = Άνοιγμα παρ’ όλα αυτά
card-count =
    { $count } { $count ->
        [one] κάρτα
       *[other] κάρτες
    }
topic-in-sentence =
    { $topic ->
        [behaviour] οδηγική συμπεριφορά
        [maintenance] συντήρηση
       *[first-aid] πρώτες βοήθειες
    }
