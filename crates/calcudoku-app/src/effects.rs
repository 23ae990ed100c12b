//! Effects whose closures are boxed. Leptos compiles its machinery anew for each type of closure,
//! which costs every visitor some hundreds of bytes an effect.

use leptos::prelude::*;

/// Runs in the browser once the view is there, and again when a signal that it read changes.
pub fn effect(run: impl FnMut() + 'static) {
    boxed(Box::new(run));
}

fn boxed(run: Box<dyn FnMut()>) {
    Effect::new(run);
}

/// Runs each time that the memo changes, but not at first.
pub fn on_change<T: Send + Sync + 'static>(memo: Memo<T>, mut run: impl FnMut() + 'static) {
    let mut is_first = true;
    effect(move || {
        // A memo that is only tracked never runs, and so never changes.
        memo.with(|_| ());
        if !std::mem::take(&mut is_first) {
            untrack(&mut run);
        }
    });
}
