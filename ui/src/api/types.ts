// Generated from the Rust code. To renew it: UPDATE=1 cargo test -p cyclovet-app generated

export type Action = { "type": "roll" } | { "type": "continue" } | { "type": "choose-route", route: Route, } | { "type": "choose-topic", topic: Topic, } | { "type": "answer", choice: number, } | { "type": "pay", pay: boolean, } | { "type": "cut", take: boolean, } | { "type": "time-out" } | { "type": "mark-helped", helped: boolean, } | { "type": "undo" } | { "type": "choose-again" } | { "type": "swap" } | { "type": "accept-disputed" } | { "type": "void-disputed" } | { "type": "join", learner: LearnerId, seat: number | null, } | { "type": "leave", learner: LearnerId, } | { "type": "call-time" } | { "type": "switch-phones", on: boolean, } | { "type": "play-on" } | { "type": "stop" } | { "type": "close-stop" } | { "type": "score-stop", right: Array<number>, };

export type Asks = { 
/**
 * Something was left out for want of one.
 */
topic: boolean, date: boolean, dateOrder: boolean, supervised: boolean, };

export type Backup = { name: string, taken: string, reason: Reason, 
/**
 * The clock was wrong then, or is now, so its age is not known.
 */
isFromFuture: boolean, };

export type BackupList = { folder: string, secondFolder: string | null, 
/**
 * Newest first.
 */
backups: Array<Backup>, };

export type BackupSource = { "upload": UploadId } | { "own": string };

export type Bilingual<T> = { el: T, en: T, };

export type BoardId = "standard" | "short";

export type Card = { id: CardId, topic: Topic, level: Level, skill: string, 
/**
 * The id of the right option.
 */
key: number, 
/**
 * The picture's file name.
 */
picture: string | null, el: CardText | null, en: CardText | null, 
/**
 * Its options are never shuffled. Not set where their own words show that: see `fixed_order`.
 */
keepsOrder?: boolean, };

export type CardChange = { "retire": boolean } | "reset" | { "review": string } | "settle" | "remark" | { "decide": { rival: VersionId, take: boolean, } };

export type CardDetail = { card: Card, 
/**
 * What a save must quote. None for a card that is not stored yet.
 */
version: VersionId | null, deck: DeckName | null, isBuiltIn: boolean, picture: PictureId | null, corrected: boolean, retired: boolean, review: Review | null, reviewState: ReviewState | null, 
/**
 * The app has rewritten the card since the centre corrected it.
 */
hasNewerOriginal: boolean, note: CardNote | null, 
/**
 * Past answers that the present key would mark otherwise.
 */
remarkable: number, rivals: Array<RivalView>, };

export type CardFlag = "too-easy" | "too-hard" | "check-key";

export type CardId = string;

export type CardList = { decks: Array<DeckSize>, 
/**
 * The names of the skills in use, by topic.
 */
skills: Array<[Topic, string]>, 
/**
 * Of all that match, of which the first are listed.
 */
total: number, cards: Array<ListedCard>, 
/**
 * How many cards, of all, wait for a choice between two versions.
 */
withRivals: number, };

export type CardNote = "disputed" | "swapped";

export type CardRow = { id: CardId, topic: Topic, level: Level, question: string, picture: PictureId | null, pictureAlt: string, learners: number, toEarlierWording: number, facility: number, discrimination: number | null, separation: Separation | null, flag: CardFlag | null, 
/**
 * Each option with how often it was chosen. Empty for a card known only from imported results.
 */
options: Array<[string, number]>, key: number, };

export type CardSearch = { text: string, deck: DeckName | null, topic: Topic | null, level: Level | null, shelf: Shelf, 
/**
 * How many to list.
 */
most?: number, };

export type CardText = { question: string, 
/**
 * An option's id is its place here, the same in both languages.
 */
options: Array<string>, explanation: string, source: string, pictureAlt: string, };

export type CardView = { topic: Topic, level: Level, 
/**
 * Screens fetch it once by this id, and show it in an `<img>`, where no script runs.
 */
picture: PictureId | null, face: Bilingual<Face>, };

export type CardsPage = { 
/**
 * Flagged cards first, then the hardest.
 */
cards: Array<CardRow>, };

export type CentreView = { name: string, logo: PictureId | null, passPercent: number, };

export type ChangeId = string;

export type Chart = { svg: string, spots: Array<Spot>, 
/**
 * The same figures for screen readers, with the headings first.
 */
table: Array<Array<string>>, };

export type CheckReport = { contents: Contents, 
/**
 * A warning that answers from an earlier format count twice.
 */
doubles: string | null, };

export type CheckView = { revision: number, wasReached: boolean, reach: Reach | null, 
/**
 * Why there is none.
 */
problem: string | null, };

export type Choices = { 
/**
 * Stand in where the file has none.
 */
topic: Topic | null, level: Level | null, 
/**
 * Overrides what the columns of a table were taken to be.
 */
columns: Array<Column | null> | null, 
/**
 * Overrides the file, for the card with this line and question. Sheets repeat their lines.
 */
placements: Array<[number, string, Placement]>, 
/**
 * Whose verdicts a review workbook holds.
 */
reviewer?: string, };

export type Clash = { part: string, present: PartValue, rival: PartValue, };

export type ClassChange = { "archive": boolean } | "delete";

export type ClassId = string;

export type ClassPage = { 
/**
 * What to teach next, in one sentence. None without answers.
 */
advice: string | null, needs: Needs, passPercent: number, chart: Chart, trendChart: Chart | null, 
/**
 * Each with its topic and its name.
 */
skills: Array<[Topic, string]>, rows: Array<ClassRow>, missed: Array<MissedCard>, tests: Tests | null, followUps: Array<FollowUp>, };

export type ClassRef = { id: ClassId, 
/**
 * Empty for the class of those who were never given one.
 */
name: string, };

export type ClassRow = { learner: LearnerRef, topics: [TopicResult, TopicResult, TopicResult], 
/**
 * One for each of the page's skills.
 */
skills: Array<SkillCell>, };

export type Classes = { classes: Array<ClassRef>, 
/**
 * Only the instructor's own pages offer these.
 */
archived: Array<ClassRef>, 
/**
 * The one last played with, or else the first. Never an archived one.
 */
current: ClassId | null, };

export type Column = "AnswerId" | "AnsweredAt" | "Time" | "LearnerId" | "Learner" | "FirstName" | "LastName" | "Class" | "SchoolYear" | "Register" | "Father" | "Email" | "GameId" | "Mode" | "Card" | "Topic" | "Level" | "Skill" | "Question" | "Chosen" | "Correct" | "Seconds" | "Answers" | "Right" | "Share" | "Estimate" | "Low" | "High" | "Verdict" | "WeakestTopic" | "WeakestClear" | "Chance" | "LastAnsweredAt" | "FirstAnswers" | "Facility" | "Discrimination" | "Flag" | "StartedAt" | "Riders" | "Turns" | "Status" | "Winner" | "Id" | "Language" | "Wrong1" | "Wrong2" | "Wrong3" | "Wrong4" | "Wrong5" | "Option1" | "Option2" | "Option3" | "Option4" | "Option5" | "Option6" | "ExtraOption" | "Explanation" | "CorrectPlace" | "Source" | "Image" | "ImageAlt" | "ReviewNote" | "CardVersion" | "RowNumber" | "Contact" | "Day" | "RightAnswer" | "Form" | "Behaviour" | "Maintenance" | "FirstAid" | "OutOf" | "Finished" | "ComparedAs" | "MarkId" | "TaskId" | "Task" | "Mark" | "Assessor" | "Note" | "Latest" | "Title" | "Attendance" | "Corrected";

export type Contents = { learners: number, classes: number, cards: number, games: number, answers: number, };

export type Countdown = { 
/**
 * Left at `since`.
 */
millis: number, 
/**
 * Milliseconds since 1970. None while it stands still.
 */
since: number | null, };

export type DashboardStart = { classes: Classes, hasAnswers: boolean, hasLearners: boolean, offerPin: boolean, 
/**
 * A warning that answers count twice.
 */
doubles: string | null, 
/**
 * Those that figures count unless a filter names others.
 */
usualModes: Array<Mode>, };

export type DateOrder = "day-first" | "month-first";

export type DeckChange = { "rename": string } | "remove";

export type DeckFormat = "csv" | "xlsx" | "gift" | "deck" | "pdf";

export type DeckName = string;

export type DeckSize = { name: DeckName, isBuiltIn: boolean, 
/**
 * Without the retired ones.
 */
cards: number, };

export type Difference = { part: string, before: PartValue, after: PartValue, };

export type Doubt = "which" | "perhaps" | "taken" | "unknown";

export type Download = { "type": "table", table: Table, format: TableFormat, filter: Filter, codes: boolean, } | { "type": "workbook", filter: Filter, codes: boolean, } | { "type": "learner-list" } | { "type": "deck", name: DeckName | null, format: DeckFormat, } | { "type": "review", cards: Array<CardId>, format: ReviewFormat, } | { "type": "learner-report", learner: LearnerId, filter: Filter, codes: boolean, } | { "type": "class-report", filter: Filter, codes: boolean, } | { "type": "all-reports", filter: Filter, codes: boolean, apart: boolean, single_sided: boolean, } | { "type": "term-pack", filter: Filter, 
/**
 * The class that the funder's page sets beside this one.
 */
earlier: ClassId | null, codes: boolean, apart: boolean, single_sided: boolean, } | { "type": "revision-sheets", filter: Filter, single_sided: boolean, } | { "type": "blank-grid", filter: Filter, } | { "type": "personal-data", learner: LearnerId, } | { "type": "template", template: Template, } | { "type": "board", board: BoardId, } | { "type": "slips", cards?: number, } | { "type": "test-sheet", round: RoundId | null, form?: TestForm, } | { "type": "backup" };

export type Effect = { text: string, details: Array<string>, 
/**
 * What undoes it. None if it changed nothing.
 */
change: ChangeId | null, };

export type Ending = "game" | "test" | "teaching" | "lesson";

export type Entrant = { team: number, who: Who, name: string, };

export type Erased = { 
/**
 * Backups and folders of this PC that may still hold the learner.
 */
remaining: Array<string>, 
/**
 * Why cleaning up could not be finished. The learner is erased all the same.
 */
unfinished: string | null, };

export type Estimate = { value: number, low: number, high: number, verdict: Verdict, };

export type Face = { question: string, 
/**
 * In the order shown, without their ids.
 */
options: Array<string>, pictureAlt: string, };

export type Failure = { id: string, text: string, 
/**
 * Why a file was refused.
 */
cause?: string, };

export type Feedback = { card: CardView, choice: number, correct: boolean, isRushed: boolean, solution: Solution, };

export type FileKind = "picture" | "backup" | "cards" | "answers" | "learners";

export type Filter = { class: ClassId | null, 
/**
 * Local days; both count.
 */
from: string | null, to: string | null, 
/**
 * With none: every mode in a list of answers, and in figures those that are evidence.
 */
modes: Array<Mode> | null, 
/**
 * Reads the made-up class instead of the centre's data.
 */
sample: boolean, };

export type FollowUp = { name: string, taughtOn: string, summary: string, hasGained: boolean, lessons: Array<FollowedLesson>, };

export type FollowedLesson = { stage: Stage, 
/**
 * None for all that came before, which is taken together.
 */
day: string | null, tally: Tally, };

export type Forecast = { turns: number, minutes: number, fitsLesson: boolean, emptyPiles: Array<[Topic, Level]>, unreviewedPiles: Array<[Topic, Level]>, };

export type Found = "known" | "new" | "stored" | "left-out";

export type GameId = string;

export type GameOptions = { board: BoardId, 
/**
 * With none, each learner has a pawn.
 */
teams: number | null, computers: number, confer: boolean, limitMinutes: number | null, answerSeconds: number | null, phones: boolean, 
/**
 * With none, the printed cards, and in a timed lesson the bank too.
 */
decks: Array<DeckName>, 
/**
 * Lets the built-in cards stand in for an empty pile.
 */
fillPiles: boolean, 
/**
 * Puts the cards that this class missed, then those it has not seen, on top.
 */
revise: boolean, 
/**
 * Leaves out the cards that no trainer has approved as they stand.
 */
reviewedOnly: boolean, 
/**
 * Makes it a timed lesson, which deals its own teams. Of the other options, it takes only the
 * phones and which cards to use.
 */
lessonMinutes: number | null, };

export type GamePhase = { "name": "opening" } | { "name": "opened" } | { "name": "route", "moment": RouteMoment } | { "name": "roll" } | { "name": "topic" } | { "name": "draw" } | { "name": "question" } | { "name": "sealed" } | { "name": "pay" } | { "name": "shortcut" } | { "name": "turn-over" } | { "name": "interval" } | { "name": "pit-stop", "moment": StopStage } | { "name": "podium" };

export type GameView = { lesson: LessonId, revision: number, 
/**
 * Up to the game's time limit, or the lesson's bell.
 */
timeLeft: Countdown | null, stopTimeLeft: Countdown | null, answerSeconds: number | null, answerTimeLeft: Countdown | null, 
/**
 * No screen shows it, as after another screen has paused it.
 */
isPaused: boolean, 
/**
 * The round that the board waits for.
 */
round: RoundId | null, 
/**
 * None unless phones are on.
 */
room: RoomView | null, id: GameId, class: ClassId, step: number, board: string, phase: GamePhase, status: Status, lap: number, lastLap: boolean, riders: Array<RiderView>, 
/**
 * Where a latecomer goes unless the instructor says otherwise. None for a pawn of their own.
 */
latecomerSeat: number | null, opening: Array<Array<OpeningRoll>>, turn: TurnView, card: CardView | null, cardNumber: number, answered: number, result: ResultView | null, podium: PodiumView | null, moves: Array<Action>, controls: Array<Action>, undo: UndoView | null, timed: LessonView | null, };

export type Grade = "not-yet" | "with-help" | "on-their-own";

export type Grid = { tasks: Array<Task>, retired: Array<Task>, rows: Array<GridRow>, 
/**
 * What a new mark starts with.
 */
today: string, assessor: string, };

export type GridRow = { learner: LearnerRef, 
/**
 * For each task in use, the learner's marks with the latest first.
 */
cells: Array<Array<Mark>>, };

export type HomeView = { language: Language, muted: boolean, hasPin: boolean, 
/**
 * Most recent first.
 */
waiting: Array<ListedGame>, 
/**
 * The latest that are over, whose debrief can be opened again.
 */
past: Array<ListedGame>, testOpen: boolean, 
/**
 * The latest teaching round that was left unfinished.
 */
teaching: RoundId | null, 
/**
 * Each with its wording.
 */
notices: Array<[Notice, string]>, };

export type HomeworkReport = { people: Array<PersonMatch>, questions: Array<QuestionMatch>, 
/**
 * Whom a name may be matched to instead: those who are not archived, each with their class.
 */
learners: Array<LearnerRef>, };

export type ImportJob = { "type": "cards", deck: string | null, choices: Choices, } | { "type": "learners", 
/**
 * Overrides the file's classes.
 */
class: string | null, 
/**
 * For rows that name none.
 */
usual_class: string | null, columns: Array<Column | null> | null, } | { "type": "answers", columns: Array<Column | null> | null, choices: ResultChoices, };

export type ImportReport = { added: number, updated: number, 
/**
 * Already here, unchanged.
 */
known: number, skippedCount: number, 
/**
 * Each names the line and the cause.
 */
skipped: Array<string>, 
/**
 * How many more there were.
 */
unlisted: number, warnings: Array<string>, 
/**
 * Names the columns whose content was not used.
 */
unused: string | null, asks: Asks, 
/**
 * Only for another tool's results.
 */
homework: HomeworkReport | null, 
/**
 * Only for a review workbook.
 */
review: ReviewReport | null, deck: DeckName | null, 
/**
 * Of the first learner in a class list.
 */
class: ClassId | null, 
/**
 * What undoes it.
 */
change: ChangeId | null, layout: Layout | null, 
/**
 * What a column may be, each with its title.
 */
offered: Array<[Column, string]>, sample: Array<SampleRow>, };

export type Keyed = { 
/**
 * What the row holds now.
 */
marks: string, 
/**
 * The numbers of the cards whose digit was not taken.
 */
leftOut: Array<number>, 
/**
 * How many answers that were keyed in earlier it replaced or took away.
 */
replaced: number, change: ChangeId | null, };

export type KeyedRow = { learner: LearnerRef, 
/**
 * What is stored, as it would be typed; empty if nothing is.
 */
marks: string, };

export type KeyingView = { cards: number, 
/**
 * What a test sheet must say at its top.
 */
form: TestForm | null, rows: Array<KeyedRow>, };

export type Language = "el" | "en";

export type Layout = { 
/**
 * The header's cells, or the first row's where there is no header.
 */
titles: Array<string>, columns: Array<Column | null>, };

export type LearnerChange = { "rename": string } | { "move": ClassId } | { "archive": boolean } | { "comment": string } | { "absorb": LearnerId };

export type LearnerId = string;

export type LearnerPage = { name: string, class: ClassRef, comment: string, 
/**
 * Says as much about the weakest topic as is known.
 */
summary: string, topics: [LearnerTopic, LearnerTopic, LearnerTopic], chart: Chart, trendChart: Chart | null, weakSkills: Array<WeakSkill>, 
/**
 * Those still missed first, then by the weakest topic, then the most recent.
 */
misses: Array<Miss>, tests: Tests | null, tasks: Array<TaskResult>, sittings: Array<SittingView>, };

export type LearnerRef = { id: LearnerId, 
/**
 * Numbered if a classmate has the same name.
 */
name: string, };

export type LearnerTopic = { topic: Topic, verdict: Verdict, 
/**
 * The estimate in plain words.
 */
sentence: string, firstSight: Tally, 
/**
 * Cards that the learner had answered before, in any mode.
 */
repeats: Tally, practice: Tally, };

export type LessonEnd = { class: ClassRef, 
/**
 * Like `needs`, it rests on all the class's answers, as their reports do.
 */
advice: string | null, needs: Needs, 
/**
 * Those whose slip has not been keyed in.
 */
slipsWaiting: number, };

export type LessonForecast = { teams: number, stops: number, 
/**
 * For each learner, at the board and at the stops.
 */
cards: number, 
/**
 * With fewer, the lesson ends early.
 */
hasCardsEnough: boolean, };

export type LessonId = string;

export type LessonView = { stop: StopView | null, };

export type Letter = "hazard" | "shortcut";

export type Level = "A" | "B";

export type Lineup = { entrants: Array<Entrant>, 
/**
 * With none, each learner has a pawn.
 */
teams: number | null, computers: number, };

export type LineupChange = { "type": "add", picked: Picked, } | { "type": "tick", learners: Array<LearnerRef>, } | { "type": "remove", picked: Picked, } | { "type": "add-computer" } | { "type": "remove-computer" } | { "type": "deal", teams: number | null, };

export type LineupView = { lineup: Lineup, 
/**
 * The members of each pawn, in seat order.
 */
seats: Array<Array<Picked>>, 
/**
 * The number of teams to offer, once there are enough learners for teams.
 */
teamsOffered: number | null, mostTeams: number, };

export type ListedCard = { id: CardId, topic: Topic, level: Level, question: string, picture: PictureId | null, hasRival: boolean, note: CardNote | null, flag: CardFlag | null, reviewState: ReviewState | null, corrected: boolean, };

export type ListedGame = { id: GameId, class: ClassRef, 
/**
 * The names of each seat's members. An erased learner's is empty.
 */
riders: Array<Array<string>>, turns: number, lastPlayedAt: number, isTimedLesson: boolean, };

export type ListedLearner = { learner: LearnerRef, 
/**
 * Without a namesake's number.
 */
name: string, class: ClassRef, archived: boolean, 
/**
 * From a class list: what tells them from a namesake.
 */
particulars: Particulars, };

export type Lull = "paused" | "switched-off" | "not-in-game";

export type Mark = { id: MarkId, task: TaskId, grade: Grade, day: string, assessor: string, note: string, };

export type MarkId = string;

export type MemberView = { id: LearnerId, 
/**
 * Empty for an erased learner.
 */
name: string, away: boolean, 
/**
 * Has yet to answer the card on screen.
 */
awaited: boolean, };

export type MergeReport = { added: Contents, 
/**
 * The names of this PC's learners whom the merge erases.
 */
erased: Array<string>, 
/**
 * Names that both PCs have under different ids. They are never joined unasked.
 */
namesakes: Array<string>, 
/**
 * What else the instructor must know: answers that stop counting, and work that clashed.
 */
warnings: Array<string>, };

export type Miss = { topic: Topic, question: string, chosen: string, answer: string, picture: PictureId | null, pictureAlt: string, times: number, 
/**
 * The learner's latest answer to this card was right.
 */
sinceMended: boolean, };

export type MissedCard = { topic: Topic, question: string, answer: string, picture: PictureId | null, pictureAlt: string, tally: Tally, };

export type Mode = "turn" | "class" | "test" | "imported" | "team" | "practice" | "stop" | "rushed" | "teach";

export type MostRight = { names: Array<string>, count: number, };

export type NameMeaning = { "type": "clear", picked: Picked, } | { "type": "doubtful", doubt: Doubt, suggestions: Array<Suggestion>, };

export type Needs = { topics: [TopicNeeds, TopicNeeds, TopicNeeds], level: Array<string>, tooFew: Array<string>, };

export type NewGame = { 
/**
 * With none, the class is the one called `class_name`, made if need be.
 */
class: ClassId | null, className: string, 
/**
 * The members of each pawn, in seat order.
 */
seats: Array<Array<Who>>, options: GameOptions, };

export type NewGameForm = { classes: Classes, decks: Array<DeckSize>, options: GameOptions, 
/**
 * Those that a timed lesson starts from.
 */
lesson: GameOptions, lineup: LineupView, };

export type NewMark = { task: TaskId, grade: Grade, day: string, assessor: string, note: string, };

export type NewTeaching = { class: ClassId, subject: Subject, cards: number, phones: boolean, };

export type Notice = { "type": "started-empty", kept: string | null, backup: string | null, } | { "type": "network-share" } | { "type": "backup-failed", } | { "type": "read-only" } | { "type": "settings-unreadable", } | { "type": "erasure-unfinished" };

export type OfferedName = { learner: LearnerRef, isTaken: boolean, };

export type OfferedSubject = { subject: Subject, name: string, };

export type OpeningRoll = { seat: number, value: number, };

export type Outcome = "added" | "updated" | "known";

export type Overlay = "phones" | "rules";

export type OwnResult = { 
/**
 * Of the answers that count as evidence.
 */
topics: [Tally, Tally, Tally], 
/**
 * In the order in which they were answered.
 */
misses: Array<StudyCard>, };

export type Paper = { "slips": GameId } | { "sheets": RoundId };

export type PartValue = { "text": string } | { "picture": PictureId };

export type Particulars = { register: string, father: string, };

export type PeopleView = { learners: Array<ListedLearner>, 
/**
 * Pairs with one name, of whom the first is in this class: perhaps one learner entered twice.
 */
namesakes: Array<[ListedLearner, ListedLearner]>, };

export type PersonMatch = { 
/**
 * As the file has it.
 */
name: string, found: Found, 
/**
 * The learner's name and class here.
 */
learner: string, answers: number, right: number, };

export type PhoneGame = { 
/**
 * What a move must quote. None unless there are moves.
 */
step: number | null, 
/**
 * Whose turn it is; nobody's name for a computer rider.
 */
rider: string | null, myTurn: boolean, roll: number | null, moves: Array<Action>, card: CardView | null, cardNumber: number, mayAnswer: boolean, 
/**
 * This phone's choice, once it is on disk.
 */
mine: number | null, solution: Solution | null, correct: boolean | null, over: boolean, 
/**
 * Their seat, in a timed lesson.
 */
team: number | null, 
/**
 * At the end of a timed lesson.
 */
result: OwnResult | null, };

export type PhoneRequest = { "type": "names", code: string, } | { "type": "join", code: string, learner: LearnerId, token: PhoneToken, } | { "type": "view", token: PhoneToken, } | { "type": "not-me", token: PhoneToken, } | { "type": "move", token: PhoneToken, step: number, choice: number, } | { "type": "answer", token: PhoneToken, round: RoundId | null, card: number, choice: number, millis: number | null, };

export type PhoneState = "online" | "offline" | "left-behind";

export type PhoneStop = { team: number | null, cards: number, stage: StopStage, 
/**
 * None until it starts.
 */
round: RoundView | null, };

export type PhoneTeaching = { id: RoundId, 
/**
 * From 1, of `cards`.
 */
place: number, cards: number, card: CardView | null, 
/**
 * What an answer must quote.
 */
cardNumber: number, mine: number | null, solution: Solution | null, correct: boolean | null, };

export type PhoneToken = string;

export type PhoneUpdate = { 
/**
 * Of this phone's view alone.
 */
revision: number, 
/**
 * The shell leaves it out where the phone has that revision already.
 */
reply: PhoneView | null, 
/**
 * The answer that it sent came after its card had closed, and is not stored.
 */
late: boolean, };

export type PhoneView = { "type": "connected" } | { "type": "names", names: Array<OfferedName>, } | { "type": "game", name: string, game: PhoneGame, } | { "type": "round", name: string, round: RoundView, } | { "type": "stop", name: string, stop: PhoneStop, } | { "type": "teaching", name: string, teaching: PhoneTeaching, } | { "type": "waiting", name: string, lull: Lull, } | { "type": "ended", name: string, ending: Ending, result: OwnResult | null, };

export type Pick = { 
/**
 * The number that the view gave the card.
 */
card: number, 
/**
 * The option's place as shown, so it says nothing about which is right.
 */
choice: number, 
/**
 * How long the card was on screen.
 */
millis: number | null, };

export type Picked = { who: Who, name: string, };

export type PictureChange = "keep" | "remove" | { "upload": UploadId };

export type PictureId = string;

export type Place = string;

export type Placement = { topic: Topic, level: Level, };

export type PodiumView = { top: Array<Standing>, 
/**
 * Where everybody answered along.
 */
mostRight: MostRight | null, };

export type Presence = "not-expected" | "absent" | "present";

export type PresenterNotes = { 
/**
 * Of the card that they are for.
 */
cardNumber: number, 
/**
 * None at a stop on phones, where everybody has cards of their own.
 */
card: StudyCard | null, 
/**
 * Those with a phone who have yet to answer. None where phones are not answering.
 */
waiting: Array<string> | null, };

export type Projected = { "name": "play", game: GameId, } | { "name": "debrief", game: GameId, } | { "name": "teach", round: RoundId, } | { "name": "test", round?: RoundId, };

export type Projection = { 
/**
 * With none, the class sees the app's title.
 */
screen: Projected | null, overlay: Overlay | null, 
/**
 * The step of a debrief, or the number of the card that is being explained at a pit stop.
 */
page: number, muted: boolean, };

export type ProjectorView = { revision: number, language: Language, 
/**
 * None while no presenter's window is open.
 */
projection: Projection | null, };

export type QuestionMatch = { 
/**
 * What a choice of topic names it by.
 */
place: number, wording: string, 
/**
 * That holds its card.
 */
deck: DeckName | null, 
/**
 * None while a question that no deck holds has no topic.
 */
placement: Placement | null, 
/**
 * No deck holds it, and the file marks it.
 */
takesTopic: boolean, 
/**
 * How many answers the card's key marked, and how many the file did.
 */
byKey: number, byFile: number, };

export type Reach = { 
/**
 * With the join code in it.
 */
address: string, otherHosts: Array<string>, };

export type Reason = "daily" | "before-upgrade" | "before-restore" | "before-merge" | "last-good";

export type RecentChange = { id: ChangeId, at: number, text: string, undone: boolean, };

export type RecentSlips = { paper: Paper, class: ClassRef, playedAt: number, about: string, };

export type Register = { days: Array<RegisterDay>, 
/**
 * Days that were said to be no lesson.
 */
removed: Array<string>, rows: Array<RegisterRow>, share: number | null, warning: string | null, today: string, };

export type RegisterCell = { presence: Presence, isCorrected: boolean, };

export type RegisterChange = { "type": "add", title: string, present: Array<LearnerId>, } | { "type": "name", title: string, } | { "type": "remove" } | { "type": "bring-back" } | { "type": "set", learner: LearnerId, presence: Presence | null, };

export type RegisterDay = { day: string, title: string, };

export type RegisterRow = { learner: LearnerRef, 
/**
 * Archived, or of another class today.
 */
hasLeft: boolean, cells: Array<RegisterCell>, present: number, expected: number, };

export type Replies = { home: HomeView, rows_done: number, wait: number, classes: Classes, class_members: Array<LearnerRef>, class_called: ClassId | null, suggest: Array<Suggestion>, meaning_of: NameMeaning, new_game_form: NewGameForm, line_up: LineupView, forecast: Forecast, lesson_forecast: LessonForecast | null, game: GameView, tiles: Array<Tile>, teaching: TeachingView, projector: ProjectorView, open_tests: Array<TestView>, next_test_form: TestForm, phone_check: CheckView | null, answers_by_phone: number, qr_code: string, set_language: null, set_muted: null, unlock: null, lock: null, recover_pin: string, start_game: GameView, resume: GameView, act: GameView, add_latecomer: GameView, answer_at_pc: GameView, hold_timer: null, pause: null, leave: null, debrief: Array<StudyCard>, start_practice: RoundView, enter_round: RoundView, answer_round: RoundView, resume_teaching: TeachingView, teach_on: TeachingView, end_teaching: TeachingView, stop_presenting: null, start_phone_check: null, choose_phone_host: null, switch_phones: null, set_door: null, free_phone: null, place_answers: null, stay_unlocked: null, dashboard: DashboardStart, class_page: ClassPage, learner_page: LearnerPage, cards_page: CardsPage, teaching_menu: TeachingMenu, teaching_forecast: TeachingForecast, register: Register, hands_on: Grid, presenter_notes: PresenterNotes | null, lesson_end: LessonEnd, people: PeopleView, recent_slips: Array<RecentSlips>, keying: KeyingView, list_cards: CardList, card: CardDetail, preview_picture: string, centre: CentreView, backups: BackupList, check: CheckReport, recent_changes: Array<RecentChange>, comments_affected: Array<string>, start_test: RoundId, move_to_test: null, finish_round: null, start_teaching: RoundId, present: null, give_mark: Effect, withdraw_mark: Effect, change_task: Effect, change_register: Effect, change_class: Effect, add_class: ClassId, begin_upload: UploadId, upload_piece: null, set_centre: null, forget_second_folder: null, set_pin: string, remove_pin: null, rename_class: null, add_learner: null, change_learner: Effect, erase: Erased, change_sitting: Effect, mend_doubles: Effect, key_in: Keyed, save_card: CardDetail, change_deck: Effect, change_card: Effect, undo_change: Effect, recognise_upload: Array<FileKind>, import_upload: ImportReport, restore_from: RestoreReport, merge_from: MergeReport, };

export type Request = { "type": "home", } | { "type": "rows_done", } | { "type": "wait", lesson: LessonId | null, revision: number, } | { "type": "classes", } | { "type": "class_members", class: ClassId, } | { "type": "class_called", name: string, } | { "type": "suggest", typed: TypedName, } | { "type": "meaning_of", typed: TypedName, } | { "type": "new_game_form", } | { "type": "line_up", lineup: Lineup, change: LineupChange, } | { "type": "forecast", learners: number, options: GameOptions, } | { "type": "lesson_forecast", learners: number, options: GameOptions, } | { "type": "game", game: GameId, } | { "type": "tiles", game: GameId, } | { "type": "teaching", round: RoundId, } | { "type": "projector", } | { "type": "open_tests", } | { "type": "next_test_form", class: ClassId, } | { "type": "phone_check", } | { "type": "answers_by_phone", lesson: LessonId, learner: LearnerId, } | { "type": "qr_code", text: string, } | { "type": "set_language", language: Language, } | { "type": "set_muted", muted: boolean, } | { "type": "unlock", pin: string, } | { "type": "lock", } | { "type": "recover_pin", code: string, pin: string, } | { "type": "start_game", plan: NewGame, } | { "type": "resume", game: GameId, } | { "type": "act", game: GameId, step: number, action: Action, millis: number | null, } | { "type": "add_latecomer", game: GameId, who: Who, seat: number | null, } | { "type": "answer_at_pc", game: GameId, learner: LearnerId, card: number, choice: number, } | { "type": "hold_timer", game: GameId, held: boolean, } | { "type": "pause", game: GameId, } | { "type": "leave", } | { "type": "debrief", game: GameId, } | { "type": "start_practice", learner: LearnerId, } | { "type": "enter_round", round: RoundId, learner: LearnerId, } | { "type": "answer_round", round: RoundId, learner: LearnerId, pick: Pick, } | { "type": "resume_teaching", round: RoundId, } | { "type": "teach_on", round: RoundId, step: Step, } | { "type": "end_teaching", round: RoundId, } | { "type": "stop_presenting", } | { "type": "start_phone_check", } | { "type": "choose_phone_host", host: string | null, } | { "type": "switch_phones", lesson: LessonId, on: boolean, } | { "type": "set_door", lesson: LessonId, open: boolean, } | { "type": "free_phone", lesson: LessonId, learner: LearnerId, whose: Whose | null, } | { "type": "place_answers", lesson: LessonId, learner: LearnerId, whose: Whose, } | { "type": "stay_unlocked", } | { "type": "dashboard", sample: boolean, } | { "type": "class_page", filter: Filter, } | { "type": "learner_page", filter: Filter, learner: LearnerId, } | { "type": "cards_page", filter: Filter, } | { "type": "teaching_menu", filter: Filter, } | { "type": "teaching_forecast", filter: Filter, subject: Subject, cards: number, } | { "type": "register", filter: Filter, } | { "type": "hands_on", class: ClassId, sample: boolean, } | { "type": "presenter_notes", lesson: LessonId, } | { "type": "lesson_end", game: GameId, } | { "type": "people", class: ClassId, } | { "type": "recent_slips", } | { "type": "keying", paper: Paper, } | { "type": "list_cards", search: CardSearch, } | { "type": "card", id: CardId, } | { "type": "preview_picture", upload: UploadId, } | { "type": "centre", } | { "type": "backups", } | { "type": "check", } | { "type": "recent_changes", } | { "type": "comments_affected", learner: LearnerId, } | { "type": "start_test", class: ClassId, form: TestForm | null, } | { "type": "move_to_test", lesson: LessonId, } | { "type": "finish_round", round: RoundId, } | { "type": "start_teaching", plan: NewTeaching, } | { "type": "present", projection: Projection, } | { "type": "give_mark", learner: LearnerId, mark: NewMark, } | { "type": "withdraw_mark", mark: MarkId, } | { "type": "change_task", change: TaskChange, } | { "type": "change_register", class: ClassId, day: string, change: RegisterChange, } | { "type": "change_class", class: ClassId, change: ClassChange, preview: boolean | null, } | { "type": "add_class", name: string, } | { "type": "begin_upload", name: string, size: number, } | { "type": "upload_piece", upload: UploadId, base64: string, } | { "type": "set_centre", name: string, pass_percent: number, logo: PictureChange, } | { "type": "forget_second_folder", } | { "type": "set_pin", pin: string, } | { "type": "remove_pin", } | { "type": "rename_class", class: ClassId, name: string, } | { "type": "add_learner", name: string, class: ClassId, } | { "type": "change_learner", learner: LearnerId, change: LearnerChange, preview: boolean | null, } | { "type": "erase", learner: LearnerId, backups: boolean, } | { "type": "change_sitting", learner: LearnerId, sitting: string, change: SittingChange, preview: boolean | null, } | { "type": "mend_doubles", preview: boolean | null, } | { "type": "key_in", paper: Paper, learner: LearnerId, marks: string, } | { "type": "save_card", card: Card, deck: string, picture: PictureChange, base: VersionId | null, } | { "type": "change_deck", deck: DeckName, change: DeckChange, preview: boolean | null, } | { "type": "change_card", id: CardId, change: CardChange, preview: boolean | null, } | { "type": "undo_change", change: ChangeId, preview: boolean | null, } | { "type": "recognise_upload", upload: UploadId, } | { "type": "import_upload", upload: UploadId, job: ImportJob, keep: boolean, } | { "type": "restore_from", source: BackupSource, keep: boolean, } | { "type": "merge_from", source: BackupSource, keep: boolean, };

export type RestoreReport = { holds: Contents, 
/**
 * What it replaces, where that can still be read.
 */
now: Contents | null, 
/**
 * The backup that undoes the restore.
 */
undo: string | null, };

export type ResultChoices = { 
/**
 * Stand in where neither the file nor a deck says.
 */
topic: Topic | null, level: Level | null, date: string | null, dateOrder: DateOrder, 
/**
 * The rest is for another tool's results, which are not stored until this is known.
 */
supervised: boolean | null, 
/**
 * For learners whose row names none.
 */
class: string, 
/**
 * Overrides the topic and the level, for the question in this place of the preview.
 */
placements: Array<[number, Placement]>, 
/**
 * Who the name in this place of the preview is. With None, their answers are left out.
 */
people: Array<[number, LearnerId | null]>, };

export type ResultView = { correct: boolean, accepted: boolean, 
/**
 * None if time ran out, or for a computer rider.
 */
chosen: number | null, solution: Solution | null, paid: boolean, cut: boolean, 
/**
 * The tiles that the team-mates' answers added.
 */
backing: number, suppliesChange: number, 
/**
 * How many chose each option, when more than the rider answered.
 */
spread: Array<number> | null, };

export type Review = { 
/**
 * The trainer read the card, and did not approve it. It stands first, because a merge of two
 * reviews keeps the greater text.
 */
objects: boolean, by: string, day: string, 
/**
 * It holds for this version only.
 */
version: VersionId, note: string, };

export type ReviewFormat = "xlsx" | "pdf";

export type ReviewReport = { approved: number, notApproved: number, withoutVerdict: number, 
/**
 * Those with a difference, a note or an objection.
 */
cards: Array<ReviewedCard>, };

export type ReviewState = "approved" | "not-approved" | "outdated";

export type ReviewedCard = { id: CardId, question: string, approves: boolean | null, note: string, differences: Array<Difference>, };

export type RideView = { 
/**
 * None where too few answered to hide in it.
 */
percent: number | null, from: Place, 
/**
 * The places passed.
 */
trail: Array<Place>, };

export type RiderView = { 
/**
 * None for a computer rider.
 */
members: Array<MemberView>, place: Place, supplies: number, 
/**
 * In a timed lesson, a rider who reaches Finish rides out again.
 */
finishes: number, };

export type RivalView = { version: VersionId, clashes: Array<Clash>, };

export type RoomMember = { learner: LearnerRef, phone: PhoneState | null, 
/**
 * The board's card is not revealed by itself without their answer.
 */
isWaitedFor: boolean, };

export type RoomView = { lesson: LessonId, doorOpen: boolean, 
/**
 * By name.
 */
members: Array<RoomMember>, joined: number, 
/**
 * How many must scan the code again.
 */
leftBehind: number, 
/**
 * Oldest first.
 */
wrongNames: Array<WrongName>, reach: Reach | null, 
/**
 * Why there is none.
 */
problem: string | null, };

export type RoundId = string;

export type RoundResult = { right: number, 
/**
 * The cards missed.
 */
remember: Array<StudyCard>, };

export type RoundView = { id: RoundId, name: string, done: number, total: number, 
/**
 * None when the learner has answered them all, or the round is finished.
 */
card: CardView | null, 
/**
 * What an answer to the card must quote.
 */
cardNumber: number, 
/**
 * On the latest answer. Never in a test.
 */
feedback: Feedback | null, 
/**
 * After the last card. Never in a test.
 */
result: RoundResult | null, };

export type Route = "busy" | "relaxed";

export type RouteMoment = "start" | "roll" | "shortcut";

export type SampleRow = { line: number, cells: Array<string>, outcome: Outcome, 
/**
 * Only for cards.
 */
placement: Placement | null, };

export type Separation = "well" | "little" | "backwards";

export type Shelf = "in-use" | "waiting" | "unreviewed" | "retired";

export type SittingChange = "void" | { "reassign": LearnerId } | { "swap": LearnerId };

export type SittingView = { 
/**
 * What a change to it must quote.
 */
name: string, day: string, 
/**
 * `turn` stands for any answer in a game.
 */
kind: Mode, tally: Tally, 
/**
 * Second answers to one card.
 */
setAside: number, };

export type SkillCell = { tally: Tally, 
/**
 * How strongly to colour it, from 0 to 1.
 */
heat: number, };

export type Solution = { 
/**
 * The place of the right option among those shown.
 */
right: number, explanation: Bilingual<string>, source: Bilingual<string>, };

export type Spot = { 
/**
 * Left, top, width and height, as shares of the chart.
 */
area: [number, number, number, number], lines: Array<string>, };

export type Stage = "before" | "taught" | "after";

export type Standing = { seat: number, 
/**
 * From 1. Riders who cannot be told apart share a rank.
 */
rank: number, covered: number, };

export type Status = "playing" | "finished" | "ended";

export type Step = number;

export type StopStage = "called" | "on-phones" | "on-paper" | "marking" | "ride";

export type StopView = { number: number, stage: StopStage, cards: number, 
/**
 * How many of them the projector has shown.
 */
paperCards: number, 
/**
 * The tiles for all right, on the busy route and on the relaxed one.
 */
worth: [number, number], 
/**
 * One for each seat.
 */
teams: Array<TeamAtStop>, 
/**
 * For marking slips, with each card's number on them.
 */
key: Array<[number, StudyCard]>, };

export type StudyCard = { card: CardView, solution: Solution, missed: number, asked: number, };

export type Subject = { "type": "topic", topic: Topic, } | { "type": "skill", topic: Topic, skill: string, } | { "type": "deck", deck: DeckName, } | { "type": "missed", topic: Topic | null, };

export type Suggestion = { learner: LearnerRef, class: ClassRef, lastAnswerAt: number | null, isTaken: boolean, };

export type Table = "answers" | "topics" | "learners" | "cards" | "games" | "tests" | "practical" | "attendance";

export type TableFormat = "csv" | "xlsx";

export type Tally = { answers: number, right: number, };

export type Task = { id: TaskId, text: Bilingual<TaskText>, 
/**
 * It has left the grid. Its marks stay in the reports.
 */
retired: boolean, };

export type TaskChange = { "add": Bilingual<TaskText> } | { "reword": [TaskId, Bilingual<TaskText>] } | { "retire": [TaskId, boolean] };

export type TaskId = string;

export type TaskResult = { task: string, grade: Grade, day: string, assessor: string, note: string, };

export type TaskText = { 
/**
 * Empty if the task is written in the other language only.
 */
name: string, 
/**
 * What the assessor watches for.
 */
watch: Array<string>, };

export type TeachingForecast = { cards: number, missed: number, unseen: number, };

export type TeachingMenu = { 
/**
 * Each has cards to show.
 */
subjects: Array<OfferedSubject>, 
/**
 * The place of the one that the advice names.
 */
advised: number, usualCards: number, mostCards: number, };

export type TeachingView = { id: RoundId, lesson: LessonId, revision: number, class: ClassId, title: string, step: Step, cards: number, 
/**
 * From 1, as on the slips. 0 while the class gathers.
 */
cardNumber: number, card: CardView | null, solution: Solution | null, answered: number, 
/**
 * How many chose each option.
 */
spread: Array<number> | null, 
/**
 * None unless phones are on.
 */
room: RoomView | null, isFinished: boolean, };

export type TeamAtStop = { answered: number, possible: number, ride: RideView | null, };

export type Template = "cards" | "learners" | "answers";

export type TestForm = "A" | "B";

export type TestMember = { learner: LearnerRef, done: number, };

export type TestScore = { 
/**
 * Of a class, the day on which most sat it.
 */
day: string, topics: [Tally, Tally, Tally], total: Tally, };

export type TestView = { id: RoundId, lesson: LessonId, revision: number, class: ClassRef, startedAt: number, form: TestForm, total: number, members: Array<TestMember>, 
/**
 * The game that goes on afterwards.
 */
game: GameId | null, 
/**
 * None unless phones are on.
 */
room: RoomView | null, };

export type Tests = { first: TestScore, 
/**
 * None after only one test.
 */
latest: TestScore | null, 
/**
 * The class's gain in a sentence. None for one learner, and before there are two tests.
 */
summary: string | null, 
/**
 * What is left out, and what else bears on the comparison.
 */
notes: Array<string>, };

export type Tile = { place: Place, topic: Topic, letter: Letter | null, };

export type Topic = "behaviour" | "maintenance" | "first-aid";

export type TopicNeeds = { 
/**
 * It is clearly their weakest.
 */
clear: Array<string>, leaning: Array<string>, 
/**
 * They are below the pass mark in it, whichever is their weakest.
 */
below: Array<string>, };

export type TopicResult = { tally: Tally, estimate: Estimate | null, };

export type TurnView = { seat: number, answerer: string | null, roll: number | null, 
/**
 * Counts the throws of the die in this game.
 */
rolls: number, from: Place, 
/**
 * The places passed up to the tile reached.
 */
ride: Array<Place>, 
/**
 * The places passed after the answer, forwards or backwards.
 */
onward: Array<Place>, letter: Letter | null, 
/**
 * Where a wrong answer leads, unpaid.
 */
setback: Place, 
/**
 * Where each route would lead, when one is asked for mid-move.
 */
routeEnds: Array<Place>, helped: boolean, };

export type TypedName = { text: string, class: ClassId | null, 
/**
 * Those who are in already.
 */
taken: Array<Picked>, 
/**
 * A new learner will not do.
 */
knownOnly: boolean, };

export type UndoView = { action: Action, 
/**
 * The choice that is offered again. None if it is an answer that is taken back.
 */
choice: GamePhase | null, 
/**
 * Whose card it was.
 */
name: string, cardNumber: number, 
/**
 * How many answers are voided.
 */
answers: number, 
/**
 * It costs more than the one answer or choice on screen.
 */
asksFirst: boolean, };

export type UploadId = string;

export type Verdict = "weak" | "unsure" | "secure" | "too-few";

export type VersionId = string;

export type WeakSkill = { topic: Topic, name: string, tally: Tally, };

export type Who = { "known": LearnerId } | { "new": string };

export type Whose = "theirs" | "nobody" | { "other": LearnerId };

export type WrongName = { learner: LearnerRef, answers: number, 
/**
 * The name that it took them to. With none, the instructor must say whose they were.
 */
recipient: string | null, };
