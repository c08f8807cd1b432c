/** What the solver page's answers may do with the position that is being entered. */

/**
 * @typedef {object} Desk
 * @property {Skin} skin
 * @property {AbortSignal} signal
 * @property {() => Query & {goal: string}} query A copy of what is on the screen. It may be invalid.
 * @property {(path: string, extra?: object) => Promise<any>} ask Send the position. The answer is null if the position
 * has changed meanwhile, or was refused.
 * @property {(fields: Partial<Pick<Query, "table" | "rack" | "opened" | "taken">>) => void} replace One edit, which can be undone.
 * @property {(options: import("./entry/other-table.js").OtherTable) => Promise<Melds | null>} enterTable Have
 * another table entered. It is null if the player goes back.
 */

export {};
