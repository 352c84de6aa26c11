//! What `castle grade` says, and the pages that it writes.

use super::{Locale, counted};
use crate::execute::Confinement;
use crate::grade::{Mismatch, Reason, RosterError, limits};

catalogue! {
    help_grade { en: "Grade a class: marks, a page for each student, and a lesson", ko: "반 전체를 채점해 성적표, 학생별 피드백, 수업 자료를 만듭니다" }
    help_class_folder {
        en: "The hand-ins: a file, a project or a zip for each student, under their name",
        ko: "제출물 폴더. 학생마다 자기 이름으로 된 파일, 프로젝트 폴더 또는 zip 하나",
    }
    help_grade_out {
        en: "The folder for the results. Give it again to judge only what has changed",
        ko: "결과를 저장할 폴더. 같은 폴더를 다시 지정하면 바뀐 제출물만 채점합니다",
    }
    help_roster { en: "Who is in the class: a list, or a CSV from Excel", ko: "학생 명단: 이름 목록 또는 엑셀에서 저장한 CSV" }
    help_grade_reveal {
        en: "What students are told: the failing board; also their own game and the line; also the edit",
        ko: "학생에게 알려 줄 범위: 반례(board), 내 진행과 의심 가는 줄까지(line), 고치는 방법까지(fix)",
    }
    help_grade_fix_seconds {
        en: "The most time spent searching for an edit, for each student; 0 for no search",
        ko: "학생 한 명의 수정안을 찾는 데 쓸 최대 시간(초). 0이면 찾지 않습니다",
    }
    help_rejudge { en: "Judge everyone again, even those whose hand-in is unchanged", ko: "바뀌지 않은 제출물도 모두 다시 채점합니다" }
    help_prune { en: "Drop the rows of hand-ins that are no longer in DIR", ko: "DIR에서 사라진 제출물의 결과를 지웁니다" }
    help_lesson_html { en: "Write the lesson as a page, with both games", ko: "두 진행을 나란히 보여 주는 수업용 HTML 파일을 만듭니다" }

    no_boards_to_grade_on { en: "--runs 0 leaves no board to grade on", ko: "--runs 0이면 채점할 입력이 없습니다" }
    no_students(folder: &str) { en: "{folder} holds no hand-ins", ko: "{folder}에 제출물이 없습니다" }
    class_is_not_a_folder(name: &str) {
        en: "{name} is not a folder. Give the folder that holds the hand-ins; if they came in one zip, unpack it first",
        ko: "{name}은(는) 폴더가 아닙니다. 제출물이 들어 있는 폴더를 지정하세요. 하나로 압축되어 있다면 먼저 풀어 주세요",
    }
    out_mixes_with_hand_ins(out: &str, folder: &str) {
        en: "the results in {out} would be mixed with the hand-ins in {folder}. Give them a folder of their own, such as --out graded",
        ko: "{out}에 저장하면 결과가 {folder}의 제출물과 섞입니다. --out graded처럼 폴더를 따로 지정하세요",
    }
    store_is_newer(out: &str, format: u64) {
        en: "a newer castle wrote the results in {out} (format {format}), so they are left alone. Update castle, or give another --out",
        ko: "{out}의 결과는 더 새로운 castle이 만든 것(형식 {format})이라 건드리지 않습니다. castle을 업데이트하거나 다른 --out을 지정하세요",
    }
    store_is_busy(out: &str) { en: "another castle is grading into {out}", ko: "다른 castle이 {out}에 채점하는 중입니다" }
    store_was_damaged(count: usize, folder: &str) {
        en: "{count} in {folder} could not be trusted, and now end in .damaged. Hand-ins are judged again where needed; an earlier score, a remembered roster or the row of a removed hand-in may be lost"; count = counted(count, "damaged file", "damaged files"),
        ko: "{folder}의 파일 {count}개가 손상되어 이름 끝을 .damaged로 바꿨습니다. 필요한 제출물은 다시 채점하지만, 이전 점수나 기억해 둔 명단, 폴더에서 사라진 제출물의 결과는 잃었을 수 있습니다",
    }
    marks_were_kept(kept: &str, written: &str) {
        en: "{kept} has been edited, or is not ours, so it is left as it is. The latest marks are in {written}",
        ko: "{kept}은(는) 직접 고치거나 만든 파일이라 그대로 두었습니다. 최신 성적은 {written}에 있습니다",
    }
    close_the_marks { en: "if Excel has it open, close it and run again. The results are saved", ko: "엑셀에서 열려 있다면 닫고 다시 실행하세요. 채점 결과는 저장되어 있습니다" }
    grading_interrupted(done: usize, students: usize) {
        en: "interrupted after {done} of {students} students. Run the same command to go on from there",
        ko: "{students}명 중 {done}명까지 채점하고 중단했습니다. 같은 명령을 다시 실행하면 이어서 채점합니다",
    }
    graded(judged: usize, reused: usize, index: &str) {
        en: "{judged} graded, {reused} unchanged. Open {index}",
        ko: "{judged}명은 새로 채점했고 {reused}명은 이전 결과 그대로입니다. {index} 파일을 열어 보세요",
    }

    class_title { en: "Castle Defense: the class", ko: "캐슬 디펜스 채점 결과" }
    students_accepted(accepted: usize, students: usize) {
        en: "{accepted} of {students} passed all of our boards"; students = counted(students, "student", "students"),
        ko: "{students}명 중 {accepted}명이 자체 테스트를 모두 통과했습니다",
    }
    students_heading { en: "Students", ko: "학생별 결과" }
    mistakes_heading { en: "Who made which mistake", ko: "실수별 학생" }
    open_lesson { en: "Open the lesson", ko: "수업 자료 열기" }
    student_column { en: "Student", ko: "학생" }
    score_column { en: "Passed", ko: "통과" }
    mistake_column { en: "Mistake", ko: "실수" }
    line_column { en: "Line", ko: "위치" }
    filter_label { en: "Show only", ko: "골라 보기" }
    everyone_group { en: "everyone", ko: "전체" }
    accepted_group { en: "accepted", ko: "정답" }
    rejected_group { en: "not accepted", ko: "오답" }
    not_judged_group { en: "not judged", ko: "확인 필요" }
    missing_group { en: "not handed in", ko: "미제출" }
    improved_group { en: "improved", ko: "향상" }
    search_label { en: "Search the table", ko: "이름, 학번, 실수 검색" }
    any_mistake { en: "Filter by mistake", ko: "실수별로 보기" }
    nobody_matches { en: "No student matches.", ko: "조건에 맞는 학생이 없습니다." }
    student_count(count: usize) { en: "{count}"; count = counted(count, "student", "students"), ko: "{count}명" }

    no_program { en: "nothing to judge", ko: "코드 없음" }
    not_handed_in { en: "not handed in", ko: "미제출" }
    unnamed_fault { en: "A fault that we cannot name", ko: "분류되지 않은 오류" }
    compile_error_category { en: "It does not compile", ko: "컴파일되지 않음" }
    empty_hand_in { en: "the hand-in is empty", ko: "제출물이 비어 있음" }
    kept_from_earlier { en: "kept from an earlier run; no longer in the folder", ko: "지금은 폴더에 없는 이전 제출물의 결과" }
    improved_from(before: &str) { en: "improved from {before}", ko: "향상 (이전: {before})" }
    fell_from(before: &str) { en: "down from {before}", ko: "하락 (이전: {before})" }
    resubmitted_after(before: &str) { en: "resubmitted; it was {before}", ko: "다시 제출 (이전: {before})" }
    best_of_several(count: usize, file: &str) {
        en: "the best of {count} solutions is {file}",
        ko: "풀이 {count}개 중 결과가 가장 좋은 것으로 채점: {file}",
    }
    may_be_another_problem(file: &str) { en: "{file} may be for another problem", ko: "다른 문제의 풀이일 수 있음: {file}" }

    feedback_title { en: "Feedback on Castle Defense", ko: "캐슬 디펜스 피드백" }
    boards_passed { en: "Boards passed", ko: "통과한 테스트" }
    judged_files { en: "Judged", ko: "채점한 파일" }
    nothing_was_received { en: "No hand-in was found under this name.", ko: "이 이름으로 된 제출물을 찾지 못했습니다." }
    no_program_was_found { en: "No program was found in the hand-in.", ko: "제출물에서 채점할 코드를 찾지 못했습니다." }
    skipped_heading { en: "Files that were not judged", ko: "채점하지 않은 파일" }
    files_skipped(count: usize) { en: "{count} not judged"; count = counted(count, "file", "files"), ko: "채점하지 않은 파일 {count}개" }
    more_skipped(count: usize) { en: "and {count} more", ko: "외 {count}개" }

    lesson_title { en: "Our commonest mistakes", ko: "우리 반이 많이 한 실수" }
    lesson_lede(judged: usize) {
        en: "Castle Defense, from {judged}"; judged = counted(judged, "program", "programs"),
        ko: "캐슬 디펜스 · 풀이 {judged}개에서 찾았습니다",
    }
    lone_lesson_lede { en: "A common mistake in Castle Defense", ko: "캐슬 디펜스에서 자주 하는 실수" }
    lesson_keys {
        en: "Page Down and Page Up change the mistake; ← and → change the turn.",
        ko: "Page Down과 Page Up으로 화면을, ←와 →로 턴을 넘깁니다.",
    }
    no_mistakes_to_teach { en: "Nobody made a mistake that we can name.", ko: "알려진 실수를 한 학생이 없습니다." }
    students_of(count: usize, judged: usize) { en: "{count} of {judged}", ko: "{judged}명 중 {count}명" }

    copy_label { en: "Copy", ko: "복사" }
    copied_label { en: "Copied", ko: "복사됨" }
}

catalogue_of! {
    mismatch(Mismatch) -> &'static str {
        Nobody { en: "not on the roster", ko: "명단에 없는 이름" }
        Several { en: "fits several on the roster; put the right id in its name", ko: "명단의 여러 학생과 겹침 (파일 이름에 맞는 학번을 넣어 주세요)" }
    }
}

catalogue_of! {
    roster_error(RosterError) -> &'static str {
        NotText { en: "it is not text. In Excel, save it as CSV", ko: "텍스트 파일이 아닙니다. 엑셀에서 CSV로 저장해 주세요" }
        Empty { en: "it names no students", ko: "학생이 한 명도 없습니다" }
        RoundedId {
            en: "its ids were saved rounded, as in 2.02E+11. In Excel, give their column the Number format, and save it again",
            ko: "학번이 2.02E+11처럼 반올림되어 저장되었습니다. 엑셀에서 학번 열의 서식을 \"숫자\"로 바꿔 다시 저장해 주세요",
        }
        UnclearColumns {
            en: "it is not clear which column holds the names. Head that column \"name\", and the ids \"id\"",
            ko: "어느 열이 이름인지 알 수 없습니다. 맨 윗줄에 \"이름\"과 \"학번\" 제목을 넣어 주세요",
        }
    }
}

catalogue_of! {
    confinement_notice(Confinement) -> Option<&'static str> {
        None {
            en: Some("this system offers no confinement: students' programs run with all your rights. Use an account or a virtual machine that has nothing to lose"),
            ko: Some("이 시스템에서는 프로그램을 격리할 수 없어 학생의 코드가 내 권한 그대로 실행됩니다. 중요한 자료가 없는 계정이나 가상 머신에서 채점하세요"),
        }
        Files {
            en: Some("students' programs are kept from your files, but this system cannot keep them off the network"),
            ko: Some("학생의 코드가 파일에 접근하는 것은 막지만, 이 시스템에서는 네트워크 사용까지 막을 수는 없습니다"),
        }
        FilesAndTcp { en: None, ko: None }
    }
}

catalogue_of! {
    reason(Reason) -> String {
        NotSource { en: "not a source file in a language that we know".into(), ko: "채점할 수 있는 소스 파일이 아님".into() }
        ToolFiles { en: "an IDE's or a tool's own files".into(), ko: "IDE나 도구가 만든 파일".into() }
        PointsOutside { en: "a link or a path that may lead outside the hand-in".into(), ko: "제출물 바깥을 가리킬 수 있는 링크나 경로".into() }
        Unreadable { en: "it cannot be read".into(), ko: "읽을 수 없음".into() }
        BrokenZip { en: "the zip is damaged".into(), ko: "압축 파일이 손상됨".into() }
        Encrypted { en: "it needs a password".into(), ko: "암호가 걸려 있음".into() }
        UnsupportedArchive {
            en: "an archive that we cannot open; unpack it first".into(),
            ko: "열 수 없는 압축 형식 (먼저 압축을 풀어 주세요)".into(),
        }
        TooLarge {
            en: format!("too large: the limits are {} MB for a source, {} MB for all sources, and {} MB for a zip's contents", limits::SOURCE_BYTES >> 20, limits::READ_BYTES >> 20, limits::ZIP_BYTES >> 20),
            ko: format!("너무 큼 (소스 하나 {} MB, 소스 전체 {} MB, 압축을 푼 크기 {} MB까지)", limits::SOURCE_BYTES >> 20, limits::READ_BYTES >> 20, limits::ZIP_BYTES >> 20),
        }
        TooManyFiles { en: format!("it holds more than {} files", limits::FILES), ko: format!("파일이 {}개를 넘음", limits::FILES) }
        NoEntryPoint { en: "not a program, and not used by the one judged".into(), ko: "실행할 수 있는 코드가 아니고, 풀이에서 쓰지도 않음".into() }
        DoesNotBuild { en: "it does not compile, and another file is likelier".into(), ko: "컴파일되지 않아 다른 파일로 채점함".into() }
        CannotRun { en: "this computer could not run it".into(), ko: "이 컴퓨터에서 실행하지 못함".into() }
        OtherProblem { en: "it does not answer like a solution to this problem".into(), ko: "이 문제의 풀이처럼 동작하지 않음".into() }
        NotTheBest { en: "another solution did at least as well".into(), ko: "결과가 같거나 더 좋은 풀이가 있음".into() }
        TooManyPrograms { en: "there are too many programs to try them all".into(), ko: "프로그램이 너무 많아 채점하지 못함".into() }
    }
}

impl Locale {
    /// In English they are the keys of the JSON, where it has them.
    pub fn marks_headings(self) -> [&'static str; 11] {
        match self {
            Self::En => [
                "student", "id", "name", "verdict", "score", "out_of", "mistake", "line", "program",
                "change", "remarks",
            ],
            Self::Ko => [
                "학생",
                "학번",
                "이름",
                "결과",
                "통과",
                "전체",
                "실수",
                "위치",
                "채점한 파일",
                "변화",
                "비고",
            ],
        }
    }
}
