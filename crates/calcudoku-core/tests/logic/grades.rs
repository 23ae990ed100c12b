//! Our grades against an outside scale.
//!
//! Each line of `keen.txt` is a level of Simon Tatham's Keen and a puzzle that it dealt there:
//! `sgt-keen --generate 5 'SIZEdLEVEL#1'` for sizes 5, 7 and 9. `solo.txt` has Solo's, from
//! `sgt-solo --generate 8 '3x3dLEVEL#1'`, and its Killers from `3x3kdLEVEL#1`.

use calcudoku_core::logic::{Depth, grade};

use crate::typed;

#[test]
fn keens_easy_and_normal_fall_to_the_two_steps_and_its_hard_to_the_line_techniques() {
    let lines: Vec<_> =
        include_str!("keen.txt").lines().filter_map(|line| line.split_once(' ')).collect();
    assert_eq!(lines.len(), 45);
    for (level, id) in lines {
        let most = if level == "h" { Depth::Master } else { Depth::TwoSteps };
        assert!(grade(&typed(id)).is_some_and(|depth| depth <= most), "{level} {id}");
    }
}

#[test]
fn our_grades_rise_with_solos_levels() {
    let grades = |level: &str| -> Vec<Option<Depth>> {
        let lines = include_str!("solo.txt").lines().filter_map(|line| line.split_once(' '));
        lines.filter(|(own, _)| *own == level).map(|(_, id)| grade(&typed(id))).collect()
    };
    let total = |level| {
        grades(level)
            .iter()
            .map(|it| it.map_or(Depth::ALL.len(), |depth| depth as usize))
            .sum::<usize>()
    };
    assert_eq!(grades("b"), [Some(Depth::TwoSteps); 8]);
    assert_eq!(grades("i"), [Some(Depth::Hard); 8]);
    assert_eq!(grades("a"), [Some(Depth::Expert); 8]);
    assert!(["b", "i", "a", "e", "u"].map(total).is_sorted_by(|easier, harder| easier < harder));
    assert!(["kt", "ki", "ku"].map(total).is_sorted_by(|easier, harder| easier < harder));
}
