"""Names for the JSON that several answers hold."""

Row = list[str]
Melds = list[list[str]]
RulesJson = dict[str, bool | int | str]
