//! What one line of a paste is.

use super::{Cause, Problem};

pub enum Line {
    /// A border inside or around a grid.
    Rule,
    /// A blank line, a title or a comment.
    Break,
    Row(Row),
    /// All 81 cells.
    Puzzle(Vec<u8>),
}

pub struct Row {
    pub line: usize,
    /// 0 is a blank.
    pub cells: Vec<u8>,
    /// It came from a spreadsheet, where empty fields at its edges may be margins.
    pub has_fields: bool,
    /// Its blanks are tabs, which editors trim from the end of a line.
    pub may_be_trimmed: bool,
    /// It may be nine blanks, or only a spacer: `---------` or `,,,,,,,,`.
    pub is_doubtful: bool,
}

/// A run of cell characters this long is meant as a whole puzzle, whatever else is on its line.
pub const LONG_RUN: usize = 55;

/// The name in a heading such as `[Puzzle]`.
pub fn section(text: &str) -> Option<&str> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    ["puzzle", "state", "solution", "pencilmarks"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(name))
        .then_some(name)
}

pub fn classify(text: &str, line: usize, is_mid_grid: bool) -> Result<Line, Problem> {
    let text = plain(text);
    let trimmed = text.trim_matches([' ', '"']);
    if trimmed.is_empty() || trimmed.starts_with('#') || trimmed.starts_with("//") || is_date(trimmed) {
        return Ok(Line::Break);
    }
    let may_be_trimmed = text.contains('\t') && !text.contains(['0', '.']);
    let row = |cells: Vec<u8>, has_fields: bool, is_doubtful: bool| match cells.len() {
        81 => Line::Puzzle(cells),
        _ => Line::Row(Row { line, cells, has_fields, may_be_trimmed, is_doubtful }),
    };
    let mut runs = text.split(|character| cell(character).is_none()).filter(|run| !is_rule(run));
    if let Some(run) = runs.clone().find(|run| run.len() == 81) {
        return Ok(Line::Puzzle(cells_in(run)));
    }
    let text = without_label(text.split(" #").next().unwrap_or_default());
    if let Some(cells) = fields(text).or_else(|| spaced(text)) {
        let is_doubtful = !text.contains(|character| cell(character).is_some());
        return Ok(row(cells, true, is_doubtful));
    }
    let cells = cells_in(text);
    let mut strangers = text.chars().filter(|&character| cell(character).is_none() && !is_layout(character));
    let Some(stranger) = strangers.next() else {
        return Ok(match (is_rule(text), cells.len()) {
            (true, 9) if !text.contains('+') => row(cells, false, true),
            (true, _) => Line::Rule,
            (false, _) => row(cells, false, false),
        });
    };
    let has_typo = |word: &str| {
        let (length, good) = (word.chars().count(), cells_in(word).len());
        (79..=83).contains(&length) && good < length && good >= LONG_RUN && !is_rule(word)
    };
    if let Some(word) = text.split(' ').find(|word| has_typo(word)) {
        let found = word.chars().find(|&character| cell(character).is_none()).unwrap_or(stranger);
        return Err(Problem { line, cause: Cause::Character(found) });
    }
    if let Some(run) = runs.find(|run| run.len() >= LONG_RUN) {
        return Err(Problem { line, cause: Cause::CellCount(run.len()) });
    }
    let parts = text.split(['\t', ';', ',']);
    let digits = parts.clone().filter(|field| matches!(field.as_bytes(), [b'0'..=b'9'])).count();
    let is_sheet_row = parts.count() == 9 && digits + usize::from(is_mid_grid) >= 2;
    if is_sheet_row || is_mid_grid && cells.len() == 8 && strangers.next().is_none() {
        return Err(Problem { line, cause: Cause::Character(stranger) });
    }
    Ok(Line::Break)
}

/// Undoes what word processors, web pages and East Asian keyboards do to plain characters.
fn plain(text: &str) -> String {
    let mut plain = String::new();
    for character in text.chars() {
        match character {
            '…' => plain += "...",
            '·' | '•' | '∙' | '。' | '・' | '□' => plain.push('.'),
            '‐'..='―' | '−' => plain.push('-'),
            '‘'..='”' => plain.push('"'),
            '│' | '┃' | '║' | '¦' => plain.push('|'),
            '─'..='╿' => plain.push('+'),
            '！'..='～' => plain.push(char::from((u32::from(character) - 0xFEE0) as u8)),
            '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' => {}
            _ if character != '\t' && character.is_whitespace() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain
}

fn cell(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '.' | '-' | '_' | '*' | '?' | 'x' | 'X' => Some(0),
        _ => None,
    }
}

fn cells_in(text: &str) -> Vec<u8> {
    text.chars().filter_map(cell).collect()
}

fn is_layout(character: char) -> bool {
    " \t|!+=,;:/\\[](){}\"'`>~".contains(character)
}

/// Whether text without letters is a border rather than cells.
fn is_rule(text: &str) -> bool {
    !text.contains(|character: char| character.is_ascii_digit())
        && (!text.contains('.') || text.contains(['-', '=']))
}

/// As `2026-03-09`, `9.3.2026` or `09/03/2026`. A row of nine, such as `1.23.4567`, is not taken for one.
fn is_date(text: &str) -> bool {
    let text = text.trim_end_matches([',', ';', '\t']);
    let lengths: Vec<usize> = text.split(['-', '.', '/']).take(4).map(str::len).collect();
    (text.len() != 9 || text.contains('/')) && matches!(lengths[..], [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4])
}

/// Drops `A` or `Row 1:` before a row, and `grid =` before a puzzle or its first row.
fn without_label(text: &str) -> &str {
    let trimmed = text.trim_start();
    let rest = match trimmed.as_bytes() {
        [b'A'..=b'J' | b'a'..=b'j', b' ' | b'|' | b':', ..] => &trimmed[1..],
        [b'r' | b'R', b'1'..=b'9', b' ' | b'|' | b':', ..] => &trimmed[2..],
        _ => match trimmed.split_once([':', '=']) {
            Some((label, rest)) if label.starts_with("Row") || rest.contains('[') || rest.len() > 81 => rest,
            _ => text,
        },
    };
    let counts = [cells_in(rest).len(), fields(rest).map_or(0, |cells| cells.len())];
    if counts.contains(&9) || counts.contains(&81) { rest } else { text }
}

/// A row whose cells are fields, as from a spreadsheet, a Markdown table or a program's list.
fn fields(text: &str) -> Option<Vec<u8>> {
    let separator = ['\t', ';', ',', '|'].into_iter().find(|&separator| text.contains(separator))?;
    let inner = match (separator, text.trim_matches(' ')) {
        ('|', table) => table.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(table),
        (_, list) if list.contains([']', '}', ')']) => list.trim_end_matches([',', ';']),
        _ => text,
    };
    let mut written = Vec::new();
    let mut cells = Vec::new();
    for field in inner.split(separator) {
        let field = field.trim_matches(is_layout);
        let digit = match field.as_bytes() {
            [] => None,
            b"null" | b"None" | b"NaN" | b"nan" | b"NA" => Some(0),
            &[one] | &[one @ b'0'..=b'9', b'.' | b',', b'0'] => Some(cell(one.into())?),
            _ => return None,
        };
        written.extend(digit);
        cells.push(digit.unwrap_or(0));
    }
    match (written.len(), separator) {
        (9 | 81, _) if cells.len() != 81 => Some(written),
        (_, '|') if cells.len() != 9 => None,
        // One value a line, as in indented JSON.
        (1, ',') if cells.len() <= 2 => None,
        (0, ',' | ';') if cells.len() < 9 => None,
        _ => Some(cells),
    }
}

/// A row whose blanks are spaces: `5 7  3 6 `, `|5 7| 3 |6  |` or `| 5   7 |   3   | 6     |`.
fn spaced(text: &str) -> Option<Vec<u8>> {
    if !text.bytes().all(|byte| b" |123456789".contains(&byte))
        || cells_in(text).len() >= 9 && text.len() != 81
    {
        return None;
    }
    let boxes: Vec<&[u8]> = text.trim_matches('|').split('|').map(str::as_bytes).collect();
    let cells: Vec<u8> = match boxes[..] {
        [whole] if matches!(whole.len(), 9 | 81) => whole.to_vec(),
        [&[a, b, c], &[d, e, f], &[g, h, i]]
        | [&[_, a, _, b, _, c, _], &[_, d, _, e, _, f, _], &[_, g, _, h, _, i, _]] => {
            vec![a, b, c, d, e, f, g, h, i]
        }
        _ => return None,
    };
    Some(cells.into_iter().map(|byte| cell(byte.into()).unwrap_or(0)).collect())
}
