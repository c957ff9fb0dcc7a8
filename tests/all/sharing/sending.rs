//! What is written reads back the same, from a file, a chat message or a link.

use bevy::prelude::KeyCode::KeyC;
use mosca::testing::*;
use proptest::prelude::*;

use crate::{
    meadow::rules::{ALL_THINGS, any_world},
    support::{headless::Player, *},
};

/// Whatever a text field gives, with a leaning to words that look like the rest of some file.
fn any_words() -> impl Strategy<Value = String> {
    let like_syntax = prop_oneof![
        "[0-9]{1,3}([ x×,;]{1,2}[0-9]{1,2})?",
        "[.shOwa…#~>=_ ]{1,5}",
        "[-=_—]{3,4}",
        "[,;\"\u{feff}\u{200b}`\\\\ ]{1,4}a?",
        "(```|````|sep=\\|?|\\{\\\\rtf|> |// |# |\\[\\[room]]|mosca-replay-1-|https://a/#%0A)[a-z5]{0,2}",
        "(Name|Health|Wins|Ship)[:,=] ?(500|0|Health,Wins)",
        "Comet,500,0|Mars 0\\.2 100",
    ];
    let words = prop_oneof![4 => ("\\\\{0,2}", like_syntax, 0..3).prop_map(|(marks, words, roll)| {
        if roll == 0 { marks + &words } else { words }
    }), 1 => "[ -~]{1,12}", 1 => "[^\\p{C}\\s]{1,6}"];
    words.prop_map(|words| words.trim().to_owned()).prop_filter("a field drops blank words", |words| !words.is_empty())
}

fn any_board() -> impl Strategy<Value = Board> {
    let heading = proptest::option::weighted(0.9, (any_words(), proptest::option::of(any_words())));
    (prop_oneof![any_world(ALL_THINGS, 5), any_world("#>_=", 3)], heading).prop_map(|(world, heading)| {
        let mut board = (*world).clone();
        (board.title, board.tip) = heading.map_or((None, None), |(title, tip)| (Some(title), tip));
        board
    })
}

fn boards_in(file: Result<AnyFile, Problems>) -> Vec<Board> {
    match file {
        Ok(AnyFile::World(board)) => vec![(*board).clone()],
        Ok(AnyFile::Set(set)) => set.0.iter().map(|board| (**board).clone()).collect(),
        other => panic!("{other:?}"),
    }
}

/// A link as the page makes one.
fn link(text: &str) -> String {
    let escape = |byte: u8| match byte.is_ascii_alphanumeric() || b"-.".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    format!("https://example.org/mosca/#{}", text.bytes().map(escape).collect::<String>())
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn a_world_or_a_set_reads_back_the_same_for_any_title_and_tip(boards in proptest::collection::vec(any_board(), 1..4)) {
        let text = Vec::from_iter(boards.iter().map(Board::to_string)).join("\n");
        let copied = in_fence(&text);
        for message in [&text, &copied, &format!("For you:\n{copied}\nGood luck"), &format!("See {}.", link(&copied))] {
            prop_assert_eq!(&boards_in(AnyFile::from_text(message)), &boards, "{}", message);
        }
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn my_worlds_reads_back_what_it_saves_joins_and_takes_out(one in any_board(), other in any_board()) {
        let sandbox = Sandbox::new();
        let library = Library::new(sandbox.store());
        let added = library.look_at(&library.add("added here.txt", &one.to_string()).unwrap());
        let saving = library.save(&WorldFile::parse(&other.to_string()).unwrap(), None, None).unwrap();
        let Saving::Done { origin, .. } = saving else { panic!("{saving:?}") };
        let (set, _) = library.join(&added, &library.look_at(&origin.name)).unwrap();
        prop_assert_eq!(boards_in(library.read(&set)), [one, other.clone()]);
        library.rearrange(&library.look_at(&set), Rearrange::TakeOut(0)).unwrap();
        prop_assert_eq!(boards_in(library.read(&set)), [other]);
    }
}

#[test]
fn a_title_like_a_size_or_a_row_joins_a_set_and_an_ordinary_backslash_stays() {
    let sandbox = Sandbox::new();
    let library = Library::new(sandbox.store());
    library.add("set.txt", &sent("set-of-two.txt")).unwrap();
    for text in ["Oh...\n1 2\nsh", &sent("title-5x5.txt"), "\\o/\n1 2\nsh"] {
        let name = library.add("board.txt", text).unwrap();
        library.join(&library.look_at(&name), &library.look_at("set.txt")).unwrap();
    }
    let titles: Vec<_> = boards_in(library.read("set.txt")).into_iter().filter_map(|board| board.title).collect();
    assert_eq!(titles, ["First", "Five", "Oh...", "5x5", "\\o/"]);
}

#[test]
fn a_board_is_copied_inside_a_code_fence_and_comes_back_letter_for_letter() {
    let (sandbox, text) = (Sandbox::new(), sent("two-crumbs.txt"));
    let mut player = Player::open(&sandbox, "w.txt", &text);
    player.chord(KeyC);
    assert_eq!(player.copied(), format!("```\n{text}```"));
    assert_eq!(AnyFile::from_text(&player.copied()).unwrap().text(), text);
}

#[test]
fn a_link_opens_inside_a_sentence() {
    let text = sent("two-crumbs.txt");
    for link in [link(&text), link(&in_fence(&text))] {
        for message in [
            format!("Try {link} and tell me"),
            format!("Have you seen this ({link})?"),
            format!("From https://example.org/#top: [{link}]({link}), “<{link}>”."),
        ] {
            assert_eq!(AnyFile::from_text(&message).unwrap().text(), text, "{message}");
        }
        assert!(Sandbox::new().run(&format!("check {link}"), "").out.contains("Two"));
    }
    let faulty = format!("1 3\nsxh\nFrom {}", link(&text));
    assert!(AnyFile::from_text(&faulty).unwrap_err().to_string().contains("unknown symbol 'x'"));
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let whole = link(&in_fence(&sent("set-of-two.txt")));
    for end in whole.find('#').unwrap() + 1..whole.len() {
        let problem = AnyFile::from_text(&whole[..end]).unwrap_err().to_string();
        assert!(problem.contains("this link is cut short"), "{}: {problem}", &whole[..end]);
    }
}
