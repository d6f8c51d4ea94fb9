//! Shares of a few answers, pulled towards what is usual so that one miss does not stand out.

/// How many imagined answers pull on each kind of share.
const SKILL_PULL: f64 = 4.0;
const FACILITY_PULL: f64 = 2.0;
const CELL_PULL: f64 = 1.0;
const USUAL_FACILITY: f64 = 0.7;

/// As if `imagined` more answers had been given, with `usual` as their share right.
fn pulled(right: f64, answers: f64, usual: f64, imagined: f64) -> f64 {
    (right + imagined * usual) / (answers + imagined)
}

/// For ranking skills, where `usual` is the share that one would expect.
pub fn cautious_skill_share(right: usize, answers: usize, usual: f64) -> f64 {
    pulled(right as f64, answers as f64, usual, SKILL_PULL)
}

/// For ranking cards by the share of learners who got them right at first sight.
pub fn cautious_facility(facility: f64, learners: u32) -> f64 {
    let learners = f64::from(learners);
    pulled(facility * learners, learners, USUAL_FACILITY, FACILITY_PULL)
}

/// For colouring a cell: from 0 to 1, and faint where a single answer says little.
pub fn cautious_share_missed(right: usize, answers: usize) -> f64 {
    1.0 - pulled(right as f64, answers as f64, 1.0, CELL_PULL)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_skill_missed_once_ranks_above_one_missed_often() {
        assert!(cautious_skill_share(0, 1, 0.7) > cautious_skill_share(2, 8, 0.7));
    }

    #[test]
    fn a_card_missed_by_one_learner_ranks_above_one_missed_by_many() {
        assert!(cautious_facility(0.0, 1) > cautious_facility(0.25, 12));
    }

    #[test]
    fn a_cell_with_one_miss_is_fainter_than_one_with_many() {
        assert!(cautious_share_missed(0, 1) < cautious_share_missed(2, 8));
    }

    #[test]
    fn a_cell_with_no_miss_has_no_colour() {
        assert_eq!(cautious_share_missed(0, 0), 0.0);
        assert_eq!(cautious_share_missed(5, 5), 0.0);
    }
}
