//! The comparison as one self-contained page.

use std::io::Write;

use mazesmith::measure::{Comparison, Metric};
use mazesmith::{Named, Result};
use mazesmith_codecs::codec::svg::escape;
use mazesmith_draw::scene::color::Color;

use super::{explanation, method, samples, write_islands};

/// In a larger sample, the walls would be too fine to see.
const MOST_SHOWN: (u32, u32) = (60, 60);

/// A bar for each algorithm, with a whisker for its interval.
fn write_chart(comparison: &Comparison, metric: Metric, out: &mut dyn Write) -> Result<()> {
    // Of the chart's 320 units, the names take the left, and the figures what the bars leave.
    const LEFT: f64 = 92.0;
    const SPAN: f64 = 160.0;
    const ROW: usize = 24;
    let contenders = comparison.contenders();
    let estimates = contenders.iter().filter_map(|contender| contender.get(metric));
    let tops = estimates.map(|estimate| estimate.value() + estimate.margin().unwrap_or(0.0));
    let most = tops.fold(f64::MIN_POSITIVE, f64::max);
    let x = |value: f64| LEFT + value.max(0.0) / most * SPAN;
    let label = metric.label();
    let summary = metric.summary();
    let height = ROW * contenders.len();
    writeln!(out, "<figure><figcaption><b>{label}</b><br>{summary}</figcaption>")?;
    writeln!(out, r#"<svg viewBox="0 0 320 {height}" role="img" aria-label="Chart of {label}">"#)?;
    for (number, contender) in contenders.iter().enumerate() {
        let Some(estimate) = contender.get(metric) else { continue };
        let value = estimate.value();
        let margin = estimate.margin().unwrap_or(0.0);
        let y = ROW * number + ROW / 2;
        let (low, high) = (x(value - margin), x(value + margin));
        write!(out, r#"<text x="0" y="{y}">{}</text>"#, contender.algorithm())?;
        let bar = format!("M{LEFT} {y}H{:.1}", x(value));
        let color = Color::distinct(number);
        write!(out, r#"<path d="{bar}" stroke="{color}" stroke-width="16"/>"#)?;
        let whisker = format!("M{low:.1} {y}H{high:.1}m0 -4v8M{low:.1} {y}m0 -4v8");
        if estimate.margin().is_some() {
            write!(out, r#"<path class="whisker" d="{whisker}"/>"#)?;
        }
        let figure = metric.format(value);
        writeln!(out, r#"<text x="{:.1}" y="{y}">{figure}</text>"#, high + 6.0)?;
    }
    Ok(writeln!(out, "</svg></figure>")?)
}

/// Writes a page with samples, the verdict, charts and the table. It loads nothing else.
///
/// # Errors
///
/// `ErrorKind::Io` if `out` cannot be written.
pub fn write_html(comparison: &Comparison, out: &mut dyn Write) -> Result<()> {
    let contenders = comparison.contenders();
    let names: Vec<_> = contenders.iter().map(|contender| contender.algorithm().name()).collect();
    let title = names.join(" and ");
    let css = include_str!("report.css");
    writeln!(
        out,
        r#"<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>{title} compared</title><style>{css}</style>
<main><h1>{title} compared</h1><p>{}</p><section class="samples">"#,
        escape(&method(comparison)),
    )?;
    for (title, maze) in samples(comparison, MOST_SHOWN) {
        write!(out, "<figure>")?;
        write_islands(&maze, out)?;
        writeln!(out, "<figcaption><b>{title}</b></figcaption></figure>")?;
    }
    writeln!(out, "</section><p>Coloured walls are islands: they do not reach the border.</p>")?;
    writeln!(out, "<h2>Verdict</h2><ul>")?;
    comparison.verdict().iter().try_for_each(|line| writeln!(out, "<li>{}</li>", escape(line)))?;
    writeln!(out, "</ul><h2>Why they differ</h2>")?;
    explanation(comparison).iter().try_for_each(|text| writeln!(out, "<p>{}</p>", escape(text)))?;
    writeln!(out, r#"<h2>Charts</h2><section class="charts">"#)?;
    comparison.metrics().try_for_each(|metric| write_chart(comparison, metric, out))?;
    write!(out, r#"</section><h2>Figures</h2><div class="scroll"><table><tr><td></td>"#)?;
    names.iter().try_for_each(|name| write!(out, r#"<th scope="col">{name}</th>"#))?;
    for metric in comparison.metrics() {
        write!(out, "</tr>\n<tr><th scope=\"row\">{}</th>", metric.label())?;
        contenders.iter().try_for_each(|one| write!(out, "<td>{}</td>", one.figure(metric)))?;
    }
    Ok(writeln!(out, "</tr></table></div></main></html>")?)
}
