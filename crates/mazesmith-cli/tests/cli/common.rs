//! Runs the real program in a folder of its own.

use std::path::PathBuf;
use std::process::{Command, Output};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mazesmith");

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A shell command line, with `mazesmith` on its path.
    pub fn command(&self, line: &str) -> Command {
        let folder = std::path::Path::new(PROGRAM).parent().unwrap().display();
        let mut command = Command::new("bash");
        command.args(["-o", "pipefail", "-c", line]).current_dir(self.0.path());
        command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
        command
    }

    pub fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    pub fn bytes(&self, line: &str) -> Vec<u8> {
        let output = self.run(line);
        assert!(output.status.success(), "{line}\n{}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    pub fn text(&self, line: &str) -> String {
        String::from_utf8(self.bytes(line)).unwrap()
    }

    pub fn json(&self, line: &str) -> serde_json::Value {
        serde_json::from_str(&self.text(line)).unwrap()
    }

    /// Asserts an exit code, and a message that contains `cause`.
    pub fn exits(&self, code: i32, line: &str, cause: &str) {
        let output = self.run(line);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(code), "{line}\n{message}");
        assert!(message.contains(cause), "{line}\nexpected '{cause}' in: {message}");
    }

    pub fn refuses(&self, line: &str, cause: &str) {
        self.exits(2, line, cause);
    }
}

/// A PNG as its width and its RGB pixels.
pub fn decode_png(bytes: &[u8]) -> (usize, Vec<[u8; 3]>) {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    let on_white = |pixel: &[u8]| match *pixel {
        [.., 0] if pixel.len().is_multiple_of(2) => [255; 3],
        [grey] | [grey, _] => [grey; 3],
        _ => [pixel[0], pixel[1], pixel[2]],
    };
    let pixels = pixels.chunks(info.color_type.samples()).map(on_white);
    (info.width as usize, pixels.collect())
}

pub fn is_dark(pixel: [u8; 3]) -> bool {
    pixel.iter().all(|&channel| channel < 110)
}
