### The Voyage's screens. Its story is in content-story.ftl.
### Every $place is the name of a planet or a moon, a noun with forms. A "board" is one puzzle. Mosca is a she.

## Shared by its screens

voyage_title = The Voyage
# A button, and the heading of the page that lists every board.
voyage_logbook = Logbook
# As in "3 of 7", of stars or of boards.
voyage_out_of = { $number } of { $all }
# These two are items in a list: "5 boards and 1 cave".
voyage_board_count = { $count ->
    [one] { $count } board
   *[other] { $count } boards
}
voyage_cave_count = { $count ->
    [one] { $count } cave
   *[other] { $count } caves
}

## What sets a board apart. Each stands within a line, and also with a capital on a small ribbon.

# A place's last board.
voyage_rank_finale = finale
voyage_rank_last_finale = last finale
# A board that stars open.
voyage_rank_secret = secret

## Why a place or a board is shut

voyage_lock_after = Win { $place }'s artifact first.
voyage_lock_home = { $artifacts ->
    [one] The way home needs { $artifacts } more artifact.
   *[other] The way home needs { $artifacts } more artifacts.
}
# Here and below, $stars is always more than one.
voyage_lock_moon = Opens with { $stars } stars. You have { $held }.
voyage_lock_stars = Opens with { $stars } stars from { $place }. You have { $held }.
# Here and in the next, $moons is a noun with forms, such as "Io and Charon", and $count is how many it names.
voyage_lock_artifacts = { $count ->
    [one] Opens with the artifact of { $moons }.
   *[other] Opens with the artifacts of { $moons }.
}
voyage_lock_stars_and_artifacts = { $count ->
    [one] Opens with { $stars } stars from { $place }, and the artifact of { $moons }.
   *[other] Opens with { $stars } stars from { $place }, and the artifacts of { $moons }.
}

## What a win has opened

# $openings is a list of the next two.
voyage_now_open = Now open: { $openings }.
voyage_opened_moon = the moon { $place }
voyage_opened_secret = a secret board on { $place }

## The star map

# What a key does, in a word or two: toward the sun, and away from it.
voyage_key_fly_in = Fly in
voyage_key_fly_out = Fly out
# What a key does: it moves to the next button.
voyage_key_pick = Pick
# A verb, on a button and by a key.
voyage_land = Land
# The map's headings, which must be short.
voyage_goal_all_artifacts = Find { $artifacts } artifacts
voyage_goal_more_artifacts = { $artifacts ->
    [one] Find { $artifacts } more artifact
   *[other] Find { $artifacts } more artifacts
}
voyage_goal_way_is_open = The way home is open
voyage_goal_in_sight = Home is in sight
voyage_goal_reached = Mosca is home
voyage_nothing_to_win = Nothing is left to win
# $left is such as "5 boards and 1 cave", or "12 stars".
voyage_still_to_win = Still to win: { $left }
voyage_boards_won = { $won } of { $all } boards won
voyage_boards_toward_home = { $won } of the { $needed } boards that lead home
voyage_boards_toward_artifact = { $won } of the { $needed } boards that win its artifact

## One planet or moon. "Its" is the place's.

# $boards is more than one in these two.
voyage_task_first_home = Win any { $boards } boards to reach home, in any order.
voyage_task_first_artifact = Win any { $boards } boards for its artifact, in any order.
voyage_task_more_home = { $boards ->
    [one] Win any { $boards } more board to reach home.
   *[other] Win any { $boards } more boards to reach home.
}
voyage_task_more_artifact = { $boards ->
    [one] Win any { $boards } more board for its artifact.
   *[other] Win any { $boards } more boards for its artifact.
}
voyage_task_is_home = Mosca is home, and the garden is hers to play in.
voyage_task_go_home = Home is in sight. Go when you are ready.
voyage_task_none = Its artifact is aboard, with every star.
voyage_task_stars = Its artifact is aboard. Stay for the stars, or fly on.
# A button.
voyage_go_home = Go home
# On a small card, under the cave's name.
voyage_a_cave = A cave
voyage_a_cave_with_keepsake = A cave, with a keepsake
# These three are on the small card of a board that is shut.
voyage_card_needs_stars = { $stars ->
    [one] Win { $stars } more star here
   *[other] Win { $stars } more stars here
}
voyage_card_needs_artifact = Needs { $place }'s artifact
# $moons is 2 to 4.
voyage_card_needs_artifacts = Needs { $moons } moons' artifacts
# The small line above a cave's name.
voyage_side_trip = { $place } · side trip
# A button, after a cave.
voyage_to_the_ship = To the ship

## The story's cards

# Buttons.
voyage_story_skip = Skip
voyage_story_next = Next
# $keepsake is a noun with forms, from content-story.ftl.
voyage_keepsake_shelved = Mosca puts { FORM($keepsake, "the") } on the ship's shelf. The logbook shows it there.

## The logbook

voyage_logbook_stars = { $stars } of { $all } stars
voyage_logbook_prompt = Pick any board to play it.
# Buttons. The first three tell a part of the story again.
voyage_retell_opening = The story
voyage_retell_ending = The ending
voyage_retell_picnic = The picnic
voyage_credits = Credits
# On a very small button: at most 6 letters.
voyage_logbook_cave = Cave
# $about is a sentence or two.
voyage_logbook_place = { $place }. { $about }
# As in "Mars · 7 (finale): The Quarry". $entry is a number or "Cave", and $about is a title or why it is shut.
voyage_logbook_entry = { $place } · { $entry }: { $about }
voyage_logbook_ranked_entry = { $place } · { $entry } ({ $rank }): { $about }
voyage_nothing_left = Nothing is left. Not one crumb. Well flown!
# $left is such as "5 boards, 1 cave and 12 stars".
voyage_still_out_there = Still out there: { $left }.
# The FES Hawking is Mosca's ship.
voyage_shelf = Aboard the FES Hawking
# Under the shadow of a keepsake that has yet to be found. It must be short.
voyage_keepsake_is_on = On { $place }
voyage_won_without_hints = { $won } of { $all } won without hints

## The credits

voyage_credits_title = Thank you for playing
# The cast, as after a film. Each is two short lines under a picture.
voyage_cast_frogs =
    The frogs,
    at random
voyage_cast_spiders =
    The spiders,
    head on
voyage_cast_mosca =
    Mosca,
    as herself
voyage_cast_ship =
    The FES
    Hawking
voyage_cast_grue =
    The grue,
    unlit
voyage_credits_makers = Code, pictures, sounds and story by the Mosca project, under MIT or Apache-2.0.
voyage_credits_tools = Built in Rust on the Bevy engine. Pictures are drawn by resvg.
# Keep the names of the typefaces, of their makers and of the licence.
voyage_credits_typefaces = Set in Fredoka, by the Fredoka Project Authors, Atkinson Hyperlegible, by the Braille Institute of America, and Noto Sans CJK, by Adobe and Google, all under the SIL Open Font License.
# "docs/languages.md" is a file: keep it.
voyage_credits_translations = The translations were made by a language model. docs/languages.md says how to correct one.
# Buttons.
voyage_star_map = Star map
voyage_title_screen = Title screen
