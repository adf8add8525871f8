//! Mazes that are streamed, and windows on them.

use crate::common::*;

#[test]
fn chunks_give_the_same_bytes_at_any_thread_count() {
    let folder = Folder::new();
    for format in ["pbm", "png"] {
        let with = |threads| {
            folder.bytes(&format!(
                "mazesmith generate --size 2100x2050 --chunk 64 --seed 1 \
                 -f {format} --threads {threads}"
            ))
        };
        assert!(with(1) == with(3), "{format}");
    }
}

#[test]
fn a_png_in_many_pieces_holds_the_tiles_of_the_pbm() {
    let folder = Folder::new();
    let line = "mazesmith generate -a eller --size 2103x2050 --seed 1 -f";
    let pbm = folder.bytes(&format!("{line} pbm"));
    let (width, pixels) = decode_png(&folder.bytes(&format!("{line} png | tee maze.png")));
    let rows = pbm.strip_prefix(b"P4\n4207 4101\n").unwrap().chunks(width.div_ceil(8));
    let walls = rows.flat_map(|row| (0..width).map(move |x| row[x / 8] >> (7 - x % 8) & 1 == 1));
    assert!(walls.eq(pixels.into_iter().map(is_dark)));
    folder.bytes("pngcheck maze.png");
}

#[test]
fn a_drawn_png_in_many_pieces_has_the_walls_of_its_svg() {
    let folder = Folder::new();
    // A row of 64 cells ends just past a word of tiles.
    let line = "mazesmith generate --size 64x70 --cell-size 10 --wall-width 2 --seed 1 -f";
    let dark = |line: String| {
        let (_, pixels) = decode_png(&folder.bytes(&line));
        Vec::from_iter(pixels.into_iter().map(is_dark))
    };
    let walls = dark(format!("{line} png | tee maze.png"));
    assert!(walls.contains(&true));
    assert!(walls == dark(format!("{line} svg | rsvg-convert")));
    folder.bytes("pngcheck maze.png");
}

#[test]
fn a_png_depends_on_neither_the_threads_nor_the_maze_before() {
    let folder = Folder::new();
    for grid in ["square", "hex"] {
        let line = format!("mazesmith generate --size 30 --grid {grid} --solution --seed 1");
        let alone = folder.bytes(&format!("{line} --index 1 --threads 3 -f png"));
        folder.bytes(&format!("{line} --count 2 --threads 1 -o maze.png"));
        assert!(folder.bytes("cat maze-1.png") == alone, "{grid}");
    }
    assert_eq!(folder.text("ls -A"), "maze-0.png\nmaze-1.png\n");
}

#[test]
fn a_stream_starts_before_a_maze_of_any_height_is_done() {
    let text =
        Folder::new().text("mazesmith generate -a eller --size 5x2000000000 -f ascii | head -n 1");
    assert_eq!(text, "###########\n");
}

#[test]
fn a_window_is_cut_from_the_whole_and_bad_ones_are_refused() {
    let folder = Folder::new();
    let line = "mazesmith generate --size 100x80 --chunk 16 --seed 4 -f ascii";
    let cut = folder.text(&format!("{line} | sed -n 141,161p | cut -c 161-201"));
    assert_eq!(folder.text(&format!("{line} --window 80,70,20x10")), cut);
    folder.refuses(&format!("{line} --window 81,70,20x10"), "does not fit");
    folder.refuses(&format!("{line} --window 1,1"), "X,Y,WxH");
    folder.refuses(&format!("{line} --window 1,1,5 --solution"), "needs the whole maze");
    folder.refuses("mazesmith generate --window 1,1,5", "--chunk");
    folder.refuses("mazesmith generate --chunk 8 --grid hex", "plain rectangle");
    folder.refuses("mazesmith generate --size 2000000000", "--chunk");
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_during_a_long_write_leaves_the_old_file_alone() {
    let folder = Folder::new();
    folder.write("maze.pbm", "old");
    let job = "mazesmith generate -a eller --size 2000x2000000000 --seed 1 -o maze.pbm";
    // Tests that run in a shell's background would pass on an ignored SIGINT.
    let mut child =
        folder.command(&format!("exec env --default-signal=INT {job}")).spawn().unwrap();
    while folder.names().len() < 2 {
        assert!(child.try_wait().unwrap().is_none());
    }
    folder.bytes(&format!("kill -INT {}", child.id()));
    assert!(!child.wait().unwrap().success());
    assert_eq!((folder.names(), folder.read("maze.pbm")), (vec!["maze.pbm".into()], b"old".into()));
}
