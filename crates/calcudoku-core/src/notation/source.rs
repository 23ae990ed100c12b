//! Text as numbered lines, rid of what editors and keyboards add unseen.

/// How a terminal's change of colour begins. It ends at an `m`.
const COLOUR_CODE: &str = "\x1b[";

/// A line with something on it.
#[derive(Clone, Debug)]
pub(super) struct Line {
    /// Its place in the text, from 1.
    pub(super) number: usize,
    pub(super) text: String,
}

/// The lines that are not blank, a comment or a Markdown fence, trimmed.
pub(super) fn lines(text: &str) -> Vec<Line> {
    let raw = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let tidied = (1..).zip(raw).map(|(number, line)| Line { number, text: tidy(line) });
    tidied.filter(|line| !is_filler(&line.text)).collect()
}

/// The lines that follow the first with no gap between.
pub(super) fn running_on(lines: &[Line]) -> impl Iterator<Item = &str> {
    let adjacent = lines.windows(2).take_while(|pair| pair[0].number + 1 == pair[1].number);
    adjacent.map(|pair| pair[1].text.as_str())
}

fn is_filler(line: &str) -> bool {
    let line = line.trim_start_matches('"');
    line.is_empty() || is_comment(line)
}

pub(super) fn is_comment(line: &str) -> bool {
    ["#", "//", "```"].iter().any(|mark| line.starts_with(mark))
}

fn tidy(line: &str) -> String {
    if let Some((start, coloured)) = line.split_once(COLOUR_CODE) {
        let texts =
            coloured.split(COLOUR_CODE).map(|it| it.split_once('m').map_or(it, |(_, text)| text));
        return tidy(&[start].into_iter().chain(texts).collect::<String>().replace('\x1b', ""));
    }
    if line.is_ascii() {
        return line.trim().to_owned();
    }
    line.chars().filter_map(plain).collect::<String>().trim().to_owned()
}

/// Drops marks of no width, and makes odd spaces and full-width characters plain.
fn plain(typed: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match typed {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}' => None,
        '！'..='～' => char::from_u32(typed as u32 - FULL_WIDTH_OFFSET),
        _ if typed != '\t' && typed.is_whitespace() => Some(' '),
        _ => Some(typed),
    }
}
