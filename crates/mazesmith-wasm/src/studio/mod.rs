//! What the studio's pages need.

mod board;
mod form;
mod make;
mod shown;

#[cfg(feature = "files")]
mod book;
#[cfg(feature = "files")]
mod download;
#[cfg(feature = "files")]
mod learn;
#[cfg(feature = "files")]
mod outline;
#[cfg(feature = "files")]
mod solve;
#[cfg(feature = "files")]
mod table;
