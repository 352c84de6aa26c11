//! What `castle app` says.

catalogue! {
    help_app { en: "Open the app in your browser", ko: "브라우저에서 앱을 엽니다" }
}
