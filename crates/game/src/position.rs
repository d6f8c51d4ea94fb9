use crate::{Board, Place, Route};

/// How far a rider has come and by which legs, so that moving back retraces them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) first_leg: Option<Route>,
    pub(crate) second_leg: Option<Route>,
    pub(crate) steps: u8,
}

impl Position {
    pub fn place(self, board: &Board) -> Place {
        let Some(first) = self.first_leg else {
            return Place::Start;
        };
        if self.steps == 0 {
            return Place::Start;
        }
        if self.steps >= self.steps_to_finish(board) {
            return Place::Finish;
        }
        match board.junction(first) {
            Some(junction) if self.steps == junction => Place::Junction,
            Some(junction) if self.steps > junction => {
                let second = self.second_leg.unwrap_or(first);
                Place::On(
                    second,
                    board.junction(second).unwrap_or(0) + self.steps - junction,
                )
            }
            _ => Place::On(first, self.steps),
        }
    }

    /// Before the junction, the rider is taken to stay on the same route.
    pub(crate) fn share_covered(self, board: &Board) -> f64 {
        f64::from(self.steps) / f64::from(self.steps_to_finish(board))
    }

    /// The places passed on the way to `goal`, forwards or backwards, without the first.
    pub fn trail_to(self, goal: Position, board: &Board) -> Vec<Place> {
        if goal.steps >= self.steps {
            (self.steps + 1..=goal.steps)
                .map(|steps| Position { steps, ..goal }.place(board))
                .collect()
        } else {
            (goal.steps..self.steps)
                .rev()
                .map(|steps| Position { steps, ..self }.place(board))
                .collect()
        }
    }

    pub fn back(self, tiles: u8, board: &Board) -> Position {
        let steps = self.steps.saturating_sub(tiles);
        let past_junction = self
            .junction(board)
            .is_some_and(|junction| steps > junction);
        Position {
            first_leg: if steps > 0 { self.first_leg } else { None },
            second_leg: if past_junction { self.second_leg } else { None },
            steps,
        }
    }

    pub(crate) fn needs_second_leg(self, tiles: u8, board: &Board) -> bool {
        self.second_leg.is_none()
            && self
                .junction(board)
                .is_some_and(|junction| self.steps.saturating_add(tiles) > junction)
    }

    pub(crate) fn forward(self, tiles: u8, board: &Board) -> Position {
        Position {
            steps: (self.steps + tiles).min(self.steps_to_finish(board)),
            ..self
        }
    }

    /// Like `forward`, but never into Finish.
    pub(crate) fn cut_forward(self, tiles: u8, board: &Board) -> Position {
        Position {
            steps: self
                .steps
                .saturating_add(tiles)
                .min(self.steps_to_finish(board) - 1),
            ..self
        }
    }

    /// A ride that asks no questions: it keeps to `route`, and ends short of Finish.
    pub(crate) fn along(self, route: Route, tiles: u8, board: &Board) -> Position {
        if tiles == 0 || self.place(board) == Place::Finish {
            return self;
        }
        let mut moved = self;
        moved.first_leg.get_or_insert(route);
        let tiles = tiles.min(board.length(route));
        if moved.needs_second_leg(tiles, board) {
            moved.second_leg = Some(route);
        }
        moved.cut_forward(tiles, board)
    }

    fn junction(self, board: &Board) -> Option<u8> {
        board.junction(self.first_leg?)
    }

    fn steps_to_finish(self, board: &Board) -> u8 {
        let first = self.first_leg.unwrap_or(Route::Busy);
        let second = self.second_leg.unwrap_or(first);
        board.junction(first).unwrap_or(0) + board.length(second)
            - board.junction(second).unwrap_or(0)
            + 1
    }
}
