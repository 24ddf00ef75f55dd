use crate::game::rankings::{Entry, Name, Ranking};

fn entry(id: u64, score: u32, cheated: bool) -> Entry {
    Entry {
        id,
        score,
        cheated: cheated.into(),
        ..Entry::default()
    }
}

fn ranking(entries: impl IntoIterator<Item = Entry>) -> Ranking {
    let mut ranking = Ranking::default();
    entries.into_iter().for_each(|entry| ranking.record(entry));
    ranking
}

fn ids(ranking: &Ranking) -> Vec<u64> {
    ranking.entries().map(|entry| entry.id).collect()
}

#[test]
fn the_best_ten_stay_in_order_and_the_earlier_of_equals_leads() {
    let scores = [5, 90, 30, 30, 70, 10, 80, 20, 60, 50, 40, 10];
    let ranking = ranking((1..).zip(scores).map(|(id, score)| entry(id, score, false)));
    assert_eq!(ids(&ranking), [2, 7, 5, 9, 10, 11, 3, 4, 8, 6]);
}

#[test]
fn a_run_has_one_entry_and_it_is_its_best() {
    let ranking = ranking([
        entry(1, 50, false),
        entry(2, 60, false),
        entry(1, 70, false),
        entry(1, 10, false),
        entry(1, 99, true),
    ]);
    assert_eq!(
        ranking.entries().copied().collect::<Vec<_>>(),
        [entry(1, 70, false), entry(2, 60, false)]
    );
}

#[test]
fn a_cheated_run_never_pushes_out_a_clean_one() {
    let clean = ranking((1..=10).map(|id| entry(id, 1, false)));
    let mut after = clean;
    after.record(entry(11, 9999, true));
    assert_eq!(after, clean);
}

#[test]
fn a_clean_run_always_finds_room_among_cheated_ones() {
    let mut ranking = ranking((1..=10).map(|id| entry(id, 9000 + id as u32, true)));
    ranking.record(entry(11, 5, false));
    assert_eq!(
        (ids(&ranking), ranking.best()),
        (vec![10, 9, 8, 7, 6, 5, 4, 3, 2, 11], 5)
    );
}

#[test]
fn a_name_is_ten_letters_digits_and_spaces_and_never_empty() {
    for (text, name) in [
        (" Ada 2! ", "Ada 2"),
        ("Wolkenkuckucksheim", "Wolkenkuck"),
        ("", "Player"),
        (" ?? ", "Player"),
    ] {
        assert_eq!(Name::new(text).as_str(), name);
    }
}

#[test]
fn a_worse_ending_of_a_run_does_not_sign_the_better_one() {
    let mut ranking = ranking([entry(1, 120, false)]);
    for (score, name) in [(120, "Ada"), (60, "Bo")] {
        ranking.rename(&Entry {
            name: Name::new(name),
            ..entry(1, score, false)
        });
    }
    assert_eq!(ranking.entries().next().unwrap().name.as_str(), "Ada");
}
