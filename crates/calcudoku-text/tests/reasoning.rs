//! The sentences of hints and walkthroughs.

use std::collections::HashSet;
use std::mem::discriminant;

use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::logic::{hint, walkthrough};
use calcudoku_core::notation::{Letters, read};
use calcudoku_core::puzzle::{Digit, Entry, Grid, Level, Rules, Size, Solution, Variant};
use calcudoku_text::Language::{self, English, Italian};
use calcudoku_text::reasoning::{hint_page, step_caption, step_page, stuck};

/// What the hint's box holds on a small phone.
const MOST_CHARACTERS: usize = 230;

#[test]
fn every_kind_of_step_is_a_short_sentence_in_each_language() {
    let (mut dealer, mut kinds) = (Dealer::default(), HashSet::new());
    for seed in 0..480 {
        let (size, level) = (Size::clamped(5 + seed % 5), Level::ALL[3 + seed % 3]);
        let variant = if seed < 240 { Variant::Calcudoku } else { Variant::ALL[1 + seed % 2] };
        let puzzle = dealer
            .deal(Order::nearest(Rules::at_least(variant, size), level, seed % 4 == 0), seed as u64)
            .puzzle;
        for step in walkthrough(&puzzle).steps {
            let [english, italian] =
                Language::ALL.map(|language| step_page(language, &puzzle, &step));
            for page in [&english, &italian] {
                assert!(page.starts_with(char::is_uppercase) && page.ends_with('.'), "{page}");
                assert!(!["  ", " .", " ,", ".."].iter().any(|gap| page.contains(gap)), "{page}");
                assert!(page.chars().count() <= MOST_CHARACTERS, "{page}");
            }
            assert_ne!(english, italian);
            let caption = step_caption(&step);
            for cell in step.scene.removed.marked() {
                let name = format!("r{}c{}", cell.row() + 1, cell.column() + 1);
                let is_told =
                    [" ≠", " ="].iter().any(|sign| caption.contains(&(name.clone() + sign)));
                assert!(is_told, "{caption} lacks {name}");
            }
            assert!(
                !(english.contains("So these") && english.contains("cells add up")),
                "{english}"
            );
            kinds.insert(discriminant(&step.argument));
        }
    }
    assert_eq!(kinds.len(), 21);
}

#[test]
fn a_hint_says_where_to_look_and_then_why() {
    let text =
        "a a b b\nc d d e\nc f f e\ng g h h\na 3+\nb 12x\nc 1-\nd 3-\ne 1-\nf 3-\ng 12x\nh 1-";
    let puzzle = read(text, Letters::default()).unwrap().puzzle;
    let rows = [[1, 2, 3, 4], [2, 1, 4, 3], [3, 4, 1, 2], [4, 3, 2, 1]];
    let solution =
        Solution::new(puzzle.size(), |cell| Digit::new(rows[cell.row()][cell.column()])).unwrap();
    let (mut entries, first) = (Grid::default(), puzzle.cages()[0].head());
    entries[first] = Entry::Digit(solution[first]);
    let hint = hint(&puzzle, &solution, &entries).unwrap();
    let pages = |language| {
        (0..hint.pages()).map(|page| hint_page(language, &puzzle, &hint, page)).collect::<Vec<_>>()
    };
    assert_eq!(
        pages(English),
        [
            "Look at the 3+ cage in row 1. How can it be filled?",
            "The 3+ cage already has 1, so it must be 1+2. So this cell is 2."
        ]
    );
    assert_eq!(
        pages(Italian)[1],
        "La gabbia 3+ ha già 1, perciò deve essere 1+2. Quindi questa casella vale 2."
    );
    assert_eq!(hint.step(1).map(step_caption).unwrap(), "r1c2 = 2");
}

#[test]
fn a_walkthrough_says_where_it_is_stuck() {
    let puzzle = read("4:abbba_12,a3a7a3a7a7a3a7a3", Letters::default()).unwrap().puzzle;
    let said = stuck(English, &walkthrough(&puzzle)).unwrap();
    assert!(said.contains("16 cells still open, the first in row 1, column 1"), "{said}");
}
