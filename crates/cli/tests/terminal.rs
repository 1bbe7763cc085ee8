//! The built binary on a terminal: its progress, and Ctrl+C.
#![cfg(unix)]

use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;
use std::fs::File;
use std::io::{Read, Write};
use std::process::{Command, Output, Stdio};

/// Runs a command with standard error on a terminal, and interrupts it once `progress` shows there.
fn interrupted(arguments: &str, input: &str, progress: &str) -> Output {
    let size = Winsize { ws_row: 24, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0 };
    let terminal = openpty(&size, None).unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_coincube"))
        .args(arguments.split(' '))
        .env("TERM", "xterm")
        .env("RAYON_NUM_THREADS", "2")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(terminal.slave)
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();

    let mut screen = File::from(terminal.master);
    let mut shown = String::new();
    while !shown.contains(progress) {
        let mut bytes = [0; 256];
        let count = screen.read(&mut bytes).unwrap_or(0);
        assert!(count > 0, "{arguments} ended without showing “{progress}”: {shown}");
        shown += &String::from_utf8_lossy(&bytes[..count]);
    }
    kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130), "{arguments}");
    output
}

fn best_so_far(arguments: &str, input: &str, progress: &str) -> Value {
    let output = interrupted(&format!("{arguments} --json"), input, progress);
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn solve_shows_its_best_and_prints_it_when_interrupted() {
    let row = |number: usize| -> String {
        (0..40)
            .map(|column| if (number * 40 + column).pow(2) % 97 < 48 { 'T' } else { 'H' })
            .collect()
    };
    let rows: Vec<String> = (0..40).map(row).collect();
    let answer = best_so_far("solve - --time 60", &rows.join("/"), "moves, best found");
    assert_eq!(answer["status"], "best-found");
}

#[test]
fn the_nearest_board_so_far_is_printed_when_interrupted() {
    let cell = |cell: usize| if cell.pow(2) % 97 < 48 { 'T' } else { 'H' };
    let board: String = (0..1600).map(cell).collect();
    let arguments = "solve - --width 40 --rule whole-line --nearest --time 60";
    assert_eq!(best_so_far(arguments, &board, "nearest board")["nearest"]["proved"], false);
}

#[test]
fn generate_prints_its_hardest_when_interrupted() {
    let answer = best_so_far("generate --size 40x40 --par 900 --seed 1", "", "with par 900");
    assert_eq!(answer["status"], "not-reached");
    assert!(answer["par"].as_u64().unwrap() > 0);
}

#[test]
fn strategy_does_not_blame_the_time_when_interrupted() {
    let answer = best_so_far("strategy --squares 13 --keys 13 --may-pass", "", "Looking for");
    assert_eq!(answer["status"], "unknown");
    assert!(answer["reason"].as_str().unwrap().contains("was stopped"));
}

#[test]
fn analyse_prints_no_part_of_a_list_when_interrupted() {
    // Among holes, every null set takes a search of its own.
    let cell = |cell: usize| if cell.pow(2) % 1009 < 100 { '_' } else { 'H' };
    let row = |number: usize| -> String { (number * 100..(number + 1) * 100).map(cell).collect() };
    let rows: Vec<String> = (0..100).map(row).collect();
    let output = interrupted("analyse - --null-sets", &rows.join("/"), "Finding null sets");
    assert!(output.stdout.is_empty());
}

#[test]
fn the_boards_that_were_begun_are_printed_in_order_when_interrupted() {
    let row = |number: usize| -> String {
        (number * 40..(number + 1) * 40)
            .map(|cell| if cell.pow(2) % 97 < 48 { 'T' } else { 'H' })
            .collect()
    };
    let hard = (0..40).map(row).collect::<Vec<String>>().join("/");
    let input = format!("TTT\n{hard}\nTTTH\n{hard}\nTTTHH\n");
    let output = interrupted("solve - --each --time 60 --json", &input, "board 2 of 5");
    let answers = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let statuses: Vec<Value> = answers.map(|answer| answer.unwrap()["status"].take()).collect();
    assert_eq!(statuses, ["shortest", "best-found", "shortest", "best-found"]);
}
