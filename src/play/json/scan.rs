//! The grammar of RFC 8259. Each rule gives `None` at the first byte that does not fit.

/// Deeper nesting than this is refused before it can overflow the stack.
const DEEPEST: u32 = 64;

/// Where a text stops being JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    CutShort,
    /// Counted from 1.
    Line(usize),
}

pub struct Scanner<'a> {
    text: &'a str,
    place: usize,
    depth: u32,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, place: 0, depth: 0 }
    }

    pub fn is_at_end(&self) -> bool {
        self.peek().is_none()
    }

    pub fn fault(&self) -> Fault {
        let breaks = self.text.bytes().take(self.place).filter(|&byte| byte == b'\n');
        if self.is_at_end() { Fault::CutShort } else { Fault::Line(1 + breaks.count()) }
    }

    /// Passes one value and the space around it, and gives the value's text.
    pub fn value(&mut self) -> Option<&'a str> {
        self.space();
        let start = self.place;
        match self.peek()? {
            open @ (b'[' | b'{') => self.children(open, &mut |_, _| Some(())),
            b'"' => self.string(&mut |_| ()),
            b't' => self.word("true"),
            b'f' => self.word("false"),
            b'n' => self.word("null"),
            _ => self.number(),
        }?;
        let value = self.text.get(start..self.place);
        self.space();
        value
    }

    /// Passes a list or an object, and shows `visit` the text of each key (empty in a list) and value.
    pub fn children(
        &mut self,
        open: u8,
        visit: &mut dyn FnMut(&'a str, &'a str) -> Option<()>,
    ) -> Option<()> {
        let close = if open == b'[' { b"]" } else { b"}" };
        (self.depth < DEEPEST).then_some(())?;
        self.one_of(&[open])?;
        self.space();
        if self.one_of(close).is_some() {
            return Some(());
        }
        self.depth += 1;
        loop {
            let key = if open == b'{' { self.key()? } else { "" };
            visit(key, self.value()?)?;
            if self.one_of(b",").is_none() {
                self.depth -= 1;
                return self.one_of(close).map(drop);
            }
        }
    }

    /// Passes a string, and hands `keep` its content piece by piece.
    pub fn string(&mut self, keep: &mut dyn FnMut(&str)) -> Option<()> {
        self.one_of(b"\"")?;
        loop {
            let start = self.place;
            while self.peek().is_some_and(|byte| !matches!(byte, ..b' ' | b'"' | b'\\')) {
                self.place += 1;
            }
            keep(self.text.get(start..self.place)?);
            if self.one_of(b"\"\\")? == 0 {
                return Some(());
            }
            keep(self.escape()?.encode_utf8(&mut [0; 4]));
        }
    }

    fn key(&mut self) -> Option<&'a str> {
        self.space();
        self.peek().filter(|&byte| byte == b'"')?;
        self.value().filter(|_| self.one_of(b":").is_some())
    }

    fn escape(&mut self) -> Option<char> {
        if let Some(index) = self.one_of(b"\"\\/bfnrt") {
            return Some(char::from(b"\"\\/\x08\x0c\n\r\t"[index]));
        }
        let mut code = self.utf16_unit()?;
        if (0xd800..0xdc00).contains(&code) {
            self.word("\\")?;
            let low = self.utf16_unit()?.checked_sub(0xdc00).filter(|&low| low < 0x400)?;
            code = 0x10000 + (code - 0xd800) * 0x400 + low;
        }
        char::from_u32(code)
    }

    fn utf16_unit(&mut self) -> Option<u32> {
        self.word("u")?;
        (0..4).try_fold(0, |unit, _| {
            let digit = char::from(self.peek()?).to_digit(16)?;
            self.place += 1;
            Some(unit * 16 + digit)
        })
    }

    fn number(&mut self) -> Option<()> {
        self.one_of(b"-");
        self.word("0").or_else(|| self.digits())?;
        if self.one_of(b".").is_some() {
            self.digits()?;
        }
        if self.one_of(b"eE").is_some() {
            self.one_of(b"+-");
            self.digits()?;
        }
        Some(())
    }

    fn digits(&mut self) -> Option<()> {
        const DIGITS: &[u8] = b"0123456789";
        self.one_of(DIGITS)?;
        while self.one_of(DIGITS).is_some() {}
        Some(())
    }

    fn word(&mut self, word: &str) -> Option<()> {
        word.bytes().try_for_each(|byte| self.one_of(&[byte]).map(drop))
    }

    fn space(&mut self) {
        while self.one_of(b" \n\r\t").is_some() {}
    }

    /// Passes the next byte if it is among `bytes`, and says which it was.
    fn one_of(&mut self, bytes: &[u8]) -> Option<usize> {
        let next = self.peek()?;
        let index = bytes.iter().position(|&byte| byte == next)?;
        self.place += 1;
        Some(index)
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.place).copied()
    }
}
