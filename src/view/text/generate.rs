//! What `castle gen` says.

use crate::puzzle::suite::Shape;

catalogue! {
    help_gen { en: "Write random boards", ko: "무작위 입력을 만듭니다" }
    help_gen_seed { en: "Which boards: a seed always gives the same ones", ko: "시드. 같은 시드에서는 늘 같은 입력이 나옵니다" }
    help_count { en: "How many boards", ko: "만들 입력의 개수" }
    help_rows { en: "The rows: a number, or a span to draw from [default: 3-15]", ko: "행의 수 또는 그 범위 [기본값: 3-15]" }
    help_cols { en: "The columns, likewise [default: 3-15]", ko: "열의 수 또는 그 범위 [기본값: 3-15]" }
    help_range { en: "The archers' range, likewise [default: 1-10]", ko: "사거리 또는 그 범위 [기본값: 1-10]" }
    help_density {
        en: "The chance of an enemy in each cell of the shape, from 0 to 1 [default: the shape's]",
        ko: "모양에 속한 칸마다 적이 있을 확률 (0 이상 1 이하) [기본값: 모양별]",
    }
    help_shape { en: "Where the enemies stand; see below", ko: "적을 배치할 모양 (아래 목록 참고)" }
    shapes_heading { en: "Shapes", ko: "모양" }

    bad_size(most: usize) {
        en: "give a whole number from 1 to {most}, or a rising span such as 3-8",
        ko: "1 이상 {most} 이하의 정수나, 3-8처럼 작은 수부터 쓴 범위를 입력하세요",
    }
    bad_density { en: "give a number from 0 to 1, such as 0.3 for 30%", ko: "0 이상 1 이하의 수를 입력하세요. 30%는 0.3입니다" }
    shape_has_density(shape: &str) {
        en: "--shape {shape} sets its own density; leave out --shape or --density",
        ko: "--shape {shape}에는 밀도가 정해져 있습니다. --shape나 --density 중 하나를 빼세요",
    }
    lower_the_size { en: "lower --rows or --cols", ko: "--rows나 --cols를 줄이세요" }
}

catalogue_of! {
    shape(Shape) -> &'static str {
        Random { en: "Anywhere, on 10% to 90% of the cells", ko: "아무 곳에나, 전체 칸의 10~90%" }
        Empty { en: "No enemy", ko: "적 없음" }
        Full { en: "An enemy on every cell", ko: "모든 칸에 적" }
        Sparse { en: "Anywhere, on 3% to 15% of the cells", ko: "아무 곳에나, 전체 칸의 3~15%" }
        TopHeavy { en: "In the third of the rows farthest from the wall", ko: "성에서 먼 위쪽 1/3에만" }
        BottomHeavy { en: "In the third of the rows nearest to the wall", ko: "성에 가까운 아래쪽 1/3에만" }
        Edges { en: "In the first and the last column", ko: "양 끝 열에만" }
        Columns { en: "In some columns, with the others empty", ko: "일부 열에만" }
        Rows { en: "In some rows, with the others empty", ko: "일부 행에만" }
        Checkerboard { en: "On every other cell", ko: "체스판처럼 한 칸 걸러 하나씩" }
    }
}
