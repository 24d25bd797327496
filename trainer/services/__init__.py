"""Work that joins files and the store. The pages and the command share it."""
