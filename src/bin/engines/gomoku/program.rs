//! Another program that speaks the Gomocup protocol, seen from the referee's side.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use freeplay::games::gomoku::board::{Point, Rule, SIZE, Stone};
use freeplay::games::gomoku::rules::Gomoku;

use super::{read_numbers, read_point, write_point};

/// A late move is only counted, but a program this much later still is taken to have hung.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Program {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    turn: Duration,
    /// Whether it knows this game up to the opponent's last move.
    is_in_game: bool,
    pub thinking: Vec<Duration>,
}

impl Program {
    /// `command` is a path and its arguments, with spaces between.
    pub fn launch(command: &str, turn: Duration) -> Result<Program, String> {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().ok_or("the command is empty")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("cannot be started: {error}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("has no pipes")?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        Ok(Program { child, input, lines, turn, is_in_game: false, thinking: Vec::new() })
    }

    pub fn start_game(&mut self, rule: Rule) -> Result<(), String> {
        self.is_in_game = false;
        match self.ask(&format!("START {SIZE}"))?.as_str() {
            "OK" => {}
            answer => return Err(format!("answered {answer:?} to START")),
        }
        let rule = u8::from(rule == Rule::ExactlyFive);
        self.tell(&format!("INFO timeout_turn {}\nINFO rule {rule}", self.turn.as_millis()))
    }

    pub fn choose(&mut self, game: &Gomoku) -> Result<Point, String> {
        let request = match game.stones().last() {
            Some(&last) if self.is_in_game => format!("TURN {}", write_point(last)),
            _ => {
                let line = |(count, &point): (usize, &Point)| {
                    format!(
                        "{},{}\n",
                        write_point(point),
                        if Stone::after(count) == game.mover() { 1 } else { 2 }
                    )
                };
                format!("BOARD\n{}DONE", game.stones().iter().enumerate().map(line).collect::<String>())
            }
        };
        self.is_in_game = true;
        let start = Instant::now();
        let answer = self.ask(&request)?;
        self.thinking.push(start.elapsed());
        read_point(&answer).ok_or_else(|| format!("answered {answer:?} instead of a move"))
    }

    fn tell(&mut self, text: &str) -> Result<(), String> {
        self.input.write_all(format!("{text}\n").as_bytes()).map_err(|_| "has quit".to_owned())
    }

    fn ask(&mut self, text: &str) -> Result<String, String> {
        self.tell(text)?;
        let deadline = Instant::now() + self.turn + PATIENCE;
        loop {
            match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) if !is_chatter(&line) => return Ok(line),
                Ok(_) if Instant::now() < deadline => {}
                Ok(_) | Err(RecvTimeoutError::Timeout) => return Err("does not answer".to_owned()),
                Err(RecvTimeoutError::Disconnected) => return Err("has quit".to_owned()),
            }
        }
    }
}

/// Anything that is not an answer: `MESSAGE` and `DEBUG` lines, and the greetings that some programs print.
fn is_chatter(line: &str) -> bool {
    let is_answer = ["OK", "ERROR", "UNKNOWN"].iter().any(|word| line.starts_with(word));
    !is_answer && read_numbers::<2>(line).is_none()
}

impl Drop for Program {
    fn drop(&mut self) {
        // Each fails only if the program is gone already.
        let _ = self.tell("END");
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
