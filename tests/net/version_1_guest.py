"""A guest that speaks protocol 1 in raw JSON, and knows nothing of this program.

    python version_1_guest.py HOST:PORT CODE

It plays at random to the end, with one drop on the way, and prints the kinds of object that it met. It
fails at any kind or key that the first release didn't send: those are in protocol_1.json. Moves
are the exception, since it only counts them.
"""

import json
import random
import sys
from pathlib import Path

from websockets.sync.client import connect

LISTED = json.loads(Path(__file__).with_name("protocol_1.json").read_text(encoding="utf-8"))
DROP_AT = 6


class Guest:
    def __init__(self, code):
        self.hello = {"is": "Hello", "version": 1, "code": code, "name": "One"}
        self.keys, self.met, self.chance = dict(LISTED["messages"]), set(), random.Random(1)

    def check(self, value):
        if isinstance(value, dict):
            assert set(value) == {"is", *self.keys[value["is"]]}, value
            self.met.add(value["is"])
            moves = value.get("moves", ())
            value = [each for key, each in value.items() if key != "moves"]
            self.met.update(move["is"] for move in moves)
        for each in value if isinstance(value, list) else ():
            self.check(each)

    def visit(self, address, until):
        with connect(f"ws://{address}", proxy=None, max_size=None, close_timeout=0.1) as link:
            link.send(json.dumps(self.hello))
            link.send(json.dumps({"is": "Say", "text": "Hello"}))
            replied = None
            for text in link:
                self.check(message := json.loads(text))
                match message:
                    case {"is": "Welcome", "version": version, "token": token}:
                        assert version == 1
                        self.hello["tokens"] = [token]
                    case {"is": "Opening", "id": game_id, "game": game}:
                        self.keys |= LISTED[game]
                        self.hello["game"] = game_id
                    case {"is": "News", "first": first, "sights": [_onlooker, sight]}:
                        self.hello["seen"] = first + len(sight["events"])
                        if self.hello["seen"] >= until:
                            return
                        if (moves := sight["view"]["moves"]) and replied != sight["answered"]:
                            replied, move = sight["answered"], self.chance.randrange(len(moves))
                            reply = {"is": "Reply", "seat": sight["seat"], "number": replied, "move": move}
                            link.send(json.dumps(reply))
                    case {"is": "Refused"}:
                        raise AssertionError(message)
                    case {"is": "Ended"}:
                        return


if __name__ == "__main__":
    guest = Guest(sys.argv[2])
    for until in DROP_AT, float("inf"):
        guest.visit(sys.argv[1], until)
    print(*sorted(guest.met))
