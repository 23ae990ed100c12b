//! Takes out of a text what no form has a use for.

use super::scanner::is_separator;
use super::{rows, words};
use crate::notation::source::Line;

/// The lines without their comments, and apart from them those that are surely remarks: a date,
/// a puzzle's number, and a closing `Solution` with its rows of digits.
pub(in crate::notation) fn prepare(text: &[Line]) -> (Vec<Line>, Vec<Line>) {
    let uncommented = text.iter().filter_map(|line| {
        let text = line.text.split('#').next()?.split(" //").next()?.trim();
        Some(Line { number: line.number, text: text.to_owned() })
    });
    let mut lines: Vec<Line> = uncommented.flat_map(rows::part_grid_from_clues).collect();
    let is_digits = |line: &Line| line.text.chars().all(|c| c.is_ascii_digit() || is_separator(c));
    let heading = lines.iter().rposition(|line| !is_digits(line));
    let heading = heading.filter(|&at| words::heads_solution(&lines[at].text));
    let mut remarks = lines.split_off(heading.unwrap_or(lines.len()));
    remarks.extend(lines.extract_if(.., |line| words::is_date_or_number(&line.text)));
    (lines, remarks)
}

/// The lines without rules, the empty rows of a table, and bullets. A sign is a bullet if it
/// starts several lines, most of which have another sign as well.
pub(super) fn without_ornaments(lines: &[Line]) -> Vec<Line> {
    let bullet = ["- ", "* ", "• "].into_iter().find(|bullet| {
        let items = || lines.iter().filter_map(|line| line.text.strip_prefix(bullet));
        let signed = items().filter(|item| item.contains(words::is_plain_sign)).count();
        signed >= 2 && 2 * signed > items().count()
    });
    let plain = |line: &Line| {
        let text = bullet.and_then(|bullet| line.text.strip_prefix(bullet)).unwrap_or(&line.text);
        let has_content = text.contains(char::is_alphanumeric);
        has_content.then(|| Line { number: line.number, text: text.trim().to_owned() })
    };
    lines.iter().filter_map(plain).collect()
}
