use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};

use crate::text::fold;
use crate::words::read_number;
use crate::{Cause, Problem};

/// A time as a file gives it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    Exact(DateTime<FixedOffset>),
    /// With no offset: the reader's local time.
    Local(NaiveDateTime),
}

const MONTHS: [&str; 12] = [
    "jan ιαν",
    "feb φεβ",
    "mar μαρ",
    "apr απρ",
    "may μαι",
    "jun ιουν",
    "jul ιουλ",
    "aug αυγ",
    "sep σεπ",
    "oct οκτ",
    "nov νοε",
    "dec δεκ",
];

/// Day first, as Greek Excel writes. A date that only works month first fails with `Cause::MonthFirst`.
pub(crate) fn read_moment(text: &str) -> Result<Moment, Problem> {
    let moment = match DateTime::parse_from_rfc3339(text) {
        Ok(exact) => Some(Moment::Exact(exact)),
        Err(_) => match read_number(text) {
            Some(number) => from_number(number),
            None => from_parts(&with_colons(&fold(text))).map_err(|cause| cause.with(text))?,
        },
    };
    let plausible = |moment: &Moment| match moment {
        Moment::Exact(time) => (1970..2200).contains(&time.year()),
        Moment::Local(time) => (1970..2200).contains(&time.year()),
    };
    moment
        .filter(plausible)
        .ok_or_else(|| Cause::BadDate.with(text))
}

/// A spreadsheet's day count, or seconds or milliseconds since 1970.
fn from_number(number: f64) -> Option<Moment> {
    let since_1970 = |millis: f64| {
        DateTime::from_timestamp_millis(millis as i64).map(|t| Moment::Exact(t.into()))
    };
    match number {
        30_000.0..80_000.0 => {
            let day_zero = NaiveDate::from_ymd_opt(1899, 12, 30)?.and_time(NaiveTime::MIN);
            Some(Moment::Local(
                day_zero + TimeDelta::seconds((number * 86_400.0).round() as i64),
            ))
        }
        1e9..4e9 => since_1970(number * 1000.0),
        1e12..4e12 => since_1970(number),
        _ => None,
    }
}

/// A time of day written `14.05` or `14.05.30`, as `14:05` or `14:05:30`.
pub(crate) fn dotted_clock(text: &str) -> Option<String> {
    let (digits, rest) = text.split_at(
        text.find(|c: char| !matches!(c, '0'..='9' | '.'))
            .unwrap_or(text.len()),
    );
    let clock = digits.replace('.', ":") + rest;
    let has_minutes = digits
        .split('.')
        .nth(1)
        .is_some_and(|minutes| minutes.len() == 2);
    (has_minutes && read_clock(&fold(&clock)).is_some()).then_some(clock)
}

/// Dates have dots too, so only what follows a whole date is a time.
fn with_colons(text: &str) -> String {
    let split = text.match_indices(' ').take(5).find_map(|(at, _)| {
        let clock = dotted_clock(&text[at + 1..])?;
        (read_date(&text[..at]) != Ok(None)).then(|| format!("{} {clock}", &text[..at]))
    });
    split.unwrap_or_else(|| text.to_owned())
}

fn from_parts(text: &str) -> Result<Option<Moment>, Cause> {
    let clock_start = text.find(':').map_or(text.len(), |colon| {
        text[..colon]
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .len()
    });
    let (date, clock) = text.split_at(clock_start);
    let date = read_date(date.trim_end_matches([' ', ',', 't']))?;
    Ok(date
        .zip(read_clock(clock))
        .and_then(|(date, (time, offset))| match offset {
            Some(offset) => date
                .and_time(time)
                .and_local_timezone(offset)
                .single()
                .map(Moment::Exact),
            None => Some(Moment::Local(date.and_time(time))),
        }))
}

fn read_date(text: &str) -> Result<Option<NaiveDate>, Cause> {
    let parts: Vec<&str> = text
        .split(['/', '-', '.', ' ', ','])
        .filter(|part| !part.is_empty())
        .collect();
    // Excel's long date begins with the day of the week.
    let (&[first, second, third] | &[_, first, second, third]) = &parts[..] else {
        return Ok(None);
    };
    if parts.len() == 4 && !parts[0].chars().all(char::is_alphabetic) {
        return Ok(None);
    }
    let month_named = |part: &str| {
        MONTHS
            .iter()
            .zip(1..)
            .find(|(names, _)| names.split(' ').any(|name| part.starts_with(name)))
            .map(|(_, n)| n)
    };
    let date = |year: &str, month: &str, day: &str| {
        let year = year.parse::<i32>().ok().map(|number| {
            if year.len() == 2 {
                2000 + number
            } else {
                number
            }
        })?;
        NaiveDate::from_ymd_opt(
            year,
            month.parse().ok().or_else(|| month_named(month))?,
            day.parse().ok()?,
        )
    };
    if first.len() == 4 && month_named(first).is_none() {
        return Ok(date(first, second, third));
    }
    match (date(third, second, first), date(third, first, second)) {
        (None, Some(_)) if month_named(first).is_none() => Err(Cause::MonthFirst),
        (day_first, month_first) => Ok(day_first.or(month_first)),
    }
}

fn read_clock(text: &str) -> Option<(NaiveTime, Option<FixedOffset>)> {
    if text.is_empty() {
        return Some((NaiveTime::MIN, None));
    }
    let (clock, rest) = text.split_at(
        text.find(|c: char| !matches!(c, '0'..='9' | ':' | '.' | ','))
            .unwrap_or(text.len()),
    );
    let clock = clock.replace(',', ".");
    let time = ["%H:%M:%S%.f", "%H:%M"]
        .iter()
        .find_map(|format| NaiveTime::parse_from_str(&clock, format).ok())?;
    let noon = NaiveTime::from_hms_opt(12, 0, 0)?;
    let half_day = TimeDelta::hours(12);
    match rest.replace([' ', '.'], "").as_str() {
        "" => Some((time, None)),
        "am" | "πμ" => Some((if time >= noon { time - half_day } else { time }, None)),
        "pm" | "μμ" => Some((if time < noon { time + half_day } else { time }, None)),
        "z" | "utc" => Some((time, FixedOffset::east_opt(0))),
        offset => Some((
            time,
            Some(
                offset
                    .parse()
                    .or_else(|_| format!("{offset}00").parse())
                    .ok()?,
            ),
        )),
    }
}
