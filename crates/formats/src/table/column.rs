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
    AnsweredAt "answered_at|ημερομηνία και ώρα|date|datetime|date and time|timestamp|when|ημερομηνία|ημ/νία|ημερομηνία απάντησης|χρονική σήμανση"
    Time "time|ώρα"
    LearnerId "learner_id|κωδικός εκπαιδευομένου"
    Learner "learner|εκπαιδευόμενος|name|names|full name|student|students|student name|learners|learner name|trainee|trainees|participant|participants|rider|συμμετέχων|συμμετέχοντες|καταρτιζόμενοι|σπουδαστές|ονοματεπώνυμο|ονοματεπώνυμα|ονόματα|ονομ/νυμο|ον/μο|εκπαιδευόμενη|εκπαιδευόμενοι|εκπαιδευόμενος/η|μαθητής|μαθητές|σπουδαστής|καταρτιζόμενος|όνομα και επώνυμο|όνομα επώνυμο|επώνυμο όνομα|επώνυμο και όνομα|name and surname"
    FirstName "first_name|όνομα|given name|forename|first|μικρό όνομα"
    LastName "last_name|επώνυμο|surname|family name|last|επίθετο"
    Class "class|τάξη|group|τμήμα"
    GameId "game_id|κωδικός παιχνιδιού"
    Mode "mode|τρόπος"
    Card "card|κάρτα|card id|κωδικός κάρτας"
    Topic "topic|θέμα|category|subject|colour|color|κατηγορία|ενότητα|θεματική|θεματική ενότητα|χρώμα"
    Level "level|σειρά|series|difficulty|επίπεδο|δυσκολία"
    Skill "skill|δεξιότητα"
    Question "question|ερώτηση|questions|question text|ερωτήσεις|εκφώνηση|κείμενο ερώτησης"
    Chosen "chosen|επιλογή"
    Correct "correct|σωστή|correct answer|correct answers|correct option|right answer|answer|key|answer key|solution|result|σωστό|σωστή απάντηση|σωστή επιλογή|ορθή απάντηση|απάντηση|λύση|κλειδί|αποτέλεσμα|σωστό/λάθος|αριθμός σωστής απάντησης|γράμμα σωστής απάντησης"
    Seconds "seconds|δευτερόλεπτα"
    Answers "answers|απαντήσεις"
    Right "right|σωστές"
    Share "share|ποσοστό"
    Estimate "estimate|εκτίμηση"
    Low "low|κάτω όριο"
    High "high|άνω όριο"
    Verdict "verdict|συμπέρασμα"
    WeakestTopic "weakest_topic|πιο αδύναμο θέμα"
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
    Explanation "explanation|εξήγηση|feedback|επεξήγηση|αιτιολόγηση|ανατροφοδότηση"
    Source "source|πηγή|reference"
    Image "image|εικόνα|picture"
    ImageAlt "image_alt|περιγραφή εικόνας"
    RowNumber "no|α/α|nr|number|row|αριθμός|αρ"
    Contact "email|τηλέφωνο|phone|mobile|κινητό|πατρώνυμο|όνομα πατέρα|όνομα πατρός"
}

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

    pub fn title(self, language: Language) -> &'static str {
        SPELLINGS[self as usize].1.text(language)
    }

    /// What each title names. Repeated options are numbered, and "correct" outranks "answer".
    pub(crate) fn from_titles(titles: &[String]) -> Vec<Option<Column>> {
        let mut columns: Vec<Option<Column>> = titles
            .iter()
            .map(|title| Column::from_title(title))
            .collect();
        let titled = |words: &WordList| {
            (0..titles.len())
                .filter(|&place| words.has(&titles[place]))
                .collect::<Vec<_>>()
        };
        let (answers, wrong) = (titled(&OPTION_WORDS), titled(&WRONG_WORDS));
        let keys = columns
            .iter()
            .filter(|&&column| column == Some(Column::Correct))
            .count();
        if let ([answer], 2..) = (&answers[..], keys) {
            columns[*answer] = Some(Column::Chosen);
        }
        for (places, numbered) in [
            (&answers, &Column::OPTIONS[..]),
            (&wrong, &Column::WRONG[..]),
        ] {
            for (number, &place) in places
                .iter()
                .filter(|&&place| !titles[place].is_empty() && places.len() > 1)
                .enumerate()
            {
                columns[place] = Some(numbered.get(number).copied().unwrap_or(Column::ExtraOption));
            }
        }
        columns
    }

    /// A remark after the title is ignored, as in Kahoot's `Answer 1 - max 75 characters`.
    pub(crate) fn from_title(title: &str) -> Option<Column> {
        if title.len() > 200 || title.is_empty() {
            return None;
        }
        if title.ends_with('#') {
            return Some(Column::RowNumber);
        }
        let folded = fold(title).replace('–', "-");
        let before_remark = folded.split(['(', '[', ':']).next()?.split(" -").next()?;
        let unowned = || {
            before_remark
                .split(' ')
                .filter(|word| !names_owner(word))
                .collect::<String>()
        };
        let of_a_name = || {
            Column::from_key(&unowned()).filter(|column| {
                matches!(
                    column,
                    Column::Learner | Column::FirstName | Column::LastName
                )
            })
        };
        Column::from_key(title)
            .or_else(|| Column::from_key(before_remark))
            .or_else(of_a_name)
    }

    fn from_key(title: &str) -> Option<Column> {
        static KNOWN: LazyLock<HashMap<String, Column>> = LazyLock::new(|| {
            let mut known = HashMap::new();
            for (words, columns) in [
                (OPTION_WORDS.words, &Column::OPTIONS[..]),
                (WRONG_WORDS.words, &Column::WRONG[..]),
            ] {
                for (place, (latin, greek)) in "ABCDEFG".chars().zip("ΑΒΓΔΕΖΗ".chars()).enumerate()
                {
                    let (column, number) = (
                        columns.get(place).copied().unwrap_or(Column::ExtraOption),
                        place + 1,
                    );
                    for word in words
                        .iter()
                        .chain((columns[0] == Column::Option1).then_some(&""))
                    {
                        let titles = [
                            format!("{word}{number}"),
                            format!("{word}{latin}"),
                            format!("{word}{greek}"),
                            format!("{number}η{word}"),
                        ];
                        known.extend(
                            titles
                                .into_iter()
                                .chain((number == 6).then(|| format!("{word}ΣΤ")))
                                .map(|title| (word_key(&title), column)),
                        );
                    }
                }
            }
            known.extend(
                SPELLINGS
                    .iter()
                    .flat_map(|&(column, word)| word.keys().map(move |key| (key, column))),
            );
            known
        });
        KNOWN.get(&word_key(title)).copied()
    }
}
