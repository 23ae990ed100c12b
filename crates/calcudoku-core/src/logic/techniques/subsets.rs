//! The pattern behind sets and fish: so many things that share just as many options.

use crate::puzzle::Size;

/// A bit for each option of each thing. A thing that is already settled has none.
pub type Options = [u16; Size::MAX.get()];

/// Reports each group of two to `largest` things with as many options between them, one of which
/// another thing still has. The group and its options are given as bits.
///
/// Groups of more than half are left out: the rest then form a smaller group, seen from the
/// side of the options.
pub fn each_closed(options: &Options, largest: usize, report: &mut dyn FnMut(u16, u16)) {
    let unsettled = options.iter().filter(|&&bits| bits != 0).count();
    let largest = largest.min(unsettled / 2) as u32;
    if largest >= 2 {
        extend(options, largest, 0, 0, report);
    }
}

fn extend(
    options: &Options,
    largest: u32,
    group: u16,
    shared: u16,
    report: &mut dyn FnMut(u16, u16),
) {
    for thing in (u16::BITS - group.leading_zeros()) as usize..options.len() {
        let (group, shared) = (group | 1 << thing, shared | options[thing]);
        if options[thing] == 0 || shared.count_ones() > largest {
            continue;
        }
        if shared.count_ones() > group.count_ones() {
            extend(options, largest, group, shared, report);
        } else if group.count_ones() > 1
            && (0..options.len())
                .any(|other| group >> other & 1 == 0 && options[other] & shared != 0)
        {
            report(group, shared);
        }
    }
}

/// The items at the places of the set bits.
pub fn chosen<T>(items: impl Iterator<Item = T>, bits: u16) -> impl Iterator<Item = T> {
    items.enumerate().filter(move |(place, _)| bits >> place & 1 == 1).map(|(_, item)| item)
}
