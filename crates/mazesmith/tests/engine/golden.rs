//! Recipes keep their mazes. `data/golden.tsv` pins each one's digest and ends; a release may add
//! rows, and never changes one.

#[test]
fn every_pinned_recipe_gives_its_maze() {
    let mut wrong = Vec::new();
    for row in include_str!("../data/golden.tsv").lines() {
        let options = row.split('\t').next().unwrap();
        let maze = crate::common::maze(options);
        let (start, goal) = (maze.start().cell(), maze.goal().cell());
        let found = format!("{options}\t{}\t{start}\t{goal}", maze.digest());
        if found != row {
            wrong.push(found);
        }
    }
    assert!(wrong.is_empty(), "these recipes now give:\n{}\n", wrong.join("\n"));
}
