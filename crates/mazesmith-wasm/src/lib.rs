//! The engine behind the web studio. Options come in as JSON pairs of a flag's long name and its
//! value, and figures go out as JSON; `web/src/protocol.ts` has their shapes.

mod learn;
mod make;
mod options;
mod play;
mod shown;

#[cfg(feature = "files")]
mod files;
#[cfg(feature = "files")]
mod solve;

type Result<T> = std::result::Result<T, wasm_bindgen::JsError>;
