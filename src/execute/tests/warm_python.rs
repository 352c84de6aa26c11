use super::warm::{assert_agree, assert_recovers};
use super::{built, executor, source};
use crate::program::Profile;
use crate::source::{Source, SourceFile};

const PYTHON: &str = r#"
import atexit, builtins, io, math, os, sys, threading, time
import helper
habit, number = os.read(0, os.fstat(0).st_size).decode().split()
def dive(depth):
    return depth and 1 + dive(depth - 1)
if habit == "state":
    helper.count += 1
    print(number, helper.count, hasattr(math, "seen"), hasattr(builtins, "seen"), sys.getrecursionlimit(), "적")
    print(__name__, sys.argv, os.path.basename(__file__))
    math.seen = builtins.seen = True
    sys.setrecursionlimit(50)
elif habit == "exit":
    atexit.register(print, number)
    sys.exit(136)
elif habit == "message":
    print(number)
    exit("no")
elif habit == "close":
    os.lseek(0, 0, 0)
    print(open(0).read())
    sys.stdout.close()
    os.close(1)
elif habit == "detach":
    sys.stdout = io.TextIOWrapper(sys.stdout.detach())
    print(number)
elif habit == "unclosed":
    out = open(1, "w")
    out.write(number)
elif habit == "thread":
    threading.Thread(target=lambda: time.sleep(0.03) or print(number)).start()
elif habit == "throw":
    helper.fail()
elif habit == "too-deep":
    dive(-1)
elif habit == "deep":
    sys.setrecursionlimit(3000)
    print(number, dive(2000))
elif habit == "files":
    os.mkdir("litter")
    print(number, open("../in/put.txt").read())
    log = open("castle.log", "a")
    log.write("x" * 60)
elif habit == "os-exit":
    print(number, flush=True)
    print("lost")
    os._exit(3)
elif habit == "abort":
    os.abort()
elif habit == "spin":
    with open("castle.log", "w") as log:
        log.write("begun")
    while True: pass
elif habit == "flood":
    while True: print("x" * 5000)
"#;

const HABITS: [&str; 10] =
    ["state", "exit", "message", "close", "detach", "unclosed", "thread", "throw", "deep", "files"];

fn program(language: &str) -> Source {
    let helper = SourceFile::new("helper.py", b"count = 0\ndef fail():\n    return [][0]\n");
    Source { siblings: vec![helper], ..source(language, PYTHON) }
}

fn assert_is_warm(language: &str, further_habits: &[&str], fatal: &str) {
    let executor = executor(None);
    let program = built(&executor, &program(language), Profile::Judged);
    assert_agree(&*program, &[&HABITS[..], further_habits].concat());
    assert_recovers(&*program, fatal);
}

#[test]
#[ignore = "needs Python"]
fn warm_python_ends_as_cold_python_does() {
    assert_is_warm("python", &["too-deep"], "os-exit");
}

#[test]
#[ignore = "needs PyPy"]
fn warm_pypy_ends_as_cold_pypy_does() {
    assert_is_warm("pypy", &[], "abort");
}
