//! `bind MODULE FOLDER` writes the module's JavaScript bindings. wasm-bindgen's own program does the same, but takes
//! minutes longer to build, for its test server.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &args[..] else { return Err("usage: bind MODULE FOLDER".into()) };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.demangle(false).remove_name_section(true).generate(folder)?)
}
