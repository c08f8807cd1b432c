/** What the server takes and sends. Do not edit: `python -m scripts.page_types` generates this file. */

export interface components {
    schemas: {
        /** Action */
        Action: {
            /**
             * Type
             * @enum {string}
             */
            type: "play" | "draw" | "next_round";
            /** Table */
            table?: string | (string | string[])[] | null;
            /** Discard */
            discard?: string | null;
            /** From */
            from?: ("stock" | "discard") | null;
        };
        /**
         * Advice
         * @description A better move than the action `action`. `chance` is the chance of winning after it, which is higher by `cost`.
         *
         *     The sentence `why` names `pieces` and `instead`, and `discard` if the better move also throws another card. `play`
         *     is what the move lays and throws. For taking a discard, it is the play that can follow at once.
         */
        Advice: {
            /** Action */
            action: number;
            /**
             * Kind
             * @enum {string}
             */
            kind: "play" | "draw" | "take" | "pass";
            /** Chance */
            chance: number;
            /** Cost */
            cost: number;
            /**
             * Why
             * @enum {string}
             */
            why: "out" | "take_out" | "take_to_lay" | "take" | "leave" | "put_back" | "keep_joker" | "open" | "lay" | "lay_too" | "lay_other" | "wait" | "wait_joker" | "hold" | "discard";
            /** Pieces */
            pieces: string[];
            /** Instead */
            instead: string[];
            /** Discard */
            discard: string | null;
            play: components["schemas"]["Solution"] | null;
        };
        /** Attendance */
        Attendance: {
            /** Present */
            present: boolean;
        };
        /**
         * BestPlay
         * @description The best play that a quick search found, or the play that was made if that is better.
         *
         *     Unless `exact` is true, the search left plays out, and one of those may be better still.
         */
        BestPlay: {
            /** Laid */
            laid: string[];
            /** Score */
            score: number;
            /** Goes Out */
            goes_out: boolean;
            /** Exact */
            exact: boolean;
        };
        /**
         * BestRound
         * @description A round of the match that ended `at`, in which you scored `lead` more than anybody else.
         */
        BestRound: {
            /** Table */
            table: string;
            /** At */
            at: number;
            /** Score */
            score: number;
            /** Lead */
            lead: number;
        };
        /** Chat */
        Chat: {
            /** Messages */
            messages: components["schemas"]["ChatLine"][];
        };
        /**
         * ChatLine
         * @description What someone said. `number` counts from 1 in each match. `seat` is null if that seat was dropped at the start.
         */
        ChatLine: {
            /** Number */
            number: number;
            /** Seat */
            seat: number | null;
            /** Name */
            name: string;
            /** Text */
            text: string;
            /** At */
            at: number;
        };
        /**
         * Circle
         * @description `you` is the caller's id, and `organiser` whether they are one. `standings` are those of `season`.
         */
        Circle: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** You */
            you: string;
            /** Organiser */
            organiser: boolean;
            /** Setup */
            setup: {
                [key: string]: unknown;
            } | null;
            /** Members */
            members: components["schemas"]["Member"][];
            season: components["schemas"]["Season"];
            /** Standings */
            standings: components["schemas"]["Ranked"][];
            /** Open Tables */
            open_tables: components["schemas"]["Listed"][];
            /** Results */
            results: components["schemas"]["MatchSummary"][];
            /** Tournaments */
            tournaments: components["schemas"]["TournamentSummary"][];
        };
        /**
         * CircleChange
         * @description What is left out stays as it is. A `setup` of null forgets the saved rules.
         */
        CircleChange: {
            /** Name */
            name?: string | null;
            setup?: components["schemas"]["TableSetup"] | null;
        };
        /** CircleId */
        CircleId: {
            /** Id */
            id: string;
        };
        /**
         * CircleInvite
         * @description `invite` is the secret, and `url` the link that holds it.
         */
        CircleInvite: {
            /** Url */
            url: string;
            /** Qr */
            qr: string;
            /** Invite */
            invite: string;
        };
        /**
         * CircleSummary
         * @description `organiser` says whether the caller is one, and `members` how many there are.
         */
        CircleSummary: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Organiser */
            organiser: boolean;
            /** Members */
            members: number;
        };
        /** Claim */
        Claim: {
            /** Token */
            token: string;
        };
        /** Claimed */
        Claimed: {
            /** Seat */
            seat: number;
        };
        /**
         * Coached
         * @description `verdict` is null while the server is still loading the game's playouts. Ask again in a second.
         */
        Coached: {
            verdict: components["schemas"]["TurnVerdict"] | null;
        };
        /** CountEdit */
        CountEdit: {
            /** Id */
            id: string;
            /**
             * Type
             * @enum {string}
             */
            type: "count" | "withdraw";
        };
        /** Created */
        Created: {
            /** Token */
            token: string;
            /** Id */
            id: string;
            /** Invite */
            invite: string;
        };
        /** CreatedCircle */
        CreatedCircle: {
            /** Id */
            id: string;
            /** Url */
            url: string;
            /** Qr */
            qr: string;
            /** Invite */
            invite: string;
        };
        /** CreatedPlayer */
        CreatedPlayer: {
            /** Id */
            id: string;
            /** Token */
            token: string;
            /** Recovery */
            recovery: string;
        };
        /**
         * DailyPuzzle
         * @description `link` opens it on the page.
         */
        DailyPuzzle: {
            /** Name */
            name: string;
            /** Table */
            table: string[][];
            /** Rack */
            rack: string[];
            /** Lay */
            lay: number;
            /** Opened */
            opened: boolean;
            /** Rules */
            rules: {
                [key: string]: boolean | number | string;
            };
            /** Game */
            game: string;
            /** Grade */
            grade: number;
            /** Changed */
            changed: number;
            /** Least */
            least: boolean;
            /** Taken */
            taken: string | null;
            /** Day */
            day: string;
            /** Link */
            link: string;
        };
        /**
         * DetailedView
         * @description A view with what the page shows and a program seldom needs.
         *
         *     `unready` has the people whom the deal has not reached, in a match with a timer. While it is the turn of one of
         *     them, `timer_waits`. `sheet` is the score sheet that has taken the match's place in its tournament, if one has.
         */
        DetailedView: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "playing" | "round_over" | "finished";
            /** Version */
            version: number;
            /** Round */
            round: number;
            /** Rounds */
            rounds: number;
            /** Target */
            target: number | null;
            /** Turn */
            turn: number | null;
            /** You */
            you: number | null;
            /** Actions */
            actions: ("play" | "draw" | "next_round")[];
            /** Rack */
            rack: string[];
            /** Taken */
            taken: string | null;
            /** Table */
            table: string[][];
            /** Pool */
            pool: number;
            /** Seats */
            seats: components["schemas"]["Seat"][];
            /** Discard Top */
            discard_top: string | null;
            /** Phase */
            phase: ("draw" | "meld") | null;
            /** Rules */
            rules: {
                [key: string]: boolean | number | string;
            };
            /** Seconds Left */
            seconds_left: number | null;
            /** Seed Hash */
            seed_hash: string | null;
            result: components["schemas"]["RoundResult"] | null;
            /** Standings */
            standings: components["schemas"]["Standing"][];
            /** Paused */
            paused: boolean;
            setup: components["schemas"]["Setup"];
            /** Host */
            host: number;
            /** Rematch */
            rematch: string | null;
            /** Hinted */
            hinted: boolean;
            last_result: components["schemas"]["RoundResult"] | null;
            /** Scores */
            scores: number[][];
            /** Dealer */
            dealer: number | null;
            /** Start Draw */
            start_draw: string[];
            /** Owners */
            owners: number[];
            /** Faces */
            faces: string[][][];
            /** Move Count */
            move_count: number;
            /** Moves */
            moves: components["schemas"]["MoveJson"][];
            /** Plays */
            plays: components["schemas"]["PastPlay"][];
            /** Timer Waits */
            timer_waits: boolean;
            /** Unready */
            unready: number[];
            /** Former */
            former: components["schemas"]["FormerHolder"][];
            /** Name */
            name: string | null;
            /** Code */
            code: string | null;
            /** Circle */
            circle: string | null;
            /** Tournament */
            tournament: string | null;
            /** Manual Start */
            manual_start: boolean;
            /** Ended Early */
            ended_early: boolean;
            /** Rated */
            rated: boolean;
            /** Why Unrated */
            why_unrated: ("no_player" | "no_opponent" | "hint" | "absent" | "cut_short") | null;
            /** Sheet */
            sheet: string | null;
            may: components["schemas"]["Permissions"];
            /** Notices */
            notices: components["schemas"]["Notice"][];
            /** Chat Count */
            chat_count: number;
        };
        /**
         * Device
         * @description `name` is the system and the browser, or empty for a program. `seen_at` is right to within an hour.
         */
        Device: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Created At */
            created_at: number;
            /** Seen At */
            seen_at: number;
            /** Current */
            current: boolean;
        };
        /** Devices */
        Devices: {
            /** Devices */
            devices: components["schemas"]["Device"][];
        };
        /** Done */
        Done: Record<string, never>;
        /** Draft */
        Draft: {
            /**
             * Game
             * @default tiles
             * @example tiles
             * @example rami
             * @example letters
             */
            game?: string;
            /** Preset */
            preset?: string | null;
            /** Rules */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Opened
             * @default true
             */
            opened?: boolean;
            /**
             * Table
             * @default
             */
            table?: string | (string | string[])[];
            /**
             * Rack
             * @example R5 K9 B9 O9
             */
            rack: string | string[];
            /** Taken */
            taken?: string | null;
            /**
             * Goal
             * @default tiles
             * @enum {string}
             */
            goal?: "tiles" | "points";
            /** After */
            after: (string | string[])[];
            /** Discard */
            discard?: string | null;
        };
        /**
         * DraftVerdict
         * @description `marks` has one mark for each row of the draft.
         */
        DraftVerdict: {
            /** Legal */
            legal: boolean;
            /** Reason */
            reason: string | null;
            /** Message */
            message: string | null;
            /** Score */
            score: number;
            /** Marks */
            marks: components["schemas"]["Mark"][];
            /** Opening */
            opening: number | null;
        };
        /** DrawnPlay */
        DrawnPlay: {
            /** Laid */
            laid: string[];
            /** After */
            after: string[][];
            /** Discard */
            discard: string | null;
            /** Untouched */
            untouched: number;
            /** Steps */
            steps: string[];
            /** Score */
            score: number;
            /**
             * Proof
             * @enum {string}
             */
            proof: "exact" | "tidy_unproven" | "neighbourhood" | "budget";
            /** Frames */
            frames: string[][][];
            /** Moves */
            moves: components["schemas"]["StepJson"][];
        };
        /**
         * EnteredHand
         * @description Give `left` or `total`. Nothing left, or a total of 0, is the player who went out.
         */
        EnteredHand: {
            /**
             * Left
             * @description The pieces that the player still holds.
             */
            left?: string | string[] | null;
            /**
             * Total
             * @description What they are worth, before any doubling.
             * @example 12
             */
            total?: number | null;
            /**
             * Opened
             * @default true
             */
            opened?: boolean;
            /**
             * Points
             * @description What the player's words scored, at letters.
             * @default 0
             */
            points?: number;
        };
        /**
         * Entrant
         * @description Only those who are `present` are seated at the next stage.
         */
        Entrant: {
            /** Player */
            player: string;
            /** Name */
            name: string;
            /** Face */
            face: number;
            /** Place */
            place: number;
            /** Played */
            played: number;
            /** Wins */
            wins: number;
            /** Points */
            points: number;
            /** Present */
            present: boolean;
        };
        /** Export */
        Export: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Face */
            face: number;
            /** Created At */
            created_at: number | null;
            /** Devices */
            devices: components["schemas"]["Device"][];
            /** Ratings */
            ratings: {
                [key: string]: components["schemas"]["Rating"];
            };
            statistics: components["schemas"]["Statistics"];
            /** Tables */
            tables: components["schemas"]["MyTable"][];
            /** Chat */
            chat: components["schemas"]["Said"][];
            puzzles: components["schemas"]["PuzzleData"];
            /** Circles */
            circles: {
                [key: string]: {
                    [key: string]: unknown;
                }[];
            };
            /** Sheets */
            sheets: components["schemas"]["ExportedSheet"][];
        };
        /** ExportedSheet */
        ExportedSheet: {
            /** Name */
            name: string | null;
            /** Game */
            game: string;
            /** Rules */
            rules: {
                [key: string]: boolean | number | string;
            };
            /** Rounds Planned */
            rounds_planned: number | null;
            /** Target */
            target: number | null;
            /** Turn Seconds */
            turn_seconds: number | null;
            /** Rounds */
            rounds: components["schemas"]["SheetRound"][];
            /** Finished */
            finished: boolean;
            /** Id */
            id: string;
            /** Players */
            players: (string | null)[];
        };
        /**
         * FirstHint
         * @description `cut_short` is there when nothing was found before the search reached its limit.
         */
        FirstHint: {
            /** Possible */
            possible: boolean;
            /** Cut Short */
            cut_short?: boolean;
        };
        /**
         * FormerHolder
         * @description Who held a seat until `rounds` rounds had ended. Of several, a round is the first's whose `rounds` reaches it.
         */
        FormerHolder: {
            /** Seat */
            seat: number;
            /** Name */
            name: string;
            /** Kind */
            kind: string;
            /** Rounds */
            rounds: number;
        };
        /** FoundTable */
        FoundTable: {
            /** Id */
            id: string;
        };
        /**
         * Frame
         * @description The round at the deal, or after `move`. `best` is what could have been laid in place of that move.
         */
        Frame: {
            /** Table */
            table: string[][];
            /** Racks */
            racks: string[][];
            /** Opened */
            opened: boolean[];
            /** Taken */
            taken: string | null;
            move?: components["schemas"]["MoveJson"];
            best?: components["schemas"]["BestPlay"] | null;
        };
        /** FullHint */
        FullHint: {
            /** Laid */
            laid: string[];
            /** After */
            after: string[][];
            /** Discard */
            discard: string | null;
            /** Untouched */
            untouched: number;
            /** Steps */
            steps: string[];
            /** Score */
            score: number;
            /**
             * Proof
             * @enum {string}
             */
            proof: "exact" | "tidy_unproven" | "neighbourhood" | "budget";
            /** Frames */
            frames: string[][][];
            /** Possible */
            possible: boolean;
            /** Cut Short */
            cut_short?: boolean;
        };
        /** GameInfo */
        GameInfo: {
            /** Seats */
            seats: number[];
            /** Usual Seats */
            usual_seats: number;
            /** Bots */
            bots: string[];
            /** Levels */
            levels: components["schemas"]["Level"][];
            /** Goals */
            goals: ("tiles" | "points")[];
            /** Presets */
            presets: {
                [key: string]: {
                    [key: string]: boolean | number | string;
                };
            };
            /** Options */
            options: {
                [key: string]: components["schemas"]["Option"];
            };
            /** By Seats */
            by_seats: components["schemas"]["SeatRules"][];
            /** Pieces */
            pieces: string[];
            /** Lessons */
            lessons: components["schemas"]["LessonJson"][];
        };
        /**
         * GameStatistics
         * @description A streak is of matches won in a row. `opponents` has those whom you have met most often, in that order.
         */
        GameStatistics: {
            /** Games */
            games: number;
            /** Wins */
            wins: number;
            /** Streak */
            streak: number;
            /** Best Streak */
            best_streak: number;
            /** Best Rounds */
            best_rounds: components["schemas"]["BestRound"][];
            /** Opponents */
            opponents: components["schemas"]["Opponent"][];
        };
        /** GoalEdit */
        GoalEdit: {
            /** Id */
            id: string;
            /**
             * Type
             * @constant
             */
            type: "goal";
            /** Rounds */
            rounds?: number | null;
            /** Target */
            target?: number | null;
        };
        /** Health */
        Health: {
            /**
             * Status
             * @constant
             */
            status: "ok";
        };
        /** Hint */
        Hint: {
            /**
             * Stage
             * @default 3
             */
            stage?: number;
        };
        /**
         * History
         * @description `next` is the `before` of the next page, if there is one.
         */
        History: {
            /** Matches */
            matches: components["schemas"]["MyTable"][];
            /** Next */
            next: string | null;
        };
        /**
         * Invitation
         * @description The match's link, and its QR code as a data URL.
         */
        Invitation: {
            /** Url */
            url: string;
            /** Qr */
            qr: string;
        };
        /** Invited */
        Invited: {
            /** Invite */
            invite: string;
        };
        /** Join */
        Join: {
            /**
             * Name
             * @description 1 to 40 characters. Without it, the seat is numbered.
             * @example Host
             */
            name?: string | null;
        };
        /**
         * LessonJson
         * @description A position in which `lay` pieces can be laid.
         */
        LessonJson: {
            /** Name */
            name: string;
            /** Table */
            table: string[][];
            /** Rack */
            rack: string[];
            /** Lay */
            lay: number;
            /** Opened */
            opened: boolean;
            /** Rules */
            rules: {
                [key: string]: boolean | number | string;
            };
            /** Game */
            game: string;
        };
        /**
         * Level
         * @description One of the bots that the page offers, and its fixed rating at a game.
         *
         *     One that `plays_out` may be late on a new server, which has to compile the playouts.
         */
        Level: {
            /** Name */
            name: string;
            /** Rating */
            rating: number;
            /** Plays Out */
            plays_out: boolean;
        };
        /**
         * ListUsed
         * @description A word list: `fr`, `en`, or the name of the host's `own` file.
         */
        ListUsed: {
            /** Name */
            name: string;
            /** Own */
            own: boolean;
            /** Words */
            words: number;
        };
        /**
         * Listed
         * @description `turn` is the seat that has to act, if play is going on and is not paused.
         */
        Listed: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /** Name */
            name: string | null;
            /** Circle */
            circle: string | null;
            /** Tournament */
            tournament: string | null;
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "playing" | "round_over" | "finished";
            /** Rounds */
            rounds: number;
            /** Target */
            target?: number | null;
            /** Created At */
            created_at: number;
            /** Finished At */
            finished_at: number | null;
            /** Complete */
            complete: boolean;
            /** Hinted */
            hinted: boolean;
            /** Seats */
            seats: components["schemas"]["SeatSummary"][];
            /** Scores */
            scores?: number[][];
            /** Sheet */
            sheet?: string;
            /** Turn */
            turn: number | null;
        };
        /**
         * ListedChance
         * @description A turn on which the player could have gone out by laying `lay` pieces, in a match that ended at `played_at`.
         */
        ListedChance: {
            /** Key */
            key: string;
            /** Game */
            game: string;
            /** Played At */
            played_at: number;
            /** Lay */
            lay: number;
        };
        /**
         * Mark
         * @description Why a row is not a meld, if it is not.
         */
        Mark: {
            /** Fault */
            fault: string | null;
        };
        /**
         * MatchSummary
         * @description `finished_at` is set once the match has ended. It is `complete` if it was played to its end.
         *
         *     `scores` has a row for each round that was played to its end. Older results lack it.
         *     `sheet` is there if this was played on a real table. It is then the id too, and there is no match.
         */
        MatchSummary: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /** Name */
            name: string | null;
            /** Circle */
            circle: string | null;
            /** Tournament */
            tournament: string | null;
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "playing" | "round_over" | "finished";
            /** Rounds */
            rounds: number;
            /** Target */
            target?: number | null;
            /** Created At */
            created_at: number;
            /** Finished At */
            finished_at: number | null;
            /** Complete */
            complete: boolean;
            /** Hinted */
            hinted: boolean;
            /** Seats */
            seats: components["schemas"]["SeatSummary"][];
            /** Scores */
            scores?: number[][];
            /** Sheet */
            sheet?: string;
        };
        /**
         * Me
         * @description `tables` has every unfinished match, your turn first, and then the latest ten finished ones.
         *
         *     `ratings` has the games at which you have played a rated match. `others` are the other players of the page's cookie.
         */
        Me: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Face */
            face: number;
            /** Tables */
            tables: components["schemas"]["MyTable"][];
            /** Ratings */
            ratings: {
                [key: string]: components["schemas"]["Rating"];
            };
            /** Circles */
            circles: components["schemas"]["CircleSummary"][];
            /** Others */
            others: components["schemas"]["Profile"][];
        };
        /** Member */
        Member: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Face */
            face: number;
            /** Organiser */
            organiser: boolean;
            /** Here */
            here: boolean;
        };
        /**
         * MembersEdit
         * @description Say which member of a circle each player is. A null is a guest.
         */
        MembersEdit: {
            /** Id */
            id: string;
            /**
             * Type
             * @constant
             */
            type: "members";
            /** Circle */
            circle: string | null;
            /**
             * Players
             * @default []
             */
            players?: (string | null)[];
        };
        /**
         * MendingJson
         * @description `faulty` has the indices of the rows that were not valid melds. `kept` and `broken` count the others.
         */
        MendingJson: {
            /**
             * Outcome
             * @enum {string}
             */
            outcome: "valid" | "mended" | "impossible" | "cut_short";
            /** Message */
            message: string;
            /** After */
            after: string[][] | null;
            /** Faulty */
            faulty: number[];
            /** Kept */
            kept: number;
            /** Broken */
            broken: number;
            /** Left Over */
            left_over: string[];
            /**
             * Proof
             * @enum {string}
             */
            proof: "exact" | "tidy_unproven" | "neighbourhood" | "budget";
            /** Steps */
            steps: string[];
            /** Moves */
            moves: components["schemas"]["StepJson"][];
            /** Frames */
            frames: string[][][];
        };
        /**
         * MissedChances
         * @description `more` says that some rounds have not been searched yet.
         */
        MissedChances: {
            /** Chances */
            chances: components["schemas"]["ListedChance"][];
            /** More */
            more: boolean;
        };
        /** MissedPuzzle */
        MissedPuzzle: {
            /** Name */
            name: string;
            /** Table */
            table: string[][];
            /** Rack */
            rack: string[];
            /** Lay */
            lay: number;
            /** Opened */
            opened: boolean;
            /** Rules */
            rules: {
                [key: string]: boolean | number | string;
            };
            /** Game */
            game: string;
            /** Grade */
            grade: number;
            /** Changed */
            changed: number;
            /** Least */
            least: boolean;
            /** Taken */
            taken: string | null;
            /** Action */
            action: number;
            /** Key */
            key: string;
            /** Played At */
            played_at: number;
        };
        /** MoveJson */
        MoveJson: {
            /** Seat */
            seat: number;
            /**
             * Kind
             * @enum {string}
             */
            kind: "play" | "draw" | "take" | "pass";
            /** Laid */
            laid: string[];
            /** Piece */
            piece: string | null;
            /** Score */
            score: number;
        };
        /** MySheets */
        MySheets: {
            /** Sheets */
            sheets: components["schemas"]["SheetSummary"][];
        };
        /**
         * MyTable
         * @description A match in which you have or had `seat`.
         *
         *     `rating_change` is set once a rated match has ended. `kept` is false if the server has only its result left.
         *     `sheet` is set if it was played on a real table.
         */
        MyTable: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /** Name */
            name: string | null;
            /** Circle */
            circle: string | null;
            /** Tournament */
            tournament: string | null;
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "playing" | "round_over" | "finished";
            /** Rounds */
            rounds: number;
            /** Target */
            target: number | null;
            /** Created At */
            created_at: number;
            /** Finished At */
            finished_at: number | null;
            /** Complete */
            complete: boolean;
            /** Hinted */
            hinted: boolean;
            /** Seats */
            seats: components["schemas"]["ShownSeat"][];
            /** Seat */
            seat: number;
            /** Your Turn */
            your_turn: boolean;
            /** Rated */
            rated: boolean;
            /** Rating Change */
            rating_change: number | null;
            /** Kept */
            kept: boolean;
            /** Sheet */
            sheet: string | null;
        };
        /**
         * NameEdit
         * @description Rename the player of `seat`, or without it the sheet.
         */
        NameEdit: {
            /** Id */
            id: string;
            /**
             * Type
             * @constant
             */
            type: "rename";
            /** Name */
            name: string | null;
            /** Seat */
            seat?: number | null;
        };
        /** NamedPlayer */
        NamedPlayer: {
            /**
             * Name
             * @description 1 to 40 characters.
             * @example Tuesday club
             */
            name: string;
            /**
             * Player
             * @description Their id, if they are a member of the sheet's circle.
             */
            player?: string | null;
        };
        /** NewCircle */
        NewCircle: {
            /**
             * Name
             * @description 1 to 40 characters.
             * @example Tuesday club
             */
            name: string;
        };
        /** NewInvite */
        NewInvite: {
            /**
             * Keep
             * @description Whether the links that were given out before go on working.
             * @default false
             */
            keep?: boolean;
        };
        /** NewPlayer */
        NewPlayer: {
            /**
             * Name
             * @description 1 to 40 characters.
             * @example Player
             */
            name?: string | null;
        };
        /**
         * NewResult
         * @description Unless the player gave up, `after` and `discard` are the turn that goes out.
         */
        NewResult: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "daily" | "series" | "missed";
            /**
             * Game
             * @default tiles
             * @example tiles
             * @example rami
             * @example letters
             */
            game?: string;
            /**
             * Key
             * @description A day, a series' key, or a missed chance's.
             */
            key: string;
            /**
             * Language
             * @description Of the words, at letters.
             * @default en
             * @enum {string}
             */
            language?: "en" | "fr";
            /**
             * Outcome
             * @enum {string}
             */
            outcome: "solved" | "helped" | "given_up";
            /**
             * After
             * @default
             */
            after?: string | (string | string[])[];
            /** Discard */
            discard?: string | null;
            /**
             * On Time
             * @description It was the puzzle's day, on the player's own clock.
             * @default true
             */
            on_time?: boolean;
            /**
             * At
             * @description When it was played, if not now.
             */
            at?: number | null;
        };
        /** NewSeason */
        NewSeason: {
            /** Name */
            name?: string | null;
        };
        /**
         * NewSession
         * @description To the page, `token` is empty: its copy is in a cookie.
         */
        NewSession: {
            /** Id */
            id: string;
            /** Token */
            token: string;
        };
        /**
         * NewSheet
         * @description With neither `rounds` nor `target`, the sheet has no set end.
         */
        NewSheet: {
            /**
             * Game
             * @default tiles
             * @example tiles
             * @example rami
             * @example letters
             */
            game?: string;
            /** Preset */
            preset?: string | null;
            /** Rules */
            rules?: {
                [key: string]: unknown;
            } | null;
            /** Name */
            name?: string | null;
            /** Players */
            players: components["schemas"]["NamedPlayer"][];
            /** Circle */
            circle?: string | null;
            /** Rounds */
            rounds?: number | null;
            /** Target */
            target?: number | null;
            /** Turn Seconds */
            turn_seconds?: number | null;
        };
        /** NewStage */
        NewStage: {
            /**
             * Stage
             * @description The stage that is meant. If it has begun, it is only shown.
             */
            stage?: number | null;
        };
        /** NewTable */
        NewTable: {
            /**
             * Game
             * @default tiles
             * @example tiles
             * @example rami
             * @example letters
             */
            game?: string;
            /** Preset */
            preset?: string | null;
            /** Rules */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Rounds
             * @description By default, one.
             */
            rounds?: number | null;
            /**
             * Target
             * @description In place of `rounds`: play until a total, up or down, reaches it, or 30 rounds.
             */
            target?: number | null;
            /** Turn Seconds */
            turn_seconds?: number | null;
            /** Bot Seconds */
            bot_seconds?: number | null;
            /**
             * Hints
             * @default true
             */
            hints?: boolean;
            /**
             * Table Name
             * @description Up to 40 characters.
             */
            table_name?: string | null;
            /** Circle */
            circle?: string | null;
            /**
             * Manual Start
             * @default false
             */
            manual_start?: boolean;
            /**
             * Seats
             * @example [
             *       "human",
             *       "bot:easy"
             *     ]
             */
            seats: string[];
            /**
             * Name
             * @description 1 to 40 characters. Without it, the seat is numbered.
             * @example Host
             */
            name?: string | null;
        };
        /** NewTournament */
        NewTournament: {
            /**
             * Game
             * @default tiles
             * @example tiles
             * @example rami
             * @example letters
             */
            game?: string;
            /** Preset */
            preset?: string | null;
            /** Rules */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Rounds
             * @description By default, one.
             */
            rounds?: number | null;
            /**
             * Target
             * @description In place of `rounds`: play until a total, up or down, reaches it, or 30 rounds.
             */
            target?: number | null;
            /** Turn Seconds */
            turn_seconds?: number | null;
            /** Bot Seconds */
            bot_seconds?: number | null;
            /**
             * Hints
             * @default true
             */
            hints?: boolean;
            /** Name */
            name?: string | null;
            /** Players */
            players: string[];
            /**
             * Table Size
             * @example 4
             */
            table_size: number;
            /** Stages */
            stages: number;
        };
        /**
         * Notice
         * @description `seat` is whom it happened to, or who asked for a deal, a rematch or a pause, and `name` their name at the time.
         *
         *     `by` is the seat that did it, if another did. If a timeout left the player with more tiles, `drawn` counts them.
         */
        Notice: {
            /** Version */
            version: number;
            /**
             * Kind
             * @enum {string}
             */
            kind: "timeout" | "stand_in" | "seat_back" | "removed" | "left" | "dealt" | "rematch" | "relinked" | "paused" | "resumed";
            /** Seat */
            seat: number;
            /** By */
            by: number | null;
            /** Name */
            name: string | null;
            /** Drawn */
            drawn?: number;
        };
        /**
         * Opponent
         * @description How often you finished ahead of somebody, behind them, and level with them.
         *
         *     A bot has only its `kind`. The people who have deleted their data share one line, which has no name.
         */
        Opponent: {
            /** Name */
            name: string | null;
            /** Kind */
            kind: string;
            /** Face */
            face: number | null;
            /** Ahead */
            ahead: number;
            /** Behind */
            behind: number;
            /** Tied */
            tied: number;
        };
        /**
         * Option
         * @description The values that a rule takes: a range of numbers, or a list of choices.
         */
        Option: {
            /** Min */
            min?: number;
            /** Max */
            max?: number;
            /** Choices */
            choices?: (boolean | number | string)[];
        };
        /**
         * PastPlay
         * @description Who laid something, and on what table.
         */
        PastPlay: {
            /** Seat */
            seat: number;
            /** Before */
            before: string[][];
        };
        /** Pause */
        Pause: {
            /** Paused */
            paused: boolean;
        };
        /**
         * Permissions
         * @description What the caller may do now, besides the view's `actions`. The lists are of the seats that it may be done to.
         */
        Permissions: {
            /** Configure */
            configure: boolean;
            /** Hint */
            hint: boolean;
            /** Leave */
            leave: boolean;
            /** Rematch */
            rematch: boolean;
            /** Take Seat Back */
            take_seat_back: boolean;
            /** Start */
            start: boolean;
            /** Pause */
            pause: boolean;
            /** Resume */
            resume: boolean;
            /** Chat */
            chat: boolean;
            /** Relink */
            relink: number[];
            /** Replace */
            replace: number[];
            /** Hand Over */
            hand_over: number[];
        };
        /** PlayersHere */
        PlayersHere: {
            /** Players */
            players: components["schemas"]["Profile"][];
        };
        /** Profile */
        Profile: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Face */
            face: number;
        };
        /** ProfileChange */
        ProfileChange: {
            /**
             * Name
             * @description 1 to 40 characters.
             * @example Player
             */
            name?: string | null;
            /** Face */
            face?: number | null;
        };
        /** PuzzleData */
        PuzzleData: {
            /** Results */
            results: components["schemas"]["PuzzleResult"][];
            /** Missed Chances */
            missed_chances: components["schemas"]["MissedPuzzle"][];
        };
        /**
         * PuzzleResult
         * @description `key` is a day, a series' grade and seed, or a missed chance's. `on_time` says that it was played on its day.
         */
        PuzzleResult: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "daily" | "series" | "missed";
            /** Game */
            game: string;
            /** Key */
            key: string;
            /**
             * Outcome
             * @enum {string}
             */
            outcome: "solved" | "helped" | "given_up";
            /** On Time */
            on_time: boolean;
            /** At */
            at: number;
        };
        /** PuzzleResults */
        PuzzleResults: {
            /** Results */
            results: components["schemas"]["PuzzleResult"][];
        };
        /** Query */
        Query: {
            /**
             * Game
             * @default tiles
             * @example tiles
             * @example rami
             * @example letters
             */
            game?: string;
            /** Preset */
            preset?: string | null;
            /** Rules */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Opened
             * @default true
             */
            opened?: boolean;
            /**
             * Table
             * @default
             */
            table?: string | (string | string[])[];
            /**
             * Rack
             * @example R5 K9 B9 O9
             */
            rack: string | string[];
            /** Taken */
            taken?: string | null;
            /**
             * Goal
             * @default tiles
             * @enum {string}
             */
            goal?: "tiles" | "points";
        };
        /**
         * Ranked
         * @description A line of the standings of a season or a tournament. Those with the same wins and points share a place.
         */
        Ranked: {
            /** Player */
            player: string;
            /** Name */
            name: string;
            /** Face */
            face: number;
            /** Place */
            place: number;
            /** Played */
            played: number;
            /** Wins */
            wins: number;
            /** Points */
            points: number;
        };
        /** Rating */
        Rating: {
            /** Rating */
            rating: number;
            /** Games */
            games: number;
            /** Provisional */
            provisional: boolean;
        };
        /** RatingChart */
        RatingChart: {
            /** Rating */
            rating: number;
            /** Games */
            games: number;
            /** Provisional */
            provisional: boolean;
            /** Points */
            points: components["schemas"]["RatingPoint"][];
        };
        /**
         * RatingPoint
         * @description Your rating after the match `table`, which was your rated match number `games`.
         */
        RatingPoint: {
            /** Table */
            table: string;
            /** At */
            at: number;
            /** Rating */
            rating: number;
            /** Games */
            games: number;
        };
        /** Reaction */
        Reaction: {
            /**
             * Reaction
             * @enum {string}
             */
            reaction: "bravo" | "wow" | "laugh" | "think" | "oops" | "thanks";
        };
        /** ReadPosition */
        ReadPosition: {
            /** Table */
            table: string[][];
            /** Rack */
            rack: string[];
        };
        /** Ready */
        Ready: {
            /** Round */
            round: number;
        };
        /** RecordJson */
        RecordJson: {
            /** Format */
            format: string;
            /** Version */
            version: number;
            /** Game */
            game: string;
            /** Rules */
            rules: {
                [key: string]: boolean | number | string;
            };
            /** Words */
            words: string | null;
            /** Seats */
            seats: components["schemas"]["RecordedSeat"][];
            /** Rounds */
            rounds: {
                /** Seed */
                seed: string;
                /** Seed Hash */
                seed_hash: string;
                /** Racks */
                racks: string[];
                /** Turns */
                turns: components["schemas"]["RecordedTurn"][];
                /** Scores */
                scores: number[];
                /** Seats */
                seats?: components["schemas"]["RecordedSeat"][] | null;
            }[];
        };
        /** RecordedSeat */
        RecordedSeat: {
            /** Name */
            name: string;
            /** Kind */
            kind: string;
        };
        /** RecordedTurn */
        RecordedTurn: {
            /** Seat */
            seat: number;
            /** Action */
            action: {
                [key: string]: unknown;
            };
            /** Timeout */
            timeout?: boolean;
        };
        /** Recovery */
        Recovery: {
            /** Recovery */
            recovery: string;
        };
        /**
         * Refusal
         * @description A refusal of one meld has in `field` which table it is in, and in `meld` its index there.
         */
        Refusal: {
            /** Reason */
            reason: string;
            /** Message */
            message: string;
            /** Field */
            field?: string;
            /** Meld */
            meld?: number;
        };
        /** Rematch */
        Rematch: {
            /** Id */
            id: string;
        };
        /**
         * Review
         * @description `coached` says whether the game has verdicts on its turns, which are asked for one by one.
         *
         *     `penalties` has what each piece left on each rack is worth, and `blocked` says that nobody went out.
         */
        Review: {
            /** Game */
            game: string;
            /** Rules */
            rules: {
                [key: string]: boolean | number | string;
            };
            /** Names */
            names: string[];
            /** Kinds */
            kinds: string[];
            /** Round */
            round: number;
            /** Rounds */
            rounds: number;
            /** Scores */
            scores: number[];
            /** Places */
            places: number[];
            /** Blocked */
            blocked: boolean;
            /** Penalties */
            penalties: number[][];
            /** Doubled */
            doubled: boolean;
            /** Coached */
            coached: boolean;
            /** Frames */
            frames: components["schemas"]["Frame"][];
        };
        /** Role */
        Role: {
            /** Organiser */
            organiser: boolean;
        };
        /** RoundDeletion */
        RoundDeletion: {
            /** Id */
            id: string;
            /**
             * Type
             * @constant
             */
            type: "delete_round";
            /** Round */
            round: string;
            /** Base */
            base: string;
        };
        /**
         * RoundEdit
         * @description Add a round, or with `base` correct the one that still has that revision.
         */
        RoundEdit: {
            /** Id */
            id: string;
            /**
             * Type
             * @constant
             */
            type: "round";
            /** Round */
            round: string;
            /** Base */
            base?: string | null;
            /**
             * Number
             * @description The number that a new round has on the device. If it has been filled, that is a conflict.
             */
            number?: number | null;
            /** Hands */
            hands: components["schemas"]["EnteredHand"][];
            /**
             * Doubled
             * @default false
             */
            doubled?: boolean;
        };
        /**
         * RoundResult
         * @description A round that has ended, whose racks and seed are no longer secret.
         *
         *     `penalties` has what each piece left is worth. Under the rule `unopened_penalty`, a seat that had not `opened` paid
         *     that instead. `doubled` says that a *rami sec* doubled what each seat lost.
         */
        RoundResult: {
            /** Round */
            round: number;
            /** Scores */
            scores: number[];
            /** Places */
            places: number[];
            /** Blocked */
            blocked: boolean;
            /** Seed */
            seed: string;
            /** Racks */
            racks: string[][];
            /** Penalties */
            penalties: number[][];
            /** Opened */
            opened: boolean[];
            /** Doubled */
            doubled: boolean;
        };
        /**
         * RoundScores
         * @description `totals` has what each player's pieces are worth, and `scores` what goes on the sheet.
         */
        RoundScores: {
            /** Totals */
            totals: (number | null)[];
            /** Scores */
            scores: number[];
            /** Places */
            places: number[];
            /** Blocked */
            blocked: boolean;
        };
        /** RoundToScore */
        RoundToScore: {
            /**
             * Game
             * @default tiles
             * @example tiles
             * @example rami
             * @example letters
             */
            game?: string;
            /** Preset */
            preset?: string | null;
            /** Rules */
            rules?: {
                [key: string]: unknown;
            } | null;
            /** Hands */
            hands: components["schemas"]["EnteredHand"][];
            /**
             * Doubled
             * @default false
             */
            doubled?: boolean;
            /**
             * Names
             * @description What a refusal calls the players. Without them, they are numbered.
             * @default []
             */
            names?: string[];
        };
        /** Said */
        Said: {
            /** Table */
            table: string;
            /** At */
            at: number;
            /** Text */
            text: string;
        };
        /** Say */
        Say: {
            /**
             * Text
             * @description 1 to 300 characters.
             * @example Hello
             */
            text: string;
            /**
             * Key
             * @description With the same key, it is said only once.
             */
            key?: string | null;
        };
        /** Season */
        Season: {
            /** Number */
            number: number;
            /** Name */
            name: string | null;
            /** Started At */
            started_at: number;
        };
        /** SeasonStandings */
        SeasonStandings: {
            /** Number */
            number: number;
            /** Name */
            name: string | null;
            /** Started At */
            started_at: number;
            /** Standings */
            standings: components["schemas"]["Ranked"][];
        };
        /**
         * Seat
         * @description An open seat has no name. `pieces` is the size of the rack, and `score` includes the round in progress.
         *
         *     `face` is that of the player who holds it. `relinks` counts the new links that were issued for it.
         */
        Seat: {
            /** Name */
            name: string | null;
            /** Kind */
            kind: string;
            /** Pieces */
            pieces: number;
            /** Opened */
            opened: boolean;
            /** Score */
            score: number;
            /** Stand In */
            stand_in: string | null;
            /** Hints */
            hints: number;
            /** Face */
            face: number | null;
            /** Relinks */
            relinks: number;
        };
        /** SeatKind */
        SeatKind: {
            /**
             * Kind
             * @example bot:medium
             * @example human
             */
            kind: string;
            /** Version */
            version?: number | null;
        };
        /**
         * SeatRules
         * @description The rules whose usual value is not the presets' with this many seats, and the values that they then take.
         */
        SeatRules: {
            /** Seats */
            seats: number;
            /** Rules */
            rules: {
                [key: string]: boolean | number | string;
            };
            /** Options */
            options: {
                [key: string]: components["schemas"]["Option"];
            };
        };
        /**
         * SeatSummary
         * @description A seat, under the name of the last person who had it, if one did. An open seat has no name.
         *
         *     `place` and `total` are over the rounds that have ended. `left` is true if that person gave the seat up.
         *     `sat_out` is there if this is a rematch, and they lost the seat or it ended before they made a move of their own.
         *     `absent` is there if a bot made most of that person's moves, or they left before their first.
         *     `swapped` is there if this is a bot that took another's place after the deal.
         */
        SeatSummary: {
            /** Name */
            name: string | null;
            /** Kind */
            kind: string;
            /** Player */
            player: string | null;
            /** Face */
            face: number | null;
            /** Place */
            place: number;
            /** Total */
            total: number;
            /** Left */
            left: boolean;
            /** Sat Out */
            sat_out?: boolean;
            /** Absent */
            absent?: boolean;
            /** Swapped */
            swapped?: boolean;
        };
        /** SecondHint */
        SecondHint: {
            /** Possible */
            possible: boolean;
            /** Cut Short */
            cut_short?: boolean;
            /** Laid */
            laid: string[];
        };
        /** SeenTurn */
        SeenTurn: {
            /**
             * Game
             * @default tiles
             * @example tiles
             * @example rami
             * @example letters
             */
            game?: string;
            /** Preset */
            preset?: string | null;
            /** Rules */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Table
             * @default
             */
            table?: string | (string | string[])[];
            /**
             * After
             * @example R4 R5 R6
             */
            after: string | (string | string[])[];
            /**
             * Opened
             * @description Whether the player had opened before this turn.
             * @default true
             */
            opened?: boolean;
            /** Taken */
            taken?: string | null;
            /** Discard */
            discard?: string | null;
        };
        /** SeriesGrade */
        SeriesGrade: {
            /** Grade */
            grade: number;
            /** Highest */
            highest: number;
        };
        /**
         * SeriesPuzzle
         * @description `link` opens it on the page, and `highest` is the highest grade that there is.
         */
        SeriesPuzzle: {
            /** Name */
            name: string;
            /** Table */
            table: string[][];
            /** Rack */
            rack: string[];
            /** Lay */
            lay: number;
            /** Opened */
            opened: boolean;
            /** Rules */
            rules: {
                [key: string]: boolean | number | string;
            };
            /** Game */
            game: string;
            /** Grade */
            grade: number;
            /** Changed */
            changed: number;
            /** Least */
            least: boolean;
            /** Taken */
            taken: string | null;
            /** Highest */
            highest: number;
            /** Link */
            link: string;
        };
        /** SeriesResult */
        SeriesResult: {
            /**
             * Game
             * @default tiles
             * @example tiles
             * @example rami
             * @example letters
             */
            game?: string;
            /** Key */
            key: string;
            /**
             * Outcome
             * @enum {string}
             */
            outcome: "solved" | "helped" | "given_up";
        };
        /** SeriesResults */
        SeriesResults: {
            /**
             * Results
             * @description The oldest first.
             * @default []
             */
            results?: components["schemas"]["SeriesResult"][];
        };
        /**
         * Setup
         * @description `rules` has the value of every option that its release had. `words` names the word list, if there is one.
         *
         *     With a `target`, the match ends with the round in which a total reaches it, and `rounds` is the most that it lasts.
         */
        Setup: {
            /** Game */
            game: string;
            /** Rules */
            rules: {
                [key: string]: boolean | number | string;
            };
            /** Rounds */
            rounds: number;
            /** Target */
            target?: number | null;
            /** Turn Seconds */
            turn_seconds: number | null;
            /** Bot Seconds */
            bot_seconds: number;
            /** Hints */
            hints: boolean;
            /** Words */
            words: string | null;
        };
        /**
         * Sheet
         * @description `reached` says that the planned rounds have been played, or that a total has reached the target.
         *
         *     `table` is set if the sheet is for that table of a `tournament`.
         */
        Sheet: {
            /** Name */
            name: string | null;
            /** Game */
            game: string;
            /** Rules */
            rules: {
                [key: string]: boolean | number | string;
            };
            /** Rounds Planned */
            rounds_planned: number | null;
            /** Target */
            target: number | null;
            /** Turn Seconds */
            turn_seconds: number | null;
            /** Rounds */
            rounds: components["schemas"]["SheetRound"][];
            /** Finished */
            finished: boolean;
            /** Id */
            id: string;
            /** Version */
            version: number;
            asks: components["schemas"]["SheetAsks"];
            /** Players */
            players: components["schemas"]["SheetPlayer"][];
            /** Totals */
            totals: number[];
            /** Standings */
            standings: components["schemas"]["Standing"][];
            /** Reached */
            reached: boolean;
            /** Created At */
            created_at: number;
            /** Updated At */
            updated_at: number;
            /** Circle */
            circle: string | null;
            /** Tournament */
            tournament: string | null;
            /** Table */
            table: string | null;
            counted: components["schemas"]["SheetCount"] | null;
            may: components["schemas"]["SheetRights"];
        };
        /**
         * SheetAsks
         * @description What a round needs under the sheet's rules.
         */
        SheetAsks: {
            /** Left */
            left: boolean;
            /** Opened */
            opened: boolean;
            /** Points */
            points: boolean;
            /** Doubled */
            doubled: boolean;
        };
        /**
         * SheetCount
         * @description `by` is the name of the member who counted the sheet.
         */
        SheetCount: {
            /** At */
            at: number;
            /** Season */
            season: number;
            /** By */
            by: string | null;
        };
        /**
         * SheetHand
         * @description `left` is null if only a total was given, and `total` too if the pieces were not counted.
         */
        SheetHand: {
            /** Left */
            left: string[] | null;
            /** Total */
            total: number | null;
            /** Opened */
            opened: boolean;
            /** Points */
            points: number;
        };
        /**
         * SheetPlayer
         * @description Only the circle's members are shown the id of a `member`. A player who deleted their data has no name.
         */
        SheetPlayer: {
            /** Name */
            name: string | null;
            /** Face */
            face: number | null;
            /** Member */
            member: boolean;
            /** Player */
            player: string | null;
        };
        /**
         * SheetRights
         * @description What the caller may do now.
         */
        SheetRights: {
            /** Write */
            write: boolean;
            /** Delete */
            delete: boolean;
            /** Count */
            count: boolean;
            /** Withdraw */
            withdraw: boolean;
        };
        /**
         * SheetRound
         * @description `revision` is the id of the edit that last wrote the round.
         */
        SheetRound: {
            /** Totals */
            totals: (number | null)[];
            /** Scores */
            scores: number[];
            /** Places */
            places: number[];
            /** Blocked */
            blocked: boolean;
            /** Id */
            id: string;
            /** Revision */
            revision: string;
            /** Hands */
            hands: components["schemas"]["SheetHand"][];
            /** Doubled */
            doubled: boolean;
        };
        /**
         * SheetSummary
         * @description `played` is the number of rounds.
         */
        SheetSummary: {
            /** Id */
            id: string;
            /** Name */
            name: string | null;
            /** Game */
            game: string;
            /** Players */
            players: (string | null)[];
            /** Totals */
            totals: number[];
            /** Played */
            played: number;
            /** Finished */
            finished: boolean;
            /** Counted */
            counted: boolean;
            /** Updated At */
            updated_at: number;
        };
        /** SheetVersion */
        SheetVersion: {
            /** Version */
            version: number;
        };
        /**
         * ShownSeat
         * @description A person's seat has no name while it is open, or if they have deleted their data.
         */
        ShownSeat: {
            /** Name */
            name: string | null;
            /** Kind */
            kind: string;
            /** Face */
            face: number | null;
            /** Place */
            place: number;
            /** Total */
            total: number;
            /** Left */
            left: boolean;
        };
        /** SignIn */
        SignIn: {
            /** Recovery */
            recovery?: string | null;
            /** Code */
            code?: string | null;
        };
        /**
         * SignInCode
         * @description `qr` is a picture of `url`, as a data URL. The code works once, within `seconds`.
         */
        SignInCode: {
            /** Code */
            code: string;
            /** Url */
            url: string;
            /** Qr */
            qr: string;
            /** Seconds */
            seconds: number;
        };
        /**
         * Solution
         * @description A play, and in `frames` the table after each step. Pieces that are set aside make a last row.
         */
        Solution: {
            /** Laid */
            laid: string[];
            /** After */
            after: string[][];
            /** Discard */
            discard: string | null;
            /** Untouched */
            untouched: number;
            /** Steps */
            steps: string[];
            /** Score */
            score: number;
            /**
             * Proof
             * @enum {string}
             */
            proof: "exact" | "tidy_unproven" | "neighbourhood" | "budget";
            /** Frames */
            frames: string[][][];
        };
        /** Solve */
        Solve: {
            /**
             * Game
             * @default tiles
             * @example tiles
             * @example rami
             * @example letters
             */
            game?: string;
            /** Preset */
            preset?: string | null;
            /** Rules */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Opened
             * @default true
             */
            opened?: boolean;
            /**
             * Table
             * @default
             */
            table?: string | (string | string[])[];
            /**
             * Rack
             * @example R5 K9 B9 O9
             */
            rack: string | string[];
            /** Taken */
            taken?: string | null;
            /**
             * Goal
             * @default tiles
             * @enum {string}
             */
            goal?: "tiles" | "points";
            /**
             * Simpler
             * @description Also look for a play of five steps or fewer.
             * @default false
             */
            simpler?: boolean;
        };
        /**
         * Solved
         * @description The best play. `simpler` is there if it was asked for, the best takes over five steps, and one was found.
         */
        Solved: {
            /** Laid */
            laid: string[];
            /** After */
            after: string[][];
            /** Discard */
            discard: string | null;
            /** Untouched */
            untouched: number;
            /** Steps */
            steps: string[];
            /** Score */
            score: number;
            /**
             * Proof
             * @enum {string}
             */
            proof: "exact" | "tidy_unproven" | "neighbourhood" | "budget";
            /** Frames */
            frames: string[][][];
            /** Moves */
            moves: components["schemas"]["StepJson"][];
            simpler?: components["schemas"]["DrawnPlay"];
        };
        /** Spoilt */
        Spoilt: {
            /**
             * Game
             * @default tiles
             * @example tiles
             * @example rami
             * @example letters
             */
            game?: string;
            /** Preset */
            preset?: string | null;
            /** Rules */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Table
             * @example R1 K5 R2 B5 R3 O5
             */
            table: string | (string | string[])[];
        };
        /**
         * Stage
         * @description `byes` has the player who sits this stage out, if one does.
         */
        Stage: {
            /** Stage */
            stage: number;
            /** Tables */
            tables: components["schemas"]["TournamentTable"][];
            /** Byes */
            byes: string[];
        };
        /** StandIn */
        StandIn: {
            /** Active */
            active: boolean;
        };
        /** Standing */
        Standing: {
            /** Seat */
            seat: number;
            /** Place */
            place: number;
            /** Total */
            total: number;
        };
        /**
         * Statistics
         * @description `games` has those of which you have finished a match. `since` is set if older matches were too many to count.
         */
        Statistics: {
            /** Games */
            games: {
                [key: string]: components["schemas"]["GameStatistics"];
            };
            /** Since */
            since: number | null;
        };
        /** StatusEdit */
        StatusEdit: {
            /** Id */
            id: string;
            /**
             * Type
             * @enum {string}
             */
            type: "finish" | "reopen";
        };
        /**
         * StepJson
         * @description One step as data: the melds `source` become the melds `result`, and `laid` comes from the rack.
         */
        StepJson: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "split" | "swap" | "take" | "dismantle" | "join" | "add" | "make" | "reorder" | "discard" | "put_back";
            /** Source */
            source: string[][];
            /** Result */
            result: string[][];
            /** Pieces */
            pieces: string[];
            /** Laid */
            laid: string[];
        };
        /** Successor */
        Successor: {
            /** Player */
            player: string;
        };
        /** Switch */
        Switch: {
            /** Id */
            id: string;
        };
        /**
         * TableOptions
         * @description In a change of setup, those of `table_name`, `circle` and `manual_start` that are left out stay as they are.
         */
        TableOptions: {
            /**
             * Game
             * @default tiles
             * @example tiles
             * @example rami
             * @example letters
             */
            game?: string;
            /** Preset */
            preset?: string | null;
            /** Rules */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Rounds
             * @description By default, one.
             */
            rounds?: number | null;
            /**
             * Target
             * @description In place of `rounds`: play until a total, up or down, reaches it, or 30 rounds.
             */
            target?: number | null;
            /** Turn Seconds */
            turn_seconds?: number | null;
            /** Bot Seconds */
            bot_seconds?: number | null;
            /**
             * Hints
             * @default true
             */
            hints?: boolean;
            /**
             * Table Name
             * @description Up to 40 characters.
             */
            table_name?: string | null;
            /** Circle */
            circle?: string | null;
            /**
             * Manual Start
             * @default false
             */
            manual_start?: boolean;
        };
        /** TableSetup */
        TableSetup: {
            /**
             * Game
             * @default tiles
             * @example tiles
             * @example rami
             * @example letters
             */
            game?: string;
            /** Preset */
            preset?: string | null;
            /** Rules */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Rounds
             * @description By default, one.
             */
            rounds?: number | null;
            /**
             * Target
             * @description In place of `rounds`: play until a total, up or down, reaches it, or 30 rounds.
             */
            target?: number | null;
            /** Turn Seconds */
            turn_seconds?: number | null;
            /** Bot Seconds */
            bot_seconds?: number | null;
            /**
             * Hints
             * @default true
             */
            hints?: boolean;
        };
        /** TimerEdit */
        TimerEdit: {
            /** Id */
            id: string;
            /**
             * Type
             * @constant
             */
            type: "timer";
            /** Turn Seconds */
            turn_seconds: number | null;
        };
        /** Token */
        Token: {
            /** Token */
            token: string;
        };
        /**
         * Tournament
         * @description `tables` and `byes` are those of the latest stage. `you` is the caller's id.
         */
        Tournament: {
            /** Id */
            id: string;
            /** Name */
            name: string | null;
            /** Game */
            game: string;
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "playing" | "stage_over" | "finished";
            /** Stage */
            stage: number;
            /** Stages */
            stages: number;
            /** Created At */
            created_at: number;
            /** Your Table */
            your_table: string | null;
            /** Your Sheet */
            your_sheet: string | null;
            /** Circle */
            circle: string;
            /** Circle Name */
            circle_name: string;
            /** You */
            you: string;
            /** Organiser */
            organiser: boolean;
            /** Table Size */
            table_size: number;
            /** Tables */
            tables: components["schemas"]["TournamentTable"][];
            /** Byes */
            byes: string[];
            /** Standings */
            standings: components["schemas"]["Entrant"][];
        };
        /** TournamentId */
        TournamentId: {
            /** Id */
            id: string;
        };
        /**
         * TournamentSeat
         * @description `total` is set once the table has ended. A player who deleted their data leaves no id, name or face.
         */
        TournamentSeat: {
            /** Player */
            player: string | null;
            /** Name */
            name: string | null;
            /** Face */
            face: number | null;
            /** Total */
            total: number | null;
            /** Won */
            won: boolean;
        };
        /**
         * TournamentSummary
         * @description `stage` is 0 before the first. `your_table` is the caller's match in this stage, until it ends.
         *
         *     If that table is scored on a sheet, `your_sheet` is set in its place.
         */
        TournamentSummary: {
            /** Id */
            id: string;
            /** Name */
            name: string | null;
            /** Game */
            game: string;
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "playing" | "stage_over" | "finished";
            /** Stage */
            stage: number;
            /** Stages */
            stages: number;
            /** Created At */
            created_at: number;
            /** Your Table */
            your_table: string | null;
            /** Your Sheet */
            your_sheet: string | null;
        };
        /**
         * TournamentTable
         * @description `players` has the ids of those in `seats`. `sheet` is set if it is played with real pieces, and not online.
         */
        TournamentTable: {
            /** Id */
            id: string;
            /** Number */
            number: number;
            /**
             * Status
             * @enum {string}
             */
            status: "playing" | "finished";
            /** Players */
            players: string[];
            /** Seats */
            seats: components["schemas"]["TournamentSeat"][];
            /** Sheet */
            sheet: string | null;
        };
        /** Turn */
        Turn: {
            /** Version */
            version: number;
            action: components["schemas"]["Action"];
        };
        /**
         * TurnRuling
         * @description `missing` has the pieces that left the table. `faulty` has the indices of the invalid rows of `after`, and
         *     `disturbed` those of the melds of `table` that the message says had to stay.
         */
        TurnRuling: {
            /** Legal */
            legal: boolean;
            /** Reason */
            reason: string | null;
            /** Message */
            message: string | null;
            /** Laid */
            laid: string[];
            /** Missing */
            missing: string[];
            /** Faulty */
            faulty: number[];
            /** Disturbed */
            disturbed: number[];
            /** Opening */
            opening: number | null;
        };
        /**
         * TurnVerdict
         * @description The turn made of the actions `first` to `last`. `chance` is the seat's chance of winning as it then saw it.
         *
         *     The `grade` is `forced` if there was no choice, `timer` if the timer played, `costly` if there is `advice`, and
         *     otherwise `sound`.
         */
        TurnVerdict: {
            /** Seat */
            seat: number;
            /** First */
            first: number;
            /** Last */
            last: number;
            /** Chance */
            chance: number;
            /**
             * Grade
             * @enum {string}
             */
            grade: "forced" | "timer" | "sound" | "costly";
            advice: components["schemas"]["Advice"] | null;
        };
        /**
         * View
         * @description What one seat, or a spectator, is told about a match.
         */
        View: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "playing" | "round_over" | "finished";
            /** Version */
            version: number;
            /** Round */
            round: number;
            /** Rounds */
            rounds: number;
            /** Target */
            target: number | null;
            /** Turn */
            turn: number | null;
            /** You */
            you: number | null;
            /** Actions */
            actions: ("play" | "draw" | "next_round")[];
            /** Rack */
            rack: string[];
            /** Taken */
            taken: string | null;
            /** Table */
            table: string[][];
            /** Pool */
            pool: number;
            /** Seats */
            seats: components["schemas"]["Seat"][];
            /** Discard Top */
            discard_top: string | null;
            /** Phase */
            phase: ("draw" | "meld") | null;
            /** Rules */
            rules: {
                [key: string]: boolean | number | string;
            };
            /** Seconds Left */
            seconds_left: number | null;
            /** Seed Hash */
            seed_hash: string | null;
            result: components["schemas"]["RoundResult"] | null;
            /** Standings */
            standings: components["schemas"]["Standing"][];
            /** Paused */
            paused: boolean;
        };
        /** Word */
        Word: {
            /**
             * Game
             * @default letters
             * @example tiles
             * @example rami
             * @example letters
             */
            game?: string;
            /** Preset */
            preset?: string | null;
            /** Rules */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Word
             * @example chevalet
             */
            word: string;
        };
        /** WordRuling */
        WordRuling: {
            /** Word */
            word: string;
            /** Allowed */
            allowed: boolean;
            /** Reason */
            reason: ("too_short" | "not_letters" | "unknown_word") | null;
            /** Message */
            message: string;
            list: components["schemas"]["ListUsed"];
        };
        /** ChatMessage */
        ChatMessage: {
            /** Number */
            number: number;
            /** Seat */
            seat: number | null;
            /** Name */
            name: string;
            /** Text */
            text: string;
            /** At */
            at: number;
            /**
             * Type
             * @constant
             */
            type: "chat";
        };
        /**
         * DraftMessage
         * @description The felt as the player whose turn it is has it, after `move` moves of the round.
         *
         *     A piece from their rack is null. With `rows` null, the draft is withdrawn.
         */
        DraftMessage: {
            /**
             * Type
             * @constant
             */
            type: "draft";
            /** Seat */
            seat: number;
            /** Round */
            round: number;
            /** Move */
            move: number;
            /** Rows */
            rows: (string | null)[][] | null;
        };
        /**
         * PongMessage
         * @description The answer to a ping, with the latest version of the match that this server knows.
         */
        PongMessage: {
            /**
             * Type
             * @constant
             */
            type: "pong";
            /** Version */
            version: number;
        };
        /**
         * PresenceMessage
         * @description The seats that are connected. Since they bear on what the receiver may do, `may` replaces that of its view.
         */
        PresenceMessage: {
            /**
             * Type
             * @constant
             */
            type: "presence";
            /** Seats */
            seats: number[];
            may: components["schemas"]["Permissions"];
        };
        /** ReactionMessage */
        ReactionMessage: {
            /**
             * Type
             * @constant
             */
            type: "reaction";
            /** Seat */
            seat: number;
            /**
             * Reaction
             * @enum {string}
             */
            reaction: "bravo" | "wow" | "laugh" | "think" | "oops" | "thanks";
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
