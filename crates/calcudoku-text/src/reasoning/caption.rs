//! A step in symbols.

use calcudoku_core::logic::{Effect, Step};
use calcudoku_core::puzzle::{Cell, Cells};

/// The cells that a step speaks of and what it concludes, for a reader with no board to light:
/// `r3c4 = 5`, `r1c1 ≠ 3,4; r1c2 ≠ 3`. It is the same in every language.
pub fn step_caption(step: &Step) -> String {
    let (cells, conclusion) = match step.effect {
        Effect::None => return names(step.scene.subject),
        Effect::Is(cell, digit) => {
            let others = losses(step, step.scene.removed.marked() - Cells::only(cell));
            let placing = format!("{} = {digit}", name(cell));
            (
                Cells::only(cell),
                if others.is_empty() { placing } else { format!("{placing}; {others}") },
            )
        }
        // Later steps lean on every strike, and not only on those that this one speaks of.
        Effect::Only(cells, _) | Effect::Not(cells, _) | Effect::Struck(cells) => {
            (cells, losses(step, step.scene.removed.marked()))
        }
    };
    match step.scene.subject {
        subject if subject == cells => conclusion,
        subject => format!("{}: {conclusion}", names(subject)),
    }
}

fn losses(step: &Step, cells: Cells) -> String {
    let removed = &step.scene.removed;
    let loss = |cell: Cell| {
        let digits: Vec<String> = removed[cell].map(|digit| digit.to_string()).collect();
        format!("{} ≠ {}", name(cell), digits.join(","))
    };
    cells.map(loss).collect::<Vec<_>>().join("; ")
}

fn name(cell: Cell) -> String {
    format!("r{}c{}", cell.row() + 1, cell.column() + 1)
}

fn names(cells: Cells) -> String {
    cells.map(name).collect::<Vec<_>>().join(" ")
}
