//! The chapters on the chessboard. Binary numbers and XOR are not named before the last step.

use super::{Onward, PLAIN, Step};
use crate::model::tour::{Aim, Sketch};

/// Three boards as a warden might lay them.
const OPENING_DEAL: &str =
    "HTHHTTHT/THTHHHTT/HHTTHTHH/TTHTHHTH/HTHHTHTT/THHTTTHH/HHTHHTTH/TTHTHHHT";
const FIRST_DEAL: &str = "THHTTHTH/HHTHTTTH/TTHHHTHT/HTHTTHHH/THTTHHHT/HHHTHTTT/TTHHTHTH/HTTHHTHH";
const SECOND_DEAL: &str = "HTTHHHTH/TTHTHHHT/HHTTTHTH/THHHTTHT/HTHHTHTT/TTTHHTHH/HHHTTHHT/THTHHTTH";

pub const TWO_SQUARES: &[Step] = &[
    Step {
        title: "The impossible chessboard",
        question: "You are the warden. Lay the coins, and hide a key. One prisoner sees it, and \
                   must flip exactly one coin. The other sees only the coins, and must find the key.",
        sketch: Sketch::Performance { board: OPENING_DEAL, key: 21 },
        reveal: "They can do this every time, whatever the warden does.",
        ..PLAIN
    },
    Step {
        question: "You and a friend are the prisoners now, on two squares. You may agree a plan, \
                   but the warden hears it. Each corner is a way for the coins to lie, and a line \
                   is one flip. A plan says which key each corner means: 0 is left, and 1 is \
                   right. Can a plan always work?",
        guesses: &["Yes", "No"],
        right: 0,
        task: "Paint each corner with a key, so that one flip from anywhere can reach either \
               key.",
        hint: "Paint the two bottom corners with key 0, and the two top ones with key 1.",
        sketch: Sketch::Paint { squares: 2, keys: 2, start: "", answer: "0011", aim: Aim::Works },
        reveal: "Every corner is now one flip from both keys. Your colours depend on just one \
                 coin: it carries the message, and the other is spare, to flip when the message \
                 is right already.",
        ..PLAIN
    },
];

pub const THREE_SQUARES: &[Step] = &[
    Step {
        question: "Now the key has three hiding places: 0, 1 and 2. This is the plan that most \
                   people try: the odd coin out names the place.",
        task: "Paint the two blank corners. You must flip, so a corner’s own key is no use to \
               it.",
        hint: "Paint HHH and TTT with any keys, and see whether any corner still lacks one.",
        sketch: Sketch::Paint {
            squares: 3,
            keys: 3,
            start: "_012210_",
            answer: "00122101",
            aim: Aim::Full,
        },
        reveal: "However you finish it, some corner lacks a key. The warden lays those coins \
                 and hides that key, and no flip will do. Would another plan be better?",
        ..PLAIN
    },
    Step {
        question: "Take one key at a time. A corner painted with key 0 serves the corners next to \
                   it. How few painted corners can serve all eight?",
        guesses: &["Two", "Three", "Four"],
        right: 2,
        task: "Paint as few corners as you can, until none lacks key 0.",
        hint: "Paint the four corners of one face.",
        sketch: Sketch::Paint {
            squares: 3,
            keys: 1,
            start: "",
            answer: "0000____",
            aim: Aim::WorksWith(4),
        },
        reveal: "Four is the best. Counting proves nearly as much, and all that we need: a \
                 corner serves three neighbours, so two serve only six of the eight. Every key \
                 needs at least three corners.",
        ..PLAIN
    },
    Step {
        question: "Key 0 has the corners that it needs. Keys 1 and 2 need their own. Can any plan \
                   at all serve three keys?",
        guesses: &["Yes", "No"],
        right: 1,
        task: "Share the other corners between keys 1 and 2.",
        hint: "Take key 1 and paint until no corner lacks it. What is left for key 2?",
        sketch: Sketch::Paint {
            squares: 3,
            keys: 3,
            start: "0000____",
            answer: "00001212",
            aim: Aim::Full,
        },
        reveal: "None can. Each key needs at least three corners of its own, so three keys need \
                 nine, and the cube has only eight. Three squares are impossible.",
        onward: Some(Onward {
            label: "Try other terms in the lab",
            link: "#/chessboard?view=lab&squares=3&keys=3&plan=_012210_",
        }),
        ..PLAIN
    },
];

pub const FOUR_SQUARES: &[Step] = &[
    Step {
        question: "Four squares have 16 corners, laid flat on this map. Corners that touch are \
                   one flip apart, even across the edges. Is there a plan?",
        guesses: &["Yes", "No"],
        right: 0,
        task: "Fill it like a Sudoku: each corner’s four neighbours need all four keys. A \
               dashed key is forced.",
        hint: "Give each dashed corner the key that it shows. When none is left, try any key \
               that makes no clash.",
        sketch: Sketch::Paint {
            squares: 4,
            keys: 4,
            start: "301_2________10_",
            answer: "3010212332120103",
            aim: Aim::Works,
        },
        reveal: "Four squares work, and 576 plans will do.",
        ..PLAIN
    },
    Step {
        question: "No one could learn such a table for 64 squares, so look for a short rule. Here \
                   is one for two. Call the right square region A. An odd number of tails in A \
                   means “the key is in A”, and an even number means “it is not”.",
        task: "The key is in A. Flip the one coin that leaves A odd.",
        hint: "A is odd already, so flip a coin that is outside it.",
        sketch: Sketch::Trial { board: "HT", key: 1, is_numbered: false },
        reveal: "Free! A flip inside a region swaps odd and even, and a flip outside leaves it \
                 alone. So one region can answer one question: in or out?",
        ..PLAIN
    },
    Step {
        question: "With four squares, your friend can look at several regions, and sees which are \
                   odd. If A and B are, the key is in both. If none is, it is in none. How many \
                   regions do four squares need?",
        guesses: &["One", "Two", "Four"],
        right: 1,
        task: "Tap squares to paint regions, which may overlap, until each square has its own \
               pattern of letters.",
        hint: "Put two squares in A. Then take B, and paint one square inside A and one \
               outside it.",
        sketch: Sketch::Regions { rows: 1, columns: 4 },
        reveal: "Two regions make four patterns: neither, A, B and both. That is a whole plan, \
                 and it is easy to remember.",
        ..PLAIN
    },
    Step {
        question: "Now use it. The warden has laid the coins and hidden the key. The regions that \
                   hold the key must end up odd, and the rest even.",
        task: "Flip the one coin that makes the coins say what the key needs. The Flip row is \
               for your notes: in the region, or out?",
        hint: "Where “Coins say” and “Key needs” differ, flip inside that region. Where they \
               agree, flip outside it.",
        sketch: Sketch::Trial { board: "THTT", key: 2, is_numbered: false },
        reveal: "Free! You flip in the regions that are wrong, and out of those that are right. \
                 There is a square for every pattern, so one flip can always do it.",
        ..PLAIN
    },
    Step {
        question: "Twice as many squares. How many regions will eight need?",
        guesses: &["Three", "Four", "Eight"],
        right: 0,
        task: "Tap or drag to paint regions, until no two squares have the same pattern.",
        hint: "Let A be one half. Let B be half of A and half of the rest. Go on halving.",
        sketch: Sketch::Regions { rows: 1, columns: 8 },
        reveal: "Three. Each new region splits every pattern in two, so it doubles the squares \
                 that you can tell apart.",
        ..PLAIN
    },
    Step {
        question: "And now the whole chessboard. How many regions will 64 squares need?",
        guesses: &["6", "8", "32"],
        right: 0,
        task: "Drag out blocks, or tap the arrows for whole lines, until no two squares have \
               the same pattern.",
        hint: "Three regions of whole columns tell the eight columns apart, as before. Do the \
               same for rows.",
        sketch: Sketch::Regions { rows: 8, columns: 8 },
        reveal: "Six: 2 × 2 × 2 × 2 × 2 × 2 = 64. Six answers of odd or even can name any \
                 square of the board.",
        ..PLAIN
    },
    Step {
        question: "This is the real game, played by regions. There are 64 coins, and you have \
                   one flip.",
        task: "In the Flip row, mark whether to flip in or out of each region. Then flip the \
               coin that is left.",
        hint: "Mark “in” where “Coins say” and “Key needs” differ, and “out” where they \
               agree.",
        sketch: Sketch::Trial { board: FIRST_DEAL, key: 45, is_numbered: false },
        reveal: "Free! Each region halved the choices, from 64 down to one. You have beaten the \
                 impossible chessboard.",
        ..PLAIN
    },
    Step {
        question: "Write 1 for in or odd, and 0 for out or even. Let A be worth 1, B 2, C 4, and \
                   so on, from the right. Every square is now a binary number, and so is the \
                   board.",
        task: "Put a 1 in the Flip row wherever the two numbers differ, and a 0 elsewhere. \
               Flip that square.",
        hint: "Tap a ? once for 1, where the two bits above it differ, or twice for 0. Flip \
               the coin that is left.",
        sketch: Sketch::Trial { board: SECOND_DEAL, key: 27, is_numbered: true },
        reveal: "Marking where two numbers differ is called XOR. The board’s number is the XOR \
                 of all its tails. XOR that with the key’s, and you have the square to flip. \
                 That is the famous trick, and you built it.",
        onward: Some(Onward {
            label: "Play the real game",
            link: "#/chessboard?squares=64&role=first",
        }),
        ..PLAIN
    },
];
