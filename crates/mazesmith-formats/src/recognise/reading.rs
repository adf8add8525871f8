//! What was made of a file.

use std::sync::Arc;

use mazesmith::Maze;

use super::pictured::Pictured;
use super::source::Source;
use crate::draft::account::Account;
use crate::support::pixels::Pixels;

pub(crate) struct Reading {
    pub maze: Maze,
    pub source: Source,
    pub notes: Vec<String>,
    pub account: Account,
    pub image: Option<Arc<Pixels>>,
    pub drawing: Option<Pictured>,
}
