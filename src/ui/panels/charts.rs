//! Where this run's damage went, and how the run compares with earlier ones.

use std::collections::BTreeMap;

use egui::{Align2, Color32, Key, RichText, Ui};
use egui_plot::{AxisHints, Bar, BarChart, Corner, GridMark, Legend, Line, LineStyle, Plot, PlotPoint, Text};

use super::tab::{PanelUi, Tab};
use crate::content::defs::Panel;
use crate::ui::icon;
use crate::ui::theme::{self, GOLD, TEXT};
use crate::ui::view::View;
use crate::ui::widgets::{self, note, section};
use crate::words;

const BARS: usize = 14;

/// Remembers whether damage dealt or damage taken is on show.
#[derive(Default)]
pub struct ChartsPanel {
    shows_taken: bool,
}

fn still<'a>(name: &str, height: f32) -> Plot<'a> {
    Plot::new(name.to_owned())
        .height(height)
        .sense(egui::Sense::hover())
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
}

fn shares(ui: &mut Ui, view: &View, heading: &str, mut rows: Vec<(String, Color32, u64)>) {
    section(ui, heading);
    let total = rows.iter().map(|row| row.2 as f64).sum::<f64>().max(1.0);
    rows.sort_by_key(|row| std::cmp::Reverse(row.2));
    if rows.len() > BARS {
        let rest = rows.drain(BARS - 1..).map(|row| row.2).sum();
        rows.push((tr!("All the rest"), theme::MUTED, rest));
    }
    if rows.is_empty() {
        return note(ui, tr!("Nothing yet in this run."));
    }
    let plot = still(heading, rows.len() as f32 * 26.0 + 10.0)
        .show_axes(false)
        .show_grid(false)
        .show_x(false)
        .show_y(false)
        .show_background(false);
    let labels: Vec<String> = rows
        .iter()
        .map(|(name, _, amount)| {
            format!("{name} · {} · {}", words::percent(*amount as f64 / total), view.number(*amount))
        })
        .collect();
    let shown = plot.include_x(1.0).show(ui, |plot| {
        let bars = rows.iter().enumerate().map(|(index, (_, colour, amount))| {
            Bar::new(-(index as f64), *amount as f64 / total)
                .width(0.86)
                .fill(colour.gamma_multiply(0.45))
                .stroke((1.0, *colour))
        });
        plot.bar_chart(BarChart::new(heading, bars.collect()).horizontal().allow_hover(false));
        for (index, label) in labels.iter().enumerate() {
            let text = RichText::new(label).size(13.0).color(TEXT);
            plot.text(Text::new(label, PlotPoint::new(0.015, -(index as f64)), text).anchor(Align2::LEFT_CENTER));
        }
    });
    shown.response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, labels.join(". ")));
}

fn runs(ui: &mut Ui, view: &View) {
    let all_levels =
        view.profile.legacy.past_runs.iter().flat_map(|(_, levels)| levels).chain(&view.profile.run.levels);
    let longest_seconds = all_levels.map(|&(_, seconds)| seconds).max().unwrap_or(0) as f64;
    let (heading, unit_seconds) = if longest_seconds > 3.0 * 3600.0 {
        (tr!("Level against hours into the run"), 3600.0)
    } else {
        (tr!("Level against minutes into the run"), 60.0)
    };
    // The plot's own marks come in powers of ten, of which a narrow one may have room for none.
    let step = (longest_seconds / unit_seconds / 4.0).ceil().max(1.0);
    let marks = move |_| (0..=5).map(|mark| GridMark { value: f64::from(mark) * step, step_size: step }).collect();
    section(ui, &heading);
    let axis = AxisHints::new_x().label_spacing(20.0..=30.0).formatter(|mark, _| mark.value.to_string());
    let curve = |levels: &[(u32, u64)]| {
        [[0.0, 1.0]]
            .into_iter()
            .chain(levels.iter().map(|&(level, seconds)| [seconds as f64 / unit_seconds, f64::from(level)]))
            .collect::<Vec<_>>()
    };
    // Its axes and its legend would take the keyboard's focus, and do nothing with it.
    ui.visuals_mut().disabled_alpha = 1.0;
    ui.disable();
    still("runs", 240.0)
        .x_grid_spacer(marks)
        .custom_x_axes(vec![axis])
        .legend(Legend::default().position(Corner::RightBottom))
        .show(ui, |plot| {
            for (age, (rank, levels)) in view.profile.legacy.past_runs.iter().rev().enumerate() {
                let colour = theme::ARCANE.gamma_multiply(1.0 - age as f32 * 0.15);
                plot.line(
                    Line::new(tr!("Prestige {rank}", rank), curve(levels))
                        .color(colour)
                        .style(LineStyle::Dashed { length: 12.0 - age as f32 * 2.0 }),
                );
            }
            plot.line(Line::new(tr!("This run"), curve(&view.profile.run.levels)).color(GOLD).width(2.5));
        });
}

impl PanelUi for ChartsPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Charts, icon: icon::CHART_LINE_UP, key: Key::T }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        ui.horizontal_wrapped(|ui| {
            for (is_taken, label) in [(false, tr!("Damage dealt")), (true, tr!("Damage taken"))] {
                if widgets::choice(ui, self.shows_taken == is_taken, label).clicked() {
                    self.shows_taken = is_taken;
                }
            }
        });
        let (ledger, element_heading, source_heading) = if self.shows_taken {
            (&view.profile.run.taken, trc!("damage", "Taken by element"), trc!("damage", "Taken by source"))
        } else {
            (&view.profile.run.dealt, trc!("damage", "Dealt by element"), trc!("damage", "Dealt by source"))
        };
        let by_element = ledger
            .by_element
            .iter()
            .map(|(element, amount)| (view.content.name(element).to_owned(), view.element_ink(element), amount));
        shares(ui, view, &element_heading, by_element.collect());
        // One relic may deal damage in several ways.
        let mut by_name = BTreeMap::<String, u64>::new();
        for (source, amount) in ledger.by_source.iter() {
            *by_name.entry(words::source(source, view.content)).or_default() += amount;
        }
        let by_source = by_name.into_iter().map(|(name, amount)| (name, theme::ARCANE, amount));
        shares(ui, view, &source_heading, by_source.collect());
        ui.scope(|ui| runs(ui, view));
    }
}
