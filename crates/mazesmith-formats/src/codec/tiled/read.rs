//! Reads Tiled maps, in XML and in JSON.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use serde::Deserialize;

use crate::codec::json::first_value;
use crate::draft::ends::Draft;
use crate::draft::lines::{fields, from_line};
use crate::draft::tile_map::TileMap;
use crate::support::decode::MAX_IMAGE_PIXELS;
use crate::support::error::{Error, Result, refuse};

/// The highest bits of a tile's number say how it is flipped.
const TILE_NUMBER: u32 = 0x0fff_ffff;

/// The two formats have one shape. An alias with `@` is the XML attribute.
#[derive(Deserialize)]
struct Map<D> {
    #[serde(alias = "@width")]
    width: usize,
    #[serde(alias = "@height")]
    height: usize,
    #[serde(alias = "@tilewidth")]
    tilewidth: f64,
    #[serde(alias = "@tileheight")]
    tileheight: f64,
    #[serde(alias = "@orientation")]
    orientation: String,
    #[serde(default, alias = "@infinite")]
    infinite: bool,
    #[serde(default, alias = "tileset")]
    tilesets: Vec<Tileset>,
    #[serde(alias = "layer")]
    layers: Vec<Layer<D>>,
    #[serde(default = "Vec::new")]
    objectgroup: Vec<Layer<D>>,
}

#[derive(Deserialize)]
struct Tileset {
    #[serde(alias = "@firstgid")]
    firstgid: u32,
    #[serde(default, alias = "tile")]
    tiles: Vec<Thing>,
}

#[derive(Deserialize)]
struct Layer<D> {
    #[serde(default, alias = "@name")]
    name: String,
    data: Option<D>,
    #[serde(default)]
    compression: String,
    #[serde(default, alias = "object")]
    objects: Vec<Thing>,
}

/// An object, or a tile of a tileset.
#[derive(Deserialize, Default)]
#[serde(default)]
struct Thing {
    #[serde(alias = "@id")]
    id: u32,
    #[serde(alias = "@name")]
    name: String,
    #[serde(alias = "type", alias = "@type", alias = "@class")]
    class: String,
    #[serde(alias = "@x")]
    x: f64,
    #[serde(alias = "@y")]
    y: f64,
    #[serde(alias = "@width")]
    width: f64,
    #[serde(alias = "@height")]
    height: f64,
    #[serde(alias = "@gid")]
    gid: u32,
}

impl Thing {
    fn is(&self, words: &[&str]) -> bool {
        words.iter().any(|word| {
            self.name.eq_ignore_ascii_case(word) || self.class.eq_ignore_ascii_case(word)
        })
    }
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct XmlData {
    #[serde(rename = "@encoding")]
    encoding: String,
    #[serde(rename = "@compression")]
    compression: String,
    #[serde(rename = "$text")]
    text: String,
    tile: Vec<Thing>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum JsonData {
    Numbers(Vec<u32>),
    Base64(String),
}

/// At most one tile more than `count`, however much the data would unpack to.
fn unpack(text: &str, compression: &str, count: usize) -> Result<Vec<u32>> {
    let damaged = |cause: &dyn std::fmt::Display| {
        Error::invalid(format!("the layer's data is damaged: {cause}"))
    };
    let packed = STANDARD
        .decode(text.split_whitespace().collect::<String>())
        .map_err(|cause| damaged(&cause))?;
    let source: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        _ => refuse!("the layer is compressed with {compression}; save it as CSV, zlib or gzip"),
    };
    let mut bytes = Vec::new();
    source.take(4 * count as u64 + 4).read_to_end(&mut bytes).map_err(|cause| damaged(&cause))?;
    Ok(bytes.as_chunks().0.iter().map(|&four| u32::from_le_bytes(four)).collect())
}

impl<D> Map<D> {
    /// Tiles of the class `wall`; else every tile of a layer with gaps; else the corner's tile.
    fn walls(&self, tiles: &[u32]) -> Vec<bool> {
        let named = self.tilesets.iter().flat_map(|set| {
            set.tiles
                .iter()
                .filter(|tile| tile.is(&["wall"]))
                .map(|tile| set.firstgid.wrapping_add(tile.id))
        });
        let mut walls: std::collections::BTreeSet<_> = named.collect();
        if walls.is_empty() && !tiles.contains(&0) {
            walls.extend(tiles.first().map(|tile| tile & TILE_NUMBER));
        }
        let is_wall = |tile: u32| if walls.is_empty() { tile != 0 } else { walls.contains(&tile) };
        tiles.iter().map(|tile| is_wall(tile & TILE_NUMBER)).collect()
    }

    fn read(self, decode: impl Fn(&D, &str, usize) -> Result<Vec<u32>>) -> Result<Draft> {
        let (width, height) = (self.width, self.height);
        if self.infinite || self.orientation != "orthogonal" {
            refuse!(
                "only an orthogonal map of fixed size is read; change that in Tiled's map \
                 properties"
            );
        }
        let count = width.saturating_mul(height);
        if count as u64 > MAX_IMAGE_PIXELS {
            return Err(Error::too_large(format!(
                "a map of {width}x{height} tiles is over the limit of {MAX_IMAGE_PIXELS}"
            )));
        }
        let layers = self.layers.iter().filter_map(|layer| Some((layer, layer.data.as_ref()?)));
        let is_of_walls = |name: &str| {
            ["wall", "collision"].iter().any(|word| name.to_lowercase().contains(word))
        };
        let Some((layer, data)) = layers.min_by_key(|(layer, _)| !is_of_walls(&layer.name)) else {
            refuse!("the map has no layer of tiles")
        };
        let tiles = decode(data, &layer.compression, count)?;
        if tiles.len() != count {
            refuse!(
                "the layer '{}' has {} tiles, and a map of {width}x{height} needs {count}",
                layer.name,
                tiles.len()
            );
        }
        let mut map =
            TileMap::new(width, self.walls(&tiles).into_iter().map(|wall| !wall).collect());
        for object in self.layers.iter().chain(&self.objectgroup).flat_map(|layer| &layer.objects) {
            let letter = match object {
                _ if object.is(&["start"]) => 'S',
                _ if object.is(&["goal", "end", "exit", "finish"]) => 'G',
                _ => continue,
            };
            // An object that shows a tile hangs from its bottom edge.
            let down = if object.gid == 0 { 0.5 } else { -0.5 };
            let (x, y) = (
                (object.x + object.width / 2.0) / self.tilewidth,
                (object.y + object.height * down) / self.tileheight,
            );
            if !(0.0..width as f64).contains(&x) || !(0.0..height as f64).contains(&y) {
                refuse!("object {}, '{}', is outside the map", object.id, object.name);
            }
            map.mark(letter, (x as usize, y as usize), || format!("object {}", object.id))?;
        }
        map.into_tiles()
    }
}

pub(crate) fn read_tmx(text: &str) -> Result<Draft> {
    let (before, text) = from_line(text, '<').unwrap_or((0, text));
    let mut source = quick_xml::de::Deserializer::from_str(text);
    let map = Map::<XmlData>::deserialize(&mut source).map_err(|cause| {
        let read = source.get_ref().get_ref().buffer_position() as usize;
        let line = before + 1 + text.bytes().take(read).filter(|&byte| byte == b'\n').count();
        Error::invalid(format!("line {line}: the map is damaged or cut short: {cause}"))
    })?;
    map.read(|data, _, count| match data.encoding.as_str() {
        "base64" => unpack(&data.text, &data.compression, count),
        "csv" => {
            let number = |field: &str| {
                field.parse().map_err(|_| {
                    Error::invalid(format!("'{field:.20}' in the layer is no tile's number"))
                })
            };
            fields(&data.text).map(number).collect()
        }
        _ => Ok(data.tile.iter().map(|tile| tile.gid).collect()),
    })
}

pub(crate) fn read_tmj(text: &str) -> Result<Draft> {
    first_value::<Map<JsonData>>(text)?.0.read(|data, compression, count| match data {
        JsonData::Numbers(tiles) => Ok(tiles.clone()),
        JsonData::Base64(text) => unpack(text, compression, count),
    })
}
