//! Runs each contestant in a process of its own, so that its peak memory is its own.

use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

#[derive(Clone, Copy)]
pub struct Sample {
    pub seconds: f64,
    pub bytes: u64,
}

#[derive(Clone)]
pub enum Contestant {
    /// The whole `mazesmith` process with these arguments, writing to the null device.
    Program(String),
    /// One of [`crate::jobs`], with its size: mostly a maze's side.
    Job(&'static str, usize),
}

fn program(arguments: &str) -> Command {
    let mut command = Command::new(std::env::var_os("MAZESMITH").expect("run `cargo xtask bench`"));
    command.args(arguments.split(' '));
    command
}

impl Contestant {
    pub fn output_bytes(&self) -> usize {
        let Self::Program(arguments) = self else { panic!("a job has no output") };
        program(arguments).output().unwrap().stdout.len()
    }

    pub fn sample(&self) -> Sample {
        match self {
            Self::Program(arguments) => {
                let mut command = program(arguments);
                command.stdout(Stdio::null()).stderr(Stdio::null());
                let started = Instant::now();
                let usage = command.spawn().unwrap().wait4().unwrap();
                assert!(usage.status.success(), "mazesmith {arguments} failed");
                Sample { seconds: started.elapsed().as_secs_f64(), bytes: usage.rusage.maxrss }
            }
            Self::Job(name, side) => {
                let mut command = Command::new(std::env::current_exe().unwrap());
                let output = command
                    .env("RAYON_NUM_THREADS", "2")
                    .args(["--job", name, &side.to_string()])
                    .output()
                    .unwrap();
                let seconds = String::from_utf8_lossy(&output.stdout).trim().parse();
                Sample { seconds: seconds.unwrap_or_else(|_| panic!("{name} failed")), bytes: 0 }
            }
        }
    }
}

/// The best of several turns each. They alternate, so that a change in load touches all alike.
pub fn best_of<const N: usize>(turns: usize, contestants: [&Contestant; N]) -> [Sample; N] {
    let mut best = [Sample { seconds: f64::INFINITY, bytes: 0 }; N];
    for _ in 0..turns {
        for (best, contestant) in best.iter_mut().zip(contestants) {
            let Sample { seconds, bytes } = contestant.sample();
            *best = Sample { seconds: best.seconds.min(seconds), bytes: best.bytes.max(bytes) };
        }
    }
    best
}
