//! What a worksheet is to hold, and the address that says so.

use calcudoku_core::deal::{Order, OrderError, Recipe};
use calcudoku_core::puzzle::{Level, Operation, Operations, Rules, Size, Variant};

use crate::query::{self, Query};

/// The most puzzles in one go: a different page of six for each of a class.
pub const MOST_PUZZLES: usize = 200;
/// The numbers of puzzles that a page can hold.
pub const LAYOUTS: [usize; 4] = [1, 2, 4, 6];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    pub variant: Variant,
    pub size: Size,
    pub level: Level,
    /// The operations to use, if not the level's own.
    pub mix: Option<Operations>,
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
        let rules = Rules::at_least(query.game(), query.size().unwrap_or(Size::clamped(4)));
        Self {
            variant: rules.variant(),
            size: rules.size(),
            level: query.level().unwrap_or(Level::Medium),
            mix: query.operations("operations"),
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
            query::game_of(self.variant),
            query::size_of(self.size),
            query::level_of(self.level),
            ("operations", self.chosen_mix().map(Operations::keys)),
            ("hide_operations", self.is_hiding().then(|| true.to_string())),
            ("count", Some(self.count.to_string())),
            ("per_page", Some(self.per_page.to_string())),
            ("rules", (!self.has_rules).then(|| false.to_string())),
            ("solutions", (!self.has_solutions).then(|| false.to_string())),
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("check", check.map(str::to_owned)),
        ])
    }

    pub fn operations(self) -> Operations {
        self.chosen_mix().unwrap_or(self.own_mix())
    }

    /// Changes the game, and the size too if the game lacks it.
    pub fn switch(&mut self, variant: Variant) {
        (self.variant, self.size) = (variant, Rules::at_least(variant, self.size).size());
    }

    /// Adds the operation, or takes it away. Back at the level's own, they follow the level again.
    pub fn toggle(&mut self, operation: Operation) {
        let chosen = self.operations();
        let mix = if chosen.contains(operation) {
            chosen.without(operation)
        } else {
            chosen.with(operation)
        };
        self.mix = (mix != self.own_mix()).then_some(mix);
    }

    pub fn can_hide(self) -> bool {
        self.level >= Order::HIDING_FROM && self.variant.has_signs()
    }

    pub fn order(self) -> Result<Order, OrderError> {
        Order::custom(self.variant, self.size, self.level, self.chosen_mix(), self.is_hiding())
    }

    fn is_hiding(self) -> bool {
        self.hides_operations && self.can_hide()
    }

    fn chosen_mix(self) -> Option<Operations> {
        self.mix.filter(|_| self.variant.has_signs())
    }

    fn own_mix(self) -> Operations {
        Recipe::of(self.variant, self.level).operations()
    }
}
