//! The chapters on the triple flip.

use super::{Onward, PLAIN, Step};
use crate::model::tour::{Sketch, Until};

const fn triples(board: &'static str, answer: &'static str, until: Until) -> Sketch {
    Sketch::Coins { board, rule: "triple", played: "", answer, until }
}

const fn on_cube(board: &'static str, rule: &'static str, answer: &'static str) -> Sketch {
    Sketch::Coins { board, rule, played: "", answer, until: Until::Home }
}

pub const FIRST_FLIP: &[Step] = &[Step {
    question: "A move turns over three coins in a line, and the aim is all heads. Heads show \
                   a sun, and tails a moon. How many moves will this board take?",
    guesses: &["One", "Two", "Three"],
    right: 0,
    task: "Solve it. To make a move, drag along three coins, or tap the two ends.",
    hint: "Drag from the top left coin to the bottom right.",
    sketch: triples("THH/HTH/HHT", "Db2", Until::Solved),
    reveal: "One move does it, because diagonals count as lines. A move is named for its \
                 direction and its middle coin: this one is Db2, downhill through b2.",
    ..PLAIN
}];

pub const BY_HAND: &[Step] = &[
    Step {
        question: "This board needs its middle row and its middle column. Which must go first?",
        guesses: &["The row", "The column", "Either"],
        right: 2,
        task: "Play the two moves, and watch the coin where they cross.",
        hint: "Drag along the middle row, and down the middle column.",
        sketch: triples("HTH/THT/HTH", "Hb2 Vb2", Until::Solved),
        reveal: "A coin only minds how often it is turned, so order never matters, and a move \
                 played twice cancels. A solution is just a set of moves.",
        ..PLAIN
    },
    Step {
        question: "These two tails are too far apart for any one move. How few moves will clear \
                   them?",
        guesses: &["Two", "Three", "Four"],
        right: 0,
        task: "Make all the coins heads.",
        hint: "Turn the first three coins of the middle row, and look again.",
        sketch: triples("HHHH/THHT/HHHH", "Hb2 Hc2", Until::Solved),
        reveal: "Two moves that overlap turn their shared coins twice, and only the ends once. \
                 This is a slide: it carries a tail three places along a line.",
        ..PLAIN
    },
    Step {
        question: "Here is a way to start on any board: push the mess into a corner. Can every \
                   tail be swept into the shaded 2×2?",
        guesses: &["Yes", "No"],
        right: 0,
        task: "Clear every tail outside the shaded corner.",
        hint: "Start at the top. Turn each tail with the move that goes down from it. In the \
               last two rows, go right.",
        sketch: triples("THTH/TTTH/TTHH/THTH", "Va2 Vc2 Vb3 Hb4", Until::Swept(&[10, 11, 14, 15])),
        reveal: "It always can. Clear the top two rows with moves that go down from each tail, \
                 and then the left two columns with moves that go right. Nothing that you have \
                 cleared is touched again.",
        ..PLAIN
    },
    Step {
        question: "A sweep leaves a few tails, and rows and columns can only move them about. Can \
                   a lone tail be turned, and nothing else?",
        guesses: &["Yes", "No"],
        right: 0,
        task: "Make all the coins heads. You will need diagonals.",
        hint: "Play the row and both diagonals through the tail. Two columns are left.",
        sketch: triples("HHHH/HTHH/HHHH/HHHH", "Hb2 Db2 Ub2 Va2 Vc2", Until::Solved),
        reveal: "Five moves: three lines through the coin, and two more to turn back the six \
                 coins beside it. It works for any coin with neighbours all round. The levels \
                 teach more tricks.",
        onward: Some(Onward { label: "Try the levels", link: "#/play" }),
        ..PLAIN
    },
];

pub const ONE_TAIL: &[Step] = &[Step {
    question: "Only one coin shows tails, on a board of three by three. Can it be made all \
                   heads?",
    guesses: &["Yes, quickly", "Yes, slowly", "No"],
    right: 2,
    task: "Try any three moves, and count the tails among the ringed coins each time.",
    hint: "Play any three moves. How many of the ringed coins does each one turn?",
    sketch: triples("THH/HHH/HHH", "Hb1 Db2 Vc2", Until::Witnessed),
    reveal: "Every move turns an even number of the ringed coins, so their count of tails \
                 stays odd and can never be zero. Such a set of coins is a witness that there \
                 is no solution.",
    onward: Some(Onward {
        label: "See how a witness is found",
        link: "#/play?view=why&board=THH/HHH/HHH&topic=finding",
    }),
    ..PLAIN
}];

pub const TEN_COINS: &[Step] = &[Step {
    question: "This shape has 10 coins and 10 moves: 1,024 arrangements, and 1,024 sets of \
                   moves. How many of those sets solve this arrangement?",
    guesses: &["None", "Exactly one", "Several"],
    right: 1,
    task: "Try to solve it.",
    hint: "Two moves will do, and one of them is a diagonal.",
    sketch: triples("THTH/_HT_/HHHT", "Hb1 Dc2", Until::Solved),
    reveal: "Here each set of moves has a different effect, so every arrangement has \
             exactly one solution. Such a board is called perfect. No rectangle is perfect.",
    ..PLAIN
}];

pub const NULL_SETS: &[Step] = &[Step {
    question: "A null set is some moves, all different, that leave every coin just as it was. \
                   How many moves are in the 3×3’s null set?",
    guesses: &["Two", "Four", "Six"],
    right: 2,
    task: "Play some different moves that bring the coins back to all heads.",
    hint: "Play the three rows. Then find three other moves that bring the coins back.",
    sketch: triples("HHH/HHH/HHH", "Hb1 Hb2 Hb3 Va2 Vb2 Vc2", Until::Null),
    reveal: "Six: three rows and three columns turn every coin twice. Add a null set to any \
                 solution, and you get another solution.",
    ..PLAIN
}];

pub const FOUR_BY_FOUR: &[Step] = &[
    Step {
        question: "The 4×4 has 24 moves and 16 coins, and every arrangement can be solved. How \
                   many of its null sets are independent, with none a combination of the others?",
        guesses: &["4", "8", "24"],
        right: 1,
        task: "First, meet one. These five moves are nearly a null set: add the sixth.",
        hint: "Three tails are left, on one diagonal. Turn them.",
        sketch: Sketch::Coins {
            board: "HHHH/HHHH/HHHH/HHHH",
            rule: "triple",
            played: "Hb1 Hc1 Va2 Va3 Uc2",
            answer: "Ub3",
            until: Until::Null,
        },
        reveal: "Sixteen moves are enough to reach every arrangement, and each of the other \
                 eight gives a null set. Each can be added to a solution or not, so every board \
                 has 2⁸ = 256 solutions.",
        onward: Some(Onward { label: "Find all eight", link: "#/null-sets?task=4x4" }),
        ..PLAIN
    },
    Step {
        question: "This board has 11 tails, and five moves will solve it. Could a cleverer player \
                   do it in four?",
        guesses: &["Yes", "No"],
        right: 1,
        task: "Try any four moves, and watch whether the number of tails is odd or even.",
        hint: "Play any four moves. What does each one do to odd and even?",
        sketch: triples("HTTT/TTHT/THTT/HTTH", "Hb1 Vd2 Hb4 Va3", Until::Counted(4)),
        reveal: "No. Three moves turn at most 9 coins, too few for 11 tails. And each move \
                 swaps odd and even, so after four the tails are odd again, never 0. That \
                 proves that five is the fewest.",
        onward: Some(Onward {
            label: "See all 256 solutions",
            link: "#/play?view=why&board=HTTT/TTHT/THTT/HTTH&topic=shortest",
        }),
        ..PLAIN
    },
];

pub const CUBES: &[Step] = &[
    Step {
        question: "Now turn one coin at a time. Each corner is an arrangement of three coins, and \
                   each line is a flip. How many shortest routes lead from TTT to HHH?",
        guesses: &["One", "Three", "Six"],
        right: 2,
        task: "Turn the coins to heads, and watch the ring move.",
        hint: "Tap each of the three coins under the cube.",
        sketch: on_cube("TTT", "single", "a1 b1 c1"),
        reveal: "Six: the same three flips, in any order. Each coin is a direction, so three \
                 coins make a cube. Solving a puzzle is finding a route from one corner to \
                 another.",
        ..PLAIN
    },
    Step {
        question: "Here a move turns a coin and its neighbours. Nine moves make a cube of cubes \
                   of cubes, with 512 corners. How many lines meet at each?",
        guesses: &["3", "9", "512"],
        right: 1,
        task: "Tap the three coins on the diagonal, and watch how far each move jumps.",
        hint: "Tap the top left coin, the middle one, and the bottom right.",
        sketch: on_cube("THH/HTH/HHT", "plus", "a1 b2 c3"),
        reveal: "Nine, one for each move. Three moves step round a small cube, three jump \
                 between small cubes, and three between the large ones. That is a cube in nine \
                 dimensions.",
        onward: Some(Onward {
            label: "Explore larger cubes",
            link: "#/cube?board=TTT/TTT/TTT&rule=plus",
        }),
        ..PLAIN
    },
];
