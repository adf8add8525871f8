//! One test program, since linking many is slow.

mod common;
mod docs;
mod generate;
mod scale;
mod shapes;
