//! Blanks the file, line and column of each panic, which nothing reads once panics only trap.

use std::ops::Range;

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};

/// A `core::panic::Location` is four words: the file name's address and length, a line and a column.
const WORD: usize = 4;
const LOCATION: usize = 4 * WORD;

/// The linker puts all constants in the first segment of data.
pub fn blank(module: &mut Module) {
    let Some(id) = module.data.iter().next().map(|data| data.id()) else { return };
    let data = module.data.get_mut(id);
    let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = data.kind else {
        return;
    };
    let mut unused = Vec::new();
    for place in (0..data.value.len()).step_by(WORD) {
        if let Some(name) = file_name(&data.value, start.cast_unsigned(), place) {
            unused.extend([name, place..place + LOCATION]);
        }
    }
    unused.into_iter().for_each(|range| data.value[range].fill(0));
}

/// Where the file's name lies among these bytes, if a location stands at this place in them.
fn file_name(bytes: &[u8], start: u32, place: usize) -> Option<Range<usize>> {
    let (words, _) = bytes.get(place..place + LOCATION)?.as_chunks::<WORD>();
    let first = u32::from_le_bytes(words[0]).checked_sub(start)? as usize;
    let end = first + u32::from_le_bytes(words[1]) as usize;
    let (name, terminator) = (bytes.get(first..end)?, *bytes.get(end)?);
    (name.ends_with(b".rs") && terminator == 0 && !name.contains(&0)).then_some(first..end)
}
