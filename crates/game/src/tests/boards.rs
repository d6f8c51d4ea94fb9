use super::*;

#[test]
fn the_standard_board_has_the_printed_counts() {
    let board = board(STANDARD);
    assert_eq!(board.tiles().len(), 89);
    assert_eq!(
        board
            .tile(Place::Junction)
            .map(|tile| (tile.topic, tile.letter)),
        Some((Topic::FirstAid, None))
    );
    for (route, each_colour, hazards, shortcuts) in
        [(Route::Busy, 12, 16, 5), (Route::Relaxed, 18, 11, 7)]
    {
        let tiles: Vec<Tile> = (1..=board.length(route))
            .filter_map(|n| board.tile(Place::On(route, n)))
            .collect();
        let lettered = |letter| {
            tiles
                .iter()
                .filter(|tile| tile.letter == Some(letter))
                .count()
        };
        assert_eq!(
            Topic::ALL.map(|topic| tiles.iter().filter(|tile| tile.topic == topic).count()),
            [each_colour; 3]
        );
        assert_eq!(
            (lettered(Letter::Hazard), lettered(Letter::Shortcut)),
            (hazards, shortcuts)
        );
    }
}

#[test]
fn the_short_board_is_the_first_half() {
    let (short, standard) = (board(SHORT), board(STANDARD));
    assert!(
        short
            .tiles()
            .iter()
            .all(|tile| standard.tile(tile.place) == Some(*tile))
    );
    assert_eq!(
        Route::ALL.map(|route| Some(short.length(route) + 1)),
        Route::ALL.map(|route| standard.junction(route))
    );
}

#[test]
fn a_faulty_board_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("[4, 9,", "[3, 9,", "tile 3 of route busy"),
        ("[4, 9,", "[18, 9,", "tile 18 of route busy"),
        ("[3, 11,", "[55, 11,", "tile 55 of route relaxed"),
        ("junction = 27", "junction = 26", "of one colour"),
        ("junction = 27", "", "on both routes"),
        ("junction = 18", "junction = 36", "before the last tile"),
        ("tiles = 36", "tiles = 200", "2 to 120"),
        (", \"first-aid\"]", "]", "three topics"),
        ("hazards", "hazzards", "unknown field"),
    ] {
        let error = toml::from_str::<Board>(&STANDARD.replacen(from, to, 1))
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{to}: {error}");
    }
}
