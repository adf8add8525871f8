//! `analyze`: a file's figures, and checks on them.

use super::files::Target;
use super::options::{self, FILE, JSON, OUTPUT, OptionSet, REQUIRE};
use super::{Context, Job, Request, Verdict};
use crate::Result;
use crate::report::Analysis;

pub(super) const JOB: Job = Job {
    name: "analyze",
    summary: "Measure anyone's maze, or check it in CI",
    options: OptionSet {
        subject: "analysis",
        parts: || vec![options::reading(), vec![REQUIRE.option, JSON.option, OUTPUT]],
    },
    operand: Some(FILE.name),
    work: run,
};

mazesmith::named_enum! {
    /// What a maze can be required to be.
    Property, "property" {
        Perfect = "perfect": "Exactly one way between any two places",
        Solvable = "solvable": "A route from the start to a goal",
    }
}

fn run(request: &Request, context: &Context) -> Result<Verdict> {
    let required = request.value(&REQUIRE)?;
    let target = Target::of(request)?;
    let is_json = request.value(&JSON)? || target.extension().is_some_and(|end| end == "json");
    let analysis = Analysis::of(&context.read_maze(request)?);
    context.write(&target, |out| match is_json {
        true => Ok(writeln!(out, "{:#}", analysis.to_json())?),
        false => Ok(write!(out, "{analysis}")?),
    })?;
    if required.contains(&Property::Solvable) && !analysis.is_solvable() {
        let failure = "The maze is not solvable: no route leads from the start to a goal.";
        return Ok(Verdict::Failed(failure.into()));
    }
    let connections = analysis.connections();
    if required.contains(&Property::Perfect) && !connections.is_perfect() {
        let failure = format!(
            "The maze is not perfect (loops: {}, unreachable areas: {}).",
            connections.loops, connections.unreachable_areas
        );
        return Ok(Verdict::Failed(failure.into()));
    }
    Ok(Verdict::Done)
}
