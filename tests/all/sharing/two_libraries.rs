//! Two copies of the game on one folder, with no window.

use std::{collections::BTreeSet, fs};

use mosca::testing::*;

use crate::support::*;

/// A board that is like no other, under one of a few titles.
fn board(number: usize, title: usize) -> WorldFile {
    let row = format!("{number:012b}").replace('0', ".").replace('1', "#");
    WorldFile::parse(&format!("Title {title}\n1 14\ns{row}h\n")).unwrap()
}

/// The grid of every board in My worlds or in the bin.
fn grids(sandbox: &Sandbox) -> BTreeSet<Vec<String>> {
    let boards = |path| match AnyFile::from_text(&fs::read_to_string(path).unwrap()).unwrap() {
        AnyFile::World(board) => vec![board],
        AnyFile::Set(set) => set.0.clone(),
        other => panic!("{other:?}"),
    };
    let paths = ["worlds", "deleted"].into_iter().flat_map(|folder| {
        sandbox.store().list(folder).into_iter().map(move |name| sandbox.path("data").join(folder).join(name))
    });
    paths.flat_map(boards).map(|board| board.grid()).collect()
}

/// Makes changes at random, each to a file as it was seen some time ago. Returns the grids that were saved.
fn meddle(library: &Library, copy: usize) -> Vec<Vec<String>> {
    let (mut dice, mut seen, mut saved) = (Dice::new(copy as u64, 0), Vec::<Seen>::new(), Vec::new());
    for step in 0..sample(80, 1000) {
        seen.extend(dice.pick(library.names().iter()).map(|name| library.look_at(name)));
        let recent = || seen.iter().rev().take(3);
        match (dice.below(8), dice.pick(recent()), dice.pick(recent())) {
            (0, Some(file), _) => _ = library.rename(file, &format!("Title {}", dice.below(4))),
            (1, Some(file), _) => _ = library.delete(file),
            (2, Some(file), Some(other)) => _ = library.join(file, other),
            (3, Some(file), _) => _ = library.rearrange(file, Rearrange::TakeOut(0)),
            (_, file, _) => {
                let (board, origin) = (board(step * 2 + copy, dice.below(4)), file.cloned().and_then(Origin::of));
                let mut given_up = None;
                while let Saving::InTheWay(there) = library.save(&board, origin.as_ref(), given_up.as_ref()).unwrap() {
                    given_up = Some(there);
                }
                saved.push(board.grid());
            }
        }
    }
    saved
}

#[test]
fn survey_no_saved_board_is_lost_by_two_copies_at_once() {
    let sandbox = Sandbox::new();
    let library = &Library::new(sandbox.store());
    let saved = std::thread::scope(|scope| {
        [0, 1].map(|copy| scope.spawn(move || meddle(library, copy))).map(|copy| copy.join().unwrap()).concat()
    });
    let kept = grids(&sandbox);
    assert!(saved.len() > 50);
    assert_eq!(Vec::from_iter(saved.iter().filter(|&grid| !kept.contains(grid))), Vec::<&Vec<String>>::new());
}

#[test]
fn a_file_that_has_changed_since_it_was_shown_is_left_alone() {
    let sandbox = Sandbox::new();
    let library = Library::new(sandbox.store());
    let [one, set] = [("one.txt", "1 2\nsh"), ("set.txt", "1 2\nsh\n1 2\nhs")]
        .map(|(name, text)| library.look_at(&library.add(name, text).unwrap()));
    let newer = "1 3\ns.h\n1 3\nh.s";
    sandbox.write("data/worlds/set.txt", newer);
    for refusal in [
        library.delete(&set).err(),
        library.rename(&set, "Other").err(),
        library.join(&one, &set).err(),
        library.rearrange(&set, Rearrange::TakeOut(0)).err(),
        library.rearrange(&set, Rearrange::Move { from: 0, to: 1 }).err(),
    ] {
        assert_eq!(refusal.unwrap().to_string(), "set.txt has changed since it was shown");
    }
    assert_eq!((library.names().len(), library.read("set.txt").unwrap().text()), (2, newer));
}

#[test]
fn each_copy_keeps_the_others_order() {
    let sandbox = Sandbox::new();
    let [one, other] = [(); 2].map(|()| Library::new(sandbox.store()));
    ["d.txt", "c.txt", "b.txt", "a.txt"].into_iter().for_each(|name| _ = one.add(name, "1 2\nsh").unwrap());
    one.move_to("a.txt", 3).unwrap();
    other.move_to("c.txt", 0).unwrap();
    one.rename(&one.look_at("d.txt"), "Delta").unwrap();
    assert_eq!(other.names(), ["c.txt", "b.txt", "delta.txt", "a.txt"]);
}
