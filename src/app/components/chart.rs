//! Two small charts: the margin during one game, and accuracy over many games.

use leptos::{html, prelude::*};
use mancala::{coach::value::Value, say};
use web_sys::PointerEvent;

const WIDTH: i32 = 1000;
const HEIGHT: i32 = 200;

/// Returns the x coordinate of the point at `index`, out of `points` evenly spaced points.
fn x_of(index: usize, points: usize) -> i32 {
    index as i32 * WIDTH / (points.max(2) as i32 - 1)
}

/// A graph of who was ahead after each move. Proven margins are drawn as a solid line with a filled
/// area, and estimates as a dashed line. Clicking or dragging selects a move.
#[component]
pub fn MarginGraph(
    /// The near side's margin at the start, and after each move.
    points: Memo<Vec<Value>>,
    /// The near side's name, then the far side's.
    #[prop(into)]
    legend: Signal<[String; 2]>,
    #[prop(into)] at: Signal<usize>,
    on_go: Callback<usize>,
) -> impl IntoView {
    let paths = Memo::new(move |_| {
        let points = points.read();
        // The scale is a square root, so that even a narrow win is clearly off the zero line.
        let height = |value: Value| {
            let margin = value.best_guess().clamp(-36, 36);
            HEIGHT / 2 - margin.signum() * (256 * margin.abs()).isqrt()
        };
        let mut area = String::new();
        let mut proven = String::new();
        let mut estimated = String::new();
        for (index, pair) in points.windows(2).enumerate() {
            let left = x_of(index, points.len());
            let right = x_of(index + 1, points.len());
            let line = format!("M{left} {}L{right} {}", height(pair[0]), height(pair[1]));
            if pair.iter().all(|it| it.is_proven()) {
                area += &format!("{line}V{}H{left}Z", HEIGHT / 2);
                proven += &line;
            } else {
                estimated += &line;
            }
        }
        (area, proven, estimated)
    });

    let plot = NodeRef::<html::Div>::new();
    let last = move || points.read().len().saturating_sub(1);
    // A range input would be simpler, but on an iPhone it responds only to a touch on its thumb.
    let on_pointer = move |event: PointerEvent| {
        let Some(plot) = plot.get().filter(|_| event.buttons() != 0) else { return };
        let width = plot.client_width().max(1) as usize;
        let last = last();
        let index = ((event.offset_x().max(0) as usize * last + width / 2) / width).min(last);
        if index != at.get() {
            on_go.run(index);
        }
    };
    view! {
        <figure class="graph">
            <figcaption>{say!("study-graph-title")}</figcaption>
            <div class="plot" node_ref=plot on:pointerdown=on_pointer on:pointermove=on_pointer>
                <svg
                    viewBox="0 0 1000 200"
                    preserveAspectRatio="none"
                    role="img"
                    aria-label=say!("study-graph")
                >
                    <path class="ahead" d=move || paths.read().0.clone() />
                    <path class="behind" d=move || paths.read().0.clone() />
                    <path class="zero" d="M0 100H1000" />
                    <path class="proven" d=move || paths.read().1.clone() />
                    <path class="estimate" d=move || paths.read().2.clone() />
                    <path
                        class="cursor"
                        d=move || format!("M{} 0V200", x_of(at.get().min(last()), last() + 1))
                    />
                </svg>
                <span class="ahead">{move || legend.read()[0].clone()}</span>
                <span class="behind">{move || legend.read()[1].clone()}</span>
            </div>
        </figure>
    }
}

/// A line chart of one percentage for each game, on a scale that ends at 100.
#[component]
pub fn TrendChart(percents: Vec<u8>, label: String) -> impl IntoView {
    let floor = i32::from(percents.iter().min().map_or(0, |least| least / 10 * 10).min(80));
    let point = |(index, &percent): (usize, &u8)| {
        let height = (100 - i32::from(percent)) * HEIGHT / (100 - floor);
        format!("{} {height}", x_of(index, percents.len()))
    };
    let points: Vec<String> = percents.iter().enumerate().map(point).collect();
    view! {
        <div class="trend">
            <p class="scale" aria-hidden="true">
                <span>"100"</span>
                <span>{floor.to_string()}</span>
            </p>
            <div class="plot">
                <svg viewBox="0 0 1000 200" preserveAspectRatio="none" role="img" aria-label=label>
                    <path class="proven" d=format!("M{}", points.join("L")) />
                    <path class="dots" d=format!("M{}h0", points.join("h0M")) />
                </svg>
            </div>
        </div>
    }
}
