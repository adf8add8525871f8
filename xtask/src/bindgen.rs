//! `bindgen MODULE NAME FOLDER` writes the JavaScript round a WebAssembly module.
//!
//! It is a program of its own, so that only the tasks that build the studio compile its library.

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [module, name, folder] = &arguments[..] else {
        bail!("usage: bindgen MODULE NAME FOLDER");
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .out_name(name)
        .remove_name_section(true)
        .omit_default_module_path(true)
        .generate(folder)
}
