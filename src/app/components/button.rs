//! Buttons, and links that are styled as buttons.

use leptos::{html, prelude::*};

use crate::platform::{dom, on_load};

/// The visual style of a button.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    #[default]
    Plain,
    Primary,
    Quiet,
    Danger,
    /// Styled as part of a line of text.
    Inline,
    /// A toolbar button, with its icon above its label.
    Tool,
    /// Shows only the icon. The label is used for screen readers and the tooltip.
    IconOnly,
}

/// An icon on a button. `style/icons.css` selects its image by the name in lower case.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Icon {
    Close,
    Delete,
    Edit,
    First,
    Flag,
    Flip,
    Hint,
    Last,
    Link,
    Menu,
    Next,
    Previous,
    React,
    Restart,
    Share,
    Sound,
    Turn,
    Undo,
}

impl Look {
    pub fn primary_if(is_primary: bool) -> Self {
        if is_primary { Self::Primary } else { Self::Plain }
    }

    fn class(self) -> &'static str {
        match self {
            Self::Plain => "button",
            Self::Primary => "button primary",
            Self::Quiet => "button quiet",
            Self::Danger => "button quiet danger",
            Self::Inline => "inline",
            Self::Tool => "tool",
            Self::IconOnly => "button bare",
        }
    }
}

/// A button with a label and an optional icon.
#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] look: Look,
    #[prop(optional)] icon: Option<Icon>,
    /// Sets `aria-disabled` instead of `disabled`, so that the button can keep the focus.
    #[prop(into, optional)]
    disabled: Signal<bool>,
    /// Whether the last press is still being carried out. Presses are ignored meanwhile.
    #[prop(into, optional)]
    busy: Signal<bool>,
    /// The state of a toggle button.
    #[prop(into, optional)]
    pressed: MaybeProp<bool>,
    /// Whether the button takes the focus when it appears.
    #[prop(optional)]
    autofocus: bool,
) -> impl IntoView {
    let node_ref = NodeRef::<html::Button>::new();
    if autofocus {
        on_load(node_ref, |button| dom::focus(&button));
    }
    let tooltip = (look == Look::IconOnly).then(|| label.get());
    view! {
        <button
            type="button"
            node_ref=node_ref
            class=look.class()
            title=tooltip
            data-icon=icon.map(<&str>::from)
            aria-disabled=move || disabled.get().then_some("true")
            aria-busy=move || busy.get().then_some("true")
            aria-pressed=move || pressed.get().map(|it| it.to_string())
            on:click=move |_| {
                if !disabled.get() && !busy.get() {
                    on_press.run(());
                }
            }
        >
            <span>{move || label.get()}</span>
        </button>
    }
}

/// A link that is styled as a button.
#[component]
pub fn ButtonLink(
    #[prop(into)] label: TextProp,
    #[prop(into)] href: TextProp,
    #[prop(optional)] look: Look,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let node_ref = NodeRef::<html::A>::new();
    if autofocus {
        on_load(node_ref, |link| dom::focus(&link));
    }
    view! {
        <a node_ref=node_ref class=look.class() href=move || href.get()>
            {move || label.get()}
        </a>
    }
}
