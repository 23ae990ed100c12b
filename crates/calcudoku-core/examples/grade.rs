//! Grades the puzzles on standard input, one ID or link a line, and counts each grade.

use std::error::Error;
use std::io;

use calcudoku_core::logic::{Depth, grade};
use calcudoku_core::notation::{Letters, read};

fn main() -> Result<(), Box<dyn Error>> {
    let mut grades = Vec::new();
    for line in io::stdin().lines() {
        let reading = read(&line?, Letters::default()).map_err(|error| format!("{error:?}"))?;
        grades.push(grade(&reading.puzzle));
    }
    let count = |wanted: Option<Depth>| grades.iter().filter(|&&grade| grade == wanted).count();
    Depth::ALL.into_iter().for_each(|depth| print!("{depth:?} {}, ", count(Some(depth))));
    println!("beyond {}", count(None));
    Ok(())
}
