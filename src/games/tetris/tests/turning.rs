use super::super::piece::{Piece, Shape, Turn};
use super::{arrange, marathon, send};

fn sorted(piece: Piece) -> [(i32, i32); 4] {
    let mut cells = piece.cells();
    cells.sort_unstable();
    cells
}

#[test]
fn every_kick_is_the_published_one_and_is_taken_in_its_turn() {
    let tables: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/srs-kicks.json")).unwrap();
    let mut taken = 0;
    for shape in Shape::ALL.into_iter().filter(|&shape| shape != Shape::O) {
        for (facing, (turn, key)) in
            (0..4).flat_map(|f| [(f, (Turn::Clockwise, "X")), (f, (Turn::Anticlockwise, "Z"))])
        {
            let to = (facing + turn as usize) % 4;
            let name = format!("{}>{}", &"0R2L"[facing..=facing], &"0R2L"[to..=to]);
            let table = &tables[if shape == Shape::I { "I" } else { "JLSTZ" }][&name];
            let kicks: Vec<(i32, i32)> = serde_json::from_value(table.clone()).unwrap();
            let piece = Piece { shape, facing, x: 4, y: 8 };
            let places: Vec<Piece> =
                kicks.iter().map(|&(x, y)| Piece { facing: to, ..piece.moved(x, y) }).collect();
            assert_eq!(piece.turned(turn), places, "{shape:?} {name}");

            for (kick, place) in places.iter().enumerate() {
                let mut game = marathon(1);
                arrange(&mut game, &[], (shape, facing, 4, 8));
                let is_spare =
                    |cell: &(i32, i32)| !piece.cells().contains(cell) && !place.cells().contains(cell);
                for cell in (0..160).map(|at| (at % 10, at / 10)).filter(is_spare) {
                    game.well.fill(cell, Shape::O);
                }
                // A few of the T's kicks can never happen, as an earlier one fits wherever they do.
                if !places[..kick].iter().any(|&earlier| game.well.fits(earlier)) {
                    send(&mut game, key);
                    assert_eq!(game.piece(), *place, "{shape:?} {name} {kick}");
                    taken += 1;
                }
            }
        }
    }
    assert_eq!(taken, 236);
}

#[test]
fn the_bar_turns_in_its_box_and_the_square_stays_put() {
    let facing = |shape, facing| sorted(Piece { shape, facing, x: 1, y: 2 });
    assert_eq!(facing(Shape::I, 0), [(0, 2), (1, 2), (2, 2), (3, 2)]);
    assert_eq!(facing(Shape::I, 1), [(2, 0), (2, 1), (2, 2), (2, 3)]);
    assert_eq!(facing(Shape::I, 2), [(0, 1), (1, 1), (2, 1), (3, 1)]);
    assert_eq!(facing(Shape::I, 3), [(1, 0), (1, 1), (1, 2), (1, 3)]);
    assert_eq!(facing(Shape::J, 1), [(1, 1), (1, 2), (1, 3), (2, 3)]);
    assert!((1..4).all(|turns| facing(Shape::O, turns) == facing(Shape::O, 0)));
}

#[test]
fn a_half_turn_steps_off_the_floor() {
    let mut game = marathon(1);
    arrange(&mut game, &[], (Shape::T, 0, 4, 0));
    send(&mut game, "A");
    assert_eq!(game.piece(), Piece { shape: Shape::T, facing: 2, x: 4, y: 1 });
}

#[test]
fn a_turn_with_no_room_does_nothing() {
    let mut game = marathon(1);
    arrange(&mut game, &["####.#####"; 8], (Shape::I, 3, 4, 2));
    assert_eq!(send(&mut game, "X Z"), []);
    assert_eq!(game.piece().facing, 3);
}
