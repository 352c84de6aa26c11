//! What `castle grade` says, and the pages that it writes.

use super::{Locale, counted};
use crate::execute::Confinement;
use crate::grade::{Mismatch, Reason, RosterError, limits};
use crate::view::safe;

catalogue! {
    help_grade { en: "Grade a class: marks, a page for each student, and a lesson", ko: "반 전체를 채점해 성적표, 학생별 피드백, 수업 자료를 만듭니다" }
    help_class_folder {
        en: "The hand-ins: files, projects or zips under their students' names, or a download from Canvas or Moodle",
        ko: "제출물 폴더. 학생 이름으로 된 파일, 프로젝트 폴더, zip 또는 Canvas나 Moodle에서 내려받은 제출물",
    }
    help_grade_out {
        en: "The folder for the results. Give it again to judge only what has changed",
        ko: "결과를 저장할 폴더. 같은 폴더를 다시 지정하면 바뀐 제출물만 채점합니다",
    }
    help_roster { en: "Who is in the class: a list, or a CSV from Excel or a gradebook", ko: "학생 명단: 이름 목록, 또는 엑셀이나 LMS 성적부에서 저장한 CSV" }
    help_grade_reveal {
        en: "What students are told: the failing board; also their own game and the line; also the edit",
        ko: "학생에게 알려 줄 범위: 반례(board), 내 진행과 의심 가는 줄까지(line), 고치는 방법까지(fix)",
    }
    help_grade_fix_seconds {
        en: "The work spent searching for each student's fix, in seconds on two idle cores; 0 for no search",
        ko: "학생 한 명의 수정안을 찾는 데 쓸 탐색량(한가한 2코어 기준 초). 0이면 찾지 않습니다",
    }
    help_match {
        en: "Say whose a hand-in is, by an id or a name on the roster. It is remembered; ENTRY= forgets it",
        ko: "제출물이 누구의 것인지 명단의 학번이나 이름으로 알려 줍니다. 다음에도 기억하며, ENTRY=로 취소합니다",
    }
    help_private_cases {
        en: "Your own tests, which count in the mark. Students are shown only those named sample*",
        ko: "점수에 반영할 비공개 테스트. 이름이 sample로 시작하는 것만 학생에게 보여 줍니다",
    }
    help_rejudge { en: "Judge everyone again, even those whose hand-in is unchanged", ko: "바뀌지 않은 제출물도 모두 다시 채점합니다" }
    help_prune { en: "Drop the rows of hand-ins that are no longer in DIR", ko: "DIR에서 사라진 제출물의 결과를 지웁니다" }
    help_lesson_html { en: "Write the lesson as a page, with both games", ko: "두 진행을 나란히 보여 주는 수업용 HTML 파일을 만듭니다" }

    no_boards_to_grade_on { en: "--runs 0 leaves no board or test to grade on", ko: "--runs 0이면 채점할 입력이 없습니다" }
    match_needs_both { en: "write the hand-in, then = and the student, as in kim.py=20240001", ko: "kim.py=20240001처럼 제출물, =, 학생 순서로 적어 주세요" }
    no_such_hand_in(name: &str) { en: "--match: there is no hand-in called {name}", ko: "--match: {name}(이)라는 제출물이 없습니다" }
    match_fits_nobody(name: &str) { en: "--match: {name} is not on the roster", ko: "--match: 명단에 {name}이(가) 없습니다" }
    match_fits_several(name: &str) {
        en: "--match: {name} fits several on the roster. Give an id; if the roster has none, add them",
        ko: "--match: 명단에 {name}에 해당하는 학생이 여럿입니다. 학번을 적어 주세요. 명단에 학번이 없다면 먼저 넣어 주세요",
    }
    id_placeholder { en: "ID", ko: "학번" }
    say_whose_it_is(example: &str) {
        en: "To say whose a hand-in is, add --match {example} once. It is remembered",
        ko: "--match {example}처럼 누구의 제출물인지 한 번만 알려 주면 다음에도 기억합니다",
    }
    no_usable_cases(path: &str) {
        en: "no test in {path} can be used: each is illegal, or its answer is in doubt",
        ko: "{path}에 쓸 수 있는 테스트가 없습니다. 모두 입력 조건에 맞지 않거나 정답이 불확실합니다",
    }
    graded_another_problem(out: &str, problem: &str) {
        en: "the results in {out} are for {problem}. Give that --problem or another --out; --rejudge replaces them",
        ko: "{out}에는 {problem} 문제의 채점 결과가 있습니다. --problem으로 그 문제를 지정하거나 다른 --out을 쓰세요. 결과를 바꾸려면 --rejudge를 붙이세요",
    }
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

    puzzle_title { en: "Castle Defense", ko: "캐슬 디펜스" }
    class_title(problem: &str) { en: "{problem}: the class", ko: "{problem} 채점 결과" }
    students_accepted(accepted: usize, students: usize) {
        en: "{accepted} of {students} passed every test"; students = counted(students, "student", "students"),
        ko: "{students}명 중 {accepted}명이 테스트를 모두 통과했습니다",
    }
    students_heading { en: "Students", ko: "학생별 결과" }
    mistakes_heading { en: "Who made which mistake", ko: "실수별 학생" }
    open_lesson { en: "Open the lesson", ko: "수업 자료 열기" }
    student_column { en: "Student", ko: "학생" }
    mark_column { en: "Mark", ko: "점수" }
    score_column { en: "Fixed tests", ko: "고정 테스트" }
    mistake_column { en: "Mistake", ko: "실수" }
    line_column { en: "Line", ko: "위치" }
    filter_label { en: "Show only", ko: "골라 보기" }
    everyone_group { en: "everyone", ko: "전체" }
    accepted_group { en: "accepted", ko: "정답" }
    rejected_group { en: "not accepted", ko: "오답" }
    not_judged_group { en: "not judged", ko: "확인 필요" }
    missing_group { en: "not handed in", ko: "미제출" }
    improved_group { en: "improved", ko: "향상" }
    one_edit_group { en: "one edit from right", ko: "한 곳만 고치면 정답" }
    late_group { en: "late", ko: "지각" }
    only_some_are_shown { en: "Only {count} of {all} are shown: {by}", ko: "전체 {all}명 중 {count}명만 표시: {by}" }
    search_label { en: "Search the table", ko: "이름, 학번, 실수 검색" }
    any_mistake { en: "Filter by mistake", ko: "실수별로 보기" }
    nobody_matches { en: "No student matches.", ko: "조건에 맞는 학생이 없습니다." }
    student_count(count: usize) { en: "{count}"; count = counted(count, "student", "students"), ko: "{count}명" }

    no_program { en: "nothing to judge", ko: "코드 없음" }
    not_handed_in { en: "not handed in", ko: "미제출" }
    unnamed_fault { en: "A wrong answer with no named cause", ko: "원인을 특정하지 못한 오답" }
    time_limit_category { en: "It is too slow, or never ends", ko: "너무 느리거나 끝나지 않음" }
    memory_limit_category { en: "It takes too much memory", ko: "메모리를 너무 많이 씀" }
    output_limit_category { en: "It prints far too much", ko: "출력이 너무 많음" }
    runtime_error_category { en: "It crashes", ko: "실행 중에 오류로 멈춤" }
    compile_error_category { en: "It does not compile", ko: "컴파일되지 않음" }
    empty_hand_in { en: "the hand-in is empty", ko: "제출물이 비어 있음" }
    kept_from_earlier { en: "kept from an earlier run; no longer in the folder", ko: "지금은 폴더에 없는 이전 제출물의 결과" }
    handed_in_late { en: "handed in late", ko: "지각 제출" }
    joined_from(names: &str) { en: "taken as one person: {names}", ko: "한 사람의 제출물로 봄: {names}" }
    edits_away(edits: usize) { en: "{edits} from right"; edits = counted(edits, "edit", "edits"), ko: "{edits}곳만 고치면 정답" }
    tests_were_skipped(count: usize) {
        en: "{count} skipped after other timeouts, which does not change the mark"; count = counted(count, "slow test was", "slow tests were"),
        ko: "시간 초과가 이어져 오래 걸리는 테스트 {count}개는 건너뜀 (점수에는 영향 없음)",
    }
    marks(mark: u8) { en: "{mark}/100", ko: "{mark}점" }
    improved_from(before: &str) { en: "improved from {before}", ko: "향상 (이전: {before})" }
    fell_from(before: &str) { en: "down from {before}", ko: "하락 (이전: {before})" }
    resubmitted_after(before: &str) { en: "resubmitted; it was {before}", ko: "다시 제출 (이전: {before})" }
    best_of_several(count: usize, file: &str) {
        en: "the best of {count} solutions is {file}",
        ko: "풀이 {count}개 중 결과가 가장 좋은 것으로 채점: {file}",
    }
    may_be_another_problem(file: &str) { en: "{file} may be for another problem", ko: "다른 문제의 풀이일 수 있음: {file}" }

    feedback_title(problem: &str) { en: "Feedback on {problem}", ko: "{problem} 피드백" }
    how_the_mark_is_made {
        en: "Each group is worth the same, and counts when all its tests pass.",
        ko: "그룹마다 배점이 같고, 그룹의 테스트를 모두 통과해야 그 점수를 받습니다.",
    }
    private_tests_bound_the_mark {
        en: "Above 10, the mark is at most the percentage of private tests passed.",
        ko: "10점을 넘는 점수는 비공개 테스트 통과율까지만 받을 수 있습니다.",
    }
    fails_in_private {
        en: "It passes every test that we can show you, but fails one of your teacher's private tests. Look again at the problem's limits and special cases.",
        ko: "공개된 테스트는 모두 통과했지만 비공개 테스트에서 틀렸습니다. 문제의 제한과 예외적인 경우를 다시 살펴보세요.",
    }
    fails_in_private_in_short { en: "fails only private tests", ko: "비공개 테스트에서만 틀림" }
    judged_files { en: "Judged", ko: "채점한 파일" }
    nothing_was_received { en: "No hand-in was found under this name.", ko: "이 이름으로 된 제출물을 찾지 못했습니다." }
    no_program_was_found { en: "No program was found in the hand-in.", ko: "제출물에서 채점할 코드를 찾지 못했습니다." }
    skipped_heading { en: "Files that were not judged", ko: "채점하지 않은 파일" }
    files_skipped(count: usize) { en: "{count} not judged"; count = counted(count, "file", "files"), ko: "채점하지 않은 파일 {count}개" }
    more_skipped(count: usize) { en: "and {count} more", ko: "외 {count}개" }

    similar_title { en: "Programs that are much alike", ko: "서로 많이 닮은 코드" }
    for_the_teacher { en: "for the teacher only", ko: "교사용" }
    open_side_by_side { en: "See them side by side", ko: "나란히 보기" }
    alike(percent: u8) { en: "{percent}% alike", ko: "유사도 {percent}%" }
    none_are_similar { en: "No two programs are much alike.", ko: "서로 많이 닮은 코드가 없습니다." }
    likeness_is_no_proof {
        en: "Likeness does not say how it came about. Students may have worked together, or followed the same book or example.",
        ko: "코드가 닮은 이유까지는 알 수 없습니다. 함께 공부했거나 같은 교재나 예제를 참고했을 수도 있습니다.",
    }
    how_likeness_is_found {
        en: "Shaded lines have their like in the other program, whatever the names, comments and layout. What most of the class shares is left out.",
        ko: "색칠한 줄은 이름, 주석, 줄 모양을 빼고 보면 상대 코드에도 있는 부분입니다. 반 학생 대부분이 함께 쓴 부분은 제외했습니다.",
    }
    pairs_shown(shown: usize, all: usize) {
        en: "These are the {shown} most alike of {all} pairs. --json lists them all.",
        ko: "{all}쌍 중 가장 닮은 {shown}쌍입니다. 전체 목록은 --json에 있습니다.",
    }
    pairs_are_alike(count: usize, page: &str) {
        en: "{count} much alike. See {page}"; count = counted(count, "pair of programs is", "pairs of programs are"),
        ko: "서로 많이 닮은 코드가 {count}쌍 있습니다. {page} 파일을 열어 보세요",
    }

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
        Several { en: "fits several on the roster", ko: "명단의 여러 학생과 겹침" }
        Contested { en: "shares its name with someone else's hand-in", ko: "다른 사람의 제출물과 이름이 같음" }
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
        Superseded { en: "a later version took its place".into(), ko: "나중에 낸 파일로 채점함".into() }
        TooManyPrograms { en: "there are too many programs to try them all".into(), ko: "프로그램이 너무 많아 채점하지 못함".into() }
    }
}

impl Locale {
    /// A teacher's own folder of tests is shown by its name.
    pub fn group_title(self, id: &str) -> String {
        let (en, ko) = match id {
            "range" => ("Range", "사정거리"),
            "nearest-and-ties" => ("Nearest enemy and ties", "가장 가까운 적과 우선순위"),
            "shared-targets" => ("Shared targets", "같은 적 동시 공격"),
            "movement" => ("Movement", "적의 이동"),
            "restoring" => ("Restoring the board", "배치마다 격자 복원"),
            "size" => ("Size and placements", "격자 크기와 배치"),
            "whole-game" => ("All rules together", "모든 규칙 종합"),
            "samples" => ("Samples", "예제"),
            "small" => ("Small inputs", "작은 입력"),
            "large" => ("Large inputs", "큰 입력"),
            "private" => ("Private tests", "비공개 테스트"),
            _ => match id.strip_prefix("private/") {
                Some(folder) => return format!("{}: {}", self.group_title("private"), safe::line(folder)),
                None => return safe::line(id),
            },
        };
        (if self == Self::En { en } else { ko }).to_owned()
    }

    /// In English they are the keys of the JSON, where it has them.
    pub fn marks_headings(self) -> [&'static str; 15] {
        match self {
            Self::En => [
                "student",
                "id",
                "name",
                "verdict",
                "score",
                "out_of",
                "mistake",
                "line",
                "program",
                "change",
                "remarks",
                "mark",
                "failed_groups",
                "edits_from_right",
                "late",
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
                "점수",
                "틀린 그룹",
                "고칠 곳 수",
                "지각",
            ],
        }
    }
}
