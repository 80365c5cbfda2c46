"""The reader: unpack, decode, find the entries, then clean and count them."""
