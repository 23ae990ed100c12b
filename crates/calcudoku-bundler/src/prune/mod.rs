//! Removes code that the linker must keep and that the site has no use for.

mod hydration;
mod locations;
mod panics;

use anyhow::Result;
use walrus::Module;

/// A debug build keeps its panics, because it shows their messages.
pub fn unused_code(module: &mut Module, release: bool) -> Result<()> {
    hydration::remove_asynchronous(module)?;
    remove_streams(module);
    if release {
        panics::trap_at_once(module)?;
        locations::blank(module);
    }
    walrus::passes::gc::run(module);
    Ok(())
}

/// Leptos brings in `wasm-streams` for server functions, and that crate exports its classes.
fn remove_streams(module: &mut Module) {
    let streams = module.exports.iter().filter(|export| export.name.contains("intounderlying"));
    for id in streams.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(id);
    }
}
