use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Output, Stdio};

use tempfile::NamedTempFile;

use super::{Client, Database};

/// The binary, started outside the checkout.
pub fn command(location: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_forty-thieves-server"));
    command.current_dir(std::env::temp_dir()).args(["--database", location]);
    command
}

impl Database {
    /// Runs one of the operator's commands.
    pub fn try_operate(&self, words: &[&str]) -> Output {
        command(&self.location).args(words).output().unwrap()
    }

    /// What a command prints, having checked that it succeeds.
    #[track_caller]
    pub fn operate(&self, words: &[&str]) -> String {
        let output = self.try_operate(words);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}

/// A running server. Dropping it is `kill -9`.
pub struct Server {
    pub process: Child,
    /// Its IP address and port.
    pub address: String,
    log: NamedTempFile,
}

impl Server {
    pub fn start(database: &Database, flags: &[&str]) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut command = command(&database.location);
        command.args(["--listen", "127.0.0.1:0"]).args(flags).stdout(Stdio::piped()).stderr(log.reopen().unwrap());
        let mut server = Self { process: command.spawn().unwrap(), address: String::new(), log };
        let mut first_line = String::new();
        BufReader::new(server.process.stdout.as_mut().unwrap()).read_line(&mut first_line).unwrap();
        let address = first_line.trim_end().strip_prefix("listening on http://");
        server.address += address.unwrap_or_else(|| panic!("the server did not start: {}", server.log()));
        server
    }

    /// A visitor who is not signed in, with connections of its own.
    pub fn client(&self) -> Client {
        Client::new(&self.address)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
