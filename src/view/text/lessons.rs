//! Each known mistake, explained to a beginner.

use crate::judge::Habit;
use crate::puzzle::mistakes::Mistake;

catalogue_of! {
    // The title; the rule; what the program does instead; what to look for in the code.
    // A mistake is named from answers alone, so a cause that others could mimic belongs in the last.
    lesson(Mistake) -> [&'static str; 4] {
        ImmediateRemoval {
            en: ["Archers never share a target",
                "All three archers shoot at the same time. Several may pick the same enemy.",
                "Once an archer has picked an enemy, the next archer passes over it and picks a second one.",
                "Inside the loop over archers: a cell set to 0, an enemy removed, or a test that skips enemies already picked. Let all three aim at the same board, then remove their targets."],
            ko: ["여러 궁수가 같은 적을 쏘지 못함",
                "궁수 세 명은 동시에 공격합니다. 여러 궁수가 같은 적을 고를 수 있습니다.",
                "앞 궁수가 고른 적을 다음 궁수가 건너뛰고, 다른 적을 하나 더 잡습니다.",
                "궁수 반복문 안에서 칸을 0으로 바꾸거나, 적을 지우거나, 이미 고른 적을 건너뛰는 곳을 찾으세요. 세 궁수가 같은 격자판을 보고 목표를 고른 뒤 한꺼번에 제거해야 합니다."],
        }
        NoReset {
            en: ["The board is not restored between placements",
                "Every placement starts from the board in the input.",
                "It plays later placements on what earlier ones left: their victims stay dead, or the board is already empty.",
                "A missing or shallow copy. board[:] and clone() copy only the outer array; copy every row before each game."],
            ko: ["배치를 바꿀 때 격자판을 초기화하지 않음",
                "모든 배치는 입력으로 받은 격자판에서 시작합니다.",
                "앞선 배치가 남긴 격자판에서 다음 배치를 시작합니다. 잡은 적이 계속 죽어 있거나 격자판이 이미 비어 있습니다.",
                "복사를 빠뜨렸거나 얕은 복사를 한 곳을 찾으세요. board[:]와 clone()은 바깥 배열만 복사합니다. 게임마다 모든 행을 복사해야 합니다."],
        }
        SharedEnemies {
            en: ["Enemies keep their state from one game to the next",
                "Every placement starts with every enemy alive, in its cell of the input.",
                "Positions and dead marks carry over into the next game.",
                "A missing copy, or one that shares the enemy objects: new ArrayList<>(enemies), addAll, clone() or list(enemies). Make a new object for each enemy in each game."],
            ko: ["적의 상태가 다음 게임으로 넘어감",
                "모든 배치는 모든 적이 입력받은 자리에 살아 있는 상태로 시작합니다.",
                "적이 이동한 위치와 죽었다는 표시가 다음 게임으로 넘어갑니다.",
                "복사를 빠뜨렸거나 new ArrayList<>(enemies), addAll, clone(), list(enemies)처럼 적 객체를 공유하는 곳을 찾으세요. 게임마다 적 객체를 새로 만들어야 합니다."],
        }
        TieLowestRow {
            en: ["A tie goes to the lowest row",
                "Among equally near enemies, the leftmost is shot, whatever its row.",
                "Among equally near enemies it takes the one in the row nearest the wall.",
                "A scan from the bottom row that keeps the first of equal distances, or a sort by row. Compare (distance, column)."],
            ko: ["거리가 같으면 아래쪽 적을 고름",
                "거리가 같은 적이 여럿이면 행과 상관없이 가장 왼쪽 적을 쏩니다.",
                "거리가 같은 적 중 성에 가까운 행의 적을 고릅니다.",
                "아래 행부터 훑으며 같은 거리 중 먼저 찾은 적을 고르거나, 행으로 정렬하는 곳을 찾으세요. (거리, 열) 순으로 비교해야 합니다."],
        }
        TieHighestRow {
            en: ["A tie goes to the highest row",
                "Among equally near enemies, the leftmost is shot, whatever its row.",
                "Among equally near enemies it takes the one in the row farthest from the wall.",
                "A BFS that goes up before it goes left, or a sort by (distance, row, column). Search left, up, right, or compare (distance, column)."],
            ko: ["거리가 같으면 위쪽 적을 고름",
                "거리가 같은 적이 여럿이면 행과 상관없이 가장 왼쪽 적을 쏩니다.",
                "거리가 같은 적 중 성에서 먼 행의 적을 고릅니다.",
                "BFS가 왼쪽보다 위를 먼저 보거나 (거리, 행, 열)로 정렬하는지 보세요. 좌, 상, 우 순서로 탐색하거나 (거리, 열)로 비교해야 합니다."],
        }
        TieRightmost {
            en: ["A tie goes to the rightmost enemy",
                "Among equally near enemies, the leftmost is shot.",
                "Among equally near enemies it takes the rightmost.",
                "<= where < belongs, a reversed comparator, or a BFS that goes right first."],
            ko: ["거리가 같으면 오른쪽 적을 고름",
                "거리가 같은 적이 여럿이면 가장 왼쪽 적을 쏩니다.",
                "거리가 같은 적 중 가장 오른쪽 적을 고릅니다.",
                "< 자리에 <=를 썼는지, 비교 함수가 뒤집혔는지, BFS가 오른쪽부터 보는지 확인하세요."],
        }
        TieRightFlank {
            en: ["Ties on an archer's right are broken backward",
                "Among equally near enemies, the leftmost is shot, also when all of them are to the archer's right.",
                "When all tied enemies are to the archer's right, it takes the rightmost.",
                "The loop over the right half of each distance. It must start at the top and move outward, so that the column only grows."],
            ko: ["궁수 오른쪽에서는 거리가 같을 때 오른쪽 적을 고름",
                "거리가 같은 적이 모두 궁수의 오른쪽에 있어도 그중 가장 왼쪽 적을 쏩니다.",
                "거리가 같은 적이 모두 궁수의 오른쪽에 있으면 가장 오른쪽 적을 고릅니다.",
                "거리가 같은 칸 중 궁수의 오른쪽을 도는 반복문을 보세요. 열 번호가 커지는 순서로, 정면에서 바깥쪽으로 돌아야 합니다."],
        }
        RowBeforeDistance {
            en: ["The row counts before the distance",
                "An archer shoots the nearest enemy in range, even if another stands in a lower row.",
                "It takes an enemy from the lowest row that has one in range, although a nearer one may exist.",
                "A break or return at the first row with an enemy in range, or a target that is overwritten with no comparison. Look at every enemy in range, then take the least (distance, column)."],
            ko: ["거리보다 행을 먼저 따짐",
                "더 아래 행에 적이 있어도, 궁수는 사거리 안에서 가장 가까운 적을 쏩니다.",
                "더 가까운 적이 있는데도 사거리 안에 적이 있는 가장 아래 행에서 목표를 고릅니다.",
                "적을 찾은 첫 행에서 break나 return을 하거나, 거리를 비교하지 않고 목표를 덮어쓰는 곳을 찾으세요. 사거리 안의 적을 모두 본 뒤 (거리, 열)이 가장 작은 적을 골라야 합니다."],
        }
        ColumnBeforeDistance {
            en: ["The column counts before the distance",
                "An archer shoots the nearest enemy. The column only breaks ties.",
                "It takes the leftmost enemy in range, although a nearer one may exist.",
                "A sort by (column, distance), or a break at the first column with an enemy in range. Compare the distance first."],
            ko: ["거리보다 열을 먼저 따짐",
                "궁수는 가장 가까운 적을 쏩니다. 열은 거리가 같을 때만 따집니다.",
                "더 가까운 적이 있는데도 사거리 안에서 가장 왼쪽 적을 고릅니다.",
                "(열, 거리)로 정렬하거나 적을 찾은 첫 열에서 break 하는 곳을 찾으세요. 거리를 먼저 비교해야 합니다."],
        }
        DoubleCount {
            en: ["A shared target is counted twice",
                "An enemy that several archers hit dies, and counts, once.",
                "It scores a point for every arrow.",
                "A count that grows for each archer or each entry in the list of targets. Use a set, or count only if the enemy is still there."],
            ko: ["같은 적을 중복으로 카운트함",
                "여러 궁수가 같은 적을 맞혀도 한 번만 셉니다.",
                "화살이 맞을 때마다 카운트를 올립니다.",
                "궁수마다, 또는 목표 리스트의 원소마다 카운트를 올리는 곳을 찾으세요. set을 쓰거나 적이 아직 있을 때만 세야 합니다."],
        }
        MultiKill {
            en: ["One arrow kills several enemies",
                "An archer shoots one enemy a turn.",
                "One archer kills every enemy in range, or every equally near one.",
                "A search that goes on after it has found a target. A break leaves only the innermost loop."],
            ko: ["화살 하나로 여러 적을 잡음",
                "궁수는 한 턴에 적 하나만 공격합니다.",
                "궁수 한 명이 사거리 안의 적 전부, 또는 거리가 같은 적 전부를 잡습니다.",
                "목표를 찾고도 탐색을 계속하는 곳을 찾으세요. break는 가장 안쪽 반복문만 빠져나갑니다."],
        }
        ColumnsFromRows {
            en: ["Archers are placed among N columns, not M",
                "An archer may stand in any of the M columns.",
                "It draws the archers' columns from the first N. It misses placements when N < M, and may crash when N > M.",
                "N where M belongs, in the loops or the combinations that place the archers."],
            ko: ["궁수 위치를 M개가 아닌 N개 중에서 고름",
                "궁수는 M개의 열 어디에나 설 수 있습니다.",
                "왼쪽부터 N개의 열 중에서만 궁수의 위치를 고릅니다. N < M이면 배치를 빠뜨리고, N > M이면 런타임 에러가 날 수 있습니다.",
                "궁수를 배치하는 반복문이나 조합에서 M 자리에 N을 쓴 곳을 찾으세요."],
        }
        WrongTurnCount {
            en: ["The game lasts the wrong number of turns",
                "The game goes on until no enemy is left, which takes up to N turns.",
                "It plays M turns, a fixed five, or one too few, so the top rows never come near.",
                "The bound of the loop over turns. It must run N times."],
            ko: ["진행하는 턴 수가 잘못됨",
                "게임은 적이 모두 사라질 때까지, 최대 N턴 진행됩니다.",
                "M턴, 고정된 5턴, 또는 한 턴 모자라게 진행해서 위쪽 행의 적이 끝까지 내려오지 않습니다.",
                "턴 반복문의 범위를 보세요. N번 돌아야 합니다."],
        }
        StopsWhenIdle {
            en: ["The game ends on the first quiet turn",
                "A turn with nobody in range is a turn like any other: the enemies still advance.",
                "It ends the game as soon as no archer has a target.",
                "A break when the list of targets is empty. Stop only when no enemy is left."],
            ko: ["아무도 쏘지 않은 턴에 게임을 끝냄",
                "사거리 안에 적이 없는 턴에도 적은 계속 내려옵니다.",
                "어느 궁수도 목표가 없으면 바로 게임을 끝냅니다.",
                "목표 리스트가 비었을 때 break 하는 곳을 찾으세요. 적이 모두 사라졌을 때만 끝내야 합니다."],
        }
        RangeShort {
            en: ["The range is one too short",
                "An archer hits at distance D or less. The cell straight ahead is at distance 1.",
                "It reaches only D - 1.",
                "< D where <= D belongs, or an archer placed one row too far back."],
            ko: ["사거리를 한 칸 짧게 계산함",
                "궁수는 거리가 D 이하인 적을 맞힙니다. 바로 앞 칸의 거리는 1입니다.",
                "거리 D - 1까지만 공격합니다.",
                "<= D 자리에 < D를 썼는지, 궁수의 행을 한 칸 뒤로 잡았는지 확인하세요."],
        }
        RangeLong {
            en: ["The range is one too long",
                "An archer hits at distance D or less. The cell straight ahead is at distance 1.",
                "It reaches D + 1.",
                "Archers who stand in the board's last row and not below it, or a search that starts on the front row at distance 0, or tests the range only after the target."],
            ko: ["사거리를 한 칸 길게 계산함",
                "궁수는 거리가 D 이하인 적을 맞힙니다. 바로 앞 칸의 거리는 1입니다.",
                "거리 D + 1까지 공격합니다.",
                "궁수를 격자판 아래가 아닌 마지막 행에 두었는지, 바로 앞 칸을 거리 0으로 두고 탐색을 시작하는지, 적을 확인한 뒤에야 거리를 검사하는지 보세요."],
        }
        EuclideanDistance {
            en: ["Distance is measured in a straight line",
                "The distance is |r1 - r2| + |c1 - c2|.",
                "It measures in a straight line, so diagonal cells seem nearer than they are.",
                "sqrt, hypot, pow or a square in the distance."],
            ko: ["맨해튼 거리 대신 직선 거리를 사용함",
                "거리는 |r1 - r2| + |c1 - c2|입니다.",
                "직선 거리로 재서 대각선 방향의 칸이 실제보다 가깝게 나옵니다.",
                "거리 계산에 sqrt, hypot, pow, 제곱이 있는지 보세요."],
        }
        SkipsFrontCell {
            en: ["The enemy straight ahead is never shot",
                "An enemy straight ahead is at distance 1, and is always the target.",
                "It passes over the enemy in that cell.",
                "A BFS that looks for an enemy when it pushes a cell. Look when you pop it, or test the first cell too."],
            ko: ["바로 앞 칸의 적을 쏘지 않음",
                "바로 앞 칸의 적은 거리가 1이므로 언제나 목표가 됩니다.",
                "바로 앞 칸에 있는 적을 쏘지 않고 지나칩니다.",
                "BFS에서 큐에 넣을 때만 적을 확인하는지 보세요. 꺼낼 때 확인하거나 시작 칸도 따로 확인해야 합니다."],
        }
        SoloUnion {
            en: ["Each archer plays the game alone",
                "The archers share one board: an enemy that one has killed is gone for all on the next turn.",
                "Its archers do not see each other's kills, so arrows are spent on enemies that are already dead.",
                "The loop over archers outside the loop over turns, or results stored for each column."],
            ko: ["궁수마다 게임을 따로 진행함",
                "궁수들은 같은 격자판을 봅니다. 한 궁수가 잡은 적은 다음 턴부터 모두에게서 사라집니다.",
                "다른 궁수가 잡은 적이 계속 목표로 남아서, 이미 죽은 적에게 화살을 낭비합니다.",
                "궁수 반복문이 턴 반복문 바깥에 있는지, 열마다 결과를 미리 구해 두는지 보세요."],
        }
        GreedyColumns {
            en: ["Only the fullest columns are tried",
                "The answer is the best of all placements. Archers also shoot sideways, so no column is sure to be good.",
                "It tries only the three columns with the most enemies.",
                "A sort of the columns by their enemies. Try every combination: there are 455 at most."],
            ko: ["적이 많은 열만 시도함",
                "답은 모든 배치 중 최댓값입니다. 궁수는 옆으로도 쏘므로 어느 열이 좋은지 미리 알 수 없습니다.",
                "적이 가장 많은 세 열에만 궁수를 세워 봅니다.",
                "열을 적의 수로 정렬하는 곳을 찾으세요. 조합은 많아야 455개이니 전부 시도해야 합니다."],
        }
        DoubleAdvance {
            en: ["The enemies close in twice as fast",
                "Each turn brings the enemies one row nearer.",
                "Each of its turns brings them two rows nearer.",
                "Both a shift of the board and an archers' row that shrinks, or a move that is made twice. Keep one of the two."],
            ko: ["적이 두 배로 빨리 다가옴",
                "적은 한 턴에 한 칸씩 가까워집니다.",
                "적이 한 턴에 두 칸씩 가까워집니다.",
                "격자판을 내리는 코드와 궁수의 행을 줄이는 코드가 둘 다 있는지, 이동을 두 번 하는지 보세요. 하나만 남겨야 합니다."],
        }
        MovesBeforeShooting {
            en: ["The enemies move before the first shot",
                "On each turn the archers shoot first, and then the enemies move.",
                "Its first shots come when the enemies are already one row nearer, so the front row leaves without being shot at.",
                "The order of the steps in a turn, and the row on which the archers start."],
            ko: ["공격보다 이동을 먼저 함",
                "매 턴 궁수가 먼저 공격하고 그다음에 적이 이동합니다.",
                "적이 이미 한 칸 가까워진 뒤에 첫 공격을 해서, 맨 앞 행의 적이 공격받지 않고 사라집니다.",
                "한 턴 안의 순서와 궁수가 시작하는 행을 확인하세요."],
        }
        CountsEveryEnemy {
            en: ["Every enemy is counted",
                "Only enemies that an archer kills, within one game, count.",
                "It prints the number of enemies on the board, even where the archers cannot kill them all.",
                "Whether a game is played at all; whether enemies that reach the wall are scored too; and whether dead marks or the score carry over from one placement to the next."],
            ko: ["잡지 않은 적까지 카운트함",
                "한 게임 안에서 궁수의 공격으로 제거한 적만 셉니다.",
                "궁수가 다 잡을 수 없을 때도 격자판에 있는 전체 적의 수를 출력합니다.",
                "게임을 실제로 진행하는지, 성에 도달한 적도 세는지, 죽었다는 표시나 카운트가 다음 배치로 넘어가는지 확인하세요."],
        }
        BfsSidesFirst {
            en: ["A tie goes to either side before straight ahead",
                "Among equally near enemies, the leftmost is shot.",
                "Among equally near enemies it takes one at either side before the one straight ahead.",
                "The order in which cells are searched. The directions of a BFS, dx and dy, must be left, up, right, in that order."],
            ko: ["거리가 같으면 정면보다 양옆의 적을 먼저 고름",
                "거리가 같은 적이 여럿이면 가장 왼쪽 적을 쏩니다.",
                "거리가 같은 적 중 양옆의 적을 정면의 적보다 먼저 고릅니다.",
                "칸을 탐색하는 순서를 보세요. BFS라면 방향 배열(dx, dy)이 좌, 상, 우 순서여야 합니다."],
        }
        FirstInRange {
            en: ["Any enemy in range is taken, not the nearest",
                "An archer shoots the nearest enemy in range.",
                "It takes an enemy from the farthest row that has one in range.",
                "A break as soon as the distance is at most D, or a target that is overwritten with no comparison. Keep the least (distance, column)."],
            ko: ["사거리 안이면 가장 가깝지 않은 적도 쏨",
                "궁수는 사거리 안에서 가장 가까운 적을 쏩니다.",
                "사거리 안에 적이 있는 가장 먼 행에서 목표를 고릅니다.",
                "거리가 D 이하이면 바로 break 하거나, 거리를 비교하지 않고 목표를 덮어쓰는 곳을 찾으세요. (거리, 열)이 가장 작은 적을 골라야 합니다."],
        }
        SkipsPlacement {
            en: ["One placement is never tried",
                "The answer is the best of all placements.",
                "It never tries the three leftmost columns together, or never the three rightmost.",
                "while (next_permutation(...)) where do ... while belongs, or a loop over placements that starts one late or ends one early."],
            ko: ["배치 하나를 빠뜨림",
                "답은 모든 배치 중 최댓값입니다.",
                "맨 왼쪽 세 열에 서는 배치나 맨 오른쪽 세 열에 서는 배치를 시도하지 않습니다.",
                "do ... while 대신 while (next_permutation(...))을 썼는지, 배치 반복문이 하나 늦게 시작하거나 하나 일찍 끝나는지 확인하세요."],
        }
        SkipsEdgeColumn {
            en: ["The first or the last column is never tried",
                "An archer may stand in any of the M columns.",
                "Its placements leave out the first column, or the last.",
                "The bounds of the loops that place the archers: a start at 1 on a board indexed from 0, or < where <= belongs."],
            ko: ["첫 열이나 마지막 열에 궁수를 세우지 않음",
                "궁수는 M개의 열 어디에나 설 수 있습니다.",
                "첫 열이나 마지막 열을 빼고 궁수를 배치합니다.",
                "궁수를 배치하는 반복문의 범위를 보세요. 인덱스는 0부터인데 1에서 시작했거나, <= 자리에 <를 썼을 수 있습니다."],
        }
        SkipsTopRow {
            en: ["The top row is not seen",
                "An enemy in range is a target in any row, the top one too.",
                "It misses enemies that start in the top row.",
                "> 0 where >= 0 belongs, range(r, 0, -1) where range(r, -1, -1) belongs, a row loop that starts at 1, or a move that loses that row."],
            ko: ["맨 윗행을 확인하지 않음",
                "사거리 안의 적은 맨 윗행에 있어도 목표가 됩니다.",
                "맨 윗행에서 출발한 적을 놓칩니다.",
                ">= 0 자리에 > 0을, range(r, -1, -1) 자리에 range(r, 0, -1)을 썼는지, 행 반복문이 1에서 시작하는지, 적을 내릴 때 맨 윗행이 사라지는지 확인하세요."],
        }
        TargetsPastWall {
            en: ["Enemies that have reached the wall are still shot",
                "An enemy that steps onto the wall leaves the game at once.",
                "It keeps such enemies as targets, so archers shoot along the wall or behind it.",
                "A scan that includes the archers' own row or the rows below it, or a removal that tests > N where >= N belongs."],
            ko: ["성에 도달한 적도 계속 공격함",
                "성이 있는 칸으로 이동한 적은 곧바로 게임에서 제외됩니다.",
                "제외되어야 할 적이 목표로 남아서, 궁수가 같은 행이나 성 뒤의 적을 쏩니다.",
                "궁수가 있는 행이나 그 아래 행까지 탐색하는지, 적을 제외하는 조건에서 >= N 자리에 > N을 썼는지 확인하세요."],
        }
        ExtraOutput { en: Self::En.habit(Habit::ExtraOutput), ko: Self::Ko.habit(Habit::ExtraOutput) }
        NoOutput { en: Self::En.habit(Habit::NoOutput), ko: Self::Ko.habit(Habit::NoOutput) }
        ExpectsCaseCount { en: Self::En.habit(Habit::ExpectsCaseCount), ko: Self::Ko.habit(Habit::ExpectsCaseCount) }
        ReadsFile { en: Self::En.habit(Habit::ReadsFile), ko: Self::Ko.habit(Habit::ReadsFile) }
    }
}
