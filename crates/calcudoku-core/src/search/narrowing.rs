//! Takes away the candidates that a line or a rule forbids, until none is left to take.

use super::bounds;
use super::rule::Rule;
use crate::puzzle::{Cell, Cells, Clue, Digits, Filling, Grid, Size, list_fillings};

/// A bit for each rule. A grid has at most 40 cages of two cells or more.
type RuleSet = u64;
pub(super) const MAX_RULES: usize = RuleSet::BITS as usize;

const SIDE: usize = Size::MAX.get();

/// What is still possible at one point of the search. Backtracking puts back a copy.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub candidates: Grid<Digits>,
    /// The rules whose fillings are listed.
    listed: RuleSet,
    /// Where each listed rule's live fillings are. A filling that dies is swapped to just
    /// past the end, so that an earlier, longer table still holds it.
    tables: [(u32, u32); MAX_RULES],
    /// How many fillings had been listed.
    filling_count: usize,
}

/// Cells that cannot all be filled.
pub(super) struct Conflict(pub Cells);

pub(super) struct Narrower {
    size: Size,
    rules: Vec<Rule>,
    rules_at: Grid<RuleSet>,
    fillings: Vec<Filling>,
    /// What has changed since it was last looked at.
    stale_rules: RuleSet,
    stale_lines: u32,
    pub position: Position,
    /// A rule is listed once it seems to have no more fillings than this.
    pub listing_limit: u64,
    /// The work done so far.
    pub steps: u64,
}

impl Narrower {
    pub fn new(size: Size) -> Self {
        let mut candidates = Grid::filled(Digits::EMPTY);
        size.cells().for_each(|cell| candidates[cell] = size.digits());
        Self {
            size,
            rules: Vec::with_capacity(MAX_RULES),
            rules_at: Grid::filled(0),
            fillings: Vec::with_capacity(1024),
            stale_rules: 0,
            stale_lines: 0,
            position: Position {
                candidates,
                listed: 0,
                tables: [(0, 0); MAX_RULES],
                filling_count: 0,
            },
            listing_limit: 0,
            steps: 0,
        }
    }

    pub fn has_room(&self) -> bool {
        self.rules.len() < MAX_RULES
    }

    /// Requires the cells to meet the clue.
    pub fn require(&mut self, cells: Cells, clue: Clue) -> Result<(), Conflict> {
        self.steps += 100;
        if let Some(cell) = cells.single() {
            return self.keep(cell, Digits::between(clue.target, clue.target));
        }
        if cells.is_empty() {
            return if clue.is_met_by(&[]) { Ok(()) } else { Err(Conflict(cells)) };
        }
        let bit = 1 << self.rules.len();
        cells.for_each(|cell| self.rules_at[cell] |= bit);
        self.stale_rules |= bit;
        self.rules.push(Rule::new(cells, clue));
        Ok(())
    }

    /// Goes back to a position that had settled.
    pub fn restore(&mut self, position: &Position) {
        self.position = *position;
        self.fillings.truncate(position.filling_count);
        (self.stale_rules, self.stale_lines) = (0, 0);
    }

    /// Has the next [`Self::settle`] look at every rule.
    pub fn review_rules(&mut self) {
        self.stale_rules = self.size.cells().fold(0, |rules, cell| rules | self.rules_at[cell]);
    }

    /// Leaves the cell only those of its candidates that are among these digits.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: Digits) -> Result<(), Conflict> {
        let before = self.position.candidates[cell];
        let after = before & digits;
        self.position.candidates[cell] = after;
        let has_changed = after != before;
        self.stale_rules |= self.rules_at[cell] * u64::from(has_changed);
        self.stale_lines |= LINE_BITS[cell.index()] * u32::from(has_changed);
        if after.is_empty() { Err(Conflict(Cells::only(cell))) } else { Ok(()) }
    }

    /// Follows every change through, the cheapest work first.
    pub fn settle(&mut self) -> Result<(), Conflict> {
        loop {
            if self.stale_rules & self.position.listed != 0 {
                for index in bits(self.stale_rules & self.position.listed) {
                    self.sift(index).map_err(|_| Conflict(self.rules[index].cells))?;
                }
            } else if self.stale_lines != 0 {
                for index in bits(self.stale_lines.into()) {
                    self.place_singles(index)?;
                }
            } else if self.stale_rules != 0 {
                self.look_at_unlisted()?;
            } else {
                return Ok(());
            }
        }
    }

    fn look_at_unlisted(&mut self) -> Result<(), Conflict> {
        let mut limit = self.listing_limit.min(8);
        loop {
            let mut has_listed = false;
            for index in bits(self.stale_rules) {
                self.steps += 15;
                if self.rules[index].estimate(&self.position.candidates) <= limit {
                    self.list(index);
                    has_listed = true;
                }
            }
            if has_listed {
                return Ok(());
            }
            if limit >= self.listing_limit {
                break;
            }
            limit = (limit * 4).min(self.listing_limit);
        }
        for index in bits(self.stale_rules) {
            self.bound(index).map_err(|_| Conflict(self.rules[index].cells))?;
        }
        Ok(())
    }

    fn list(&mut self, index: usize) {
        let (rule, position) = (&self.rules[index], &mut self.position);
        let start = self.fillings.len();
        list_fillings(rule.clue, rule.cells, |cell| position.candidates[cell], &mut self.fillings);
        position.filling_count = self.fillings.len();
        position.tables[index] = (start as u32, self.fillings.len() as u32);
        position.listed |= 1 << index;
        self.steps +=
            100 + 4 * (rule.estimate(&position.candidates) + (self.fillings.len() - start) as u64);
    }

    fn bound(&mut self, index: usize) -> Result<(), Conflict> {
        let Rule { cells, clue, .. } = self.rules[index];
        let mut cells_weighed = 0;
        let allowed = bounds::narrow(clue, cells, &self.position.candidates, &mut cells_weighed);
        self.steps += 100 + 15 * cells_weighed;
        self.stale_rules &= !(1 << index);
        cells.into_iter().try_for_each(|cell| self.keep(cell, allowed[cell]))
    }

    /// Drops the fillings that no longer fit, and the candidates that only they had.
    fn sift(&mut self, index: usize) -> Result<(), Conflict> {
        let rule = self.rules[index];
        let candidates =
            Filling::pack(rule.places().iter().map(|&cell| self.position.candidates[cell]));
        let (start, end) = self.position.tables[index];
        let table = &mut self.fillings[start as usize..end as usize];
        self.steps += 40 + table.len() as u64;
        let (mut live, mut supported) = (0, Filling::default());
        for next in 0..table.len() {
            let filling = table[next];
            let fits = filling.fits(candidates);
            table.swap(live, next);
            live += usize::from(fits);
            supported |= if fits { filling } else { Filling::default() };
        }
        let live = start as usize..start as usize + live;
        self.position.tables[index].1 = live.end as u32;
        if supported != candidates {
            for (place, &cell) in rule.places().iter().enumerate() {
                self.keep(cell, supported.at(place))?;
            }
        }
        self.stale_rules &= !(1 << index);
        for share in rule.shares() {
            let mut claimed = self.size.digits();
            for filling in &self.fillings[live.clone()] {
                claimed &= filling.gather(share.places);
                if claimed.is_empty() {
                    break;
                }
            }
            if !claimed.is_empty() {
                let line = &LINES[share.line.axis() as usize * SIDE + share.line.index()];
                let mut holders = 0;
                for (position, &cell) in line.iter().enumerate() {
                    holders |=
                        u16::from(self.position.candidates[cell].intersects(claimed)) << position;
                }
                for position in bits((holders & !share.positions).into()) {
                    self.keep(line[position], self.size.digits() - claimed)?;
                }
            }
        }
        Ok(())
    }

    /// A decided cell's digit leaves the line, and a digit with one place left takes it.
    fn place_singles(&mut self, index: usize) -> Result<(), Conflict> {
        self.steps += 25;
        self.stale_lines &= !(1 << index);
        let line = &LINES[index];
        let none = Digits::EMPTY;
        let (mut once, mut twice, mut decided, mut clashing) = (none, none, none, none);
        for &cell in line {
            let digits = self.position.candidates[cell];
            let single =
                if digits.bits() & digits.bits().wrapping_sub(1) == 0 { digits } else { none };
            twice |= once & digits;
            once |= digits;
            clashing |= decided & single;
            decided |= single;
        }
        let conflict =
            |size: Size| Conflict(line.iter().copied().collect::<Cells>() & size.cells());
        if once != self.size.digits() || !clashing.is_empty() {
            return Err(conflict(self.size));
        }
        let lone = once - twice - decided;
        let news = lone | (decided & twice);
        if news.is_empty() {
            return Ok(());
        }
        let mut holders = 0;
        for (position, &cell) in line.iter().enumerate() {
            let digits = self.position.candidates[cell];
            holders |= u64::from(
                digits.intersects(news) & (digits.bits() & digits.bits().wrapping_sub(1) != 0),
            ) << position;
        }
        for position in bits(holders) {
            let cell = line[position];
            let is_home = self.position.candidates[cell].intersects(lone);
            self.keep(cell, if is_home { lone } else { once - decided })
                .map_err(|_| conflict(self.size))?;
        }
        Ok(())
    }
}

fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(index)
    })
}

/// The cells of the largest grid's rows, then of its columns.
const LINES: [[Cell; SIDE]; 2 * SIDE] = {
    let mut lines = [[Cell::FIRST; SIDE]; 2 * SIDE];
    let mut index = 0;
    while index < SIDE * SIDE {
        let cell = Cell::from_index(index);
        lines[cell.row()][cell.column()] = cell;
        lines[SIDE + cell.column()][cell.row()] = cell;
        index += 1;
    }
    lines
};

const LINE_BITS: [u32; SIDE * SIDE] = {
    let mut bits = [0; SIDE * SIDE];
    let mut index = 0;
    while index < SIDE * SIDE {
        bits[index] = 1 << (index / SIDE) | 1 << (SIDE + index % SIDE);
        index += 1;
    }
    bits
};
