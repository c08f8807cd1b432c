/** The shapes that the server sends (docs/http.md), and those that the page's modules share. */

type Rules = Record<string, string | number>;
type Melds = string[][];
type Point = { x: number; y: number };
type Rect = Point & { width: number; height: number };
type Child = Node | string | number | null | undefined | false | Child[];
/** Shows a screen in `root`. `signal` aborts when the player leaves it. */
type ScreenFunction = (root: HTMLElement, signal: AbortSignal, parameter: string) => Promise<void>;

interface Seat {
  name: string | null;
  kind: string;
  pieces: number;
  opened: boolean;
  score: number;
  stand_in: string | null;
  hints: number;
}

interface Move {
  seat: number;
  kind: "play" | "draw" | "take" | "pass";
  laid: string[];
  piece: string | null;
  score: number;
}

interface RoundResult {
  round: number;
  scores: number[];
  places: number[];
  blocked: boolean;
  seed: string;
  racks: Melds;
  penalties: number[][];
}

interface Setup {
  game: string;
  rules: Rules;
  rounds: number;
  turn_seconds: number | null;
  bot_seconds: number;
  hints: boolean;
}

interface View {
  id: string;
  game: string;
  status: "waiting" | "playing" | "round_over" | "finished";
  version: number;
  round: number;
  rounds: number;
  turn: number | null;
  you: number | null;
  rack: string[];
  taken: string | null;
  table: Melds;
  pool: number;
  seats: Seat[];
  discard_top: string | null;
  phase: "draw" | "meld" | null;
  rules: Rules;
  seconds_left: number | null;
  seed_hash: string | null;
  setup: Setup;
  host: number;
  rematch: string | null;
  hinted: boolean;
  last_result: RoundResult | null;
  scores: number[][];
  dealer: number | null;
  start_draw: string[];
  owners: number[];
  faces: Melds[];
  move_count: number;
  moves: Move[];
  plays: { seat: number; before: Melds }[];
}

/** A position, as the referee and the solver take it. */
interface Query {
  game: string;
  rules: Rules;
  opened: boolean;
  table: Melds;
  rack: string[];
  taken?: string | null;
}

interface Verdict {
  legal: boolean;
  reason: string | null;
  message: string | null;
  score: number;
  opening: number | null;
  rows: Melds[];
  marks: { fault: string | null; faces: Melds }[];
}

interface Solution {
  laid: string[];
  after: Melds;
  discard: string | null;
  steps: string[];
  frames: Melds[];
  score: number;
  proof: string;
}

interface Lesson extends Query {
  name: string;
  lay: number;
  day?: string;
}

interface GameInfo {
  seats: number[];
  usual_seats: number;
  bots: string[];
  goals: string[];
  presets: Record<string, Rules>;
  options: Record<string, { min?: number; max?: number; choices?: string[] }>;
  pieces: string[];
  lessons: Lesson[];
}

interface Frame {
  table: Melds;
  racks: Melds;
  opened: boolean[];
  taken: string | null;
  move?: Move;
  best?: { laid: string[]; score: number; goes_out: boolean } | null;
}

interface Review {
  game: string;
  rules: Rules;
  names: string[];
  kinds: string[];
  round: number;
  rounds: number;
  frames: Frame[];
}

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

type Target =
  | { kind: "row"; key: number; index: number }
  | { kind: "felt"; place?: Place }
  | { kind: "rack"; slot?: number }
  | { kind: "discard" };

/** How one game looks and is handled. It holds no rules. */
interface Skin {
  name: string;
  /** A piece's height, and the step from one to the next in a meld, in piece widths. */
  height: number;
  pitch: number;
  joker: string;
  sample: string[];
  /** Finds the pieces that a sentence from the server names. */
  mention: RegExp | null;
  draw(code: string, faces?: string[]): HTMLElement;
  label(code: string): string;
  /** A piece as it is on a rack. */
  loose(code: string): string;
  /** Each way to sort a rack: a piece's cluster, and its rank in it. */
  sorts: Record<string, (code: string) => [number, number]>;
  /** Whether holding `code` on the rack also picks up `next`, beside it. */
  follows(code: string, next: string): boolean;
  /** Cards: there are piles, the hand is a fan, and melds stay whole, beside their owner. */
  cards?: boolean;
  /** The piece that a key lays, and the question that a joker asks when it is laid. */
  typed?(key: string): { natural: string; joker: string } | null;
  askFace?(): Promise<string | null>;
  /** Whether a round's score is what was left on the racks. */
  scoresRacks(rules: Rules): boolean;
}
