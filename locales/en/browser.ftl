### What the game says only in a browser.

# Above a game that was pasted, or came in a link.
caption_shared = Shared with you
transfer_in_downloads = Your progress is in your downloads, as { $name }
machine_crashed = Sorry: Mosca has crashed. Your save is unharmed, so reload the page to go on.
# In place of a folder's path, as in save_unwritable.
machine_storage = this browser's storage
