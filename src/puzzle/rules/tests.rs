use super::*;
use crate::repair::edit::Edit;
use crate::repair::edit::testing::{check_fixtures, edited};
use crate::source::syntax::Grammar;

const FIXTURES: &str = include_str!("fixtures.txt");

fn python_edits(text: &str, named: &[Mistake]) -> Vec<(Edit, String)> {
    edited(Grammar::Python, text, Some(&PuzzleRules::new(named)), &[])
}

#[test]
fn each_rule_mends_its_fixtures_within_its_rank() {
    check_fixtures(FIXTURES, ALL.iter().map(|rule| rule.id), Some(&PuzzleRules::new(&[])));
}

#[test]
fn the_rule_that_undoes_a_named_mistake_comes_first() {
    let text = include_str!("../../../tests/programs/mistakes/immediate-removal.py");
    let (first, _) = &python_edits(text, &[Mistake::ImmediateRemoval])[0];
    assert_eq!((first.summary.rule, first.summary.why), ("aim-then-remove", Some("removes-at-once")));
}

const AIM: &str = "\
N, M, D = map(int, input().split())
def aim(a):
    row = N - 1
    for c in range(M):
        for r in range(N):
            dist = abs(row - r) + abs(a - c)
            if dist <= D:
                found.append((dist, c, r))
";

#[test]
fn the_archers_are_moved_to_the_wall_and_the_range_is_left_as_stated() {
    let all = python_edits(AIM, &[]);
    for bent in ["if dist < D:", "if dist <= D - 1:", "if dist <= N:"] {
        assert!(all.iter().all(|(_, text)| !text.contains(bent)), "{bent}");
    }
    let (moved, _) = all.iter().find(|(_, text)| text.contains("row = N\n")).unwrap();
    assert_eq!(moved.summary.why, Some("archers-row"));
}

#[test]
fn a_strict_range_is_widened_and_explained() {
    let all = python_edits(&AIM.replace("<= D", "< D"), &[]);
    let (widened, _) = all.iter().find(|(_, text)| text == AIM).unwrap();
    assert_eq!(widened.summary.why.and_then(|id| id.parse().ok()), Some(Why::RangeIncludesD));
}

#[test]
fn new_marks_beside_the_authors_own_are_a_workaround() {
    let text = "\
def search(q):
    visited = [[0] * 9 for _ in range(9)]
    while q:
        r, c = q.pop(0)
        for k in range(3):
            nr, nc = r + dr[k], c + dc[k]
            if not visited[nr][nc]:
                q.append((nr, nc))
";
    let all = python_edits(text, &[]);
    let marking = all
        .iter()
        .map(|(edit, _)| (edit.summary.rule, edit.summary.kind))
        .filter(|(rule, _)| rule.contains("mark-when") || *rule == "add-marks");
    assert_eq!(
        marking.collect::<Vec<_>>(),
        [("mark-when-queued", Kind::Edit), ("add-marks", Kind::Workaround)]
    );
}

#[test]
fn a_scan_that_gathers_candidates_is_not_taken_for_one_that_shoots_at_once() {
    let text = "\
N, M, D = map(int, input().split())
for archer in archers:
    found = []
    for r in range(N):
        for c in range(M):
            if N - r + abs(c - archer) <= D:
                found.append((r, c))
";
    let has_rule =
        |text| python_edits(text, &[]).iter().any(|(edit, _)| edit.summary.rule == "nearest-not-first");
    let at_once = text.replace("    found = []\n", "").replace("for archer", "found = []\nfor archer");
    assert!(!has_rule(text) && has_rule(&at_once));
}
