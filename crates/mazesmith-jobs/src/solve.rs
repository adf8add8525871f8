//! `solve`: a route through a file, as words, as JSON or drawn.

use mazesmith::options::{GOAL, JobKind, START};
use mazesmith::replay::Replay;
use mazesmith::solve::{Moves, Solver};
use mazesmith::{Result, Unit, message, refuse};
use mazesmith_codecs::draft::source::Source;
use mazesmith_codecs::file::format::Format;
use mazesmith_codecs::file::maze_file::MazeFile;
use mazesmith_codecs::file::solution::Solution;
use mazesmith_codecs::file::{animation, unused};
use mazesmith_codecs::options::FORMAT;
use mazesmith_draw::style::Style;

use super::files::Target;
use super::options::{self, FILE, JSON, MOVES, OUTPUT, SCENARIO_FILE, SOLVER, TRACE};
use super::{Context, Job, Level, OptionSet, Request, Verdict, reading, scenarios};

pub(crate) const JOB: Job = Job {
    name: "solve",
    kind: JobKind::Solve,
    summary: "Find a shortest route through a maze in a file or a picture",
    options: OptionSet { subject: "solving", parts: || vec![options::serving(JobKind::Solve)] },
    operand: Some(FILE),
    work: run,
};

/// At two characters a tile, a wider maze would wrap in a terminal.
const WIDEST_IN_BLOCKS: usize = 50;

/// The text that is most like what was read, if text can show the maze.
fn text_format(file: &MazeFile) -> Option<Format> {
    match file.source()? {
        Source::Drawing | Source::TileImage => None,
        _ if !file.maze().has_picture() => None,
        _ if Format::Text.check_rules(file.maze(), &Style::default()).is_err() => None,
        Source::Posts | Source::Maz | Source::Num | Source::Pyamaze => Some(Format::Box),
        Source::Underscores | Source::WallFlags | Source::Tokens => Some(Format::Box),
        _ if file.maze().size().0 > WIDEST_IN_BLOCKS => Some(Format::Ascii),
        _ => Some(Format::Text),
    }
}

fn draw(
    file: &MazeFile,
    solution: &Solution,
    format: Format,
    request: &Request,
    context: &Context,
) -> Result<()> {
    let style = context.style_of(request, file.to_grid().unwrap_or(file.maze()))?;
    let target = Target::of(request)?;
    if context.rehearsal.is_some() && format != Format::Gif && file.unit() != Unit::Pixel {
        return format.rehearse(file.maze(), &style.with_solution(true));
    }
    if format == Format::Gif {
        format.check_rules(file.to_grid().unwrap_or(file.maze()), &style)?;
        context.warn(unused::unused_in_gif(&style, true));
        let solver = request.value(&SOLVER)?.unwrap_or_default();
        let moves = request.value(&MOVES)?.unwrap_or_default();
        let replay = Replay::record_solver(file.maze(), solver, moves)?;
        if context.rehearsal.is_some() {
            return Ok(());
        }
        return context.write(&target, |out| {
            animation::write_gif(&mut [replay], &style, None, out).map(drop)
        });
    }
    // A route over a quiz's picture would cross out its answers, so its maze is drawn again.
    let is_as_made = solution.route.is_some() && !request.has(START) && !request.has(GOAL);
    let is_redrawn = is_as_made && format == Format::Png && file.unit() == Unit::Pixel;
    if let Some(maze) =
        file.to_grid().ok().filter(|maze| is_redrawn && !maze.rules().questions.is_empty())
    {
        let style = style.with_solution(true);
        return context.write(&target, |out| format.write(maze, &style, out));
    }
    context.warn(file.unused_options(format, &style));
    context.write(&target, |out| file.write_route(solution.route.as_deref(), format, &style, out))
}

fn run(request: &Request, context: &Context) -> Result<Verdict> {
    let style = context.style(request)?;
    let is_traced = request.value(&TRACE)?;
    if is_traced && (!request.has(JSON) || request.has(SCENARIO_FILE)) {
        refuse!("{TRACE} adds to the JSON of one route; give {JSON}, and no scenarios");
    }
    if let Some(file) = request.values(SCENARIO_FILE).next() {
        context.warn(unused::unused_without_drawing(&style));
        return scenarios::run(file, request, context);
    }
    let solver = request.value(&SOLVER)?;
    let moves = request.value(&MOVES)?.unwrap_or_default();
    let is_json = request.value(&JSON)?;
    let target = Target::of(request)?;
    context.check_writable(&target)?;
    let named = request.value(&FORMAT)?;
    let json_takes_target =
        is_json && named.is_none() && target.extension().is_none_or(|end| end == "json");
    let is_drawing_asked = !json_takes_target && (named.is_some() || target.path().is_some());
    let asked = is_drawing_asked.then(|| context.format(&target, named)).transpose()?;
    if matches!(asked, Some(Format::Tokens | Format::Searchformer)) && moves != Moves::Four {
        refuse!("tokens have no diagonal moves; leave out {MOVES}");
    }
    if asked == Some(Format::Searchformer) && solver.is_some_and(|one| one != Solver::AStar) {
        refuse!("searchformer holds the trace of A*; for another solver's, use {JSON} and {TRACE}");
    }

    let file = context.read_maze(request)?;
    if !is_json {
        context.report_reading(&file);
    }
    if let (Some(question), Some(Format::Png), Some(path)) =
        (file.unknown_ends(), asked, target.path())
    {
        context.write(&target, |out| file.write_route(None, Format::Png, &style, out))?;
        let shown = path.display();
        context.late_refusal.get_or_init(|| message!("{question}, as they are in {shown}"));
        return Ok(Verdict::Done);
    }
    let solution = match is_traced {
        true => file.trace(solver.unwrap_or_default(), moves)?,
        false => file.solve(solver, moves)?,
    };
    let summary = file.describe(&solution);
    let verdict = match solution.route {
        Some(_) => Verdict::Done,
        None if solution.circled => Verdict::Failed(summary.as_str().into()),
        None => reading::blame(&file, &summary)?,
    };
    let drawn = asked.or(text_format(&file).filter(|_| !is_json));
    match drawn {
        Some(format) => draw(&file, &solution, format, request, context)?,
        None => context.warn(unused::unused_without_drawing(&style)),
    }
    if is_json {
        let target = if json_takes_target { &target } else { &Target::Stream };
        context.write(target, |out| file.write_json(&solution, out))?;
    }

    if is_json || verdict != Verdict::Done {
        return Ok(verdict);
    }
    if asked.is_some() && target.path().is_none() {
        context.tell(Level::Result, summary);
    } else {
        context.write(&Target::Stream, |out| Ok(writeln!(out, "{summary}")?))?;
    }
    if drawn.is_none() {
        let saving = OUTPUT.with("solved.png");
        context.tell(Level::Note, message!("add {saving} to see the route"));
    }
    Ok(Verdict::Done)
}
