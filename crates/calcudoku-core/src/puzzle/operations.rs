use super::Operation;
use super::bit_set::bit_set;

/// A set of operations, which iterates in the order `+ − × ÷`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Operations(u16);

bit_set!(Operations of Operation);

impl Operations {
    /// Reads some of `+ − × ÷` as a list of keys, such as `add,divide`, or of signs, such as `+-` or `x, ÷`.
    pub fn parse(text: &str) -> Option<Self> {
        let shown = |operation: Option<Operation>| {
            operation.filter(|it| Operation::ARITHMETIC.contains(it))
        };
        let by_key: Option<Self> =
            text.split(',').map(|key| shown(Operation::from_key(key))).collect();
        let read = |sign| shown(Operation::from_sign(sign));
        by_key
            .or_else(|| text.chars().filter(|sign| !matches!(sign, ' ' | ',')).map(read).collect())
    }

    /// `add,divide`. Signs would need escaping in an address, and could not end a link.
    pub fn keys(self) -> String {
        self.map(Operation::key).collect::<Vec<_>>().join(",")
    }
}
