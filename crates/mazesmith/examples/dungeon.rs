//! A dungeon with rooms, a lock and its key, treasure, and a monster that gives chase.
//!
//! `cargo run -p mazesmith --example dungeon -- [SEED]`

use std::error::Error;

use mazesmith::solve::UNREACHABLE;
use mazesmith::{Algorithm, Maze, Recipe};

/// The monster moves once in this many turns.
const MONSTER_PACE: usize = 3;

struct Dungeon {
    maze: Maze,
    /// The cells before and behind the locked door, until it is opened.
    lock: Option<(usize, usize)>,
    key: Option<usize>,
    treasure: Vec<usize>,
    hero: usize,
    monster: usize,
}

impl Dungeon {
    fn new(seed: u64) -> Result<Self, Box<dyn Error>> {
        let recipe = Recipe::new(Algorithm::Wilson).with_size((19, 10)).with_closed(true);
        let mut maze =
            recipe.with_rooms(3).with_doors(2).with_loops(3).with_seed(seed).generate()?;
        let (hero, stairs) = (maze.start().cell(), maze.goal().cell());

        // No route gets round a chokepoint, so a lock there really blocks the way.
        let chokepoints = maze.chokepoints(hero, stairs);
        let (before, behind) =
            *chokepoints.last().ok_or("nowhere to put a lock; try another seed")?;
        maze.set_passage(before, behind, false)?;

        // With the door shut, whatever can still be reached lies before it.
        let distances = maze.distances(hero);
        let is_reachable = |&cell: &usize| distances[cell] != UNREACHABLE && cell != hero;
        let hiding_places = maze.dead_ends().filter(|end| is_reachable(&end.cell));
        let key = hiding_places.max_by_key(|end| end.depth).map_or(before, |end| end.cell);
        let middles = maze.rooms().filter_map(|room| room.cells().nth(room.cells().len() / 2));
        let treasure = middles.filter(is_reachable).collect();
        let farthest = maze.cells().filter(is_reachable).max_by_key(|&cell| distances[cell]);
        let monster = farthest.unwrap_or(stairs);
        Ok(Self { maze, lock: Some((before, behind)), key: Some(key), treasure, hero, monster })
    }

    fn step_toward(&self, from: usize, to: usize) -> usize {
        self.maze.route(from, to).and_then(|route| route.get(1).copied()).unwrap_or(from)
    }

    /// The hero goes for the treasure, then the key, then the door, and then the stairs.
    fn move_hero(&mut self) -> Result<Option<&'static str>, Box<dyn Error>> {
        let door = self.lock.map(|(before, _)| before);
        let errand = self.treasure.last().copied().or(self.key).or(door);
        self.hero = self.step_toward(self.hero, errand.unwrap_or(self.maze.goal().cell()));
        if self.treasure.contains(&self.hero) {
            self.treasure.retain(|&cell| cell != self.hero);
            return Ok(Some("finds treasure"));
        }
        if self.key.take_if(|key| *key == self.hero).is_some() {
            return Ok(Some("picks up the key"));
        }
        let can_unlock = self.key.is_none() && door == Some(self.hero);
        if let Some((before, behind)) = self.lock.take_if(|_| can_unlock) {
            self.maze.set_passage(before, behind, true)?;
            return Ok(Some("unlocks the door"));
        }
        Ok(None)
    }

    fn print(&self) {
        let mut rows: Vec<Vec<char>> =
            self.maze.to_string().lines().map(|line| line.chars().collect()).collect();
        let mut put = |(x, y): (usize, usize), sign: [char; 2]| {
            rows[y][2 * x..][..2].copy_from_slice(&sign);
        };
        let tile = |cell| self.maze.tile_of(cell);
        if let Some((before, behind)) = self.lock {
            let ((x, y), (other_x, other_y)) = (tile(before), tile(behind));
            put((x.midpoint(other_x), y.midpoint(other_y)), ['[', ']']);
        }
        for &cell in &self.treasure {
            put(tile(cell), ['$', '$']);
        }
        if let Some(key) = self.key {
            put(tile(key), ['o', '-']);
        }
        put(tile(self.monster), ['M', 'M']);
        put(tile(self.hero), ['@', '@']);
        for row in rows {
            println!("{}", String::from_iter(row));
        }
        println!("@@ hero   MM monster   $$ treasure   o- key   [] locked door   E stairs\n");
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(7), |seed| seed.parse())?;
    let mut dungeon = Dungeon::new(seed)?;
    let lair = dungeon.monster;
    dungeon.print();
    for turn in 1.. {
        if let Some(deed) = dungeon.move_hero()? {
            println!("Turn {turn}: the hero {deed}.");
        }
        if dungeon.hero == dungeon.maze.goal().cell() {
            println!("Turn {turn}: the hero escapes.");
            break;
        }
        if turn % MONSTER_PACE == 0 && dungeon.monster != dungeon.hero {
            dungeon.monster = dungeon.step_toward(dungeon.monster, dungeon.hero);
        }
        if dungeon.monster == dungeon.hero {
            println!("Turn {turn}: the monster attacks, and is driven back to its lair.");
            dungeon.monster = lair;
        }
    }
    Ok(())
}
