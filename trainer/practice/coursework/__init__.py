"""What a teacher sets: assignments, homework and polls."""
