//! One test program, since linking many is slow.

mod carvers;
mod common;
mod distribution;
mod golden;
mod grids;
mod tuned;
