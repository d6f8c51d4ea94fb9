### A lesson with pit stops, on the projector, and the instructor's page after it.

lesson-welcome = Οι σημερινές ομάδες
lesson-rule-phones = Όλοι απαντούν σε κάθε κάρτα από το κινητό τους, και το πιόνι το κινεί όποιος έχει σειρά.
lesson-rule-paper = Όλοι γράφουν πρώτα την απάντηση στο δελτίο τους, και μετά το πιόνι το κινεί όποιος έχει σειρά.
lesson-rule-backing = Η σωστή απάντηση δίνει έως δύο επιπλέον πλακίδια, όταν τη βρήκαν και οι συμπαίκτες.
lesson-rule-stops = Σε κάθε στάση, η ομάδα προχωρά ανάλογα με το ποσοστό των σωστών της.
lesson-rule-finish = Νικά όποια ομάδα τερματίσει πρώτη, εκτός αν άλλη τερματίσει περισσότερες φορές ως το κουδούνι.
stop-title = { $number }η στάση
stop-rule-phones = Ο καθένας παίρνει { $cards } δικές του κάρτες, στο κινητό του.
stop-rule-paper = Θα δείτε εδώ { $cards } κάρτες· γράψτε κάθε απάντηση στο δελτίο σας, χωρίς να την πείτε.
stop-rule-worth = Με όλες σωστές προχωράτε { $busy } πλακίδια ({ $relaxed } στη χαλαρή διαδρομή), ποτέ όμως ως το Τέρμα.
stop-rule-unreached = Όποια κάρτα δεν προλάβετε υπολογίζεται με τον μέσο όρο της τάξης.
stop-rule-rushed = Απάντηση σε λιγότερο από δύο δευτερόλεπτα δεν κερδίζει τίποτα.
stop-called-help = Οι απαντήσεις όλων κινούν την ομάδα.
stop-start = Ξεκινάμε
stop-answering = Απαντήστε στα κινητά σας
stop-answering-help = Η στάση τελειώνει όταν απαντήσουν όλοι ή όταν λήξει ο χρόνος.
stop-answered = { $count } από { $of }
stop-writing = Κουτάκι { $number }
stop-writing-help = Γράψτε την απάντηση στο δελτίο σας. Οι σωστές θα φανούν στο τέλος.
stop-close = Τέλος της στάσης τώρα
stop-marking = Μετρήστε τις σωστές
stop-marking-help = Μην αλλάξετε τίποτα στο δελτίο. Κάθε ομάδα αθροίζει και λέει έναν αριθμό.
stop-key = Οι σωστές απαντήσεις
stop-key-help = Με κλικ σε μία βλέπετε την εξήγηση.
stop-total-of = από { $of }
stop-total-label = Σωστές απαντήσεις της ομάδας «{ $team }»
stop-ride-now = Φύγαμε!
stop-ridden = Ξανά στον δρόμο!
stop-ride-tiles =
    { $tiles } { $tiles ->
        [one] πλακίδιο
       *[other] πλακίδια
    } μπροστά
stop-ride-share = { $percent }% σωστές
why-backed =
    Τη βρήκε και η ομάδα: { $tiles ->
        [one] 1 πλακίδιο
       *[other] { $tiles } πλακίδια
    } ακόμη!
why-computer-backed =
    Επειδή δεν έχει συμπαίκτες, παίρνει { $tiles ->
        [one] 1 πλακίδιο
       *[other] { $tiles } πλακίδια
    } ακόμη.
why-rides-again = Όσο μένει χρόνος, ξεκινά ξανά από την αρχή.
moment-backing = Ομαδική δουλειά!
moment-finish = Τερματισμός!
finishes =
    { $count ->
        [one] Τέρμα
       *[other] Τέρμα × { $count }
    }
podium-phones = Το δικό σας αποτέλεσμα είναι στο κινητό σας.
lesson-end-open = Για τον εκπαιδευτή
lesson-end-names = Η σελίδα αυτή δείχνει ονόματα
lesson-end-basis = Από όλες τις απαντήσεις της τάξης ως τώρα, όπως και στις αναφορές.
lesson-end-print = Εκτύπωση όλων των αναφορών
lesson-end-slips =
    { $count ->
        [one] Ένα δελτίο δεν έχει
       *[other] { $count } δελτία δεν έχουν
    } καταχωριστεί, οπότε οι απαντήσεις αυτές λείπουν ακόμη από τη σελίδα.
why-keeps = Το πιόνι κερδίζει ένα εφόδιο.
