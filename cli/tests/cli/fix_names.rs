//! What `fix` does to the names of slots and files, and to what uses them.

use std::collections::BTreeMap;

use crate::skill::Skill;

type Files<'a> = &'a [(&'a str, &'a str)];

#[track_caller]
fn assert_fixed(flags: &str, before: Files<'_>, after: Files<'_>) {
    let skill = Skill::new(before);
    assert_eq!(skill.run(&format!("fix locale --write {flags}")).code, 0);
    let found = skill.files().into_keys().map(|path| (skill.read(&path), path));
    let found: BTreeMap<_, _> = found.map(|(text, path)| (path, text)).collect();
    assert_eq!(found, after.iter().map(|&(path, text)| (path.into(), text.into())).collect());
    assert_eq!(skill.run(&format!("fix locale {flags}")).out, "", "a second run has more to do");
}

#[track_caller]
fn assert_left(files: Files<'_>) {
    assert_fixed("--spec-version 4", files, files);
}

#[test]
fn no_slot_is_renamed_while_the_source_language_is_a_guess() {
    let files = [("de-DE/a.dialog", "Am {tag}"), ("en-GB/a.dialog", "On {day}")];
    assert_left(&files);
    assert_left(&[("de-DE/a.dialog", "Am {tag}"), ("es-ES/a.dialog", "El {día}")]);
    assert_fixed("--source-language en-GB", &files, &[("de-DE/a.dialog", "Am {day}"), files[1]]);
}

#[test]
fn a_slot_with_a_meaning_of_its_own_keeps_its_name() {
    let play = ("en-US/a.intent", "play {song}");
    let added = ("de-DE/a.intent", "spiel {song}\nspiel etwas von {artist}");
    assert_left(&[play, added, ("en-US/b.intent", "who is {artist}")]);
    assert_left(&[play, added, ("en-US/b.dialog", "By {artist}.")]);
    assert_left(&[play, added, ("en-US/artist.entity", "Queen")]);
    assert_left(&[play, added, ("de-DE/artist.blacklist", "ihm")]);
    assert_left(&[
        ("en-US/a.dialog", "Playing {song}."),
        ("de-DE/a.dialog", "Etwas von {artist}."),
        ("en-US/b.intent", "who is {artist}"),
    ]);
    assert_left(&[
        ("en-US/a.intent", "play {song}\nplay something by {artist}"),
        ("de-DE/a.intent", "spiel {song} im {raum}"),
    ]);
}

#[test]
fn capitals_part_the_words_of_a_new_name() {
    for (old, new) in [
        ("NoArtistResults", "no_artist_results"),
        ("myIPAddress", "my_ip_address"),
        ("IP", "ip"),
        ("URLs", "urls"),
        ("MP3Player", "mp3_player"),
        ("N_days.Forecast", "n_days_forecast"),
    ] {
        let [old, new] = [old, new].map(|name| format!("en-US/{name}.dialog"));
        assert_fixed("", &[(&old, "Hi.")], &[(&new, "Hi.")]);
    }
}

#[test]
fn references_and_slots_follow_their_files() {
    assert_fixed(
        "",
        &[
            ("en-US/Greeting.voc", "hi\n<GoodDay>"),
            ("en-US/GoodDay.voc", "good day"),
            ("en-US/good-bye.voc", "bye"),
            ("en-US/userName.entity", "Ann"),
            ("en-US/a.intent", "<Greeting> {userName}\n(<good-bye>|< GoodDay >) {userName}"),
            ("de-DE/a.intent", "hallo {userName}"),
        ],
        &[
            ("en-US/greeting.voc", "hi\n<good_day>"),
            ("en-US/good_day.voc", "good day"),
            ("en-US/good_bye.voc", "bye"),
            ("en-US/user_name.entity", "Ann"),
            ("en-US/a.intent", "<greeting> {user_name}\n(<good_bye>|<good_day>) {user_name}"),
            ("de-DE/a.intent", "hallo {user_name}"),
        ],
    );
}

#[test]
fn a_new_name_keeps_what_was_paired() {
    assert_fixed(
        "",
        &[
            ("en-US/GoodDay.voc", "good day"),
            ("en-US/a.intent", "<goodday>\n<GoodDay> sir"),
            ("en-US/NoResults.dialog", "None."),
            ("de-DE/noresults.dialog", "Keine."),
            ("en-US/PlayIt.intent", "play it"),
            ("de-DE/PLAYIT.blacklist", "nie"),
        ],
        &[
            ("en-US/goodday.voc", "good day"),
            ("en-US/a.intent", "<goodday>\n<goodday> sir"),
            ("en-US/noresults.dialog", "None."),
            ("de-DE/noresults.dialog", "Keine."),
            ("en-US/play_it.intent", "play it"),
            ("de-DE/play_it.blacklist", "nie"),
        ],
    );
    assert_fixed(
        "",
        &[("en-US/NoResults.dialog", "None."), ("en-US/old/NoResults.dialog", "No.")],
        &[("en-US/no_results.dialog", "None."), ("en-US/old/no_results.dialog", "No.")],
    );
    assert_left(&[
        ("en-US/NoResults.dialog", "None."),
        ("en-US/old/no_results.dialog", "Nothing."),
        ("de-DE/NoResults.dialog", "Keine."),
    ]);
}

#[test]
fn a_plural_form_has_the_slots_of_its_dialog() {
    let mut files = [
        ("en-US/left.dialog", "{number:n} {thing} left."),
        ("en-US/left_one.dialog", "One {thing} left."),
        ("ru-RU/left_one.dialog", "Остался {n} {thing}.\nОдин {thing}."),
        ("ru-RU/left_few.dialog", "Осталось {chislo} {thing}."),
    ];
    let before = files;
    files[3].1 = "Осталось {n} {thing}.";
    assert_fixed("--typed-slots", &before, &files);
}

#[test]
#[cfg(unix)]
fn a_hard_link_and_a_link_of_another_name_are_reported_and_left() {
    let skill = Skill::new(&[("en-US/a.voc", "(go)"), ("en-US/b.prompt", "Say (this).")]);
    std::fs::hard_link(skill.path("en-US/a.voc"), skill.path("../copy.voc")).unwrap();
    std::os::unix::fs::symlink("b.prompt", skill.path("en-US/c.voc")).unwrap();
    let before = skill.files();
    let run = skill.run("fix locale --write");
    assert!(run.err.contains("a.voc is left alone: it is a hard link"), "{run:?}");
    assert!(run.err.contains("c.voc is left alone: it is a link"), "{run:?}");
    assert_eq!(skill.files(), before);
}
