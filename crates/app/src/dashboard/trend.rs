use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::Study;
use crate::clock::{Stamp, day_of};
use crate::store::Logged;

/// More lessons than this are thinned evenly, keeping the first and the last.
const POINTS: usize = 16;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct TrendPoint {
    pub day: NaiveDate,
    /// The learners' mean estimate in each topic at the end of that day.
    pub values: [Option<f64>; 3],
}

pub(super) fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0_u32), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

fn end_of(day: NaiveDate) -> i64 {
    day.succ_opt()
        .map_or(i64::MAX, |next| Stamp::start_of(next).millis)
}

/// `log` is oldest first.
pub(super) fn days_of(mut log: &[Logged<'_>]) -> Vec<NaiveDate> {
    let mut days = Vec::new();
    while let Some(first) = log.first() {
        let (day, end) = (day_of(first.at), end_of(day_of(first.at)));
        days.push(day);
        log = &log[log.partition_point(|logged| logged.at < end).max(1)..];
    }
    days
}

impl Study<'_> {
    pub(super) fn trend(&self, logs: &[Vec<Logged<'_>>]) -> Vec<TrendPoint> {
        let days: Vec<NaiveDate> = logs
            .iter()
            .flat_map(|log| days_of(log))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect();
        let shown = days.len().min(POINTS);
        let point = |place: usize| {
            let day = days[place * (days.len() - 1) / (shown - 1).max(1)];
            let end = end_of(day);
            let results: Vec<_> = logs
                .iter()
                .map(|log| self.results(&log[..log.partition_point(|logged| logged.at < end)]))
                .collect();
            TrendPoint {
                day,
                values: [0, 1, 2]
                    .map(|topic| mean(results.iter().filter_map(|one| one[topic].value()))),
            }
        };
        (0..shown).map(point).collect()
    }
}
