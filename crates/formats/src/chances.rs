//! How likely each made-up learner is to get each card right.

use std::collections::HashMap;

use crate::container::check_size;
use crate::table::{Column, Layout, Numbers, Row, Sheets};
use crate::{Cause, Problem, Source, limits, text};

const NEEDED: [Column; 3] = [Column::Learner, Column::Card, Column::Chance];

#[derive(Debug, Clone, PartialEq)]
pub struct LearnerChances {
    pub name: String,
    /// By the card's id, from 0 to 1.
    by_card: HashMap<String, f64>,
}

/// In the order in which the file first names the learners. Any bad row refuses the file.
pub fn read(source: &mut dyn Source) -> Result<Vec<LearnerChances>, Problem> {
    check_size(source, limits::RESULTS_FILE_BYTES)?;
    let is_header = |layout: &Layout| NEEDED.iter().filter(|&&one| layout.has(one)).count() > 1;
    let table = Sheets::open(source, Numbers::AsStored, is_header)?.joined();
    let layout = table.layout.clone();
    layout.require(&NEEDED)?;
    let mut learners: Vec<LearnerChances> = Vec::new();
    let mut places = HashMap::new();
    for row in table.rows() {
        let row = row?;
        let (name, card, chance) = read_row(&layout, &row).map_err(|bad| bad.at(row.line))?;
        let place = *places.entry(text::fold(&name)).or_insert(learners.len());
        if place == learners.len() {
            let by_card = HashMap::new();
            learners.push(LearnerChances { name, by_card });
        }
        let earlier = learners[place].by_card.insert(card.to_lowercase(), chance);
        if earlier.is_some_and(|earlier| earlier != chance) {
            return Err(Cause::RepeatedChance.with(card).at(row.line));
        }
    }
    if learners.is_empty() {
        return Err(Cause::MissingValue.with("learner"));
    }
    Ok(learners)
}

impl LearnerChances {
    pub fn on(&self, card: &str) -> Result<f64, Problem> {
        let chance = self.by_card.get(&card.to_lowercase()).copied();
        chance.ok_or_else(|| Cause::MissingChance.with(format!("{}, {card}", self.name)))
    }
}

fn read_row<'a>(layout: &Layout, row: &'a Row) -> Result<(String, &'a str, f64), Problem> {
    if let Some(extra) = layout.extra_cell(row) {
        return Err(Cause::ExtraCells.with(extra));
    }
    let name = text::one_line(layout.filled(row, Column::Learner)?);
    let card = layout.filled(row, Column::Card)?;
    let typed = layout.filled(row, Column::Chance)?;
    let chance = read_chance(typed).ok_or_else(|| Cause::BadChance.with(typed))?;
    Ok((text::within(name, limits::NAME_CHARS)?, card, chance))
}

/// 0.75, 0,75 or 75%.
fn read_chance(typed: &str) -> Option<f64> {
    let (number, whole) = match typed.strip_suffix('%') {
        Some(percent) => (percent.trim_end(), 100.0),
        None => (typed, 1.0),
    };
    let chance = number.replace(',', ".").parse::<f64>().ok()? / whole;
    (0.0..=1.0).contains(&chance).then_some(chance)
}
