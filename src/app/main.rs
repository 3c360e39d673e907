//! The page. Input becomes an action, the core's reducer gives the next state, that is saved,
//! and the components draw it.

mod components;
mod pages;
mod platform;
mod reactive;
mod shell;
mod state;
#[cfg(test)]
mod tests;

fn main() {
    platform::dom::report_panics();
    platform::dom::remove("placeholder");
    platform::dom::remove("first-description");
    leptos::mount::mount_to_body(shell::Shell);
}
