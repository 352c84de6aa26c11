use std::fs;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{HandIn, limits};
use crate::grade::Reason::{self, *};
use crate::grade::entry::Entry;

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn replace(mut bytes: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    let places: Vec<usize> = memchr::memmem::find_iter(&bytes, from).collect();
    assert!(!places.is_empty());
    places.into_iter().for_each(|at| bytes[at..at + from.len()].copy_from_slice(to));
    bytes
}

/// Reads the folder `kim` that holds `files`.
fn read(files: &[(&str, &[u8])]) -> HandIn {
    let class = tempfile::tempdir().unwrap();
    let entry = class.path().canonicalize().unwrap().join("kim");
    for (name, bytes) in files {
        fs::create_dir_all(entry.join(name).parent().unwrap()).unwrap();
        fs::write(entry.join(name), bytes).unwrap();
    }
    HandIn::read(&[Entry::new(entry)])
}

#[track_caller]
fn assert_read(hand_in: &HandIn, sources: &[&str], skipped: &[(&str, Reason)]) {
    assert_eq!(Vec::from_iter(hand_in.sources.iter().map(|file| &file.name)), sources);
    assert_eq!(Vec::from_iter(hand_in.skipped.iter().map(|each| (&*each.file, each.reason))), skipped);
}

#[test]
fn a_project_gives_its_sources_and_lists_the_rest() {
    let hand_in = read(&[
        ("src/Main.java", b""),
        ("grid.H", b""),
        ("bin/Main.class", b""),
        (".idea/a.py", b""),
        ("env/pyvenv.cfg", b""),
        ("env/bin/activate.py", b""),
        ("old.alz", b""),
    ]);
    let skipped = [
        ("kim/.idea", ToolFiles),
        ("kim/bin/Main.class", NotSource),
        ("kim/env", ToolFiles),
        ("kim/old.alz", UnsupportedArchive),
    ];
    assert_read(&hand_in, &["kim/grid.H", "kim/src/Main.java"], &skipped);
}

#[test]
fn a_zip_may_have_korean_windows_names_and_a_zip_inside() {
    let inner = zip(&[("b.py", b""), ("deeper.zip", &zip(&[("c.py", b"")]))]);
    let outer =
        zip(&[("XXXX\\a.py", b""), ("in.zip", &inner), ("__MACOSX/._a.py", b""), ("__MACOSX/._b", b"")]);
    let hand_in = read(&[("a.zip", &replace(outer, b"XXXX", b"\xB0\xFA\xC1\xA6"))]);
    let skipped = [("kim/a.zip/__MACOSX", ToolFiles), ("kim/a.zip/in.zip/deeper.zip", UnsupportedArchive)];
    assert_read(&hand_in, &["kim/a.zip/in.zip/b.py", "kim/a.zip/과제/a.py"], &skipped);
}

#[test]
fn a_bad_member_of_a_zip_is_listed_and_the_rest_is_read() {
    let names = ["../up.py", "/root.py", "C:\\drive.py", "a\\..\\..\\b.py", "good.py"];
    let mut files = Vec::from(names.map(|name| (name, &b""[..])));
    files.push(("torn.py", b"intact"));
    let hand_in = read(&[("a.zip", &replace(zip(&files), b"intact", b"broken")), ("b.zip", b"PK")]);
    let skipped = [
        ("kim/a.zip/../up.py", PointsOutside),
        ("kim/a.zip//root.py", PointsOutside),
        ("kim/a.zip/C:/drive.py", PointsOutside),
        ("kim/a.zip/a/../../b.py", PointsOutside),
        ("kim/a.zip/torn.py", BrokenZip),
        ("kim/b.zip", BrokenZip),
    ];
    assert_read(&hand_in, &["kim/a.zip/good.py"], &skipped);
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let names: Vec<String> = (0..=limits::FILES).map(|number| format!("{number}.py")).collect();
    let many = zip(&Vec::from_iter(names.iter().map(|name| (&**name, &b""[..]))));
    // A stored file states its size twice in a row: packed, and unpacked.
    let sizes = |unpacked: u64| [777, unpacked as u32].map(u32::to_le_bytes).concat();
    let bomb =
        replace(zip(&[("a.py", b""), ("b.bin", &[1; 777])]), &sizes(777), &sizes(limits::ZIP_BYTES + 1));
    let long = vec![b'#'; limits::SOURCE_BYTES as usize + 1];
    let hand_in = read(&[("bomb.zip", &bomb), ("long.py", &long), ("many.zip", &many), ("short.py", b"")]);
    let skipped = [("kim/bomb.zip", TooLarge), ("kim/long.py", TooLarge), ("kim/many.zip", TooManyFiles)];
    assert_read(&hand_in, &["kim/short.py"], &skipped);
}

#[test]
fn a_tools_files_and_the_zip_itself_do_not_count_towards_the_limit() {
    let own = (1..limits::FILES).map(|number| format!("data/{number}.txt"));
    let tools = ["venv/a.py", "venv/lib/b.py", "env/c.py", "env/pyvenv.cfg"].map(String::from);
    let names: Vec<String> = own.chain(tools).chain(["a.py".to_owned()]).collect();
    let mut hand_in = read(&[("a.zip", &zip(&Vec::from_iter(names.iter().map(|name| (&**name, &b""[..])))))]);
    hand_in.skipped.retain(|each| each.reason != NotSource);
    assert_read(
        &hand_in,
        &["kim/a.zip/a.py"],
        &[("kim/a.zip/env", ToolFiles), ("kim/a.zip/venv", ToolFiles)],
    );
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_only_within_the_hand_in() {
    let class = tempfile::tempdir().unwrap();
    let class = class.path().canonicalize().unwrap();
    fs::create_dir(class.join("kim")).unwrap();
    fs::write(class.join("lee.py"), "").unwrap();
    fs::write(class.join("kim/own.py"), "").unwrap();
    let links =
        [("own.py", "kim/in.py"), ("../lee.py", "kim/out.py"), ("..", "kim/up"), ("lee.py", "kim.py")];
    links.iter().for_each(|(to, link)| std::os::unix::fs::symlink(to, class.join(link)).unwrap());
    let hand_in = HandIn::read(&[class.join("kim"), class.join("kim.py")].map(Entry::new));
    let skipped = [("kim.py", PointsOutside), ("kim/out.py", PointsOutside), ("kim/up", PointsOutside)];
    assert_read(&hand_in, &["kim/in.py", "kim/own.py"], &skipped);
}
