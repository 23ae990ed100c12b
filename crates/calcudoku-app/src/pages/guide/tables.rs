//! The guide's numbers, each computed by the engine.

use calcudoku_core::combinations::{ClueWays, Question};
use calcudoku_core::deal::{Dealer, Order, Recipe};
use calcudoku_core::puzzle::{Cage, Cell, Clue, Digit, Level, Operation, Size, Variant};
use calcudoku_text::guide::{killer, levels, techniques};
use calcudoku_text::{Language, Phrase, game, names, reasoning};
use leptos::prelude::*;

use super::examples::cages_with;

/// The size that the examples are for.
pub const SIZE: Size = Size::clamped(6);
const SAMPLE: u64 = 41;

type Shape = (Phrase, &'static [(usize, usize)]);
const PAIR: Shape = (techniques::PAIR, &[(0, 0), (0, 1)]);
const IN_LINE: Shape = (techniques::THREE_IN_LINE, &[(0, 0), (0, 1), (0, 2)]);
const BENT: Shape = (techniques::THREE_BENT, &[(0, 0), (0, 1), (1, 0)]);

fn combinations(clue: Clue, (_, places): Shape) -> Vec<Vec<Digit>> {
    let cells = places.iter().filter_map(|&(row, column)| Cell::new(row, column)).collect();
    Cage::new(cells, clue)
        .and_then(|cage| cage.combinations(SIZE.into(), |_| SIZE.digits()))
        .unwrap_or_default()
}

/// What some cages can hold.
pub fn cages(language: Language) -> AnyView {
    use Operation::*;
    let examples = [
        (11, Add, PAIR),
        (5, Subtract, PAIR),
        (3, Divide, PAIR),
        (12, Multiply, PAIR),
        (12, Multiply, IN_LINE),
        (12, Multiply, BENT),
    ];
    let row = |(target, operation, shape): (u64, Operation, Shape)| {
        let clue = Clue::new(target, operation);
        vec![
            clue.to_string(),
            language.say(shape.0).to_owned(),
            techniques::combinations(language, &combinations(clue, shape)),
        ]
    };
    table(
        language,
        &[techniques::CLUE, techniques::SHAPE, techniques::CAN_HOLD],
        examples.map(row).into(),
    )
}

/// The `÷` clues that only one pair meets.
pub fn tight_divisions() -> Vec<String> {
    let clues = SIZE.digits().map(|digit| Clue::new(digit.value(), Operation::Divide));
    clues.filter(|&clue| combinations(clue, PAIR).len() == 1).map(|clue| clue.to_string()).collect()
}

/// The sum and product of a line at each size.
pub fn totals(language: Language) -> AnyView {
    let row = |size: Size| {
        vec![size.to_string(), size.house_sum().to_string(), size.house_product().to_string()]
    };
    table(
        language,
        &[techniques::GRID, techniques::SUM, techniques::PRODUCT],
        Variant::Calcudoku.playable_sizes().map(row).collect(),
    )
}

/// What each level allows, and what it is measured to deal.
pub fn levels(language: Language) -> AnyView {
    let mut dealer = Dealer::default();
    let row = |level: Level| {
        let (recipe, order) =
            (Recipe::of(Variant::Calcudoku, level), Order::nearest(SIZE, level, false));
        let givens = |seed| cages_with(&dealer.deal(order, seed).puzzle, Operation::Given);
        let mut counts: Vec<usize> = (0..SAMPLE).map(givens).collect();
        let (_, median, _) = counts.select_nth_unstable(SAMPLE as usize / 2);
        vec![
            language.say(names::level(level)).to_owned(),
            recipe
                .operations()
                .map(|operation| operation.sign())
                .collect::<Vec<_>>()
                .join("\u{202f}"),
            recipe.largest_cage().to_string(),
            median.to_string(),
            language.say(levels::depth(recipe.depth)).to_owned(),
        ]
    };
    let heads =
        [game::LEVEL, levels::SIGNS, levels::LARGEST_CAGE, levels::GIVENS, levels::REASONING];
    let table = table(language, &heads, Level::ALL.map(row).into());
    view! { <div class="level-table">{table}</div><p class="soft small">{levels::method(language, SIZE, SAMPLE)}</p> }.into_any()
}

/// The sums of different digits that only one set makes, on a 9×9.
pub fn sure_sums(language: Language) -> AnyView {
    let rows = (2..=4).flat_map(|cells| {
        let question = Question {
            size: Size::MAX,
            operation: Operation::Add,
            cells,
            target: None,
            repeats: false,
        };
        let sure = question.table().into_iter().flatten().filter(|row| row.combinations.len() == 1);
        sure.map(move |ClueWays { clue, combinations }| {
            vec![
                clue.target.to_string(),
                cells.to_string(),
                techniques::combinations(language, &combinations),
            ]
        })
    });
    table(language, &[techniques::SUM, killer::CELLS, techniques::CAN_HOLD], rows.collect())
}

/// What each level of a game needs, and the size that it starts at.
pub fn ladder(language: Language, variant: Variant) -> AnyView {
    let row = |level: Level| {
        let recipe = Recipe::of(variant, level);
        let needs = reasoning::techniques(variant, recipe.depth).unwrap_or(levels::BASICS);
        vec![
            language.say(names::level(level)).to_owned(),
            recipe.smallest.to_string(),
            language.say(needs).to_owned(),
        ]
    };
    table(language, &[game::LEVEL, levels::FROM, levels::REASONING], Level::ALL.map(row).into())
}

fn table(language: Language, heads: &[Phrase], rows: Vec<Vec<String>>) -> AnyView {
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        view! { <tr><th scope="row">{cells.next()}</th>{cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    view! {
        <table class="figures">
            <thead><tr>{heads.iter().map(|&head| view! { <th scope="col">{language.say(head)}</th> }).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
