use super::cases::{Case, CaseKind, Edges, cases, triple_flips};
use crate::shortest::exact::{Exact, run_clamped};
use crate::shortest::incumbent::Incumbent;
use crate::shortest::problem::{Code, Coset};
use crate::shortest::trellis::clamped::ClampedViterbi;
use crate::shortest::trellis::{Reference, Trellis, traceback};
use crate::shortest::tuning::clamped::CHECKPOINT_BYTES;
use crate::shortest::{Effort, Schedule, solve};
use crate::{Bits, Board, Goal, Moves, Puzzle, Random, Rule};

/// So high that the clamp never touches a shortest path.
const HIGH_LIFT: isize = 20;

#[derive(Debug, PartialEq)]
struct ClampedOutcome {
    bound: usize,
    /// Whether the traceback found a solution of that length.
    is_met: bool,
}

fn clamped(case: &Case, lift: isize, checkpoint_bytes: usize) -> ClampedOutcome {
    let trellis = case.trellis();
    assert!(ClampedViterbi::can_run_on(&trellis));
    let reference = Reference::new(&trellis, &case.known);
    let Case { system, syndrome, .. } = case;
    let pass = ClampedViterbi::run(&reference, system, syndrome, lift, checkpoint_bytes, &mut ());
    let pass = pass.unwrap();
    let beam = case.backward_beam(&trellis);
    let found = traceback::meet_bound(&pass, &beam, 1 << 22, &mut ()).unwrap();
    if let Some(found) = &found {
        assert_eq!(case.checked(found), pass.lower_bound());
    }
    ClampedOutcome { bound: pass.lower_bound(), is_met: found.is_some() }
}

/// Boards whose trellis is wide enough to clamp.
fn wide_cases() -> impl Iterator<Item = Case> {
    const KINDS: [CaseKind; 6] = [
        (9, 24, "triple", Edges::Flat),
        (10, 12, "triple", Edges::Flat),
        (10, 20, "line:3:HV", Edges::Flat),
        (5, 14, "line:5:HV", Edges::Flat),
        (4, 20, "triple", Edges::Wrapped),
        (17, 18, "pattern:xx/x_:turn", Edges::Flat),
    ];
    cases(&KINDS, 24)
}

#[test]
fn a_high_clamp_agrees_with_viterbi() {
    for case in wide_cases() {
        assert_eq!(clamped(&case, HIGH_LIFT, CHECKPOINT_BYTES).bound, case.by_viterbi());
    }
}

#[test]
fn a_high_clamp_agrees_with_brute_force() {
    // Long moves hold many coins open, yet leave few enough null sets to try them all.
    let suits = |case: &Case| {
        let trellis = Trellis::cheapest_dense(&case.system);
        case.basis.len() > 2 && trellis.as_ref().is_some_and(ClampedViterbi::can_run_on)
    };
    let cases = (0..).map(|seed| Case::new((5, 10, "line:5:HV", Edges::Flat), seed));
    for case in cases.filter(suits).take(20) {
        assert_eq!(clamped(&case, HIGH_LIFT, CHECKPOINT_BYTES).bound, case.by_brute_force());
    }
}

#[test]
fn a_low_clamp_lowers_the_bound_and_never_raises_it() {
    for case in wide_cases() {
        let optimum = case.by_viterbi();
        assert!(clamped(&case, -20, CHECKPOINT_BYTES).bound < optimum);
        for lift in [-4, -2, 0] {
            assert!(clamped(&case, lift, CHECKPOINT_BYTES).bound <= optimum);
        }
    }
}

#[test]
fn the_traceback_meets_branch_and_bound_with_any_memory() {
    for case in triple_flips(10, 12, 6) {
        let expected = ClampedOutcome { bound: case.by_branch_and_bound(), is_met: true };
        for checkpoint_bytes in [1, 1 << 16, CHECKPOINT_BYTES] {
            assert_eq!(clamped(&case, 1, checkpoint_bytes), expected);
        }
    }
}

#[test]
fn the_search_proves_long_boards_at_viterbis_length() {
    for case in triple_flips(9, 80, 12) {
        let board = case.moves.play(case.moves.shape(), &case.system.ids_of(&case.known));
        let puzzle = Puzzle::new(board, &Rule::default(), false, Goal::Heads).unwrap();
        let answer = solve(&puzzle, Effort::Standard, &mut ());
        let solution = answer.solution().unwrap();
        assert!(puzzle.after(&solution.moves).is_solved());
        assert_eq!([solution.moves.len(), solution.lower_bound], [case.by_viterbi(); 2]);
    }
}

#[test]
fn viterbi_finishes_what_the_clamps_leave_unsettled() {
    // With so few moves to choose from, every clamp is too low.
    let rule = "line:5:HV".parse().unwrap();
    let moves = Moves::new(&Board::new(5, 200).unwrap(), &rule, false).unwrap();
    let code = Code::new(&moves, None);
    let mut random = Random::new(1);
    let played = (0..code.move_count()).filter(|_| random.below(2) == 0);
    let played = Bits::from_ones(code.move_count(), played);

    let watcher = &mut ();
    let mut incumbent = Incumbent::new(1, watcher);
    let coset = Coset {
        syndrome: code.syndrome_of(&played.to_vec()),
        representative: code.in_system(&played),
        id: incumbent.add_coset(played, 0),
    };
    let trellis = Trellis::cheapest_dense(&code.system).unwrap();
    run_clamped(&trellis, &code, &coset, CHECKPOINT_BYTES, &mut incumbent).unwrap();
    assert!(!incumbent.is_settled(coset.id));
    let clamped_bound = incumbent.solution().lower_bound;

    let schedule = Schedule::for_effort(Effort::Standard);
    let exact = Exact::ClampedViterbi { trellis, work: 0 };
    exact.run(&code, &coset, &schedule, &mut incumbent).unwrap();
    let solution = incumbent.solution();
    assert_eq!(solution.lower_bound, solution.moves.len());
    assert!(clamped_bound < solution.lower_bound);
    assert_eq!(code.syndrome_of(&solution.moves), coset.syndrome);
}
