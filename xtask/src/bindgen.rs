//! `bindgen MODULE NAME FOLDER` writes the JavaScript round a WebAssembly module.
//!
//! It is a program of its own, so that only the tasks that build the studio compile its library.

use anyhow::{Result, bail};

/// What the names of the functions hold that begin a panic.
const PANICS: [&str; 7] = [
    "4core9panicking",
    "3std9panicking",
    "unwrap_failed",
    "expect_failed",
    "slice_index_fail",
    "slice_error_fail",
    "len_mismatch_fail",
];

/// In WebAssembly a panic's message goes nowhere before it traps, so each traps at once.
fn silence_panics(module: &mut walrus::Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANICS.iter().any(|part| name.contains(part))
            && let walrus::FunctionKind::Local(local) = &mut function.kind
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [module, name, folder] = &arguments[..] else {
        bail!("usage: bindgen MODULE NAME FOLDER");
    };
    let mut settings = walrus::ModuleConfig::new();
    let mut module =
        settings.generate_synthetic_names_for_anonymous_items(false).parse_file(module)?;
    silence_panics(&mut module);
    wasm_bindgen_cli_support::Bindgen::new()
        .input_module(name, module)
        .web(true)?
        .typescript(true)
        .out_name(name)
        .remove_name_section(true)
        .omit_default_module_path(true)
        .generate(folder)
}
