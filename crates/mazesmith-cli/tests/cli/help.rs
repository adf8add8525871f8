//! What help shows.

use mazesmith::Named;
use mazesmith_formats::{Format, Style};
use mazesmith_jobs::{Job, JobKind};

fn help(job: &Job, flag: &str) -> String {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_mazesmith"));
    let output = command.args([job.name, flag]).env("COLUMNS", "80").output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn short_help_fits_in_fifty_lines_with_examples_and_full_help_has_every_option() {
    for job in Job::ALL {
        let short = help(job, "-h");
        assert!(short.lines().count() <= 50, "{short}");
        assert!(short.contains("--output") && short.contains("Examples:"), "{short}");
        let full = help(job, "--help");
        for option in job.options.list().into_iter().filter(|&one| Some(one) != job.operand) {
            assert!(full.contains(&format!("--{}", option.name)), "{}", option.name);
        }
    }
}

#[test]
fn each_job_has_a_man_page_with_every_option() {
    let folder = crate::common::Folder::new();
    folder.bytes("mazesmith man man/man1");
    for job in Job::ALL {
        let page = folder.read(&format!("man/man1/mazesmith-{}.1", job.name));
        let page = String::from_utf8(page).unwrap().replace(r"\-", "-");
        for option in job.options.list().into_iter().filter(|&one| Some(one) != job.operand) {
            assert!(page.contains(&format!("--{}", option.name)), "{}", option.name);
        }
    }
    folder.refuses("mazesmith man man/man1/mazesmith.1", "mazesmith.1");
}

#[test]
fn a_job_has_only_options_that_say_they_serve_it_and_each_once() {
    for job in Job::ALL {
        let options = job.options.list();
        for option in &options {
            assert!(option.jobs.contains(&job.kind), "{} in {}", option.name, job.name);
            assert_eq!(options.iter().filter(|&other| other == option).count(), 1);
        }
    }
}

#[test]
fn watch_and_solve_list_only_drawing_options_that_their_formats_take() {
    let draws_routes = |format: &&Format| format.takes(mazesmith_formats::options::SOLUTION);
    for option in Style::TABLE.options() {
        assert_eq!(option.jobs.contains(&JobKind::Watch), Format::Gif.takes(option));
        let affects_a_route = Format::ALL.iter().filter(draws_routes).any(|one| one.takes(option));
        assert!(affects_a_route || !option.jobs.contains(&JobKind::Solve), "{}", option.name);
    }
}
