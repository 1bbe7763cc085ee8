//! The pieces of messages.

use coincube_solver::{column_name, counted, excerpt};

#[test]
fn names_counts_and_excerpts_are_right_at_their_limits() {
    assert_eq!([0, 25, 26, 702].map(column_name), ["a", "z", "aa", "aaa"]);
    assert_eq!([0, 1, 2].map(|count| counted(count, "coin")), ["0 coins", "1 coin", "2 coins"]);
    assert_eq!(excerpt("a\tb"), "a\u{FFFD}b");
    assert_eq!(excerpt(&"a".repeat(24)), "a".repeat(24));
    assert_eq!(excerpt(&"a".repeat(25)), "a".repeat(24) + "…");
}
