use super::{Game, Settings};
use crate::deal::{Order, Recipe};
use crate::puzzle::{Level, Rules, Size, Variant};

impl Game {
    /// The size of a first visit's puzzle.
    pub const FIRST_SIZE: Size = Size::clamped(6);
    /// The level of a first visit's puzzle, and of the one after a shared puzzle.
    pub const FIRST_LEVEL: Level = Level::Medium;

    /// What to deal on a first visit to a game.
    pub fn first_order(variant: Variant) -> Order {
        Order::nearest(Rules::at_least(variant, Self::FIRST_SIZE), Self::FIRST_LEVEL, false)
    }

    /// What to deal after this game when the player picks a size, a level or neither.
    /// Where a size and a level cannot go together, the one that was not picked gives way.
    pub fn next_order(
        &self,
        size: Option<Size>,
        level: Option<Level>,
        settings: &Settings,
    ) -> Order {
        let variant = self.rules().variant();
        let smallest = level.map(|level| Recipe::of(variant, level).smallest);
        let smallest = smallest.max(variant.playable_sizes().next()).unwrap_or(Size::MIN);
        Order::nearest(
            Rules::at_least(variant, size.unwrap_or(self.size().max(smallest))),
            level.or(self.level).unwrap_or(Self::FIRST_LEVEL),
            settings.hides_operations,
        )
    }
}
