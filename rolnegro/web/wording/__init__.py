"""Words for what the rules say as data, in the language of the reader."""
