use super::{Game, Settings};
use crate::deal::Order;
use crate::puzzle::{Level, Size};

impl Game {
    /// The size of a first visit's puzzle.
    pub const FIRST_SIZE: Size = Size::clamped(6);
    /// The level of a first visit's puzzle, and of the one after a shared puzzle.
    pub const FIRST_LEVEL: Level = Level::Medium;

    /// What to deal on a first visit.
    pub fn first_order() -> Order {
        Order::nearest(Self::FIRST_SIZE, Self::FIRST_LEVEL, false)
    }

    /// What to deal after this game when the player picks a size, a level or neither.
    /// Where a size and a level cannot go together, the one that was not picked gives way.
    pub fn next_order(
        &self,
        size: Option<Size>,
        level: Option<Level>,
        settings: &Settings,
    ) -> Order {
        let smallest = level.map(Order::smallest_size).max(Size::playable().next());
        let size = size.unwrap_or(self.size().max(smallest.unwrap_or(Size::MIN)));
        Order::nearest(
            size,
            level.or(self.level).unwrap_or(Self::FIRST_LEVEL),
            settings.hides_operations,
        )
    }
}
