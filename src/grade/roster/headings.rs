//! What rosters and gradebooks call their columns, and the rows that are no student.

use crate::grade::name;

/// Labels as [`name::key`] gives them, the most telling first, with a space between them.
#[derive(Clone, Copy)]
pub struct Labels(&'static str);

pub const NAME: Labels = Labels(
    "이름 성명 성함 학생명 학생이름 전체이름 name fullname studentname firstname givenname 학생 수강생 student \
     names students",
);
pub const SURNAME: Labels = Labels("성 lastname surname familyname");
pub const ID: Labels = Labels(
    "학번 studentid studentnumber studentno idnumber id번호 sisuserid sis사용자id id 아이디 username 번호 number no",
);
/// The other columns that tell one student from another.
pub const ALIAS: Labels = Labels(
    "학번 studentid idnumber sisuserid sisloginid sis로그인id loginid login userid id 아이디 사용자id username \
     email emailaddress mail 이메일 이메일주소 메일",
);
/// Only Canvas's gradebook has these. Its column `ID` then holds the numbers in its files' names.
pub const CANVAS: Labels = Labels("sisuserid sisloginid sis사용자id sis로그인id");
pub const CANVAS_USER: Labels = Labels("id");
/// The column of Moodle's grading worksheet that reads `Participant 4711`.
pub const MOODLE_PARTICIPANT: Labels = Labels("identifier 식별자");
pub const POINTS_POSSIBLE: Labels = Labels("pointspossible 가능한점수 배점 만점");
/// Totals, and the student that Canvas adds for a teacher's preview.
pub const NOT_A_STUDENT: Labels =
    Labels("합계 총계 총원 계 평균 total average studenttest teststudent 학생테스트 테스트학생");

impl Labels {
    pub fn has(self, cell: &str) -> bool {
        self.rank(cell).is_some()
    }

    /// The column with the most telling of these labels.
    pub fn find(self, row: &[String]) -> Option<usize> {
        (0..row.len()).filter_map(|at| Some((self.rank(&row[at])?, at))).min().map(|(_, at)| at)
    }

    /// A remark in brackets does not count: `이름(한글)`.
    fn rank(self, cell: &str) -> Option<usize> {
        let key = name::key(cell.split('(').next().unwrap_or_default());
        self.0.split(' ').position(|label| label == key)
    }
}
