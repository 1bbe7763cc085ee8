//! Runs the built binary.
// Each test file compiles this one again, and uses only a part of it.
#![allow(dead_code)]

use serde_json::Value;
use std::io::Write;
use std::process::{Command, Output, Stdio};

/// `arguments` are parted by spaces.
pub fn run(arguments: &str, input: &str) -> Output {
    output_of(&arguments.split_whitespace().collect::<Vec<_>>(), input)
}

pub fn output_of(arguments: &[&str], input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coincube"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A refused argument ends the program before it reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

pub fn errors(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into()
}

pub fn answers(output: &Output) -> Vec<Value> {
    let lines = std::str::from_utf8(&output.stdout).unwrap().lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn field(output: &Output, name: &str) -> Value {
    answers(output).iter().map(|answer| answer[name].clone()).collect()
}
