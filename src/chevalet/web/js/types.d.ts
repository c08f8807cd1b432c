/** Short names for what the server sends, and the shapes that the page's modules share.
 * `python -m scripts.page_types` writes the former. */

type Wire = import("../../../../build/wire.js").components["schemas"];
/** Behind the curtain of a shared screen, it has no rack and no `you`. */
type View = Wire["DetailedView"] & { curtained?: boolean };
type PlainView = Wire["View"];
type Seat = Wire["Seat"];
type Move = Wire["MoveJson"];
type RoundResult = Wire["RoundResult"];
type Setup = Omit<Wire["Setup"], "words">;
type Rules = Setup["rules"];
type RuleValue = Rules[string];
type Verdict = Wire["DraftVerdict"];
type Mark = Wire["Mark"];
type Solution = Wire["Solution"];
type GameInfo = Wire["GameInfo"];
type Frame = Wire["Frame"];
type Review = Wire["Review"];
type TurnVerdict = Wire["TurnVerdict"];
type Advice = Wire["Advice"];
type Me = Wire["Me"];
type Profile = Wire["Profile"];
/** A match, as the home page and the player's page list it. */
type MyTable = Pick<View, "id" | "game" | "name" | "status" | "tournament"> & {
  slow?: boolean;
  challenged?: number;
  declined_by?: string;
  seats: { name: string | null; kind: string; place: number; total: number; left?: boolean }[];
  seat: number | null;
  your_turn: boolean;
  created_at: number;
  finished_at: number | null;
  rated?: boolean;
  rating_change?: number | null;
  kept?: boolean;
  together?: boolean;
  sheet?: string | null;
};
/** A position, as the referee and the solver take it. */
type Query = Omit<Wire["LessonJson"], "name" | "lay"> & Pick<Wire["Query"], "taken" | "agreed">;

type Melds = string[][];
type Point = { x: number; y: number };
type Rect = Point & { width: number; height: number };
type Child = Node | string | number | null | undefined | false | Child[];
/** Shows a screen in `root`. `signal` aborts when the player leaves it. */
type ScreenFunction = (root: HTMLElement, signal: AbortSignal, parameter: string) => Promise<void>;

type Circle = Wire["Circle"];
type Tournament = Wire["Tournament"];
/** A part of a screen that follows something on the server. */
type Panel<State> = { element: HTMLElement; show(state: State): void };

/** One physical piece. Its id follows it between the rack and the table. */
interface Piece {
  id: number;
  code: string;
}

interface Row {
  key: number;
  pieces: Piece[];
}

/** Where a row stands on the felt: its line, and its left edge in piece widths. */
interface Place {
  line: number;
  x: number;
}

/** Where pieces are dropped. `over` is the piece of a row that they are dropped right on. */
type Target =
  | { kind: "row"; key: number; index: number; over?: number }
  | { kind: "felt"; place?: Place }
  | { kind: "rack"; slot?: number }
  | { kind: "discard" };

/** How one game looks and is handled. */
interface Skin {
  name: string;
  /** A piece's height, and the step from one to the next in a meld, in piece widths. */
  height: number;
  pitch: number;
  joker: string;
  sample: string[];
  /** Reads runs and groups under a table's rules. A game of words has none: only the server has the list. */
  reader?(rules: Rules): import("./games/melds.js").MeldReader;
  /** Finds the pieces that a sentence from the server names. */
  mention: RegExp;
  draw(code: string, faces?: string[]): HTMLElement;
  /** A piece as its rank and suit alone, to stand in a line of text. */
  index(code: string): HTMLElement;
  /** A piece as this player would type it, if that is not its code. */
  written?(code: string): string;
  /** A piece that lies face down. */
  back(): HTMLElement;
  label(code: string): string;
  /** A piece as it is on a rack. */
  loose(code: string): string;
  /** Each way to sort a rack: a piece's cluster, and its rank in it. */
  sorts: Record<string, (code: string) => [number, number]>;
  /** Whether holding `code` on the rack also picks up `next`, beside it. */
  follows(code: string, next: string): boolean;
  /** The widest that a piece is drawn on the felt, in pixels, and how much larger than a tile it is on a phone. */
  widest: number;
  zoom: number;
  /** There is a stock to draw from, and a discard pile on which a turn ends. */
  piles?: boolean;
  /** The rack may be held as a fan. */
  fan?: boolean;
  /** Pieces never leave a meld that is on the table, jokers apart. */
  fixedMelds?: boolean;
  /** A meld shows who laid it. */
  ownedMelds?: boolean;
  /** The piece that a key lays, and the question that a joker asks when it is laid. */
  typed?(key: string): { natural: string; joker: string } | null;
  askFace?(): Promise<string | null>;
  /** Whether a round's score is what was left on the racks. */
  scoresRacks(rules: Rules): boolean;
}
