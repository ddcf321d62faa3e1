"""Referees for Mendicot and GlobalCafe, written from the rules in words. They share no code with printkit.

Each follows a match move by move, with its own idea of whose turn it is, what is legal and what was scored.
It knows cards only by their labels, and looks at the match only to learn which were dealt and drawn.
"""

from collections import Counter

SUITS = ("Bells", "Moons", "Leaves", "Stars")
MENDICOT_DECK = Counter(
    {f"{rank} {suit}": 2 for suit in SUITS for rank in (*"123456789", "Skip", "Reverse", "Draw Two")}
    | {f"0 {suit}": 1 for suit in SUITS}
    | {"Wild": 4, "Wild Draw Four": 4}
)

TABLES = {
    (row, column): nation
    for row, line in enumerate(
        [
            "Greece Japan Brazil China Greece",
            "France China Egypt Norway India",
            "Australia Canada - Brazil Canada",
            "Mexico Norway Japan France Kenya",
            "India Australia Kenya Mexico Egypt",
        ]
    )
    for column, nation in enumerate(line.split())
    if nation != "-"
}
SIDES = ((-0.5, 0), (0.5, 0), (0, -0.5), (0, 0.5))
CHAIRS = sorted({(row + down, column + across) for row, column in TABLES for down, across in SIDES})
AROUND = {table: [CHAIRS.index((table[0] + y, table[1] + x)) for y, x in SIDES] for table in TABLES}
BESIDE = [[table for table in TABLES if chair in AROUND[table]] for chair in range(len(CHAIRS))]
ALLOWED = [{TABLES[table] for table in tables} for tables in BESIDE]
STOOLS = (1, 2, 3, 4, 5, -2, -4, -6, -8, -10, -4, -6, -8, -10, -12, -6, -8, -10, -12, -14)
JOKERS = "United Nations"
CAFE_DECK = Counter(
    {
        f"{sex} {nation}": 2 if nation == JOKERS else 4
        for sex in ("Lady", "Gentleman")
        for nation in (*TABLES.values(), JOKERS)
    }
)


def labels(cards):
    return [card.label for card in cards]


def split(label):
    rank, _, suit = label.rpartition(" ")
    return (rank, suit) if suit in SUITS else (label, None)


def value(label):
    rank, suit = split(label)
    return 50 if not suit else int(rank) if rank.isdigit() else 20


class MendicotReferee:
    def __init__(self, match):
        self.match, self.players = match, len(match.hands)
        self.scores, self.over, self.dealer = [0] * self.players, False, self.players - 1
        self.start_round()

    def start_round(self):
        self.sizes, self.step, self.turn = [7] * self.players, 1, self.dealer
        (self.top,) = labels(self.match.discards)
        assert self.top != "Wild Draw Four"
        self.suit, self.forgot, self.called = split(self.top)[1], None, False
        self.act_on_top()
        self.state = "opening name" if self.top == "Wild" else "play"

    def act_on_top(self):
        rank = split(self.top)[0]
        if rank == "Reverse":
            self.step *= -1
        self.advance()
        if rank == "Draw Two":
            self.give(self.turn, 2)
        if rank in ("Skip", "Draw Two") or (rank == "Reverse" and self.players == 2):
            self.advance()
        if rank == "Wild Draw Four":
            self.state = "challenge"

    def advance(self):
        self.turn, self.state, self.called = (self.turn + self.step) % self.players, "play", False

    def give(self, seat, count):
        self.sizes[seat] += min(count, 107 - sum(self.sizes))

    def legal(self, seat):
        if self.over:
            return set()
        if self.state == "deal":
            return {("deal", "", "", None)}
        moves = [] if self.forgot is None else [("call" if seat == self.forgot else "catch", "", "")]
        if seat == self.turn and self.state in ("play", "drawn"):
            hand = labels(self.match.hands[seat])
            cards = hand if self.state == "play" else (Counter(hand) - Counter(self.before_draw))
            plays = [
                ("play", card, "")
                for card in cards
                if split(card)[1] in (None, self.suit) or split(card)[0] == split(self.top)[0]
            ]
            can_draw = self.state == "play" and sum(self.sizes) < 107
            moves += plays + [("draw", "", "")] * can_draw
            moves += [("pass", "", "")] * (self.state == "drawn" or not (can_draw or plays))
            moves += [("call", "", "")] * (len(hand) == 2 and bool(plays) and not self.called)
        elif seat == self.turn and self.state == "challenge":
            moves += [("accept", "", ""), ("challenge", "", "")]
        elif seat == self.turn:
            moves += [("name", "", suit) for suit in SUITS]
        return {(*move, None) for move in moves}

    def follow(self, move, hand):
        """Follow a move that has been made from this hand."""
        seat, action = move.seat, move.action
        if action == "call":
            self.called = self.called or seat != self.forgot
            self.forgot = None if seat == self.forgot else self.forgot
        elif action == "catch":
            self.give(self.forgot, 2)
            self.forgot = None
        elif action == "name":
            self.suit = move.suit
            if self.state == "name":
                self.act_on_top()
            else:
                self.state = "play"
        else:
            self.forgot = None
            self.follow_turn(move, hand)
        assert [len(each) for each in self.match.hands] == self.sizes

    def follow_turn(self, move, hand):
        seat, action = move.seat, move.action
        if action == "deal":
            self.dealer = (self.dealer + 1) % self.players
            self.start_round()
        elif action == "draw":
            self.give(seat, 1)
            self.state, self.before_draw, self.called = "drawn", hand, False
        elif action == "challenge" and self.bluffed:
            self.give((seat - self.step) % self.players, 4)
            self.state = "play"
        elif action != "play":
            self.give(seat, {"pass": 0, "accept": 4, "challenge": 6}[action])
            self.advance()
        else:
            self.bluffed = any(split(card)[1] == self.suit for card in hand)
            self.top, (rank, self.suit) = move.card, split(move.card)
            self.sizes[seat] -= 1
            self.forgot = seat if self.sizes[seat] == 1 and not self.called else None
            if not self.sizes[seat]:
                self.give(
                    (seat + self.step) % self.players, {"Draw Two": 2, "Wild Draw Four": 4}.get(rank, 0)
                )
                self.scores[seat] += sum(value(card.label) for each in self.match.hands for card in each)
                self.state, self.over = "deal", self.scores[seat] > 500
            elif self.suit:
                self.act_on_top()
            else:
                self.state = "name"

    def check_cards(self):
        match = self.match
        piles = (*match.hands, match.stock, match.discards)
        assert Counter(card.label for pile in piles for card in pile) == MENDICOT_DECK


class CafeReferee:
    def __init__(self, match):
        self.match, self.players = match, len(match.hands)
        self.scores, self.limits = [0] * self.players, [5] * self.players
        self.seated = {}  # by chair: sex, the nation counted, and whether a joker
        self.turn = self.at_bar = self.passes = 0
        self.stock, self.over = 100 - 5 * self.players, False
        self.first = None  # this turn's first chair

    def ways_to_sit(self, seated, hand):
        """Yield each card, chair and guest that keeps to the nations and the mix of sexes."""
        for card in set(hand):
            sex, nation = card.split(" ", 1)
            for chair, allowed in enumerate(ALLOWED):
                nations = () if chair in seated else allowed if nation == JOKERS else allowed & {nation}
                for counted in nations:
                    guest = (sex, counted, nation == JOKERS)
                    mixes = (
                        "".join(sorted(each[0][0] for each in table))
                        for table in self.tables({**seated, chair: guest}, chair)
                    )
                    if all(mix in ("G", "L", "GL", "GGL", "GLL", "GGLL") for mix in mixes):
                        yield card, chair, guest

    def tables(self, seated, chair):
        return [[seated[at] for at in AROUND[table] if at in seated] for table in BESIDE[chair]]

    def is_alone(self, seated, chair):
        return all(len(table) == 1 for table in self.tables(seated, chair))

    def second_seats(self, seated, hand, first):
        for card, chair, guest in self.ways_to_sit(seated, hand):
            after = {**seated, chair: guest}
            if not self.is_alone(after, chair) and not self.is_alone(after, first):
                yield card, chair, guest

    def legal(self, seat):
        if self.over or seat != self.turn:
            return set()
        hand = labels(self.match.hands[seat])
        if self.first is not None:
            may_end = len(self.seated) == 1 or not self.is_alone(self.seated, self.first)
            seats, moves = self.second_seats(self.seated, hand, self.first), {("end", "", "", None)}
            moves = moves if may_end else set()
        else:
            seats = [way for way in self.ways_to_sit(self.seated, hand) if self.may_sit_first(hand, *way)]
            guests = [card for card in hand if JOKERS not in card]
            moves = {("bar", card, "", None) for card in guests} | {
                ("swap", card, "", chair)
                for card in guests
                for chair, (sex, _, is_joker) in self.seated.items()
                if is_joker and card.split()[0] == sex and card.split()[1] in ALLOWED[chair]
            }
        moves |= {("seat", card, guest[1] if guest[2] else "", chair) for card, chair, guest in seats}
        return moves or {("pass", "", "", None)}

    def may_sit_first(self, hand, card, chair, guest):
        after, rest = {**self.seated, chair: guest}, Counter(hand) - Counter([card])
        return (
            len(after) == 1 or not self.is_alone(after, chair) or any(self.second_seats(after, rest, chair))
        )

    def follow(self, move, hand):
        """Follow a move that has been made from this hand."""
        seat, chair = move.seat, move.chair
        self.passes = self.passes + 1 if move.action == "pass" else 0
        if move.card:
            hand.remove(move.card)
            sex, nation = move.card.split(" ", 1)
        if move.action == "bar":
            self.scores[seat] += STOOLS[self.at_bar]
            self.at_bar += 1
        elif move.action == "swap":
            self.seated[chair] = (sex, nation, False)
            hand.append(f"{sex} {JOKERS}")
        elif move.action == "seat":
            self.seated[chair] = (sex, move.suit or nation, nation == JOKERS)
            for table in self.tables(self.seated, chair):
                is_one_nation = len({guest[1] for guest in table}) == 1
                self.scores[seat] += len(table) * (1 + is_one_nation) if len(table) > 1 else 0
                self.limits[seat] -= is_one_nation and len(table) == 4
            if self.first is None and any(self.second_seats(self.seated, hand, chair)):
                self.first = chair
                return
        self.end_turn(seat, hand)

    def end_turn(self, seat, hand):
        refilled = labels(self.match.hands[seat])
        assert len(refilled) == self.limits[seat] and not Counter(hand) - Counter(refilled)
        self.stock -= len(refilled) - len(hand)
        self.turn, self.first = (seat + 1) % self.players, None
        is_full = self.at_bar == 20 or len(self.seated) == 60
        self.over = is_full or self.stock <= 4 or 0 in self.limits or self.passes == self.players
        for at, cards in enumerate(self.match.hands if self.over else []):
            self.scores[at] -= sum(10 if JOKERS in card else 5 for card in labels(cards))

    def check_cards(self):
        match = self.match
        piles = (*match.hands, match.stock, match.bar, [guest.card for guest in match.board.guests.values()])
        assert Counter(card.label for pile in piles for card in pile) == CAFE_DECK


REFEREES = {"mendicot": MendicotReferee, "globalcafe": CafeReferee}


def play_refereed(name, match, choose, check_moves=True):
    """Play a match to its end, checking every score and, if asked, every seat's legal moves at every step.

    `choose` takes the legal moves of all seats.
    """
    referee = REFEREES[name](match)
    while not match.is_over:
        assert len(match.moves) < 200_000, "The match does not end."
        moves = [move for seat in match.seats for move in match.legal_moves(seat)]
        if check_moves:
            assert set(moves) == {(seat, *move) for seat in match.seats for move in referee.legal(seat)}
            referee.check_cards()
        move = choose(moves)
        hand = labels(match.hands[move.seat])
        match.make(move)
        referee.follow(move, hand)
        assert (match.scores, match.is_over) == (referee.scores, referee.over)
    referee.check_cards()
    assert match.winners == [seat for seat in match.seats if referee.scores[seat] == max(referee.scores)]
