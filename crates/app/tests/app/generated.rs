use std::path::Path;

#[test]
fn the_screens_types_and_message_ids_match_the_rust_code() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../ui/src/api");
    for (name, generated) in cyclovet_app::typescript() {
        if std::env::var_os("UPDATE").is_some() {
            std::fs::write(folder.join(name), &generated).unwrap();
        }
        let committed = std::fs::read_to_string(folder.join(name)).unwrap();
        let is_current = committed.replace('\r', "") == generated;
        assert!(is_current, "{name} is out of date: see its first line");
    }
}
