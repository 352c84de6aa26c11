//! What `castle export` says.

catalogue! {
    help_export {
        en: "Write a problem's tests, for learners or for other judging tools",
        ko: "문제의 테스트 데이터를 학생 배포용이나 다른 채점 도구의 형식으로 내보냅니다",
    }
    help_export_format {
        en: "Tests for online-judge-tools, a problem package for Kattis, a zip for DOMjudge, or any problem's tests for castle itself",
        ko: "online-judge-tools용 테스트, Kattis용 문제 패키지, DOMjudge용 zip, castle용 테스트(모든 문제) 중 하나",
    }
    help_export_path {
        en: "A new or empty folder; for domjudge or tests, a file such as castle.zip",
        ko: "새 폴더나 빈 폴더. domjudge는 castle.zip 같은 파일 이름(tests도 가능)",
    }
    help_export_runs { en: "How many generated inputs to include", ko: "생성기로 만들어 넣을 입력의 개수" }
    help_export_seed { en: "Which generated inputs", ko: "입력을 만들 때 쓸 시드" }
    only_tests_of_other_problems {
        en: "only \"castle export tests\" takes another problem than Castle Defense",
        ko: "캐슬 디펜스가 아닌 문제는 \"castle export tests\"로만 내보낼 수 있습니다",
    }
    sample_input { en: "Sample input", ko: "예제 입력" }
    sample_output { en: "Sample output", ko: "예제 출력" }
    zip_name_rule {
        en: "DOMjudge makes the problem's id from the file's name, so give it one in a-z and 0-9 before you upload it",
        ko: "DOMjudge는 파일 이름으로 문제 ID를 만듭니다. 올리기 전에 이름을 영문이나 숫자로 바꾸세요",
    }
    exported(tests: usize, name: &str) { en: "wrote {count} to {name}"; count = super::counted(tests, "test", "tests"), ko: "테스트 {tests}개를 {name}에 저장했습니다" }
    export_interrupted { en: "interrupted; nothing was written", ko: "중단되어 아무것도 저장하지 않았습니다" }
    not_empty(name: &str) { en: "{name} is not empty, so nothing was written", ko: "{name} 폴더가 비어 있지 않아 아무것도 저장하지 않았습니다" }
    not_a_folder(name: &str) { en: "{name} is not a folder", ko: "{name}: 폴더가 아닙니다" }
    name_a_new_folder { en: "name a new or empty folder", ko: "새 폴더나 빈 폴더를 지정하세요" }
    bad_package_name(name: &str) {
        en: "a Kattis package's folder cannot be called \"{name}\"",
        ko: "Kattis 패키지의 폴더 이름으로 쓸 수 없습니다: \"{name}\"",
    }
    package_name_rule {
        en: "use only a-z and 0-9, as in \"castledefense\"",
        ko: "\"castledefense\"처럼 영어 소문자와 숫자만 쓰세요",
    }
}
