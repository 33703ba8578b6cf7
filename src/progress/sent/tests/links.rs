//! Links and files as they arrive: whole, mangled, cut, damaged or too long.

use super::{ROOT, ana, checked};
use crate::games::catalog::GAMES;
use crate::play::{Rng, text};
use crate::progress::Tally;
use crate::progress::sent::packing::{LONGEST_PACKED, sealed};
use crate::progress::sent::run::{LONGEST_MOVES, MOST_MOVES, MOST_TICKS};
use crate::progress::sent::{
    Carried, FILE_LIMIT, FILE_TOO_LARGE, Fault, Sender, Sent, SentRun, clean_name, read_file,
};

const ADDRESS: &str = "snake/?seed=1&beat=lost-10";

fn run_of(moves: &str, ticks: u32) -> SentRun {
    SentRun {
        rules: 1,
        moves: moves.to_owned(),
        ticks,
        tally: Tally { ms: 9000, undos: 1, hints: 2, wasted: 3 },
    }
}

/// This many turns, which no model can foresee.
fn erratic(turns: usize) -> Sent {
    let mut rng = Rng::new(1);
    let turns: Vec<_> = (0..turns).map(|_| format!("{}:{}", rng.below(999), rng.below(999))).collect();
    Sent {
        sender: Sender { name: "Zoë & 李".to_owned(), ..ana() }, run: Ok(run_of(&turns.join(" "), 9000))
    }
}

fn fragment_of(sent: &Sent) -> String {
    sent.link(ADDRESS).0.split_once('#').unwrap().1.to_owned()
}

fn wrapped(text: &str, end: &str) -> String {
    text.as_bytes().chunks(19).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(end)
}

#[test]
fn any_spelling_of_moves_comes_back_as_it_was() {
    let many_words: Vec<String> = (0..100).map(|word| format!("w{}", word % 40)).collect();
    for (moves, ticks) in [
        ("", 0),
        ("", 120),
        ("6-2:2 =992,=982 *CECUM h8@2100 007 0 65535 65536 1 +5", 0),
        ("0:0 1:65535 1:0 2:32768 2:1 4294967295:167/33/20 0:<", MOST_TICKS),
        (&many_words.join(" "), 0),
    ] {
        let run = run_of(moves, ticks);
        assert_eq!(SentRun::unpack(&run.pack().unwrap()), Ok(run));
    }
}

#[test]
fn a_link_reads_the_same_however_an_app_has_mangled_it() {
    let sent = erratic(150);
    let whole = fragment_of(&sent);
    assert!(whole.starts_with("from=Zo%C3%AB%20%26%20%E6%9D%8E&by=48213&run=1.") && whole.contains('_'));
    let (sender, run) = whole.split_at(whole.find("&run=").unwrap() + 5);
    for mangled in [
        format!("#{whole}"),
        format!("{whole}."),
        format!("{whole})!”…"),
        format!("{whole}%20beat%20that"),
        format!("{whole}&utm_source=chat"),
        format!("{whole}?utm_source=chat"),
        whole.replace('&', "&amp;"),
        whole.replace('_', "\\_"),
        whole.replace('_', "%5F").replace('-', "%2d").replace('.', "%2E"),
        whole.replace('%', "%25").replace('&', "%26").replace('=', "%3D"),
        whole.replace("%C3%AB%20", "ë "),
        wrapped(&whole, "\r\n"),
        sender.to_owned() + &wrapped(run, "%0A%3E%20"),
    ] {
        assert_eq!(Sent::read(&mangled), sent, "{mangled}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_after_the_name_says_so_and_keeps_the_name() {
    let sent = erratic(30);
    let whole = fragment_of(&sent);
    let after_the_mark = whole.find("&run").unwrap();
    for end in whole.find("&by").unwrap() + 1..whole.len() {
        // There it is a whole link, of a result alone.
        let fault = if end == after_the_mark { Fault::Absent } else { Fault::Cut };
        let read = Sent::read(&whole[..end]);
        assert_eq!((&read.sender.name, read.run), (&sent.sender.name, Err(fault)), "{}", &whole[..end]);
    }
    assert_eq!(Sent::read(&format!("{}...", &whole[..100])).run, Err(Fault::Cut));
}

#[test]
fn a_link_that_is_cut_in_the_name_says_so() {
    for fragment in ["#f", "#from", "#from=", "#from=An", "#b"] {
        assert_eq!(Sent::read(fragment).run, Err(Fault::Cut), "{fragment}");
    }
}

#[test]
fn any_changed_or_lost_character_of_a_run_is_noticed() {
    let whole = fragment_of(&erratic(30));
    for place in whole.find('.').unwrap() + 1..whole.rfind('.').unwrap() {
        for new in ["", if &whole[place..=place] == "A" { "B" } else { "A" }] {
            let damaged = [&whole[..place], new, &whole[place + 1..]].concat();
            assert_eq!(Sent::read(&damaged).run, Err(Fault::Damaged), "{damaged}");
        }
    }
    assert_eq!(Sent::read(&whole.replace("run=1.", "run=2.")).run, Err(Fault::Newer));
}

#[test]
fn a_link_without_a_run_has_nothing_amiss() {
    for fragment in ["", "#", "#main", "#_=_", "#from=Ana&by=48213).", "#:~:text=a&b=c"] {
        assert_eq!(Sent::read(fragment).run, Err(Fault::Absent), "{fragment}");
        assert!(!Sent::has_run(fragment));
    }
    let alone = Sent { sender: ana(), run: Err(Fault::Absent) };
    assert_eq!(alone.link(ADDRESS), (format!("{ADDRESS}#from=Ana&by=48213"), Carried::ResultAlone));
    assert_eq!(alone.file(ADDRESS), None);
}

#[test]
fn a_run_too_long_for_a_link_leaves_the_result_and_goes_as_a_file() {
    let sent = erratic(5000);
    let (link, carried) = sent.link(ADDRESS);
    assert!(carried == Carried::ResultButFileFits && link.len() < 100);
    assert_eq!(Sent::read(&fragment_of(&sent)), Sent { run: Err(Fault::LeftOut), ..sent.clone() });
    let address = read_file(&sent.file(&format!("{ROOT}{ADDRESS}")).unwrap(), GAMES).unwrap();
    let (query, fragment) = address.split_once('#').unwrap();
    assert_eq!((query, Sent::read(fragment)), (ADDRESS, sent));
}

#[test]
fn a_run_past_a_limit_is_neither_sent_nor_read() {
    let repeated = |word: &str, times: usize| vec![word; times].join(" ");
    let past_the_limits = [
        run_of("0:D", MOST_TICKS + 1),
        run_of(&repeated("L", MOST_MOVES as usize + 1), 0),
        run_of(&repeated(&"x".repeat(1000), LONGEST_MOVES / 1000), 0),
    ];
    for run in past_the_limits {
        let tiny_link = format!("from=Ana&by=48213&run={}", run.pack_whatever_its_length().unwrap());
        assert!(tiny_link.len() < 2000);
        assert_eq!(Sent::read(&tiny_link), Sent { sender: ana(), run: Err(Fault::TooLong) });
        assert_eq!(Sent { sender: ana(), run: Ok(run) }.link(ADDRESS).1, Carried::ResultAlone);
    }
    assert_eq!(erratic(20_000).link(ADDRESS).1, Carried::ResultAlone);
    for length in [LONGEST_PACKED + 1, 20_000_000] {
        let fragment = format!("from=Ana&by=48213&run={}", sealed(&"A".repeat(length)));
        assert_eq!(Sent::read(&fragment), Sent { sender: ana(), run: Err(Fault::TooLong) });
    }
}

#[test]
fn a_name_is_one_short_line_of_visible_text() {
    for (typed, name) in [
        ("  Ana \t Maria\r\n", "Ana Maria"),
        ("<img src=x>&amp;", "<img src=x>&amp;"),
        ("\u{202E}anA\u{2066}\u{200F}\0\u{7f}", "anA"),
        ("\u{200B}\u{3164} \u{200D}\u{FEFF}", ""),
        ("👩\u{200D}🚀 مريم", "👩\u{200D}🚀 مريم"),
        ("abcdefghijklmnopqrs tuvwxyz", "abcdefghijklmnopqrs"),
        (&"é".repeat(5000), &"é".repeat(20)),
    ] {
        assert_eq!((clean_name(typed), clean_name(name)), (name.to_owned(), name.to_owned()));
        let sender = Sender { name: typed.to_owned(), ..ana() };
        assert_eq!(Sender::read(&sender.write()), Sender { name: name.to_owned(), ..ana() });
    }
}

const FILE: &str = include_str!("../../../../tests/fixtures/challenge.txt");

#[test]
fn a_file_reads_the_same_however_it_was_saved_or_pasted() {
    let link = FILE.lines().last().unwrap();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let expected = checked(link).unwrap();
    for bytes in [
        FILE.into(),
        format!("\u{FEFF}{}\x1A", FILE.replace('\n', "\r\n")).into(),
        utf16(&format!("\u{FEFF}{FILE}")),
        utf16(FILE),
        wrapped(FILE, "\n> ").into(),
        FILE.repeat(2).into(),
        format!("Did you see https://example.org/?a=b#c=d? Try “{link}”, and tell me.").into(),
        format!("<a href=\"{}\">Beat me</a>", link.replace('&', "&amp;")).into(),
        link.trim_start_matches(ROOT).into(),
    ] {
        let text = text::decode(&bytes);
        let address = read_file(&text, GAMES).unwrap_or_else(|why| panic!("{why} {text}"));
        assert_eq!(checked(&address).as_ref(), Ok(&expected), "{text}");
        assert_eq!(Sender::read(address.split_once('#').unwrap().1), ana());
    }
    let released = read_file("Beat me\nhttps://a.example/bubble-2048/?seed=1&beat=lost-8\nif you can", GAMES);
    assert_eq!(released.as_deref(), Ok("bubble-2048/?seed=1&beat=lost-8"));
    assert_eq!(checked(&read_file(&FILE[..FILE.len() - 30], GAMES).unwrap()), Err(Fault::Cut));
}

#[test]
fn a_file_that_holds_no_challenge_is_refused_with_the_cause() {
    for (text, cause) in [
        (" \r\n", "This file is empty."),
        (include_str!("../../../../tests/fixtures/backup.json"), "This is a backup."),
        (&FILE[..FILE.find("beat=").unwrap()], "This challenge is cut short"),
        ("https://a.example/chess/?seed=1&beat=won-4", "This is not a Freeplay challenge."),
        (&"x".repeat(FILE_LIMIT + 1), FILE_TOO_LARGE),
    ] {
        assert!(read_file(text, GAMES).unwrap_err().0.starts_with(cause), "{cause}");
    }
}
