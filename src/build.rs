//! Cargo's build script.

fn main() {
    // The splitter needs relocations to move the page's code into chunks. As a flag for the whole
    // target, they would also be added to the engine's download.
    println!("cargo::rustc-link-arg-bin=page=--emit-relocs");
    println!("cargo::rerun-if-changed=src/build.rs");
}
