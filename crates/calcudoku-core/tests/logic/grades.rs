//! Our grades against an outside scale.
//!
//! Each line of `keen.txt` is a level of Simon Tatham's Keen and a puzzle that it dealt there:
//! `sgt-keen --generate 5 'SIZEdLEVEL#1'` for sizes 5, 7 and 9.

use calcudoku_core::logic::{Depth, grade};

use crate::typed;

#[test]
fn keens_easy_and_normal_fall_to_the_two_steps_and_its_hard_to_the_line_techniques() {
    let lines: Vec<_> =
        include_str!("keen.txt").lines().filter_map(|line| line.split_once(' ')).collect();
    assert_eq!(lines.len(), 45);
    for (level, id) in lines {
        let most = if level == "h" { Depth::Lines } else { Depth::TwoSteps };
        assert!(grade(&typed(id)).is_some_and(|depth| depth <= most), "{level} {id}");
    }
}
