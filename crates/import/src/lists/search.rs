//! Walks the values of a program or a JSON text, and gives each board the settings beside it.

use super::boards::{are_rows, flat};
use super::items::{Item, Kind, TOO_MANY_VALUES, unescaped};
use crate::reader::{Found, Likelihood, Reader};
use crate::settings::{FACES, GOAL, Part, RULE, Setting, Settings, WRAP};
use crate::text::offset_in;
use crate::{Cause, headings, remark};

pub struct Search<'a, 'r, 'o> {
    pub text: &'a str,
    pub line_ends: Vec<u32>,
    pub reader: &'r mut Reader<'o>,
}

impl<'a> Search<'a, '_, '_> {
    pub fn line_of(&self, part: &str) -> usize {
        1 + self.line_ends.partition_point(|&end| (end as usize) < offset_in(self.text, part))
    }

    pub fn skip(&mut self, item: &Item) {
        // Short values with no name are in any code, and in any title with brackets.
        if !item.name.is_empty() || item.kind == Kind::Comment || item.text.contains([',', '"']) {
            let (line, named) =
                (self.line_of(item.text), format!("{}: {:.200}", unescaped(item.name), item.text));
            self.reader.remark(line, remark::SKIPPED_VALUE, named.trim_start_matches(':'));
        }
    }

    pub fn add(&mut self, mut found: Found, item: &Item, is_sure: bool) {
        found.part = if found.part == Part::Unnamed { Part::of(item.name) } else { found.part };
        found.likelihood = match (found.part, &found.board) {
            (Part::Moves, _) => Likelihood::Doubtful,
            (Part::Goal, _) => Likelihood::Sure,
            (part, board)
                if is_sure
                    || (part != Part::Unnamed && (board.is_ok() || item.kind == Kind::Quoted)) =>
            {
                Likelihood::Sure
            }
            (Part::Board | Part::Start, _) => Likelihood::Possible,
            (_, Ok(_)) => Likelihood::Possible,
            _ => Likelihood::Doubtful,
        };
        found.line = self.line_of(item.text);
        found.last_line = self.line_of(&item.text[item.text.len()..]);
        self.reader.add(found);
    }

    /// The setting that a value is. An object may hold several, and a drawn goal is a board.
    pub fn setting(&self, item: &Item) -> Option<Setting> {
        let name = unescaped(item.name);
        let holds_more =
            item.kind == Kind::List && (Part::of(&name) == Part::Goal || item.text.contains(':'));
        let line = self.line_of(item.text);
        match item.kind {
            _ if holds_more || item.is_call => None,
            Kind::Word => Setting::in_code(&name, item.text, line),
            _ => Setting::named(&name, &unescaped(item.text), line),
        }
    }

    /// Reads the boards in a value. Returns the settings in it that are for boards outside it.
    /// `is_listed` says that it is one of a list, where even a small or a bad grid is a board.
    pub fn visit(&mut self, item: &Item<'a>, is_listed: bool) -> Settings {
        let mut items = if item.kind == Kind::List { item.items() } else { Vec::new() };
        if items.len() >= TOO_MANY_VALUES {
            let cause = if flat(&items).is_some() { Cause::TooManyCells } else { Cause::TooMuch };
            self.add(Found::new(0, Err(cause.at(self.line_of(item.text)))), item, true);
            return Settings::default();
        }
        items.extract_if(.., |it| it.kind == Kind::Comment).for_each(|comment| self.skip(&comment));
        // As in the title "Puzzle (no. 10)".
        let is_aside = item.text.starts_with('(') && !item.text.contains(['"', '\'']);
        match (item.kind, flat(&items)) {
            (Kind::Quoted, _) => self.read_text(item, &unescaped(item.text)),
            (Kind::Latex, _) => self.read_text(item, &latex_rows(item.text)),
            (Kind::List, Some(rows)) if are_rows(&rows, item) && !is_aside => {
                self.read_text(item, &rows.join("\n"))
            }
            (Kind::List, Some(cells)) => self.read_flat(item, cells, is_listed),
            (Kind::List, None) => match self.rows(item, &items) {
                Some(rows) => self.read_rows(item, rows, is_listed),
                None => return self.visit_collection(item, &items),
            },
            _ => self.skip(item),
        }
        Settings::default()
    }

    /// An object, a list of boards, a call or a block of code. Its settings hold for its boards.
    fn visit_collection(&mut self, list: &Item<'a>, items: &[Item<'a>]) -> Settings {
        let first = self.reader.found.len();
        let (mut settings, mut title) = (Settings::default(), None);
        let (is_object, is_call) = (list.text.starts_with('{'), list.text.starts_with('('));
        for (at, item) in items.iter().enumerate() {
            let (name, before) = (unescaped(item.name), self.reader.found.len());
            if items.get(at + 1).is_some_and(|next| next.is_call) {
                continue;
            } else if let Some(setting) = self.setting(item) {
                settings.add(setting);
            } else if item.kind == Kind::Quoted && regex!("(?i)^(title|name)$").is_match(&name) {
                title = Some(item);
            } else if name.is_empty() && (is_call || items.len() == 1) {
                // What `array(…)` holds has the name of the whole.
                settings.inherit(&self.visit(&Item { name: list.name, ..*item }, !is_call));
            } else {
                settings.inherit(&self.visit(item, name.is_empty()));
            }
            match &mut self.reader.found[before..] {
                [only] if is_object && only.title.is_none() && only.part == Part::Unnamed => {
                    only.set_title(&name)
                }
                _ => {}
            }
        }

        let boards = &mut self.reader.found[first..];
        if is_object && boards.iter().filter(|found| found.part == Part::Goal).count() == 1 {
            // An object's one goal is that of all its boards, wherever it stands.
            boards.sort_by_key(|found| found.part != Part::Goal);
            headings::join_goals(first, self.reader);
        }
        let boards = &mut self.reader.found[first..];
        boards.iter_mut().for_each(|found| found.settings.inherit(&settings));
        let best = boards.iter().map(|found| found.likelihood).max();
        let mut likeliest = boards.iter_mut().filter(|found| Some(found.likelihood) == best);
        match (title, likeliest.next(), likeliest.next()) {
            (Some(title), Some(only), None) => only.set_title(&unescaped(title.text)),
            (title, ..) => title.into_iter().for_each(|title| self.skip(title)),
        }
        // Many things have a width, but only a puzzle has a rule.
        let is_about_board =
            regex!("(?i)size|dimensions|settings|options|config").is_match(list.name);
        let is_unused = best <= Some(Likelihood::Doubtful);
        settings.0.retain(|it| {
            is_unused && (is_about_board || [RULE, GOAL, WRAP, FACES].contains(&it.name))
        });
        settings
    }
}

/// The inside of a LaTeX matrix, array or table, with a row on each line.
fn latex_rows(environment: &str) -> String {
    let markup = regex!(r"\\(begin|end)\{\w+\*?\}(\{[^{}]*\})?|\\hline|\n");
    regex!(r" *\\\\ *").replace_all(markup.replace_all(environment, " ").trim(), "\n").into()
}
