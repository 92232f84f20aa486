//! `gomoku linkup`: reads a Lianliankan field from a file or the screen, and solves it.

#[cfg(target_os = "linux")]
mod live;
mod overlay;
mod report;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::path::{Path, PathBuf};

use super::options::{DataDir, FileEncoding};
use super::{Result, Usage};
use crate::extras::linkup::vision::{self, Lattice, PictureReading};
use crate::extras::linkup::{self, LONGEST_SIDE, Paths, Playfield, picture, text};
use crate::ui::gfx::{Canvas, Xy};
use overlay::overlay;
use report::ReportFormat;

const LARGEST_FILE: u64 = 64 << 20;
/// Pairs that the search may look at before it gives up.
const EFFORT: u64 = 60_000_000;

/// Read and solve a Lianliankan screenshot or text grid
#[derive(clap::Args)]
#[command(mut_arg("named", |dir| dir.requires("play").help("With --play: where the touch calibration is kept")))]
pub struct Arguments {
    /// A PNG, a JPEG, or a row a line with 0 for an empty cell; - is standard input
    file: Option<PathBuf>,
    /// Read this framebuffer in place of FILE
    #[arg(long, value_name = "PATH")]
    fb: Option<PathBuf>,
    /// With --fb: clear the game that it shows, by tapping
    #[arg(long, requires = "fb")]
    play: bool,
    /// With --play: the touch device; the first touchscreen if not given
    #[arg(long, value_name = "PATH", requires = "play")]
    touch: Option<PathBuf>,
    #[command(flatten)]
    data_dir: DataDir,
    /// With --play: the pixel to tap when no pair is left
    #[arg(long, value_name = "X,Y", requires = "play")]
    #[arg(value_parser = |text: &str| pixel(text).ok_or("write two whole numbers, such as 700,40"))]
    reshuffle: Option<Xy>,
    /// The top left corner, a cell's size (12 or more), and the cells each way (1 to 62)
    #[arg(long, value_name = "X,Y,PITCH_X,PITCH_Y,COLS,ROWS", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| lattice(text).ok_or("write six numbers, with pitches from 12 and 1 to 62 cells"))]
    grid: Option<Lattice>,
    /// Paths may not go round the outside
    #[arg(long)]
    inside_only: bool,
    /// Write the picture with the cells and kinds that were read
    #[arg(long, value_name = "FILE.png")]
    overlay: Option<PathBuf>,
    #[command(flatten)]
    text: FileEncoding,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result {
    let job = LinkupJob {
        grid: arguments.grid,
        overlay: arguments.overlay.as_deref(),
        paths: if arguments.inside_only { Paths::InsideOnly } else { Paths::RoundTheOutside },
        report: if arguments.json { ReportFormat::Json } else { ReportFormat::Text },
    };
    match (&arguments.file, &arguments.fb) {
        (Some(file), None) => job.solve_file(file, arguments.text),
        #[cfg(target_os = "linux")]
        (None, Some(screen)) => live::run(&job, screen, arguments),
        #[cfg(not(target_os = "linux"))]
        (None, Some(_)) => Err("--fb is for Linux devices; give a screenshot instead".into()),
        _ => Err(Usage("give either FILE or --fb PATH; see `gomoku linkup --help`".into()).into()),
    }
}

struct LinkupJob<'a> {
    grid: Option<Lattice>,
    overlay: Option<&'a Path>,
    paths: Paths,
    report: ReportFormat,
}

impl LinkupJob<'_> {
    fn solve_file(&self, path: &Path, named: FileEncoding) -> Result {
        let file = load(path).map_err(|why| cannot_read(path, &why))?;
        match picture::decode(&file) {
            Some(picture) => self.solve_picture(&picture.map_err(|why| cannot_read(path, &why))?, path),
            None => {
                let grid = text::parse(&file, named.encoding).map_err(|why| cannot_read(path, &why))?;
                if self.grid.is_some() || self.overlay.is_some() {
                    let name = path.display();
                    return Err(Usage(format!("{name} is text; leave out --grid and --overlay")).into());
                }
                grid.notes.iter().for_each(|note| log::warn!("{}: {note}", path.display()));
                self.solve(&grid.field, None)
            }
        }
    }

    fn solve_picture(&self, picture: &Canvas, source: &Path) -> Result {
        let reading = self.read(picture, source)?;
        self.solve(&reading.field, Some(&reading.lattice))
    }

    fn solve(&self, field: &Playfield, lattice: Option<&Lattice>) -> Result {
        self.report.field(field, lattice)?;
        let solution = linkup::solve(field, self.paths, EFFORT);
        solution.pairs.iter().try_for_each(|&pair| self.report.step(Some(pair)))?;
        Ok(self.report.outcome(field, &solution)?)
    }

    /// Only a sure reading; the overlay is written for a doubtful one too, as it shows what is wrong.
    fn read(&self, picture: &Canvas, source: &Path) -> Result<PictureReading> {
        let place = |path: &Path| path.canonicalize().ok();
        if self.overlay.and_then(place).is_some_and(|overlay| Some(overlay) == place(source)) {
            return Err(Usage("--overlay would replace the picture itself; name another file".into()).into());
        }
        let bounds = picture.bounds();
        let reading = match self.grid {
            Some(grid) if grid.fits(bounds) => vision::read(picture, grid),
            Some(_) => {
                let why =
                    format!("--grid reaches outside its {}×{} pixels; check the numbers", bounds.w, bounds.h);
                return Err(cannot_read(source, &why).into());
            }
            None => vision::find(picture).map_err(|why| cannot_read(source, &why))?,
        };
        if let Some(path) = self.overlay {
            std::fs::write(path, overlay(picture, &reading).to_png()?).map_err(|why| {
                format!("cannot write {}: {why}; give --overlay another place", path.display())
            })?;
        }
        match reading.doubt {
            Some(doubt) => Err(cannot_read(source, &doubt).into()),
            None => Ok(reading),
        }
    }
}

fn cannot_read(source: &Path, why: &dyn std::fmt::Display) -> String {
    format!("cannot read {}: {why}", source.display())
}

fn load(path: &Path) -> Result<Vec<u8>, String> {
    let unreadable = |why| format!("{why}; name a screenshot or a text grid");
    let source = super::runner::file_or_stdin(path).map_err(unreadable)?;
    let mut file = Vec::new();
    source.take(LARGEST_FILE + 1).read_to_end(&mut file).map_err(unreadable)?;
    if file.len() as u64 > LARGEST_FILE {
        return Err(format!("it is over {} MiB; crop it to the field", LARGEST_FILE >> 20));
    }
    Ok(file)
}

fn pixel(text: &str) -> Option<Xy> {
    let (x, y) = text.split_once(',')?;
    let number = |text: &str| text.trim().parse::<u16>().ok().map(i32::from);
    Some(Xy::new(number(x)?, number(y)?))
}

fn lattice(text: &str) -> Option<Lattice> {
    let words: Vec<&str> = text.split(',').map(str::trim).collect();
    let [x, y, pitch_x, pitch_y, cols, rows] = words[..] else { return None };
    let pitch = |word| decimal(word).filter(|&pitch| pitch >= Lattice::LEAST_PITCH);
    let count = |word: &str| word.parse().ok().filter(|count| (1..=LONGEST_SIDE as i32).contains(count));
    let (origin, pitch) = ([decimal(x)?, decimal(y)?], [pitch(pitch_x)?, pitch(pitch_y)?]);
    Some(Lattice { origin, pitch, cols: count(cols)?, rows: count(rows)? })
}

/// No picture is 65,536 pixels wide, and the bound also refuses `inf` and `NaN`.
fn decimal(word: &str) -> Option<f32> {
    word.parse::<f32>().ok().filter(|pixels| pixels.abs() < 65_536.0)
}
