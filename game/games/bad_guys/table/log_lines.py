"""Bad Guys' events as sentences for the log. `Roster.says` explains the templates."""

from collections import Counter
from dataclasses import replace

from game.art.palette import GOLD
from game.content.words import _, ngettext
from game.core import Event, Move
from game.games.bad_guys.art import faces
from game.games.bad_guys.art.legend import CAPES, SUPPLIES, tile_name
from game.games.bad_guys.rules import events, moves
from game.games.bad_guys.rules.events import Why
from game.games.bad_guys.rules.language import LANGUAGE
from game.games.bad_guys.rules.pack import Cape, Space
from game.games.bad_guys.rules.supply import OPENING_TRACKS, Supply
from game.games.bad_guys.rules.table import Phase, Table
from game.games.bad_guys.table.deeds import deed_of
from game.rules.language.resolving import DieRolled, OptionTaken
from game.rules.language.triggers import PowerFired
from game.rules.language.wording import Wording
from game.ui.deeds import Deed, Doing
from game.ui.tables.roster import Roster
from game.ui.widgets.log import Line, Mention, sentence


class BadGuysLogWriter:
    def __init__(self, roster: Roster, table: Table) -> None:
        self._roster, self._pack = roster, table.pack
        self._cubes = dict(enumerate(table.cubes))
        self._tracks = dict(enumerate(table.tracks))
        """An event tells only the cubes or tokens that are left."""
        self._powers = {table.pack.villain_source(each): seat for seat, each in enumerate(table.villains)}

    def line(self, event: Event) -> Line | None:
        if isinstance(event, events.HideoutTaken):  # the story is being told from its start
            self._cubes.clear()
            self._tracks[event.seat] = OPENING_TRACKS
        elif isinstance(event, events.CubesChanged) and (loss := self._of_lost_cubes(event)):
            return loss
        line = self._of_cards(event) or self._of_players(event) or self._of_the_city(event)
        return line and replace(line, deed=deed_of(event))

    def _of_lost_cubes(self, event: events.CubesChanged) -> Line | None:
        lost = Counter(self._cubes.get(event.space, ())) - Counter(event.cubes)
        self._cubes[event.space], you = event.cubes, self._roster.you
        if not lost:
            return None
        victim = you if you is not None and you in lost else lost.most_common()[0][0]
        place, count = self._place(event.space), lost[victim]
        if event.seat is None or event.why is Why.SCHEME:
            loses = ngettext(
                "{who} {lose|loses} a cube at the {place}.",
                "{who} {lose|loses} {count} cubes at the {place}.",
                count,
            )
            return replace(
                self._roster.says(victim, loses, place=place, count=count),
                deed=Deed(Doing.MISHAP, victim=victim),
            )
        replaces = _("{who} {replace|replaces} {theirs} cube at the {place}.")
        line = self._roster.says(event.seat, replaces, theirs=self._roster.whose(victim), place=place)
        return replace(line, deed=Deed(Doing.ATTACK, event.seat, victim))

    def _of_cards(self, event: Event) -> Line | None:
        says = self._roster.says
        match event:
            case PowerFired(seat, source) if source in self._powers:
                return self._roster.uses_power(seat, faces.source(self._pack, source))
            case PowerFired(seat, source):
                return says(seat, _("{who} {use|uses} {card}."), card=self._source(source))
            case DieRolled(seat, source, face):
                return says(
                    seat, _("{who} {roll|rolls} {face} for {card}."), face=face, card=self._source(source)
                )
            case OptionTaken(seat, _source, effects):
                return says(
                    seat, _("{who} {choose|chooses}: “{what}”."), what=Wording(LANGUAGE, _).effects(effects)
                )
            case events.Scored():
                return self._scored(event)
            case events.TileLost(seat, tile):
                return says(seat, _("{who} {lose|loses} a {tile} tile."), tile=tile_name(tile))
            case events.SupplyChanged():
                return self._of_supply(event)
            case events.HeroLured(hero, seat):
                return says(seat, _("{who} {lure|lures} {hero}."), hero=self._hero(hero))
        return None

    def _scored(self, scored: events.Scored) -> Line:
        count, reasons = (
            abs(scored.gain),
            {Why.CUBES: _("cubes"), Why.HERO: _("beaten heroes"), Why.TOKENS: _("hero tokens")},
        )
        points = ngettext("{count} point", "{count} points", count).format(count=count)
        reason = (
            reasons.get(scored.why, _("the scheme")) if scored.source is None else self._source(scored.source)
        )
        change = (
            _("{who} {score|scores} {points} for {reason}.")
            if scored.gain > 0
            else _("{who} {lose|loses} {points} to {reason}.")
        )
        return self._roster.says(scored.seat, change, points=points, reason=reason)

    def _of_supply(self, change: events.SupplyChanged) -> Line | None:
        before, self._tracks[change.seat] = self._tracks[change.seat], change.tracks
        kind = next((kind for kind in Supply if before[kind] != change.tracks[kind]), None)
        if kind is None or change.why not in (Why.LOST, Why.POWER):
            return None
        is_as_many = sum(before[kind]) == sum(change.tracks[kind])
        if change.why is Why.LOST and is_as_many:
            template = _("{whose} highest {supply} token drops to the bottom.")
        elif change.why is Why.LOST:
            template = _("{who} {lose|loses} a {supply} token.")
        elif is_as_many:
            template = _("{who} {regain|regains} a spent {supply} token.")
        else:
            template = _("{who} {gain|gains} a {supply} token.")
        return self._roster.says(change.seat, template, supply=SUPPLIES[kind].name)

    def _of_players(self, event: Event) -> Line | None:
        says = self._roster.says
        match event:
            case events.Chose(seat, move):
                return self._chose(seat, move)
            case events.PhaseBegan(number, Phase.RESOURCES, first):
                line = says(first, _("Round {number}: {who} {go|goes} first."), number=number)
                return replace(line, opens=tuple(range(len(self._roster.players))))
            case events.HideoutTaken(seat, space):
                return says(seat, _("{who} {hide|hides} out at the {place}."), place=self._place(space))
            case events.UnitsMoved(seat, (unit,), _source, destination, Why.ORDERED | Why.POWER):
                return says(
                    seat,
                    _("{who} {move|moves} {unit} to the {place}."),
                    unit=_unit(unit),
                    place=self._place(destination),
                )
            case events.UnitsMoved(seat, _units, source, _destination, why):
                home = (
                    _("{who} {are|is} swept home from the {place}.")
                    if why is Why.SWEPT
                    else _("{who} {are|is} sent home from the {place}.")
                )
                return says(seat, home, place=self._place(source))
            case events.TilesTaken(seat, space, tiles, why):
                count = ngettext("a tile", "{count} tiles", len(tiles)).format(count=len(tiles))
                if space is None:
                    return says(seat, _("{who} {find|finds} another tile."))
                took = (
                    _("{who} {buy|buys} {tiles} at the {place}.")
                    if why is Why.BOUGHT
                    else _("{who} {take|takes} {tiles} from the {place}.")
                )
                return says(seat, took, tiles=count, place=self._place(space))
            case events.CubesChanged(space, _cubes, int(seat), Why.ORDERED | Why.POWER):
                return says(seat, _("{who} {terrorize|terrorizes} the {place}."), place=self._place(space))
            case events.GoonsChanged(seat, _goons, change) if change < 0:
                return says(
                    seat,
                    ngettext("{who} {lose|loses} a goon.", "{who} {lose|loses} {count} goons.", -change),
                    count=-change,
                )
            case events.AuctionWon(seat, space, price):
                return says(
                    seat,
                    _("{who} {win|wins} the {place} for {price}."),
                    place=self._place(space),
                    price=price,
                )
            case events.SchemeFinished(seat, scheme):
                return says(
                    seat, _("{who} {finish|finishes} planning {scheme}."), scheme=self._scheme(scheme)
                )
            case events.Won((seat,)):
                return says(seat, _("{who} {win|wins}!"))
            case events.Won():
                return sentence(_("The win is shared!"), GOLD)
        return None

    def _of_the_city(self, event: Event) -> Line | None:
        match event:
            case events.Rolled(space=space, hero=None):
                arrival = sentence(_("Resources arrive around the {place}."), GOLD, place=self._place(space))
                return replace(arrival, is_outcome=True)
            case events.OrdersRevealed():
                return sentence(_("All orders are turned over."), GOLD)
            case events.Fought():
                return self._fought(event)
            case events.HeroWoke(hero):
                return sentence(_("{hero} joins the hunt."), CAPES[hero].tint, hero=self._hero(hero))
            case events.HeroFlew(hero, _source, space, trucks):
                flies = ngettext(
                    "{hero} sweeps a truck and lands at the {place}.",
                    "{hero} sweeps {count} trucks and lands at the {place}.",
                    len(trucks),
                )
                flies = flies if trucks else _("{hero} lands at the {place}.")
                names = {"hero": self._hero(hero), "place": self._place(space)}
                return sentence(flies, CAPES[hero].tint, count=len(trucks), **names)
            case events.HeroBeaten(hero, seat, None):
                return self._roster.says(
                    seat, _("{who} {drive|drives} {hero} off the map."), hero=self._hero(hero)
                )
            case events.HeroBeaten(hero, seat, int(weakness)) | events.WeaknessShown(hero, seat, weakness):
                face, beats = (
                    faces.weakness(self._pack, hero, weakness),
                    _("{who} {find|finds} a weakness of {hero}: {it}!"),
                )
                return self._roster.says(seat, beats, hero=self._hero(hero), it=Mention(face.banner, face))
            case events.SchemeConducted(space, conducted):
                conducts = _("{who} {conduct|conducts} {scheme} at the {place}!")
                return self._roster.says(
                    conducted.seat, conducts, scheme=self._scheme(conducted.scheme), place=self._place(space)
                )
            case events.SchemeFoiled(_space, conducted):
                return self._roster.says(
                    conducted.seat, _("{whose} {scheme} is foiled."), scheme=self._scheme(conducted.scheme)
                )
        return None

    def _chose(self, seat: int, move: Move) -> Line | None:
        says = self._roster.says
        match move:
            case moves.ChooseSkill(skill):
                return says(seat, _("{who} {choose|chooses} {skill}."), skill=self._skill(skill))
            case moves.ReadyMade():
                return says(seat, _("{who} {take|takes} the ready-made skills."))
            case moves.KeepScheme(scheme):
                return says(seat, _("{who} {start|starts} planning {scheme}."), scheme=self._scheme(scheme))
            case moves.Lure(hero=hero):
                return says(seat, _("{who} {lure|lures} {hero}."), hero=self._hero(hero))
            case moves.Fight():
                return says(seat, _("{who} {want|wants} a fight."))
            case moves.Auction():
                return says(seat, _("{who} {want|wants} an auction."))
            case moves.Bid(amount):
                return says(seat, _("{who} {bid|bids} {amount}."), amount=amount)
            case moves.Concede():
                return says(seat, _("{who} {pass|passes}."))
            case moves.PlaceSkill(skill):
                return says(seat, _("{who} {place|places} {skill}."), skill=self._skill(skill))
            case moves.SwapSkill(old, new):
                return says(
                    seat, _("{who} {swap|swaps} {old} for {new}."), old=self._skill(old), new=self._skill(new)
                )
            case moves.BuyGoon(gang):
                return says(seat, _("{who} {hire|hires} a goon for {gang}."), gang=_unit(gang))
            case moves.SellTile(supply=kind):
                return says(seat, _("{who} {sell|sells} a tile for {supply}."), supply=SUPPLIES[kind].name)
            case moves.BuyToken(supply=kind):
                return says(seat, _("{who} {gain|gains} a {supply} token."), supply=SUPPLIES[kind].name)
            case moves.FixTile(for_skills=for_skills):
                return says(
                    seat,
                    _("{who} {fix|fixes} a tile beside a skill.")
                    if for_skills
                    else _("{who} {fix|fixes} a tile beside a scheme."),
                )
        return None

    def _fought(self, fight: events.Fought) -> Line:
        """From the side of the player, and of the viewer if they are in it."""
        sides = list(zip((fight.attacker, fight.defender), fight.totals, strict=True))
        sides.sort(key=lambda each: (each[0].seat is None, each[0].seat != self._roster.you))
        (crew, ours), (other, theirs) = sides
        assert crew.seat is not None
        if other.hero is not None:
            foe = self._hero(other.hero)
        else:
            assert other.seat is not None
            foe = Mention(self._roster.whom(other.seat))
        if ours == theirs:
            result = _("{who} {tie|ties} with {foe} at {ours}, so they roll again.")
        elif ours > theirs:
            result = _("{who} {win|wins} against {foe} at the {place}, {ours} to {theirs}.")
        else:
            result = _("{who} {lose|loses} to {foe} at the {place}, {ours} to {theirs}.")
        line = self._roster.says(
            crew.seat, result, foe=foe, place=self._place(fight.space), ours=ours, theirs=theirs
        )
        return replace(line, is_outcome=True)

    def _place(self, space: Space) -> Mention:
        return Mention(faces.space_name(self._pack, space), faces.space(self._pack, space))

    def _source(self, source: int) -> Mention:
        name = self._pack.scripted[source].name
        if (seat := self._powers.get(source)) is not None:
            name = (
                _("your power")
                if seat == self._roster.you
                else _("{name}'s power").format(name=self._roster.name(seat))
            )
        return Mention(name, faces.source(self._pack, source))

    def _hero(self, cape: Cape) -> Mention:
        return Mention(self._pack.heroes[cape].name, faces.hero(self._pack, cape))

    def _skill(self, skill: int) -> Mention:
        return Mention(self._pack.skills[skill].name, faces.skill(self._pack, skill))

    def _scheme(self, scheme: int) -> Mention:
        return Mention(self._pack.schemes[scheme].name, faces.scheme(self._pack, scheme))


def _unit(unit: int) -> str:
    return faces.unit_name(unit) if unit else _("the villain")
