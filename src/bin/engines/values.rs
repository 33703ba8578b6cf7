//! Parsers for options' values, whose errors say what was expected.

/// A parser for clap that takes a value in either case, and with spaces around it.
pub fn expecting<T>(
    expected: impl Into<String>,
    parse: fn(&str) -> Option<T>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    let complaint = format!("expected {}", expected.into());
    move |text| parse(&text.trim().to_lowercase()).ok_or_else(|| complaint.clone())
}

/// A count, a seed or a time.
pub fn number(text: &str) -> Result<u32, String> {
    text.trim().parse().map_err(|_| format!("expected a whole number from 0 to {}", u32::MAX))
}
