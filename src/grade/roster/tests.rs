use encoding_rs::EUC_KR;
use unicode_normalization::UnicodeNormalization;

use super::{Mismatch, Roster, RosterError};

/// Each student as `id name`.
fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<String>, RosterError> {
    let show = |each: &super::Enrolled| format!("{} {}", each.id.as_deref().unwrap_or("-"), each.name);
    Ok(Roster::read(bytes.as_ref())?.0.students().iter().map(show).collect())
}

#[test]
fn a_table_is_read_however_a_spreadsheet_saved_it() {
    let plain = "학번,이름\r\n20240001,김민수\r\n20240002,이서연\r\n";
    let utf_16: Vec<u8> =
        format!("\u{FEFF}{}", plain.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        plain,
        &format!("\u{FEFF}{plain}"),
        &plain.nfd().collect::<String>(),
        "sep=;\n학번;이름\n20240001;김민수\n;\n20240002;이서연",
        "학생\n2학기, 알고리즘\n\n번호,학과,성명,학 번\n1,컴공,김민수,20240001\n2,수학,이서연,20240002\n합계,,2,\n",
        ",이름(한글),학번\n, 김민수\u{A0},\"=\"\"20240001\"\"\"\n,이름(한글),학번\n,이서연,20240002.0\n",
        "성,이름,ID number\n김,민수,20240001\n이,서연,20240002\n",
        "1,20240001,김민수\n2,20240002,이서연\n",
        "학번 이름\n20240001 김민수\n20240002 이서연\n20240002 이서연\n",
    ];
    for bytes in texts.map(Vec::from).into_iter().chain([utf_16, EUC_KR.encode(plain).0.into()]) {
        let text = String::from_utf8_lossy(&bytes);
        assert_eq!(read(&bytes).expect(&text), ["20240001 김민수", "20240002 이서연"], "{text}");
    }
}

#[test]
fn a_gradebook_is_a_roster_and_goes_back_with_marks() {
    let gradebook = "Student,ID,SIS User ID,SIS Login ID,Quiz (7)\n,,,,Manual Posting\n    Points Possible,,,,5.00\n\
        \"Lee, Ann\",11,007,alee,4.50\n\"Kim, Bo\",12,008,bkim,\n\"Student, Test\",13,,f00d,\n";
    assert_eq!(read(gradebook).unwrap(), ["007 Lee, Ann", "008 Kim, Bo"]);
    let (roster, sheet) = Roster::read(gradebook.as_bytes()).unwrap();
    assert_eq!(["Ann Lee", "hw_bkim"].map(|name| roster.index().find(name).unwrap().place), [0, 1]);
    let table = sheet.with_marks("mark", |place| (place == 0).then_some(71));
    assert_eq!(Vec::from_iter(table.iter().map(|row| &row[5])), ["mark", "", "100", "71", "", ""]);
    assert_eq!(table[2][..5], ["    Points Possible", "", "", "", "5.00"]);
}

#[test]
fn a_list_has_names_or_ids() {
    assert_eq!(read("이름\n김민수\n\nAnn Lee\n").unwrap(), ["- 김민수", "- Ann Lee"]);
    assert_eq!(read("20240001\n20240002").unwrap(), ["20240001 20240001", "20240002 20240002"]);
}

#[test]
fn what_cannot_be_read_for_sure_is_refused() {
    assert_eq!(read("컴공,김민수\n수학,이서연\n"), Err(RosterError::UnclearColumns));
    assert_eq!(read("학번,학과\n20240001,컴공\n"), Err(RosterError::UnclearColumns));
    assert_eq!(read("학번,이름\n2.02401E+11,김민수\n"), Err(RosterError::RoundedId));
    assert_eq!(read(b"PK\x03\x04\x14\0\0\0"), Err(RosterError::NotText));
    assert_eq!(read("학번,이름\n"), Err(RosterError::Empty));
}

#[test]
fn a_hand_in_is_matched_by_whole_words_and_never_by_a_guess() {
    let roster = "id,name\n20240001,김민수\n20240002,김민수\n20240003,김민\n3,Ann Lee\n4,Lee\n";
    let index = Roster::read(roster.as_bytes()).unwrap().0.index();
    for (entry, expected) in [
        ("20240002_김민수_과제3", Ok(1)),
        ("김민수20240001", Ok(0)),
        ("20240003", Ok(2)),
        (&"김민".nfd().collect::<String>(), Ok(2)),
        ("ann_lee-hw4", Ok(3)),
        ("LEE hw3", Ok(4)),
        ("3", Ok(3)),
        ("김민수", Err(Mismatch::Several)),
        ("20240001 김민", Err(Mismatch::Several)),
        ("김민지", Err(Mismatch::Nobody)),
        ("hw3", Err(Mismatch::Nobody)),
    ] {
        assert_eq!(index.find(entry).map(|found| found.place), expected, "{entry}");
    }
}
