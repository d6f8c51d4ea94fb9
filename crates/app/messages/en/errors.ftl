### One error-* for each variant of Fault, one task-* for each of Task, and one cause-* for each of Cause.

error-empty-name = Type a name.
error-no-riders = Type at least one rider's name first.
error-too-many-riders = There are only eight pawns. For more people, play in teams.
error-seated-twice = That learner is already playing.
error-last-rider = The last rider cannot leave. Pause or end the game instead.
error-out-of-turn = That cannot be done at this point of the game.
error-empty-pile = There are no series { $level } cards for { topic-in-sentence }. Let the built-in cards fill that pile.
error-none-reviewed = No series { $level } card for { topic-in-sentence } is approved as it stands. Have one reviewed under Cards, or start a game with all cards.
error-no-cards-chosen = No card fits that choice.
error-no-such-card = No deck holds the card “{ $card }”.
error-no-reviewer = { $file } holds verdicts on cards. Give the reviewer's name.
error-gone =
    { $thing ->
        [backup] That backup
        [card] That card
        [change] That change
        [class] That class
        [game] That game
        [learner] That learner
        [lesson] That lesson
        [mark] That mark
        [picture] That picture
        [round] That round
        [sitting] That set of answers
        [task] That task
       *[upload] That file
    } was changed or removed meanwhile. Try again.
error-keys-length = This row has { $typed } marks, but there are { $cards } cards. Type - for a card with no answer.
error-bad-keyed = Card { $card } has no option “{ $typed }”.
error-too-late = The card was already closed, so this answer does not count. From now on the reveal waits for this learner.
error-round-over = This test is over, and takes no more answers.
error-test-open = This class has a test under way already. Go on with it, or finish it, from the home screen.
error-wrong-code = The code is wrong.
error-slow-down =
    Too many tries. Wait { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
error-door-closed = The door is closed.
error-name-taken = Another phone has that name.
error-unknown-phone = That phone has not joined.
error-closed = Phones are switched off.
error-no-network = This PC is on no network. Connect it to the Wi-Fi or to a phone's hotspot.
error-cannot-listen = Cannot listen on { $address }; another program may be using it ({ $detail }).
error-no-such-learner = There is no learner “{ $name }”.
error-no-such-class = There is no class “{ $name }”.
error-no-such-deck = There is no deck “{ $name }”.
error-ambiguous-name = “{ $name }” fits more than one. Give one of these ids instead: { $ids }
error-class-exists = There is already a class “{ $name }”.
error-has-learners = This data folder already holds learners. The made-up class needs an empty one.
error-out-of-range = The number must be from { $least } to { $most }.
error-bad-period = The first date is after the last.
error-bad-request = The request was not understood ({ $detail }).
error-nothing-usable = { $file }: nothing in it could be used, so nothing was stored.
error-cannot-read = { $file } cannot be read ({ $detail }).
error-cannot-write = The file { $file } cannot be written ({ $detail }).
error-file-in-use = { $file } is open in Excel or another program. Close it there and try again.
error-own-file = { $file } is one of the app's own data files. Choose another name.
error-data-folder = The data folder { $folder } cannot be written, so nothing could be saved ({ $detail }).
error-output-closed = The output was closed.
error-cancelled = Nothing was changed.
error-disk-full = The disk that holds the app's data is full. Make room on it and try again.
error-busy = Another program is using the data. Try again in a moment.
error-storage = The data file failed ({ $detail }). Check that the disk has room, and try again.
error-damaged = The data file is damaged ({ $detail }). Restore a backup.
error-damaged-at-start =
    { $file } is damaged, and was left as it is. A restore sets it aside. { $backup ->
        [none] No good backup was found.
       *[other] The newest good backup is { $backup }
    }
error-bad-backup = The backup { $file } is damaged, so nothing was changed ({ $detail }).
error-newer-format = { $file } was made by a newer version of the app, and was left untouched. Update the app.
error-not-our-file = { $file } is not a data file or a backup of this app, and was left untouched.
error-game-differs = Game { $game } does not replay to its logged answers.
error-stray-answers = Answers that belong to no card of their game: { $count }.
error-locked = This needs the instructor's PIN.
error-pin-needed = This needs the instructor's PIN. Give it in CYCLOVET_PIN.
error-wrong-pin = That PIN or code is wrong.
error-pin-delay =
    Too many wrong PINs. Wait { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
error-pin-length = A PIN has 4 to 64 characters.
error-bug = Something went wrong in the program ({ $detail }). Try again, and restart it if this happens again.
error-unknown-record = The data holds a kind of record that this version of the app does not know ({ $column } is { $value }). Update the app.
work-reading = The data could not be read.
work-saving = The change was not saved.
work-playing = The answer or move was not saved, and the game stays where it was.
work-backing-up = No backup could be made.
work-restoring = The restore did not finish.
work-merging = Nothing was merged.
work-importing = Nothing was imported.
work-exporting = The file could not be made.
work-erasing = Nobody was erased.
system-not-found = there is no such file or folder
system-is-folder = it is a folder
system-denied = permission is denied, or the disk is read-only
problem-at-line = Line { $line }: { $cause }
cause-unreadable = The file cannot be read ({ $detail }).
cause-file-too-large = The file is larger than the limit of { $detail } MB.
cause-workbook-too-large = The workbook or document is too large: the limit is 300 MB unpacked, and five million cells (about a million in .ods and .docx). Save it as CSV.
cause-too-many-rows = The file has more rows than the limit of { $detail }.
cause-row-too-long = The row is longer than the limit of 1 MB.
cause-too-deep = The file is nested more deeply than the limit of { $detail } levels, or a question has too many parts.
cause-not-text = This is not text, a workbook or a Word document.
cause-mixed-encoding = Some characters here are damaged, or in another encoding than the rest. Save the file again as UTF-8.
cause-bad-workbook = The workbook or document is damaged ({ $detail }).
cause-bad-xml = The XML is damaged or cut short ({ $detail }).
cause-bad-deck-file = The deck file is damaged.
cause-newer-deck-file = The deck was saved by a newer version of the app. Update the app.
cause-unclosed-quote = A quotation mark opens here and never closes.
cause-missing-column = No column “{ $detail }” was found.
cause-month-first = “{ $detail }” has the month first, so the file's dates could be misread. If all of them do, choose “month first”; otherwise correct it.
cause-missing-value = The column “{ $detail }” is empty.
cause-too-long = The text is longer than the limit of { $detail } characters.
cause-bad-date = “{ $detail }” is not a date.
cause-bad-result = “{ $detail }” is neither right (1) nor wrong (0).
cause-bad-chance = “{ $detail }” is not a chance from 0 to 1.
cause-repeated-chance = An earlier row gives this learner another chance on the card “{ $detail }”.
cause-missing-chance = There is no row for “{ $detail }”. Every learner needs one for each card of the game and the bank.
cause-unknown-topic = “{ $detail }” is not a topic. The topics are behaviour, maintenance and first-aid.
cause-unknown-level = “{ $detail }” is not a level. The levels are A and B.
cause-unknown-language = “{ $detail }” is not a language. The languages are el and en.
cause-unknown-card = No deck holds the card “{ $detail }”, so the row needs a topic and a level.
cause-not-a-name = “{ $detail }” is not a name.
cause-repeated-name = “{ $detail }” is already in this list. If it is another person, add a column for the father's name or the register number.
cause-ambiguous-name = More than one learner is called “{ $detail }”, and nothing here shows which is meant. Give the class, or the same register number or father's name as their class list did.
cause-erased-learner = This learner was erased.
cause-far-future = The date { $detail } is more than a year away. Correct it, or this PC's clock.
cause-future = The date { $detail } is in the future. If it is a mistake, it distorts the learner's results.
cause-other-topic = The card “{ $detail }” belongs to another topic in its deck, and its answers count there.
cause-answered-already = { $detail } has an answer here already to this card, from the same game or test.
cause-no-question = There is no question.
cause-too-few-options = A card needs at least two options: “{ $detail }”
cause-too-many-options = A card has at most six options: “{ $detail }”
cause-empty-option = An option has no text: “{ $detail }”
cause-same-options = Two options are the same: “{ $detail }”
cause-options-out-of-order = An option's letter or mark is missing or out of order: “{ $detail }”
cause-languages-differ = The two languages of card “{ $detail }” do not have the same options.
cause-no-key = No option is marked as right: “{ $detail }”
cause-bad-key = The right answer “{ $detail }” is none of the options.
cause-ambiguous-key = The right answer “{ $detail }” could be one option's place or another's text. Give it as a letter or, if the options are letters, as a number.
cause-several-keys = Several answers are right, and a card has only one: “{ $detail }”
cause-no-topic = The file names no topic, so choose one: “{ $detail }”
cause-repeated-id = An earlier card has the id “{ $detail }”.
cause-unclosed-brace = The brace that opens the answers never closes: “{ $detail }”
cause-other-kind = Only multiple choice and true or false can be a card: “{ $detail }”
cause-word-replaced = “{ $detail }” is none of the game’s topics or series, so the one you chose was used for it.
cause-level-assumed = Cards with no level were put in series A.
cause-part-credit = Options with part credit count as wrong: “{ $detail }”
cause-missing-picture = The picture “{ $detail }” was not found; the card comes in without it.
cause-media-left-out = A picture, a symbol, an equation or a sound was left out: “{ $detail }”
cause-bad-picture = “{ $detail }” is not a PNG, JPEG or SVG picture.
cause-picture-too-large = The picture “{ $detail }” is larger than the limit: 50 MB and 120 million pixels for a photo, 5 MB for an SVG.
cause-extra-cells = The row has more cells than the header, from “{ $detail }” on. Put text that holds a comma in quotes, or add the missing headings.
cause-cells-left-out = Cells with no heading were left out, from “{ $detail }” on.
cause-sheets-left-out = Sheets that were not read, because they have no header that fits: { $detail }.
error-changed-since = Something that this change did has been changed again since. Undo the later change first, or correct it by hand.
error-deck-exists = There is already a deck “{ $name }”.
cause-edit-kept = The card was changed here and differs from the file, and those changes are kept: “{ $detail }”
cause-other-deck = Most of these cards are in the deck “{ $detail }” already, so the file changes that deck. To keep them apart, give the deck another name.
cause-also-in-deck = Some of the new cards are in the deck “{ $detail }” too. If the file is a newer version of that deck, give it that name.
cause-edits-clash = The file and the editor changed the same part of this card. Both versions are kept; open the card to choose: “{ $detail }”
cause-out-of-step = An option changed places in one language only, so the card stays as it was. Make the same change in both: “{ $detail }”
cause-unknown-verdict = “{ $detail }” is no verdict, so the card is left out. Write “Approved” or “Not approved”.
cause-no-such-card = No deck here holds the card “{ $detail }”. A review changes cards, and adds none.
cause-language-missing = The row for one language of the card “{ $detail }” is missing, so the card is left out.
cause-sent-from-elsewhere = The card “{ $detail }” was changed here, and this PC does not know which version the reviewer had, so it is left out. Bring the workbook in where it was made, with its “card version” column.
cause-key-in-one-language = The right answer of “{ $detail }” was reworded in one language only. Check that both still mean the same.
cause-objection-replaced = An earlier review did not approve the card “{ $detail }”. This approval replaces it, and its note.
cause-changed-since-review = The card “{ $detail }” has changed here since it was sent. Those changes are kept, so it needs a new review.
cause-language-dropped = The card loses its other language, whose options no longer match: “{ $detail }”
error-no-room = There is no room for { $file }, because its disk is full. Make room there, or choose another place.
error-read-only = The data file cyclovet.db, or its folder, is read-only. Close the app, take “Read-only” off in the file's properties or unlock the disk, and start it again.
error-data-missing = The data is missing, though there are backups, so nothing was written. Restore a backup first.
error-empty-backup = There is no data here to back up, and { $file } is a backup that holds some. It was left as it is.
error-settings-damaged = This PC's settings file, { $file }, is damaged and was left as it is. Until it is put right, no backup reaches a second folder and nobody can be erased. Mend it, or choose the second folder again, which starts the settings afresh.
error-pin-file-damaged = The PIN's file, { $file }, is damaged, so no PIN can be checked. It was left as it is. Delete it to take the PIN off, and then set a new one.
error-nothing-to-teach = There is no card on that. Pick something else.
error-class-archived = The archive holds a class called “{ $name }”. Give the new class another name, or rename that one.
error-class-not-empty = The class “{ $name }” has learners or lessons on record, so it cannot be deleted. Archive it instead.
error-class-has-nobody = Nobody is in the class “{ $name }”.
error-day-is-listed = That day is in the table already. Correct it there.
cause-other-document = This kind of document is not read, or has a password. Save it without one as .xlsx, .docx or CSV.
cause-web-page = This is a web page or XML, whatever its name says. Open it in Excel and save it as .xlsx.
cause-too-many-answers = The file has more answers than the limit of { $detail }.
cause-no-date = The file does not say when the work was done. Give the date.
cause-unknown-question = No deck holds this question, so it needs a topic: “{ $detail }”
cause-ambiguous-question = Several cards ask this, and the answers do not show which is meant: “{ $detail }”
cause-no-marks = No card fits this question and its answers, and the file does not show what is right. Bring it in as a card first: “{ $detail }”
cause-not-an-option = “{ $detail }” is none of the card's options, and the file does not mark it.
cause-keys-count-both-ways = The right answer “{ $detail }” could count from 0 or from 1: the other rows do not settle it. Give the right answers as letters.
cause-keys-from-zero = The right answer here is 0, so the whole file was taken to count from 0: 0 is the first option, 1 the second.
cause-zero-is-text = The right answer 0 was taken for the option “0” or “False”, and not for the first option.
cause-key-by-stress = “{ $detail }” was taken as the right answer, because it alone is bold, underlined or coloured.
cause-taken-for-date = The spreadsheet holds the option “{ $detail }” as a date or a time. If you typed something else, such as 30:2 or 5-6, format the cell as text and type it again.
cause-order-unknown = An option names others by their letters, but the file does not say where the right one stands. Check the order on the card: “{ $detail }”
cause-several-groups = “{ $detail }” is in several groups. The first was taken as their class.
cause-classes-from-sheets = Each sheet was taken for a class, with the name of the sheet.
cause-namesake = “{ $detail }” is added beside a namesake whose register number, father's name, e-mail or class is another. If they are one person, join them under Classes.
cause-other-class = “{ $detail }” was matched to a learner of another class.
cause-unanswered = Answers left blank, which count as neither right nor wrong: { $detail }.
cause-part-marks = Answers with only part of their marks count as wrong.
cause-marks-differ = The file marks an answer otherwise than our card does, and the card's right answer was used: “{ $detail }”
cause-key-from-totals = The file gives only totals. The answers of a learner with full marks were taken as right, and they explain everybody's total.
cause-day-first = Dates were read day first, as in { $detail }. If the form is set to American dates, choose “month first”.
cause-marks-or-answers = The numbers under this question could be marks or the card's options. Say in the preview which the column holds: “{ $detail }”
cause-taken-as-answers = “True” and “False” were taken as the answers to this question, not as its marks: “{ $detail }”
cause-stored-otherwise = Some answers are here already with another mark or date, and stay so. To replace them, undo the earlier import under Recent changes and bring this file in again.
cause-shared-register = “{ $detail }” is added with the register number of a learner of another name or class. If they are one person, join them under Classes.
cause-line-left-out = This line is no part of an option, and was left out: “{ $detail }”
cause-no-questions-found = In a text, each option needs a letter, as in “a) …”, and a line such as “Answer: b” names the right one.
cause-like-earlier-import = Many of these answers are here already under the date { $detail }. If it is the same work, give that date, or they will count twice.
cause-same-question = The deck has a card with this question and other options already. If the new one replaces it, retire the old one: “{ $detail }”
