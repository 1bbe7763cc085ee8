//! Boards and files that are brought in.

use crate::page::Page;
use coincube_session::model::ScreenName;
use coincube_session::model::chessboard::Turn;
use coincube_session::model::setup::{RuleChange, RuleChoice};
use coincube_session::screens::import::{Collection, Import, ImportAction, Offer, Preview};
use coincube_session::{Action, Dialog};
use coincube_solver::Goal;
use coincube_worker::jobs::Unread;

const THREE: &str = "Easy\n111\n000\n\nBroken\n121\n000\n\n010\n010\n010\nThe end";

fn import(page: &Page) -> &Import {
    let Some(Dialog::Import(import)) = &page.session.dialog else { panic!("no dialog") };
    import
}

fn preview(page: &Page) -> Preview {
    Preview::clone(&import(page).preview)
}

fn collection(page: &Page) -> Collection {
    let Preview::Boards(collection) = preview(page) else { panic!("no boards") };
    collection
}

fn offer(page: &Page) -> Result<Offer, Unread> {
    import(page).offer.as_deref().unwrap().clone()
}

fn about_rule(page: &Page) -> String {
    offer(page).unwrap().about_rule(&collection(page))
}

fn choose_rule(page: &mut Page, choice: RuleChoice) {
    page.act(ImportAction::Rule(RuleChange::Choose(choice)));
}

fn answer(page: &mut Page, label: &str) {
    let answers = offer(page).unwrap_err().choices;
    let answer = answers.into_iter().find(|answer| answer.label == label).unwrap();
    page.act(ImportAction::Answer(answer.answer));
}

/// The line of each game file that is kept.
fn kept(page: &Page) -> Vec<String> {
    let files = page.disk.items.iter().filter(|(key, _)| key.starts_with("coincube.puzzle."));
    files.map(|(_, file)| file.lines().nth(1).unwrap().into()).collect()
}

#[test]
fn a_pasted_board_is_asked_about_and_swapped_and_back_returns_to_the_game_before() {
    let mut page = Page::open("#/play?board=TTT&rule=plus");
    page.act(ImportAction::Paste("#OO#\nO##O".into()));
    page.act(ImportAction::Accept);
    let Unread { why, choices: answers } = offer(&page).unwrap_err();
    assert!(why.contains("Which of # and O is tails"), "{why}");
    assert_eq!(answers[1].label, "O is tails");

    page.act(ImportAction::Answer(answers[1].answer.clone()));
    page.act(ImportAction::SwapFaces(true));
    assert_eq!(page.board(), "TTT");
    page.act(ImportAction::Accept);
    assert_eq!(page.link(), "#/solver?board=THHT/HTTH&rule=plus&goal=heads");
    assert!(page.session.dialog.is_none());
    page.back();
    assert_eq!(page.board(), "TTT");
}

#[test]
fn new_text_forgets_the_answers_given_for_the_old() {
    let mut page = Page::open("#/play?board=TTT");
    page.act(ImportAction::TypeBoard);
    page.act(ImportAction::SwapFaces(true));
    page.act(ImportAction::Type(String::new()));
    assert_eq!(preview(&page), Preview::Empty);
    page.act(ImportAction::Type("THH".into()));
    page.act(ImportAction::Accept);
    assert_eq!(page.board(), "THH");
}

#[test]
fn a_file_opened_on_a_screen_with_no_game_goes_to_the_solver() {
    let mut page = Page::open("#/learn");
    let utf_16: Vec<u8> =
        "\u{feff}1\t0\r\n0\t1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    page.act(ImportAction::OpenFile(Ok(utf_16)));
    page.act(ImportAction::Accept);
    assert_eq!(page.screen(), ScreenName::Solver);
    assert_eq!(page.board(), "TH/HT");
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    let mut page = Page::open("");
    page.act(ImportAction::OpenFile(Err("board.txt could not be read.".into())));
    assert!(matches!(preview(&page), Preview::Refused(it) if it.why.contains("board.txt")));
}

#[test]
fn a_pasted_link_opens_on_its_own_screen() {
    let mut page = Page::open("#/play?board=TTT");
    page.act(ImportAction::Paste("https://a.example/#/cube?board=TT&rule=single&moves=a1".into()));
    assert!(page.session.dialog.is_none());
    page.says("You are 1 move from the goal");
    page.act(ImportAction::Paste(
        " https://a.example/#/chessboard?board=HHHH&role=warden\n".into(),
    ));
    page.says("Warden: lay the coins");
    page.back();
    page.back();
    assert_eq!(page.board(), "TTT");
}

#[test]
fn a_link_typed_into_the_dialog_is_offered_as_a_link() {
    let mut page = Page::open("");
    page.act(ImportAction::TypeBoard);
    page.act(ImportAction::Type("https://a.example/#/learn?chapter=2".into()));
    assert_eq!(preview(&page), Preview::Link("#/learn?chapter=2".into()));
    page.act(ImportAction::Accept);
    assert_eq!(page.link(), "#/learn?chapter=2");
}

#[test]
fn a_board_drawn_with_hashes_and_slashes_is_no_link() {
    let mut page = Page::open("");
    for text in ["..#/.#./#..", "##/##"] {
        page.act(ImportAction::Paste(text.into()));
        assert!(!matches!(preview(&page), Preview::Link(_)), "{text}");
        page.act(Action::CloseDialog);
    }
}

#[test]
fn the_preview_names_the_rule_and_both_terms_can_be_changed() {
    let mut page = Page::open("#/play?board=TTT&rule=plus&goal=tails");
    page.act(ImportAction::Paste("10\n01".into()));
    assert!(about_rule(&page).contains("the rule of your current board"));
    assert_eq!(*offer(&page).unwrap().puzzle().goal(), Goal::Tails);

    choose_rule(&mut page, RuleChoice::RowColumn);
    page.act(ImportAction::Rule(RuleChange::Wrap(true)));
    page.act(ImportAction::Goal(Some(Goal::Either)));
    page.act(ImportAction::Type("10\n00".into()));
    assert_eq!(about_rule(&page), "You chose this rule.");
    page.act(ImportAction::Accept);
    assert_eq!(page.link(), "#/solver?board=TH/HH&rule=row-column&goal=either&wrap=1");
}

#[test]
fn a_rule_that_cannot_be_used_loses_no_board() {
    let mut page = Page::open("#/play?board=TTT&rule=moves:a1.c1");
    page.act(ImportAction::Paste("TH".into()));
    assert!(about_rule(&page).contains("had to be changed"), "{}", about_rule(&page));
    choose_rule(&mut page, RuleChoice::Line);
    page.act(ImportAction::Rule(RuleChange::Length("many".into())));
    assert!(import(&page).complaint.is_some());
    page.act(ImportAction::Accept);
    assert_eq!(page.link(), "#/solver?board=TH&rule=line:2&goal=heads");
}

#[test]
fn a_goal_in_the_text_is_swapped_with_its_board() {
    let mut page = Page::open("#/play?board=TTT");
    page.act(ImportAction::Paste("100\n\nGoal\n110".into()));
    page.act(ImportAction::Goal(Some(Goal::Heads)));
    page.act(ImportAction::Goal(None));
    page.act(ImportAction::SwapFaces(true));
    page.act(ImportAction::Accept);
    assert_eq!(page.link(), "#/solver?board=HTT&rule=triple&goal=HHT");
}

#[test]
fn one_of_several_boards_is_opened() {
    let mut page = Page::open("#/play?board=TTT");
    page.act(ImportAction::Paste(THREE.into()));
    let boards = collection(&page);
    assert_eq!((boards.count(), boards.readable, boards.next_unreadable(2)), (3, 2, Some(1)));
    assert_eq!(preview(&page).remarks(), ["Line 12 is skipped as a note: “The end”"]);

    page.act(ImportAction::Choose(1));
    assert!(offer(&page).unwrap_err().why.contains("Found 2"));
    page.act(ImportAction::Accept);
    assert_eq!(page.board(), "TTT");
    page.act(ImportAction::Choose(2));
    page.act(ImportAction::Accept);
    assert_eq!(page.link(), "#/solver?board=HTH/HTH/HTH&rule=triple&goal=heads&title=Board+3");
}

#[test]
fn all_the_readable_boards_are_kept_under_the_chosen_rule() {
    let mut page = Page::open("#/play?board=TTT");
    page.act(ImportAction::Paste(THREE.into()));
    choose_rule(&mut page, RuleChoice::Plus);
    page.act(ImportAction::KeepAll);
    let expected = [
        "board=HTH/HTH/HTH&rule=plus&goal=heads&title=Board+3",
        "board=TTT/HHH&rule=plus&goal=heads&title=Easy",
    ];
    assert_eq!(kept(&page), expected);
    assert_eq!(page.board(), "TTT");
    assert!(matches!(page.session.dialog, Some(Dialog::Library(_))));
}

#[test]
fn a_full_library_says_so_and_leaves_the_text() {
    let mut page = Page::open("");
    page.act(ImportAction::Paste("TH/HT\n".repeat(600)));
    assert_eq!(collection(&page).keepable(), 500);
    page.act(ImportAction::KeepAll);
    page.act(ImportAction::Paste(THREE.into()));
    page.act(ImportAction::KeepAll);
    assert!(import(&page).complaint.as_ref().unwrap().contains("At most 500"));
    assert_eq!((&*import(&page).text, kept(&page).len()), (THREE, 500));
}

#[test]
fn a_puzzle_from_a_shelf_file_opens_with_its_own_rule_and_moves() {
    let mut page = Page::open("#/play?board=TTT&rule=single");
    let file = "coincube shelf 1\nboard=Q\nboard=TH/HT&rule=plus&goal=heads&moves=a1&title=Two";
    page.act(ImportAction::OpenFile(Ok(file.into())));
    assert!(offer(&page).is_err());
    page.act(ImportAction::Choose(1));
    page.act(ImportAction::Accept);
    assert_eq!(page.link(), "#/play?board=TH/HT&rule=plus&goal=heads&moves=a1&title=Two");
}

#[test]
fn one_answer_settles_every_board_and_outlasts_the_next_question() {
    let mut page = Page::open("");
    page.act(ImportAction::Paste("all_off\nOO\nOO\nsimple\n#O\nOO".into()));
    answer(&mut page, "O is tails");
    assert_eq!(collection(&page).readable, 2);

    page.act(ImportAction::Paste("wb\n bw\n  bb".into()));
    answer(&mut page, "Spaces are missing coins");
    answer(&mut page, "w is tails");
    assert_eq!(offer(&page).unwrap().board().to_string(), "TH__/_HT_/__HH");
}

#[test]
fn a_board_pasted_on_the_chessboard_stays_there() {
    for role in ["warden", "first", "second", "everyone"] {
        for board in ["TH/HH", "THHT/HHHT"] {
            let mut page = Page::open(&format!("#/chessboard?squares=4&role={role}"));
            let before = page.round().clone();
            page.act(ImportAction::Paste(board.into()));
            assert!(about_rule(&page).contains("the rule of the chessboard"));
            page.act(ImportAction::Accept);

            let round = page.round();
            assert_eq!(round.table().board().to_string(), board);
            assert_eq!(matches!(round.turn(), Turn::Name { .. }), role == "second");
            assert!(page.disk.documents().keys().all(|id| id.starts_with("round.")));
            page.back();
            assert_eq!(page.round().table(), before.table());
        }
    }
}

#[test]
fn a_board_too_large_for_the_chessboard_is_refused_in_the_preview() {
    let mut page = Page::open("#/chessboard?view=game");
    page.act(ImportAction::Paste(format!("{}\n", "TH".repeat(10)).repeat(20)));
    assert!(offer(&page).unwrap_err().why.contains("at most 256 squares"));
}

#[test]
fn a_long_text_is_read_whole_and_shown_in_part() {
    let mut page = Page::open("");
    page.act(ImportAction::Paste("TH/HT\n".repeat(3000)));
    assert_eq!(import(&page).excerpt(), None);
    page.act(ImportAction::Paste("TH/HT\n".repeat(3001)));
    assert_eq!(import(&page).excerpt().unwrap(), "TH/HT\n".repeat(100) + "…");
    assert_eq!(collection(&page).count(), 3001);
}

#[test]
fn a_text_that_is_accepted_while_it_is_being_read_is_the_one_that_opens() {
    let mut page = Page::open("#/play?board=TTT");
    page.act(ImportAction::Paste("100".into()));
    page.send(ImportAction::Type("110".into()));
    page.send(ImportAction::Type("011".into()));
    assert_eq!(page.jobs.len(), 1);
    page.send(ImportAction::Accept);
    assert_eq!(page.board(), "TTT");
    page.work();
    assert_eq!(page.board(), "HTT");
    assert!(page.session.dialog.is_none());
}

#[test]
fn a_board_in_the_notation_needs_no_worker() {
    let mut page = Page::open("#/play?board=TTT");
    page.send(ImportAction::Paste("TH\nH_\n".into()));
    page.send(ImportAction::Accept);
    assert_eq!(page.board(), "TH/H_");
}

#[test]
fn each_choice_of_a_question_shows_the_board_that_it_gives() {
    let mut page = Page::open("");
    let previews = |page: &Page| -> Vec<Option<String>> {
        let choices = offer(page).unwrap_err().choices;
        choices.iter().map(|choice| choice.board().map(|board| board.to_string())).collect()
    };
    for (text, boards) in [
        ("[0,1,0,1,1,1,0,1,0]", [Some("HTH/TTT/HTH"), Some("HTHTTTHTH")]),
        ("0,1,2\n0,1,1\n1,0,1", [Some("HTT/THT"), Some("012/011/101")]),
        ("wb\n bw\n  bb", [Some("HT__/_TH_/__TT"), Some("HT/TH/TT")]),
        ("all_off\nOO\nOO\nsimple\n#O\nOO", [Some("HH/HH"), Some("TT/TT")]),
    ] {
        page.act(ImportAction::Paste(text.into()));
        assert_eq!(previews(&page), boards.map(|it| it.map(String::from)), "{text}");
    }
}

#[test]
fn an_answer_can_be_taken_back_and_a_second_tap_takes_the_place_of_the_first() {
    let mut page = Page::open("");
    page.act(ImportAction::Paste("XO\nOO".into()));
    let choices = offer(&page).unwrap_err().choices;
    page.send(ImportAction::Answer(choices[0].answer.clone()));
    page.act(ImportAction::Answer(choices[1].answer.clone()));
    assert_eq!(offer(&page).unwrap().board().to_string(), "TH/HH");
    page.act(ImportAction::TakeBackAnswer);
    assert_eq!(offer(&page).unwrap_err().choices, choices);
}

#[test]
fn one_answer_cuts_flat_lists_of_several_lengths_into_squares() {
    let mut page = Page::open("");
    page.act(ImportAction::Paste(format!("a = {:?}\nb = {:?}", [1; 9], [0; 16])));
    answer(&mut page, "It is 3×3");
    assert_eq!(collection(&page).listed(1, false).board.unwrap().rows(), 4);
}

#[test]
fn the_texts_settings_go_before_those_of_the_current_board() {
    let mut page = Page::open("#/play?board=TTT&wrap=1&goal=tails");
    page.act(ImportAction::Paste("wrap: no\nTH\nHT".into()));
    assert!(!offer(&page).unwrap().puzzle().moves().wraps());

    page.act(ImportAction::Paste("rule: lights out\nTH\nHT".into()));
    answer(&mut page, "Ignore it, and choose the rule next");
    assert!(about_rule(&page).starts_with("No rule was read"));
}

#[test]
fn a_file_gives_way_to_what_comes_while_it_is_decoded() {
    let mut page = Page::open("");
    page.send(ImportAction::OpenFile(Ok("TTT".into())));
    page.act(ImportAction::OpenFile(Ok("THT".into())));
    assert_eq!(&*import(&page).text, "THT");
    page.send(ImportAction::OpenFile(Ok("TTT".into())));
    page.act(ImportAction::Type("HHT".into()));
    assert_eq!(offer(&page).unwrap().board().to_string(), "HHT");

    page.act(ImportAction::OpenFile(Ok(b"T\0H\0".into())));
    assert!(matches!(preview(&page), Preview::Refused(it) if it.why.contains("byte-order mark")));
}

#[test]
fn a_large_export_that_was_saved_with_a_byte_order_mark_opens() {
    let mut page = Page::open("");
    let export = format!("\u{feff}coincube everything 1\n{}{{}}", " ".repeat(2 << 20));
    page.act(ImportAction::OpenFile(Ok(export.into())));
    assert!(matches!(preview(&page), Preview::Everything(..)));
}
