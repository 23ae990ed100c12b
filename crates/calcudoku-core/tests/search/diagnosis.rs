use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::notation::{Letters, read};
use calcudoku_core::puzzle::{
    Cage, Cells, Clue, Draft, DraftCage, Level, Operation, Puzzle, Size, Variant,
};
use calcudoku_core::search::{Budget, Diagnosis, Mend, Verdict, diagnose, solve};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::{brute_force, planted};

fn recaged(puzzle: &Puzzle, old: &[Cage], new: &[(Cells, Clue)]) -> Option<Puzzle> {
    let kept =
        puzzle.cages().iter().filter(|it| !old.contains(it)).map(|it| (it.cells(), it.clue()));
    let cages = kept.chain(new.iter().copied()).filter(|(cells, _)| !cells.is_empty());
    let cages = cages.map(|(cells, clue)| DraftCage { cells, clue: Some(clue) }).collect();
    Draft { cages, ..puzzle.into() }.finish().ok()
}

fn mended(puzzle: &Puzzle, mend: &Mend) -> Puzzle {
    let new: Vec<_> = mend.new.iter().map(|cage| (cage.cells(), cage.clue())).collect();
    let mut draft = Draft::from(&recaged(puzzle, &mend.old, &new).unwrap());
    mend.givens.iter().for_each(|&(cell, digit)| draft.givens[cell] = digit);
    draft.finish().unwrap()
}

fn slip_in(puzzle: &Puzzle, budget: Budget) -> Diagnosis {
    diagnose(puzzle, &Verdict::None, budget).unwrap()
}

/// The puzzle with another sign or a mistyped figure in one clue.
fn with_clue_slip(rng: &mut planted::Rng, meant: &Puzzle) -> Option<Puzzle> {
    let cage = *meant.cages().choose(rng)?;
    let (mut clue, mut figures) = (cage.clue(), cage.clue().target.to_string().into_bytes());
    let (at, figure) = (rng.random_range(0..figures.len()), rng.random_range(b'0'..=b'9'));
    match rng.random_range(0..5) {
        0 | 1 if Operation::ARITHMETIC.contains(&clue.operation) => {
            clue.operation = *Operation::ARITHMETIC.choose(rng)?;
        }
        2 if at > 0 => figures.swap(at - 1, at),
        3 if figures.len() > 1 => _ = figures.remove(at),
        _ => figures[at] = figure,
    }
    clue.target = String::from_utf8(figures).ok()?.parse().ok().filter(|&target| target > 0)?;
    recaged(meant, &[cage], &[(cage.cells(), clue)])
}

/// The puzzle with one cell in the cage beside its own, or now and then with a wall left out.
fn with_wall_slip(rng: &mut planted::Rng, meant: &Puzzle) -> Option<Puzzle> {
    let cell = meant.size().cells().choose(rng)?;
    let from = *meant.cage_at(cell)?;
    let beside = (Cells::only(cell).neighbours() & meant.size().cells()) - from.cells();
    let to = *meant.cage_at(beside.choose(rng)?)?;
    let is_left_out = to.head() < from.head() && rng.random_range(0..4) == 0;
    let moved = if is_left_out { from.cells() } else { Cells::only(cell) };
    let new = [(from.cells() - moved, from.clue()), (to.cells() | moved, to.clue())];
    recaged(meant, &[from, to], &new)
}

#[test]
fn the_true_slip_is_nearly_always_offered_and_mostly_first() {
    let (mut dealer, mut tried, mut offered, mut first) =
        (Dealer::default(), [0; 2], [0; 2], [0; 2]);
    for (round, mut rng) in planted::rngs(1600).skip(600).enumerate() {
        let (size, level) =
            (Size::clamped(rng.random_range(4..=9)), *Level::ALL.choose(&mut rng).unwrap());
        let meant = dealer.deal(Order::nearest(size, level, false), rng.random()).puzzle;
        let kind = round % 2;
        let puzzle =
            std::iter::repeat_with(|| [with_clue_slip, with_wall_slip][kind](&mut rng, &meant))
                .flatten()
                .find(|puzzle| solve(puzzle, Budget::DEFAULT) == Verdict::None)
                .unwrap();
        let mends = slip_in(&puzzle, Budget::DEFAULT).mends;
        // A clue that was lost with its wall cannot be known, so any that keeps the solution is true.
        let is_true = |mend: &Mend| {
            let (found, is_parted) = (mended(&puzzle, mend), mend.new.len() > mend.old.len());
            let has_walls = mend.new.iter().all(|it| meant.cage_cells(it.head()) == it.cells());
            found == meant
                || (is_parted
                    && has_walls
                    && solve(&found, Budget::DEFAULT) == solve(&meant, Budget::DEFAULT))
        };
        let rank = mends.iter().position(is_true);
        tried[kind] += 1;
        offered[kind] += usize::from(rank.is_some());
        first[kind] += usize::from(rank == Some(0));
    }
    println!("Of {tried:?} slips of clue and of wall, {offered:?} are offered, {first:?} first.");
    let [tried, offered, first] = [tried, offered, first].map(|[clues, walls]| clues + walls);
    assert!(100 * offered >= 98 * tried && 100 * first >= 85 * tried);
}

#[test]
fn a_misread_division_and_a_misplaced_wall_are_found() {
    let first_mend = |text| {
        let puzzle = read(text, Letters::Rows).unwrap().puzzle;
        slip_in(&puzzle, Budget::DEFAULT).mends.remove(0)
    };
    let sign = first_mend(include_str!("../notation/typed/slips/divide-read-as-plus.txt"));
    assert_eq!((sign.new[0].clue().operation, sign.is_unique), (Operation::Divide, true));
    let wall = first_mend(include_str!("../notation/typed/slips/wall-slip.txt"));
    assert_eq!((wall.old.len(), wall.new.len(), wall.is_unique), (2, 2, true));
}

#[test]
fn an_ambiguous_puzzle_is_brought_to_one_of_its_solutions() {
    let (mut tried, mut at_once) = (0, 0);
    for mut rng in planted::rngs(200) {
        let (loose, _) = planted::puzzle(&mut rng, 5, 4);
        let (mut puzzle, mut changes) = (loose, 0);
        while let found @ Verdict::Several(..) = solve(&puzzle, Budget::DEFAULT) {
            let mend = diagnose(&puzzle, &found, Budget::DEFAULT).unwrap().mends.remove(0);
            puzzle = mended(&puzzle, &mend);
            assert_eq!(brute_force::count(&puzzle), 2 - usize::from(mend.is_unique));
            changes += 1;
            assert!(changes < 25, "{puzzle:?}");
        }
        tried += usize::from(changes > 0);
        at_once += usize::from(changes == 1);
    }
    println!("One change is enough for {at_once} of {tried}.");
    assert!(tried > 50 && 2 * at_once > tried);
}

#[test]
fn every_mend_works_and_the_slip_is_among_them() {
    let (mut broken, mut found_first) = (0, 0);
    for mut rng in planted::rngs(100) {
        let order = Order::nearest(Size::new(5).unwrap(), Level::Expert, rng.random());
        let meant = Dealer::default().deal(order, rng.random()).puzzle;
        let (puzzle, place) = planted::mistyped(&mut rng, &meant);
        if solve(&puzzle, Budget::DEFAULT) != Verdict::None {
            continue;
        }
        let Diagnosis { mends, is_complete, .. } = slip_in(&puzzle, Budget::DEFAULT);
        assert!(is_complete);
        for mend in &mends {
            assert_eq!(brute_force::count(&mended(&puzzle, mend)), 2 - usize::from(mend.is_unique));
        }
        let rank = mends.iter().position(|mend| mend.old == [puzzle.cages()[place]]);
        assert!(rank.is_some() || mends.len() == Diagnosis::MOST_MENDS, "{puzzle:?}");
        broken += 1;
        found_first += usize::from(rank == Some(0));
    }
    assert!(broken > 60 && found_first * 4 > broken * 3, "{found_first} of {broken}");
}

#[test]
fn only_a_cage_that_cannot_be_filled_is_blamed() {
    let meant = Dealer::default().deal(Order::nearest(Size::MAX, Level::Expert, false), 1).puzzle;
    let prime = Clue::new(11, Operation::Multiply);
    let puzzle = planted::reclued(&meant, 3, prime);
    let diagnosis = slip_in(&puzzle, Budget::DEFAULT);
    assert_eq!(diagnosis.unfillable, [puzzle.cages()[3]]);
    assert_eq!(diagnosis.mends[0].old, diagnosis.unfillable);
    assert!(diagnosis.mends.iter().all(|mend| mend.old.contains(&puzzle.cages()[3])));

    let diagnosis = slip_in(&planted::reclued(&puzzle, 7, prime), Budget::DEFAULT);
    assert_eq!((diagnosis.unfillable.len(), diagnosis.mends.len()), (2, 0));
}

#[test]
fn a_hidden_difference_on_three_cells_fits_the_wider_reading() {
    let mut tried = 0;
    for mut rng in planted::rngs(100) {
        let (meant, _) = planted::puzzle(&mut rng, 6, 4);
        let Some(place) = meant.cages().iter().position(|cage| {
            cage.cells().len() > 2 && cage.clue().operation == Operation::Subtract
        }) else {
            continue;
        };
        let hidden = Clue { operation: Operation::Hidden, ..meant.cages()[place].clue() };
        let puzzle = planted::reclued(&meant, place, hidden);
        if solve(&puzzle, Budget::DEFAULT) == Verdict::None {
            let signs = slip_in(&puzzle, Budget::DEFAULT).wider_reading;
            let signed = signs.iter().fold(puzzle, |puzzle, mend| mended(&puzzle, mend));
            assert!(solve(&signed, Budget::DEFAULT).solutions().count() > 0);
            tried += 1;
        }
    }
    assert!(tried > 10, "{tried}");
}

#[test]
fn a_spent_budget_is_owned_up_to() {
    let (puzzle, _) = planted::puzzle(&mut planted::rngs(1).next().unwrap(), 9, 5);
    assert_eq!(slip_in(&puzzle, Budget::of_steps(0)), Diagnosis::default());
}

#[test]
fn a_slip_in_a_killer_or_a_sudoku_is_found() {
    for variant in [Variant::Killer, Variant::Sudoku] {
        let (mut dealer, mut broken, mut offered) = (Dealer::default(), 0, 0);
        for mut rng in planted::rngs(200) {
            let order = Order::custom(variant, Size::MAX, Level::Medium, None, false).unwrap();
            let meant = dealer.deal(order, rng.random()).puzzle;
            let slipped = match (meant.givens().cells().choose(&mut rng), rng.random()) {
                (Some(cell), _) => {
                    let mut draft = Draft::from(&meant);
                    draft.givens[cell] = Size::MAX.digits().choose(&mut rng);
                    draft.finish().ok()
                }
                (None, true) => with_clue_slip(&mut rng, &meant),
                (None, false) => with_wall_slip(&mut rng, &meant),
            };
            let Some(puzzle) = slipped.filter(|it| solve(it, Budget::DEFAULT) == Verdict::None)
            else {
                continue;
            };
            let mends = slip_in(&puzzle, Budget::DEFAULT).mends;
            for mend in &mends {
                let count = solve(&mended(&puzzle, mend), Budget::DEFAULT).solutions().count();
                assert_eq!(count, 2 - usize::from(mend.is_unique), "{mend:?}");
            }
            broken += 1;
            offered += usize::from(mends.iter().any(|mend| mended(&puzzle, mend) == meant));
        }
        println!("{variant:?}: {offered} of {broken} slips are offered.");
        assert!(broken > 80 && 10 * offered >= 9 * broken, "{variant:?}: {offered} of {broken}");
    }
}

#[test]
fn a_killer_that_was_read_as_a_calcudoku_is_recognised() {
    let order = Order::custom(Variant::Killer, Size::MAX, Level::Master, None, false).unwrap();
    let mut draft =
        Draft { rules: Size::MAX.into(), ..Draft::from(&Dealer::default().deal(order, 1).puzzle) };
    draft
        .cages
        .iter_mut()
        .flat_map(|cage| &mut cage.clue)
        .for_each(|clue| clue.operation = Operation::Hidden);
    let puzzle = draft.finish().unwrap();
    let diagnosis = diagnose(&puzzle, &solve(&puzzle, Budget::DEFAULT), Budget::DEFAULT).unwrap();
    assert_eq!(diagnosis.other_game, Some(Variant::Killer));
}
