//! The on-screen keyboard of the word games. `style/letter-keys.css` draws it.

use leptos::prelude::*;

use crate::browser::Key;

const ROWS: [&str; 3] = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const DELETE_ICON: &str =
    r#"<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M9 5h12v14H9l-6-7zM12 9.5l5 5m0-5l-5 5"/></svg>"#;

/// What a key means, whether it is on the screen or under the fingers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A capital.
    Letter(char),
    Enter,
    Delete,
}

impl Press {
    pub fn of(key: &Key) -> Option<Press> {
        match key.name.as_str() {
            "Enter" => Some(Self::Enter),
            "Backspace" | "Delete" => Some(Self::Delete),
            _ => key.letter().map(Self::Letter),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Has Enter and Backspace.
    Spelling,
    /// A letter is spent once it has a mark.
    Picking,
}

/// `mark` gives what is known of a letter: `correct`, `present`, `absent`, `right` or `wrong`.
pub fn letter_keys(
    purpose: Purpose,
    mark: Callback<char, Option<&'static str>>,
    on_press: Callback<Press>,
) -> AnyView {
    let letter_key = move |letter: char| {
        let mark = Memo::new(move |_| mark.run(letter));
        let name = move || mark.get().map_or(letter.to_string(), |mark| format!("{letter}, {mark}"));
        let is_spent = move || (purpose == Purpose::Picking).then(|| mark.get().map(|_| "true")).flatten();
        view! {
            <button
                type="button"
                class="letter-key"
                aria-label=name
                aria-disabled=is_spent
                data-mark=move || mark.get()
                on:click=move |_| on_press.run(Press::Letter(letter))
            >
                {letter.to_string()}
            </button>
        }
        .into_any()
    };
    let wide_key = move |name: &'static str, face: &'static str, press: Press| {
        view! {
            <button type="button" class="letter-key wide" aria-label=name inner_html=face on:click=move |_| on_press.run(press) />
        }
        .into_any()
    };
    let rows = ROWS.map(|letters| {
        let mut keys: Vec<AnyView> = letters.chars().map(letter_key).collect();
        if purpose == Purpose::Spelling && letters.starts_with('Z') {
            keys.insert(0, wide_key("Enter", "Enter", Press::Enter));
            keys.push(wide_key("Backspace", DELETE_ICON, Press::Delete));
        }
        view! { <div>{keys}</div> }
    });
    view! { <div class="letter-keys" role="group" aria-label="Letters">{rows}</div> }.into_any()
}
