"""Tools that have nothing to do with rummy: sentences, errors, files, JSON and compilation."""
