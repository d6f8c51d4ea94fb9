//! Workbooks that are given out to be typed into.

use std::io::{Cursor, Read};

use crate::support::*;

fn part(workbook: &[u8], name: &str) -> String {
    let mut archive = zip::ZipArchive::new(Cursor::new(workbook)).unwrap();
    let mut xml = String::new();
    archive
        .by_name(name)
        .unwrap()
        .read_to_string(&mut xml)
        .unwrap();
    xml
}

/// The value of the attribute in each element of that name.
fn attributes<'x>(xml: &'x str, element: &str, attribute: &str) -> Vec<&'x str> {
    let value = |tag: &'x str| {
        let (_, rest) = tag
            .split('>')
            .next()?
            .split_once(&format!("{attribute}=\""))?;
        rest.split('"').next()
    };
    xml.split(&format!("<{element} "))
        .skip(1)
        .map(|tag| value(tag).unwrap_or("0"))
        .collect()
}

#[test]
fn every_column_for_cards_is_text_so_that_30_2_stays_as_typed() {
    const TEXT_FORMAT: &str = "49";
    let pc = Pc::new();
    let template = pc.download(json!({ "type": "template", "template": "cards" }));
    for workbook in [template, pc.deck_file("@bank", "xlsx")] {
        let styles = part(&workbook, "xl/styles.xml");
        let formats = attributes(styles.split_once("<cellXfs").unwrap().1, "xf", "numFmtId");
        let sheet = part(&workbook, "xl/worksheets/sheet1.xml");
        let (_, below_header) = sheet.split_once("</row>").unwrap();
        let columns = attributes(&sheet, "col", "style");
        assert!(!columns.is_empty());
        for style in [columns, attributes(below_header, "c", " s")].concat() {
            assert_eq!(formats[style.parse::<usize>().unwrap()], TEXT_FORMAT);
        }
    }
}
