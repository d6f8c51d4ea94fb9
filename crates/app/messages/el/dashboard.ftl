### The dashboard and its charts.

advice-skill = Διδάξτε τώρα: { topic-in-sentence }, κυρίως «{ $skill }»
advice-topic = Διδάξτε τώρα: { topic-in-sentence }
advice-nothing-missed = Καμία λάθος απάντηση ως τώρα.
advice-below = { $opening }· στο θέμα αυτό { $below } από { $of } είναι σαφώς κάτω από τη βάση.
advice-too-early = { $opening }· οι απαντήσεις είναι ακόμη λίγες για να φανεί ποιος είναι κάτω από τη βάση.
summary-none = Δεν υπάρχουν ακόμη απαντήσεις.
summary-all-right = Όλες οι απαντήσεις ως τώρα είναι σωστές.
summary-weakest = Πιο αδύναμο θέμα: { topic-in-sentence }.
summary-early = Οι απαντήσεις είναι λίγες για να φανεί ποιο θέμα υστερεί· χρειάζονται περίπου { $cards } κάρτες ακόμη.
summary-secure = Πάνω από τη βάση σε όλα τα θέματα.
estimate-words =
    πιθανότατα { $low } έως { $high }%, από { $answers } { $answers ->
        [one] απάντηση
       *[other] απαντήσεις
    }
estimate-none = χωρίς απαντήσεις
likely-range = πιθανότατα { $low } έως { $high }
verdict-weak = θέλει στήριξη
verdict-unsure = αβέβαιο ακόμη
verdict-secure = το κατέχει
verdict-too-few = λίγες απαντήσεις
tally = { $right } από { $answers }
tally-with-share = { $right } από { $answers } ({ $percent }%)
answer-count = { $count } απ.
chart-value =
    { $percent }% · { $answers } { $answers ->
        [one] απάντηση
       *[other] απαντήσεις
    }
chart-pass-mark = Βάση { $percent }%
chart-range = Πιθανό εύρος
chart-class = Μέσος όρος τάξης
chart-topic = Θέμα
chart-estimate = Εκτίμηση
chart-answers = Απαντήσεις
chart-lesson = Μάθημα
class-chart-title = Πόσο γνωρίζει η τάξη κάθε θέμα
trend-title = Από μάθημα σε μάθημα
dashboard-empty = Δεν υπάρχουν ακόμη απαντήσεις
dashboard-empty-help = Μετά από ένα παιχνίδι, εδώ θα βλέπετε τι να διδάξετε και ποιος θέλει στήριξη.
sample-show = Δείτε μια φανταστική τάξη
sample-note = Η τάξη αυτή είναι φανταστική και δεν αναμειγνύεται με τα δικά σας δεδομένα.
sample-leave = Πίσω στα δεδομένα μου
sample-class-name = Δείγμα τάξης (φανταστική)
sample-given-names = Άννα Νίκος Ελένη Γιώργος Μαρία Δημήτρης Σοφία Κώστας Κατερίνα Πέτρος Ιωάννα Θάνος Ζωή Σταύρος Δανάη Μάρκος
sample-initials = ΑΒΔΕΓΚΛΜΝΠΡΣΤ
tab-class = Τάξη και εκπαιδευόμενοι
tab-cards = Πώς πήγαν οι κάρτες
filters = Ημερομηνίες
filters-on = Ενεργό φίλτρο
filters-clear = Καθαρισμός
date-from = Από
date-to = Έως
modes = Απαντήσεις που μετρούν
mode-turn = Στη σειρά τους
mode-class = Κινητά και δελτία
mode-test = Τεστ
mode-imported = Από αρχείο
mode-team = Ομαδικές ή με βοήθεια
mode-practice = Εξάσκηση
heat-title = Εκπαιδευόμενοι ανά θέμα
heat-help = Το ποσοστό των καρτών κάθε θέματος που θα απαντούσε σωστά· η βάση είναι { $pass }%. Ανοίξτε ένα θέμα για τις δεξιότητές του ή ένα όνομα για περισσότερα.
heat-skills-help = Σωστές απαντήσεις σε κάθε δεξιότητα. Όσο πιο σκούρο το κελί, τόσο περισσότερα τα λάθη.
hide-names = Απόκρυψη ονομάτων
hidden-name = Άτομο { $number }
missed-title = Κάρτες με τα περισσότερα λάθη
tests-title = Τεστ
tests-first = Πρώτο τεστ, { $date }
tests-latest = Τελευταίο τεστ, { $date }
learner-report = Αναφορά προόδου
first-sight = Σωστές με την πρώτη
repeats = Σωστές σε επανάληψη
practice-apart = Εξάσκηση, δεν μετρά
first-sight-help = Μια κάρτα που έχει ξαναβγεί μπορεί να απαντηθεί από μνήμης, γι' αυτό η πρώτη φορά λέει περισσότερα.
weak-skills = Δεξιότητες που θέλουν δουλειά
comment-title = Σχόλιο εκπαιδευτή
comment-help = Τυπώνεται στην αναφορά αυτού του ατόμου, γι' αυτό μην αναφέρετε άλλους.
misses-title = Κάρτες που απάντησε λάθος
missed-times = { $count } φορές
since-mended = μετά σωστά
sittings-title = Έπαιξε κάποιος με λάθος όνομα;
sitting-reassign = Μεταφορά σε άλλο άτομο
sitting-void = Ακύρωση
sitting-whose = Ποιος έδωσε τις απαντήσεις;
cards-tab-help = Από την πρώτη απάντηση κάθε ατόμου σε μια κάρτα. Μια μακριά γκρίζα μπάρα δείχνει κοινή παρανόηση. Μια κάρτα επισημαίνεται μόνο αφού την απαντήσουν 20 άτομα.
all-classes = Όλες οι τάξεις
cards-learners = Άτομα
cards-facility = Τη βρήκαν
cards-separates = Ξεχωρίζει όσους ξέρουν
separates-well = καλά
separates-little = λίγο
separates-backwards = ανάποδα
flag-too-easy = πολύ εύκολη
flag-too-hard = πολύ δύσκολη
flag-check-key = ελέγξτε τη σωστή απάντηση
advice-below-and-unclear = { advice-below } Για { $unclear } δεν είναι ακόμη σαφές.
tests-unfinished = Τεστ που έμειναν στη μέση και δεν περιλαμβάνονται εδώ: { $count }.
tests-unlike = Παλαιότερα τεστ με άλλες ερωτήσεις, που δεν συγκρίνονται και δεν περιλαμβάνονται εδώ: { $count }.
cards-earlier-wording = Απαντήσεις πριν ξαναγραφτούν οι επιλογές της: { $count }. Μετρούν στους αριθμούς δεξιά.
comment-not-saved = Το σχόλιο δεν έχει αποθηκευτεί ακόμη.
sitting-give = Μεταφορά των απαντήσεων
sitting-swap = Ανταλλαγή των απαντήσεων
sitting-set-aside = · δεύτερες απαντήσεις στην ίδια κάρτα, που δεν μετρούν: { $count }
summary-leans =
    Οι απαντήσεις δείχνουν ότι ίσως υπάρχει αδυναμία στο θέμα «{ topic-in-sentence }», αλλά δεν είναι ακόμη σαφές· { $cards ->
        [120] μπορεί να χρειαστούν πάνω από εκατό κάρτες ακόμη
       *[other] μάλλον θα φανεί με περίπου { $cards } κάρτες ακόμη
    }.
summary-either = Οι απαντήσεις δείχνουν ότι ίσως υπάρχει αδυναμία στα θέματα «{ $one }» και «{ $other }», χωρίς να φαίνεται ακόμη σε ποιο είναι μεγαλύτερη.
summary-level = Τα τρία θέματα είναι ως τώρα περίπου στο ίδιο επίπεδο: κανένα δεν ξεχωρίζει ως το πιο αδύναμο.
estimate-unknown =
    { $answers ->
        [0] χωρίς απαντήσεις
        [one] δεν φαίνεται από 1 απάντηση
       *[other] δεν φαίνεται από { $answers } απαντήσεις
    }
advice-close = Ίσως η τάξη υστερεί εξίσου και σε άλλο θέμα.
mode-stop = Στάσεις
mode-rushed = Βιαστικές σε στάση
needs-title = Ποιος θέλει βοήθεια σε τι
needs-clear = Σαφώς το πιο αδύναμό τους
needs-leaning = Ίσως το πιο αδύναμό τους
needs-below = Κάτω από τη βάση
needs-level = Περίπου ίδια επίδοση και στα τρία
needs-too-few = Λίγες απαντήσεις για συμπέρασμα
mode-teach = Διδασκαλία
sample-earlier-class-name = Παλαιότερη τάξη (φανταστική)
sample-yard = Εξάσκηση στην αυλή
sample-ride = Ομαδική βόλτα
sample-assessor = Αξιολογητής (δείγμα)
sample-mark-note = Ξανά την επόμενη φορά
sample-read-only = Τη φανταστική τάξη μπορείτε μόνο να τη δείτε.
names-are-hidden = Η σελίδα αυτή χρειάζεται τα ονόματα, που τώρα είναι κρυμμένα.
tests-total = Σύνολο
tests-same-form = Άτομα που έγραψαν δύο φορές το ίδιο φύλλο, άρα ίσως βοήθησε η μνήμη: { $count }.
tests-blank-first = Κάρτες χωρίς απάντηση στο πρώτο τεστ, που δεν μετρούν ως σωστές: { $count }.
tests-blank-last = Κάρτες χωρίς απάντηση στο τελευταίο τεστ, που δεν μετρούν ως σωστές: { $count }.
gain-title = Πρόοδος στα τεστ
gain-clear = Από το πρώτο τεστ ως το τελευταίο, { $learners } άτομα πήγαν από { $first }% σωστές απαντήσεις σε { $last }%. Υπάρχει πρόοδος: { $points } μονάδες, πιθανότατα από { $low } έως { $high }.
gain-unclear = Από το πρώτο τεστ ως το τελευταίο, { $learners } άτομα πήγαν από { $first }% σωστές απαντήσεις σε { $last }%. Δεν φαίνεται σαφής πρόοδος: η μεταβολή σε μονάδες είναι { $points }, πιθανότατα από { $low } έως { $high }.
gain-fall = Από το πρώτο τεστ ως το τελευταίο, { $learners } άτομα πήγαν από { $first }% σωστές απαντήσεις σε { $last }%. Υπάρχει πτώση: { $points } μονάδες, πιθανότατα από { $low } έως { $high }.
gain-too-few = Λιγότερα από { $least } άτομα έγραψαν και τα δύο τεστ, πολύ λίγα για να υπολογιστεί η πρόοδος της τάξης.
gain-none = Δεν υπολογίζεται πρόοδος χωρίς δύο τεστ που να συγκρίνονται.
gain-other-cards = Δεν υπολογίζεται πρόοδος, γιατί τα δύο τεστ δεν είχαν τις ίδιες κάρτες και το ένα μπορεί να ήταν ευκολότερο.
