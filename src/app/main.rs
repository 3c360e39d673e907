//! The entry point of the web page.
//!
//! Input becomes an action, the core's reducer computes the next state, that state is saved, and
//! the components draw it.

mod components;
mod pages;
mod platform;
mod shell;
mod split_points;
mod state;
#[cfg(test)]
mod tests;

/// Talc compiles to less code than the standard allocator, which keeps the download small.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    platform::boot::report_panics();
    mancala::words::translator::install(platform::language::translate);
    platform::language::when_ready(|| {
        platform::dom::remove_placeholders();
        leptos::mount::mount_to_body(shell::Shell);
    });
}
