//! Reads and writes every format of maze file.
//!
//! Each folder builds only on those before it: `draft`, `codec`, `read`, `file`.
//!
//! # Features
//!
//! None is on by default.
//!
//! | feature | adds |
//! |---|---|
//! | `images` | PNG and GIF out; pictures and photographs in |
//! | `pdf` | PDF pages |
//! | `objects` | STL, 3MF, glb, DXF and outlines to cut |
//! | `tiled` | Tiled maps. It turns on `images` |
//! | `datasets` | NumPy's `.npy` |

// Some of the shared code serves only a part that is compiled out.
#![cfg_attr(
    not(all(feature = "datasets", feature = "objects", feature = "pdf", feature = "tiled")),
    allow(dead_code, unused_imports)
)]

pub mod codec;
pub mod draft;
pub mod file;
pub mod options;
mod read;
