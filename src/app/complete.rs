//! The same app as `main.rs`, built again with every page in. See `platform/builds.rs`.

include!("main.rs");
