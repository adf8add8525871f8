//! Comparisons of algorithms and analyses of mazes, written for a terminal, a program or a browser.

mod analysis;
mod explanation;
mod html;

use std::io::Write;

use mazesmith::measure::{Comparison, Contender, Metric};
use mazesmith::{Maze, Named, Result};
use mazesmith_codecs::codec::{json, svg};
use mazesmith_codecs::file::format::Format;
use mazesmith_draw::canvas::Canvas;
use mazesmith_draw::scene::Scene;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::style::Style;
use serde_json::{Map, Value, json};

pub use analysis::Analysis;
#[doc(hidden)]
pub use explanation::explanation;
pub use html::write_html;

fn method(comparison: &Comparison) -> String {
    let is_timed = comparison.metrics().any(|metric| metric == Metric::Time);
    let note = if is_timed { " Time is the median." } else { "" };
    format!(
        "Means of {} mazes of size {} with seed {}, ± 95% intervals, measured on {}s.{note}",
        comparison.runs(),
        comparison.recipe().size(),
        comparison.recipe().seed(),
        comparison.unit(),
    )
}

/// The figures, the verdict and its explanation as JSON.
pub fn to_json(comparison: &Comparison) -> Value {
    let describe = |contender: &Contender| {
        let metric = |metric: Metric| {
            let estimate = contender.get(metric)?;
            let mut figures = json!({"mean": estimate.mean(), "ci95": estimate.ci95()});
            if let Some(median) = estimate.median() {
                figures["median"] = json!(median.value());
                figures["median_interval"] = json!(median.interval());
            }
            Some((metric.name().into(), figures))
        };
        let metrics: Map<_, _> = comparison.metrics().filter_map(metric).collect();
        json!({"name": contender.algorithm().name(), "metrics": metrics})
    };
    let mut recipe = json::recipe_object(comparison.recipe());
    recipe.shift_remove("algorithm");
    json!({
        "recipe": recipe,
        "runs": comparison.runs(),
        "unit": comparison.unit().name(),
        "algorithms": comparison.contenders().iter().map(describe).collect::<Vec<_>>(),
        "verdict": comparison.verdict(),
        "explanation": explanation(comparison),
    })
}

/// Writes the maze's tile picture as SVG, with each wall island in a colour.
///
/// # Errors
///
/// - `ErrorKind::TooLarge` if the drawing would not fit in memory.
/// - `ErrorKind::Io` if `out` cannot be written.
pub fn write_islands(maze: &Maze, out: &mut dyn Write) -> Result<()> {
    /// As many as [`Color::distinct`] has.
    const COLORS: usize = 7;
    let style = Style::default();
    let Some(tiles) = maze.to_tiles().filter(|_| maze.wrap().is_none()) else {
        return svg::write(&Scene::of(maze, None, &style)?, None, out);
    };
    let mut color_of = vec![None; tiles.cell_count()];
    for (number, island) in tiles.wall_islands().into_iter().enumerate() {
        island.into_iter().for_each(|tile| color_of[tile] = Some(number % COLORS));
    }
    let mut canvas = Canvas::new(&tiles, &style);
    canvas.walls();
    let colors: [_; COLORS] = std::array::from_fn(Color::distinct);
    canvas.fill_cells("island", &colors, |tile| color_of[tile]);
    canvas.ends();
    svg::write(&canvas.scene, None, out)
}

/// A sample of each algorithm that is at most `most` cells each way: the first that was measured,
/// or else a smaller one from the same recipe.
fn samples(comparison: &Comparison, most: (u32, u32)) -> impl Iterator<Item = (String, Maze)> {
    let size = comparison.recipe().size();
    let shown = (size.width().min(most.0), size.height().min(most.1));
    comparison.contenders().iter().filter_map(move |contender| {
        let name = contender.algorithm();
        let sample = contender.sample();
        if (size.width(), size.height()) == shown {
            return Some((name.to_string(), sample.clone()));
        }
        let recipe = sample.recipe()?.clone().with_size((shown.0, shown.1, size.floors()));
        let smaller = recipe.generate().ok()?;
        Some((format!("{name} ({}x{})", shown.0, shown.1), smaller))
    })
}

fn write_samples(comparison: &Comparison, columns: usize, out: &mut dyn Write) -> Result<()> {
    const GAP: usize = 3;
    /// Twelve rows of cells are 25 lines, which leave room on a screen for the table.
    const MOST_ROWS: u32 = 12;
    let half = columns.saturating_sub(GAP) / 2;
    // A cell and its wall take four characters, and the last wall two.
    let most_cells = (half.saturating_sub(2) / 4).max(4) as u32;
    let mut panels = Vec::new();
    for (title, maze) in samples(comparison, (most_cells, MOST_ROWS)).filter(|s| s.1.has_picture())
    {
        let mut text = format!("{title}\n").into_bytes();
        Format::Text.write(&maze, &Style::default(), &mut text)?;
        panels.push(String::from_utf8_lossy(&text).lines().map(String::from).collect::<Vec<_>>());
    }
    let width = panels.iter().flatten().map(|line| line.chars().count()).max().unwrap_or(0) + GAP;
    for band in panels.chunks(((columns + GAP) / width).max(1)) {
        for y in 0..=band.iter().map(Vec::len).max().unwrap_or(0) {
            let padded = |panel: &Vec<String>| format!("{:width$}", panel.get(y).map_or("", |l| l));
            writeln!(out, "{}", band.iter().map(padded).collect::<String>().trim_end())?;
        }
    }
    Ok(())
}

/// Writes a paragraph indented, and broken between words to fit in `columns`.
fn write_wrapped(paragraph: &str, columns: usize, out: &mut dyn Write) -> Result<()> {
    let mut line = String::from(" ");
    for word in paragraph.split(' ') {
        if line.len() + 1 + word.len() > columns {
            writeln!(out, "{line}")?;
            line.truncate(1);
        }
        line.extend([" ", word]);
    }
    Ok(writeln!(out, "{line}\n")?)
}

/// Writes samples, the table, its explanation and the verdict for a terminal `columns` wide.
///
/// # Errors
///
/// `ErrorKind::Io` if `out` cannot be written.
pub fn write_text(comparison: &Comparison, columns: usize, out: &mut dyn Write) -> Result<()> {
    /// Room for the longest metric's label.
    const LABEL: usize = 22;
    /// A longer line of prose is hard to read.
    const LONGEST_LINE: usize = 100;
    write_samples(comparison, columns, out)?;
    let column = |contender: &Contender| {
        let figures = comparison.metrics().map(|metric| contender.figure(metric));
        std::iter::once(contender.algorithm().to_string()).chain(figures).collect::<Vec<_>>()
    };
    let table: Vec<_> = comparison.contenders().iter().map(column).collect();
    let width = table.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(0) + 3;
    for band in table.chunks((columns.saturating_sub(LABEL) / width).max(2)) {
        let labels = std::iter::once(String::new()).chain(comparison.metrics().map(Metric::label));
        for (y, label) in labels.enumerate() {
            let cells: String =
                band.iter().map(|column| format!("{:>width$}", column[y])).collect();
            writeln!(out, "{label:LABEL$}{cells}")?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{}\n\nWhy they differ", method(comparison))?;
    for paragraph in explanation(comparison) {
        write_wrapped(&paragraph, columns.min(LONGEST_LINE), out)?;
    }
    writeln!(out, "Verdict")?;
    Ok(comparison.verdict().iter().try_for_each(|sentence| writeln!(out, "  {sentence}"))?)
}
