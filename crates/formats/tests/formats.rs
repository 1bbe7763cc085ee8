use coincube_formats::{Link, Params, Path, PuzzleSpec, SavedGame, file, link};

const FULL: &str = "board=HHHH/HHHH/HHHH&rule=triple&goal=heads&moves=Hb1.Hb1.Va2&title=A+%26+B\
    &challenge=1&helped=1&task=custom&given=Hb1.Va2.Hb2.Vb2.Vc2.Hb3&question=More%3F&set=Hb1\
    &shelf=Hc1.Vb2.Hc2.Vc2.Vd2.Hc3";

#[test]
fn a_game_is_written_as_it_was_read_with_its_repeated_moves() {
    let game = SavedGame::parse(FULL).unwrap();
    assert_eq!(game.title, "A & B");
    assert_eq!(game.moves.len(), 3);
    assert_eq!(game.write().to_string(), FULL);
    assert_eq!(file::read_game(&file::write_game(&game)).unwrap(), game);
}

#[test]
fn a_move_that_the_board_lacks_is_named() {
    let game = SavedGame::parse("board=TTT&moves=Hb1.Vb1").unwrap();
    let problem = game.moves.find_in(game.puzzle.lay_out(None).unwrap().moves()).unwrap_err();
    assert_eq!(problem.to_string(), "Move 2, “Vb1”, is not a move on this board.");
}

#[test]
fn more_than_two_faces_are_refused_and_not_ignored() {
    assert!(SavedGame::parse("board=TTT&faces=2").is_ok());
    assert!(SavedGame::parse("board=TTT&faces=3").unwrap_err().to_string().contains("faces"));
}

#[test]
fn a_link_without_a_board_gets_one_and_a_file_does_not() {
    for (query, coins) in [("rule=plus", 16), ("grid=hex", 19), ("goal=TT/TH&rule=single", 4)] {
        let puzzle = PuzzleSpec::read(&Params::parse(query).unwrap()).unwrap();
        assert_eq!(puzzle.board.coins().count(), coins);
        assert!(!puzzle.lay_out(None).unwrap().is_solved());
        assert!(SavedGame::parse(query).is_err());
    }
}

#[test]
fn files_read_alike_with_any_line_ends_and_when_joined() {
    let joined = "coincube game 1\nboard=TTT\n\ncoincube shelf 1\n board=HHT \n";
    for end in ["\n", "\r\n", "\r"] {
        let text = joined.replace('\n', end);
        let read = file::read(&text).unwrap().unwrap();
        let lines: Vec<_> = read.lines.iter().map(|line| (line.number, line.text)).collect();
        assert_eq!(lines, [(2, "board=TTT"), (5, "board=HHT")]);
        assert!(read.is_shelf);
    }
}

#[test]
fn a_newer_file_is_refused_and_other_text_is_left_to_the_reader() {
    let problem = file::read("coincube shelf 2\nboard=TTT").unwrap().unwrap_err();
    assert!(problem.to_string().contains("version “2”"));
    assert!(file::read("TTT\ncoincube game 1").is_none());
}

#[test]
fn a_shelf_carries_a_damaged_game_as_it_is() {
    let shelf = file::write_shelf(&[file::game_file("board=TTT"), "junk\nmore".into()]);
    assert_eq!(shelf, "coincube shelf 1\nboard=TTT\njunk more\n");
}

#[test]
fn links_are_found_alone_and_among_words() {
    let link = Link::parse("#/cube/?board=TT&rule=single").unwrap();
    assert_eq!(link.path, Path::Cube);
    assert_eq!(link.to_string(), "#/cube?board=TT&rule=single");
    assert!(Link::parse("#/nowhere").unwrap_err().to_string().contains("“nowhere”"));

    assert_eq!(link::fragment_in(" https://example.org/#/?board=TTT\n"), Some("#/?board=TTT"));
    assert_eq!(link::fragment_in("##/#."), None);
    assert_eq!(link::board_query_in("Try x.org/#/play?board=TTT today"), Some("board=TTT"));
}
