use std::collections::HashSet;

use chrono::{Datelike, NaiveDateTime};

const DAYS: usize = 10;
const WEEKS: usize = 8;
const MONTHS: usize = 12;

/// Which daily backups to keep, given newest first: the newest of each of the last days, weeks and months that
/// have one. Counting periods of use, not of the calendar, survives a holiday and a wrong clock.
pub(super) fn kept(times: &[NaiveDateTime]) -> Vec<bool> {
    let mut seen: [HashSet<(i32, u32)>; 3] = Default::default();
    let keep = |time: &NaiveDateTime| {
        let periods = [
            (time.year(), time.ordinal()),
            (time.iso_week().year(), time.iso_week().week()),
            (time.year(), time.month()),
        ];
        let tiers = seen.iter_mut().zip(periods).zip([DAYS, WEEKS, MONTHS]);
        tiers.fold(false, |keep, ((seen, period), most)| {
            (seen.len() < most && seen.insert(period)) | keep
        })
    };
    times.iter().map(keep).collect()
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
