//! A smaller replacement for Leptos's `Show`.

use leptos::{either::Either, prelude::*};

/// A conditional view, like Leptos's `Show` but without type parameters. The generic version is
/// compiled again for each use, which makes the download noticeably larger.
#[component]
pub fn Show(
    #[prop(into)] when: Condition,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let is_shown = ArcMemo::new(move |_| (when.0)());
    move || if is_shown.get() { Either::Left(children()) } else { Either::Right(fallback.run()) }
}

/// The boxed `when` closure of a [`Show`].
pub struct Condition(Box<dyn Fn() -> bool + Send + Sync>);

impl<F: Fn() -> bool + Send + Sync + 'static> From<F> for Condition {
    fn from(condition: F) -> Self {
        Self(Box::new(condition))
    }
}
