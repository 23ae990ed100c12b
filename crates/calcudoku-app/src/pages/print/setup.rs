//! What a worksheet is to hold, and the address that says so.

use calcudoku_core::deal::{Order, OrderError, Recipe};
use calcudoku_core::puzzle::{Level, Operation, Size};

use crate::query::{self, Query};

/// The most puzzles in one go: a different page of six for each of a class.
pub const MOST_PUZZLES: usize = 200;
/// The numbers of puzzles that a page can hold.
pub const LAYOUTS: [usize; 4] = [1, 2, 4, 6];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    pub level: Level,
    /// Which of [`Operation::ARITHMETIC`] to use, if not the level's own.
    pub mix: Option<[bool; 4]>,
    pub hides_operations: bool,
    pub count: usize,
    pub per_page: usize,
    pub has_rules: bool,
    pub has_solutions: bool,
    /// Only the browser draws one, so that the page from the server suits everyone.
    pub seed: Option<u64>,
}

impl Setup {
    pub fn read(query: &Query) -> Self {
        let level = query.get::<String>("level").and_then(|key| Level::from_key(&key));
        Self {
            size: query.size().unwrap_or(Size::clamped(4)),
            level: level.unwrap_or(Level::Medium),
            mix: query.operations("operations").map(|operations| mix_of(&operations)),
            hides_operations: query.get("hide_operations").unwrap_or(false),
            count: query.get("count").unwrap_or(4),
            per_page: query.get("per_page").filter(|each| LAYOUTS.contains(each)).unwrap_or(4),
            has_rules: query.get("rules").unwrap_or(true),
            has_solutions: query.get("solutions").unwrap_or(true),
            seed: query.get("seed"),
        }
    }

    /// The query that [`Self::read`] reads back, with the sheet's check once that is known.
    pub fn write(self, check: Option<&str>) -> String {
        query::write(&[
            ("size", Some(self.size.get().to_string())),
            ("level", Some(self.level.key().to_owned())),
            ("operations", self.mix.map(|_| query::operation_names(&self.operations()))),
            ("hide_operations", self.is_hiding().then(|| true.to_string())),
            ("count", Some(self.count.to_string())),
            ("per_page", Some(self.per_page.to_string())),
            ("rules", (!self.has_rules).then(|| false.to_string())),
            ("solutions", (!self.has_solutions).then(|| false.to_string())),
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("check", check.map(str::to_owned)),
        ])
    }

    pub fn operations(self) -> Vec<Operation> {
        let mix = self.mix.unwrap_or(self.own_mix());
        Operation::ARITHMETIC
            .into_iter()
            .zip(mix)
            .filter_map(|(each, is_in)| is_in.then_some(each))
            .collect()
    }

    /// Adds the operation, or takes it away. Back at the level's own, they follow the level again.
    pub fn toggle(&mut self, operation: Operation) {
        let chosen = self.operations();
        let mix = Operation::ARITHMETIC.map(|each| chosen.contains(&each) != (each == operation));
        self.mix = (mix != self.own_mix()).then_some(mix);
    }

    pub fn can_hide(self) -> bool {
        self.level >= Order::HIDING_FROM
    }

    pub fn order(self) -> Result<Order, OrderError> {
        let order = Order::new(self.size, self.level)?.with_operations(&self.operations())?;
        if self.is_hiding() { order.hiding_operations() } else { Ok(order) }
    }

    fn is_hiding(self) -> bool {
        self.hides_operations && self.can_hide()
    }

    fn own_mix(self) -> [bool; 4] {
        mix_of(Recipe::of(self.level).operations)
    }
}

fn mix_of(operations: &[Operation]) -> [bool; 4] {
    Operation::ARITHMETIC.map(|operation| operations.contains(&operation))
}
