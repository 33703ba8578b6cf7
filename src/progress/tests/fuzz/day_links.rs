use super::super::day_links::{FIXTURE, read};
use super::mutate::{fuzz, mutate};

#[test]
fn day_links() {
    let whole = read(FIXTURE).sent.unwrap();
    fuzz("day links", 20_000, |rng| {
        let reading = read(&mutate(FIXTURE, rng));
        let Some(sent) = reading.sent else { return false };
        assert_eq!(sent.day, whole.day);
        assert!(sent.results.iter().all(|result| whole.results.contains(result)), "a result was made up");
        assert_eq!(reading.fault.is_none(), sent.results == whole.results);
        assert_eq!(read(&sent.address()).sent, Some(sent));
        true
    });
}
