//! What `castle solve` says.

catalogue! {
    help_solve { en: "Print the most kills that any placement achieves (the default command)", ko: "제거할 수 있는 적의 최대 수를 출력합니다 (기본 명령)" }
}
