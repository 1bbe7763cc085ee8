//! A game and an exploration, as records hold them.

use super::{MAX_COUNT, cube_view, read_moves, write_moves};
use crate::model::{
    Exploration, ExploreView, Game, GameView, Given, HelpAtWin, HelpSeen, Problem, SearchBox,
    SetterForm, ShownSolution,
};
use crate::store::record::Stored;
use coincube_formats::{MoveNames, Params, SavedGame};
use coincube_solver::Solution;

const GIVEN: [(&str, Option<Given>); 2] =
    [("chosen", Some(Given::Chosen)), ("ticked", Some(Given::Ticked))];

const HELP: [(&str, HelpSeen); 3] =
    [("none", HelpSeen::Nothing), ("hint", HelpSeen::Hint), ("solution", HelpSeen::Solution)];

/// A record holds more than a link does: the generator's proof of par.
fn write_proof(game: &Game, params: Params) -> Params {
    params.with_optional("shortest", game.proof().map(|proof| write_moves(game.moves(), proof)))
}

fn read_proof(game: Game, params: &Params) -> Result<Game, Problem> {
    let shortest = read_moves(game.moves(), params.text("shortest"))?;
    Ok(game.proved_by(&shortest))
}

impl Stored for Game {
    fn write(&self) -> Params {
        write_proof(self, self.saved().write())
    }

    fn read(params: &Params, neighbour: Option<&Self>) -> Result<Self, Problem> {
        let game = Self::from_saved(&SavedGame::read(params)?, neighbour.map(Self::start))?;
        read_proof(game, params)
    }

    fn write_view(view: &GameView, game: &Self, mut header: Params) -> Params {
        if let Some(win) = view.help_at_win {
            header = header.with("won-in", win.moves).with_choice("help-at-win", &HELP, win.help);
        }
        let Some(shown) = &view.solution else { return header };
        header
            .with("solution-from", shown.from)
            .with("solution", write_moves(game.moves(), &shown.moves))
            .with("best", write_moves(game.moves(), &shown.best.moves))
            .with("bound", shown.best.lower_bound)
    }

    fn read_view(header: &Params, game: &Self) -> Result<GameView, Problem> {
        let win = header.number("won-in", 0..=MAX_COUNT)?.zip(header.choice("help-at-win", &HELP)?);
        let help_at_win = win.map(|(moves, help)| HelpAtWin { moves, help });
        let Some(from) = header.number("solution-from", 0..=game.played().len())? else {
            return Ok(GameView { solution: None, help_at_win });
        };
        let moves = read_moves(game.moves(), header.text("solution"))?;
        let best = read_moves(game.moves(), header.text("best"))?;
        let bound = header.number("bound", 0..=best.len())?.unwrap_or(0);
        let base = game.rewound(from);
        let are_solutions = [&moves, &best].iter().all(|list| base.now().after(list).is_solved());
        let shown = ShownSolution { from, moves, best: Solution::new(best, bound) };
        Ok(GameView { solution: are_solutions.then_some(shown), help_at_win })
    }
}

impl Stored for Exploration {
    fn write(&self) -> Params {
        write_proof(&self.game, Self::write(self))
    }

    fn read(params: &Params, neighbour: Option<&Self>) -> Result<Self, Problem> {
        let work = Self::read(params, neighbour.map(|other| other.game.start()))?;
        Ok(Self { game: read_proof(work.game, params)?, ..work })
    }

    fn write_view(view: &ExploreView, present: &Self, header: Params) -> Params {
        let ticked = view.ticked.iter().filter(|set| present.workbench.kept.contains(set));
        let ticked: Vec<MoveNames> =
            ticked.map(|set| write_moves(present.game.moves(), set)).collect();
        let has_box = view.search_box != SearchBox::default();
        cube_view::write(view.cube, header)
            .with("ticked", MoveNames::write_sets(&ticked))
            .with_choice("give", &GIVEN, view.setter.given)
            .with_optional("to-find", view.setter.to_find)
            .with_optional("box", has_box.then(|| write_box(view.search_box)))
            .with_optional("searched", view.searched.map(write_box))
    }

    fn read_view(header: &Params, present: &Self) -> Result<ExploreView, Problem> {
        let ticked = MoveNames::parse_sets(header.text("ticked"));
        let ticked = ticked.iter().map(|set| set.find_in(present.game.moves()));
        Ok(ExploreView {
            cube: cube_view::read(header)?,
            ticked: ticked.collect::<Result<_, Problem>>()?,
            setter: SetterForm {
                given: header.choice("give", &GIVEN)?.flatten(),
                to_find: header.number("to-find", 1..=MAX_COUNT)?,
            },
            search_box: read_box(header.text("box")),
            searched: header.get("searched").map(read_box),
        })
    }
}

/// Rows, columns and coins, with commas between them. Any of them may be empty.
fn write_box(SearchBox { rows, columns, coins }: SearchBox) -> String {
    [rows, columns, coins]
        .map(|number| number.map(|it| it.to_string()).unwrap_or_default())
        .join(",")
}

fn read_box(text: &str) -> SearchBox {
    let mut numbers = text.split(',').map(|number| number.parse().ok());
    let mut next = || numbers.next().flatten();
    SearchBox { rows: next(), columns: next(), coins: next() }
}
