use cyclovet_formats::Cause;
use cyclovet_game::Topic;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::{CLEAN, cards, read};

/// Kahoot's template, and a second sheet with other columns.
fn kahoot_workbook() -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let titles = [
        "Question - max 120 characters",
        "Answer 1 - max 75",
        "Answer 2 - max 75",
        "Time limit (sec) – 5, 10",
        "Correct answer(s) - choose one",
    ];
    let sheet = workbook.add_worksheet();
    sheet.write(1, 1, "Quiz template")?;
    sheet.write_row(7, 1, titles)?;
    sheet.write_column(8, 0, 1..=100)?;
    sheet.write_row(8, 1, ["Άνοιξη;", "Πάντα", "Ποτέ", "20"])?;
    sheet.write(8, 5, 1)?;
    sheet.write_row(9, 1, ["Two?", "a", "b", "20"])?;
    sheet.write(9, 5, 1.2)?;

    let percentage = Format::new().set_num_format_index(9);
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["key", "question", "A", "B"])?;
    sheet.write_row(1, 0, ["B", "Slope?", "Flat"])?;
    sheet.write_with_format(1, 3, 0.07, &percentage)?;
    workbook.save_to_buffer()
}

#[test]
fn a_kahoot_workbook_is_read_with_its_percentages_and_a_second_sheet() {
    let bytes = kahoot_workbook().unwrap();
    assert_eq!(cards(bytes), [CLEAN, "Slope? | Flat | *7%"]);
}

#[test]
fn two_keys_that_excel_took_for_a_decimal_are_still_two_keys() {
    let reading = read(&kahoot_workbook().unwrap());
    assert_eq!(
        reading.notes.skipped,
        [Cause::SeveralKeys.with("1.2").at(10)]
    );
}

/// Two questions beside one merged topic, with formatted numbers for options.
fn formatted_workbook() -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["topic", "question", "correct", "wrong1"])?;
    sheet.merge_range(1, 0, 2, 0, "first-aid", &Format::new())?;
    sheet.write_column(1, 1, ["q", "r"])?;
    for (row, column, value, format) in [
        (1, 2, 1802.0 / 1440.0, "[h]:mm:ss"),
        (1, 3, 30.0 / 86_400.0, "h:mm:ss"),
        (2, 2, 40.0, "0 €"),
        (2, 3, 45_913.0, "d/m/yyyy"),
    ] {
        let format = Format::new().set_num_format(format);
        sheet.write_with_format(row, column, value, &format)?;
    }
    workbook.save_to_buffer()
}

#[test]
fn times_prices_and_dates_are_read_as_excel_shows_them() {
    let bytes = formatted_workbook().unwrap();
    assert_eq!(
        cards(bytes),
        ["q | *30:02 | 0:00:30", "r | *40 € | 2025-09-13"]
    );
}

#[test]
fn a_merged_cell_counts_for_every_row_that_it_covers() {
    let reading = read(&formatted_workbook().unwrap());
    let topics: Vec<Topic> = reading.cards.iter().map(|(_, card)| card.topic).collect();
    assert_eq!(topics, [Topic::FirstAid, Topic::FirstAid]);
}
