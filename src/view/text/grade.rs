//! What `castle grade` says.

catalogue! {
    help_grade { en: "Grade a class: marks, a page for each student, and a lesson", ko: "반 전체를 채점해 성적표, 학생별 피드백, 수업 자료를 만듭니다" }
}

catalogue! {
    copy_label { en: "Copy", ko: "복사" }
    copied_label { en: "Copied", ko: "복사됨" }
}
