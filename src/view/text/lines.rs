//! What the report says about lines of the source.

use crate::locate::CrashKind;
use crate::remedy::Adjustment;
use crate::source::{Evidence, Lint};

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
            en: "This works with your JDK, but not with Java 11. The original judge offered only Java 8, 11 and 15, so check the version before you submit.",
            ko: "설치된 JDK에서는 되지만 Java 11에서는 되지 않습니다. 원래 채점 사이트는 Java 8, 11, 15만 지원했으니 제출 전에 버전을 확인하세요.",
        }
        JavaMain {
            en: "Before Java 25, a program can start only at public static void main(String[] args). Write it so before you submit.",
            ko: "Java 25보다 낮은 버전에서는 public static void main(String[] args)만 실행할 수 있습니다. 제출 전에 이렇게 고치세요.",
        }
        InvisibleCharacters {
            en: "This line has a character that cannot be seen, shown here as ␣. Code copied from a web page often does. Replace every one with a plain space, or delete it.",
            ko: "이 줄에 눈에 보이지 않는 문자가 있습니다(␣로 표시). 웹 페이지에서 복사한 코드에 흔히 섞여 들어옵니다. 모두 보통 공백으로 바꾸거나 지우세요.",
        }
        AllComments {
            en: "All the code in this file is commented out, so nothing runs. Uncomment it, or check that this is the file that you meant.",
            ko: "코드가 전부 주석 처리되어 있어서 실행할 것이 없습니다. 주석을 풀거나 다른 파일을 고른 것은 아닌지 확인하세요.",
        }
        Notebook {
            en: "This is a Jupyter notebook, which a judge cannot run. Export it as a Python script (.py), and submit that.",
            ko: "Jupyter 노트북 파일이라 채점 서버에서 실행할 수 없습니다. Python 스크립트(.py)로 내보내서 제출하세요.",
        }
        SavedAsText {
            en: "The file's name ends in .txt, which Notepad adds and Windows hides. It was judged by the extension before that; rename it without the .txt.",
            ko: "파일 이름이 .txt로 끝납니다. 메모장이 붙인 확장자인데 Windows에서는 보이지 않을 수 있습니다. 그 앞의 확장자대로 채점했으니 이름에서 .txt를 지우세요.",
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
            en: "The input is written into the source, so every test gets the same answer. Read it from standard input.",
            ko: "입력이 코드에 직접 적혀 있어서 어떤 테스트에도 같은 답이 나옵니다. 표준 입력에서 읽도록 바꾸세요.",
        }
        OverwrittenBoard {
            en: "The program reads its input, and then replaces it with values written into the source. Remove those.",
            ko: "입력을 읽은 뒤에 코드에 적어 둔 값으로 덮어씁니다. 적어 둔 값을 지우세요.",
        }
    }
}

catalogue_of! {
    lint_in_short(Lint) -> &'static str {
        JavaClassName { en: "class is not Main", ko: "클래스 이름이 Main이 아님" }
        JavaPackageLine { en: "package line", ko: "package 줄" }
        NewerJava { en: "needs a newer Java", ko: "최신 Java 필요" }
        JavaMain { en: "main is not as Java 11 needs", ko: "main 선언이 잘못됨" }
        InvisibleCharacters { en: "invisible characters", ko: "보이지 않는 문자" }
        AllComments { en: "all comments", ko: "전부 주석" }
        Notebook { en: "notebook", ko: "노트북 파일" }
        SavedAsText { en: "saved as .txt", ko: ".txt로 저장" }
        MissingReturn { en: "missing return", ko: "return 누락" }
        MissingHeader { en: "missing header", ko: "헤더 누락" }
        MissingComparison { en: "missing operator<", ko: "비교 연산자 누락" }
        CppSavedAsC { en: "C++ saved as C", ko: "C++ 코드를 C로 저장" }
        NameClash { en: "name taken by the library", ko: "라이브러리와 이름 충돌" }
        VoidMain { en: "void main", ko: "void main 사용" }
        WindowsOnly { en: "Windows-only code", ko: "Windows 전용 코드" }
        SystemPause { en: "pause left in", ko: "pause가 남음" }
        UnavailableImport { en: "outside library", ko: "외부 라이브러리 사용" }
        SeveralFiles { en: "several files", ko: "파일이 여러 개" }
        AbsolutePath { en: "opens a full path", ko: "절대 경로 사용" }
        PastedBoard { en: "input in the source", ko: "입력을 코드에 적음" }
        OverwrittenBoard { en: "input overwritten", ko: "입력을 덮어씀" }
    }
}

catalogue_of! {
    evidence(Evidence) -> &'static str {
        Fix { en: "A small change here makes it pass inputs that it failed.", ko: "여기를 조금 고치면 틀리던 입력을 통과합니다." }
        Game { en: "This took part in the game that went wrong.", ko: "잘못된 진행에 관여한 부분입니다." }
        Compiler { en: "The compiler points here.", ko: "컴파일러가 지적한 곳입니다." }
        Sanitizer { en: "A run with extra checks stopped here.", ko: "검사를 켜고 실행하니 여기서 멈췄습니다." }
        Crash { en: "It crashed here.", ko: "여기서 에러가 났습니다." }
        HotLoop { en: "This runs very often.", ko: "아주 많이 실행되는 곳입니다." }
        Coverage { en: "This runs on inputs that fail.", ko: "틀리는 입력에서 실행되는 곳입니다." }
        Io { en: "This bears on its input or output.", ko: "입출력과 관련된 곳입니다." }
    }
}

catalogue_of! {
    crash_kind(CrashKind) -> &'static str {
        OutOfBounds { en: "An index was out of range.", ko: "인덱스가 범위를 벗어났습니다." }
        NoValue { en: "It used a value that was null or None.", ko: "null이나 None인 값을 사용했습니다." }
        EmptyCollection { en: "It asked for an element where none was left.", ko: "남은 원소가 없는데 꺼내려고 했습니다." }
        ChangedWhileLooping {
            en: "A collection was changed during a loop over it.",
            ko: "컬렉션을 순회하는 도중에 그 내용을 바꿨습니다.",
        }
        FreedMemory { en: "It used memory that was no longer its own.", ko: "이미 해제된 메모리를 사용했습니다." }
        DeepRecursion {
            en: "The stack ran out: check that every recursion ends.",
            ko: "스택이 넘쳤습니다. 재귀의 종료 조건을 확인하세요.",
        }
        Overflow { en: "A number did not fit its type.", ko: "값이 자료형의 범위를 넘었습니다." }
        DivisionByZero { en: "It divided by zero.", ko: "0으로 나눴습니다." }
        MissingReturn { en: "This function ended without returning a value.", ko: "이 함수가 값을 return 하지 않고 끝났습니다." }
        BadInput { en: "It did not find the number that it tried to read.", ko: "읽으려던 숫자가 입력에 없었습니다." }
        Other { en: "", ko: "" }
    }
}

catalogue_of! {
    adjustment(Adjustment) -> &'static str {
        RenamedClass { en: "The class is called Main.", ko: "클래스 이름을 Main으로 바꿨습니다." }
        RemovedPackage { en: "The package line is gone.", ko: "package 줄을 지웠습니다." }
        ReadsStandardInput { en: "It reads standard input.", ko: "표준 입력을 읽도록 바꿨습니다." }
        RemovedCaseCount { en: "It reads no count of cases.", ko: "테스트 케이스 수를 읽지 않도록 바꿨습니다." }
        PrintsOnlyAnswer { en: "It prints only the answer.", ko: "정답만 출력하도록 바꿨습니다." }
        ExitsWithZero { en: "It exits with code 0.", ko: "종료 코드를 0으로 바꿨습니다." }
        MadePortable {
            en: "What works only on your computer is gone.",
            ko: "내 컴퓨터에서만 되는 코드를 정리했습니다.",
        }
    }
}

catalogue! {
    where_to_look { en: "Where to look", ko: "살펴볼 곳" }
    likewise_here { en: "Likewise here.", ko: "여기도 마찬가지입니다." }
    first_error_here { en: "The compiler's first error is here.", ko: "첫 번째 컴파일 에러가 난 곳입니다." }
    crashed_here(fault: &str) { en: "It crashed here. {fault}", ko: "여기서 에러가 났습니다. {fault}" }
    undefined_here(fault: &str) {
        en: "A run with extra checks found undefined behaviour here, which can change the result. {fault}",
        ko: "검사를 켜고 실행하니 여기서 정의되지 않은 동작이 나왔습니다. 이 때문에 결과가 달라질 수 있습니다. {fault}",
    }
    returns_none {
        en: "The None may come from here: if this function's loop ends, no return follows.",
        ko: "None은 여기서 나왔을 수 있습니다. 이 함수는 반복문이 끝난 뒤에 return이 없습니다.",
    }
    read_before_set {
        en: "A variable declared here is read before it is set: the result changes with what it happens to hold. Give it a first value.",
        ko: "여기서 선언한 변수를 값을 넣기 전에 읽습니다. 들어 있던 쓰레기 값에 따라 결과가 달라지니 초기화하세요.",
    }
    endless_loop(count: &str, cells: usize) {
        en: "This loop seems never to end. It had run {count} times on a board of {cells} cells when we stopped it. Check what should end it.",
        ko: "무한 루프로 보입니다. {cells}칸짜리 격자판에서 {count}번을 돌고도 끝나지 않았습니다. 종료 조건을 확인하세요.",
    }
    requeues(count: &str, cells: usize) {
        en: "One search ran this loop at least {count} times on a board of {cells} cells, so it queues the same cells again and again.",
        ko: "격자판은 {cells}칸인데 탐색 한 번에 이 반복문을 {count}번 이상 돌았습니다. 같은 칸을 큐에 거듭 넣고 있습니다.",
    }
    enqueues {
        en: "It adds to the queue here. Mark each cell as visited when you add it, and skip the marked ones.",
        ko: "큐에 넣는 곳입니다. 넣을 때 방문 표시를 하고, 표시된 칸은 건너뛰세요.",
    }
    long_loop(count: &str, cells: usize) {
        en: "This loop ran at least {count} times in a row on a board of {cells} cells, far more than the board needs.",
        ko: "{cells}칸짜리 격자판에서 이 반복문을 연달아 {count}번 이상 돌았습니다. 필요한 횟수보다 훨씬 많습니다.",
    }
    long_recursion(count: &str, cells: usize) {
        en: "One call of this function led to at least {count} calls on a board of {cells} cells, far more than the board needs. Check whether it tries the same thing again.",
        ko: "{cells}칸짜리 격자판에서 이 함수를 한 번 부르자 재귀 호출이 {count}번 이상 이어졌습니다. 같은 경우를 거듭 탐색하는지 확인하세요.",
    }
    still_running(count: &str) {
        en: "This had run at least {count} times in a row, and had not ended when we stopped it. Check what should end it, and whether it repeats its work.",
        ko: "연달아 {count}번 이상 실행되고도 끝나지 않아서 중단했습니다. 종료 조건이 맞는지, 같은 계산을 되풀이하지는 않는지 확인하세요.",
    }
    busiest_loop(count: &str) {
        en: "This ran most often: at least {count} times on this input. The cause may be in what leads here.",
        ko: "가장 많이 실행된 곳입니다. 이 입력에서 {count}번 이상 돌았습니다. 원인은 바깥쪽 반복에 있을 수도 있습니다.",
    }
    covered(failing: usize, all_failing: usize, passing: usize, all_passing: usize) {
        en: "The fault may be here. This ran on {failing} of {all_failing} failing inputs, and on {passing} of {all_passing} passing ones.",
        ko: "여기에 원인이 있을 수 있습니다. 틀린 입력 {all_failing}개 중 {failing}개, 맞은 입력 {all_passing}개 중 {passing}개에서 실행되었습니다.",
    }
    covered_always {
        en: "This is only a guess: it runs on failing inputs, and no passing input that we tried does without it.",
        ko: "추측일 뿐입니다. 틀린 입력에서 실행되는 곳이지만, 이곳을 거치지 않고 맞은 입력도 없었습니다.",
    }
    prints_wrong_here {
        en: "The output first goes wrong in what this prints. The cause may be here, or in what leads here.",
        ko: "여기서 출력한 부분부터 정답과 달라집니다. 원인은 이 줄에 있을 수도, 그 앞에 있을 수도 있습니다.",
    }
    stray_print {
        en: "Without what this prints, the output is right on each input that we tried it on.",
        ko: "여기서 출력하는 내용만 빼면, 확인해 본 입력에서 모두 정답이 나옵니다.",
    }
    stray_prints(count: usize) {
        en: "This is one of {count} statements that print too much. Without them, the output is right on each input that we tried it on.",
        ko: "불필요한 내용을 출력하는 {count}곳 중 하나입니다. 이 출력들을 빼면, 확인해 본 입력에서 모두 정답이 나옵니다.",
    }
    opens_file_here { en: "This opens a file. Read standard input instead.", ko: "파일을 여는 곳입니다. 표준 입력을 읽도록 바꾸세요." }
    reads_count_here {
        en: "This seems to read a count of cases, but the input has none.",
        ko: "테스트 케이스 수를 읽는 곳으로 보입니다. 입력에는 테스트 케이스 수가 없습니다.",
    }
    prints_more_here { en: "This seems to print something other than the answer.", ko: "정답이 아닌 것을 출력하는 곳으로 보입니다." }
    prompts_here {
        en: "This prints its prompt, which a judge takes for part of the answer. Call input() with no text.",
        ko: "안내 문구가 함께 출력되고, 채점 서버는 그것도 답으로 봅니다. input()의 괄호 안을 비우세요.",
    }
    prints_answer_here {
        en: "This seems to print the answer. It must print one whole number, once, and nothing else.",
        ko: "정답을 출력하는 곳으로 보입니다. 정수 하나만, 한 번만 출력해야 합니다.",
    }
    never_flushed {
        en: "This writes to a buffer that is never flushed. Call flush() or close() on it at the end.",
        ko: "버퍼에 쓰기만 하고 내보내지 않습니다. 마지막에 flush()나 close()를 호출하세요.",
    }
    exit_code_here {
        en: "The exit code seems to come from here. A judge takes any code but 0 for a runtime error.",
        ko: "종료 코드가 여기서 나온 것으로 보입니다. 0이 아니면 런타임 에러로 처리됩니다.",
    }
}
