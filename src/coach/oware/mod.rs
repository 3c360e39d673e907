//! What the coach knows about Oware: its boards for teaching, and the reasons for its moves.

pub mod lessons;
pub(super) mod reasons;
