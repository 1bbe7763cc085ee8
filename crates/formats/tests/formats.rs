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
fn only_dials_are_written_in_version_2() {
    let dials = SavedGame::parse("board=012&faces=3&goal=221").unwrap();
    let line = "v=2&board=012&faces=3&rule=triple&goal=221";
    assert_eq!(dials.write().to_string(), line);
    assert_eq!(SavedGame::parse(line).unwrap(), dials);
    let coins = SavedGame::parse("board=TTT&faces=2").unwrap();
    assert_eq!(coins.write().to_string(), "board=TTT&rule=triple&goal=heads");

    let files = [file::write_game(&coins), file::write_game(&dials)];
    assert_eq!(files[1], format!("coincube game 2\n{line}\n"));
    assert_eq!(file::read_game(&files[1]).unwrap(), dials);
    assert!(file::write_shelf(&files[..1]).starts_with("coincube shelf 1\n"));
    let shelf = file::write_shelf(&files);
    assert!(shelf.starts_with("coincube shelf 2\nboard=TTT"));
    assert_eq!(file::read(&shelf).unwrap().unwrap().lines[1].text, line);
}

#[test]
fn bad_dials_are_refused_with_their_cause() {
    for (line, cause) in [
        ("board=TTT&faces=3", "With 3 faces, use the digits 0 to 2"),
        ("board=013&faces=3", "Found 3 at row 1, column 3"),
        ("board=012&faces=11", "from 2 to 10"),
        ("v=3&board=012&faces=3", "A newer Coincube"),
    ] {
        let message = SavedGame::parse(line).unwrap_err().to_string();
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn labels_stay_text_and_go_with_their_switch() {
    let line = "board=HT&rule=switches:A%3Da1&switch.A=R%26D+%3D+%3Cb%3E&switch.B=x&lamp.b1=Door";
    let game = SavedGame::parse(line).unwrap();
    assert_eq!(game.labels.of_switch("A"), Some("R&D = <b>"));
    assert_eq!((game.labels.of_switch("B"), game.labels.of_lamp("b1")), (None, Some("Door")));
    assert_eq!(SavedGame::parse(&game.write().to_string()).unwrap(), game);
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
