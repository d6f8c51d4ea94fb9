//! Dates and times as people write them. chrono reads them, once Greek words and the many
//! separators are out of the way.

use calamine::{ExcelDateTime, ExcelDateTimeType};
use chrono::format::{Parsed, StrftimeItems};
use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, SubsecRound};
use serde::Deserialize;
use ts_rs::TS;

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

/// How each Greek month begins, in any grammatical case, and what chrono calls it.
const GREEK_MONTHS: [(&str, &str); 12] = [
    ("ιαν", "jan"),
    ("φεβ", "feb"),
    ("μαρ", "mar"),
    ("απρ", "apr"),
    ("μαι", "may"),
    ("ιουν", "jun"),
    ("ιουλ", "jul"),
    ("αυγ", "aug"),
    ("σεπ", "sep"),
    ("οκτ", "oct"),
    ("νοε", "nov"),
    ("δεκ", "dec"),
];
const YEAR_FIRST: [&str; 2] = ["%Y/%m/%d", "%Y/%b/%d"];
/// `%y` comes before `%Y`, which would take 26 for the year 26.
const YEAR_LAST: [&str; 6] = [
    "%d/%m/%y", "%d/%m/%Y", "%d/%b/%y", "%d/%b/%Y", "%b/%d/%y", "%b/%d/%Y",
];
const MONTH_FIRST: [&str; 2] = ["%m/%d/%y", "%m/%d/%Y"];
/// Each may be followed by seconds.
const CLOCKS: [(&str, &str); 4] = [
    ("%H:%M", ""),
    ("%I:%M", "%p"),
    ("%H:%M", "%p"),
    ("%H:%M", "%#z"),
];

/// How 2/3/2026 is read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DateOrder {
    /// As Greek Excel writes. A date that only works month first fails with `Cause::MonthFirst`.
    #[default]
    DayFirst,
    MonthFirst,
}

pub(crate) fn read_moment(text: &str, order: DateOrder) -> Result<Moment, Problem> {
    let moment = if let Ok(exact) = DateTime::parse_from_rfc3339(text) {
        Some(Moment::Exact(exact))
    } else if let Some(number) = read_number(text) {
        from_number(number)
    } else {
        from_parts(&with_colons(&fold(text)), order).map_err(|cause| cause.with(text))?
    };
    moment
        .filter(is_plausible)
        .ok_or_else(|| Cause::BadDate.with(text))
}

fn is_plausible(moment: &Moment) -> bool {
    let year = match moment {
        Moment::Exact(time) => time.year(),
        Moment::Local(time) => time.year(),
    };
    (1970..2200).contains(&year)
}

/// A spreadsheet's day count, or seconds or milliseconds since 1970.
fn from_number(number: f64) -> Option<Moment> {
    let millis = match number {
        30_000.0..80_000.0 => {
            let serial = ExcelDateTime::new(number, ExcelDateTimeType::DateTime, false);
            return Some(Moment::Local(serial.as_datetime()?.round_subsecs(0)));
        }
        1e9..4e9 => number * 1000.0,
        1e12..4e12 => number,
        _ => return None,
    };
    let time = DateTime::from_timestamp_millis(millis as i64)?;
    Some(Moment::Exact(time.into()))
}

/// A time of day written `14.05` or `14.05.30`, as `14:05` or `14:05:30`.
pub(crate) fn dotted_clock(text: &str) -> Option<String> {
    let (digits, rest) = split_digits(text, &['.']);
    let minutes = digits.split('.').nth(1)?;
    let clock = digits.replace('.', ":") + rest;
    let is_clock = minutes.len() == 2 && read_clock(&fold(&clock)).is_some();
    is_clock.then_some(clock)
}

/// Splits off the digits at the start, with these signs among them.
fn split_digits<'t>(text: &'t str, signs: &[char]) -> (&'t str, &'t str) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || signs.contains(&c));
    text.split_at(text.len() - rest.len())
}

/// Dates have dots too, so only what follows a whole date is a time.
fn with_colons(text: &str) -> String {
    for (space, _) in text.match_indices(' ').take(5) {
        let date = &text[..space];
        if let Some(clock) = dotted_clock(&text[space + 1..])
            && read_date(date, DateOrder::DayFirst) != Ok(None)
        {
            return format!("{date} {clock}");
        }
    }
    text.to_owned()
}

fn from_parts(text: &str, order: DateOrder) -> Result<Option<Moment>, Cause> {
    let date_length = match text.split_once(':') {
        Some((with_hour, _)) => with_hour
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .len(),
        None => text.len(),
    };
    let (date, clock) = text.split_at(date_length);
    let Some(date) = read_date(date.trim_end_matches([' ', ',', 't']), order)? else {
        return Ok(None);
    };
    let (clock, zone) = split_zone(clock);
    let clock = read_clock(clock).map(|(time, offset)| (time, offset.or(zone)));
    Ok(match clock {
        Some((time, Some(offset))) => {
            let exact = date.and_time(time).and_local_timezone(offset);
            exact.single().map(Moment::Exact)
        }
        Some((time, None)) => Some(Moment::Local(date.and_time(time))),
        None => None,
    })
}

/// Google Forms ends a time in `GMT+2`, `UTC+5:30`, `EET` or `EEST`.
fn split_zone(clock: &str) -> (&str, Option<FixedOffset>) {
    let Some((time, zone)) = clock.rsplit_once(' ') else {
        return (clock, None);
    };
    let shift = match zone {
        "eet" => Some("+2"),
        "eest" => Some("+3"),
        "gmt" | "utc" => Some("+0"),
        _ => zone.strip_prefix("gmt").or(zone.strip_prefix("utc")),
    };
    let offset = shift.and_then(|shift| {
        let (sign, amount) = shift.split_at_checked(1)?;
        let (hours, minutes) = amount.split_once(':').unwrap_or((amount, "00"));
        format!("{sign}{hours:0>2}:{minutes}").parse().ok()
    });
    match offset {
        Some(_) => (time, offset),
        None => (clock, None),
    }
}

fn read_date(text: &str, order: DateOrder) -> Result<Option<NaiveDate>, Cause> {
    let mut parts: Vec<&str> = text
        .split(['/', '-', '.', ' ', ','])
        .filter(|part| !part.is_empty())
        .map(with_short_month)
        .collect();
    // Excel's long date begins with the day of the week.
    if parts.len() == 4 && parts[0].chars().all(char::is_alphabetic) {
        parts.remove(0);
    }
    let plain = parts.join("/");
    let read = |formats: &[&str]| {
        let mut readings = formats
            .iter()
            .map(|format| NaiveDate::parse_from_str(&plain, format));
        readings.find_map(Result::ok)
    };
    if parts.first().is_some_and(|first| first.len() == 4) {
        return Ok(read(&YEAR_FIRST));
    }
    if order == DateOrder::MonthFirst && !plain.contains(char::is_alphabetic) {
        return Ok(read(&MONTH_FIRST));
    }
    match read(&YEAR_LAST) {
        None if read(&MONTH_FIRST).is_some() => Err(Cause::MonthFirst),
        date => Ok(date),
    }
}

/// «μαρτιου» and "march" become "mar". Anything else stays.
fn with_short_month(word: &str) -> &str {
    for (greek, english) in GREEK_MONTHS {
        if word.starts_with(greek) || word.starts_with(english) {
            return english;
        }
    }
    word
}

fn read_clock(text: &str) -> Option<(NaiveTime, Option<FixedOffset>)> {
    if text.is_empty() {
        return Some((NaiveTime::MIN, None));
    }
    let (digits, rest) = split_digits(text, &[':', '.', ',']);
    let rest = rest.replace([' ', '.'], "");
    let ending = match rest.as_str() {
        "πμ" => "am",
        "μμ" => "pm",
        "utc" => "z",
        other => other,
    };
    let mut plain = digits.replace(',', ".") + ending;
    // Some write half past noon as 0:30 pm, but a twelve-hour clock has no hour 0.
    if ending == "pm"
        && let Some(minutes) = plain.trim_start_matches('0').strip_prefix(':')
    {
        plain = format!("12:{minutes}");
    }
    for (minutes, ending) in CLOCKS {
        for seconds in [":%S%.f", ""] {
            let format = format!("{minutes}{seconds}{ending}");
            let mut parsed = Parsed::new();
            if chrono::format::parse(&mut parsed, &plain, StrftimeItems::new(&format)).is_ok() {
                return Some((parsed.to_naive_time().ok()?, parsed.to_fixed_offset().ok()));
            }
        }
    }
    None
}
