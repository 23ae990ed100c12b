//! Makes each panic trap where it happens, without first wording a message that nothing shows.
//!
//! This is what `panic = "immediate-abort"` does, which needs a nightly compiler.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use walrus::ir::{Instr, InstrSeq, Unreachable, VisitorMut, dfs_pre_order_mut};
use walrus::{Function, FunctionId, Module};

/// Every panic passes through this function.
const PANIC: &str = "panicking::panic_fmt";

/// The functions that do nothing but panic.
struct Panicking(HashSet<FunctionId>);

/// Fails if no function has the name, as after a change in Rust that this has not followed.
pub fn trap_at_once(module: &mut Module) -> Result<()> {
    let is_panic = |it: &&Function| it.name.as_ref().is_some_and(|name| name.contains(PANIC));
    let mut panicking = Panicking(module.funcs.iter().filter(is_panic).map(Function::id).collect());
    ensure!(!panicking.0.is_empty(), "no function in the wasm is called {PANIC}");
    let mut has_grown = true;
    while has_grown {
        has_grown = false;
        for (id, code) in module.funcs.iter_local_mut() {
            let entry = code.entry_block();
            dfs_pre_order_mut(&mut panicking, code, entry);
            let only_traps = matches!(code.block(entry).instrs[..], [(Instr::Unreachable(_), _)]);
            has_grown |= only_traps && panicking.0.insert(id);
        }
    }
    Ok(())
}

impl VisitorMut for Panicking {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        let panics = |it: &Instr| matches!(it, Instr::Call(call) if self.0.contains(&call.func));
        if let Some(call) = block.iter().position(|(it, _)| panics(it)) {
            let last_kept = block[..call].iter().rposition(|(it, _)| !only_computes(it));
            block.truncate(last_kept.map_or(0, |place| place + 1));
            block.push((Unreachable {}.into(), Default::default()));
        }
    }
}

/// Whether an instruction neither calls nor branches, so that a trap after it makes it idle.
fn only_computes(instruction: &Instr) -> bool {
    use Instr::*;
    matches!(
        instruction,
        Const(_)
            | Unop(_)
            | Binop(_)
            | Load(_)
            | Store(_)
            | LocalGet(_)
            | LocalSet(_)
            | LocalTee(_)
            | GlobalGet(_)
            | GlobalSet(_)
    )
}
