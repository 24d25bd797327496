"""Class lists, as school systems export them and teachers type them."""
