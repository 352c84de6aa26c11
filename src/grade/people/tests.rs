use super::*;
use crate::grade::rows::{Status, rows};

/// Each person as `student: entry, entry`, with their id on the roster or why they have none.
fn joined(names: &[&str], roster: &str, matches: &[(&str, &str)]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for name in names {
        match name.strip_suffix('/') {
            Some(name) => std::fs::create_dir(folder.path().join(name)).unwrap(),
            None => std::fs::write(folder.path().join(name), "").unwrap(),
        }
    }
    let (hand_ins, records) = (&hand_ins(folder.path(), &[]).unwrap(), &BTreeMap::new());
    let roster = Roster::read(roster.as_bytes()).ok().map(|(roster, _)| roster);
    let mut ledger = Ledger { roster, ..Ledger::default() };
    for (hand_in, student) in matches {
        let (label, student) =
            Class { hand_ins, records, ledger: &ledger }.match_of(hand_in, student).unwrap();
        ledger.matches.insert(label, student);
    }
    let show = |person: Person| {
        let place = match person.place {
            Some(Ok(place)) => {
                ledger.roster.as_ref().unwrap().students()[place].id.clone().unwrap_or("-".into())
            }
            Some(Err(mismatch)) => format!("{mismatch:?}"),
            None => String::new(),
        };
        format!("{} x{} {place}", person.student, person.entries.len()).trim().to_owned()
    };
    let mut people: Vec<String> =
        Class { hand_ins, records, ledger: &ledger }.people().into_iter().map(show).collect();
    people.sort();
    people
}

const CANVAS: [&str; 5] = [
    "kimminsu_11_901_Main-1.java",
    "kimminsu_11_902_report.pdf",
    "kimminsu_12_903_a.py",
    "leeann_LATE_13_904_a.py",
    "leeann_LATE_13_text.html",
];

#[test]
fn a_canvas_account_is_a_person_and_the_gradebook_knows_its_number() {
    assert_eq!(joined(&CANVAS, "", &[]), ["kimminsu_11 x2", "kimminsu_12 x1", "leeann x2"]);
    let gradebook = "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n\
        김민수,12,2402,b,A\n김민수,11,2401,a,A\n\"Lee, Ann\",14,2404,c,A\n";
    assert_eq!(
        joined(&CANVAS, gradebook, &[]),
        ["kimminsu_11 x2 2401", "kimminsu_12 x1 2402", "leeann x2 Nobody"]
    );
    let own_list = "id,name\n2401,Minsu Kim\n2403,Ann Lee\n";
    assert_eq!(
        joined(&CANVAS, own_list, &[]),
        ["kimminsu_11 x2 Contested", "kimminsu_12 x1 Contested", "leeann x2 2403"]
    );
    assert_eq!(
        joined(&CANVAS, own_list, &[(CANVAS[2], "2401")])[..2],
        ["kimminsu_11 x2 Contested", "kimminsu_12 x1 2401"]
    );
}

#[test]
fn moodles_number_is_no_student_id_and_its_names_may_be_turned() {
    let names = ["민수 김_2402_assignsubmission_file_/", "민수 김_2402_assignsubmission_onlinetext_/"];
    assert_eq!(joined(&names, "학번,이름\n2401,김민수\n2402,이서연\n", &[]), ["민수 김 x2 2401"]);
    let worksheet =
        "Identifier,Full name,ID number\nParticipant 2401,민수 김,1\nParticipant 2402,민수 김,2\n";
    assert_eq!(joined(&names, worksheet, &[]), ["민수 김 x2 2"]);
}

#[test]
fn a_resubmission_joins_its_author_but_no_namesake() {
    let names = ["박지훈.py", "박지훈 (1).py", "박지훈_최종.zip"];
    assert_eq!(joined(&names, "", &[]), ["박지훈 x3"]);
    assert_eq!(joined(&names, "", &[("박지훈 (1).py", "박지훈B")]), ["박지훈 (1) x1", "박지훈 x2"]);
    let namesakes = "번호,이름\n1,박지훈\n2,박지훈\n";
    assert_eq!(joined(&names[..2], namesakes, &[]), ["박지훈 (1) x1 Several", "박지훈 x1 Several"]);
    assert_eq!(joined(&names[..2], namesakes, &[("박지훈", "2")]), ["박지훈 (1) x1 Several", "박지훈 x1 2"]);
    assert_eq!(joined(&names[..2], "박지훈\n박지훈\n", &[]).len(), 2);
    assert_eq!(joined(&["Main.java", "Main (1).java"], "", &[]).len(), 2);
}

#[test]
fn the_roster_joins_a_name_an_id_and_a_login_but_not_a_strangers_id() {
    let roster = "학번,이름,이메일\n20240001,김민수,minsu@example.edu\n";
    assert_eq!(joined(&["20240001.py", "김민수.pdf", "minsu_hw3.c"], roster, &[]), ["20240001 x3 20240001"]);
    assert_eq!(
        joined(&["20240001_김민수.py", "20240099_김민수.py"], roster, &[]),
        ["20240001_김민수 x1 20240001", "20240099_김민수 x1 Contested"]
    );
}

#[test]
fn a_teachers_own_scheme_is_not_taken_for_one_canvas_account() {
    let names: Vec<String> = (1..=9).map(|seat| format!("week_3_2024000{seat}_a.py")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    assert_eq!(joined(&names, "", &[]).len(), 9);
    assert_eq!(joined(&names[..2], "20240001\n20240002\n", &[]).len(), 2);
}

#[test]
fn entries_of_one_name_are_one_person_and_the_systems_files_are_none() {
    let names = ["kim.py", "kim.zip", "\u{1100}\u{1161}.c", "가/", "j.lee/", ".DS_Store"];
    assert_eq!(joined(&names, "", &[]), ["j.lee x1", "kim x2", "가 x2"]);
}

#[test]
fn students_and_pages_are_unique_and_a_page_keeps_its_name() {
    let roster = Roster::read(b"id,name\n1001,Lee\n1002,Lee\n1003,Kim\n").unwrap().0;
    let ledger = Ledger { roster: Some(roster), pages: ["kim".to_owned()].into(), ..Ledger::default() };
    let graded =
        [("s10", None), ("s9", None), ("kim", None), ("Kim", None), ("lee", Some(1))].map(|(name, place)| {
            let person = Person {
                student: name.into(),
                place: Some(place.ok_or(Mismatch::Nobody)),
                ..Person::default()
            };
            (person, (Record::default(), Status::default()))
        });
    let rows = rows(graded, &ledger);
    let students: Vec<&str> = rows.iter().map(|row| &*row.student).collect();
    assert_eq!(students, ["Lee 1001", "lee", "Kim 1003", "Kim", "kim", "s9", "s10"]);
    assert!(rows[3].page.starts_with("Kim~") && rows[4].page == "kim");
}
