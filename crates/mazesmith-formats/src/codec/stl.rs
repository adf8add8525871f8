//! `stl`: one solid as binary triangles, in millimetres.

use std::io::Write;

use mazesmith::Maze;
use stl_io::{Normal, Triangle, Vertex};

use crate::draw::style::Style;
use crate::object::solid::Solid;
use crate::support::error::Result;

fn triangle(corners: [[f64; 3]; 3]) -> Triangle {
    let vertices = corners.map(|corner| corner.map(|along| along as f32));
    // Checkers compare the normal with that of the corners as they are stored.
    let edge = |to: usize, axis: usize| {
        f64::from(vertices[to][axis % 3]) - f64::from(vertices[0][axis % 3])
    };
    let cross =
        |axis: usize| edge(1, axis + 1) * edge(2, axis + 2) - edge(1, axis + 2) * edge(2, axis + 1);
    let normal = [0, 1, 2].map(cross);
    let length = normal.iter().map(|along| along * along).sum::<f64>().sqrt();
    let normal = normal.map(|along| (along / length.max(f64::MIN_POSITIVE)) as f32);
    Triangle { normal: Normal::new(normal), vertices: vertices.map(Vertex::new) }
}

pub(crate) fn write(maze: &Maze, style: &Style, mut out: &mut dyn Write) -> Result<()> {
    let mesh = Solid::of(maze, style)?.whole();
    let placed = mesh.triangles.iter().map(|corners| corners.map(|corner| mesh.place(corner)));
    Ok(stl_io::write_stl(&mut out, placed.map(triangle))?)
}
