use std::collections::HashMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Language;
use crate::text::{WordList, fold, word_key};
use crate::words::Word;

macro_rules! columns {
    ($($column:ident $spellings:literal)*) => {
        /// A column of one of our tables, or one that an import understands.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
        pub enum Column { $($column),* }

        const SPELLINGS: &[(Column, Word)] = &[$((Column::$column, Word($spellings))),*];
    };
}

columns! {
    AnswerId "answer_id|κωδικός απάντησης"
    AnsweredAt "answered_at|ημερομηνία και ώρα|date|datetime|date and time|timestamp|when|\
        ημερομηνία|ημ/νία|ημερομηνία απάντησης|χρονική σήμανση"
    Time "time|ώρα"
    LearnerId "learner_id|κωδικός εκπαιδευομένου"
    Learner "learner|εκπαιδευόμενος|name|names|full name|student|students|student name|learners|\
        learner name|trainee|trainees|participant|participants|rider|συμμετέχων|συμμετέχοντες|\
        καταρτιζόμενοι|σπουδαστές|ονοματεπώνυμο|ονοματεπώνυμα|ονόματα|ονομ/νυμο|ον/μο|\
        εκπαιδευόμενη|εκπαιδευόμενοι|εκπαιδευόμενος/η|μαθητής|μαθητές|σπουδαστής|καταρτιζόμενος|\
        όνομα και επώνυμο|όνομα επώνυμο|επώνυμο όνομα|επώνυμο και όνομα|name and surname|\
        player|παίκτης|your name|your full name|το όνομά σου|το όνομά σας|\
        πώς σε λένε|πώς λέγεστε|what is your name"
    FirstName "first_name|όνομα|given name|forename|first|μικρό όνομα|μικρό/βαπτιστικό όνομα"
    LastName "last_name|επώνυμο|surname|family name|last|επίθετο"
    Class "class|τάξη|group|τμήμα|section|groups|cohort|class name|ομάδα|ομάδες|τμήματα|\
        ομάδες χρηστών"
    SchoolYear "school_year|τάξη εγγραφής"
    Register "register_number|αριθμός μητρώου|αρ. μητρώου|αριθ. μητρώου|αρ. μητρ.|ΑΜ|μητρώο|ΑΕΜ|\
        ΑΜΚ|registration number|register no|student id|student number|id number|SIS user id|\
        αναγνωριστικός αριθμός|reg. no|κωδικός μαθητή"
    Father "father_name|πατρώνυμο|όνομα πατέρα|όνομα πατρός|ον. πατρός|ον. πατέρα|father|\
        πατρ.|father's name|patronymic"
    Email "email|ηλεκτρονικό ταχυδρομείο|email address|διεύθυνση email|\
        διεύθυνση ηλεκτρονικού ταχυδρομείου|διεύθυνση ηλε.ταχυδρομείου"
    GameId "game_id|κωδικός παιχνιδιού"
    Mode "mode|τρόπος"
    Card "card|κάρτα|card id|κωδικός κάρτας"
    Topic "topic|θέμα|category|subject|colour|color|κατηγορία|ενότητα|θεματική|θεματική ενότητα|\
        χρώμα"
    Level "level|σειρά|series|difficulty|επίπεδο|δυσκολία"
    Skill "skill|δεξιότητα"
    Question "question|ερώτηση|questions|question text|ερωτήσεις|εκφώνηση|κείμενο ερώτησης"
    Chosen "chosen|επιλογή"
    Correct "correct|σωστή|correct answer|correct answers|correct option|right answer|answer|key|\
        answer key|solution|result|σωστό|σωστή απάντηση|σωστή επιλογή|ορθή απάντηση|απάντηση|λύση|\
        κλειδί|αποτέλεσμα|σωστό/λάθος|αριθμός σωστής απάντησης|γράμμα σωστής απάντησης"
    Seconds "seconds|δευτερόλεπτα"
    Answers "answers|απαντήσεις"
    Right "right|σωστές"
    Share "share|ποσοστό"
    Estimate "estimate|εκτίμηση"
    Low "low|κάτω όριο"
    High "high|άνω όριο"
    Verdict "verdict|συμπέρασμα"
    WeakestTopic "weakest_topic|πιο αδύναμο θέμα"
    WeakestClear "weakest_clear|σαφώς πιο αδύναμο"
    Chance "chance|πιθανότητα"
    LastAnsweredAt "last_answered_at|τελευταία απάντηση"
    FirstAnswers "first_answers|πρώτες απαντήσεις"
    Facility "facility|ευκολία"
    Discrimination "discrimination|διακριτική ικανότητα"
    Flag "flag|επισήμανση"
    StartedAt "started_at|έναρξη"
    Riders "riders|ποδηλάτες"
    Turns "turns|ζαριές"
    Status "status|κατάσταση"
    Winner "winner|νικητής"
    Id "id|κωδικός"
    Language "language|γλώσσα|lang"
    Wrong1 "wrong1|λάθος 1|wrong|λάθος"
    Wrong2 "wrong2|λάθος 2"
    Wrong3 "wrong3|λάθος 3"
    Wrong4 "wrong4|λάθος 4"
    Wrong5 "wrong5|λάθος 5"
    Option1 "option1|επιλογή 1"
    Option2 "option2|επιλογή 2"
    Option3 "option3|επιλογή 3"
    Option4 "option4|επιλογή 4"
    Option5 "option5|επιλογή 5"
    Option6 "option6|επιλογή 6"
    ExtraOption "extra_option|επιπλέον επιλογή"
    Explanation "explanation|εξήγηση|feedback|επεξήγηση|αιτιολόγηση|ανατροφοδότηση|\
        answer explanation|general feedback|rationale|εξήγηση απάντησης|επεξήγηση απάντησης"
    CorrectPlace "correct_place|θέση σωστής"
    Source "source|πηγή|reference"
    Image "image|εικόνα|picture"
    ImageAlt "image_alt|περιγραφή εικόνας"
    ReviewNote "review_note|σημείωση ελέγχου"
    CardVersion "card_version|έκδοση κάρτας"
    RowNumber "no|α/α|nr|number|row|αριθμός|αρ"
    Contact "phone|τηλέφωνο|mobile|κινητό"

    // From here on no title names them, so their titles may repeat a spelling above.
    Day "date|ημερομηνία"
    RightAnswer "right_answer|σωστή απάντηση"
    Form "form|φύλλο"
    Behaviour "behaviour|οδηγική συμπεριφορά"
    Maintenance "maintenance|συντήρηση"
    FirstAid "first_aid|πρώτες βοήθειες"
    OutOf "out_of|σύνολο καρτών"
    Finished "finished|ολοκληρώθηκε"
    ComparedAs "compared_as|συγκρίνεται ως"
    MarkId "mark_id|κωδικός αξιολόγησης"
    TaskId "task_id|κωδικός άσκησης"
    Task "task|άσκηση"
    Mark "mark|αξιολόγηση"
    Assessor "assessor|αξιολογητής"
    Note "note|σημείωση"
    Latest "latest|πιο πρόσφατη"
    Title "title|τίτλος"
    Attendance "attendance|παρουσία"
    Corrected "corrected|διορθώθηκε"
}

const FIRST_ONLY_WRITTEN: Column = Column::Day;

/// Longer text is no title.
const TITLE_BYTES: usize = 200;

static OPTION_WORDS: WordList =
    WordList::new(&["option", "answer", "choice", "επιλογή", "απάντηση"]);
static WRONG_WORDS: WordList = WordList::new(&[
    "wrong",
    "wrong answer",
    "incorrect",
    "incorrect answer",
    "distractor",
    "λάθος",
    "λάθος απάντηση",
    "λαθεμένη",
    "λαθεμένη απάντηση",
    "λανθασμένη",
    "λανθασμένη απάντηση",
]);

/// Whose name a column holds, as in «Επώνυμο του μαθητή/τριας». `word` is folded.
fn names_owner(word: &str) -> bool {
    let stems = [
        "μαθητ",
        "εκπαιδευομεν",
        "σπουδαστ",
        "καταρτιζομεν",
        "συμμετεχ",
        "student",
        "learner",
        "trainee",
        "participant",
    ];
    ["του", "τησ", "του/τησ"].contains(&word) || stems.iter().any(|stem| word.starts_with(stem))
}

/// As in «Ονοματεπώνυμο (γονέα)», which is not the learner's.
fn names_relative(folded: &str) -> bool {
    let stems = ["γονε", "κηδεμον", "πατερ", "μητερ", "parent", "guardian"];
    stems.iter().any(|stem| folded.contains(stem))
}

impl Column {
    pub const WRONG: [Column; 5] = [
        Column::Wrong1,
        Column::Wrong2,
        Column::Wrong3,
        Column::Wrong4,
        Column::Wrong5,
    ];
    pub const OPTIONS: [Column; 6] = [
        Column::Option1,
        Column::Option2,
        Column::Option3,
        Column::Option4,
        Column::Option5,
        Column::Option6,
    ];
    pub(crate) const NAMES: [Column; 3] = [Column::Learner, Column::FirstName, Column::LastName];

    pub fn title(self, language: Language) -> &'static str {
        SPELLINGS[self as usize].1.text(language)
    }

    pub(crate) fn is_option(self) -> bool {
        Column::OPTIONS.contains(&self) || self == Column::ExtraOption
    }

    /// What each title names. Repeated options are numbered, and "correct" outranks "answer".
    pub(crate) fn from_titles(titles: &[String]) -> Vec<Option<Column>> {
        let mut columns: Vec<Option<Column>> = titles
            .iter()
            .map(|title| Column::from_title(title))
            .collect();
        let answers = places_titled(titles, &OPTION_WORDS);
        let wrong = places_titled(titles, &WRONG_WORDS);
        let key_count = columns
            .iter()
            .filter(|&&column| column == Some(Column::Correct))
            .count();
        if answers.len() == 1 && key_count > 1 {
            columns[answers[0]] = Some(Column::Chosen);
        }
        number_repeats(&mut columns, &answers, &Column::OPTIONS);
        number_repeats(&mut columns, &wrong, &Column::WRONG);
        if let Some(zeroth) = titles.iter().position(|title| is_option_zero(title)) {
            let mut places = vec![zeroth];
            places.extend(
                (0..columns.len()).filter(|&at| columns[at].is_some_and(Column::is_option)),
            );
            number_repeats(&mut columns, &places, &Column::OPTIONS);
        }
        keep_one_class(&mut columns, titles);
        columns
    }

    /// A remark after the title is ignored, as in Kahoot's `Answer 1 - max 75 characters`.
    pub(crate) fn from_title(title: &str) -> Option<Column> {
        if title.len() > TITLE_BYTES || title.is_empty() {
            return None;
        }
        if title.ends_with('#') {
            return Some(Column::RowNumber);
        }
        let folded = fold(title).replace('–', "-");
        if names_relative(&folded) {
            return Column::from_spelling(title).or_else(|| Column::from_name_with_owner(&folded));
        }
        let before_remark = folded.split(['(', '[', ':']).next()?.split(" -").next()?;
        Column::from_spelling(title)
            .or_else(|| Column::from_spelling(before_remark))
            .or_else(|| Column::from_name_with_owner(before_remark))
    }

    fn from_name_with_owner(folded: &str) -> Option<Column> {
        let unowned: String = folded
            .split(' ')
            .filter(|word| !names_owner(word))
            .collect();
        Column::from_spelling(&unowned).filter(|column| {
            Column::NAMES.contains(column) || matches!(column, Column::Register | Column::Father)
        })
    }

    fn from_spelling(title: &str) -> Option<Column> {
        static KNOWN: LazyLock<HashMap<String, Column>> = LazyLock::new(columns_by_word_key);
        KNOWN.get(&word_key(title)).copied()
    }
}

/// Such as `option 0`, in a file that counts from there.
pub(crate) fn is_option_zero(title: &str) -> bool {
    title
        .strip_suffix('0')
        .is_some_and(|word| OPTION_WORDS.has(word))
}

fn places_titled(titles: &[String], words: &WordList) -> Vec<usize> {
    (0..titles.len())
        .filter(|&place| words.has(&titles[place]))
        .collect()
}

/// A Greek school's «τάξη» is the year that its «τμήμα» belongs to, and a group may be a mere team.
fn keep_one_class(columns: &mut [Option<Column>], titles: &[String]) {
    static NARROWEST: WordList = WordList::new(&["τμήμα"]);
    static YEAR: WordList = WordList::new(&["τάξη"]);
    static USUAL: WordList = WordList::new(&["class", "τάξη", "group"]);
    let places: Vec<usize> = (0..columns.len())
        .filter(|&place| columns[place] == Some(Column::Class))
        .collect();
    let rank = |place: &&usize| {
        (
            !NARROWEST.has(&titles[**place]),
            !USUAL.has(&titles[**place]),
        )
    };
    let best = places.iter().min_by_key(rank);
    for place in places.iter().filter(|&place| Some(place) != best) {
        columns[*place] = YEAR.has(&titles[*place]).then_some(Column::SchoolYear);
    }
}

/// Where a title stands at several `places`, they are the columns of `series` in turn.
fn number_repeats(columns: &mut [Option<Column>], places: &[usize], series: &[Column]) {
    if places.len() < 2 {
        return;
    }
    for (index, &place) in places.iter().enumerate() {
        columns[place] = Some(nth_or_extra(series, index));
    }
}

fn nth_or_extra(series: &[Column], index: usize) -> Column {
    series.get(index).copied().unwrap_or(Column::ExtraOption)
}

fn columns_by_word_key() -> HashMap<String, Column> {
    let mut known = HashMap::new();
    for word in OPTION_WORDS.words {
        add_numbered_titles(&mut known, word, &Column::OPTIONS);
    }
    // A bare number or letter is an option too.
    add_numbered_titles(&mut known, "", &Column::OPTIONS);
    for word in WRONG_WORDS.words {
        add_numbered_titles(&mut known, word, &Column::WRONG);
    }
    for &(column, word) in &SPELLINGS[..FIRST_ONLY_WRITTEN as usize] {
        known.extend(word.keys().map(|key| (key, column)));
    }
    known
}

/// Such as `answer 2`, `answer B` and `2η απάντηση`.
fn add_numbered_titles(known: &mut HashMap<String, Column>, word: &str, series: &[Column]) {
    let letters = "ABCDEFG".chars().zip("ΑΒΓΔΕΖΗ".chars());
    for (index, (latin, greek)) in letters.enumerate() {
        let number = index + 1;
        let mut titles = vec![
            format!("{word}{number}"),
            format!("{word}{latin}"),
            format!("{word}{greek}"),
            format!("{number}η{word}"),
        ];
        if number == 6 {
            titles.push(format!("{word}ΣΤ"));
        }
        for title in titles {
            known.insert(word_key(&title), nth_or_extra(series, index));
        }
    }
}
