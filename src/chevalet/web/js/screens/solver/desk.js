/** What the solver page's answers may do with the position that is being entered. */

/**
 * @typedef {import("./entry/model.js").Entered} Entered
 * @typedef {object} Desk
 * @property {Skin} skin
 * @property {GameInfo} info
 * @property {AbortSignal} signal
 * @property {() => Entered & {game: string}} query A copy of what is on the screen. It may be invalid.
 * @property {(path: string, extra?: object) => Promise<any>} ask Send the position. The answer is null if the position
 * has changed meanwhile, or was refused.
 * @property {(facts: Pick<Entered, "opened" | "taken">) => void} state Note what the player has said about this turn.
 * @property {(fields: Partial<Entered>) => void} replace Go on to another turn, in one edit that can be undone.
 * @property {(options: import("./entry/other-table.js").OtherTable) => Promise<Melds | null>} enterTable Have
 * another table entered. It is null if the player goes back.
 */

export {};
