use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Language;
use crate::words::Word;

macro_rules! columns {
    ($($column:ident $spellings:literal)*) => {
        /// A column of one of our tables, or one that an import understands.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
        pub enum Column { $($column),* }

        pub(super) const SPELLINGS: &[(Column, Word)] = &[$((Column::$column, Word($spellings))),*];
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

pub(super) const FIRST_ONLY_WRITTEN: Column = Column::Day;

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
}
