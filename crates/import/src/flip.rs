//! Game IDs from Flip, in Simon Tatham's Portable Puzzle Collection: `WxH:MATRIX,GRID` in hex.
//! A square may give one side. The matrix has a row for each cell, with a bit for each cell that
//! pressing it turns.

use crate::Cause;
use crate::reader::{Found, Reader};
use crate::settings::{RULE, Setting};
use coincube_solver::{Board, Moves, Rule, RuleError};
use percent_encoding::percent_decode_str;

const BITS_PER_DIGIT: usize = 4;
/// A matrix with more ones would make a longer rule than the notation allows.
const MAX_ONES: usize = 90_000;

/// Returns the other lines, each where it was.
pub fn read(text: &str, reader: &mut Reader) -> String {
    let mut rest = String::new();
    let mut lines = (1..).zip(text.lines()).peekable();
    while let Some((number, line)) = lines.next() {
        rest.push('\n');
        let Some(mut id) = Id::parse(line) else {
            rest.insert_str(rest.len() - 1, line);
            continue;
        };
        while let Some((_, more)) = lines.next_if(|(_, line)| id.goes_on_in(line)) {
            id.fields.extend(more.split_whitespace());
            rest.push('\n');
        }
        let game = id.game().map_err(|cause| cause.at(number));
        let mut found = Found::new(number, game.clone().map(|(board, _)| board));
        game.iter().for_each(|(_, rule)| found.settings.add(Setting::new(RULE, number, rule)));
        reader.add(found);
    }
    rest
}

struct Id {
    rows: usize,
    columns: usize,
    /// Whether the size is followed by `#` and a random seed, and not by `:` and the game.
    is_seed: bool,
    fields: String,
}

impl Id {
    /// The ID that a line starts, which may be the end of a link to the game.
    fn parse(line: &str) -> Option<Self> {
        let line = Some(line).filter(|it| it.contains([':', '#']))?.trim();
        let line = if line.starts_with("http") { line.split_once('#')?.1 } else { line };
        let text = percent_decode_str(line).decode_utf8().ok()?;
        // With a shorter matrix than a 2×2 game's, `1:1,0` is a row after its label.
        let id =
            regex!(r"(?i)^(\d+)x(\d+)[cr]?([:#])([0-9a-f].*)|^((\d+))(:)([0-9a-f]{4,},[0-9a-f]*)$");
        let (_, [width, height, sign, fields]) = id.captures(&text)?.extract();
        let (is_seed, fields) = (sign == "#", fields.split_whitespace().collect());
        Some(Self { rows: height.parse().ok()?, columns: width.parse().ok()?, is_seed, fields })
    }

    /// Whether `line` is more of a long ID that was wrapped.
    fn goes_on_in(&self, line: &str) -> bool {
        let cells = self.rows.saturating_mul(self.columns);
        let digits = |bits: usize| bits.div_ceil(BITS_PER_DIGIT);
        let length = digits(cells.saturating_mul(cells)) + ",".len() + digits(cells);
        let is_more = line.chars().all(|c| is_hex(c) || c == ',' || c.is_whitespace());
        !self.is_seed && self.fields.len() < length && is_more
    }

    /// The board, and its rule in the notation.
    fn game(&self) -> Result<(Board, String), Cause> {
        if self.is_seed {
            return Err(Cause::FlipSeed);
        }
        let mut board = Board::new(self.rows, self.columns).map_err(Cause::Board)?;
        let (matrix, grid) = self.fields.split_once(',').unwrap_or((&self.fields, ""));
        let matrix = bits(matrix, "matrix", board.cells() * board.cells())?;
        let grid = bits(grid, "grid", board.cells())?;
        let rule = rule(&board, &matrix)?;
        board.flip(&(0..grid.len()).filter(|&cell| grid[cell]).collect::<Vec<usize>>());
        Ok((board, rule))
    }
}

fn is_hex(character: char) -> bool {
    character.is_ascii_hexdigit()
}

/// The matrix as a list of moves, or as `plus` where that gives the same ones.
fn rule(shape: &Board, matrix: &[bool]) -> Result<String, Cause> {
    if matrix.iter().filter(|&&turns| turns).count() > MAX_ONES {
        return Err(Cause::Rule(RuleError::TooLarge));
    }
    let listed = |(pressed, turns): (usize, &[bool])| {
        let turned = (0..turns.len()).filter(|&cell| turns[cell]).map(|cell| shape.cell_name(cell));
        format!("{}={}", shape.cell_name(pressed), turned.collect::<Vec<String>>().join("."))
    };
    let list: Vec<String> = matrix.chunks(shape.cells()).enumerate().map(listed).collect();
    let listed: Rule = format!("moves:{}", list.join(",")).parse().map_err(Cause::Rule)?;
    let moves = |rule: &Rule| Moves::new(shape, rule, false).map(|moves| moves.all().to_vec());
    Ok(if moves(&listed) == moves(&Rule::PLUS) { Rule::PLUS } else { listed }.to_string())
}

/// `count` bits, the earliest highest.
fn bits(hex: &str, field: &'static str, count: usize) -> Result<Vec<bool>, Cause> {
    let digits = count.div_ceil(BITS_PER_DIGIT);
    if hex.len() != digits || !hex.chars().all(is_hex) {
        return Err(Cause::FlipField { field, digits });
    }
    let bits_of = |value: u32| (0..BITS_PER_DIGIT).rev().map(move |bit| (value >> bit) & 1 == 1);
    Ok(hex.chars().filter_map(|digit| digit.to_digit(16)).flat_map(bits_of).take(count).collect())
}
