use cyclovet_app::{AnswerId, DemoPlan, InputFile, Instructor, LessonDemo, Result};

use super::arguments::Demo;
use super::keeping;
use super::terminal::say;

const LEARNERS_IN_GAMES: u32 = 8;
const LEARNERS_IN_A_LESSON: u32 = 16;

pub fn play(app: Instructor<'_>, demo: &Demo) -> Result<()> {
    let mut on_answer = |answer: &AnswerId| {
        if demo.verbose {
            say(answer.as_str())
        } else {
            Ok(())
        }
    };
    if demo.term {
        app.demo_term()?;
    } else if let Some(minutes) = demo.lesson {
        let lesson = LessonDemo {
            minutes,
            phones: !demo.without_phones,
            learners: demo.learners.unwrap_or(LEARNERS_IN_A_LESSON) as usize,
            chances: demo.chances.as_deref().map(InputFile::open).transpose()?,
            seed: demo.seed,
        };
        app.demo_lesson(lesson, &mut on_answer)?;
    } else {
        let plan = DemoPlan {
            learners: demo.learners.unwrap_or(LEARNERS_IN_GAMES) as usize,
            games: demo.games,
            seed: demo.seed,
        };
        app.demo(&plan, &mut on_answer)?;
    }
    keeping::back_up_today(app);
    Ok(())
}
