//! Lists the ways to fill a small cage.

use super::{Cell, Cells, Clue, Digit, Digits, Filling, Houses, Operation, Rules, Size};

/// A cell of the cage, as its houses and its candidates.
type Place = (Houses, Digits);

/// Appends each way to meet the clue on the cells, from their candidates, that repeats
/// no digit in a house. Returns `false`, and appends nothing, if the cage has more than
/// [`Filling::MAX_CELLS`] cells.
pub fn list_fillings(
    rules: Rules,
    clue: Clue,
    cells: Cells,
    candidates: impl Fn(Cell) -> Digits,
    found: &mut Vec<Filling>,
) -> bool {
    let mut places = [(Houses::EMPTY, Digits::EMPTY); Filling::MAX_CELLS];
    // Cells that must all differ are listed as if they lay in one house.
    let common =
        if clue.operation.is_distinct() { rules.houses_of(Cell::FIRST) } else { Houses::EMPTY };
    let mut count = 0;
    for cell in cells {
        let Some(place) = places.get_mut(count) else { return false };
        *place = (rules.houses_of(cell) | common, candidates(cell));
        count += 1;
    }
    // Seven digits make less than 2³², and narrow numbers divide faster.
    if let Ok(target) = u32::try_from(clue.target) {
        list(clue.operation, target, &places[..count], found);
    }
    true
}

fn list(operation: Operation, target: u32, places: &[Place], found: &mut Vec<Filling>) {
    let clue = Clue::new(target.into(), operation);
    match (places, operation) {
        ([], _) => {}
        ([(_, digits)], _) => {
            found.extend((*digits & exactly(target)).map(|digit| place(0, digit)));
        }
        (&[first, second], _) => list_pairs(clue, first, second, found),
        (_, Operation::Given | Operation::Add | Operation::AddDistinct) => {
            walk::<false>(target, places, found)
        }
        (_, Operation::Multiply) => walk::<true>(target, places, found),
        (_, Operation::Hidden) => {
            walk::<false>(target, places, found);
            let is_new = |filling: &Filling| {
                filling.digits().map(Digit::value).sum::<u64>() != u64::from(target)
            };
            let mut products = Vec::new();
            walk::<true>(target, places, &mut products);
            found.extend(products.into_iter().filter(is_new));
        }
        (_, Operation::Subtract | Operation::Divide) => {
            for largest in Size::MAX.digits() {
                let Some(total) = clue.total_given_largest(largest) else { continue };
                let mut led = Vec::new();
                list(total.operation, total.target as u32, places, &mut led);
                found.extend(led.into_iter().filter(|led| led.digits().max() == Some(largest)));
            }
        }
    }
}

fn list_pairs(clue: Clue, first: Place, second: Place, found: &mut Vec<Filling>) {
    let must_differ = first.0.intersects(second.0);
    for digit in first.1 {
        let partners = clue.operation.readings(2).iter();
        let partners: Digits = partners.map(|&way| partners_of(digit, way, clue.target)).collect();
        let partners = if must_differ { partners.without(digit) } else { partners };
        for partner in partners & second.1 {
            found.push(place(0, digit) | place(1, partner));
        }
    }
}

/// The digits that make the target with this one.
#[inline]
fn partners_of(digit: Digit, operation: Operation, target: u64) -> Digits {
    let (value, target) = (digit.value() as u32, target as u32);
    let quotient = |whole: u32, part: u32| match whole.checked_rem(part) {
        Some(0) => exactly(whole / part),
        _ => Digits::EMPTY,
    };
    match operation {
        Operation::Subtract => {
            exactly(value.saturating_add(target)) | exactly(value.saturating_sub(target))
        }
        Operation::Multiply => quotient(target, value),
        Operation::Divide => exactly(value.saturating_mul(target)) | quotient(value, target),
        _ => exactly(target.saturating_sub(value)),
    }
}

/// Lists a sum or a product of three cells or more.
fn walk<const PRODUCT: bool>(target: u32, places: &[Place], found: &mut Vec<Filling>) {
    let mut stops = [Stop::default(); Filling::MAX_CELLS];
    let (mut least, mut most) = (u32::from(PRODUCT), u32::from(PRODUCT));
    for (index, &(houses, digits)) in places.iter().enumerate().rev() {
        let digits = if PRODUCT { digits & divisors(target) } else { digits };
        let (Some(low), Some(high)) = (digits.first(), digits.highest()) else { return };
        let if_rival = |&(other, _): &Place| {
            if other.intersects(houses) { Size::MAX.digits() } else { Digits::EMPTY }
        };
        let rivals = Filling::pack(places.iter().map(if_rival));
        stops[index] = Stop { index, digits, rivals, least_after: least, most_after: most };
        let join = |total: u32, digit: Digit| {
            if PRODUCT { total * digit.value() as u32 } else { total + digit.value() as u32 }
        };
        (least, most) = (join(least, low), join(most, high));
    }
    let open = Filling::pack(stops.iter().map(|stop| stop.digits));
    extend::<PRODUCT>(&stops[..places.len()], target, Filling::default(), open, found);
}

/// One cell of the walk.
#[derive(Clone, Copy, Default)]
struct Stop {
    index: usize,
    digits: Digits,
    /// Every digit, at each place that must differ from this one.
    rivals: Filling,
    /// The limits of what the later cells can make.
    least_after: u32,
    most_after: u32,
}

/// Adds the fillings that start with `chosen` and make `rest` from the `open` digits.
fn extend<const PRODUCT: bool>(
    stops: &[Stop],
    rest: u32,
    chosen: Filling,
    open: Filling,
    found: &mut Vec<Filling>,
) {
    let [stop, later @ ..] = stops else { return };
    let within_reach = if PRODUCT {
        divisors(rest) & between(rest.div_ceil(stop.most_after), rest / stop.least_after)
    } else {
        between(rest.saturating_sub(stop.most_after), rest.saturating_sub(stop.least_after))
    };
    for digit in open.at(stop.index) & within_reach {
        let value = digit.value() as u32;
        let rest = if PRODUCT { rest / value } else { rest - value };
        let chosen = chosen | place(stop.index, digit);
        let open = open.without(digit, stop.rivals);
        match later {
            [last] => {
                let digits = open.at(last.index) & exactly(rest);
                if !digits.is_empty() {
                    found.push(chosen.with(last.index, digits));
                }
            }
            _ => extend::<PRODUCT>(later, rest, chosen, open, found),
        }
    }
}

#[inline]
fn place(index: usize, digit: Digit) -> Filling {
    Filling::default().with(index, Digits::only(digit))
}

#[inline]
fn between(low: u32, high: u32) -> Digits {
    Digits::between(low.into(), high.into())
}

#[inline]
fn exactly(value: u32) -> Digits {
    Digit::new(value.into()).map_or(Digits::EMPTY, Digits::only)
}

#[inline]
fn divisors(product: u32) -> Digits {
    let bit = |index: u32| u16::from(product.is_multiple_of(index + 1)) << index;
    Digits::from_bits((0..Size::MAX.get() as u32).map(bit).sum())
}
