//! What each fixed board is made to test.

use crate::suite::Purpose;

catalogue_of! {
    purpose(Purpose) -> &'static str {
        CommonMistakes { en: "the common mistakes", ko: "흔한 실수" }
        Empty { en: "a board with no enemy", ko: "적이 없는 격자판" }
        Full { en: "a board full of enemies", ko: "적으로 가득 찬 격자판" }
        LoneEnemy { en: "a single enemy in a corner", ko: "구석에 있는 적 하나" }
        Sparse { en: "long searches on a large, nearly empty board", ko: "거의 빈 큰 격자판에서의 긴 탐색" }
        Crowded { en: "a long, crowded game", ko: "적이 많고 긴 게임" }
        TopHeavy { en: "enemies that arrive only after quiet turns", ko: "몇 턴 뒤에야 사거리에 들어오는 적" }
        RangeBeyondBoard { en: "a range longer than the board", ko: "격자판보다 긴 사거리" }
        ExtremeSize { en: "a kill in the board's farthest corner", ko: "가장 먼 구석의 적" }
        BestIsFirst { en: "a best placement that is the very first", ko: "맨 처음 배치가 최선인 경우" }
        BestIsLast { en: "a best placement that is the very last", ko: "맨 마지막 배치가 최선인 경우" }
        BestAtEdges { en: "a best placement at both edges", ko: "양 끝에 서는 배치가 최선인 경우" }
        BestSideBySide { en: "a best placement with archers side by side", ko: "나란히 서는 배치가 최선인 경우" }
        BestWideApart { en: "a best placement with archers wide apart", ko: "멀리 떨어진 배치가 최선인 경우" }
        BestUnderEmptyColumns { en: "a best placement under empty columns", ko: "적이 없는 열에 서는 배치가 최선인 경우" }
        SingleBest { en: "a best placement that is easy to skip", ko: "빠뜨리기 쉬운 배치가 최선인 경우" }
        LateLeader { en: "a best placement that trails for most of the game", ko: "초반에 뒤지는 배치가 최선인 경우" }
        NearTie { en: "a target barely nearer than one far to its left", ko: "멀리 왼쪽의 적보다 조금 더 가까운 적" }
        Tie { en: "a tie that decides the score", ko: "거리가 같은 적의 선택이 답을 가르는 경우" }
        SharedTarget { en: "archers that share a target", ko: "여러 궁수가 같은 적을 쏘는 경우" }
        IdleArcher { en: "an archer with no target beside one with a target", ko: "목표가 없는 궁수와 있는 궁수가 섞인 턴" }
        EndOfRangeAhead { en: "a kill at the very end of the range, straight ahead", ko: "정면 사거리 끝의 적" }
        EndOfRangeSideways { en: "a kill at the very end of the range, far sideways", ko: "옆쪽 사거리 끝의 적" }
        EndOfRangeDiagonal { en: "a kill at the very end of the range, on a diagonal", ko: "대각선 사거리 끝의 적" }
        JustOutOfRange { en: "an enemy just out of range", ko: "사거리 바로 밖의 적" }
        FirstTurnKill { en: "a kill that can happen only on the first turn", ko: "첫 턴에만 잡을 수 있는 적" }
        LastTurnKill { en: "a kill that can happen only on the last turn", ko: "마지막 턴에만 잡을 수 있는 적" }
        EdgeKill { en: "a kill at the board's edge", ko: "격자판 가장자리의 적" }
        LookAlikeCells { en: "cells such as (1,10) and (11,0), whose numbers run together", ko: "(1,10)과 (11,0)처럼 이어 쓰면 같아지는 칸" }
        ExactShot { en: "one particular shot that decides the score", ko: "특정 위치를 쏘는 한 발이 답을 가르는 경우" }
    }
}
