//! The engine behind the web studio. It only translates: options come in as JSON pairs of a name
//! and a value, and become a job's request; results go out as JSON, whose shapes are in
//! `web/src/protocol.ts`.

mod form;
mod host;
mod make;
mod options;
mod play;
mod shown;
mod words;

#[cfg(feature = "files")]
mod files;
#[cfg(feature = "files")]
mod learn;
#[cfg(feature = "files")]
mod solve;

type Result<T> = std::result::Result<T, words::Problem>;
