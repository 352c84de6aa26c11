//! Wrong and slow programs for a problem that is only a folder of tests.

use crate::program::Program;

const PYTHON: &str = "def fare(age):
    if age < 7:
        return 0
    if age >= 65:
        return 5
    return 10

count = int(input())
for age in map(int, input().split()):
    print(fare(age))
";
const JAVA: &str = "public class Main {
    static int fare(int age) {
        if (age < 7) return 0;
        else if (age >= 65)
            return 5;
        return 10;
    }
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        StringBuilder out = new StringBuilder();
        for (int count = in.nextInt(); count > 0; count--) out.append(fare(in.nextInt())).append('\\n');
        System.out.print(out);
    }
}";
const C: &str = r#"#include <stdio.h>
int fare(int age) {
    if (age < 7) return 0;
    if (age >= 65) {
        return 5;
    }
    return 10;
}
int main() {
    int count, age;
    scanf("%d", &count);
    while (count-- && scanf("%d", &age)) printf("%d\n", fare(age));
}"#;

fn fares(name: &str, text: &str, old: &str, new: &str) -> Program {
    let tests = [("2\n3 30", "0\n10"), ("1\n40", "10"), ("2\n70 1", "5\n0"), ("2\n20 80", "10\n5")];
    let program = Program::written(name, text, &[(old, new)]).for_problem("fares");
    tests.iter().enumerate().fold(program, |program, (number, (input, answer))| {
        program
            .with_file(&format!("fares/{number}.in"), input)
            .with_file(&format!("fares/{number}.out"), answer)
    })
}

#[test]
#[ignore = "needs Python, a JDK and gcc"]
fn the_branch_that_only_failing_inputs_take_goes_first() {
    for (name, text) in [("a.py", PYTHON), ("Main.java", JAVA), ("a.c", C)] {
        fares(name, text, "return 5", "return 6").assert_blames("age >= 65", "coverage");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_print_that_is_left_in_is_told_from_the_one_that_answers() {
    fares("a.py", PYTHON, "    return 10", "    print(age, 'pays')\n    return 10")
        .assert_says("print(age, 'pays')", "Without what this prints, the output is right");
}

#[test]
#[ignore = "needs Python"]
fn an_endless_loop_is_found_without_knowing_the_problem() {
    fares("a.py", PYTHON, "if age < 7:\n        return 0", "while age < 7:\n        age += 0")
        .with_flags("--time-limit 0.5")
        .assert_says("while age < 7", "This had run at least");
}
