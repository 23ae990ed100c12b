//! One puzzle, or a stream of them with one on each line.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::Path;

use calcudoku_core::notation::{self, MAX_BYTES};
use encoding_rs_io::DecodeReaderBytes;

/// What a file holds.
pub enum Input {
    One(String),
    /// The lines that it took to tell, and the rest.
    Many(Vec<String>, Box<Lines>),
}

/// Lines with their ends. One past the limit is cut just after it, so that memory stays bounded.
pub struct Lines {
    reader: BufReader<DecodeReaderBytes<Box<dyn Read>, Vec<u8>>>,
    is_mid_line: bool,
}

impl Input {
    /// Reads until a second line is a whole puzzle, or the text ends or passes the limit.
    pub fn open(path: &Path) -> io::Result<Self> {
        let reader = BufReader::new(DecodeReaderBytes::new(source(path)?));
        let mut lines = Lines { reader, is_mid_line: false };
        let (mut head, mut length, mut puzzles) = (Vec::new(), 0, 0);
        while length <= MAX_BYTES
            && let Some(line) = lines.next().transpose()?
        {
            length += line.len();
            puzzles += usize::from(notation::is_one_line_puzzle(&line));
            head.push(line);
            if puzzles == 2 {
                return Ok(Self::Many(head, Box::new(lines)));
            }
        }
        Ok(Self::One(head.concat()))
    }
}

fn source(path: &Path) -> io::Result<Box<dyn Read>> {
    if path != "-" {
        return Ok(Box::new(File::open(path)?));
    }
    if io::stdin().is_terminal() {
        writeln!(
            io::stderr(),
            "Type or paste a puzzle, then end it with Ctrl+D (Ctrl+Z on Windows)."
        )?;
    }
    Ok(Box::new(io::stdin()))
}

impl Lines {
    fn read(&mut self) -> io::Result<Option<String>> {
        if self.is_mid_line {
            self.reader.skip_until(b'\n')?;
        }
        let mut line = Vec::new();
        self.reader.by_ref().take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
        self.is_mid_line = line.len() > MAX_BYTES && !line.ends_with(b"\n");
        Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
    }
}

impl Iterator for Lines {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
