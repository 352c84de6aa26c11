// Writes files where it runs, beside itself and in the temporary folder, and answers.
use std::{env, fs};

fn main() {
    let beside = env::current_exe().unwrap().with_file_name("beside");
    for folder in ["here".into(), beside, env::temp_dir().join("temporary")] {
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("litter.txt"), "litter").unwrap();
    }
    println!("6");
}
