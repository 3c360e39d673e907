//! The page. Input becomes an action, the core's reducer gives the next state, that is saved,
//! and the components draw it.

mod components;
mod pages;
mod platform;
mod shell;
mod state;
#[cfg(test)]
mod tests;

/// Smaller than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    platform::dom::report_panics();
    mancala::words::translator::install(platform::language::translate);
    platform::language::when_ready(|| {
        platform::dom::remove_placeholders();
        leptos::mount::mount_to_body(shell::Shell);
    });
}
