use std::collections::BTreeSet;

use chrono::NaiveDate;
use cyclovet_game::Topic;

use super::Analysis;
use crate::charts::TrendPoint;
use crate::clock::{Stamp, day_of};
use crate::store::Logged;

/// More days than this are thinned evenly, keeping the first and the last.
const POINTS: usize = 16;

pub(super) fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let values: Vec<f64> = values.collect();
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

pub(super) fn end_of(day: NaiveDate) -> i64 {
    day.succ_opt()
        .map_or(i64::MAX, |next| Stamp::start_of(next).millis)
}

/// How many answers were given up to the end of the day. `log` is oldest first.
fn given_by(log: &[Logged<'_>], day: NaiveDate) -> usize {
    let end = end_of(day);
    log.partition_point(|logged| logged.at < end)
}

pub(super) fn days_of(mut log: &[Logged<'_>]) -> Vec<NaiveDate> {
    let mut days = Vec::new();
    while let Some(first) = log.first() {
        let day = day_of(first.at);
        days.push(day);
        log = &log[given_by(log, day).max(1)..];
    }
    days
}

impl Analysis<'_> {
    pub(super) fn trend(&self, logs: &[&[Logged<'_>]]) -> Vec<TrendPoint> {
        let days: BTreeSet<NaiveDate> = logs.iter().flat_map(|log| days_of(log)).collect();
        let days: Vec<NaiveDate> = days.into_iter().collect();
        let shown = days.len().min(POINTS);
        let thinned = (0..shown).map(|place| days[place * (days.len() - 1) / (shown - 1).max(1)]);
        thinned.map(|day| self.trend_point(logs, day)).collect()
    }

    fn trend_point(&self, logs: &[&[Logged<'_>]], day: NaiveDate) -> TrendPoint {
        let results: Vec<_> = logs
            .iter()
            .map(|log| self.results(&log[..given_by(log, day)]))
            .collect();
        let values = Topic::ALL
            .map(|topic| mean(results.iter().filter_map(|one| one[topic.index()].value())));
        TrendPoint { day, values }
    }
}
