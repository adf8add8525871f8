//! The two carvers as one would first write them: recursive, with no tuning.

const STEPS: [(isize, isize); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

type Picture = Vec<Vec<bool>>;

fn moved((x, y): (usize, usize), (dx, dy): (isize, isize), times: isize) -> (usize, usize) {
    (x.wrapping_add_signed(dx * times), y.wrapping_add_signed(dy * times))
}

fn is_inside(open: &Picture, (x, y): (usize, usize)) -> bool {
    (1..open.len() - 1).contains(&x) && (1..open.len() - 1).contains(&y)
}

pub fn block(open: &mut Picture, here: (usize, usize), rng: &mut fastrand::Rng) {
    open[here.1][here.0] = true;
    let mut steps = STEPS;
    rng.shuffle(&mut steps);
    for step in steps {
        let next = moved(here, step, 1);
        let is_open = |(x, y): (usize, usize)| open[y][x];
        if is_inside(open, next)
            && !is_open(next)
            && STEPS.iter().filter(|&&step| is_open(moved(next, step, 1))).count() == 1
        {
            block(open, next, rng);
        }
    }
}

pub fn lattice(open: &mut Picture, here: (usize, usize), rng: &mut fastrand::Rng) {
    open[here.1][here.0] = true;
    let (first, sense) = (rng.usize(..4), if rng.bool() { 1 } else { 3 });
    for turn in 0..4 {
        let step = STEPS[(first + turn * sense) % 4];
        let (wall, next) = (moved(here, step, 1), moved(here, step, 2));
        if is_inside(open, next) && !open[next.1][next.0] {
            open[wall.1][wall.0] = true;
            lattice(open, next, rng);
        }
    }
}

/// Carves the picture of `cells` by `cells`, on a stack deep enough for it.
pub fn run(carve: fn(&mut Picture, (usize, usize), &mut fastrand::Rng), cells: usize) {
    let work = move || {
        let mut open = vec![vec![false; 2 * cells + 1]; 2 * cells + 1];
        carve(&mut open, (cells | 1, cells | 1), &mut fastrand::Rng::with_seed(1));
        std::hint::black_box(open);
    };
    std::thread::Builder::new().stack_size(4 << 30).spawn(work).unwrap().join().unwrap();
}
