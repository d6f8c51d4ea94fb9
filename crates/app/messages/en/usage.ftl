### The command line's help. An id is usage-, then the command's words, then the argument's name.

usage-program = The Cyclist's Return without its window. All that a centre needs is in the window too
usage-help = Print this message or the help of the given subcommand
usage-heading-usage = Usage
usage-heading-commands = Commands
usage-heading-arguments = Arguments
usage-heading-options = Options
usage-values = [possible values: { $values }]
usage-default = [default: { $value }]

usage-any-help = Print help
usage-any-version = Print version
usage-any-data-dir = The folder that holds the data [default: the system's folder for application data]
usage-any-lang = The language [default: the saved setting, then the system's]
usage-any-file = The file to read
usage-any-output = The file to write
usage-any-dry-run = Only says what would happen
usage-any-name = The learner's name or id
usage-any-class = Only this class, by name or id
usage-any-from = The first day, as 2026-03-31
usage-any-to = The last day
usage-any-mode = Counts only these modes, divided by commas
usage-any-codes = Replaces names with codes
usage-any-topic = Stands in where the file names no topic
usage-any-level = Stands in where the file names no level
usage-any-games = How many games to play
usage-any-seed = A number that fixes the random draws, so that a run can be repeated

usage-simulate = Lets computer riders play; nothing is stored
usage-simulate-players = How many riders, from 1 to 8
usage-simulate-accuracy = The chance of a right answer, from 0 to 1
usage-simulate-route = The riders' route [default: the faster one for that accuracy]
usage-simulate-turns = Prints one JSON line a turn

usage-demo = Lets a made-up class play into an empty data folder
usage-demo-learners = How many learners [default: 8, and 16 in a lesson]
usage-demo-lesson = Plays one lesson with pit stops instead, on a simulated clock
usage-demo-term = Plays a whole term instead: the made-up class that the window shows
usage-demo-without-phones = Plays the lesson on slips, and keys them in
usage-demo-chances = A table of `learner,card,chance`: the learners, and each one's chance on each card
usage-demo-verbose = Prints each answer's id once it is safely stored

usage-serve = Gives the same interface to a browser on this PC
usage-serve-port = The port for the browser [default: any free port]

usage-workbook = Writes every table into one Excel file

usage-export = Writes a table
usage-export-table = The table to write
usage-export-format = The file's format [default: xlsx if the output's name ends so, else csv]
usage-export-separator = What divides the columns in csv [default: a comma in English, a semicolon in Greek]

usage-report = Writes a report as PDF
usage-report-kind = `learner`: one learner's report; `class`: a class's; `all`: each learner's report of a class; `term`: a class's end-of-term pack. The last two come as one PDF or, for a name in .zip, as separate files
usage-report-name = The name or id of the class or, for `learner`, of the learner
usage-report-codes = Replaces names with codes, and leaves out comments
usage-report-compare = For `term`: an earlier class to set beside this one

usage-learners = Class lists and learners' records
usage-learners-import = Adds a class list
usage-learners-import-class = Puts everyone in this class, whatever the file says
usage-learners-list = Prints ids, names and classes
usage-learners-export = Writes all that is held on one learner, as a ZIP archive
usage-learners-join = Joins two entries of one person, under the first one's name and class
usage-learners-join-name = The entry that stays, by name or id
usage-learners-join-other = The same person's other entry, by name or id
usage-learners-erase = Erases a learner for good
usage-learners-erase-backups = From this PC's backups too

usage-answers = Results from elsewhere
usage-answers-import = Adds results from the paper game, an export, Google Forms, Microsoft Forms, Kahoot, Moodle or Open eClass
usage-answers-import-topic = Stands in as the topic of questions that no deck holds
usage-answers-import-level = Stands in as the level of questions that no deck holds
usage-answers-import-date = The date for a file that has none, as 2026-03-31
usage-answers-import-class = The class for learners whose row names none
usage-answers-import-unsupervised = The work was done without supervision, e.g. at home: it is kept as practice and counts in no estimate

usage-deck = Cards in and out
usage-deck-import = Adds cards, or takes a review workbook back
usage-deck-import-name = The deck to add to [default: the one that holds most of the cards, else the file's name]
usage-deck-import-reviewer = Whose verdicts a review workbook holds
usage-deck-review = Writes cards for a trainer to review: a workbook to fill in or, for a name in .pdf, pages to read
usage-deck-review-cards = The cards' ids [default: all in use that the flags allow]
usage-deck-review-name = Only this deck
usage-deck-review-topic = Only this topic
usage-deck-review-level = Only this level
usage-deck-review-unreviewed = Leaves out those that are approved
usage-deck-check = Prints the cards that a file holds; nothing is stored
usage-deck-export = Writes a deck
usage-deck-export-name = One of the centre's, or @bank, @test or @test-b [default: the printed game's cards]
usage-deck-export-format = `deck` carries the pictures too; `pdf` is for cutting out [default: by the output's name, else csv]

usage-backup = Writes everything to one file
usage-backup-file = The backup file to write

usage-backup-folder = Also copies the automatic backups into a folder
usage-backup-folder-folder = The folder for the copies, e.g. on a USB stick
usage-backup-folder-off = Stops that

usage-restore = Replaces the data with a backup

usage-merge = Adds another PC's backup to the data

usage-check = Verifies the data, and that every game replays to its logged answers
usage-check-mend = Sets aside the second answers to one card that an earlier version counted

usage-pin = The instructor's PIN
usage-pin-set = Reads the new PIN from standard input, and prints the recovery code
usage-pin-recover = Reads the recovery code and then the new PIN from standard input
usage-pin-remove = Takes the PIN off
usage-window = The Cyclist's Return: a quiz board game for trainee cycling instructors
usage-answers-import-month-first = Reads 3/2/2026 as 2 March, as an American form writes it
usage-answers-import-supervised = The work was done under supervision, and counts in the estimates and as attendance [default: a terminal asks; in a script, this]
usage-any-phones = Switches phones on for new games, and fixes where they connect
