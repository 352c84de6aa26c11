use super::*;
use crate::repair::edit::testing::check_fixtures;

#[test]
fn each_rule_mends_its_fixtures_within_its_rank() {
    check_fixtures(
        include_str!("fixtures.txt"),
        ALL.iter().map(|rule| rule.id),
        Some(&PuzzleRules::new(&[])),
    );
}
