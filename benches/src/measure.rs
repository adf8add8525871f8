//! Runs each contestant in a process of its own, so that its peak memory is its own.

use std::hint::black_box;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use cpu_time::ProcessTime;
use wait4::Wait4;

/// After this many turns, a race ends once it has taken this many seconds.
const LEAST_TURNS: usize = 3;
const ENOUGH_SECONDS: f64 = 3.0;

#[derive(Clone, Copy)]
pub struct Sample {
    pub seconds: f64,
    /// User time plus system time, of all threads.
    pub cpu_seconds: f64,
    pub bytes: u64,
}

/// Times some work inside this process, without the dropping of its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> Sample {
    let (clock, cpu) = (Instant::now(), ProcessTime::now());
    let _result = black_box(work());
    let (seconds, cpu_seconds) = (clock.elapsed().as_secs_f64(), cpu.elapsed().as_secs_f64());
    Sample { seconds, cpu_seconds, bytes: 0 }
}

#[derive(Clone)]
pub enum Contestant {
    /// The whole `mazesmith` process with these arguments, writing to the null device.
    Program(String),
    /// The same for the last release.
    Release(String),
    /// The same for any command line.
    Other(&'static str),
    /// One of [`crate::jobs`], with its size: mostly a maze's side.
    Job(&'static str, usize),
}

/// Where contestants run, and keep their files.
fn scratch() -> PathBuf {
    let folder = std::env::current_exe().unwrap().with_file_name("scratch");
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

impl Contestant {
    fn command(&self) -> Command {
        let named = |variable| std::env::var_os(variable).expect("run `cargo xtask bench`");
        let (program, arguments) = match self {
            Self::Program(arguments) => (named("MAZESMITH"), arguments.as_str()),
            Self::Release(arguments) => (named("MAZESMITH_RELEASE"), arguments.as_str()),
            Self::Other(line) => {
                line.split_once(' ').map(|(name, rest)| (name.into(), rest)).unwrap()
            }
            Self::Job(..) => (std::env::current_exe().unwrap().into(), "--job"),
        };
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).current_dir(scratch());
        command
    }

    pub fn output(&self) -> Vec<u8> {
        self.command().output().unwrap().stdout
    }

    pub fn sample(&self) -> Sample {
        let mut command = self.command();
        if let Self::Job(name, side) = self {
            command.env("RAYON_NUM_THREADS", "2").args([name, side.to_string().as_str()]);
            let times = String::from_utf8(command.output().unwrap().stdout).unwrap();
            let times = times.trim().split_once(' ').unwrap_or_else(|| panic!("{name} failed"));
            let [seconds, cpu_seconds] = [times.0, times.1].map(|time| time.parse().unwrap());
            return Sample { seconds, cpu_seconds, bytes: 0 };
        }
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let started = Instant::now();
        let usage = command.spawn().unwrap().wait4().unwrap();
        assert!(usage.status.success(), "{command:?} failed");
        Sample {
            seconds: started.elapsed().as_secs_f64(),
            cpu_seconds: (usage.rusage.utime + usage.rusage.stime).as_secs_f64(),
            bytes: usage.rusage.maxrss,
        }
    }
}

/// The best of several turns each. They alternate, so that a change in load touches all alike.
pub fn best_of<const N: usize>(turns: usize, contestants: [&Contestant; N]) -> [Sample; N] {
    let started = Instant::now();
    let is_wanted =
        |&turn: &usize| turn < LEAST_TURNS || started.elapsed().as_secs_f64() < ENOUGH_SECONDS;
    let mut best = [Sample { seconds: f64::INFINITY, cpu_seconds: f64::INFINITY, bytes: 0 }; N];
    for _ in (0..turns).take_while(is_wanted) {
        for (best, contestant) in best.iter_mut().zip(contestants) {
            let Sample { seconds, cpu_seconds, bytes } = contestant.sample();
            *best = Sample {
                seconds: best.seconds.min(seconds),
                cpu_seconds: best.cpu_seconds.min(cpu_seconds),
                bytes: best.bytes.max(bytes),
            };
        }
    }
    best
}
