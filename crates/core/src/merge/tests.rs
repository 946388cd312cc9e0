use std::fmt::Debug;

use super::*;

/// The three laws, over every choice from these values.
#[track_caller]
pub(crate) fn assert_laws<T: Merge + Debug>(values: &[T]) {
    for one in values {
        assert_eq!(&one.clone().merged(one), one, "not idempotent");
        for two in values {
            let both = one.clone().merged(two);
            assert_eq!(both, two.clone().merged(one), "not commutative");
            for three in values {
                let from_the_right = one.clone().merged(&two.clone().merged(three));
                assert_eq!(
                    both.clone().merged(three),
                    from_the_right,
                    "not associative"
                );
            }
        }
    }
}

#[test]
fn the_parts_obey_the_laws() {
    let entries = [
        (1, Some('a'), 1),
        (1, Some('b'), 1),
        (1, None, 2),
        (2, None, 0),
    ];
    assert_laws(
        &entries.map(|(key, value, stamp)| {
            Some(BTreeMap::from([(key, Latest::at(value, Stamp(stamp)))]))
        }),
    );
}

#[test]
fn a_change_outranks_what_it_replaces_though_that_came_from_a_clock_that_ran_ahead() {
    let theirs = Latest::at("theirs", Stamp(u64::MAX / 2));
    let mut ours = theirs;
    ours.set("ours");
    assert_eq!(*theirs.merged(&ours), "ours");
}

#[test]
fn a_version_replaces_what_it_was_made_from_and_no_other() {
    let after = |earlier: &History, text: &str| {
        let mut history = earlier.clone();
        history.note_save(History::new_author());
        let text = text.to_owned();
        Version { history, text }
    };
    let first = after(&History::default(), "first");
    let [left, right] = ["left", "right"].map(|it| after(&first.history, it));
    let deletion = Versions::deletion_of(left.history.clone());
    let [first, left, right] = [first, left, right].map(Versions::from);
    let texts = |it: &Versions| Vec::from_iter(it.live().iter().map(|it| it.text.clone()));
    let both = first.clone().merged(&left).merged(&right);
    assert_eq!(texts(&both), ["right", "left"]);
    assert_eq!(texts(&both.merged(&deletion)), ["right"]);
    assert_eq!(texts(&deletion.clone().merged(&first)), [""; 0]);
    assert_laws(&[first, left, right, deletion]);
}
