// Answers, but leaves a child that ignores SIGTERM, keeps the pipes open and locks the file $LOCK.
// With $SETSID, the child leaves the process group. With $LINGER, the parent stays too.
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

#[cfg(unix)]
extern "C" {
    fn setsid() -> i32;
    fn signal(number: i32, handler: usize) -> usize;
}

fn main() {
    #[cfg(unix)]
    for hup_int_or_term in [1, 2, 15] {
        unsafe { signal(hup_int_or_term, 1) };
    }
    if env::args().len() > 1 {
        #[cfg(unix)]
        if env::var_os("SETSID").is_some() {
            assert!(unsafe { setsid() } > 0);
        }
        let lock = fs::File::open(env::var_os("LOCK").unwrap()).unwrap();
        lock.lock_shared().unwrap();
        println!("ready");
        return thread::sleep(Duration::from_secs(600));
    }
    let child = Command::new(env::current_exe().unwrap()).arg("child").stdout(Stdio::piped()).spawn();
    child.unwrap().stdout.unwrap().read_exact(&mut [0; 6]).unwrap();
    println!("6");
    if env::var_os("LINGER").is_some() {
        thread::sleep(Duration::from_secs(600));
    }
}
