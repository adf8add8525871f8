//! `cargo xtask web`.

use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};
use xshell::{Shell, cmd};

use crate::tools::NPM;

const TARGET: &str = "wasm32-unknown-unknown";

fn build_engine(shell: &Shell) -> Result<()> {
    for (name, features, profile) in [("core", "", "web"), ("files", "files", "web-files")] {
        crate::toolchain::cargo(shell, "build", TARGET)?
            .args(["--package", "mazesmith-wasm", &format!("--features={features}")])
            .args(["--profile", profile, "--target-dir", "target/web"])
            .env("RUSTFLAGS", "-C target-feature=+simd128")
            .run()?;
        let built = format!("target/web/{TARGET}/{profile}/mazesmith_wasm.wasm");
        cmd!(shell, "cargo run --quiet --locked -p xtask --features bindgen --example bindgen")
            .args(["--", &built, name, "web/generated"])
            .run()?;
        let licences = crate::licences::third_party(shell, "mazesmith-wasm", features, TARGET)?;
        shell.write_file(format!("web/generated/{name}-licences.txt"), licences)?;
    }
    Ok(())
}

/// Builds `web/dist` and `web/mazesmith.tgz`.
pub fn build(shell: &Shell) -> Result<()> {
    crate::tools::install(shell, &[("npm", "npm")])?;
    build_engine(shell)?;
    bundle(shell)?;
    crate::manual::build(shell)
}

fn bundle(shell: &Shell) -> Result<()> {
    let _folder = shell.push_dir("web");
    cmd!(shell, "{NPM} ci --silent --no-audit --no-fund").run()?;
    Ok(cmd!(shell, "{NPM} run --silent build").run()?)
}

/// Builds them unless no source has changed since they were built.
pub fn build_unless_fresh(shell: &Shell) -> Result<()> {
    let modified = |file: &str| crate::root().join(file).metadata().ok()?.modified().ok();
    // The build writes the manual last.
    let built = modified("web/dist/manual/index.html");
    let sources = ["Cargo.*", "LICENSE-*", "*.md", "crates", "docs", "web", "xtask"];
    let sources = cmd!(shell, "git ls-files -z -co --exclude-standard {sources...}").read()?;
    let is_older = |file| modified(file).is_some_and(|time| Some(time) < built);
    if sources.split_terminator('\0').all(is_older) { Ok(()) } else { build(shell) }
}

/// Serves `web/dist` to this machine alone.
pub fn serve(shell: &Shell, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port)).map_err(|cause| {
        anyhow!("cannot listen on port {port}: {cause}; choose another with --port")
    })?;
    let address = server.server_addr();
    println!("The studio is at http://{address}/, and the manual at http://{address}/manual/");
    for request in server.incoming_requests() {
        let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let is_folder = name.is_empty() || name.ends_with('/');
        let name = &if is_folder { Path::new(name).join("index.html") } else { name.into() };
        let kind = match name.extension().and_then(|extension| extension.to_str()) {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript",
            Some("css") => "text/css",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            Some("gif") => "image/gif",
            Some("txt") => "text/plain; charset=utf-8",
            Some("wasm") => "application/wasm",
            _ => "application/octet-stream",
        };
        let is_inside = name.components().all(|part| matches!(part, Component::Normal(_)));
        let response =
            match is_inside.then(|| shell.read_binary_file(Path::new("web/dist").join(name))) {
                Some(Ok(bytes)) => Response::from_data(bytes)
                    .with_header(Header::from_bytes("Content-Type", kind).expect("it is ASCII")),
                _ => Response::from_string("not found").with_status_code(404),
            };
        // A browser that goes away is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}
