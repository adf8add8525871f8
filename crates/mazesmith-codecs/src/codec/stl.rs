//! `stl`: one solid as binary triangles, in millimetres.

use std::io::Write;

use mazesmith::{Maze, Result};
use mazesmith_draw::object::solid::Solid;
use mazesmith_draw::style::Style;

/// It must not begin with "solid", as the text form does.
const HEADER: &str = "Mazesmith maze, in millimetres";

/// A triangle's normal. It is computed from the rounded corners that are stored, because that is
/// what checkers compare it with.
fn normal([a, b, c]: [[f32; 3]; 3]) -> [f32; 3] {
    let along = |to: [f32; 3], axis: usize| f64::from(to[axis]) - f64::from(a[axis]);
    let edge = |to| [along(to, 0), along(to, 1), along(to, 2)];
    let ([ux, uy, uz], [vx, vy, vz]) = (edge(b), edge(c));
    let [x, y, z] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
    let length = (x * x + y * y + z * z).sqrt().max(f64::MIN_POSITIVE);
    [(x / length) as f32, (y / length) as f32, (z / length) as f32]
}

pub fn write(maze: &Maze, style: &Style, out: &mut dyn Write) -> Result<()> {
    let mesh = Solid::of(maze, style)?.into_mesh();
    // Padded with zeros, as admesh prints it as a C string and would run past its end.
    write!(out, "{HEADER:\0<80}")?;
    out.write_all(&(mesh.triangles.len() as u32).to_le_bytes())?;
    // Twelve numbers, and two bytes that stay zero.
    let mut record = [0; 50];
    for &[a, b, c] in &mesh.triangles {
        let [a, b, c] = [mesh.place(a), mesh.place(b), mesh.place(c)];
        let numbers = [normal([a, b, c]), a, b, c];
        for (bytes, number) in record.as_chunks_mut().0.iter_mut().zip(numbers.as_flattened()) {
            *bytes = number.to_le_bytes();
        }
        out.write_all(&record)?;
    }
    Ok(())
}
