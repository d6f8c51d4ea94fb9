#[test]
fn the_screens_types_match_the_rust_types() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/src/api/types.ts");
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, cyclovet_app::typescript()).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap().replace('\r', "");
    assert!(
        committed == cyclovet_app::typescript(),
        "types.ts is out of date: see its first line"
    );
}
