/** The board's interface: what goes in, and what comes out. */

/** What `Board.set` takes. A field that is left out stays as it was. */
interface BoardConfig {
  /** Begin again from a real position. Pieces that were there before travel to their new places. */
  position?: Query;
  /** With `position`: for each meld, what its jokers stand for. */
  faces?: Melds[];
  /** With `position`: it is a new deal, and nothing carries over. */
  fresh?: boolean;
  /** With `position`: mark the table's pieces that are not in `table`, and the rack's that are new. */
  news?: { table: Melds | null; keepRackMarks: boolean };
  /** With `position`: the owners whose melds stand apart, the player last; and which of them owns each meld. */
  zones?: { names: string[]; ofMelds: number[] };
  /** With `position`: what `Board.save` gave, with `draft` true if the turn that it holds is still the current one. */
  saved?: { board: SavedBoard; draft: boolean } | null;
  /** Whether the table may be changed. A half-made turn is dropped when it no longer may. */
  editable?: boolean;
  /** The key of the sentence for a drop on the table while it may not be changed. */
  refusal?: string;
  piles?: { stock: number; top: string | null; mayDraw: boolean };
  /** Pieces of the rack to point at, and one to pick. */
  hinted?: string[];
  chosen?: string | null;
  /** Where the pieces that appear come from. */
  from?: Element | "stock" | "discard" | null;
}

/** Whoever shows a board gives it a judge, and is told what the player does. */
interface BoardHost {
  /** Judge a draft. `touched` are the rows that changed, and `added` joined the first of them. */
  judge(draft: Query & { after: Melds; touched: number[]; added: string[] }): Promise<Verdict>;
  /** Called after each drawing. */
  onChange(): void;
  onSubmit(): void;
  onDiscard(code: string): void;
  onPile(pile: "stock" | "discard"): unknown;
}

/** How the turn in the making stands. */
interface BoardTurn {
  melds: Melds;
  /** The pieces that are still on the rack, and those of them that are marked as new. */
  held: string[];
  drawn: string[];
  laidCount: number;
  changed: boolean;
  /** The card that the player has chosen to throw. */
  chosen: string | null;
  /** The judge's answer for the draft as it stands, once it has come; and the fault of its last wrong row. */
  verdict: Verdict | null;
  fault: string | null;
  editable: boolean;
  /** Frames are being played. */
  busy: boolean;
  /** Goes up with each change to the draft. */
  revision: number;
}

/** One table that `Board.play` shows for a time. */
interface BoardFrame {
  melds: Melds;
  milliseconds: number;
  /** New pieces come from here, one by one. */
  from?: Element;
  /** No piece travels to it. */
  atOnce?: boolean;
  onShow?(): void;
}

interface SavedBoard {
  columns: number;
  slots: (string | null)[];
  melds: Melds;
  places: (Place | undefined)[];
}
