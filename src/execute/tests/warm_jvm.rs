use std::path::PathBuf;

use super::warm::{assert_agree, assert_recovers};
use super::{built, executor, installed, run, source};
use crate::program::{Ending, Profile, Start};

const JAVA: &str = r#"
import java.io.*;
import java.nio.file.*;
public class Main {
    static int count;
    static class Broken { static int value = 1 / count; }
    static int dive(int depth) { return depth == 0 ? 0 : 1 + dive(depth - 1); }
    static void endless() { endless(); }
    public static void main(String[] arguments) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in)));
        String habit = reader.readLine(), number = reader.readLine();
        switch (habit) {
        case "state":
            System.out.println(number + ++count + System.setProperty("seen", "yes") + " 적");
            System.setOut(null);
            break;
        case "exit":
            try { System.out.print(number); System.exit(259); } finally { System.out.print("finally"); }
        case "close":
            PrintWriter writer = new PrintWriter(new FileOutputStream(FileDescriptor.out));
            writer.print(number); writer.close(); reader.close(); System.out.close(); System.err.close();
            break;
        case "unflushed":
            System.out.print(number); System.out.write('x'); new PrintWriter(System.out).print("lost");
            break;
        case "thread":
            new Thread(() -> { try { Thread.sleep(30); } catch (Exception e) {} System.out.print(number); }).start();
            break;
        case "thread-exit":
            Thread exits = new Thread(() -> { System.out.print(number); System.exit(3); });
            exits.start(); exits.join(); System.out.print("joined");
            break;
        case "thread-throw": new Thread(() -> System.out.print(1 / count)).start(); break;
        case "throw": throw new IllegalStateException("outer", new IOException("inner"));
        case "initializer": System.out.print(Broken.value); break;
        case "trace": new Exception("mine").printStackTrace(); break;
        case "deep": System.out.print(number + dive(200000)); break;
        case "too-deep": new Thread(null, Main::endless, "small", 1 << 20).start(); break;
        case "files":
            System.out.print(number + new File("litter").mkdir() + Files.readAllLines(Paths.get("../in/put.txt")));
            new FileOutputStream("castle.log", true).write(new byte[60]);
            break;
        case "halt": System.out.print(number); Runtime.getRuntime().halt(4);
        case "spin": Files.write(Paths.get("castle.log"), "begun".getBytes()); while (true) {}
        case "flood": while (true) System.out.print(new char[5000]);
        }
    }
}"#;

fn assert_java_is_warm(toolchain: Option<PathBuf>) {
    let executor = executor(toolchain);
    let program = built(&executor, &source("java", JAVA), Profile::Judged);
    assert_agree(&*program, &["state", "exit", "close", "unflushed", "files", "deep", "too-deep"]);
    assert_agree(&*program, &["thread", "thread-exit", "thread-throw", "throw", "initializer", "trace"]);
    assert_recovers(&*program, "halt");
}

#[test]
#[ignore = "needs a JDK"]
fn warm_java_ends_as_cold_java_does() {
    assert_java_is_warm(None);
}

#[test]
#[ignore = "needs JDK 8 and 25, from .ci/install"]
fn so_it_does_on_the_oldest_and_the_newest_jdk() {
    for name in ["jdk8", "jdk25"] {
        assert_java_is_warm(Some(installed(name)));
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_program_that_reaches_the_real_process_runs_cold() {
    let hook = r#"class Main { public static void main(String[] arguments) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(7))); } }"#;
    let executor = executor(None);
    let run = run(&*built(&executor, &source("java", hook), Profile::Judged), "", Start::Warm);
    assert_eq!((run.ending, &*run.output, run.is_warm), (Ending::SUCCESS, "7", false));
}

#[test]
#[ignore = "needs kotlinc"]
fn warm_kotlin_ends_as_cold_kotlin_does() {
    let text = r#"
        var count = 0
        fun main() {
            val habit = readln()
            print(habit + ++count + listOf(2, 1).sorted())
            if (habit == "exit") kotlin.system.exitProcess(3)
            check(habit != "throw")
        }"#;
    let executor = executor(None);
    assert_agree(&*built(&executor, &source("kotlin", text), Profile::Judged), &["state", "exit", "throw"]);
}
