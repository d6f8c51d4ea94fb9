//! The colours of charts and printed pages.

use cyclovet_game::Topic;

pub(crate) type Colour = (u8, u8, u8);

pub(crate) const INK: Colour = (0x1d, 0x2a, 0x35);
pub(crate) const SOFT_INK: Colour = (0x55, 0x63, 0x6f);
pub(crate) const BRAND: Colour = (0x12, 0x46, 0x5a);
pub(crate) const RULE: Colour = (0xc8, 0xcd, 0xd2);
pub(crate) const PAPER: Colour = (0xf4, 0xf1, 0xea);
pub(crate) const WHITE: Colour = (0xff, 0xff, 0xff);

pub(crate) fn topic_colour(topic: Topic) -> Colour {
    match topic {
        Topic::Behaviour => (0xc9, 0x2f, 0x3b),
        Topic::Maintenance => (0xf0, 0x9a, 0x1a),
        Topic::FirstAid => (0x14, 0x7a, 0x55),
    }
}
