//! `dataset`: solved mazes as arrays.

use std::path::{Path, PathBuf};

use mazesmith::Recipe;
use mazesmith::options::{Mention, Opt};

use super::files::Target;
use super::options::{self, OUTPUT, OptionSet, THREADS};
use super::{Context, Job, Request, Verdict};
use crate::Result;
use crate::dataset::Dataset;
use crate::support::error::refuse;

pub(super) const JOB: Job = Job {
    name: "dataset",
    summary: "Write solved mazes with distinct layouts as NumPy arrays",
    options: OptionSet {
        subject: "dataset",
        parts: || {
            let help = "A .npz file, or for a split a folder of train, validation and test";
            let output = Opt { value_name: "PATH", help, ..OUTPUT };
            vec![
                Dataset::TABLE.options().collect(),
                options::maze(&[]),
                vec![THREADS.option, output],
            ]
        },
    },
    operand: None,
    work: run,
};

/// The request's dataset and its recipe. Refuses one that cannot be made.
pub fn plan(request: &Request, context: &Context) -> Result<(Dataset, Recipe)> {
    let recipe = context.recipe(request)?;
    let dataset = request.fill(&Dataset::TABLE, Dataset::new(recipe.clone()), &[])?;
    context.pass_over(request, ["index"], "on a dataset, which starts at maze 0 of its batch");
    context.warn(recipe.warnings());
    context.warn(dataset.sample()?.warnings());
    Ok((dataset, recipe))
}

/// Where each part goes.
fn targets(dataset: &Dataset, request: &Request, context: &Context) -> Result<Vec<Target>> {
    let target = Target::of(request)?;
    let [output, split] = ["output", "split"].map(Mention::of);
    let Some(path) = target.path() else {
        let is_piped = request.has(output.name) && !context.is_on_terminal(&target);
        if !is_piped || request.has(split.name) {
            refuse!("a dataset needs a file, or with {split} a folder; give {output}");
        }
        return Ok(vec![target]);
    };
    let is_npz = target.extension().map(|extension| extension == "npz");
    if !request.has(split.name) {
        if target.is_folder() || is_npz == Some(false) {
            context.object(format_args!(
                "a dataset is one .npz file, or a folder with {split}; {} is neither",
                path.display()
            ))?;
        }
        return Ok(vec![target]);
    }
    if is_npz == Some(true) {
        context.object(format_args!(
            "a split is written as a folder of three files; give {output} a name without .npz"
        ))?;
    }
    context.files.make_folder(path)?;
    let file = |(name, _)| Target::File(path.join(format!("{name}.npz")));
    Ok(dataset.parts().into_iter().map(file).collect())
}

/// Where arrays wait their turn. The temporary folder may be in memory, so it is only for output
/// that is no file.
fn scratch_folder(target: &Target) -> PathBuf {
    match target.path().filter(|path| path.is_file() || !path.exists()).and_then(Path::parent) {
        Some(folder) => Path::new(".").join(folder),
        None => std::env::temp_dir(),
    }
}

fn run(request: &Request, context: &Context) -> Result<Verdict> {
    let (dataset, recipe) = plan(request, context)?;
    let targets = targets(&dataset, request, context)?;
    let scratch = scratch_folder(&targets[0]);
    let mut sinks = targets.iter().map(|to| context.open(to)).collect::<Result<Vec<_>>>()?;
    let total = dataset.parts().iter().map(|(_, count)| count).sum();
    let written = context.showing("mazes", total, || {
        let outs = sinks.iter_mut().map(|sink| sink as _).collect();
        dataset.write_npz(outs, &scratch, &mut |added| context.host.advance(added as u64))
    });
    sinks.into_iter().fold(written, |result, sink| sink.finish(result))?;
    context.report_seed(request, &recipe);
    Ok(Verdict::Done)
}
