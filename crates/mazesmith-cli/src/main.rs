//! The `mazesmith` command.

#[global_allocator]
static ALLOCATOR: mazesmith_cli::Allocator = mazesmith_cli::Allocator;

fn main() -> std::process::ExitCode {
    mazesmith_cli::run(std::env::args_os()).into()
}
