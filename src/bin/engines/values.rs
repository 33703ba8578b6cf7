//! The command line. A command takes what it knows, and ends with `finish` or `file`, which
//! refuse whatever is left.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::failure::Failure;

pub struct Arguments(Vec<OsString>);

impl Arguments {
    pub fn new(words: impl Iterator<Item = OsString>) -> Self {
        Self(words.collect())
    }

    /// Takes the next word, which must name one of `choices`.
    pub fn command<T: Copy>(&mut self, choices: &[(&str, T)]) -> Result<T, Failure> {
        let expected = names(choices);
        if self.0.is_empty() {
            return Err(misuse(format!("expected a command: {expected}")));
        }
        let word = self.0.remove(0).to_string_lossy().into_owned();
        choose(choices, &word).ok_or_else(|| misuse(format!("unknown command {word:?}: expected {expected}")))
    }

    /// Takes an option that has no value.
    pub fn flag(&mut self, name: &str) -> bool {
        let before = self.0.len();
        self.0.retain(|word| word != name);
        self.0.len() < before
    }

    /// Takes `--name VALUE` or `--name=VALUE`. `expected` words what `parse` accepts.
    pub fn value<T>(
        &mut self,
        name: &str,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Failure> {
        let Some(text) = self.take(name) else {
            return Ok(None);
        };
        if self.take(name).is_some() {
            return Err(misuse(format!("{name} is given twice")));
        }
        match parse(text.trim()) {
            Some(value) => Ok(Some(value)),
            None if text.is_empty() => Err(misuse(format!("{name} needs a value: {expected}"))),
            None => Err(misuse(format!("{name} must be {expected}, not {text:?}"))),
        }
    }

    /// Takes an option whose value is a count or a seed.
    pub fn number(&mut self, name: &str) -> Result<Option<u32>, Failure> {
        let expected = format!("a whole number from 0 to {}", u32::MAX);
        self.value(name, &expected, |text| text.parse().ok())
    }

    /// Takes an option whose value names one of `choices`.
    pub fn choice<T: Copy>(&mut self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, Failure> {
        self.value(name, &names(choices), |text| choose(choices, text))
    }

    /// Ends a command that takes `[FILE]`. `None` stands for standard input.
    pub fn file(mut self) -> Result<Option<PathBuf>, Failure> {
        let is_file = |word: &OsString| word == "-" || !word.to_string_lossy().starts_with('-');
        let file = self.0.pop_if(|word| is_file(word));
        self.finish()?;
        Ok(file.filter(|word| word != "-").map(PathBuf::from))
    }

    pub fn finish(self) -> Result<(), Failure> {
        match self.0.first() {
            Some(word) => Err(misuse(format!("unexpected argument {word:?}"))),
            None => Ok(()),
        }
    }

    fn take(&mut self, name: &str) -> Option<String> {
        let is_named = |word: &OsString| word.to_string_lossy().split('=').next() == Some(name);
        let at = self.0.iter().position(is_named)?;
        let word = self.0.remove(at);
        Some(match word.to_string_lossy().split_once('=') {
            Some((_, value)) => value.to_owned(),
            None if at < self.0.len() => self.0.remove(at).to_string_lossy().into_owned(),
            None => String::new(),
        })
    }
}

fn choose<T: Copy>(choices: &[(&str, T)], word: &str) -> Option<T> {
    let (_, value) = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word))?;
    Some(*value)
}

fn names<T>(choices: &[(&str, T)]) -> String {
    let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

fn misuse(cause: String) -> Failure {
    Failure::bad_input(format!("{cause} (see --help)"))
}
