use cyclovet_formats::deck::Reading;
use cyclovet_formats::{Cause, Language};
use cyclovet_game::Topic;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::{CLEAN, archive, cards, read, refusal};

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
        ["q | *30:02 | 0:00:30", "r | *40 € | 13/9/2025"]
    );
}

#[test]
fn a_merged_cell_counts_for_every_row_that_it_covers() {
    let reading = read(&formatted_workbook().unwrap());
    let topics: Vec<Topic> = reading.cards.iter().map(|(_, card)| card.topic).collect();
    assert_eq!(topics, [Topic::FirstAid, Topic::FirstAid]);
}

fn workbook_of(rows: &[&[&str]]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for (cells, row) in rows.iter().zip(0..) {
        sheet.write_row(row, 0, cells.iter().copied()).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

fn with_formatted_key(value: f64, code: &str) -> Reading {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet
        .write_row(0, 0, ["question", "wrong1", "correct"])
        .unwrap();
    sheet.write_row(1, 0, ["q", "none"]).unwrap();
    let format = Format::new().set_num_format(code);
    sheet.write_with_format(1, 2, value, &format).unwrap();
    read(&workbook.save_to_buffer().unwrap())
}

#[test]
fn a_number_is_read_as_its_format_shows_it() {
    for (value, code, shown) in [
        (0.75, "# ?/?", "3/4"),
        (1.5, "# ?/?", "1 1/2"),
        (4.0, "0.0\" bar\"", "4.0 bar"),
        (25.0, "0\\ \"χλμ/ώρα\"", "25 χλμ/ώρα"),
        (66.0, "000", "066"),
        (2.456, "0.00", "2.46"),
        (1500.0, "#,##0", "1500"),
        (0.1 + 0.2, "General", "0.3"),
        (46_178.0, "d-mmm", "5-Jun"),
    ] {
        let (_, card) = &with_formatted_key(value, code).cards[0];
        assert_eq!(card.text(Language::El).options[0], shown, "{code}");
    }
}

#[test]
fn an_option_that_excel_made_a_date_of_is_pointed_out() {
    assert_eq!(
        with_formatted_key(46_178.0, "d-mmm").notes.warnings,
        [Cause::TakenForDate.with("5-Jun").at(2)]
    );
}

#[test]
fn an_old_workbook_is_read_with_its_formats_and_merged_cells_and_without_its_hidden_sheet() {
    let bytes = include_bytes!("../../../../tests/fixtures/workbooks/formatted-cards.xls");
    assert_eq!(
        cards(bytes),
        [
            "Βάθος; | *1/3 | 2/3",
            "Απόσταση; | *2.0 μέτρα | 30.0 μέτρα",
            "Κλίση; | *7% | 13%"
        ]
    );
    let (line, last) = &read(bytes).cards[2];
    assert_eq!((*line, last.topic), (5, Topic::FirstAid));
}

#[test]
fn an_old_workbook_that_is_cut_short_is_refused() {
    let bytes = include_bytes!("../../../../tests/fixtures/workbooks/formatted-cards.xls");
    assert_eq!(refusal(&bytes[..bytes.len() / 2]), Cause::BadWorkbook);
}

fn ods(tables: &str) -> Vec<u8> {
    let content = format!(
        r#"<o:document-content xmlns:o="o" xmlns:t="t" xmlns:x="x">
        <o:style o:name="hidden"><o:table-properties t:display="false"/></o:style>
        <o:spreadsheet>{tables}</o:spreadsheet></o:document-content>"#
    );
    let media_type = "application/vnd.oasis.opendocument.spreadsheet";
    archive(&[("mimetype", media_type), ("content.xml", &content)])
}

fn ods_cells(texts: &[&str]) -> String {
    let cell = |text| format!("<t:table-cell><x:p>{text}</x:p></t:table-cell>");
    texts.iter().map(cell).collect()
}

#[test]
fn libreoffices_workbook_is_read_as_it_is_shown() {
    let header = ods_cells(&["topic", "question", "correct", "wrong1"]);
    let bytes = ods(&format!(
        r#"<t:table t:style-name="hidden"><t:table-row>{header}</t:table-row>
          <t:table-row>{}</t:table-row></t:table>
        <t:table><t:table-row>{header}</t:table-row>
          <t:table-row t:number-rows-repeated="3"><t:table-cell/></t:table-row>
          <t:table-row><t:table-cell t:number-rows-spanned="2"><x:p>first-aid</x:p></t:table-cell>
            <t:table-cell><o:annotation><x:p>Note</x:p></o:annotation><x:p>How<x:s/>far?</x:p></t:table-cell>
            <t:table-cell o:value-type="float" o:value="1.5"><x:p>1,5 m</x:p></t:table-cell>{}
          </t:table-row>
          <t:table-row><t:covered-table-cell/>{}<t:table-cell t:number-columns-repeated="16000"/></t:table-row>
          <t:table-row t:number-rows-repeated="1048000"><t:table-cell/></t:table-row></t:table>"#,
        ods_cells(&["first-aid", "Hidden?", "a", "b"]),
        ods_cells(&["none"]),
        ods_cells(&["Two?", "a", "b"]),
    ));
    assert_eq!(cards(&bytes), ["How far? | *1,5 m | none", "Two? | *a | b"]);
    let (line, last) = &read(&bytes).cards[1];
    assert_eq!((*line, last.topic), (6, Topic::FirstAid));
}

#[test]
fn a_few_bytes_that_repeat_a_cell_past_the_limit_are_refused() {
    let bytes = ods(r#"<t:table><t:table-row t:number-rows-repeated="999999">
        <t:table-cell t:number-columns-repeated="255"/><t:table-cell><x:p>x</x:p></t:table-cell>
        </t:table-row></t:table>"#);
    assert_eq!(refusal(bytes), Cause::WorkbookTooLarge);
}

#[test]
fn other_documents_are_refused_with_their_cause() {
    let slides = archive(&[("ppt/presentation.xml", "")]);
    assert_eq!(refusal(slides), Cause::OtherDocument);
    assert_eq!(refusal("<html><table><tr><td>q"), Cause::WebPage);
    let deep = "<t:table>".repeat(100) + &"</t:table>".repeat(100);
    assert_eq!(refusal(ods(&deep)), Cause::TooDeep);
}

#[test]
fn quizizzs_explanation_is_kept_and_its_other_columns_are_named() {
    let reading = read(&workbook_of(&[
        &[
            "Question Text",
            "Option 1",
            "Option 2",
            "Correct Answer",
            "Image Link",
            "Tags",
            "Answer explanation",
        ],
        &[
            "q",
            "a",
            "b",
            "2",
            "https://example.org/a.png",
            "",
            "Because.",
        ],
    ]));
    let (_, card) = &reading.cards[0];
    assert_eq!(card.en.as_ref().unwrap().explanation, "Because.");
    assert_eq!(reading.notes.unused_columns, ["Image Link"]);
}

#[test]
fn kahoots_report_gives_each_question_once() {
    let bytes = workbook_of(&[
        &[
            "Question",
            "Answer 1",
            "Answer 2",
            "Answer 3",
            "Correct Answers",
            "Player",
            "Answer",
            "Correct",
        ],
        &["Bar?", "2", "1", "-", "1", "Anna", "2", "0"],
        &["Bar?", "2", "1", "-", "1", "Ben", "1", "1"],
        &["Light?", "Red", "Blue", "Green", "Red", "Anna", "Red", "1"],
        &["Light?", "Red", "Blue", "Green", "Red", "Ben", "", "0"],
    ]);
    assert_eq!(
        cards(bytes),
        ["Bar? | 2 | *1", "Light? | *Red | Blue | Green"]
    );
}
