/** The board's interface: what goes in, and what comes out. */

/** What `Board.set` takes. A field that is left out stays as it was. */
interface BoardConfig {
  /** Begin again from a real position. Pieces that were there before travel to their new places. */
  position?: Query;
  /** With `position`: it is a new deal, and nothing carries over. */
  fresh?: boolean;
  /** With `position`: the player has not arranged this rack, so it is sorted for them. */
  sorted?: boolean;
  /** With `position`: mark the table's pieces that are not in `table`, and the rack's that are new. */
  news?: { table: Melds | null; keepRackMarks: boolean };
  /** Moves to show step by step: with `position`, those that led to it; or else some to see again. */
  plays?: PlayToShow[];
  /** With `position`: who laid each meld, in a game where that matters. */
  owners?: Owner[];
  /** With `position`: what `Board.save` gave, with `draft` true if the turn that it holds is still the current one. */
  saved?: { board: SavedBoard; draft: boolean } | null;
  /** Whether the table may be changed. A half-made turn is dropped when it no longer may. */
  editable?: boolean;
  /** The turn is on its way to the server: it stays as it is, but is not dropped. */
  frozen?: boolean;
  /** The key of the sentence for a drop on the table while it may not be changed. */
  refusal?: string;
  piles?: { stock: number; top: string | null; mayDraw: boolean; mayPutBack?: boolean };
  /** The turn that another player is making, or null to show the table again. */
  watched?: FaceDownMelds | null;
  /** Light the melds where the picked pieces fit. */
  showFits?: boolean;
  largePieces?: boolean;
  keepSorted?: boolean;
  /** Pieces of the rack to point at, and one to pick. */
  hinted?: string[];
  chosen?: string | null;
  /** Where the pieces that appear come from. */
  from?: Element | "stock" | "discard" | null;
  /** The judge may be within reach again. */
  online?: boolean;
  /** The judge's earlier answers no longer hold. */
  rejudge?: boolean;
}

/** Whoever shows a board gives it a judge, and is told what the player does. */
interface BoardHost {
  /** Its answer may mark a row and word the status line. It never moves a piece, and a late one is dropped. */
  judge(draft: Query & { after: Melds; discard: string | null }, signal: AbortSignal): Promise<Verdict>;
  /** Called after each drawing. `byPlayer` if it was for something that the player did on the board. */
  onChange(byPlayer: boolean): void;
  onSubmit(): void;
  onDiscard(code: string): void;
  onPile(pile: "stock" | "discard"): unknown;
  /** The player gives the card that they took back to the discard pile. */
  onPutBack?(): unknown;
}

/** How the turn in the making stands. */
interface BoardTurn {
  melds: Melds;
  /** The same, as the other players may see it. */
  faceDown: FaceDownMelds;
  /** The pieces that are still on the rack, those of them that are marked as new, and those picked, in order. */
  held: string[];
  drawn: string[];
  picked: string[];
  laidCount: number;
  /** The melds are not those that the turn began with. Where they stand does not count. */
  changed: boolean;
  /** The card that the player has chosen to throw. */
  chosen: string | null;
  /** What is wrong with a row, if one is known to be wrong. */
  fault: string | null;
  /** The judge's answer for the draft as it stands, once it has come; and whether the judge failed to answer. */
  verdict: Verdict | null;
  unjudged: boolean;
  editable: boolean;
  /** As they were last set. */
  piles: BoardConfig["piles"];
  /** Frames are being played; or the others' moves are, which leaves the rack free. */
  busy: boolean;
  telling: boolean;
  /** Goes up with each change to the draft. */
  revision: number;
}

/** One table that `Board.play` shows for a time. */
interface BoardFrame {
  melds: Melds;
  milliseconds: number;
  onShow?(): void;
}

/** A move of another player's. Its new pieces come from their seat. */
interface PlayToShow {
  before: Melds;
  after: Melds;
  from: Element;
}

/** Melds with null for each piece that comes from the rack. */
type FaceDownMelds = (string | null)[][];

interface Owner {
  name: string;
  badge(): HTMLElement;
}

interface SavedFelt {
  melds: Melds;
  places: (Place | undefined)[];
  /** For each piece of `melds`, the slot that it was laid from. */
  laidFrom?: (number | null)[][];
  size?: number;
  feltWidth?: number;
}

interface SavedBoard extends SavedFelt {
  columns: number;
  slots: (string | null)[];
  /** The slots of the picked pieces, and the felt after each earlier move of the turn. */
  picked?: number[];
  past?: SavedFelt[];
}

/** Where the rows stand on a felt of some width, and how wide a piece is. */
interface Layout {
  places: Map<number, Place>;
  size: number;
  feltWidth: number;
}

/** Rows, and where they stand. */
interface Felt {
  rows: Row[];
  layout: Layout;
}
