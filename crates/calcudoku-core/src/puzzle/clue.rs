use std::fmt;

use super::{Digit, Digits};

/// How a cage's digits make its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operation {
    /// A one-cell cage: the target is the digit.
    Given,
    /// The digits add up to it.
    Add,
    /// The largest digit, less the others.
    Subtract,
    /// The digits multiply to it.
    Multiply,
    /// The largest digit, divided by the others.
    Divide,
    /// Whichever fits: any of the four on two cells, `+` or `×` on more.
    Hidden,
    /// The digits add up to it and all differ, as in a Killer Sudoku. It shows no sign.
    AddDistinct,
}

/// Each operation in order, with its sign on a board, its sign in JSON, and its key.
const SPELLINGS: [(Operation, &str, &str, &str); 7] = [
    (Operation::Given, "", "=", ""),
    (Operation::Add, "+", "+", "add"),
    (Operation::Subtract, "−", "-", "subtract"),
    (Operation::Multiply, "×", "*", "multiply"),
    (Operation::Divide, "÷", "/", "divide"),
    (Operation::Hidden, "?", "?", "hidden"),
    (Operation::AddDistinct, "", "+", ""),
];

impl Operation {
    pub(super) const fn index(self) -> usize {
        self as usize
    }

    pub(super) const fn from_index(index: usize) -> Self {
        SPELLINGS[index].0
    }

    /// The four operations that show a sign.
    pub const ARITHMETIC: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// The operations that this one can stand for, on a cage of so many cells.
    pub const fn readings(self, cell_count: usize) -> &'static [Self] {
        match self {
            Self::Given | Self::Add | Self::AddDistinct => &[Self::Add],
            Self::Subtract => &[Self::Subtract],
            Self::Multiply => &[Self::Multiply],
            Self::Divide => &[Self::Divide],
            Self::Hidden if cell_count == 2 => &Self::ARITHMETIC,
            Self::Hidden => &[Self::Add, Self::Multiply],
        }
    }

    /// What the digits make. `None` if that is no whole number from 0 to `u64::MAX`,
    /// if they should differ and do not, or if the operation is hidden.
    #[inline]
    pub fn apply(self, digits: &[Digit]) -> Option<u64> {
        let mut values = digits.iter().map(|digit| digit.value());
        let largest = || digits.iter().max().map(|digit| digit.value());
        match self {
            Self::Given | Self::Add => Some(values.sum()),
            Self::AddDistinct => (digits.iter().copied().collect::<Digits>().len() == digits.len())
                .then(|| values.sum()),
            Self::Multiply => values.try_fold(1, u64::checked_mul),
            Self::Subtract => (2 * largest()?).checked_sub(values.sum()),
            Self::Divide => {
                let (square, product) = (largest()?.pow(2), values.try_fold(1, u64::checked_mul)?);
                square.is_multiple_of(product).then(|| square / product)
            }
            Self::Hidden => None,
        }
    }

    /// The sign as a board prints it.
    pub const fn sign(self) -> &'static str {
        SPELLINGS[self.index()].1
    }

    /// The sign as JSON has it.
    pub const fn plain_sign(self) -> &'static str {
        SPELLINGS[self.index()].2
    }

    /// The name in addresses. Only an operation that shows a sign has one.
    pub const fn key(self) -> &'static str {
        SPELLINGS[self.index()].3
    }

    /// The operation with this key.
    pub fn from_key(key: &str) -> Option<Self> {
        SPELLINGS.iter().map(|row| row.0).find(|each| !key.is_empty() && each.key() == key)
    }

    /// Whether it keeps all the digits of a cage different, even in different houses.
    #[inline]
    pub const fn is_distinct(self) -> bool {
        matches!(self, Self::AddDistinct)
    }

    /// The operation that a typed sign means, however people write it.
    pub const fn from_sign(sign: char) -> Option<Self> {
        match sign {
            '=' | '!' => Some(Self::Given),
            '+' | '＋' => Some(Self::Add),
            '-' | '−' | '\u{2010}'..='\u{2015}' | '﹣' | '－' => Some(Self::Subtract),
            '*' | 'x' | 'X' | '×' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '✖' | '＊' => {
                Some(Self::Multiply)
            }
            '/' | '÷' | ':' | '∕' | '⁄' | '∶' | '／' => Some(Self::Divide),
            '?' => Some(Self::Hidden),
            _ => None,
        }
    }
}

/// What a cage shows in its corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    /// The number to make.
    pub target: u64,
    /// How to make it.
    pub operation: Operation,
}

impl Clue {
    /// The clue with this target and operation.
    pub const fn new(target: u64, operation: Operation) -> Self {
        Self { target, operation }
    }

    /// Whether the digits of a whole cage make the target.
    #[inline]
    pub fn is_met_by(self, digits: &[Digit]) -> bool {
        let makes_target = |operation: &Operation| operation.apply(digits) == Some(self.target);
        match self.operation {
            Operation::Hidden => self.operation.readings(digits.len()).iter().any(makes_target),
            operation => makes_target(&operation),
        }
    }

    /// The sum or product of all the digits of a `−` or `÷` cage, if this is the largest.
    pub(crate) fn total_given_largest(self, largest: Digit) -> Option<Self> {
        let (largest, target) = (largest.value(), self.target);
        match self.operation {
            Operation::Subtract if target <= largest => {
                Some(Self::new(2 * largest - target, Operation::Add))
            }
            Operation::Divide if largest.is_multiple_of(target) => {
                Some(Self::new(largest * largest / target, Operation::Multiply))
            }
            _ => None,
        }
    }
}

/// Written as `12×`.
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.target, self.operation.sign())
    }
}

#[cfg(test)]
mod tests {
    use super::Operation::*;
    use super::*;

    fn digits(values: &[u64]) -> Vec<Digit> {
        values.iter().map(|&value| Digit::new(value).unwrap()).collect()
    }

    #[test]
    fn subtraction_and_division_start_from_the_largest_digit() {
        assert_eq!(Subtract.apply(&digits(&[2, 7, 1])), Some(4));
        assert_eq!(Subtract.apply(&digits(&[3, 4, 2])), None);
        assert_eq!(Divide.apply(&digits(&[2, 8, 1])), Some(4));
        assert_eq!(Divide.apply(&digits(&[4, 6])), None);
    }

    #[test]
    fn a_product_past_64_bits_meets_no_target() {
        assert_eq!(Multiply.apply(&digits(&[8; 22])), None);
    }

    #[test]
    fn a_hidden_operation_subtracts_only_on_two_cells() {
        assert!(Clue::new(4, Hidden).is_met_by(&digits(&[2, 6])));
        assert!(!Clue::new(4, Hidden).is_met_by(&digits(&[2, 7, 1])));
    }
}
