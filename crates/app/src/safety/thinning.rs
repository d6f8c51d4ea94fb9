use std::collections::HashSet;

use chrono::{Datelike, NaiveDateTime};

const DAYS: usize = 10;
const WEEKS: usize = 8;
const MONTHS: usize = 12;

/// The days, the weeks or the months that have their backup.
struct Periods {
    most: usize,
    /// Each as its year and its number in that year.
    taken: HashSet<(i32, u32)>,
}

impl Periods {
    fn at_most(most: usize) -> Periods {
        Periods {
            most,
            taken: HashSet::new(),
        }
    }

    /// Returns whether the period was still to be had.
    fn take(&mut self, year: i32, number: u32) -> bool {
        self.taken.len() < self.most && self.taken.insert((year, number))
    }
}

/// Which daily backups to keep, given newest first: the newest of each of the last days, weeks and
/// months that have one. Counting periods of use, not of the calendar, survives a holiday and a
/// wrong clock.
pub(super) fn kept(times: &[NaiveDateTime]) -> Vec<bool> {
    let mut days = Periods::at_most(DAYS);
    let mut weeks = Periods::at_most(WEEKS);
    let mut months = Periods::at_most(MONTHS);
    let mut kept = Vec::new();
    for time in times {
        let week = time.iso_week();
        // All three are asked, since one backup can stand for its day, its week and its month.
        let is_for_day = days.take(time.year(), time.ordinal());
        let is_for_week = weeks.take(week.year(), week.week());
        let is_for_month = months.take(time.year(), time.month());
        kept.push(is_for_day || is_for_week || is_for_month);
    }
    kept
}

#[cfg(test)]
mod tests {
    use chrono::{NaiveDate, TimeDelta};

    use super::*;

    #[test]
    fn two_years_of_daily_backups_thin_to_days_then_weeks_then_months() {
        let last = NaiveDate::from_ymd_opt(2026, 12, 20)
            .unwrap()
            .and_hms_opt(9, 0, 0)
            .unwrap();
        let times: Vec<_> = (0..730).map(|age| last - TimeDelta::days(age)).collect();
        let ages: Vec<usize> = kept(&times)
            .into_iter()
            .enumerate()
            .filter(|(_, kept)| *kept)
            .map(|(age, _)| age)
            .collect();
        assert_eq!(
            ages[..17],
            [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 14, 20, 21, 28, 35, 42, 49]
        );
        assert_eq!(ages[17..], [50, 81, 111, 142, 173, 203, 234, 264, 295, 323]);
    }
}
