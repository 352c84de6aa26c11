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
        NewerJava {
            en: "This builds with your JDK, but not as Java 11. The original judge offered only Java 8, 11 and 15, so check the version before you submit.",
            ko: "설치된 JDK에서는 컴파일되지만 Java 11에서는 되지 않습니다. 원래 채점 사이트는 Java 8, 11, 15만 지원했으니 제출 전에 버전을 확인하세요.",
        }
        MissingHeader {
            en: "A standard header is missing. Some compilers bring it in by chance, but a judge's may not. Include it at the top.",
            ko: "표준 헤더가 빠졌습니다. 없어도 우연히 컴파일되는 환경이 있지만 채점 서버에서는 안 될 수 있으니 맨 위에 추가하세요.",
        }
        MissingComparison {
            en: "A priority_queue, set, map or sort has to compare your type, and cannot. Give it bool operator<(const T& other) const, with both consts, or pass a comparator.",
            ko: "priority_queue, set, map, sort에 쓴 타입을 비교할 방법이 없습니다. bool operator<(const T& other) const를 const 두 개까지 그대로 정의하거나 비교 함수를 넘기세요.",
        }
        CppSavedAsC {
            en: "This is C++, but it was taken for C. Save it with the extension .cpp, and submit it as C++.",
            ko: "C++ 코드인데 C로 컴파일되었습니다. 확장자를 .cpp로 바꿔 저장하고 C++로 제출하세요.",
        }
        NameClash {
            en: "The standard library already uses this name. Give yours another.",
            ko: "표준 라이브러리에 이미 있는 이름입니다. 다른 이름으로 바꾸세요.",
        }
        VoidMain {
            en: "Visual Studio allows void main, but an online judge does not. Write int main.",
            ko: "void main은 Visual Studio에서는 되지만 온라인 저지에서는 안 됩니다. int main으로 바꾸세요.",
        }
        WindowsOnly {
            en: "This exists only on Windows, and online judges run Linux. Remove it, or use the standard function, such as scanf for scanf_s.",
            ko: "Windows에만 있는 기능이라 Linux인 채점 서버에서는 쓸 수 없습니다. 지우거나, scanf_s 대신 scanf처럼 표준 함수를 쓰세요.",
        }
        SystemPause {
            en: "Remove the pause before you submit: nobody presses a key on a judge, and its message can spoil your output.",
            ko: "제출 전에 pause를 지우세요. 채점 서버에는 키를 누를 사람이 없고, 안내 문구가 출력에 섞일 수 있습니다.",
        }
        UnavailableImport {
            en: "This is not in the standard library, so an online judge is unlikely to have it. Remove the import, and do without it.",
            ko: "표준 라이브러리가 아니어서 온라인 저지에는 대개 없습니다. import를 지우고 표준 라이브러리만 쓰세요.",
        }
        SeveralFiles {
            en: "This program uses other files of yours. An online judge takes one file, so put them together before you submit.",
            ko: "이 프로그램은 다른 파일도 함께 씁니다. 온라인 저지에는 파일 하나만 낼 수 있으니 제출 전에 합치세요.",
        }
        AbsolutePath {
            en: "This opens a file by its full path, which exists only on your computer. Read standard input instead.",
            ko: "내 컴퓨터에만 있는 절대 경로로 파일을 엽니다. 표준 입력을 읽도록 바꾸세요.",
        }
        PastedBoard {
            en: "The board is written into the source, so every test gets the same answer. Read it from standard input.",
            ko: "입력이 코드에 직접 적혀 있어서 어떤 테스트에도 같은 답이 나옵니다. 표준 입력에서 읽도록 바꾸세요.",
        }
        OverwrittenBoard {
            en: "The program reads its input, and then replaces it with a board written into the source. Remove that board.",
            ko: "입력을 읽은 뒤에 코드에 적어 둔 격자판으로 덮어씁니다. 적어 둔 격자판을 지우세요.",
        }
    }
}
