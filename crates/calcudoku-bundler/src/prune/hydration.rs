//! Removes Leptos's asynchronous hydration, a seventh of a bundle.
//!
//! Only `hydrate_lazy` runs that code, and the site never calls it. The linker cannot tell,
//! because every `AnyView` holds a pointer to its own copy.

use anyhow::{Result, ensure};
use walrus::{FunctionKind, Module};

/// The state machine of an `async fn hydrate_async`.
const FUTURE: &str = "::hydrate_async::{{closure}}";

/// Fails if no function has the name, as after a change in Leptos that this has not followed.
pub fn remove_asynchronous(module: &mut Module) -> Result<()> {
    let mut has_matched = false;
    for function in module.funcs.iter_mut() {
        let path_and_hash = function.name.as_ref().and_then(|name| name.rsplit_once("::"));
        let (Some((path, _)), FunctionKind::Local(code)) = (path_and_hash, &mut function.kind)
        else {
            continue;
        };
        let ends_in_future =
            |end: &str| path.strip_suffix(end).is_some_and(|it| it.ends_with(FUTURE));
        let mut body = code.builder_mut().func_body();
        let is_pointed_to = path.ends_with("::into_any::hydrate_async");
        if is_pointed_to || ends_in_future("") || ends_in_future("::{{closure}}") {
            body.instrs_mut().clear();
            body.unreachable();
            has_matched = true;
        } else if path.starts_with("core::ptr::drop_in_place<") && ends_in_future(">") {
            // No trap here: the compiler merges equal functions, and a destructor may have a twin.
            body.instrs_mut().clear();
        }
    }
    ensure!(has_matched, "no function in the wasm ends in {FUTURE}");
    Ok(())
}
