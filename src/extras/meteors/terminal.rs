//! The shower in a terminal. Only changed cells are sent, as a serial console is slow.

use std::io::{self, Write};

use super::{COLUMNS, ROWS, Shower};

/// Clear once, hide the cursor, and do not scroll after the last column.
const ENTER: &str = "\x1b[2J\x1b[?25l\x1b[?7l";
const LEAVE: &str = "\x1b[0m\x1b[?7h\x1b[24;1H\x1b[?25h\r\n";
/// ANSI's red, yellow and cyan; and green for the ground.
const METEOR_COLOURS: [u8; 3] = [31, 33, 36];
const GROUND_COLOUR: u8 = 32;

type TerminalCell = Option<(char, u8)>;
type TextFrame = [[TerminalCell; COLUMNS as usize]; ROWS as usize];

/// Puts the terminal back as it was when dropped.
pub struct Terminal<W: Write> {
    output: W,
    shown: TextFrame,
}

impl<W: Write> Terminal<W> {
    pub fn enter(mut output: W) -> io::Result<Self> {
        output.write_all(ENTER.as_bytes())?;
        Ok(Self { output, shown: [[None; _]; _] })
    }

    pub fn show(&mut self, shower: &Shower) -> io::Result<()> {
        let frame = frame(shower);
        let (mut text, mut cursor, mut pen) = (String::new(), None, None);
        for (row, (cells, shown)) in (1..).zip(frame.iter().zip(&self.shown)) {
            for (column, (cell, _)) in
                (1..).zip(cells.iter().zip(shown)).filter(|(_, (cell, shown))| cell != shown)
            {
                if cursor.replace((row, column + 1)) != Some((row, column)) {
                    text += &format!("\x1b[{row};{column}H");
                }
                if let Some((_, colour)) = cell.filter(|&(_, colour)| pen.replace(colour) != Some(colour)) {
                    text += &format!("\x1b[1;{colour}m");
                }
                text.push(cell.map_or(' ', |(letter, _)| letter));
            }
        }
        self.shown = frame;
        self.output.write_all(text.as_bytes())?;
        self.output.flush()
    }
}

impl<W: Write> Drop for Terminal<W> {
    fn drop(&mut self) {
        let _ = self.output.write_all(LEAVE.as_bytes()).and_then(|()| self.output.flush());
    }
}

fn frame(shower: &Shower) -> TextFrame {
    let mut frame: TextFrame = std::array::from_fn(|row| {
        std::array::from_fn(|column| {
            (row as u8 >= ROWS - shower.ground(column as u8)).then_some(('#', GROUND_COLOUR))
        })
    });
    for meteor in shower.meteors() {
        frame[usize::from(meteor.row())][usize::from(meteor.column)] =
            Some((meteor.letter, METEOR_COLOURS[usize::from(meteor.colour)]));
    }
    frame
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_that_obeys_the_output_shows_the_field() {
        let (mut shower, mut output) = (Shower::new(7), Vec::new());
        let mut terminal = Terminal::enter(&mut output).unwrap();
        for _ in 0..500 {
            shower.tick();
            terminal.show(&shower).unwrap();
        }
        drop(terminal);

        let text = String::from_utf8(output).unwrap();
        let (mut screen, mut cursor) = ([[' '; 80]; 24], (0, 0));
        for sequence in text.strip_prefix(ENTER).unwrap().strip_suffix(LEAVE).unwrap().split("\x1b[").skip(1)
        {
            let (numbers, rest) = sequence.split_at(sequence.find(char::is_alphabetic).unwrap());
            let (row, column) = numbers.split_once(';').unwrap();
            match &rest[..1] {
                "H" => cursor = (row.parse::<usize>().unwrap() - 1, column.parse::<usize>().unwrap() - 1),
                other => assert_eq!(other, "m", "only moves and colours, never a clear"),
            }
            for letter in rest[1..].chars() {
                screen[cursor.0][cursor.1] = letter;
                cursor.1 += 1;
            }
        }
        let ground: usize = (0..80).map(|column| usize::from(shower.ground(column))).sum();
        assert_eq!(screen.as_flattened().iter().filter(|&&letter| letter == '#').count(), ground);
        assert_eq!(screen, frame(&shower).map(|row| row.map(|cell| cell.map_or(' ', |(letter, _)| letter))));
    }
}
