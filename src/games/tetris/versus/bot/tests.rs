use super::super::super::bag::Bag;
use super::super::super::piece::{Piece, Shape};
use super::super::super::position::Position;
use super::super::super::rules::{Event, Falling, Tetris};
use super::super::super::scoring::{Feat, Spin};
use super::super::super::well::{WIDTH, Well};
use super::super::Level;
use super::places::{each_place, facings};
use super::stack::Stack;
use super::{Bot, NODES_A_TICK};
use crate::play::{Rng, TickGame};

/// A field with this stack, written as a drill's is, and these pieces to come.
fn field(rows: &str, pieces: &str) -> Tetris {
    let mut game = Tetris::endless(1, 1);
    game.well = Position::read(&format!("1:I::{rows}")).unwrap().well;
    game.bag = Bag::fixed(pieces.chars().filter_map(Shape::of_letter).collect());
    game.falling = Falling::new(Piece::entered(game.bag.draw()));
    game
}

fn fast_bot() -> Bot {
    Bot::new(Level::Fast.skill(), Rng::new(1))
}

/// Has the bot press keys until a piece locks.
fn play_a_piece(bot: &mut Bot, game: &mut Tetris) -> (Piece, Feat) {
    loop {
        let (input, mut events) = (bot.input(game, 0), Vec::new());
        game.tick(input.as_slice(), &mut events);
        for event in events {
            if let Event::Locked { piece, feat, .. } = event {
                return (piece, feat);
            }
        }
    }
}

/// Low, ragged and full of ledges.
fn rubble(rng: &mut Rng) -> Well {
    let mut well = Well::default();
    for y in 0..6 {
        let gap = rng.between(0, WIDTH - 1);
        (0..WIDTH)
            .filter(|&x| x != gap && rng.chance(12 - y, 12 + y))
            .for_each(|x| well.fill((x, y as i32), Shape::O));
    }
    well
}

#[test]
fn every_place_that_it_weighs_is_where_its_keys_put_the_piece_under_the_real_rules() {
    let (mut rng, mut finishes, mut spins, mut lines) = (Rng::new(3), 0, 0, 0);
    for shape in Shape::ALL.into_iter().cycle().take(350) {
        let mut start = Tetris::endless(1, 1);
        (start.well, start.falling) = (rubble(&mut rng), Falling::new(Piece::entered(shape)));
        let stack = Stack::of(&start.well);
        for facing in 0..facings(shape) {
            each_place(&stack, shape, facing, &mut |place| {
                let (mut game, mut after) = (start.clone(), stack);
                let mut bot = Bot { piece: Some(0), plan: place.plan, ..fast_bot() };
                let (piece, feat) = play_a_piece(&mut bot, &mut game);
                assert_eq!((piece, feat.spin, feat.lines), (place.landing, place.spin, after.settle(piece)));
                assert_eq!(after, Stack::of(&game.well));
                finishes += usize::from(place.plan.finish.is_some());
                spins += usize::from(place.spin != Spin::None);
                lines += feat.lines;
            });
        }
    }
    assert!(finishes > 50 && spins > 5 && lines > 0, "{finishes} {spins} {lines}");
}

#[test]
fn it_spins_a_t_and_holds_for_a_tetris() {
    let first_feat = |rows: &str, pieces| play_a_piece(&mut fast_bot(), &mut field(rows, pieces)).1;
    let spun = first_feat("####.#####/###...####/####......", "TOOOOOO");
    assert_eq!((spun.spin, spun.lines), (Spin::Full, 2));
    assert_eq!(first_feat(&["#########."; 12].join("/"), "SIZSZSZ").lines, 4);
}

#[test]
fn it_sees_the_five_previews_and_no_further() {
    let thought = |pieces| {
        let (mut bot, mut game) = (fast_bot(), field("###.######", pieces));
        for _ in 0..5 {
            let input = bot.input(&game, 0);
            game.tick(input.as_slice(), &mut Vec::new());
        }
        bot
    };
    assert_eq!(thought("SZOLJTI"), thought("SZOLJTO"));
    assert_ne!(thought("SZOLJTI"), thought("SZOLJIT"));
}

#[test]
fn no_tick_searches_much_more_than_its_share() {
    let (mut bot, mut game, mut most) = (fast_bot(), Tetris::endless(1, 1), 0);
    for _ in 0..2000 {
        let before = bot.search.as_ref().map_or(0, |search| search.nodes);
        let input = bot.input(&game, 0);
        most = most.max(bot.search.as_ref().map_or(0, |search| search.nodes - before));
        game.tick(input.as_slice(), &mut Vec::new());
    }
    assert!((NODES_A_TICK..NODES_A_TICK + 24).contains(&most), "{most}");
}
