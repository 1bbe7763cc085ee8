//! Gives each board the title, the settings and the goal that stand around it.
//!
//! A setting holds for the boards below it, until it is named again. One that stands just under a
//! board is that board's alone, and one at the very end holds for the boards above.

use crate::reader::{Found, Reader};
use crate::settings::{GOAL, Part, SIZE, Setting, Settings, numbers_in};
use crate::text::unquoted;
use crate::{Cause, remark};

/// A line, or a part of one, that holds no cells.
pub struct Note<'a> {
    pub line: usize,
    pub text: &'a str,
    pub kind: NoteKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NoteKind {
    Words,
    /// A size with no name, which is that of one board.
    Size,
    /// What shares its line with a list.
    Code,
}

impl<'a> Note<'a> {
    pub fn words(line: usize, text: &'a str) -> Self {
        let note = Self { line, text, kind: NoteKind::Words };
        let is_size = text.contains(['x', 'X', '×']) && numbers_in(note.bare()).is_some();
        if is_size { Self { kind: NoteKind::Size, ..note } } else { note }
    }

    /// Its words, without comment marks or a spreadsheet's empty cells.
    fn bare(&self) -> &'a str {
        let words = regex!(r"^[\s,;#]*(?://+|/\*+|\* |%+|>+)?(.*?)(?:\*/)?[\s,;#]*$");
        words.captures(self.text).map_or("", |groups| unquoted(groups.extract::<1>().1[0]))
    }

    fn title(&self) -> &'a str {
        let named = regex!(r"^(?:- )?(?:name|title) *[:=](.+)").captures(self.text.trim());
        named.map_or(self.bare(), |groups| unquoted(groups.extract::<1>().1[0]))
    }

    pub fn settings(&self) -> Vec<Setting> {
        let in_line = |text| Setting::in_line(text, self.line);
        // What stands in brackets, such as a function's parameters, is no setting of the board.
        let statements = self.bare().split(['(', '{']).next().unwrap_or("").split([',', ';']);
        let several: Vec<Setting> = statements.filter_map(in_line).take(9).collect();
        match in_line(self.bare()) {
            _ if self.kind == NoteKind::Size => vec![Setting::new(SIZE, self.line, self.bare())],
            // The commas of `moves:a1,b1` and `size: 3, 4` belong to the value.
            Some(only) if several.len() < 2 && self.kind != NoteKind::Code => vec![only],
            None if self.kind != NoteKind::Code && several.len() < 2 => Vec::new(),
            _ => several,
        }
    }
}

pub fn attach(mut notes: Vec<Note>, reader: &mut Reader) {
    notes.sort_unstable_by_key(|note| note.line);
    let mut boards = std::mem::take(&mut reader.found);
    if !boards.is_sorted_by_key(|found| found.line) {
        boards.sort_by_key(|found| found.line);
    }
    let titles = give_titles(&mut boards, &notes);
    match sections(&boards, &notes) {
        Some(starts) => give_settings_by_section(&mut boards, &notes, &starts),
        None => give_settings(&mut boards, &notes),
    }
    for note in &notes {
        let sentence = match note.kind {
            NoteKind::Size => remark::SIZE,
            _ if !note.settings().is_empty() => "Line # names a setting",
            NoteKind::Words if titles.binary_search(&note.line).is_ok() => remark::TITLE,
            NoteKind::Words => "Line # is skipped as a note",
            // As `grid =`, `int g` and `;` are, it may be only a declaration.
            NoteKind::Code if regex!(r"[ =]$|^[\s,;#>]*$").is_match(note.text) => continue,
            NoteKind::Code => "Line # has code, which is not run",
        };
        reader.remark(note.line, sentence, note.text);
    }
    reader.found = boards;
    join_goals(0, reader);
    for found in reader.found.iter_mut().filter(|found| found.part == Part::Goal) {
        found.board = Err(Cause::GoalAlone.at(found.line));
    }
}

/// Takes from `notes` those up to and including this line.
fn take_until<'a>(notes: &mut &'a [Note], line: usize) -> &'a [Note<'a>] {
    notes.split_off(..notes.partition_point(|note| note.line <= line)).unwrap_or_default()
}

/// A text's only board gets the first words above it, and one of several gets the nearest.
/// Returns the lines of the titles.
fn give_titles(boards: &mut [Box<Found>], mut notes: &[Note]) -> Vec<usize> {
    let is_only = boards.len() == 1;
    let is_title = |it: &&Note| {
        it.kind == NoteKind::Words && !it.bare().is_empty() && it.settings().is_empty()
    };
    let give = |found: &mut Box<Found>| {
        let mut above = take_until(&mut notes, found.line).iter().filter(is_title);
        let named = above.clone().rfind(|note| note.title() != note.bare());
        let title = named.or_else(|| if is_only { above.next() } else { above.next_back() })?;
        found.title.is_none().then(|| found.set_title(title.title())).map(|()| title.line)
    };
    boards.iter_mut().filter_map(give).collect()
}

fn settings_in<'a>(notes: impl IntoIterator<Item = &'a Note<'a>>) -> Settings {
    let mut settings = Settings::default();
    notes.into_iter().flat_map(Note::settings).for_each(|setting| settings.add(setting));
    settings
}

/// The first line of each item, if the text is a list of levels in YAML or TOML.
fn sections(boards: &[Box<Found>], notes: &[Note]) -> Option<Vec<usize>> {
    let opens = |note: &&Note| regex!(r"^ *(- +\w+:|\[\[\w+\]\])").is_match(note.text);
    let starts: Vec<usize> = notes.iter().filter(opens).map(|note| note.line).collect();
    let first_board = |line: usize| boards.partition_point(|found| found.line < line);
    let places = starts.iter().map(|&line| first_board(line)).chain([boards.len()]);
    (starts.len() > 1 && places.is_sorted_by(|one, next| one < next)).then_some(starts)
}

/// An item's settings are its own, as an object's are. Those above the first hold for all.
fn give_settings_by_section(boards: &mut [Box<Found>], mut notes: &[Note], starts: &[usize]) {
    let ends = starts.iter().map(|start| start - 1).chain([usize::MAX]);
    let sections: Vec<Settings> =
        ends.map(|end| settings_in(take_until(&mut notes, end))).collect();
    for found in boards {
        found.settings.inherit(&sections[starts.partition_point(|&start| start <= found.line)]);
        found.settings.inherit(&sections[0]);
    }
}

fn give_settings(boards: &mut [Box<Found>], mut notes: &[Note]) {
    let mut in_force = Settings::default();
    let is_named = |note: &&Note| note.kind != NoteKind::Size;
    for at in 0..boards.len() {
        let above = take_until(&mut notes, boards[at].line);
        let next_board = boards.get(at + 1).map_or(usize::MAX, |next| next.line);
        let between = notes.iter().take_while(|note| note.line < next_board && is_named(note));
        let end =
            between.fold(boards[at].last_line, |end, it| end + usize::from(it.line == end + 1));
        // Lines that touch the next board too are its heading.
        let under = if end + 1 < next_board { take_until(&mut notes, end) } else { &[] };
        boards[at].settings.inherit(&settings_in(above.iter().chain(under)));
        let earlier = std::mem::replace(&mut in_force, settings_in(above.iter().filter(is_named)));
        in_force.inherit(&earlier);
        boards[at].settings.inherit(&in_force);
    }
    let at_the_end = settings_in(notes);
    boards.iter_mut().for_each(|found| found.settings.inherit(&at_the_end));
}

/// Joins the goals among the boards from `first` on to their starts. A goal is that of the board
/// before it. If that has one already, it is that of the boards after.
pub fn join_goals(first: usize, reader: &mut Reader) {
    let mut boards = std::mem::take(&mut reader.found);
    let mut goal_in_force = Settings::default();
    let is_start = |found: &Found| !matches!(found.part, Part::Goal | Part::Moves);
    let is_free = |found: &Found| is_start(found) && found.settings.get(GOAL).is_none();
    let mut joined = Vec::new();
    for at in first..boards.len() {
        if boards[at].part == Part::End
            && boards[first..at].last().is_some_and(|it| it.part == Part::Start)
        {
            boards[at].part = Part::Goal;
        }
        let Found { line, ref board, part: Part::Goal, .. } = *boards[at] else {
            boards[at].settings.inherit(&goal_in_force);
            continue;
        };
        let value = board.as_ref().map(|board| board.to_string().into()).map_err(Clone::clone);
        let mut goal = Settings(vec![Setting { name: GOAL, line, value }.into()]);
        goal.inherit(&boards[at].settings);
        if boards[first..at].last().is_some_and(|it| is_free(it)) {
            boards[at - 1].settings.inherit(&goal);
        } else if boards.get(at + 1).is_some_and(|it| is_start(it)) {
            goal_in_force = goal;
        } else {
            continue;
        }
        reader.remark(line, "The board on line # is read as a goal.", "");
        joined.push(at);
    }
    let mut places = first..;
    boards
        .extract_if(first.., |_| places.next().is_some_and(|at| joined.binary_search(&at).is_ok()))
        .for_each(drop);
    reader.found = boards;
}
