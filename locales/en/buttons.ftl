### Labels that many screens share. Each must be short.

button_back = Back
button_cancel = Cancel
button_done = Done
button_carry_on = Carry on
button_onward = Onward
button_hint = Hint
button_undo = Undo
button_redo = Redo
button_restart = Restart
button_review = Review
button_menu = Menu
button_play = Play
button_settings = Settings
button_quit = Quit
switch_on = On
switch_off = Off

## The games and the ways to play, as titles.

name_heroine = Mosca
name_meadow = Fly Away Home
name_space = Space game
name_cave = gRUe
name_voyage = Voyage
name_race = Race
name_today = Today
name_endless = Endless
name_worlds = My worlds
name_record = Record
name_practice = Practice
