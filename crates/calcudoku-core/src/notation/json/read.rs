use serde_json::Value;

use crate::notation::assemble::{self, Listed, Place};
use crate::notation::error::excerpt;
use crate::notation::source::Line;
use crate::notation::{Cause, Expected, ReadError, Reading};
use crate::puzzle::{Clue, Givens, Operation, Puzzle, Size, Variant};

/// Whether the line is meant as a puzzle of its own.
pub(in crate::notation) fn is_whole(line: &str) -> bool {
    line.starts_with('{') && has_puzzle_key(line) && !line.ends_with('[')
}

fn has_puzzle_key(line: &str) -> bool {
    line.contains("cages") || line.contains("givens")
}

/// Reads the lines if they are JSON, perhaps between a title and remarks. If it names no game, it
/// is the one assumed.
pub(in crate::notation) fn read(
    lines: &[Line],
    assumed: Variant,
) -> Option<Result<Reading, ReadError>> {
    let (title, lines) = lines.split_at(lines.iter().position(|line| opens_json(&line.text))?);
    // Under a letter grid, an object is its clues.
    if !title.is_empty() && !lines.iter().any(|line| has_puzzle_key(&line.text)) {
        return None;
    }
    let last = lines.iter().rposition(|line| line.text.contains(['{', '}', '[', ']', '"']))?;
    let (lines, remarks) = lines.split_at(last + 1);
    // Blank lines go back in, so that the parser counts lines as the person does.
    let (mut text, mut number) = (String::new(), 1);
    for line in lines {
        text.extend(std::iter::repeat_n('\n', line.number - number));
        text.push_str(&line.text);
        number = line.number;
    }
    Some(
        read_one(&text, assumed)
            .map(|puzzle| Reading::from(puzzle).skipping(title.iter().chain(remarks))),
    )
}

fn opens_json(line: &str) -> bool {
    let inside = line.trim_start_matches(['[', ' ']).strip_prefix('{').map(str::trim_start);
    line == "["
        || inside.is_some_and(|rest| {
            rest.is_empty() || rest.starts_with(['"', '\'', '“', '}']) || has_puzzle_key(rest)
        })
}

fn read_one(text: &str, assumed: Variant) -> Result<Puzzle, ReadError> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let value = values.next().ok_or(Cause::Empty)?.map_err(syntax_error)?;
    let is_followed = values.next().transpose().map_err(syntax_error)?.is_some();
    let value = match value.as_array().map(Vec::as_slice) {
        _ if is_followed => return Err(Cause::SeveralPuzzles.into()),
        Some([first, _, ..]) if first["cages"].is_array() || first["givens"].is_array() => {
            return Err(Cause::SeveralPuzzles.into());
        }
        Some([only]) => only,
        _ => &value,
    };
    // A verdict holds its puzzle one level down.
    let is_verdict = value["cages"].is_null() && value["puzzle"].is_object();
    puzzle(if is_verdict { &value["puzzle"] } else { value }, assumed)
}

fn syntax_error(error: serde_json::Error) -> ReadError {
    let column = error.column();
    if error.is_eof() { Cause::JsonCutOff } else { Cause::JsonSyntax { column } }
        .on_line(error.line())
}

fn puzzle(value: &Value, assumed: Variant) -> Result<Puzzle, ReadError> {
    let variant = match &value["game"] {
        Value::Null => assumed,
        named => named.as_str().map(str::trim).and_then(Variant::from_key).ok_or_else(|| {
            Cause::UnknownGame(excerpt(named.as_str().unwrap_or(&named.to_string())))
        })?,
    };
    require(value, "", &["size", if variant.has_cages() { "cages" } else { "givens" }])?;
    let side = number(&value["size"]).ok_or_else(|| wrong("size", Expected::Number))?;
    let rules = assemble::rules(variant, side)?;
    let cages = match &value["cages"] {
        Value::Null => &[][..],
        cages => cages.as_array().ok_or_else(|| wrong("cages", Expected::List))?,
    };
    let cages = cages.iter().enumerate().map(|(at, it)| cage(format!("cages[{at}]"), it, variant));
    let cages = cages.collect::<Result<Vec<Listed>, Cause>>()?;
    let givens = givens(&value["givens"], rules.size())?;
    assemble::with_givens(rules, givens, &cages, &|(row, column)| format!("[{row}, {column}]"))
}

fn givens(value: &Value, size: Size) -> Result<Givens, Cause> {
    if value.is_null() {
        return Ok(Givens::BLANK);
    }
    let misshapen = || wrong("givens", Expected::Rows);
    let mut numbers = Vec::with_capacity(size.area());
    for row in value.as_array().filter(|it| it.len() == size.get()).ok_or_else(misshapen)? {
        for cell in row.as_array().filter(|it| it.len() == size.get()).ok_or_else(misshapen)? {
            numbers.push(if cell.is_null() { 0 } else { number(cell).ok_or_else(misshapen)? });
        }
    }
    assemble::givens(size, numbers)
}

fn cage(name: String, value: &Value, variant: Variant) -> Result<Listed, Cause> {
    require(value, &format!("{name}."), &["target", "cells"])?;
    let wrong = |key: &str, expected| wrong(&format!("{name}.{key}"), expected);
    let cells = value["cells"].as_array().ok_or_else(|| wrong("cells", Expected::List))?;
    let mut places = Vec::with_capacity(cells.len());
    for (index, cell) in cells.iter().enumerate() {
        places.push(place(cell).ok_or_else(|| wrong(&format!("cells[{index}]"), Expected::Cell))?);
    }
    let target = number(&value["target"]).ok_or_else(|| match value["target"].as_f64() {
        Some(huge) if huge >= u64::MAX as f64 => Cause::TargetTooLarge,
        _ => wrong("target", Expected::Number),
    })?;
    let sign = value["op"].as_str().unwrap_or_default().trim();
    let operation = match sign.parse().ok().and_then(Operation::from_sign) {
        None if !sign.is_empty() => return Err(Cause::UnknownOperation(excerpt(sign))),
        None | Some(Operation::Given) if places.len() > 1 && variant.has_signs() => {
            return Err(wrong("op", Expected::Operation));
        }
        operation => operation.unwrap_or(Operation::Given),
    };
    Ok(Listed { name, line: None, places, clue: Some(Clue::new(target, operation)) })
}

fn require(value: &Value, path: &str, keys: &[&str]) -> Result<(), Cause> {
    let missing = keys.iter().find(|&key| value[key].is_null());
    missing.map_or(Ok(()), |key| Err(Cause::JsonMissing { path: [path, key].concat() }))
}

fn place(value: &Value) -> Option<Place> {
    let [row, column] = value.as_array()?.as_slice() else { return None };
    number(row).zip(number(column))
}

/// A whole number, also as `12.0` or `"12"`, which is how some programs write them.
fn number(value: &Value) -> Option<u64> {
    const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    let is_whole = |float: &f64| (0.0..LARGEST_EXACT).contains(float) && float.fract() == 0.0;
    let from_float = || value.as_f64().filter(is_whole).map(|float| float as u64);
    value.as_u64().or_else(from_float).or_else(|| value.as_str()?.trim().parse().ok())
}

fn wrong(path: &str, expected: Expected) -> Cause {
    Cause::JsonValue { path: path.to_owned(), expected }
}
