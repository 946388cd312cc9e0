//! Symbolic links and file modes.

use std::os::unix::fs::{PermissionsExt, symlink};

use super::*;

/// Each file of the home is a link into the other folder.
fn linked() -> [TempDir; 2] {
    let [home, cloud] = [0, 1].map(|_| tempdir().unwrap());
    for file in FILES {
        fs::create_dir_all(home.path().join(file).parent().unwrap()).unwrap();
        symlink(cloud.path().join(file), home.path().join(file)).unwrap();
    }
    [home, cloud]
}

fn change_everything(store: &mut Sitting) {
    win(store, "one", true);
    store.change_settings(|settings| settings.volume_percent = 10);
    store.write();
    for (shelf, name) in [(Shelf::Games, GAME), (Shelf::Levels, OWN)] {
        if let Some((mut game, mut slot)) = store.load(shelf, name) {
            game.level.title = "Changed".into();
            assert!(store.keep(&mut slot, &game));
        }
    }
}

#[test]
fn saving_writes_through_a_link_and_keeps_the_mode() {
    let [home, cloud] = linked();
    for file in FILES {
        put(cloud.path(), file, &fixture(file));
        fs::set_permissions(cloud.path().join(file), fs::Permissions::from_mode(0o640)).unwrap();
    }
    let mut store = start(home.path());
    change_everything(&mut store);
    assert_eq!(store.take_notices(), []);
    for file in FILES {
        let target = cloud.path().join(file);
        assert!(home.path().join(file).is_symlink(), "{file}");
        assert_ne!(fs::read(&target).unwrap(), fixture(file));
        assert_eq!(
            fs::metadata(&target).unwrap().permissions().mode() & 0o777,
            0o640
        );
    }
}

#[test]
fn a_link_to_nothing_stays_and_what_comes_back_is_not_overwritten() {
    let [home, cloud] = linked();
    let mut store = start(home.path());
    change_everything(&mut store);
    let notices = store.take_notices();
    assert_eq!(notices.len(), FILES.len());
    assert!(notices.iter().all(|it| {
        it.to_string()
            .contains("a link to something that is missing")
    }));
    assert!(FILES.iter().all(|file| home.path().join(file).is_symlink()));
    assert!(write_atomically(&home.path().join(FILES[2]), "a record").is_err());
    assert_eq!(fs::read_dir(cloud.path()).unwrap().count(), 0);

    put_fixtures(cloud.path());
    win(&mut store, "two", true);
    store.change_settings(|settings| settings.dark = Some(true));
    store.write();
    let later = start(home.path());
    let stars = ["a-level-since-removed", "one", "two"].map(|id| later.progress().stars(id));
    assert_eq!((stars, later.progress().endless().best), ([2, 3, 3], 9));
    assert_eq!(later.settings().language, Some(Language::Russian));
}

#[test]
fn a_data_folder_that_is_a_link_to_nothing_cannot_be_saved_to() {
    let outer = tempdir().unwrap();
    let home = outer.path().join("home");
    symlink(outer.path().join("unmounted"), &home).unwrap();
    let mut store = start(&home);
    win(&mut store, "one", true);
    assert!(store.only_notice().to_string().contains("missing"));
    assert!(home.is_symlink() && !home.exists());
}

#[test]
fn restoring_into_a_shelf_that_cannot_be_read_ends_with_a_notice() {
    let home = tempdir().unwrap();
    symlink("games", home.path().join("games")).unwrap();
    let mut store = Sitting::open(&home);
    store.restore_from(&String::from_utf8(fixture("../backup.json")).unwrap());
    assert_eq!(store.list(Shelf::Games).len(), 3);
    assert!(store.only_notice().to_string().contains("cannot be read"));
    assert!(store.needs_retry() && home.path().join("games").is_symlink());
}
