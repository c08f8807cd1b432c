"""The sources of the word lists, and the rules that give each word its tier. `scripts.build_words` runs them."""
