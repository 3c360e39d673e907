//! A line above and below zero. Estimates are dashed.

use leptos::prelude::*;
use mancala::{coach::analysis::Value, text};

#[component]
pub fn Chart(
    points: Vec<Value>,
    label: String,
    /// The indices of points to single out.
    #[prop(optional)]
    dots: Vec<usize>,
) -> impl IntoView {
    let top = points.iter().map(|it| it.margin).max().unwrap_or(0).max(2);
    let bottom = points.iter().map(|it| it.margin).min().unwrap_or(0).min(-2);
    let last = points.len().max(2) as i32 - 1;
    let height = |margin: i32| 8 + (top - margin) * 184 / (top - bottom);
    let at =
        |index: usize| format!("{} {}", index as i32 * 1000 / last, height(points[index].margin));

    let zero = height(0);
    let (mut area, mut proven, mut estimated) =
        (format!("M0 {zero}"), String::new(), String::new());
    let mut was_exact = None;
    for index in 0..points.len() {
        area += &format!("L{}", at(index));
        if let Some(before) = index.checked_sub(1) {
            let is_exact = points[before].exact && points[index].exact;
            let line = if is_exact { &mut proven } else { &mut estimated };
            if was_exact.replace(is_exact) != Some(is_exact) {
                *line += &format!("M{}", at(before));
            }
            *line += &format!("L{}", at(index));
        }
    }
    let dots: String = dots.into_iter().map(|index| format!("M{}h0", at(index))).collect();
    let paths = [
        ("area", format!("{area}V{zero}Z")),
        ("zero", format!("M0 {zero}H1000")),
        ("proven", proven),
        ("estimate", estimated),
        ("dots", dots),
    ];
    let draw = |(class, path)| view! { <path class=class d=path></path> };
    view! {
        <div class="chart" data-top=text::signed(top) data-bottom=text::signed(bottom)>
            <svg viewBox="0 0 1000 200" preserveAspectRatio="none" role="img" aria-label=label>
                {paths.into_iter().map(draw).collect_view()}
            </svg>
        </div>
    }
}
