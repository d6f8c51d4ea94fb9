use super::*;

#[test]
fn members_answer_in_turn_and_those_who_left_are_skipped() {
    let mut table = Table::of(&[&["a", "b", "c"]]);
    table
        .act(Action::Leave {
            learner: "b".into(),
        })
        .act(Action::Join {
            learner: "d".into(),
            seat: Some(0),
        });
    let answerers = [(); 4].map(|()| {
        let learner = table.game.answerer().unwrap().to_owned();
        table.turn(1, false);
        learner
    });
    assert_eq!(answerers, ["a", "c", "d", "a"]);
}

#[test]
fn a_rider_who_leaves_mid_turn_goes_back_and_may_return() {
    let mut table = Table::of(&[&["a"], &["b"]]);
    table.roll(2).act(Action::Leave {
        learner: "a".into(),
    });
    assert_eq!(
        (table.at(0).0.as_str(), table.game.turn().seat),
        ("start", 1)
    );
    assert_eq!(
        table.try_act(Action::Leave {
            learner: "b".into()
        }),
        Err(RuleError::LastRider)
    );
    assert_eq!(table.turn(2, true).game.turn().seat, 1);
    assert_eq!(
        table
            .act(Action::Join {
                learner: "a".into(),
                seat: None
            })
            .turn(4, true)
            .game
            .turn()
            .seat,
        0
    );
}

#[test]
fn undo_repairs_the_move_and_draws_another_card_for_the_same_member() {
    let mut table = Table::of(&[&["a", "b"], &["c"]]);
    let seen = table
        .place(busy(8), 2)
        .roll(5)
        .game
        .turn()
        .draw
        .clone()
        .unwrap()
        .card;
    table.answer(false).act(Action::Continue).act(Action::Undo);
    assert_eq!(
        (table.at(0), table.game.answerer()),
        (("busy:13".into(), 2), Some("a"))
    );
    assert_eq!(
        (table.game.phase(), table.game.turns_played()),
        (Phase::Question, 0)
    );
    assert_ne!(table.game.turn().draw.as_ref().unwrap().card, seen);
}

#[test]
fn an_answer_stands_once_the_next_person_has_rolled() {
    let mut table = Table::of(&[&["a"], &["b"]]);
    assert_eq!(
        table.turn(2, false).roll(1).try_act(Action::Undo),
        Err(RuleError::OutOfTurn)
    );
}

#[test]
fn an_accepted_answer_gives_back_the_tile_and_the_payment() {
    let mut table = Table::of(&[&["a"]]);
    table
        .place(busy(8), 7)
        .roll(5)
        .answer(false)
        .act(Action::Pay { pay: true })
        .act(Action::AcceptDisputed);
    assert_eq!(
        (table.at(0), table.game.turns_played()),
        (("busy:13".into(), 8), 1)
    );
}

#[test]
fn the_time_limit_ends_after_a_full_round_ranked_by_share_of_the_route() {
    let mut table = Table::of(&[&["a"], &["b"]]);
    table
        .act(Action::ChooseRoute {
            route: Route::Relaxed,
        })
        .act(Action::CallTime)
        .turn(6, true);
    assert_eq!(table.game.status(), Status::Playing);
    // Five of Busy's 37 steps are more than six of Relaxed's 55.
    assert_eq!(table.turn(5, true).game.status(), Status::Finished);
    assert_eq!(table.game.winners(), [1]);
    assert!(!table.game.controls().contains(&Action::PlayOn));
}

#[test]
fn the_rest_may_play_on_and_the_winner_stays_first() {
    let mut table = Table::of(&[&["a"], &["b"]]);
    for next in [Some(Action::PlayOn), None] {
        table.place(busy(36), 0).roll(3).act(Action::ChooseTopic {
            topic: Topic::Behaviour,
        });
        table.answer(true).act(Action::Continue);
        assert_eq!(
            table.game.controls().contains(&Action::PlayOn),
            next.is_some()
        );
        next.map(|action| table.act(action));
    }
    assert_eq!(table.game.winners(), [0]);
}

#[test]
fn stopping_names_no_winner_and_keeps_no_unearned_tile() {
    let mut table = Table::of(&[&["a"]]);
    table.turn(2, true).roll(6).act(Action::Stop);
    assert_eq!(
        (table.game.status(), table.game.winners(), table.at(0).0),
        (Status::Ended, vec![], "busy:2".into())
    );
}

#[test]
fn time_runs_out_only_where_the_instructor_set_a_timer() {
    assert_eq!(
        Table::of(&[&["a"]]).roll(1).try_act(Action::TimeOut),
        Err(RuleError::OutOfTurn)
    );
    let options = Options {
        answer_seconds: Some(30),
        ..Options::default()
    };
    let mut table = Table::new(Setup {
        options,
        ..setup(vec![people(&["a"])])
    });
    assert_eq!(table.roll(1).act(Action::TimeOut).at(0).0, "start");
}

#[test]
fn with_phones_nothing_moves_until_the_reveal() {
    let mut table = Table::of(&[&["a"]]);
    table
        .act(Action::SwitchPhones { on: true })
        .roll(2)
        .answer(true);
    assert_eq!(
        (
            table.game.phase(),
            table.at(0).1,
            table.game.turn().outcome.clone()
        ),
        (Phase::Sealed, 0, None)
    );
    assert_eq!(table.act(Action::Continue).at(0), ("busy:2".into(), 1));
}
