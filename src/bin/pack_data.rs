//! Writes the engine's data files into a folder, in the form that the worker downloads. The site's
//! build runs this.

use std::{env, fs, io, path::PathBuf};

use mancala::engine::data::file::DataFile;
use strum::VariantArray;

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).expect("usage: pack-data FOLDER"));
    DataFile::VARIANTS.iter().try_for_each(|file| fs::write(folder.join(file.name()), file.pack()))
}
