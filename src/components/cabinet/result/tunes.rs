//! How each grade of ending sounds.

use crate::browser::audio::{self, Tone, scale};
use crate::components::merit::Grade;

pub fn play(grade: Grade) {
    match grade {
        Grade::Loss => audio::play_steps(&[3, 2, 0]),
        Grade::Draw => audio::play_steps(&[4, 4]),
        Grade::Finish => audio::play_steps(&[3, 5]),
        Grade::Win => {
            audio::play_steps(&[5, 7, 8, 10]);
            chord(&[5, 7, 8], 450, 600);
            audio::vibrate(30);
        }
        Grade::Great => {
            // A call and its answer, a held chord, and bells over that.
            audio::play_steps(&[3, 5, 7, 8, 7, 8, 10]);
            chord(&[0, 3], 120, 420);
            chord(&[0, 5, 8, 12], 780, 1300);
            let bell = |step, at_ms| Tone::soft(scale(step), 380).after(at_ms).volume(0.35);
            audio::play(&[bell(12, 1020), bell(13, 1110), bell(14, 1200), bell(15, 1290)]);
            audio::vibrate(90);
        }
    }
}

fn chord(steps: &[u32], at_ms: u32, ms: u32) {
    for &step in steps {
        audio::play(&[Tone::soft(scale(step), ms).after(at_ms).volume(0.5)]);
    }
}
