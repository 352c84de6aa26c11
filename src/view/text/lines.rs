//! What the report says about lines of the source.

use crate::source::Lint;

catalogue_of! {
    lint(Lint) -> &'static str {
        JavaClassName {
            en: "Change this before you submit: an online judge wants the class to be called Main.",
            ko: "제출 전에 고치세요: 온라인 저지에서는 클래스 이름이 Main이어야 합니다.",
        }
        JavaPackageLine {
            en: "Change this before you submit: an online judge refuses the package line, so remove it.",
            ko: "제출 전에 고치세요: 온라인 저지는 package 줄을 받지 않으니 지워야 합니다.",
        }
        MissingReturn {
            en: "A function can end without returning a value. That often works in an IDE, and fails once optimised, as on a judge. Add the return, or make the function void.",
            ko: "값을 return 하지 않고 끝나는 함수가 있습니다. IDE에서는 돌아가도 채점 서버처럼 최적화를 켜면 죽곤 합니다. return을 넣거나 함수를 void로 바꾸세요.",
        }
    }
}
