use super::*;

fn standard_tiles(route: Route) -> Vec<Tile> {
    let board = board(STANDARD);
    (1..=board.length(route))
        .filter_map(|number| board.tile(Place::On(route, number)))
        .collect()
}

fn count_coloured(route: Route, topic: Topic) -> usize {
    let tiles = standard_tiles(route);
    tiles.iter().filter(|tile| tile.topic == topic).count()
}

fn count_lettered(route: Route, letter: Letter) -> usize {
    let tiles = standard_tiles(route);
    tiles
        .iter()
        .filter(|tile| tile.letter == Some(letter))
        .count()
}

#[test]
fn the_standard_board_has_89_tiles() {
    assert_eq!(board(STANDARD).tiles().len(), 89);
}

#[test]
fn the_junction_is_a_first_aid_tile_with_no_letter() {
    let junction = board(STANDARD).tile(Place::Junction).unwrap();
    assert_eq!(junction.topic, Topic::FirstAid);
    assert_eq!(junction.letter, None);
}

#[test]
fn each_route_has_as_many_tiles_of_one_colour_as_of_another() {
    for topic in Topic::ALL {
        assert_eq!(count_coloured(Route::Busy, topic), 12, "{topic:?}");
        assert_eq!(count_coloured(Route::Relaxed, topic), 18, "{topic:?}");
    }
}

#[test]
fn each_route_has_the_printed_number_of_hazards_and_shortcuts() {
    assert_eq!(count_lettered(Route::Busy, Letter::Hazard), 16);
    assert_eq!(count_lettered(Route::Busy, Letter::Shortcut), 5);
    assert_eq!(count_lettered(Route::Relaxed, Letter::Hazard), 11);
    assert_eq!(count_lettered(Route::Relaxed, Letter::Shortcut), 7);
}

#[test]
fn the_short_board_has_the_tiles_of_the_standard_one() {
    let standard = board(STANDARD);
    for tile in board(SHORT).tiles() {
        assert_eq!(standard.tile(tile.place), Some(tile));
    }
}

#[test]
fn the_short_board_has_finish_where_the_standard_one_has_its_junction() {
    let short = board(SHORT);
    let standard = board(STANDARD);
    for route in Route::ALL {
        let finish = short.length(route) + 1;
        assert_eq!(standard.junction(route), Some(finish), "{route:?}");
    }
}

/// Replaces `from` with `to` in the standard board's file.
#[track_caller]
fn assert_edit_refused(from: &str, to: &str, cause: &str) {
    let text = STANDARD.replacen(from, to, 1);
    let error = toml::from_str::<Board>(&text).unwrap_err().to_string();
    assert!(error.contains(cause), "no {cause:?} in: {error}");
}

#[test]
fn a_tile_cannot_carry_two_letters() {
    assert_edit_refused("[4, 9,", "[3, 9,", "tile 3 of route busy");
}

#[test]
fn the_junction_cannot_carry_a_letter() {
    assert_edit_refused("[4, 9,", "[18, 9,", "tile 18 of route busy");
}

#[test]
fn a_letter_cannot_lie_off_its_route() {
    assert_edit_refused("[3, 11,", "[55, 11,", "tile 55 of route relaxed");
}

#[test]
fn the_junction_must_have_one_colour() {
    assert_edit_refused("junction = 27", "junction = 26", "of one colour");
}

#[test]
fn the_junction_cannot_be_on_one_route_only() {
    assert_edit_refused("junction = 27", "", "on both routes");
}

#[test]
fn the_junction_must_come_before_the_last_tile() {
    assert_edit_refused("junction = 18", "junction = 36", "before the last tile");
}

#[test]
fn an_overlong_route_is_refused() {
    assert_edit_refused("tiles = 36", "tiles = 200", "2 to 120");
}

#[test]
fn the_colours_must_name_every_topic() {
    assert_edit_refused(", \"first-aid\"]", "]", "three topics");
}

#[test]
fn a_misspelt_field_is_refused() {
    assert_edit_refused("hazards", "hazzards", "unknown field");
}
