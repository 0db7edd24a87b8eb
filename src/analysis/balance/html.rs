//! The report as one page. Maud escapes every name that comes from a mod.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Measure, Report, Row};

const STYLE: &str = "body{font:15px system-ui;max-width:60em;margin:2em auto;padding:0 1em;background:#17131f;color:#ece4d4}\
    table{border-collapse:collapse}td,th{padding:.2em .8em;text-align:left;border-bottom:1px solid #3b3350}\
    .out{color:#ff8a80}svg{width:100%;max-width:40em;background:#221c2e}text{fill:#a99fbc;font-size:12px}";
const COLOURS: [&str; 5] = ["#f2c14e", "#6fc3f7", "#ff7a6b", "#8fd673", "#c79bf2"];
const WIDTH: f64 = 560.0;
const HEIGHT: f64 = 200.0;

/// A name, and values at even steps.
type Curve<'a> = (&'a str, Vec<f64>);

impl Report {
    /// A page of charts and tables that needs no other file.
    pub fn to_html(&self) -> String {
        let by_zone = |value: fn(&Row) -> f64| -> Vec<Curve> {
            let first_zone = self.rows.iter().take_while(|row| row.zone == self.rows[0].zone);
            first_zone
                .map(|kind| {
                    let rows = self.rows.iter().filter(|row| row.encounter == kind.encounter);
                    (kind.encounter, rows.map(value).collect())
                })
                .collect()
        };
        let levels: Vec<Curve> =
            self.curves.iter().map(|levels| ("", levels.iter().copied().map(f64::from).collect())).collect();
        let page = html! {
            (DOCTYPE)
            meta charset="utf-8";
            title { "Everdelve balance" }
            style { (PreEscaped(STYLE)) }
            h1 { "Everdelve balance" }
            p { (self.rows.iter().filter(|row| row.in_band).count()) " of " (self.rows.len()) " encounter rows are in band." }
            (chart("Win rate in percent, by zone", &by_zone(|row| row.win_rate * 100.0)))
            (chart("Seconds of a won fight, by zone", &by_zone(|row| row.mean_seconds)))
            (chart("Level in casual games, by hour", &levels))
            (table("Encounters", Row::HEADINGS, self.rows.iter().map(|row| (row.cells(), row.in_band))))
            (table("Later subzone bosses", Row::HEADINGS, self.later_subzone_bosses.iter().map(|row| (row.cells(), row.in_band))))
            (table("Bosses of endless zones", Row::HEADINGS, self.endless_bosses.iter().map(|row| (row.cells(), row.in_band))))
            @if !self.pacing.is_empty() {
                (table("Pacing", Measure::HEADINGS, self.pacing.iter().map(|measure| (measure.cells(), measure.in_band))))
            }
            @if let Some(builds) = &self.builds {
                (table("Builds", Measure::HEADINGS, builds.targets.iter().map(|measure| (measure.cells(), measure.in_band))))
            }
        };
        page.into_string()
    }
}

fn table<const N: usize>(title: &str, headings: [&str; N], rows: impl Iterator<Item = ([String; N], bool)>) -> Markup {
    html! {
        h2 { (title) }
        table {
            tr { @for heading in headings { th { (heading) } } }
            @for (cells, in_band) in rows { tr.out[!in_band] { @for cell in cells { td { (cell) } } } }
        }
    }
}

fn chart(title: &str, curves: &[Curve]) -> Markup {
    let top = curves.iter().flat_map(|(_, values)| values).fold(1.0, |top, value| value.max(top)).ceil();
    let steps = curves.iter().map(|(_, values)| values.len()).max().unwrap_or(0).max(2);
    let point = |(step, value): (usize, &f64)| {
        format!("{:.1},{:.1} ", step as f64 / (steps - 1) as f64 * WIDTH, HEIGHT * (1.0 - value / top))
    };
    html! {
        h2 { (title) }
        svg viewBox="-40 -15 620 260" role="img" aria-label=(title) {
            @for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
                path d={ "M0 " (HEIGHT * share) "h" (WIDTH) } stroke="#3b3350" {}
                text x="-34" y=(HEIGHT * share + 4.0) { (format!("{:.0}", top * (1.0 - share))) }
            }
            @for step in (0..steps).step_by(steps.div_ceil(12)) {
                text x=(step as f64 / (steps - 1) as f64 * WIDTH - 4.0) y=(HEIGHT + 16.0) { (step + 1) }
            }
            @for (index, ((name, values), colour)) in curves.iter().zip(COLOURS).enumerate() {
                polyline points=(values.iter().enumerate().map(point).collect::<String>()) fill="none" stroke=(colour) stroke-width="2" {}
                text x=(index * 110) y=(HEIGHT + 36.0) style={ "fill:" (colour) } { (name) }
            }
        }
    }
}
