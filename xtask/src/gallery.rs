//! `cargo xtask gallery`: redraws the pictures in `docs/`.

use anyhow::Result;
use xshell::{Shell, cmd};

/// The pictures that the manual's pages show, and the arguments that make each.
const FIGURES: &[(&str, &str)] = &[
    ("hero.png", "generate --size 36x12 --seed 12 --cell-size 22 --solution --heatmap"),
    ("carving.gif", "watch --size 9 --seed 4"),
];

pub fn draw(shell: &Shell) -> Result<()> {
    let program = crate::build_program(shell)?;
    shell.create_dir("docs/images")?;
    for (name, arguments) in FIGURES {
        let arguments = arguments.split(' ');
        cmd!(shell, "{program} {arguments...} -o docs/images/{name}").run()?;
    }
    let carvers = ["block", "block-tidy", "lattice"];
    let report = "target/carvers.html";
    cmd!(shell, "{program} compare {carvers...} --size 16 --seed 1 -o {report}").run()?;
    // The report's samples have their wall islands coloured.
    for (name, sample) in carvers.iter().zip(shell.read_file(report)?.split("<figure>").skip(1)) {
        let svg = sample.split("<figcaption>").next().unwrap_or_default();
        shell.write_file(format!("docs/images/{name}.svg"), svg)?;
    }
    Ok(())
}
