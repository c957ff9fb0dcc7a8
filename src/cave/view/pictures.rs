//! A fitting picture for any treasure, from its name.

use crate::{cave::file::Name, playthrough::fingerprint};

/// Each picture is named by the first word of its line, and stands for all of them.
const WORDS: &str = "\
lint fluff dust
dirt soil mud earth sand clay
nugget gold ore ingot silver
pen pencil quill crayon biro brush
egg
key keycard lockpick
lamp lantern light glowworm
candle match taper
torch flashlight flame
gem jewel diamond ruby emerald sapphire crystal artifact amethyst
coin penny doubloon medal token money
crown tiara
ring bracelet necklace amulet
book diary tome progress manual
scroll map letter note paper ticket
bottle potion flask wine water vial
jar jam honey
cup mug goblet chalice trophy grail
teapot kettle pot
spoon fork ladle
cheese cheddar
cake pie bread biscuit cookie bun sandwich
apple fruit pear plum cherry orange
mushroom toadstool fungus
feather leaf
stone rock pebble boulder meteorite
anvil iron weight
brick block
bone skull fossil tooth
shell conch snail
sword dagger knife blade
hammer mallet axe pickaxe
rope string chain twine
boot shoe slipper
hat cap helmet
sock glove scarf mitten
bell gong whistle
clock watch compass
duck bird toy
frog toad
sunglasses glasses spectacles goggles
statue idol bust cat figurine
chest box crate casket treasure
pearl marble orb ball
button badge
sugar
clover shamrock
thimble
oil
skate
hoop
mirror
decoy
fan
pepper
firefly";

/// The art for a treasure: by the last word of its name that has any, or else a bundle.
pub fn picture_of(name: &Name) -> String {
    // A pepper pot is no teapot, and in "a cup of gold" the cup is the thing.
    let words = name.key().replace("pepper pot", "pepper");
    let (head, tail) = words.split_once(" of ").unwrap_or((&words, ""));
    let words = [tail, head].into_iter().flat_map(|part| part.split(|c: char| !c.is_alphabetic())).rev();
    let art = |word: &str| WORDS.lines().find(|line| line.split(' ').any(|known| known == word))?.split(' ').next();
    let found = words.filter_map(|word| art(word).or_else(|| art(word.strip_suffix('s')?))).next();
    found.map_or_else(
        || format!("treasure/bundle-{}", (fingerprint(name.key()) >> 16) % 3),
        |art| format!("treasure/{art}"),
    )
}
