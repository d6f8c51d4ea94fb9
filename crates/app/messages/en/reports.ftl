### Reports, exports and their file names.

reports-and-export = Reports and export
export-help = They cover the class and the dates that the page shows now.
all-reports = Every learner's report
tables = Tables
table-answers = Answers
table-topics = Topics
table-learners = Learners
table-cards = Cards
table-games = Games
export-codes = Codes instead of names
file-report = Report
file-reports = Progress reports
file-personal = Personal data
file-template = Template
file-board = Board
report-learner-title = Progress report
report-class-title = Class report
report-period = Period: { $from } to { $to }
report-printed = Made on { $date }
report-modes = Answers counted: { $modes }
report-standing = Standing in each topic
report-would-get = Would get right
report-verdict = Result
report-method = An estimate is the share of a topic's cards that the learner would get right. It allows for how hard each card is and counts recent answers more; nine times in ten the truth lies in its range. “Secure” and “needs support” are said only when it is nine to one that the learner is above, or below, the pass mark of { $pass }%.
report-study = What to study
report-nothing-to-study = Nothing stands out so far.
report-sign = Instructor's name and signature
report-sign-date = Date
report-disclaimer = The percentages in this report rest on quiz answers. It certifies no practical or first-aid competence. The built-in cards are model-written and do not replace a first-aid course.
report-lessons = Lessons and attendance
report-attendance =
    { $learners } { $learners ->
        [one] learner
       *[other] learners
    }, { $lessons } { $lessons ->
        [one] lesson
       *[other] lessons
    }, attendance { $percent }%.
report-lesson-dates = Dates, with the number present: { $dates }
report-former-members =
    The attendance includes { $count } { $count ->
        [one] learner who is
       *[other] learners who are
    } not in the class now.
report-support = Who needs support
report-support-note = These learners are very likely below the pass mark. The lowest results come first.
report-support-more = and { $count } more, in the table that follows
report-support-nobody = Nobody is clearly below the pass mark on the answers so far.
report-every-learner = Every learner
report-cell-key = Each cell: the estimate, its likely range in brackets, and the number of answers.
report-present = Present
report-card = Card
print-cards-help = Cut along the rows and fold each strip in the middle: the question is on the front, the answer on the back.
pdf-unprintable = The PDF's font lacks some characters, which print as a question mark in a diamond: { $words } – write these in Greek or Latin letters.
file-until = until { $date }
double-sided = For a double-sided printer: each learner's pages begin on a new sheet
table-tests = Tests
table-practical = Hands-on
table-attendance = Attendance
workbook = All the tables, for Excel
workbook-help = One file, with a sheet each for learners, topics, tests, hands-on marks, attendance, cards, games and answers.
table = Table
table-as-csv = Save as CSV
apart = Each learner in a file of their own
report-part-timers = Learners who joined late, left early or were excused, and count for only some lessons: { $count }. Counted for all, attendance would be { $percent }%.
