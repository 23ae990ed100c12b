//! Removes Leptos's asynchronous hydration from a bundle, a tenth of its size.
//!
//! Only `hydrate_lazy` runs that code, and the site never calls it. The linker cannot tell,
//! because every `AnyView` holds a pointer to its own copy.

use walrus::{FunctionKind, Module};

/// How the path of an `async fn hydrate_async`'s state machine ends. A hash follows it.
const UNUSED: &str = "::hydrate_async::{{closure}}";

pub fn unused_hydration(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let path_and_hash = function.name.as_ref().and_then(|name| name.rsplit_once("::"));
        let is_unused = path_and_hash.is_some_and(|(path, _)| path.ends_with(UNUSED));
        if let (true, FunctionKind::Local(code)) = (is_unused, &mut function.kind) {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    walrus::passes::gc::run(module);
}
