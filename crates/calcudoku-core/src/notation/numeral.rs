//! A stack of small choices, packed into one large number.

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u32 = ALPHABET.len() as u32;
/// With more, a place times the options would overflow.
const MOST_OPTIONS: u32 = u32::MAX / BASE;

/// A number of any length, in base 62, lowest place first.
///
/// A choice among `n` takes exactly log₂ `n` bits, and the text has only letters and digits.
#[derive(Default)]
pub(super) struct Numeral(Vec<u8>);

impl Numeral {
    /// The number with this text, if it has only letters and digits.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let place = |byte| ALPHABET.iter().position(|&known| known == byte).map(|at| at as u8);
        text.bytes().rev().map(place).collect::<Option<_>>().map(Self)
    }

    /// The text, highest place first.
    pub(super) fn text(&self) -> String {
        self.0.iter().rev().map(|&place| char::from(ALPHABET[usize::from(place)])).collect()
    }

    /// The number from which [`Self::pop`] takes these choices in this order. Each comes with
    /// its number of options, which is at most [`MOST_OPTIONS`].
    pub(super) fn of(choices: &[(u32, u32)]) -> Self {
        // A push goes over the whole number, so each takes as many choices as fit.
        let (mut numeral, mut joined, mut options) = (Self::default(), 0, 1);
        for &(choice, among) in choices.iter().rev() {
            if options > MOST_OPTIONS / among {
                numeral.push(joined, options);
                (joined, options) = (0, 1);
            }
            (joined, options) = (joined * among + choice, options * among);
        }
        numeral.push(joined, options);
        numeral
    }

    fn push(&mut self, choice: u32, among: u32) {
        let mut carry = choice;
        for place in &mut self.0 {
            carry += u32::from(*place) * among;
            *place = (carry % BASE) as u8;
            carry /= BASE;
        }
        while carry > 0 {
            self.0.push((carry % BASE) as u8);
            carry /= BASE;
        }
    }

    /// Takes back the last choice stored. An empty stack gives 0.
    pub(super) fn pop(&mut self, among: u32) -> u32 {
        let mut rest = 0;
        for place in self.0.iter_mut().rev() {
            rest = rest * BASE + u32::from(*place);
            *place = (rest / among) as u8;
            rest %= among;
        }
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
        rest
    }
}
