use crate::shortest::incumbent::Incumbent;
use crate::{Bits, Method, Methods, Solution, Watcher};
use alloc::vec::Vec;

#[derive(Default)]
struct Credits(Vec<(Method, Method)>);

impl Watcher for Credits {
    fn improved(&mut self, _solution: &Solution, methods: Methods) {
        self.0.push((methods.found_by, methods.bounded_by));
    }
}

fn of_length(length: usize) -> Bits {
    Bits::from_ones(20, 0..length)
}

#[test]
fn only_the_first_method_to_reach_a_length_or_a_bound_gets_credit() {
    let mut credits = Credits::default();
    let mut incumbent = Incumbent::new(2, &mut credits);
    let coset = incumbent.add_coset(of_length(11), 3);
    incumbent.offer_solution(coset, Method::BeamSearch, of_length(7));
    incumbent.offer_solution(coset, Method::NeighbourhoodSearch, of_length(7));
    // Lengths are odd here, so a bound of four is one of five.
    incumbent.offer_bound(coset, Method::Lagrangian, 4);
    incumbent.offer_bound(coset, Method::BranchAndBound, 5);
    assert_eq!(
        credits.0,
        [(Method::BeamSearch, Method::Counting), (Method::BeamSearch, Method::Lagrangian)]
    );
}

#[test]
fn of_two_cosets_the_one_with_the_lower_bound_names_the_method() {
    let mut credits = Credits::default();
    let mut incumbent = Incumbent::new(1, &mut credits);
    let heads = incumbent.add_coset(of_length(6), 2);
    let tails = incumbent.add_coset(of_length(12), 2);
    incumbent.offer_bound(heads, Method::Viterbi, 6);
    incumbent.offer_bound(tails, Method::Lagrangian, 9);
    assert!(incumbent.solution().is_shortest());
    assert_eq!(credits.0, [(Method::Elimination, Method::Viterbi)]);
}
