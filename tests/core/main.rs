//! Tests of the core and the `kalah` command, in one binary so that they link once.
#![cfg(not(target_arch = "wasm32"))]

mod rules;
mod support;
