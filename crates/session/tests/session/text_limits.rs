//! Texts that are too long, and fields that are refused.

use crate::page::Page;
use coincube_session::Action;
use coincube_session::Dialog;
use coincube_session::model::notice::Clip;
use coincube_session::screens::common::Fold;
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::null_sets::SetterAction;
use coincube_session::screens::shapes::ShapesAction;
use coincube_session::screens::worksheet::WorksheetAction;
use coincube_session::shell::ShareAction;

const TITLE_CUT: &str = "cut to its first 80 characters.";
const QUESTION_CUT: &str = "The question is cut to its first 400 characters.";

#[test]
fn a_link_says_so_if_its_title_or_question_is_cut() {
    for screen in ["play?", "cube?", "play?view=worksheet&seed=1&"] {
        let link = |length| format!("#/{screen}board=HHH/HTH/HHH&title={}", "硬".repeat(length));
        Page::open(&link(81)).says(TITLE_CUT);
        assert!(!Page::open(&link(80)).status().contains(TITLE_CUT));
    }
    let challenge = |question: String| {
        Page::open(&format!("#/null-sets?board=HHH/HHH/HHH&task=custom&question={question}"))
    };
    challenge("q".repeat(401)).says(QUESTION_CUT);
    // Runs of spaces become one, which loses nothing.
    assert!(!challenge("q++".repeat(200)).status().contains(QUESTION_CUT));
}

#[test]
fn the_preview_of_a_paste_or_a_file_says_so_if_a_title_is_cut() {
    for length in [80, 81] {
        let title = "z".repeat(length);
        for text in [
            format!("coincube game 1\nboard=TH/HT&title={title}"),
            format!("coincube shelf 1\nboard=TH/HT\nboard=TT/HH&title={title}"),
            format!(r#"[{{"title": "{title}", "board": [[1,0],[0,1]]}}]"#),
            format!("First\nTH\nHT\n\nSome {}\nTT\nHH", &title[5..]),
        ] {
            let mut page = Page::open("");
            page.act(ImportAction::Paste(text.clone()));
            let Some(Dialog::Import(import)) = &page.session.dialog else { panic!("no preview") };
            let cuts = import.preview.remarks().iter().filter(|it| it.contains(TITLE_CUT)).count();
            assert_eq!(cuts, length - 80, "{text}");
        }
    }
}

#[test]
fn a_refused_number_stops_the_next_copy_and_a_second_press_goes_ahead() {
    let mut page = Page::open("#/null-sets?board=HHHHH/HHHHH/HHHHH");
    page.unfold(Fold::Setter);
    page.act(SetterAction::ToFind("9".into()));
    page.act(ShareAction::Copy(Clip::NullSetChallengeLink));
    page.warns("from 1 to 5, not “9”. Nothing was copied.");
    assert_eq!(page.clipboard, "");
    assert!(!page.status().contains("Copied"));

    page.act(ShareAction::Copy(Clip::NullSetChallengeLink));
    page.says("Copied");
    assert_eq!(page.alert(), None);
}

#[test]
fn a_refused_number_stops_a_search_and_a_print() {
    let cases: [(&str, Action, Action, &str); 2] = [
        (
            "#/null-sets?view=shapes",
            ShapesAction::Rows("0".into()).into(),
            ShapesAction::Search.into(),
            "Nothing was started.",
        ),
        (
            "#/play?view=worksheet&board=HHH/HHH/HHH&seed=1",
            WorksheetAction::Count("0".into()).into(),
            WorksheetAction::Print.into(),
            "Nothing was printed.",
        ),
    ];
    for (link, refused, press, words) in cases {
        let mut page = Page::open(link);
        page.act(refused);
        page.act(press);
        page.warns(words);
    }
}
