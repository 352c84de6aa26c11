//! What `castle trace` says.

catalogue! {
    help_trace { en: "Show a program's own game beside the true one", ko: "내 프로그램의 진행을 올바른 진행과 나란히 보여 줍니다" }
}
