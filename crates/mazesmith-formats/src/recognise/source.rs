//! The kinds of file that can be read.

mazesmith::named_enum! {
    /// A kind of file that can be read.
    Source, "input format" {
        Text = "text": "Tiles as text: wall #, █ or ██; floor space or .",
        Posts = "posts": "Posts and walls as text: +--+, o---o or box-drawing lines",
        Csv = "csv": "A matrix of 0 and 1",
        Pyamaze = "pyamaze": "pyamaze's CSV",
        Num = "num": "mms: a line of X Y N E S W for each cell",
        Maz = "maz": "Binary micromouse maze",
        MovingAi = "movingai": "Moving AI map",
        Npy = "npy": "NumPy array of tiles, or of maze-dataset's connections",
        Tmx = "tmx": "Tiled map in XML",
        Tmj = "tmj": "Tiled map in JSON",
        Json = "json": "Mazesmith's own file",
        Graph = "graph": "NetworkX node-link JSON",
        TileImage = "tile-image": "PBM, PNG or JPEG at one pixel a tile",
        Drawing = "drawing": "PNG or JPEG drawing, solved on its pixels",
    }
}
