//! The one place where an answer is marked: at the board, in a round, on paper and in a check.

/// Which options of a card count as right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key {
    right: u8,
    accepted: Option<u8>,
}

impl Key {
    pub fn new(right: u8) -> Key {
        Key {
            right,
            accepted: None,
        }
    }

    /// After a dispute, in which the instructor may have let another option count too.
    pub fn accepting(self, accepted: Option<u8>) -> Key {
        Key { accepted, ..self }
    }

    pub fn marks_right(self, option: u8) -> bool {
        option == self.right || self.accepted == Some(option)
    }
}

#[cfg(test)]
mod tests {
    use super::Key;

    #[test]
    fn an_accepted_option_counts_beside_the_right_one_and_no_other_does() {
        let key = Key::new(0).accepting(Some(2));
        let right: Vec<u8> = (0..4).filter(|&option| key.marks_right(option)).collect();
        assert_eq!(right, [0, 2]);
    }
}
