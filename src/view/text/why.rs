//! Why the code that a fix replaces was wrong.

use crate::puzzle::rules::Why;
use crate::repair::edit::{Fault, Summary};
use crate::view::{Locale, safe};

impl Locale {
    /// A clause without a full stop: in the problem's own terms, if the edit's rule knows them.
    pub fn why(self, edit: &Summary) -> String {
        let own = edit.why.and_then(|id| id.parse().ok()).map(|why| self.puzzle_fault(why));
        let subject = safe::lines(&edit.subject.split_whitespace().collect::<Vec<_>>().join(" "), 1).concat();
        own.unwrap_or(self.fault(edit.fault)).replace("{}", &subject)
    }
}

// `{}` stands for the variable that the fault is about.
catalogue_of! {
    fault(Fault) -> &'static str {
        Comparison { en: "the comparison is wrong", ko: "비교가 잘못되었습니다" }
        Condition { en: "the condition is wrong", ko: "조건이 잘못되었습니다" }
        Operator { en: "the calculation is wrong", ko: "계산이 잘못되었습니다" }
        OffByOne { en: "a value is off by one", ko: "값이 1만큼 어긋납니다" }
        Constant { en: "a constant is wrong", ko: "상수가 잘못되었습니다" }
        RowsForColumns { en: "two sizes from the input are mixed up", ko: "입력으로 받은 두 크기가 뒤바뀌었습니다" }
        Variable { en: "the wrong value is used", ko: "다른 값을 써야 합니다" }
        Order { en: "the order is wrong", ko: "순서가 잘못되었습니다" }
        TieBreak { en: "a tie is not broken as the rules ask", ko: "후보가 여럿일 때 규칙대로 고르지 않습니다" }
        Guard { en: "a check is missing", ko: "필요한 검사가 빠졌습니다" }
        Jump {
            en: "this skips the wrong code: `continue` ends one round, `break` the loop, and `return` the function",
            ko: "건너뛰는 범위가 잘못되었습니다. `continue`는 이번 반복만, `break`는 반복문을, `return`은 함수를 끝냅니다",
        }
        MissingJump { en: "the program carries on where it should leave", ko: "빠져나가야 할 곳에서 계속 실행됩니다" }
        NotCopied { en: "`{}` is shared where a copy is needed", ko: "복사해야 할 `{}` 값을 그대로 함께 씁니다" }
        NotShared { en: "only a copy of `{}` is changed", ko: "`{}`의 복사본만 바뀝니다" }
        NotCleared { en: "`{}` is not cleared before it is used again", ko: "`{}`의 내용을 비우지 않고 다시 씁니다" }
        NotReset { en: "`{}` keeps an old value", ko: "`{}`에 이전 값이 남아 있습니다" }
        NotInitialized { en: "`{}` is used before it has its starting value", ko: "`{}`에 초깃값을 넣기 전에 사용합니다" }
        NotMarked {
            en: "a cell is not marked in `{}` as it is queued, so it can be queued again",
            ko: "칸을 큐에 넣을 때 `{}`에 표시하지 않아서 같은 칸이 다시 들어갈 수 있습니다",
        }
        MissingStatement { en: "a statement is missing", ko: "필요한 문장이 빠졌습니다" }
        ExtraStatement { en: "a statement does not belong here", ko: "여기 있으면 안 되는 문장입니다" }
        MisplacedStatement { en: "a statement runs at the wrong time", ko: "문장이 실행되는 시점이 잘못되었습니다" }
        LoopDirection { en: "the loop runs the wrong way", ko: "반복문의 방향이 반대입니다" }
        LoopNesting { en: "the loops are nested the wrong way round", ko: "바깥 반복문과 안쪽 반복문이 뒤바뀌었습니다" }
        RemovesWhileLooping {
            en: "removing from `{}` inside the loop over it skips the next item",
            ko: "`{}`의 원소를 순회하는 도중에 지워서 다음 원소를 건너뜁니다",
        }
        Duplicates { en: "`{}` can hold the same item twice", ko: "`{}`에 같은 원소가 두 번 들어갈 수 있습니다" }
        ArraySize { en: "an array is too small", ko: "배열이 너무 작습니다" }
        ReturnType { en: "`{}` ends without returning a value", ko: "`{}` 함수가 값을 return 하지 않고 끝납니다" }
        Bounds { en: "the loop covers the wrong range", ko: "반복문이 도는 범위가 잘못되었습니다" }
        Sentinel {
            en: "the value of `{}` that means \"none\" is mistaken for a real one, or a real one for it",
            ko: "`{}`에서 \"없음\"을 뜻하는 값과 실제 값을 구별하지 못합니다",
        }
        Depth { en: "a cell's depth must be one more than its parent's", ko: "칸의 깊이는 부모 칸의 깊이에 1을 더한 값이어야 합니다" }
        SkipsFirst {
            en: "the loop steps before it works, and so skips the first arrangement",
            ko: "다음 배열로 먼저 넘어간 뒤 실행해서 첫 번째 경우를 건너뜁니다",
        }
        Overflow { en: "a value can outgrow `int`", ko: "값이 `int`의 범위를 넘을 수 있습니다" }
        Modulus { en: "the remainder is not taken here", ko: "여기서 나머지 연산을 하지 않습니다" }
        StartingValue { en: "a real value can lie beyond the one that `{}` starts with", ko: "실제 값이 `{}`의 초깃값을 벗어날 수 있습니다" }
        RecursionLimit { en: "the recursion goes deeper than Python's limit", ko: "재귀가 파이썬의 깊이 제한을 넘습니다" }
        SlowInput { en: "reading or printing this way is too slow", ko: "입출력 방식이 너무 느립니다" }
        EndOfInput { en: "the loop does not stop when the input ends", ko: "입력이 끝나도 반복문이 멈추지 않습니다" }
        ExtraOutput { en: "this prints something that is not part of the answer", ko: "답이 아닌 내용을 출력합니다" }
        OutputFormat { en: "the output is not written as the problem asks", ko: "출력 형식이 문제의 요구와 다릅니다" }
        SpecialCase { en: "a special case is not handled", ko: "예외적인 경우를 처리하지 않습니다" }
        Method { en: "this block does not do what the problem asks", ko: "이 부분이 문제의 요구대로 동작하지 않습니다" }
    }
}

catalogue_of! {
    puzzle_fault(Why) -> &'static str {
        RemovesAtOnce {
            en: "a victim is removed before the next archer aims. All three shoot at once, so aim with all of them, then remove and count",
            ko: "다음 궁수가 조준하기 전에 적을 지웁니다. 세 궁수는 동시에 쏘므로 모두 조준한 뒤에 지우고 세어야 합니다",
        }
        CountsTwice {
            en: "an enemy that several archers hit must count once",
            ko: "여러 궁수가 같은 적을 맞혀도 한 번만 세어야 합니다",
        }
        Tie {
            en: "an archer must choose the nearest enemy, and of equally near ones the leftmost",
            ko: "궁수는 가장 가까운 적을, 거리가 같다면 가장 왼쪽의 적을 골라야 합니다",
        }
        NotNearest {
            en: "an enemy in range is taken as soon as it is found. Look at all of them, and take the nearest, then the leftmost",
            ko: "사정거리 안의 적을 찾자마자 고릅니다. 모두 살펴본 뒤 가장 가까운 적을, 거리가 같다면 가장 왼쪽의 적을 골라야 합니다",
        }
        NotNearestAndAtOnce {
            en: "an enemy in range is removed as soon as it is found. Take the nearest, then the leftmost, and remove only after all three archers have aimed",
            ko: "사정거리 안의 적을 찾자마자 지웁니다. 가장 가까운 적(같다면 가장 왼쪽)을 고르고, 세 궁수가 모두 조준한 뒤에 지워야 합니다",
        }
        PastTheWall {
            en: "an archer must aim at the rows in front of the wall, and only at those",
            ko: "궁수는 성 앞에 있는 행만, 빠짐없이 조준해야 합니다",
        }
        TopRowStays {
            en: "after the enemies move down, the top row of `{}` must be empty",
            ko: "적이 내려간 뒤에는 `{}`의 맨 윗줄이 비어 있어야 합니다",
        }
        NoMarch { en: "the enemies must move down one row after each turn", ko: "턴이 끝날 때마다 적이 한 칸씩 내려와야 합니다" }
        WrongMarch {
            en: "every enemy must move down exactly one row, and the top row must then be empty",
            ko: "모든 적은 정확히 한 칸 내려와야 하고, 그 뒤 맨 윗줄은 비어 있어야 합니다",
        }
        NotManhattan {
            en: "a distance is the difference in rows plus the difference in columns",
            ko: "거리는 행의 차이와 열의 차이를 더한 값입니다",
        }
        MovesFirst {
            en: "this must run after the archers have shot, and not before",
            ko: "이 부분은 궁수가 쏘기 전이 아니라 쏜 뒤에 실행되어야 합니다",
        }
        StopsEarly {
            en: "the game ends only when no enemy is left, which N turns are sure to bring about",
            ko: "게임은 적이 모두 사라져야 끝나며, N턴이 지나면 반드시 그렇게 됩니다",
        }
        NotRestored {
            en: "a game changes `{}`, and the next placement starts from what it left",
            ko: "한 판을 진행하면 `{}` 값이 바뀌는데, 다음 배치가 그 상태에서 시작합니다",
        }
        SampleSize {
            en: "a fixed number stands for the board's size, which comes from the input",
            ko: "격자의 크기는 입력으로 주어지는데 고정된 숫자를 썼습니다",
        }
        SmallBoard { en: "an array is too small for the largest board", ko: "배열이 가장 큰 격자를 처리하기에 작습니다" }
        NoMarks {
            en: "the search queues a cell once for every path to it",
            ko: "탐색이 같은 칸을 그 칸에 이르는 경로마다 거듭 큐에 넣습니다",
        }
        DepthIsNoDistance {
            en: "a running count is compared with D, but a cell's distance is one more than its parent's",
            ko: "누적한 횟수를 D와 비교하고 있지만, 칸의 거리는 부모 칸의 거리에 1을 더한 값입니다",
        }
        WrongAim {
            en: "an archer must choose the nearest enemy within D, and of equally near ones the leftmost. This plain scan does",
            ko: "궁수는 거리 D 이하에서 가장 가까운 적을, 거리가 같다면 가장 왼쪽의 적을 골라야 합니다. 아래의 단순한 탐색이 그렇게 합니다",
        }
        WrongVolley {
            en: "each archer must choose the nearest enemy within D, then the leftmost, and victims are removed and counted once all three have aimed. This plain version does that",
            ko: "궁수마다 거리 D 이하에서 가장 가까운 적(같다면 가장 왼쪽)을 고르고, 셋이 모두 조준한 뒤에 지우고 세어야 합니다. 아래의 단순한 코드가 그렇게 합니다",
        }
        RangeIncludesD { en: "an enemy at a distance of exactly D is in range too", ko: "거리가 정확히 D인 적도 사정거리 안에 있습니다" }
        ArchersRow {
            en: "the archers stand on the wall, one row below the board, and not in its last row",
            ko: "궁수는 격자의 마지막 줄이 아니라 그 바로 아래의 성에 서 있습니다",
        }
        SearchOrder {
            en: "the order of the directions decides which of equally near enemies is found first, and that must be the leftmost",
            ko: "방향의 순서가 거리가 같은 적 중 누구를 먼저 찾을지 정하는데, 가장 왼쪽의 적이어야 합니다",
        }
        RowsForColumns { en: "the numbers of rows and columns are mixed up", ko: "행의 수와 열의 수가 뒤바뀌었습니다" }
    }
}
