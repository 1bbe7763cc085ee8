//! Applies a board's settings. Each is obeyed or refused, and none is skipped.

use crate::question::ask;
use crate::reader::{Found, Layout};
use crate::settings::{self as name, Setting, numbers_in};
use crate::symbols::{symbol, usual_face};
use crate::{Answer, Cause, Options, Reading, Unread, Width, dials};
use coincube_solver::{Board, Face, Goal, GoalError, Grid, Rule, excerpt};

/// A shorter flat list is one row, unless the text says otherwise.
const SMALLEST_DOUBTFUL_SQUARE: usize = 9;

pub fn settings(found: &Found, options: &Options) -> Result<Reading, Unread> {
    let faces = match options.faces {
        None => parsed(found, name::FACES, "a whole number from 2 to 10", dials::number_of_faces)?,
        given => given,
    };
    let board = with_its_size(found.board.clone()?, found, options)?;
    let board = dials::with_faces(board, faces.unwrap_or(2));
    let board = board.map_err(|error| Cause::Board(error).at(found.line))?;
    let is_yes = |word: &str| Some(usual_face(&symbol(word))? == Face::Tails);
    let wrap = parsed(found, name::WRAP, "yes or no", is_yes)?;
    let named_grid = parsed(found, name::GRID, "square or hex", |grid| grid.parse().ok())?;
    let grid = options.grid.or(named_grid).or(Some(board.grid()).filter(|&it| it == Grid::Hex));
    let board = board.on_grid(grid.unwrap_or_default());
    let board = board.map_err(|error| Cause::Board(error).at(found.line))?;
    let mut reading =
        Reading { board, rule: None, goal: None, wrap, grid, heads: found.heads.clone() };

    if let Some(setting) = found.settings.get(name::RULE).filter(|_| !options.has_own_rule) {
        let rule = setting.value.clone()?;
        rule.parse::<Rule>().map_err(|why| ask_for_own(setting, why, Answer::OwnRule))?;
        reading.rule = Some(rule);
    }
    if let Some(setting) = found.settings.get(name::GOAL).filter(|_| !options.has_own_goal) {
        let goal = reading.read_goal(&setting.value.clone()?, options);
        let goal = goal.map_err(|why| ask_for_own(setting, why, Answer::OwnGoal))?;
        if matches!(&goal, Goal::Board(picture) if !picture.same_shape(&reading.board)) {
            return Err(Cause::GoalShape(found.line).at(setting.line));
        }
        reading.goal = Some(Box::new(goal));
    }
    Ok(reading)
}

fn ask_for_own(setting: &Setting, why: impl std::error::Error, answer: Answer) -> Unread {
    ask(
        format!("Line {}: {why}", setting.line),
        [(format!("Ignore it, and choose the {} next", setting.name), answer)],
    )
}

/// The value of a setting, if the text gives it. `advice` says which values `parse` takes.
fn parsed<T>(
    found: &Found,
    name: &'static str,
    advice: &'static str,
    parse: fn(&str) -> Option<T>,
) -> Result<Option<T>, Unread> {
    let Some(Setting { line, value, .. }) = found.settings.get(name) else { return Ok(None) };
    let value = value.clone()?;
    let refusal = || Cause::BadSetting { name, value: excerpt(&value), advice }.at(*line);
    parse(&value).map(Some).ok_or_else(refusal)
}

/// Cuts a single row or a flat list as the text or the user says, and checks every size.
fn with_its_size(mut board: Board, found: &Found, options: &Options) -> Result<Board, Unread> {
    let (width, height, size) = match options.width {
        // The user's width takes the place of every size in the text.
        Some(Width::Cells(width)) => (Some(width), None, Vec::new()),
        _ => (
            parsed(found, name::WIDTH, "a whole number", |it| it.parse::<usize>().ok())?,
            parsed(found, name::HEIGHT, "a whole number", |it| it.parse::<usize>().ok())?,
            parsed(found, name::SIZE, "a size such as 3x4", numbers_in)?.unwrap_or_default(),
        ),
    };
    let cells = board.cells();
    if board.rows() == 1 || found.layout != Layout::Rows {
        let width = match width.or(height.and_then(|it| cells.checked_div(it))) {
            Some(width) => width,
            None => likely_width(&board, &size, found, options)?,
        };
        board = cut(&board, width).ok_or(Cause::WrongWidth { cells, width }.at(found.line))?;
    }

    let (rows, columns) = (board.rows(), board.columns());
    // The coins of a staggered board stand two columns apart.
    let is_width =
        |it: usize| it == columns || it == columns.div_ceil(board.grid().columns_per_coin());
    let is_size = match size[..] {
        [one, other] => (one == rows && is_width(other)) || (other == rows && is_width(one)),
        _ => size.iter().all(|&side| side == rows || side == cells),
    };
    let (name, value) = match (width.filter(|&it| !is_width(it)), height) {
        (Some(width), _) => (name::WIDTH, width.to_string()),
        (_, Some(height)) if height != rows => (name::HEIGHT, height.to_string()),
        _ if is_size => return Ok(board),
        _ => (name::SIZE, size.iter().map(usize::to_string).collect::<Vec<String>>().join("×")),
    };
    let line = found.settings.get(name).map_or(found.line, |setting| setting.line);
    Err(Cause::WrongSize { name, value, rows, columns }.at(line))
}

/// The width that the cells are meant to have, where nothing names it outright.
fn likely_width(
    board: &Board,
    size: &[usize],
    found: &Found,
    options: &Options,
) -> Result<usize, Unread> {
    let (cells, side) = (board.cells(), board.cells().isqrt());
    let is_square = side * side == cells;
    let text_of = |name| found.settings.get(name).and_then(|it| it.value.as_deref().ok());
    let numbers = |name| text_of(name).unwrap_or("").split(' ').filter_map(|it| it.parse().ok());
    let mut widths: Vec<usize> = match *size {
        [..] if board.rows() > 1
            && size.iter().all(|it| *it == board.rows() || *it == board.columns()) =>
        {
            vec![board.columns()]
        }
        // A size may be given either way round.
        [one, other] if one.min(other) > 1 && one.checked_mul(other) == Some(cells) => {
            vec![other, one]
        }
        _ if found.layout == Layout::Rows || size.len() == 2 => vec![board.columns()],
        _ if is_square && (size == [side] || numbers(name::SIDE).eq([side])) => vec![side],
        _ if is_square && matches!(options.width, Some(Width::Square(_))) => vec![side],
        _ if matches!(options.width, Some(Width::OneRow(_))) => vec![cells],
        _ => {
            let square = (is_square && cells >= SMALLEST_DOUBTFUL_SQUARE).then_some(side);
            let others =
                numbers(name::NUMBERS).chain(numbers(name::SIDE)).chain(size.iter().copied());
            let widths = square.into_iter().chain(others);
            let sides = widths.filter(|&it| 1 < it && it < cells && cells.is_multiple_of(it));
            sides.flat_map(|side| [side, cells / side]).chain([cells]).collect()
        }
    };
    widths.sort_unstable();
    widths.dedup();
    let choice = |&width: &usize| match cells / width {
        1 => (format!("It is one row of {cells}"), Answer::Width(Width::OneRow(width))),
        rows if rows == width => {
            (format!("It is {rows}×{width}"), Answer::Width(Width::Square(width)))
        }
        rows => (format!("It is {rows} rows of {width}"), Answer::Width(Width::Cells(width))),
    };
    let text = format!("The list on line {} has {cells} cells. How long are its rows?", found.line);
    match widths[..] {
        [only] if only == cells && found.layout == Layout::Uneven && options.width.is_none() => {
            Err(Cause::UnevenList.at(found.line))
        }
        [only] => Ok(only),
        _ => Err(ask(text, widths.iter().map(choice))),
    }
}

/// The same cells, in rows of `width`.
fn cut(board: &Board, width: usize) -> Option<Board> {
    let rows = board.cells().checked_div(width).filter(|rows| rows * width == board.cells())?;
    let position = |row, column| board.position(row * width + column);
    let cut = Board::from_positions(rows, width, board.faces(), position);
    if rows == board.rows() { Some(board.clone()) } else { cut.ok() }
}

impl Reading {
    /// Reads a goal for this board: in the notation, in this board's symbols, or in a usual pair.
    pub fn read_goal(&self, text: &str, options: &Options) -> Result<Goal, GoalError> {
        // As in "all tails" and "turn all the lights off".
        let sentence =
            regex!(r"(?i)^[a-z ]*\ball [a-z ]*?\b(heads|tails|on|off)\W*$").captures(text.trim());
        let goal = Goal::parse_with_faces(text, self.board.faces());
        let picture = match (goal, sentence.map(|it| usual_face(&symbol(&it[1])))) {
            (_, Some(Some(Face::Heads))) => return Ok(Goal::Heads),
            (_, Some(Some(Face::Tails))) => return Ok(Goal::Tails),
            (Ok(Goal::Board(picture)), _) => picture,
            (Err(error), _) => self.picture_in(text, options).ok_or(error)?,
            (word, _) => return word,
        };
        let in_rows = cut(&picture, self.board.columns()).filter(|_| picture.rows() == 1);
        let picture = in_rows.unwrap_or(picture);
        Ok(Goal::Board(picture.clone().on_grid(self.board.grid()).unwrap_or(picture)))
    }

    fn picture_in(&self, text: &str, options: &Options) -> Option<Board> {
        let read = |tails: Option<String>| {
            let (grid, width) = (Some(self.board.grid()), Some(Width::OneRow(0)));
            let faces = Some(self.board.faces());
            let options =
                Options { tails, grid, width, faces, has_own_goal: true, ..Options::default() };
            let [only] = crate::read(text, &options).ok()?.entries.try_into().ok()?;
            only.reading.ok()
        };
        let agrees = |goal: &Reading| {
            goal.heads.as_ref().zip(self.heads.as_ref()).is_none_or(|(one, other)| one == other)
        };
        Some(read(options.tails.clone()).filter(agrees).or_else(|| read(None))?.board)
    }
}
