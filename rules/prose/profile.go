package prose

import (
	"cmp"
	"fmt"
	"strconv"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// Kind names a kind of character.
func Kind(kind journal.Kind) string { return kindWords[kind] }

// ClassAndLevel writes "Fighter 4", or "Fighter 7/Cleric 1".
func ClassAndLevel(h *replay.History, s *replay.State) string {
	switch names := s.Classes.Names(); {
	case s.Classes.LevelsDiffer():
		return s.Classes.String()
	case names != "" && s.Level > 0:
		return names + " " + strconv.Itoa(s.Level)
	case names != "":
		return names
	case h.Kind != journal.PC:
		return Kind(h.Kind)
	}
	return "Level " + strconv.Itoa(s.Level)
}

// Standing writes whose a character is, and where: "Sam's henchman, at Fenwick".
func Standing(h *replay.History, s *replay.State) string {
	whose, place := h.Player, ""
	switch {
	case h.Kind == journal.Henchman && whose != "":
		whose += "'s henchman"
	case h.Kind == journal.Henchman:
		whose = "henchman"
	}
	if s.Place != "" {
		place = "at " + s.Place
	}
	return Join(", ", whose, place)
}

// Understood says what the rules make of a character's classes.
func Understood(healing ruleset.Sources, h *replay.History, s *replay.State) string {
	var parts []string
	if s.Classes.Has(journal.Warrior) && s.Rules().UsesConTerm() {
		parts = append(parts, "Has a warrior's Con bonus.")
	}
	var cures []string
	for _, offer := range healing.Offers(h.ID, s.Classes, s.Wis) {
		cures = append(cures, Number(offer.Count)+" × "+offer.Name)
	}
	return Join(" ", append(parts, cmp.Or(headed("A day's cures", Join(", ", cures...)), "Casts no cures."))...)
}

// Profile writes "Fighter 4, Con 17 (+3 a week)".
func Profile(h *replay.History, s *replay.State) string {
	con := "Con"
	if s.Con > 0 {
		con += " " + strconv.Itoa(s.Con)
	}
	switch hp, paid := s.Rules().ConTerm(s.ConAdjustment(), s.Level); {
	case hp != 0 && paid.Weekly():
		con += " (" + Signed(hp) + " a week)"
	case hp != 0:
		con += " (" + Signed(hp) + " once)"
	case s.Con == 0 || !s.Rules().UsesCon():
		return ClassAndLevel(h, s)
	}
	return ClassAndLevel(h, s) + ", " + con
}

// Drained says when the latest level was lost, and who could give it back.
func (t Formatter) Drained(s *replay.State) string {
	lost := fmt.Sprintf("Lost a level and %d HP %s.", s.Drained.MaxHP, t.When(s.Drained.Day))
	if !s.Rules().Uses(journal.Restore) {
		return lost
	}
	return fmt.Sprintf("%s Restoration takes a cleric of level %d or more.", lost, replay.LevelToRestore(s))
}

// LastPlayed writes "Game 2: The ferry, 2 to 4 March", or nothing for someone who has not played by a day.
func (t Formatter) LastPlayed(h *replay.History, day calendar.Day) string {
	game := t.Campaign.LastPlayed(h, day)
	if game == nil {
		return ""
	}
	return Join(", ", GameName(game), t.Dates(game.Day, game.Day+calendar.Day(game.Amount.Or(1))), PlayedOn(game))
}
