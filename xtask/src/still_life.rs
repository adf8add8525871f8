//! The manual's picture of solids, which POV-Ray renders from the program's STL.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

/// The flags of each solid, and its look and place in POV-Ray's words.
const SOLIDS: [(&str, &str); 3] = [
    (
        "--ball 8mm --width 120mm --closed --wall-height 6mm",
        "texture { two_tone(<0.95, 0.9, 0.8>, <0.9, 0.35, 0.12>) } rotate z * 8 translate x * -215",
    ),
    (
        "--shape cat --ball 5mm --width 170mm --closed",
        "texture { two_tone(<1, 0.85, 0.45>, <0.1, 0.35, 0.7>) } translate <-70, -20, 0>",
    ),
    (
        "--wrap cylinder --size 22x9 --cell-size 9mm --wall-width 2mm --wall-height 3mm",
        "pigment { rgb <0.15, 0.65, 0.55> } translate <125, -5, 0>",
    ),
];

const STAGE: &str = "
#version 3.7;
global_settings { assumed_gamma 1 }
#default { finish { ambient 0.2 diffuse 0.75 specular 0.15 } }
#macro two_tone(Base, Walls)
    pigment {
        gradient z color_map { [0.021 rgb Base] [0.021 rgb Walls] } scale 100 translate -z / 20
    }
#end
camera {
    location <0, -900, 1000> sky z look_at <0, 66, 6> right -x * 2.9 angle 19.2
}
light_source { <-400, -500, 900> rgb 1 area_light x * 200, y * 200, 5, 5 adaptive 1 }
plane { z, -0.01 pigment { rgb 1 } finish { ambient 0.5 diffuse 0.7 specular 0 } }
sphere { <6, 114, 6>, 4 pigment { rgb 0.75 } finish { specular 1 reflection 0.3 }
    rotate z * 8 translate x * -215 }
";

/// A binary STL's header and count, and each triangle's normal, corners and spare bytes.
const HEADER: usize = 84;
const TRIANGLE: usize = 50;

fn mesh(stl: &[u8], look: &str) -> Result<String> {
    let mut text = String::from("mesh {\n");
    for triangle in stl[HEADER..].as_chunks::<TRIANGLE>().0 {
        let numbers =
            Vec::from_iter(triangle.as_chunks().0.iter().copied().map(f32::from_le_bytes));
        let corners = numbers.as_chunks().0[1..].iter().map(|[x, y, z]| format!("<{x},{y},{z}>"));
        writeln!(text, "triangle {{ {} }}", Vec::from_iter(corners).join(","))?;
    }
    Ok(text + look + "}\n")
}

pub fn draw(shell: &Shell, program: &Path) -> Result<()> {
    crate::tools::install(shell, &[("povray", "povray"), ("montage", "imagemagick")])?;
    let scratch = shell.create_temp_dir()?;
    let picture = shell.current_dir().join("docs/images/objects.png");
    let _folder = shell.push_dir(scratch.path());
    let mut scene = String::from(STAGE);
    for (flags, look) in SOLIDS {
        let flags = flags.split(' ');
        let stl = cmd!(shell, "{program} generate {flags...} --seed 3 -f stl").output()?.stdout;
        scene += &mesh(&stl, look)?;
    }
    shell.write_file("solids.pov", scene)?;
    cmd!(shell, "povray solids.pov -D -GA +W1305 +H450 +A0.1").ignore_stderr().run()?;
    let layout = ["-geometry", "+0+0", "-depth", "8", "-strip"];
    Ok(cmd!(shell, "montage solids.png {layout...} {picture}").run()?)
}
