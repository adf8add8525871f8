//! `watch`: algorithms at work, on the host's terminal or as a GIF.

use mazesmith::Named;
use mazesmith::options::{Kind, Mention, Opt};
use mazesmith::replay::Replay;

use super::files::Target;
use super::options::{self, ALGORITHMS, FORMAT, OUTPUT, OptionSet, SPEED};
use super::{Context, Job, Request, Verdict};
use crate::support::error::refuse;
use crate::{Format, Result, animation};

pub(super) const JOB: Job = Job {
    name: "watch",
    summary: "Watch algorithms carve and backtrack, side by side",
    options: OptionSet {
        subject: "watching",
        parts: || {
            let own = vec![ALGORITHMS.option, SPEED.option, GIF, OUTPUT];
            vec![
                own,
                options::maze(&["algorithm", "labyrinth", "reveal-only"]),
                options::picture_style(&[]),
            ]
        },
    },
    operand: Some(ALGORITHMS.option.name),
    work: run,
};

const GIF: Opt = Opt {
    kind: Kind::Choice(|| vec![(Format::Gif.name(), Format::Gif.summary())]),
    help: "Write the animation, and do not play it",
    default: None,
    ..FORMAT.option
};

const USUAL_SPEED: u32 = 30;

fn run(request: &Request, context: &Context) -> Result<Verdict> {
    let style = context.style(request)?;
    let speed = request.value(&SPEED)?;
    let target = Target::of(request)?;
    let format = request.value(&FORMAT)?;
    let is_saved = format.is_some() || target.path().is_some();
    let recipe = context.recipe_for(request, !is_saved)?;
    if is_saved && context.format(&target, format)? != Format::Gif {
        let gif = Mention::of("format").with("gif");
        refuse!("watch writes only gif; name the file .gif, or add {gif}");
    }
    let mut replays = Vec::new();
    for recipe in context.contenders(request, &recipe)? {
        Format::Gif.check(&recipe, &style)?;
        let replay = Replay::record(&recipe)?;
        context.warn(replay.maze().warnings());
        replays.push(replay);
    }
    if is_saved {
        context.warn(animation::unused_in_gif(&style, false));
        context.write(&target, |out| match speed {
            None => animation::write_gif(&mut replays, &style, out),
            Some(speed) => {
                context.warn(animation::write_gif_at(&mut replays, &style, speed, out)?);
                Ok(())
            }
        })?;
    } else {
        context.warn(animation::unused_in_terminal(&style));
        let Some(played) = context.host.play(replays, speed.unwrap_or(USUAL_SPEED), style) else {
            let saving = Mention::of("output").with("carving.gif");
            refuse!("watch needs a terminal; to save the animation, add {saving}")
        };
        played?;
    }
    context.report_seed(request, &recipe);
    Ok(Verdict::Done)
}
