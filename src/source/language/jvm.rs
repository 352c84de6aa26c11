//! Java and Kotlin.

use super::{Allowance, FlagSet, Kit, Language, Print, Recipe, Runtime, Tool, WorkerCode, WorkerRecipe};
use crate::source::adapt;
use crate::source::lint::Lint;
use crate::source::syntax::Grammar;

const RUNTIME: Runtime = Runtime { command: "java", supplier: None, home: ("JAVA_HOME", "release") };

const JVM: &[&str] = &[
    "{runtime}",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    // For javac's messages, which are parsed, and for the decimal point that a program prints.
    "-Duser.language=en",
    "-Duser.country=US",
    "-XX:+UseSerialGC",
    // The counters would leave a file behind.
    "-XX:-UsePerfData",
];
/// As on the original judge. The default heap would grow with the machine.
const AS_JUDGED: &[&str] = &["-Xss512m", "-DONLINE_JUDGE=1", "-DBOJ=1", "-Xms64m", "-Xmx{heap}m"];
/// A worker's code is too short-lived to repay the optimising compiler.
const AS_WORKER: &[&str] = &["-XX:TieredStopAtLevel=1", "-cp", "{kit}"];
const JAVAC_JVM: &[&str] = &[
    "-J-XX:-UsePerfData",
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-J-Dfile.encoding=UTF-8",
    "-J-Duser.language=en",
];
/// Joining strings with a builder spares each run the making of a class for every `+`.
const JAVAC: &[&str] =
    &["-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-cp", ".", "-d", "."];
/// Every source is named. One that javac found by itself, outside its package's folder, would be read twice.
const NO_OTHER_SOURCES: &[&str] = &["-sourcepath", "none"];

const KIT: Kit = Kit {
    code: WorkerCode::Jvm,
    builds: &[
        // From JDK 13, this also saves the compiler's own classes in a form that loads faster.
        &[
            &["{supplier}", "-J-XX:ArchiveClassesAtExit=javac.jsa", "{dialect}"],
            JAVAC_JVM,
            JAVAC,
            &["{sources}"],
        ],
        &[&["{supplier}"], JAVAC_JVM, JAVAC, &["{sources}"]],
    ],
};

pub const JAVA: Language = Language {
    names: &["java"],
    title: "Java",
    extensions: &["java"],
    signs: &[
        r"^\s*import\s+java\.[\w.*]+;",
        r"\bvoid\s+main\s*\(\s*(final\s+)?String",
        r"\bSystem\.(out|in)\b.*;",
        r"\bpublic\s+(static|class)\b",
    ],
    tool: Tool {
        commands: &["javac"],
        // Its JVM answers this without loading the compiler.
        probe: &["-J-XX:-UsePerfData", "-J-version"],
        version: r#"version "([^"]+)""#,
        adequate: r#"version "(1[1-9]|[2-9]\d)"#,
        dialects: &[(r#"version "(1[2-9]|[2-9]\d)"#, &["--release", "11"])],
        places: &[
            "$JAVA_HOME/bin",
            "~/.jdks/*/bin",
            "~/.sdkman/candidates/java/*/bin",
            "~/.p2/pool/plugins/*justj*/jre/bin",
            "$ProgramFiles/*/*jdk*/bin",
            "$ProgramFiles/Zulu/*/bin",
            "$ProgramFiles/JetBrains/*/jbr/bin",
            "$LOCALAPPDATA/Programs/*/*jdk*/bin",
            "$LOCALAPPDATA/Programs/*/jbr/bin",
            // Eclipse, wherever its zip was unpacked.
            "$SystemDrive/eclipse*/plugins/*justj*/jre/bin",
            "$SystemDrive/*/eclipse*/plugins/*justj*/jre/bin",
            "~/eclipse*/plugins/*justj*/jre/bin",
            "~/*/eclipse*/plugins/*justj*/jre/bin",
            "~/*/eclipse*/eclipse/plugins/*justj*/jre/bin",
            "$OneDrive/*/eclipse*/plugins/*justj*/jre/bin",
            "$OneDrive/*/eclipse*/eclipse/plugins/*justj*/jre/bin",
            "/Applications/Eclipse*.app/Contents/Eclipse/plugins/*justj*/jre/bin",
            "~/Library/Java/JavaVirtualMachines/*/Contents/Home/bin",
            "/Library/Java/JavaVirtualMachines/*/Contents/Home/bin",
            "/usr/lib/jvm/*/bin",
        ],
        runtime: Some(RUNTIME),
        install: ["JDK", "EclipseAdoptium.Temurin.21.JDK", "default-jdk"],
        ..Tool::PLAIN
    },
    file_name: "Main.java",
    adapt: adapt::adapt_java,
    grammar: Some(Grammar::Java),
    faster: None,
    support: &[],
    build: Recipe {
        launcher: &["{tool}", JAVAC_JVM[0], JAVAC_JVM[1], JAVAC_JVM[2], JAVAC_JVM[3], JAVAC_JVM[4]],
        arguments: &[JAVAC, NO_OTHER_SOURCES, &["{flags}", "{sources}"]],
        judged: &[FlagSet::with(&[&["{dialect}"]]), FlagSet { flags: &[], lint: Some(Lint::NewerJava) }],
        quick: &[FlagSet::with(&[])],
        sanitized: &[],
        helper: None,
        precompile: None,
        server: Some(WorkerRecipe {
            kit: KIT,
            start: &[
                JVM,
                AS_WORKER,
                &["-Xss16m", "-XX:+IgnoreUnrecognizedVMOptions", "-XX:SharedArchiveFile={kit}/javac.jsa"],
                &["CastleCompiler", "{streams}"],
            ],
        }),
    },
    run: &[JVM, AS_JUDGED, &["-cp", "{build}", "{main}"]],
    worker: Some(WorkerRecipe {
        kit: KIT,
        start: &[JVM, AS_JUDGED, AS_WORKER, &["CastleRun", "{streams}", "{build}", "{main}"]],
    }),
    allowance: Allowance { time_factor: 2, extra_seconds: 1, memory_factor: 2, extra_megabytes: 16 },
    cold_runs: 40,
    hello: "class Main { public static void main(String[] args) { System.out.println(42); } }",
    print: Print { statement: r#"System.out.printf("{format}%n", {values});"#, integer: "%d" },
};

pub const KOTLIN: Language = Language {
    names: &["kotlin", "kt"],
    title: "Kotlin",
    extensions: &["kt"],
    signs: &[r"\bfun\s+main\s*\(", r"^\s*val\s+[\w(]", r"\breadLine\(\)!!|\breadln\(\)|\.toInt\(\)"],
    tool: Tool {
        commands: &["kotlinc"],
        probe: &["-J-XX:-UsePerfData", "-version"],
        places: &[
            "$KOTLIN_HOME/bin",
            "~/.sdkman/candidates/kotlin/*/bin",
            "$ProgramFiles/JetBrains/*/plugins/Kotlin/kotlinc/bin",
            "$LOCALAPPDATA/Programs/*/plugins/Kotlin/kotlinc/bin",
            "/Applications/IntelliJ*/Contents/plugins/Kotlin/kotlinc/bin",
        ],
        runtime: Some(Runtime { supplier: Some("java"), ..RUNTIME }),
        install: ["Kotlin (kotlinc), JDK", "JetBrains.IntelliJIDEA.Community", "kotlin"],
        ..Tool::PLAIN
    },
    file_name: "Main.kt",
    adapt: |_| {},
    grammar: None,
    build: Recipe::plain(&[
        &["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-Djava.io.tmpdir=."],
        &["-nowarn", "{sources}", "-include-runtime", "-d", "main.jar"],
    ]),
    run: &[JVM, AS_JUDGED, &["-jar", "{build}/main.jar"]],
    worker: Some(WorkerRecipe {
        kit: KIT,
        start: &[JVM, AS_JUDGED, AS_WORKER, &["CastleRun", "{streams}", "{build}/main.jar"]],
    }),
    cold_runs: 30,
    hello: "fun main() { println(42) }",
    print: Print { statement: r#"println("{format}".format({values}))"#, integer: "%d" },
    ..JAVA
};
