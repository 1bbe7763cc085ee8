//! Lines that are rows only because of the line next to them: a row with a slip, a row in unusual
//! symbols, a row of dashes, or the names of the columns.

use super::fields::{Fields, is_separator};
use super::roles::{cells_of, has_words, is_number};
use super::{Line, Role, labels};
use crate::settings::numbers_in;
use crate::symbols::{Tally, are_partners, characters, digit, is_known, symbol};

/// Makes rows of the lines that fit against their neighbours, first downwards and then upwards.
pub fn grow_boards(lines: &mut [Line], faces: usize) {
    let downwards = (0..lines.len()).map(|at| (at, -1));
    for (at, step) in downwards.chain((0..lines.len()).rev().map(|at| (at, 1))) {
        let away = |steps: isize| lines.get(at.checked_add_signed(steps * step)?);
        let (line, Some(next), after) = (&lines[at], away(1), away(2)) else { continue };
        // A blank line counts for nothing where the rows may have one too.
        let is_alone = after.is_none_or(|after| after.role != Role::Row || !after.touches(next));
        let is_near = line.touches(next) || (is_alone && line.number.abs_diff(next.number) == 2);
        // A table's rule may lie between a row of dashes or digits and the next.
        let is_in_table = || line.text.contains('|') && Split::of(line, faces).tally.is_in_digits();
        let crosses_rule = next.role == Role::Ruled && (line.role == Role::Dashes || is_in_table());
        let beside = after.filter(|_| crosses_rule).unwrap_or(next);
        let is_open = matches!(line.role, Role::Open | Role::Dashes);
        if is_near && is_open && Split::of(line, faces).fits(&Split::of(beside, faces)) {
            lines[at].role = Role::Row;
        }
    }
}

/// A line, split as it would be if it were a row.
struct Split<'a> {
    line: &'a Line<'a>,
    fields: Fields<'a>,
    cells: Vec<&'a str>,
    tally: Tally<'a>,
    faces: usize,
}

impl<'a> Split<'a> {
    fn of(line: &'a Line, faces: usize) -> Self {
        let cells = cells_of(line.text);
        let tally = Tally::of(cells.iter().copied());
        Self { line, fields: Fields::of(line.text), tally, cells, faces }
    }

    fn fits(&self, beside: &Self) -> bool {
        let is_as_wide = self.cells.len() == beside.cells.len();
        let symbols = Tally::of(self.tally.symbols().chain(beside.tally.symbols())).len();
        let shares_a_symbol = symbols < self.tally.len() + beside.tally.len();
        match (self.line.role, beside.line.role) {
            // Two lines in the same two symbols, or in digits, make each other rows.
            (_, Role::Open | Role::Dashes) => {
                let is_telling = self.cells.len() > 1 || self.cells.iter().all(|it| is_known(it));
                let is_code = self.line.text.contains(['(', ')', '}']);
                let are_dials = self.cells.len() > 2
                    && self.tally.is_in_digits()
                    && beside.tally.is_in_digits();
                is_as_wide
                    && (symbols <= 2 || are_dials)
                    && is_telling
                    && !is_code
                    && self.line.touches(beside.line)
            }
            (Role::Dashes, Role::Row) => {
                let is_heads =
                    shares_a_symbol || beside.tally.symbols().all(|it| are_partners(it, "-"));
                is_as_wide && is_heads && self.is_laid_out_as(beside)
            }
            (_, Role::Row) if labels::is_header(&self.fields, beside.cells.len()) => true,
            (_, Role::Row) if has_words(self.line.text) => self.fits_with_words(beside),
            (_, Role::Row) => {
                // A number is no row of letters.
                let is_heading = match numbers_in(self.line.text) {
                    Some(_) if !self.is_parted() && beside.is_parted() && is_as_wide => true,
                    Some(_) => !beside.cells.iter().any(|cell| has_digit(cell)),
                    None => is_number(self.line.text) && (!shares_a_symbol || self.is_parted()),
                };
                // A shape that is drawn with spaces may have a narrow end.
                let is_indented = self.line.indent() > beside.line.indent();
                let is_tip = is_indented || (shares_a_symbol && !has_digit(self.line.text));
                let is_plain = self.tally.len() == 1 || self.tally.is_in_digits();
                !is_heading && (is_as_wide || (is_plain && is_tip))
            }
            _ => false,
        }
    }

    fn is_parted(&self) -> bool {
        self.fields.texts.len() > 1
    }

    /// Markdown's short rule, `|-|-|`, is not spaced as its rows are.
    fn is_laid_out_as(&self, row: &Self) -> bool {
        let form = |it: &Self| (it.fields.delimiter, it.fields.texts.len());
        let is_as_long = self.line.text.len() == row.line.text.len();
        form(self) == form(row) && (self.fields.delimiter != Some('|') || is_as_long)
    }

    /// Whether a cell is one of this row's faces, in the row's own case: the t of "Test" is no T.
    fn has_face(&self, cell: &str) -> bool {
        let form = |text: &str| (text.len(), text.contains(char::is_lowercase));
        let is_dial = digit(cell).is_some_and(|it| it < self.faces) && self.tally.is_in_digits();
        is_dial
            || self.tally.0.iter().any(|own| {
                let is_partner = are_partners(&own.symbol, &symbol(cell));
                own.spelling == cell || (is_partner && form(own.spelling) == form(cell))
            })
    }

    /// The words may be a remark at one end of a row, a slip in it, or the names of its columns.
    fn fits_with_words(&self, row: &Self) -> bool {
        let (text, width) = (self.line.text, row.cells.len());
        let cells_in = |word: &str| match row.has_face(word) {
            true => Some(1),
            false => characters(word).map(|it| row.has_face(it).then_some(1)).sum(),
        };
        let is_break = |c: char| is_separator(c) || "[]<>=\"'`".contains(c);
        let words = || text.split(is_break).filter(|word| !word.is_empty());
        let leading: usize = words().map_while(cells_in).sum();
        let trailing: usize = words().rev().map_while(cells_in).sum();
        let holds_a_row = width > 1 && [leading, trailing].contains(&width);

        let faces = self.cells.iter().filter(|cell| row.has_face(cell)).count();
        let is_capitalised = regex!(r"^\W*[A-Z][a-z]+\W*$").is_match(text);
        let has_slip =
            if self.is_parted() { 2 * faces >= width } else { faces > 0 && !is_capitalised };

        let is_name = |field: &&str| !field.is_empty() && !field.contains(' ');
        let is_in_sheet =
            self.fields.delimiter.is_some() && self.fields.delimiter == row.fields.delimiter;
        let is_above = self.line.number < row.line.number;
        let is_header = is_in_sheet && is_above && self.fields.texts.iter().skip(1).all(is_name);

        // The 101 of "Level 101" is part of a name, and the # of "# Board" is no face.
        let is_heading =
            regex!(r"[^\d\s:=,;|?!] +#?\d+[\s,;:]*$|^[#*-] [A-Za-z]{3}").is_match(text);
        let is_like_a_row = has_slip || is_header || self.tally.len() == 1;
        !is_heading && (holds_a_row || (self.cells.len() == width && is_like_a_row))
    }
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}
