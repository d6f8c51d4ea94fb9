### The dashboard and its charts.

advice-skill = Teach next: { topic-in-sentence }, above all “{ $skill }”
advice-topic = Teach next: { topic-in-sentence }
advice-nothing-missed = No card has been missed so far.
advice-below =
    { $opening }; { $below } of { $of } { $below ->
        [one] is
       *[other] are
    } clearly below the pass mark in that topic.
advice-too-early = { $opening }; there are too few answers yet to say who is below the pass mark.
summary-none = No answers to show yet.
summary-all-right = Every answer so far is right.
summary-weakest = Weakest topic: { topic-in-sentence }.
summary-early = Too few answers to tell which topic is weakest; about { $cards } more cards should show it.
summary-secure = Above the pass mark in every topic.
estimate-words =
    probably { $low } to { $high }%, from { $answers } { $answers ->
        [one] answer
       *[other] answers
    }
estimate-none = no answers
likely-range = probably { $low } to { $high }
verdict-weak = needs support
verdict-unsure = not yet clear
verdict-secure = secure
verdict-too-few = too few answers
tally = { $right } of { $answers }
tally-with-share = { $right } of { $answers } ({ $percent }%)
answer-count =
    { $count } { $count ->
        [one] answer
       *[other] answers
    }
chart-value =
    { $percent }% · { $answers } { $answers ->
        [one] answer
       *[other] answers
    }
chart-pass-mark = Pass mark { $percent }%
chart-range = Likely range
chart-class = Class average
chart-topic = Topic
chart-estimate = Estimate
chart-answers = Answers
chart-lesson = Lesson
class-chart-title = How much of each topic the class knows
trend-title = Lesson by lesson
dashboard-empty = No answers yet
dashboard-empty-help = After a game, this page shows what to teach next and who needs support.
sample-show = See a made-up class
sample-note = This class is made up. It is kept apart from your own data.
sample-leave = Back to my data
sample-class-name = Sample class (made up)
sample-given-names = Anna Nikos Eleni Giorgos Maria Dimitris Sofia Kostas Katerina Petros Ioanna Thanos Zoe Stavros Danai Markos
sample-initials = ABDEGKLMNPRST
tab-class = Class and learners
tab-cards = How the cards did
filters = Dates
filters-on = Filter on
filters-clear = Clear
date-from = From
date-to = To
modes = Answers that count
mode-turn = Own turn
mode-class = Phones and slips
mode-test = Test
mode-imported = Imported
mode-team = Team or helped
mode-practice = Practice
heat-title = Learners by topic
heat-help = The share of each topic's cards that the learner would get right; the pass mark is { $pass }%. Open a topic for its skills, or a name for more.
heat-skills-help = Right answers in each skill. The darker the cell, the more were missed.
hide-names = Hide names
hidden-name = Learner { $number }
missed-title = Cards most missed
tests-title = Tests
tests-first = First test, { $date }
tests-latest = Latest test, { $date }
learner-report = Progress report
first-sight = Right at first sight
repeats = Right on repeats
practice-apart = Practice, not counted
first-sight-help = A card met before may be answered from memory, so first sight says more about skill.
weak-skills = Skills to work on
comment-title = Instructor's comment
comment-help = It is printed on this learner's report, so name nobody else.
misses-title = Cards missed
missed-times = { $count } times
since-mended = right since
sittings-title = Played under the wrong name?
sitting-reassign = Give to another learner
sitting-void = Void
sitting-whose = Whose answers were they?
cards-tab-help = From each learner's first answer to a card. A long grey bar is a shared misconception. A card is flagged only after 20 learners have answered it.
all-classes = All classes
cards-learners = Learners
cards-facility = Got it right
cards-separates = Tells strong from weak
separates-well = well
separates-little = little
separates-backwards = backwards
flag-too-easy = too easy
flag-too-hard = too hard
flag-check-key = check the right answer
advice-below-and-unclear = { advice-below } For { $unclear } it is not yet clear.
tests-unfinished = Tests that were broken off, and are left out here: { $count }.
tests-unlike = Sittings of an earlier test with other questions, which cannot be compared and are left out here: { $count }.
cards-earlier-wording = Answers from before its options were rewritten: { $count }. They count in the figures at the right.
comment-not-saved = The comment is not saved yet.
sitting-give = Give the answers
sitting-swap = Swap the answers
sitting-set-aside = · second answers to a card, not counted: { $count }
summary-leans =
    The answers lean towards { topic-in-sentence } as the weakest, but that is not yet clear; { $cards ->
        [120] it may take over a hundred more cards to tell
       *[other] about { $cards } more cards would tell
    }.
summary-either = The answers lean towards { $one } or { $other } as the weakest, but do not yet tell the two apart.
summary-level = The three topics are about level so far: none stands out as the weakest.
estimate-unknown =
    { $answers ->
        [0] no answers
        [one] not known from 1 answer
       *[other] not known from { $answers } answers
    }
advice-close = The class may be just as weak in another topic.
mode-stop = Pit stops
mode-rushed = Rushed at a pit stop
needs-title = Who needs help with what
needs-clear = Clearly their weakest
needs-leaning = Leans this way, not yet clear
needs-below = Below the pass mark
needs-level = About level in all three
needs-too-few = Too few answers to tell
mode-teach = Teaching rounds
sample-earlier-class-name = Earlier class (made up)
sample-yard = Practice in the yard
sample-ride = Group ride
sample-assessor = Made-up assessor
sample-mark-note = To try again next time
sample-read-only = The made-up class can only be looked at.
names-are-hidden = This page needs the names, which are hidden now.
tests-total = In all
tests-same-form = Sat the same form twice, so that memory may have helped: { $count }.
tests-blank-first = Cards left blank in the first test, which count as not right: { $count }.
tests-blank-last = Cards left blank in the latest test, which count as not right: { $count }.
gain-title = Gain in the tests
gain-clear = From the first test to the last, { $learners } learners went from { $first }% right to { $last }%. That is a gain: { $points } points, and probably between { $low } and { $high }.
gain-unclear = From the first test to the last, { $learners } learners went from { $first }% right to { $last }%. That is no clear gain: the change in points is { $points }, and probably between { $low } and { $high }.
gain-fall = From the first test to the last, { $learners } learners went from { $first }% right to { $last }%. That is a fall: { $points } points, and probably between { $low } and { $high }.
gain-too-few = Fewer than { $least } learners sat both tests, which is too few to give a gain for the class.
gain-none = No gain can be given without two tests that can be compared.
gain-other-cards = No gain can be given, because the two tests did not have the same cards, and one may have been easier.
