//! Runs the command lines that the README and the docs show.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use assert_cmd::Command;
use forty_thieves_docs::{blocks, checkout};

/// Each runs for hours, and first checks its folder.
const GENERATORS: [&str; 7] = ["train", "calibrate", "winnable", "catalogue", "puzzles", "drills", "first-deal"];

/// Without prompts or comments. `cargo run` is spelt as the command that it starts.
fn shell_lines() -> Vec<String> {
    let mut lines = Vec::new();
    for block in blocks() {
        let prompt = match block.language.as_str() {
            "sh" | "bash" => "",
            "console" => "$ ",
            _ => continue,
        };
        for line in block.text.replace("\\\n", " ").lines().filter_map(|line| line.trim().strip_prefix(prompt)) {
            let line = line.split(" # ").next().unwrap().trim();
            lines.push(match line.split_once(" -p forty-thieves -- ") {
                Some((cargo, arguments)) if cargo.starts_with("cargo run") => format!("forty-thieves {arguments}"),
                _ => line.to_owned(),
            });
        }
    }
    lines
}

fn calls_the_command(line: &str) -> bool {
    line.split(['|', ';', '&', '(']).any(|command| command.trim_start().starts_with("forty-thieves "))
}

/// The exit status, and standard error.
fn shell(line: &str, folder: &Path) -> (Option<i32>, String) {
    let programs = Path::new(env!("CARGO_BIN_EXE_forty-thieves")).parent().unwrap();
    let output = Command::new("bash")
        .args(["-eo", "pipefail", "-c", line])
        .env("PATH", format!("{}:{}", programs.display(), env::var("PATH").unwrap()))
        .current_dir(folder)
        .timeout(Duration::from_mins(10))
        .output()
        .unwrap();
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into_owned())
}

/// `folder` is empty but for what earlier lines wrote, so a generator stops once it has read its arguments.
fn fault_in(line: &str, folder: &Path) -> Option<String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_generator = words[0] == "forty-thieves" && GENERATORS.contains(&words[1]);
    let ending = if words[..2] == ["forty-thieves", "tune"] { " --help" } else { "" };
    let (status, errors) = shell(&format!("{line}{ending}"), folder);
    let is_sound = if is_generator {
        let mut paths = words.iter().filter(|word| word.contains('/'));
        status == Some(1) && errors.contains("is not a folder") && paths.all(|path| checkout().join(path).is_dir())
    } else {
        status == Some(0)
    };
    (!is_sound).then(|| format!("{line}: {errors}"))
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn every_line_that_calls_the_command_works() {
    let folder = empty_folder("docs");
    let mut lines = shell_lines();
    assert!(lines.iter().any(|line| calls_the_command(line)), "the docs show no command");
    // A line of `echo` may write the file that the next one reads.
    lines.retain(|line| calls_the_command(line) || (line.starts_with("echo ") && !line.contains('|')));
    let faults: Vec<String> = lines.iter().filter_map(|line| fault_in(line, &folder)).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_line_that_has_drifted_is_caught() {
    let folder = empty_folder("drifted-docs");
    for line in [
        "forty-thieves deal 8 --colour",
        "forty-thieves coach --deal 0 | cat",
        "forty-thieves train core/solver/data --rounds 2",
        "forty-thieves puzzles core/solver/gone",
        "forty-thieves tune --rounds 2",
    ] {
        assert!(fault_in(line, &folder).is_some(), "{line}");
    }
}

#[test]
fn every_install_line_names_a_program_and_options_that_cargo_has() {
    let mut lines = shell_lines();
    lines.retain(|line| line.starts_with("cargo install "));
    assert!(!lines.is_empty(), "the docs show no way to install");
    for line in lines {
        let (status, errors) = shell(&format!("{line} --help"), &checkout());
        assert_eq!(status, Some(0), "{line}: {errors}");
        let value_of = |option: &str| line.split_whitespace().skip_while(|word| *word != option).nth(1);
        let package = checkout().join(value_of("--path").unwrap_or_else(|| panic!("{line} needs --path")));
        assert!(package.join("src/main.rs").is_file(), "{line}");
        let manifest = fs::read_to_string(package.join("Cargo.toml")).unwrap();
        let mut features = value_of("--features").into_iter().flat_map(|list| list.split(','));
        assert!(features.all(|feature| manifest.contains(&format!("\n{feature} = ["))), "{line}");
    }
}
