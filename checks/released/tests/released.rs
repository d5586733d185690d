//! Never edit `src` or `expected.txt`, which is what the program printed when built against release 0.1.0.
//! If this fails or does not build, the change to the rules or the solver has broken somebody's program.

use std::process::Command;

#[test]
fn a_program_written_against_the_release_prints_the_same() {
    let output = Command::new(env!("CARGO_BIN_EXE_forty-thieves-released")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let (printed, expected) = (String::from_utf8(output.stdout).unwrap(), include_str!("expected.txt"));
    for (number, (printed, expected)) in (1..).zip(printed.lines().zip(expected.lines())) {
        assert_eq!(printed, expected, "line {number} of expected.txt");
    }
    assert_eq!(printed.lines().count(), expected.lines().count());
}
