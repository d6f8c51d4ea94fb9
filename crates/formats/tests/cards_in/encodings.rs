use crate::{CLEAN, cards};

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn encoded(text: &str, encoding: &'static encoding_rs::Encoding) -> Vec<u8> {
    let (bytes, _, _) = encoding.encode(text);
    bytes.into_owned()
}

#[test]
fn every_encoding_and_line_end_gives_the_same_card() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("question,correct,wrong1{end}Άνοιξη;,Πάντα,Ποτέ{end}");
        let marked = format!("\u{feff}{text}");
        let decomposed = text.replace('Ά', "Α\u{301}").replace(",Π", ",\u{a0}Π");
        for (name, bytes) in [
            ("marked UTF-8", marked.clone().into_bytes()),
            ("decomposed UTF-8", decomposed.into_bytes()),
            ("marked UTF-16LE", utf16(&marked, u16::to_le_bytes)),
            ("marked UTF-16BE", utf16(&marked, u16::to_be_bytes)),
            ("unmarked UTF-16LE", utf16(&text, u16::to_le_bytes)),
            ("Windows-1253", encoded(&text, encoding_rs::WINDOWS_1253)),
            ("ISO 8859-7", encoded(&text, encoding_rs::ISO_8859_7)),
        ] {
            assert_eq!(cards(bytes), [CLEAN], "{name} with {end:?}");
        }
    }
}

#[test]
fn signs_and_capitals_survive_in_each_single_byte_encoding() {
    for (encoding, question) in [
        (encoding_rs::ISO_8859_7, "Τι λες σ’ αυτό;"),
        (encoding_rs::ISO_8859_7, "Τι είναι το ‘STOP’;"),
        (encoding_rs::ISO_8859_7, "Κάνει 5 €;"),
        (encoding_rs::WINDOWS_1253, "Τι λέει το Άρθρο 40 στην Άννα;"),
    ] {
        let text = format!("question,correct,wrong1\n{question},Πάντα,Ποτέ");
        assert_eq!(
            cards(encoded(&text, encoding)),
            [format!("{question} | *Πάντα | Ποτέ")]
        );
    }
}

#[test]
fn text_with_few_greek_letters_or_none_keeps_its_signs() {
    for (encoding, question) in [
        (encoding_rs::WINDOWS_1253, "ΠΟΤΕ ΣΤΑΜΑΤΑΣ"),
        (encoding_rs::WINDOWS_1253, "ΣΤΟΠ – ΠΟΤΕ"),
        (encoding_rs::WINDOWS_1252, "What’s a “door zone”?"),
        (encoding_rs::WINDOWS_1252, "Outside the café?"),
        (encoding_rs::WINDOWS_1252, "A naïve rider’s rôle?"),
    ] {
        let text = format!("question,correct,wrong1\n{question},yes,no");
        let read = cards(encoded(&text, encoding));
        assert_eq!(read, [format!("{question} | *yes | no")]);
    }
}
