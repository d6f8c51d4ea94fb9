//! How the rider in turn moves, and gains and loses supplies.

use crate::{Game, GamePhase, HAZARD_PRICE, JUMP, Letter, Level, Place, Route, RouteMoment};

impl Game {
    pub(super) fn take_route(&mut self, route: Route, moment: RouteMoment) {
        self.rider_mut().last_route = Some(route);
        match moment {
            RouteMoment::Start => {
                self.rider_mut().position.first_leg = Some(route);
                self.race.phase = GamePhase::Roll;
                // The route was chosen again after the roll.
                if self.turn().roll.is_some() {
                    self.ride();
                }
            }
            RouteMoment::Roll => {
                self.rider_mut().position.second_leg = Some(route);
                self.ride();
            }
            RouteMoment::Shortcut => {
                self.rider_mut().position.second_leg = Some(route);
                self.cut();
            }
        }
    }

    pub(super) fn roll(&mut self, value: u8) {
        if self.has_people(self.turn().seat) {
            self.checkpoint = None;
        }
        self.race.turn.roll = Some(value);
        self.ride();
    }

    fn ride(&mut self) {
        let position = self.rider().position;
        let roll = self.turn().roll.unwrap_or(0);
        if position.needs_second_leg(roll, self.board()) {
            self.race.phase = GamePhase::Route(RouteMoment::Roll);
            return;
        }
        let landed = position.forward(roll, self.board());
        let tile = self.board().tile(landed.place(self.board()));
        self.rider_mut().position = landed;
        self.race.turn.landed = Some(landed);
        self.race.turn.letter = tile.and_then(|tile| tile.letter);
        self.race.turn.pile = tile.map(|tile| (tile.topic, Level::for_roll(roll)));
        self.race.phase = if tile.is_some() {
            GamePhase::Draw
        } else {
            GamePhase::Topic
        };
    }

    pub(super) fn after_right_answer(&mut self) {
        self.rider_mut().supplies += 1;
        if self.rider().position.place(self.board()) == Place::Finish {
            let seat = self.turn().seat;
            self.race.arrivals.push(seat);
        }
        self.race.phase = if self.turn().letter == Some(Letter::Shortcut) {
            GamePhase::Shortcut
        } else {
            GamePhase::TurnOver
        };
    }

    pub(super) fn after_wrong_answer(&mut self) {
        if self.on_hazard() && self.rider().supplies >= HAZARD_PRICE {
            self.race.phase = GamePhase::Pay;
        } else {
            self.fall_back(false);
        }
    }

    fn on_hazard(&self) -> bool {
        self.turn().letter == Some(Letter::Hazard)
    }

    pub(super) fn fall_back(&mut self, paid: bool) {
        let extra_tiles = if self.on_hazard() && !paid { JUMP } else { 0 };
        let supplies_lost = if paid { HAZARD_PRICE + 1 } else { 1 };
        let position = self.turn().from.back(extra_tiles, self.board());
        let rider = self.rider_mut();
        rider.position = position;
        rider.supplies = rider.supplies.saturating_sub(supplies_lost);
        self.race.turn.paid = paid;
        self.race.phase = GamePhase::TurnOver;
    }

    pub(super) fn cut(&mut self) {
        let position = self.rider().position;
        if position.needs_second_leg(JUMP, self.board()) {
            self.race.phase = GamePhase::Route(RouteMoment::Shortcut);
            return;
        }
        self.rider_mut().position = position.cut_forward(JUMP, self.board());
        self.race.turn.cut = true;
        self.race.phase = GamePhase::TurnOver;
    }
}
