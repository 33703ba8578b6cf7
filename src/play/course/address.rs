//! The address of a lesson, or of one of its drills. `docs/formats.md` lists the parameters.

use super::{Course, Lesson};
use crate::play::query::{LONGEST_QUERY, NO_SEED, escape, is_tracker, left_out, parameters};
use crate::play::text::readings;

#[derive(Clone, Debug)]
pub struct LessonAddress {
    pub course: &'static Course,
    pub lesson: &'static Lesson,
    /// With `level`, names the first drill.
    pub seed: Option<u32>,
    pub level: u32,
    /// The query of the game or the review that led here.
    pub back: Option<String>,
}

impl LessonAddress {
    pub fn of(course: &'static Course, lesson: &'static Lesson) -> LessonAddress {
        LessonAddress { course, lesson, seed: None, level: 1, back: None }
    }

    /// With a notice for each parameter that was left out. `None` unless it names one of the lessons.
    pub fn read(course: &'static Course, query: &str) -> Option<(LessonAddress, Vec<String>)> {
        let given = Vec::from_iter(parameters(Some(query).filter(|query| query.len() <= LONGEST_QUERY)?));
        let id = given.iter().find(|(key, _)| key == "lesson")?.1.trim().to_ascii_lowercase();
        let mut address = LessonAddress::of(course, readings(&id).find_map(|id| course.lesson(id))?);
        let notices = given
            .iter()
            .filter_map(|(key, value)| Some(left_out(key, value, address.take(key, value).err()?)));
        let notices = notices.collect();
        Some((address, notices))
    }

    fn take(&mut self, key: &str, value: &str) -> Result<(), &'static str> {
        let number = readings(value.trim()).find_map(|text| text.parse::<u32>().ok());
        match key {
            "seed" => self.seed = Some(number.ok_or(NO_SEED)?),
            "level" => {
                let level = number.filter(|level| (1..=self.lesson.levels).contains(level));
                self.level = level.ok_or("this lesson has no such level")?;
            }
            "back" => self.back = Some(value.to_owned()),
            _ if key == "lesson" || is_tracker(key) => {}
            _ => return Err("a lesson has no such option"),
        }
        Ok(())
    }

    /// Relative to the site's root.
    pub fn write(&self) -> String {
        let mut address = format!("{}/?lesson={}", self.course.game, self.lesson.id);
        if let Some(seed) = self.seed {
            address += &format!("&seed={seed}");
        }
        if self.level > 1 {
            address += &format!("&level={}", self.level);
        }
        if let Some(back) = &self.back {
            address += &format!("&back={}", escape(back));
        }
        address
    }

    /// It is always a page of the course's own game.
    pub fn way_back(&self) -> Option<String> {
        Some(format!("{}/?{}", self.course.game, self.back.as_ref()?).trim_end_matches('?').to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Rng;
    use crate::play::testing::damaged;

    static COURSE: Course = Course {
        game: "game",
        blurb: "",
        lessons: &[Lesson::new("", "1-2", "", ""), Lesson { levels: 4, ..Lesson::new("", "win", "", "") }],
    };

    fn read(query: &str) -> Option<(String, usize)> {
        LessonAddress::read(&COURSE, query).map(|(address, notices)| (address.write(), notices.len()))
    }

    #[test]
    fn an_address_is_read_as_people_paste_it_and_names_what_it_leaves_out() {
        for (query, address, notices) in [
            ("?lesson=1-2", "lesson=1-2", 0),
            ("Lesson=WIN).", "lesson=win", 0),
            ("seed=7&amp;lesson=win&utm_source=mail&level=4.", "lesson=win&seed=7&level=4", 0),
            ("lesson=win&back=seed%3D1%26level%3Dhard", "lesson=win&back=seed%3D1%26level%3Dhard", 0),
            ("lesson=1-2&level=2&seed=4294967296&daily", "lesson=1-2", 3),
            ("lesson=win&level=0&seed=4294967295", "lesson=win&seed=4294967295", 1),
        ] {
            assert_eq!(read(query), Some((format!("game/?{address}"), notices)), "{query}");
        }
        for query in
            ["", "seed=1", "lesson=", "lesson=1-2-1", &format!("lesson=win&back={}", "é".repeat(9000))]
        {
            assert_eq!(read(query), None);
        }
    }

    #[test]
    fn the_way_back_stays_in_the_game() {
        let back = |query| LessonAddress::read(&COURSE, query).unwrap().0.way_back();
        assert_eq!(back("lesson=win"), None);
        assert_eq!(back("lesson=win&back=").as_deref(), Some("game/"));
        assert_eq!(back("lesson=win&back=//elsewhere").as_deref(), Some("game/?//elsewhere"));
    }

    #[test]
    fn whatever_is_read_is_written_so_that_it_reads_the_same() {
        let mut rng = Rng::new(18);
        for _ in 0..2000 {
            let query = damaged("lesson=win&seed=77&level=3&back=review%3D5", &mut rng);
            if let Some((address, _)) = read(&query) {
                assert_eq!(read(&address["game/".len()..]), Some((address.clone(), 0)), "{query}");
            }
        }
    }
}
