use leptos::{either::Either, prelude::*};

/// Leptos's `Show` without its type parameters. That one is compiled anew for each use, which adds
/// up to a noticeable part of the download.
#[component]
pub fn Show(
    #[prop(into)] when: Condition,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let is_shown = ArcMemo::new(move |_| (when.0)());
    move || if is_shown.get() { Either::Left(children()) } else { Either::Right(fallback.run()) }
}

pub struct Condition(Box<dyn Fn() -> bool + Send + Sync>);

impl<F: Fn() -> bool + Send + Sync + 'static> From<F> for Condition {
    fn from(condition: F) -> Self {
        Self(Box::new(condition))
    }
}
